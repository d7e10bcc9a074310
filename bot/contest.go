package bot

import (
	"context"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/parallel"
	"github.com/houserules/houserules/internal/seats"
)

// A contest plays some matches on the same deals, and sums their results. A match
// is a set of agents that sit down together. A tournament has one, and a league many.
type contest[S State[S, V, M], V any, M comparable] struct {
	start   func(Rand) (S, error)
	opts    TournamentOptions
	agents  []Agent[V, M]
	matches [][]int // indexes into agents, in the order of the seats at a deal's first game

	deals        int
	gamesPerDeal int // in each match

	byAgent []agentStats   // over all matches
	byMatch [][]agentStats // in the order of matches
}

func newContest[S State[S, V, M], V any, M comparable](
	start func(Rand) (S, error), opts TournamentOptions, agents []Agent[V, M], matches [][]int,
) (*contest[S, V, M], error) {
	perDeal := len(matches[0])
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
	c := &contest[S, V, M]{
		start: start, opts: opts, agents: agents, matches: matches,
		deals: (games + perDeal - 1) / perDeal, gamesPerDeal: perDeal,
		byAgent: make([]agentStats, len(agents)),
	}
	for _, match := range matches {
		c.byMatch = append(c.byMatch, make([]agentStats, len(match)))
	}
	return c, nil
}

// firstDeal returns the seed of the first deal, which the others follow. It is a
// random number, so that tournaments with close seeds share no deals.
func (o TournamentOptions) firstDeal() uint64 { return dice.Seeded(o.Seed).Uint64() }

// run plays the first deal in every match, then the second, and so on.
func (c *contest[S, V, M]) run(ctx context.Context) error {
	first, matches := c.opts.firstDeal(), len(c.matches)
	seed := func(trial int) uint64 { return first + uint64(trial/matches) }
	collected := 0
	trials := parallel.Trials[[]seatScores]{
		Count: c.deals * matches, Workers: c.opts.Workers, Kind: ErrInvalid,
		Name: func(trial int) string { return gameName(seed(trial)) },
		NewWorker: func() func(int) ([]seatScores, error) {
			t := &table[S, V, M]{start: c.start}
			return func(trial int) ([]seatScores, error) {
				return c.playDeal(ctx, t, seed(trial), c.matches[trial%matches])
			}
		},
		Collect: func(games []seatScores) {
			c.add(collected%matches, games)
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
func seatOf(match []int, place, game int) int { return (place + game) % len(match) }

// playDeal returns the scores of each game that a match plays on one deal.
func (c *contest[S, V, M]) playDeal(ctx context.Context, t *table[S, V, M], seed uint64, match []int) ([]seatScores, error) {
	games := make([]seatScores, c.gamesPerDeal)
	var seated [seats.Max]Agent[V, M]
	for game := range games {
		for place, agent := range match {
			seated[seatOf(match, place, game)] = c.agents[agent]
		}
		end, err := t.play(ctx, seed, seated[:len(match)])
		if err != nil {
			return nil, err
		}
		games[game], err = finalScores(end, len(match))
		if err == nil && len(match) == 2 {
			err = seats.CheckZeroSum(ErrInvalid, games[game][0], games[game][1])
		}
		if err != nil {
			return nil, fault.Wrap(ErrInvalid, err, "seed %d", seed)
		}
	}
	return games, nil
}

// add counts the games that match m played on one deal. Nothing shows in the
// results until every match has played that deal.
func (c *contest[S, V, M]) add(m int, games []seatScores) {
	for place, agent := range c.matches[m] {
		for game, scores := range games {
			seat := seatOf(c.matches[m], place, game)
			c.byMatch[m][place].add(seat, scores[seat])
			c.byAgent[agent].add(seat, scores[seat])
		}
	}
	if m == len(c.matches)-1 {
		endDeal(c.byAgent)
		for _, match := range c.byMatch {
			endDeal(match)
		}
	}
}

func endDeal(agents []agentStats) {
	for i := range agents {
		agents[i].endDeal()
	}
}

func (c *contest[S, V, M]) matchResult(m int) Result {
	var result Result
	for place, agent := range c.matches[m] {
		result.Standings = append(result.Standings, c.byMatch[m][place].standing(c.agents[agent].Name()))
	}
	return result
}
