package seats

import (
	"math"

	"github.com/houserules/houserules/internal/fault"
)

const (
	// Max is the most seats that any game may have. A full CARDS party and its referee take 13.
	Max = 16
	// MaxSteps is the most moves that agents make in one game.
	MaxSteps = 100_000
)

// Count returns the number of seats of a game's state: what its Seats method says,
// or two if it has none. A number out of range gets an error that matches kind.
func Count[S any](kind error, state S) (int, error) {
	type seated interface{ Seats() int }
	// Calling the method copies the state to the heap, which asking for it does not.
	if _, ok := any(state).(seated); !ok {
		return 2, nil
	}
	n := any(state).(seated).Seats()
	return n, fault.Range(kind, "a game's number of seats", n, 2, Max)
}

// CheckZeroSum returns an error that matches kind unless the scores of a game's two
// seats are finite and sum to zero. It allows for rounding, as in 0.1+0.2 and -0.3.
func CheckZeroSum(kind error, first, second float64) error {
	const relative, absolute = 1e-6, 1e-12 // enough for a score that was once a float32
	if math.Abs(first+second) <= relative*math.Abs(first)+absolute && !math.IsInf(first, 0) {
		return nil
	}
	return fault.New(kind, "with two seats the scores must be finite and sum to zero, but are %v and %v", first, second)
}
