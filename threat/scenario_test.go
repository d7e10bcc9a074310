package threat_test

import (
	"os"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func parse(file string) threat.Scenario { return testkit.Must(threat.ParseScenario([]byte(file))) }

// pinnedScenario is an adventure file that must load for good. It is a copy of the sample, which
// may change.
func pinnedScenario(t testkit.T) threat.Scenario {
	t.Helper()
	return parse(string(testkit.Must(os.ReadFile("testdata/v1/adventure-file.json"))))
}

const adventureFile = `{
  "party": [{"name": "Ann", "attack": {"suit": "spades"}, "talents": [{"name": "Mail", "armour": 1}]}],
  "foes": [
    {"name": "Wolf", "level": "minor", "ratings": "4C 2D 3H 5S"},
    {"name": "Wolf 2", "level": "minor", "ratings": "6C 2D 3H 5S"}
  ],
  "encounters": [
    {"name": "The den", "foes": ["Wolf", "wolf", "Wolf 2"]},
    {"foes": ["WOLF"]}
  ]
}`

func lineupNames(s threat.Scenario) (names [][]string) {
	for _, lineup := range testkit.Must(s.Lineups()) {
		names = append(names, nil)
		for _, f := range lineup {
			names[len(names)-1] = append(names[len(names)-1], f.Name)
		}
	}
	return names
}

func TestAnAdventureFileGetsItsDefaultsAndNumbersItsFoes(t *testing.T) {
	s := parse(adventureFile)
	testkit.Equal(t, s.Length, threat.Short)
	testkit.Equal(t, s.Encounters, []threat.Encounter{
		{Name: "The den", Foes: []string{"Wolf", "Wolf", "Wolf 2"}}, {Name: "Wolf", Foes: []string{"Wolf"}},
	})
	testkit.Equal(t, lineupNames(s), [][]string{{"Wolf", "Wolf 3", "Wolf 2"}, {"Wolf"}})
	testkit.Equal(t, parse("\ufeff"+strings.NewReplacer("\n", "\r\n", "armour", "Armor").Replace(adventureFile)), s)
	testkit.Equal(t, testkit.SavedV1(t, "scenario", s).Validate(), nil)

	unnamed := parse(strings.Replace(adventureFile, `"name": "The den", `, "", 1))
	testkit.Equal(t, unnamed.Encounters[0].Name, "Wolf ×2 and Wolf 2")

	longest := strings.Repeat("ö", 64)
	long := parse(strings.NewReplacer("Wolf 2", "Cub", "Wolf", longest, "wolf", longest, "WOLF", longest).Replace(adventureFile))
	tb := setup{}.deal(t)
	tb.do(tb.Meet(testkit.Must(long.Lineups())[0]...))
}

func TestAnEncounterHoldsAnyNumberOfFoes(t *testing.T) {
	s := parse(strings.Replace(adventureFile, `["WOLF"]`, `[`+strings.Repeat(`"Wolf", `, 4999)+`"Wolf"]`, 1))
	testkit.Equal(t, lineupNames(s)[1][4999], "Wolf 5001") // since another foe is named "Wolf 2"
	pack := pace(t, s, threat.PaceOptions{Runs: 5, Referees: []threat.Player{threat.Gentle}}).Referees[0].Fights[1]
	testkit.Equal(t, []float64{float64(pack.Fought), pack.Won.Mean, pack.Disabled.Mean}, []float64{5, 0, 1})
}

func TestABestiaryIsAnAdventureFileWithNoParty(t *testing.T) {
	s := parse(bestiaryFile)
	testkit.Equal(t, lineupNames(s), [][]string{{"Kröte"}, {"Ogre"}})
	testkit.Refused(t, errOf(s.Pace(t.Context(), threat.PaceOptions{})), threat.ErrInvalid, `it has no "party"`)

	s = parse(strings.Replace(bestiaryFile, `"damage_taken": 1`, `"damage_taken": 4`, 1))
	testkit.Equal(t, s.Foes[0].Down(), true)
	testkit.Equal(t, lineupNames(s), [][]string{{"Ogre"}})
}

func TestAnAdventureFilesMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`"wolf"`, `"Wlof"`, `encounter 1, "The den": there is no "Wlof" among the file's "foes"`},
		{`["WOLF"]`, `[]`, `encounter 2: it has no "foes"`},
		{`["WOLF"]`, `["3 Wolves"]`, `encounter 2: there is no "3 Wolves" among the file's "foes": for several of a kind, repeat the name`},
		{`["WOLF"]`, `"Wolf"`, `line 9: "foes" must be a list in [ ]`},
		{`"The den"`, `" "`, `encounter 1, " ": its name is missing`},
		{`"name": "Ann"`, `"name": "WOLF"`, `encounter 1, "The den": a hero and a foe are both named "Wolf"`},
		{`"name": "Ann"`, `"name": "Ann", "level": 2`, `line 2, in "Ann": unknown field "level"`},
		{`"name": "Ann", `, ``, `hero 1: a hero's name is missing`},
		{`"party": [`, `"party": [{"name": "ann"}, `, `two heroes are named "Ann"`},
		{`"party": [`, `"party": [` + strings.Repeat(`{}, `, 12), `the number of heroes must be from 0 to 12, not 13`},
		{`"armour": 1`, `"armour": 21`, `hero 1: "Ann": the Talent "Mail": its armour must be from -20 to 20, not 21`},
		{`"spades"`, `"swords"`, `line 2, in "Ann": unknown suit "swords"`},
		{`"suit": "spades"`, `"tag": " "`, `hero 1: "Ann": the usual attack: the tag is missing`},
		{`"minor"`, `"minor", "damage_taken": 5`, `encounter 1, "The den": "Wolf" is down`},
		{`"party"`, `"length": "epic", "party"`, `line 2: unknown length "epic"`},
		{adventureFile, `{}`, `it has no list of "foes"`},
	} {
		s, err := threat.ParseScenario([]byte(strings.Replace(adventureFile, c.from, c.to, 1)))
		testkit.Refused(t, err, threat.ErrInvalid, "threat: cannot read the adventure: "+c.want)
		testkit.Equal(t, s, threat.Scenario{})
	}
}

func TestTheSampleFollowsTheAdvice(t *testing.T) {
	s := parse(string(threat.SampleFile()))
	testkit.Equal(t, len(s.Encounters), 3)
	testkit.Equal(t, s.Advice(), nil)
}

func TestAScenariosAdviceCoversEveryoneAndFindsAMisspeltTag(t *testing.T) {
	s := parse(`{
	  "party": [{"name": "Ann", "attack": {"tag": "Fire"}, "tricks": [{"name": "Mend", "heal": 1}]}],
	  "foes": [{"name": "Mummy", "level": "minor", "ratings": "9C 2D 3H 5S", "talents": [
	    {"name": "Dry", "tag": "fire", "armour": -1},
	    {"name": "Drier", "tag": "fier", "armour": -2},
	    {"name": "Nose", "kind": "tasks", "tag": "scent", "bonus": 1}
	  ]}]
	}`)
	testkit.Equal(t, s.Advice(), []string{
		`Ann: the Trick "Mend" costs 0 and heals 1, so repeating it undoes all damage: limit its uses`,
		`Mummy: its best rating is 9, and minor foes usually have 4 to 6 where it matters`,
		`Mummy: the Talent "Drier" counts in no fight, since nobody's "attack" has the tag "fier"`,
	})
}

func FuzzParseScenario(f *testing.F) {
	f.Add([]byte(adventureFile))
	f.Add([]byte(bestiaryFile))
	f.Add(threat.SampleFile())
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := threat.ParseScenario(data)
		if err != nil {
			testkit.Refused(t, err, threat.ErrInvalid)
			return
		}
		testkit.Equal(t, parse(string(testkit.RoundTrip(t, s))), s)
		if len(s.Party) > 0 {
			testkit.RoundTrip(t, testkit.Must(s.Pace(t.Context(), threat.PaceOptions{Runs: 1})))
		}
	})
}
