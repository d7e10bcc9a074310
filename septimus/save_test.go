package septimus_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// busy returns a fight with a summons, an aura, an order, a broken figure, and a round of Klondike under way.
func busy(t testkit.T) table { return busyWith(t, septimus.Rules{}) }

func busyWith(t testkit.T, rules septimus.Rules) table {
	rogue := with(fox, func(f *figure) { f.At = at(12, 10) })
	tb := beginWith(t, rules, "JD KH 7S", side(mara, rogue), side(bob, dan, figure{Name: "Imp", At: at(26, 10), Leader: "Dan"}))
	tb = tb.do("play JD summons", 1).until(1).do("play KH aspect friends").until(1).do("play 7S flee 3").until(2)
	return tb.shake(4, 3).do("backstab 3 texas 1 offer 2", 2, 3, 4, 5).do("bet")
}

func TestAFightPrintsAndLogsNoSecret(t *testing.T) {
	tb := busy(t)
	testkit.Discreet(t, tb.Fight)
	testkit.Equal(t, tb.String(), tb.seen().String())
}

func TestVersion1ScenarioAndRulesStartAFight(t *testing.T) {
	ida := figure{
		Name: "Ida", At: at(1, 2), Named: true, Player: true, Agreed: true,
		Tier: 1, Wounds: 4, Dodge: 5, Soak: 1, Damage: 2, Speed: 3, Range: 6, Initiative: -1, Tactics: 4, Coins: 9,
		Primacies: septimus.Primacies{Cardinal: 1, Fixed: 2, Mutable: 3, Spirit: 4, Elements: invoke.Elements{Fire: 1, Earth: 2, Water: 3, Air: 4}},
		Scores:    invoke.Elements{Fire: 7, Earth: 6, Water: 5, Air: 3},
		Rhetoric:  2, SpiritDamage: 1, Hates: "Imps", Rogue: true,
		Cleric: septimus.Cleric{Ruling: invoke.Moon, Archetypal: invoke.Mars, Primary: invoke.Water},
	}
	imps := figure{Name: "Imps", At: at(7, 2), Troops: 3, Doctrine: morale.Flexible, Habitat: morale.Underground, Leader: "Dan"}
	s := testkit.SavedV1(t, "scenario", scenario(side(ida), side(dan, imps)))
	parsed := testkit.Must(septimus.ParseScenario(testkit.Must(os.ReadFile("testdata/v1/scenario.json"))))

	rules := testkit.SavedV1(t, "rules", septimus.Rules{
		Rounds: 5, Sight: 3, Morale: morale.Rules{PhaseRounds: 2},
		Blackjack: gamble.Blackjack{Decks: 6}, Klondike: gamble.Klondike{MaxBets: 2}, HalfPoint: gamble.RollHalf,
	})
	f := testkit.Must(rules.Start(dice.Seeded(1), s))
	testkit.Equal(t, testkit.Must(rules.Start(dice.Seeded(1), parsed)), f)
	testkit.RoundTrip(t, playOut(dice.Seeded(2), f, func(septimus.Fight) {}))
}

// everyKindOfMove has the forms that a saved record of a fight can hold.
var everyKindOfMove = []string{
	"move 3,4", "leave", "attack 7", "evade", "direct 7 freeze", "rally 7", "boost", "token", "end",
	"backstab 7 blackjack 2+1", "pickpocket 7 texas 2", "quicksilver 7 quick 1 offer 2", "hit", "raise",
	"play 7C 8 8 9", "play 5S flee 8 9", "play JD summons", "play KH aspect friends",
	"slide 7 3,4", "aura hearts 1 2", "dispel 14 7",
}

func TestVersion1MovesLoad(t *testing.T) {
	var moves []septimus.Move
	for _, typed := range everyKindOfMove {
		moves = append(moves, move(typed))
	}
	testkit.SavedV1(t, "moves", moves)
}

func FuzzParseMove(f *testing.F) {
	for _, typed := range append([]string{"attack Grukk", "play 7C Bow band", "move to (3, 4)"}, everyKindOfMove...) {
		f.Add(typed)
	}
	fight := testkit.Must(startLair(dice.Seeded(1)))
	seat, _ := fight.Turn()
	v := fight.View(seat)
	f.Fuzz(func(t *testing.T, typed string) {
		m, err := v.ParseMove(typed)
		if err != nil {
			testkit.Refused(t, err, septimus.ErrInvalid)
			return
		}
		testkit.RoundTrip(t, m)
		if _, err := fight.Apply(dice.Seeded(1), m); (err == nil) != (v.Check(m) == nil) {
			t.Fatalf("%q: Apply gives %v, but Check gives %v", m, err, v.Check(m))
		}
	})
}

// checkLoad fails the test unless data is refused cleanly, or loads as a fight that can be shown, played and saved.
func checkLoad(t *testing.T, data []byte) {
	var f septimus.Fight
	if err := f.UnmarshalJSON(data); err != nil {
		testkit.Refused(t, err, septimus.ErrInvalid)
		testkit.Equal(t, f, septimus.Fight{})
		return
	}
	_ = f.String()
	r := dice.Seeded(1)
	for range 5 {
		if seat, ok := f.Turn(); ok {
			next, err := f.Apply(r, byKind(r, f.View(seat)))
			if f = next; err != nil {
				t.Fatalf("%v, after loading %s", err, data)
			}
		}
	}
	testkit.Must(json.Marshal(f))
}

func TestDamagedSavesAreRefusedOrPlay(t *testing.T) {
	for data := range testkit.Damaged(testkit.Must(json.Marshal(busy(t).Fight))) {
		checkLoad(t, data)
	}
	var f septimus.Fight
	testkit.Refused(t, json.Unmarshal([]byte(`{"version": 3}`), &f), errors.ErrUnsupported, "version 3")
	testkit.Refused(t, json.Unmarshal(testkit.Must(json.Marshal(busy(t).View(0))), new(septimus.View)), septimus.ErrInvalid, "does not load")
}

// crowd returns as many figures as a side can have, with the names and pools that take the most room in a save.
func crowd() []figure {
	mob := make([]figure, 59)
	for i := range mob {
		mob[i] = figure{
			Name: fmt.Sprintf("%02d%s", i, strings.Repeat("<", 62)), At: at(i%8, i/8), Leader: mob[0].Name,
			Primacies: septimus.Primacies{Cardinal: 100, Spirit: 100}, Scores: invoke.Elements{Water: 7},
		}
	}
	return mob
}

func TestAPanicPastOneMiBSavesWhole(t *testing.T) {
	const friends = 25 // the cost of the test grows with the square
	tb := beginWith(t, septimus.Rules{Sight: 50}, "", side(with(dan, func(f *figure) { f.Player = true })), crowd()[:friends])
	for range 3 {
		tb = tb.then(tb.CallCheck(rolls(1), morale.Referee))
	}
	size, events := len(testkit.RoundTrip(t, tb.Fight)), len(tb.seen().Events())
	if events < friends*(friends-1) || size <= 1<<20 {
		t.Fatalf("the panic has %d events in %d bytes; want one for each pair of friends, in over 1 MiB", events, size)
	}
	const mostChecks = 4600 // in one move of the largest fight
	if largest := size / events * mostChecks; largest > 12<<20 {
		t.Errorf("the largest panic would take %d bytes; want it well within the limit of 16 MiB", largest)
	}
}

func TestTheMostMagicSavesWhole(t *testing.T) {
	const clerics = 12
	mob, cards := crowd(), ""
	for i := range clerics {
		cl := &mob[18+i%4+i/4*8] // in the middle, so that its aura takes in nearly everyone
		cl.Cleric.Ruling, cl.Tactics, cl.Initiative = invoke.Sun, 1, 1
		cards += "KH 2C 3C 4C 5C 6C 7C "
	}
	tb := begin(t, cards, mob, side(dan))
	for range clerics {
		tb = tb.do("play KH aspect friends").do("end")
	}
	for _, p := range tb.seen().Pieces()[8:56] {
		testkit.Equal(t, tb.seen().Status(p.ID).DamageSaveDice, clerics)
	}
	if size := len(testkit.RoundTrip(t, tb.Fight)); size > 1<<19 {
		t.Errorf("the save has %d bytes; want under half of the 1 MiB that is left for all but the events", size)
	}

	mob[0].Cleric.Ruling = invoke.Sun
	testkit.Refused(t, scenario(mob, side(dan)).Validate(), septimus.ErrInvalid, "the number of clerics must be from 0 to 12")
}

func TestLargeDamagedSavesAreRefused(t *testing.T) {
	good := string(testkit.Must(json.Marshal(busy(t).Fight)))
	padded := func(old, replacement string) []byte {
		return []byte(strings.Replace(good, old, replacement, 1) + strings.Repeat(" ", 1<<20))
	}
	var f septimus.Fight
	testkit.Refused(t, f.UnmarshalJSON(padded(`"text":`, `"txet":`)), septimus.ErrInvalid, "txet")
	testkit.Refused(t, f.UnmarshalJSON(padded(`"version":2`, `"version":3`)), errors.ErrUnsupported, "version 3")
	testkit.Refused(t, f.UnmarshalJSON(padded(`{`, `[`)), septimus.ErrInvalid, "not JSON")
	testkit.Refused(t, f.UnmarshalJSON(make([]byte, 16<<20+1)), septimus.ErrInvalid, "larger than the limit")
	testkit.Equal(t, f, septimus.Fight{})
}

func TestASummonsWithAnUntidyNameSavesWhole(t *testing.T) {
	rules := septimus.Rules{Invoke: invoke.Rules{Gnome: " earth  sprite "}}
	tb := beginWith(t, rules, "JD", side(mara), side(with(bob, func(f *figure) { f.Name = "Earth sprite (striker)" }))).do("play JD summons")
	testkit.Equal(t, tb.piece(3).Figure.Name, "earth sprite striker 2")
	testkit.RoundTrip(t, tb.Fight)
}

func FuzzLoad(f *testing.F) {
	for _, file := range testkit.Must(filepath.Glob("testdata/v?/*.json")) {
		f.Add(testkit.Must(os.ReadFile(file)))
	}
	f.Fuzz(checkLoad)
}

func TestNoMethodPanics(t *testing.T) {
	tb := begin(t, "", side(mara), side(bob))
	testkit.Probe(t, tb.Fight, tb.View(0), move("play 7C 1 2"), septimus.Rules{}, melee(), septimus.Opponent{}, at(1, 1), septimus.Result{})
}
