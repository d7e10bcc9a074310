package odds

import (
	"context"
	"errors"
	"math/big"

	"github.com/houserules/houserules/internal/fault"
)

// Rand is the source of chance that a rule is given.
type Rand = interface{ IntN(n int) int }

// Of runs rule once for every way that its draws can fall, within a budget, and returns the exact
// distribution of its results.
//
// The rule must depend on nothing but its draws, have no side effects, and use its Rand only during
// the call and on the calling goroutine. Its first error ends the count and is returned as it is,
// and its panic passes through.
//
// Of checks the count by repeating some runs and by playing the rule, which calls even a small rule
// a few thousand times. If they disagree, the error matches [ErrInvalid] and gives the
// likely cause, such as ranging over a map. A pure rule is never refused. The check is a sample, so
// it can miss a fault that shows in very few rolls.
//
// Past two million runs, 1,000 draws in a run, a few seconds' work or 150 MiB of results, the
// error matches [ErrTooBig] and says what would help. Only a rule that loops for ever without
// drawing cannot be stopped.
func Of[T comparable](ctx context.Context, rule func(Rand) (T, error)) (Dist[T], error) {
	if rule == nil {
		return Dist[T]{}, errNoRule()
	}
	return distOf(ctx, certain, one, func(r Rand, _ int) (T, error) { return rule(r) })
}

// Then follows each outcome of d with another rule and merges equal results, so long chains stay
// cheap. The rule must meet the conditions of [Of], and is checked in the same way. Each call has a
// whole budget. The [Dist.Remainder] of d carries over.
func Then[T, U comparable](ctx context.Context, d Dist[T], rule func(Rand, T) (U, error)) (Dist[U], error) {
	switch {
	case rule == nil:
		return Dist[U]{}, errNoRule()
	case d.Len() == 0:
		return Dist[U]{}, ctx.Err()
	}
	rule = sealed(rule)
	return distOf(ctx, d.weights, d.total, func(r Rand, i int) (U, error) { return rule(r, d.outcomes[i]) })
}

// distOf counts and checks rule(r, i) for each i, which has the chance weights[i]/total.
func distOf[T comparable](ctx context.Context, weights []big.Int, total *big.Int, rule func(r Rand, i int) (T, error)) (Dist[T], error) {
	const site = topSite
	pointers := traitsOf[T]().pointers
	return job[Dist[T]]{
		count: func(w *walker) Dist[T] {
			return countFrom(w, site, weights, total, func(i int) (T, error) { return rule(w, i) }).Dist
		},
		play: func(p *player, d Dist[T]) uint64 {
			i := 0
			if len(weights) > 1 {
				i = p.draw(len(weights))
			}
			outcome, hash := playRun(p, nthSite(site, i), func() (T, error) { return rule(p, i) })
			// This holds even where the count kept no facts. A new pointer or a NaN is equal to no
			// outcome.
			if p.facts != nil && !pointers && !isNaN(outcome) {
				if _, counted := d.find(outcome); !counted {
					p.Stop(errDiffers)
				}
			}
			return hash
		},
		equal: func(a, b Dist[T]) bool { return a.Equal(b) || Map(a, fingerprint).Equal(Map(b, fingerprint)) },
	}.run(ctx)
}

// isNaN reports whether a value holds a NaN, and so is not equal to itself.
func isNaN[T comparable](value T) bool {
	same := value
	return value != same
}

// certain is the weights, and one is the total, of a distribution with a single outcome.
var (
	certain = []big.Int{*big.NewInt(1)}
	one     = &certain[0]
)

// count returns the distribution of a rule that draws from w. Its keys start from site.
func count[T comparable](w *walker, site uint64, rule func() (T, error)) *tally[T] {
	return countFrom(w, site, certain, one, func(int) (T, error) { return rule() })
}

// countFrom counts rule(i) for each i, which has the chance weights[i]/total.
func countFrom[T comparable](w *walker, site uint64, weights []big.Int, total *big.Int, rule func(i int) (T, error)) *tally[T] {
	k := w.enter()
	blank, ok := k.blank.(*blankTally[T])
	if !ok {
		blank = &blankTally[T]{sizer: newSizer[T]()}
		k.blank = blank
	}
	results := blank.start(total)
	k.results = results
	w.reserve(len(weights)) // the first run from each
	for i := range weights {
		k.start.Mul(&weights[i], &k.factor)
		k.site = nthSite(site, i)
		for more := true; more; more = w.advance() {
			k.built = false
			outcome, ended := runOnce(w, rule, i)
			isNew := ended && record(w, results, outcome)
			if !k.probed && k.breadth() > maxRuns {
				w.probe(func() { runOnce(w, rule, i) })
			}
			if w.runsMade++; isNew || ended && (k.built || w.runsMade%repeatEvery == 0 || w.checksOrder()) {
				w.checkRun(isNew, func() bool {
					again, _ := runOnce(w, rule, i)
					return alike(outcome, again, !results.pointers)
				})
			}
		}
	}
	for i := range results.prints {
		results.checkUnchanged(&w.budget, i)
	}
	blank.size = min(results.Len(), 2*smallSet)
	w.leave()
	return results
}

// nthSite returns the site of the runs that start from the ith outcome of a Then.
func nthSite(site uint64, i int) uint64 {
	if i == 0 {
		return site
	}
	return mix(^site, uint64(i))
}

// record credits the outcome of the latest run, and reports whether it is new.
func record[T comparable](w *walker, results *tally[T], outcome T) bool {
	weight := w.weightAfter(w.at)
	w.Charge(productWork(weight, one))
	i, isNew := results.latest, false
	if !results.pointers && i < results.Len() && results.outcomes[i] == outcome { // as it often is
		addTo(&results.weights[i], weight)
	} else {
		i, isNew = results.credit(&w.budget, outcome, weight)
		results.latest = i
	}
	if key := w.key(); w.facts.keeps(key) {
		w.facts.note(key, fingerprintAt(&results.outcomes[i]))
	}
	return isNew
}

// runOnce runs rule(i) along the walker's path. It has no outcome if it enters a loop that never
// ends.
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
	if err != nil && w.rechecking && w.ctx.Err() == nil && !errors.Is(err, errChanged) {
		err = errDiffers // this run had no error the first time
	}
	w.Check(err)
	if k.at != len(k.path) {
		w.Stop(errDiffers)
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
