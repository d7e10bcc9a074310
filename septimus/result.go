package septimus

import "fmt"

// A Result is how a fight ended.
type Result struct {
	Winner int    `json:"winner"`         // a side, or NoSeat for a tie
	Name   string `json:"name,omitzero"`  // of the winning side
	Loser  string `json:"loser,omitzero"` // the name of the other
	// Fell and Fled count the losing side's figures, not counting summonses.
	Fell int `json:"fell"`
	Fled int `json:"fled"`
	// OutOfTime marks a tie in which both sides still held the field after the last round.
	OutOfTime bool `json:"out_of_time,omitzero"`
}

// String says who won and why, such as "Victory goes to the Party. Of the Goblins, 5 fell and 3
// fled."
func (res Result) String() string {
	switch {
	case res.OutOfTime:
		return "The fight is a tie. Both sides still hold the field after the last round."
	case res.Name == "":
		return "The fight is a tie. Neither side has anyone left on the field."
	}
	losses := fmt.Sprintf("%d fell and %d fled", res.Fell, res.Fled)
	if res.Fell == 0 || res.Fled == 0 {
		losses = "every figure " + either(res.Fled == 0, "fell", "fled")
	}
	return fmt.Sprintf("Victory goes to %s. Of %s, %s.", res.Name, res.Loser, losses)
}

// result gives the victory to a side that alone has a figure on the field (F18).
func (f *Fight) result() Result {
	first, second := f.roster.holdsField(0), f.roster.holdsField(1)
	if !f.over || first == second {
		return Result{Winner: NoSeat, OutOfTime: f.over && first}
	}
	winner := either(first, 0, 1)
	res := Result{Winner: winner, Name: f.sides[winner], Loser: f.sides[1-winner]}
	for i := range f.roster {
		switch p := &f.roster[i]; {
		case p.Side == winner, p.Summoner != 0:
		case p.Fate == Fallen:
			res.Fell++
		default:
			res.Fled++
		}
	}
	return res
}

// decided reports whether a side has no figure left on the field.
func (f *Fight) decided() bool { return !f.roster.holdsField(0) || !f.roster.holdsField(1) }
