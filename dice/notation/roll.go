package notation

import (
	"github.com/houserules/houserules/dice/notation/internal/roller"
	"github.com/houserules/houserules/internal/fault"
)

// Rand is a source of chance, such as dice.Seeded(1) or dice.Unpredictable().
// A die is one call: its face is IntN(sides) + 1, or IntN(3) - 1 for dF.
type Rand = interface{ IntN(n int) int }

// Roll rolls the expression and keeps every die. Terms are rolled from left to
// right: first a term's own dice, and then those that each modifier adds, in the
// order of the dice that caused them.
//
// A roll can still fail: a divisor may come to zero, or rerolls and explosions
// may pass the limit on dice.
func (e Expr) Roll(r Rand) (Result, error) {
	if err := e.checkRoll(r); err != nil {
		return Result{}, err
	}
	return e.roll(&roller.Roller{Source: r})
}

func (e *Expr) roll(ro *roller.Roller) (Result, error) {
	ro.Limits, ro.KeepDraws, ro.Draws = &e.limits.Limits, true, make([]int, 0, e.tree.Dice)
	total, err := ro.Total(&e.tree)
	if err != nil {
		return Result{}, err
	}
	return Result{expr: *e, draws: ro.Draws, total: total}, nil
}

// RollTotal makes the same draws as [Expr.Roll], and returns only the total.
// Up to 16 dice in a term, it allocates nothing.
func (e Expr) RollTotal(r Rand) (int, error) {
	if err := e.checkRoll(r); err != nil {
		return 0, err
	}
	ro := roller.Roller{Source: r, Limits: &e.limits.Limits}
	total, err := ro.Total(&e.tree)
	return total.Floor(), err
}

func (e *Expr) checkRoll(r Rand) error {
	switch {
	case e.tree.Root == nil:
		return errNoExpr()
	case r == nil && e.tree.Dice > 0:
		return fault.NoRand(ErrInvalid)
	}
	return nil
}
