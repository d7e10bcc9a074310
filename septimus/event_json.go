package septimus

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/morale"
)

// eventFields is an Event without its methods.
type eventFields Event

// An eventJSON is an event as JSON has it. Its pointers are the facts whose zero means something,
// such as the hex 0,0 or a failed roll. They are set for the kinds of event that have them.
type eventJSON struct {
	eventFields
	To     *Hex            `json:"to,omitzero"`
	Amount *int            `json:"amount,omitzero"`
	Wounds *int            `json:"wounds,omitzero"`
	Passed *bool           `json:"passed,omitzero"`
	Phase  *morale.Quality `json:"phase,omitzero"`
	Cause  *morale.Cause   `json:"cause,omitzero"`
	State  *morale.State   `json:"state,omitzero"`
	Cards  []deck.Card     `json:"cards,omitempty"`

	OldRoll dice.Roll `json:"roll,omitzero"` // what version 1 called the dice
}

// MarshalJSON writes the event's kind, its text, and each fact that its kind has, zero or not.
func (e Event) MarshalJSON() ([]byte, error) {
	is := func(kinds ...EventKind) bool { return slices.Contains(kinds, e.Kind) }
	return json.Marshal(eventJSON{
		eventFields: eventFields(e),
		To:          fact(e.To, is(Moved, Joined, Summoned)),
		Amount:      fact(e.Amount, is(Settled, Healed) || is(Saved) && e.Order == 0 || e.Blackjack == gamble.BlackjackHandDecided),
		Wounds:      fact(e.Wounds, is(Wounded, Healed)),
		Passed:      fact(e.Passed, e.TN != 0 || is(PhaseRolled)),
		Phase:       fact(e.Phase, is(PhaseBegan)),
		Cause:       fact(e.Cause, is(Checked)),
		State:       fact(e.State, is(Healed, Checked, Reacted, Directed, Rallied)),
		Cards:       e.Cards.Cards(),
	})
}

// UnmarshalJSON reads what [Event.MarshalJSON] writes.
func (e *Event) UnmarshalJSON(data []byte) error {
	return save.LoadPart(ErrInvalid, e, data, func(w eventJSON) (Event, error) {
		e := Event(w.eventFields)
		e.To, e.Amount, e.Wounds, e.Passed = orZero(w.To), orZero(w.Amount), orZero(w.Wounds), orZero(w.Passed)
		e.Phase, e.Cause, e.State = orZero(w.Phase), orZero(w.Cause), orZero(w.State)
		e.Cards, e.Roll = deck.Of(w.Cards...), cmp.Or(e.Roll, w.OldRoll)
		return e, eventKinds.Check(e.Kind)
	})
}

// fact returns a pointer to a value, or nil if it is zero and that means nothing.
func fact[T comparable](value T, zeroCounts bool) *T {
	var zero T
	return either(zeroCounts || value != zero, &value, nil)
}

func orZero[T any](p *T) T { return *cmp.Or(p, new(T)) }
