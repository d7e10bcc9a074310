package strategy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/blackjack"
	"github.com/houserules/houserules/internal/fault"
)

// A BlackjackValue is what a move wins on average, in antes, if the plan plays on
// from it and the dealer has no blackjack.
type BlackjackValue struct {
	Move  gamble.BlackjackMove `json:"move"`
	Value float64              `json:"value"`
}

// String returns text such as "double +0.215".
func (v BlackjackValue) String() string { return fmt.Sprintf("%v %+.3f", v.Move, v.Value) }

// BlackjackValues are the values of some moves, the best first.
type BlackjackValues []BlackjackValue

// String returns text such as "hit -0.507, stand -0.543, double -1.014".
func (vs BlackjackValues) String() string {
	words := make([]string, len(vs))
	for i, v := range vs {
		words[i] = v.String()
	}
	return strings.Join(words, ", ")
}

// Values returns the exact value of each move for an unsplit hand against an up
// card, with ample points and a fresh shoe. Only the cards' values count. A hand
// of 21, which takes no move, shows each move's value as if it did.
//
// A hand that is bust, has fewer than two cards, or cannot come from the table's
// decks is an error.
func (p *BlackjackPlan) Values(cards deck.Deck[deck.Card], up deck.Card) (BlackjackValues, error) {
	if !p.ready() {
		return nil, errNoPlan()
	}
	id, err := p.find(cards, up)
	if err != nil {
		return nil, err
	}
	c, moves := &p.columns[blackjack.ValueOf(up)], []gamble.BlackjackMove{gamble.BlackjackHit, gamble.BlackjackStand}
	w, split := c.ev[id], c.splitEV(p.hands[id].pair, false)
	safe := p.noBlackjack(id, up)
	if two := cards.Cards(); len(two) == 2 {
		first, second := blackjack.ValueOf(two[0]), blackjack.ValueOf(two[1])
		moves = append(moves, gamble.BlackjackDouble)
		if split != noSplit {
			moves = append(moves, gamble.BlackjackSplit)
		}
		if blackjack.Natural(first, second) {
			w.stand = safe * blackjack.Naturals(true, false).Stakes()
		}
	}
	return w.values(moves, split, safe), nil
}

// Hint returns the values of the moves that the rogue can make now. The first is
// the one that [BlackjackPlan.Choose] makes. A split hand is valued as the same
// cards would be if unsplit. A view with no move to make is an error.
func (p *BlackjackPlan) Hint(v gamble.BlackjackView) (BlackjackValues, error) {
	moves := v.AppendMoves(nil)
	switch {
	case !p.ready():
		return nil, errNoPlan()
	case len(moves) == 0:
		return nil, fault.New(ErrInvalid, "there is no hint to give: this seat has no move to make")
	}
	id, err := p.find(deck.Of(slices.Collect(v.Cards())...), v.UpCard())
	if err != nil {
		return nil, err
	}
	up := blackjack.ValueOf(v.UpCard())
	return p.columns[up].ev[id].values(moves, p.splitEV(&v, id, up), p.noBlackjack(id, v.UpCard())), nil
}

// find returns a hand that the plan knows, or says why it does not.
func (p *BlackjackPlan) find(cards deck.Deck[deck.Card], up deck.Card) (handID, error) {
	for card := range cards.Add(up).All() {
		if card.Rank() == 0 {
			return noHand, fault.New(ErrInvalid, "blackjack is played with the 52 standard cards, and %v is not one", card)
		}
	}
	if cards.Len() < 2 {
		return noHand, fault.New(ErrInvalid, "a hand has at least 2 cards, not %d", cards.Len())
	}
	id, total := emptyHand, blackjack.Total{}
	for card := range cards.All() {
		v := blackjack.ValueOf(card)
		id, total = p.hands[id].next[v], total.Add(v)
		if total.Bust() {
			return noHand, fault.New(ErrInvalid, "this hand is bust once it takes %v", card)
		}
	}
	if !p.columns[blackjack.ValueOf(up)].ev[id].possible {
		return noHand, fault.New(ErrInvalid, "the plan's table has too few decks to deal %v against %v", cards, up)
	}
	return id, nil
}

func (p *BlackjackPlan) noBlackjack(id handID, up deck.Card) float64 {
	v := blackjack.ValueOf(up)
	left := p.shoe - p.hands[id].cards - bagOf(v)
	return noBlackjack(v, left)
}

// values ranks the moves, given the chance that the dealer has no blackjack.
func (w *handEV) values(moves []gamble.BlackjackMove, split, noBlackjack float64) BlackjackValues {
	ev := [...]float64{
		gamble.BlackjackHit: w.hit, gamble.BlackjackStand: w.stand, gamble.BlackjackDouble: w.double, gamble.BlackjackSplit: split,
	}
	values := make(BlackjackValues, len(moves))
	for i, m := range moves {
		values[i] = BlackjackValue{m, ev[m] / noBlackjack}
	}
	slices.SortStableFunc(values, func(a, b BlackjackValue) int { return cmp.Compare(b.Value, a.Value) })
	return values
}
