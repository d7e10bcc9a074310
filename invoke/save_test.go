package invoke_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
)

// midEncounter has something in every field of a save.
func midEncounter() invoke.Encounter {
	c := mara
	c.Primary, c.Ruling, c.Archetypal = invoke.Water, invoke.Moon, invoke.Saturn
	rules := invoke.Rules{
		Surge: true, Gnome: "golem", Tank: invoke.Stats{Cardinal: 1, Fixed: 3, Mutable: 1, Wounds: 6},
	}
	e := after(dealt(rules, c, deck.MustParse("JD KS QH KD 5S 9C JH").Cards()...).EndPhase())
	e = round(round(round(round(e, "JD aspect", "Bran"), "KS aspect", "ogre", "Bran"), "QH aspect"), "KD summons")
	e, _ = played(e.Play(always(6), move("5S flee"), at("ogre")...))
	return after(e.Slide("ogre", 2))
}

// fightOn plays an encounter out through three phases, and tells what happened.
func fightOn(t testkit.T, r invoke.Rand, e invoke.Encounter) string {
	var log strings.Builder
	step := func(next invoke.Encounter, events []invoke.Event, err error) {
		if err != nil && !errors.Is(err, invoke.ErrIllegal) {
			t.Fatalf("%v in %v", err, e)
		}
		for _, event := range events {
			fmt.Fprintln(&log, event)
		}
		e = next
	}
	for range 3 {
		fmt.Fprintf(&log, "\n%v\nMara: %v\n", e, status(e, "Mara", 0))
		for range 3 {
			if moves := e.Moves(); len(moves) > 0 {
				m := moves[r.IntN(len(moves))]
				next, result, err := e.Play(r, m, at("ogre")[:min(1, testkit.Must(e.Preview(m)).Reach.MaxTargets)]...)
				fmt.Fprintln(&log, result)
				step(next, nil, err)
			}
			step(e.Slide("ogre", 1))
			step(e.EndTurn(r, invoke.Creature{Name: "ogre", Fixed: 1}))
			step(e.EndRound())
		}
		testkit.RoundTrip(t, e)
		step(e.EndPhase())
	}
	return log.String()
}

func TestTranscript(t *testing.T) {
	r := dice.Seeded(1)
	testkit.Golden(t, "encounter.golden", fightOn(t, r, testkit.Must(invoke.Rules{}.Start(r, mara))))
}

func TestVersion1SavesPlayOn(t *testing.T) {
	e := testkit.SavedV1(t, "encounter", midEncounter())
	testkit.Golden(t, "resumed.golden", fightOn(t, dice.Seeded(2), e))

	c, rules := testkit.SavedV1(t, "cleric", e.Cleric()), testkit.SavedV1(t, "rules", e.Rules())
	testkit.Equal(t, testkit.Must(rules.Start(dice.Seeded(1), c)).Cleric().Tokens, 4)
}

func TestVersion1SaveWithBonusDicePlaysOn(t *testing.T) {
	c := mara
	c.BonusDice = 2
	fightOn(t, dice.Seeded(2), testkit.SavedV1(t, "bonus-dice", dealt(invoke.Rules{}, c, deck.MustParse("JD KS QH KD 5S 9C JH").Cards()...)))
}

func TestStringsSayOnlyWhatThereIs(t *testing.T) {
	e := round(round(holding("2S 4D"), "2S flee", "ogre"), "4D", "ogre")
	testkit.Equal(t, status(e, "ogre", 0).String(), "must flee, +2 Dodge")
	testkit.Equal(t, e.String(), `Phase 1, round 3. Mara has 5 cards and 18 tactics points; the referee has 2 tokens.
ogre: shield 2, must flee`)
}

func TestAnEncounterPrintsAndLogsNoHand(t *testing.T) {
	e := holding("9S")
	testkit.Discreet(t, e)
	testkit.Equal(t, e.String(), holding("KH").String())
}

func TestVersion2SaveLoads(t *testing.T) {
	var e invoke.Encounter
	testkit.Equal(t, json.Unmarshal(testkit.Must(os.ReadFile("testdata/v2/encounter.json")), &e), nil)
	testkit.Equal(t, e, midEncounter())
}

func TestEqualSeesEveryDifference(t *testing.T) {
	e := holding("2D")
	testkit.Equal(t, e.Equal(after(e.EndRound())), false)
	testkit.Equal(t, round(e, "2D", "Bran").Equal(round(e, "2D", "Tam")), false)
}

func loadAndFight(t *testing.T, data []byte) {
	old := holding("2C")
	e := old
	if err := e.UnmarshalJSON(data); err != nil {
		testkit.Refused(t, err, invoke.ErrInvalid)
		testkit.Equal(t, e, old)
		return
	}
	fightOn(t, dice.Seeded(1), e)
}

func TestDamagedSaves(t *testing.T) {
	for data := range testkit.Damaged(testkit.RoundTrip(t, midEncounter())) {
		loadAndFight(t, data)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(testkit.Must(json.Marshal(midEncounter())))
	f.Add(testkit.Must(json.Marshal(holding("JS"))))
	f.Fuzz(loadAndFight)
}

// edited loads the save of midEncounter with one piece of text replaced.
func edited(t *testing.T, from, to string) (e invoke.Encounter, err error) {
	t.Helper()
	save := string(testkit.Must(json.Marshal(midEncounter())))
	if !strings.Contains(save, from) {
		t.Fatalf("no %s in %s", from, save)
	}
	err = json.Unmarshal([]byte(strings.Replace(save, from, to, 1)), &e)
	return e, err
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"version":2`, `"version":3`, "version 3"},
		{`"tactics":15`, `"tactics":-1`, "tactics points"},
		{`"step":11`, `"step":-1`, "the step must be from 0 to 1000000"},
		{`"round":5`, `"round":0`, "the round must be from 1 to 12"},
		{`"phase":2`, `"phase":0`, "the phase must be from 1 to 12"},
		{`"hand":"9C JH"`, `"hand":"9C"`, "must come to 7, not 6"},
		{`"hand":"9C JH"`, `"hand":"9C 5S"`, "5♠ is there twice"},
		{`"summonses":"KD"`, `"summonses":"JH"`, "J♥ is in force, but is not a spent face card"},
		{`"summonses":"KD"`, `"summonses":"5S"`, "5♠ is in force"},
		{`"summonses":"KD"`, `"summonses":"KS"`, "K♠ is there twice"},
		{`"queen_rolls":{"water":1}`, `"queen_rolls":{}`, "Q♥ must be from 1 to 1000"},
		{`"queen_rolls":{`, `"queen_rolls":{"fire":6,`, "Q♣ must be from 0 to 0"},
		{`"queen_rolls":{`, `"queen_rolls":{"air":6,`, "Q♠ must be from 0 to 0"},
		{`"shield":4`, `"shield":45`, `creature "Bran": its shield must be from 0 to 44`},
		{`"name":"Bran"`, `"name":"OGRE"`, "two creatures are named"},
		{`"name":"Bran"`, `"name":""`, "name is missing"},
		{`"auras":"KS"`, `"auras":"KD"`, "K♦ has no aura"},
		{`"auras":"KS"`, `"auras":"QH"`, "Q♥ has no aura"},
		{`"auras":"KS"`, `"auras":"KS KS"`, "K♠ is there twice"},
		{`"creatures":[`, `"creatures":[{"name":"Tam"},`, "nothing affects it"},
		{`"creatures":[`, `"creatures":[` + strings.Repeat(`{},`, 499), "creatures must be from 0 to 500, not 501"},
		{`KS QH","queen_rolls":{"water":1},"creatures":[`, `","creatures":[{"name":"a","slid_this_round":true},`, "could have slid"},
	} {
		_, err := edited(t, c[0], c[1])
		testkit.Refused(t, err, invoke.ErrInvalid, c[2])
	}
}

func TestAnEncounterHasALastStep(t *testing.T) {
	e := after(testkit.Must(edited(t, `"step":11`, `"step":999999`)).EndRound())
	testkit.RoundTrip(t, e)
	refused(t, e, invoke.ErrIllegal, "at most 1000000 actions")(e.EndRound())
	testkit.Equal(t, e.Moves(), nil)
}

func TestEncounterIsSafeToShare(t *testing.T) {
	e := midEncounter()
	want := fightOn(t, dice.Seeded(1), e)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if got := fightOn(t, dice.Seeded(1), e); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	wg.Wait()
	testkit.Equal(t, e, midEncounter())
}
