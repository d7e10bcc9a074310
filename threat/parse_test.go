package threat_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

// den seats #1 Ann and #2 Bo against #3 Wolf, #4 Wolf 2 and #5 Skörn the Dragon, and makes some
// moves.
func den(t testkit.T, moves ...string) *game {
	wolf, dragon := ogre(), ogreWith(cleave)
	wolf.Name, dragon.Name = "Wolf", "Skörn the Dragon"
	feint := threat.Trick{Name: "Low feint", Cost: 1, Bonus: 1}
	s := threat.Scenario{
		Party:      []threat.Hero{{Name: "Ann", Tricks: []threat.Trick{feint, mend, trip, {Name: "Sweep", Targets: 3}}}, {Name: "Bo"}},
		Foes:       []threat.Foe{wolf, dragon},
		Encounters: []threat.Encounter{{Name: "The den", Foes: []string{"Wolf", "Wolf", dragon.Name}}},
	}
	g := &game{testkit.Must(s.Deal(stacked("9C"), stacked("7C 2C 8H 10H RJ"), stacked(""))), t, inOrder{}}
	g.do(moves...)
	return g
}

// reads checks that each way to type a move gives the one with this text, which can be made.
func (g *game) reads(ways map[string][]string) {
	g.t.Helper()
	for want, all := range ways {
		for _, typed := range append(all, want) {
			m := g.move(typed)
			if err := g.mover().Check(m); m.String() != want || err != nil {
				g.t.Fatalf("%q is read as %q (%v), and should be %q", typed, m, err, want)
			}
			testkit.RoundTrip(g.t, map[threat.Move]bool{m: true})
		}
	}
}

func TestPlayersTypePlaysAsTheyWouldSayThem(t *testing.T) {
	den(t, "begin").reads(map[string][]string{
		"attack #3 7C": {
			"attack wolf 7C", "  ATTACK the Wolf with a 7♣️.", "hit wolf with the seven of clubs", "attack with 7 clubs at wolf",
			"ａｔｔａｃｋ　ｗｏｌｆ　７ｃ", "Attack Wolf: 7♣", "7c wolf", "play 7C on wolf",
		},
		"attack #3 2C":                 {"attack wolf 2 of clubs", "attack wolf 2c"},
		"attack #4 2C":                 {"attack wolf 2 2c", "attack wolf 2 with 2 of clubs"},
		"attack #5 8H 10H":             {"attack dragon 10h,8h", "attack skorn th and 8h", "attack Sko\u0308rn the Dragon 8♥ 10♥"},
		"attack #5 RJ":                 {"attack sk joker", "attack dragon with the red joker"},
		"attack #2 7C":                 {"attack bo 7C"},
		"attack #3 7C trick 1":         {"attack wolf 7C with low feint", "use feint on wolf 7C", "attack wolf: 7♣ + Low feint"},
		"attack #3 7C trick 1 pay 10H": {"attack wolf 7C feint, paying 10H"},
		"attack #3-5 7C trick 4":       {"attack wolf, wolf 2 and dragon with 7C using sweep", "attack #3 #4 #5 7C sweep"},
		"use #1 trick 2":               {"use mend", "use Mend on myself", "cast mend on ann", "mend self"},
		"use #5 trick 3":               {"use trip on dragon", "use dragon trip"},
		"attack #3 RJ trick 1":         {"use Low feint on wolf", "low feint wolf", "I attack the wolf with feint"},
		"attack #4 7C":                 {"attack wolf2 7C"},
		"pass":                         {"Skip turn", "end my turn"},
	})
	den(t, "begin", "pass", "pass", "attack ann").reads(map[string][]string{
		"defend 8H":         {"8h", "block with 8♥"},
		"defend 2C 7C":      {"defend 7C 2C"},
		"defend 8H trick 1": {"use feint 8H"},
		"defend":            {"pass", "defend with nothing", "Defend: no cards"},
	})
	setup{}.start(t, "begin").reads(map[string][]string{"attack #3 2C": {"attack 2C", "2C"}})
}

func TestAMoveTellsItsCardsAndItsTarget(t *testing.T) {
	g := den(t, "begin")
	attack, pass := g.move("attack dragon 8H 10H with low feint"), g.move("pass")
	testkit.Equal(t, attack.Cards().String(), "8♥ 10♥")
	testkit.Equal(t, []int{attack.Target(), pass.Target(), pass.Cards().Len()}, []int{5, 0, 0})
}

func TestTheRefereeTypesRulings(t *testing.T) {
	den(t, "begin", "pass", "pass").reads(map[string][]string{
		"attack #1":                           {"attack ann with its rating"},
		"task #1 spades 9":                    {"task Ann 9 finesse", "task for ann in ♠ against TN 9"},
		"task #4 clubs 2 difficult difficult": {"task wolf 2 clubs 2 difficult difficult"},
		"contest #1 #5 diamonds diamonds":     {"contest ann against dragon in diamonds", "set a contest of intellect between ann and the dragon"},
		"contest #3 #2 spades diamonds":       {"contest wolf bo spades vs intellect"},
		"difficult #1 attacks":                {"difficult for ann to attack"},
		"difficult #2":                        {"hinder bo", "make it Difficult for Bo"},
		"hurt #3 2":                           {"hurt wolf 2", "damage wolf by 2 points"},
		"hurt #4 2":                           {"hurt wolf 2 2", "hurt 2 wolf 2"},
		"bring 2":                             {"bring on the dragon"},
		"dismiss #4":                          {"dismiss wolf 2"},
		"reward":                              {"reward everyone"},
		"reward #1 #2":                        {"reward ann and bo"},
		"end":                                 {"End the Adventure"},
	})
}

func TestNamesAreReadAsAnyKeyboardTypesThem(t *testing.T) {
	wisp := ogre()
	wisp.Name = "Will-o'-the-wisp"
	s := threat.Scenario{
		Party: []threat.Hero{
			{Name: "Zoë d’Arc", Tricks: []threat.Trick{{Name: "Heal", Heal: 3}, {Name: "Shield wall", Kind: threat.Defences, Armour: 3}}},
			{Name: "Sir Bjørn of the North"}, {Name: "Sir Jack of Hearts"},
		},
		Foes:       []threat.Foe{wisp},
		Encounters: []threat.Encounter{{Name: "The old gate", Foes: []string{wisp.Name}}},
	}
	g := &game{testkit.Must(s.Start(inOrder{})), t, inOrder{}}
	g.reads(map[string][]string{
		"task #1 clubs 5":      {"task zoe d'arc clubs 5", "task zoë d’arc clubs 5"},
		"task #2 clubs 5":      {"task bjorn clubs 5"},
		"task #3 hearts 5":     {"task jack hearts 5", "task sir jack of hearts hearts 5"},
		"difficult #1 attacks": {"make zoe's attacks difficult"},
		"bring 1":              {"bring wisp", "bring another will o the wisp"},
		"begin":                {"begin encounter 1", "Begin: The old gate"},
	})
	testkit.Equal(t, g.mover().Label(g.move("task bjorn clubs 5 difficult")), "Bjørn: reach 5 in clubs, Difficult")
	testkit.Equal(t, g.mover().Label(g.move("reward zoe and jack")), "Reward Zoë d’Arc & 1 more")

	g.do("begin")
	g.reads(map[string][]string{"use #2 trick 1": {"heal bjorn"}})
	g.refuses("use shield wall", `"Shield wall" adds to a defence`)
	g.refuses("hurt bjorn 1", "only the referee")
}

func TestASlipIsRefusedAndCostsNothing(t *testing.T) {
	g := den(t, "begin")
	for typed, phrase := range map[string]string{
		"":                            "empty",
		"atack wolf 7C":               "start with attack, defend, use, try, pass or ask",
		"attack 7C":                   "say whom",
		"attack wol 7C":               `"wol" could be Wolf or Wolf 2`,
		"attack b 7C":                 "the names are Wolf, Wolf 2, Skörn the Dragon, Low feint",
		"attack wolf 7":               `cannot read "7"`,
		"attack wolf KC":              "does not hold the K♣",
		"attack wolf 7C 7C":           "twice",
		"attack wolf 8H":              "takes 2 cards in hearts",
		"attack wolf 7C 8H":           "one suit",
		"attack wolf dragon 7C":       "can strike 1 target",
		"attack wolf 7C pay 2C":       "names no Trick",
		"attack wolf 7C with mend":    "adds nothing to attacks",
		"attack #9 7C":                "no #9 at the table",
		"attack #99999999999 7C":      "at the table",
		"attack wolf 7C trick 9":      "has 4 Tricks",
		"attack wolf":                 `as in "attack Wolf 7C"`,
		"use feint on wolf pay 2C":    `as in "attack Wolf 7C with Low feint"`,
		"attack wolf with mend":       "adds nothing to attacks",
		"attack ann":                  "both attacker and target",
		"use trip":                    "say whom",
		"use on wolf":                 "say which Trick",
		"defend 8H":                   `it is the turn of "Ann"`,
		"pass 7C":                     `cannot read "7c"`,
		"end":                         "only the referee",
		strings.Repeat("pass ", 9999): "too long",
	} {
		g.refuses(typed, phrase)
	}
	g = den(t)
	for typed, phrase := range map[string]string{
		"task ann tag locks spades 9": `say which suit before "tag"`, "begin 2": `cannot read "2"`,
		"task ann 9": "say which suit", "task ann spades": "give a target number", "task ann spades 1001": "from 1 to 1000",
		"task ann spades 9 dificult": `cannot read "dificult"`, "hurt ann -3": "from 1 to 1000000", "hurt ann 0": "from 1 to",
		"heal ann": "number of points", "bring bear": "the names are Wolf and Skörn the Dragon", "bring 3": "the file has 2 foes",
		"attack wolf": "no foe is at the table", "dismiss wolf": "no foe is at the table",
		"dismiss ann": "is a hero", "contest ann spades": "say whom", "contest ann ann spades": "both attacker and target",
	} {
		g.refuses(typed, phrase)
	}
}

func TestANoteSaysWhatAPlayWouldCostAndAchieve(t *testing.T) {
	notes := func(g *game, want map[string]string) {
		t.Helper()
		for typed, note := range want {
			testkit.Equal(t, g.mover().Note(g.move(typed)), note)
		}
	}
	notes(den(t, "begin"), map[string]string{
		"attack wolf 2C":       "Worth 2: fails against Wolf, even with no card to help. Spends 1 card.",
		"attack wolf 7C feint": "Worth 8: 4 damage, if the referee plays no card. Spends 2 cards, paying with 2♣.",
		"attack wolf joker":    "Worth 14: 10 damage, which brings Wolf down, if the referee plays no card. Spends 1 card.",
		"use trip on wolf":     "Spends no cards. Trip makes its target's defences Difficult for the round.",
		"attack wolf KC":       "",
	})
	notes(den(t, "hurt ann 45", "begin", "pass", "pass", "attack ann 9C"), map[string]string{
		"defend":     "Worth 0: takes 9 damage. Spends no cards. Ann would die.",
		"defend 8H":  "Worth 8: takes 1 damage. Spends 1 card.",
		"defend 10H": "Worth 10: holds. Spends 1 card.",
	})
	notes(den(t), map[string]string{"hurt ann 54": "Damage with no attack, as from a trap or a fall. Ann would die."})
	notes(den(t, "hurt ann 48", "task ann clubs 5"), map[string]string{"7C": "Worth 7: succeeds. Spends 1 card. Ann would be disabled."})
}

func TestAPlayerChoosesFromAMenu(t *testing.T) {
	v := den(t, "begin").mover()
	choice, _ := v.Menu("wolf 2").Cheapest()
	says(t, testkit.Must(v.Move(choice.Play, "wolf 2")), "attack #4 7C")
	says(t, testkit.Must(v.Move(threat.Play{Trick: "mend", Pay: cards("8H")}, "Bo")), "use #2 trick 2 pay 8H")
	testkit.Equal(t, [][]threat.Choice{v.Menu(""), v.Menu("Bear"), den(t, "begin").View(2).Menu("Wolf")}, make([][]threat.Choice, 3))
	testkit.Refused(t, errOf(v.Move(choice.Play)), threat.ErrIllegal, "turn of")
	testkit.Refused(t, errOf(v.Move(choice.Play, "Bear")), threat.ErrIllegal, "nobody here")
	testkit.Refused(t, errOf(v.Move(play("KC"), "Wolf")), threat.ErrNotHeld)

	v = den(t, "begin", "pass", "pass", "attack ann").mover()
	choice, _ = v.Menu("").Cheapest()
	says(t, testkit.Must(v.Move(choice.Play)), "defend 8H")
}

func TestAnEventsJSONHasItsFactsAndItsZeros(t *testing.T) {
	events := den(t, "hurt ann 45", "begin", "pass", "pass", "attack ann 9C", "defend 2C 7C").View(-1).Events()
	testkit.Equal(t, string(testkit.Must(json.Marshal(events[:2]))),
		`[{"kind":"defended","seat":1,"who":"Ann","target":"Wolf","cards":["2C","7C"],"worth":{"suit":"clubs","value":2},"against":9,"success":false},`+
			`{"kind":"damaged","seat":1,"who":"Ann","amount":7,"left":0}]`)
	testkit.RoundTrip(t, events)

	// A host may have logged an event with its cards in its worth.
	var logged threat.Event
	testkit.Equal(t, json.Unmarshal([]byte(`{"kind":"attacked","who":"Ann","target":"Rat","worth":{"cards":"2C 7C","value":2}}`), &logged), nil)
	testkit.Equal(t, logged.Worth.Cards, cards("2C 7C"))
}

func FuzzParseMove(f *testing.F) {
	for _, typed := range []string{"attack wolf 2 of clubs feint pay 8H", "task wolf 2 spades 9 difficult tag x", "attack #3-5 joker trick 4", "use mend on me"} {
		f.Add(typed)
	}
	games := []*game{den(f), den(f, "begin"), den(f, "begin", "pass", "pass"), den(f, "begin", "pass", "pass", "attack ann")}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, g := range games {
			v := g.mover()
			m, err := v.ParseMove(typed)
			if err != nil {
				testkit.Equal(t, strings.HasPrefix(err.Error(), "threat: "), true)
				continue
			}
			var back threat.Move
			if err := back.UnmarshalText([]byte(m.String())); err != nil || back != m {
				t.Fatalf("%q is read as %q, which reads back as %q (%v)", typed, m, back, err)
			}
			testkit.Equal(t, v.Label(m) != "" && (v.Note(m) != "") == (v.Check(m) == nil), true)
		}
	})
}
