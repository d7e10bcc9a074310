package odds

// A loop is an absorbing Markov chain. It is solved by moving all the weight from the
// start to the final states, through one strongly connected component at a time, in
// topological order. A component of one state passes its weight straight on. A larger
// one is first reduced to a single row, by the elimination in eliminate.go.

import (
	"math/big"
	"slices"
)

// stateBytes is the memory that a chain needs for a state, apart from its row.
const stateBytes = 160

// A chain is the steps between numbered states. State 0 is the start.
type chain struct {
	*budget
	rows  []*row // nil for a final state
	bytes int64  // held in the budget

	weights []big.Int // the chance of being in each state, over total
	total   *big.Int
	waiting []int // the states that have weight, and some that have passed it on
	live    int64 // how many have weight

	spare    [][]big.Word // the memory of weights that have been passed on
	scratch  [2]big.Int
	weightTo []*big.Int // by state, the edges of the row that substitute is changing
}

// A row is the chances of the steps from one state. What its weights lack of the
// total is the chance of never ending.
type row struct {
	edges []edge
	total *big.Int
	bytes int64 // held in the budget
}

type edge struct {
	to     int
	weight *big.Int
}

// use holds memory in the budget on the chain's behalf.
func (c *chain) use(bytes int64) {
	c.bytes += bytes
	c.Hold(bytes)
}

// account brings the memory held for a row up to date.
func (c *chain) account(r *row) {
	const edgeBytes = 24
	bytes := int64(len(r.edges)) * (edgeBytes + intBytes(r.total))
	c.use(bytes - r.bytes)
	r.bytes = bytes
}

// addStepCounter adds a final state that every step credits with its whole weight, on top
// of where the step leads. Once solved, its weight is the mean number of steps.
func (c *chain) addStepCounter() (state int) {
	state = len(c.rows)
	for _, r := range c.rows {
		if r != nil {
			r.edges = append(r.edges, edge{state, new(big.Int).Set(r.total)})
		}
	}
	c.rows = append(c.rows, nil)
	return state
}

// solve leaves weight on the final states only.
func (c *chain) solve() {
	defer c.advise(adviceCycles)()
	c.weights, c.total = make([]big.Int, len(c.rows)), big.NewInt(1)
	c.weightTo = make([]*big.Int, len(c.rows))
	c.credit(0, one)
	var held int64
	for _, component := range slices.Backward(c.components()) {
		state := component[0]
		switch {
		case len(component) > 1:
			entry := c.takeAll(component)
			weight := new(big.Int).Set(entry.total)
			c.eliminate(component, entry)
			c.spread(weight, entry)
		case c.rows[state] != nil:
			c.rows[state].skipLoop(state)
			weight := c.take(state)
			c.spread(weight, c.rows[state])
			c.spare = append(c.spare, weight.Bits())
		}
		bytes := c.live * intBytes(c.total)
		c.use(bytes - held)
		held = bytes
	}
}

// credit adds to a state's weight.
func (c *chain) credit(state int, weight *big.Int) {
	if c.weights[state].Sign() == 0 {
		c.waiting = append(c.waiting, state)
		c.live++
		if n := len(c.spare); n > 0 {
			c.weights[state].SetBits(c.spare[n-1][:0])
			c.spare = c.spare[:n-1]
		}
	}
	addTo(&c.weights[state], weight)
}

// take removes and returns a state's weight.
func (c *chain) take(state int) *big.Int {
	weight := c.weights[state]
	c.weights[state] = big.Int{}
	c.live -= int64(weight.Sign())
	return &weight
}

// takeAll removes the weights of some states, and returns them as a row that leads to those states.
func (c *chain) takeAll(states []int) *row {
	r := &row{total: new(big.Int)}
	for _, state := range states {
		if weight := c.take(state); weight.Sign() > 0 {
			r.edges = append(r.edges, edge{state, weight})
			r.total.Add(r.total, weight)
		}
	}
	return r
}

// spread shares out a weight along a row. If the shares would not be whole, the total
// and all weights are first multiplied up.
func (c *chain) spread(weight *big.Int, r *row) {
	unit, share := &c.scratch[0], &c.scratch[1]
	if !divide(unit, weight, r.total, share) {
		factor := missingFactor(share, r.total)
		c.waiting = slices.DeleteFunc(c.waiting, func(state int) bool { return c.weights[state].Sign() == 0 })
		for _, state := range c.waiting {
			c.Charge(1 + productWork(c.total, factor))
			c.weights[state].Mul(&c.weights[state], factor)
		}
		c.total.Mul(c.total, factor)
		unit.Quo(weight.Mul(weight, factor), r.total)
	}
	for _, e := range r.edges {
		c.Charge(1 + productWork(unit, e.weight))
		c.credit(e.to, times(share, unit, e.weight))
	}
}

// cut removes the edge to a state and returns its weight, or nil if there is none.
func (r *row) cut(state int) *big.Int {
	i := slices.IndexFunc(r.edges, func(e edge) bool { return e.to == state })
	if i < 0 {
		return nil
	}
	weight := r.edges[i].weight
	r.edges = slices.Delete(r.edges, i, i+1)
	return weight
}

// skipLoop changes a state's row to say where it goes when it at last goes elsewhere.
func (r *row) skipLoop(state int) {
	if stay := r.cut(state); stay != nil {
		r.total.Sub(r.total, stay)
	}
	if r.total.Sign() == 0 { // it never does
		r.edges, r.total = nil, big.NewInt(1)
	}
}

// components returns the strongly connected components, each after all that it leads
// to. This is Tarjan's algorithm.
func (c *chain) components() [][]int {
	var (
		components [][]int
		stack      []int
		place      = make([]int, len(c.rows)) // on the stack, from 1; zero until visited
		visit      func(state int) int
	)
	finished := len(c.rows) + 1
	// visit returns the lowest place on the stack that a state leads to.
	visit = func(state int) int {
		if place[state] != 0 {
			return place[state]
		}
		stack = append(stack, state)
		place[state] = len(stack)
		lowest := len(stack)
		if r := c.rows[state]; r != nil {
			for _, e := range r.edges {
				lowest = min(lowest, visit(e.to))
			}
		}
		if lowest == place[state] {
			component := slices.Clone(stack[lowest-1:])
			stack = stack[:lowest-1]
			for _, member := range component {
				place[member] = finished
			}
			components = append(components, component)
		}
		return lowest
	}
	visit(0)
	return components
}
