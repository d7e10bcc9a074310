package odds

import (
	"math/big"
	"reflect"
)

// A tally is a Dist that is being built within a budget.
type tally[T comparable] struct {
	Dist[T]
	sizer[T]
	prints []uint64 // the fingerprint that each outcome had at first, if T can hold a pointer
	latest int      // the number of the latest run's outcome
	bytes  int64    // held in the budget
}

func newTally[T comparable](total *big.Int) *tally[T] {
	return &tally[T]{Dist: Dist[T]{total: total}, sizer: newSizer[T]()}
}

// A blankTally starts tallies quickly. A loop needs one for each state, and they are mostly alike.
type blankTally[T comparable] struct {
	sizer sizer[T]
	size  int // the outcomes to make room for
}

func (b *blankTally[T]) start(total *big.Int) *tally[T] {
	t := &tally[T]{sizer: b.sizer}
	t.outcomes, t.weights = make([]T, 0, b.size), make([]big.Int, b.size+1)
	room := make([]big.Word, len(t.weights))
	for i := range t.weights {
		t.weights[i].SetBits(room[i : i : i+1])
	}
	t.total, t.weights = t.weights[0].Set(total), t.weights[1:1]
	return t
}

// credit adds to an outcome's weight, and returns its number and whether it is new.
func (t *tally[T]) credit(b *budget, outcome T, weight *big.Int) (i int, added bool) {
	if t.interfaces && !canCompare(outcome) {
		b.Stop(errNotComparable)
	}
	i, added = t.add(outcome, weight)
	if !added {
		if t.pointers {
			t.checkUnchanged(b, i)
		}
		return i, false
	}
	bytes := t.bytesOf(&t.outcomes[i]) + intBytes(weight)
	if t.pointers {
		t.prints = append(t.prints, fingerprintAt(&t.outcomes[i]))
		bytes += 8
	}
	t.bytes += bytes
	b.Hold(bytes)
	if t.bytes > bigTally && t.Len() == min(cap(t.outcomes), cap(t.weights)) {
		t.grow(b)
	}
	return i, true
}

// bigTally is the memory from which a tally grows in few steps.
const bigTally = 8 << 20

// grow makes room for four times the outcomes, or for all that the budget allows. The small steps
// of append would each leave a copy behind, and together take more memory than the count does.
func (t *tally[T]) grow(b *budget) {
	n := int64(t.Len())
	size := n + 1 + min(3*n, (b.MaxBytes-b.Held())/(t.bytes/n))
	t.outcomes = append(make([]T, 0, size), t.outcomes...)
	t.weights = append(make([]big.Int, 0, size), t.weights...)
}

// canCompare reports whether == can be used on a value without a panic.
func canCompare[T any](value T) bool { return reflect.ValueOf(&value).Elem().Comparable() }

// checkUnchanged stops the count if what an outcome points to has changed since it was added.
// It is only for outcomes that can hold a pointer.
func (t *tally[T]) checkUnchanged(b *budget, i int) {
	if fingerprintAt(&t.outcomes[i]) != t.prints[i] {
		b.Stop(errChanged)
	}
}

// alike reports whether two values have the same contents. It is quicker if they hold no pointers.
func alike[T comparable](a, b T, noPointers bool) bool {
	return noPointers && a == b || fingerprint(a) == fingerprint(b)
}

// reset removes every outcome, and keeps the memory for new ones.
func (t *tally[T]) reset(b *budget) {
	b.Release(t.bytes)
	clear(t.outcomes) // so that what they refer to can be freed
	t.outcomes, t.weights, t.prints, t.bytes = t.outcomes[:0], t.weights[:0], t.prints[:0], 0
	clear(t.slots)
	clear(t.seen)
}

// scale multiplies the total and every weight by a factor.
func (t *tally[T]) scale(b *budget, factor *big.Int) {
	t.total.Mul(t.total, factor)
	bytes := int64(t.Len()) * int64(factor.BitLen()) / 8
	t.bytes += bytes
	b.Hold(bytes)
	for i := range t.weights {
		b.Charge(productWork(&t.weights[i], factor))
		t.weights[i].Mul(&t.weights[i], factor)
	}
	b.Charge(int64(t.Len()) / 8)
}
