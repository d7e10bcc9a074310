package notation

import (
	"cmp"

	"github.com/houserules/houserules/dice/notation/internal/roller"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/text"
)

// A Term is one set of dice, or one number, as it came out in a roll.
type Term struct {
	Text    string `json:"text"`             // such as "4d6kh3" or "2", without the label
	Label   string `json:"label,omitzero"`   // its own, or else that of the nearest brackets around it
	Sides   int    `json:"sides,omitzero"`   // 0 for a number, and 3 for dF
	Dice    []Die  `json:"dice,omitzero"`    // each added die follows the one that caused it
	Total   int    `json:"total"`            // before any arithmetic around it, and rounded down
	Dropped bool   `json:"dropped,omitzero"` // whether a group dropped the member that holds it
}

// A Die is one die that was rolled.
type Die struct {
	Face     int  `json:"face"`              // what it showed: -1, 0 or 1 for dF
	Value    int  `json:"value"`             // after clamping, penetration and compounding
	Fate     Fate `json:"fate"`              // only kept dice make up the total
	Added    bool `json:"added,omitzero"`    // whether a reroll or an explosion rolled it
	Exploded bool `json:"exploded,omitzero"` // whether it set off another die
	Success  bool `json:"success,omitzero"`  // whether it was counted as one
	Extra    int  `json:"extra,omitzero"`    // how many more successes it was counted as
	Failure  bool `json:"failure,omitzero"`  // whether it took one off the count
	Critical bool `json:"critical,omitzero"` // whether its face is in the range of Roll20's "cs"
	Fumble   bool `json:"fumble,omitzero"`   // whether its face is in the range of Roll20's "cf"
}

// appendTerms appends the terms within an outcome, which inherit a Label and Dropped from outer.
func appendTerms(terms []Term, o *roller.Outcome, outer Term) []Term {
	t := Term{Label: outer.Label, Total: o.Total.Floor(), Dropped: outer.Dropped || o.Dropped}
	switch n := o.Node.(type) {
	case *syntax.Number:
		t.Text, t.Label = n.Value.String(), cmp.Or(n.Label, t.Label)
		return append(terms, t)
	case *syntax.Dice:
		t.Text, t.Label, t.Sides = n.String(), cmp.Or(n.Label, t.Label), o.Sides
		for _, part := range o.Parts { // the dice that gave its count or its sides
			terms = appendTerms(terms, part, t)
		}
		for _, d := range o.Dice {
			t.Dice = append(t.Dice, Die{d.Face, d.Value, Fate(d.Fate), d.Added, d.Exploded, d.Success, int(d.Extra), d.Failure, d.Critical, d.Fumble})
		}
		return append(terms, t)
	case *syntax.Call:
		t.Label = cmp.Or(n.Label, t.Label)
	case *syntax.Group:
		t.Label = cmp.Or(n.Label, t.Label)
	}
	for _, part := range o.Parts {
		terms = appendTerms(terms, part, t)
	}
	return terms
}

// A Fate is what became of a [Die].
type Fate uint8

// The fates of a die.
const (
	Kept       Fate = iota
	Dropped         // by a keep or a drop
	Rerolled        // and so replaced by a later die
	Compounded      // into the value of the die that exploded
)

var fates = text.Enum[Fate]{Kind: ErrInvalid, Noun: "fate", Words: []string{"kept", "dropped", "rerolled", "compounded"}}

// String returns the fate's word, such as "kept".
func (f Fate) String() string { return fates.String(f) }

// MarshalText returns the fate's word.
func (f Fate) MarshalText() ([]byte, error) { return fates.Marshal(f) }

// UnmarshalText reads a fate's word, in any case.
func (f *Fate) UnmarshalText(word []byte) error { return fates.Unmarshal(f, word) }
