package odds

import "math/big"

// A table is a choice among the outcomes of a distribution.
type table[T comparable] struct {
	results *tally[T]
	i       int
}

func (t *table[T]) next()               { t.i++ }
func (t *table[T]) ways() *big.Int      { return &t.results.weights[t.i] }
func (t *table[T]) fingerprint() uint64 { return fingerprintAt(&t.results.outcomes[t.i]) }

// choose makes one draw from a distribution, which is how Part, Memo, Fold and Loop each appear on
// the path of the rule that calls them. It calls build only if the draw is new to the path. The
// site is the key from which those of the helper's own runs start.
func choose[T comparable](w *walker, used helpers, build func(site uint64) *tally[T]) T {
	if w.at == len(w.path) {
		w.checkMayDraw()
		k, key := w.walk, w.key()
		w.helpers |= used
		w.facts.note(key, callsHelper)
		k.inHelper, k.built = true, k.built || used != usesMemo
		results := build(mix(key, callsHelper))
		k.inHelper = false
		if results.Len() == 0 {
			w.abandon()
		}
		w.helpersInRow = w.helpersInRow || hasOtherHelper(k.path, results)
		d := w.push(0, results.Len(), &table[T]{results: results})
		d.bytes = results.bytes
		w.weigh(d, results.total)
	}
	return chosen[T](w)
}

// hasOtherHelper reports whether a path has a helper with other results than these. Two calls of a
// Memo with one argument have the same.
func hasOtherHelper[T comparable](path []draw, results *tally[T]) bool {
	for i := range path {
		switch c := path[i].choice.(type) {
		case nil, *multiset:
		case *table[T]:
			if c.results != results {
				return true
			}
		default:
			return true
		}
	}
	return false
}

// chosen returns the result of the helper that is next on the path.
func chosen[T comparable](w *walker) T {
	t := replay[*table[T]](w)
	if t.results.pointers {
		t.results.checkUnchanged(&w.budget, t.i)
	}
	return t.results.outcomes[t.i]
}
