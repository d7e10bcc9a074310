package threat

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/text"
)

// Note says what a move would cost and achieve. It is "" for a move that this seat cannot make now.
func (v View) Note(m Move) string {
	g := &v.game
	if v.Check(m) != nil {
		return ""
	}
	switch {
	case m.verb.isReferees():
		return g.rulingNote(m)
	case m.verb == askVerb:
		return "The referee may set a task or rule otherwise, and then the turn goes on."
	case m.verb == passVerb && g.asking:
		return "The turn goes on."
	case m.verb == passVerb:
		return either(g.phase() == acting, "Gives up the turn, and spends no cards.", "Fails, and spends no cards.")
	}
	who := g.table.actor(g.asked())
	p, _ := m.playBy(&who) // Check has passed all of this
	p, trick, _ := who.afford(p)
	var parts []string
	damage := 0
	if m.verb != useVerb {
		q := g.question(m.target(0))
		w, _ := q.worth(p.Cards, trick)
		choice := q.judge(w, &trick)
		worth := fmt.Sprint("Worth ", w.Value)
		if w.High > w.Value && choice.Success && !q.x.attack.Harmless {
			worth += fmt.Sprintf(" to hit and %d for damage", w.High)
		}
		parts = append(parts, worth+": "+q.verdict(choice)+".")
		if m.verb == defendVerb {
			damage = choice.Damage
		}
	}
	if others := g.targetNames(m, 1); len(others) > 0 {
		parts = append(parts, "Also strikes "+text.List(others, "and")+".")
	}
	parts = append(parts, g.costNote(who, p, damage, trick))
	if does := trick.effectPhrases(); len(does) > 0 && trick.Targets <= 1 || len(does) > 1 {
		parts = append(parts, sentence(trick.Name, does, ""))
	}
	if trick.Uses > 0 {
		parts = append(parts, fmt.Sprintf("It is use %d of %d.", who.used[trick.Name]+1, trick.Uses))
	}
	return strings.Join(parts, " ")
}

// verdict says what would come of a choice.
func (q *question) verdict(choice Choice) string {
	target := q.x.defender
	switch {
	case q.kind == Tasks:
		return either(choice.Success, "succeeds", "fails")
	case q.kind == Defences && choice.Success:
		return "holds"
	case q.kind == Defences && q.x.attack.Harmless:
		return "loses the contest"
	case q.kind == Defences:
		return fmt.Sprintf("takes %d damage%s", choice.Damage, either(q.fells(q.who, choice.Damage), " and goes down", ""))
	case !choice.Success:
		return fmt.Sprintf("fails against %s, even with no card to help", target.name)
	case q.x.attack.Harmless:
		return fmt.Sprintf("wins unless %s beats it", target.name)
	}
	return fmt.Sprintf("%d damage%s, if %s", choice.Damage,
		either(q.fells(target, choice.Damage), ", which brings "+target.name+" down", ""),
		either(target.isFoe, "the referee plays no card", target.name+" plays no card"))
}

// fells reports whether the damage would bring down a foe.
func (q *question) fells(who actor, damage int) bool {
	return who.isFoe && damage >= q.table.foes[who.index].Left()
}

// costNote says what a play spends, and warns a hero whom that and any damage would disable or
// kill.
func (g *Game) costNote(who actor, p Play, damage int, trick Trick) string {
	note := "Spends no cards."
	if n := p.spent().Len(); n > 0 {
		note = "Spends " + countCards(n) + either(p.Pay.Len() > 0, ", paying with "+p.Pay.String(), "") + "."
	}
	if trick.Heal > 0 {
		return note
	}
	return note + g.warning(who, p.spent(), damage)
}

// warning returns a sentence to append if spending these cards and taking this damage would disable
// or kill a hero.
func (g *Game) warning(who actor, spent deck.Deck[deck.Card], damage int) string {
	if who.isFoe {
		return ""
	}
	before := g.table.heroes[who.index].cards
	switch after := before.spend(spent).hurt(damage).condition(); {
	case after == Dead:
		return " " + who.name + " would die."
	case after > before.condition():
		return " " + who.name + " would be disabled."
	}
	return ""
}

func (g *Game) rulingNote(m Move) string {
	switch m.verb {
	case beginVerb:
		return "Brings on " + defaultName(g.plan.encounters[g.begun].Foes) + "."
	case fightVerb:
		return "Starts round 1, and leaves the encounters to come as they are."
	case taskVerb, contestVerb:
		return fmt.Sprintf("A test of %s, which takes %s in %v.", suitMeanings[m.suit], countCards(m.difficulty+1), m.suit)
	case hinderVerb:
		return "Their " + either(m.kind == 0, "attacks and defences", m.kind.String()) + " take one more card " +
			either(g.round > 0, "until the round ends.", "in the next contest or round.")
	case bringVerb:
		return g.plan.foes[m.amount-1].String() + "."
	case dismissVerb:
		return "It leaves, and earns the heroes nothing."
	case hurtVerb:
		return "Damage with no attack, as from a trap or a fall." + g.warning(g.table.actor(m.target(0)), deck.Deck[deck.Card]{}, m.amount)
	case healVerb:
		return "Healing as from a magic item."
	case restoreVerb:
		return "A rare gift: the whole deck again, and a new hand."
	case rewardVerb:
		return fmt.Sprintf("%d XP for an amazing deed.", deedXP)
	case endVerb:
		return "Hands out the experience, " + either(g.endingNow() == finished, "with the award for finishing.", "with nothing for finishing.")
	}
	return ""
}
