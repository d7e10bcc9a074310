package skirmish

import (
	"encoding/json"

	"github.com/houserules/houserules/deck"
)

// MarshalJSON writes the facts of the event's sentence, for a client to show. Chips or wounds are
// its "amount", a card that is played is in "cards", and a number of cards is its "count".
func (e Event) MarshalJSON() ([]byte, error) {
	out := struct {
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
		Dice       []int          `json:"dice,omitempty"`
		Suit       deck.TarotSuit `json:"suit,omitzero"`
		Why        string         `json:"why,omitzero"`
		Exchange   Exchange       `json:"exchange,omitzero"`
		Result     Result         `json:"result,omitzero"`
	}{
		Kind: e.Kind, Seat: e.Seat, Model: e.Model, Name: e.Name, Target: e.Target, Objective: e.Objective,
		TargetName: e.TargetName, From: e.From, To: e.To, Round: e.Turn, Dice: e.Roll.Faces(), Suit: e.Play.Suit,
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
		_, why := trick(e.Exchange.Attacker.Play, e.Exchange.Defender.Play)
		out.Why = string(why)
	}
	return json.Marshal(out)
}

// A savedEvent is an event as a save holds it: field by field.
type savedEvent Event

func convertEvents[To, From Event | savedEvent](events []From) (converted []To) {
	for _, e := range events {
		converted = append(converted, To(e))
	}
	return converted
}
