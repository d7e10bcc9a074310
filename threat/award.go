package threat

import "cmp"

// AwardDeed rewards an amazing deed (T25). With no names, each living hero earns its
// point; otherwise only those who are named.
func (a Adventure) AwardDeed(names ...string) (Adventure, Result, error) {
	return a.take("award a deed", func(c *change) error { return c.awardDeed(names) })
}

func (c *change) awardDeed(names []string) error {
	a := c.next
	if err := cmp.Or(a.checkFree(), checkDistinct("heroes", names, func(name string) string { return name })); err != nil {
		return err
	}
	if len(names) == 0 {
		c.awardAll(deedXP)
	}
	for _, name := range names {
		who, err := a.findHero(name)
		if err != nil {
			return err
		}
		c.next.heroes[who.index].earn(deedXP)
		c.record(Event{Kind: XPEarned, Who: who.name, Amount: int(deedXP)})
	}
	return nil
}

// End ends the Adventure and begins Downtime (T12, T13): the foes are gone, the living
// get their whole decks back, and experience is handed out. No step follows; give
// [Adventure.Party] any new Talents and start another.
func (a Adventure) End(length Length) (Adventure, Result, error) {
	return a.take("end the Adventure", func(c *change) error { return c.end(length) })
}

func (c *change) end(length Length) error {
	a := c.next
	if err := cmp.Or(a.checkFree(), lengths.Check(length)); err != nil {
		return err
	}
	c.record(Event{Kind: AdventureEnded})
	c.awardAll(length.XP())
	a.downtime, a.foes, a.referee, a.fellingBlows = true, nil, unshuffled(baseHand), false
	for i := range c.next.heroes {
		c.handOut(&c.next.heroes[i])
	}
	return nil
}

func (c *change) handOut(h *hero) {
	was, earned := h.XP.Level(), h.earned
	h.XP, h.earned, h.effects = h.XP+earned, 0, effects{}
	h.cards.size = c.next.rules.HandSize(h.XP.Level())
	if h.cards.condition() == Dead {
		return
	}
	h.cards = unshuffled(h.cards.size)
	c.record(Event{Kind: XPHandedOut, Who: h.Name, Amount: int(earned)})
	if level := h.XP.Level(); level > was {
		c.record(Event{Kind: LevelReached, Who: h.Name, Amount: level})
	}
}

// awardAll gives experience to each hero who was alive when the step began (T36).
func (c *change) awardAll(xp XP) {
	if xp == 0 {
		return
	}
	for i := range c.next.heroes {
		if c.before[i] != Dead {
			c.next.heroes[i].earn(xp)
		}
	}
	c.record(Event{Kind: XPEarned, Amount: int(xp)})
}

func (h *hero) earn(xp XP) { h.earned = min(h.earned+xp, maxXP-h.XP) }
