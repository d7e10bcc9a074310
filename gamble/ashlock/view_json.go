package ashlock

import (
	"encoding/json"
	"slices"

	"github.com/houserules/houserules/internal/fault"
)

type viewJSON struct {
	Seat       int             `json:"seat"`
	Step       int             `json:"step"`
	ToMove     *int            `json:"to_move"`
	Players    [2]playerJSON   `json:"players"`
	Round      int             `json:"round"`
	Phase      Phase           `json:"phase"`
	Rules      Rules           `json:"rules"`
	Hand       []Card          `json:"hand,omitzero"`
	Result     *resultJSON     `json:"result,omitzero"`
	Deployment []Card          `json:"deployment,omitzero"`
	CardNotes  map[Card]string `json:"card_notes,omitempty"`
	Hint       Hint            `json:"hint,omitzero"`
	Sensed     Type            `json:"sensed,omitzero"`
	Misread    bool            `json:"misread,omitzero"`
	Rattled    bool            `json:"rattled,omitzero"`
	Inspired   bool            `json:"inspired,omitzero"`
	DeckSize   int             `json:"deck_size"`
	Unseen     []Card          `json:"unseen"`
	LastRound  *Event          `json:"last_round,omitzero"`
}

type playerJSON struct {
	Name           string `json:"name"`
	Resources      int8   `json:"resources"`
	HandSize       int8   `json:"hand_size"`
	DeploymentSize int8   `json:"deployment_size,omitzero"`
	Claim          Mix    `json:"claim,omitzero"`
	Commitment     int8   `json:"commitment,omitzero"`
}

type resultJSON struct {
	Winner int    `json:"winner"` // NoSeat for a draw
	Reason Reason `json:"reason"`
}

// MarshalJSON writes the view for a client to show. Its keys are seat, step, to_move, players,
// round, phase, rules, deck_size and unseen; for a player also hand, deployment, card_notes and
// what its checks left it with; last_round, which is [View.RoundResult]; and result once the game
// is over. The zero View is null.
func (v View) MarshalJSON() ([]byte, error) {
	if v.clock.round == 0 {
		return []byte("null"), nil
	}
	out := viewJSON{
		Seat: v.Seat(), Step: v.Step(), Round: v.Round(), Phase: v.Phase(), Rules: v.Rules(),
		Hint: v.own.reading.hint, Sensed: v.own.reading.named, Misread: v.Misread(), Rattled: v.Rattled(), Inspired: v.Inspired(),
		DeckSize: v.DeckSize(), Unseen: v.unseen().appendCards([]Card{}), CardNotes: map[Card]string{},
	}
	for seat, f := range v.sides {
		out.Players[seat] = playerJSON{v.SeatName(seat), f.resources, f.inHand, f.deployed, f.claim, f.committed}
	}
	if v.seated {
		out.Hand, out.Deployment = v.own.hand.appendCards([]Card{}), v.own.cards.cards()
	}
	for _, c := range slices.Concat(out.Hand, out.Deployment) {
		out.CardNotes[c] = v.CardNote(c)
	}
	if last, ok := v.RoundResult(); ok {
		out.LastRound = &last
	}
	if seat, playing := v.Turn(); playing {
		out.ToMove = &seat
	} else {
		end := v.ending()
		out.Result = &resultJSON{end.Seat, end.Reason}
	}
	return json.Marshal(out)
}

// UnmarshalJSON returns an error that matches [ErrInvalid], since a view does not load.
func (*View) UnmarshalJSON([]byte) error {
	return fault.New(ErrInvalid, "a view does not load from JSON: save and load the Game, and take its View")
}
