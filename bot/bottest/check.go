package bottest

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
)

// Every error of this package matches one of these under [errors.Is].
var (
	// ErrInvalid marks a bad option or argument.
	ErrInvalid = errors.New("bottest: invalid input")
	// ErrFaulty marks a game that breaks a promise.
	ErrFaulty = errors.New("bottest: faulty game")
)

// State is a [bot.State] that can be compared. It must also save and load with
// package encoding/json.
type State[S, V any, M comparable] interface {
	bot.State[S, V, M]
	Equal(other S) bool
}

// View is a [bot.View] that can be compared, printed and narrated, by events of
// type E. It must also marshal with package encoding/json.
type View[S, V any, M comparable, E fmt.Stringer] interface {
	bot.View[S, M]
	fmt.Stringer
	Equal(other V) bool
	// Events returns what the last move did, as this seat saw it.
	Events() []E
}

// Move is a move that prints and marshals as text. The two texts may differ, as those of a
// deck.Card do.
type Move interface {
	comparable
	fmt.Stringer
	encoding.TextMarshaler
}

// MovePointer is a pointer to a move, which reads either text back.
type MovePointer[M Move] interface {
	*M
	encoding.TextUnmarshaler
}

// Check plays the game that start deals, and returns an error that describes the
// first broken promise that it finds, with the seed and the moves that led there.
//
// Random play may seldom reach some parts of a game. Any agents given take seats
// now and then too, and their moves must be legal.
func Check[S State[S, V, M], V View[S, V, M, E], M Move, E fmt.Stringer, P MovePointer[M]](
	start func(bot.Rand) (S, error), opts Options, agents ...bot.Agent[V, M],
) error {
	if err := opts.Validate(); err != nil {
		return err
	}
	if start == nil {
		return fault.New(ErrInvalid, "the function that starts the game is nil")
	}
	if slices.Contains(agents, nil) {
		return fault.New(ErrInvalid, "an agent is nil")
	}
	c := checker[S, V, M, E]{
		start: start, opts: opts, chance: dice.Seeded(opts.Seed),
		parse:  func(m *M, text []byte) error { return P(m).UnmarshalText(text) },
		agents: append([]bot.Agent[V, M]{bot.Random[V]()}, agents...),
		texts:  map[string]M{},
	}
	for games := 0; !opts.enough(games, c.examined); games++ {
		if err := catch(func() error { return c.checkGame(opts.Seed + uint64(games)) }); err != nil {
			return fault.Wrap(ErrFaulty, err, "%s", c.place())
		}
	}
	for _, check := range []func() error{c.checkVariety, c.checkCoverage} {
		if err := catch(check); err != nil {
			return fault.New(ErrFaulty, "%v", err)
		}
	}
	return nil
}

// catch runs a check, and returns a panic of the game's as an error.
func catch(check func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n\n%s", p, debug.Stack())
		}
	}()
	return check()
}

// A checker is one run of Check.
type checker[S State[S, V, M], V View[S, V, M, E], M Move, E fmt.Stringer] struct {
	start  func(bot.Rand) (S, error)
	parse  func(*M, []byte) error
	opts   Options
	agents []bot.Agent[V, M]
	chance *dice.Generator // for the checker's own choices

	// The current game.
	record    bot.Record[M]
	positions []position[S]
	at        int // how many of its moves led to the position under test

	// What all the games have shown.
	examined int
	known    []M // every move met, in order
	texts    map[string]M
	seats    []evidence // one for each seat of the game
}

func (c *checker[S, V, M, E]) checkGame(seed uint64) error {
	if err := c.play(seed); err != nil {
		return err
	}
	stride := cmp.Or(c.opts.Stride, 1)
	offset := c.chance.IntN(stride)
	for c.at = range c.positions {
		if err := c.checkSave(); err != nil {
			return err
		}
		if c.at%stride == offset || c.at == 0 || c.at == len(c.record.Moves) {
			if err := c.examine(); err != nil {
				return err
			}
		}
	}
	if err := c.checkVariants(); err != nil {
		return err
	}
	return c.checkHistory()
}

// examine makes the costly checks of the current position.
func (c *checker[S, V, M, E]) examine() error {
	c.examined++
	p := c.positions[c.at]
	if err := c.checkMoves(p.state); err != nil {
		return err
	}
	for _, seat := range c.viewers() {
		if err := c.checkView(p.state, seat); err != nil {
			return fmt.Errorf("%s: %w", viewer(seat), err)
		}
	}
	return c.checkUnchanged(c.at, c.at+1)
}

// viewers returns the game's seats, and then a spectator.
func (c *checker[S, V, M, E]) viewers() []int {
	var all []int
	for seat := range c.seats {
		all = append(all, seat)
	}
	return append(all, spectator)
}

// place says how to reach the current position.
func (c *checker[S, V, M, E]) place() string {
	const most = 12
	moves := c.record.Moves[:c.at]
	switch {
	case len(moves) == 0:
		return fmt.Sprintf("seed %d, at the start", c.record.Seed)
	case len(moves) > most:
		return fmt.Sprintf("seed %d, after %d moves that end %q", c.record.Seed, len(moves), moves[len(moves)-most:])
	}
	return fmt.Sprintf("seed %d, after %q", c.record.Seed, moves)
}

// seed returns a new seed, for what must be done twice with the same chance.
func (c *checker[S, V, M, E]) seed() uint64 { return c.chance.Uint64() }
