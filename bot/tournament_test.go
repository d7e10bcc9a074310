package bot_test

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/internal/testkit"
)

type options = bot.TournamentOptions

func counts(t bot.Tally) [4]int { return [4]int{t.Games, t.Wins, t.Draws, t.Losses} }

func TestEachDealIsPlayedFromBothSeats(t *testing.T) {
	// From a pile of 3 both agents win in seat 0; from 5 only the perfect one does.
	result := testkit.Must(bot.Tournament(t.Context(), from(nim{Pile: 3, Prize: 2}), options{Games: 10}, perfect, slow))
	a, b := result.Standings[0], result.Standings[1]
	testkit.Equal(t, []string{a.Name, b.Name}, []string{"perfect", "slow"})
	testkit.Equal(t, counts(a.Overall), [4]int{10, 10, 0, 0})
	testkit.Equal(t, counts(b.Overall), [4]int{10, 0, 0, 10})
	testkit.Equal(t, b.Overall.Score, bot.Estimate{Mean: -2, Low: -2, High: -2})

	// An agent meets itself on the same deals, so its luck cancels exactly.
	self := testkit.Must(bot.Tournament(t.Context(), anyPile, options{}, perfect, perfect)).Standings[1]
	testkit.Equal(t, counts(self.Overall), [4]int{1000, 500, 0, 500})
	testkit.Equal(t, self.Overall.Score, bot.Estimate{})
	testkit.Equal(t, self.Seat(0).Wins, self.Seat(1).Losses)
	testkit.Equal(t, covers(self.Seat(0).Share, 0.75), true)
	testkit.Equal(t, covers(self.Seat(1).Score, -0.5), true)
}

func TestFixedSeatsKeepTheAgentsInOrder(t *testing.T) {
	opts := options{Games: 7, FixedSeats: true}
	result := testkit.Must(bot.Tournament(t.Context(), from(nim{Pile: 4, Prize: 1}), opts, slow, perfect))
	a, b := result.Standings[0], result.Standings[1]
	testkit.Equal(t, counts(a.Overall), [4]int{7, 0, 0, 7})
	testkit.Equal(t, counts(b.Overall), [4]int{7, 7, 0, 0})
	testkit.Equal(t, [2]bot.Tally{a.Seat(0), a.Seat(1)}, [2]bot.Tally{a.Overall, {}})
	testkit.Equal(t, [2]bot.Tally{b.Seat(0), b.Seat(1)}, [2]bot.Tally{{}, b.Overall})
}

func TestAGameForOneTakesOneAgent(t *testing.T) {
	result := testkit.Must(bot.Tournament(t.Context(), from(nim{Pile: 4, Solo: true}), options{Games: 3}, random))
	testkit.Equal(t, len(result.Standings), 1)
	testkit.Equal(t, counts(result.Standings[0].Overall), [4]int{3, 0, 3, 0})
}

// Scores that binary cannot hold make any change in the order of the sums show.
// The one search is shared by all the workers, for the race detector to watch.
func TestTheResultIsTheSameOnAnyNumberOfWorkers(t *testing.T) {
	start := func(r bot.Rand) (nim, error) { return nim{Pile: 3 + r.IntN(3), Prize: float64(r.IntN(1000)) / 7}, nil }
	shared := search(2)
	run := func(seed uint64, workers int) bot.Result {
		return testkit.Must(bot.Tournament(t.Context(), start, options{Games: 8400, Seed: seed, Workers: workers}, shared, random))
	}
	want := run(1, 1)
	for _, workers := range []int{0, 3, 1024} {
		testkit.Equal(t, run(1, workers), want)
	}
	testkit.RoundTrip(t, want)
}

func TestNoDealComesTwice(t *testing.T) {
	seen := map[[2]int]bool{}
	start := lottery(func(r bot.Rand) float64 { seen[[2]int{r.IntN(1e9), r.IntN(1e9)}] = true; return 0 })
	for seed := range uint64(2) {
		testkit.Must(bot.Tournament(t.Context(), start, options{Games: 9000, Seed: seed, Workers: 1}, slow))
	}
	testkit.Equal(t, len(seen), 18000)
}

func TestWorkersPlayAtOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	for workers, want := range map[int]int{0: 3, 5: 5} {
		var arrived atomic.Int64
		var all sync.WaitGroup
		all.Add(want)
		start := lottery(func(bot.Rand) float64 {
			if arrived.Add(1) <= int64(want) {
				all.Done()
			}
			all.Wait() // for good, if there are too few workers
			return 1
		})
		result := testkit.Must(bot.Tournament(t.Context(), start, options{Games: 2000, Workers: workers}, slow))
		testkit.Equal(t, result.Standings[0].Overall.Wins, 2000)
	}
	testkit.Equal(t, runtime.GOMAXPROCS(0), 3)
}

func TestProgressCountsUpToTheTotal(t *testing.T) {
	var got []string
	opts := options{Games: 6, Workers: 3, Progress: func(done, total int) { got = append(got, fmt.Sprint(done, "/", total)) }}
	testkit.Must(bot.Tournament(t.Context(), anyPile, opts, random, random))
	testkit.Equal(t, got, []string{"2/6", "4/6", "6/6"})
}

func TestAStoppedTournamentReturnsTheDealsSoFar(t *testing.T) {
	start := lottery(func(r bot.Rand) float64 { return float64(r.IntN(9)) })
	stopAfter := func(games int) bot.Result {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		result, err := bot.Tournament(ctx, start, options{Games: 1e9, Workers: 1, Progress: func(done, _ int) {
			if done == games {
				stop()
			}
		}}, slow)
		testkit.Refused(t, err, context.Canceled)
		return result
	}
	testkit.Equal(t, stopAfter(50), testkit.Must(bot.Tournament(t.Context(), start, options{Games: 50}, slow)))
	for games, want := range map[int]int{1: 0, 2: 2} {
		result := stopAfter(games)
		testkit.Equal(t, result.Standings[0].Overall.Games, want)
		testkit.RoundTrip(t, result)
	}
}

func TestAnAgentThatEndsItsGoroutineIsAnErrorAndNoRunOfDraws(t *testing.T) {
	quitter := bot.Pure("quitter", func(nim) take {
		runtime.Goexit()
		return 1
	})
	result, err := bot.Tournament(t.Context(), anyPile, options{Workers: 2}, quitter, random)
	testkit.Refused(t, err, bot.ErrInvalid, "ended its goroutine")
	testkit.Equal(t, result.Standings[0].Overall.Games, 0)
}

func TestTheFirstFailureIsReportedAndPlayRepeatsIt(t *testing.T) {
	var calls atomic.Int64
	clumsy := bot.Func("clumsy", func(r bot.Rand, n nim) take {
		calls.Add(1)
		if n.Seat == 1 && r.IntN(200) == 0 {
			return 9
		}
		return 1
	})
	want, wantErr := bot.Tournament(t.Context(), anyPile, options{Games: 1e6, Workers: 1}, clumsy, random)
	testkit.Refused(t, wantErr, bot.ErrIllegal, `agent "clumsy" made the illegal move "take 9" in seat 1`)
	testkit.Equal(t, calls.Load() < 5000, true)

	got, err := bot.Tournament(t.Context(), anyPile, options{Games: 1e6, Workers: 16}, clumsy, random)
	testkit.Equal(t, got, want)
	testkit.Equal(t, err.Error(), wantErr.Error())

	seed := testkit.Must(strconv.ParseUint(regexp.MustCompile(`seed (\d+)`).FindStringSubmatch(err.Error())[1], 10, 64))
	_, _, err = bot.Play(t.Context(), anyPile, seed, nil, random, clumsy)
	testkit.Refused(t, err, bot.ErrIllegal, wantErr.Error())
}

func TestABrokenGameIsAnError(t *testing.T) {
	_, err := bot.Tournament(t.Context(), from(nim{Bonus: math.NaN()}), options{}, slow)
	testkit.Refused(t, err, bot.ErrInvalid, "bot: seed ", "gave seat 0 a score of NaN")
	_, err = bot.Tournament(t.Context(), from(nim{Pile: math.MaxInt32}), options{}, slow, slow)
	testkit.Refused(t, err, bot.ErrEndless)
	_, err = bot.Tournament(t.Context(), anyPile, options{}, slow, bot.Pure("brittle", func(nim) take { panic("ouch") }))
	testkit.Refused(t, err, bot.ErrInvalid, "panic in the game of seed ", "ouch", "tournament_test.go")
}

func TestBadOptionsAreRefused(t *testing.T) {
	for phrase, opts := range map[string]options{
		"games must be from 2 to 1000000000, not 1":          {Games: 1, FixedSeats: true},
		"games must be from 2 to 1000000000, not 1000000002": {Games: 1e9 + 2},
		"must be even and at least 4, not 2":                 {Games: 2},
		"must be even and at least 4, not 3":                 {Games: 3},
		"must be even and at least 4, not 101":               {Games: 101},
		"workers must be from 0 to 1024, not -1":             {Workers: -1},
		"workers must be from 0 to 1024, not 1025":           {Workers: 1025},
	} {
		_, err := bot.Tournament(t.Context(), anyPile, opts, slow, slow)
		testkit.Refused(t, err, bot.ErrInvalid, phrase)
	}
	_, err := bot.Tournament(t.Context(), anyPile, options{})
	testkit.Refused(t, err, bot.ErrInvalid, "number of agents")
	testkit.Must(bot.Tournament(t.Context(), anyPile, options{Games: 4}, slow, slow))
}

func TestAMillionGamesNeedNoMoreMemoryThanTenThousand(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a million games")
	}
	heldAtTheEnd := func(games int) (held int64) {
		opts := options{Games: games, Workers: 1, Progress: func(done, total int) {
			if done == total {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				held = int64(stats.HeapAlloc)
			}
		}}
		testkit.Must(bot.Tournament(t.Context(), from(nim{Pile: 1, Prize: 1}), opts, slow, slow))
		return held
	}
	small, large := heldAtTheEnd(10_000), heldAtTheEnd(1_000_000)
	t.Logf("live heap: %d bytes and %d bytes", small, large)
	// The runtime's own noise is a few kilobytes; one bit for each game would be 125.
	if large > small+32<<10 {
		t.Errorf("the heap grew from %d bytes to %d", small, large)
	}
}
