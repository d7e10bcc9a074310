package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/parallel"
)

const (
	maxEntrants = 100
	maxMatches  = 5000 // enough for a hundred agents at two seats
)

// League plays a round robin: a [Tournament] with these options for every pair of
// agents, or at a game with more seats, for every set that fills them. It ranks the
// agents by their mean score over all their games, and not by wins, since an agent
// can win most of its games and still lose points.
//
// Every match is played on the same deals, and all of an agent's games on one deal
// count as one observation. A league takes up to 100 agents with different names,
// 5,000 matches and a billion games in all. Seats cannot be fixed.
//
// It stops as a tournament does, with the result of the deals that all matches finished.
func League[S State[S, V, M], V any, M comparable](
	ctx context.Context, start func(Rand) (S, error), opts TournamentOptions, agents ...Agent[V, M],
) (LeagueResult, error) {
	if err := cmp.Or(checkLeague(start, opts, agents), opts.Validate()); err != nil {
		return LeagueResult{}, err
	}
	seatsInGame, err := seatsAtDeal(ctx, start, opts.firstDeal())
	if err != nil {
		return LeagueResult{}, err
	}
	lineups, err := roundRobin(len(agents), seatsInGame)
	if err != nil {
		return LeagueResult{}, err
	}
	var matches []match[S]
	for _, lineup := range lineups {
		matches = append(matches, match[S]{start, lineup})
	}
	if opts.games() > maxGames/len(matches) {
		return LeagueResult{}, fault.New(ErrInvalid,
			"%d matches of %d games are more than a league's limit of a billion games", len(matches), opts.games())
	}
	c, err := newContest(opts, agents, matches...)
	if err != nil {
		return LeagueResult{}, err
	}
	var result LeagueResult
	result.Standings, result.Matches, err = c.standings(ctx)
	slices.SortStableFunc(result.Standings, func(a, b Standing) int {
		return cmp.Compare(b.Overall.Score.Mean, a.Overall.Score.Mean)
	})
	return result, err
}

// seatsAtDeal starts one game to learn its number of seats. It does so as a trial, so
// that a panic is the same error here as in any later game.
func seatsAtDeal[S State[S, V, M], V any, M comparable](ctx context.Context, start func(Rand) (S, error), seed uint64) (int, error) {
	count := func(int) (int, error) {
		t := table[S, V, M]{start: start}
		first, err := t.deal(seed)
		if err != nil {
			return 0, err
		}
		return seatCount(first)
	}
	seatsInGame := 0
	trial := parallel.Trials[int]{
		Count: 1, Kind: ErrInvalid,
		Name:      func(int) string { return gameName(seed) },
		NewWorker: func() func(int) (int, error) { return count },
		Collect:   func(n int) { seatsInGame = n },
	}
	err := trial.Run(ctx)
	return seatsInGame, err
}

func checkLeague[S, V any, M comparable](start func(Rand) (S, error), opts TournamentOptions, agents []Agent[V, M]) error {
	switch {
	case start == nil:
		return errNoStart()
	case opts.FixedSeats:
		return fault.New(ErrInvalid, "a league cannot have fixed seats, which would favour some of its agents")
	}
	named := map[string]bool{}
	for i, agent := range agents {
		if agent == nil {
			return fault.New(ErrInvalid, "agent %d of the league is nil", i+1)
		}
		name := cell(agent.Name())
		if named[name] {
			return fault.New(ErrInvalid, "two agents of the league are named %s, so its results could not tell them apart", quote(name))
		}
		named[name] = true
	}
	return fault.Range(ErrInvalid, "the number of agents in a league", len(agents), 2, maxEntrants)
}

// roundRobin lists the ways to choose the agents of a match: for three agents and
// two seats, {0, 1}, {0, 2} and {1, 2}.
func roundRobin(agents, seatsInGame int) ([][]int, error) {
	if agents < seatsInGame {
		return nil, fault.New(ErrInvalid, "the game has %d seats, so a league needs at least %d agents, not %d", seatsInGame, seatsInGame, agents)
	}
	matches := [][]int{nil}
	for left := seatsInGame; left > 0; left-- {
		var longer [][]int
		for _, match := range matches {
			next := 0
			if len(match) > 0 {
				next = match[len(match)-1] + 1
			}
			for agent := next; agent <= agents-left; agent++ {
				longer = append(longer, append(slices.Clip(match), agent))
			}
		}
		if len(longer) > maxMatches {
			return nil, fault.New(ErrInvalid, "%d agents at %d seats make more than a league's limit of %d matches", agents, seatsInGame, maxMatches)
		}
		matches = longer
	}
	return matches, nil
}

// A LeagueResult is what a [League] found.
type LeagueResult struct {
	// Standings cover all of each agent's games. The highest mean score is first.
	Standings []Standing `json:"standings"`
	// Matches holds what a tournament would have found for each set of agents. For
	// agents a, b and c at two seats, the order is a and b, a and c, b and c.
	Matches []Result `json:"matches"`
}

// String returns the ranking as a table. Agents with the same mean score share a rank.
func (r LeagueResult) String() string {
	rows := []string{"rank\tagent\t" + tallyHeadings}
	rank := 1
	for i, s := range r.Standings {
		if i > 0 && s.Overall.Score.Mean != r.Standings[i-1].Overall.Score.Mean {
			rank = i + 1
		}
		rows = append(rows, fmt.Sprintf("%d\t%s\t%s", rank, cell(s.Name), s.Overall.cells()))
	}
	return align(rows)
}
