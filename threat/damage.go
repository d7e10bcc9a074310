package threat

import "cmp"

// Hurt deals 0 to 1,000,000 points to a hero or a foe with no attack, as a trap or
// a fall does.
func (a Adventure) Hurt(name string, points int) (Adventure, Result, error) {
	return a.take("deal damage", func(c *change) error { return c.hurtNamed(name, points) })
}

func (c *change) hurtNamed(name string, points int) error {
	a := c.next
	who, err := a.findAlive(name)
	if err = cmp.Or(a.checkFree(), err, checkPoints(points)); err != nil {
		return err
	}
	c.hurt(who, points)
	return nil
}

// Heal heals a hero or a lone foe by up to that many points, as a magic item does
// (T11). Rest and first aid heal nothing.
func (a Adventure) Heal(r Rand, name string, points int) (Adventure, Result, error) {
	return a.take("heal", func(c *change) error { return c.healNamed(r, name, points) })
}

func (c *change) healNamed(r Rand, name string, points int) error {
	a := c.next
	who, err := a.findAlive(name)
	if err = cmp.Or(a.checkFree(), err, a.checkHealable(who), checkPoints(points), checkRand(r)); err != nil {
		return err
	}
	c.heal(r, who, points)
	return nil
}

// Restore is the referee's rare gift: a living hero shuffles all 54 cards and draws
// a new hand (T12).
func (a Adventure) Restore(r Rand, name string) (Adventure, Result, error) {
	return a.take("restore", func(c *change) error { return c.restore(r, name) })
}

func (c *change) restore(r Rand, name string) error {
	a := c.next
	who, err := a.findHero(name)
	if err = cmp.Or(a.checkFree(), err, checkRand(r)); err != nil {
		return err
	}
	h := &c.next.heroes[who.index]
	h.cards = shuffled(r, h.cards.size)
	c.record(Event{Kind: Restored, Who: who.name})
	return nil
}

func (c *change) hurt(who actor, points int) {
	c.result.Damage = points
	if !who.isFoe {
		h := &c.next.heroes[who.index]
		h.cards = h.cards.hurt(points)
		c.record(Event{Kind: Damaged, Who: who.name, Amount: points, Left: h.cards.stock.Len()})
		return
	}
	f := &c.next.foes[who.index]
	f.Foe = f.hurt(points)
	c.record(Event{Kind: Damaged, Who: who.name, Amount: points, Left: f.Left()})
	if f.Down() {
		c.record(Event{Kind: FoeDefeated, Who: who.name})
		c.awardAll(f.Level.XP())
	}
}

func (c *change) heal(r Rand, who actor, points int) {
	e := Event{Kind: Healed, Who: who.name}
	if who.isFoe {
		f := &c.next.foes[who.index]
		after := f.heal(points)
		e.Amount, e.Left = f.Damage-after.Damage, after.Left()
		f.Foe = after
	} else {
		h := &c.next.heroes[who.index]
		after := h.cards.heal(r, points)
		e.Amount, e.Left = after.left()-h.cards.left(), after.stock.Len()
		h.cards = after
	}
	c.record(e)
}
