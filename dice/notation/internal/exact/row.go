package exact

import (
	"math/big"
	"math/bits"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// A row is a []big.Int with the ways of consecutive values, zeros included: the
// coefficients of a polynomial. Adding two rolls multiplies their polynomials.

// newRow returns n zeros that can each grow to the given bits without allocating.
func (m *meter) newRow(n float64, maxBits int) []big.Int {
	m.allocate(n, maxBits)
	size := maxBits/bits.UintSize + 2
	row, room := make([]big.Int, int(n)), make([]big.Word, int(n)*size)
	for i := range row {
		row[i].SetBits(room[i*size : i*size : (i+1)*size])
	}
	return row
}

// checkFinite stops the count if some of the totals do not fit an int.
func (m *meter) checkFinite(totals interval.Interval) {
	if !totals.IsFinite() {
		m.Check(syntax.Overflow())
	}
}

// rowOf returns the row of d, from its least value to its greatest. It must not be changed.
func (m *meter) rowOf(d distribution) []big.Int {
	values := d.bounds()
	if values.Size() == d.size() {
		return d.ways
	}
	m.allocate(values.Size(), 0)
	row := make([]big.Int, values.Hi-values.Lo+1)
	for i, value := range d.values {
		row[value-values.Lo] = d.ways[i]
	}
	return row
}

// fromRow takes over a row that starts at the value lo.
func fromRow(lo int, row []big.Int, denominator *big.Int) distribution {
	d := distribution{make([]int, 0, len(row)), row[:0], denominator}
	for i := range row {
		if row[i].Sign() != 0 {
			d.values, d.ways = append(d.values, lo+i), append(d.ways, row[i])
		}
	}
	return d
}

// A change is a place where a row differs from the entry before. The row of a fair
// die has two, whatever its size: 1 1 1 1 goes up by one at 0, and down by one at 4.
type change struct {
	at int
	by *big.Int
}

func (m *meter) changesOf(row []big.Int) []change {
	m.Charge(10 * float64(len(row)))
	var changes []change
	zero := new(big.Int)
	before := zero
	for i := range len(row) + 1 {
		here := zero
		if i < len(row) {
			here = &row[i]
		}
		if here.Cmp(before) != 0 {
			m.Charge(entryWork/2 + 4*words(here.BitLen()))
			changes = append(changes, change{i, new(big.Int).Sub(here, before)})
		}
		before = here
	}
	return changes
}
