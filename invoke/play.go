package invoke

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
)

const faceTN = 10 // the target number of any face card's cost check (I6)

// A Result is what a play did and what it cost.
type Result struct {
	Move Move      `json:"move"`
	Roll dice.Roll `json:"roll"` // the cost check
	TN   int       `json:"tn"`
	Free bool      `json:"free"` // if not, the referee has gained a token
	// Events is the boon, which works whatever the cost.
	Events []Event `json:"events"`
}

// String tells the boon and then its cost, such as "The 7♣ smites ogre for 3
// wounds. Cost: 2 dice [6 2], best 6, against TN 7: the referee gains a token."
func (res Result) String() string {
	var s strings.Builder
	for _, e := range res.Events {
		s.WriteString(e.String() + " ")
	}
	verdict := "the referee gains a token"
	if res.Free {
		verdict = "free"
	}
	return fmt.Sprintf("%sCost: %s: %s.", s.String(), sheet.Against(res.Roll, "TN", res.TN), verdict)
}

// Ready returns nil if the cleric can play a card now, and otherwise says why not.
func (e Encounter) Ready() error {
	switch err := e.checkCanAct(); {
	case err != nil:
		return err
	case e.played:
		return fault.New(ErrIllegal, "the cleric has already played a card this round")
	case e.cleric.Tactics == 0:
		return fault.New(ErrTooFewPoints, "the cleric has no tactics points")
	case e.cleric.Tokens == maxPoints:
		return fault.New(ErrIllegal, "the referee can hold no more than %d tokens", maxPoints)
	case e.hand.Len() == 0 && e.Aces().Len() == 0:
		return fault.New(ErrNotHeld, "the cleric has no cards left")
	}
	return nil
}

// Moves returns every move that can be played now, in the order of the hand and
// then of the lasting aces. There are none unless the encounter is [Encounter.Ready].
func (e Encounter) Moves() []Move {
	if e.Ready() != nil {
		return nil
	}
	var moves []Move
	for card := range e.hand.All() {
		moves = appendMoves(moves, card)
	}
	for ace := range e.Aces().All() {
		if !e.hand.Contains(ace) {
			moves = appendMoves(moves, ace)
		}
	}
	return moves
}

// Play spends a tactics point to play a card at some targets, and rolls its cost.
// [Encounter.Preview] says what targets a move takes.
func (e Encounter) Play(r Rand, m Move, targets ...Target) (Encounter, Result, error) {
	if err := m.Validate(); err != nil {
		return e, Result{}, fault.Cannot(ErrIllegal, "make that move", err)
	}
	pool, tn := e.cost(m.Card)
	var cost dice.Roll
	next, events, err := e.act(func(ch *change) (err error) {
		if err := ch.play(m, targets); err != nil {
			return fault.Cannot(ErrIllegal, "play the "+m.Card.String(), err)
		}
		if cost, err = roll(r, pool); err != nil {
			return err
		}
		if !cost.Passes(tn) {
			ch.cleric.Tokens++
		}
		if m.isAspect(deck.Queen) {
			ch.transform(m.Card, cost)
		}
		return nil
	})
	if err != nil {
		return e, Result{}, err
	}
	return next, Result{Move: m, Roll: cost, TN: tn, Free: cost.Passes(tn), Events: events}, nil
}

// play spends the card and applies its boon. It rolls nothing, so a refusal uses no chance.
func (ch *change) play(m Move, targets []Target) error {
	if err := ch.Ready(); err != nil {
		return err
	}
	if err := ch.spend(m.Card); err != nil {
		return err
	}
	recipients, err := ch.checkTargets(ch.Reach(m), targets)
	if err != nil {
		return err
	}
	switch m.Form {
	case AsNumber:
		ch.applyBoon(m.Card, m.Order, recipients)
	case AsSummons:
		ch.summon(m.Card)
	case AsAspect:
		ch.startAspect(m, recipients)
	}
	return ch.checkCreatureLimit()
}

func (ch *change) spend(card deck.Card) error {
	switch {
	case ch.Aces().Contains(card): // a jack's lasting ace is played before the real one, and is not used up (I26)
	case ch.hand.Contains(card):
		ch.hand, ch.spent = without(ch.hand, card), ch.spent.Add(card)
	default:
		return fault.New(ErrNotHeld, "the cleric does not hold it")
	}
	ch.cleric.Tactics--
	ch.cleric.BonusDice = 0
	ch.played = true
	return nil
}

// cost returns a card's cost check: element, planet and bonus dice against the card's number (I6, I7).
func (e Encounter) cost(card deck.Card) (pool dice.Pool, tn int) {
	c, suit := e.cleric, card.Suit()
	el := ElementOf(suit)
	if c.Primary != 0 && !e.costBySuit {
		el = c.Primary
	}
	tn = int(card.Rank())
	if card.Rank().IsFace() {
		tn = faceTN
	}
	return sheet.Pool(c.Primacies.Of(el) + c.Ruling.Dice(suit) + c.Archetypal.Dice(suit) + c.BonusDice), tn
}

// Reach returns what targets a move takes, as [Encounter.Preview] does but without
// working out the odds. A move that is not valid takes none.
func (e Encounter) Reach(m Move) Reach {
	switch {
	case m.Validate() != nil:
		return Reach{}
	case m.Form == AsNumber:
		return effectReach(numberEffects[m.Card.Rank()], m.Order)
	case m.Form == AsSummons, m.isAspect(deck.Queen):
		return Reach{}
	case m.isAspect(deck.Jack) && e.rules.Surge:
		return effectReach(surgeEffect, m.Order)
	default:
		return e.area(m.Card.Suit())
	}
}
