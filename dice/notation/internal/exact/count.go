package exact

import (
	"cmp"
	"context"
	"math/big"
	"math/bits"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// Odds are the chances of an expression: Totals[i] has the chance Ways[i]/Of.
type Odds struct {
	Totals []fraction.Fraction // ascending
	Ways   []*big.Int
	Of     *big.Int
	// Bounds holds every total, even those that are too rare to be listed.
	Bounds interval.Interval
}

// Count returns the odds of a tree. Less than one chance in 10¹² is left unlisted.
// The error is the context's, or matches a sentinel of package syntax.
func Count(ctx context.Context, root syntax.Node, b Budget) (o Odds, err error) {
	c := counter{meter: newMeter(ctx, b)}
	defer c.Recover(&err)
	totals, bits := leastSize(root)
	c.Need(totals * bits / 8)
	r := c.ascending(c.node(root))
	c.Need(2 * r.bytes()) // for the caller's copy
	c.Charge(r.size() * entryWork)

	o.Bounds, o.Of = r.missing, r.denominator
	if last := len(r.values) - 1; last >= 0 {
		o.Bounds = o.Bounds.Hull(r.total(0).Bounds()).Hull(r.total(last).Bounds())
	}
	r.distribution = r.trimmed()
	o.Totals, o.Ways = make([]fraction.Fraction, len(r.ways)), make([]*big.Int, len(r.ways))
	for i := range r.ways {
		o.Totals[i], o.Ways[i] = r.total(i), &r.ways[i]
	}
	return o, nil
}

// ascending returns r with its totals in ascending order, which whole ones always are.
func (c *counter) ascending(r result) result {
	if r.fractions == nil {
		return r
	}
	c.Charge(r.size() * entryWork)
	order := make([]int, len(r.values))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		if byFloat := cmp.Compare(r.total(i).Float64(), r.total(j).Float64()); byFloat != 0 { // which is far quicker
			return byFloat
		}
		return r.total(i).Cmp(r.total(j))
	})
	sorted := result{distribution{denominator: r.denominator}, nil, r.missing}
	for place, i := range order {
		sorted.values, sorted.ways = append(sorted.values, place), append(sorted.ways, r.ways[i])
		sorted.fractions = append(sorted.fractions, r.total(i))
	}
	return sorted
}

// leastSize returns no more than the number of totals of a sum of plain dice, and the
// bits of their ways. It lets a sum of many big terms be refused before any is counted.
func leastSize(n syntax.Node) (totals, waysBits float64) {
	switch n := n.(type) {
	case *syntax.Dice:
		if n.Modifiers == nil && n.Scoring == nil && n.Redraw == nil && n.Computed == nil {
			return float64(n.Count)*float64(n.Sides()-1) + 1, float64(n.Count) * float64(bits.Len(uint(n.Sides()))-1)
		}
	case *syntax.Binary:
		if n.Op == syntax.Add || n.Op == syntax.Subtract {
			aTotals, aBits := leastSize(n.Left)
			bTotals, bBits := leastSize(n.Right)
			return aTotals + bTotals - 1, aBits + bBits
		}
	}
	return 1, 0
}

// trimmed cuts the rarest values from each open end, while less than one chance in
// 10¹² is left out. Explosions are followed further, so these are the least complete.
func (r result) trimmed() distribution {
	d := r.distribution
	if r.missing.IsEmpty() {
		return d
	}
	const oneIn = 1e12
	room := new(big.Int).Sub(d.denominator, bigInt(1))
	room.Sub(room.Quo(room, big.NewInt(oneIn)), d.unlisted())
	openLow, openHigh := r.missing.Lo == -interval.Inf, r.missing.Hi == interval.Inf
	for {
		last := len(d.values) - 1
		switch low, high := &d.ways[0], &d.ways[last]; {
		case openHigh && high.Cmp(room) <= 0 && (!openLow || high.Cmp(low) <= 0):
			room.Sub(room, high)
			d.values, d.ways = d.values[:last], d.ways[:last]
		case openLow && low.Cmp(room) <= 0:
			room.Sub(room, low)
			d.values, d.ways = d.values[1:], d.ways[1:]
		default:
			return d
		}
	}
}
