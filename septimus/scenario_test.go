package septimus_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/septimus"
)

const smallFile = `{"name": "Bridge", "field": {"width": 6, "depth": 3}, "sides": [
{"name": "Us", "figures": [{"name": "Zoë", "at": {"x": 0, "y": 1}, "speed": 3}]},
{"name": "Them", "figures": [{"name": "Troll", "at": {"x": 5, "y": 1}, "hates": "ZOË", "notes": "hungry"}]}]}`

func TestParseScenario(t *testing.T) {
	s := testkit.Must(septimus.ParseScenario([]byte("\ufeff" + smallFile)))
	testkit.Equal(t, []any{s.Sides[0].Figures[0].Speed, s.Sides[1].Figures[0].Hates}, []any{3, "Zoë"})
	testkit.Equal(t, testkit.Must(septimus.ParseScenario(testkit.RoundTrip(t, lair()))), lair())

	for _, c := range []struct{ old, replacement, why string }{
		{`"speed": 3`, `"sped": 3`, `line 2, in "Zoë": unknown field "sped"`},
		{`"speed": 3`, `"speed": 0`, `figure "Zoë": "speed" must be at least 1`},
		{`"speed": 3`, `"speed": 21`, "Speed must be from 1 to 20"},
		{`"speed": 3`, `"cleric": {}`, "needs a ruling planet"},
		{`"speed": 3`, `"cleric": {"ruling": "Pluto"}`, "Pluto"},
		{`"speed": 3`, `"leader": "Troll"`, "another figure of its side"},
		{`"speed": 3`, `"agreed": true`, "only a player character"},
		{`"speed": 3`, `"scores": {"fire": 8}`, "the Fire score must be from 1 to 7"},
		{`"speed": 3`, `"scores": {"air": 0}`, `"scores.air" must be at least 1`},
		{`"speed": 3`, `"leader": "Trol"`, `its leader is "Trol", but no figure has that name`},
		{`"Troll"`, `"(Zoë)"`, `could not tell them apart: "Zoë" and "(Zoë)"`},
		{`"ZOË"`, `"Zed"`, `it hates "Zed", who is no figure`},
		{`"at": {"x": 0, "y": 1},`, ``, "needs a place"},
		{`"x": 0, `, ``, `"at" needs x and y`},
		{`"x": 5`, `"x": 6`, `"Troll" is off the field at 6,1`},
		{`"x": 5, "y": 1`, `"x": 5, "y": 3`, "its hexes run from 0,0 to 5,2"},
		{`"x": 5`, `"x": 0`, "are both at 0,1"},
		{`"Troll"`, `"zoë"`, "two figures are named"},
		{`"Troll"`, `"12"`, "more than numbers"},
		{`"Them"`, `"us"`, "both sides are named"},
		{`"width": 6`, `"width": 51`, "width must be from 1 to 50"},
	} {
		_, err := septimus.ParseScenario([]byte(strings.Replace(smallFile, c.old, c.replacement, 1)))
		testkit.Refused(t, err, septimus.ErrInvalid, c.why)
	}
}

func FuzzParseScenario(f *testing.F) {
	f.Add([]byte(smallFile))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := septimus.ParseScenario(data)
		if err != nil {
			testkit.Refused(t, err, septimus.ErrInvalid)
			return
		}
		testkit.RoundTrip(t, testkit.Must(septimus.Rules{}.Start(dice.Seeded(1), s)))
	})
}

func TestBadStartsRollNothing(t *testing.T) {
	for why, rules := range map[string]septimus.Rules{
		"number of rounds": {Rounds: 201}, "sight": {Sight: -1}, "decks": {Blackjack: gamble.Blackjack{Decks: 9}},
		"each wager": {Klondike: gamble.Klondike{Quick: true}},
	} {
		_, err := rules.Start(testkit.NoRand(t), melee())
		testkit.Refused(t, err, septimus.ErrInvalid, why)
	}
	_, err := septimus.Rules{}.Deal(testkit.NoRand(t), deck.MustParse("AS 2S"), melee())
	testkit.Refused(t, err, septimus.ErrInvalid, "the hand of Cleric A")
	_, err = startMelee(nil)
	testkit.Refused(t, err, septimus.ErrInvalid)
	_, err = septimus.Fight{}.Apply(rolls(1), septimus.Move{})
	testkit.Equal(t, errors.Is(err, septimus.ErrInvalid) && errors.Is(err, septimus.ErrIllegal), true)
}
