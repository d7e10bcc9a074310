package skirmish

import (
	"cmp"
	"encoding/json"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/save"
)

// eventJSON is an event as a client gets it. A pointer is set where zero means something.
type eventJSON struct {
	Kind       EventKind      `json:"kind"`
	Seat       int            `json:"seat"`
	Model      ModelID        `json:"model,omitzero"`
	Name       string         `json:"name,omitzero"`
	Target     ModelID        `json:"target,omitzero"`
	Objective  ObjectiveID    `json:"objective,omitzero"`
	TargetName string         `json:"target_name,omitzero"`
	From       Point          `json:"from,omitzero"`
	To         Point          `json:"to,omitzero"`
	Round      int            `json:"round,omitzero"`
	Rise       *int           `json:"rise,omitzero"`
	Amount     *int           `json:"amount,omitzero"`
	Count      *int           `json:"count,omitzero"`
	Value      *int           `json:"value,omitzero"`
	Cards      []deck.Tarot   `json:"cards,omitempty"`
	Dice       dice.Roll      `json:"dice,omitzero"`
	Suit       deck.TarotSuit `json:"suit,omitzero"`
	Why        decider        `json:"why,omitzero"`
	Exchange   Exchange       `json:"exchange,omitzero"`
	Result     Result         `json:"result,omitzero"`
}

// MarshalJSON writes the facts of the event's sentence, for a client to show. Chips or wounds are
// its "amount", a card that is played is in "cards", and a number of cards is its "count".
func (e Event) MarshalJSON() ([]byte, error) {
	out := eventJSON{
		Kind: e.Kind, Seat: e.Seat, Model: e.Model, Name: e.Name, Target: e.Target, Objective: e.Objective,
		TargetName: e.TargetName, From: e.From, To: e.To, Round: e.Turn, Dice: e.Roll, Suit: e.Play.Suit,
		Exchange: e.Exchange, Result: e.Result,
	}
	switch e.Kind {
	case Reshuffled:
		out.Count = &e.Cards
	case Refilled:
		out.Amount, out.Count = &e.Chips, &e.Cards
	case Moved:
		out.Rise = &e.Rise
	case Staked, Removed:
		out.Amount = &e.Chips
	case Played:
		out.Value = new(e.Play.Value())
	case Tied, Parried, Glanced, Wounded:
		out.Amount = &e.Wounds
	}
	if e.Play.Card != 0 {
		out.Cards = []deck.Tarot{e.Play.Card}
	}
	if e.Exchange != (Exchange{}) {
		_, out.Why = trick(e.Exchange.Attacker.Play, e.Exchange.Defender.Play)
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what MarshalJSON writes, or an event as a save holds it. On an error the
// event is unchanged.
func (e *Event) UnmarshalJSON(data []byte) error {
	if save.LoadPart(ErrInvalid, e, data, func(saved savedEvent) (Event, error) { return Event(saved), nil }) == nil {
		return nil
	}
	return save.LoadPart(ErrInvalid, e, data, eventJSON.event)
}

func (in eventJSON) event() (Event, error) {
	number := func(n *int) int { return *cmp.Or(n, new(0)) }
	e := Event{
		Kind: in.Kind, Seat: in.Seat, Model: in.Model, Name: in.Name, Target: in.Target, Objective: in.Objective,
		TargetName: in.TargetName, From: in.From, To: in.To, Turn: in.Round, Roll: in.Dice,
		Rise: number(in.Rise), Cards: number(in.Count), Exchange: in.Exchange, Result: in.Result,
	}
	switch {
	case len(in.Cards) > 0:
		e.Play.Card = in.Cards[0]
	case in.Kind == Played:
		e.Play = Play{Total: number(in.Value), Suit: in.Suit}
	case in.Kind == Wounded:
		e.Wounds = number(in.Amount)
	default:
		e.Chips = number(in.Amount)
	}
	return e, inRange("the number of cards played", len(in.Cards), 0, 1)
}

// A savedEvent is an event as a save holds it: field by field.
type savedEvent Event

func convertEvents[To, From Event | savedEvent](events []From) (converted []To) {
	for _, e := range events {
		converted = append(converted, To(e))
	}
	return converted
}
