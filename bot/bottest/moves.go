package bottest

import (
	"errors"
	"fmt"
	"slices"
)

const (
	maxMoveText   = 40 // bytes: what fits the ID of a chat button
	unlistedMoves = 8  // how many unlisted moves to try in each position
)

// checkMoves checks the moves that a state lists, and some that it does not.
func (c *checker[S, V, M, E]) checkMoves(s S) error {
	moves, err := list(s.AppendMoves)
	if err != nil {
		return fmt.Errorf("the state's %w", err)
	}
	if _, ok := s.Turn(); ok != (len(moves) > 0) {
		return fmt.Errorf("the state's Turn has an ok of %v, but the moves are %q", ok, moves)
	}
	for i, m := range moves {
		if slices.Contains(moves[:i], m) {
			return fmt.Errorf("the move %q is listed twice", m)
		}
		if err := c.checkText(m); err != nil {
			return err
		}
		if _, err := s.Apply(c.chance, m); err != nil {
			return fmt.Errorf("the move %q is listed but refused: %w", m, err)
		}
	}
	if c.at < len(c.record.Moves) {
		// An agent may have played a move that is not listed.
		if err := c.checkText(c.record.Moves[c.at]); err != nil {
			return err
		}
	}
	for _, m := range c.unlisted(moves) {
		if err := c.checkUnlisted(s, m); err != nil {
			return err
		}
	}
	return nil
}

// list calls an AppendMoves method, and checks that it appends, repeatably, and
// hands out no memory of its own.
func list[M comparable](appendMoves func([]M) []M) ([]M, error) {
	first := appendMoves(nil)
	moves := slices.Clone(first)
	clear(first)
	var mark M
	if got := appendMoves([]M{mark}); len(got) != len(moves)+1 || got[0] != mark {
		return nil, errors.New("AppendMoves does not append to the slice that it is given")
	} else if !slices.Equal(got[1:], moves) {
		return nil, fmt.Errorf("AppendMoves gave %v and then %v: it must keep one order and share no slice", moves, got[1:])
	}
	return moves, nil
}

// checkText checks a move's text, and remembers the move.
func (c *checker[S, V, M, E]) checkText(m M) error {
	word := m.String()
	if other, ok := c.texts[word]; ok {
		if other != m {
			return fmt.Errorf("two moves have the text %q: %#v and %#v", word, other, m)
		}
		return nil
	}
	c.texts[word], c.known = m, append(c.known, m)
	if word == "" || len(word) > maxMoveText {
		return fmt.Errorf("a move's text must be from 1 to %d bytes, but %q has %d", maxMoveText, word, len(word))
	}
	marshalled, err := m.MarshalText()
	if err != nil {
		return fmt.Errorf("the move %q does not marshal: %w", word, err)
	}
	var back M
	if err := c.parse(&back, []byte(word)); err != nil {
		return fmt.Errorf("the move %q does not read back: %w", word, err)
	}
	if back != m {
		return fmt.Errorf("the move %q reads back as %#v and not %#v", word, back, m)
	}
	var loaded M
	if err := c.parse(&loaded, marshalled); err != nil || loaded != m {
		return fmt.Errorf("the move %q marshals as %q, which does not read back as that move", word, marshalled)
	}
	return nil
}

// unlisted returns moves that are not listed: the zero move, and some met elsewhere.
func (c *checker[S, V, M, E]) unlisted(listed []M) []M {
	moves := make([]M, 1)
	if len(c.known) <= unlistedMoves {
		moves = append(moves, c.known...)
	} else {
		for range unlistedMoves {
			moves = append(moves, c.known[c.chance.IntN(len(c.known))])
		}
	}
	return slices.DeleteFunc(moves, func(m M) bool { return slices.Contains(listed, m) })
}

func (c *checker[S, V, M, E]) checkUnlisted(s S, m M) error {
	table := newStream(c.seed())
	after, err := s.Apply(table, m)
	_, playing := s.Turn()
	switch {
	case err == nil && !playing:
		return fmt.Errorf("the move %q is accepted after the end", m)
	case err == nil && !c.opts.Continuous:
		return fmt.Errorf("the move %q is accepted but not listed (if that is meant, set Options.Continuous)", m)
	case err != nil && !after.Equal(s):
		return fmt.Errorf("refusing %q did not return the old state", m)
	case err != nil && table.draws > 0:
		return fmt.Errorf("refusing %q drew on the Rand", m)
	}
	return nil
}
