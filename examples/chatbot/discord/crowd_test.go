package discord_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
)

// together sends interactions at the same moment, one for each sender.
func (f *fake) together(senders []string, ins ...object) []messages {
	got := make([]messages, len(ins))
	var wg sync.WaitGroup
	for i, in := range ins {
		wg.Go(func() { got[i] = f.send(senders[i], in) })
	}
	wg.Wait()
	return got
}

func TestFiftyPlayersAtOnce(t *testing.T) {
	bot, records := newBot(t)
	f := newFake(t, bot, time.Minute)
	var wg sync.WaitGroup
	for pair := range 25 {
		players := []string{fmt.Sprint(2 * pair), fmt.Sprint(2*pair + 1)}
		wg.Go(func() { f.bluff(records, players) })
		wg.Go(func() { f.gamble(players[0]) })
		wg.Go(func() { f.gamble(players[1]) })
	}
	wg.Wait()
}

var (
	lost   = regexp.MustCompile(`loses (\d+) tactics point`)
	lifted = regexp.MustCompile(`lifts (\d+) copper`)
)

func total(pattern *regexp.Regexp, text string) (sum int) {
	for _, found := range pattern.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(found[1])
		sum += n
	}
	return sum
}

// gamble tries to stake one purse at two tables, and presses every button twice.
func (f *fake) gamble(who string) {
	twice, told := []string{who, who}, ""
	got := f.together(twice, command("blackjack", "10"), command("klondike", "quick"))
	for {
		var next []button
		for _, ms := range got {
			told += ms.text(false)
			if buttons := ms.buttons(true); ms.text(false) != "" && len(buttons) > 0 {
				next = append(next, buttons[0])
			}
		}
		if len(next) == 0 {
			break
		}
		if len(next) > 1 {
			f.Errorf("%s has two live rounds, or a button worked twice:\n%s", who, told)
		}
		got = f.together(twice, press(next[0], true), press(next[0], true))
	}
	begun := strings.Count(told, "is dealt") + strings.Count(told, "Both sides put up")
	if settled := strings.Count(told, "Settling up"); begun == 0 || settled != begun {
		f.Errorf("%d rounds began and %d were settled:\n%s", begun, settled, told)
	}
	want := 20 - total(lost, told) + total(lifted, told)
	f.has(f.send(who, command("purse", "")).text(false), fmt.Sprintf("%s has %d point", who, want))
}

var shownHand = regexp.MustCompile(`Your hand: (.*)\.`)

// bluff plays Ashlock up to the claims. Both players press the mover's button,
// and every hand that is shown is checked against the saved game.
func (f *fake) bluff(records *store.Store, players []string) {
	accept := f.send(players[0], challenge("ashlock", object{"id": players[1]})).buttons(false)[0]
	show := f.send(players[1], press(accept, false)).buttons(false)[0]
	check := func(got []messages) (game ashlock.Game) {
		var table struct{ Game, Players, Match json.RawMessage }
		if err := records.Update(func(tx *store.Tx, _ dice.Rand) error {
			table = store.GetOr(tx, store.Key("7/game/"+strings.TrimPrefix(show.CustomID, "show ")), table)
			return nil
		}); err != nil {
			f.Error(err)
		}
		m, err := match.Load[ashlock.Game](table.Match)
		if err != nil {
			f.Error(err)
		}
		game, _ = match.State[ashlock.Game](m)
		for seat, ms := range got {
			want := strings.ReplaceAll(game.View(seat).Hand().String(), ",", "")
			hand := shownHand.FindStringSubmatch(ms.text(true))
			switch {
			case shownHand.MatchString(ms.text(false)):
				f.Errorf("the channel sees a hand: %s", ms.text(false))
			case hand == nil:
				f.has(ms.text(true), "not your turn")
			case strings.ReplaceAll(hand[1], ",", "") != want:
				f.Errorf("%s sees %s, and holds %s", players[seat], hand[1], want)
			}
		}
		return game
	}
	for step := range 4 {
		panels := f.together(players, press(show, false), press(show, false))
		turn, _ := check(panels).Turn()
		move := press(panels[turn].buttons(true)[0], true)
		got := f.together(players, move, move)
		if refusal := got[1-turn].text(true); !strings.Contains(refusal, "out of date") {
			f.has(refusal, "not your turn")
		}
		if after := check(got); after.Step() != step+1 {
			f.Errorf("two presses at step %d led to step %d", step, after.Step())
		}
	}
}
