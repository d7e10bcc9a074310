package exact

import (
	"math"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// A counter counts one tree.
type counter struct {
	*meter
	cutoffs int // how many explosions have been cut short
}

// A result is the distribution of a node.
type result struct {
	distribution
	// fractions is nil for a node whose totals are sure to be whole. Otherwise it holds
	// the totals, and the values of the distribution are their indexes.
	fractions []fraction.Fraction
	// missing holds the totals of the rolls that were not followed to their end.
	missing interval.Interval
}

// total returns the total that has the ways r.ways[i].
func (r result) total(i int) fraction.Fraction {
	if r.fractions != nil {
		return r.fractions[r.values[i]]
	}
	return fraction.Whole(r.values[i])
}

// withMissing returns r with these missing totals. It leaves nothing out if they are
// all the same, as when a long explosion is sure to pass a comparison.
func (c *counter) withMissing(r result, missing interval.Interval) result {
	r.missing = interval.Empty
	if missing.IsEmpty() {
		return r
	}
	switch rest := r.unlisted(); {
	case rest.Sign() == 0:
	case missing.Lo == missing.Hi && missing.IsFinite() && r.fractions == nil:
		r.distribution = c.either(r.distribution, c.scaled(certain(missing.Lo), rest, r.denominator))
	default:
		r.missing = missing
	}
	return r
}

func (c *counter) node(n syntax.Node) result {
	defer func(held float64) { c.Release(c.Held() - held) }(c.Held())
	switch n := n.(type) {
	case *syntax.Dice:
		if n.Computed != nil {
			return c.computed(n)
		}
		return c.dice(n)
	case *syntax.Negation:
		return c.negation(c.node(n.Of))
	case *syntax.Binary:
		return c.binary(n)
	case *syntax.Call:
		return c.call(n)
	case *syntax.Group:
		return c.group(n)
	case *syntax.Tally:
		return c.mixture(n.Targets(), n.Bounds(), func(targets []int) result { return c.node(n.Against(targets)) })
	case *syntax.Number:
		if !n.IsWhole() {
			return result{certain(0), []fraction.Fraction{n.Value}, interval.Empty}
		}
	}
	return result{certain(n.Bounds().Lo), nil, interval.Empty}
}

// parts counts some nodes, and holds their results on the meter until their parent is counted.
func (c *counter) parts(nodes ...syntax.Node) []result {
	results := make([]result, len(nodes))
	for i, n := range nodes {
		if i > 0 && n == nodes[i-1] { // as in 6#4d6
			results[i] = results[i-1]
			continue
		}
		results[i] = c.node(n)
		c.Hold(results[i].bytes())
	}
	return results
}

// missingOf holds the totals of a node in the rolls where any of its parts is missing.
func (c *counter) missingOf(nodes []syntax.Node, parts []result, boundsGiven func([]interval.Interval) interval.Interval) interval.Interval {
	missing := interval.Empty
	for i, part := range parts {
		if !part.missing.IsEmpty() {
			c.Charge(float64(len(parts)) * smallMulWork)
			missing = missing.Hull(boundsGiven(slices.Replace(syntax.BoundsOf(nodes), i, i+1, part.missing)))
		}
	}
	return missing
}

func (c *counter) negation(r result) result {
	if r.fractions == nil {
		return result{c.negated(r.distribution), nil, r.missing.Neg()}
	}
	negated := c.combined(false, func(x []fraction.Fraction) (fraction.Fraction, error) { return x[0].Neg(), nil }, r)
	negated.missing = r.missing.Neg()
	return negated
}

func (c *counter) binary(n *syntax.Binary) result {
	sides := c.parts(cappedForComparison(n), n.Right)
	return c.withMissing(c.apply(n.Op, n.IsWhole(), sides[0], sides[1]), c.missingOf([]syntax.Node{n.Left, n.Right}, sides,
		func(b []interval.Interval) interval.Interval { return n.BoundsGiven(b[0], b[1]) }))
}

// apply returns the distribution of a op b, whose totals may be known to be whole.
func (c *counter) apply(op syntax.Operator, whole bool, a, b result) result {
	switch {
	case a.fractions != nil || b.fractions != nil:
	case op == syntax.Add:
		return result{distribution: c.sum(a.distribution, b.distribution)}
	case op == syntax.Subtract:
		return result{distribution: c.sum(a.distribution, c.negated(b.distribution))}
	case op.Compares():
		return result{distribution: c.compare(op, a.distribution, b.distribution)}
	}
	return c.pairwise(op, whole, a, b)
}

func (c *counter) call(n *syntax.Call) result {
	args := c.parts(n.Args...)
	var r result
	if n.Arity > 0 {
		r = c.combined(n.IsWhole(), n.Apply, args...)
	} else {
		r = args[0]
		for _, arg := range args[1:] {
			r = c.combined(n.IsWhole(), n.Apply, r, arg)
		}
	}
	return c.withMissing(r, c.missingOf(n.Args, args, n.BoundsGiven))
}

// computed counts dice once for each count and size that they can have.
func (c *counter) computed(d *syntax.Dice) result {
	var count, sides syntax.Node = &syntax.Number{Value: fraction.Whole(d.Count)}, &syntax.Number{Value: fraction.Whole(d.Sides())}
	if d.Computed.Count != nil {
		count = d.Computed.Count
	}
	if d.Computed.Sides != nil {
		sides = d.Computed.Sides
	}
	return c.mixture([]syntax.Node{count, sides}, d.Bounds(), func(values []int) result {
		n := values[0]
		r := c.node(d.Resolve(max(n, -n), values[1]))
		if n < 0 {
			return c.negation(r)
		}
		return r
	})
}

// mixture counts a roll that depends on the whole totals of some nodes. It weighs what given
// returns for each combination of those totals by the chance of that combination. bounds holds
// every total of the roll.
func (c *counter) mixture(nodes []syntax.Node, bounds interval.Interval, given func(values []int) result) result {
	parts := c.parts(nodes...)
	all, missing := impossible(), interval.Empty
	combinations, denominator := 1.0, bigInt(1)
	for _, part := range parts {
		combinations *= part.size()
		denominator.Mul(denominator, part.denominator)
		if !part.missing.IsEmpty() {
			missing = bounds
		}
	}
	c.Expect(combinations * callWork)
	if combinations > math.MaxInt32 {
		c.Stop(c.TooLong())
	}
	values := make([]int, len(parts))
	for k := range c.rounds(int(combinations), uneven) {
		ways := bigInt(1)
		for i, part := range slices.Backward(parts) { // the digits of k choose the totals
			digit := k % len(part.values)
			values[i], k = part.values[digit], k/len(part.values)
			ways.Mul(ways, &part.ways[digit])
		}
		r := given(values)
		all = c.either(all, c.scaled(r.distribution, ways, denominator))
		missing = missing.Hull(r.missing)
	}
	return c.withMissing(result{distribution: all}, missing)
}
