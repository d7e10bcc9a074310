package skirmish

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/text"
)

// Note says what a move costs, risks or achieves. It is "" for a move that [View.Check] refuses.
func (v View) Note(m Move) string {
	g := &v.game
	if v.Check(m) != nil {
		return ""
	}
	switch m.kind {
	case ActivateMove:
		p := g.piece(m.Model())
		if g.meetsFoe(p.ID, p.Base, g.field.ids) {
			return fmt.Sprint(p, ". It is near a foe, so close combat starts at once.")
		}
		return fmt.Sprint(p, ".")
	case TravelMove:
		return g.travelNote(m)
	case ShootMove:
		return fmt.Sprintf("Takes an action and at least 1 chip, and the target cannot wound you. %v.", g.piece(m.Model()))
	case ClaimMove:
		return fmt.Sprintf("Takes an action. You would hold %d of %s, but a foe can claim it from you.",
			g.player(g.seat).Objectives+1, countObjectives(len(g.field.goals)))
	case EndMove:
		return fmt.Sprintf("%s gives up %s, and waits for the next turn.", g.model(g.active).Name, countActions(g.actions))
	case FightMove:
		return fmt.Sprint(g.piece(m.Model()), ".")
	}
	b := g.bout()
	if m.kind == BidMove {
		return b.bidNote(m.Chips())
	}
	return b.playNote(m.Card())
}

func (g *Game) travelNote(m Move) string {
	s, _ := g.suggested(m)
	note := fmt.Sprintf("Takes %s, and ends %s.", countActions(s.actions), s.end.place())
	var foes []string
	for foe := range g.foesInContact(g.active, s.end) {
		foes = append(foes, g.model(foe).Name)
	}
	if len(foes) > 0 {
		return fmt.Sprintf("%s Close combat with %s then starts, and ends the activation.", note, text.List(foes, "or"))
	}
	for i, goal := range g.field.goals {
		if int(g.holders[i]) != g.seat && g.field.inContact(s.end, goal) {
			note += fmt.Sprintf(" From there, an action claims %s.", g.objectiveName(ObjectiveID(i+1)))
		}
	}
	all := g.suggest(byRoute)
	for _, way := range all.found[:all.n] {
		if way.end == s.end && way.toGo > 0 {
			note += fmt.Sprintf(" Reaching %s takes about %s.", g.aim(way), text.Count(way.toGo, "more action", "more actions"))
		}
	}
	return note
}

func (b *bout) bidNote(chips int) string {
	role := b.phase.role()
	me, foe := &b.fighters[role], &b.fighters[1-role]
	switch {
	case chips > 0:
		return fmt.Sprintf("If you win the trick with a value above its armour of %d, %s loses %d of its %s. Win or lose, you are left with %s this turn.",
			foe.Model.Armour, foe.Model.Name, min(chips, foe.WoundsLeft()), countWounds(foe.WoundsLeft()), countChips(me.Chips-chips))
	case role == Attacker:
		return fmt.Sprintf("You cannot wound. If %s bids nothing too, the combat ends.", foe.Model.Name)
	case endsCombat(b.Bids[Attacker], chips):
		return "The combat ends, and nobody is hurt."
	}
	return "You cannot wound, but winning the trick still keeps you from harm."
}

// playNote is about leading or answering with a card, or with the dice if it is zero.
func (b *bout) playNote(card deck.Tarot) string {
	role, mine := b.phase.role(), Play{Card: card}
	me, foe := b.fighters[role].Model, b.fighters[1-role].Model
	if card == deck.Fool {
		return "The Fool ties the trick, so nobody is hurt."
	}
	leadSeen := role == Defender && !b.FaceDown
	if leadSeen && card != 0 {
		return b.verdict(mine)
	}
	notes := []string{fmt.Sprintf("Its value is %d.", mine.Value())}
	if card == 0 {
		notes[0] = fmt.Sprintf("Rolls %s, and keeps your cards.", me.dice())
	}
	switch {
	case leadSeen:
		notes = append(notes, winChance(me, func(roll Play) bool { return wins(Defender, b.Lead, roll) }))
	case role == Attacker && card != 0 && !foe.Hero():
		notes = append(notes, winChance(foe, func(roll Play) bool { return wins(Attacker, mine, roll) }))
	case mine.isTrump():
		notes = append(notes, "Only a higher trump beats it.")
	case role == Attacker && card != 0:
		notes = append(notes, fmt.Sprintf("A trump or a higher value in %v beats it.", mine.suit()))
	case role == Defender:
		notes = append(notes, "It loses to a trump or to a lead of another suit.")
	}
	if card != 0 && mine.wounds(1, foe.Armour) == 0 {
		notes = append(notes, fmt.Sprintf("It cannot wound through armour %d.", foe.Armour))
	}
	return strings.Join(notes, " ")
}

// verdict says what answering an open lead with a card would do.
func (b *bout) verdict(answer Play) string {
	o := b.exchange(b.Lead, answer).resolve()
	if o.Winner == NoSeat {
		return fmt.Sprintf("Ties the trick (%s), so nobody is hurt.", o.why())
	}
	loser := &b.fighters[1-o.Winner]
	verb, harm := "Wins", "nobody is hurt"
	if o.Winner == Attacker {
		verb = "Loses"
	}
	if o.Wounds > 0 {
		harm = fmt.Sprintf("%s loses %d of its %s", loser.Model.Name, min(o.Wounds, loser.WoundsLeft()), countWounds(loser.WoundsLeft()))
	}
	return fmt.Sprintf("%s the trick (%s), and %s.", verb, o.why(), harm)
}

func wins(role int, lead, answer Play) bool {
	winner, _ := trick(lead, answer)
	return winner == role
}

// winChance words the share of a model's rolls with which a trick is won.
func winChance(roller Model, won func(roll Play) bool) string {
	const certain = 100_000_000 // more than there are rolls of 10 dice, so no chance rounds to zero
	chance := meanOverRolls(roller, func(roll Play) utility {
		if won(roll) {
			return certain
		}
		return 0
	})
	switch chance {
	case 0:
		return "It cannot win the trick."
	case certain:
		return "It is sure to win the trick."
	}
	return fmt.Sprintf("It wins the trick about %d times in 100.", min(max((100*chance+certain/2)/certain, 1), 99))
}
