package chat_test

import (
	"fmt"
	"strings"
	"testing"
)

const attackButton = `@{wtype}&{template:atk} {{rname=Long sword}} {{r1=[[1d1+@{str_mod}[STR]+?{Bonus|0}]]}} ` +
	`{{dmg=[[?{Grip|One hand,4d1|Two hands,6d1}+@{str_mod}]]}} {{desc=%s}}`

func TestAWholeButtonIsPasted(t *testing.T) {
	r, button := newRestartingRoom(t), fmt.Sprintf(attackButton, strings.Repeat("It is sharp. ", 100))
	r.private("Ann", "odds "+button, "var set wtype 0; str_mod 0")
	r.say("Ann", `var set wtype ""; str_mod 3`)
	r.public("Ann", "odds "+button, "The odds of r1", "mean 4", "The odds of dmg", "mean 7")
	r.private("Ann", button, "Bonus")
	r.public("Ann", r.button(r.private("Ann", "answer 2", "Grip"), "Two hands"), "Long sword", "r1: 6 (", "dmg: 9 (")
	r.public("Ann", "/em swings for [[2d1]] and [[3d1]]", "swings for 2 (2d1 [1 1]) and 3")
	r.public("Ann", "roll &{template:spell} {{name=Light}}", "name: Light")
	r.private("Ann", "/gmroll 3d6 tn 5", "for a comment")
	r.private("Ann", "roll fireball", "no dice in that")
	r.private("Ann", "odds "+strings.Repeat("[[d6]] ", 13), "1 to 12 rolls")
}

func TestAWhisperNeverReachesTheChannel(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "var set wtype /w gm")
	for _, dialect := range []string{"standard", "roll20", "foundry"} {
		r.say("Ann", "dialect "+dialect)
		for _, text := range []string{
			"/w gm [[7d1]]", "/W GM [[7d1]]", "/gmroll 7d1", "/gr 7d1", "/selfroll 7d1", `/w "Bob B" [[7d1]]`,
			"/em hides [[1d1]]\n/w gm [[7d1]]", "/em hides [[1d1]] /w gm [[7d1]]", "1d1 /gmroll 7d1",
			"/em hides [[1d1]]\n/talktomyself [[7d1]]", "!power [[7d1]]", "&{template:a} {{b=[[1d1]]}}\n!ammo [[7d1]]", "foundry: [[/gmr 7d1]]",
			"@{wtype}&{template:simple} {{r1=[[7d1]]}}", "@{wtype} [[7d1]]", "hides [[1d1]] @{wtype} [[7d1]]",
		} {
			r.private("Ann", "roll "+text, "7d1", "Only you")
			r.private("Ann", "odds "+text, "mean 7")
		}
		r.private("Ann", "/w gm [[7d1+]]", "character")
		r.private("Ann", "/w gm [[1/(1d1-1)]]", "zero")
		asked := r.private("Ann", "roll ?{Who|All,/em|GM,/w gm} hides [[7d1+?{Bonus|0}]]", "Who")
		r.private("Ann", r.button(r.private("Ann", r.button(asked, "GM"), "Bonus"), "0"), "(To gm) hides 7")
	}
}

func TestTheRefereeReadsOnlyWhatWasWhisperedToThem(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Ann", "/w gm early [[1d1]]", "Only you")
	r.say("Bob", "referee me")
	r.private("Ann", "/w gm stealth [[7d1]]", "Bob, can read this")
	r.private("Ann", "/w Cy plot [[1d1]]", "Only you")
	r.private("Ann", "/w gm a [[1d1]] /w Cy plot [[1d1]]", "Only you")
	r.say("Bob", "referee @Cy")
	r.private("Cy", "whispers", "Nobody")
	if got := r.private("Bob", "whispers").String(); !strings.HasPrefix(got, "Ann rolls: (To gm) stealth 7") || strings.Contains(got, "\n") {
		t.Errorf("the referee reads:\n%s", got)
	}
	for i := range 11 {
		r.say("Ann", fmt.Sprintf("/w gm no. %d: [[1d1]]", i))
	}
	if got := r.private("Cy", "whispers", "no. 1:", "no. 10:").String(); strings.Contains(got, "no. 0:") {
		t.Errorf("more than ten are kept:\n%s", got)
	}
}

func TestAPoolWithAWhisperInItsCommentStaysPrivate(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "roll 3d6 tn 5 # /w gm sneaks", "Only you")
	r.private("Ann", "odds 3d6 tn 5 # /w gm", "for a comment")
}

func TestABlindRollIsForTheRefereeAlone(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "var set blind /br")
	lines := []string{"/blindroll 77d1", "/BR 77d1", "roll foundry: [[/broll 77d1]]", "roll roll20: @{blind} 77d1"}
	for _, line := range lines {
		r.private("Ann", line, "nobody could read")
	}
	r.say("Bob", "referee me")
	for _, line := range lines {
		if seen := r.private("Ann", line, "blind", "Bob").String(); strings.Contains(seen, "77") {
			t.Errorf("%s shows its roller:\n%s", line, seen)
		}
	}
	if got := r.private("Bob", "whispers").String(); strings.Count(got, "77d1") != len(lines) {
		t.Errorf("the referee reads:\n%s", got)
	}
}

func TestAWhisperToTheGMReachesTheRefereeOfAnAdventure(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "cards Wren")
	r.private("Ann", "/w gm [[7d1]]", "not sent")
	r.say("Bob", "join referee")
	r.say("Bob", "start")
	r.private("Ann", "/w gm [[7d1]]", "Bob, can read this")
	r.private("Ann", "/w Bob [[7d1]]", "not sent")
	r.private("Bob", "whispers", "7d1")
	r.say("Cy", "referee me")
	r.private("Ann", "/w gm [[7d1]]", "Cy, can read this")
}

func TestAQueryIsAskedInAnyDialect(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "roll 1d1+?{Bonus|0}", "asks: Bonus")
	r.public("Ann", "answer 2", "= 3")
}
