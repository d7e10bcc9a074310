package main

import (
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
)

func TestGolden(t *testing.T) {
	for name, args := range map[string]string{
		"default":   "",
		"blackjack": `-game blackjack -games 500 -rules {"stand_on_soft_17":true}`,
		"compare":   `-game klondike -agents novice,random -new-rules {"blind":2}`,
		"league":    "-game klondike -league -games 200",
	} {
		demotest.Golden(t, name, run, "", strings.Fields("-seed 1 "+args)...)
	}
}

func TestEachAgentGetsARow(t *testing.T) {
	for args, names := range map[string]string{
		"-game Klondike -agents search,Novice -playouts 20 -fixed-seats":       "search-20 novice",
		`-game ashlock -agents honest,search-2 -rules {"match_to_stand":true}`: "honest search-2",
		"-game skirmish -agents opponent,never-bids -scenario ruin":            "opponent never-bids",
		"-game skirmish -agents expert,opponent -playouts 10":                  "expert opponent",
		"-game ashlock -league -agents random,Expert,honest -playouts 100":     "random expert honest",
	} {
		table, err := demotest.Run(run, "", strings.Fields("-seed 1 -games 4 "+args)...)
		for name := range strings.FieldsSeq(names) {
			if err != nil || !strings.Contains(table, name+"  ") {
				t.Errorf("%s: got %v and no row for %s in\n%s", args, err, name, table)
			}
		}
	}
}

func TestOnlyANewVersionMakesADifference(t *testing.T) {
	for args, same := range map[string]bool{"-new-scenario duel": true, "-new-rules {}": true, "-new-scenario ruin": false} {
		table, err := demotest.Run(run, "", strings.Fields("-seed 1 -game skirmish -games 12 "+args)...)
		if err != nil || strings.HasSuffix(table, "  +0 in every deal\n") != same {
			t.Errorf("%s: got %v and\n%s", args, err, table)
		}
	}
}

func TestAnySeed(t *testing.T) {
	for _, game := range []string{"klondike", "ashlock", "septimus", "skirmish"} {
		demotest.AnySeed(t, 2, run, "-game", game, "-games", "4")
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for args, want := range map[string]string{
		"-game chess":                             `no game "chess": choose from ashlock, blackjack, klondike, quick-klondike, septimus, skirmish`,
		"-game klondike -agents me,random":        `no agent "me": choose from player, novice, random, search, search-N`,
		"-game klondike -agents random":           "klondike has 2, and you gave 1",
		"-game klondike -agents search--1,novice": "playouts must be from 1",
		"-game klondike -games 0":                 "must be above 0",
		"-game klondike -games 7":                 "must be even",
		`-game klondike -rules {"decks":6}`:       `unknown field "decks"`,
		`-game klondike -rules {}{"blind":2}`:     "one pair of braces",
		`-game blackjack -rules {"decks":9}`:      "not 9",
		"-game ashlock -playouts -1":              "playouts must be from 1",
		"-game ashlock -time -1s":                 "must not be negative",
		"-game blackjack -league":                 "a game for one",
		"-game klondike -league -agents novice":   "agents in a league must be from 2",
		`-game klondike -new-rules {"decks":6}`:   `unknown field "decks"`,
		"-game klondike -new-rules {} -league":    "leave out -league",
		"-game ashlock -new-scenario ruin":        "needs -game skirmish",
		"-game septimus -new-scenario main.go":    "septimus: ",
		"-game ashlock -scenario ruin":            "needs -game skirmish",
		"-game skirmish -scenario castle":         "must be duel, ruin, toll-tower or a file",
		"-game skirmish -scenario main.go":        "skirmish: ",
	} {
		if _, err := demotest.Run(run, "", strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want one that says %s", args, err, want)
		}
	}
}
