package odds

import (
	"math"
	"math/big"
)

// A reducer puts many weights over one total in their lowest terms. Package big would
// take a full greatest common divisor for each, in time that grows with the square
// of their length. But a total is mostly a product of the sides of dice, and has only
// a few small primes, so a short number stands in for it.
type reducer struct {
	total *big.Int
	short *big.Int // divides the total, and has each of its primes
	// shorter has one less of each prime that short does not hold in full. If what a weight
	// has in common with short divides shorter too, it has no more in common with the total.
	shorter *big.Int
}

func newReducer(total *big.Int) reducer {
	const shortWords, largestPrime = 4, 10_000
	if words(total) <= shortWords {
		return reducer{total, total, total}
	}
	rest, primes := new(big.Int).Set(total), big.NewInt(1)
	var p, remainder big.Int
	for n := int64(2); n <= largestPrime && rest.Cmp(one) > 0; n++ {
		if remainder.Rem(rest, p.SetInt64(n)).Sign() == 0 {
			primes.Mul(primes, &p)
			divideOut(&p, rest)
		}
	}
	upTo := func(exponent int) *big.Int {
		x := power(primes, exponent)
		return x.GCD(nil, nil, total, x.Mul(x, rest))
	}
	// A power that fills a word is as quick to divide by, and takes out more at once.
	exponent := max(64/primes.BitLen(), 1)
	return reducer{total, upTo(exponent), upTo(exponent - 1)}
}

// fraction returns weight/total. The weight must be above zero.
func (r reducer) fraction(weight *big.Int) *big.Rat {
	if r.short == r.total {
		return new(big.Rat).SetFrac(weight, r.total)
	}
	var common, remainder big.Int
	common.GCD(nil, nil, r.short, remainder.Rem(weight, r.short))
	f := new(big.Rat).SetInt64(1) // after which Num and Denom refer into f
	f.Num().Quo(weight, &common)
	f.Denom().Quo(r.total, &common)
	if remainder.Rem(r.shorter, &common).Sign() != 0 {
		divideOut(r.short, f.Num(), f.Denom())
	}
	return f
}

// divideOut divides the numbers by all that they have in common that is made of the primes of
// short.
func divideOut(short *big.Int, numbers ...*big.Int) {
	// After a round, any prime that is still common divides that round's divisor.
	// Squaring the divisor takes out high powers in few rounds.
	for divisor := new(big.Int).Set(short); ; divisor.Mul(divisor, divisor) {
		for _, n := range numbers {
			divisor.GCD(nil, nil, n, divisor)
			if divisor.Cmp(one) == 0 {
				return
			}
		}
		for _, n := range numbers {
			n.Quo(n, divisor)
		}
	}
}

// split returns x as about mantissa times 2^exponent, in time that does not grow with x.
func split(x, scratch *big.Int) (mantissa float64, exponent int) {
	exponent = max(x.BitLen()-64, 0)
	return float64(scratch.Rsh(x, uint(exponent)).Uint64()), exponent
}

// ratio returns a/b, to about 15 digits.
func ratio(a, b, scratch *big.Int) float64 {
	x, i := split(a, scratch)
	y, j := split(b, scratch)
	return math.Ldexp(x/y, i-j)
}
