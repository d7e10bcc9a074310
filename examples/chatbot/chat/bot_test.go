package chat_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/store"
)

func TestNonsenseGetsAShortPrivateReplyAndChangesNothing(t *testing.T) {
	r, undisturbed := newRoom(t, 1), newRoom(t, 1)
	for line, want := range map[string]string{
		"xyzzy":                             "Try: help",
		strings.Repeat("x", 400):            "Try: help",
		strings.Repeat("9", 1<<20):          "at most 2000 characters",
		"\xff\x1b[2J":                       "Try: help",
		"roll":                              "roll DICE",
		"roll 2d":                           "number of sides",
		"roll 999999999d999999999":          "limit",
		"roll 1d6/(1d1-1)":                  "zero",
		"odds 1000d1000kh500":               "the exact odds would take too",
		"odds 2d":                           "number of sides",
		"roll 0d6 tn 5":                     "pool",
		"odds 1001 dice tn 5":               "pool",
		"dialect klingon":                   "foundry",
		"var set str":                       "NAME VALUE",
		"var set str 3, dex 2":              "put ; between",
		"var set str 3 dex 2":               "put ; between",
		"roll 3d6 tn 5 plus 2":              "only be a comment",
		"var remove str":                    "no variable",
		"answer 3":                          "No roll",
		"referee Bob":                       "referee @Bob",
		"purse 3":                           "Nothing goes after",
		"blackjack lots":                    "whole number",
		"blackjack -1":                      "ante",
		"blackjack 99999999999999999999":    "whole number",
		"klondike slow":                     "klondike [quick]",
		"skirmish ruin duel":                "Write it like this",
		"deck draw 0":                       "1 or more",
		"deck draw 53":                      "deck of 52",
		"deck shuffle twice":                "[jokers]",
		"deck play ZZ":                      "ZZ",
		"foe add Ogre":                      "NAME, LEVEL, RATINGS",
		"foe add Ogre, huge, 1C 1D 1H 1S":   "moderate",
		"foe add Ogre, so big, 1C 1D 1H 1S": "moderate",
		"foe add Ogre, minor, 1C":           "rating",
		"foe hurt Ogre":                     "NAME POINTS",
		"foe hurt Ogre 1":                   "no foe named",
		"morale add X, spirt 1":             "Choose from",
		"morale add X, spirit -1":           "Spirit",
		"morale add X, named perhaps":       "yes or no",
		"morale check X, boredom":           "boredom",
		"morale direct X":                   "NAME, ORDER",
		"cleric start tier x":               "whole number",
		"join 7 Wren":                       "#7 is over",
		"start":                             "no seat",
		"moves 7 0 Bluff":                   "#7 is over",
		"fight place #7 Brand":              "#7 is over",
		"septimus Mara Grukk":               "both sides",
		"press":                             "GAME STEP MOVE",
		"press 1 -1 hit":                    "GAME STEP MOVE",
		"press 7 0 hit":                     "#7 is over",
		"resign":                            "no such game",
	} {
		if got := r.private("Ann", line, want).String(); len(got) > 300 {
			t.Errorf("a long reply: %s", got)
		}
	}
	for _, line := range []string{"roll 20d20", "deck draw 3", "blackjack"} {
		if got, want := r.say("Ann", line).Public.String(), undisturbed.say("Ann", line).Public.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestHelpTeachesEveryCommand(t *testing.T) {
	r := newRoom(t, 1)
	var pages string
	for _, button := range r.private("Ann", "help", "roll 2d6").Buttons {
		pages += r.private("Ann", button.Command).String()
	}
	for _, cmd := range chat.Commands()[1:] {
		if !strings.Contains(pages, "• "+cmd.Name+" ") {
			t.Errorf("no page has %s", cmd.Name)
		}
		r.private("Ann", "help "+cmd.Name, cmd.Summary)
		reply := r.say("Ann", cmd.Name+" "+cmd.Example)
		if text := reply.Private.String(); strings.Contains(text, "Write it like") || strings.Contains(text, "unknown") {
			t.Errorf("the example of %s gets: %s", cmd.Name, text)
		}
	}
	r.private("Ann", "deck", "deck draw")
	r.private("Ann", "foe tickle", "foe hurt")
	r.private("Ann", "help chess", `no help on "chess"`)
}

func TestADamagedRecordIsSetAside(t *testing.T) {
	const table = `{"game":"ashlock","players":[{"id":"ann"},{}],"state":%s}`
	for _, c := range []struct{ key, record, line, afterwards string }{
		{"deck", `{"stock":"AS AS"}`, "deck draw", "leaving 51"},
		{"purse/ann", `{"tactics":-1}`, "purse", "20 points"},
		{"foes", `[1]`, "foe list", "no foes"},
		{"battle", `{"units":[{"name":""}]}`, "morale list", "round 1"},
		{"cleric/ann", `{"version":1}`, "cleric start", "new hand"},
		{"cleric/ann", `null`, "cleric start", "5 tactics"},
		{"purse/ann", `{"tactixs":5}`, "purse", "20 points"},
		{"seat/ann/ashlock", `"x"`, "ashlock", "seat open"},
		{"dialect", `"klingon"`, "odds 2d6", "mean 7"},
		{"variables/ann", `{"numbers":{"a":"b"}}`, "roll 1d1", "= 1"},
		{"referee", `7`, "deck shuffle", "shuffles"},
		{"whispers/ann", `{}`, "whispers", "Nobody"},
		{"survivors/ann/cards", `[]`, "cards next", "no survivors"},
		{"question/ann", `[]`, "answer 1", "No roll"},
		{"game/1", `{"game":"ashlock","level":"routes","players":[{"id":"ann"},{}]}`, "show 1", "is over"},
		{"game/1", `{"game":"ashlock","players":[{"id":"ann"}]}`, "show 1", "is over"},
		{"game/1", `{"game":"ashlock","players":[{"id":"ann"},{}],"match":{"version":1}}`, "show 1", "is over"},
		{"foes", `{"foes":[{"name":"X"}]}`, "foe list", "no foes"},
		{"game/1", `{"game":"chess"}`, "games", "Nothing is being played"},
		{"game/1", fmt.Sprintf(table, `{"version":1}`), "show 1", "is over"},
		{"game/1", fmt.Sprintf(table, `null`), "press 1 0 pass", "is over"},
	} {
		r := newRoom(t, 1)
		r.update(func(tx *store.Tx) error { return store.Put(tx, store.Key("den/"+c.key), json.RawMessage(c.record)) })
		r.private("Ann", c.line, c.key, "damaged")
		if reply := r.say("Ann", c.line); !strings.Contains(reply.Public.String()+reply.Private.String(), c.afterwards) {
			t.Errorf("after %s: %v", c.record, reply)
		}
	}
}

func TestARecordFromANewerReleaseWaitsForIt(t *testing.T) {
	for _, c := range []struct{ start, key, line string }{
		{"klondike", "game/1", "check"}, {"klondike", "game/1", "resign"}, {"cleric start", "cleric/ann", "cleric start"},
	} {
		r := newRoom(t, 1)
		r.say("Ann", c.start)
		replace := func(old, next string) {
			r.update(func(tx *store.Tx) error {
				record, _ := store.Get[json.RawMessage](tx, store.Key("den/"+c.key))
				return store.Put(tx, store.Key("den/"+c.key), json.RawMessage(strings.ReplaceAll(string(record), old, next)))
			})
		}
		replace(`"version":`, `"version":9`)
		r.private("Ann", c.line, c.key, "newer version")
		r.private("Ann", c.line, c.key, "newer version")
		replace(`"version":9`, `"version":`)
		r.public("Ann", c.line, "Ann")
	}
}

func TestADamagedRoundCostsNothing(t *testing.T) {
	r := newRoom(t, 1)
	r.say("Ann", "klondike")
	r.update(func(tx *store.Tx) error { return store.Put(tx, "den/game/1", 0) })
	r.private("Ann", "check", "damaged")
	r.public("Ann", "blackjack 20", "stakes 20 points")
}

func TestARoundOutlivesItsDamagedPurse(t *testing.T) {
	r := newRoom(t, 1)
	r.setPurse(100)
	r.say("Ann", "blackjack 50")
	r.setPurse(-1)
	r.private("Ann", "stand", "damaged")
	r.public("Ann", "stand", "void")
	r.public("Ann", "blackjack 20", "stakes 20 points")
}

func TestFailedStorageIsNoAnswer(t *testing.T) {
	r := newRoom(t, 1)
	r.check(r.store.Close())
	r.private("Ann", "roll 2d6", "did not happen")
	r.private("Ann", "odds 2d6", "did not happen")
}

func FuzzHandle(f *testing.F) {
	for _, cmd := range chat.Commands() {
		f.Add(cmd.Name + " " + cmd.Example)
	}
	f.Add("press 2 0 deploy 7")
	f.Add("roll 1 # \u202e\x1b")
	r := newRoom(f, 1)
	for _, line := range []string{"klondike", "ashlock bot", "skirmish bot", "cleric start", "morale add Goblins", "septimus Mara bot", "cards Wren"} {
		r.say("Ann", line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		reply := r.bot.Handle(t.Context(), chat.Request{Channel: "den", From: chat.User{ID: "ann", Name: "A\n\x1b"}, Text: line})
		text := reply.Public.String() + reply.Private.String()
		steers := func(r rune) bool { return r != '\n' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
		if text == "" || !utf8.ValidString(text) || strings.ContainsFunc(text, steers) ||
			strings.Contains(text, "wrong on my side") || strings.Contains(text, "set it aside") {
			t.Errorf("%q gets %q", line, text)
		}
	})
}

// A command goes on after a bad argument, until its transaction fails. The room reports any panic.
func TestEveryCommandRefusesBadArgumentsAmongGames(t *testing.T) {
	r := newRoom(t, 1)
	for _, line := range []string{"septimus Mara bot", "cards Wren", "klondike", "cleric start", "morale add X", "foe add X, minor, 1C 1D 1H 1S"} {
		r.say("Ann", line)
	}
	names := []string{"press", "moves", "accept"}
	for _, cmd := range chat.Commands() {
		names = append(names, cmd.Name)
	}
	for _, name := range names {
		for _, args := range []string{",", "x", "#99 x", "99 -1", "1 x x", "X, x, x", "-1, -1", "X 99999999999"} {
			if reply := r.say("Ann", name+" "+args); reply.Public.Empty() && reply.Private.Empty() {
				t.Errorf("%s %s gets no answer", name, args)
			}
		}
	}
}
