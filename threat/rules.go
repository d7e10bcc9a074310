package threat

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// Rand is a source of chance, such as dice.Seeded(1) or a *rand.Rand.
type Rand = interface{ IntN(n int) int }

// Rules are the options of the game. The zero Rules are the default game.
type Rules struct {
	HeroWinsTies bool `json:"hero_wins_ties,omitzero"` // instead of the attacker (T4)
	GrowingHand  bool `json:"growing_hand,omitzero"`   // one more card at levels 4, 7 and 10 (T28)
}

// Validate returns nil, since every set of these options can be played. It lets a host check every
// game's rules in one way.
func (rules Rules) Validate() error { return nil }

// HandSize returns how many cards a hero of this level holds (T8, T28).
func (rules Rules) HandSize(level int) int {
	size := baseHand
	for _, from := range [...]int{4, 7, 10} {
		if rules.GrowingHand && level >= from {
			size++
		}
	}
	return size
}

// Start begins an Adventure for 1 to 12 heroes. It shuffles a deck for each
// of them in order, and then the referee's.
func (rules Rules) Start(r Rand, party ...Hero) (Adventure, error) {
	a, err := rules.gather(party)
	if err = cmp.Or(err, checkRand(r)); err != nil {
		return Adventure{}, err
	}
	return a.shuffle(r), nil
}

// shuffle returns a copy of a gathered Adventure in which everyone has cards.
func (a Adventure) shuffle(r Rand) Adventure {
	a.heroes = slices.Clone(a.heroes)
	for i := range a.heroes {
		a.heroes[i].cards = shuffled(r, a.heroes[i].cards.size)
	}
	a.referee = shuffled(r, baseHand)
	return a
}

// Deal is [Rules.Start] from decks that are already in order, such as real ones:
// the referee's, and one for each hero of the party. Each has all 54 cards.
func (rules Rules) Deal(referee deck.Deck[deck.Card], decks []deck.Deck[deck.Card], party ...Hero) (Adventure, error) {
	a, err := rules.gather(party)
	if err != nil {
		return Adventure{}, err
	}
	if len(decks) != len(party) {
		return Adventure{}, fault.New(ErrInvalid, "each hero needs a deck, and there are %s for %s",
			text.Count(len(decks), "deck", "decks"), text.Count(len(party), "hero", "heroes"))
	}
	for i, h := range a.heroes {
		if err := checkWhole(decks[i]); err != nil {
			return Adventure{}, fault.Wrap(ErrInvalid, err, "the deck of %s", text.Quote(h.Name))
		}
		a.heroes[i].cards = dealt(decks[i], h.cards.size)
	}
	if err := checkWhole(referee); err != nil {
		return Adventure{}, fault.Wrap(ErrInvalid, err, "the referee's deck")
	}
	a.referee = dealt(referee, baseHand)
	return a, nil
}

// gather returns an Adventure whose heroes have no cards yet.
func (rules Rules) gather(party []Hero) (Adventure, error) {
	if err := fault.Range(ErrInvalid, "the number of heroes", len(party), 1, maxHeroes); err != nil {
		return Adventure{}, err
	}
	party, err := cleanParty(Scenario{Party: party}.separated().Party)
	if err != nil {
		return Adventure{}, err
	}
	a := Adventure{rules: rules}
	for _, h := range party {
		a.heroes = append(a.heroes, hero{Hero: h, cards: piles{size: rules.HandSize(h.XP.Level())}})
	}
	return a, nil
}
