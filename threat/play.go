package threat

import (
	"cmp"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Play is what a hero or the referee puts down. Plays compare with ==.
//
// A foe's rating joins the cards whenever they are too few (T20, T21), so the zero
// Play is a foe's rating alone. For a hero it is no defence.
type Play struct {
	Cards deck.Deck[deck.Card] `json:"cards,omitzero"`
	Trick string               `json:"trick,omitzero"` // the name of one of the actor's Tricks
	Pay   deck.Deck[deck.Card] `json:"pay,omitzero"`   // the Trick's cost; by default the lowest of the other cards
}

// Validate returns an error if a card is repeated, or is paid for no Trick.
func (p Play) Validate() error {
	if p.Trick == "" && p.Pay.Len() > 0 {
		return fault.New(ErrInvalid, "the play pays %v, and names no Trick", p.Pay)
	}
	return checkCards(p.spent())
}

// String returns text such as "7♣", "7♣, Cleave, paying 2♥" or "no cards". It is for
// the player only, since what is paid is discarded face down.
func (p Play) String() string {
	var parts []string
	if p.Cards.Len() > 0 {
		parts = append(parts, p.Cards.String())
	}
	if p.Trick != "" {
		parts = append(parts, p.Trick)
	}
	if p.Pay.Len() > 0 {
		parts = append(parts, "paying "+p.Pay.String())
	}
	return cmp.Or(strings.Join(parts, ", "), "no cards")
}

func (p Play) spent() deck.Deck[deck.Card] { return p.Cards.Concat(p.Pay) }

// afford checks that the actor has the cards and the Trick. It returns the play
// with its payment filled in (T31).
func (who actor) afford(p Play) (Play, Trick, error) {
	trick, err := who.trick(p.Trick)
	if err = cmp.Or(p.Validate(), err); err != nil {
		return Play{}, Trick{}, err
	}
	if who.usedUp(trick) {
		return Play{}, Trick{}, fault.New(ErrIllegal, "%s has no uses of %s left in this Adventure", text.Quote(who.name), text.Quote(trick.Name))
	}
	for card := range p.spent().All() {
		if !who.hand.Contains(card) {
			return Play{}, Trick{}, fault.New(ErrNotHeld, "%s does not hold the %v", who.holder(), card)
		}
	}
	if p.Pay.Len() == 0 {
		p = who.paying(p.Cards, trick)
	}
	if p.Pay.Len() != trick.Cost {
		return Play{}, Trick{}, fault.New(ErrIllegal, "%s costs %s, and %s pays %d",
			text.Quote(trick.Name), text.Count(trick.Cost, "card", "cards"), who.holder(), p.Pay.Len())
	}
	return p, trick, nil
}

// paying returns the play of these cards that pays for the Trick with the lowest of
// the others, as far as they go.
func (who actor) paying(cards deck.Deck[deck.Card], trick Trick) Play {
	p := Play{Cards: cards, Trick: trick.Name}
	if trick.Cost > 0 {
		p.Pay = lowest(without(who.hand, cards), trick.Cost)
	}
	return p
}

// An answer is a play that has been found legal for a call.
type answer struct {
	play  Play
	trick Trick
	worth Worth
}

// play records the events, discards the answer's cards, and uses up any boon. It does
// not carry out the effects of a Trick.
func (c *change) play(r Rand, who actor, ans answer, events ...Event) {
	if ans.trick.Name != "" {
		c.useTrick(who, "", ans.trick)
	}
	for _, e := range events {
		c.record(e)
	}
	c.spend(r, who, ans.play.spent())
	if ans.worth.Missing == 0 {
		c.effectsOn(who).boon = 0
	}
}

// spend discards from the actor's hand, and refreshes the referee's if it is gone (T23).
func (c *change) spend(r Rand, who actor, cards deck.Deck[deck.Card]) {
	if !who.isFoe {
		h := &c.next.heroes[who.index]
		h.cards = h.cards.spend(cards)
		return
	}
	c.next.referee = c.next.referee.spend(cards)
	if c.next.referee.left() == 0 {
		c.next.referee = shuffled(r, baseHand)
		c.record(Event{Kind: Refreshed})
		c.awardAll(refreshXP)
	}
}
