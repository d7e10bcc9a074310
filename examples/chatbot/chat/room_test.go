package chat_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/store"
)

// A room is a channel with a seeded bot in it.
type room struct {
	testing.TB
	path     string
	seed     uint64
	channel  string
	restarts bool // before every command
	store    *store.Store
	bot      *chat.Bot
	log      strings.Builder
	heard    strings.Builder // every reply so far
}

func newRoom(t testing.TB, seed uint64) *room {
	r := &room{TB: t, path: filepath.Join(t.TempDir(), "bot.db"), seed: seed, channel: "den"}
	r.open()
	t.Cleanup(func() {
		r.check(r.store.Close())
		if strings.Contains(r.log.String(), "a bug") {
			t.Error(r.log.String())
		}
	})
	return r
}

func (r *room) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *room) open() {
	var err error
	r.store, err = store.Open(r.path, &r.seed)
	r.check(err)
	r.bot = chat.New(r.store, slog.New(slog.NewTextHandler(&r.log, nil)))
	r.bot.ThinkingTime = 0
}

func person(name string) chat.User { return chat.User{ID: strings.ToLower(name), Name: name} }

var mention = regexp.MustCompile(`^(.*) @([A-Z][a-z]+)$`)

// say sends a line, in which a last " @Bob" names a member.
func (r *room) say(who, line string) chat.Reply {
	if r.restarts {
		r.check(r.store.Close())
		r.open()
	}
	other := ""
	if found := mention.FindStringSubmatch(line); found != nil {
		line, other = found[1], found[2]
	}
	reply := r.bot.Handle(r.Context(), chat.Request{Channel: r.channel, From: person(who), Text: line, Mentioned: person(other)})
	fmt.Fprintf(&r.heard, "%s: %s\n%#v\n", who, line, reply)
	return reply
}

func (r *room) has(m chat.Message, phrases ...string) {
	r.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(m.String(), phrase) {
			r.Fatalf("want %q in:\n%v\nafter:\n%s", phrase, m, r.lastHeard())
		}
	}
}

func (r *room) lastHeard() string { return r.heard.String()[max(r.heard.Len()-1500, 0):] }

// public sends a line whose answer to the channel must have the phrases.
func (r *room) public(who, line string, phrases ...string) chat.Reply {
	r.Helper()
	reply := r.say(who, line)
	r.has(reply.Public, phrases...)
	return reply
}

// private sends a line whose answer must have the phrases, and be for the sender alone.
func (r *room) private(who, line string, phrases ...string) chat.Message {
	r.Helper()
	reply := r.say(who, line)
	if !reply.Public.Empty() {
		r.Fatalf("%q told the channel: %v", line, reply.Public)
	}
	r.has(reply.Private, phrases...)
	return reply.Private
}

func (r *room) update(work func(*store.Tx) error) {
	r.Helper()
	r.check(r.store.Update(func(tx *store.Tx, _ dice.Rand) error { return work(tx) }))
}

// playOut presses buttons at random for whoever has some, until the game is over,
// and returns the last reply.
func (r *room) playOut(who string, reply chat.Reply) chat.Reply {
	pick := dice.Seeded(r.seed)
	for range 5000 {
		if next := reply.Public.Notify; next.ID != "" {
			who = next.Name
			reply = r.say(who, reply.Public.Buttons[0].Command)
		}
		buttons := reply.Private.Buttons
		if len(buttons) == 0 {
			return reply
		}
		reply = r.say(who, buttons[pick.IntN(len(buttons))].Command)
	}
	r.Fatal("the game does not end")
	return reply
}
