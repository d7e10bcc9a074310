package odds

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/houserules/houserules/internal/fault"
)

const (
	maxColumns = 240
	// tolerance is the share of a float that may be rounding error.
	tolerance = 1e-9
	// largestPlotted keeps every figure of a plot finite.
	largestPlotted = 1e100
)

// A plot is the figures of an SVG chart: the chances of some distributions in evenly spaced columns.
type plot struct {
	curves  []curve
	atLeast bool
	columns int
	first   float64 // the least result of the first column
	unit    float64 // all results are a whole number of these apart
	step    float64 // from one column to the next; more than unit if results are grouped
}

type curve struct {
	name            string
	remainder       string // as a percentage, if there is one
	mean, deviation float64
	points          []point   // in ascending order
	chances         []float64 // of each column
}

type point struct{ value, chance float64 }

func newPlot[T Number](series []Series[T], atLeast bool) (plot, error) {
	p := plot{atLeast: atLeast}
	for i, s := range series {
		c := curve{name: s.Name, remainder: s.Dist.remainderPercent(), points: make([]point, 0, s.Dist.Len())}
		for outcome, chance := range Sorted(s.Dist).Floats() {
			if x := float64(outcome); math.IsNaN(x) || math.Abs(x) > largestPlotted {
				return plot{}, fault.New(ErrInvalid, "series %d has the result %v, which cannot be drawn", i+1, outcome)
			}
			c.points = append(c.points, point{float64(outcome), chance})
		}
		if len(c.points) == 0 {
			return plot{}, fault.New(ErrInvalid, "series %d has no results to draw", i+1)
		}
		c.mean, c.deviation = toFloat(Mean(s.Dist)), math.Sqrt(toFloat(Variance(s.Dist)))
		p.curves = append(p.curves, c)
	}
	p.chooseColumns()
	for i := range p.curves {
		p.fill(&p.curves[i])
	}
	return p, nil
}

func toFloat(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
}

func (p *plot) chooseColumns() {
	var shown []point
	for _, c := range p.curves {
		shown = append(shown, c.visible()...)
	}
	p.first = shown[0].value
	last := p.first
	for _, pt := range shown {
		p.first, last = min(p.first, pt.value), max(last, pt.value)
	}
	width := last - p.first
	for _, pt := range shown {
		// This is Euclid's algorithm, which also finds steps such as a half or a tenth.
		for rest := pt.value - p.first; rest > width*tolerance; {
			p.unit, rest = rest, math.Abs(remainder(p.unit, rest))
		}
	}
	if p.unit == 0 {
		p.unit = 1
	}
	p.step = p.unit * max(1, roundUp((width/p.unit+1)/maxColumns))
	p.columns = p.column(last) + 1
}

// remainder returns the distance of x from the nearest multiple of y. It is several
// times as quick as math.Remainder, and exact for the whole numbers that dice give.
func remainder(x, y float64) float64 { return x - float64(y*math.Round(x/y)) }

// visible returns the points without those at either end that are too low to see.
func (c curve) visible() []point {
	const few, tooLow, mostHidden = 30, 1.0 / 500, 1.0 / 1000
	points, peak := c.points, 0.0
	if len(points) <= few {
		return points
	}
	for _, pt := range points {
		peak = max(peak, pt.chance)
	}
	for hidden := points[0].chance; points[0].chance < peak*tooLow && hidden < mostHidden; hidden += points[0].chance {
		points = points[1:]
	}
	last := len(points) - 1
	for hidden := points[last].chance; points[last].chance < peak*tooLow && hidden < mostHidden; hidden += points[last].chance {
		last--
	}
	return points[:last+1]
}

// column returns the column of a result. One that is off the plot gets -1 or maxColumns+1 at most.
func (p plot) column(value float64) int {
	return int(max(-1, min(math.Floor((value-p.first+p.unit/2)/p.step), maxColumns+1)))
}

func (p plot) fill(c *curve) {
	c.chances = make([]float64, p.columns)
	above := 0.0
	for _, pt := range c.points {
		if column := p.column(pt.value); column >= p.columns {
			above += pt.chance
		} else if column >= 0 {
			c.chances[column] += pt.chance
		}
	}
	if p.atLeast {
		for column, chance := range slices.Backward(c.chances) {
			above += chance
			c.chances[column] = min(above, 1)
		}
	}
}

// extent returns the first and last columns that have a chance.
func (c curve) extent() (from, to int) {
	to = len(c.chances) - 1
	for from < to && c.chances[from] == 0 {
		from++
	}
	for from < to && c.chances[to] == 0 {
		to--
	}
	return from, to
}

// highest returns the greatest chance, or a tiny one if all are too small for a float.
func (p plot) highest() float64 {
	highest := 1 / largestPlotted
	for _, c := range p.curves {
		highest = max(highest, slices.Max(c.chances))
	}
	return highest
}

// value returns the least result of a column.
func (p plot) value(column int) float64 { return p.first + float64(float64(column)*p.step) }

// ticks returns about n results to label, or fewer: every column if they fit, or else round numbers.
func (p plot) ticks(n int) []float64 {
	first, step, count := p.first, p.step, p.columns
	if count > n {
		step = roundUp(float64(p.columns) * p.step / float64(n))
		first = math.Ceil((p.first-p.step/2)/step) * step
		count = int((p.value(p.columns-1)+p.step-p.unit/2-first)/step) + 1
	}
	ticks := make([]float64, max(count, 0))
	for i := range ticks {
		ticks[i] = first + float64(float64(i)*step)
	}
	return ticks
}

// label writes a result, without the rounding error of the steps that led to it.
func (p plot) label(value float64) string {
	switch {
	case math.Abs(value) < p.unit*tolerance:
		return "0"
	case value == math.Trunc(value):
		return significant(value, 15)
	}
	return significant(value, 6)
}

// caption says what the heights mean.
func (p plot) caption() string {
	switch {
	case p.atLeast:
		return "Chance of at least each result"
	case p.step > p.unit:
		return "Chance of each range of " + p.label(p.step)
	}
	return "Chance of exactly each result"
}

// heading names the results of a column.
func (p plot) heading(column int) string {
	from := p.label(p.value(column))
	switch {
	case p.atLeast:
		return from + " or more"
	case p.step > p.unit:
		return fmt.Sprintf("%s to %s", from, p.label(p.value(column+1)-p.unit))
	}
	return from
}

// roundUp returns the least number from x up that is 1, 2 or 5 times a power of ten.
func roundUp(x float64) float64 {
	scale := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, digit := range []float64{1, 2, 5} {
		if x <= digit*scale*(1+tolerance) {
			return digit * scale
		}
	}
	return 10 * scale
}
