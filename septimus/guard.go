package septimus

// This file has the two actions of defence: parrying and bracing (F30, F31).

// parryDodge is what a parry adds to Dodge against a foe in the next hex.
const parryDodge = 1

// mayGuard reports whether the active figure's conduct and the rules allow a ParryMove or a
// BraceMove.
func (f *Fight) mayGuard(kind MoveKind) bool {
	p := f.active()
	manner := p.Conduct.Manner()
	return !f.rules.Basic && either(kind == ParryMove, manner.MayParry, manner.MayBrace && !p.Braced)
}

func (f *Fight) checkGuard(kind MoveKind) error {
	switch {
	case f.mayGuard(kind):
		return nil
	case f.rules.Basic:
		return errBasic(kind)
	}
	return f.forbidden(kind.String())
}

func errBasic(kind MoveKind) error { return illegal("the basic rules of this fight have no %q", kind) }

func (c *change) parry() {
	p := c.active()
	p.Parrying = true
	c.record(Event{Kind: Parried, Figure: p.ID, Amount: parryDodge}, "%s, for +%d Dodge against blows.", p.does("parries"), parryDodge)
}

// brace sets the active figure against a charge, which ends its movement for the turn.
func (c *change) brace() {
	p := c.active()
	p.Braced, c.turn.Moved = true, true
	c.record(Event{Kind: Braced, Figure: p.ID}, "%s against a charge.", p.does("braces"))
}
