package septimus

import (
	"fmt"

	"github.com/houserules/houserules/internal/text"
)

// Prompt says what this seat is asked to do, or whom it waits for, or how the fight ended.
func (v View) Prompt() string {
	switch f := &v.fight; {
	case !f.started():
		return ""
	case f.over:
		return f.headline()
	case !v.myTurn():
		return fmt.Sprintf("Waiting for %s: %s", v.SeatName(f.actor().Seat), f.headline())
	default:
		return f.headline() + " " + v.guidance()
	}
}

// headline says who is to choose what, such as "Brand (3) is to move and act.", or gives the result.
func (f *Fight) headline() string {
	if f.over {
		return f.result().String()
	}
	p := f.actor()
	task := "move and act"
	switch {
	case f.table.open():
		task = "play on in the wager"
	case len(f.slides) > 0:
		task = fmt.Sprintf("slide %s up to %s", f.roster.at(f.slides[0].Figure).name(), countHexes(f.slides[0].Hexes))
	case f.turn.spent():
		task = "finish the turn"
	case !p.free():
		task = "follow a reaction"
	case f.turn.Moved:
		task = "act, or move again"
	case f.turn.Acted:
		task = "move"
	}
	return fmt.Sprintf("%s (%d) %s to %s.", p.name(), p.ID, p.verb("is"), task)
}

// guidance explains the choice that this seat has now, for a newcomer.
func (v View) guidance() string {
	f := &v.fight
	p := f.active()
	if g, ok := v.Gamble(); ok {
		return fmt.Sprintf("%s playing %s, and each point won %s. %s", p.does("is"), gameNames[g.Wager.Game],
			g.Wager.prize(f.roster.at(g.Foe)), f.nameGamblers(either(g.Wager.Game == Blackjack, g.Blackjack.Prompt, g.Klondike.Prompt)()))
	}
	var s string
	switch {
	case len(f.slides) > 0:
		return "Choose the hex where the slide ends. A slide draws no attack."
	case !p.free():
		why := "shaken by failed morale checks"
		if p.Conduct.Face == 0 && f.status(p).Order != 0 {
			why = "under a cleric's order to " + p.Conduct.Reaction.String()
		}
		s = fmt.Sprintf("%s %s, and must %s.", p.it("is"), why, f.duty(p, p.Conduct.Act))
	case f.turn.spent():
		s = p.it("has") + " no move or action left."
	case f.turn.Acted:
		s = fmt.Sprintf("%s acted, and may go up to %s or end the turn.", p.it("has"), countHexes(f.speed(p)))
	case len(f.attackable()) > 0:
		s = fmt.Sprintf("A foe is within reach of %s attack, which is %[1]s one action.", p.its())
	default:
		s = fmt.Sprintf("%s go up to %s, and %s a foe %s.", p.it("may"), countHexes(f.speed(p)), p.verb("attacks"),
			either(p.reach() > 1, "within "+countHexes(p.reach()), "in the next hex"))
	}
	if cl := f.activeCleric(); cl != nil && f.readyMagic(cl).Ready() == nil {
		s += fmt.Sprintf(" %s also play a card, for a tactics point (%s %d).", text.Capital(p.it("may")), p.it("has"), p.Tactics)
	}
	if f.round == 1 {
		s += " Clear the field of foes to win."
	}
	return text.Capital(s)
}
