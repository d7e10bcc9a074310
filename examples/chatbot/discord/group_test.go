package discord_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/chat"
)

func (f *fake) labelled(buttons []button, label string) button {
	f.Helper()
	i := slices.IndexFunc(buttons, func(b button) bool { return b.Label == label })
	if i < 0 {
		f.Fatalf("no button %q among %v", label, buttons)
	}
	return buttons[i]
}

func TestAGroupPlaysByButtonsWithinTheLimits(t *testing.T) {
	for game, roles := range map[string][3]string{"cards": {"referee", "Wren", "Isolde"}, "septimus": {"Goblins", "Mara", "Brand"}} {
		f, pick := newGuild(t), dice.Seeded(1)
		offered := f.send("ann", command(game, roles[0])).buttons(false)
		f.send("bob", press(f.labelled(offered, roles[1]), false))
		f.send("cy", press(f.labelled(offered, roles[2]), false))
		who, got, movers := "ann", f.send("ann", press(f.labelled(offered, "Start"), false)), map[string]bool{}
		for range 400 {
			for _, m := range got {
				if len(m.Mentions.Users) > 0 {
					who = m.Mentions.Users[0]
					got = f.send(who, press(f.labelled(got.buttons(false), "Show my hand"), false))
				}
			}
			buttons := slices.DeleteFunc(got.buttons(true), func(b button) bool { return strings.HasSuffix(b.Label, "early…") })
			if len(buttons) == 0 {
				break
			}
			got, movers[who] = f.send(who, press(buttons[pick.IntN(len(buttons))], true)), true
			if public := got.text(false); strings.Contains(public, "Your hand") {
				t.Errorf("the channel sees:\n%s", public)
			}
		}
		if len(movers) != 3 {
			t.Errorf("in %s only %v moved", game, movers)
		}
	}
}

func TestAWhisperIsEphemeralHoweverItIsAnswered(t *testing.T) {
	bot, _ := newBot(t)
	quick, responded := newFake(t, bot, time.Minute), make(chan struct{})
	slow := newFake(t, botFunc(func(req chat.Request) chat.Reply {
		<-responded
		req.ID = "" // the two stand-ins give out the same IDs
		return bot.Handle(t.Context(), req)
	}), time.Millisecond)
	late := func(in object) messages { return slow.send("ann", in, func() { responded <- struct{}{} }) }
	for _, send := range []func(object) messages{late, func(in object) messages { return quick.send("ann", in) }} {
		asked := send(command("roll", "/w gm &{template:default} {{Stealth=[[7d1+?{Bonus|1|2}]]}}"))
		for want, got := range map[string]messages{
			"Bonus": asked, "**9**": send(press(asked.buttons(true)[1], true)),
			"mean 7": send(command("odds", "/w gm [[7d1]]")), "sides": send(command("roll", "/w gm [[7d]]")),
			"**7**": send(command("roll", "/w gm "+strings.Repeat("*_long_* ", 200)+"[[7d1]]")),
		} {
			if quick.has(got.text(true), want); got.text(false) != "" {
				t.Errorf("the channel sees:\n%s", got.text(false))
			}
		}
	}
}
