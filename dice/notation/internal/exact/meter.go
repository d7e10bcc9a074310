package exact

import (
	"context"
	"iter"
	"math/big"

	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/fault"
	metered "github.com/houserules/houserules/internal/meter"
)

// A Budget is the most that a count may take.
type Budget struct{ Millis, Megabytes int }

// A meter prices the arithmetic of a count, and charges it before it is done. A step that does
// not fit stops the count, and [Count] returns the error.
type meter struct {
	metered.Meter[float64]
	budget Budget
}

// A unit of work takes about a nanosecond on a typical core.
const (
	workPerMilli = 1e6
	smallMulWork = 30  // to multiply two small numbers and add the product
	callWork     = 500 // to make a distribution, however small
	entryWork    = 250 // to allocate a number
	fractionWork = 600 // to reduce a small fraction
)

// words returns how many 64-bit words hold a number of so many bits.
func words(bits int) float64 { return float64(bits/64 + 1) }

// mulWork returns the work of multiplying numbers of these lengths and adding the product.
func mulWork(aBits, bBits int) float64 { return smallMulWork + 1.5*words(aBits)*words(bBits) }

// entryBytes returns the memory of one total in a distribution, with ways of this length.
func entryBytes(bits int) float64 { return 56 + 8*words(bits) }

func newMeter(ctx context.Context, b Budget) *meter {
	return &meter{budget: b, Meter: metered.New(ctx, metered.Limits[float64]{
		MaxWork: float64(b.Millis) * workPerMilli, MaxBytes: float64(b.Megabytes) * (1 << 20), PollEvery: workPerMilli,
		TooLong: func() error {
			return fault.New(syntax.ErrTooBig, "the exact odds would take too long: the limit is about %d ms of work", b.Millis)
		},
		TooLarge: func() error {
			return fault.New(syntax.ErrTooBig, "the exact odds would take too much memory: the limit is about %d MB", b.Megabytes)
		},
	})}
}

// allocate pays for n new numbers of this length.
func (m *meter) allocate(n float64, bits int) {
	m.Need(n * entryBytes(bits))
	m.Charge(callWork + n*(entryWork/4+4*words(bits)))
}

// How many times its share of the work one round of a loop may take.
const (
	growing = 1.5 // if no round costs much less than the one before
	uneven  = 10
)

// rounds yields 0 to n-1, and holds each round to that number of shares of the work that is
// left. So a loop that could never finish stops early, and not when the budget is gone.
// Any loop may use a hundredth of the budget.
func (m *meter) rounds(n int, shares float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		limit, allowed := m.MaxWork, m.Work()+float64(m.budget.Millis)*workPerMilli/100
		defer func() { m.MaxWork = limit }()
		for i := range n {
			share := (limit - m.Work()) / float64(n-i)
			m.MaxWork = min(limit, max(m.Work()+shares*share, allowed))
			if !yield(i) {
				return
			}
		}
	}
}

// power returns base to the nth.
func (m *meter) power(base *big.Int, n int) *big.Int {
	size := float64(base.BitLen()) * float64(n) / 64
	m.Charge(entryWork + size*size/8)
	return new(big.Int).Exp(base, bigInt(n), nil)
}

// chargeFractions pays for adding or multiplying two fractions.
func (m *meter) chargeFractions(a, b *big.Rat) {
	bits := a.Denom().BitLen() + b.Denom().BitLen()
	m.Charge(fractionWork + 4*mulWork(bits, bits) + 150*words(bits))
}

// times returns a × b.
func (m *meter) times(a, b *big.Rat) *big.Rat {
	m.chargeFractions(a, b)
	return new(big.Rat).Mul(a, b)
}

// plus returns a + b. A nil a is zero.
func (m *meter) plus(a, b *big.Rat) *big.Rat {
	if a == nil {
		return b
	}
	m.chargeFractions(a, b)
	return new(big.Rat).Add(a, b)
}

// raised returns r to the nth. Like r it is in lowest terms, which SetFrac would be slow to find out.
func (m *meter) raised(r *big.Rat, n int) *big.Rat {
	power := new(big.Rat).SetInt(m.power(r.Num(), n))
	power.Denom().Set(m.power(r.Denom(), n))
	return power
}
