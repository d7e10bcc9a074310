package threat_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func TestASaveWithTwoSpellingsOfANameLoads(t *testing.T) {
	// In the save, Ögre's Cleave at Ann is waiting. Ögre gets one more Trick and Talent here.
	saved := string(testkit.Must(os.ReadFile("testdata/v1/adventure.json")))
	saved = strings.NewReplacer(
		`"name": "Cleave"`, `"name": "Kick", "cost": 1, "damage": 1}, {"name": "Cleave"`,
		`"name": "Hide"`, `"name": "Scales", "kind": "defences", "bonus": 1}, {"name": "Hide"`,
	).Replace(saved)
	for _, pair := range [][2]string{{"Ann", "Bo"}, {"Ann", "Ögre"}, {"Ögre", "Goblins"}, {"Kick", "Cleave"}, {"Scales", "Hide"}} {
		testkit.TwoSpellings[threat.Adventure](t, saved, pair[0], pair[1])
	}
}

func TestAStoredScenarioWithTwoSpellingsOfANamePlays(t *testing.T) {
	const stored = `{
		"party": [{"name": "Ann", "talents": [{"name": "Mail"}, {"name": "Helm"}]}, {"name": "Bo"}],
		"foes": [
			{"name": "Wolf", "level": "minor", "ratings": "4C 2D 3H 5S", "tricks": [{"name": "Bite"}, {"name": "Howl"}]},
			{"name": "Ogre", "level": "major", "ratings": "5C 2D 4H 3S"}
		],
		"encounters": [{"foes": ["Ogre", "Wolf"]}]
	}`
	for _, pair := range [][2]string{{"Ann", "Bo"}, {"Ann", "Ogre"}, {"Wolf", "Ogre"}, {"Mail", "Helm"}, {"Bite", "Howl"}} {
		load := func(first, second string) (s threat.Scenario) {
			testkit.Equal(t, json.Unmarshal([]byte(strings.NewReplacer(pair[0], first, pair[1], second).Replace(stored)), &s), nil)
			return s
		}
		s, want := load("ゴ", "コ\u3099"), load("ゴ", "ゴ (2)")
		testkit.Equal(t, start(t, s, 1).Game, start(t, want, 1).Game)
		testkit.Equal(t, testkit.Must(threat.Rules{}.Start(inOrder{}, s.Party...)).Party(), want.Party)
		testkit.Equal(t, threat.Bestiary{Foes: s.Foes}.Validate(), nil)
		testkit.Equal(t, s, load("ゴ", "コ\u3099")) // the caller's copy is left alone
	}
}
