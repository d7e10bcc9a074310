package invoke

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// kingBonuses is what each king gives the chosen creatures within its aura (I23).
var kingBonuses = [...]Status{
	deck.Hearts:   {DamageSaveDice: 1},
	deck.Clubs:    {AttackDice: 1},
	deck.Diamonds: {Dodge: 1},
	deck.Spades:   {Slide: 1},
}

// queenBonuses is what each queen gives the cleric (I25).
var queenBonuses = [...]Status{
	deck.Hearts:   {Regeneration: 1},
	deck.Clubs:    {Damage: 1},
	deck.Diamonds: {Soak: 1},
	deck.Spades:   {Speed: 1, OpportunityDodge: 1, EvasionDice: 1},
}

// Aspects returns the face cards that are in force as aspects, in the order played.
func (e Encounter) Aspects() deck.Deck[deck.Card] { return e.aspects }

// Aces returns the aces that jacks have granted until the phase ends.
func (e Encounter) Aces() deck.Deck[deck.Card] {
	var aces deck.Deck[deck.Card]
	for card := range e.aspects.All() {
		if card.Rank() == deck.Jack {
			aces = aces.Add(deck.Ace.Of(card.Suit()))
		}
	}
	return aces
}

// Score returns the cleric's score in an element now, which a queen may have
// raised. It is also the radius, in hexes, of that element's nova and aura, and for Earth
// the stones that the cleric can carry. The score in no element is zero.
func (e Encounter) Score(el Element) int {
	if el < Fire || el > Air {
		return 0
	}
	return max(sheet.Score(e.cleric.Scores.Of(el)), e.queenRolls.Of(el))
}

// area is the reach of a jack's nova or a king's aura: a circle round the cleric.
func (e Encounter) area(suit deck.Suit) Reach {
	return Reach{MaxTargets: maxCreatures, Radius: e.Score(ElementOf(suit))}
}

// startAspect puts an aspect in force. For a queen, transform follows once the cost is rolled.
func (ch *change) startAspect(m Move, recipients []recipient) {
	ch.aspects = ch.aspects.Add(m.Card)
	if m.Card.Rank() == deck.Jack {
		ch.applyBoon(m.Card, m.Order, recipients)
		ch.record(Event{Kind: AceGranted, Card: m.Card, Target: ch.cleric.Name})
	}
	if m.Card.Rank() == deck.King {
		ch.record(Event{Kind: AuraRaised, Card: m.Card, Target: ch.cleric.Name, Amount: ch.area(m.Card.Suit()).Radius})
		ch.setAura(m.Card, recipients)
	}
}

// transform raises the cleric's score in a queen's element to the cost roll, if that is higher (I24).
func (ch *change) transform(queen deck.Card, cost dice.Roll) {
	el := ElementOf(queen.Suit())
	*ch.queenRolls.at(el) = cost.Value()
	ch.record(Event{Kind: Transformed, Card: queen, Target: ch.cleric.Name, Amount: ch.Score(el)})
}

func (ch *change) setAura(king deck.Card, recipients []recipient) {
	for i, m := range ch.creatures {
		ch.creatures[i].auras = without(m.auras, king)
	}
	for _, to := range recipients {
		m := ch.findOrAdd(to.identity)
		m.auras = m.auras.Add(king).Sort()
		ch.record(Event{Kind: Chosen, Card: king, Target: to.name})
	}
}

// SetAura chooses afresh the creatures that a king's aura affects, from among those
// within it now. It is free.
func (e Encounter) SetAura(suit deck.Suit, targets ...Target) (Encounter, []Event, error) {
	return e.act(func(ch *change) error {
		king := deck.King.Of(suit)
		if err := e.checkAura(suit); err != nil {
			return err
		}
		recipients, err := e.checkTargets(e.area(suit), targets)
		if err != nil {
			return fault.Cannot(ErrIllegal, "set the aura of the "+king.String(), err)
		}
		ch.setAura(king, recipients)
		return ch.checkCreatureLimit()
	})
}

func (e Encounter) checkAura(suit deck.Suit) error {
	if !suit.Valid() {
		return fault.Cannot(ErrIllegal, "set that aura", fault.New(ErrInvalid, "there is no %v", suit))
	}
	if king := deck.King.Of(suit); !e.aspects.Contains(king) {
		return fault.New(ErrIllegal, "the %v has no aura now", king)
	}
	return nil
}

// Slide has the aura of the king of spades move a chosen creature, which is at a
// distance from the cleric. It is free, once a round for each creature.
func (e Encounter) Slide(name string, distance int) (Encounter, []Event, error) {
	return e.act(func(ch *change) error {
		if err := e.checkAura(deck.Spades); err != nil {
			return err
		}
		recipients, err := e.checkTargets(e.area(deck.Spades), []Target{{Name: name, Distance: distance}})
		if err != nil {
			return fault.Cannot(ErrIllegal, "slide by the aura", err)
		}
		to, king := recipients[0], deck.King.Of(deck.Spades)
		m := ch.findOrAdd(to.identity)
		switch {
		case !m.auras.Contains(king):
			return fault.New(ErrIllegal, "cannot slide by the aura: %s is not chosen for it", text.Quote(to.name))
		case m.slid:
			return fault.New(ErrIllegal, "cannot slide by the aura: it has already moved %s this round", text.Quote(to.name))
		}
		m.slid = true
		ch.record(Event{Kind: Slid, Card: king, Target: to.name, Amount: kingBonuses[deck.Spades].Slide})
		return nil
	})
}
