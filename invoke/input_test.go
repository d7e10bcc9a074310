package invoke_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
)

func TestMovesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"5h": "5H", " 7♠\ufe0f  FLEE ": "7S flee", "7s": "7S slide", "as": "AS slide", "as slide": "AS slide",
		"AS fight":                       "AS fight",
		"the king of clubs as a summons": "KC summons", "kc summon": "KC summons", "Q♦ as an aspect": "QD aspect",
		"js aspect freeze": "JS aspect freeze", "ten of hearts": "10H", "ＪＳ aspect": "JS aspect slide", "as number": "AS slide",
	} {
		testkit.Equal(t, move(typed).String(), want)
	}
	for typed, phrase := range map[string]string{
		"": "unknown move", "flee": `unknown move "flee"`, "7S dance": "unknown move", "7S flee slide": "unknown move",
		"5H as": "unknown move", "KC": "face card", "5H aspect": "number card", "RJ": "52 standard cards",
		"5H flee": "cannot slide or give orders", "5H slide": "cannot slide", "KS aspect flee": "cannot slide",
		"JS summons flee": "cannot slide",
	} {
		m := move("2C")
		testkit.Refused(t, m.UnmarshalText([]byte(typed)), invoke.ErrInvalid, phrase)
		testkit.Equal(t, m, move("2C"))
	}
	for m, phrase := range map[invoke.Move]string{
		{}: "card(0)", {Card: card("KS"), Form: 3}: "no form 3", {Card: card("2S"), Order: 4}: "no order 4",
	} {
		_, err := m.MarshalText()
		testkit.Refused(t, err, invoke.ErrInvalid, phrase)
		_, err = holding("2S").Preview(m)
		testkit.Refused(t, err, invoke.ErrInvalid, phrase)
	}
	testkit.Equal(t, invoke.Move{}.String(), "card(0)")
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"5h", "as slide", "JS aspect freeze", "the king of clubs as a summons"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		var m invoke.Move
		if err := m.UnmarshalText([]byte(typed)); err != nil {
			testkit.Refused(t, err, invoke.ErrInvalid)
			return
		}
		testkit.RoundTrip(t, m)
	})
}

func TestInvalidClerics(t *testing.T) {
	for phrase, c := range map[string]invoke.Cleric{
		"name is missing":                                  {Name: " "},
		"tier must be from 0 to 1000":                      {Tier: -1},
		"the Fire score must be from 1 to 7, not 8":        {Scores: invoke.Elements{Fire: 8}},
		"the Air primacy must be from 0 to 100":            {Primacies: invoke.Elements{Air: 101}},
		"no element 5":                                     {Primary: 5},
		"no planet 8":                                      {Ruling: 8},
		"no planet 9":                                      {Archetypal: 9},
		"tactics points must be from 0 to 1000000, not -1": {Tactics: -1},
		"tokens must be from 0 to 1000000, not -1":         {Tokens: -1},
	} {
		_, errStart := invoke.Rules{}.Start(testkit.NoRand(t), c)
		_, errDeal := invoke.Rules{}.Deal(deck.Standard(), c)
		e, errSet := holding("2C").SetCleric(c)
		for _, err := range []error{c.Validate(), errStart, errDeal, errSet} {
			testkit.Refused(t, err, invoke.ErrInvalid, phrase)
		}
		testkit.Equal(t, e, holding("2C"))
	}
	_, err := holding("2C").SetCleric(invoke.Cleric{Name: "Tam"})
	testkit.Refused(t, err, invoke.ErrIllegal, `name from "Mara"`)
	plain := dealt(invoke.Rules{}, invoke.Cleric{})
	testkit.Equal(t, plain.Cleric().Name, "Cleric")
	testkit.Equal(t, []int{plain.Score(invoke.Air), plain.Score(0), plain.Score(5)}, []int{4, 0, 0})
}

func TestInvalidRules(t *testing.T) {
	for phrase, rules := range map[string]invoke.Rules{
		"the striker: the number of wounds must be from 1 to 1000000": {Striker: invoke.Stats{Fixed: 1}},
		"the tank: the Mutable primacy":                               {Tank: invoke.Stats{Mutable: -1, Wounds: 1}},
		`two kinds of summons are named "gnome"`:                      {Salamander: "Gnome"},
		"a kind of summons is missing":                                {Sylph: " "},
		"a summons is longer than 64":                                 {Nymph: strings.Repeat("n", 54)},
	} {
		_, err := rules.Start(testkit.NoRand(t), mara)
		testkit.Refused(t, err, invoke.ErrInvalid, phrase)
	}
	_, err := invoke.Rules{}.Start(testkit.NoRand(t), invoke.Cleric{Tier: -1})
	testkit.Refused(t, err, invoke.ErrInvalid, "tier")
}

func TestBadArguments(t *testing.T) {
	e, r := round(holding("2S"), "2S flee", "ogre"), testkit.NoRand(t)
	refusedPlay(t, e, "2C", at(""), invoke.ErrInvalid, "name is missing")
	refusedPlay(t, e, "2C", []invoke.Target{{Name: "ogre", Distance: -1}}, invoke.ErrInvalid, "a distance must be from 0 to 1000000")
	refused(t, e, invoke.ErrInvalid, "name is missing")(e.Slay(""))
	refused(t, e, invoke.ErrInvalid, "Spirit primacy")(e.EndTurn(r, invoke.Creature{Name: "ogre", Spirit: -1}))
	refused(t, e, invoke.ErrInvalid, "source of chance")(e.EndTurn(nil, invoke.Creature{Name: "ogre"}))

	var errs [5]error
	_, errs[0] = e.SpendTokens(0)
	_, errs[1] = e.Status("ogre", -1)
	_, _, errs[2] = e.Play(nil, move("2C"), at("ogre")...)
	_, errs[3] = invoke.Rules{}.Start(nil, mara)
	errs[4] = invoke.Target{}.Validate()
	for i, phrase := range []string{"from 1 to 1000000, not 0", "distance", "source of chance", "source of chance", "name"} {
		testkit.Refused(t, errs[i], invoke.ErrInvalid, phrase)
	}
	full := dealt(invoke.Rules{}, invoke.Cleric{Tactics: 1, Tokens: 1_000_000})
	refusedPlay(t, full, "2C", at("ogre"), invoke.ErrIllegal, "no more than 1000000 tokens")
}

func TestTheLargestEncounterSavesAndGrowsNoMore(t *testing.T) {
	var crowd, others []string
	for i := range 500 {
		crowd, others = append(crowd, fmt.Sprintf("%s%03d", strings.Repeat("<", 61), i)), append(others, strconv.Itoa(i))
	}
	e := round(round(holding("KC KD JD 2D"), "KC aspect", crowd...), "JD summons")
	testkit.RoundTrip(t, e)
	refusedPlay(t, e, "2D", at("one more"), invoke.ErrIllegal, "at most 500 creatures")
	refused(t, e, invoke.ErrIllegal, "at most 500 creatures")(e.Dispel("gnome striker", 0, invoke.Target{Name: "one more"}))
	testkit.Equal(t, len(events(e.SetAura(deck.Clubs, at(others...)...))), 500)
	e = round(e, "KD aspect")
	refused(t, e, invoke.ErrIllegal, "at most 500 creatures")(e.SetAura(deck.Diamonds, at("one more")...))
}

func TestZeroEncounterRefusesEverything(t *testing.T) {
	var e invoke.Encounter
	refusedPlay(t, e, "2C", at("ogre"), invoke.ErrInvalid, "has not started")
	refused(t, e, invoke.ErrInvalid, "has not started")(e.EndRound())
	_, errStatus := e.Status("ogre", 0)
	_, errPreview := e.Preview(move("2C"))
	for _, err := range []error{errStatus, errPreview, e.Ready()} {
		testkit.Refused(t, err, invoke.ErrInvalid, "has not started")
	}
	testkit.Equal(t, string(testkit.RoundTrip(t, e)), "null")
	testkit.Equal(t, []string{e.String(), invoke.Event{}.String()}, []string{"no encounter", "kind of event(0)"})
}

func TestWords(t *testing.T) {
	testkit.Words(t, invoke.Fire-1, invoke.ErrInvalid, "none, Fire, Earth, Water, Air")
	testkit.Words(t, invoke.Sun-1, invoke.ErrInvalid, "none, Sun, Moon, Mercury, Venus, Mars, Jupiter, Saturn")
	testkit.Words(t, invoke.Fight-1, invoke.ErrInvalid, "none, fight, freeze, flee")
	testkit.Words(t, invoke.AsNumber, invoke.ErrInvalid, "number, summons, aspect")
	testkit.Words(t, invoke.Striker, invoke.ErrInvalid, "striker, specialist, tank")
	testkit.Words(t, invoke.Healed, invoke.ErrInvalid, "healed, smitten, slid, summoned, vanished, shielded, ordered, ace granted, "+
		"aura raised, chosen, transformed, save passed, save failed, shield ended, order ended, aspect ended")
}

func TestNothingPanics(t *testing.T) {
	testkit.Probe(t, midEncounter(), invoke.Rules{}, mara, move("7S flee"), invoke.Target{}, invoke.Creature{}, invoke.Result{},
		invoke.Event{}, invoke.Preview{}, invoke.Status{}, invoke.Summons{}, invoke.Stats{}, mara.Scores, invoke.ElementOf,
		invoke.Air, invoke.Sun, invoke.Flee, invoke.AsAspect, invoke.Tank, invoke.Healed)
}
