package match

import (
	"errors"

	"github.com/houserules/houserules/internal/fault"
)

// An error of this package matches one of these under [errors.Is]. When a game refuses a move,
// its own error comes back unchanged.
var (
	// ErrInvalid marks a bad argument, a damaged save, or a limit that was passed.
	ErrInvalid = errors.New("match: invalid input")
	// ErrStale marks a move that was chosen at another step, as a repeated one is.
	ErrStale = errors.New("match: stale move")
	// ErrNotYourTurn marks a move by a seat that is not to move, or by a spectator.
	ErrNotYourTurn = errors.New("match: not your turn")
	// ErrOver marks a match that has ended. It is nobody's turn, so this matches ErrNotYourTurn
	// too.
	ErrOver = fault.New(ErrNotYourTurn, "the game is over")
	// ErrNoUndo marks a move that cannot be taken back.
	ErrNoUndo = errors.New("match: cannot undo")
	// ErrAgent marks an agent that failed or chose an illegal move.
	ErrAgent = errors.New("match: agent failed")
)

var errNotStarted = fault.New(ErrInvalid, "this match has no game: make one with New or Load")
