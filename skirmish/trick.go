package skirmish

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/seats"
)

// The two seats of an exchange or a melee, and no seat at all.
const (
	Attacker = 0          // the active player, who bids first and leads
	Defender = 1          // who bids second and answers
	NoSeat   = seats.None // the winner of a tie, the holder of a free objective, a spectator
)

const dieSides = 6

// A Play is what one side puts into a trick: a card, or else a roll of dice.
// The zero Play is none.
type Play struct {
	Card  deck.Tarot     `json:"card,omitzero"`
	Total int            `json:"total,omitzero"` // the sum of the dice
	Suit  deck.TarotSuit `json:"suit,omitzero"`  // of the dice, if they are a hero's
}

// Validate returns an error unless the play is either a card or a roll.
func (p Play) Validate() error {
	switch {
	case p == Play{}:
		return invalid("a play needs a card or the total of a roll")
	case p.Card == 0:
		return cmp.Or(inRange("the total of a roll", p.Total, 1, maxDice*dieSides), checkSuit(p.Suit))
	case p != Play{Card: p.Card}:
		return invalid("a play is a card or a roll, not both")
	}
	return checkCard(p.Card)
}

func checkCard(card deck.Tarot) error {
	if !card.Valid() {
		return invalid("there is no tarot card %d", card)
	}
	return nil
}

// Value returns the card's number or the total of the dice (S1, S2). The Fool's is zero.
func (p Play) Value() int {
	if p.Card == 0 {
		return p.Total
	}
	return max(p.Card.Trump(), int(p.Card.Rank()))
}

// String returns text such as "The Star", "a roll of 8" or "a roll of 12 in swords".
func (p Play) String() string {
	switch {
	case p == Play{}:
		return "nothing"
	case p.Card != 0:
		return p.Card.String()
	case p.Suit != 0:
		return fmt.Sprintf("a roll of %d in %v", p.Total, p.Suit)
	}
	return fmt.Sprintf("a roll of %d", p.Total)
}

// Answers returns the cards of a hand that may answer this lead (S10), in the
// hand's order. A hero may always roll instead. Nothing answers the Fool.
func (p Play) Answers(hand deck.Deck[deck.Tarot]) deck.Deck[deck.Tarot] {
	if p.Card == deck.Fool {
		return deck.Deck[deck.Tarot]{}
	}
	owed := p.owed(hand)
	answers := make([]deck.Tarot, 0, maxHand)
	for card := range hand.All() {
		if card == deck.Fool || p.duty(card) == owed {
			answers = append(answers, card)
		}
	}
	return deck.Of(answers...)
}

// A duty is how a card answers a lead, in rising order of obligation: a hand must
// follow suit if it can, or else overtrump, or else trump, or else discard (S10).
type duty uint8

const (
	discard duty = iota
	trump
	overtrump
	follow
)

func (p Play) duty(answer deck.Tarot) duty {
	switch {
	case p.suit() == 0 && !p.isTrump():
		return discard
	case p.suit() != 0 && answer.Suit() == p.suit():
		return follow
	case answer.Trump() == 0:
		return discard
	case p.isTrump() && answer.Trump() > p.Value():
		return overtrump
	}
	return trump
}

// owed returns the highest duty that any card of a hand meets against this lead.
func (p Play) owed(hand deck.Deck[deck.Tarot]) duty {
	owed := discard
	for card := range hand.All() {
		owed = max(owed, p.duty(card))
	}
	return owed
}

func (p Play) isTrump() bool { return p.Card.Trump() > 0 }

func (p Play) suit() deck.TarotSuit { return cmp.Or(p.Card.Suit(), p.Suit) }

// A decider is the rule that decides a trick, as an event's JSON names it.
type decider string

const (
	byFool  decider = "fool"
	byTrump decider = "trump"
	bySuit  decider = "suit"
	byValue decider = "value"
)

// trick returns who wins, Attacker, who leads, Defender or NoSeat, and why (S9, S11, S12).
func trick(lead, answer Play) (winner int, why decider) {
	switch {
	case lead.Card == deck.Fool || answer.Card == deck.Fool:
		return NoSeat, byFool
	case lead.isTrump() && !answer.isTrump():
		return Attacker, byTrump
	case answer.isTrump() && !lead.isTrump():
		return Defender, byTrump
	case lead.suit() != 0 && answer.suit() != 0 && lead.suit() != answer.suit():
		return Attacker, bySuit
	}
	return seats.Leader(lead.Value(), answer.Value()), byValue
}
