package chat_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/store"
)

// stock fills the channel with copies of a game of Ashlock, each with its own player.
func (r *room) stock(games int, start string) {
	r.say("P1", start)
	r.update(func(tx *store.Tx) error {
		first, _ := store.Get[json.RawMessage](tx, "den/game/1")
		for range games - 1 {
			id := tx.NewID()
			record := strings.Replace(string(first), `"p1"`, fmt.Sprintf(`"p%d"`, id), 1)
			r.check(store.Put(tx, store.Key(fmt.Sprint("den/game/", id)), json.RawMessage(record)))
			r.check(store.Put(tx, store.Key(fmt.Sprintf("den/seat/p%d/ashlock", id)), id))
		}
		return nil
	})
}

// benchmarkPlay has players picked at random make moves, and start again when a
// game ends. Every command is committed to disk.
func benchmarkPlay(b *testing.B, r *room, players int, start string) {
	pick := dice.Seeded(1)
	send := func(who, text string) []chat.Button {
		return r.bot.Handle(b.Context(), chat.Request{Channel: "den", From: person(who), Text: text}).Private.Buttons
	}
	var who string
	var buttons []chat.Button
	moves := 0
	for i := 0; b.Loop(); i++ {
		if i%8 == 0 {
			who = fmt.Sprint("P", 1+pick.IntN(players))
			buttons = send(who, "show")
		} else if len(buttons) == 0 {
			buttons = send(who, start)
		} else {
			buttons = send(who, buttons[pick.IntN(len(buttons))].Command)
			moves++
		}
	}
	if moves < b.N/2 {
		b.Fatalf("only %d of %d commands were moves", moves, b.N)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "commands/s")
}

func BenchmarkCommands(b *testing.B) {
	for _, games := range []int{100, 10_000} {
		b.Run(fmt.Sprintf("games=%d", games), func(b *testing.B) {
			r := newRoom(b, 1)
			r.stock(games, "ashlock easy")
			benchmarkPlay(b, r, games, "ashlock easy")
		})
	}
}

// The expert's search sets this pace, and holds up nobody but its own opponent.
func BenchmarkExpert(b *testing.B) {
	r := newRoom(b, 1)
	r.stock(100, "ashlock expert")
	benchmarkPlay(b, r, 100, "ashlock expert")
}

// The ruin has the biggest save and the longest answers from the bot, so it
// holds the store's lock for longest.
func BenchmarkRuin(b *testing.B) { benchmarkPlay(b, newRoom(b, 1), 1, "skirmish ruin bot") }
