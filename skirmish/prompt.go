package skirmish

import (
	"fmt"

	"github.com/houserules/houserules/internal/fault"
)

// Prompt says what this seat is asked, or whom it waits for, or how the battle ended.
func (v View) Prompt() string {
	g := &v.game
	seat, ok := g.Turn()
	switch {
	case !ok:
		result, _ := g.result()
		return result.String()
	case seat == v.seat:
		return g.question()
	case g.phase.inCombat():
		b := g.bout()
		return fmt.Sprintf("Waiting for %s. %s", v.SeatName(seat), b.prompt())
	}
	return fmt.Sprintf("Waiting for %s to %s.", v.SeatName(seat), tasks[g.phase].words)
}

// SeatName returns the name of a seat's force, or "" for any seat but 0 and 1.
func (v View) SeatName(seat int) string { return v.Player(seat).Name }

// question is the prompt for the seat that is to move.
func (g *Game) question() string {
	switch g.phase {
	case Activating:
		return fmt.Sprintf("Turn %d of %d: activate a model, which then has two actions. %s",
			g.turn, g.field.rules.Turns, g.standings())
	case Acting:
		m := g.model(g.active)
		left := fmt.Sprintf("%s has %s left: ", m.Name, countActions(g.actions))
		if m.Ranged.Range == 0 {
			return left + "move, claim or end the activation. It has no ranged attack, so it fights by moving near a foe."
		}
		return left + tasks[Acting].words + "." + g.whyNoShot()
	case Engaging:
		return fmt.Sprintf("%s is near several foes: %s.", g.model(g.active).Name, tasks[Engaging].words)
	}
	b := g.bout()
	advice := "Play a card or roll. A trump beats all but a higher trump; otherwise the higher value wins, unless the answer is in another suit."
	if b.phase == Bidding || b.phase == Counterbidding {
		advice = fmt.Sprintf("You have %s for this turn. The winner of the trick deals a wound for each chip that it bid.",
			countChips(b.fighters[b.phase.role()].Chips))
	}
	return b.prompt() + " " + advice
}

// standings says what wins the battle, and how the active player is doing at that.
func (g *Game) standings() string {
	me, foe := g.player(g.seat), g.player(1-g.seat)
	if len(g.field.goals) == 0 {
		return fmt.Sprintf("Whoever has dealt more wounds at the end wins: you have dealt %d to their %d.", me.WoundsDealt, foe.WoundsDealt)
	}
	return fmt.Sprintf("Whoever holds more objectives at the end wins: you hold %d to their %d.", me.Objectives, foe.Objectives)
}

// whyNoShot explains why the active model cannot shoot even the nearest foe. It is "" if it has a
// shot.
func (g *Game) whyNoShot() string {
	var foes []candidate
	for id, foe := range g.standing(1 - g.seat) {
		if g.checkShoot(id) == nil {
			return ""
		}
		foes = append(foes, candidate{int(id), g.figure(g.active).base.At.to(foe.base.At)})
	}
	id := ModelID(nearest(foes, 1)[0].id)
	return fmt.Sprintf(" It cannot shoot even the nearest foe, %s: %s.", g.model(id).Name, fault.Reason(g.checkShoot(id)))
}

// prompt says how an exchange stands, and who is to do what.
func (b *bout) prompt() string {
	role := b.phase.role()
	me, foe := b.fighters[role].Model.Name, b.fighters[1-role].Model.Name
	bids := fmt.Sprintf("%s bid %s and %s %s.", me, sizeOfBid(b.Bids[role]), foe, sizeOfBid(b.Bids[1-role]))
	if b.Shot {
		bids = fmt.Sprintf("The shot has %s on it.", countChips(b.Bids[Attacker]))
	}
	switch b.phase {
	case Bidding:
		return fmt.Sprintf("%s is to bid against %s.", me, foe)
	case Counterbidding:
		return fmt.Sprintf("%s is to bid against %s, who bid %s.", me, foe, sizeOfBid(b.Bids[Attacker]))
	case Leading:
		return fmt.Sprintf("%s %s is to lead against %s.", bids, me, foe)
	}
	lead := b.Lead.String()
	if b.FaceDown {
		lead = "a card face down"
	} else if b.Lead.Card != 0 {
		lead = cardName(b.Lead.Card)
	}
	return fmt.Sprintf("%s %s is to answer %s, who led %s.", bids, me, foe, lead)
}
