package engine

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/houserules/houserules/dice/odds"
)

const (
	maxRows     = 200
	maxFraction = 15 // characters; a longer fraction is not shown
)

// A table has a row for each result, and a column for each series.
type table struct {
	Columns []string `json:"columns"`
	Rows    []row    `json:"rows"`
	Partial bool     `json:"partial"` // whether some results have no row
}

type row struct {
	Result string `json:"result"`
	Cells  []cell `json:"cells"`
}

type cell struct {
	Chance   float64 `json:"chance"`
	Percent  string  `json:"percent"`
	Fraction string  `json:"fraction,omitempty"`
}

func newTable(series []series, atLeast bool) (table, error) {
	results, partial, err := chooseResults(series)
	t := table{Partial: partial}
	for _, s := range series {
		t.Columns = append(t.Columns, s.Name)
	}
	for _, result := range results {
		r := row{Result: number(result)}
		for _, s := range series {
			chance := s.Dist.P(result)
			if atLeast {
				chance = odds.AtLeast(s.Dist, result)
			}
			r.Cells = append(r.Cells, newCell(chance, isExact(s.Dist)))
		}
		t.Rows = append(t.Rows, r)
	}
	return t, err
}

// chooseResults returns every result in order. If there are too many, it leaves off
// the rarest at each end of each series, and takes evenly from the rest.
func chooseResults(series []series) (results []float64, partial bool, err error) {
	const tail = 10_000 // one roll in this number is left off each end
	var all, likely []float64
	for _, s := range series {
		low, lowErr := odds.Quantile(s.Dist, 1, tail)
		high, highErr := odds.Quantile(s.Dist, tail-1, tail)
		if err := cmp.Or(lowErr, highErr); err != nil {
			return nil, false, err
		}
		for result := range s.Dist.Floats() {
			all = append(all, result)
			if low <= result && result <= high {
				likely = append(likely, result)
			}
		}
	}
	slices.Sort(all)
	all = slices.Compact(all)
	if len(all) <= maxRows {
		return all, false, nil
	}
	slices.Sort(likely)
	likely = slices.Compact(likely)
	for group := range slices.Chunk(likely, (len(likely)+maxRows-1)/maxRows) {
		results = append(results, group[0])
	}
	return results, true, nil
}

// newCell words a chance. It is not exact if the distribution was cut short, as that
// of an exploding die is.
func newCell(chance *big.Rat, exact bool) cell {
	p, _ := chance.Float64()
	c := cell{Chance: p, Percent: fmt.Sprintf("%.2f%%", 100*p)}
	switch {
	case chance.IsInt():
		return c
	case c.Percent == "0.00%":
		c.Percent = "<0.01%"
	case c.Percent == "100.00%" && exact:
		c.Percent = ">99.99%"
	}
	if fraction := chance.RatString(); exact && len(fraction) <= maxFraction {
		c.Fraction = fraction
	}
	return c
}

// chances are those of one total.
type chances struct {
	Exactly cell `json:"exactly"`
	AtLeast cell `json:"atLeast"`
	AtMost  cell `json:"atMost"`
}

func newChances(d dist, total float64) *chances {
	word := func(chance *big.Rat) cell {
		c := newCell(chance, isExact(d))
		if chance.Sign() == 0 && !isExact(d) { // the total may lie in what was not counted
			c.Percent = "<0.01%"
		}
		return c
	}
	return &chances{word(d.P(total)), word(odds.AtLeast(d, total)), word(odds.AtMost(d, total))}
}

// number writes a total as a roll shows it, such as 12 or 8.01.
func number(total float64) string { return strconv.FormatFloat(total, 'f', -1, 64) }
