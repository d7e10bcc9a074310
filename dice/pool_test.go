package dice_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

var anyFaces = rapid.OneOf(rapid.SliceOfN(rapid.IntRange(1, 6), 1, 8), rapid.SliceOfN(rapid.IntRange(1, 6), 18, 50))

func rolled(faces ...int) dice.Roll { return testkit.Must(dice.Try(faces, dice.Pool(len(faces)).Roll)) }

func TestD1_HighestDiePlusExtraSixes(t *testing.T) {
	testkit.Equal(t, rolled(6, 6, 6).Value(), 8)
	rapid.Check(t, func(t *rapid.T) {
		faces := anyFaces.Draw(t, "faces")
		sum, sixes := 0, 0
		for _, face := range faces {
			sum += face
			sixes += face / 6
		}
		roll := rolled(faces...)
		testkit.Equal(t, roll.Value(), slices.Max(faces)+max(0, sixes-1))
		testkit.Equal(t, roll.Faces(), faces)
		testkit.Equal(t, roll.Sum(), sum)
		testkit.Equal(t, roll.Pool(), dice.Pool(len(faces)))
		testkit.RoundTrip(t, roll)
	})
}

func TestD1_PoolIsOneToAThousandDice(t *testing.T) {
	testkit.Equal(t, rolled(slices.Repeat([]int{6}, 1000)...).Value(), 1005)
	for _, p := range []dice.Pool{0, -1, 1001, math.MaxInt, math.MinInt} {
		_, err := p.Roll(testkit.NoRand(t))
		testkit.Refused(t, err, dice.ErrInvalid, "from 1 to 1000")
		_, err = p.Chance(5)
		testkit.Refused(t, err, dice.ErrInvalid, "from 1 to 1000")
	}
	_, err := dice.Pool(1).Roll(nil)
	testkit.Refused(t, err, dice.ErrInvalid, "nil")
}

func TestD2_PassesAtOrAboveTheTN(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		roll, margin := rolled(anyFaces.Draw(t, "faces")...), rapid.IntRange(-3, 3).Draw(t, "margin")
		testkit.Equal(t, roll.Passes(roll.Value()-margin), margin >= 0)
	})
}

func TestD2_WorkedExample(t *testing.T) {
	for in, want := range map[[2]int]string{{1, 5}: "1/3", {2, 5}: "5/9", {3, 5}: "19/27", {2, 7}: "1/36", {3, 7}: "2/27"} {
		testkit.Equal(t, testkit.Must(dice.Pool(in[0]).Chance(in[1])).String(), want)
	}
}

func TestChanceIsTheOddsOfRolling(t *testing.T) {
	for p := dice.Pool(1); p <= 5; p++ {
		rolls := testkit.Must(odds.Of(t.Context(), p.Roll))
		for _, tn := range []int{math.MinInt, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, math.MaxInt} {
			want := rolls.Chance(func(r dice.Roll) bool { return r.Passes(tn) })
			testkit.Equal(t, testkit.Must(p.Chance(tn)).String(), want.String())
		}
	}
	allSixes := new(big.Int).Exp(big.NewInt(6), big.NewInt(100), nil)
	testkit.Equal(t, testkit.Must(dice.Pool(100).Chance(105)).String(), "1/"+allSixes.String())
}

func TestD3_TNRisesWithTheOpposition(t *testing.T) {
	for tier, want := range []int{5, 6, 7} {
		testkit.Equal(t, testkit.Must(dice.UsualTN(0, tier)), want)
	}
	rapid.Check(t, func(t *rapid.T) {
		low, gap := rapid.IntRange(0, 500).Draw(t, "tier"), rapid.IntRange(0, 500).Draw(t, "gap")
		testkit.Equal(t, testkit.Must(dice.UsualTN(low, low+gap)), 5+gap)
		testkit.Equal(t, testkit.Must(dice.UsualTN(low+gap, low)), 5)
	})
	testkit.Equal(t, testkit.Must(dice.UsualTN(1000, 1000)), 5)
	for _, tier := range []int{-1, 1001, math.MaxInt} {
		_, err := dice.UsualTN(tier, 0)
		testkit.Refused(t, err, dice.ErrInvalid, "roller")
		_, err = dice.UsualTN(0, tier)
		testkit.Refused(t, err, dice.ErrInvalid, "opposition")
	}
}

func TestRollSaves(t *testing.T) {
	roll := testkit.SavedV1(t, "roll", rolled(6, 2, 6))
	testkit.Equal(t, roll.String(), "3 dice [6 2 6], best 6, plus 1 for the extra six")
	testkit.Equal(t, roll.Equal(rolled(6, 6, 2)), false)
	testkit.RoundTrip(t, dice.Roll{})
	for _, damaged := range []string{`[7]`, `[1,0]`, `"6"`, `[1.5]`, string(testkit.Must(json.Marshal(make([]int, 1001))))} {
		testkit.Refused(t, json.Unmarshal([]byte(damaged), &roll), dice.ErrInvalid, "dice: damaged save")
		testkit.Equal(t, roll, rolled(6, 2, 6))
	}
}

var roll dice.Roll

func TestTwentyDiceAllocateNothing(t *testing.T) {
	r := dice.Seeded(1)
	testkit.Equal(t, testing.AllocsPerRun(100, func() {
		roll, _ = dice.Pool(20).Roll(r)
		_ = roll.Sum()
	}), 0)
}

func BenchmarkPoolRoll(b *testing.B) {
	for _, p := range []dice.Pool{3, 20, 1000} {
		b.Run(fmt.Sprint(int(p)), func(b *testing.B) {
			r := dice.Seeded(1)
			for b.Loop() {
				roll, _ = p.Roll(r)
			}
		})
	}
}
