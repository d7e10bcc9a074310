package threat

import (
	"errors"

	"github.com/houserules/houserules/internal/fault"
)

// Every error of this package matches at least one of these under [errors.Is].
var (
	// ErrInvalid marks a bad argument, name, word, file or save.
	ErrInvalid = errors.New("threat: invalid input")
	// ErrIllegal marks what the rules do not allow now. Every refused move of a [Game]
	// and every refused step of an [Adventure] matches it.
	ErrIllegal = errors.New("threat: illegal move")
	// ErrNotHeld marks a play of a card that is not in the hand.
	ErrNotHeld = errors.New("threat: card not held")
)

// refusal returns an error that matches ErrIllegal and the reason, or nil if there is no reason.
func refusal(action string, reason error) error {
	if reason == nil {
		return nil
	}
	return fault.Cannot(ErrIllegal, action, reason)
}

func checkRand(r Rand) error {
	if r == nil {
		return fault.NoRand(ErrInvalid)
	}
	return nil
}
