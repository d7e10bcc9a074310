package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// A Scoring counts successes and takes away failures, as in 6d10>=8f1. The nil
// Scoring makes each die score its value.
type Scoring struct {
	Success, Failure interval.Interval
	// Extra has the conditions after the first, as in 5d10cs>=7cs=10. Each adds a success of its own.
	Extra interval.Set

	// table, unless it is nil, has the marks of each value, and the intervals only hold them.
	table map[int]marks

	// The rest are Foundry's.
	parity    parity // limits the successes to even or odd values
	missFails bool   // whether every die that is no success is a failure
	sums      bool   // whether a die that is no failure scores its value
	penalty   penalty
	// countsFailures is set if the dice that count were written as failures, with "cf".
	countsFailures bool
}

type marks struct{ success, failure bool }

type parity uint8

const (
	anyValues parity = iota
	evenValues
	oddValues
)

// A penalty is what becomes of a die that is a failure.
type penalty uint8

const (
	oneLess    penalty = iota // it scores one less than it would
	minusOne                  // it scores -1, and is no success
	minusValue                // it scores minus its value, and is no success
)

func counting(success interval.Interval) *Scoring {
	return &Scoring{Success: success, Failure: interval.Empty}
}

// with returns s, which may be nil, with one more condition. It changes s.
func (s *Scoring) with(values interval.Interval, fails bool) *Scoring {
	switch {
	case s == nil:
		return counting(values)
	case fails:
		s.Failure = values
	default:
		s.Extra = append(s.Extra, values)
	}
	return s
}

// Marks reports whether a die of this value is a success, and whether it is a failure.
func (s *Scoring) Marks(value int) (success, failure bool) {
	if s.table != nil {
		return s.table[value].success, s.table[value].failure
	}
	even := value%2 == 0
	success = s.Success.Contains(value) && (s.parity == anyValues || even == (s.parity == evenValues))
	success = success || s.Extra.Contains(value)
	failure = s.Failure.Contains(value) || s.missFails && !success
	return success && (!failure || s.penalty == oneLess), failure
}

// ExtraSuccesses returns how many successes a die of this value is worth beyond its first.
func (s *Scoring) ExtraSuccesses(value int) int {
	met := 0
	if s.Success.Contains(value) {
		met++
	}
	for _, values := range s.Extra {
		if values.Contains(value) {
			met++
		}
	}
	return max(met-1, 0)
}

// Of returns what a die of this value adds to the total.
func (s *Scoring) Of(value int) int {
	if s == nil {
		return value
	}
	if s.Extra != nil {
		return s.score(value) + s.ExtraSuccesses(value)
	}
	return s.score(value)
}

func (s *Scoring) score(value int) int {
	switch success, failure := s.Marks(value); {
	case failure && s.penalty == minusValue:
		return -value
	case failure && !success:
		return -1
	case s.sums:
		return value
	case success && !failure:
		return 1
	}
	return 0
}

// HasFailures reports whether some value could take from the total.
func (s *Scoring) HasFailures() bool { return s != nil && (!s.Failure.IsEmpty() || s.missFails) }

// IsAlikeFrom reports whether all values of n or more are sure to score the same.
func (s *Scoring) IsAlikeFrom(n int) bool {
	divides := func(values interval.Interval) bool { return values.Divides(interval.AtLeast(n)) }
	return s.IsCount() && s.table == nil && s.parity == anyValues && !slices.ContainsFunc(s.conditions(), divides)
}

func (s *Scoring) conditions() interval.Set {
	return append(interval.Set{s.Success, s.Failure}, s.Extra...)
}

// IsCount reports whether every die scores its successes less its failure, and never its value.
func (s *Scoring) IsCount() bool { return s != nil && !s.sums && s.penalty != minusValue }

// Bounds returns the least and greatest score of any of the values.
func (s *Scoring) Bounds(values interval.Interval) interval.Interval {
	if s == nil || values.IsEmpty() {
		return values
	}
	scores := interval.Empty
	for value := range s.table {
		if values.Contains(value) {
			scores = scores.Hull(interval.Only(s.Of(value)))
		}
	}
	edges := []int{values.Lo, values.Hi, s.Success.Lo, s.Success.Hi, s.Failure.Lo, s.Failure.Hi}
	for _, extra := range s.Extra {
		edges = append(edges, extra.Lo, extra.Hi)
	}
	for _, edge := range edges {
		edge = min(max(edge, -interval.Max), interval.Max)
		for step := -2; step <= 2; step++ { // the extremes lie at these edges, or next to them for even and odd
			value := min(max(interval.Add(edge, step), values.Lo), values.Hi)
			scores = scores.Hull(interval.Only(s.Of(value)))
		}
	}
	return scores
}
