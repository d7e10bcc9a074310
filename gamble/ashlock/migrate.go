package ashlock

import (
	"encoding/json"

	"github.com/houserules/houserules/deck"
)

// UnmarshalJSON reads an event as any release wrote it. The first form has its cards in one string,
// and a result has no reason and gives the resources as "totals".
func (e *Event) UnmarshalJSON(data []byte) error {
	type plain Event
	var first struct {
		plain
		Cards *deck.Deck[Card] `json:"cards"`
	}
	if json.Unmarshal(data, &first) == nil && first.Cards != nil {
		*e = Event(first.plain)
		e.Cards = first.Cards.Cards()
	} else if err := json.Unmarshal(data, (*plain)(e)); err != nil {
		return err
	}
	if result := e.Kind == Won || e.Kind == Tied || e.Kind == Ended; result && e.Reason == 0 && len(e.Totals) == 2 {
		e.Resources, e.Totals = [2]int(e.Totals), nil
	}
	return nil
}
