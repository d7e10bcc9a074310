package odds

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"golang.org/x/exp/constraints"

	"github.com/houserules/houserules/internal/fault"
)

// A Number is an outcome that can be averaged.
type Number interface {
	constraints.Integer | constraints.Float
}

// Mean returns the exact average of the listed outcomes, each weighted by its
// chance. It leaves out any [Dist.Remainder]. It returns nil if there is no average: if d is empty,
// or has an infinite or NaN outcome.
func Mean[T Number](d Dist[T]) *big.Rat { return moment(d, 1) }

// Variance returns the exact variance of the listed outcomes, whose square root is
// their standard deviation. It returns nil where [Mean] does.
func Variance[T Number](d Dist[T]) *big.Rat {
	mean := Mean(d)
	if mean == nil {
		return nil
	}
	return mean.Sub(moment(d, 2), mean.Mul(mean, mean))
}

// moment returns the mean of a power of the outcomes, or nil if there is none.
func moment[T Number](d Dist[T], power int) *big.Rat {
	if d.Len() == 0 {
		return nil
	}
	// Whole outcomes are summed apart, since a big.Rat is reduced after every step.
	var wholes, term, value big.Int
	others := new(big.Rat)
	for i, outcome := range d.outcomes {
		term.Set(&d.weights[i])
		if x := float64(outcome); math.Abs(x) < 1<<53 && x == math.Trunc(x) {
			for range power {
				term.Mul(&term, value.SetInt64(int64(x)))
			}
			wholes.Add(&wholes, &term)
			continue
		}
		x := exact(outcome)
		if x == nil {
			return nil
		}
		product := new(big.Rat).SetInt(&term)
		for range power {
			product.Mul(product, x)
		}
		others.Add(others, product)
	}
	others.Add(others, new(big.Rat).SetInt(&wholes))
	return others.Quo(others, new(big.Rat).SetInt(d.weight(nil)))
}

func exact[T Number](x T) *big.Rat {
	switch one := T(1); {
	case one/2 != 0: // only floats keep the half
		return new(big.Rat).SetFloat64(float64(x))
	case x < 0:
		return new(big.Rat).SetInt64(int64(x))
	}
	return new(big.Rat).SetUint64(uint64(x))
}

// AtLeast returns the chance of a listed outcome that is x or more.
func AtLeast[T cmp.Ordered](d Dist[T], x T) *big.Rat {
	return d.Chance(func(outcome T) bool { return outcome >= x })
}

// AtMost returns the chance of a listed outcome that is x or less.
func AtMost[T cmp.Ordered](d Dist[T], x T) *big.Rat {
	return d.Chance(func(outcome T) bool { return outcome <= x })
}

// Quantile returns the least outcome x for which [AtMost](d, x) is at least k/n. So
// Quantile(d, 1, 2) is the median, and Quantile(d, 90, 100) the 90th percentile.
// The share is not a float, since 0.1 is a little more than a tenth.
//
// The error matches [ErrInvalid] unless the share is from 0 to 1, the listed outcomes reach it,
// and none of them is a NaN.
func Quantile[T cmp.Ordered](d Dist[T], k, n int) (T, error) {
	var none T
	if n < 1 || k < 0 || k > n {
		return none, fault.New(ErrInvalid, "a quantile's share must be from 0 to 1, not %d/%d", k, n)
	}
	if slices.ContainsFunc(d.outcomes, isNaN) {
		return none, fault.New(ErrInvalid, "an outcome is NaN, so the outcomes have no order and no quantiles")
	}
	if d.Len() > 0 {
		d = Sorted(d)
		// The weight that is needed is total*k/n, rounded up. Div rounds its negative down.
		short := new(big.Int).Mul(d.total, big.NewInt(int64(-k)))
		short.Div(short, big.NewInt(int64(n)))
		for i, outcome := range d.outcomes {
			short.Add(short, &d.weights[i])
			if short.Sign() >= 0 {
				return outcome, nil
			}
		}
	}
	return none, fault.New(ErrInvalid, "the listed outcomes do not reach a chance of %d/%d", k, n)
}

// Sorted returns the same distribution with its outcomes in ascending order.
func Sorted[T cmp.Ordered](d Dist[T]) Dist[T] {
	if slices.IsSorted(d.outcomes) {
		return d
	}
	order := make([]int, d.Len())
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(d.outcomes[i], d.outcomes[j]), i-j) })
	sorted := newDist[T](d.total, d.Len())
	for _, i := range order {
		sorted.add(d.outcomes[i], &d.weights[i])
	}
	return sorted
}
