package exact

import (
	"math/big"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// pairwise applies op to every pair of totals.
func (m *meter) pairwise(op syntax.Operator, whole bool, a, b result) result {
	return m.combined(whole, func(x []fraction.Fraction) (fraction.Fraction, error) { return op.Apply(x[0], x[1]) }, a, b)
}

// combined applies f to every combination of the totals of some independent parts. If
// whole is set, f is sure to give whole numbers.
func (m *meter) combined(whole bool, f func([]fraction.Fraction) (fraction.Fraction, error), parts ...result) result {
	combinations, denominator, workEach := 1.0, bigInt(1), 0.0
	for _, part := range parts {
		combinations *= part.size()
		denominator.Mul(denominator, part.denominator)
		if !whole || part.fractions != nil {
			workEach = fractionWork
		}
	}
	m.Expect(combinations * (workEach + smallMulWork))
	var r result
	out, indexes := m.newBuilder(), map[fraction.Fraction]int{}
	args := make([]fraction.Fraction, len(parts))
	var choose func(k int, ways *big.Int) // tries each total of parts[k], given the ways of those before
	choose = func(k int, ways *big.Int) {
		for i := range parts[k].values {
			args[k] = parts[k].total(i)
			if k < len(parts)-1 {
				m.Charge(entryWork + mulWork(ways.BitLen(), parts[k].bits()))
				choose(k+1, new(big.Int).Mul(ways, &parts[k].ways[i]))
				continue
			}
			m.Charge(workEach)
			total, err := f(args)
			m.Check(err)
			value, known := total.Floor(), whole
			if !whole {
				value, known = indexes[total]
			}
			if !known {
				m.Hold(indexBytes)
				value, r.fractions = len(r.fractions), append(r.fractions, total)
				indexes[total] = value
			}
			out.add(value, ways, &parts[k].ways[i])
		}
	}
	choose(0, bigInt(1))
	r.distribution = out.distribution(denominator)
	return r
}
