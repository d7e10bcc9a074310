// Package counting lets dice and deck tell package odds that the order of some
// draws does not matter, though none of the three imports another.
//
// A rule that is played makes ordinary draws. One that is being counted has been
// given a [Counter], which steps through multisets instead of sequences.
package counting

import "slices"

// Rand is a source of chance.
type Rand = interface{ IntN(n int) int }

// A Counter is the Rand with which package odds counts a rule. The slices that it
// returns are read-only, and last until the rule's run ends.
type Counter interface {
	Rand
	// RollCounts rolls n dice, and returns how many show each face.
	RollCounts(n, sides int) []int
	// PickCounts picks n cards from a deck that has held[i] of kind i, and returns
	// how many of each kind it picked. The deck must have that many.
	PickCounts(n int, held []int) []int
}

// An Unordered is a Counter for a rule that ignores the order of a pool's dice.
type Unordered struct {
	Counter
	// Order, unless nil, picks each die from those that are left, which are in ascending order.
	// That is how a count finds out whether the rule does ignore their order.
	Order Rand
	pool  sortedDice
}

// Pool returns the Rand from which to draw the next n dice, all at once. That is r
// itself, unless r is an [Unordered]: then the dice come in ascending order.
func Pool(r Rand, n, sides int) Rand {
	if u, ok := r.(*Unordered); ok {
		return u.roll(n, sides)
	}
	return r
}

func (u *Unordered) roll(n, sides int) Rand {
	if n < 2 {
		return u.Counter
	}
	u.pool = sortedDice{counts: u.RollCounts(n, sides)}
	if u.Order == nil {
		return &u.pool
	}
	faces := make([]int, n)
	for i := range faces {
		faces[i] = u.pool.IntN(sides)
	}
	return &reorderedDice{faces, u.Order}
}

type reorderedDice struct {
	left  []int
	order Rand
}

func (d *reorderedDice) IntN(int) int {
	var picked []int
	picked, d.left = Pick(d.order, d.left, 1)
	return picked[0]
}

// sortedDice gives out the dice of a multiset one at a time.
type sortedDice struct {
	counts      []int
	face, given int // how many dice that show this face have been given out
}

func (s *sortedDice) IntN(int) int {
	for s.given == s.counts[s.face] {
		s.face, s.given = s.face+1, 0
	}
	s.given++
	return s.face
}

// Pick takes n of the cards in n draws, each of which is a place among the cards
// still left. It reorders cards: the rest stay in order, and the picked follow them.
func Pick[C any](r Rand, cards []C, n int) (picked, rest []C) {
	rest = cards
	for range n {
		i := r.IntN(len(rest))
		card := rest[i]
		rest = slices.Delete(rest, i, i+1)
		cards[len(rest)] = card
	}
	return cards[len(rest):], rest
}
