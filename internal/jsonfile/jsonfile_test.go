package jsonfile_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/jsonfile"
	"github.com/houserules/houserules/internal/testkit"
)

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type unit struct {
	Name   string    `json:"name"`
	Armour int       `json:"armour,omitzero"`
	Brave  bool      `json:"brave"`
	Suit   deck.Suit `json:"suit"`
	At     *point    `json:"at"`
	Guards []unit    `json:"guards"`
}

func parse(file string) (unit, error) {
	return jsonfile.Parse[unit](errors.New("game: invalid input"), []byte(file), reflect.TypeFor[point]())
}

func TestWhatHasOneMeaningIsForgiven(t *testing.T) {
	want := unit{Name: "armor 1.0", Armour: 500, At: &point{}}
	for _, rest := range []string{
		`"armour": 500, "at": {"x": 0, "y": 0}}`, `"ARMOR": 500.0, "at": {}, "suit": "", "guards": null}`,
		`"armour": 500.000000, "notes": ["a", "b"], "at": {"notes": "c"}}`,
	} {
		testkit.Equal(t, testkit.Must(parse(`{"name": "armor 1.0", `+rest)), want)
	}
}

func TestASlipIsNamedWithItsLine(t *testing.T) {
	for file, says := range map[string]string{
		"":                           "line 1: the file ends too soon",
		"{\n\"name\": \"é":           "line 2: the file ends too soon",
		"{}\n\nx":                    "line 3: there is more text after the last bracket",
		"\n[\n]":                     "line 2: the file must be an object in { }, not [",
		"{\r\n\"name\": \"a\",\r\n}": "line 3: JSON allows no comma before }",
		"{\r// foes\r}":              "line 2: JSON allows no comments",
		"{'name': 1}":                "not single ones",
		"{“name”: 1}":                "not the curly quote “",
		"{\u00a0}":                   "no-break or other special space (U+00A0)",
		"{\u200b}":                   "the character U+200B",
		`{"armour": –1}`:             "not the dash –",
		`{"armour": −1}`:             "not the dash −",
		`{"armour": 1.5}`:            `"armour" must be a whole number, not 1.5`,
		`{"armour": 1.000}`:          "not 1.000",
		`{"armour": ""}`:             "must be a whole number",
		`{"brave": "yes"}`:           `"brave" must be true or false, not "yes"`,
		`{"suit": 3}`:                `"suit" must be text in quotes, not 3`,
		`{"guards": {}}`:             `"guards" must be a list in [ ]`,
		`{"at": {"x": 1, "y":null}}`: `"at" needs x and y`,
		`{"at": {"z": 1}}`:           `unknown field "z": use x or y`,
		`{"armor": 1, "Armour": 1}`:  `the field "Armour" is given twice`,
		strings.Repeat(" ", 1<<20+1): "limit of 1048576 bytes",

		`{"armour": "4"}`:                       `"armour" must be a whole number: remove the quotes from "4"`,
		`{"brave": "true"}`:                     `remove the quotes from "true"`,
		`{"armour": "four"}`:                    `must be a whole number, not "four"`,
		`{"armour": 99999999999999999999}`:      "a whole number within range",
		"{\"armour\": 4\n\n\"brave\": true}":    "line 1: a comma is missing after 4",
		"{\"guards\": [{}\n{}]}":                "line 1: a comma is missing after }",
		`{"name": "a" "armour": 1}`:             `a comma is missing after "a"`,
		`{"armour": 1; "brave": true}`:          "not a semicolon",
		`{"armour": 1,, "brave": true}`:         "a comma too many",
		`{"armour" 1}`:                          `a colon (:) is missing after "armour"`,
		`{"armour"= 1}`:                         "a colon (:) is missing",
		`{"armour": }`:                          "a value is missing",
		`{armour: 1}`:                           "its name in double quotes",
		`{"name": troll}`:                       `put "troll" in double quotes`,
		`{"name": Борис}`:                       `put "Борис" in double quotes`,
		`{"name": 3d6}`:                         `put "3d6" in double quotes`,
		`{"brave": True}`:                       "small letters",
		`{"armour": +2}`:                        `the number "+2"`,
		`{"armour": 07}`:                        `the number "07"`,
		`{"armour": 1,000}`:                     "a number cannot have a comma",
		"{\"name\": \"Bo,\n\"armour\": 1}":      `line 1: the closing quote (") is missing`,
		`{"name": "Bo "the" Bold"}`:             "a quote inside text needs a backslash",
		`{"name": "a\b\c"}`:                     "a backslash in text must be doubled",
		"{\"name\": \"a\tb\"}":                  "cannot hold a tab",
		"{\"guards\": [\n{}\n}":                 "line 3: the [ on line 1 has no ] to close it",
		"{\"guards\": [\n{\"armour\": 1,\n{}]}": "line 3: the { on line 2 has no } to close it",
		"{\"guards\": []\n":                     "the file ends too soon: the { on line 1 has no }",
		"name: Bo":                              "must be JSON",

		"{\"guards\": [{},\n{\"suit\":\n\"cups\", \"name\": \"Bo\"}]}": `line 3, in "Bo": unknown suit "cups"`,
	} {
		got, err := parse(file)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.40q: got %v, want it to say %q", file, err, says)
		}
		testkit.Equal(t, got, unit{})
	}
}

func TestTheErrorOfAWordStillMatchesItsSentinel(t *testing.T) {
	_, err := parse(`{"suit": "cups"}`)
	testkit.Refused(t, err, deck.ErrInvalid)
}

func TestNoDamageIsReportedInGosWords(t *testing.T) {
	const file = "{\"name\": \"a\\\"é\", \"armour\": -1.0,\n\"guards\": [{\"brave\": true}, {}]}"
	for at := range len(file) {
		for _, typed := range append(strings.Split("{}[],:\"\\ \nx0-", ""), "") {
			for _, rest := range []string{file[at:], file[at+1:], ""} {
				damaged := file[:at] + typed + rest
				if _, err := parse(damaged); err != nil && (!strings.Contains(err.Error(), "line ") || strings.Contains(err.Error(), "invalid character")) {
					t.Errorf("%q: got %v, want a line and a player's words", damaged, err)
				}
			}
		}
	}
}
