package bottest

import (
	"fmt"
	"slices"
)

// This file checks the optional methods by which a view reads and words moves for package match.

// wordedMoves is how many listed moves to try in each view.
const wordedMoves = 4

// checkWording checks that a view reads its moves back, and says the same of any move as does the
// view of a sample.
func (c *checker[S, V, M, E]) checkWording(v, guessed V) error {
	if len(wording(v, *new(M))) == 0 {
		return nil
	}
	listed := v.AppendMoves(nil)
	moves := c.unlisted(listed)
	for range min(len(listed), wordedMoves) {
		moves = append(moves, listed[c.chance.IntN(len(listed))])
	}
	for _, m := range moves {
		if p, ok := any(v).(parser[M]); ok && slices.Contains(listed, m) {
			if back, err := p.ParseMove(m.String()); err != nil {
				return fmt.Errorf("ParseMove does not read the listed move %q: %w", m, err)
			} else if back != m {
				return fmt.Errorf("ParseMove reads the listed move %q as %q", m, back)
			}
		}
		if diff := wording(v, m).differs(wording(guessed, m)); diff != "" {
			return fmt.Errorf("what is said of %q depends on what is hidden: %s", m, diff)
		}
	}
	return nil
}

type parser[M Move] interface{ ParseMove(string) (M, error) }

// wording returns all that a view's optional methods say of a move.
func wording[V any, M Move](v V, m M) (said snapshot) {
	if v, ok := any(v).(parser[M]); ok {
		parsed, err := v.ParseMove(m.String())
		said = append(said, output{"ParseMove", fmt.Sprint(parsed, err)})
	}
	if v, ok := any(v).(interface{ Check(M) error }); ok {
		said = append(said, output{"Check", fmt.Sprint(v.Check(m))})
	}
	if v, ok := any(v).(interface{ Label(M) string }); ok {
		said = append(said, output{"Label", v.Label(m)})
	}
	if v, ok := any(v).(interface{ Note(M) string }); ok {
		said = append(said, output{"Note", v.Note(m)})
	}
	if v, ok := any(v).(interface{ Group(M) string }); ok {
		said = append(said, output{"Group", v.Group(m)})
	}
	return said
}
