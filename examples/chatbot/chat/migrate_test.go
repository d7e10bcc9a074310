package chat_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

// restore gives the room a file with the buckets that a fixture lists.
func (r *room) restore(fixture string) {
	var buckets map[string]struct {
		Sequence uint64
		Values   map[string]json.RawMessage
	}
	data, err := os.ReadFile(fixture)
	r.check(errors.Join(err, json.Unmarshal(data, &buckets), r.store.Close()))
	r.path = filepath.Join(r.TempDir(), "restored.db")
	db, err := bbolt.Open(r.path, 0o600, nil)
	r.check(err)
	r.check(db.Update(func(tx *bbolt.Tx) error {
		for name, saved := range buckets {
			bucket, err := tx.CreateBucket([]byte(name))
			r.check(err)
			r.check(bucket.SetSequence(saved.Sequence))
			for key, value := range saved.Values {
				r.check(bucket.Put([]byte(key), value))
			}
		}
		return nil
	}))
	r.check(db.Close())
	r.open()
}

// The fixture has a record of every kind. It is never rewritten: groups have such files.
func TestAVersion1FilePlaysOn(t *testing.T) {
	r := newRoom(t, 1)
	r.restore("testdata/v1.json")
	r.channel = "terminal"
	r.public("Ann", "roll 3d20", "[14 18 5]")
	r.private("Ann", "deck hand", "7♠ 2♥")
	r.public("Bob", "deck draw", "J♣, leaving 51")
	r.public("Ann", "foe list", "Ogre (moderate, 7♣ 2♦ 4♥ 3♠): 3 of 10 damage")
	r.public("Ann", "morale list", "Spears, led by Chief: out of command")
	r.private("Ann", "cleric hand", "Mara", "9 tactics points", "K♥ J♦ 9♠ Q♣ 6♦ 8♦ J♠")
	r.public("Ann", "purse", "17 points", "blackjack #2")
	r.private("Di", "show", "ashlock #6: Di challenges Cy")
	for _, game := range []struct{ who, name, shown, ending string }{
		{"Ann", "blackjack", "3♦ J♦ (13), stake 2", "Settling up"},
		{"Bob", "klondike", "[4 5 1 3 3]", "Settling up"},
		{"Ann", "ashlock", "Face down: cavalry 8", "the game"},
		{"Cy", "skirmish", "Séverine has 2 actions left", "Victory"},
	} {
		reply := r.say(game.who, "show "+game.name)
		r.has(reply.Private, game.shown)
		r.has(r.playOut(game.who, reply).Public, game.ending)
	}
	r.public("Ann", "ashlock", "ashlock #7")
}

// unpack gives the room a file that a bot with -seed 1 once saved from its terminal.
func (r *room) unpack(fixture string) {
	packed, err := os.ReadFile(fixture)
	r.check(err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	r.check(err)
	data, err := io.ReadAll(unpacker)
	r.check(errors.Join(err, r.store.Close(), os.WriteFile(r.path, data, 0o600)))
	r.channel = "terminal"
	r.open()
}

func TestAnOldGameKeepsItsLevelAndItsButtons(t *testing.T) {
	r := newRoom(t, 1)
	r.unpack("testdata/v2-whole.db.gz")
	r.bot.ThinkingTime = time.Millisecond
	for id, game := range map[int]struct{ who, button, level string }{
		6: {"Fay", "press 6 1 add nothing", ""}, 7: {"Gus", "press 7 1 add nothing", "expert"},
		10: {"Kit", "press 10 10 move 217,259", ""}, 11: {"Lou", "press 11 6 activate 2", "expert"}, 13: {"Oz", "press 13 13 end", ""},
	} {
		r.public(game.who, game.button, fmt.Sprint("#", id))
		r.private(game.who, game.button, "out of date")
		if got := r.tableRecord(id); got.Level != game.level || got.Match == nil {
			t.Errorf("game %d is against %q, want a match against %q", id, got.Level, game.level)
		}
	}
	if moves := r.pressable("Max", r.private("Max", "moves 12 0 Move")); len(moves) == 0 {
		t.Error("the button of an old menu leads to no move")
	}
}

func TestAVersion1FileOfGamesPlaysOn(t *testing.T) {
	r := newRoom(t, 1)
	r.unpack("testdata/v1.db.gz")
	for _, who := range []string{"Ann", "Bob"} {
		r.has(r.playOut(who, r.say(who, "show")).Private, "last move")
	}
	r.public("Di", "join", "skirmish #3")
}

func TestRecordsWithTwoSpellingsOfANameOpenWhole(t *testing.T) {
	r := newRoom(t, 1)
	r.unpack("testdata/v1-spellings.db.gz")
	r.restarts = true
	r.public("Ann", "foe list", "ゴブリン (minor", " (2) (moderate, 7♣ 2♦ 4♥ 3♠): 2 of 10", "Ogre")
	r.public("Ann", "foe hurt ゴブリン (2) 1", "3 of 10")
	r.public("Ann", "foe remove ゴブリン", "is removed")
	r.public("Ann", "foe list", "3 of 10", "Ogre")
	r.public("Ann", "morale list", "\nゴン: ", "\nゴン (2): ", "Spears, led by ゴン (2):", "Bows, led by ゴン:")
	r.public("Ann", "morale check ゴン (2)", "Check for ゴン (2)")
}

// The fixture has each kind of record that version 2 added. It too is never rewritten.
func TestAVersion2FilePlaysOn(t *testing.T) {
	r := newRoom(t, 1)
	r.unpack("testdata/v2.db.gz")
	r.private("Bob", "referee", "is Ann")
	r.private("Bob", "dialect", "roll20")
	r.public("Ann", "answer 2", "= 9")
	r.private("Ann", "show", "ashlock #2: Ann (Red) against Bot (Blue)")
	r.private("Bob", "show", "skirmish #3")
	r.private("Cy", "show", "The lair, round 1")
	r.public("Bob", "join", "ashlock #5: Eve against Bob")
}

// The fixture has every game in mid-play, between people and against each level of the bot.
func TestEveryGameOfAVersion2FilePlaysOn(t *testing.T) {
	for _, game := range []struct{ who, shown, oldButton, ending string }{
		{"Ann", "10♣ 7♦", "press 2 0 stand", "Settling up"},
		{"Bob", "Texas Klondike", "press 3 2 call", "Settling up"},
		{"Cy", "Quick Klondike", "press 4 0 check", "Settling up"},
		{"Di", "ashlock #5", "press 5 1 add nothing", "ashlock #5"},
		{"Fay", "ashlock #6", "", "ashlock #6"},
		{"Gus", "ashlock #7", "", "ashlock #7"},
		{"Ivy", "skirmish #8", "press 8 2 move 396,245", "skirmish #8"},
		{"Jo", "skirmish #9", "press 9 9 play Wheel of Fortune", "skirmish #9"},
		{"Kit", "The Ruin of Ashlock Keep", "", "skirmish #10"},
		{"Lou", "skirmish #11", "", "skirmish #11"},
		{"Max", "The lair, round 1", "press 12 2 end", "septimus #12"},
		{"Oz", "Ogre", "", "septimus #13"},
	} {
		t.Run(game.who, func(t *testing.T) {
			r := newRoom(t, 1)
			r.unpack("testdata/v2-whole.db.gz")
			r.bot.ThinkingTime = time.Millisecond
			reply := r.say(game.who, "show")
			r.has(reply.Private, game.shown)
			if game.oldButton != "" {
				reply = r.public(game.who, game.oldButton, "#")
			}
			r.has(r.playOut(game.who, reply).Public, game.ending)
			r.private(game.who, "show", "no such game")
		})
	}
}

func TestTheBooksOfAVersion2FileOpenWhole(t *testing.T) {
	r := newRoom(t, 1)
	r.unpack("testdata/v2-whole.db.gz")
	r.private("Bob", "referee", "is Ann")
	r.private("Ann", "var list", "str = 3", "sword = 1d8+@{str}")
	r.public("Ann", "answer 2", "Ann rolls")
	r.private("Bob", "deck hand", "J♣ 10♣ 9♦")
	r.public("Ann", "foe list", "3 of 10 damage", "6 of 6 standing")
	r.public("Ann", "morale list", "round 2", "Spears, led by Chief")
	r.private("Ann", "cleric hand", "Mara", "9 tactics points", "10♣ 4♦ 6♦ 10♠ Q♣ 5♦ Q♦")
	r.public("Bob", "cleric round", "Odo", "round 3")
	r.public("Uma", "purse", "Uma has 23 points")
	r.public("Quin", "join", "ashlock #14")
	r.public("Vi", "join 15", "skirmish #15")
	r.public("Vi", "join septimus", "septimus #16")
}
