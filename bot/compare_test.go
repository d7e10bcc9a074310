package bot_test

import (
	"context"
	"errors"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// rollOff starts a game that seat 0 wins or loses by how far its pool beats seat 1's three dice.
func rollOff(pool dice.Pool) func(bot.Rand) (feast, error) {
	return func(r bot.Rand) (feast, error) {
		theirs, theirErr := dice.Pool(3).Roll(r)
		ours, ourErr := pool.Roll(r)
		lead := ours.Value() - theirs.Value()
		return feast{seats: 2, pay: func(_ []take, seat int) float64 { return float64(lead * (1 - 2*seat)) }}, errors.Join(theirErr, ourErr)
	}
}

func TestAGameComparedWithItselfGivesExactlyZero(t *testing.T) {
	opts := options{Games: 200, Seed: 5}
	got := testkit.Must(bot.Compare(t.Context(), anyPile, anyPile, opts, search(3), random))
	testkit.Equal(t, []int{got.Games, len(got.Seats)}, []int{200, 2})
	for _, seat := range got.Seats {
		testkit.Equal(t, seat.Difference, bot.Estimate{})
		testkit.Equal(t, seat.Before, seat.After)
		testkit.Equal(t, seat.Before.Low < seat.Before.High, true)
	}
}

func TestTheDifferencesIntervalHoldsTheTruth19TimesIn20(t *testing.T) {
	mean := func(pool dice.Pool) float64 {
		lead := testkit.Must(odds.Of(t.Context(), func(r bot.Rand) (int, error) {
			f, err := rollOff(pool)(r)
			return int(f.Score(0)), err
		}))
		m, _ := odds.Mean(lead).Float64()
		return m
	}
	const trials = 1000
	truth, held := mean(3)-mean(2), 0
	for seed := range uint64(trials) {
		opts := options{Games: 200, Seed: seed, FixedSeats: true, Workers: 1}
		seats := testkit.Must(bot.Compare(t.Context(), rollOff(2), rollOff(3), opts, pickers(2)...)).Seats
		if covers(seats[0].Difference, truth) && covers(seats[1].Difference, -truth) {
			held++
		}
		if gain, before := seats[0].Difference, seats[0].Before; gain.High-gain.Low >= before.High-before.Low {
			t.Fatalf("the shared luck did not cancel: the difference is %v, and one score %v", gain, before)
		}
	}
	t.Logf("%d of %d intervals hold %.4f", held, trials, truth)
	if held < 925 || held > 975 {
		t.Errorf("%d of %d intervals hold the true difference, want about 950", held, trials)
	}
}

func TestAComparisonPlaysTheTournamentOfEachVersion(t *testing.T) {
	opts, last := options{Games: 60, Seed: 3, FixedSeats: true}, [2]int{}
	want := testkit.Must(bot.Tournament(t.Context(), rollOff(4), opts, pickers(2)...))
	opts.Progress = func(done, total int) { last = [2]int{done, total} }
	got := testkit.Must(bot.Compare(t.Context(), rollOff(1), rollOff(4), opts, pickers(2)...))
	testkit.Equal(t, got.Seats[1].After, want.Standings[1].Overall.Score)
	testkit.Equal(t, last, [2]int{120, 120})
	opts.Workers = 7
	testkit.Equal(t, testkit.Must(bot.Compare(t.Context(), rollOff(1), rollOff(4), opts, pickers(2)...)), got)
	testkit.RoundTrip(t, got)

	// Agents that pick 1, 2 and 3 each have every seat, so a seat scores 20 and its number.
	three := testkit.Must(bot.Compare(t.Context(), feastFor(3), feastFor(3), options{Games: 6}, pickers(3)...))
	testkit.Equal(t, three.Seats[2].After.Mean, 22)
}

func TestAStoppedComparisonHasTheDealsThatBothVersionsFinished(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	opts := options{FixedSeats: true, Workers: 1, Progress: func(done, _ int) {
		if done == 7 {
			stop()
		}
	}}
	got, err := bot.Compare(ctx, rollOff(2), rollOff(3), opts, pickers(2)...)
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, got.Games, 3)
}

func TestAComparisonSaysWhichVersionFailed(t *testing.T) {
	for phrase, versions := range map[string][2]func(bot.Rand) (feast, error){
		"bot: before the change: cannot start":        {rollOff(-1), rollOff(3)},
		"bot: after the change: the game has 3 seats": {rollOff(3), feastFor(3)},
		"starts the game is nil":                      {rollOff(3), nil},
	} {
		got, err := bot.Compare(t.Context(), versions[0], versions[1], options{}, pickers(2)...)
		testkit.Refused(t, err, bot.ErrInvalid, phrase)
		testkit.Equal(t, got, bot.Comparison{})
	}
}
