package notation

import (
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/text"
)

// A Dialect is a way of reading notation. No one grammar can serve every platform,
// since they disagree: 3d6>4 counts fives and sixes in the standard dialect, counts
// fours too in Roll20, and compares the total in Avrae.
//
// What a dialect cannot read as its platform does, it refuses with the reason.
// A text that starts with a dialect's name and a colon, such as "roll20: 3d6>4",
// is read in that dialect by any [Parser].
type Dialect uint8

// The dialects.
const (
	Standard Dialect = iota // this package's own
	Roll20
	Foundry // Foundry VTT, with the additions of its dnd5e and pf2e systems
	Avrae
)

var dialects = text.Enum[Dialect]{
	Kind: ErrInvalid, Noun: "dialect", Words: syntax.DialectNames, Aliases: map[string]Dialect{"foundryvtt": Foundry},
}

// String returns the dialect's name, such as "roll20".
func (d Dialect) String() string { return dialects.String(d) }

// MarshalText returns the dialect's name.
func (d Dialect) MarshalText() ([]byte, error) { return dialects.Marshal(d) }

// UnmarshalText reads a dialect's name, in any case.
func (d *Dialect) UnmarshalText(name []byte) error { return dialects.Unmarshal(d, name) }
