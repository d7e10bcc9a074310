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
	l := loop[S]{start, done, step}
	if w := walkerOf(r); w != nil {
		return choose(w, usesLoop, func(site uint64) *tally[S] { return l.count(w, r, site) }), nil
	}
	if p := playerOf(r); p != nil {
		return playHelper(p, func(site uint64) (S, uint64) {
			end, hash, _ := playLoop(p, r, site, l)
			return end, hash
		}), nil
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
// budget, the conditions on step and the check are those of [Of]. If the loop may never end, the
// error matches [ErrInvalid].
func MeanSteps[S comparable](ctx context.Context, start S, done func(S) bool, step func(Rand, S) (S, error)) (*big.Rat, error) {
	if done == nil || step == nil {
		return nil, errNoRule()
	}
	l := loop[S]{start, done, step}
	mean, err := job[*big.Rat]{
		count: l.meanSteps,
		play: func(p *player, _ *big.Rat) uint64 {
			_, _, steps := playLoop(p, p, topSite, l)
			return uint64(steps)
		},
		equal: func(a, b *big.Rat) bool { return a == b || a != nil && b != nil && a.Cmp(b) == 0 },
	}.run(ctx)
	if err == nil && mean == nil {
		return nil, fault.New(ErrInvalid, "the loop has no mean number of steps, since it may never end")
	}
	return mean, err
}

type loop[S comparable] struct {
	start S
	done  func(S) bool
	step  func(Rand, S) (S, error)
}

// meanSteps returns nil if the loop may never end.
func (l loop[S]) meanSteps(w *walker) *big.Rat {
	w.helpers |= usesLoop
	_, c := l.explore(w, w, topSite)
	steps := c.addStepCounter()
	c.solve()
	endless := new(big.Int).Set(c.total)
	for state := range steps {
		endless.Sub(endless, &c.weights[state])
	}
	if endless.Sign() > 0 {
		return nil
	}
	return new(big.Rat).SetFrac(&c.weights[steps], c.total)
}

func (l loop[S]) count(w *walker, r Rand, site uint64) *tally[S] {
	states, c := l.explore(w, r, site)
	c.solve()
	w.Release(c.bytes)
	results := newTally[S](c.total)
	for i, state := range states {
		if c.weights[i].Sign() > 0 {
			results.credit(&w.budget, state, &c.weights[i])
		}
	}
	return results
}

// explore returns the states that a loop can reach, start first, and the chain of steps between
// them.
func (l loop[S]) explore(w *walker, r Rand, site uint64) ([]S, *chain) {
	var states set[S]
	sizer, step := newSizer[S](), sealed(l.step)
	if sizer.interfaces && !canCompare(l.start) {
		w.Stop(errNotComparable)
	}
	c := &chain{budget: &w.budget}
	states.insert(l.start)
	for len(c.rows) < len(states.outcomes) {
		if len(states.outcomes) > maxStates {
			w.Stop(tooBig(fmt.Sprintf("the loop has more than %d states", maxStates), adviceStates))
		}
		state := states.outcomes[len(c.rows)]
		at := mix(site, fingerprintAt(&states.outcomes[len(c.rows)]))
		if l.done(state) {
			w.facts.note(at, endsLoop)
			c.rows = append(c.rows, nil)
			continue
		}
		if isNaN(state) {
			w.Stop(fault.New(ErrInvalid, "a state of the loop holds a NaN, so it is not equal to itself"))
		}
		next := count(w, at, func() (S, error) { return step(r, state) })
		w.Release(next.bytes)
		from := &row{edges: make([]edge, next.Len()), total: next.total}
		for j, outcome := range next.outcomes {
			to, added := states.insert(outcome)
			if added {
				c.use(sizer.bytesOf(&states.outcomes[to]) + stateBytes)
			}
			from.edges[j] = edge{to, &next.weights[j]}
		}
		c.account(from)
		c.rows = append(c.rows, from)
	}
	return states.outcomes, c
}

// playLoop plays a loop, and returns its last state with its fingerprint, and the number of steps.
func playLoop[S comparable](p *player, r Rand, site uint64, l loop[S]) (state S, hash uint64, steps int) {
	step := sealed(l.step)
	state, hash = l.start, fingerprint(l.start)
	p.trail = mix(p.trail, hash)
	for ; ; steps++ {
		p.Charge(runWork)
		at := mix(site, hash)
		if l.done(state) {
			p.expect(at, endsLoop)
			return state, hash, steps
		}
		state, hash = playRun(p, at, func() (S, error) { return step(r, state) })
	}
}
