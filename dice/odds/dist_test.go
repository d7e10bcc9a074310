package odds_test

import (
	"fmt"
	"html"
	"maps"
	"math"
	"math/big"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

func bigs(weights ...int64) []*big.Int {
	var out []*big.Int
	for _, w := range weights {
		out = append(out, big.NewInt(w))
	}
	return out
}

func weighted[T comparable](outcomes []T, total int64, weights ...int64) odds.Dist[T] {
	return testkit.Must(odds.Weighted(outcomes, bigs(weights...), big.NewInt(total)))
}

func list[T comparable](d odds.Dist[T]) string {
	var parts []string
	for outcome, p := range d.All() {
		parts = append(parts, fmt.Sprint(outcome, "=", p))
	}
	return strings.Join(parts, " ")
}

func TestWeighted(t *testing.T) {
	d := weighted([]int{3, 1, 3, 2}, 10, 1, 2, 4, 0)
	testkit.Equal(t, list(d), "3=1/2 1=1/5")
	testkit.Equal(t, list(odds.Sorted(d)), "1=1/5 3=1/2")
	testkit.Equal(t, list(odds.Map(d, func(n int) int { return n % 2 })), "1=7/10")
	testkit.Equal(t, fmt.Sprint(d.Len(), d.P(2), d.Remainder(), odds.Mean(d)), "2 0/1 3/10 17/7")
	for outcome := range d.All() {
		testkit.Equal(t, outcome, 3)
		break
	}

	for says, tc := range map[string]struct {
		weights []*big.Int
		total   *big.Int
	}{
		"one weight":   {bigs(1, 1), big.NewInt(2)},
		"total weight": {bigs(0), nil},
		"above zero":   {bigs(0), new(big.Int)},
		"zero or more": {bigs(-1), big.NewInt(2)},
		"weight of 7":  {[]*big.Int{nil}, big.NewInt(2)},
		"more than":    {bigs(3), big.NewInt(2)},
	} {
		_, err := odds.Weighted([]int{7}, tc.weights, tc.total)
		testkit.Refused(t, err, odds.ErrInvalid, says)
	}
}

func TestNobodyCanChangeADist(t *testing.T) {
	outcomes, weights, total := []int{1, 2}, bigs(1, 2), big.NewInt(3)
	d := testkit.Must(odds.Weighted(outcomes, weights, total))
	outcomes[0] = 9
	weights[0].SetInt64(9)
	total.SetInt64(99)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			d.P(1).SetInt64(9)
			for _, p := range d.All() {
				p.Denom().SetInt64(9)
			}
			odds.Map(d, func(int) int { return 0 })
			testkit.Must(odds.Then(t.Context(), d, addD6))
			testkit.Must(odds.Chart(d, odds.ChartOptions{}))
		})
	}
	wg.Wait()
	testkit.Equal(t, list(d), "1=1/3 2=2/3")
}

func TestEqualComparesChances(t *testing.T) {
	d := weighted([]int{1, 2}, 3, 1, 2)
	testkit.Equal(t, d.Equal(weighted([]int{2, 1}, 6, 4, 2)), true)
	testkit.Equal(t, d.Equal(weighted([]int{2, 1}, 3, 1, 2)), false)
	testkit.Equal(t, d.Equal(weighted([]int{3, 2}, 3, 1, 2)), false)
	testkit.Equal(t, weighted([]int{1}, 3, 1).Equal(d), false)
	testkit.Equal(t, odds.Dist[int]{}.Equal(odds.Dist[int]{}), true)
}

func TestNumbers(t *testing.T) {
	d := sumOfD6(t.Context(), 2)
	testkit.Equal(t, fmt.Sprint(odds.Mean(d), odds.AtLeast(d, 10), odds.AtMost(d, 3), odds.AtLeast(d, 13)), "7/1 1/6 1/12 0/1")
	testkit.Equal(t, odds.Mean(weighted([]float64{-1, 1.5}, 2, 1, 1)).String(), "1/4")
	testkit.Equal(t, odds.Mean(odds.Certain[int8](-1)).String(), "-1/1")
	testkit.Equal(t, odds.Mean(odds.Certain[uint64](math.MaxUint64)).String(), "18446744073709551615/1")
	testkit.Equal(t, odds.Mean(odds.Certain(math.Inf(1))) == nil, true)
	testkit.Equal(t, odds.Mean(odds.Dist[int]{}) == nil, true)
}

func TestCharts(t *testing.T) {
	chart := func(d odds.Dist[int], width, rows int) string {
		return testkit.Must(odds.Chart(d, odds.ChartOptions{Width: width, MaxRows: rows}))
	}
	two, many := sumOfD6(t.Context(), 2), sumOfD6(t.Context(), 40)
	testkit.Golden(t, "charts.golden", strings.Join([]string{
		chart(two, 0, 11), chart(two, 6, 10), chart(two, 6, 3), chart(two, 6, 2), chart(two, 1, 1), chart(many, 0, 0), chart(many, 10, 8),
		chart(weighted([]int{5, -5}, 100_000, 99_999, 1), 4, 0), chart(odds.Dist[int]{}, 0, 0),
		weighted([]string{"flée", "fight"}, 3, 1, 2).String(), odds.Dist[bool]{}.String(),
	}, "\n\n"))

	for rows := 1; rows < 60; rows++ {
		if got := strings.Count(chart(many, 1, rows), "\n") - 1; got > rows {
			t.Errorf("MaxRows %d gave %d rows", rows, got)
		}
	}
	for _, opts := range []odds.ChartOptions{{Width: -1}, {Width: 10_001}, {MaxRows: -1}, {MaxRows: 10_001}} {
		_, err := odds.Chart(two, opts)
		testkit.Refused(t, err, odds.ErrInvalid, "from 0 to 10000")
	}
}

func TestChartGroupsOnlyWhatItMust(t *testing.T) {
	chart := func(d odds.Dist[int], rows int) string {
		return testkit.Must(odds.Chart(d, odds.ChartOptions{MaxRows: rows}))
	}
	for sides, grouped := range map[dice.Die]bool{50: false, 51: true} {
		testkit.Equal(t, strings.Contains(chart(testkit.Must(odds.Of(t.Context(), sides.Roll)), 0), " to "), grouped)
	}
	const total = 2000 * 2001
	tails := func(second int64) odds.Dist[int] {
		return weighted([]int{1, 2, 3, 4, 5}, total, 1, second, total/3, total/3, total/3-1-second)
	}
	testkit.Equal(t, strings.Contains(chart(tails(1999), 5), " to "), false)
	testkit.Golden(t, "tails.golden", strings.Join([]string{
		chart(tails(1999), 3), chart(tails(2000), 3), chart(weighted([]int{0, 1}, 3, 2, 1), 0),
	}, "\n\n"))
}

func TestATinyRemainderLeavesTheLeastResultCertain(t *testing.T) {
	chart := testkit.Must(odds.Chart(weighted([]int{1, 2}, 2e12+1, 1e12, 1e12), odds.ChartOptions{Width: 1}))
	testkit.Equal(t, strings.Fields(strings.Split(chart, "\n")[1]), []string{"1", "50.00%", "100.00%", "█"})
}

func TestZeroAndExtremeValues(t *testing.T) {
	testkit.Probe(t, sumOfD6(t.Context(), 2), odds.Of[int], odds.Then[int, int], odds.Weighted[int], odds.Certain[float64],
		odds.Map[int, int], odds.Mean[int], odds.AtLeast[int], odds.AtMost[int], odds.Sorted[int], odds.Chart[int],
		odds.Variance[int], odds.Quantile[int], odds.Part[int], odds.Loop[int], odds.MeanSteps[int], odds.Unordered, odds.Dice[int], odds.Rolls)
}

func TestGiven(t *testing.T) {
	d := weighted([]int{1, 2, 3}, 10, 1, 2, 4)
	testkit.Equal(t, list(testkit.Must(d.Given(func(n int) bool { return n != 2 }))), "1=1/5 3=4/5")
	testkit.Equal(t, list(testkit.Must(d.Given(nil))), "1=1/7 2=2/7 3=4/7")
	_, err := d.Given(func(int) bool { return false })
	testkit.Refused(t, err, odds.ErrInvalid, "never")
}

func TestVariance(t *testing.T) {
	testkit.Equal(t, odds.Variance(sumOfD6(t.Context(), 2)).String(), "35/6")
	testkit.Equal(t, odds.Variance(weighted([]float64{-1, 1.5}, 2, 1, 1)).String(), "25/16")
	testkit.Equal(t, odds.Variance(weighted([]int64{math.MaxInt64, math.MaxInt64 - 2}, 2, 1, 1)).String(), "1/1")
	testkit.Equal(t, odds.Variance(odds.Dist[int]{}) == nil, true)
}

func TestAMeanIsExactPastWhatAFloatHolds(t *testing.T) {
	d := testkit.Must(odds.Of(t.Context(), func(odds.Rand) (int64, error) { return 1<<53 + 1, nil }))
	testkit.Equal(t, odds.Mean(d).RatString(), "9007199254740993")
}

func TestQuantile(t *testing.T) {
	d10 := odds.Map(testkit.Must(odds.Of(t.Context(), dice.D10.Roll)), func(face int) int { return 11 - face })
	for percent, want := range map[int]int{0: 1, 10: 1, 11: 2, 50: 5, 91: 10, 100: 10} {
		testkit.Equal(t, testkit.Must(odds.Quantile(d10, percent, 100)), want)
	}
	testkit.Equal(t, testkit.Must(odds.Quantile(d10, 1, 1)), 10)
	for _, share := range [][2]int{{-1, 2}, {3, 2}, {0, 0}, {2, 3}} {
		_, err := odds.Quantile(weighted([]int{1}, 2, 1), share[0], share[1])
		testkit.Refused(t, err, odds.ErrInvalid, fmt.Sprintf("%d/%d", share[0], share[1]))
	}
}

func TestAllAndFloatsAgreeWithPOnLongNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		factors := rapid.SliceOfN(rapid.SampledFrom([]int64{2, 3, 35, 9973, 1_000_003}), 1, 6).Draw(t, "factors")
		product := func(most int) *big.Int {
			n := big.NewInt(1)
			for _, factor := range factors {
				exponent := rapid.IntRange(0, most).Draw(t, "exponent")
				n.Mul(n, new(big.Int).Exp(big.NewInt(factor), big.NewInt(int64(exponent)), nil))
			}
			return n
		}
		weight, total := product(30), product(200)
		if weight.Cmp(total) > 0 {
			weight, total = total, weight
		}
		d := testkit.Must(odds.Weighted([]int{1}, []*big.Int{weight}, total))
		testkit.Equal(t, list(d), "1="+d.P(1).String())
		want, _ := d.P(1).Float64()
		for _, got := range d.Floats() {
			if math.Abs(got-want) > want*1e-15+1e-308 {
				t.Fatalf("Floats gives %v for %v", got, want)
			}
		}
	})
}

func TestStringListsAThousandOutcomes(t *testing.T) {
	for die, want := range map[dice.Die][]string{1000: {}, 4000: {"and 3000 more, together 75.00%"}} {
		lines := strings.Split(testkit.Must(odds.Of(t.Context(), die.Roll)).String(), "\n")
		testkit.Equal(t, lines[1000:], want)
	}
}

func BenchmarkReading(b *testing.B) {
	d := sumOfD6(b.Context(), 300)
	for name, read := range map[string]func() int{
		"All":    func() int { return len(maps.Collect(d.All())) },
		"Floats": func() int { return len(maps.Collect(d.Floats())) },
		"SVG":    func() int { return len(testkit.Must(odds.SVG(odds.SVGOptions{}, named("300d6", d)))) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read()
			}
		})
	}
}

func TestEveryPictureShowsTheRemainder(t *testing.T) {
	stuck := testkit.Must(odds.Of(t.Context(), with(maze{{1, 2, 3}, {1}, {}, {}}.walk, 0)))
	for want, d := range map[string]odds.Dist[int]{"33.33%": stuck, "<0.01%": weighted([]int{1, 2}, 2e12+1, 1e12, 1e12), "": sumOfD6(t.Context(), 1)} {
		picture := html.UnescapeString(testkit.Must(odds.SVG(odds.SVGOptions{}, named("walk", d))))
		for _, shown := range []string{d.String(), testkit.Must(odds.Chart(d, odds.ChartOptions{})), picture} {
			if strings.Contains(shown, want+" left out") != (want != "") {
				t.Errorf("the remainder is %q, and the picture is\n%s", want, shown)
			}
		}
	}
	endless := testkit.Must(odds.Of(t.Context(), with(maze{{0}}.walk, 0)))
	testkit.Equal(t, endless.String(), "100.00% left out: endless or very long rolls")
}

func TestANaNHasNoQuantile(t *testing.T) {
	_, err := odds.Quantile(weighted([]float64{1, math.NaN(), 2}, 3, 1, 1, 1), 1, 2)
	testkit.Refused(t, err, odds.ErrInvalid, "NaN")
}
