package odds_test

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// A chart is the words of an SVG picture.
type chart struct {
	Texts    []string `xml:"text"`
	Tooltips []string `xml:"g>title"`
}

func draw[T odds.Number](t testkit.T, opts odds.SVGOptions, series ...odds.Series[T]) chart {
	t.Helper()
	picture := testkit.Must(odds.SVG(opts, series...))
	var c chart
	if err := xml.Unmarshal([]byte(picture), &c); err != nil || len(picture) > 200_000 || strings.Contains(picture, "NaN") {
		t.Fatalf("a bad picture of %d bytes (%v):\n%.2000s", len(picture), err, picture)
	}
	return c
}

func named[T odds.Number](name string, d odds.Dist[T]) odds.Series[T] {
	return odds.Series[T]{Name: name, Dist: d}
}

func TestSVGPictures(t *testing.T) {
	two, three := named("2d6", sumOfD6(t.Context(), 2)), named("3d6", sumOfD6(t.Context(), 3))
	testkit.Golden(t, "bars.svg", testkit.Must(odds.SVG(odds.SVGOptions{Title: "Two dice or three"}, two, three)))
	testkit.Golden(t, "lines.svg", testkit.Must(odds.SVG(odds.SVGOptions{AtLeast: true, Width: 320}, two, three)))
}

func TestSVGShowsTheRightFigures(t *testing.T) {
	d := named("a", weighted([]float64{0.3, 0.1, 0.4}, 4, 1, 2, 1))
	testkit.Equal(t, draw(t, odds.SVGOptions{}, d).Tooltips, []string{"0.1\na 50%", "0.2\na 0%", "0.3\na 25%", "0.4\na 25%"})
	testkit.Equal(t, draw(t, odds.SVGOptions{AtLeast: true}, d).Tooltips[:2], []string{"0.1 or more\na 100%", "0.2 or more\na 50%"})

	wide := draw(t, odds.SVGOptions{}, named("d", testkit.Must(odds.Of(t.Context(), dice.Die(30_000).Roll))))
	testkit.Equal(t, wide.Texts[:3], []string{"d", "mean 15000.5, SD 8660.25", "Chance of each range of 200"})
	testkit.Equal(t, wide.Tooltips[len(wide.Tooltips)-1], "29801 to 30000\nd 0.6667%")
}

func TestSVGDrawsEvenChancesLevelBesideFractions(t *testing.T) {
	die := func(sides int, divisor float64) odds.Series[float64] {
		roll := func(r odds.Rand) (float64, error) { return float64(r.IntN(sides)) / divisor, nil }
		return named("d", testkit.Must(odds.Of(t.Context(), roll)))
	}
	for _, c := range []struct {
		sides   int
		divisor float64
	}{{30, 2}, {30, 3}, {90, 5}, {300, 2}, {300, 3}} {
		var picture struct {
			Paths []struct {
				D    string `xml:"d,attr"`
				Fill string `xml:"fill,attr"`
			} `xml:"path"`
		}
		drawn := testkit.Must(odds.SVG(odds.SVGOptions{}, die(c.sides, 1), die(c.sides, c.divisor)))
		if err := xml.Unmarshal([]byte(drawn), &picture); err != nil {
			t.Fatal(err)
		}
		var line string
		for _, path := range picture.Paths {
			if line == "" && path.Fill == "none" && strings.Count(path.D, "L") > 1 {
				line = path.D
			}
		}
		var heights []string
		for point := range strings.SplitSeq(line, "L") {
			heights = append(heights, strings.Fields(point)[1])
		}
		if len(slices.Compact(heights)) != 1 {
			t.Errorf("%+v: the line of a fair die is %s", c, line)
		}
	}
}

func TestSVGKeepsNamesAsText(t *testing.T) {
	const name = `<script>&"</text>`
	texts := draw(t, odds.SVGOptions{Title: name}, named(name, odds.Certain(1))).Texts
	testkit.Equal(t, texts[:2], []string{name, name})
}

func TestSVGDrawsAnyNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var series []odds.Series[float64]
		for range rapid.IntRange(1, 6).Draw(t, "series") {
			values := rapid.SliceOfN(rapid.Float64Range(-1e100, 1e100), 1, 40).Draw(t, "values")
			weights := slices.Repeat([]int64{1}, len(values))
			series = append(series, named(rapid.String().Draw(t, "name"), weighted(values, int64(len(values)), weights...)))
		}
		c := draw(t, odds.SVGOptions{AtLeast: rapid.Bool().Draw(t, "at least"), Width: 320, Height: 320}, series...)
		if n := len(c.Tooltips); n < 1 || n > 240 {
			t.Fatalf("the chart has %d columns", n)
		}
	})
}

func TestSVGRefusesWhatItCannotDraw(t *testing.T) {
	one := named("one", odds.Certain(1.0))
	for says, series := range map[string][]odds.Series[float64]{
		"not 0":           nil,
		"not 7":           slices.Repeat([]odds.Series[float64]{one}, 7),
		"2 has no result": {one, {}},
		"+Inf":            {named("", odds.Certain(math.Inf(1)))},
	} {
		_, err := odds.SVG(odds.SVGOptions{}, series...)
		testkit.Refused(t, err, odds.ErrInvalid, says)
	}
	_, err := odds.SVG(odds.SVGOptions{Width: 319}, one)
	testkit.Refused(t, err, odds.ErrInvalid, "Width")
}
