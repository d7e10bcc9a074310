package bot_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/internal/testkit"
)

func names(standings []bot.Standing) (list []string) {
	for _, s := range standings {
		list = append(list, s.Name)
	}
	return list
}

func TestALeaguesMatchesAreTournaments(t *testing.T) {
	opts := options{Games: 3000, Seed: 5, Workers: 3}
	league := testkit.Must(bot.League(t.Context(), anyPile, opts, slow, random, perfect))
	play := func(a, b bot.Agent[nim, take]) bot.Result {
		return testkit.Must(bot.Tournament(t.Context(), anyPile, opts, a, b))
	}
	testkit.Equal(t, league.Matches, []bot.Result{play(slow, random), play(slow, perfect), play(random, perfect)})

	best, first, second := league.Standings[0], league.Matches[1].Standings[1].Overall, league.Matches[2].Standings[1].Overall
	testkit.Equal(t, counts(best.Overall), [4]int{6000, first.Wins + second.Wins, 0, first.Losses + second.Losses})
	testkit.Equal(t, math.Abs(best.Overall.Score.Mean-(first.Score.Mean+second.Score.Mean)/2) < 1e-12, true)
	testkit.RoundTrip(t, league)
	testkit.Golden(t, "league.golden", league.String()+"\n")
}

// A pick of 3 beats the others for a point in nine deals, and loses twenty in the tenth.
func TestALeagueRanksByScoreAndNotByWins(t *testing.T) {
	start := func(r bot.Rand) (feast, error) {
		worth := []float64{1: 0, 2: 0, 3: 1}
		if r.IntN(10) == 0 {
			worth[3] = -20
		}
		return feast{seats: 2, pay: func(picks []take, seat int) float64 { return worth[picks[seat]] - worth[picks[1-seat]] }}, nil
	}
	league := testkit.Must(bot.League(t.Context(), start, options{}, pickers(3)...))
	testkit.Equal(t, names(league.Standings), []string{"picker 0", "picker 1", "picker 2"})
	testkit.Equal(t, league.Standings[2].Overall.Wins > 5*league.Standings[0].Overall.Wins, true)
	testkit.Golden(t, "league_tie.golden", league.String()+"\n")
}

// More copies of one opponent play the same games again, and so add no certainty.
func TestALeagueCountsADealOnce(t *testing.T) {
	agents := []bot.Agent[nim, take]{perfect}
	for i := range 4 {
		agents = append(agents, bot.Pure(fmt.Sprint("slow ", i), func(nim) take { return 1 }))
	}
	league := testkit.Must(bot.League(t.Context(), anyPile, options{Games: 100}, agents...))
	want := league.Matches[0].Standings[0].Overall.Score
	near(t, league.Standings[0].Overall.Score, want.Mean, want.Low, want.High)
}

func TestALeagueSeatsEverySetOfAgents(t *testing.T) {
	var last [2]int
	opts := options{Games: 6, Progress: func(done, total int) { last = [2]int{done, total} }}
	league := testkit.Must(bot.League(t.Context(), feastFor(3), opts, pickers(5)...))
	sets := map[string]bool{}
	for _, match := range league.Matches {
		sets[fmt.Sprint(names(match.Standings))] = true
	}
	testkit.Equal(t, []int{len(league.Matches), len(sets)}, []int{10, 10})
	testkit.Equal(t, last, [2]int{60, 60})
	testkit.Equal(t, names(league.Standings), []string{"picker 2", "picker 1", "picker 4", "picker 0", "picker 3"})
	testkit.Equal(t, league.Standings[0].Seat(2).Games, 12)
}

func TestAStoppedLeagueReturnsTheDealsThatAllMatchesFinished(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	got, err := bot.League(ctx, anyPile, options{Workers: 1, Progress: func(done, _ int) {
		if done == 3*10+4 {
			stop()
		}
	}}, slow, random, perfect)
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, got, testkit.Must(bot.League(t.Context(), anyPile, options{Games: 10}, slow, random, perfect)))
}

func TestABadLeagueIsRefused(t *testing.T) {
	for phrase, c := range map[string]struct {
		start  func(bot.Rand) (feast, error)
		opts   options
		agents []bot.Agent[feast, take]
	}{
		"starts the game is nil":            {nil, options{}, pickers(3)},
		"cannot start":                      {func(bot.Rand) (feast, error) { return feast{}, errQuit }, options{}, pickers(3)},
		"panic in the game of seed":         {func(bot.Rand) (feast, error) { panic("no cards") }, options{}, pickers(3)},
		"cannot have fixed seats":           {feastFor(3), options{FixedSeats: true}, pickers(3)},
		"agent 4 of the league is nil":      {feastFor(3), options{}, append(pickers(3), nil)},
		`are named "picker 0"`:              {feastFor(3), options{}, append(pickers(3), pickers(1)...)},
		"from 2 to 100, not 101":            {feastFor(3), options{}, pickers(101)},
		"from 2 to 16, not 17":              {feastFor(17), options{}, pickers(17)},
		"needs at least 3 agents, not 2":    {feastFor(3), options{}, pickers(2)},
		"limit of 5000 matches":             {feastFor(8), options{}, pickers(100)},
		"limit of a billion games":          {feastFor(3), options{Games: 3e8}, pickers(4)},
		"a multiple of 3 and at least 6":    {feastFor(3), options{Games: 10}, pickers(4)},
		"workers must be from 0 to 1024, n": {feastFor(3), options{Workers: -1}, pickers(4)},
	} {
		_, err := bot.League(t.Context(), c.start, c.opts, c.agents...)
		testkit.Refused(t, err, bot.ErrInvalid, phrase)
	}
}
