package threat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/text"
)

// String describes the Talent in a sentence, such as
// `Swordsman adds 2 to attacks tagged "blade".`
func (t Talent) String() string {
	does := modifier{t.Bonus, t.Damage, t.Armour}.phrases(t.Kind, func(kind Kind) string {
		plays := "plays"
		if kind != 0 {
			plays = kind.String()
		}
		if t.Suit != 0 {
			plays += fmt.Sprintf(" in %v", t.Suit)
		}
		switch {
		case t.Tag == "":
			return plays
		case kind == Defences:
			plays += " against attacks"
		}
		return fmt.Sprintf(`%s tagged "%s"`, plays, t.Tag)
	})
	return sentence(t.Name, does, "")
}

// onePlay has the words for a single play of each kind.
var onePlay = map[Kind]string{0: "a play", Tasks: "a task", Attacks: "an attack", Defences: "a defence"}

// String describes the Trick in a sentence, such as
// "Mend costs 2 cards and heals its target 5 points, up to 3 times in an Adventure."
func (t Trick) String() string {
	var does []string
	if t.Cost > 0 {
		does = append(does, "costs "+text.Count(t.Cost, "card", "cards"))
	}
	does = slices.Concat(does, modifier{t.Bonus, t.Damage, t.Armour}.phrases(t.Kind, func(kind Kind) string { return onePlay[kind] }), t.effectPhrases())
	switch {
	case t.Uses == 1:
		return sentence(t.Name, does, ", once in an Adventure")
	case t.Uses > 1:
		return sentence(t.Name, does, fmt.Sprintf(", up to %d times in an Adventure", t.Uses))
	}
	return sentence(t.Name, does, "")
}

// phrases says what the modifier does, in an ability that is limited to one kind of
// play or to none. The function plays gives the words for the plays of a kind.
func (m modifier) phrases(limit Kind, plays func(Kind) string) []string {
	var does []string
	switch {
	case m.bonus > 0:
		does = append(does, fmt.Sprintf("adds %d to %s", m.bonus, plays(limit)))
	case m.bonus < 0:
		does = append(does, fmt.Sprintf("takes %d from %s", -m.bonus, plays(limit)))
	}
	if m.damage > 0 {
		does = append(does, fmt.Sprintf("adds %d to the damage of %s", m.damage, plays(Attacks)))
	}
	switch {
	case m.armour > 0:
		does = append(does, fmt.Sprintf("takes %d from the damage that gets past %s", m.armour, plays(Defences)))
	case m.armour < 0:
		does = append(does, fmt.Sprintf("adds %d to the damage that gets past %s", -m.armour, plays(Defences)))
	}
	return does
}

// effectPhrases says what the Trick does besides modifying a play.
func (t Trick) effectPhrases() []string {
	hindered, helped := "the opponent", "its user"
	if t.alone() {
		hindered, helped = "its target", "its target"
	}
	var does, difficult []string
	if t.Targets > 1 {
		does = append(does, fmt.Sprintf("lets an attack strike up to %d targets", t.Targets))
	}
	if t.HinderAttacks {
		difficult = append(difficult, Attacks.String())
	}
	if t.HinderDefences {
		difficult = append(difficult, Defences.String())
	}
	if len(difficult) > 0 {
		does = append(does, fmt.Sprintf("makes %s's %s Difficult for the round", hindered, strings.Join(difficult, " and ")))
	}
	if t.Heal > 0 {
		does = append(does, fmt.Sprintf("heals %s %s", helped, text.Count(t.Heal, "point", "points")))
	}
	if t.Boon > 0 {
		does = append(does, fmt.Sprintf("adds %d to %s's next play", t.Boon, helped))
	}
	if t.Draw > 0 {
		does = append(does, fmt.Sprintf("lets %s draw %s", helped, text.Count(t.Draw, "extra card", "extra cards")))
	}
	return does
}
