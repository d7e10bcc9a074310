package bot

import (
	"math"

	"github.com/houserules/houserules/internal/fault"
)

// PlayoutOptions set up a [PlayoutSearch] for a game whose states are S, views V
// and moves M. The zero value plays every listed move out at random, to the end.
type PlayoutOptions[S, V any, M comparable] struct {
	// Name is the agent's name. Empty means "playouts".
	Name string
	// Budget is the most to spend on a move.
	Budget Budget
	// Policy makes every seat's moves in a playout, from that seat's view. The
	// Choose method of a game's own opponent fits. Nil means random listed moves.
	Policy func(r Rand, v V) M
	// Cutoff is asked before each of the policy's moves whether to stop the playout
	// at s. If so, it also estimates the final score, on the scale of the game's
	// Score, of the seat that is choosing a move in the view from. Nil means that
	// playouts run to the end of the game.
	Cutoff func(from V, s S) (score float64, stop bool)
	// Moves returns the legal moves that are worth trying, with the favourite
	// first. A lone move is played without a search. If Moves is nil or returns
	// none, they are the policy's move and then all the other listed moves.
	Moves func(r Rand, v V) []M
	// Margin is how far another move must lead the favourite, in standard errors,
	// to be played instead. Where the favourite is usually right and playouts are
	// few, about 1.5 keeps luck from overruling it. Zero plays the best mean score.
	Margin float64
	// Pairs tries two moves as one choice where a seat makes them in a row. Set it
	// if the game splits a choice in two, so that the first part is not judged by
	// what the policy would add to it.
	Pairs bool
}

// Validate returns an error if an option is out of range.
func (o PlayoutOptions[S, V, M]) Validate() error {
	if o.Margin < 0 || math.IsNaN(o.Margin) || math.IsInf(o.Margin, 0) {
		return fault.New(ErrInvalid, "a search's margin must be a finite number from 0 up, not %v", o.Margin)
	}
	return o.Budget.Validate()
}
