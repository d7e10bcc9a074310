package exact

import (
	"math/big"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

func (m *meter) negated(d distribution) distribution {
	m.allocate(d.size(), 0)
	n := len(d.values)
	turned := distribution{make([]int, n), make([]big.Int, n), d.denominator}
	for i, value := range d.values {
		turned.values[n-1-i], turned.ways[n-1-i] = -value, d.ways[i]
	}
	return turned
}

// compare returns the distribution of a comparison, in one pass through both distributions.
func (m *meter) compare(op syntax.Operator, a, b distribution) distribution {
	m.Charge(2 * a.size() * mulWork(a.bits(), 0))
	out := m.newBuilder()
	less, same, more := new(big.Int), new(big.Int), a.listed() // the ways of a, against the value of b
	i := 0
	for j, y := range b.values {
		less.Add(less, same)
		same.SetInt64(0)
		for ; i < len(a.values) && a.values[i] <= y; i++ {
			more.Sub(more, &a.ways[i])
			if a.values[i] < y {
				less.Add(less, &a.ways[i])
			} else {
				same.Set(&a.ways[i])
			}
		}
		for side, ways := range []*big.Int{less, same, more} { // as 0, 1 and 2 compare with 1
			if outcome, _ := op.Apply(fraction.Whole(side), fraction.Whole(1)); ways.Sign() > 0 {
				out.add(outcome.Floor(), ways, &b.ways[j])
			}
		}
	}
	return out.distribution(new(big.Int).Mul(a.denominator, b.denominator))
}

// sum returns the distribution of a + b, by whichever method has less to do.
func (m *meter) sum(a, b distribution) distribution {
	totals, pairs := a.bounds().Add(b.bounds()), a.size()*b.size()
	switch {
	case totals.IsEmpty():
		return impossible()
	case totals.IsFinite() && len(b.values) == 1 && b.ways[0].BitLen() == 1: // one way to get one value
		a.denominator = new(big.Int).Mul(a.denominator, b.denominator)
		return m.shifted(a, b.values[0])
	case !totals.IsFinite() || totals.Size() > pairs:
		return m.pairwise(syntax.Add, true, result{distribution: a}, result{distribution: b}).distribution
	}
	row, changes := m.rowOf(a), m.changesOf(m.rowOf(b))
	if others := m.changesOf(row); len(others) < len(changes) {
		row, changes = m.rowOf(b), others
	}
	if float64(len(row))*float64(len(changes)) > 2*pairs {
		return m.pairwise(syntax.Add, true, result{distribution: a}, result{distribution: b}).distribution
	}
	denominator := new(big.Int).Mul(a.denominator, b.denominator)
	sums := m.newRow(totals.Size(), denominator.BitLen())
	m.convolve(sums, row, changes)
	return fromRow(totals.Lo, sums, denominator)
}

// shifted returns the distribution of d + by, which must not overflow.
func (m *meter) shifted(d distribution, by int) distribution {
	m.Charge(callWork + 4*d.size())
	values := make([]int, len(d.values))
	for i, value := range d.values {
		values[i] = value + by
	}
	return distribution{values, d.ways, d.denominator}
}

// convolve sets dst to the product of two polynomials: a row, and the row that has
// these changes. Each coefficient follows from the one before, as in a sliding window.
func (m *meter) convolve(dst, row []big.Int, changes []change) {
	rowBits, changeBits := 0, 0
	for i := range row {
		rowBits += row[i].BitLen()
	}
	for _, c := range changes {
		changeBits += c.by.BitLen()
	}
	work := float64(len(row)) * float64(len(changes)) * (mulWork(rowBits/len(row), changeBits/max(len(changes), 1)) - smallMulWork/2)
	m.Expect(work)
	var product, zero big.Int
	before := &zero
	for k := range dst {
		m.Charge(work / float64(len(dst)))
		for len(changes) > 0 && changes[0].at <= k-len(row) {
			changes = changes[1:]
		}
		here := &dst[k]
		for _, c := range changes {
			if c.at > k {
				break
			}
			switch ways, by := &row[k-c.at], c.by.Bits(); {
			case len(by) > 1 || by[0] > 1:
				here.Add(before, product.Mul(ways, c.by))
			case c.by.Sign() > 0:
				here.Add(before, ways)
			default:
				here.Sub(before, ways)
			}
			before = here
		}
		before = here.Set(before)
	}
}

// repeat returns the distribution of the sum of n rolls of die, up to the total most.
//
// With the die as a polynomial p, the sum is a = pⁿ, and so a′p = n·a·p′. Comparing
// coefficients gives J. C. P. Miller's recurrence, which has a term for each face:
//
//	k·p[0]·a[k] = the sum over i > 0 of ((n+1)·i - k)·p[i]·a[k-i]
//
// Subtracting the same equation for k-1 leaves terms only where p changes, so a fair
// die needs four, whatever its size.
func (m *meter) repeat(die distribution, n, most int) distribution {
	if n == 1 {
		return die
	}
	totals := die.bounds().Mul(interval.Only(n)).Intersect(interval.AtMost(most))
	m.checkFinite(totals)
	// After the subtraction, a[k-i] has the factor fixed[i] - k·slope[i]. These two
	// builders hold signed numbers and not ways, and get the same values in the same order.
	fixed, slope := m.newBuilder(), m.newBuilder()
	for _, c := range m.changesOf(m.rowOf(die)) {
		at, n := int64(c.at), int64(n)
		fixed.add(c.at, c.by, big.NewInt(at*(n+1)))
		slope.add(c.at, c.by, bigInt(1))
		fixed.add(c.at+1, c.by, big.NewInt(n*(1-at)-(at+1)))
		slope.add(c.at+1, c.by, bigInt(-1))
	}
	denominator := m.power(die.denominator, n)
	workEach := float64(len(fixed.values)+3) * mulWork(denominator.BitLen(), die.bits())
	m.Expect(totals.Size() * workEach)
	m.Need(2 * totals.Size() * entryBytes(denominator.BitLen())) // the caller will need as much again
	a := m.newRow(totals.Size(), denominator.BitLen())
	a[0].Set(m.power(&die.ways[0], n))
	var all, divisor, product, remainder big.Int
	for k := 1; k < len(a); k++ {
		m.Charge(workEach)
		all.SetInt64(0)
		for i := 1; i < len(fixed.values); i++ {
			factor := &fixed.ways[i]
			factor.Sub(factor, &slope.ways[i]) // in place, so it has now lost k slopes
			if fixed.values[i] <= k {
				all.Add(&all, product.Mul(factor, &a[k-fixed.values[i]]))
			}
		}
		product.QuoRem(&all, divisor.Add(&divisor, &die.ways[0]), &remainder)
		a[k].Set(&product)
	}
	return fromRow(totals.Lo, a, denominator)
}
