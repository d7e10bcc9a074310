package bot

import (
	"math"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
)

// Rand is a source of chance, such as dice.Seeded(1).
type Rand = interface{ IntN(n int) int }

// State is the shape of a game's state S, whose views are V and moves M. A state
// is a value: no method changes it.
//
// The seats are 0 and 1. In a game for one, seat 1 is the house, which never has a
// turn. A game for more has a further method, which returns the same number from
// start to end, from 2 to 16:
//
//	func (s S) Seats() int
type State[S, V any, M comparable] interface {
	// Turn returns the seat to move. Once the game is over, ok is false.
	Turn() (seat int, ok bool)
	// AppendMoves appends the legal moves in a fixed order, at least one until
	// the game is over. Where moves are continuous it lists a selection.
	AppendMoves(dst []M) []M
	// Apply returns the state after a move. For an illegal move it does not
	// call r, and returns the old state and the reason.
	Apply(r Rand, m M) (S, error)
	// Score returns a seat's result once the game is over, on any scale: above
	// zero is a win. If there are two seats, their scores sum to zero.
	Score(seat int) float64
	// Step returns the number of moves made.
	Step() int
	// View returns all that a seat knows, and nothing else. For any other number
	// it returns what a spectator knows.
	View(seat int) V
}

// View is the shape of what one seat knows about a state S, whose moves are M.
type View[S any, M comparable] interface {
	// Turn returns what the state's Turn does.
	Turn() (seat int, ok bool)
	// AppendMoves appends the state's moves on this seat's turn, and else none.
	AppendMoves(dst []M) []M
	// Sample returns a state that has this view, guessing at all that is hidden.
	Sample(r Rand) S
}

// seatCount returns the number of seats at a state's game.
func seatCount[S any](s S) (int, error) { return seats.Count(ErrInvalid, s) }

// seatScores holds each seat's score at the end of one game.
type seatScores [seats.Max]float64

// finalScores returns the scores of the first n seats.
func finalScores[S State[S, V, M], V any, M comparable](s S, n int) (scores seatScores, err error) {
	for seat := range n {
		scores[seat], err = finalScore(s, seat)
		if err != nil {
			return scores, err
		}
	}
	return scores, nil
}

// finalScore returns a seat's score, which must be fit to average.
func finalScore[S State[S, V, M], V any, M comparable](s S, seat int) (float64, error) {
	score := s.Score(seat)
	if math.IsNaN(score) || math.IsInf(score, 0) {
		return 0, fault.New(ErrInvalid, "the game gave seat %d a score of %v", seat, score)
	}
	return score, nil
}

func errEndless() error {
	return fault.New(ErrEndless, "the game is not over after %d moves", seats.MaxSteps)
}
