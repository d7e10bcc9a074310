package exact

import (
	"maps"
	"math/big"
	"slices"
)

// A builder gathers the ways of values in any order, and pays for each as it comes.
type builder struct {
	*meter
	values  []int
	ways    []big.Int
	index   map[int]int // of each value; nil for as long as they come in ascending order
	bytes   float64
	product big.Int
}

// indexBytes is the memory of one value in a builder's index, with room to grow.
const indexBytes = 100

func (m *meter) newBuilder() *builder {
	m.Charge(callWork)
	return &builder{meter: m}
}

// add credits a value with x times y ways.
func (b *builder) add(value int, x, y *big.Int) {
	xBits, yBits := x.BitLen(), y.BitLen()
	b.Charge(mulWork(xBits, yBits) + float64(len(b.index))/5000) // a big index outgrows the processor's cache
	i, found := b.find(value)
	if !found {
		b.bytes += entryBytes(xBits+yBits) + indexBytes
		b.Need(b.bytes)
		b.Charge(entryWork)
		b.values, b.ways = append(b.values, value), append(b.ways, big.Int{})
		if b.index != nil {
			b.index[value] = i
		}
	}
	b.ways[i].Add(&b.ways[i], b.product.Mul(x, y))
}

// addAll credits each value of d with its ways times n.
func (b *builder) addAll(d distribution, n *big.Int) {
	if n.Sign() == 0 {
		return
	}
	for i, value := range d.values {
		b.add(value, &d.ways[i], n)
	}
}

// leastWork returns no more than the work of adding all that b has to another builder.
func (b *builder) leastWork() float64 {
	if len(b.ways) == 0 {
		return 0
	}
	return float64(len(b.ways)) * mulWork(min(b.ways[0].BitLen(), b.ways[len(b.ways)-1].BitLen()), 0)
}

// find returns the place of a value, or else the place that it would get.
func (b *builder) find(value int) (i int, found bool) {
	n := len(b.values)
	if b.index == nil {
		switch {
		case n == 0 || value > b.values[n-1]:
			return n, false
		case value == b.values[n-1]:
			return n - 1, true
		}
		b.index = make(map[int]int, n)
		for i, v := range b.values {
			b.index[v] = i
		}
	}
	if i, found = b.index[value]; found {
		return i, true
	}
	return n, false
}

// distribution returns what was gathered, over this denominator. It ends the builder's use.
func (b *builder) distribution(denominator *big.Int) distribution {
	if b.index == nil {
		return distribution{b.values, b.ways, denominator}
	}
	b.Charge(float64(len(b.values)) * entryWork / 2)
	d := distribution{slices.Sorted(maps.Keys(b.index)), make([]big.Int, len(b.values)), denominator}
	for i, value := range d.values {
		d.ways[i] = b.ways[b.index[value]]
	}
	return d
}
