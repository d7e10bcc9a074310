package septimus_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/septimus"
)

func (tb table) story() string { return fmt.Sprint(tb.seen().Events()) }

func TestTheStorySaysWhenNothingComesOfSomething(t *testing.T) {
	tb := begin(t, "", side(mara), side(with(bob, func(f *figure) { f.Named = true })))
	says(t, tb.do("play 5H 2").story(), "would heal Bob of 2 wounds", "Bob is unhurt")
	says(t, tb.then(tb.Heal(rolls(5), 2, 1)).story(), "Bob is unhurt")
	says(t, tb.do("attack 2", 5, 6).story(), "a hit", "does no harm")
	says(t, jsonOf(tb.do("attack 2", 5, 6).one(septimus.Saved)), `"amount":0`)
}

func TestARollIsNotToldAsASum(t *testing.T) {
	tb := begin(t, "", side(with(ann, func(f *figure) { f.Primacies.Cardinal = 2 })), side(bob))
	says(t, tb.do("attack 2", 2, 6, 6).story(), "3 dice [2 6 6], best 6, plus 1 for the extra six, against Dodge 4")
	says(t, tb.do("attack 2", 2, 5, 1).story(), "3 dice [2 5 1], best 5, against Dodge 4")
}

func TestTheEndSaysWhoFellAndWhoFled(t *testing.T) {
	tb, r := begin(t, "", side(ann), side(bob, dan)), rolls(6)
	fell, fled := tb.then(tb.Wound(r, 2, 9)), tb.then(tb.Remove(r, 2))
	says(t, fell.then(fell.Wound(r, 3, 9)).story(), "Of Them, every figure fell")
	says(t, fell.then(fell.Remove(r, 3)).story(), "1 fell and 1 fled")
	says(t, fled.then(fled.Remove(r, 3)).story(), "every figure fled")
	says(t, beginWith(t, septimus.Rules{Rounds: 1}, "", side(ann), side(bob)).do("end").do("end").story(), "tie", "last round")
}

func TestAVerbAgreesWithItsFiguresName(t *testing.T) {
	for want, troops := range map[string]int{
		"Skeletons take": 3, "Spearmen B take": 3, "Men of Dale take": 3, "Wolves 2 take": 2,
		"Bow band takes": 3, "Pack of wolves takes": 3, "Grukk's mob takes": 3, "Chaos cult takes": 3, "Brutus takes": 1, "Bones takes": 1,
	} {
		name := want[:strings.LastIndex(want, " ")]
		tb := begin(t, "", side(ann), side(with(bob, func(f *figure) { f.Name, f.Troops = name, troops })))
		says(t, tb.do("attack 2").story(), want+" 1 wound")
	}
}

func TestAPromptsPronounAgreesWithItsFiguresName(t *testing.T) {
	tb := begin(t, "", side(with(ann, func(f *figure) { f.Name, f.Troops = "Pikemen", 3 })), side(bob))
	says(t, tb.View(0).Prompt(), "their attack")
	says(t, tb.do("parry").View(0).Prompt(), "They have acted")
}

func TestAnOrderIsNotPromptedBeforeItBinds(t *testing.T) {
	tb := begin(t, "5S", side(mara), side(bob)).do("play 5S freeze 1")
	testkit.Equal(t, strings.Contains(tb.View(0).Prompt(), "must"), false)
	says(t, tb.do("end", 1).until(1).View(0).Prompt(), "order to freeze", "must stand fast")
}

func TestABonusOnAttacksIsToldOnlyToAFigureThatCanAttack(t *testing.T) {
	hero := with(ann, func(f *figure) { f.Player, f.Agreed = true, true })
	tb := begin(t, "", side(hero), side(bob)).shake(1, 1).do("end")
	for face, want := range map[int]bool{1: true, 6: false} { // fight, flee
		testkit.Equal(t, strings.Contains(tb.do("end", face).story(), "+1 die"), want)
	}
}

func TestANoteSaysWhenARollCannotPass(t *testing.T) {
	for dodge, want := range map[int]string{7: "2 sixes to reach 7 (3%)", 8: "cannot reach 8"} {
		tb := begin(t, "", side(with(ann, func(f *figure) { f.Primacies.Cardinal = 1 })), side(with(bob, func(f *figure) { f.Dodge = dodge })))
		says(t, tb.View(0).Note(move("attack 2")), want)
	}
}

func TestAFeatIsReadByItsFullName(t *testing.T) {
	v := begin(t, "", side(ann), side(bob)).View(0)
	for typed, want := range map[string]string{"crushing blow at Bob": "crush 2", "cast spell on Bob": "spell 2", "cast Bob": "spell 2"} {
		testkit.Equal(t, testkit.Must(v.ParseMove(typed)), move(want))
	}
}

func TestWholeFightsAreToldInPlainEnglish(t *testing.T) {
	s := melee()
	for number, side := range s.Sides {
		for i := range side.Figures {
			f := &side.Figures[i]
			f.Name, f.Troops, f.Leader = fmt.Sprintf("Ghouls %d%d", number, i), 2, either(f.Leader == "", "", fmt.Sprintf("Ghouls %d0", number))
		}
	}
	flaw := regexp.MustCompile(`(^|\. )Ghouls \d+ \w+s\b|[Tt]he (rogue|foe|dealer)\b|\n(rogue|foe|dealer):|[Tt]hey \w+s\b|\] = |\bcover|do as told|%!`)
	for seed := range uint64(25) {
		r := dice.Seeded(seed)
		f := testkit.Must(septimus.Rules{Rounds: 4}.Start(r, s))
		for seat, ok := f.Turn(); ok; seat, ok = f.Turn() {
			v := f.View(seat)
			m := byKind(r, v)
			told := []string{v.Prompt(), v.Note(m), v.String()}
			f = testkit.Must(f.Apply(r, m))
			for _, e := range f.View(seat).Events() {
				told = append(told, e.Text)
			}
			for _, s := range told {
				if flaw.MatchString(s) {
					t.Fatalf("%q is in %q", flaw.FindString(s), s)
				}
			}
		}
	}
}
