package odds

// This is sparse Gaussian elimination in whole numbers. To remove a state, each row that
// leads to it is made to lead to where it leads. Dividing each changed row by its greatest
// common divisor keeps the numbers no larger than in Bareiss's method, and taking the
// state with the fewest edges first (Markowitz's rule) keeps the rows short.

import (
	"math/big"
	"slices"
)

// A node is a state of the component being eliminated.
type node struct {
	state   int
	row     *row
	sources []*row // the rows that have an edge to it
}

// eliminate rewrites entry, which leads into a component, to lead only out of it.
func (c *chain) eliminate(component []int, entry *row) {
	left, nodes := make([]*node, len(component)), make(map[int]*node, len(component))
	for i, state := range component {
		left[i] = &node{state: state, row: c.rows[state]}
		nodes[state] = left[i]
	}
	link := func(r *row, edges []edge) {
		for _, e := range edges {
			if n := nodes[e.to]; n != nil {
				n.sources = append(n.sources, r)
			}
		}
	}
	link(entry, entry.edges)
	for _, n := range left {
		link(n.row, n.row.edges)
	}
	for len(left) > 0 {
		c.Charge(int64(len(left)) / 16)
		i := cheapest(left)
		n := left[i]
		left = slices.Delete(left, i, i+1)
		for _, e := range n.row.edges {
			if to := nodes[e.to]; to != nil {
				c.Charge(int64(len(to.sources)) / 16)
				to.sources = slices.DeleteFunc(to.sources, func(r *row) bool { return r == n.row })
			}
		}
		n.row.skipLoop(n.state)
		before := c.Work()
		for _, r := range n.sources {
			link(r, c.substitute(r, n))
		}
		// Each removal tends to cost more than the one before. So a component that is far too big
		// is refused early, by expecting each that is left to cost a quarter of this one.
		c.Expect((c.Work() - before) * int64(len(left)) / 4)
		n.row.edges = nil
		c.account(n.row)
	}
}

// cheapest returns the place of the node whose removal changes the fewest edges.
func cheapest(nodes []*node) int {
	best, least := 0, int64(-1)
	for i, n := range nodes {
		if cost := int64(len(n.sources)) * int64(len(n.row.edges)); least < 0 || cost < least {
			best, least = i, cost
		}
	}
	return best
}

// substitute replaces r's edge to a node with that node's own edges. It returns those that are new
// to r.
func (c *chain) substitute(r *row, n *node) []edge {
	via := r.cut(n.state)
	old := len(r.edges)
	var product big.Int
	for _, e := range r.edges {
		c.weightTo[e.to] = e.weight.Set(product.Mul(e.weight, n.row.total))
	}
	for _, e := range n.row.edges {
		if weight := c.weightTo[e.to]; weight != nil {
			weight.Add(weight, product.Mul(via, e.weight))
		} else {
			r.edges = append(r.edges, edge{e.to, new(big.Int).Mul(via, e.weight)})
		}
	}
	for _, e := range r.edges {
		c.weightTo[e.to] = nil
	}
	// Each edge is multiplied and divided, and a common divisor costs as much as several edges.
	c.Charge(int64(len(r.edges)+8) * (2 + 3*productWork(r.total, n.row.total)))
	r.total.Mul(r.total, n.row.total)
	r.reduce()
	c.account(r)
	return r.edges[old:]
}

// reduce divides a row by the greatest common divisor of its weights and its total.
// Division is most of the cost, so each weight is divided once, by the divisor so far.
// On the few occasions when that proves too big, the earlier weights are multiplied back.
func (r *row) reduce() {
	divisor := new(big.Int).Set(r.total)
	var quotient, remainder big.Int
	for i, e := range r.edges {
		quotient.QuoRem(e.weight, divisor, &remainder)
		if remainder.Sign() != 0 {
			excess := missingFactor(&remainder, divisor)
			for _, earlier := range r.edges[:i] {
				earlier.weight.Mul(earlier.weight, excess)
			}
			quotient.Quo(e.weight, divisor.Quo(divisor, excess))
		}
		e.weight.Set(&quotient)
		if divisor.Cmp(one) == 0 {
			return
		}
	}
	r.total.Quo(r.total, divisor)
}
