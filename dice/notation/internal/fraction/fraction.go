// Package fraction provides exact fractions that can be compared with == and that
// cost little more than an int while they are whole. As in package interval, a result
// that is too big becomes infinite and never wraps.
package fraction

import (
	"cmp"
	"math/big"
	"strconv"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// A Fraction is a rational number in lowest terms. The zero Fraction is 0.
type Fraction struct {
	num int
	den int // 2 or more, or 0 for a whole number
}

// Whole returns n as a fraction.
func Whole(n int) Fraction { return Fraction{num: n} }

// FromRat returns r, or infinity if its numerator or denominator is too big for an int.
func FromRat(r *big.Rat) Fraction {
	limit := big.NewInt(interval.Max)
	switch {
	case r.Num().CmpAbs(limit) > 0 || r.Denom().Cmp(limit) > 0:
		return Whole(interval.Inf)
	case r.IsInt():
		return Whole(int(r.Num().Int64()))
	}
	return Fraction{int(r.Num().Int64()), int(r.Denom().Int64())}
}

// Rat returns x as a new big.Rat.
func (x Fraction) Rat() *big.Rat { return big.NewRat(int64(x.num), int64(x.Denominator())) }

// Denominator returns 1 for a whole number, and otherwise more.
func (x Fraction) Denominator() int { return max(x.den, 1) }

// IsWhole reports whether x is a whole number.
func (x Fraction) IsWhole() bool { return x.den == 0 }

// IsFinite reports whether x is not the result of an overflow.
func (x Fraction) IsFinite() bool { return interval.Finite(x.num) }

// Sign returns -1, 0 or 1.
func (x Fraction) Sign() int { return cmp.Compare(x.num, 0) }

// Cmp returns -1, 0 or 1 as x is less than, equal to or greater than y.
func (x Fraction) Cmp(y Fraction) int {
	if x.den == y.den {
		return cmp.Compare(x.num, y.num)
	}
	return x.Rat().Cmp(y.Rat())
}

// Neg returns -x.
func (x Fraction) Neg() Fraction { return Fraction{-x.num, x.den} }

// Add returns x + y.
func (x Fraction) Add(y Fraction) Fraction {
	if x.IsWhole() && y.IsWhole() {
		return Whole(interval.Add(x.num, y.num))
	}
	return x.combine((*big.Rat).Add, y)
}

// Mul returns x × y.
func (x Fraction) Mul(y Fraction) Fraction {
	if x.IsWhole() && y.IsWhole() {
		return Whole(interval.Mul(x.num, y.num))
	}
	return x.combine((*big.Rat).Mul, y)
}

// Div returns x / y. y must not be zero.
func (x Fraction) Div(y Fraction) Fraction { return x.combine((*big.Rat).Quo, y) }

// FloorDiv returns x / y, rounded down. y must not be zero.
func (x Fraction) FloorDiv(y Fraction) Fraction {
	if x.IsWhole() && y.IsWhole() {
		return Whole(interval.FloorDiv(x.num, y.num))
	}
	return Whole(x.Div(y).Floor())
}

// Pow returns x to the nth. If n is negative, x must not be zero.
func (x Fraction) Pow(n int) Fraction {
	if n < 0 {
		return Whole(1).Div(x).Pow(-n)
	}
	power := Whole(1)
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			power = power.Mul(x)
		}
		x = x.Mul(x)
	}
	return power
}

func (x Fraction) combine(op func(z, x, y *big.Rat) *big.Rat, y Fraction) Fraction {
	if !x.IsFinite() || !y.IsFinite() {
		return Whole(interval.Inf)
	}
	return FromRat(op(new(big.Rat), x.Rat(), y.Rat()))
}

// Floor returns the greatest whole number that is not above x.
func (x Fraction) Floor() int {
	if x.IsWhole() {
		return x.num
	}
	return interval.FloorDiv(x.num, x.den)
}

// Ceil returns the least whole number that is not below x.
func (x Fraction) Ceil() int { return -x.Neg().Floor() }

// Trunc returns x without its fractional part.
func (x Fraction) Trunc() int { return x.num / x.Denominator() }

// Round returns the nearest whole number. A half goes up.
func (x Fraction) Round() int {
	den := x.Denominator()
	above := x.num % den // how far x is above its floor, in parts of den
	if above < 0 {
		above += den
	}
	if above >= den-above {
		return x.Floor() + 1
	}
	return x.Floor()
}

// Bounds returns the whole numbers next to x on each side, or x if it is whole.
func (x Fraction) Bounds() interval.Interval { return interval.New(x.Floor(), x.Ceil()) }

// String returns x as a decimal, with as many digits as the dice platforms show:
// "3.5" or "3.3333333333333335".
func (x Fraction) String() string {
	if x.IsWhole() {
		return strconv.Itoa(x.num)
	}
	return strconv.FormatFloat(x.Float64(), 'f', -1, 64)
}

// Float64 returns the float that is nearest to x.
func (x Fraction) Float64() float64 {
	if num, den := float64(x.num), float64(x.Denominator()); max(num, -num, den) < 1<<53 { // then both are exact
		return num / den
	}
	f, _ := x.Rat().Float64()
	return f
}

// CommonDenominator returns the least whole number that makes all of xs whole when it
// multiplies them. It may be infinite.
func CommonDenominator(xs []Fraction) Fraction {
	common := Whole(1)
	for _, x := range xs {
		if !x.IsWhole() {
			common = common.Mul(Whole(common.Div(Whole(x.den)).Denominator()))
		}
	}
	return common
}
