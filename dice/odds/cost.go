package odds

// These estimates of time and memory are what a budget is charged.

import (
	"math/big"
	"math/bits"
)

// words returns the size of x in 64-bit words, so that a budget is the same on every platform.
func words(x *big.Int) int64 { return int64((uint64(len(x.Bits()))*bits.UintSize + 63) / 64) }

// productWork returns the work of multiplying or dividing x and y, beyond that of a draw.
func productWork(x, y *big.Int) int64 { return int64(uint64(words(x)*words(y)) / 64) }

// intBytes returns the memory that a number as large as x takes. Package big leaves
// four words spare in all but the smallest.
func intBytes(x *big.Int) int64 {
	const header = 32
	if n := words(x); n > 1 {
		return header + 8*(n+4)
	}
	return header + 8
}

// runWork is the work of starting a run or a step of a check, beyond that of its draws.
const runWork = 2

// multisetWork returns the work that a check pays for the counts of some dice, or of a deck's
// cards.
func multisetWork(kinds int, held []int) int64 { return 2*runWork + int64(kinds+sum(held))/6 }
