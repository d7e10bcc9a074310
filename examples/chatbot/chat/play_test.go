package chat_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/skirmish"
)

func TestEveryGamePlaysToItsEndWithARestartBeforeEveryCommand(t *testing.T) {
	for _, game := range []struct{ start, ending string }{
		{"blackjack 2 1", "Settling up"}, {"klondike", "Settling up"}, {"klondike quick", "Settling up"},
		{"ashlock bot", "the game"}, {"ashlock @Bob", "the game"},
		{"skirmish bot", "Victory"}, {"skirmish duel @Bob", "Victory"}, {"skirmish ruin bot", "Victory"},
		{"septimus bot", "Victory"},
	} {
		t.Run(game.start, func(t *testing.T) {
			t.Parallel()
			play := func(restarts bool) string {
				r := newRoom(t, 1)
				r.restarts = restarts
				who, reply := "Ann", r.say("Ann", game.start)
				if strings.Contains(game.start, "@") {
					who, reply = "Bob", r.say("Bob", "join")
				}
				r.has(r.playOut(who, reply).Public, game.ending)
				r.private("Ann", "games", "Nothing is being played")
				r.say("Ann", "purse")
				r.say("Ann", "roll 20d20")
				if !strings.Contains(r.heard.String(), "Ann: press 1 ") {
					t.Error("Ann never moved")
				}
				return r.heard.String()
			}
			if play(true) != play(false) {
				t.Error("restarts changed the conversation")
			}
		})
	}
}

func TestAButtonWorksOnce(t *testing.T) {
	r := newRoom(t, 1)
	first := r.say("Ann", "ashlock bot").Private.Buttons[0]
	next := r.private("Ann", first.Command, "Face down")
	again := r.private("Ann", first.Command, "out of date")
	if !reflect.DeepEqual(again.Buttons, next.Buttons) {
		t.Errorf("a stale press offers %v, want %v", again.Buttons, next.Buttons)
	}
}

func TestAButtonOfAnEarlierGameDoesNotReachANewOne(t *testing.T) {
	r := newRoom(t, 1)
	old := r.say("Ann", "klondike").Private.Buttons[0]
	r.public("Ann", "resign", "walks away", "Settling up")
	r.restarts = true
	fresh := r.say("Ann", "klondike").Private
	if fresh.Buttons[0].Command != strings.Replace(old.Command, "press 1 ", "press 2 ", 1) {
		t.Fatalf("%v and %v should differ only in their game", old, fresh.Buttons[0])
	}
	r.private("Ann", old.Command, "#1 is over")
	if now := r.private("Ann", "show"); !reflect.DeepEqual(now, fresh) {
		t.Errorf("the new game became:\n%v", now)
	}
}

func TestOnlyThePlayerWhoseTurnItIsMoves(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "ashlock @Bob")
	r.private("Ann", "press 1 0 pass", "not begun")
	r.say("Bob", "join")
	before := r.private("Ann", "show")
	button := before.Buttons[0]
	r.private("Bob", button.Command, "not your turn", "waiting for Ann")
	r.private("Bob", button.Label, "not your turn")
	r.private("Cy", button.Command, "not in ashlock #1")
	r.channel = "elsewhere"
	r.private("Ann", button.Command, "not in this channel")
	r.channel = "den"
	r.private("Ann", "stand", "cannot stand")
	if after := r.private("Ann", "show"); !reflect.DeepEqual(after, before) {
		t.Errorf("the game became:\n%v", after)
	}
}

// Whatever Ann hides, everybody else must hear the same.
func TestAHiddenMoveChangesNothingForOthers(t *testing.T) {
	others := func(choice int) (heard []chat.Message, own string) {
		r := newRoom(t, 1)
		r.say("Ann", "ashlock @Bob")
		r.say("Bob", "join")
		heard = append(heard, r.say("Ann", r.private("Ann", "show").Buttons[choice].Command).Public)
		heard = append(heard, r.say("Ann", r.private("Ann", "show").Buttons[choice].Command).Public)
		return append(heard, r.private("Bob", "show"), r.private("Cy", "show 1")), r.private("Ann", "show").String()
	}
	first, firstOwn := others(0)
	second, secondOwn := others(3)
	if firstOwn == secondOwn || !reflect.DeepEqual(first, second) {
		t.Errorf("others heard %v, and then %v", first, second)
	}
}

// A tableRecord is a game as the bot saves it.
type tableRecord struct {
	Game, Setup, Level string
	Players, Match     json.RawMessage
}

func (r *room) tableRecord(id int) (record tableRecord) {
	r.update(func(tx *store.Tx) error {
		record = store.GetOr(tx, store.Key(fmt.Sprint(r.channel, "/game/", id)), record)
		return nil
	})
	return record
}

// saved returns the state of the room's first game.
func saved[S any](r *room) S {
	var save struct{ State S }
	r.check(json.Unmarshal(r.tableRecord(1).Match, &save))
	return save.State
}

func TestASecretGoesToItsOwnerAlone(t *testing.T) {
	for start, secret := range map[string]func(*room, int) string{
		"ashlock @Bob": func(r *room, seat int) string { return saved[ashlock.Game](r).View(seat).Hand().String() },
		"skirmish @Bob": func(r *room, seat int) string {
			return saved[skirmish.Game](r).View(seat).Hand().Cards()[0].String()
		},
		"klondike quick": func(r *room, seat int) string {
			return fmt.Sprint(saved[gamble.KlondikeRound](r).View(seat).Dice(seat))
		},
	} {
		r := newRoom(t, 1)
		public := r.say("Ann", start).Public.String() + r.say("Bob", "join").Public.String()
		anns, theirs := secret(r, 0), secret(r, 1)
		toAnn, toBob := r.private("Ann", "show 1", anns).String(), r.private("Bob", "show 1").String()
		watcher := r.private("Cy", "show 1", "#1")
		public += watcher.String()
		if strings.Contains(toAnn+public, theirs) || strings.Contains(toBob+public, anns) || watcher.Buttons != nil {
			t.Errorf("%s leaks:\n%s", start, r.heard.String())
		}
	}
}

func TestATypedMoveFindsItsGame(t *testing.T) {
	r := newRoom(t, 1)
	r.private("Ann", "do hit", "any of your games")
	r.say("Ann", "klondike")
	r.private("Ann", "hti", `"hti"`, "check", "try: help")
	r.say("Ann", "ashlock bot")
	r.private("Ann", "do hti", "any of your games")
	r.private("Ann", "do #2 fold", "cannot fold")
	r.private("Ann", "do skirmish end", "no such game")
	r.public("Ann", "do Klondike CHECK", "The rogue checks")
	if which := r.private("Ann", "show", "Which game?"); len(which.Buttons) != 2 {
		t.Errorf("got %v", which.Buttons)
	}
}

func TestAMoveThatTwoGamesCouldTakeIsNotGuessed(t *testing.T) {
	r := newRoom(t, 1)
	for panel := r.say("Ann", "ashlock easy").Private; !strings.HasSuffix(panel.Buttons[0].Command, " stand"); {
		panel = r.say("Ann", panel.Buttons[0].Command).Private
	}
	r.has(r.say("Ann", "blackjack").Private, "to play")
	r.private("Ann", "stand", "blackjack #2 or ashlock #1", "do blackjack stand")
}

func TestASkirmishCanBePlayedByTypingTheLabels(t *testing.T) {
	r := newRoom(t, 1)
	reply := r.say("Ann", "skirmish bot")
	for len(reply.Private.Buttons) > 0 {
		buttons := reply.Private.Buttons
		choice := buttons[0]
		if slices.ContainsFunc(buttons, func(b chat.Button) bool { return strings.HasSuffix(b.Command, " roll") }) {
			choice.Label = "roll"
		} else if last := buttons[len(buttons)-1]; strings.Contains(last.Command, " bid ") {
			choice = last
		}
		if !strings.HasPrefix(choice.Command, "press ") {
			t.Fatalf("the first button, %q, is no move", choice.Label)
		}
		reply = r.say("Ann", choice.Label)
	}
	r.has(reply.Private, "last move")
	if !strings.Contains(r.heard.String(), "Ann: roll\n") {
		t.Error(`the move "roll", which is also a command, never came up`)
	}
}

func TestAnUnlistedSkirmishMoveGetsItsReason(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "skirmish bot")
	r.public("Ann", "activate old piet", "Old Piet is activated")
	r.private("Ann", "claim the gauntlet", "cannot claim")
}

func TestAPanelHasTheFramesPromptLabelsAndNotes(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "blackjack 2")
	m, err := match.Load[gamble.BlackjackRound](r.tableRecord(1).Match)
	r.check(err)
	panel, f := r.private("Ann", "show"), m.Frame(0, 0)
	r.has(panel, f.Prompt)
	for i, move := range f.Moves {
		if r.has(panel, move.Note); panel.Buttons[i].Label != move.Label {
			t.Errorf("button %d says %q, want %q", i, panel.Buttons[i].Label, move.Label)
		}
	}
}

func TestTwoMembersWithOneNamePlayAshlock(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "ashlock")
	twin := chat.Request{Channel: r.channel, From: chat.User{ID: "twin", Name: "Ann"}, Text: "join"}
	r.has(r.bot.Handle(t.Context(), twin).Public, "Ann (Red) against Ann (Blue)")
}
