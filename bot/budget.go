package bot

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/houserules/houserules/internal/fault"
)

const (
	defaultPlayouts = 1000
	maxPlayouts     = 1_000_000_000
)

// A Budget is the most that a [Search] or a [PlayoutSearch] spends on a move. If both fields are
// set, it stops at whichever it reaches first. The zero Budget is 1,000 playouts.
//
// When the time is up or the context's deadline passes, a search plays its best move so far, with
// no error. If the context is canceled, it returns that move with the context's error.
type Budget struct {
	// Playouts is the number of games imagined, up to a billion. If there are more
	// moves than playouts, only the first moves are tried.
	Playouts int `json:"playouts,omitzero"`
	// Time is measured by the clock, so with it a seed does not repeat a game.
	Time time.Duration `json:"time,omitzero"`
}

// Validate returns an error if a field is out of range.
func (b Budget) Validate() error {
	if b.Time < 0 {
		return fault.New(ErrInvalid, "a search's time must not be negative, as %v is", b.Time)
	}
	return fault.Range(ErrInvalid, "a search's playouts", b.playouts(), 1, maxPlayouts)
}

func (b Budget) playouts() int {
	if b.Time > 0 {
		return cmp.Or(b.Playouts, maxPlayouts)
	}
	return cmp.Or(b.Playouts, defaultPlayouts)
}

// limit returns a context that ends when the budget's time is up.
func (b Budget) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if b.Time > 0 {
		return context.WithTimeout(ctx, b.Time)
	}
	return ctx, func() {}
}

// conclude returns what a search's Choose does, given its best move and why it stopped.
func conclude[M comparable](best M, stopped error) (M, error) {
	switch {
	case stopped == nil, errors.Is(stopped, context.DeadlineExceeded):
		return best, nil
	case errors.Is(stopped, context.Canceled):
		return best, stopped
	}
	var none M
	return none, stopped
}

// An allowance is what is left of a [Budget].
type allowance struct {
	playouts int
	deadline time.Time // zero if there is no limit of time
}

func (b Budget) start() allowance {
	a := allowance{playouts: b.playouts()}
	if b.Time > 0 {
		a.deadline = time.Now().Add(b.Time)
	}
	return a
}

// share returns one part of the allowance, if it is split evenly.
func (a allowance) share(parts int) allowance {
	a.playouts /= parts
	if !a.deadline.IsZero() {
		a.deadline = time.Now().Add(time.Until(a.deadline) / time.Duration(parts))
	}
	return a
}

func (a allowance) allows(playouts int) bool {
	return playouts <= a.playouts && (a.deadline.IsZero() || time.Now().Before(a.deadline))
}
