package septimus

import (
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/morale"
)

// reach returns how far a figure can attack as it is behaving now: 1 for the next
// hex, its range if it may shoot, or 0 (F7).
func (p *piece) reach() int {
	manner, hexes := p.Conduct.Manner(), 0
	if manner.MayMelee {
		hexes = 1
	}
	if manner.MayShoot {
		hexes = max(hexes, p.Figure.Range)
	}
	return hexes
}

// attackable returns the figures that the active one may attack now.
func (f *Fight) attackable() []*piece {
	p := f.active()
	if f.turn.Acted {
		return nil
	}
	return slices.DeleteFunc(f.targets(p), func(target *piece) bool { return p.distance(target) > p.reach() })
}

func (f *Fight) checkAttack(target *piece) error {
	p := f.active()
	switch reach := max(1, p.Figure.Range); {
	case slices.Contains(f.attackable(), target):
		return nil
	case target.Side == p.Side:
		return illegal("%s is no foe of %s", target.name(), p.name())
	case p.distance(target) > reach:
		return illegal("%s is %s from %s, who can reach %d", target.name(), countHexes(p.distance(target)), p.name(), reach)
	}
	return p.forbidden("attack " + target.name())
}

// attackRoll returns the dice of an attack, and the Dodge that they must reach (F2, F7).
func (f *Fight) attackRoll(attacker, target *piece, opportunity bool) (pool dice.Pool, dodge int) {
	defence := f.status(target)
	extra := attacker.Figure.Primacies.in(f.clock.Phase) + f.status(attacker).AttackDice
	if attacker.troops() > 1 {
		extra++
	}
	dodge = target.Figure.Dodge + defence.Dodge
	if opportunity {
		return sheet.Pool(extra), dodge + defence.OpportunityDodge
	}
	return sheet.Pool(extra + attacker.Conduct.BonusDice + attacker.boost()), dodge
}

// damage returns the wounds that an ordinary hit deals, before any save (F8).
func (f *Fight) damage(attacker, target *piece) int {
	return max(1, attacker.Figure.Damage+f.status(attacker).Damage-target.Figure.Soak-f.status(target).Soak)
}

// strike rolls one attack, and deals its damage (F7 to F9).
func (c *change) strike(attacker, target *piece, opportunity bool) {
	pool, dodge := c.attackRoll(attacker, target, opportunity)
	verb := "makes an opportunity attack on"
	if !opportunity {
		verb, attacker.Boosted = either(attacker.distance(target) > 1, "shoots at", "attacks"), false
	}
	e := rolled(Attacked, attacker, c.roll(pool), dodge)
	e.Target, e.Opportunity, e.Critical = target.ID, opportunity, e.Passed && isCritical(e.Roll)
	c.record(e, "%s %s %s: %v against Dodge %d: %s.", attacker.name(), verb, target.name(), e.Roll, dodge,
		either(e.Critical, "a critical hit", either(e.Passed, "a hit", "a miss")))
	if !e.Passed {
		return
	}

	damage := c.damage(attacker, target)
	if e.Critical {
		damage++
	}
	if target.Figure.Named {
		damage -= c.saveAgainstDamage(target, attacker)
	}
	c.wound(target, damage)
	c.removeFallen()
	if e.Critical && target.standing() {
		c.follow(c.battle().Check(c.r, morale.CriticalHit, target.name()))
	}
}

// isCritical reports whether a roll has two or more sixes, each of which after the
// first adds one to its value (F9, D1).
func isCritical(roll dice.Roll) bool { return roll.Value() > int(dice.D6) }

// saveAgainstDamage rolls a named figure's save, and returns the wounds that it is spared (F8).
func (c *change) saveAgainstDamage(p, attacker *piece) int {
	roll := c.roll(sheet.Pool(p.Figure.Primacies.Fixed + c.status(p).DamageSaveDice + p.useBoost()))
	e := rolled(Saved, p, roll, p.usualTN(attacker.Figure.Tier))
	c.record(e, "Save for %s: %v against TN %d: %s.", p.name(), roll, e.TN, either(e.Passed, "takes 1 less", "fails"))
	return either(e.Passed, 1, 0)
}

// wound takes wounds from a figure. It falls at the next removeFallen, so that all
// the wounds of one card land before any of their consequences.
func (c *change) wound(p *piece, wounds int) {
	wounds = min(wounds, p.Wounds)
	if wounds == 0 {
		return
	}
	p.Wounds -= wounds
	c.record(Event{Kind: Wounded, Figure: p.ID, Amount: wounds, Wounds: p.Wounds},
		"%s takes %s, and has %d left.", p.name(), countWounds(wounds), p.Wounds)
}

// heal gives back wounds, up to those that the figure began with (F8). Each moves it
// a step up the ladder (M22).
func (c *change) heal(p *piece, wounds int) {
	wounds = min(wounds, p.Figure.fullWounds()-p.Wounds)
	if wounds == 0 {
		return
	}
	p.Wounds += wounds
	steadied := p.State.Shaken()
	m, err := p.morale().Heal(wounds)
	c.keep(err)
	c.setMorale(p, m)
	c.record(Event{Kind: Healed, Figure: p.ID, Amount: wounds, Wounds: p.Wounds, State: p.State}, "%s heals %s, and has %d%s.",
		p.name(), countWounds(wounds), p.Wounds, either(steadied, ": now "+p.State.String(), ""))
}

func (c *change) removeFallen() {
	c.remove(Fallen, c.roster.where(func(p *piece) bool { return p.Wounds == 0 })...)
}

// remove takes figures off the field together, and ends the magic on them. Then for
// each in turn its followers check, and a named figure's fall may begin a phase (M26).
func (c *change) remove(fate Fate, lost ...*piece) {
	for _, p := range lost {
		p.Fate = fate
		c.record(Event{Kind: either(fate == Fallen, Fell, Left), Figure: p.ID}, "%s %s.", p.name(), either(fate == Fallen, "falls", "leaves the field"))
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
