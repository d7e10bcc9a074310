package odds_test

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/testkit"
)

// A step takes a number from 0 to 3 to another.
type step = func(odds.Rand, int) (int, error)

// drawPureStep makes a pure rule out of every helper, nested in any way.
func drawPureStep(t *rapid.T, depth int) step {
	kind := rapid.IntRange(0, 3+10*min(depth, 1)).Draw(t, "kind")
	switch size := rapid.IntRange(1, 3).Draw(t, "size"); kind {
	case 0:
		return func(r odds.Rand, n int) (int, error) { return (n + r.IntN(size+n)) % 4, nil }
	case 1:
		return func(r odds.Rand, n int) (int, error) {
			roll, err := dice.Pool(size).Roll(odds.Unordered(r))
			return (n + roll.Value()) % 4, err
		}
	case 2:
		return func(r odds.Rand, n int) (int, error) {
			counts, err := deck.Standard().Counts(r, size, 2, func(c deck.Card) int { return oneIf(int(c.Rank()) > 4+n) })
			return counts[0], err
		}
	case 3:
		return func(r odds.Rand, n int) (int, error) {
			best, err := odds.Highest(r, size, odds.Dice(n, dice.D4))
			return best % 4, err
		}
	}
	a := drawPureStep(t, depth-1)
	switch kind {
	case 4:
		return func(r odds.Rand, n int) (int, error) { return odds.Part(r, with(a, n)) }
	case 5:
		memo := odds.Memo(a)
		return func(r odds.Rand, n int) (int, error) { return memo(r, testkit.Must(memo(r, n))) }
	case 6: // a Memo that is made inside the rule may read what never changes there
		return func(r odds.Rand, n int) (int, error) {
			memo := odds.Memo(func(_ odds.Rand, m int) (int, error) { return a(r, (m+n)%4) })
			return memo(r, testkit.Must(memo(r, 0)))
		}
	case 7: // it may never end
		return func(r odds.Rand, n int) (int, error) { return odds.Loop(r, n, func(m int) bool { return m == 3-n }, a) }
	case 8:
		return func(r odds.Rand, n int) (int, error) {
			return odds.Fold(r, n, func(s, face int, counts []int) int { return (s*n + face*counts[0] + counts[1]) % 4 },
				odds.Rolls(2, with(a, n)), odds.Dice(1, 2))
		}
	case 9: // a new pointer each time
		return func(r odds.Rand, n int) (int, error) {
			h, err := odds.Part(r, func(r odds.Rand) (*hero, error) {
				hp, err := odds.Part(r, with(a, n))
				return &hero{hp, []int{n}, map[string]int{"rope": hp, "lamp": n}}, err
			})
			return h.gear["rope"], err
		}
	case 10: // pointers that differ only in their addresses
		twins := []*hero{{}, {}, {}, {}}
		return func(r odds.Rand, n int) (int, error) {
			h, err := odds.Part(r, func(r odds.Rand) (*hero, error) { return twins[testkit.Must(a(r, n))], nil })
			return r.IntN(slices.Index(twins, h) + 1), err
		}
	case 11: // a map whose order makes no difference
		return func(r odds.Rand, n int) (sum int, err error) {
			for _, bonus := range map[string]int{"ann": 1, "bob": 2} {
				sum += bonus + testkit.Must(odds.Part(r, with(a, n)))
			}
			return sum % 4, nil
		}
	}
	b := drawPureStep(t, depth-1)
	return func(r odds.Rand, n int) (int, error) { return b(r, testkit.Must(odds.Part(r, with(a, n)))) }
}

func TestTheCheckPassesAnyPureRule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		step, starts := drawPureStep(t, 3), weighted([]int{0, 1, 2, 3}, 10, 1, 2, 3, 4)
		want := testkit.Must(odds.Then(counting.Unchecked(t.Context()), starts, step))
		got, err := odds.Then(t.Context(), starts, step)
		if err != nil || !got.Equal(want) {
			t.Fatalf("the checked count is %s with the error %v, want %s", list(got), err, list(want))
		}
		if _, err := odds.MeanSteps(t.Context(), 0, until(2), step); err != nil {
			testkit.Refused(t, err, odds.ErrInvalid, "may never end")
		}
	})
}

// A cache is filled as it is used, under a lock.
type cache struct {
	mu      sync.Mutex
	squares map[int]int
}

func (c *cache) square(n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.squares[n] = n * n
	return c.squares[n]
}

type ring struct {
	face int
	next *ring
	r    odds.Rand
}

func TestPureRulesThatLookSuspiciousAreCounted(t *testing.T) {
	missed, squares, calls := errors.New("missed"), &cache{squares: map[int]int{}}, 0
	var twice step
	twice = odds.Memo(func(r odds.Rand, n int) (int, error) {
		if n == 0 {
			return 0, nil
		}
		return max(testkit.Must(twice(r, n-1)), testkit.Must(twice(r, n-1))) + 1, nil
	})
	for name, c := range map[string]struct {
		mean string
		rule rule
	}{
		"a Memo that would take for ever to play": {"60/1", with(twice, 60)},
		"a NaN": {"1/6", func(r odds.Rand) (int, error) {
			x, err := odds.Part(r, func(r odds.Rand) (float64, error) { return math.Sqrt(float64(r.IntN(6) - 1)), nil })
			return oneIf(math.IsNaN(x)), err
		}},
		"an error as a result": {"1/2", func(r odds.Rand) (int, error) {
			result, err := odds.Part(r, func(r odds.Rand) (error, error) { return []error{nil, missed}[r.IntN(2)], nil })
			return oneIf(result == nil), err
		}},
		"a big number": {"7/1", func(r odds.Rand) (int, error) {
			n, err := odds.Part(r, func(r odds.Rand) (*big.Int, error) { return big.NewInt(int64(d(r, 6))), nil })
			return int(n.Int64()) + d(r, 6), err
		}},
		"a cycle that holds r": {"7/1", func(r odds.Rand) (int, error) {
			link, err := odds.Part(r, func(r odds.Rand) (*ring, error) {
				link := &ring{face: d(r, 6), r: r}
				link.next = link
				return link, nil
			})
			return link.next.face + d(link.r, 6), err
		}},
		"a cache with a lock": {"91/6", func(r odds.Rand) (int, error) {
			c, err := odds.Part(r, func(odds.Rand) (*cache, error) { return squares, nil })
			return c.square(d(r, 6)), err
		}},
		"a Loop that copies its hero": {"343/216", func(r odds.Rand) (int, error) {
			h, err := odds.Loop(r, &hero{hp: 4}, func(h *hero) bool { return h.hp <= 0 }, func(r odds.Rand, h *hero) (*hero, error) {
				face := d(r, 6)
				return &hero{hp: h.hp - face, scars: append(slices.Clip(h.scars), face)}, nil
			})
			return len(h.scars), err
		}},
		"a count of its calls": {"7/2", func(r odds.Rand) (int, error) {
			return odds.Part(r, func(r odds.Rand) (int, error) { calls++; return d(r, 6), nil })
		}},
		"an Unordered roll from a Part": {"35/1", func(r odds.Rand) (int, error) {
			roll, err := odds.Part(odds.Unordered(r), dice.Pool(10).Roll)
			return roll.Sum(), err
		}},
		"later draws in the order of an Unordered pool": {"3/4", func(r odds.Rand) (net int, err error) {
			roll, err := dice.Pool(9).Roll(odds.Unordered(r))
			for _, face := range roll.Faces() {
				switch face {
				case 6:
					net += d(r, 2)
				case 1:
					net -= d(r, 1)
				}
			}
			return net, err
		}},
		"a rule that recovers": {"7/2", func(r odds.Rand) (int, error) {
			defer func() { _ = recover() }()
			_, err := odds.Loop(r, 0, until(3000), func(_ odds.Rand, n int) (int, error) { return n + 1, nil })
			return d(r, 6), err
		}},
		"a count within a count": {"7/1", func(r odds.Rand) (int, error) {
			return d(r, 2*testkit.Must(odds.Of(counting.Unchecked(t.Context()), dice.D6.Roll)).Len()+1), nil
		}},
	} {
		t.Run(name, func(t *testing.T) {
			counted, err := odds.Of(t.Context(), c.rule)
			if err != nil {
				t.Fatal(err)
			}
			testkit.Equal(t, odds.Mean(counted).String(), c.mean)
		})
	}
}

func TestPickingTheNextCardTooGivesTheTrueOdds(t *testing.T) {
	aces := testkit.Must(odds.Of(t.Context(), nextIsAnAce))
	testkit.Equal(t, aces.P(true).String(), "1/13")
}

func nextIsAnAce(r odds.Rand) (bool, error) {
	_, rest, err := deck.Standard().Pick(r, 2)
	if err != nil {
		return false, err
	}
	next, _, err := rest.Pick(r, 1) // not rest.Draw(1): the rest is still in the deck's order
	card, _ := next.At(0)
	return card.Rank() == deck.Ace, err
}
