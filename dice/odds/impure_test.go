package odds_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

type rule = func(odds.Rand) (int, error)

func d(r odds.Rand, sides int) int { return r.IntN(sides) + 1 }

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// refusedAlike counts each rule several times, since a map's order and an unpredictable generator
// differ each time. Every count must be refused with an error that says these things.
func refusedAlike(t *testing.T, rules map[string]func() rule, says ...string) {
	t.Helper()
	for name, newRule := range rules {
		t.Run(name, func(t *testing.T) {
			for range 3 {
				counted, err := odds.Of(t.Context(), newRule())
				if err == nil {
					t.Fatalf("the rule was not refused, and its mean is %v", odds.Mean(counted))
				}
				testkit.Refused(t, err, odds.ErrInvalid, says...)
				testkit.Equal(t, counted.Len(), 0)
			}
		})
	}
}

// same is for a rule that has no variables to make afresh.
func same(r rule) func() rule { return func() rule { return r } }

// allHit rolls against each target in the map's order.
func allHit(sides int, targets map[string]int) rule {
	return func(r odds.Rand) (int, error) {
		hits := 0
		for _, target := range targets {
			hits += oneIf(d(r, sides) >= target)
		}
		return oneIf(hits == len(targets)), nil
	}
}

func until(end int) func(int) bool { return func(n int) bool { return n >= end } }

func TestRangingOverAMapIsRefused(t *testing.T) {
	two := map[string]int{"ann": 2, "bob": 5}
	// each adds up the results of a helper for each target.
	each := func(helper step) func() rule {
		return same(func(r odds.Rand) (total int, err error) {
			for _, target := range two {
				total += testkit.Must(helper(r, target))
			}
			return total, nil
		})
	}
	hits := func(r odds.Rand, target int) (int, error) { return oneIf(d(r, 6) >= target), nil }
	memos := map[int]step{2: odds.Memo(hits), 5: odds.Memo(hits)}
	refusedAlike(t, map[string]func() rule{
		"a Part for each":            each(func(r odds.Rand, target int) (int, error) { return odds.Part(r, with(hits, target)) }),
		"a call of a Memo for each":  each(odds.Memo(hits)),
		"a Memo of its own for each": each(func(r odds.Rand, target int) (int, error) { return memos[target](r, target) }),
		"a Loop for each":            each(func(r odds.Rand, start int) (int, error) { return odds.Loop(r, start, until(8), addD6) }),
		"a Highest for each":         each(func(r odds.Rand, n int) (int, error) { return odds.Highest(r, n, odds.Dice(12, dice.D6)) }),
		"a Fold for each": each(func(r odds.Rand, target int) (int, error) {
			return odds.Fold(r, 0, func(n, face int, counts []int) int { return n + counts[0]*oneIf(face >= target) }, odds.Dice(20, dice.D6))
		}),
		"both hit":      same(allHit(6, two)),
		"nearly alike":  same(allHit(20, map[string]int{"ann": 11, "bob": 12})),
		"a rare result": same(allHit(20, map[string]int{"ann": 20, "bob": 19, "cy": 18})),
		"two runs in 400": same(func(r odds.Rand) (int, error) {
			hits := 0
			for _, face := range map[string]int{"ann": 7, "bob": 13} {
				hits += oneIf(d(r, 20) == face)
			}
			return oneIf(hits == 2), nil
		}),
		"a big count":     same(allHit(6, map[string]int{"a": 2, "b": 3, "c": 4, "d": 5, "e": 6, "f": 2, "g": 3})),
		"in a Part":       same(func(r odds.Rand) (int, error) { return odds.Part(r, allHit(6, two)) }),
		"in Rolls":        same(func(r odds.Rand) (int, error) { return odds.Sum(r, odds.Rolls(5, allHit(6, two))) }),
		"with no draws":   same(func(odds.Rand) (int, error) { return slices.Collect(maps.Values(two))[0], nil }),
		"one of its keys": same(func(r odds.Rand) (int, error) { return slices.Collect(maps.Values(two))[r.IntN(2)], nil }),
		"in a Memo": func() rule {
			return with(odds.Memo(func(r odds.Rand, _ int) (int, error) { return allHit(6, two)(r) }), 0)
		},
		"in a Loop": same(func(r odds.Rand) (int, error) {
			return odds.Loop(r, 0, until(3), func(r odds.Rand, n int) (int, error) {
				hit, err := allHit(6, two)(r)
				return n + 1 + hit, err
			})
		}),
		"different dice": same(func(r odds.Rand) (total int, err error) {
			for _, sides := range two {
				total += d(r, sides)
			}
			return total, nil
		}),
		"a tie for the commonest face": same(func(r odds.Rand) (best int, err error) {
			counts := map[int]int{}
			for range 3 {
				counts[d(r, 6)]++
			}
			for face, n := range counts {
				if n > counts[best] {
					best = face
				}
			}
			return best, nil
		}),
		"on a natural 20": same(func(r odds.Rand) (int, error) {
			if d(r, 20) < 20 {
				return 0, nil
			}
			return allHit(6, two)(r)
		}),
		"in a Fold's step": same(func(r odds.Rand) (int, error) {
			return odds.Fold(r, 0, func(n, face int, counts []int) int {
				for _, target := range two {
					return n + counts[0]*oneIf(face >= target)
				}
				return n
			}, odds.Dice(4, dice.D6))
		}),
	}, "range over a map", "sorted keys")
}

func TestOtherChanceIsRefused(t *testing.T) {
	for name, newRand := range map[string]func() dice.Rand{
		"seeded":        func() dice.Rand { return dice.Seeded(1) },
		"unpredictable": dice.Unpredictable,
		"math":          func() dice.Rand { return rand.New(rand.NewPCG(rand.Uint64(), 0)) },
	} {
		rules := map[string]func() rule{}
		for kind, play := range map[string]func(r, other odds.Rand) (int, error){
			"2d6":           func(_, other odds.Rand) (int, error) { return d(other, 6) + d(other, 6), nil },
			"one die of 3":  func(r, other odds.Rand) (int, error) { return d(r, 6) + d(other, 6) + d(r, 6), nil },
			"a rare result": func(_, other odds.Rand) (int, error) { return oneIf(d(other, 50) == 1), nil },
			"a shuffle": func(_, other odds.Rand) (int, error) {
				top, _ := deck.Standard().Shuffle(other).At(0)
				return oneIf(top.Rank() == deck.Ace), nil
			},
			"a rare branch": func(r, other odds.Rand) (int, error) {
				if d(r, 10_000) == 7777 {
					return d(other, 6), nil
				}
				return 0, nil
			},
			"confirming a natural 20": func(r, other odds.Rand) (int, error) { return oneIf(d(r, 20) == 20 && d(other, 20) > 10), nil },
			"a Part":                  func(_, other odds.Rand) (int, error) { return odds.Part(other, dice.D6.Roll) },
			"a pool":                  func(_, other odds.Rand) (int, error) { return odds.Highest(other, 3, odds.Dice(4, dice.D6)) },
			"in a Part": func(r, other odds.Rand) (int, error) {
				return odds.Part(r, func(odds.Rand) (int, error) { return dice.D6.Roll(other) })
			},
			"in a Fold's step": func(r, other odds.Rand) (int, error) {
				return odds.Fold(r, 0, func(n, _ int, counts []int) int { return n + counts[0]*other.IntN(2) }, odds.Dice(3, dice.D6))
			},
			"in a Loop's step": func(r, other odds.Rand) (int, error) {
				return odds.Loop(r, 0, until(10), func(_ odds.Rand, n int) (int, error) { return n + d(other, 6), nil })
			},
			"in a test": func(r, other odds.Rand) (int, error) {
				return odds.Count(r, func(face int) bool { return face > d(other, 6) }, odds.Dice(5, dice.D6))
			},
		} {
			rules[name+"/"+kind] = func() rule {
				other := newRand()
				return func(r odds.Rand) (int, error) { return play(r, other) }
			}
		}
		refusedAlike(t, rules, "a generator other than its r", "take all chance from r")
	}
}

func TestAVariableThatOutlivesTheRunIsRefused(t *testing.T) {
	outliving := func(play func(r odds.Rand, kept *int) (int, error)) func() rule {
		return func() rule {
			kept := 0
			return func(r odds.Rand) (int, error) { return play(r, &kept) }
		}
	}
	refusedAlike(t, map[string]func() rule{
		"a total": outliving(func(r odds.Rand, total *int) (int, error) {
			*total += d(r, 6)
			return *total, nil
		}),
		"the best so far": outliving(func(r odds.Rand, best *int) (int, error) {
			*best = max(*best, d(r, 6), d(r, 6))
			return *best, nil
		}),
		"the last roll": outliving(func(r odds.Rand, last *int) (int, error) {
			before := *last
			*last = d(r, 6)
			return oneIf(before == *last), nil
		}),
		"a reroll that is used up": outliving(func(r odds.Rand, used *int) (int, error) {
			face := d(r, 6)
			if face == 1 && *used == 0 {
				*used, face = 1, d(r, 6)
			}
			return face, nil
		}),
		"a Fold's sum": outliving(func(r odds.Rand, sum *int) (int, error) {
			_, err := odds.Fold(r, 0, func(_, face int, counts []int) int { *sum += face * counts[0]; return 0 }, odds.Dice(3, dice.D6))
			return *sum, err
		}),
	}, "a variable that outlives the run")
	counted, err := odds.Of(t.Context(), outliving(func(r odds.Rand, best *int) (int, error) {
		_, err := odds.Fold(r, 0, func(_, face int, counts []int) int { *best = max(*best, face*min(counts[0], 1)); return 0 }, odds.Dice(3, dice.D6))
		return *best, err
	})())
	testkit.Refused(t, err, odds.ErrInvalid, "changes a variable")
	testkit.Equal(t, counted.Len(), 0)
}

func TestAPartThatChangesAnOuterVariableIsRefused(t *testing.T) {
	// noting returns a Part that rolls some dice, and notes if they make this total.
	noting := func(r odds.Rand, n, sides, total int, seen *int) int {
		return testkit.Must(odds.Part(r, func(r odds.Rand) (sum int, err error) {
			for range n {
				sum += d(r, sides)
			}
			*seen += oneIf(sum == total)
			return sum, nil
		}))
	}
	refusedAlike(t, map[string]func() rule{
		"sixes": same(func(r odds.Rand) (sixes int, err error) {
			noting(r, 1, 6, 6, &sixes)
			noting(r, 1, 6, 6, &sixes)
			return sixes, nil
		}),
		"one roll in 7,776": same(func(r odds.Rand) (seen int, err error) {
			noting(r, 5, 6, 30, &seen)
			return seen, nil
		}),
		"one face of a d1000": same(func(r odds.Rand) (seen int, err error) {
			_, err = odds.Part(r, func(r odds.Rand) (bool, error) { seen = oneIf(d(r, 1000) == 777); return true, nil })
			return seen, err
		}),
		"only a high roll reads it": same(func(r odds.Rand) (int, error) {
			critical := 0
			return oneIf(noting(r, 1, 20, 20, &critical) > 10 && critical > 0), nil
		}),
		"a further die": same(func(r odds.Rand) (int, error) {
			critical := 0
			total := noting(r, 1, 20, 20, &critical)
			if critical > 0 {
				total += d(r, 6)
			}
			return total, nil
		}),
		"in a rare branch": same(func(r odds.Rand) (seen int, err error) {
			if d(r, 1000) == 613 {
				noting(r, 1, 6, 6, &seen)
			}
			return seen, nil
		}),
		"in another Part": same(func(r odds.Rand) (int, error) {
			return odds.Part(r, func(r odds.Rand) (seen int, err error) {
				noting(r, 2, 6, 7, &seen)
				return seen, nil
			})
		}),
		"a slice": same(func(r odds.Rand) (int, error) {
			var faces []int
			_, err := odds.Part(r, func(r odds.Rand) (bool, error) { faces = append(faces, d(r, 6)); return true, nil })
			return slices.Max(faces), err
		}),
		"a deck": same(func(r odds.Rand) (aces int, err error) {
			stock := deck.Standard()
			for range 2 {
				aces += testkit.Must(odds.Part(r, func(r odds.Rand) (int, error) {
					hand, rest, err := stock.Pick(r, 1)
					card, _ := hand.At(0)
					stock = rest
					return oneIf(card.Rank() == deck.Ace), err
				}))
			}
			return aces, nil
		}),
	}, "given to Part", "changes a variable outside it", "in its result")
}

func TestAFoldOrLoopThatChangesAnOuterVariableIsRefused(t *testing.T) {
	folding := func(n int, step func(outer *int, state, face, count int) int, result func(outer, state int) int) func() rule {
		return same(func(r odds.Rand) (int, error) {
			outer := 0
			state, err := odds.Fold(r, 0, func(state, face int, counts []int) int { return step(&outer, state, face, counts[0]) }, odds.Dice(n, dice.D6))
			return result(outer, state), err
		})
	}
	outer, state := func(outer, _ int) int { return outer }, func(_, state int) int { return state }
	refusedAlike(t, map[string]func() rule{
		"a sum":     folding(3, func(sum *int, _, face, count int) int { *sum += face * count; return 0 }, outer),
		"ten alike": folding(10, func(all *int, _, _, count int) int { *all |= oneIf(count == 10); return 0 }, outer),
		"dice taken": folding(4, func(taken *int, sum, face, count int) int {
			n := min(count, 3-*taken)
			*taken += n
			return sum + n*face
		}, state),
		"the face before": folding(5, func(before *int, pairs, _, count int) int {
			pairs, *before = pairs+oneIf(*before > 0 && count > 0), count
			return pairs
		}, state),
	}, "given to Fold", "changes a variable outside it")
	refusedAlike(t, map[string]func() rule{
		"steps": same(func(r odds.Rand) (steps int, err error) {
			_, err = odds.Loop(r, 0, until(6), func(r odds.Rand, _ int) (int, error) { steps++; return d(r, 6), nil })
			return steps, err
		}),
		"a bonus from round four": same(func(r odds.Rand) (int, error) {
			round := 0
			return odds.Loop(r, 0, until(12), func(r odds.Rand, n int) (int, error) { round++; return n + d(r, 4) + oneIf(round > 3), nil })
		}),
		"done counts the rounds": same(func(r odds.Rand) (int, error) {
			round := 0
			return odds.Loop(r, 0, func(int) bool { round++; return round > 3 }, addD6)
		}),
		"hit points": same(func(r odds.Rand) (int, error) {
			hp := 10
			return odds.Loop(r, 0, func(int) bool { return hp <= 0 }, func(r odds.Rand, n int) (int, error) { hp -= d(r, 6); return n + 1, nil })
		}),
		"a state that says nothing": same(func(r odds.Rand) (int, error) {
			face := 0
			_, err := odds.Loop(r, 0, func(int) bool { return face > 1 }, func(r odds.Rand, n int) (int, error) { face = d(r, 6); return n, nil })
			return face, err
		}),
	}, "given to Loop", "changes a variable outside it")
	refusedAlike(t, map[string]func() rule{
		"Rolls": same(func(r odds.Rand) (ones int, err error) {
			_, err = odds.Sum(r, odds.Rolls(3, func(r odds.Rand) (int, error) { ones += oneIf(d(r, 6) == 1); return 0, nil }))
			return ones, err
		}),
		"Count": same(func(r odds.Rand) (ones int, err error) {
			_, err = odds.Count(r, func(face int) bool { ones += oneIf(face == 1); return face > 4 }, odds.Dice(3, dice.D6))
			return ones, err
		}),
	}, "changes a variable outside it")
}

func TestAMemoThatReadsAnOuterVariableIsRefused(t *testing.T) {
	// reading returns a rule that rolls for a bonus, and then calls a Memo that reads it.
	reading := func(rollBonus func(odds.Rand) int, roll func(r odds.Rand, bonus int) int) func() rule {
		return func() rule {
			bonus := 0
			memo := odds.Memo(func(r odds.Rand, _ int) (int, error) { return roll(r, bonus), nil })
			return func(r odds.Rand) (int, error) {
				bonus = rollBonus(r)
				return memo(r, 0)
			}
		}
	}
	on := func(face, sides int) func(odds.Rand) int {
		return func(r odds.Rand) int { return oneIf(d(r, sides) == face) }
	}
	hits := func(r odds.Rand, bonus int) int { return oneIf(d(r, 20)+bonus >= 15) }
	refusedAlike(t, map[string]func() rule{
		"0 or 10":          reading(on(2, 2), func(r odds.Rand, bonus int) int { return d(r, 6) + 10*bonus }),
		"the same results": reading(on(2, 2), hits),
		"a rare bonus":     reading(on(13, 20), hits),
		"a rarer bonus":    reading(on(100, 100), hits),
		"a rarest bonus":   reading(on(87, 100), hits),
		"a bigger die":     reading(on(6, 6), func(r odds.Rand, bonus int) int { return oneIf(d(r, 6+2*bonus) > 3) }),
		"a big roll": reading(on(6, 6), func(r odds.Rand, bonus int) int {
			return oneIf(d(r, 6)+d(r, 6)+d(r, 6)+d(r, 6)+d(r, 6)+bonus > 18)
		}),
		"a pool": reading(on(2, 2), func(r odds.Rand, bonus int) int {
			return testkit.Must(odds.Count(r, until(5-bonus), odds.Dice(30, dice.D6)))
		}),
		"a Fold": reading(on(2, 2), func(r odds.Rand, bonus int) int {
			return oneIf(testkit.Must(odds.Fold(r, 0, func(hits, face int, counts []int) int {
				return hits + counts[0]*oneIf(face+bonus >= 8)
			}, odds.Dice(20, dice.D10))) >= 7)
		}),
		"the size of a pool": reading(on(2, 2), func(r odds.Rand, bonus int) int {
			return testkit.Must(odds.Highest(r, 5, odds.Dice(10+bonus, dice.D20)))
		}),
		"made inside the rule": same(func(r odds.Rand) (total int, err error) {
			bonus := 0
			memo := odds.Memo(func(r odds.Rand, _ int) (int, error) { return hits(r, bonus), nil })
			for ; bonus < 2; bonus++ {
				total += testkit.Must(memo(r, 0))
			}
			return total, nil
		}),
	}, "Memo", "reads a variable outside it", "in its argument")
}

type hero struct {
	hp    int
	scars []int
	gear  map[string]int
}

func TestChangingWhatAResultPointsToIsRefused(t *testing.T) {
	wounded := func(wound func(h *hero, damage int) int) func() rule {
		return same(func(r odds.Rand) (int, error) {
			h, err := odds.Part(r, func(r odds.Rand) (*hero, error) { return &hero{d(r, 6), []int{0}, map[string]int{}}, nil })
			return wound(h, d(r, 6)), err
		})
	}
	dead := func(h *hero) bool { return h.hp <= 0 }
	hit := func(r odds.Rand, h *hero) (*hero, error) { h.hp -= d(r, 6); return h, nil }
	refusedAlike(t, map[string]func() rule{
		"a field": wounded(func(h *hero, damage int) int { h.hp += damage; return h.hp }),
		"a slice": wounded(func(h *hero, damage int) int { h.scars[0] += damage; return h.scars[0] }),
		"a map":   wounded(func(h *hero, damage int) int { h.gear["rope"] += damage; return h.gear["rope"] }),
		"rarely":  wounded(func(h *hero, damage int) int { h.hp += oneIf(h.hp == 2 && damage == 3); return h.hp }),
		"a Loop's state": same(func(r odds.Rand) (int, error) {
			h, err := odds.Loop(r, &hero{hp: 4}, dead, hit)
			return h.hp, err
		}),
		"a start from outside": func() rule {
			start := &hero{hp: 4}
			return func(r odds.Rand) (int, error) {
				h, err := odds.Loop(r, start, dead, hit)
				return h.hp, err
			}
		},
		"a Fold's state": same(func(r odds.Rand) (int, error) {
			s, err := odds.Fold(r, [1]any{new(int)}, func(s [1]any, face int, counts []int) [1]any {
				*s[0].(*int) += face * counts[0]
				return s
			}, odds.Dice(3, dice.D6))
			return *s[0].(*int), err
		}),
		"a Memo's argument": func() rule {
			memo := odds.Memo(hit)
			return func(r odds.Rand) (int, error) {
				h, err := memo(r, &hero{hp: 4})
				return oneIf(dead(h)), err
			}
		},
	}, "holds a pointer", "in place of *hero")

	shared, buffer := new(hero), make([]int, 1)
	for _, rule := range []func(odds.Rand) (*hero, error){
		func(r odds.Rand) (*hero, error) { shared.hp = d(r, 6); return shared, nil },
		func(r odds.Rand) (*hero, error) { return &hero{scars: append(buffer[:0], d(r, 6))}, nil },
	} {
		_, err := odds.Of(t.Context(), rule)
		testkit.Refused(t, err, odds.ErrInvalid, "holds a pointer")
	}
	_, err := odds.Then(t.Context(), odds.Certain(&hero{hp: 4}), hit)
	testkit.Refused(t, err, odds.ErrInvalid, "holds a pointer")
	_, err = odds.MeanSteps(t.Context(), &hero{hp: 4}, dead, hit)
	testkit.Refused(t, err, odds.ErrInvalid, "holds a pointer")
}

func TestASliceInAnInterfaceIsRefused(t *testing.T) {
	faces := func(r odds.Rand) (any, error) { return []int{d(r, 6)}, nil }
	for _, rule := range []func(odds.Rand) (any, error){
		faces,
		func(r odds.Rand) (any, error) { return odds.Part(r, faces) },
		func(r odds.Rand) (any, error) {
			return odds.Fold(r, any([]int{}), func(s any, _ int, _ []int) any { return s }, odds.Dice(1, dice.D6))
		},
		func(r odds.Rand) (any, error) {
			return odds.Loop(r, any([]int{}), func(any) bool { return true }, func(r odds.Rand, _ any) (any, error) { return faces(r) })
		},
	} {
		_, err := odds.Of(t.Context(), rule)
		testkit.Refused(t, err, odds.ErrInvalid, "cannot be compared", "use an array")
	}
}

func TestAMemoTellsApartWhatItsArgumentPointsTo(t *testing.T) {
	h := new(hero)
	roll := odds.Memo(func(r odds.Rand, h *hero) (int, error) { return d(r, 6) + h.hp, nil })
	counted := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (int, error) {
		h.hp = 10 * r.IntN(2)
		return roll(r, h)
	}))
	testkit.Equal(t, odds.Mean(counted).String(), "17/2")
}

func TestCountsAsksForEachCardsKindOnceInPlayAsInACount(t *testing.T) {
	asked := func(r odds.Rand) (n int, err error) {
		_, err = deck.Standard().Counts(r, 5, 1, func(deck.Card) int { n++; return 0 })
		return n, err
	}
	testkit.Equal(t, testkit.Must(asked(dice.Seeded(1))), 52)
	testkit.Equal(t, testkit.Must(odds.Of(t.Context(), asked)), odds.Certain(52))
}

func TestThenAndMeanStepsAreCheckedToo(t *testing.T) {
	other := dice.Seeded(1)
	for _, step := range []func(odds.Rand, int) (int, error){
		func(_ odds.Rand, n int) (int, error) { return addD6(other, n) },
		func(r odds.Rand, n int) (int, error) {
			hit, err := allHit(6, map[string]int{"ann": 2, "bob": 5})(r)
			return n + hit, err
		},
	} {
		_, err := odds.Then(t.Context(), sumOfD6(t.Context(), 3), step)
		testkit.Refused(t, err, odds.ErrInvalid, "did not repeat")
		_, err = odds.MeanSteps(t.Context(), 0, until(10), step)
		testkit.Refused(t, err, odds.ErrInvalid, "did not repeat")
	}
}

func unordered(n int, read func(faces []int) bool) rule {
	return func(r odds.Rand) (int, error) {
		roll, err := dice.Pool(n).Roll(odds.Unordered(r))
		return oneIf(read(roll.Faces())), err
	}
}

func TestASmallRuleThatReadsAnUnorderedPoolsOrderGetsItsTrueOdds(t *testing.T) {
	firstIsSix := unordered(3, func(f []int) bool { return f[0] == 6 })
	for want, rule := range map[string]rule{
		"1/6":    firstIsSix,
		"1/36":   unordered(4, func(f []int) bool { return f[0] == f[3] && f[1] == f[2] }),
		"1/7776": unordered(5, func(f []int) bool { return slices.Equal(f, []int{2, 1, 4, 3, 6}) }),
		"1/1296": unordered(4, func(f []int) bool { return slices.Equal(f, []int{6, 5, 4, 3}) }),
		"1/216":  unordered(3, func(f []int) bool { return slices.Equal(f, []int{4, 1, 2}) }),
		"7/27":   unordered(3, slices.IsSorted),
		"1/2":    func(r odds.Rand) (int, error) { return odds.Sum(r, odds.Rolls(3, firstIsSix)) },
		"7/2": func(r odds.Rand) (int, error) {
			roll, err := odds.Part(odds.Unordered(r), dice.Pool(3).Roll)
			return roll.Faces()[2], err
		},
	} {
		testkit.Equal(t, odds.Mean(testkit.Must(odds.Of(t.Context(), rule))).String(), want)
	}
	rolls := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (dice.Roll, error) { return dice.Pool(3).Roll(odds.Unordered(r)) }))
	testkit.Equal(t, rolls.Len(), 216)
	steps := testkit.Must(odds.MeanSteps(t.Context(), 0, until(1), func(r odds.Rand, _ int) (int, error) { return firstIsSix(r) }))
	testkit.Equal(t, fmt.Sprint(steps), "6/1")
}

func TestABigRuleThatReadsAnUnorderedPoolsOrderIsRefused(t *testing.T) {
	refusedAlike(t, map[string]func() rule{
		"the first die":     same(unordered(10, func(f []int) bool { return f[0] == 6 })),
		"the ends":          same(unordered(10, func(f []int) bool { return f[0] == f[9] })),
		"two hands of five": same(unordered(10, func(f []int) bool { return slices.Max(f[:5]) > slices.Max(f[5:]) })),
	}, "the order of the dice in an Unordered pool", "by itself")
}

func TestTheAdviceOnAShuffleLeadsToTheTrueOdds(t *testing.T) {
	_, err := odds.Of(t.Context(), func(r odds.Rand) (int, error) { return deck.Standard().Shuffle(r).Len(), nil })
	testkit.Refused(t, err, odds.ErrTooBig, "take every card with Deck.Pick", "the next card too", "a Draw from either is not at random")
}
