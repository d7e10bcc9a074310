package threat

import (
	"cmp"
	"math"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

// What each suit stands for (T2).
const (
	Force     = deck.Clubs
	Intellect = deck.Diamonds
	Fortitude = deck.Hearts
	Finesse   = deck.Spades
)

// maxValue is the value of an ace or a joker, and the highest rating.
const maxValue = 14

// Value returns what a card is worth (T1): its number, 11 to 13 for a jack, queen
// or king, and 14 for an ace or a joker. It is 0 for what is not a card.
func Value(c deck.Card) int {
	if c.IsJoker() || c.Rank() == deck.Ace {
		return maxValue
	}
	return int(c.Rank())
}

// lowestFirst orders cards by value, and then as a new deck does.
func lowestFirst(a, b deck.Card) int {
	return cmp.Or(cmp.Compare(Value(a), Value(b)), cmp.Compare(a, b))
}

// suitPlayed returns the one suit of the cards; ok is false if they are of
// several. Jokers follow the others, or else the suit that is called for.
func suitPlayed(cards deck.Deck[deck.Card], called deck.Suit) (suit deck.Suit, ok bool) {
	for card := range cards.All() {
		if card.IsJoker() {
			continue
		}
		if suit != 0 && suit != card.Suit() {
			return 0, false
		}
		suit = card.Suit()
	}
	return cmp.Or(suit, called), true
}

// checkCards returns an error unless the cards could all come from one deck.
func checkCards(cards deck.Deck[deck.Card]) error {
	var seen [math.MaxUint8 + 1]bool // by card
	for card := range cards.All() {
		if !card.Valid() {
			return fault.New(ErrInvalid, "there is no card %d", uint8(card))
		}
		if seen[card] {
			return fault.New(ErrInvalid, "the %v is there twice", card)
		}
		seen[card] = true
	}
	return nil
}

// checkSuit accepts a suit, and zero for none.
func checkSuit(s deck.Suit) error {
	if s != 0 && !s.Valid() {
		return fault.New(ErrInvalid, "there is no suit %d", uint8(s))
	}
	return nil
}
