package bot_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/testkit"
)

func TestSearchFindsTheBestMoveOnAnyScale(t *testing.T) {
	agent := search(1500)
	for _, scale := range []nim{{Prize: 1}, {Prize: 1e-9}, {Prize: 1e200}, {Prize: 1, Bonus: 1000}, {Prize: 1, Bonus: -1000}} {
		for _, pile := range []int{2, 3, 5, 6, 7, 9, 10, 11} {
			for seat := range 2 {
				scale.Pile, scale.Seat = pile, seat
				if got := testkit.Must(agent.Choose(t.Context(), dice.Seeded(1), scale)); int(got) != pile%4 {
					t.Errorf("in %+v it plays %v", scale, got)
				}
			}
		}
	}
}

func TestTheSameDrawsGiveTheSameMoveWhateverASearchDidBefore(t *testing.T) {
	used := search(10)
	for pile := 2; pile < 30; pile++ {
		n := nim{Pile: pile, Seat: pile % 2, Prize: 0.3 * float64(pile%5), Bonus: 0.1}
		testkit.Equal(t, testkit.Must(used.Choose(t.Context(), dice.Seeded(1), n)), testkit.Must(search(10).Choose(t.Context(), dice.Seeded(1), n)))
	}
}

func TestSearchSpendsNothingOnAForcedMove(t *testing.T) {
	testkit.Equal(t, testkit.Must(search(0).Choose(t.Context(), testkit.NoRand(t), nim{Pile: 1})), 1)
}

// A spy is a view of nim that reports each sample.
type spy struct {
	nim
	sampled func()
}

// spied is the state of which a spy is the view.
type spied spy

func (s spy) Sample(bot.Rand) spied { s.sampled(); return spied(s) }
func (s spied) View(int) spy        { return spy(s) }

func (s spied) Apply(r bot.Rand, m take) (next spied, err error) {
	s.nim, err = s.nim.Apply(r, m)
	return s, err
}

func TestSearchTakesOneSampleAPlayout(t *testing.T) {
	samples := 0
	agent := bot.Search[spy](bot.SearchOptions{Budget: bot.Budget{Playouts: 37}})
	testkit.Must(agent.Choose(t.Context(), dice.Seeded(1), spy{nim{Pile: 9}, func() { samples++ }}))
	testkit.Equal(t, samples, 37)
}

func TestStoppedSearchGivesItsBestMoveSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	samples := 0
	view := spy{nim{Pile: 7, Prize: 1}, func() {
		if samples++; samples == 500 {
			stop()
		}
	}}
	agent := bot.Search[spy](bot.SearchOptions{Budget: bot.Budget{Playouts: 10_000_000}})
	move, err := agent.Choose(ctx, dice.Seeded(1), view)
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, []int{int(move), samples}, []int{3, 500})

	// With no time at all, the move is still a legal one.
	move, err = agent.Choose(ctx, testkit.NoRand(t), view)
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, move, 1)
}

// A ticker is a game of nim that reports each move.
type ticker struct {
	nim
	moved func()
}

func (k ticker) View(int) ticker        { return k }
func (k ticker) Sample(bot.Rand) ticker { return k }

func (k ticker) Apply(r bot.Rand, m take) (next ticker, err error) {
	k.moved()
	k.nim, err = k.nim.Apply(r, m)
	return k, err
}

func TestSearchStopsInTheMiddleOfALongGame(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	moves := 0
	view := ticker{nim{Pile: 90_000}, func() {
		if moves++; moves == 100 {
			stop()
		}
	}}
	move, err := bot.Search[ticker](bot.SearchOptions{}).Choose(ctx, dice.Seeded(1), view)
	testkit.Refused(t, err, context.Canceled)
	if move < 1 || move > 3 || moves > 110 {
		t.Errorf("stopped at move 100, it went on to move %d and chose %v", moves, move)
	}
}

// Under js/wasm a timer runs only if the busy goroutine yields.
func TestADeadlineStopsASearchAndAGame(t *testing.T) {
	soon := func() context.Context {
		ctx, stop := context.WithTimeout(t.Context(), 5*time.Millisecond)
		t.Cleanup(stop)
		return ctx
	}
	long, endless, brief := nim{Pile: 90_000}, bot.Budget{Playouts: 1e9}, bot.Budget{Time: 5 * time.Millisecond}
	for budget, ctx := range map[bot.Budget]func() context.Context{endless: soon, brief: t.Context} {
		for _, agent := range []bot.Agent[nim, take]{
			bot.Search[nim](bot.SearchOptions{Budget: budget}), bot.PlayoutSearch(bot.PlayoutOptions[nim, nim, take]{Budget: budget}),
		} {
			if move, err := agent.Choose(ctx(), dice.Seeded(1), long); err != nil || move < 1 || move > 3 {
				t.Errorf("%s with %+v gave %v and %v, want a legal move and no error", agent.Name(), budget, move, err)
			}
		}
	}
	testkit.Equal(t, bot.Search[nim](bot.SearchOptions{Budget: brief}).Name(), "search-5ms")
	testkit.Equal(t, bot.Search[nim](bot.SearchOptions{Name: "quick", Budget: brief}).Name(), "quick")

	ponderer := bot.Func("ponderer", func(r bot.Rand, _ nim) take {
		for range 100_000 {
			r.IntN(6)
		}
		return 1
	})
	_, _, err := bot.Play(soon(), from(long), 1, nil, ponderer, ponderer)
	testkit.Refused(t, err, context.DeadlineExceeded)
}

func TestSearchReportsABrokenGame(t *testing.T) {
	for phrase, n := range map[string]nim{
		"lists no moves, yet is not over":        {Pile: 9, Flaw: "stuck"},
		"yet refuses it: nim: take one to three": {Pile: 9, Flaw: "refuses"},
		"gave seat 0 a score of NaN":             {Pile: 9, Bonus: math.NaN()},
		"gave seat 1 a score of -Inf":            {Pile: 9, Seat: 1, Bonus: math.Inf(1)},
	} {
		_, err := search(5).Choose(t.Context(), dice.Seeded(1), n)
		testkit.Refused(t, err, bot.ErrInvalid, phrase)
	}
}

func TestSearchImaginesMaxStepsAndNoMore(t *testing.T) {
	testkit.Must(search(1).Choose(t.Context(), lowest{}, nim{Pile: seats.MaxSteps}))
	_, err := search(1).Choose(t.Context(), lowest{}, nim{Pile: seats.MaxSteps + 1})
	testkit.Refused(t, err, bot.ErrEndless, "not over after 100000 moves")
}

// lowest always draws 0, so a search always takes one.
type lowest struct{}

func (lowest) IntN(int) int { return 0 }

func TestSearchRefusesABadBudget(t *testing.T) {
	for _, playouts := range []int{-1, 1_000_000_001} {
		_, err := search(playouts).Choose(t.Context(), testkit.NoRand(t), nim{Pile: 9})
		testkit.Refused(t, err, bot.ErrInvalid, fmt.Sprint("playouts must be from 1 to 1000000000, not ", playouts))
	}
}

func TestStoredIterationsLoadAsPlayouts(t *testing.T) {
	var opts bot.SearchOptions
	testkit.Equal(t, json.Unmarshal([]byte(`{"iterations":500}`), &opts), nil)
	testkit.Equal(t, opts, bot.SearchOptions{Budget: bot.Budget{Playouts: 500}})
	testkit.RoundTrip(t, opts)
}
