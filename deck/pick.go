package deck

import (
	"slices"

	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
)

// maxKinds is the most kinds that [Deck.Counts] tells apart.
const maxKinds = 1000

// Pick takes n cards at random, in n draws: each is a place among the cards still
// left, from the top. It fails as [Deck.Draw] does.
//
// Pick shuffles nothing: both parts keep the deck's order. So unless the deck was shuffled, the top
// card of either is not a random one. To take the next card at random, call Pick again on the rest.
//
// Unlike a shuffle, it can be counted by package odds, which runs the rule once for
// each set of cards. That suits up to four cards of 52; for more, see [Deck.Counts].
func (d Deck[C]) Pick(r Rand, n int) (picked, rest Deck[C], err error) {
	if err := d.checkPick(r, n); err != nil {
		return Deck[C]{}, d, err
	}
	in, out := make([]byte, 0, n), make([]byte, 0, d.Len()-n)
	for i, count := range d.pickPlaces(r, n) {
		if count > 0 {
			in = append(in, d.cards[i])
		} else {
			out = append(out, d.cards[i])
		}
	}
	return Deck[C]{string(in)}, Deck[C]{string(out)}, nil
}

// pickPlaces returns 1 for each place in the deck that is picked, and 0 for the others.
func (d Deck[C]) pickPlaces(r Rand, n int) []int {
	if counter, ok := r.(counting.Counter); ok {
		return counter.PickCounts(n, slices.Repeat([]int{1}, d.Len()))
	}
	places := make([]int, d.Len())
	for i := range places {
		places[i] = i
	}
	picked, _ := counting.Pick(r, places, n)
	counts := make([]int, d.Len())
	for _, place := range picked {
		counts[place] = 1
	}
	return counts
}

// Counts picks n cards, with the draws of [Deck.Pick], and says how many are of each
// kind. The function kind must give every card in the deck a number from 0 to kinds-1.
// There may be up to 1,000 kinds.
//
// Package odds runs the rule once for each list of counts, so a hand of any size
// is quick to count if the kinds are few.
func (d Deck[C]) Counts(r Rand, n, kinds int, kind func(C) int) ([]int, error) {
	if err := d.checkPick(r, n); err != nil {
		return nil, err
	}
	if err := fault.Range(ErrInvalid, "the number of kinds", kinds, 1, maxKinds); err != nil {
		return nil, err
	}
	if kind == nil {
		return nil, fault.New(ErrInvalid, "there is no function to give each card its kind")
	}
	// Kind is called once for each card, in play as in a count, so that the two cannot differ.
	var room [len(fullShoe)]uint16
	kindAt, counts := room[:0], make([]int, kinds)
	for card := range d.All() {
		k := kind(card)
		if k < 0 || k >= kinds {
			return nil, fault.New(ErrInvalid, "the kind of %v must be from 0 to %d, not %d", card, kinds-1, k)
		}
		kindAt = append(kindAt, uint16(k))
		counts[k]++
	}
	if counter, ok := r.(counting.Counter); ok {
		copy(counts, counter.PickCounts(n, counts))
		return counts, nil
	}
	clear(counts)
	picked, _ := counting.Pick(r, kindAt, n)
	for _, k := range picked {
		counts[k]++
	}
	return counts, nil
}

func (d Deck[C]) checkPick(r Rand, n int) error {
	if n < 0 || n > d.Len() {
		return countError{n, d.Len()}
	}
	if r == nil {
		return fault.NoRand(ErrInvalid)
	}
	return nil
}
