package bot

import "errors"

// The errors of this package match one of these under [errors.Is], and also the
// game's own error if that was the cause. An error from a context or from an
// agent matches only what that error does.
var (
	// ErrInvalid marks a bad option or argument, such as a nil [Rand], or a game
	// that cannot start or breaks the promises of [State].
	ErrInvalid = errors.New("bot: invalid input")
	// ErrIllegal marks a move that the game refused, or an agent that was asked
	// to choose when it had no move.
	ErrIllegal = errors.New("bot: illegal move")
	// ErrEndless marks a game that was not over after 100,000 moves.
	ErrEndless = errors.New("bot: endless game")
)

// errCause is the kind of an error that callers know by its cause, such as an agent's own.
var errCause = errors.New("bot: failed")
