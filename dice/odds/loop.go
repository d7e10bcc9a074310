package odds

import (
	"context"
	"fmt"
	"math/big"

	"github.com/houserules/houserules/internal/fault"
)

// The limits of a [Loop].
const (
	// maxStates is the most states that a loop may reach when it is counted.
	maxStates = 200_000
	// maxSteps is the most steps that a loop takes when it is played.
	maxSteps = 10_000_000
)

// Loop runs step until done, from the state start, and returns the last state. It
// takes no step if start is done. On an error it returns start.
//
// Under [Of] it is solved exactly, cycles included: step is counted once from each
// state that can be reached, as the rule of a [Part] is. The chance that the loop never
// ends becomes the [Dist.Remainder]. Keep in the state only what the answer needs,
// and cap any total that could grow for ever.
//
// Past 200,000 states in a count, or 10 million steps in play, the error matches [ErrTooBig].
func Loop[S comparable](r Rand, start S, done func(S) bool, step func(Rand, S) (S, error)) (S, error) {
	if err := checkRule(r, done != nil && step != nil); err != nil {
		return start, err
	}
	if w := walkerOf(r); w != nil {
		return choose(w, func() *tally[S] { return countLoop(w, r, start, done, step) }), nil
	}
	state := start
	for steps := 0; !done(state); steps++ {
		if steps == maxSteps {
			return start, fault.New(ErrTooBig, "the loop has taken %d steps, and may never end", maxSteps)
		}
		var err error
		state, err = step(r, state)
		if err != nil {
			return start, err
		}
	}
	return state, nil
}

// MeanSteps returns the exact average number of steps that a [Loop] takes. The
// budget and the conditions on step are those of [Of]. If the loop may never end, the
// error matches [ErrInvalid].
func MeanSteps[S comparable](ctx context.Context, start S, done func(S) bool, step func(Rand, S) (S, error)) (*big.Rat, error) {
	if done == nil || step == nil {
		return nil, errNoRule()
	}
	return withWalker(ctx, func(w *walker) *big.Rat {
		_, c := explore(w, w, start, done, step)
		steps := c.addStepCounter()
		c.solve()
		endless := new(big.Int).Set(c.total)
		for state := range steps {
			endless.Sub(endless, &c.weights[state])
		}
		if endless.Sign() > 0 {
			w.Stop(fault.New(ErrInvalid, "the loop has no mean number of steps, since it may never end"))
		}
		return new(big.Rat).SetFrac(&c.weights[steps], c.total)
	})
}

func countLoop[S comparable](w *walker, r Rand, start S, done func(S) bool, step func(Rand, S) (S, error)) *tally[S] {
	states, c := explore(w, r, start, done, step)
	c.solve()
	w.Release(c.bytes)
	results := &tally[S]{Dist: newDist[S](c.total, 0)}
	for i, state := range states {
		if c.weights[i].Sign() > 0 {
			results.credit(&w.budget, state, &c.weights[i])
		}
	}
	return results
}

// explore returns the states that a loop can reach, start first, and the chain of steps between them.
func explore[S comparable](w *walker, r Rand, start S, done func(S) bool, step func(Rand, S) (S, error)) ([]S, *chain) {
	var states set[S]
	c := &chain{budget: &w.budget}
	states.insert(start)
	for len(c.rows) < len(states.outcomes) {
		if len(states.outcomes) > maxStates {
			w.Stop(tooBig(fmt.Sprintf("the loop has more than %d states", maxStates), adviceStates))
		}
		state := states.outcomes[len(c.rows)]
		if done(state) {
			c.rows = append(c.rows, nil)
			continue
		}
		if _, found := states.find(state); !found {
			w.Stop(fault.New(ErrInvalid, "a state of the loop holds a NaN, so it is not equal to itself"))
		}
		next := count(w, func() (S, error) { return step(r, state) })
		w.Release(next.bytes)
		from := &row{edges: make([]edge, next.Len()), total: next.total}
		for j, outcome := range next.outcomes {
			to, added := states.insert(outcome)
			if added {
				c.use(outcomeBytes(&states.outcomes[to]) + stateBytes)
			}
			from.edges[j] = edge{to, &next.weights[j]}
		}
		c.account(from)
		c.rows = append(c.rows, from)
	}
	return states.outcomes, c
}
