package odds

import (
	"iter"
	"math/big"
	"slices"

	"github.com/houserules/houserules/internal/fault"
)

// A Dist is an exact, immutable probability distribution. Every fraction that it
// returns is a new one, the caller's to keep. The zero Dist has no outcomes.
// Compare with [Dist.Equal].
type Dist[T comparable] struct {
	set[T]
	weights []big.Int // of each outcome, above zero
	total   *big.Int  // an outcome's chance is its weight over this
}

// Certain returns the distribution with a single outcome, to start a chain of
// [Then] from.
func Certain[T comparable](outcome T) Dist[T] {
	d := newDist[T](big.NewInt(1), 1)
	d.add(outcome, d.total)
	return d
}

// Weighted returns the distribution in which outcomes[i] has the chance
// weights[i]/total. Equal outcomes are merged, and those of weight zero left out.
// If the weights fall short of the total, the difference is the [Dist.Remainder].
func Weighted[T comparable](outcomes []T, weights []*big.Int, total *big.Int) (Dist[T], error) {
	if len(outcomes) != len(weights) {
		return Dist[T]{}, fault.New(ErrInvalid, "each outcome needs one weight: got %d and %d", len(outcomes), len(weights))
	}
	if total == nil || total.Sign() <= 0 {
		return Dist[T]{}, fault.New(ErrInvalid, "the total weight must be above zero")
	}
	var sum big.Int
	for i, w := range weights {
		if w == nil || w.Sign() < 0 {
			return Dist[T]{}, fault.New(ErrInvalid, "the weight of %v must be zero or more", outcomes[i])
		}
		sum.Add(&sum, w)
	}
	if sum.Cmp(total) > 0 {
		return Dist[T]{}, fault.New(ErrInvalid, "the weights add up to more than their total")
	}
	d := newDist[T](new(big.Int).Set(total), len(outcomes))
	for i, w := range weights {
		if w.Sign() > 0 {
			d.add(outcomes[i], w)
		}
	}
	return d, nil
}

// Map returns the distribution of f's results, merging equal ones. f must not be nil.
func Map[T, U comparable](d Dist[T], f func(T) U) Dist[U] {
	mapped := newDist[U](d.total, 0)
	for i, outcome := range d.outcomes {
		mapped.add(f(outcome), &d.weights[i])
	}
	return mapped
}

// Given returns the distribution of the outcomes for which test is true, once it is
// known that one of them happened. A nil test accepts every listed outcome, and so
// drops the [Dist.Remainder]. If no outcome passes, the error matches [ErrInvalid].
func (d Dist[T]) Given(test func(T) bool) (Dist[T], error) {
	given := newDist[T](new(big.Int), 0)
	for i, outcome := range d.outcomes {
		if test == nil || test(outcome) {
			given.add(outcome, &d.weights[i])
			given.total.Add(given.total, &d.weights[i])
		}
	}
	if given.Len() == 0 {
		return Dist[T]{}, fault.New(ErrInvalid, "the given condition can never hold")
	}
	return given, nil
}

func newDist[T comparable](total *big.Int, size int) Dist[T] {
	return Dist[T]{newSet[T](size), make([]big.Int, 0, size), total}
}

// add adds to an outcome's weight, and returns its number and whether it is new. It
// changes d, so it is only for a Dist being built.
func (d *Dist[T]) add(outcome T, weight *big.Int) (i int, added bool) {
	i, added = d.insert(outcome)
	if added {
		d.weights = slices.Grow(d.weights, 1)[:i+1] // after a reset, this reuses a weight's memory
		d.weights[i].Set(weight)
	} else {
		addTo(&d.weights[i], weight)
	}
	return i, added
}

// Len returns the number of possible outcomes.
func (d Dist[T]) Len() int { return len(d.outcomes) }

// P returns the chance of an outcome, which is zero if it cannot happen. If d was cut short, the
// true chance may be higher by up to the [Dist.Remainder].
func (d Dist[T]) P(outcome T) *big.Rat {
	if i, ok := d.find(outcome); ok {
		return d.fraction(&d.weights[i])
	}
	return new(big.Rat)
}

// Chance returns the chance of an outcome for which test is true. A nil test
// accepts every outcome.
func (d Dist[T]) Chance(test func(T) bool) *big.Rat { return d.fraction(d.weight(test)) }

// All yields each possible outcome with its chance, in the order in which they
// first arose. [Sorted] gives ascending order.
func (d Dist[T]) All() iter.Seq2[T, *big.Rat] {
	return func(yield func(T, *big.Rat) bool) {
		if d.Len() == 0 {
			return
		}
		r := newReducer(d.total)
		for i, outcome := range d.outcomes {
			if !yield(outcome, r.fraction(&d.weights[i])) {
				return
			}
		}
	}
}

// Floats is [Dist.All] with each chance as a float, right to about 15 digits. It is
// many times as quick on a big distribution. A chance under about 1e-308 loses
// digits, and may come out as zero.
func (d Dist[T]) Floats() iter.Seq2[T, float64] {
	return func(yield func(T, float64) bool) {
		var scratch big.Int
		for i, outcome := range d.outcomes {
			if !yield(outcome, ratio(&d.weights[i], d.total, &scratch)) {
				return
			}
		}
	}
}

// Remainder returns the chance that belongs to no listed outcome. It is zero
// unless the distribution was cut short, as that of an exploding die must be, or
// the rule has a [Loop] that may never end.
func (d Dist[T]) Remainder() *big.Rat {
	return new(big.Rat).Sub(big.NewRat(1, 1), d.Chance(nil))
}

// Equal reports whether two distributions give every outcome the same chance.
func (d Dist[T]) Equal(other Dist[T]) bool {
	if d.Len() != other.Len() {
		return false
	}
	product := func(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
	for i, outcome := range d.outcomes {
		j, ok := other.find(outcome)
		if !ok || product(&d.weights[i], other.total).Cmp(product(&other.weights[j], d.total)) != 0 {
			return false
		}
	}
	return true
}

func (d Dist[T]) weight(test func(T) bool) *big.Int {
	sum := new(big.Int)
	for i, outcome := range d.outcomes {
		if test == nil || test(outcome) {
			sum.Add(sum, &d.weights[i])
		}
	}
	return sum
}

func (d Dist[T]) fraction(weight *big.Int) *big.Rat {
	if d.total == nil {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(weight, d.total)
}
