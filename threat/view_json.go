package threat

import (
	"encoding/json"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

type viewJSON struct {
	Seat    int          `json:"seat"`
	Step    int          `json:"step"`
	ToMove  *int         `json:"to_move"`
	Players []playerJSON `json:"players"`
	Round   int          `json:"round"` // 0 between fights
	Phase   phase        `json:"phase"`
	Rules   Rules        `json:"rules"`
	Hand    []deck.Card  `json:"hand,omitzero"`
	Result  *resultJSON  `json:"result,omitzero"`

	Discards  []deck.Card   `json:"discards,omitzero"`
	Encounter encounterJSON `json:"encounter"`
	Who       string        `json:"who,omitzero"` // must play
	YetToGo   []string      `json:"yet_to_go"`
	Foes      []foeJSON     `json:"foes"`
	Pending   *pendingJSON  `json:"pending,omitzero"`
	Task      Task          `json:"task,omitzero"`
	Contest   Attack        `json:"contest,omitzero"`
}

// A playerJSON is a hero, or the referee, who has only a name and cards.
type playerJSON struct {
	Name  string `json:"name"`
	Cards Counts `json:"cards"`
	*HeroStatus
	XP        *XP      `json:"xp,omitzero"` // even if it is 0
	Number    int      `json:"number,omitzero"`
	Level     int      `json:"level,omitzero"`
	Abilities []string `json:"abilities,omitzero"`
}

type foeJSON struct {
	FoeStatus
	Number    int      `json:"number"`
	Left      int      `json:"left"`
	DownAt    int      `json:"down_at"`
	Abilities []string `json:"abilities"`
}

type encounterJSON struct {
	Number   int    `json:"number"` // of the last to begin, or 0
	Of       int    `json:"of"`
	Name     string `json:"name,omitzero"`
	Reserves int    `json:"reserves"`
	Lost     bool   `json:"lost"`
}

type pendingJSON struct {
	Pending
	Cards []deck.Card `json:"cards"`
}

type resultJSON struct {
	Ending ending `json:"ending,omitzero"`
	Party  []Hero `json:"party"`
}

// MarshalJSON writes what the view shows, for a client to display. It does not load.
func (v View) MarshalJSON() ([]byte, error) {
	g := &v.game
	if g.table.heroes == nil {
		return []byte("null"), nil
	}
	j := viewJSON{
		Seat: v.seat, Step: v.Step(), Round: g.round, Phase: g.phase(), Rules: g.table.rules,
		Players:   []playerJSON{{Name: v.SeatName(RefereeSeat), Cards: v.Referee()}},
		Encounter: encounterJSON{g.begun, len(g.plan.encounters), g.title(), len(g.reserves()), g.lost},
		Who:       v.Who(), YetToGo: append([]string{}, g.namesYetToGo(Able)...), Foes: []foeJSON{}, Task: g.task, Contest: g.contest,
	}
	if seat, ok := v.Turn(); ok {
		j.ToMove = &seat
	} else {
		j.Result = &resultJSON{g.ending, append([]Hero{}, g.Party()...)}
	}
	if v.seat != NoSeat {
		j.Hand, j.Discards = v.Hand().Cards(), v.Discards().Cards()
	}
	for i, h := range v.Heroes() {
		j.Players = append(j.Players, playerJSON{h.Name, h.Cards, &h, &h.XP, i + 1, h.XP.Level(), g.table.heroAt(i).abilities()})
	}
	for i, f := range v.Foes() {
		who := g.table.foeAt(i)
		j.Foes = append(j.Foes, foeJSON{f, who.number, f.Left(), f.DownAt(), who.abilities()})
	}
	if p, ok := v.Pending(); ok {
		j.Pending = &pendingJSON{p, p.Worth.Cards.Cards()}
		j.Pending.Worth.Cards = deck.Deck[deck.Card]{}
	}
	return json.Marshal(j)
}

// UnmarshalJSON always fails with [ErrInvalid], since a view is not a save. Load the [Game] or the
// [Adventure], and take a view of that.
func (v *View) UnmarshalJSON([]byte) error {
	return fault.New(ErrInvalid, "a view does not load: save the Game or the Adventure instead")
}
