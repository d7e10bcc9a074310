package odds

import (
	"cmp"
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
	unit            float64   // its own results are a whole number of these apart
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
	for i, c := range p.curves {
		visible := c.visible()
		shown = append(shown, visible...)
		p.curves[i].unit = commonUnit(visible, visible[0].value, visible[len(visible)-1].value)
	}
	p.first = shown[0].value
	last := p.first
	for _, pt := range shown {
		p.first, last = min(p.first, pt.value), max(last, pt.value)
	}
	p.unit = commonUnit(shown, p.first, last)
	p.step = p.evenStep(max(1, roundUp(((last-p.first)/p.unit+1)/maxColumns)))
	p.columns = p.column(last) + 1
}

// commonUnit returns the greatest step that leads from the least of the points to all the others,
// or 1 if they are all one.
func commonUnit(points []point, least, greatest float64) (unit float64) {
	for _, pt := range points {
		// This is Euclid's algorithm, which also finds steps such as a half or a tenth.
		for rest := pt.value - least; rest > (greatest-least)*tolerance; {
			unit, rest = rest, math.Abs(remainder(unit, rest))
		}
	}
	return cmp.Or(unit, 1)
}

// evenStep returns a step of this many units or a few more, which groups each curve's results
// evenly if it can. A step of 2.5 would take two and three whole numbers by turns.
func (p plot) evenStep(units float64) float64 {
	const tries = 12
	for more := range tries {
		step := p.unit * (units + float64(more))
		uneven := func(c curve) bool { return c.unit < step && math.Abs(remainder(step, c.unit)) > p.unit/2 }
		if !slices.ContainsFunc(p.curves, uneven) {
			return step
		}
	}
	return p.unit * units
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

// joined returns the columns that a curve's line joins. It passes over an empty one that lies
// between the curve's own steps, as 2.5 does for whole numbers.
func (p plot) joined(c curve) (columns []int) {
	from, to := c.extent()
	origin := c.points[0].value
	for column := from; column <= to; column++ {
		start := p.value(column) - p.unit/2
		next := origin + float64(c.unit*math.Ceil((start-origin)/c.unit))
		if column == from || c.chances[column] > 0 || next < start+p.step {
			columns = append(columns, column)
		}
	}
	return columns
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
