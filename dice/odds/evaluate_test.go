package odds_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// facesOf rolls the pools, and returns their faces in ascending order.
func facesOf(r odds.Rand, pools []odds.Pool) (faces []int) {
	testkit.Must(odds.FoldUp(dice.NewRecorder(r), 0, func(_, face int, counts []int) int {
		faces = append(faces, slices.Repeat([]int{face}, counts[0])...)
		return 0
	}, odds.Mixed(pools...)))
	return faces
}

func total(faces []int) (sum int) {
	for _, face := range faces {
		sum += face
	}
	return sum
}

func TestTheUsualQuestionsAreAsTheySay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pools := rapid.SliceOfN(rapid.Custom(drawPool), 1, 2).Draw(t, "pools")
		if rapid.Bool().Draw(t, "dice that are all alike") {
			faces := rapid.SliceOfN(rapid.IntRange(-3, 4), 1, 4).Draw(t, "faces")
			pools = []odds.Pool{odds.Rolls(rapid.IntRange(1, 4).Draw(t, "dice"), func(r odds.Rand) (int, error) { return faces[r.IntN(len(faces))], nil })}
		}
		n, odd := rapid.IntRange(0, 5).Draw(t, "kept"), func(face int) bool { return face%2 != 0 }
		// longest returns the longest stretch of faces in which each is gap more than the one
		// before.
		longest := func(faces []int, gap int) (most int) {
			for i, length := 0, 0; i < len(faces); i++ {
				length = length*oneIf(i > 0 && faces[i] == faces[i-1]+gap) + 1
				most = max(most, length)
			}
			return most
		}
		for name, c := range map[string]struct {
			call rule
			want func(faces []int) int
		}{
			"Sum":        {func(r odds.Rand) (int, error) { return odds.Sum(r, pools...) }, total},
			"Highest":    {func(r odds.Rand) (int, error) { return odds.Highest(r, n, pools...) }, func(f []int) int { return total(f[max(len(f)-n, 0):]) }},
			"Lowest":     {func(r odds.Rand) (int, error) { return odds.Lowest(r, n, pools...) }, func(f []int) int { return total(f[:min(len(f), n)]) }},
			"Count":      {func(r odds.Rand) (int, error) { return odds.Count(r, odd, pools...) }, func(f []int) int { return len(f) - len(slices.DeleteFunc(f, odd)) }},
			"LargestSet": {func(r odds.Rand) (int, error) { return odds.LargestSet(r, pools...) }, func(f []int) int { return longest(f, 0) }},
			"LongestRun": {func(r odds.Rand) (int, error) { return odds.LongestRun(r, pools...) }, func(f []int) int { return longest(slices.Compact(f), 1) }},
		} {
			plain := func(r odds.Rand) (int, error) { return c.want(facesOf(r, pools)), nil }
			got, want := testkit.Must(odds.Of(t.Context(), c.call)), testkit.Must(odds.Of(t.Context(), plain))
			if !got.Equal(want) {
				t.Fatalf("%s counts %s, want %s", name, list(got), list(want))
			}
			if got, want := testkit.Must(c.call(dice.Seeded(1))), testkit.Must(plain(dice.Seeded(1))); got != want {
				t.Fatalf("%s plays %d, want %d", name, got, want)
			}
		}
	})
}

func TestFoldUpSeesEveryFaceFromTheLowestUp(t *testing.T) {
	up := func(r odds.Rand) (string, error) {
		return odds.FoldUp(r, "", transcribe, odds.Dice(2, dice.D4), odds.Dice(1, 2))
	}
	testkit.Equal(t, testkit.Must(dice.Try([]int{1, 3, 1}, up)), "1 [1 1] 2 [0 0] 3 [1 0] 4 [0 0] ")
	rapid.Check(t, func(t *rapid.T) {
		pools := rapid.SliceOfN(rapid.Custom(drawPool), 1, 2).Draw(t, "pools")
		checkAgainstPlay(t, func(r odds.Rand) (string, error) { return odds.FoldUp(r, "", transcribe, pools...) })
	})
}

func TestTheUsualQuestionsTakeBigPools(t *testing.T) {
	mean := func(call rule) *big.Rat { return odds.Mean(testkit.Must(odds.Of(t.Context(), call))) }
	highest := mean(func(r odds.Rand) (int, error) { return odds.Highest(r, 60, odds.Dice(100, dice.D6)) })
	lowest := mean(func(r odds.Rand) (int, error) { return odds.Lowest(r, 40, odds.Dice(100, dice.D6)) })
	sum := mean(func(r odds.Rand) (int, error) { return odds.Sum(r, odds.Dice(100, dice.D6)) })
	hits := mean(func(r odds.Rand) (int, error) { return odds.Count(r, until(5), odds.Dice(999, dice.D6)) })
	testkit.Equal(t, fmt.Sprint(highest.Add(highest, lowest), sum, hits), "350/1 350/1 333/1")
}

func TestTheUsualQuestionsKeepTheRemainder(t *testing.T) {
	pool := odds.Rolls(3, with(maze{{1, 2, 3, 3}, {1}, {}, {}}.walk, 0)) // a quarter of all walks stick
	for _, call := range []rule{
		func(r odds.Rand) (int, error) { return odds.Sum(r, pool) },
		func(r odds.Rand) (int, error) { return odds.Highest(r, 1, pool) },
	} {
		testkit.Equal(t, testkit.Must(odds.Of(t.Context(), call)).Remainder().String(), "37/64")
	}
}

func TestTheUsualQuestionsRefuseBadInput(t *testing.T) {
	r, pool := testkit.NoRand(t), odds.Dice(2, dice.D6)
	errOf := func(_ int, err error) error { return err }
	for says, err := range map[string]error{
		"dice to keep":     errOf(odds.Highest(r, -1, pool)),
		"no test":          errOf(odds.Count(r, nil, pool)),
		"no pool":          errOf(odds.Sum(r)),
		"pool is empty":    errOf(odds.LargestSet(r, pool, odds.Pool{})),
		"number of sides":  errOf(odds.Count(r, until(1), odds.Dice(1, 0))),
		"source of chance": errOf(odds.LongestRun(nil, pool)),
	} {
		testkit.Refused(t, err, odds.ErrInvalid, says)
	}
	for _, call := range []rule{
		func(r odds.Rand) (int, error) { return odds.Sum(r, odds.Dice(1000, 10_000)) },
		func(r odds.Rand) (int, error) { return odds.Highest(r, 500, odds.Dice(1000, dice.D100)) },
	} {
		_, err := odds.Of(t.Context(), call)
		testkit.Refused(t, err, odds.ErrTooBig)
	}
}
