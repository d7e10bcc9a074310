package exact

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// Odds are the chances of an expression: Totals[i] has the chance Ways[i]/Of.
type Odds struct {
	Totals []int // ascending
	Ways   []*big.Int
	Of     *big.Int
	// Bounds holds every total, even those that are too rare to be listed.
	Bounds interval.Interval
}

// Count returns the odds of a tree, with any fractions rounded down.
// Less than one chance in 10¹² is left unlisted.
// The error is the context's, or matches a sentinel of package syntax.
func Count(ctx context.Context, root syntax.Node, b Budget) (o Odds, err error) {
	c := counter{meter: newMeter(ctx, b)}
	defer c.Recover(&err)
	totals, bits := leastSize(root)
	c.Need(totals * bits / 8)
	r := c.node(syntax.Floored(root))
	c.Need(2 * r.bytes()) // for the caller's copy
	c.Charge(r.size() * entryWork)

	o.Bounds, o.Of = r.bounds().Hull(r.missing), r.denominator
	d := r.trimmed()
	o.Totals, o.Ways = d.values, make([]*big.Int, len(d.ways))
	for i := range d.ways {
		o.Ways[i] = &d.ways[i]
	}
	return o, nil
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
