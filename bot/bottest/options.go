package bottest

import (
	"cmp"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

const (
	defaultPositions = 200
	fewestGames      = 3
	maxGames         = 1_000_000
)

// Options describe a game to [Check], and say how hard to look. The zero value
// suits a short game with hidden hands.
type Options struct {
	// Games is how many to play, up to a million. Zero means as many as it takes
	// to examine 200 positions, and at least three.
	Games int `json:"games,omitzero"`
	// Stride thins out the work on a long game: at 10, every tenth position is examined, with the
	// first and the last. Every one is still saved and loaded. Zero means 1.
	Stride int `json:"stride,omitzero"`
	// Seed is the first game's seed, as in [bot.Play]. The others follow it.
	Seed uint64 `json:"seed,omitzero,string"`
	// Hidden is what the game claims to hide.
	Hidden Hidden `json:"hidden,omitzero"`
	// Continuous allows Apply to take moves that AppendMoves does not list.
	Continuous bool `json:"continuous,omitzero"`
}

// Validate returns an error if an option is out of range.
func (o Options) Validate() error {
	return cmp.Or(
		fault.Range(ErrInvalid, "the number of games", o.Games, 0, maxGames),
		fault.Range(ErrInvalid, "the stride", o.Stride, 0, seats.MaxSteps),
		hiddenWords.Check(o.Hidden),
	)
}

func (o Options) enough(games, positions int) bool {
	if o.Games > 0 {
		return games >= o.Games
	}
	return games >= fewestGames && positions >= defaultPositions
}

// Hidden says what a game hides, and so how its samples must vary.
type Hidden uint8

// What a game can hide.
const (
	// Hands means that of any two seats, each at times knows something that the other
	// does not. In a game for one it means that something is hidden from the player.
	Hands Hidden = iota
	// Something means less: only a face-down deck, say, or only one seat's hand.
	Something
	// Nothing means that all seats know the whole state, as in backgammon.
	Nothing
)

var hiddenWords = text.Enum[Hidden]{
	Kind: ErrInvalid, Noun: "kind of hiding", Words: []string{"hands", "something", "nothing"},
}

// String returns "hands", "something" or "nothing".
func (h Hidden) String() string { return hiddenWords.String(h) }

// MarshalText returns the word that String does.
func (h Hidden) MarshalText() ([]byte, error) { return hiddenWords.Marshal(h) }

// UnmarshalText reads that word, in any case.
func (h *Hidden) UnmarshalText(word []byte) error { return hiddenWords.Unmarshal(h, word) }
