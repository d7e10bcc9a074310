package septimus

import (
	"cmp"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// Rand is a source of chance, such as [dice.Seeded] or [dice.Unpredictable].
type Rand = interface{ IntN(n int) int }

// NoSeat stands for nobody: a spectator, the winner of a tie, or whose turn it is
// once the fight is over.
const NoSeat = seats.None

// The limits, which docs/rules/septimus.md lists.
const (
	maxFigures = 60 // counting summonses, those that the referee adds, and those that are gone
	maxLength  = 50 // of the field, and of a range or of sight
	maxRounds  = 200
	maxClerics = 12 // each keeps a list of the figures under its magic, which a save must hold
	maxSpeed   = 20
	maxTroops  = 100
	maxNumber  = 1000    // of any other count, such as wounds
	maxHoard   = 100_000 // of a figure's tactics points or coins, or a side's tokens
	maxGoods   = 100     // the items that one figure carries
	maxFallen  = 200     // the names of its fallen that a side remembers
	maxStake   = 99      // which keeps a move's text within 40 bytes
)

// Rules holds the options. The zero Rules is the default game.
type Rules struct {
	// Rounds is the number of rounds after which the fight is a tie, up to 200. Zero means 30.
	Rounds int `json:"rounds,omitzero"`
	// Sight is how many hexes away a figure sees a friend panic or casts a spell, up to 50. Zero
	// means 6.
	Sight int `json:"sight,omitzero"`
	// Basic is a house rule for a plainer fight, in which nobody charges on foot, parries,
	// braces, takes a second wind or changes whether to follow morale (F28, F30 to F32, F35).
	Basic bool `json:"basic,omitzero"`

	Morale    morale.Rules     `json:"morale,omitzero"`
	Invoke    invoke.Rules     `json:"invoke,omitzero"`
	Blackjack gamble.Blackjack `json:"blackjack,omitzero"`
	// Klondike sets the size and number of bets. Each [Wager] sets Quick and Blind.
	Klondike gamble.Klondike `json:"klondike,omitzero"`
	// HalfPoint is what becomes of the odd half point that a blackjack can win. Zero rolls for it.
	HalfPoint gamble.Rounding `json:"half_point,omitzero"`
}

// Validate returns an error if an option is out of range.
func (rules Rules) Validate() error {
	if rules.Klondike.Quick || rules.Klondike.Blind != 0 {
		return invalid("the game of Klondike and its blind are chosen in each wager, not in the rules")
	}
	return cmp.Or(
		fault.Range(ErrInvalid, "the number of rounds", rules.rounds(), 1, maxRounds),
		fault.Range(ErrInvalid, "the reach of sight", rules.sight(), 1, maxLength),
		about(ErrInvalid, "the rules", cmp.Or(
			rules.Morale.Validate(), rules.Invoke.Validate(), rules.Blackjack.Validate(), rules.Klondike.Validate(),
			gamble.Terms{HalfPoint: rules.HalfPoint}.Validate(),
		)),
		fault.Range(ErrInvalid, "the wounds of a summons",
			max(rules.Invoke.Striker.Wounds, rules.Invoke.Specialist.Wounds, rules.Invoke.Tank.Wounds), 0, maxNumber),
	)
}

func (rules Rules) rounds() int { return cmp.Or(rules.Rounds, 30) }
func (rules Rules) sight() int  { return cmp.Or(rules.Sight, 6) }

// Start deals each cleric a hand from a deck of its own, has every figure check
// morale for the first phase, and plays on to the first choice.
func (rules Rules) Start(r Rand, s Scenario) (Fight, error) {
	return rules.start(r, s, func() deck.Deck[deck.Card] { return deck.Standard().Shuffle(r) })
}

// Deal is [Rules.Start] with cards that the caller gives, for real cards or a test.
// The clerics take seven each from the top, in the scenario's order.
func (rules Rules) Deal(r Rand, cards deck.Deck[deck.Card], s Scenario) (Fight, error) {
	return rules.start(r, s, func() (hand deck.Deck[deck.Card]) {
		hand, cards, _ = cards.Draw(min(cards.Len(), sheet.HandSize)) // invoke refuses a short hand
		return hand
	})
}

func (rules Rules) start(r Rand, s Scenario, nextDeck func() deck.Deck[deck.Card]) (Fight, error) {
	s, err := s.tidy()
	if err := cmp.Or(rules.Validate(), err); err != nil {
		return Fight{}, err
	}
	if r == nil {
		return Fight{}, fault.NoRand(ErrInvalid)
	}
	c := change{r: r, Fight: Fight{state: state{
		rules: rules, name: s.Name, field: s.Field, sides: [2]string{s.Sides[0].Name, s.Sides[1].Name},
		clock: morale.Clock{Rules: rules.Morale},
	}}}
	for side, own := range s.Sides {
		c.brought[side], c.fallen[side] = max(own.Tokens, s.Sides[1-side].FoeTokens), own.Fallen
	}
	for side, fig := range s.figures() {
		c.enrol(side, *fig, nextDeck)
	}
	c.roster.assignSeats()
	if c.err != nil {
		return Fight{}, c.err
	}
	c.beginRound(true)
	c.advance()
	if c.err != nil {
		return Fight{}, c.err
	}
	return c.Fight, nil
}
