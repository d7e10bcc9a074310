package invoke

import (
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
)

// A change is one action under way, on its own copy of an encounter.
type change struct {
	Encounter
	events []Event
}

// act runs an action on a copy of the encounter, and returns the old one on an error.
func (e Encounter) act(action func(*change) error) (Encounter, []Event, error) {
	if err := e.checkCanAct(); err != nil {
		return e, nil, err
	}
	ch := change{Encounter: e}
	ch.creatures = slices.Clone(e.creatures)
	if err := action(&ch); err != nil {
		return e, nil, err
	}
	ch.creatures = slices.DeleteFunc(ch.creatures, creatureState.empty)
	ch.step++
	return ch.Encounter, ch.events, nil
}

// checkCanAct returns an error unless the encounter can take an action.
func (e Encounter) checkCanAct() error {
	if e.step == sheet.MaxActions {
		return fault.New(ErrIllegal, "an encounter has at most %d actions: start a new one", sheet.MaxActions)
	}
	if err := e.checkStarted(); err != nil {
		return fault.Cannot(ErrIllegal, "act", err)
	}
	return nil
}

func (ch *change) record(e Event) { ch.events = append(ch.events, e) }

func roll(r Rand, pool dice.Pool) (dice.Roll, error) {
	if r == nil {
		return dice.Roll{}, fault.NoRand(ErrInvalid)
	}
	return pool.Roll(r)
}

// without returns the cards less one, if it is among them.
func without(cards deck.Deck[deck.Card], card deck.Card) deck.Deck[deck.Card] {
	if cards.Contains(card) {
		cards, _ = cards.Remove(card) // fails only for a card that is not there
	}
	return cards
}
