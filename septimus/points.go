package septimus

import "slices"

// tokens returns the tokens that a side brought or has won from the other's clerics, and has not
// spent (F12).
func (f *Fight) tokens(side int) int {
	total := f.brought[side]
	for i := range f.clerics {
		if cl := &f.clerics[i]; f.roster.at(cl.ID).Side != side {
			total += cl.Magic.Cleric().Tokens
		}
	}
	return min(total, maxHoard)
}

// mayBoost reports whether the figure can buy a die. It can have only one waiting (F11).
func (p *piece) mayBoost() bool { return p.canSpend() && !p.Boosted }

func (f *Fight) mayTakeToken() bool {
	p := f.active()
	return p.keepsHead() && p.Tactics < maxHoard && f.tokens(p.Side) > 0
}

func (f *Fight) checkBoost() error {
	if p := f.active(); p.Boosted {
		return illegal("%s already bought a die for the next roll", p.does("has"))
	}
	return f.checkSpend()
}

func (f *Fight) checkToken() error {
	switch p := f.active(); {
	case f.mayTakeToken():
		return nil
	case p.Tactics == maxHoard:
		return illegal("%s can hold no more tactics points", p.name())
	case p.keepsHead():
		return illegal("there is no token for %s to spend", f.sides[p.Side])
	default:
		return f.forbidden("take a token")
	}
}

func (c *change) boost() {
	p := c.active()
	p.Tactics--
	p.Boosted = true
	c.record(Event{Kind: Boosted, Figure: p.ID}, "%s a tactics point on one more die.", p.does("spends"))
}

// takeToken turns one of the side's tokens into a tactics point of the active figure.
func (c *change) takeToken() {
	p := c.active()
	i := slices.IndexFunc(c.clerics, func(cl cleric) bool {
		return c.roster.at(cl.ID).Side != p.Side && cl.Magic.Cleric().Tokens > 0
	})
	if i < 0 {
		c.brought[p.Side]--
	} else {
		magic, err := c.clerics[i].Magic.SpendTokens(1)
		c.keep(err)
		c.clerics[i].Magic = magic
	}
	p.Tactics++
	c.record(Event{Kind: TokenSpent, Figure: p.ID}, "%s a token as a tactics point.", p.does("takes"))
}
