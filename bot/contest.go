package bot

import (
	"context"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/parallel"
	"github.com/houserules/houserules/internal/seats"
)

// A contest plays some matches on the same deals. A tournament has one match, a comparison two, and
// a league many.
type contest[S State[S, V, M], V any, M comparable] struct {
	opts    TournamentOptions
	agents  []Agent[V, M]
	matches []match[S]

	deals        int
	gamesPerDeal int // in each match
}

// A match is a game, and the agents that sit down to it together.
type match[S any] struct {
	start  func(Rand) (S, error)
	agents []int // indexes into the contest's, in the order of the seats at a deal's first game
}

// everyone returns the match in which all of n agents play.
func everyone[S any](start func(Rand) (S, error), n int) match[S] {
	m := match[S]{start, make([]int, n)}
	for i := range n {
		m.agents[i] = i
	}
	return m
}

func newContest[S State[S, V, M], V any, M comparable](
	opts TournamentOptions, agents []Agent[V, M], matches ...match[S],
) (*contest[S, V, M], error) {
	perDeal := len(matches[0].agents)
	if opts.FixedSeats {
		perDeal = 1
	}
	games := opts.games()
	if opts.Games != 0 && (games%perDeal != 0 || games < 2*perDeal) {
		if perDeal == 2 {
			return nil, fault.New(ErrInvalid,
				"each deal is played from both seats, so the number of games must be even and at least 4, not %d", games)
		}
		return nil, fault.New(ErrInvalid,
			"each deal is played from every seat, so the number of games must be a multiple of %d and at least %d, not %d",
			perDeal, 2*perDeal, games)
	}
	return &contest[S, V, M]{
		opts: opts, agents: agents, matches: matches, deals: (games + perDeal - 1) / perDeal, gamesPerDeal: perDeal,
	}, nil
}

// firstDeal returns the seed of the first deal, which the others follow. It is a
// random number, so that tournaments with close seeds share no deals.
func (o TournamentOptions) firstDeal() uint64 { return dice.Seeded(o.Seed).Uint64() }

// run plays the first deal in every match, then the second, and so on. In that order it gives
// collect the scores of the games that match m played on each deal.
func (c *contest[S, V, M]) run(ctx context.Context, collect func(m int, games []seatScores)) error {
	first, matches := c.opts.firstDeal(), len(c.matches)
	seed := func(trial int) uint64 { return first + uint64(trial/matches) }
	collected := 0
	trials := parallel.Trials[[]seatScores]{
		Count: c.deals * matches, Workers: c.opts.Workers, Kind: ErrInvalid,
		Name: func(trial int) string { return gameName(seed(trial)) },
		NewWorker: func() func(int) ([]seatScores, error) {
			t := new(table[S, V, M])
			return func(trial int) ([]seatScores, error) {
				return c.playDeal(ctx, t, seed(trial), c.matches[trial%matches])
			}
		},
		Collect: func(games []seatScores) {
			collect(collected%matches, games)
			collected++
		},
	}
	if c.opts.Progress != nil {
		trials.Progress = func(done int) { c.opts.Progress(done*c.gamesPerDeal, trials.Count*c.gamesPerDeal) }
	}
	return trials.Run(ctx)
}

func gameName(seed uint64) string { return fmt.Sprint("the game of seed ", seed) }

// seatOf returns where the agent at some place in a match sits for one game of a deal.
func (m match[S]) seatOf(place, game int) int { return (place + game) % len(m.agents) }

// playDeal returns the scores of each game that a match plays on one deal.
func (c *contest[S, V, M]) playDeal(ctx context.Context, t *table[S, V, M], seed uint64, m match[S]) ([]seatScores, error) {
	t.start = m.start
	games := make([]seatScores, c.gamesPerDeal)
	var seated [seats.Max]Agent[V, M]
	for game := range games {
		for place, agent := range m.agents {
			seated[m.seatOf(place, game)] = c.agents[agent]
		}
		end, err := t.play(ctx, seed, seated[:len(m.agents)])
		if err != nil {
			return nil, err
		}
		games[game], err = finalScores(end, len(m.agents))
		if err == nil && len(m.agents) == 2 {
			err = seats.CheckZeroSum(ErrInvalid, games[game][0], games[game][1])
		}
		if err != nil {
			return nil, fault.Wrap(ErrInvalid, err, "seed %d", seed)
		}
	}
	return games, nil
}
