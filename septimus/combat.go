package septimus

import (
	"fmt"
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
		return errNoFoe(target, p)
	case p.distance(target) > reach:
		return errTooFar(target, p, fmt.Sprint("who can reach ", reach))
	}
	return f.forbidden("attack " + target.name())
}

func errNoFoe(target, p *piece) error { return illegal("%s no foe of %s", target.does("is"), p.name()) }

func errTooFar(target, p *piece, limit string) error {
	return illegal("%s %s from %s, %s", target.does("is"), countHexes(p.distance(target)), p.name(), limit)
}

// A blow is the manner of one attack. The zero blow is a plain one, made as an action.
type blow struct {
	opportunity bool // free, on a figure that is moving away (F10)
	first       bool // free, by a braced figure on one that charges it (F31)
	charge      bool // F28
	gunfire     bool // F29
	crushing    bool // F33
}

func (b blow) free() bool { return b.opportunity || b.first }

// blowFor returns the manner of the active figure's AttackMove or CrushMove.
func (f *Fight) blowFor(m Move) blow {
	p := f.active()
	b := blow{crushing: m.Kind == CrushMove}
	b.gunfire = p.Figure.Firearm && p.Conduct.Manner().MayShoot && !b.crushing
	b.charge = f.turn.Charging && p.distance(f.roster.at(m.Target)) == 1 && !b.gunfire
	return b
}

// frightens reports whether a blow makes its target check morale, hit or miss (F28, F29).
func (b blow) frightens(attacker *piece) bool {
	return b.gunfire || b.charge && attacker.Figure.Mounted
}

// attackRoll returns the dice of an attack, and the Dodge that they must reach (F2, F7).
func (f *Fight) attackRoll(attacker, target *piece, b blow) (pool dice.Pool, dodge int) {
	defence := f.status(target)
	extra := attacker.Figure.Primacies.in(f.clock.Phase) + f.status(attacker).AttackDice
	if attacker.troops() > 1 {
		extra++
	}
	if !b.free() {
		extra += attacker.Conduct.BonusDice + attacker.boost()
	}
	dodge = target.Figure.Dodge + defence.Dodge
	if b.opportunity {
		dodge += defence.OpportunityDodge
	}
	if target.Parrying && attacker.distance(target) == 1 && !b.gunfire {
		dodge += parryDodge
	}
	return sheet.Pool(extra), dodge
}

// damage returns the wounds that a hit deals if it is not critical, before any save (F8).
func (f *Fight) damage(attacker, target *piece, b blow) int {
	dealt := attacker.Figure.Damage + f.status(attacker).Damage + either(b.crushing, crushDamage, 0)
	return max(1, dealt-target.Figure.Soak-f.status(target).Soak)
}

// attack makes the active figure's AttackMove or CrushMove, unless a braced target fells it first.
func (c *change) attack(m Move) {
	p, target, b := c.active(), c.roster.at(m.Target), c.blowFor(m)
	if b.charge && target.Braced {
		target.Braced = false
		c.strike(target, p, blow{first: true})
	}
	if !p.standing() || !target.standing() { // a summons can go with the phase that a fall ends
		return
	}
	if b.crushing {
		p.Tactics--
	}
	c.strike(p, target, b)
	if b.frightens(p) && target.standing() {
		c.follow(c.battle().Check(c.r, morale.FrighteningAttack, target.name()))
	}
}

// tell returns the start of a blow's sentence, such as "Wyn shoots at Grukk".
func (b blow) tell(attacker, target *piece) string {
	switch {
	case b.opportunity:
		return attacker.does("makes") + " an opportunity attack on " + target.name()
	case b.first:
		return attacker.does("is") + " braced for the charge of " + target.name() + ", and " + attacker.verb("strikes") + " first"
	case b.crushing && b.charge:
		return attacker.does("charges") + " " + target.name() + ", with a tactics point for a crushing blow"
	case b.crushing:
		return attacker.does("spends") + " a tactics point on a crushing blow at " + target.name()
	case b.charge:
		return attacker.does("charges") + " " + target.name()
	case b.gunfire:
		return attacker.does("fires") + " at " + target.name()
	case attacker.distance(target) > 1:
		return attacker.does("shoots") + " at " + target.name()
	}
	return attacker.does("attacks") + " " + target.name()
}

// strike rolls one attack, and deals its damage (F7 to F9).
func (c *change) strike(attacker, target *piece, b blow) {
	pool, dodge := c.attackRoll(attacker, target, b)
	attacker.Boosted = attacker.Boosted && b.free()
	e := rolled(Attacked, attacker, c.roll(pool), dodge)
	e.Target, e.Critical = target.ID, e.Passed && isCritical(e.Roll)
	e.Opportunity, e.FirstStrike, e.Charge, e.Gunfire, e.Crushing = b.opportunity, b.first, b.charge, b.gunfire, b.crushing
	c.tell(e, b.tell(attacker, target)+": "+sheet.Against(e.Roll, "Dodge", dodge)+either(e.Critical, ": a critical hit.", either(e.Passed, ": a hit.", ": a miss.")))
	if !e.Passed {
		return
	}

	damage := c.damage(attacker, target, b)
	if e.Critical {
		damage++
	}
	if target.Figure.Named {
		damage = c.saveAgainstDamage(target, attacker, damage)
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

// saveAgainstDamage rolls a named figure's save against some wounds, and returns those that get
// through (F8).
func (c *change) saveAgainstDamage(p, attacker *piece, wounds int) int {
	roll := c.roll(sheet.Pool(p.Figure.Primacies.Fixed + c.status(p).DamageSaveDice + p.useBoost()))
	e, outcome := rolled(Saved, p, roll, p.usualTN(attacker.Figure.Tier)), "."
	if e.Passed {
		wounds--
		outcome = either(wounds == 0, ", so the hit does no harm.", ", for 1 wound less.")
	}
	e.Amount = min(wounds, p.Wounds)
	c.tell(e, "Save for "+p.name()+": "+e.verdict()+outcome)
	return wounds
}
