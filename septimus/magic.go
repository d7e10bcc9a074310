package septimus

import (
	"slices"
	"strconv"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// This file is the bridge to package invoke: what lasts, and how an encounter's
// events reach the figures. A cleric's own moves are in cleric.go.

// A cleric is a figure's hand and the magic that it has in force. The figure's record
// holds its tactics points, which readyMagic copies in. The fields are exported for the save.
type cleric struct {
	ID    ID               `json:"id"`
	Magic invoke.Encounter `json:"magic"`
}

func (cl cleric) equal(other cleric) bool { return cl.ID == other.ID && cl.Magic.Equal(other.Magic) }

// clericOf returns a figure's cleric, or nil if it is none.
func (f *Fight) clericOf(id ID) *cleric {
	for i := range f.clerics {
		if f.clerics[i].ID == id {
			return &f.clerics[i]
		}
	}
	return nil
}

// setKey gives the figure its name in every encounter but its summoner's.
func (p *piece) setKey() { p.key = text.Shorten(p.name(), 50) + " #" + strconv.Itoa(int(p.ID)) }

// key returns the name by which the cleric's encounter knows a figure.
func (cl *cleric) key(p *piece) string {
	if p.Summoner == cl.ID {
		return p.SummonedAs
	}
	return p.key
}

// statusFrom returns what one cleric's magic does to a figure now.
func (f *Fight) statusFrom(cl *cleric, p *piece) invoke.Status {
	status, _ := cl.Magic.Status(cl.key(p), p.distance(f.roster.at(cl.ID))) // the name and the distance are valid
	return status
}

// status returns what all magic does to a figure now (F13, F25).
func (f *Fight) status(p *piece) invoke.Status {
	var total invoke.Status
	for i := range f.clerics {
		total = total.Plus(f.statusFrom(&f.clerics[i], p))
	}
	return total
}

// fireScore returns the score that sets a figure's command radius, which a queen may have raised (I24).
func (f *Fight) fireScore(p *piece) int {
	if cl := f.clericOf(p.ID); cl != nil {
		return cl.Magic.Score(invoke.Fire)
	}
	return p.Figure.Scores.Fire
}

// loadLimit returns the most that a figure can carry, by its Earth score, which a queen may have
// raised (G8, I24).
func (f *Fight) loadLimit(p *piece) gamble.Load {
	earth := sheet.Score(p.Figure.Scores.Earth)
	if cl := f.clericOf(p.ID); cl != nil {
		earth = cl.Magic.Score(invoke.Earth)
	}
	limit, _ := gamble.LoadLimit(earth) // no score is out of its range
	return limit
}

// eachCleric takes every cleric's encounter through one step, such as the end of a round.
func (c *change) eachCleric(step func(invoke.Encounter) (invoke.Encounter, []invoke.Event, error)) {
	for i := range c.clerics {
		magic, events, err := step(c.clerics[i].Magic)
		c.takeMagic(&c.clerics[i], magic, events, err)
	}
}

// endMagicOn ends all that lasted on a figure that is gone, and a cleric's own aspects (I31).
func (c *change) endMagicOn(p *piece) {
	for i := range c.clerics {
		cl := &c.clerics[i]
		magic, events, err := cl.Magic.Slay(cl.key(p))
		c.takeMagic(cl, magic, events, err)
	}
}

// saveAgainstOrders has a figure try to throw off each cleric's order, as its turn ends (I14).
func (c *change) saveAgainstOrders(p *piece) {
	for i := range c.clerics {
		cl := &c.clerics[i]
		if c.statusFrom(cl, p).Order == 0 {
			continue
		}
		magic, events, err := cl.Magic.EndTurn(c.r, invoke.Creature{
			Name: cl.key(p), Tier: p.Figure.Tier,
			Spirit: p.Figure.Primacies.Spirit, Fixed: p.Figure.Primacies.Fixed, BonusDice: p.useBoost(),
		})
		c.takeMagic(cl, magic, events, err)
	}
}

// takeMagic takes in what a method of a cleric's encounter returned, and applies its
// events to the figures (F13). Those that it leaves with no wounds have yet to fall.
func (c *change) takeMagic(cl *cleric, magic invoke.Encounter, events []invoke.Event, err error) {
	c.keep(err)
	cl.Magic = magic
	for _, e := range events {
		if e.Kind == invoke.Summoned {
			c.summon(cl, e.Target)
		}
		if p := c.roster.first(func(p *piece) bool { return cl.key(p) == e.Target }); p != nil {
			c.enchant(p, e)
		}
	}
}

// enchant applies one event of package invoke to a figure on the field.
func (c *change) enchant(p *piece, e invoke.Event) {
	event := Event{
		Kind: Enchanted, Figure: p.ID, Effect: e.Kind, Card: e.Card, Order: morale.Reaction(e.Order), Amount: e.Amount, Roll: e.Roll, TN: e.TN,
	}
	switch e.Kind {
	case invoke.Summoned:
		event.Kind, event.To = Summoned, p.At
	case invoke.Vanished:
		event.Kind = Vanished
	case invoke.SavePassed, invoke.SaveFailed:
		event.Kind, event.Passed = Saved, e.Kind == invoke.SavePassed
	case invoke.Healed:
		if regenerating := c.turn.Active == 0; p.hurt() == 0 && regenerating {
			return
		}
	}
	e.Target = p.name()
	switch {
	case event.Kind == Saved:
		c.record(event, "Save for %s: %s, and %s %v.", p.name(), event.verdict(), either(event.Passed, "need no longer", "must still"), e.Order)
	case e.Kind == invoke.Healed && p.hurt() == 0:
		c.record(event, "The %v would heal %s of %s.", e.Card, p.name(), countWounds(e.Amount))
	default:
		c.tell(event, e.String())
	}

	switch e.Kind {
	case invoke.Healed:
		c.heal(p, e.Amount)
	case invoke.Smitten:
		c.wound(p, e.Amount)
	case invoke.Slid:
		c.slides = append(c.slides, slide{Figure: p.ID, Hexes: e.Amount})
	case invoke.Vanished:
		p.Fate = Dismissed
		c.endMagicOn(p) // another cleric's
	}
}

// summonsPlaces returns the empty hexes next to a cleric, or none if the fight has no room for a figure.
func (f *Fight) summonsPlaces(caster *piece) []Hex {
	if len(f.roster) == maxFigures {
		return nil
	}
	around := caster.At.neighbours()
	return slices.DeleteFunc(around[:], func(h Hex) bool { return !f.field.contains(h) || f.roster.occupant(h) != nil })
}

// summon puts a summons next to its cleric, as near to a foe as can be, and gives it the next turn (F14).
func (c *change) summon(cl *cleric, kind string) {
	s, _ := cl.Magic.Summons(kind) // it has just been summoned
	caster := c.roster.at(cl.ID)
	foes := c.roster.foes(caster)
	fig := Figure{
		Name: kind, Leader: caster.name(), Wounds: s.Stats.Wounds,
		At:        least(c.summonsPlaces(caster), func(h Hex) int { return gap(h, foes) })[0],
		Primacies: Primacies{Cardinal: s.Stats.Cardinal, Fixed: s.Stats.Fixed, Mutable: s.Stats.Mutable},
	}
	for n := 2; c.roster.nameTaken(fig.Name); n++ {
		fig.Name = text.Shorten(kind, 50) + " " + strconv.Itoa(n)
	}
	p := c.enrol(caster.Side, fig.withDefaults(), nil)
	p.Seat, p.Summoner, p.SummonedAs = c.roster.at(cl.ID).Seat, cl.ID, kind
	c.waiting = slices.Insert(c.waiting, 0, p.ID)
}
