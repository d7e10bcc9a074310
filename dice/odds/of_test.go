package odds_test

import (
	"context"
	"io"
	"math"
	"math/big"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// A tree is a rule whose draws depend on earlier ones: it rolls for a branch
// until it comes to a leaf.
type tree struct {
	outcome  int
	branches []tree
}

func drawTree(t *rapid.T, depth int) tree {
	node := tree{outcome: rapid.IntRange(0, 3).Draw(t, "outcome")}
	for range rapid.IntRange(0, depth).Draw(t, "branches") {
		node.branches = append(node.branches, drawTree(t, depth-1))
	}
	return node
}

func (n tree) play(r odds.Rand) (int, error) {
	for len(n.branches) > 0 {
		n = n.branches[r.IntN(len(n.branches))]
	}
	return n.outcome, nil
}

// chance is the slow, obvious count.
func (n tree) chance(outcome int) *big.Rat {
	sum := new(big.Rat)
	if len(n.branches) == 0 && n.outcome == outcome {
		sum.SetInt64(1)
	}
	for _, b := range n.branches {
		sum.Add(sum, new(big.Rat).Mul(b.chance(outcome), big.NewRat(1, int64(len(n.branches)))))
	}
	return sum
}

func TestOfIsExactForAnyRule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rule := drawTree(t, 5)
		d := testkit.Must(odds.Of(t.Context(), rule.play))
		for outcome := range 4 {
			testkit.Equal(t, d.P(outcome).String(), rule.chance(outcome).String())
		}
		testkit.Equal(t, d.Remainder().Sign(), 0)
	})
}

func TestThenIsOfOnBothSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, seconds := drawTree(t, 4), []tree{drawTree(t, 3), drawTree(t, 3), drawTree(t, 3), drawTree(t, 3)}
		second := func(r odds.Rand, n int) (int, error) { return seconds[n].play(r) }
		whole := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (int, error) { return second(r, testkit.Must(first.play(r))) }))
		testkit.Equal(t, testkit.Must(odds.Then(t.Context(), testkit.Must(odds.Of(t.Context(), first.play)), second)), whole)
	})
}

func addD6(r odds.Rand, sum int) (int, error) { return sum + r.IntN(6) + 1, nil }

func sumOfD6(ctx context.Context, n int) odds.Dist[int] {
	d := odds.Certain(0)
	for range n {
		d = testkit.Must(odds.Then(ctx, d, addD6))
	}
	return d
}

func TestThenCarriesTheRemainder(t *testing.T) {
	d := testkit.Must(odds.Then(t.Context(), weighted([]int{0}, 4, 3), addD6))
	testkit.Equal(t, d.P(6).String()+" "+d.Remainder().String(), "1/8 1/4")
	testkit.Equal(t, testkit.Must(odds.Then(t.Context(), odds.Dist[int]{}, addD6)).Len(), 0)
}

func TestTooBig(t *testing.T) {
	for says, rule := range map[string]func(odds.Rand) (int, error){
		"many ways": dice.Die(math.MaxInt).Roll,
		"Sample":    dice.Die(2_000_000 + 1).Roll,
		"Deck.Pick": func(r odds.Rand) (int, error) {
			return deck.Standard().Shuffle(r).Len(), nil
		},
		"1000 draws": func(r odds.Rand) (int, error) {
			for {
				r.IntN(6)
			}
		},
		"never end": func(r odds.Rand) (int, error) {
			n := 0
			for r.IntN(6) == 5 { // explodes
				n++
			}
			return n, nil
		},
	} {
		d, err := odds.Of(t.Context(), rule)
		testkit.Refused(t, err, odds.ErrTooBig, says)
		testkit.Equal(t, d.Len(), 0)
	}
}

func TestAHugeRuleIsRefusedAfterAPlayAndTwoRuns(t *testing.T) {
	runs := 0
	_, err := odds.Of(t.Context(), func(r odds.Rand) (dice.Roll, error) {
		runs++
		return dice.Pool(25).Roll(r)
	})
	testkit.Refused(t, err, odds.ErrTooBig)
	testkit.Equal(t, runs, 3)
}

func TestDiceThatCannotFitAreRefusedInTheFirstRun(t *testing.T) {
	runs := 0
	_, err := odds.Of(t.Context(), func(r odds.Rand) (int, error) {
		runs++
		return r.IntN(1_000_001) + r.IntN(1_000_002), nil
	})
	testkit.Refused(t, err, odds.ErrTooBig)
	testkit.Equal(t, runs, 2) // the other is the play that comes before every count
}

func TestOneRunTooManyIsRefusedAtOnce(t *testing.T) {
	coin := testkit.Must(odds.Of(t.Context(), dice.Die(2).Roll))
	runs := 0
	_, err := odds.Then(t.Context(), coin, func(r odds.Rand, _ int) (int, error) {
		runs++
		return r.IntN(2_000_000), nil // and the coin's other side needs one more
	})
	testkit.Refused(t, err, odds.ErrTooBig)
	testkit.Equal(t, runs, 2) // the other is the play that comes before every count
}

func TestALongButNarrowRuleIsCounted(t *testing.T) {
	d := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (int, error) {
		heads := 0
		for heads < 200 && r.IntN(2) == 0 {
			heads++
		}
		return heads, nil
	}))
	testkit.Equal(t, d.P(200).Denom().BitLen(), 201)
	testkit.Equal(t, []int{d.Len(), d.Remainder().Sign()}, []int{201, 0})
}

func TestLongRunsUseUpTheBudgetSooner(t *testing.T) {
	_, err := odds.Of(t.Context(), func(r odds.Rand) (bool, error) {
		for range 999 {
			r.IntN(1)
		}
		return r.IntN(50_000) == 0, nil
	})
	testkit.Refused(t, err, odds.ErrTooBig, "too long", "in steps")
}

func TestTheBudgetIsAsStated(t *testing.T) {
	_, err := odds.Of(t.Context(), func(r odds.Rand) (bool, error) { return r.IntN(2_000_000) == 0, nil })
	testkit.Equal(t, err, nil)
	for draws, ok := range map[int]bool{1000: true, 1001: false} {
		_, err := odds.Of(t.Context(), func(r odds.Rand) (int, error) {
			for range draws {
				r.IntN(1)
			}
			return 0, nil
		})
		testkit.Equal(t, err == nil, ok)
	}
}

func TestRulesThatCannotBeCounted(t *testing.T) {
	var grows, shrinks int
	for says, rule := range map[string]func(odds.Rand) (int, error){
		"no rule": nil,
		"0 sides": func(r odds.Rand) (int, error) { return r.IntN(0), nil },
		"did not repeat": func(r odds.Rand) (int, error) {
			grows++
			return r.IntN(1 + grows), nil
		},
		"nothing else": func(r odds.Rand) (int, error) {
			shrinks++
			if shrinks > 1 {
				return 0, nil
			}
			return r.IntN(2), nil
		},
		"-1 sides": func(r odds.Rand) (int, error) {
			defer func() { _ = recover() }()
			return r.IntN(-1), nil
		},
	} {
		_, err := odds.Of(t.Context(), rule)
		testkit.Refused(t, err, odds.ErrInvalid, says)
	}
	_, err := odds.Then[int, int](t.Context(), odds.Certain(0), nil)
	testkit.Refused(t, err, odds.ErrInvalid, "no rule")
}

func TestTheRulesOwnTroublePassesOn(t *testing.T) {
	_, err := odds.Of(t.Context(), func(odds.Rand) (int, error) { return 0, io.EOF })
	testkit.Refused(t, err, io.EOF)

	defer func() { testkit.Equal(t, recover(), "bug") }()
	_, _ = odds.Of(t.Context(), func(odds.Rand) (int, error) { panic("bug") })
}

func TestCancellingStopsTheCount(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	runs := 0
	_, err := odds.Of(ctx, func(r odds.Rand) (int, error) {
		runs++
		if runs == 10 {
			cancel()
		}
		return r.IntN(1000), nil
	})
	testkit.Refused(t, err, context.Canceled)
	if runs > 100 {
		t.Errorf("the rule ran %d times, though the count was cancelled in run 10", runs)
	}
	_, err = odds.Then(ctx, odds.Dist[int]{}, addD6)
	testkit.Refused(t, err, context.Canceled)
}

func BenchmarkOfSixDice(b *testing.B) {
	for b.Loop() {
		testkit.Must(odds.Of(b.Context(), func(r odds.Rand) (int, error) {
			roll, err := dice.Pool(6).Roll(r)
			return roll.Value(), err
		}))
	}
}

func BenchmarkOfRefuses(b *testing.B) {
	for _, pool := range []dice.Pool{9, 30} {
		b.Run(strconv.Itoa(int(pool)), func(b *testing.B) {
			for b.Loop() {
				_, err := odds.Of(b.Context(), func(r odds.Rand) (int, error) {
					roll, err := pool.Roll(r)
					return roll.Value(), err
				})
				testkit.Refused(b, err, odds.ErrTooBig)
			}
		})
	}
}
