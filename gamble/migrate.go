package gamble

import (
	"cmp"
	"encoding/json"

	"github.com/houserules/houserules/deck"
)

// This file reads the events and hands that a host stored in their first form, which has "points"
// for "amount", "card" for "cards", and a hand's cards in one string.

// UnmarshalJSON reads a hand as any release wrote it.
func (h *BlackjackHand) UnmarshalJSON(data []byte) error {
	type plain BlackjackHand
	var first struct {
		plain
		Cards *deck.Deck[deck.Card] `json:"cards"`
	}
	if json.Unmarshal(data, &first) != nil || first.Cards == nil {
		return json.Unmarshal(data, (*plain)(h))
	}
	*h = BlackjackHand(first.plain)
	h.Cards = first.Cards.Cards()
	return nil
}

// UnmarshalJSON reads an event as any release wrote it.
func (e *BlackjackEvent) UnmarshalJSON(data []byte) error {
	type plain BlackjackEvent
	in := struct {
		plain
		Seat        *int      `json:"seat"`
		FirstCard   deck.Card `json:"card"`
		FirstPoints float64   `json:"points"`
	}{plain: plain(*e)}
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	*e = BlackjackEvent(in.plain)
	if in.Seat != nil {
		e.Seat = *in.Seat
		return nil
	}
	e.Points = cmp.Or(in.FirstPoints, e.Points)
	if in.FirstCard != 0 {
		e.Cards = []deck.Card{in.FirstCard}
	}
	switch e.Kind {
	case BlackjackShuffled:
		e.Seat = NoSeat
	case BlackjackDealt:
		e.Cards, e.Points = append([]deck.Card(nil), e.Hand.Cards...), float64(e.Hand.Stake)
	case BlackjackDealerShowed, BlackjackDealerPeeked, BlackjackDealerTurned, BlackjackDealerDrew:
		e.Seat = FoeSeat
	}
	return nil
}

// UnmarshalJSON reads an event as any release wrote it.
func (e *KlondikeEvent) UnmarshalJSON(data []byte) error {
	type plain KlondikeEvent
	in := struct {
		plain
		FirstPoints int `json:"points"`
	}{plain: plain(*e)}
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	*e = KlondikeEvent(in.plain)
	e.Points = cmp.Or(in.FirstPoints, e.Points)
	if e.Kind == KlondikeShown {
		e.Rank = e.Hand.Rank()
	}
	return nil
}
