package septimus

import (
	"fmt"
	"slices"
)

// This file has the actions that a tactics point buys: a warrior's crushing blow, a wizard's spell
// and anyone's second wind (F33 to F35).

// crushDamage is what a crushing blow adds to the damage of a hit.
const crushDamage = 2

// canSpend reports whether the figure has a tactics point, and the presence of mind to spend it.
func (p *piece) canSpend() bool { return p.Tactics > 0 && p.keepsHead() }

func (f *Fight) checkSpend() error {
	switch p := f.active(); {
	case p.canSpend():
		return nil
	case p.Tactics == 0:
		return illegal("%s no tactics points", p.does("has"))
	}
	return f.forbidden("spend a tactics point")
}

// crushable returns the figures at which the active one may aim a crushing blow now.
func (f *Fight) crushable() []*piece {
	p := f.active()
	if !p.Figure.Warrior || !p.canSpend() {
		return nil
	}
	return slices.DeleteFunc(f.attackable(), func(target *piece) bool { return p.distance(target) > 1 })
}

func (f *Fight) checkCrush(target *piece) error {
	switch p := f.active(); {
	case slices.Contains(f.crushable(), target):
		return nil
	case !p.Figure.Warrior:
		return illegal("%s no warrior", p.does("is"))
	case !p.canSpend():
		return f.checkSpend()
	case p.distance(target) > 1:
		return errTooFar(target, p, "and a crushing blow reaches the next hex")
	}
	return f.checkAttack(target)
}

// spellWounds returns the wounds that the figure's spell deals.
func (p *piece) spellWounds() int {
	e := p.Figure.Primacies.Elements
	return max(2, e.Fire, e.Earth, e.Water, e.Air)
}

// spellTargets returns the figures at which the active one may cast a spell now.
func (f *Fight) spellTargets() []*piece {
	p := f.active()
	if !p.Figure.Wizard || !p.canSpend() || f.turn.Acted {
		return nil
	}
	return slices.DeleteFunc(f.targets(p), func(target *piece) bool { return p.distance(target) > f.rules.sight() })
}

func (f *Fight) checkSpell(target *piece) error {
	switch p := f.active(); {
	case slices.Contains(f.spellTargets(), target):
		return nil
	case !p.Figure.Wizard:
		return illegal("%s no wizard", p.does("is"))
	case !p.canSpend():
		return f.checkSpend()
	case target.Side == p.Side:
		return errNoFoe(target, p)
	case p.distance(target) > f.rules.sight():
		return errTooFar(target, p, fmt.Sprint("and a spell reaches ", f.rules.sight()))
	}
	return f.forbidden("cast a spell at " + target.name())
}

func (c *change) castSpell(target *piece) {
	p := c.active()
	p.Tactics--
	c.record(Event{Kind: SpellCast, Figure: p.ID, Target: target.ID, Amount: p.spellWounds()},
		"%s a tactics point on a spell, which strikes %s for %s.", p.does("spends"), target.name(), countWounds(p.spellWounds()))
	c.wound(target, p.spellWounds())
	c.removeFallen()
}

// windWounds returns the wounds that a second wind would give back to the figure now.
func (p *piece) windWounds() int { return min(max(1, p.Figure.Wounds/2), p.hurt()) }

func (f *Fight) mayTakeWind() bool {
	p := f.active()
	return !f.rules.Basic && !f.turn.Acted && !p.SecondWindUsed && p.hurt() > 0 && p.canSpend()
}

func (f *Fight) checkWind() error {
	switch p := f.active(); {
	case f.mayTakeWind():
		return nil
	case f.rules.Basic:
		return errBasic(SecondWindMove)
	case p.SecondWindUsed:
		return illegal("%s already had a second wind in this fight", p.does("has"))
	case p.hurt() == 0:
		return illegal("%s unhurt", p.does("is"))
	}
	return f.checkSpend()
}

func (c *change) takeWind() {
	p := c.active()
	p.Tactics, p.SecondWindUsed = p.Tactics-1, true
	c.record(Event{Kind: SecondWind, Figure: p.ID}, "%s a tactics point on a second wind.", p.does("spends"))
	c.heal(p, p.windWounds())
}
