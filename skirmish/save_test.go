package skirmish_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

// midBattle has a model removed, an objective held, and a hero to answer a card.
func midBattle() game {
	red := models(hero("Séverine", 100, 100), gunner("Piet", 100, 300))
	blue := models(hero("Zoltán", 300, 100), henchman("Marek", 300, 300))
	s := withObjectives(field(red, blue, block(190, 80, 40, 40, 30)), at(100, 350))
	g := play(deal(skirmish.Rules{Turns: 2, BreakAway: true}, s, "page of cups"), "activate 2; claim A; shoot 4")
	return play(roll(g, "bid 2", 6, 5, 4, 3, 2, 1), "activate 3; end; activate 1; move 220,100; bid 3; bid 1; page of cups")
}

func midMelee() skirmish.Melee {
	a, d := fighters("star, ace of cups", "two of cups")
	a.Bonus, d.Model, d.Damage = 1, hero("Rival", 0, 0), 2
	return roll(play(melee(a, d), "bid 2; bid 1"), "roll", 4, 5, 6)
}

// playOn checks that a battle prints, plays to its end, and saves then too.
func playOn(t testkit.T, g game) {
	t.Helper()
	if g.String() == "" || told(g) == "Nothing happens." {
		t.Fatalf("the battle does not print")
	}
	if end := finish(dice.Seeded(1), g, randomly, nil); !reload(end).Equal(end) {
		t.Fatalf("the end does not save:\n%v", end)
	}
}

func reload[S any](s S) (loaded S) {
	if err := json.Unmarshal(testkit.Must(json.Marshal(s)), &loaded); err != nil {
		panic(err)
	}
	return loaded
}

func fightOn(t testkit.T, m skirmish.Melee) {
	t.Helper()
	r := dice.Seeded(1)
	for _, ok := m.Turn(); ok; _, ok = m.Turn() {
		moves := m.AppendMoves(nil)
		if m = testkit.Must(m.Apply(r, moves[r.IntN(len(moves))])); !reload(m).Equal(m) {
			t.Fatalf("the melee does not save:\n%v", m)
		}
	}
}

func TestVersion1SavesLoadAndPlayOn(t *testing.T) {
	g := play(testkit.SavedV1(t, "battle", midBattle()), "chariot")
	testkit.Equal(t, piece(g, 1).Wounds, 4)
	playOn(t, g)
	m := roll(testkit.SavedV1(t, "melee", midMelee()), "roll", 1, 2, 3)
	testkit.Equal(t, m.Fighter(defender).WoundsLeft(), 1)
	fightOn(t, m)
	testkit.SavedV1(t, "scenario", table(midBattle()).Scenario())
	testkit.SavedV1(t, "rules", skirmish.Rules{Chips: 8, HandSize: 4, Turns: 5, Ruler: skirmish.Ruler{Short: 60, Long: 110}})
}

func TestZeroValuesSaveAsNull(t *testing.T) {
	testkit.Equal(t, string(testkit.RoundTrip(t, game{})), "null")
	testkit.Equal(t, string(testkit.RoundTrip(t, skirmish.Melee{})), "null")
	testkit.Equal(t, string(testkit.Must(json.Marshal(skirmish.View{}))), "null")
	refuse(t, game{}, "end", "the fighting is over")
	refuse(t, skirmish.Melee{}, "bid 1", "the fighting is over")
}

// damage loads every damaged copy of a save. Each must be refused, or else differ
// from the original if it saves differently, and play on.
func damage[S state[S]](t *testing.T, good S, playOn func(testkit.T, S)) {
	t.Helper()
	original := testkit.RoundTrip(t, good)
	for data := range testkit.Damaged(original) {
		loaded := good
		if err := json.Unmarshal(data, &loaded); err != nil {
			testkit.Refused(t, err, skirmish.ErrInvalid)
			testkit.Equal(t, loaded.Equal(good), true)
			continue
		}
		if same := string(testkit.Must(json.Marshal(loaded))) == string(original); same != loaded.Equal(good) {
			t.Fatalf("Equal is %v for %s", !same, data)
		} else if !same {
			playOn(t, loaded)
		}
	}
}

func TestDamagedSaves(t *testing.T) {
	damage(t, midBattle(), playOn)
	damage(t, midMelee(), fightOn)
}

// An edit replaces pairs of texts in a state's save, which must then be refused.
type edit struct {
	says  string
	pairs []string
}

func refuseEdits[S any](t *testing.T, good S, edits ...edit) {
	t.Helper()
	for _, e := range edits {
		data := string(testkit.Must(json.Marshal(good)))
		for i := 0; i < len(e.pairs); i += 2 {
			if !strings.Contains(data, e.pairs[i]) {
				t.Fatalf("there is no %s in %s", e.pairs[i], data)
			}
			data = strings.Replace(data, e.pairs[i], e.pairs[i+1], 1)
		}
		var loaded S
		if err := json.Unmarshal([]byte(data), &loaded); !errors.Is(err,
			skirmish.ErrInvalid) || !strings.Contains(err.Error(), e.says) {
			t.Errorf("%q gave %v, want %q", e.pairs, err, e.says)
		}
	}
}

func says(reason string, pairs ...string) edit { return edit{reason, pairs} }

const (
	badPhase    = "the models do not fit the phase"
	badExchange = "the bids and the lead do not fit the phase"
	badEvent    = "does not fit the rest"
)

func TestImpossibleBattlesAreRefused(t *testing.T) {
	refuseEdits(t, midBattle(),
		says("version 3", `"version":2`, `"version":3`),
		says("the step must be from 0 to 100000000", `"step":11`, `"step":-1`),
		says("the turn must be from 1 to 2", `"turn":1`, `"turn":3`),
		says("the active seat must be from 0 to 1", `"active_seat":0`, `"active_seat":2`),
		says("actions must be from 0 to 2", `"combat"`, `"actions":3,"combat"`),
		says("player 1: the bonus must be from 0 to 1", `"bonus":1`, `"bonus":2`),
		says("player 1: chips must be from 0 to 10", `"chips":5`, `"chips":11`),
		says("player 2: chips must be from 0 to 10", `"chips":9`, `"chips":-1`),
		says("cards in hand must be from 0 to 4", `"hand_size":5`, `"hand_size":4`),
		says("all 78 tarot cards, not 77", "The Magician, ", ""),
		says("The Star is there twice", "The Magician", "The Star"),
		says("a battle has 2 players, not 3", `"players":[`, `"players":[{},`),
		says("objective B is unknown", `["A"]`, `["B"]`),
		says("held twice", `"chips":9`, `"chips":9,"objectives":["A"]`),
		says("the scenario has 4 models, not 5", `"wounds":0}`, `"wounds":0},{}`),
		says(`model 4 ("Marek"): wounds must be from 0 to 2`, `"wounds":0`, `"wounds":3`),
		says("it is removed, but ready", `"wounds":0`, `"wounds":0,"ready":true`),
		says("overlap by 5 mm", `"x":220`, `"x":280`),
		says("off the table", `"x":220`, `"x":-220`),
		says(badPhase, `"x":220`, `"x":200`),
		says(badPhase, `"x":220,"y":100},"wounds":5`, `"x":220,"y":100},"wounds":5,"ready":true`),
		says(badPhase, `"active_seat":0`, `"active_seat":1`),
		says(badPhase, `"active_model":1`, `"active_model":9`),
		says(badPhase, `"attacker":1`, `"attacker":2`),
		says(badPhase, `"defender":3`, `"defender":4`),
		says(badPhase, `"bids"`, `"shot":true,"bids"`),
		says(badPhase, `"combat"`, `"actions":1,"combat"`),
		says(badPhase, `"answering"`, `"acting","actions":1`),
		says("the lead is not among the discards", `"lead":{"card":"Page of Cups"}`, `"lead":{"card":"The World"}`),
		says("a bid of 4 is not allowed", `[3,1]`, `[4,1]`),
		says("a bid must be from 0 to 20", `[3,1]`, `[3,-1]`),
		says(badExchange, `[3,1]`, `[0,0]`),
		says(badExchange, `"answering"`, `"leading"`),
		says(badEvent, `"name":"Séverine","target"`, `"name":"Mallory","target"`),
		says("event 1 "+badEvent, `"kind":"played"`, `"kind":"rested"`),
		says(badEvent, `"events":[`, `"events":[{"kind":"moved","seat":0,"name":"Red"},`),
		says(badEvent, `"events":[`, `"events":[{"kind":"refilled","seat":2},`),
		says(badEvent, `"events":[`, `"events":[{"kind":"moved","seat":0,"model":9,"name":"Red"},`),
		says("there is no event 0", `"kind":"played",`, ""),
		says("a play needs a card", `,"play":{"card":"Page of Cups"}`, ""),
		says("chips must be from 0 to 6000", `"kind":"played"`, `"kind":"played","chips":-1`),
		says("wounds must be from 0 to 100", `"kind":"played"`, `"kind":"played","wounds":101`),
		says("events must be from 0 to 32", `"events":[`,
			`"events":[`+strings.Repeat(`{"kind":"refilled","seat":0,"name":"Red"},`, 32)),
	)
}

func TestEachPhaseMustFitTheTable(t *testing.T) {
	g := deal(skirmish.Rules{Turns: 1, BreakAway: true}, field(models(gunner("A", 100, 100)), models(hero("B", 300, 100))), "")
	const a, b = `"wounds":2,"ready":true`, `"wounds":5,"ready":true`
	refuseEdits(t, g,
		says(badPhase, a, `"wounds":2`),
		says(badPhase, b, `"wounds":0`),
		says(badPhase, `"activating"`, `"activating","actions":1`),
		says(badPhase, `"activating"`, `"activating","active_model":1`),
		says(badPhase, `"activating"`, `"over"`, a, `"wounds":2`),
		says(badPhase, `"activating"`, `"over"`, b, `"wounds":5`),
		says(badPhase, `"activating"`, `"over"`, a, `"wounds":0`, b, `"wounds":0`),
	)
	g = play(g, "activate 1")
	refuseEdits(t, g, says(badPhase, `"active_seat":0`, `"active_seat":1`))
	refuseEdits(t, g, says(badPhase, `"actions":2`, `"actions":0`), says(badPhase, `"acting"`, `"bidding"`))
	refuseEdits(t, play(g, "move 250,100; bid 0; bid 0; activate 2; bid 0; bid 0"), says(badPhase, `"acting"`, `"engaging"`))
	refuseEdits(t, play(g, "end; activate 2; end"),
		says(badPhase, `"turns":1`, `"turns":2`), says(badPhase, `"active_seat":0`, `"active_seat":1`))
	refuseEdits(t, play(g, "shoot 2"),
		says("the shooter has no chips", `{"chips":10,"hand":"`, `{"chips":0,"hand":"`),
		says(badExchange, `{"chips":10,"hand":"`, `{"chips":1,"hand":"`),
		says(badExchange, `[0,0]`, `[1,0]`),
	)
	refuseEdits(t, play(g, "shoot 2; bid 1"),
		says(badExchange, `[1,0]`, `[1,1]`),
		says(badExchange, `"lead":{"total":4}`, `"lead":{"card":"The World"}`, `"discards":""`, `"discards":"The World"`,
			"The World, ", ""),
	)
}

func TestImpossibleMeleesAreRefused(t *testing.T) {
	const lead = `"lead":{"total":15,"suit":"swords"}`
	refuseEdits(t, midMelee(),
		says("the step must be from 0 to 100000000,", `"step":3`, `"step":-1`),
		says("Rival has no wounds left", `"damage":2`, `"damage":5`),
		says("the melee is over, but", `"answering"`, `"over"`, lead, `"lead":{}`),
		says("the melee is over, but", `"answering"`, `"over"`, "[2,1]", "[0,0]"),
		says(badExchange, `"answering"`, `"acting"`, lead, `"lead":{}`),
		says(badExchange, `"answering"`, `"leading"`),
		says(badExchange, `"total":15`, `"total":2`),
		says(badExchange, `"total":15`, `"total":19`),
		says(badExchange, lead, `"lead":{"total":15}`),
		says(badExchange, lead, `"lead":{"card":"The Fool"}`),
		says(badExchange, lead, `"lead":{"card":"The Star"}`),
		says(badExchange, lead, `"lead":{"card":"Two of Cups"}`),
		says(badExchange, lead, `"lead":{"card":"The Moon","total":3}`),
		says(badEvent, `"seat":0`, `"seat":1`),
	)
	m := play(melee(midMelee().Fighter(0), midMelee().Fighter(1)), "bid 1; bid 1")
	for _, led := range []skirmish.Melee{roll(m, "roll", 1, 1, 1), roll(m, "roll", 6, 6, 6), play(m, "star")} {
		testkit.RoundTrip(t, led)
	}
}

func TestEqualSeesSmallDifferences(t *testing.T) {
	m, rest := melee(fighters("", "")), play(midBattle(), "chariot")
	var over skirmish.Melee
	var swapped game
	if err := errors.Join(
		json.Unmarshal(bytes.Replace(testkit.Must(json.Marshal(m)), []byte("bidding"), []byte("over"), 1), &over),
		json.Unmarshal(bytes.Replace(testkit.Must(json.Marshal(rest)),
			[]byte("Page of Cups, The Chariot"), []byte("The Chariot, Page of Cups"), 1), &swapped),
	); err != nil {
		t.Fatal(err)
	}
	testkit.Equal(t, [4]bool{m.Equal(over), rest.Equal(swapped), rest.Equal(game{}), game{}.Equal(rest)}, [4]bool{})
}

func FuzzLoad(f *testing.F) {
	for _, name := range []string{"battle", "face-down", "melee"} {
		f.Add(testkit.Must(os.ReadFile("testdata/v1/" + name + ".json")))
	}
	f.Add(testkit.Must(json.Marshal(walker())))
	f.Fuzz(func(t *testing.T, data []byte) {
		var g game
		if g.UnmarshalJSON(data) == nil {
			playOn(t, g)
		}
		var m skirmish.Melee
		if m.UnmarshalJSON(data) == nil {
			fightOn(t, m)
		}
	})
}
