package septimus

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/invoke"
)

// A slide is a movement that a card has granted. Its fields are exported for the save.
type slide struct {
	Figure ID  `json:"figure"`
	Hexes  int `json:"hexes"`
}

// readyMagic returns a cleric's encounter, with the tactics points and the bought die of its figure.
func (f *Fight) readyMagic(cl *cleric) invoke.Encounter {
	p, now := f.roster.at(cl.ID), cl.Magic.Cleric()
	if now.Tactics == p.Tactics && now.BonusDice == p.boost() {
		return cl.Magic
	}
	now.Tactics, now.BonusDice = p.Tactics, p.boost()
	magic, _ := cl.Magic.SetCleric(now) // both numbers are within its limits
	return magic
}

// activeCleric returns the cleric whose turn it is, or nil if the active figure can use no magic now.
func (f *Fight) activeCleric() *cleric {
	if !f.active().keepsHead() {
		return nil
	}
	return f.clericOf(f.turn.Active)
}

// cast runs a cleric's move on its encounter, and changes nothing in the fight.
// Only a PlayMove has a cost, and so a result with more than events.
func (f *Fight) cast(r Rand, cl *cleric, m Move) (magic invoke.Encounter, result invoke.Result, err error) {
	magic = cl.Magic
	card := either(m.Kind == AuraMove, auraCard(m.Suit), m.Card)
	targets, err := f.cardTargets(cl, m, magic.Reach(card))
	switch {
	case err != nil:
	case m.Kind == PlayMove:
		return f.readyMagic(cl).Play(r, card, targets...)
	case m.Kind == AuraMove:
		magic, result.Events, err = magic.SetAura(m.Suit, targets...)
	case m.Kind == DispelMove:
		magic, result.Events, err = magic.Dispel(cl.key(f.roster.at(m.Summons)), invoke.Order(m.Order), targets[0])
	case m.Kind == SlideMove:
		magic, result.Events, err = magic.Slide(targets[0].Name, targets[0].Distance)
	}
	return magic, result, err
}

func auraCard(suit deck.Suit) invoke.Move {
	return invoke.Move{Card: deck.King.Of(suit), Form: invoke.AsAspect}
}

// cardTargets returns the figures that a move names, as package invoke takes them.
// A figure that is named several times gets as many shares.
func (f *Fight) cardTargets(cl *cleric, m Move, reach invoke.Reach) ([]invoke.Target, error) {
	caster, ids := f.roster.at(cl.ID), m.targets()
	if m.Group != 0 && reach.Radius == 0 {
		return nil, illegal("only a nova or an aura can take a whole group: name each target")
	}
	for _, p := range f.group(caster, m.Group, reach.Radius) {
		ids = append(ids, p.ID)
	}
	var targets []invoke.Target
	for _, id := range ids {
		p := f.roster.at(id)
		key := cl.key(p)
		if i := slices.IndexFunc(targets, func(t invoke.Target) bool { return t.Name == key }); i >= 0 {
			targets[i].Share++
		} else {
			targets = append(targets, invoke.Target{Name: key, Share: 1, Distance: p.distance(caster)})
		}
	}
	if len(ids) == 1 {
		targets[0].Share = 0 // which stands for the whole effect
	}
	return targets, nil
}

// group returns the figures of a group that are within a radius of a cleric.
func (f *Fight) group(caster *piece, g Group, radius int) []*piece {
	return f.roster.where(func(p *piece) bool {
		member := g == Everyone || g == either(p.Side == caster.Side, Friends, Foes)
		return member && p.distance(caster) <= radius
	})
}

// checkMagic checks a play, a dispelling, a choice for an aura or a slide by one.
func (f *Fight) checkMagic(m Move) error {
	p, cl := f.active(), f.activeCleric()
	switch {
	case !p.Figure.isCleric():
		return illegal("%s no cleric", p.does("is"))
	case cl == nil:
		return f.forbidden("use magic")
	case m.Kind == AuraMove && f.turn.Auras.Contains(deck.King.Of(m.Suit)):
		return illegal("%s already chosen afresh for that aura in this turn", p.does("has"))
	case m.Kind == DispelMove && !f.roster.has(m.Summons):
		return f.roster.checkStanding(m.Summons)
	}
	_, result, err := f.cast(lowestDice{}, cl, m)
	switch {
	case err != nil:
		return about(ErrIllegal, p.name(), err)
	case m.Card.Form == invoke.AsSummons && len(f.summonsPlaces(p)) == 0:
		return illegal("there is no room for a summons: it needs an empty hex next to %s, and a fight has at most %d figures",
			p.name(), maxFigures)
	case m.Kind == SlideMove:
		return f.checkSlide(slide{Figure: m.Target, Hexes: result.Events[0].Amount}, m.To)
	}
	return nil
}

// useMagic makes one of those moves.
func (c *change) useMagic(m Move) {
	p, cl := c.active(), c.activeCleric()
	magic, result, err := c.cast(c.r, cl, m)
	switch m.Kind {
	case PlayMove:
		p.Tactics, p.Boosted = magic.Cleric().Tactics, false
		e := rolled(Played, p, result.Roll, result.TN)
		e.Card = m.Card.Card
		c.record(e, "%s the %v. Cost: %s%s.", p.does("plays"), e.Card, e.verdict(),
			either(result.Free, "", ", so a token (worth a tactics point) goes to "+c.sides[1-p.Side]))
	case AuraMove:
		king := deck.King.Of(m.Suit)
		c.turn.Auras = c.turn.Auras.Add(king)
		c.record(Event{Kind: Enchanted, Figure: p.ID, Card: king}, "%s afresh for the aura of the %v.", p.does("chooses"), king)
	}
	c.takeMagic(cl, magic, result.Events, err)
	if m.Kind == SlideMove {
		c.slide(m.To)
	}
	c.removeFallen()
}

// slidePlaces returns where a slide can end, starting with where the figure is (F25).
func (f *Fight) slidePlaces(s slide) []Hex {
	p := f.roster.at(s.Figure)
	return append([]Hex{p.At}, f.field.ends(f.paths(p, s.Hexes))...)
}

func (f *Fight) checkSlide(s slide, to Hex) error {
	if slices.Contains(f.slidePlaces(s), to) {
		return nil
	}
	return cmp.Or(f.checkEmpty(to), errOutOfReach(f.roster.at(s.Figure), to, s.Hexes))
}

// slide makes the first of the slides that are waiting. It gives no opportunity attack (F10).
func (c *change) slide(to Hex) {
	p := c.roster.at(c.slides[0].Figure)
	c.slides = c.slides[1:]
	c.record(Event{Kind: Moved, Figure: p.ID, To: to}, "%s %v.", either(to == p.At, p.does("stays")+" at", p.does("slides")+" to"), to)
	p.At = to
}
