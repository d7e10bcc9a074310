package save_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/save"
	"github.com/houserules/houserules/internal/testkit"
)

var errKind = errors.New("game: invalid input")

type wire struct {
	Version int       `json:"version"`
	Name    string    `json:"name"`
	Purse   *int      `json:"purse"`
	Over    bool      `json:"over"`
	Card    deck.Card `json:"card"`
	Bids    *[2]int   `json:"bids"`
	Foes    []wire    `json:"foes"`
}

type pairs struct {
	Bids save.Pair
	Foes []pairs
}

func load(data string) (string, error) {
	name := "old"
	err := save.LoadPairs[pairs](save.Format{Kind: errKind, Version: 1}, &name, []byte(data), func(w wire) (string, error) {
		if w.Name == "" {
			return "half-built", errors.New("it has no name")
		}
		return w.Name, nil
	})
	return name, err
}

func padded(json string, size int) string { return json + strings.Repeat(" ", size-len(json)) }

func TestLoad(t *testing.T) {
	const good = `{"version":1,"name":"new","bids":[1,2],"foes":[{"bids":null}]}`
	testkit.Equal(t, testkit.Must(load(padded(good, 1<<20))), "new")
	testkit.Equal(t, testkit.Must(load(" null ")), "old")

	for data, says := range map[string]string{
		`{"version":2,"future":true}`:         "game: this save is version 2, and this release reads up to version 1",
		`{"name":"new"}`:                      `no "version"`,
		`{"version":1}`:                       "game: damaged save: it has no name",
		`{"version":1,"nmae":"new"}`:          `unknown field "nmae"`,
		`{"version":"1"}`:                     "version cannot be this string",
		`{"version":1,"purse":1.5}`:           "purse cannot be this number 1.5",
		`{"version":1,"name":3}`:              "name cannot be",
		`{"version":1,"card":3}`:              "card cannot be",
		`{"version":1,"card":"zz"}`:           `game: damaged save: unknown card "zz"`,
		`{"version":1,"over":3}`:              "over cannot be",
		`{"version":1,"foes":3}`:              "foes cannot be",
		`{"version":1,"bids":[1,2,3]}`:        "[1,2,3] must have 2 entries, not 3",
		`{"version":1,"foes":[{"BIDS":[1]}]}`: "[1] must have 2 entries, not 1",
		`[]`:                                  "it cannot be this array",
		``:                                    "damaged save",
		good[:20]:                             "damaged save",
		good + "\n\nx":                        "there is more",
		padded(`{"version":2}`, 1<<20+1):      "limit of 1048576 bytes",
	} {
		name, err := load(data)
		testkit.Refused(t, err, errKind, says)
		testkit.Equal(t, name, "old")
		testkit.Equal(t, errors.Is(err, errors.ErrUnsupported), strings.Contains(says, "version 2"))
	}
}
