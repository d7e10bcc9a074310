package skirmish

import (
	"errors"

	"github.com/houserules/houserules/internal/fault"
)

// Every error of this package matches one of these under [errors.Is]. A malformed
// move, such as a bid of -1, matches both.
var (
	// ErrInvalid marks a bad argument, option, word, scenario or save.
	ErrInvalid = errors.New("skirmish: invalid input")
	// ErrIllegal marks a move that is refused, a distance that the card does not reach, or a goal
	// with no way to it.
	ErrIllegal = errors.New("skirmish: illegal move")
)

func inRange(what string, n, lo, hi int) error { return fault.Range(ErrInvalid, what, n, lo, hi) }

func invalid(format string, args ...any) error { return fault.New(ErrInvalid, format, args...) }

func illegal(format string, args ...any) error { return fault.New(ErrIllegal, format, args...) }

func checkRand(r Rand) error {
	if r == nil {
		return fault.NoRand(ErrInvalid)
	}
	return nil
}

// about says which part of the input an error is in, as in "the attacker: ...". A nil error stays
// nil.
func about(subject string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Wrap(ErrInvalid, err, "%s", subject)
}
