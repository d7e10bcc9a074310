package skirmish

import "cmp"

// A Ruler is the tarot card that measures everything (S24). The zero Ruler is
// 70 by 120 mm. Its methods need no table, and know nothing of what is in the way.
type Ruler struct {
	Short int `json:"short,omitzero"` // the short edge in millimetres; zero means 70
	Long  int `json:"long,omitzero"`  // the long edge, at most 1000; zero means 120
}

func (r Ruler) withDefaults() Ruler { return Ruler{cmp.Or(r.Short, 70), cmp.Or(r.Long, 120)} }

// Validate returns an error unless the edges are in range, the short no longer than the long.
func (r Ruler) Validate() error {
	r = r.withDefaults()
	return cmp.Or(inRange("the card's long edge", r.Long, 1, maxEdge), inRange("the card's short edge", r.Short, 1, r.Long))
}

// Diagonal returns the most whole millimetres that a level move covers between
// the old base and the new (S25), or zero if the ruler is not valid.
func (r Ruler) Diagonal() int {
	if r.Validate() != nil {
		return 0
	}
	return root(r.withDefaults().stride(0).gapSquared)
}

// CheckMove returns how many actions a move takes, 1 or 2 (S25 to S27). If the card
// does not reach, the error matches [ErrIllegal] and says by how much.
func (r Ruler) CheckMove(from, to Base) (actions int, err error) {
	if err := cmp.Or(r.Validate(), from.Validate(), to.Validate()); err != nil {
		return 0, err
	}
	r = r.withDefaults()
	actions = r.actions(from, to)
	if actions == 0 {
		return 0, r.whyNoMove(from, to)
	}
	return actions, nil
}

// CheckContact returns nil if two bases are near enough for close combat or to
// claim an objective (S20, S22), and otherwise an error as [Ruler.CheckMove] does.
func (r Ruler) CheckContact(a, b Base) error {
	if err := cmp.Or(r.Validate(), a.Validate(), b.Validate()); err != nil {
		return err
	}
	r = r.withDefaults()
	if !r.touches(a, b) {
		return illegal("that is %d mm and the card's short edge reaches %d", a.distance(b), r.Short)
	}
	return nil
}

// CheckRange returns nil if a shot with a range of longEdges reaches from one base to
// another (S21), and otherwise an error as [Ruler.CheckMove] does.
func (r Ruler) CheckRange(from, to Base, longEdges int) error {
	if err := cmp.Or(r.Validate(), from.Validate(), to.Validate(), inRange("the range", longEdges, 1, maxRange)); err != nil {
		return err
	}
	r = r.withDefaults()
	if !r.inRange(from, to, longEdges) {
		return illegal("that is %d mm and the shot reaches %d", from.distance(to), longEdges*r.Long)
	}
	return nil
}

func (r Ruler) touches(a, b Base) bool { return a.within(b, r.Short) }

func (r Ruler) inRange(from, to Base, longEdges int) bool { return from.within(to, longEdges*r.Long) }

// A stride is how far a move can go, and in how many actions. The card lies flat for a
// level move, and stands on an edge to climb (S25 to S27). The zero stride is no move.
type stride struct {
	actions    int
	gapSquared int64
}

func (r Ruler) stride(rise int) stride {
	switch {
	case rise == 0:
		return stride{1, square(r.Short) + square(r.Long)}
	case rise <= r.Short:
		return stride{1, square(r.Long)}
	case rise <= r.Long:
		return stride{2, square(r.Short)}
	}
	return stride{}
}

// actions returns how many actions a move takes, or zero if the card does not reach.
func (r Ruler) actions(from, to Base) int {
	if s := r.stride(abs(to.Height - from.Height)); from.gapWithin(to, s.gapSquared) {
		return s.actions
	}
	return 0
}

func (r Ruler) whyNoMove(from, to Base) error {
	rise := abs(to.Height - from.Height)
	s := r.stride(rise)
	switch {
	case s.actions == 0:
		return illegal("that changes height by %d mm and the card reaches %d", rise, r.Long)
	case rise == 0:
		return illegal("that is %d mm and the card reaches %d", from.gap(to), root(s.gapSquared))
	}
	return illegal("that is %d mm and the card reaches %d when the height changes by %d", from.gap(to), root(s.gapSquared), rise)
}
