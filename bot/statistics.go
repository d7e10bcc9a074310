package bot

import (
	"context"

	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/stats"
)

// standings runs a contest, and returns how each agent did over all matches and in each one.
// Nothing shows in them until every match has played that deal.
func (c *contest[S, V, M]) standings(ctx context.Context) (overall []Standing, byMatch []Result, err error) {
	agents, matches := make([]agentStats, len(c.agents)), make([][]agentStats, len(c.matches))
	for m, match := range c.matches {
		matches[m] = make([]agentStats, len(match.agents))
	}
	err = c.run(ctx, func(m int, games []seatScores) {
		for place, agent := range c.matches[m].agents {
			for game := range games {
				seat := c.matches[m].seatOf(place, game)
				matches[m][place].add(seat, games[game][seat])
				agents[agent].add(seat, games[game][seat])
			}
		}
		if m == len(matches)-1 {
			endDeal(agents)
			for _, match := range matches {
				endDeal(match)
			}
		}
	})
	for i, agent := range c.agents {
		overall = append(overall, agents[i].standing(agent.Name()))
	}
	byMatch = make([]Result, len(matches))
	for m, match := range c.matches {
		for place, agent := range match.agents {
			byMatch[m].Standings = append(byMatch[m].Standings, matches[m][place].standing(c.agents[agent].Name()))
		}
	}
	return overall, byMatch, err
}

func endDeal(agents []agentStats) {
	for i := range agents {
		agents[i].endDeal()
	}
}

// An agentStats sums one agent's results, in the same memory for any number of games.
type agentStats struct {
	overall runningStats
	bySeat  [seats.Max]runningStats
}

// add counts one game of the current deal.
func (a *agentStats) add(seat int, score float64) {
	a.overall.add(score)
	a.bySeat[seat].add(score)
}

func (a *agentStats) endDeal() {
	a.overall.endDeal()
	for seat := range a.bySeat {
		a.bySeat[seat].endDeal()
	}
}

func (a *agentStats) standing(name string) Standing {
	s := Standing{Name: name, Overall: a.overall.summary()}
	for seat := range a.bySeat {
		s.bySeat[seat] = a.bySeat[seat].summary()
	}
	return s
}

// A runningStats holds the sums from which a Tally is computed. The games of one
// deal count as one observation.
type runningStats struct {
	deal                dealSums // of the games since the last endDeal
	games               int
	score               stats.Mean
	wins, draws, losses stats.Rate
	halves              stats.Rate // two for a win and one for a draw
}

type dealSums struct {
	games, wins, draws int
	score              float64
}

func (a *runningStats) add(score float64) {
	a.deal.games++
	a.deal.score += score
	if score > 0 {
		a.deal.wins++
	} else if score == 0 {
		a.deal.draws++
	}
}

func (a *runningStats) endDeal() {
	deal := a.deal
	if deal.games == 0 {
		return
	}
	a.deal = dealSums{}
	a.games += deal.games
	a.score.Add(deal.score / float64(deal.games))
	a.wins.Add(deal.wins)
	a.draws.Add(deal.draws)
	a.losses.Add(deal.games - deal.wins - deal.draws)
	a.halves.Add(2*deal.wins + deal.draws)
}

func (a *runningStats) summary() Tally {
	if a.score.Len() < 2 { // one deal's interval is infinite, which JSON cannot hold
		return Tally{}
	}
	perDeal := a.games / a.score.Len()
	return Tally{
		Games: a.games, Wins: int(a.wins.Sum), Draws: int(a.draws.Sum), Losses: int(a.losses.Sum),
		Score:    a.score.Estimate(),
		Share:    a.halves.Estimate(2 * perDeal),
		WinRate:  a.wins.Estimate(perDeal),
		DrawRate: a.draws.Estimate(perDeal),
		LossRate: a.losses.Estimate(perDeal),
	}
}
