package skirmish

import (
	"encoding/json"

	"github.com/houserules/houserules/deck"
)

// MarshalJSON writes what the view shows, for a program in another language.
// It is not a save, and does not load. The zero View is null.
func (v View) MarshalJSON() ([]byte, error) {
	g := &v.game
	if g.field == nil {
		return []byte("null"), nil
	}
	var toMove *int
	if seat, ok := v.Turn(); ok {
		toMove = &seat
	}
	result, over := g.result()
	if !over {
		result = Result{}
	}
	return json.Marshal(struct {
		Seat     int          `json:"seat"`
		Step     int          `json:"step"`
		ToMove   *int         `json:"to_move"`
		Players  [2]Player    `json:"players"`
		Round    int          `json:"round"`
		Phase    Phase        `json:"phase"`
		Rules    Rules        `json:"rules"`
		Hand     []deck.Tarot `json:"hand"`
		Result   Result       `json:"result,omitzero"`
		Active   ModelID      `json:"active,omitzero"`
		Actions  int          `json:"actions"`
		Combat   Combat       `json:"combat,omitzero"`
		Discards []deck.Tarot `json:"discards"`
		Pieces   []Piece      `json:"pieces"`
		Markers  []Marker     `json:"markers"`
		Scenario string       `json:"scenario"`
		Table    Table        `json:"table"`
		Terrain  []Block      `json:"terrain"`
	}{
		v.seat, g.step, toMove, [2]Player{v.Player(0), v.Player(1)}, g.turn, g.phase, g.field.rules,
		list(v.Hand().Cards()), result, g.active, g.actions, g.combat, list(g.played.Cards()), v.Pieces(), v.Markers(),
		g.field.scenario.Name, g.field.scenario.Table, list(g.field.terrain),
	})
}

// list makes an empty list [] in JSON, and not null.
func list[T any](items []T) []T { return append([]T{}, items...) }

// UnmarshalJSON always fails, with an error that matches [ErrInvalid], since a view
// lacks the hidden cards. Save and load the [Game], and take a view of that.
func (*View) UnmarshalJSON([]byte) error {
	return invalid("a view does not load: save and load the game instead")
}
