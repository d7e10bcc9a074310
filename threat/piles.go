package threat

import (
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

// deckSize is how many cards each hero has, and the referee: 52 and two jokers.
const deckSize = 54

const (
	// baseHand is the size of a hand, unless it has grown (T28).
	baseHand = 5
	// maxHand is the most cards that a Trick can bring a hand to (T43).
	maxHand = 10
)

// piles are the cards of one hero or the referee. The discards are all the rest
// of the 54, since no rule depends on their order.
type piles struct {
	stock deck.Deck[deck.Card]
	hand  deck.Deck[deck.Card]
	size  int // of a full hand
}

func dealt(cards deck.Deck[deck.Card], handSize int) piles {
	return piles{stock: cards, size: handSize}.refill()
}

func shuffled(r Rand, handSize int) piles { return dealt(deck.WithJokers().Shuffle(r), handSize) }

// checkWhole returns an error unless the cards are the 54, in any order.
func checkWhole(cards deck.Deck[deck.Card]) error {
	if err := checkCards(cards); err != nil {
		return err
	}
	if cards.Len() != deckSize {
		return fault.New(ErrInvalid, "it must have all %d cards, jokers included, and has %d", deckSize, cards.Len())
	}
	return nil
}

// split takes n cards off the top, or all of them if there are fewer.
func split(cards deck.Deck[deck.Card], n int) (top, rest deck.Deck[deck.Card]) {
	top, rest, _ = cards.Draw(min(n, cards.Len())) // cannot fail: n is never negative
	return top, rest
}

// without returns the cards less some that are known to be among them.
func without(cards, some deck.Deck[deck.Card]) deck.Deck[deck.Card] {
	if some.Len() == 0 {
		return cards
	}
	var gone [deck.RedJoker + 1]bool // by card
	for card := range some.All() {
		gone[card] = true
	}
	kept := make([]deck.Card, 0, deckSize)
	for card := range cards.All() {
		if !gone[card] {
			kept = append(kept, card)
		}
	}
	return deck.Of(kept...)
}

// lowest returns the n lowest of the cards, or all of them if there are fewer.
func lowest(cards deck.Deck[deck.Card], n int) deck.Deck[deck.Card] {
	sorted := slices.AppendSeq(make([]deck.Card, 0, maxHand), cards.All())
	slices.SortFunc(sorted, lowestFirst)
	return deck.Of(sorted[:min(n, len(sorted))]...)
}

func (p piles) discards() deck.Deck[deck.Card] {
	return without(deck.WithJokers(), p.stock.Concat(p.hand))
}

// left returns the number of cards that are not discarded.
func (p piles) left() int { return p.stock.Len() + p.hand.Len() }

func (p piles) condition() Condition {
	switch {
	case p.stock.Len() > 0:
		return Able
	case p.hand.Len() > 0:
		return Disabled
	}
	return Dead
}

func (p piles) refill() piles { return p.drawTo(p.size) }

// drawTo draws until the hand has that many cards, or the deck is empty.
func (p piles) drawTo(size int) piles {
	drawn, rest := split(p.stock, max(size-p.hand.Len(), 0))
	p.stock, p.hand = rest, p.hand.Concat(drawn)
	return p
}

// spend discards cards that are in the hand, and refills it (T8).
func (p piles) spend(cards deck.Deck[deck.Card]) piles {
	p.hand = without(p.hand, cards)
	return p.refill()
}

// hurt discards from the top of the deck, and then from the hand (T9).
func (p piles) hurt(points int) piles {
	lost, rest := split(p.stock, points)
	p.stock = rest
	if beyond := points - lost.Len(); beyond > 0 {
		p.hand = without(p.hand, lowest(p.hand, beyond))
	}
	return p
}

// heal draws twice a point: which discard, in the order of a new deck, and then
// how many cards of the deck lie above it (T11).
func (p piles) heal(r Rand, points int) piles {
	discards := p.discards()
	for range min(points, discards.Len()) {
		card, _ := discards.At(r.IntN(discards.Len()))
		above, below := split(p.stock, r.IntN(p.stock.Len()+1))
		p.stock, discards = above.Add(card).Concat(below), without(discards, deck.Of(card))
	}
	return p.refill()
}

// unshuffled returns a whole deck, put away. It is shuffled when the next Adventure starts.
func unshuffled(handSize int) piles { return piles{stock: deck.WithJokers(), size: handSize} }
