package threat

import "cmp"

// Hurt deals 0 to 1,000,000 points to a hero or a foe with no attack, as a trap or
// a fall does.
func (a Adventure) Hurt(name string, points int) (Adventure, Result, error) {
	who, err := a.findAlive(name)
	if err = cmp.Or(a.checkFree(), err, checkPoints(points)); err != nil {
		return a.refuse("deal damage", err)
	}
	c := a.begin()
	c.hurt(who, points)
	return c.done()
}

// Heal heals a hero or a lone foe by up to that many points, as a magic item does
// (T11). Rest and first aid heal nothing.
func (a Adventure) Heal(r Rand, name string, points int) (Adventure, Result, error) {
	who, err := a.findAlive(name)
	if err = cmp.Or(a.checkFree(), err, a.checkHealable(who), checkPoints(points), checkRand(r)); err != nil {
		return a.refuse("heal", err)
	}
	c := a.begin()
	c.heal(r, who, points)
	return c.done()
}

// Restore is the referee's rare gift: a living hero shuffles all 54 cards and draws
// a new hand (T12).
func (a Adventure) Restore(r Rand, name string) (Adventure, Result, error) {
	who, err := a.findHero(name)
	if err = cmp.Or(a.checkFree(), err, checkRand(r)); err != nil {
		return a.refuse("restore", err)
	}
	c := a.begin()
	h := &c.next.heroes[who.index]
	h.cards = shuffled(r, h.cards.size)
	c.record(Event{Kind: Restored, Who: who.name})
	return c.done()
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
		healed := f.heal(points)
		e.Amount, e.Left = f.Damage-healed.Damage, healed.Left()
		f.Foe = healed
	} else {
		h := &c.next.heroes[who.index]
		healed := h.cards.heal(r, points)
		e.Amount, e.Left = healed.left()-h.cards.left(), healed.stock.Len()
		h.cards = healed
	}
	c.record(e)
}
