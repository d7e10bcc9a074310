package morale

import (
	"cmp"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Battle is the units of every side and the clock that they share. Its methods make the checks
// that an event calls for, and those of any panic that follows, and return a new Battle with all
// that happened, in order. The zero Battle has no units.
//
// Between calls the host may change units, with [Battle.With]. So a player who ignores a
// [Result.Optional] step is put back by setting the unit's State to the result's From.
// Each call takes time in proportion to the number of units.
type Battle struct {
	Clock  Clock  `json:"clock"`
	Roster Roster `json:"units"`
}

// Start opens a battle, with the check that every unit makes as the first phase begins. To do
// without that check, call [Battle.With] on the zero Battle.
func (rules Rules) Start(r Rand, units ...Unit) (Battle, []Event, error) {
	b, err := Battle{Clock: Clock{Rules: rules}}.With(units...)
	if err != nil {
		return Battle{}, nil, err
	}
	b, events, err := b.resolve(r, (*change).beginPhase)
	if err != nil {
		return Battle{}, nil, err
	}
	return b, events, nil
}

// With returns the battle with these units in it. Each takes the place of the unit that has its
// name, or else joins the end of the list. It is an error if a unit is not valid, if two of them
// share a name, or if one refers to a unit that is not there.
func (b Battle) With(units ...Unit) (Battle, error) {
	list := slices.Grow(slices.Clone(b.Roster.units), len(units))
	replaced := make([]bool, len(list))
	for _, u := range units {
		if i, ok := b.Roster.place(u.Name); ok && !replaced[i] {
			list[i], replaced[i] = u.clone(), true
		} else {
			list = append(list, u.clone()) // newRoster refuses a name that is there twice
		}
	}
	ro, err := newRoster(list)
	if err == nil {
		b.Roster = ro
	}
	return b, err
}

// Units returns a copy of each unit, in order.
func (b Battle) Units() []Unit {
	units := make([]Unit, len(b.Roster.units))
	for i, u := range b.Roster.units {
		units[i] = u.clone()
	}
	return units
}

// Unit returns a copy of the unit with this name.
func (b Battle) Unit(name string) (Unit, error) {
	i, err := b.Roster.find(name)
	if err != nil {
		return Unit{}, err
	}
	return b.Roster.units[i].clone(), nil
}

// Validate returns an error if the clock is not valid. A roster always is.
func (b Battle) Validate() error { return b.Clock.Validate() }

// String returns the time, and then a line for each unit.
func (b Battle) String() string {
	lines := []string{"It is " + b.Clock.String() + "."}
	for _, u := range b.Roster.units {
		lines = append(lines, u.String())
	}
	return strings.Join(lines, "\n")
}

// Situation returns what the named unit would check in now, for [Morale.Pool].
func (b Battle) Situation(name string) (Situation, error) {
	i, err := b.Roster.find(name)
	if err := cmp.Or(b.Validate(), err); err != nil {
		return Situation{}, err
	}
	return b.Roster.situation(i, b.Clock.Phase, new(Leader)), nil
}

// Check has the named units check for a cause, in the order given, if it troubles
// them. No unit may be named twice.
func (b Battle) Check(r Rand, cause Cause, names ...string) (Battle, []Event, error) {
	return b.resolve(r, func(c *change) error {
		var units []int
		named := make([]bool, len(c.units))
		for _, name := range names {
			i, err := c.present(name)
			if err != nil {
				return err
			}
			if named[i] {
				twice := fault.New(ErrInvalid, "%s is named twice, and checks once for a cause", text.Quote(c.units[i].Name))
				return fault.Cannot(ErrIllegal, "make that check", twice)
			}
			units, named[i] = append(units, i), true
		}
		return c.checkAndSpread(units, cause, "")
	})
}

// CheckAll is [Battle.Check] for a cause that affects every unit, such as [Darkness].
func (b Battle) CheckAll(r Rand, cause Cause) (Battle, []Event, error) {
	return b.resolve(r, func(c *change) error { return c.checkAll(cause) })
}

// Spread resolves the panic from a broken unit that nobody has yet checked for:
// one that broke in its own [Morale.Check], or by a result that a player was free
// to ignore and chose to follow. The other methods spread panic by themselves.
func (b Battle) Spread(r Rand, name string) (Battle, []Event, error) {
	return b.resolveFor(r, name, func(c *change, i int) error {
		if u := c.units[i]; u.Morale.State != OutOfControl {
			return fault.New(ErrIllegal, "cannot spread panic from %s: it is %v, not %v",
				text.Quote(u.Name), u.Morale.State, OutOfControl)
		}
		c.broken = append(c.broken, i)
		return c.spread()
	})
}

// EndRound moves the clock on. If that begins a phase, every unit checks.
func (b Battle) EndRound(r Rand) (Battle, []Event, error) {
	return b.resolve(r, func(c *change) error {
		clock, newPhase, err := c.Clock.EndRound()
		c.Clock = clock
		if err != nil || !newPhase {
			return err
		}
		return c.beginPhase()
	})
}

// NextPhase starts the next phase outright, and every unit checks.
func (b Battle) NextPhase(r Rand) (Battle, []Event, error) {
	return b.resolve(r, func(c *change) (err error) {
		if c.Clock, err = c.Clock.NextPhase(); err != nil {
			return err
		}
		return c.beginPhase()
	})
}

// Fall records that a unit has gone down, and those that it led check. Then, if it
// is a named figure, a roll may begin a new phase, for which every unit checks.
func (b Battle) Fall(r Rand, name string) (Battle, []Event, error) {
	return b.resolveFor(r, name, func(c *change, i int) error {
		if err := c.remove(i, Fell); err != nil || !c.units[i].Named {
			return err
		}
		clock, roll, err := c.Clock.Fall(r)
		if roll.Face != 0 {
			c.record(Event{Kind: PhaseRolled, Unit: c.units[i].Name, PhaseRoll: roll})
		}
		c.Clock = clock
		if err != nil || !roll.NewPhase {
			return err
		}
		return c.beginPhase()
	})
}

// Leave records that a unit has fled or left the field, and those that it led check.
func (b Battle) Leave(r Rand, name string) (Battle, []Event, error) {
	return b.resolveFor(r, name, func(c *change, i int) error { return c.remove(i, Left) })
}

// React is [Morale.React] for the named unit, which must still be on the field.
// For a whole round, [Battle.ReactAll] is much faster than a call for each unit.
func (b Battle) React(r Rand, name string) (Battle, Conduct, error) {
	var conduct Conduct
	b, _, err := b.resolveFor(r, name, func(c *change, i int) (err error) {
		conduct, err = c.react(i)
		return err
	})
	return b, conduct, err
}

// ReactAll is [Battle.React] for every unit on the field, in order and with the same
// rolls. conducts[i] is that of b.Units()[i], and is zero for a unit that is gone.
func (b Battle) ReactAll(r Rand) (next Battle, conducts []Conduct, err error) {
	conducts = make([]Conduct, len(b.Roster.units))
	next, _, err = b.resolve(r, func(c *change) (err error) {
		for i, u := range c.units {
			if u.Gone {
				continue
			}
			if conducts[i], err = c.react(i); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return b, nil, err
	}
	return next, conducts, nil
}

// Direct is [Morale.Direct] for the named unit, by its leader.
func (b Battle) Direct(r Rand, name string, order Reaction) (Battle, []Event, error) {
	return b.resolveFor(r, name, func(c *change, i int) error {
		return c.leaderRoll(i, Directed, func(m Morale, s Situation) (Morale, Result, error) { return m.Direct(r, s, order) })
	})
}

// Rally is [Morale.Rally] for the named unit, by its leader.
func (b Battle) Rally(r Rand, name string) (Battle, []Event, error) {
	return b.resolveFor(r, name, func(c *change, i int) error {
		return c.leaderRoll(i, Rallied, func(m Morale, s Situation) (Morale, Result, error) { return m.Rally(r, s) })
	})
}

// Heal is [Morale.Heal] for the named unit, which must still be on the field.
func (b Battle) Heal(name string, hits int) (Battle, []Event, error) {
	return b.apply(func(c *change) error {
		i, err := c.present(name)
		if err != nil {
			return err
		}
		u := &c.units[i]
		healed, err := u.Morale.Heal(hits)
		c.record(Event{Kind: Healed, Unit: u.Name, Result: Result{From: u.Morale.State, To: healed.State}})
		u.Morale = healed
		return err
	})
}
