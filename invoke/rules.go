package invoke

import (
	"cmp"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// Rand is a source of chance, such as dice.Seeded or dice.Unpredictable.
type Rand = interface{ IntN(n int) int }

// Rules holds the options. The zero Rules is the default game.
type Rules struct {
	retiredOptions

	// Surge makes a jack's aspect a number card with an effect of 4, instead of a nova.
	Surge bool `json:"surge,omitzero"`

	// The host's own stat blocks for summonses. A zero Stats means the stock one.
	Striker    Stats `json:"striker,omitzero"`
	Specialist Stats `json:"specialist,omitzero"`
	Tank       Stats `json:"tank,omitzero"`

	// The host's own names for the four kinds of summons, which must differ.
	// Empty means the usual name.
	Salamander string `json:"salamander,omitzero"`
	Gnome      string `json:"gnome,omitzero"`
	Nymph      string `json:"nymph,omitzero"`
	Sylph      string `json:"sylph,omitzero"`
}

// Equal reports whether two sets of rules are the same, as == does.
func (rules Rules) Equal(other Rules) bool { return rules == other }

// Validate returns an error if a stat block or a name is not valid.
func (rules Rules) Validate() error {
	for role := Striker; role <= Tank; role++ {
		if err := rules.stats(role).Validate(); err != nil {
			return fault.Wrap(ErrInvalid, err, "the %v", role)
		}
	}
	taken := map[string]bool{}
	for el := Fire; el <= Air; el++ {
		kind := rules.kindName(el)
		_, err := name.Clean(ErrInvalid, "the name of a kind of summons", kind)
		_, errLongest := name.Clean(ErrInvalid, "the name of a summons", kind+" "+Specialist.String())
		if err := cmp.Or(err, errLongest); err != nil {
			return err
		}
		if taken[name.Fold(kind)] {
			return fault.New(ErrInvalid, "two kinds of summons are named %s", text.Quote(kind))
		}
		taken[name.Fold(kind)] = true
	}
	return nil
}

// checkCleric validates the rules and a cleric for them, and returns the cleric with its name tidied.
func (rules Rules) checkCleric(c Cleric) (Cleric, error) {
	c, err := c.tidy()
	return c, cmp.Or(rules.Validate(), err)
}

// Start opens an encounter with a hand from a shuffled standard deck. To carry
// tactics points and tokens over, pass the last encounter's [Encounter.Cleric].
func (rules Rules) Start(r Rand, c Cleric) (Encounter, error) {
	if _, err := rules.checkCleric(c); err != nil {
		return Encounter{}, err
	}
	if r == nil {
		return Encounter{}, fault.NoRand(ErrInvalid)
	}
	return rules.Deal(deck.Standard().Shuffle(r), c)
}

// Deal opens an encounter with the top seven cards of a deck, for real cards or a test.
func (rules Rules) Deal(d deck.Deck[deck.Card], c Cleric) (Encounter, error) {
	c, err := rules.checkCleric(c)
	if err != nil {
		return Encounter{}, err
	}
	hand, _, err := d.Draw(sheet.HandSize)
	if err != nil {
		return Encounter{}, fault.Wrap(ErrInvalid, err, "cannot deal a hand")
	}
	if err := checkCards(hand); err != nil {
		return Encounter{}, err
	}
	return Encounter{state: state{rules: rules, cleric: c, hand: hand, round: 1, phase: 1}}, nil
}

// checkCards refuses cards that could not all come from one standard deck.
func checkCards(cards deck.Deck[deck.Card]) error {
	for card := range cards.All() {
		if err := checkCard(card); err != nil {
			return err
		}
		if cards.Count(card) > 1 {
			return fault.New(ErrInvalid, "the %v is there twice", card)
		}
	}
	return nil
}

func checkCard(card deck.Card) error {
	if !card.Rank().Valid() {
		return fault.New(ErrInvalid, "a cleric uses only the 52 standard cards, not %v", card)
	}
	return nil
}
