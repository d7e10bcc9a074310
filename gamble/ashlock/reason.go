package ashlock

import "github.com/houserules/houserules/internal/text"

// A Reason is what decided a round or ended the game. The zero Reason is none.
type Reason uint8

// The reasons: four for a round, and then two for the game.
const (
	ByFold      Reason = iota + 1 // the loser folded, or in a tie both did (A10)
	ByTotals                      // the values of the armies (A11)
	ByAmbush                      // those values, in which ambushes made the difference (A18)
	ByCatch                       // the loser paid too little, or in a tie both did (A12)
	ByResources                   // a player has no resources (A16)
	ByCards                       // a player has no cards (A16)
)

var reasonWords = text.Enum[Reason]{
	Kind: ErrInvalid, Noun: "reason",
	Words: []string{
		ByFold: "fold", ByTotals: "totals", ByAmbush: "ambush", ByCatch: "caught",
		ByResources: "no resources", ByCards: "no cards",
	},
}

// String returns the reason's name, such as "ambush".
func (r Reason) String() string { return reasonWords.String(r) }

// MarshalText returns the reason's name.
func (r Reason) MarshalText() ([]byte, error) { return reasonWords.Marshal(r) }

// UnmarshalText reads a reason's name.
func (r *Reason) UnmarshalText(word []byte) error { return reasonWords.Unmarshal(r, word) }
