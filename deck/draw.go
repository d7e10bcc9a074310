package deck

import "github.com/houserules/houserules/internal/fault"

// maxHands is the most hands that [Deck.Deal] makes.
const maxHands = 1000

// Rand is a source of chance, such as dice.Seeded(1) or a *rand.Rand.
type Rand = interface{ IntN(n int) int }

// Shuffle returns the same cards in a random order, every order equally likely.
// From the top down, it fills each place with one of the cards not yet placed:
// n cards call r.IntN(n), r.IntN(n-1) and so on to r.IntN(2). r must not be nil.
func (d Deck[C]) Shuffle(r Rand) Deck[C] {
	var buf [len(fullShoe)]byte // up to a full shoe, only the result is allocated
	cards := append(buf[:0], d.cards...)
	for rest := cards; len(rest) > 1; rest = rest[1:] {
		i := r.IntN(len(rest))
		rest[0], rest[i] = rest[i], rest[0]
	}
	return Deck[C]{string(cards)}
}

// Draw takes n cards off the top, in order, and allocates nothing. It never
// gives a short hand: if n is more than there are ([ErrTooFewCards]) or negative
// ([ErrInvalid]), nothing is drawn and rest is d.
func (d Deck[C]) Draw(n int) (drawn, rest Deck[C], err error) {
	if uint(n) > uint(len(d.cards)) {
		return Deck[C]{}, d, countError{n, len(d.cards)}
	}
	return Deck[C]{d.cards[:n]}, Deck[C]{d.cards[n:]}, nil
}

// DrawOne is [Deck.Draw] for a single card.
func (d Deck[C]) DrawOne() (card C, rest Deck[C], err error) {
	if d.cards == "" {
		return 0, d, countError{1, 0}
	}
	return C(d.cards[0]), Deck[C]{d.cards[1:]}, nil
}

// Cut moves the top n cards to the bottom. It fails as [Deck.Draw] does.
func (d Deck[C]) Cut(n int) (Deck[C], error) {
	top, rest, err := d.Draw(n)
	return rest.Concat(top), err
}

// Deal gives each of 1 to 1,000 hands the same number of cards, one at a
// time round the table. On an error nothing is dealt and rest is d.
func (d Deck[C]) Deal(hands, each int) (dealt []Deck[C], rest Deck[C], err error) {
	if err := fault.Range(ErrInvalid, "the number of hands", hands, 1, maxHands); err != nil {
		return nil, d, err
	}
	if each < 0 {
		return nil, d, countError{each, d.Len()}
	}
	if each > d.Len()/hands {
		return nil, d, fault.New(ErrTooFewCards, "cannot deal %d each to %d from a deck of %d", each, hands, d.Len())
	}
	dealt = make([]Deck[C], hands)
	hand := make([]byte, each)
	for seat := range dealt {
		for i := range hand {
			hand[i] = d.cards[i*hands+seat]
		}
		dealt[seat] = Deck[C]{string(hand)}
	}
	return dealt, Deck[C]{d.cards[hands*each:]}, nil
}
