package dice_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

func TestD4_EveryFaceIsEquallyLikely(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sides := rapid.IntRange(1, 120).Draw(t, "sides")
		d := testkit.Must(odds.Of(t.Context(), dice.Die(sides).Roll))
		for face := 1; face <= sides; face++ {
			testkit.Equal(t, d.P(face).Cmp(big.NewRat(1, int64(sides))), 0)
		}
	})
	testkit.Equal(t, fmt.Sprint(dice.D4, dice.D6, dice.D8, dice.D10, dice.D12, dice.D20, dice.D100), "d4 d6 d8 d10 d12 d20 d100")
}

// The standard library's unbiased reduction is the reference. It masks powers of
// two, so those are left out; the largest sizes are where bias would show.
func TestD4_GeneratorIsUnbiased(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.OneOf(rapid.IntRange(1, 1000), rapid.IntRange(math.MaxInt/4*3, math.MaxInt)).Draw(t, "n") | 3
		seed := rapid.Uint64().Draw(t, "seed")
		g, reference := dice.Seeded(seed), rand.New(dice.Seeded(seed))
		for range 20 {
			testkit.Equal(t, g.IntN(n), reference.IntN(n))
		}
	})
}

func TestD4_UnpredictableShowsEveryFaceToEveryGoroutine(t *testing.T) {
	r := dice.Unpredictable()
	var seen [4][6]bool
	var wg sync.WaitGroup
	for i := range seen {
		wg.Go(func() {
			for range 500 { // a face is missed once in 10^38 runs
				seen[i][r.IntN(6)] = true
			}
		})
	}
	wg.Wait()
	testkit.Equal(t, strings.Contains(fmt.Sprint(seen), "false"), false)
}

func TestD5_SeedGivesTheSameRolls(t *testing.T) {
	var got strings.Builder
	for _, seed := range []uint64{0, 1, 2, math.MaxUint64} {
		r := dice.Seeded(seed)
		roll := testkit.Must(dice.Pool(10).Roll(r))
		fmt.Fprintf(&got, "seed %d: 10 dice %v = %d;", seed, roll.Faces(), roll.Value())
		for _, d := range []dice.Die{1, 2, 8, 20, 100, math.MaxInt32} {
			fmt.Fprintf(&got, " %v %d", d, testkit.Must(d.Roll(r)))
		}
		fmt.Fprintln(&got)
	}
	testkit.Golden(t, "seeds.golden", got.String())
}

func TestGeneratorSaves(t *testing.T) {
	live := dice.Seeded(7)
	live.IntN(6)
	loaded := testkit.SavedV1(t, "generator", *live)
	testkit.Equal(t, loaded.IntN(1e9), live.IntN(1e9))
	testkit.Equal(t, loaded.Equal(*dice.Seeded(7)), false)
	testkit.RoundTrip(t, dice.Generator{})

	digits := strings.Repeat("ab", 16)
	for _, damaged := range []string{"", digits, "pcg:", "pcg:" + digits[2:], "pcg:" + digits + "ab", "pcg:" + digits + "zz"} {
		testkit.Refused(t, loaded.UnmarshalText([]byte(damaged)), dice.ErrInvalid, "damaged save")
		testkit.Equal(t, loaded, *live)
	}
}

func TestADieNeedsSides(t *testing.T) {
	for _, d := range []dice.Die{0, -1, math.MinInt} {
		_, err := d.Roll(testkit.NoRand(t))
		testkit.Refused(t, err, dice.ErrInvalid, "at least 1 side")
	}
	_, err := dice.D6.Roll(nil)
	testkit.Refused(t, err, dice.ErrInvalid, "nil")

	defer func() { testkit.Equal(t, fmt.Sprint(recover()), "dice: IntN needs a positive number") }()
	dice.Seeded(1).IntN(0)
}

func TestZeroAndExtremeValues(t *testing.T) {
	testkit.Probe(t, dice.D6, dice.Pool(3), rolled(1, 6), dice.FaceError{}, dice.UsualTN, dice.Seeded, dice.Try[int], dice.NewRecorder)
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(`[6,2,1]`))
	f.Add(testkit.RoundTrip(f, *dice.Seeded(1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var roll dice.Roll
		if json.Unmarshal(data, &roll) == nil {
			testkit.RoundTrip(t, roll)
		}
		var g dice.Generator
		if json.Unmarshal(data, &g) == nil {
			testkit.Must(dice.D20.Roll(&g))
			testkit.RoundTrip(t, g)
		}
	})
}

func TestASourceOfChancePrintsNoDraws(t *testing.T) {
	first, second := dice.NewRecorder(dice.Seeded(1)), dice.NewRecorder(dice.Seeded(2))
	testkit.Equal(t, first.IntN(1e6) == second.IntN(1e6), false)
	for _, pair := range [][2]fmt.Stringer{{first, second}, {dice.Seeded(1), *dice.Seeded(2)}} {
		testkit.Equal(t, pair[0].String(), pair[1].String())
		testkit.Discreet(t, pair[0])
		testkit.Discreet(t, pair[1])
	}
}
