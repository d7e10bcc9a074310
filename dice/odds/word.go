package odds

// Most weights fit in a word, and package big has no quick way for those. No weight is negative.

import (
	"math/big"
	"math/bits"
)

// times returns x × y, which is in z or is x itself.
func times(z, x, y *big.Int) *big.Int {
	a, b := x.Bits(), y.Bits()
	switch {
	case len(b) == 1 && b[0] == 1:
		return x
	case len(a) == 1 && len(b) == 1:
		hi, lo := bits.Mul(uint(a[0]), uint(b[0]))
		if c := z.Bits(); hi == 0 && len(c) == 1 {
			c[0] = big.Word(lo)
			return z
		}
		return z.SetBits(append(z.Bits()[:0], big.Word(lo), big.Word(hi)))
	}
	return z.Mul(x, y)
}

// addTo adds y to z.
func addTo(z, y *big.Int) {
	if a, b := z.Bits(), y.Bits(); len(a) == 1 && len(b) == 1 && a[0]+b[0] > a[0] {
		a[0] += b[0]
		return
	}
	z.Add(z, y)
}

// divide sets z to x / y, and reports whether that is exact. If not, it sets the remainder.
func divide(z, x, y, remainder *big.Int) (exact bool) {
	if a, b := x.Bits(), y.Bits(); len(a) == 1 && len(b) == 1 && a[0]%b[0] == 0 {
		z.SetBits(append(z.Bits()[:0], a[0]/b[0]))
		return true
	}
	z.QuoRem(x, y, remainder)
	return remainder.Sign() == 0
}

// missingFactor returns the least number by which to multiply x so that divisor divides it.
func missingFactor(x, divisor *big.Int) *big.Int {
	if !x.IsUint64() || !divisor.IsUint64() {
		factor := new(big.Int).GCD(nil, nil, x, divisor)
		return factor.Quo(divisor, factor)
	}
	common, rest := divisor.Uint64(), x.Uint64()
	for rest != 0 {
		common, rest = rest, common%rest
	}
	return new(big.Int).SetUint64(divisor.Uint64() / common)
}
