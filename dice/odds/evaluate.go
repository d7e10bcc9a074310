package odds

// These are the folds that games keep asking for. Each takes its pools as one, as Mixed does, and
// makes the draws of Fold.

import (
	"math"

	"github.com/houserules/houserules/internal/fault"
)

// Sum rolls or deals the pools, and returns the sum of all their faces.
func Sum(r Rand, pools ...Pool) (int, error) {
	return fold[int]{
		step: func(sum, face int, counts []int) int { return sum + face*counts[0] }, ours: true, shortcut: (*dealer).countSum,
	}.run(r, asOne(pools))
}

// Highest rolls or deals the pools, and returns the sum of the n highest faces among them all, or
// of every face if there are fewer. So Highest(r, 3, Dice(4, dice.D6)) is an ability score.
func Highest(r Rand, n int, pools ...Pool) (int, error) { return keep(r, n, false, pools) }

// Lowest is [Highest] for the n lowest faces.
func Lowest(r Rand, n int, pools ...Pool) (int, error) { return keep(r, n, true, pools) }

// Kept is the dice that have been kept so far.
type kept struct{ dice, sum int }

func keep(r Rand, n int, up bool, pools []Pool) (int, error) {
	if err := fault.Range(ErrInvalid, "the number of dice to keep", n, 0, math.MaxInt32); err != nil {
		return 0, err
	}
	k, err := fold[kept]{
		step: func(k kept, face int, counts []int) kept {
			take := min(counts[0], n-k.dice)
			return kept{k.dice + take, k.sum + take*face}
		},
		up: up, ours: true, shortcut: func(d *dealer) *tally[kept] { return d.countKept(n, up) },
	}.run(r, asOne(pools))
	return k.sum, err
}

// Count rolls or deals the pools, and returns how many of their faces pass a test, such as being 5
// or more. The test must depend on nothing but the face, and have no side effects.
func Count(r Rand, test func(face int) bool, pools ...Pool) (int, error) {
	if test == nil {
		return 0, fault.New(ErrInvalid, "there is no test to count the faces by")
	}
	if err := checkPools(pools); err != nil {
		return 0, err
	}
	passes := Mixed(pools...).renumbered(func(face int) int {
		if test(face) {
			return 1
		}
		return 0
	})
	passes.helpers |= usesCount
	return Sum(r, passes)
}

// LargestSet rolls or deals the pools, and returns the most dice or cards that show one face.
func LargestSet(r Rand, pools ...Pool) (int, error) {
	return fold[int]{step: func(largest, _ int, counts []int) int { return max(largest, counts[0]) }, ours: true}.run(r, asOne(pools))
}

// LongestRun rolls or deals the pools, and returns the length of the longest run of consecutive
// faces: 3 for the dice 2, 3, 3, 4 and 6.
func LongestRun(r Rand, pools ...Pool) (int, error) {
	type runs struct{ longest, current int }
	end, err := fold[runs]{step: func(s runs, _ int, counts []int) runs {
		if counts[0] == 0 {
			return runs{s.longest, 0}
		}
		return runs{max(s.longest, s.current+1), s.current + 1}
	}, ours: true}.run(r, asOne(pools))
	return end.longest, err
}

// asOne returns the pools with a single count, unless they are to be refused.
func asOne(pools []Pool) []Pool {
	if len(pools) == 1 && len(pools[0].sources) == 1 && len(pools[0].sources[0].hands) == 1 || checkPools(pools) != nil {
		return pools
	}
	return []Pool{Mixed(pools...)}
}
