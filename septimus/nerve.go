package septimus

import (
	"slices"

	"github.com/houserules/houserules/morale"
)

// This file is the bridge to package morale. A fight keeps no morale.Battle: it
// builds one from the roster for each call, and copies the outcome back.

// A sighting records that a figure has checked for a friend who is out of control.
// Its fields are exported for the save.
type sighting struct {
	Watcher ID `json:"watcher"`
	Broken  ID `json:"broken"`
}

func (p *piece) morale() morale.Morale {
	m := p.Figure.asMorale()
	m.State, m.Bound, m.Order = p.State, p.Bound, p.Directed
	return m
}

// ignoresMorale reports whether the figure is a player character that is free to ignore its step (M23, F23).
func (p *piece) ignoresMorale() bool { return p.Figure.Player && !p.Bound }

func (c *change) setMorale(p *piece, m morale.Morale) {
	if p.State == morale.OutOfControl && m.State != morale.OutOfControl {
		c.sightings = slices.DeleteFunc(c.sightings, func(s sighting) bool { return s.Broken == p.ID })
	}
	p.State, p.Bound, p.Directed = m.State, m.Bound, m.Order
}

// battle returns the fight as package morale knows it.
func (f *Fight) battle() morale.Battle { return f.battleOf(f.units()) }

func (f *Fight) battleOf(units []morale.Unit) morale.Battle {
	b, _ := morale.Battle{Clock: f.clock}.With(units...) // they are made of valid figures
	return b
}

// units returns the figures as package morale knows them, in order of ID.
func (f *Fight) units() []morale.Unit {
	units := make([]morale.Unit, len(f.roster))
	for i := range f.roster {
		p := &f.roster[i]
		units[i] = f.unit(p)
		units[i].Sees = make([]string, 0, len(units)/2)
		for friend := range f.roster.standing {
			if f.mayPanic(p, friend) {
				units[i].Sees = append(units[i].Sees, friend.name())
			}
		}
	}
	return units
}

// unit returns a figure as package morale knows it, less whom it sees.
func (f *Fight) unit(p *piece) morale.Unit {
	u := morale.Unit{
		Name: p.name(), Side: p.Side, Gone: !p.standing(), Morale: p.morale(), Leader: p.Figure.Leader,
		ThreatTier: f.roster.worstThreat(p.Side), Agreed: p.Agreed, BonusDice: p.boost(),
		Fire: f.fireScore(p), Rhetoric: p.Figure.Rhetoric,
	}
	if leader := f.roster.leader(p); leader != nil {
		u.Distance = p.distance(leader)
	}
	return u
}

// mayPanic reports whether a figure sees a friend (F3), and has yet to check for
// that friend's being out of control (F17).
func (f *Fight) mayPanic(watcher, friend *piece) bool {
	sees := watcher.standing() && watcher != friend && watcher.Side == friend.Side && watcher.distance(friend) <= f.rules.sight()
	return sees && (friend.State != morale.OutOfControl || !slices.Contains(f.sightings, sighting{watcher.ID, friend.ID}))
}

// follow takes in what a method of the battle returned.
func (c *change) follow(b morale.Battle, events []morale.Event, err error) {
	c.keep(err)
	for _, u := range b.Units() {
		p := c.roster.named(u.Name)
		c.setMorale(p, u.Morale)
		p.Boosted = u.BonusDice > 0
	}
	for _, e := range events {
		p, other := c.roster.named(e.Unit), c.roster.named(e.Other)
		event := Event{Figure: p.ID, Roll: e.Result.Roll, TN: e.Result.TN, Passed: e.Result.Passed, State: e.Result.To}
		switch e.Kind {
		case morale.Checked:
			event.Kind, event.Cause = Checked, e.Cause
			if other != nil {
				event.Target = other.ID
			}
			if e.Cause == morale.Panic && other != nil {
				c.sightings = append(c.sightings, sighting{p.ID, other.ID})
			}
		case morale.Directed, morale.Rallied:
			event.Kind, event.Figure, event.Target = either(e.Kind == morale.Directed, Directed, Rallied), other.ID, p.ID
			event.Order = e.Result.Order
		default:
			continue // a leaving, which remove has recorded
		}
		c.tell(event, tellMorale(&event, e.Result, p, other))
	}
}

// checkFollowers has those that a lost figure led check morale (M9).
func (c *change) checkFollowers(lost *piece) {
	if c.roster.leads(lost) {
		units := c.units()
		units[lost.ID-1].Gone = false
		c.follow(c.battleOf(units).Leave(c.r, lost.name())) // not Fall, whose new phase would begin with the old one's magic in force
	}
}

// noticeBroken has each figure check for the friends out of control that it has
// not checked for yet (F17). A player character that ignores its morale frightens nobody (M29).
func (c *change) noticeBroken() {
	for p := range c.roster.standing {
		broken := p.State == morale.OutOfControl && !p.ignoresMorale()
		if broken && c.roster.first(func(watcher *piece) bool { return c.mayPanic(watcher, p) }) != nil {
			c.follow(c.battle().Spread(c.r, p.name()))
		}
	}
}

// react sets a figure's conduct as its turn begins (F16).
func (c *change) react(p *piece) {
	m := p.morale()
	m.Compelled = morale.Reaction(c.status(p).Order)
	if m.Compelled != 0 && p.ignoresMorale() {
		m.State = morale.InCommunications // the step that it ignores does not shape how it obeys
	}
	m, conduct, err := c.rules.Morale.React(c.r, m)
	c.keep(err)
	p.Directed = m.Order
	p.Conduct = either(conduct.Optional, morale.Conduct{}, conduct)
	p.Braced = p.Conduct.Act == morale.Brace && !c.rules.Basic
	if conduct.Act != morale.Obey {
		c.tell(Event{
			Kind: Reacted, Figure: p.ID, State: p.State, Order: conduct.Reaction, Act: conduct.Act, Roll: shown(conduct.Face, conduct.ActFace),
		}, c.tellReaction(p, conduct))
	}
}

// releaseConducts frees the figures that neither their nerve nor an order holds any longer (F23).
func (c *change) releaseConducts() {
	for p := range c.roster.standing {
		steady := !p.State.Shaken() || p.ignoresMorale()
		if !p.free() && steady && c.status(p).Order == 0 {
			p.Conduct = morale.Conduct{}
		}
	}
}

// steady has the active figure direct or rally a follower, in a battle of those two alone.
func (f *Fight) steady(r Rand, m Move) (morale.Battle, []morale.Event, error) {
	leader, follower := f.unit(f.active()), f.unit(f.roster.at(m.Target))
	leader.Leader, leader.Morale.Compelled = "", morale.Reaction(f.status(f.active()).Order)
	b := f.battleOf([]morale.Unit{leader, follower})
	if m.Kind == DirectMove {
		return b.Direct(r, follower.Name, m.Order)
	}
	return b.Rally(r, follower.Name)
}

func (f *Fight) checkSteady(m Move) error {
	p, follower := f.active(), f.roster.at(m.Target)
	switch {
	case follower.Figure.Leader != p.name():
		return illegal("%s not lead %s", p.does("does"), follower.name())
	case p.Conduct.Reaction == morale.Freeze, p.Conduct.Reaction == morale.Flee:
		return f.forbidden("direct or rally")
	}
	_, _, err := f.steady(lowestDice{}, m)
	return about(ErrIllegal, follower.name(), err)
}

// steadiable returns the followers that the active figure may direct or rally now.
func (f *Fight) steadiable() []*piece {
	leader := f.active()
	radius := morale.Leader{Fire: f.fireScore(leader)}.Radius()
	return f.roster.where(func(p *piece) bool {
		likely := !f.turn.Acted && p.State.Shaken() && p.Figure.Leader == leader.name() && p.distance(leader) <= radius // spares most trials
		return likely && f.checkSteady(Move{Kind: RallyMove, Target: p.ID}) == nil
	})
}
