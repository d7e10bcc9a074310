package invoke

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// An Encounter is a cleric's hand and all the magic that is in force. It is
// immutable: every action returns a new one. Make one with [Rules.Start] or
// [Rules.Deal]; the zero Encounter holds nothing and refuses every action.
type Encounter struct {
	state
	creatures []creatureState // those under some lasting effect, in the order first affected
}

// state is the part of an encounter that compares with ==.
type state struct {
	rules              Rules
	cleric             Cleric
	hand, spent        deck.Deck[deck.Card]
	summonses, aspects deck.Deck[deck.Card] // the spent face cards that are in force
	queenRolls         Elements             // the cost roll of each queen among the aspects
	round, phase, step int
	played             bool // in this round
	costBySuit         bool // the cleric's primary element does not count: see migrate
}

func (e Encounter) checkStarted() error {
	if e.round == 0 {
		return fault.New(ErrInvalid, "this encounter has not started: use Rules.Start or Rules.Deal")
	}
	return nil
}

// Rules returns the options that the encounter began with.
func (e Encounter) Rules() Rules { return e.rules }

// Cleric returns the cleric with the tactics points and tokens that there are now.
// Its scores are those of the sheet; for a queen's, see [Encounter.Score].
func (e Encounter) Cleric() Cleric { return e.cleric }

// Hand returns the cards that are left, without the [Encounter.Aces].
func (e Encounter) Hand() deck.Deck[deck.Card] { return e.hand }

// Spent returns the cards that have been played from the hand, oldest first.
func (e Encounter) Spent() deck.Deck[deck.Card] { return e.spent }

// WithHand returns the encounter as it would be had the cleric been dealt these cards
// in place of those that are left. It lets a host hide a hand, or a bot guess at one.
// It is no action, so [Encounter.Step] stays as it is.
func (e Encounter) WithHand(hand deck.Deck[deck.Card]) (Encounter, error) {
	if err := cmp.Or(e.checkStarted(), checkCards(hand.Concat(e.spent))); err != nil {
		return e, err
	}
	if hand.Len() != e.hand.Len() {
		return e, fault.New(ErrInvalid, "the hand must have %s, not %d", text.Count(e.hand.Len(), "card", "cards"), hand.Len())
	}
	e.hand = hand
	return e, nil
}

// Round returns the number of the round, from 1 and counting on through the phases.
func (e Encounter) Round() int { return e.round }

// Phase returns the number of the phase, from 1.
func (e Encounter) Phase() int { return e.phase }

// Step returns the number of actions so far. A host can compare it to detect a stale request.
func (e Encounter) Step() int { return e.step }

// Equal reports whether two encounters are the same in every respect.
func (e Encounter) Equal(other Encounter) bool {
	return e.state == other.state && slices.Equal(e.creatures, other.creatures)
}

// SetCleric replaces the sheet, as when tactics points are gained or spent on
// something else, or a score changes. Start from [Encounter.Cleric], and keep the name.
func (e Encounter) SetCleric(c Cleric) (Encounter, error) {
	next, _, err := e.act(func(ch *change) (err error) {
		ch.cleric, err = e.rules.checkCleric(c)
		if err != nil {
			return fault.Cannot(ErrIllegal, "change the cleric", err)
		}
		if !e.isCleric(name.Fold(ch.cleric.Name)) {
			return fault.New(ErrIllegal, "cannot change the cleric's name from %s during an encounter", text.Quote(e.cleric.Name))
		}
		return nil
	})
	return next, err
}

func (e Encounter) isCleric(key string) bool { return key == name.Fold(e.cleric.Name) }

// SpendTokens takes n of the referee's tokens. What they buy is the host's business.
func (e Encounter) SpendTokens(n int) (Encounter, error) {
	next, _, err := e.act(func(ch *change) error {
		if err := fault.Range(ErrInvalid, "the number of tokens to spend", n, 1, maxPoints); err != nil {
			return fault.Cannot(ErrIllegal, "spend tokens", err)
		}
		if n > e.cleric.Tokens {
			return fault.New(ErrTooFewPoints, "cannot spend %s: the referee has %d", countTokens(n), e.cleric.Tokens)
		}
		ch.cleric.Tokens -= n
		return nil
	})
	return next, err
}

// Format prints what [Encounter.String] does for every verb, so that none shows the hand.
func (e Encounter) Format(f fmt.State, verb rune) { text.Format(f, verb, e.String()) }

// LogValue has package slog log what [Encounter.String] returns, and not the save.
func (e Encounter) LogValue() slog.Value { return slog.StringValue(e.String()) }

// String returns what anyone at the table can see: the time, the counts, and what is in force.
// The cleric's player also needs [Encounter.Hand].
func (e Encounter) String() string {
	if e.checkStarted() != nil {
		return "no encounter"
	}
	lines := []string{fmt.Sprintf("Phase %d, round %d. %s has %s and %s; the referee has %s.", e.phase, e.round,
		e.cleric.Name, text.Count(e.hand.Len(), "card", "cards"), text.Count(e.cleric.Tactics, "tactics point", "tactics points"), countTokens(e.cleric.Tokens))}
	list := func(title string, cards deck.Deck[deck.Card]) {
		if cards.Len() > 0 {
			lines = append(lines, title+": "+cards.String())
		}
	}
	list("Lasting aces", e.Aces())
	list("Aspects", e.aspects)
	for _, s := range e.Summonses() {
		lines = append(lines, "Summons: "+s.String())
	}
	for _, m := range e.creatures {
		if s := m.String(); s != "" {
			lines = append(lines, m.name+": "+s)
		}
	}
	if e.played {
		lines = append(lines, "This round's card has been played.")
	}
	return strings.Join(lines, "\n")
}

func countTokens(n int) string { return text.Count(n, "token", "tokens") }
func countWounds(n int) string { return text.Count(n, "wound", "wounds") }
func countHexes(n int) string  { return text.Count(n, "hex", "hexes") }
