package bot

import (
	"cmp"
	"context"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/parallel"
)

const (
	defaultGames = 1000
	maxGames     = 1_000_000_000
)

// TournamentOptions shape a [Tournament], each match of a [League], or each version in [Compare].
// The zero value is the default.
type TournamentOptions struct {
	// Games is how many to play, up to a billion, and enough for two deals. If the
	// agents change seats, it must be a multiple of the number of seats. Zero means
	// 1,000, or the next such multiple.
	Games int `json:"games,omitzero"`
	// Seed picks the deals. Tournaments with one seed get the same deals.
	Seed uint64 `json:"seed,omitzero,string"`
	// FixedSeats keeps the agents in the order given and plays each deal once.
	// Otherwise each deal is played once for each agent, with all of them moving up
	// a seat each time, so that much of its luck cancels out.
	FixedSeats bool `json:"fixed_seats,omitzero"`
	// Workers is how many games run at once, up to 1,024. Zero means one for each
	// core. It makes no difference to the result.
	Workers int `json:"workers,omitzero"`
	// Progress, unless nil, is told after each deal how many games are done. The
	// calls come one at a time, and hold up the workers.
	Progress func(done, total int) `json:"-"`
}

// Validate returns an error if an option is out of range.
func (o TournamentOptions) Validate() error {
	return cmp.Or(
		fault.Range(ErrInvalid, "the number of games", o.games(), 2, maxGames),
		fault.Range(ErrInvalid, "the number of workers", o.Workers, 0, parallel.MaxWorkers),
	)
}

func (o TournamentOptions) games() int { return cmp.Or(o.Games, defaultGames) }

// Tournament plays many games with an agent for each seat, or with one at a game
// for one. It calls start and the agents from several goroutines. Its memory does
// not grow with the number of games. Two agents' scores must sum to zero.
//
// To compare two agents at a game for one, give each a tournament of its own with
// the same seed. Entered together, one would sit in the house's seat.
//
// It stops at the first game that fails or panics, or when the context ends, and
// returns the error with the result of the deals before that, if there were two
// or more. The error names the game's own seed and the agent's seat, with which
// [Play] repeats that one game.
func Tournament[S State[S, V, M], V any, M comparable](
	ctx context.Context, start func(Rand) (S, error), opts TournamentOptions, agents ...Agent[V, M],
) (Result, error) {
	if err := cmp.Or(checkTable(start, agents), opts.Validate()); err != nil {
		return Result{}, err
	}
	c, err := newContest(opts, agents, everyone(start, len(agents)))
	if err != nil {
		return Result{}, err
	}
	standings, _, err := c.standings(ctx)
	return Result{standings}, err
}
