package odds

import (
	"context"
	"math/big"

	"github.com/houserules/houserules/internal/fault"
)

// Rand is the source of chance that a rule is given.
type Rand = interface{ IntN(n int) int }

// Of runs rule once for every way that its draws can fall, within a budget, and
// returns the exact distribution of its results.
//
// The rule must depend on nothing but its draws, have no side effects, and use
// its Rand only during the call and on the calling goroutine. Its first error
// ends the count and is returned as it is, and its panic passes through.
//
// Past two million runs, 1,000 draws in a run, a few seconds' work or about 256 MB, the error matches
// [ErrTooBig] and says what would help. Only a rule that loops for ever without
// drawing cannot be stopped.
func Of[T comparable](ctx context.Context, rule func(Rand) (T, error)) (Dist[T], error) {
	if rule == nil {
		return Dist[T]{}, errNoRule()
	}
	return withWalker(ctx, func(w *walker) Dist[T] {
		return count(w, func() (T, error) { return rule(w) }).Dist
	})
}

// Then follows each outcome of d with another rule and merges equal results, so
// long chains stay cheap. The rule must meet the conditions of [Of], and each call has a whole
// budget. The [Dist.Remainder] of d carries over.
func Then[T, U comparable](ctx context.Context, d Dist[T], rule func(Rand, T) (U, error)) (result Dist[U], err error) {
	if rule == nil {
		return Dist[U]{}, errNoRule()
	}
	return withWalker(ctx, func(w *walker) Dist[U] {
		if d.Len() == 0 {
			return Dist[U]{}
		}
		return countFrom(w, d.weights, d.total, func(i int) (U, error) { return rule(w, d.outcomes[i]) }).Dist
	})
}

// certain is the weights, and one is the total, of a distribution with a single outcome.
var (
	certain = []big.Int{*big.NewInt(1)}
	one     = &certain[0]
)

// count returns the distribution of a rule that draws from w.
func count[T comparable](w *walker, rule func() (T, error)) *tally[T] {
	return countFrom(w, certain, one, func(int) (T, error) { return rule() })
}

// countFrom counts rule(i) for each i, which has the chance weights[i]/total.
func countFrom[T comparable](w *walker, weights []big.Int, total *big.Int, rule func(i int) (T, error)) *tally[T] {
	results := &tally[T]{Dist: newDist[T](new(big.Int).Set(total), 0)}
	k := w.enter()
	k.results = results
	w.reserve(len(weights)) // the first run from each
	for i := range weights {
		k.start.Mul(&weights[i], &k.factor)
		for more := true; more; more = w.advance() {
			if outcome, ended := runOnce(w, rule, i); ended {
				weight := k.weightAfter(k.at)
				w.Charge(productWork(weight, one))
				results.credit(&w.budget, outcome, weight)
			}
			if !k.probed && k.breadth() > maxRuns {
				w.probe(func() { runOnce(w, rule, i) })
			}
		}
	}
	w.leave()
	return results
}

// runOnce runs rule(i) along the walker's path. It has no outcome if it enters a loop that never ends.
func runOnce[T any](w *walker, rule func(i int) (T, error), i int) (outcome T, ended bool) {
	k := w.walk
	defer func() {
		if k.abandoned && w.Err() == nil {
			_ = recover() // the panic of abandon
			k.abandoned, ended = false, false
		}
	}()
	outcome, err := rule(i)
	w.Check(w.Err()) // in case the rule recovered and carried on
	if k.inHelper {
		w.Stop(fault.New(ErrInvalid, "the rule recovered from a panic inside a Part, Memo, Fold or Loop, and cannot be counted"))
	}
	if k.abandoned {
		return outcome, false
	}
	w.Check(err)
	if k.at != len(k.path) {
		w.Stop(errUnrepeatable())
	}
	w.Charge(int64(max(k.at, 1)))
	return outcome, true
}

// abandon ends the run without an outcome, so that its chance goes to the remainder.
func (w *walker) abandon() {
	w.Charge(int64(w.at))
	w.abandoned = true
	panic("odds: the loop never ends")
}
