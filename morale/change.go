package morale

import (
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A change is one action under way, with all the checks that follow from it. It
// works on its own copy of the battle, which is thrown away on an error.
type change struct {
	Clock Clock
	Roster
	r      Rand
	events []Event
	broken []int  // a queue of units that have broken, whose watchers have yet to check
	leader Leader // of the unit that is checking; reused, so that a check allocates nothing
}

// apply runs work on a copy of the battle, and returns the old one on an error.
func (b Battle) apply(work func(*change) error) (Battle, []Event, error) {
	if err := b.Validate(); err != nil {
		return b, nil, err
	}
	c := change{Clock: b.Clock, Roster: b.Roster}
	c.units = slices.Clone(c.units) // no change touches a name, so all else can be shared
	if err := work(&c); err != nil {
		return b, nil, err
	}
	return Battle{c.Clock, c.Roster}, c.events, nil
}

// resolve is apply for work that may roll dice.
func (b Battle) resolve(r Rand, work func(*change) error) (Battle, []Event, error) {
	return b.apply(func(c *change) error {
		if r == nil {
			return fault.NoRand(ErrInvalid)
		}
		c.r = r
		return work(c)
	})
}

// resolveFor is resolve for something that happens to one unit.
func (b Battle) resolveFor(r Rand, name string, work func(c *change, i int) error) (Battle, []Event, error) {
	return b.resolve(r, func(c *change) error {
		i, err := c.present(name)
		if err != nil {
			return err
		}
		return work(c, i)
	})
}

// present finds a unit that is still on the field.
func (c *change) present(name string) (int, error) {
	i, err := c.find(name)
	if err != nil {
		return nobody, fault.Cannot(ErrIllegal, "act on that unit", err)
	}
	if c.units[i].Gone {
		return nobody, fault.New(ErrIllegal, "%s has already fallen or left", text.Quote(c.units[i].Name))
	}
	return i, nil
}

func (c *change) record(e Event) {
	e.Phase = c.Clock.Phase
	if len(c.events) == cap(c.events) {
		// Doubling copies a long chain far less often than append's own growth.
		c.events = slices.Grow(c.events, len(c.events))
	}
	c.events = append(c.events, e)
}

func (c *change) beginPhase() error {
	c.record(Event{Kind: PhaseBegan})
	return c.checkAll(NewPhase)
}

func (c *change) checkAll(cause Cause) error {
	all := make([]int, len(c.units))
	for i := range all {
		all[i] = i
	}
	return c.checkAndSpread(all, cause, "")
}

// remove takes a unit off the field, and has those that it led check.
func (c *change) remove(lost int, how EventKind) error {
	c.units[lost].Gone = true
	c.record(Event{Kind: how, Unit: c.units[lost].Name})
	var followers []int
	for i, leader := range c.leaders {
		if leader == lost {
			followers = append(followers, i)
		}
	}
	return c.checkAndSpread(followers, LeaderLost, c.units[lost].Name)
}

func (c *change) checkAndSpread(units []int, cause Cause, other string) error {
	if err := causes.Check(cause); err != nil {
		return fault.Cannot(ErrIllegal, "make that check", err)
	}
	if err := c.check(units, cause, other); err != nil {
		return err
	}
	return c.spread()
}

// spread has every unit that sees a broken one check for panic, and perhaps break
// in turn (M18). It ends because no check moves a unit up, so none breaks twice.
func (c *change) spread() error {
	for len(c.broken) > 0 {
		seen := c.broken[0]
		c.broken = c.broken[1:]
		if err := c.check(c.watchers[seen], Panic, c.units[seen].Name); err != nil {
			return err
		}
	}
	return nil
}

// check rolls for each unit that the cause troubles, and queues those that break.
func (c *change) check(units []int, cause Cause, other string) error {
	for _, i := range units {
		u := &c.units[i]
		if u.Gone || !u.Morale.mustCheck(cause) {
			continue
		}
		next, result, err := u.Morale.Check(c.r, c.situation(i, c.Clock.Phase, &c.leader))
		if err != nil {
			return err
		}
		u.Morale, u.BonusDice = next, 0
		c.record(Event{Kind: Checked, Unit: u.Name, Other: other, Cause: cause, Result: result})
		if result.Broke() && !result.Optional {
			c.broken = append(c.broken, i)
		}
	}
	return nil
}

// react is [Morale.React] for a unit, with the battle's doctrine if it has none of its own.
func (c *change) react(i int) (conduct Conduct, err error) {
	c.units[i].Morale, conduct, err = c.Clock.Rules.React(c.r, c.units[i].Morale)
	return conduct, err
}

// leaderRoll has a unit's leader try to direct or rally it, and records the result.
func (c *change) leaderRoll(i int, kind EventKind, try func(Morale, Situation) (Morale, Result, error)) error {
	leader := c.leaders[i]
	s := c.situation(i, c.Clock.Phase, &c.leader)
	if leader != nobody {
		switch ld := c.units[leader]; {
		case ld.Gone:
			return fault.New(ErrIllegal, "the leader %s has fallen or left, and can steady nobody", text.Quote(ld.Name))
		case ld.Morale.uncontrolled():
			return fault.New(ErrIllegal, "the leader %s is %v, and can steady nobody", text.Quote(ld.Name), OutOfControl)
		case ld.Morale.Compelled == Freeze, ld.Morale.Compelled == Flee:
			return fault.New(ErrIllegal, "the leader %s must %v, and can steady nobody", text.Quote(ld.Name), ld.Morale.Compelled)
		}
		s.BonusDice = c.units[leader].BonusDice // the leader rolls, so the unit keeps its own
	}
	next, result, err := try(c.units[i].Morale, s)
	if err != nil {
		return err
	}
	c.units[i].Morale, c.units[leader].BonusDice = next, 0
	c.record(Event{Kind: kind, Unit: c.units[i].Name, Other: c.units[leader].Name, Result: result})
	return nil
}
