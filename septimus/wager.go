package septimus

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Wager is what a rogue plays, for what, and at what stake. No number may be over 99.
type Wager struct {
	// Technique is a backstab, picking coins or goods, or quicksilver.
	Technique gamble.Technique `json:"technique"`
	Game      Game             `json:"game"`
	Stake     int              `json:"stake"`          // the ante at blackjack, or the blind at Klondike
	Pair      int              `json:"pair,omitzero"`  // the side bet at blackjack
	Offer     int              `json:"offer,omitzero"` // the wounds that it will stake once its tactics points run out
}

// techniqueVerbs are the techniques that a fight has, as moves write them.
var techniqueVerbs = map[gamble.Technique]string{
	gamble.Backstab: "backstab", gamble.PickCoins: "pickpocket", gamble.PickGoods: "pilfer", gamble.Quicksilver: "quicksilver",
}

func (w Wager) validate() error {
	if techniqueVerbs[w.Technique] == "" {
		return invalid("in a fight a rogue can backstab, pick coins or goods, or use quicksilver, but not %v", w.Technique)
	}
	if w.Pair != 0 && w.Game != Blackjack {
		return invalid("only blackjack has a pair bet")
	}
	return cmp.Or(
		games.Check(w.Game),
		fault.Range(ErrInvalid, "the stake", w.Stake, 1, maxStake),
		fault.Range(ErrInvalid, "the pair bet", w.Pair, 0, maxStake),
		fault.Range(ErrInvalid, "the number of wounds on offer", w.Offer, 0, maxStake),
	)
}

// terms returns the game and the stakes as a move writes them, such as "blackjack 2+1 offer 1".
func (w Wager) terms() string {
	s := fmt.Sprintf("%v %d", w.Game, w.Stake)
	if w.Pair != 0 {
		s += fmt.Sprintf("+%d", w.Pair)
	}
	if w.Offer != 0 {
		s += fmt.Sprintf(" offer %d", w.Offer)
	}
	return s
}

// prize says what each point that the rogue wins does to a foe.
func (w Wager) prize(foe *piece) string {
	switch w.Technique {
	case gamble.Backstab:
		return "deals " + foe.name() + " a wound, with no save"
	case gamble.PickCoins:
		return "steals a coin from " + foe.name()
	case gamble.PickGoods:
		return "steals a sixth of a stone of goods from " + foe.name()
	}
	return "takes a point of initiative from " + foe.name() + ", to move earlier in the round"
}

// note explains the wager to a newcomer.
func (w Wager) note(foe *piece) string {
	s := fmt.Sprintf("Uses the action, and stakes %s at %s.", countTactics(w.Stake+w.Pair), gameNames[w.Game])
	if w.Offer > 0 {
		s += fmt.Sprintf(" Once the points run out, up to %s can be staked.", countWounds(w.Offer))
	}
	return fmt.Sprintf("%s Each point won %s. A lost stake is gone.", s, w.prize(foe))
}

// A Game is one of the games of package gamble. The zero Game is blackjack.
type Game uint8

// The games.
const (
	Blackjack Game = iota
	TexasKlondike
	QuickKlondike
)

var gameNames = [...]string{Blackjack: "blackjack", TexasKlondike: "Texas Klondike (dice poker)", QuickKlondike: "quick Klondike (dice poker)"}

var games = text.Enum[Game]{
	Kind: ErrInvalid, Noun: "game", Words: []string{"blackjack", "texas", "quick"},
	Aliases: map[string]Game{"klondike": TexasKlondike, "texasklondike": TexasKlondike, "quickklondike": QuickKlondike},
}

// String returns "blackjack", "texas" or "quick".
func (g Game) String() string { return games.String(g) }

// MarshalText returns the word that String does.
func (g Game) MarshalText() ([]byte, error) { return games.Marshal(g) }

// UnmarshalText reads that word, or a game's full name.
func (g *Game) UnmarshalText(word []byte) error { return games.Unmarshal(g, word) }
