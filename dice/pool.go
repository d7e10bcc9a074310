package dice

import (
	"math/big"

	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Pool is a number of six-sided dice, from 1 to [MaxPool].
type Pool int

// MaxPool is the most dice in a [Pool].
const MaxPool = 1000

// Roll rolls the pool's dice in order. Up to 20 dice, it allocates nothing.
// To count the odds of more than eight dice, give it odds.Unordered(r).
func (p Pool) Roll(r Rand) (Roll, error) {
	if err := p.check(); err != nil {
		return Roll{}, err
	}
	if r == nil {
		return Roll{}, fault.NoRand(ErrInvalid)
	}
	r = counting.Pool(r, int(p), int(D6))
	var first uint64
	value := 0
	for i := range min(int(p), packedDice) {
		face := D6.roll(r)
		first |= uint64(face) << (faceBits * i)
		value = withFace(value, face)
	}
	if p <= packedDice {
		return Roll{first: first, value: value}, nil
	}
	rest := make([]byte, p-packedDice)
	for i := range rest {
		face := D6.roll(r)
		rest[i] = byte(face)
		value = withFace(value, face)
	}
	return Roll{first: first, rest: string(rest), value: value}, nil
}

// withFace returns a pool's value after one more die: the higher of the two, plus one for a further
// six (D1).
func withFace(value, face int) int {
	next := max(value, face)
	if min(value, face) == int(D6) {
		next++
	}
	return next
}

// Chance returns the exact chance that a roll of the pool passes at tn.
func (p Pool) Chance(tn int) (*big.Rat, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	// ways[v] counts the rolls so far whose value is v. A value never falls, so
	// all that pass can be counted together, which keeps the table short.
	size := int(p) + int(D6)
	ways, next := make([]big.Int, size), make([]big.Int, size)
	ways[0].SetInt64(1)
	passed, all, sides := new(big.Int), big.NewInt(1), big.NewInt(int64(D6))
	for range p {
		passed.Mul(passed, sides)
		all.Mul(all, sides)
		for value := range ways {
			for face := 1; face <= int(D6) && ways[value].Sign() > 0; face++ {
				roll := Roll{value: withFace(value, face)}
				count := &next[roll.value]
				if roll.Passes(tn) {
					count = passed
				}
				count.Add(count, &ways[value])
			}
			ways[value].SetInt64(0)
		}
		ways, next = next, ways
	}
	return new(big.Rat).SetFrac(passed, all), nil
}

// String returns the pool's size, such as "3 dice".
func (p Pool) String() string { return text.Count(int(p), "die", "dice") }

func (p Pool) check() error {
	return fault.Range(ErrInvalid, "the number of dice in a pool", int(p), 1, MaxPool)
}
