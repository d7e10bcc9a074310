package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// A Modifier changes some dice after they are rolled, as kh3 or r1 does.
type Modifier struct {
	Kind
	N    int          // how many dice to keep or drop, or the value to clamp to
	When interval.Set // the values that are rerolled, explode or are selected

	// Avrae also selects this number of the highest and the lowest dice.
	Highest, Lowest int
	// Limit, unless it is zero, is the most dice that a reroll or an explosion rolls.
	Limit int

	onTopFace bool // whether When was not written, and follows the size of the die
}

// A Kind is what a [Modifier] does.
type Kind uint8

// The kinds of modifier.
const (
	KeepHighest Kind = iota
	KeepLowest
	DropHighest
	DropLowest
	KeepSelected
	DropSelected
	RaiseTo
	LowerTo
	Reroll
	RerollOnce
	Explode
	ExplodeOnce
	Compound
	Penetrate
	// These are read like modifiers, but make up a Redraw or a Scoring.
	rerollAll
	rerollAllOnce
	countSuccesses
	countFailures
)

// String returns the kind's spelling in the standard dialect.
func (k Kind) String() string {
	return [...]string{"kh", "kl", "dh", "dl", "k", "p", "min", "max", "rr", "ro", "!", "xo", "!!", "!p", "rall", "roall", "cs", "f"}[k]
}

// Ranks reports whether k keeps or drops the highest or lowest dice.
func (k Kind) Ranks() bool { return k <= DropLowest }

// Keeps reports whether k keeps the highest or lowest dice.
func (k Kind) Keeps() bool { return k <= KeepLowest }

// Selects reports whether k keeps or drops the dice that [Modifier.Selected] picks.
func (k Kind) Selects() bool { return k == KeepSelected || k == DropSelected }

// Clamps reports whether k sets a least or greatest value for each die.
func (k Kind) Clamps() bool { return k == RaiseTo || k == LowerTo }

// Rerolls reports whether k replaces a die with a new one.
func (k Kind) Rerolls() bool { return k == Reroll || k == RerollOnce }

// Explodes reports whether k rolls another die and keeps the first.
func (k Kind) Explodes() bool { return Explode <= k && k <= Penetrate }

// AddsDice reports whether k leaves more dice than it found. A compound
// explosion does not: it adds to the value of the die that exploded.
func (k Kind) AddsDice() bool { return k.Explodes() && k != Compound }

// Repeats reports whether a die that k rolls can be rerolled or explode in its turn.
func (k Kind) Repeats() bool { return k != RerollOnce && k != ExplodeOnce }

// Penalty returns what is taken off each die that k rolls.
func (k Kind) Penalty() int {
	if k == Penetrate {
		return 1
	}
	return 0
}

// NeedsAllDice reports whether what m does to one die depends on the others.
func (m Modifier) NeedsAllDice() bool {
	return m.Ranks() || m.Highest > 0 || m.Lowest > 0 || m.Limit > 0
}

// isEndless reports whether m can roll any number of dice.
func (m Modifier) isEndless() bool {
	return (m.Rerolls() || m.Explodes()) && m.Repeats() && m.Limit == 0
}

// Clamp returns what a RaiseTo or a LowerTo makes of a value.
func (m Modifier) Clamp(value int) int {
	if m.Kind == RaiseTo {
		return max(value, m.N)
	}
	return min(value, m.N)
}

// LeadingRanks splits off the keeps and drops at the start, which act as one.
func LeadingRanks(modifiers []Modifier) (ranks, rest []Modifier) {
	n := 0
	for n < len(modifiers) && modifiers[n].Ranks() {
		n++
	}
	return modifiers[:n], modifiers[n:]
}

// Window returns which of n dice some keeps and drops leave: with the dice in
// ascending order, dice[from:to]. For 4d6kh3 that is 1 and 4.
func Window(ranks []Modifier, n int) (from, to int) {
	to = n
	for i := range ranks {
		m := &ranks[i]
		switch k := min(m.N, to-from); m.Kind {
		case KeepHighest:
			from = to - k
		case KeepLowest:
			to = from + k
		case DropHighest:
			to -= k
		default:
			from += k
		}
	}
	return from, to
}

// Kept returns how many of n dice some keeps and drops leave. n may be infinite.
func Kept(ranks []Modifier, n int) int {
	if n == interval.Inf && !slices.ContainsFunc(ranks, Modifier.Keeps) {
		return n
	}
	from, to := Window(ranks, n)
	return to - from
}
