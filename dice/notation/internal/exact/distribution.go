package exact

import (
	"math/big"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// A distribution gives values[i] the chance ways[i]/denominator. The chances may fall short
// of 1, so it can also be one branch of a roll, such as "the die explodes".
// Distributions share their numbers, and nothing changes them.
type distribution struct {
	values      []int     // ascending
	ways        []big.Int // each above zero
	denominator *big.Int
}

func bigInt(n int) *big.Int { return big.NewInt(int64(n)) }

func lcm(a, b *big.Int) *big.Int {
	n := new(big.Int).GCD(nil, nil, a, b)
	return n.Mul(n.Quo(b, n), a)
}

// impossible returns the branch that is never taken.
func impossible() distribution { return distribution{denominator: bigInt(1)} }

// certain returns the distribution of a constant.
func certain(value int) distribution {
	one := bigInt(1)
	return distribution{[]int{value}, []big.Int{*one}, one}
}

// uniform returns the distribution of one of the dice, as it is first drawn.
func (m *meter) uniform(dice *syntax.Dice) distribution {
	n, one := dice.Sides(), bigInt(1)
	m.allocate(float64(n), 0)
	d := distribution{make([]int, n), make([]big.Int, n), bigInt(n)}
	for i := range n {
		d.values[i], d.ways[i] = dice.Face(i), *one
	}
	return d
}

func (d distribution) isEmpty() bool  { return len(d.values) == 0 }
func (d distribution) size() float64  { return float64(len(d.values)) }
func (d distribution) bits() int      { return d.denominator.BitLen() }
func (d distribution) bytes() float64 { return d.size() * entryBytes(d.bits()) }

func (d distribution) bounds() interval.Interval {
	if d.isEmpty() {
		return interval.Empty
	}
	return interval.New(d.values[0], d.values[len(d.values)-1])
}

// listed returns the ways of all the values together.
func (d distribution) listed() *big.Int {
	all := new(big.Int)
	for i := range d.ways {
		all.Add(all, &d.ways[i])
	}
	return all
}

// unlisted returns the ways that belong to no value.
func (d distribution) unlisted() *big.Int { return new(big.Int).Sub(d.denominator, d.listed()) }

// chanceOf returns the chance of a value in the set, roughly.
func (d distribution) chanceOf(set interval.Set) float64 {
	ways := new(big.Int)
	for i, value := range d.values {
		if set.Contains(value) {
			ways.Add(ways, &d.ways[i])
		}
	}
	chance, _ := new(big.Rat).SetFrac(ways, d.denominator).Float64()
	return chance
}

// given returns the chances of d's values once it is known that one of them came up.
func (d distribution) given() distribution { return distribution{d.values, d.ways, d.listed()} }

// upTo returns the branch whose values are no more than most.
func (d distribution) upTo(most int) distribution {
	n, _ := slices.BinarySearch(d.values, interval.Add(most, 1))
	return distribution{d.values[:n], d.ways[:n], d.denominator}
}

// split returns the branch whose values are in the set, and the one whose values are not.
func (m *meter) split(d distribution, set interval.Set) (hit, miss distribution) {
	m.allocate(d.size(), 0)
	m.Charge(d.size() * float64(len(set)))
	hit.denominator, miss.denominator = d.denominator, d.denominator
	for i, value := range d.values {
		branch := &miss
		if set.Contains(value) {
			branch = &hit
		}
		branch.values, branch.ways = append(branch.values, value), append(branch.ways, d.ways[i])
	}
	return hit, miss
}

// mapped returns the distribution of f's results.
func (m *meter) mapped(d distribution, f func(int) int) distribution {
	b, one := m.newBuilder(), bigInt(1)
	for i, value := range d.values {
		b.add(f(value), &d.ways[i], one)
	}
	return b.distribution(d.denominator)
}

// scaled returns d with each chance multiplied by num/den.
func (m *meter) scaled(d distribution, num, den *big.Int) distribution {
	b := m.newBuilder()
	b.addAll(d, num)
	return b.distribution(new(big.Int).Mul(d.denominator, den))
}

// either joins two branches that exclude each other.
func (m *meter) either(x, y distribution) distribution {
	switch {
	case x.isEmpty():
		return y
	case y.isEmpty():
		return x
	}
	m.Charge(4 * mulWork(x.bits(), y.bits()))
	b, denominator := m.newBuilder(), lcm(x.denominator, y.denominator)
	b.addAll(x, new(big.Int).Quo(denominator, x.denominator))
	b.addAll(y, new(big.Int).Quo(denominator, y.denominator))
	return b.distribution(denominator)
}
