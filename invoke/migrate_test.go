package invoke_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
)

func TestASaveWithTwoSpellingsOfANameLoads(t *testing.T) {
	saved := string(testkit.Must(os.ReadFile("testdata/v1/encounter.json")))
	testkit.TwoSpellings[invoke.Encounter](t, saved, "Bran", "ogre")
}

func loadEdited(t *testing.T, edits ...string) (e invoke.Encounter) {
	t.Helper()
	saved := string(testkit.Must(os.ReadFile("testdata/v1/encounter.json")))
	testkit.Equal(t, json.Unmarshal([]byte(strings.NewReplacer(edits...).Replace(saved)), &e), nil)
	testkit.RoundTrip(t, e)
	return e
}

func TestAVersion1EncounterKeepsItsWayToCostACard(t *testing.T) {
	pool := func(e invoke.Encounter) dice.Pool { return testkit.Must(e.Preview(move("9C"))).Pool }
	gifted := `"primacies": {"water": 5}, "primary": "Water"`
	counted := loadEdited(t, `"primary": "Water"`, gifted)
	ignored := loadEdited(t, `"primary": "Water"`, gifted, `"primary_element": true,`, "")
	testkit.Equal(t, pool(counted), 6)
	testkit.Equal(t, pool(ignored), dice.Pool(1+ignored.Cleric().Primacies.Fire))
	testkit.Equal(t, ignored.Cleric(), counted.Cleric())
	testkit.Equal(t, pool(testkit.Must(ignored.Rules().Start(dice.Seeded(1), ignored.Cleric()))), 6)
}

func TestTwoSpellingsOfAKindOfSummonsOpenWhole(t *testing.T) {
	for _, stem := range []string{"", strings.Repeat("o", 51)} {
		whole, apart := stem+"ゴ", stem+"コ\u3099"
		e := loadEdited(t, `"gnome": "golem"`, `"salamander": "`+whole+`", "gnome": "`+apart+`"`, "Bran", apart+" tank")
		tank := e.Summonses()[0].Name
		testkit.Equal(t, strings.HasSuffix(tank, " (2) tank"), true)
		testkit.Equal(t, status(e, tank, 0).Dodge, 4)
		testkit.Equal(t, e.Rules().Validate(), nil)
	}
}
