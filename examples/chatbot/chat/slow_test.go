package chat_test

import (
	"context"
	"testing"
	"time"

	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/gamble/ashlock"
)

const hardOdds = "odds 1d30000"

func TestOneMembersHardOddsHoldUpNobodyElse(t *testing.T) {
	r := newRoom(t, 1)
	release := r.bot.HoldOddsSlots(2) // as if two other members' odds were being counted
	replies := make(chan chat.Reply)
	for range 50 {
		go func() {
			replies <- r.bot.Handle(t.Context(), chat.Request{Channel: "den", From: person("Ann"), Text: hardOdds})
		}()
	}
	for range 49 {
		r.has((<-replies).Private, "still counting")
	}
	r.public("Bob", "odds 2d6", "mean 7")
	r.public("Ann", "odds 2d6", "mean 7")
	r.public("Bob", "roll 1d1", "= 1")
	release()
	r.has((<-replies).Public, "mean 15000.5")

	defer r.bot.HoldOddsSlots(1)() // the most that one member can hold
	r.public("Bob", hardOdds, "mean 15000.5")
	r.public("Ann", hardOdds, "mean 15000.5")
}

func TestOddsGiveUpWithTheirContext(t *testing.T) {
	r := newRoom(t, 1)
	defer r.bot.HoldOddsSlots(2)()
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	r.has(r.bot.Handle(ctx, chat.Request{From: person("Ann"), Text: hardOdds}).Private, "too busy")
}

func TestANewGameSavesItsOpponent(t *testing.T) {
	for start, want := range map[string]string{
		"ashlock bot": "expert", "ashlock easy": "", "ashlock bot expert": "expert",
		"skirmish bot": "", "skirmish ruin, expert": "expert", "skirmish easy bot": "",
	} {
		r := newRoom(t, 1)
		r.bot.ThinkingTime = time.Nanosecond
		r.say("Ann", start)
		if got := r.tableRecord(1).Level; got != want {
			t.Errorf("%q is against %q, want %q", start, got, want)
		}
	}
}

func TestAnExpertWithNoTimeStillPlaysToTheEnd(t *testing.T) {
	for start, ending := range map[string]string{"ashlock bot": "the game", "skirmish ruin expert": "Victory"} {
		r := newRoom(t, 1)
		r.bot.ThinkingTime = time.Nanosecond
		r.has(r.playOut("Ann", r.say("Ann", start)).Public, ending)
	}
}

func TestAnExpertThatWasInterruptedMovesAtTheNextCommand(t *testing.T) {
	for _, line := range []string{"show", "press 1 1 add nothing"} {
		r := newRoom(t, 1)
		r.say("Ann", r.say("Ann", "ashlock bot").Private.Buttons[0].Command)
		r.bot.PretendToThink(person("Ann"))
		r.has(r.say("Ann", "add nothing").Private, "still thinking", "is saved")
		r.restarts = true
		r.private("Bob", "show 1", "Waiting for Bot")
		r.has(r.say("Ann", line).Private, "Your hand")
		if turn, _ := saved[ashlock.Game](r).Turn(); turn != 0 {
			t.Errorf("after %q the bot has not moved", line)
		}
	}
}

func TestAGameThatIsGivenUpWhileTheExpertThinksStaysOver(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", r.say("Ann", "ashlock bot").Private.Buttons[0].Command)
	move := chat.Request{Channel: "den", From: person("Ann"), Text: "add nothing"}
	reply, err := r.bot.HandleBetween(move, func() { r.public("Ann", "resign", " resigned") })
	r.check(err)
	r.has(reply.Private, "moved on or ended")
	r.private("Ann", "games", "Nothing is being played")
}

func TestOddsAreCountedOutsideTheTransaction(t *testing.T) {
	r := newRoom(t, 1)
	for line, want := range map[string]string{hardOdds: "mean 15000.5", "odds 1000 dice tn 999": "<0.01%"} {
		ask := chat.Request{Channel: "den", From: person("Ann"), Text: line}
		reply, err := r.bot.HandleBetween(ask, func() { r.public("Bob", "roll 1d1", "= 1") })
		r.check(err)
		r.has(reply.Public, want)
	}
}
