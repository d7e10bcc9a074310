package odds_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// errorOf drops a rule's result, so that rules of many types fit in one table.
func errorOf[T any](rule func(odds.Rand) (T, error)) func(odds.Rand) (bool, error) {
	return func(r odds.Rand) (bool, error) {
		_, err := rule(r)
		return true, err
	}
}

func explode(r odds.Rand) (int, error) {
	if r.IntN(2) == 1 {
		return 0, nil
	}
	return odds.Part(r, explode)
}

func TestARefusalNamesTheToolThatHelps(t *testing.T) {
	for tool, rule := range map[string]func(odds.Rand) (bool, error){
		"Die.Counts, Unordered or Fold": errorOf(dice.Pool(10).Roll),
		"use Fold":                      errorOf(with(dice.D10.Counts, 30)),
		"Deck.Pick or Deck.Counts":      func(r odds.Rand) (bool, error) { return deck.Standard().Shuffle(r).Len() > 0, nil },
		"Fold over Cards": func(r odds.Rand) (bool, error) {
			_, _, err := deck.Standard().Pick(r, 5)
			return true, err
		},
		"never end: write what repeats as a Loop": func(r odds.Rand) (bool, error) {
			face := 1
			for face == 1 {
				face = r.IntN(6) + 1
			}
			return face == 6, nil
		},
		"ways: write what repeats as a Loop": func(r odds.Rand) (bool, error) {
			sum := 1
			for sum != 0 {
				sum = r.IntN(6) + r.IntN(6)
			}
			return true, nil
		},
		"deep, and may never end": errorOf(explode),
		"running result in a Loop": func(r odds.Rand) (bool, error) {
			for range 20 {
				testkit.Must(odds.Part(r, dice.D6.Roll))
			}
			return true, nil
		},
		"fewer dice": func(r odds.Rand) (bool, error) {
			_, err := odds.Highest(r, 500, odds.Dice(1000, 100))
			return true, err
		},
		"cap any total": errorOf(func(r odds.Rand) (int, error) { return odds.Loop(r, 1, func(n int) bool { return n == 0 }, ruin) }),
	} {
		_, err := odds.Of(t.Context(), rule)
		testkit.Refused(t, err, odds.ErrTooBig, tool, "Sample")
	}
}

func TestMemoryIsBounded(t *testing.T) {
	// Results that share this text are charged for it, though the test needs little memory.
	type result struct {
		n    int
		text [1]any
	}
	text := strings.Repeat("x", 1<<18)
	big := func(n int) result { return result{n, [1]any{text}} }
	roll := func(r odds.Rand) (result, error) { return big(r.IntN(1000)), nil }
	for _, rule := range []func(odds.Rand) (result, error){
		roll,
		func(r odds.Rand) (result, error) { return odds.Part(r, roll) },
		func(r odds.Rand) (result, error) {
			return odds.Fold(r, big(0), func(s result, face int, counts []int) result { return big(s.n + face*counts[0]) }, odds.Dice(1000, 2))
		},
		func(r odds.Rand) (result, error) {
			return odds.Loop(r, big(0), func(result) bool { return false }, func(_ odds.Rand, s result) (result, error) { return big(s.n + 1), nil })
		},
	} {
		_, err := odds.Of(t.Context(), rule)
		testkit.Refused(t, err, odds.ErrTooBig, "memory")
	}
	_, err := odds.Sample(t.Context(), roll, odds.SampleOptions{Runs: 2000})
	testkit.Refused(t, err, odds.ErrTooBig, "memory")

	// The memory of a part is given back once the count has moved on.
	_, err = odds.Of(t.Context(), func(r odds.Rand) (int, error) {
		n := r.IntN(700)
		_, err := odds.Part(r, func(odds.Rand) (result, error) { return big(n), nil })
		return n, err
	})
	testkit.Equal(t, err, nil)
}

// Each of these rules takes seconds. Run this test under js/wasm too, where nothing preempts them.
func TestADeadlineStopsEveryMethod(t *testing.T) {
	for _, rule := range []func(odds.Rand) (bool, error){
		errorOf(with(dice.Die(200).Counts, 3)),
		errorOf(with(widestSet, 1000)),
		errorOf(with(wander, 60)),
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		_, err := odds.Of(ctx, rule)
		testkit.Refused(t, err, context.DeadlineExceeded)
		cancel()
	}
}

func TestMemoryCountsWhatResultsPointTo(t *testing.T) {
	// These results are charged for room that they have not touched, so the test needs little
	// memory.
	type bag struct{ items []byte }
	_, err := odds.Of(t.Context(), func(r odds.Rand) (*bag, error) {
		r.IntN(1000)
		return &bag{make([]byte, 0, 1<<18)}, nil
	})
	testkit.Refused(t, err, odds.ErrTooBig, "memory", "no new pointers")

	type locked struct {
		_ sync.Mutex
		_ [1 << 18]byte
	}
	_, err = odds.Of(t.Context(), func(r odds.Rand) (*locked, error) {
		r.IntN(1000)
		return new(locked), nil
	})
	testkit.Refused(t, err, odds.ErrTooBig, "memory")

	shared := make([]byte, 0, 1<<18)
	counted, err := odds.Of(t.Context(), func(r odds.Rand) (*bag, error) {
		r.IntN(1000)
		return &bag{shared}, nil
	})
	testkit.Equal(t, err, nil)
	testkit.Equal(t, counted.Len(), 1000)
}
