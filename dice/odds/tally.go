package odds

import "math/big"

// A tally is a Dist that is being built within a budget.
type tally[T comparable] struct {
	Dist[T]
	bytes int64 // held in the budget
}

// credit adds to an outcome's weight.
func (t *tally[T]) credit(b *budget, outcome T, weight *big.Int) {
	if added := t.add(outcome, weight); added {
		bytes := outcomeBytes(&t.outcomes[t.Len()-1]) + intBytes(weight)
		t.bytes += bytes
		b.Hold(bytes)
	}
}

// reset removes every outcome, and keeps the memory for new ones.
func (t *tally[T]) reset(b *budget) {
	b.Release(t.bytes)
	t.outcomes, t.weights, t.bytes = t.outcomes[:0], t.weights[:0], 0
	clear(t.slots)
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
