package skirmish

import (
	"fmt"

	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A Reason is what decided a battle (S23).
type Reason uint8

// The reasons, in the order in which they are tried. The zero Reason is none.
const (
	LastStanding   Reason = iota + 1 // the loser has no models
	MoreObjectives                   // after the last turn
	MoreWounds                       // dealt, with the objectives equal
	Drawn                            // all was equal
)

var reasons = text.Enum[Reason]{
	Kind: ErrInvalid, Noun: "reason",
	Words: []string{LastStanding: "last standing", "more objectives", "more wounds", "drawn"},
}

// String returns the reason in words, such as "more objectives".
func (r Reason) String() string { return reasons.String(r) }

// MarshalText returns the reason in words.
func (r Reason) MarshalText() ([]byte, error) { return reasons.Marshal(r) }

// UnmarshalText reads a reason's words.
func (r *Reason) UnmarshalText(words []byte) error { return reasons.Unmarshal(r, words) }

// A Result is how a battle ended.
type Result struct {
	Winner int    `json:"winner"`        // a seat, or NoSeat
	Name   string `json:"name,omitzero"` // of the winning force
	Reason Reason `json:"reason,omitzero"`
	Tally  [2]int `json:"tally"` // each seat's count of what decided it: models, objectives or wounds dealt
}

// String returns text such as "Victory goes to the Garrison, with 2 objectives to 1."
func (r Result) String() string {
	most, fewest := max(r.Tally[0], r.Tally[1]), min(r.Tally[0], r.Tally[1])
	switch r.Reason {
	case LastStanding:
		return fmt.Sprintf("Victory goes to %s, with no foe left standing.", r.Name)
	case MoreObjectives:
		return fmt.Sprintf("Victory goes to %s, with %s to %d.", r.Name, countObjectives(most), fewest)
	case MoreWounds:
		return fmt.Sprintf("Victory goes to %s, with %s dealt to %d.", r.Name, countWounds(most), fewest)
	case Drawn:
		return "The battle is a tie."
	}
	return "The battle is not decided."
}

func (g *Game) result() (r Result, over bool) {
	if g.field == nil || g.phase != Over {
		return Result{Winner: NoSeat}, false
	}
	a, b := g.player(0), g.player(1)
	switch {
	case g.wipedOut():
		r = Result{Reason: LastStanding, Tally: [2]int{a.Models, b.Models}}
	case a.Objectives != b.Objectives:
		r = Result{Reason: MoreObjectives, Tally: [2]int{a.Objectives, b.Objectives}}
	default:
		r = Result{Reason: MoreWounds, Tally: [2]int{a.WoundsDealt, b.WoundsDealt}}
	}
	r.Winner = seats.Leader(r.Tally[0], r.Tally[1])
	if r.Winner == NoSeat {
		r.Reason = Drawn
	} else {
		r.Name = g.field.scenario.Forces[r.Winner].Name
	}
	return r, true
}
