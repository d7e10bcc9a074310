package odds

import (
	"math/bits"
	"math/rand/v2"
)

// A style picks the draws of one play of a check. They need not be fair, since a check compares
// results and not frequencies. So half of all plays lean to the rolls that rules treat specially.
type style struct {
	seed uint64
	lean lean
	turn int // in a fair play, the first draw is this modulo its sides, so that each comes up
}

type lean uint8

const (
	fair lean = iota
	toHighest
	toLowest
	toEitherEnd
	toOneFace
	toMiddle // always
)

var leans = [...]lean{fair, toHighest, fair, toLowest, fair, toEitherEnd, fair, toOneFace}

func nthStyle(n int) style { return style{seed: uint64(n), lean: leans[n%len(leans)], turn: n / 2} }

// memoStyle is nthStyle with fewer plays that lean, since a bonus matters most to middling rolls.
func memoStyle(n int) style {
	if n%4 == 3 {
		return nthStyle(n/2 | 1)
	}
	return style{seed: uint64(n), turn: n - n/4}
}

// A styledRand draws in a style.
type styledRand struct {
	style
	source    rand.PCG
	favourite uint64 // the face of toOneFace, as a share of 2^64
	drawn     bool
}

func (r *styledRand) start(s style) {
	r.style, r.drawn = s, false
	r.source.Seed(mix(s.seed, 1), mix(s.seed, 2))
	r.favourite = r.source.Uint64()
}

func (r *styledRand) IntN(n int) int {
	x, first := r.source.Uint64(), !r.drawn
	r.drawn = true
	switch {
	case r.lean == toMiddle:
		return n / 2
	case r.lean == fair && first:
		return r.turn % n
	case r.lean == fair || x%8 <= r.seed/uint64(len(leans))%4: // from one to four draws in eight do not lean
	case r.lean == toOneFace:
		x = r.favourite
	case r.lean == toHighest, r.lean == toEitherEnd && x&8 == 0:
		return n - 1
	default:
		return 0
	}
	face, _ := bits.Mul64(x, uint64(n))
	return int(face)
}

// nthOrder returns an order for the dice of Unordered pools: descending for one n in four, else a
// shuffle.
func nthOrder(n int) Rand {
	if mix(0, uint64(n))%4 == 0 {
		return descending{}
	}
	return shuffled(uint64(n))
}

func shuffled(seed uint64) Rand {
	r := new(styledRand)
	r.start(style{seed: seed})
	r.drawn = true // so that the first draw is like the others
	return r
}

type descending struct{}

func (descending) IntN(n int) int { return n - 1 }
