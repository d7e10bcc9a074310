package threat

import (
	"encoding/json"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

// An eventJSON is an Event's JSON. A pointer is set if its kind of event has that fact, even a
// zero.
type eventJSON struct {
	Kind    EventKind   `json:"kind,omitzero"`
	Seat    *int        `json:"seat,omitzero"`
	Who     string      `json:"who,omitzero"`
	Target  string      `json:"target,omitzero"`
	Trick   string      `json:"trick,omitzero"`
	Title   string      `json:"title,omitzero"`
	Suit    deck.Suit   `json:"suit,omitzero"`
	Cards   []deck.Card `json:"cards,omitzero"`
	Worth   *Worth      `json:"worth,omitzero"`
	Against *int        `json:"against,omitzero"`
	Success *bool       `json:"success,omitzero"`
	Amount  *int        `json:"amount,omitzero"`
	Left    *int        `json:"left,omitzero"`
}

// MarshalJSON writes the kind and the fields that it sets. The cards played are a list, "cards".
func (e Event) MarshalJSON() ([]byte, error) {
	j := eventJSON{Kind: e.Kind, Who: e.Who, Target: e.Target, Trick: e.Trick, Title: e.Title, Suit: e.Suit}
	is := func(kinds ...EventKind) bool { return slices.Contains(kinds, e.Kind) }
	if e.Who != "" || e.Seat != 0 {
		j.Seat = &e.Seat
	}
	if e.Worth != (Worth{}) || is(Attempted, Attacked, Challenged, Defended) {
		j.Cards, j.Worth = e.Worth.Cards.Cards(), &e.Worth
		e.Worth.Cards = deck.Deck[deck.Card]{}
	}
	if e.Against != 0 || is(TaskSet, Attempted, Defended) {
		j.Against = &e.Against
	}
	if e.Success || is(Attempted, Defended, FightEnded) {
		j.Success = &e.Success
	}
	if e.Amount != 0 || is(FightEnded, TrickUsed, Damaged, Healed, CardsDrawn, XPHandedOut) {
		j.Amount = &e.Amount
	}
	if e.Left != 0 || is(Damaged, Healed, FightEnded) {
		j.Left = &e.Left
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (e *Event) UnmarshalJSON(data []byte) error {
	var j eventJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return fault.Wrap(ErrInvalid, err, "cannot read an event")
	}
	*e = Event{
		Kind: j.Kind, Who: j.Who, Seat: orZero(j.Seat), Target: j.Target, Trick: j.Trick, Title: j.Title, Suit: j.Suit,
		Worth: orZero(j.Worth), Against: orZero(j.Against), Success: orZero(j.Success), Amount: orZero(j.Amount), Left: orZero(j.Left),
	}
	e.Worth.Cards = e.Worth.Cards.Add(j.Cards...)
	return nil
}

func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
