package chat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/invoke"
)

func newRestartingRoom(t *testing.T) *room {
	r := newRoom(t, 1)
	r.restarts = true
	return r
}

func TestEachChannelHasADeck(t *testing.T) {
	r := newRestartingRoom(t)
	taken := r.public("Ann", "deck take 2", "Ann takes 2 cards, leaving 50.")
	hand := strings.TrimPrefix(taken.Private.String(), "Your hand: ")
	r.private("Ann", "deck hand", hand)
	r.private("Bob", "deck hand", "no cards")
	r.private("Bob", "deck play "+hand, "there is no")
	r.has(r.public("Ann", "deck play "+hand, "Ann plays "+hand).Private, "no cards")
	others, _, _ := strings.Cut(strings.TrimPrefix(r.say("Bob", "deck draw 50").Public.String(), "Bob draws "), ",")
	if all := deck.MustParse(hand + " " + others); all.Sort() != deck.Standard() {
		t.Errorf("drew %v", all)
	}
	r.private("Bob", "deck draw", "cannot take 1 card")
	r.channel = "elsewhere"
	r.public("Bob", "deck draw", "leaving 51")
	r.public("Bob", "deck shuffle jokers", "54 cards")
	r.public("Bob", "deck draw", "leaving 53")
}

func TestMorale(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Ann", "morale add Spears, leader Chief", "Chief")
	r.public("Ann", "morale add Chief, named, Spirit=2, mutable: 100, fixed 100", "Chief: in communications")
	r.public("Ann", "morale add Goblin spears, leader Chief, state out of command, habitat underground", "led by Chief")
	r.public("Ann", "morale rally goblin spears", "Chief tries to rally Goblin spears", "now out of communications")
	r.public("Ann", "morale direct Goblin spears, freeze", "passes")
	r.public("Ann", "morale react Goblin spears", "ordered to freeze")
	r.public("Ann", "morale add goblin spears, threat 1000, state out of command, named no", "Goblin spears")
	r.public("Ann", "morale add Archers, sees Chief + Goblin spears, threat 1000", "Archers")
	r.public("Ann", "morale check all, bright light", "now out of control", "Archers (panic: Goblin spears)")
	r.public("Ann", "morale check Goblin spears, darkness", "No unit has to check")
	r.public("Ann", "morale round", "round 2")
	r.public("Ann", "morale fall chief", "Chief went down", "leader lost")
	r.public("Ann", "morale list", "Chief: gone", "Goblin spears, led by Chief: out of control")
	r.public("Ann", "morale heal Goblin spears 2", "out of communications")
	r.public("Ann", "morale clear", "ends the battle")
	r.private("Ann", "morale react Archers", "Archers")
}

func TestFoes(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Ann", "foe list", "no foes")
	r.public("Ann", "foe add Orc 2, moderate, 7♣, 2♦, 4♥, 3♠", "0 of 10 damage")
	r.private("Ann", "foe add ORC 2, minor, 5C 2D 4H 3S", "two foes are named")
	r.has(r.public("Ann", "foe add Rats, 6 fodder, 12C 2D 2H 1S", "6 of 6 standing").Private, "usually")
	r.public("Bob", "foe hurt orc 2 4", "4 of 10 damage")
	r.public("Bob", "foe heal orc 2, 1", "3 of 10 damage")
	r.private("Bob", "foe heal rats 1", "dead stay dead")
	r.public("Bob", "foe remove rats", "Rats is removed")
	if got := r.say("Ann", "foe list").Public.String(); got != "Orc 2 (moderate, 7♣ 2♦ 4♥ 3♠): 3 of 10 damage" {
		t.Error(got)
	}
}

func TestAChannelHasRoomForThirtyFigures(t *testing.T) {
	r := newRoom(t, 1)
	for _, format := range []string{"foe add F%d, minor, 5C 2D 4H 3S", "morale add F%d"} {
		for i := range 30 {
			r.public("Ann", fmt.Sprintf(format, i), "F")
		}
		r.private("Ann", fmt.Sprintf(format, 30), "room for 30")
	}
}

func TestCleric(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Ann", "cleric hand", "cleric start")
	started := r.public("Ann", "cleric start name Mara, tactics 9", "Mara has 7 cards and 9 tactics points")
	if r.has(started.Private, "Hand:", "Cost:"); strings.ContainsAny(started.Public.String(), "♣♦♥♠") {
		t.Errorf("the channel sees: %v", started.Public)
	}
	e, err := invoke.Rules{}.Deal(deck.MustParse("8H 7S JC JH 2C 3C 4C"), invoke.Cleric{Name: "Mara", Tactics: 9})
	r.check(err)
	r.update(func(tx *store.Tx) error { return store.Put(tx, "den/cleric/ann", e) })

	r.private("Bob", "cleric hand", "no hand")
	r.private("Ann", "cleric play 9C, ogre", "9♣")
	r.private("Ann", "cleric play 8H, Brand for two", `"two"`)
	r.public("Ann", "cleric play 8H, Orc 2 for 2, Mira for 1", "Orc 2 of 2 wounds", "Mira of 1 wound", "8 tactics points")
	r.private("Ann", "cleric hand", "has been played")
	r.public("Ann", "cleric round", "round 2")
	r.public("Ann", "cleric play 7S flee, ogre", "flee")
	r.public("Ann", "cleric save ogre, spirit 1", "TN 5")
	r.public("Ann", "cleric round", "round 3")
	r.private("Ann", "cleric play JH aspect, Brand at 9", "9 hexes away")
	r.public("Ann", "cleric play JC summons", "salamander striker")
	r.public("Ann", "cleric dispel salamander striker, ogre", "ogre for 1 wound")
	r.public("Ann", "cleric slay ogre", "ogre is slain")
	r.public("Ann", "cleric phase", "phase 2")
	r.public("Ann", "cleric set tokens 7", "7 tokens")
	r.public("Ann", "cleric start", "Mara has 7 cards and 6 tactics points; the referee has 7 tokens")
}

func TestOnlyTheRefereeShufflesOrChangesFoesAndUnits(t *testing.T) {
	r := newRestartingRoom(t)
	r.private("Cy", "referee", "no referee")
	r.public("Cy", "foe add Ogre, moderate, 5C 2D 4H 3S", "Ogre")
	r.public("Ann", "referee @Bob", "names Bob")
	r.private("Cy", "referee", "is Bob")
	for _, cmd := range chat.Commands() {
		group, verb, _ := strings.Cut(cmd.Name, " ")
		kept := (group == "foe" || group == "morale") && verb != "list" ||
			group == "fight" || group == "dialect" || cmd.Name == "deck shuffle"
		for who, want := range map[string]bool{"Ann": kept, "Bob": false} {
			if got := r.say(who, cmd.Name+" "+cmd.Example).Private.String(); strings.Contains(got, "Only the referee, Bob") != want {
				t.Errorf("%s sends %q and gets %q", who, cmd.Name, got)
			}
		}
	}
	r.private("Ann", "referee me", "Only the referee")
	r.private("Ann", "referee none", "Only the referee")
	r.channel = "elsewhere"
	r.public("Ann", "deck shuffle", "shuffles")
	r.channel = "den"
	r.public("Bob", "referee @Cy", "names Cy")
	r.private("Bob", "deck shuffle", "Only the referee, Cy")
	r.public("Cy", "referee none", "without a referee")
	r.public("Ann", "deck shuffle", "shuffles")
}

func TestASettingIsNeverSilentlyReplaced(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "septimus bot")
	r.say("Ann", "cleric start")
	const ogre = "fight add Ogre, side 2, column 7, row 0, "
	for _, field := range []string{"troops", "wounds", "dodge", "damage", "speed"} {
		r.private("Ann", ogre+field+" 0", field, "1 or more")
	}
	for _, line := range []string{"cleric set fire score 0", "cleric play 8H, Brand for 0", "foe add Rats, 0 fodder, 2C 2D 2H 2S"} {
		r.private("Ann", line, "1 or more")
	}
	for _, line := range []string{ogre + "wounds 2, Wounds=3", "morale add X, tier 1, tier 1", "cleric set air 1, air: 2"} {
		r.private("Ann", line, "twice")
	}
}

func TestAClericsSheetTakesAPrimaryElementAndScores(t *testing.T) {
	r := newRoom(t, 1)
	r.public("Ann", "cleric start primary fire, fire 3, Fire score: 6, air score=2", "new hand")
	r.update(func(tx *store.Tx) error {
		e, _ := store.Get[invoke.Encounter](tx, "den/cleric/ann")
		got := e.Cleric()
		if got.Primary != invoke.Fire || got.Primacies.Fire != 3 || got.Scores.Fire != 6 || got.Scores.Air != 2 {
			t.Errorf("the sheet is %+v", got)
		}
		return nil
	})
	r.private("Ann", "cleric set water score 8", "7")
}
