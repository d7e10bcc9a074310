package skirmish_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

// savesV1 returns the text of each version 1 save, with something to load it into.
func savesV1() map[string]json.Unmarshaler {
	return map[string]json.Unmarshaler{
		string(testkit.Must(os.ReadFile("testdata/v1/battle.json"))): new(skirmish.Game),
		string(testkit.Must(os.ReadFile("testdata/v1/melee.json"))):  new(skirmish.Melee),
	}
}

func TestASaveWithDecomposedNamesLoads(t *testing.T) {
	names := regexp.MustCompile(`name": ?"`)
	for saved, state := range savesV1() {
		testkit.Equal(t, state.UnmarshalJSON([]byte(names.ReplaceAllString(saved, "${0}コ\u3099"))), nil)
		testkit.Equal(t, strings.Contains(string(testkit.Must(json.Marshal(state))), `"name":"ゴ`), true)
	}
}

func TestASaveWithTwoSpellingsOfANameLoads(t *testing.T) {
	// The save's event names Séverine and Zoltán. It gets a second objective here.
	saved := string(testkit.Must(os.ReadFile("testdata/v1/battle.json")))
	saved = strings.Replace(saved, `"name": "flag 1"`, `"name": "well", "at": {"x": 200, "y": 350}}, {"name": "flag 1"`, 1)
	for _, pair := range [][2]string{{"Séverine", "Zoltán"}, {"Red", "Blue"}, {"well", "flag 1"}} {
		testkit.TwoSpellings[skirmish.Game](t, saved, pair[0], pair[1])
	}
}

func TestAStoredScenarioWithTwoSpellingsOfANameStarts(t *testing.T) {
	s := skirmish.Duel()
	s.Forces[0].Models[0].Name, s.Forces[0].Models[1].Name = "ゴ", "コ\u3099"
	testkit.Equal(t, s.Validate(), nil)
	pieces := table(start(s)).Pieces()
	testkit.Equal(t, []string{pieces[0].Model.Name, pieces[1].Model.Name}, []string{"ゴ", "ゴ (2)"})
	testkit.Equal(t, s.Forces[0].Models[1].Name, "コ\u3099")
}

func TestRenamingDoesNotHideADamagedEvent(t *testing.T) {
	saved := string(testkit.Must(os.ReadFile("testdata/v1/battle.json")))
	saved = strings.NewReplacer("Red", "ゴ", "Blue", "コ\u3099", `"target_name": "Zoltán"`, `"target_name": "Marek"`).Replace(saved)
	testkit.Refused(t, new(skirmish.Game).UnmarshalJSON([]byte(saved)), skirmish.ErrInvalid, "event 1 does not fit")
}

func TestASavedListOfTheWrongLengthIsRefused(t *testing.T) {
	for saved, state := range savesV1() {
		for _, change := range [][2]string{{`"bids": [`, `"bids": [0, `}, {`"events": [`, `"events": [{"result": {"tally": [1]}}, `}} {
			err := state.UnmarshalJSON([]byte(strings.Replace(saved, change[0], change[1], 1)))
			testkit.Refused(t, err, skirmish.ErrInvalid, "must have 2 entries")
		}
	}
}

func TestAVersion1BattleGoesOnUnderItsOwnRules(t *testing.T) {
	for name, breakAway := range map[string]bool{"battle": true, "face-down": false} {
		var g game
		testkit.Equal(t, json.Unmarshal(testkit.Must(os.ReadFile("testdata/v1/"+name+".json")), &g), nil)
		testkit.Equal(t, table(g).Rules().BreakAway, breakAway)
		testkit.Equal(t, table(reload(g)).Rules(), table(g).Rules())
		testkit.Equal(t, strings.Contains(string(testkit.Must(json.Marshal(g))), "no_break_away"), false)
	}
}

func TestStoredRulesMayNameTheOldFlag(t *testing.T) {
	var rules skirmish.Rules
	strict := json.NewDecoder(strings.NewReader(`{"turns": 3, "no_break_away": true}`))
	strict.DisallowUnknownFields()
	testkit.Equal(t, strict.Decode(&rules), nil)
	testkit.Equal(t, rules, skirmish.Rules{Turns: 3})
}
