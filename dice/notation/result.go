package notation

import (
	"encoding/json"
	"math/big"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/roller"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
)

// saveVersion is the version of the saves that this release writes.
const saveVersion = 1

// A Result is how an expression was rolled. It is immutable. The zero Result has
// no terms, is worth 0 and prints as "". Compare with [Result.Equal].
type Result struct {
	expr  Expr
	draws []int // as faces for dice.Try; all else follows from them, and is worked out when asked for
	total fraction.Fraction
}

// Total returns the number that the roll came to, rounded down if it is a fraction.
func (r Result) Total() int { return r.total.Floor() }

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

type savedResult struct {
	Version int    `json:"version"`
	Expr    string `json:"expr"`
	Faces   []int  `json:"faces"`
	Total   int    `json:"total"`
}

// MarshalJSON saves the expression, the total, and the faces in the order drawn,
// as [dice.Try] takes them. For a report of each die, marshal [Result.Terms].
func (r Result) MarshalJSON() ([]byte, error) {
	if r.expr.tree.Root == nil {
		return []byte("null"), nil
	}
	return json.Marshal(savedResult{saveVersion, r.expr.String(), append([]int{}, r.draws...), r.Total()})
}

// UnmarshalJSON loads a save of up to 1 MiB, within the limits of
// [Expr.UnmarshalText], and checks that the faces give the total. On an error the
// result is unchanged.
func (r *Result) UnmarshalJSON(data []byte) error {
	return save.Load(save.Format{Kind: ErrInvalid, Version: saveVersion}, r, data, func(saved savedResult) (Result, error) {
		var e Expr
		if err := e.UnmarshalText([]byte(saved.Expr)); err != nil {
			return Result{}, err
		}
		loaded, err := dice.Try(saved.Faces, e.Roll)
		if err == nil && loaded.Total() != saved.Total {
			err = fault.New(ErrInvalid, "the faces come to %d, not %d", loaded.Total(), saved.Total)
		}
		return loaded, err
	})
}
