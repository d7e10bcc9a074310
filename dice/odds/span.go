package odds

import "github.com/houserules/houserules/internal/fault"

// A span is the whole numbers from lo to hi. The zero span has none.
type span struct {
	lo, hi int
	some   bool
}

// with returns the least span that also has these faces.
func (s span) with(faces ...int) span {
	for _, face := range faces {
		if !s.some {
			s = span{face, face, true}
		}
		s.lo, s.hi = min(s.lo, face), max(s.hi, face)
	}
	return s
}

func (s span) join(other span) span {
	if !other.some {
		return s
	}
	return s.with(other.lo, other.hi)
}

func (s span) check() error {
	if uint(s.hi-s.lo) >= maxFaces {
		return fault.New(ErrInvalid, "the faces of a fold run from %d to %d, which is more than %d numbers", s.lo, s.hi, maxFaces)
	}
	return nil
}

// size returns how many numbers there are. The span must have passed its check.
func (s span) size() int {
	if !s.some {
		return 0
	}
	return s.hi - s.lo + 1
}

// nth returns the number that is n from the highest, or if up is true, from the lowest.
func (s span) nth(n int, up bool) int {
	if up {
		return s.lo + n
	}
	return s.hi - n
}
