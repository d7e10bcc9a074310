package gamble

import (
	"cmp"

	"github.com/houserules/houserules/internal/fault"
)

// Rand is a source of chance, such as dice.Seeded(1) or a *rand.Rand.
type Rand = interface{ IntN(n int) int }

// MaxStake is the most points in one bet, reserve or purse. It is ample for any
// table, and small enough that no payout overflows a 32-bit int.
const MaxStake = 1_000_000

// An Outcome is what a finished round of either game comes to for the rogue.
// Bets are not netted against each other, since the rogue loses points and the foe
// loses whatever the [Technique] takes.
type Outcome struct {
	Staked    int  `json:"staked"`     // all the points that the rogue set aside
	Lost      int  `json:"lost"`       // those of them that were on losing bets
	Won       int  `json:"won"`        // the whole points that the foe owes
	HalfPoint bool `json:"half_point"` // whether the foe owes half a point more
}

// maxOutcome is more than any round can stake or win.
const maxOutcome = 20 * MaxStake

// Validate returns an error if the numbers are out of range or do not agree.
// The zero Outcome is not valid, since every round has a stake.
func (o Outcome) Validate() error {
	if err := cmp.Or(
		fault.Range(ErrInvalid, "the points staked", o.Staked, 1, maxOutcome),
		fault.Range(ErrInvalid, "the points lost", o.Lost, 0, o.Staked),
		fault.Range(ErrInvalid, "the points won", o.Won, 0, maxOutcome),
	); err != nil {
		return err
	}
	if o.Lost == o.Staked && (o.Won > 0 || o.HalfPoint) {
		return fault.New(ErrInvalid, "an outcome that loses every bet cannot have winnings")
	}
	return nil
}

// zeroSum returns both seats' scores, given the rogue's. It subtracts from zero, since negating a
// zero would give a score that prints as "-0".
func zeroSum(rogue float64) [2]float64 { return [2]float64{RogueSeat: rogue, FoeSeat: 0 - rogue} }
