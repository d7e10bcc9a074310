package septimus

import (
	"slices"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/morale"
)

// savedRules are the rules in a fight's save. Its HalfPoint tells "roll" from no word at all.
type savedRules struct {
	Rules
	HalfPoint *gamble.Rounding `json:"half_point"`
}

// migrate upgrades a version 1 fight, which goes on under the defaults that it began with: the
// basic rules, the Generic column for a figure with no doctrine, and no half point.
func (f *Fight) migrate(saved savedRules) {
	if saved.HalfPoint == nil {
		f.rules.HalfPoint = gamble.DropHalf
	}
	f.rules.Morale.Doctrine, f.clock.Rules.Doctrine = morale.Generic, morale.Generic
	f.rules.Basic = true
	for i := range f.roster {
		p := &f.roster[i]
		p.Side, p.Agreed = p.Seat, p.Figure.Agreed // it had a seat for each side, and no other
	}

	// Its events lack their seats, wounds and phases, which follow by going back from now.
	phase, later := f.clock.Phase, map[ID]int{} // the wounds that each figure has lost since
	for i, e := range slices.Backward(f.events) {
		e.Seat, e.Critical = NoSeat, e.Kind == Attacked && e.Passed && isCritical(e.Roll)
		switch {
		case e.Kind == FightEnded:
			e.Seat, e.Result = f.result().Winner, f.result()
		case e.Kind == PhaseBegan:
			e.Phase, phase = phase, max(phase, morale.Fixed)-1
		case f.roster.has(e.Figure):
			p := f.roster.at(e.Figure)
			e.Seat = p.Seat
			if next := f.events[min(i+1, len(f.events)-1)]; e.Kind == Saved && e.Order == 0 && next.Kind == Wounded {
				e.Amount = next.Amount
			}
			if e.Kind == Wounded || e.Kind == Healed {
				e.Wounds = p.Wounds + later[p.ID]
				later[p.ID] += either(e.Kind == Wounded, e.Amount, -e.Amount)
			}
		}
		f.events[i] = e
	}
}
