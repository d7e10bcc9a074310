package threat

import (
	"math/bits"

	"github.com/houserules/houserules/deck"
)

// A question is a call together with what decides whether an answer succeeds. Menus, notes and the
// shipped players all ask it what a play would come to. The zero question has no answers.
type question struct {
	call
	table *Adventure
	tn    int      // of a task
	x     exchange // of an attack or a defence
	bare  Worth    // for an attack, its target's defence with no cards
}

func (a *Adventure) taskQuestion(t Task) (question, error) {
	call, err := a.taskCall(t)
	if err != nil {
		return question{}, err
	}
	return question{call: call, table: a, tn: t.TN}, nil
}

func (a *Adventure) attackQuestion(at Attack) (question, error) {
	x, err := a.openExchange(at)
	if err != nil {
		return question{}, err
	}
	return question{call: x.attackCall(), table: a, x: x, bare: x.bareDefence(Trick{})}, nil
}

func (a *Adventure) defenceQuestion(by string) (question, error) {
	x, err := a.waitingExchange(by)
	if err != nil {
		return question{}, err
	}
	return question{call: x.defenceCall(), table: a, x: x}, nil
}

// judge returns what would come of a play of this Worth. The choice does not name what it pays.
func (q *question) judge(w Worth, trick *Trick) Choice {
	choice := Choice{Play: Play{Cards: w.Cards, Trick: trick.Name}, Worth: w, Cost: w.Cards.Len() + trick.Cost}
	switch q.kind {
	case Tasks:
		choice.Success = w.meets(q.tn)
	case Attacks:
		defence := q.bare
		if trick.HinderDefences {
			defence = q.x.bareDefence(*trick)
		}
		outcome := q.table.settle(&q.x, w, defence, 0)
		choice.Success, choice.Damage = outcome.Hit, outcome.Damage
	case Defences:
		outcome := q.table.settle(&q.x, q.table.waiting.worth, w, choice.Cost+trick.Draw)
		choice.Success, choice.Damage = !outcome.Hit, outcome.Damage
	}
	return choice
}

// noTrick stands for a play that no Trick joins. It is never changed.
var noTrick Trick

// eachChoice tries each part of the hand, with no Trick and then with each that fits.
func (q *question) eachChoice(visit func(Choice, *Trick)) {
	tricks := append(make([]*Trick, 0, maxAbilities+1), &noTrick)
	for i := range q.who.tricks {
		if trick := &q.who.tricks[i]; q.gainsBy(*trick) {
			tricks = append(tricks, trick)
		}
	}
	// Bit i of a mask stands for card i of the sorted hand, so 0b101 is the first and the third.
	hand := q.who.hand.Sort()
	var ofSuit [deck.Spades + 1]uint // the jokers are under no suit, 0
	for i := range hand.Len() {
		card, _ := hand.At(i)
		ofSuit[card.Suit()] |= 1 << i
	}
	for mask := range uint(1) << hand.Len() {
		if !q.mayAnswer(mask, &ofSuit) {
			continue
		}
		plain, ok := q.with(pick(hand, mask)).weigh(q.kind)
		if !ok {
			continue
		}
		for _, trick := range tricks {
			// A short defence is worth 0, so it gains nothing from cards, or from any Trick but armour.
			wasteful := plain.Missing > 0 && (mask != 0 || trick.Name != "" && trick.Armour == 0)
			if plain.Cards.Len()+trick.Cost <= hand.Len() && !wasteful {
				visit(q.judge(q.modified(plain, *trick), trick), trick)
			}
		}
	}
}

// mayAnswer is a quick test that spares weighing most parts of a hand: those of several suits, and
// those with too many cards.
func (q *question) mayAnswer(mask uint, ofSuit *[deck.Spades + 1]uint) bool {
	for suit := deck.Clubs; suit <= deck.Spades; suit++ {
		if mask&^(ofSuit[suit]|ofSuit[0]) == 0 && bits.OnesCount(mask) <= q.effort.needs(suit) {
			return true
		}
	}
	return false
}

// pick returns the cards whose places are the bits of the mask.
func pick(hand deck.Deck[deck.Card], mask uint) (cards deck.Deck[deck.Card]) {
	for ; mask != 0; mask &= mask - 1 {
		_, rest := split(hand, bits.TrailingZeros(mask))
		card, _ := split(rest, 1)
		cards = cards.Concat(card)
	}
	return cards
}
