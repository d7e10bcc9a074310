package skirmish

import (
	"cmp"

	"github.com/houserules/houserules/deck"
)

// Rand is a source of chance, such as dice.Seeded(1) or a *rand.Rand.
type Rand = interface{ IntN(n int) int }

const deckSize = 78

// Rules are a battle's options. The zero Rules is the default game.
type Rules struct {
	Chips    int   `json:"chips,omitzero"`     // each player's for a turn, at most 1000; zero means 10
	HandSize int   `json:"hand_size,omitzero"` // at most 20; zero means 5
	Turns    int   `json:"turns,omitzero"`     // at most 100; zero means 6
	Ruler    Ruler `json:"ruler,omitzero"`     // the size of the card

	// BreakAway lets a model that is activated in contact act if both bid nothing (S35).
	BreakAway bool `json:"break_away,omitzero"`
	// FaceDownLead hides a led card until it is answered, and so lets any card answer it (S36).
	FaceDownLead bool `json:"face_down_lead,omitzero"`

	retiredRules
}

// Equal reports whether two sets of rules have the same options.
func (rules Rules) Equal(other Rules) bool {
	rules.retiredRules = other.retiredRules
	return rules == other
}

func (rules Rules) withDefaults() Rules {
	rules.Chips, rules.HandSize, rules.Turns = cmp.Or(rules.Chips, 10), cmp.Or(rules.HandSize, 5), cmp.Or(rules.Turns, 6)
	rules.Ruler, rules.retiredRules = rules.Ruler.withDefaults(), retiredRules{}
	return rules
}

// Validate returns an error unless every option is in range.
func (rules Rules) Validate() error {
	rules = rules.withDefaults()
	return cmp.Or(
		inRange("the chips for a turn", rules.Chips, 1, maxChips),
		inRange("the size of a hand", rules.HandSize, 1, maxHand),
		inRange("the number of turns", rules.Turns, 1, maxTurns),
		rules.Ruler.Validate(),
	)
}

// Start sets up a scenario, shuffles a tarot deck, deals, and rolls for who goes first.
func (rules Rules) Start(r Rand, s Scenario) (Game, error) {
	f, err := newField(rules, s)
	if err := cmp.Or(err, checkRand(r)); err != nil {
		return Game{}, err
	}
	return f.begin(r, deck.TarotDeck().Shuffle(r)), nil
}

// Deal is [Rules.Start] with the 78 cards in an order that the caller gives:
// seat 0's hand is on top, then seat 1's. r rolls for who goes first.
func (rules Rules) Deal(r Rand, cards deck.Deck[deck.Tarot], s Scenario) (Game, error) {
	f, err := newField(rules, s)
	if err := cmp.Or(err, checkWholeDeck(cards), checkRand(r)); err != nil {
		return Game{}, err
	}
	return f.begin(r, cards), nil
}

func checkWholeDeck(cards deck.Deck[deck.Tarot]) error {
	if cards.Len() != deckSize {
		return invalid("a battle needs all %d tarot cards, not %d", deckSize, cards.Len())
	}
	return checkDistinct(cards)
}
