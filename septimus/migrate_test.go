package septimus_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// version1Rules are the defaults of a version 1 fight.
var version1Rules = septimus.Rules{Basic: true, HalfPoint: gamble.DropHalf, Morale: morale.Rules{Doctrine: morale.Generic}}

func load(t *testing.T, file string, edits ...string) (f septimus.Fight) {
	t.Helper()
	saved := string(testkit.Must(os.ReadFile("testdata/" + file + ".json")))
	testkit.Equal(t, json.Unmarshal([]byte(strings.NewReplacer(edits...).Replace(saved)), &f), nil)
	testkit.RoundTrip(t, f)
	return f
}

func TestSavesOpenAtTheirPositionAndPlayOn(t *testing.T) {
	rogue := beginWith(t, version1Rules, "", side(fox), side(bob))
	for file, want := range map[string]septimus.Fight{
		"v1/fight":     busyWith(t, version1Rules).Fight,
		"v1/blackjack": testkit.Must(rogue.Apply(dice.Seeded(2), move("backstab 2 blackjack 2"))),
		"v1/slide":     beginWith(t, version1Rules, "7S", side(mara), side(bob)).do("play 7S slide 2").Fight,
		"v2/fight":     busy(t).Fight,
	} {
		f := load(t, file)
		for seat := range 2 {
			testkit.Equal(t, jsonOf(f.View(seat)), jsonOf(want.View(seat)))
		}
		testkit.Equal(t, len(f.View(0).Events()), len(want.View(0).Events()))
		watch := func(septimus.Fight) {}
		testkit.Equal(t, playOut(dice.Seeded(1), f, watch), playOut(dice.Seeded(1), want, watch))
	}
}

func TestAVersion1FightKeepsTheHalfPointThatItChose(t *testing.T) {
	for word, want := range map[string]gamble.Rounding{"roll": gamble.RollHalf, "pay": gamble.PayHalf} {
		f := load(t, "v1/blackjack", `"name": "Test",`, `"name": "Test", "rules": {"half_point": "`+word+`"},`)
		testkit.Equal(t, f.View(0).Rules().HalfPoint, want)
	}
}

func TestAVersion1FightsEventsGainTheirFacts(t *testing.T) {
	older := `"events": [
		{"kind": "wounded", "figure": 2, "amount": 3, "text": ""}, {"kind": "healed", "figure": 2, "amount": 3, "text": ""},
		{"kind": "round began", "amount": 1, "text": ""},`
	events := load(t, "v1/slide", `"events": [`, older).View(0).Events()
	testkit.Equal(t, []int{events[0].Seat, events[0].Wounds, events[1].Wounds, events[2].Seat}, []int{1, 6, 9, septimus.NoSeat})
	testkit.Equal(t, []any{events[3].Kind, events[3].Roll.Faces()}, []any{septimus.Played, []int{5}})
}
