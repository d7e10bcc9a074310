package morale

import (
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
)

// A Result is the outcome of a check, a rally or an attempt to direct a unit.
type Result struct {
	Roll   dice.Roll `json:"roll"`
	TN     int       `json:"tn"`
	Passed bool      `json:"passed"`
	From   State     `json:"from"` // the unit's state before
	To     State     `json:"to"`   // and after
	// Order is what the unit was directed to do, if that passed.
	Order Reaction `json:"order,omitzero"`
	// Optional marks a step down that a player may ignore.
	Optional bool `json:"optional,omitzero"`
}

// roll rolls the pool against tn and fills in the result. The caller sets To if the unit moves.
func (res *Result) roll(r Rand, pool dice.Pool, tn int, state State) (err error) {
	if r == nil {
		return fault.NoRand(ErrInvalid)
	}
	res.Roll, err = pool.Roll(r)
	res.TN, res.Passed, res.From, res.To = tn, res.Roll.Passes(tn), state, state
	return err
}

// Broke reports whether the unit has just reached the last step, which spreads panic.
func (res Result) Broke() bool { return res.To == OutOfControl && res.From != OutOfControl }

// String returns the dice and what came of them, such as
// "morale: 3 dice [6 2 1], best 6, against TN 7: fails, now out of communications".
func (res Result) String() string { return "morale: " + res.describe() }

func (res Result) describe() string {
	verdict := "fails"
	if res.Passed {
		verdict = "passes"
	}
	return fmt.Sprintf("%s: %s, %s", sheet.Against(res.Roll, "TN", res.TN), verdict, res.outcome())
}

func (res Result) outcome() string {
	switch {
	case res.Order != 0:
		return fmt.Sprintf("will %v this round", res.Order)
	case res.Optional:
		return fmt.Sprintf("now %v unless the player ignores it", res.To)
	case res.To != res.From:
		return "now " + res.To.String()
	default:
		return "still " + res.To.String()
	}
}
