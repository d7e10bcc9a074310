package chat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
)

func TestDice(t *testing.T) {
	r := newRestartingRoom(t)
	r.public("Ann", "/ROLL\u00a0 3d1+2 # *luck*", "Ann rolls", "= 5 # *luck*")
	r.public("Ann", "odds 2d6", "16.67%", "mean 7")
	if got := r.public("Ann", "roll 1000d1", "= 1000").Public.Parts[1].Markdown; len(got) > 1500 {
		t.Errorf("too long for a chat service: %s", got)
	}
	r.public("Ann", "roll 2#3d1", "{3d1 [1 1 1] = 3, 3d1 [1 1 1] = 3}")
	r.public("Ann", "roll roll20: 999d1/2", "= 499.5")
	first := r.say("Ann", "roll 20d20").Public.String()
	if r.say("Ann", "roll 20d20").Public.String() == first {
		t.Error("a restart repeated a roll")
	}
}

func TestATargetNumberMakesAPoolsCheck(t *testing.T) {
	r, same := newRoom(t, 1), dice.Seeded(1)
	for _, text := range []string{"3d6 tn 5", "3D6 TN5", "3 dice vs TN 5", "3d, tn: 5 climbing", "3d6 against tn=5 # a ledge"} {
		for range 4 {
			roll, err := dice.Pool(3).Roll(same)
			r.check(err)
			verdict := map[bool]string{true: "a pass", false: "a failure"}[roll.Passes(5)]
			r.public("Ann", "roll "+text, fmt.Sprintf("%v against TN 5: %s", roll, verdict))
		}
		r.public("Ann", "odds "+text, "3 dice passes TN 5: 70.37%") // 19/27
	}
	r.public("Ann", "odds 100d6 tn 5", ">99.99%")
	r.public("Ann", "odds d6 tn 7", ": 0.00%")
}

func TestWordsThatWouldBeOnlyACommentGetAHint(t *testing.T) {
	r := newRoom(t, 1)
	for _, line := range []string{"odds 7 cards", "roll 7 cards", "roll 3 dice", "odds avrae: 2 aces", "roll 3 dice # luck"} {
		r.private("Ann", line, "no dice in that", "3d6 tn 5")
	}
	for _, line := range []string{"roll 3d6+1 tn 5", "odds 2d8 target 9"} {
		r.has(r.public("Ann", line, "d").Private, "for a comment", "3d6 tn 5")
	}
	for _, line := range []string{"roll 3d6 # tn 5", "roll 7 # cards", "roll 5+3", "roll 1d20 stealth"} {
		if hint := r.public("Ann", line, "Ann rolls:").Private; !hint.Empty() {
			t.Errorf("%q gets the hint: %v", line, hint)
		}
	}
}

func TestEachChannelHasADialect(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Ann", "dialect", "standard")
	r.public("Ann", "odds 3d6>4", "mean 1") // fives and sixes
	r.public("Ann", "dialect Roll20", "roll20 dialect")
	r.public("Bob", "odds 3d6>4", "mean 1.5") // fours too
	r.public("Bob", "roll /r 7d1/2", "= 3.5")
	r.public("Bob", "roll standard: 7d1/2", "= 3")
	r.channel = "elsewhere"
	r.private("Bob", "dialect", "standard")
}

func TestAMembersVariablesFillInAFormula(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Ann", "var set sword = 4d1+@str; STR +3; @abilities.dex.mod: -1;", "sword = 4d1+@str", "str = +3")
	r.public("Ann", "roll 2*@Sword", "= 14")
	r.public("Ann", "odds 1d6+@str", "mean 6.5")
	r.public("Ann", "roll foundry: 5d1 + @abilities.dex.mod", "= 4")
	r.public("Ann", "roll roll20: [[1d1+@{selected|str}[STR] ]]", "4 (1d1 [1] + 3[STR])")
	r.private("Bob", "roll 1d20+@str", `no variable "str"`)
	r.private("Ann", "var set str 2d1", "str = 2d1")
	r.public("Ann", "roll @sword", "= 6")
	r.private("Ann", "var remove @STR", "forgotten")
	if got, want := r.private("Ann", "var list").String(), "abilities.dex.mod = -1\nsword = 4d1+@str"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	r.restarts = false
	for i := range 98 {
		r.private("Ann", fmt.Sprintf("var set v%d 1", i), "= 1")
	}
	r.private("Ann", "var set extra 1", "room for 100")
}

func TestAFormulasQueriesAreAskedInTurn(t *testing.T) {
	r := newRestartingRoom(t)
	r.say("Ann", "dialect roll20")
	const formula = "?{Weapon|Dagger,4d1|Sword,8d1} + ?{Bonus|0}"
	sword := r.private("Ann", "roll "+formula, "Weapon").Buttons[1]
	r.private("Bob", sword.Command, "No roll")
	r.private("Ann", "answer Axe", "Axe")
	r.private("Ann", sword.Command, "Bonus")
	r.private("Ann", sword.Command, "No roll")
	r.public("Ann", "answer 3", "= 11")
	r.private("Ann", "answer 3", "No roll")
	if got := r.public("Ann", "odds "+formula, "mean 4").Public.String(); !strings.Contains(got, "4d1 + 0") {
		t.Errorf("the odds do not show the defaults that they took:\n%s", got)
	}
}
