package septimus

import "github.com/houserules/houserules/morale"

// wound takes wounds from a figure. It falls at the next removeFallen, so that all
// the wounds of one card land before any of their consequences.
func (c *change) wound(p *piece, wounds int) {
	wounds = min(wounds, p.Wounds)
	if wounds == 0 {
		return
	}
	p.Wounds -= wounds
	c.record(Event{Kind: Wounded, Figure: p.ID, Amount: wounds, Wounds: p.Wounds},
		"%s %s, and %s %d left.", p.does("takes"), countWounds(wounds), p.verb("has"), p.Wounds)
}

// heal gives back wounds, up to the figure's full number (F8). Each moves it
// a step up the ladder (M22).
func (c *change) heal(p *piece, wounds int) {
	wounds = min(wounds, p.hurt())
	if wounds == 0 {
		c.record(Event{Kind: Healed, Figure: p.ID, Wounds: p.Wounds, State: p.State}, "%s unhurt, so the healing does nothing.", p.does("is"))
		return
	}
	p.Wounds += wounds
	steadied := p.State.Shaken()
	m, err := p.morale().Heal(wounds)
	c.keep(err)
	c.setMorale(p, m)
	c.record(Event{Kind: Healed, Figure: p.ID, Amount: wounds, Wounds: p.Wounds, State: p.State}, "%s %s, and %s %d%s.",
		p.does("regains"), countWounds(wounds), p.verb("has"), p.Wounds, either(steadied, ": now "+p.State.String(), ""))
}

func (c *change) removeFallen() {
	c.remove(Fallen, c.roster.where(func(p *piece) bool { return p.Wounds == 0 })...)
}

// remove takes figures off the field together, and ends the magic on them. Then for
// each in turn its followers check, and a named figure's fall may begin a phase (M26).
func (c *change) remove(fate Fate, lost ...*piece) {
	for _, p := range lost {
		p.Fate = fate
		c.record(Event{Kind: either(fate == Fallen, Fell, Left), Figure: p.ID}, "%s.",
			either(fate == Fallen, p.does("falls"), p.does("leaves")+" the field"))
	}
	for _, p := range lost {
		c.endMagicOn(p)
	}
	for _, p := range lost {
		if c.decided() {
			return
		}
		c.checkFollowers(p)
		if fate == Fallen && p.Figure.Named {
			c.rollForPhase(p)
		}
	}
}

// rollForPhase rolls to see whether a named figure's fall begins a new phase (M8).
func (c *change) rollForPhase(fallen *piece) {
	clock, roll, err := c.clock.Fall(c.r)
	c.keep(err)
	c.clock = clock
	if roll.Face != 0 {
		c.record(Event{Kind: PhaseRolled, Figure: fallen.ID, Amount: roll.Face, Roll: shown(roll.Face), Passed: roll.NewPhase},
			"%v", morale.Event{Kind: morale.PhaseRolled, Unit: fallen.name(), PhaseRoll: roll})
	}
	if roll.NewPhase {
		c.beginPhase()
	}
}
