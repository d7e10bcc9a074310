package threat_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

const bestiaryFile = `{
  "notes": "The marsh",
  "foes": [
    {"name": "Kröte", "level": "Fodder", "gang": 4, "damage_taken": 1, "ratings": "4s 3h 2d 3c", "notes": "Slimy"},
    {
      "name": "Ogre", "level": "moderate", "ratings": "5C 2D 4H 3S",
      "talents": [{"name": "Hide", "suit": "Hearts", "kind": "defense", "tag": "blade", "bonus": 1}],
      "tricks": [{"name": "Cleave", "cost": 2, "damage": 3}]
    }
  ]
}`

func TestABestiaryReadsTheSameHoweverItWasSaved(t *testing.T) {
	toads, hidebound := gang(4), ogreWith(cleave)
	toads.Name, toads.Damage = "Kröte", 1
	hidebound.Talents = []threat.Talent{{Name: "Hide", Suit: deck.Hearts, Kind: threat.Defences, Tag: "blade", Bonus: 1}}
	want := threat.Bestiary{Foes: []threat.Foe{toads, hidebound}}

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(bestiaryFile)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, file := range []string{
		bestiaryFile, "\ufeff" + bestiaryFile, string(wide), string(testkit.RoundTrip(t, want)),
		strings.ReplaceAll(bestiaryFile, "\n", "\r\n"),
		strings.ReplaceAll(bestiaryFile, "ö", "o\u0308"),
		strings.ReplaceAll(bestiaryFile, `"cost": 2`, `"cost": 2.0, "kind": "", "hinder_defenses": false, "notes": "Slow"`),
		strings.ReplaceAll(bestiaryFile, `"Ogre"`, `" Ogre "`),
		strings.ReplaceAll(bestiaryFile, "5C 2D 4H 3S", "5♣️ 2♦️ 4♥️ 3♠️"),
	} {
		testkit.Equal(t, testkit.Must(threat.ParseScenario([]byte(file))).Foes, want.Foes)
	}
	testkit.Equal(t, want.Validate(), nil)
	testkit.Equal(t, testkit.Must(want.Find("KRO\u0308TE")), toads)
	testkit.Refused(t, errOf(want.Find("Troll")), threat.ErrInvalid, `no foe named "Troll"`)
	testkit.Refused(t, threat.Bestiary{Foes: []threat.Foe{toads, toads}}.Validate(), threat.ErrInvalid, "two foes")
}

func TestABestiarysMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`"level": "moderate"`, `"levle": "moderate"`, `line 6, in "Ogre": unknown field "levle"`},
		{`"moderate"`, `"moderat"`, `line 6, in "Ogre": unknown threat level "moderat": use fodder, minor, moderate, major or extreme`},
		{`"cost"`, `"cots"`, `line 8, in "Cleave": unknown field "cots"`},
		{`"cost": 2`, `"cost": 6`, `foe 2: "Ogre": the Trick "Cleave": its cost must be from 0 to 5, not 6`},
		{`"gang": 4`, `"gang": "4"`, `line 4, in "Kröte": "gang" must be a whole number: remove the quotes`},
		{`"gang": 4`, `"gang": 4, "gang": 5`, `line 4, in "Kröte": the field "gang" is given twice`},
		{`"damage_taken"`, `"damage"`, `line 4, in "Kröte": unknown field "damage"`},
		{`"name": "Kröte"`, `"nmae": "Kröte"`, `line 4: unknown field "nmae"`},
		{`"name": "Kröte",`, ``, `foe 1: a foe's name is missing`},
		{`"level": "Fodder",`, ``, `foe 1: "Kröte": a foe needs a level`},
		{` 3S"`, `"`, `line 6, in "Ogre": the ratings "5C 2D 4H" lack spades`},
		{`"Kröte"`, `"OGRE"`, `two foes are named "Ogre"`},
		{`"foes"`, `"fos"`, `line 3: unknown field "fos"`},
		{bestiaryFile, `{}`, `it has no list of "foes"`},
		{bestiaryFile, `[]`, `line 1: the file must be an object in { }`},
	} {
		_, err := threat.ParseScenario([]byte(strings.Replace(bestiaryFile, c.from, c.to, 1)))
		testkit.Refused(t, err, threat.ErrInvalid, c.want)
	}
}

func FuzzParseRatings(f *testing.F) {
	f.Add([]byte("1♣️, T♦; q❤️ / 14s"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := threat.ParseRatings(string(data)); err == nil {
			testkit.Equal(t, ratings(r.String()), r)
		}
	})
}
