package notation

import (
	"math/big"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/roller"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// A Result is how an expression was rolled. It is immutable. The zero Result has
// no terms, is worth 0 and prints as "". Compare with [Result.Equal].
type Result struct {
	expr  Expr
	draws []int // as faces for dice.Try; all else follows from them, and is worked out when asked for
	total fraction.Fraction
}

// Total returns the number that the roll came to, rounded down if it is a fraction.
func (r Result) Total() int { return r.total.Floor() }

// Float64 returns the total as the roll shows it, such as 8.01. It is one of the outcomes of
// [Expr.FractionOdds].
func (r Result) Float64() float64 { return r.total.Float64() }

// Exact returns the total as the platform shows it, in a new value. In Roll20 and
// Foundry it can be a fraction, such as 7/2.
func (r Result) Exact() *big.Rat { return r.total.Rat() }

// Totals returns the total of each roll of an expression such as "6#4d6kh3", whose
// [Result.Total] is their sum. For any other it returns the one total.
func (r Result) Totals() []int {
	if g, ok := r.expr.tree.Root.(*syntax.Group); !ok || !g.Repeated {
		return []int{r.Total()}
	}
	var totals []int
	for _, roll := range r.outcome().Parts {
		totals = append(totals, roll.Total.Floor())
	}
	return totals
}

// Expr returns the expression that was rolled, which has the comment.
func (r Result) Expr() Expr { return r.expr }

// Terms returns the dice and numbers from left to right, in new slices.
func (r Result) Terms() []Term {
	if r.expr.tree.Root == nil {
		return nil
	}
	return appendTerms(nil, r.outcome(), Term{})
}

// Equal reports whether two results are of equal expressions and the same dice.
func (r Result) Equal(other Result) bool {
	return slices.Equal(r.draws, other.draws) && r.expr.Equal(other.expr)
}

// outcome replays the roll, to tell what became of each die.
func (r Result) outcome() *roller.Outcome {
	o, _ := dice.Try(r.draws, func(source Rand) (*roller.Outcome, error) { // these draws have succeeded once
		ro := roller.Roller{Source: source, Limits: &r.expr.limits.Limits}
		return ro.Explain(&r.expr.tree)
	})
	return o
}
