package solve

import (
	"context"
	"math"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
)

// This file refuses a game that is beyond the budget, long before that is spent.
//
// A probe goes down the game one move at a time. At each depth it keeps a few states
// at random, and lets each stand for its share of them all. That estimates the number
// of states without bias; it is Knuth's method (1975), with many paths at once. So if
// a game is within the budget, a probe has at most one chance in 3 to estimate three
// times the budget, and 13 in a row do so for under one game in a million.
//
// If the probes put a game only somewhat beyond the budget, its states are counted. That
// is exact, and since it makes no views it is quicker than the walk and keeps nothing.
const (
	statesBeforeProbes = 20_000
	probes             = 13
	probeMargin        = 3
	probeWidth         = 64
	clearlyWithin      = 4 // probing stops if the mean estimate is under a quarter of the budget
)

// refuseEarly returns an error if the game is found to be beyond the budget.
func (w *walker[S, V, M]) refuseEarly(ctx context.Context) error {
	r, budget := dice.Seeded(1), float64(w.opts.maxStates())
	sum, least := 0.0, math.Inf(1)
	for n := 1; n <= probes; n++ {
		estimate, err := w.probe(ctx, r, probeMargin*budget)
		sum, least = sum+estimate, min(least, estimate)
		if err != nil || sum/float64(n) < budget/clearlyWithin {
			return err
		}
	}
	switch {
	case least >= probeMargin*budget:
		return fault.New(ErrTooBig, "the game has far more states than the budget of %d, to judge by random play: "+
			"stopped after %s; %s", w.opts.maxStates(), w.size(), budgetAdvice)
	case sum/probes > budget:
		_, err := w.countStates(ctx, w.deals, 0, 0)
		return err
	}
	return nil
}

// countStates adds these states, and all that follow them, to a count. It returns an
// error as soon as that passes the budget.
func (w *walker[S, V, M]) countStates(ctx context.Context, outcomes []outcome[S], depth, before int) (int, error) {
	count := before + len(outcomes)
	switch {
	case count > w.opts.maxStates():
		return 0, fault.New(ErrTooBig, "the game has more states than the budget of %d: stopped after counting %d; %s",
			w.opts.maxStates(), count, budgetAdvice)
	case depth > maxDepth:
		return 0, w.errTooLong()
	case before/statesBetweenChecks != count/statesBetweenChecks:
		if err := interrupt.Err(ctx); err != nil {
			return 0, err
		}
	}
	var buffer [1]outcome[S]
	for _, o := range outcomes {
		for _, move := range movesOf(nil, o.state) {
			next, err := w.apply(ctx, buffer[:0], o.state, move)
			if err == nil {
				count, err = w.countStates(ctx, next, depth+1, count)
			}
			if err != nil {
				return 0, err
			}
		}
	}
	return count, nil
}

// probe returns one estimate of the number of states. It stops once that reaches the limit.
func (w *walker[S, V, M]) probe(ctx context.Context, r *dice.Generator, limit float64) (float64, error) {
	var level reservoir[S]
	level.offer(r, w.deals)
	states, weight := float64(level.offered), 1.0
	for depth := 0; depth < maxDepth && level.offered > 0; depth++ {
		weight *= float64(level.offered) / float64(len(level.kept))
		var next reservoir[S]
		for _, s := range level.kept {
			if err := interrupt.Err(ctx); err != nil {
				return 0, err
			}
			for _, move := range movesOf(nil, s) {
				outcomes, err := w.apply(ctx, nil, s, move)
				if err != nil {
					return 0, err
				}
				states += float64(weight * float64(len(outcomes)))
				if states >= limit {
					return states, nil
				}
				next.offer(r, outcomes)
			}
		}
		level = next
	}
	return states, nil
}

// A reservoir keeps a few of the states that it is offered, each with the same chance.
type reservoir[S any] struct {
	kept    []S
	offered int
}

func (v *reservoir[S]) offer(r *dice.Generator, outcomes []outcome[S]) {
	for _, o := range outcomes {
		v.offered++
		if len(v.kept) < probeWidth {
			v.kept = append(v.kept, o.state)
		} else if i := r.IntN(v.offered); i < probeWidth {
			v.kept[i] = o.state
		}
	}
}
