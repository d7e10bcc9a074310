package deck

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
)

// An Item is a kind of card: [Card], [Tarot] or one of your own. To load a deck
// of your own cards, give their pointer type an UnmarshalText method.
type Item interface {
	~uint8
	fmt.Stringer
}

// A Deck is an immutable pile of cards, top card first. The zero Deck is empty.
// Two decks are == if they hold the same cards in the same order.
type Deck[C Item] struct {
	cards string // a byte a card
}

// Of returns a deck of the given cards, the first on top.
func Of[C Item](cards ...C) Deck[C] { return Deck[C]{}.Add(cards...) }

// Len returns the number of cards.
func (d Deck[C]) Len() int { return len(d.cards) }

// At returns the card i places below the top; ok is false if there is none.
func (d Deck[C]) At(i int) (card C, ok bool) {
	if uint(i) >= uint(len(d.cards)) {
		return 0, false
	}
	return C(d.cards[i]), true
}

// All yields the cards from the top down.
func (d Deck[C]) All() iter.Seq[C] {
	return func(yield func(C) bool) {
		for i := range len(d.cards) {
			if !yield(C(d.cards[i])) {
				return
			}
		}
	}
}

// Cards returns the cards from the top down, in a new slice.
func (d Deck[C]) Cards() []C {
	return slices.AppendSeq(make([]C, 0, d.Len()), d.All())
}

// Equal reports whether d == other, for cmp.Diff.
func (d Deck[C]) Equal(other Deck[C]) bool { return d == other }

// Contains reports whether the deck holds the card.
func (d Deck[C]) Contains(card C) bool { return strings.IndexByte(d.cards, byte(card)) >= 0 }

// Count returns how many copies of the card the deck holds.
func (d Deck[C]) Count(card C) int { return strings.Count(d.cards, string([]byte{byte(card)})) }

// Add returns the deck with the cards put at the bottom, in order. To put cards
// on top, use Of(cards...).Concat(d).
func (d Deck[C]) Add(cards ...C) Deck[C] {
	var b strings.Builder
	b.Grow(d.Len() + len(cards))
	b.WriteString(d.cards)
	for _, card := range cards {
		b.WriteByte(byte(card))
	}
	return Deck[C]{b.String()}
}

// Concat returns the deck with another put beneath it.
func (d Deck[C]) Concat(below Deck[C]) Deck[C] { return Deck[C]{d.cards + below.cards} }

// Remove returns the deck without the topmost copy of each of the cards. If one
// is missing, it returns d and an error that matches [ErrNotHeld].
func (d Deck[C]) Remove(cards ...C) (Deck[C], error) {
	var buf [len(fullShoe)]byte
	rest := append(buf[:0], d.cards...)
	for _, card := range cards {
		i := slices.Index(rest, byte(card))
		if i < 0 {
			return d, fault.New(ErrNotHeld, "there is no %v to remove", card)
		}
		rest = slices.Delete(rest, i, i+1)
	}
	return Deck[C]{string(rest)}, nil
}

// Sort returns the cards in ascending order, which is that of a new deck.
func (d Deck[C]) Sort() Deck[C] {
	cards := []byte(d.cards)
	slices.Sort(cards)
	return Deck[C]{string(cards)}
}

// SortFunc returns the cards in the order that cmp gives, as for
// [slices.SortStableFunc]. A nil cmp sorts as [Deck.Sort] does.
func (d Deck[C]) SortFunc(cmp func(a, b C) int) Deck[C] {
	if cmp == nil {
		return d.Sort()
	}
	return Of(slices.SortedStableFunc(d.All(), cmp)...)
}
