package odds

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/internal/fault"
)

// maxChartSize is the greatest Width and MaxRows of a [ChartOptions].
const maxChartSize = 10_000

const (
	defaultWidth = 30
	defaultRows  = 50
	maxListed    = 1000 // the most outcomes that a String lists
)

// ChartOptions sets the size of a [Chart]. The zero value suits a terminal.
type ChartOptions struct {
	Width   int // of the longest bar, in characters; zero means 30
	MaxRows int // of bars; zero means 50
}

// String draws a bar chart with a line for each of the first 1,000 outcomes, in the
// order of [Dist.All], one line for any others, and one for any [Dist.Remainder]. For numbers,
// [Chart] says more.
func (d Dist[T]) String() string {
	rows, listed, others := make([]bar, min(d.Len(), maxListed)), d.weight(nil), d.weight(nil)
	for i := range rows {
		rows[i] = bar{[]string{fmt.Sprint(d.outcomes[i]), d.percent(&d.weights[i], listed)}, &d.weights[i]}
		others.Sub(others, &d.weights[i])
	}
	chart := drawBars(rows, defaultWidth)
	if d.Len() > maxListed {
		chart += fmt.Sprintf("\nand %d more, together %s", d.Len()-maxListed, d.percent(others, listed))
	}
	return d.withRemainder(chart)
}

// withRemainder adds a line to a chart if the distribution has a remainder.
func (d Dist[T]) withRemainder(chart string) string {
	if rest := d.remainderPercent(); rest != "" {
		return strings.TrimPrefix(chart+"\n"+rest+" left out: endless or very long rolls", "\n")
	}
	return chart
}

// remainderPercent returns the remainder as a percentage, or "" if there is none.
func (d Dist[T]) remainderPercent() string {
	if d.total == nil {
		return ""
	}
	rest := new(big.Int).Sub(d.total, d.weight(nil))
	if rest.Sign() == 0 {
		return ""
	}
	return d.percent(rest, d.total)
}

// Chart draws a bar chart of numbers in ascending order, with the chance of each,
// the chance of at least that much, and the mean. If there are more outcomes
// than rows, the rarest at each end share a row, and the rest are grouped evenly.
// A last line gives any [Dist.Remainder], which the other figures leave out.
func Chart[T Number](d Dist[T], opts ChartOptions) (string, error) {
	if err := cmp.Or(
		fault.Range(ErrInvalid, "a chart's Width", opts.Width, 0, maxChartSize),
		fault.Range(ErrInvalid, "a chart's MaxRows", opts.MaxRows, 0, maxChartSize),
	); err != nil {
		return "", err
	}
	d = Sorted(d)
	rows := []bar{{[]string{"result", "chance", "at least"}, new(big.Int)}}
	listed, atLeast := d.weight(nil), d.weight(nil)
	from := 0
	for _, to := range d.rowEnds(cmp.Or(opts.MaxRows, defaultRows)) {
		label := fmt.Sprint(d.outcomes[from])
		if to > from+1 {
			label += fmt.Sprintf(" to %v", d.outcomes[to-1])
		}
		weight := new(big.Int)
		for ; from < to; from++ {
			weight.Add(weight, &d.weights[from])
		}
		rows = append(rows, bar{[]string{label, d.percent(weight, listed), d.percent(atLeast, listed)}, weight})
		atLeast.Sub(atLeast, weight)
	}
	chart := drawBars(rows, cmp.Or(opts.Width, defaultWidth))
	if mean := Mean(d); mean != nil {
		chart += "\nmean " + strings.TrimSuffix(strings.TrimRight(mean.FloatString(4), "0"), ".")
	}
	return d.withRemainder(chart), nil
}

// rowEnds divides the outcomes among the rows, and returns where each row ends.
func (d Dist[T]) rowEnds(rows int) []int {
	from, to := 0, d.Len()
	if to > rows && rows > 2 {
		from, to = d.tail(0, 1), to-d.tail(to-1, -1)
		rows -= min(from, 1) + min(d.Len()-to, 1) // a row for each tail that there is
	}
	var ends []int
	if from > 0 {
		ends = append(ends, from)
	}
	for size := (to - from + rows - 1) / rows; from < to; from += size {
		ends = append(ends, min(from+size, to))
	}
	if to < d.Len() {
		ends = append(ends, d.Len())
	}
	return ends
}

// tail counts the outcomes at one end that together have under one chance in 2,000.
func (d Dist[T]) tail(end, step int) int {
	left := new(big.Int).Quo(d.weight(nil), big.NewInt(2000))
	n := 0
	for ; d.weights[end+n*step].Cmp(left) < 0; n++ {
		left.Sub(left, &d.weights[end+n*step])
	}
	return n
}

// A bar is a row of a text chart.
type bar struct {
	cells  []string
	weight *big.Int
}

func drawBars(rows []bar, barWidth int) string {
	if len(rows) == 0 {
		return ""
	}
	longest := slices.MaxFunc(rows, func(a, b bar) int { return a.weight.Cmp(b.weight) }).weight
	widths := make([]int, len(rows[0].cells))
	for _, r := range rows {
		for i, cell := range r.cells {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, r := range rows {
		var line strings.Builder
		for i, cell := range r.cells {
			fmt.Fprintf(&line, "%*s  ", widths[i], cell)
		}
		if r.weight.Sign() > 0 {
			line.WriteString(strings.Repeat("█", int(math.Round(nearestRatio(r.weight, longest)*float64(barWidth)))))
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}

// percent never rounds what is possible to 0%, nor less than all that is listed to 100%.
func (d Dist[T]) percent(weight, listed *big.Int) string {
	switch s := fmt.Sprintf("%.2f%%", 100*nearestRatio(weight, d.total)); {
	case s == "0.00%":
		return "<0.01%"
	case s == "100.00%" && weight.Cmp(listed) < 0:
		return ">99.99%"
	default:
		return s
	}
}

// nearestRatio returns the float nearest to a/b. It avoids big.Rat, which would spend its time
// reducing the fraction.
func nearestRatio(a, b *big.Int) float64 {
	f, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(a), new(big.Float).SetInt(b)).Float64()
	return f
}
