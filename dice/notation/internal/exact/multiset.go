package exact

import (
	"encoding/binary"
	"iter"
)

// A multiset says how many dice there are of each kind. It is a string so that it can
// be a map's key: four bytes a kind, lowest first, up to the last kind that it has any
// of. So no dice of kind 0 and three of kind 1 are "\x00\x00\x00\x00\x03\x00\x00\x00".
type multiset string

const countBytes = 4

func (s multiset) count(kind int) int {
	if kind*countBytes >= len(s) {
		return 0
	}
	return int(binary.LittleEndian.Uint32([]byte(s[kind*countBytes:][:countBytes])))
}

// with returns the multiset with n more dice of a kind. n may be negative.
func (s multiset) with(kind, n int) multiset {
	if n == 0 {
		return s
	}
	b := make([]byte, max(len(s), (kind+1)*countBytes))
	copy(b, s)
	binary.LittleEndian.PutUint32(b[kind*countBytes:], uint32(s.count(kind)+n))
	for len(b) > 0 && binary.LittleEndian.Uint32(b[len(b)-countBytes:]) == 0 {
		b = b[:len(b)-countBytes]
	}
	return multiset(b)
}

// all yields each kind that the multiset has, and how many of it.
func (s multiset) all() iter.Seq2[int, int] {
	return func(yield func(kind, n int) bool) {
		for kind := range len(s) / countBytes {
			if n := s.count(kind); n > 0 && !yield(kind, n) {
				return
			}
		}
	}
}

func (s multiset) size() int {
	size := 0
	for _, n := range s.all() {
		size += n
	}
	return size
}

// multisets returns in how many ways n dice can be of the given kinds, or at least 10³⁰.
func multisets(kinds, n float64) float64 {
	ways := 1.0
	for i := 1.0; i <= min(kinds-1, n) && ways < 1e30; i++ {
		ways *= (max(kinds-1, n) + i) / i
	}
	return ways
}
