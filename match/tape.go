package match

import (
	"errors"
	"slices"
)

// draws lists calls of IntN as pairs of numbers: the argument, and then the result.
type draws []int

func (d draws) validate() error {
	for pair := range slices.Chunk(d, 2) {
		if len(pair) < 2 || pair[1] < 0 || pair[1] >= pair[0] {
			return errors.New("it has a draw that no die can give")
		}
	}
	return nil
}

// A tape is the Rand that a game sees during one step. It notes each draw, and uses up the draws of
// moves that were taken back before it asks its source for new ones.
//
// A spare draw serves only a die of its own size, and an undo puts draws back in their order. In
// effect each size of die has one fixed sequence of faces, which undo rewinds. So a move gets the
// same dice again, even if other moves were tried and taken back in between.
type tape struct {
	source       Rand
	spare, drawn draws
}

func (t *tape) IntN(n int) int {
	result := t.next(n)
	t.drawn = append(t.drawn, n, result)
	return result
}

func (t *tape) next(n int) int {
	for i := 0; i < len(t.spare); i += 2 {
		if t.spare[i] != n {
			continue
		}
		result, rest := t.spare[i+1], t.spare[i+2:]
		if i > 0 {
			rest = slices.Concat(t.spare[:i], rest) // a copy, since older matches share the list
		}
		t.spare = rest
		return result
	}
	return t.source.IntN(n)
}
