package threat

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/internal/text"
)

// Label returns the words for a move's button, such as "Attack Ogre with 7♣": at most 38
// characters.
func (v View) Label(m Move) string {
	label := v.label(m, v.game.table.nameOf)
	if utf8.RuneCountInString(label) > text.MaxLabel {
		label = v.label(m, v.game.table.shortName)
	}
	if utf8.RuneCountInString(label) > text.MaxLabel {
		label = v.label(m, func(number int) string { return fmt.Sprint("#", number) })
	}
	return text.Fit(label, text.MaxLabel)
}

// shortName returns the first word of a name that is in nobody else's, and else a number.
func (a *Adventure) shortName(number int) string {
	others := slices.DeleteFunc(a.names(nil), func(other string) bool { return other == a.nameOf(number) })
	for word := range strings.FieldsSeq(a.nameOf(number)) {
		shared := slices.ContainsFunc(others, func(other string) bool { return strings.Contains(other, word) })
		if !shared && smallNumber(word) == 0 && !slices.Contains(fillers, strings.ToLower(word)) {
			return word
		}
	}
	return fmt.Sprint("#", number)
}

func (v *View) label(m Move, nameOf func(number int) string) string {
	who := nameOf(m.target(0))
	if len(m.targets) > 1 && m.verb != contestVerb {
		who += fmt.Sprintf(" & %d more", len(m.targets)-1)
	}
	switch m.verb {
	case attackVerb:
		return "Attack " + who + ": " + v.playLabel(m)
	case defendVerb:
		return "Defend: " + v.playLabel(m)
	case tryVerb:
		return "Try: " + v.playLabel(m)
	case useVerb:
		return text.Shorten(v.trickOf(m).Name, text.MaxLabel-len("… on #36")) + " on " + who
	case passVerb:
		return "Pass"
	case askVerb:
		return "Ask the referee"
	case taskVerb:
		return fmt.Sprintf("%s: reach %d in %v%s", who, m.amount, m.suit, either(m.difficulty > 0, ", Difficult", ""))
	case contestVerb:
		return fmt.Sprintf("%s against %s in %v", who, nameOf(m.target(1)), m.suit)
	case hinderVerb:
		return "Make it Difficult for " + who
	case dismissVerb:
		return "Dismiss " + who
	case hurtVerb, healVerb:
		return fmt.Sprintf("%s %s by %d", either(m.verb == hurtVerb, "Hurt", "Heal"), who, m.amount)
	case restoreVerb:
		return "Restore " + who
	case rewardVerb:
		return "Reward " + either(m.targets == "", "every hero", who)
	}
	return v.courseLabel(m)
}

// courseLabel words the moves that name nobody at the table. Only the referee knows the file.
func (v *View) courseLabel(m Move) string {
	g, knows := &v.game, v.seat == RefereeSeat
	switch {
	case m.verb == beginVerb && knows && g.begun < len(g.plan.encounters):
		return "Begin: " + g.plan.encounters[g.begun].Name
	case m.verb == bringVerb && knows && m.amount <= len(g.plan.foes):
		return "Bring on " + g.plan.foes[m.amount-1].Name
	case m.verb == fightVerb:
		return "Fight the foes that are here"
	case m.verb == endVerb:
		return "End the Adventure" + either(g.endsEarly(), " early", "")
	}
	return m.String()
}

// playLabel returns text such as "7♣", "7♣ + Cleave" or "its rating".
func (v *View) playLabel(m Move) string {
	label := m.cards.String()
	if m.cards.Len() == 0 {
		label = either(v.seat == RefereeSeat && !v.lacksRating(m), "its rating", "no cards")
	}
	if m.trick > 0 {
		label += " + " + v.trickOf(m).Name
	}
	return label
}

// lacksRating reports whether a foe's rating is of no use alone, since its defence is Difficult.
func (v *View) lacksRating(m Move) bool {
	p, ok := v.Pending()
	return m.verb == defendVerb && ok && p.Needs > 1
}

// trickOf returns the move's Trick. If the viewer has no such Trick, it has only a number for a
// name.
func (v *View) trickOf(m Move) Trick {
	if tricks := v.tricks(); 0 < m.trick && m.trick <= len(tricks) {
		return tricks[m.trick-1]
	}
	return Trick{Name: fmt.Sprint("Trick ", m.trick)}
}

// Group returns the title of the submenu for a move that is one of many, and else "". Attacks are
// grouped by target when there are many.
func (v View) Group(m Move) string {
	g := &v.game
	switch m.verb {
	case attackVerb:
		if v.hasManyAttacks() {
			return "Attack " + v.groupName(m.target(0), "Attack ")
		}
	case taskVerb, contestVerb:
		return "Test " + v.groupName(m.target(0), "Test ")
	case hurtVerb, healVerb, restoreVerb, hinderVerb:
		return "Hurt, heal or hinder"
	case bringVerb, dismissVerb:
		return "Bring on or dismiss a foe"
	case rewardVerb:
		return "Reward a deed, or end early"
	case endVerb:
		return either(g.endsEarly(), "Reward a deed, or end early", "")
	}
	return ""
}

// hasManyAttacks reports whether the seat has several targets, and more attacks than read well in
// one list.
func (v *View) hasManyAttacks() bool {
	const many = 12
	_, enemies := v.game.table.sides(nil, v.seat == RefereeSeat)
	if len(enemies) < 2 || !v.isToMove() {
		return false
	}
	q := v.game.question(enemies[0].number)
	return len(enemies)*len(q.menu()) > many
}

// groupName returns a name that fits a title after these words.
func (v *View) groupName(number int, before string) string {
	name := v.game.table.nameOf(number)
	if room := text.MaxLabel - len(before); utf8.RuneCountInString(name) > room {
		return text.Shorten(fmt.Sprintf("#%d %s", number, name), room-1)
	}
	return name
}
