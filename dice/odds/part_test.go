package odds_test

import (
	"fmt"
	"io"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// checkAgainstPlay fails the test unless a rule's odds are those of plain enumeration
// of its playing code, and a recorded play of it can be tried again.
func checkAgainstPlay[T comparable](t *rapid.T, rule func(odds.Rand) (T, error)) {
	t.Helper()
	counted := testkit.Must(odds.Of(t.Context(), rule))
	// A recorder hides from the helpers that they are being counted.
	plain := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (T, error) { return rule(dice.NewRecorder(r)) }))
	if !counted.Equal(plain) {
		t.Fatalf("the helpers count\n%s\nbut plain enumeration gives\n%s", list(counted), list(plain))
	}
	checkReplay(t, rule, counted)
}

func checkReplay[T comparable](t *rapid.T, rule func(odds.Rand) (T, error), counted odds.Dist[T]) {
	t.Helper()
	recorder := dice.NewRecorder(dice.Seeded(rapid.Uint64().Draw(t, "seed")))
	played := testkit.Must(rule(recorder))
	if tried := testkit.Must(dice.Try(recorder.Faces(), rule)); tried != played || counted.P(played).Sign() == 0 {
		t.Fatalf("played %v, which has the chance %v, and tried again as %v", played, counted.P(played), tried)
	}
}

func drawDeck(t *rapid.T, most int) deck.Deck[deck.Card] {
	return deck.Of(rapid.SliceOfN(rapid.SampledFrom(deck.Standard().Cards()[10:16]), 0, most).Draw(t, "cards")...)
}

func TestPartAndMemoEqualPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trees := []tree{drawTree(t, 3), drawTree(t, 3), drawTree(t, 3), drawTree(t, 3)}
		follow := odds.Memo(func(r odds.Rand, n int) (int, error) { return odds.Part(r, trees[n].play) })
		other := odds.Memo(func(r odds.Rand, n int) (int, error) { return trees[3-n].play(r) })
		checkAgainstPlay(t, func(r odds.Rand) ([2]int, error) {
			coin := r.IntN(2)
			first := testkit.Must(odds.Part(r, func(odds.Rand) (int, error) { return follow(r, coin) })) // the outer r works too
			return [2]int{testkit.Must(follow(r, first)), testkit.Must(other(r, coin))}, nil
		})
	})
}

func TestDieCountsEqualPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		die, n := dice.Die(rapid.IntRange(1, 4).Draw(t, "sides")), rapid.IntRange(0, 4).Draw(t, "n")
		checkAgainstPlay(t, func(r odds.Rand) (string, error) {
			first := testkit.Must(die.Counts(r, n))
			first[0]++ // the slice is the rule's own
			return fmt.Sprint(first, testkit.Must(dice.Die(2).Counts(r, first[0]%3))), nil
		})
	})
}

func TestPickAndDeckCountsEqualPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stock := drawDeck(t, 6)
		n := rapid.IntRange(0, stock.Len()).Draw(t, "picked")
		more := rapid.IntRange(0, stock.Len()-n).Draw(t, "counted")
		checkAgainstPlay(t, func(r odds.Rand) (string, error) {
			picked, rest, err := stock.Pick(r, n)
			counts := testkit.Must(rest.Counts(r, more, 4, func(c deck.Card) int { return int(c.Rank()) % 3 }))
			return fmt.Sprint(picked, rest, counts), err
		})
	})
}

func TestUnorderedPoolsEqualPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pool := dice.Pool(rapid.IntRange(1, 3).Draw(t, "pool"))
		checkAgainstPlay(t, func(r odds.Rand) ([3]int, error) {
			r = odds.Unordered(r)
			roll, err := pool.Roll(r)
			return [3]int{roll.Value(), slices.Min(roll.Faces()), r.IntN(roll.Sum()%3 + 1)}, err
		})
	})
}

func TestAPoolKeepsItsOrderUnlessToldOtherwise(t *testing.T) {
	firstIsSix := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (bool, error) {
		testkit.Must(dice.Pool(2).Roll(odds.Unordered(r)))
		roll, err := dice.Pool(3).Roll(r)
		return roll.Faces()[0] == 6, err
	}))
	testkit.Equal(t, firstIsSix.P(true).String(), "1/6")
	seeded := dice.Seeded(1)
	testkit.Equal(t, odds.Unordered(seeded) == odds.Rand(seeded), true)
}

func TestThirtyUnorderedDiceAreCounted(t *testing.T) {
	passes := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (bool, error) {
		roll, err := dice.Pool(30).Roll(odds.Unordered(r))
		return roll.Passes(11), err
	}))
	testkit.Equal(t, passes.P(true).String(), testkit.Must(dice.Pool(30).Chance(11)).String())
}

func TestMemoCountsOnceForEachArgument(t *testing.T) {
	const calls = 1000
	runs := 0
	roll := odds.Memo(func(r odds.Rand, die dice.Die) (bool, error) {
		runs++
		face, err := die.Roll(r)
		return face == 1, err
	})
	testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (bool, error) { return roll(r, dice.Die(10_000+r.IntN(calls)%2)) }))
	if runs > 30_000 { // the check adds a few
		t.Errorf("%d calls with two arguments made %d runs, where 20,001 are needed", calls, runs)
	}
}

func TestAPartsTroubleEndsTheCount(t *testing.T) {
	_, err := odds.Of(t.Context(), func(r odds.Rand) (int, error) {
		n, _ := odds.Part(r, func(odds.Rand) (int, error) { return 0, io.EOF })
		return n, nil
	})
	testkit.Refused(t, err, io.EOF)

	defer func() { testkit.Equal(t, recover(), "bug") }()
	_, _ = odds.Of(t.Context(), func(r odds.Rand) (int, error) {
		return odds.Part(r, func(odds.Rand) (int, error) { panic("bug") })
	})
}

func BenchmarkOfOneDie(b *testing.B) {
	for b.Loop() {
		testkit.Must(odds.Of(b.Context(), dice.D6.Roll))
	}
}

func TestARuleThatRecoversFromAPartsPanicIsRefused(t *testing.T) {
	_, err := odds.Of(t.Context(), func(r odds.Rand) (int, error) {
		defer func() { _ = recover() }()
		return odds.Part(r, func(r odds.Rand) (int, error) { return 6 / r.IntN(3), nil })
	})
	testkit.Refused(t, err, odds.ErrInvalid, "recovered from a panic")
}
