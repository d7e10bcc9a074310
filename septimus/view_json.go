package septimus

import (
	"encoding/json"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// A shownPiece is a figure with all else that a view knows of it.
type shownPiece struct {
	Piece
	Status invoke.Status `json:"status,omitzero"`
	Cards  Cards         `json:"cards,omitzero"`
}

type shownPlayer struct {
	Name   string `json:"name"`
	Side   int    `json:"side"`
	Tokens int    `json:"tokens"` // of that side
}

// MarshalJSON writes what the view shows, for a page or a program in another language. Its "hand"
// has the cards of all this seat's clerics. It is not a save, and does not load. The zero View is null.
func (v View) MarshalJSON() ([]byte, error) {
	f := &v.fight
	if !f.started() {
		return json.Marshal(nil)
	}
	var pieces []shownPiece
	var hand []deck.Card
	for _, p := range v.Pieces() {
		cards, _ := v.Cards(p.ID)
		pieces = append(pieces, shownPiece{p, v.Status(p.ID), cards})
		if p.Seat == v.seat {
			hand = append(hand, cards.Hand.Cards()...)
		}
	}
	players := make([]shownPlayer, f.Seats())
	for seat := range players {
		side := f.roster.sideOf(seat)
		players[seat] = shownPlayer{v.SeatName(seat), side, f.tokens(side)}
	}
	toMove, playing := v.Turn()
	round, _ := v.Gamble()
	return json.Marshal(struct {
		Seat     int            `json:"seat"`
		Step     int            `json:"step"`
		ToMove   *int           `json:"to_move"`
		Players  []shownPlayer  `json:"players"`
		Round    int            `json:"round"`
		Phase    morale.Quality `json:"phase"`
		Rules    Rules          `json:"rules"`
		Hand     []deck.Card    `json:"hand,omitempty"`
		Result   *Result        `json:"result,omitzero"`
		Scenario string         `json:"scenario"`
		Field    Field          `json:"field"`
		Elapsed  int            `json:"rounds_into_phase"`
		Actor    ID             `json:"actor,omitzero"`
		Waiting  []ID           `json:"waiting,omitempty"`
		Pieces   []shownPiece   `json:"pieces"`
		Gamble   Gamble         `json:"gamble,omitzero"`
	}{
		Seat: v.seat, Step: f.step, ToMove: either(playing, &toMove, nil),
		Players: players,
		Round:   f.round, Phase: f.clock.Phase, Rules: f.rules, Hand: hand, Result: either(f.over, new(f.result()), nil),
		Scenario: f.name, Field: f.field, Elapsed: f.clock.Elapsed, Actor: v.Actor(), Waiting: f.waiting, Pieces: pieces, Gamble: round,
	})
}

// MarshalJSON writes each set of cards as a list.
func (c Cards) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Left    int             `json:"left"`
		Hand    []deck.Card     `json:"hand,omitempty"`
		Spent   []deck.Card     `json:"spent,omitempty"`
		Aces    []deck.Card     `json:"aces,omitempty"`
		Aspects []deck.Card     `json:"aspects,omitempty"`
		Scores  invoke.Elements `json:"scores"`
	}{c.Left, c.Hand.Cards(), c.Spent.Cards(), c.Aces.Cards(), c.Aspects.Cards(), c.Scores})
}

// UnmarshalJSON always returns an error that matches [ErrInvalid]: save the [Fight] instead.
func (*View) UnmarshalJSON([]byte) error {
	return invalid("a view does not load: save the fight instead")
}
