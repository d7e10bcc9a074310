// Package sheet holds the numbers of a character sheet, which morale and invoke
// share: scores, primacies (numbers of dice), their limits, and the three reactions.
package sheet

import (
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
)

// A score is BaseScore plus a modifier, from MinScore to MaxScore.
const (
	MinScore  = 1
	BaseScore = 4
	MaxScore  = 7
)

const (
	// MaxPrimacy keeps any sum of primacies within a [dice.Pool].
	MaxPrimacy = 100
	// MaxRaisedScore is the most that magic can raise a score to: more than any cost roll.
	MaxRaisedScore = dice.MaxPool
	// MaxDistance is the greatest distance, in hexes.
	MaxDistance = 1_000_000

	// MaxActions is the most actions in a cleric's encounter.
	MaxActions = 1_000_000
	// HandSize is the number of cards that a cleric is dealt.
	HandSize = 7

	freeDie = 1 // the die that every pool starts with
)

// Pool returns a pool of one free die plus extra dice. A negative extra counts as
// none, so no penalty takes the free die away.
func Pool(extra int) dice.Pool { return dice.Pool(freeDie + max(extra, 0)) }

// Score returns a score as written on a sheet, where zero stands for none given.
func Score(written int) int {
	if written == 0 {
		return BaseScore
	}
	return written
}

// Limits checks numbers in turn and keeps the first error, which matches Kind.
type Limits struct {
	Kind error
	Err  error
}

// Range checks that n is from lo to hi.
func (l *Limits) Range(what string, n, lo, hi int) {
	if err := fault.Range(l.Kind, what, n, lo, hi); err != nil {
		l.Add(err)
	}
}

// Add keeps err if it is the first.
func (l *Limits) Add(err error) {
	if l.Err == nil {
		l.Err = err
	}
}

// Primacy checks a number of dice.
func (l *Limits) Primacy(what string, n int) { l.Range(what, n, 0, MaxPrimacy) }

// Score checks a score as written on a sheet.
func (l *Limits) Score(what string, n int) { l.Range(what, Score(n), MinScore, MaxScore) }

// RaisedScore checks a score that magic may have raised past [MaxScore].
func (l *Limits) RaisedScore(what string, n int) { l.Range(what, Score(n), MinScore, MaxRaisedScore) }

// Tier checks a tier.
func (l *Limits) Tier(what string, n int) { l.Range(what, n, 0, dice.MaxTier) }

// Distance checks a number of hexes.
func (l *Limits) Distance(what string, n int) { l.Range(what, n, 0, MaxDistance) }

// The values of morale.Reaction and of invoke.Order, so that each converts to the other.
const (
	Fight = iota + 1
	Freeze
	Flee
)

// ReactionWords returns the words for those values, zero being none.
func ReactionWords() []string {
	return []string{"none", Fight: "fight", Freeze: "freeze", Flee: "flee"}
}
