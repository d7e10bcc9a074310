package septimus

// This file has a player's choice of whether to follow a character's morale checks (F32).

// mayChoose reports whether the active figure's player can change that choice now.
func (f *Fight) mayChoose() bool { return !f.rules.Basic && f.active().Figure.Player && !f.turn.Chose }

// otherChoice returns the move that changes the figure's choice.
func (p *piece) otherChoice() Move { return Move{Kind: either(p.Agreed, IgnoreMove, AgreeMove)} }

func (f *Fight) checkChoice(m Move) error {
	switch p := f.active(); {
	case f.rules.Basic:
		return errBasic(m.Kind)
	case !p.Figure.Player:
		return illegal("%s no player character, and must follow every morale check", p.does("is"))
	case m != p.otherChoice():
		return illegal("%s already chosen to %s morale checks", p.does("has"), p.choice())
	case f.turn.Chose:
		return illegal("%s already changed that choice in this turn", p.does("has"))
	}
	return nil
}

func (p *piece) choice() string { return either(p.Agreed, "follow", "ignore") }

func (c *change) choose() {
	p := c.active()
	p.Agreed, c.turn.Chose = !p.Agreed, true
	c.record(Event{Kind: either(p.Agreed, Agreed, Withdrew), Figure: p.ID}, "%s to %s the morale checks to come.", p.does("chooses"), p.choice())
}
