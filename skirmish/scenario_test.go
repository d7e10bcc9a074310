package skirmish_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

type scenario = skirmish.Scenario

func scenarioFile(name string) string {
	return string(testkit.Must(os.ReadFile("scenarios/" + name + ".json")))
}

func TestShippedScenariosAreTheirFiles(t *testing.T) {
	for name, shipped := range map[string]func() scenario{"duel": skirmish.Duel, "ruin": skirmish.Ruin, "toll-tower": skirmish.TollTower} {
		want := testkit.Must(skirmish.ParseScenario([]byte(scenarioFile(name))))
		shipped().Forces[0].Models[0].Name = "changed"
		testkit.Equal(t, shipped(), want)
		testkit.Equal(t, testkit.Must(skirmish.ParseScenario(testkit.RoundTrip(t, want))), want)
	}
}

func TestTheScenarioInTheDocsPlays(t *testing.T) {
	_, rest, _ := strings.Cut(string(testkit.Must(os.ReadFile("../docs/rules/skirmish.md"))), "```json")
	file, _, _ := strings.Cut(rest, "```")
	playOn(t, start(testkit.Must(skirmish.ParseScenario([]byte(file)))))
}

func TestScenarioReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := scenarioFile("duel")
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, file := range map[string]string{
		"byte-order mark":    "\ufeff" + clean,
		"Windows line ends":  strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":             string(wide),
		"decomposed accents": strings.NewReplacer("é", "e\u0301", "á", "a\u0301").Replace(clean),
		"stray spaces":       strings.ReplaceAll(clean, `"name": "`, `"name": "  `),
		"American spelling":  strings.ReplaceAll(clean, "armour", "armor"),
		"decimal points":     strings.ReplaceAll(clean, "0,", "0.0,"),
		"notes and no suit":  strings.ReplaceAll(clean, `"dice": 2`, `"dice": 2, "suit": "", "notes": "A second"`),
		"other case":         strings.NewReplacer(`"swords"`, `"Swords"`, `"wounds"`, `"Wounds"`).Replace(clean),
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, testkit.Must(skirmish.ParseScenario([]byte(file))), skirmish.Duel())
		})
	}
	testkit.Equal(t, skirmish.Duel().Forces[0].Models[0].Name, "Séverine")
	padded := strings.ReplaceAll(scenarioFile("ruin"), `"name": "`, `"name": " `)
	testkit.Equal(t, testkit.Must(skirmish.ParseScenario([]byte(padded))), skirmish.Ruin())
}

func TestSlipsInAFileAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"armour"`, `"armur"`, `cannot read the scenario: line 11, in "Séverine": unknown field "armur"`},
		{`"armour": 8`, `"armour": 8, "armor": 9`, `line 11, in "Séverine": the field "armor" is given twice`},
		{`"objectives"`, `"terrain": [{"at": {"x": 5}, "width": 9, "depth": 9, "height": 9}], "objectives"`, `"at" needs x and y`},
		{"Zoltán", "Zoltán\x92s", "line 18: the text is not UTF-8"},
		{`"wands"`, `"wnads"`, `line 11, in "Séverine": unknown tarot suit "wnads"`},
		{`"x": 60,`, `"x": 60.5,`, `line 11, in "Séverine": "x" must be a whole number`},
		{`"x": 60,`, `"x": 60, "x": 70,`, `the field "x" is given twice`},
		{`"at": {"x": 60, "y": 200},`, "", `model "Séverine" at 0,0 is off the table`},
		{"{", "{" + strings.Repeat(" ", 1<<20), "larger than the limit"},
	} {
		s, err := skirmish.ParseScenario([]byte(strings.Replace(scenarioFile("duel"), c[0], c[1], 1)))
		testkit.Refused(t, err, skirmish.ErrInvalid, c[2])
		testkit.Equal(t, s, scenario{})
	}
}

func small() scenario {
	return withObjectives(field(models(hero("A", 100, 100)), models(gunner("B", 300, 300)), block(10, 20, 30, 40, 50)), at(5, 5))
}

func TestEachNumberOfAScenarioHasItsLimits(t *testing.T) {
	first := func(s *scenario) *model { return &s.Forces[1].Models[0] }
	for _, c := range []struct {
		says   string
		lo, hi int
		field  func(*scenario) *int
	}{
		{`model "B": wounds`, 1, 100, func(s *scenario) *int { return &first(s).Wounds }},
		{`model "B": armour`, 0, 100, func(s *scenario) *int { return &first(s).Armour }},
		{`model "B": max_bid`, 1, 20, func(s *scenario) *int { return &first(s).MaxBid }},
		{`model "B": dice`, 1, 10, func(s *scenario) *int { return &first(s).Dice }},
		{`ranged: range, in long edges of the card,`, 1, 100, func(s *scenario) *int { return &first(s).Ranged.Range }},
		{`ranged: max_bid`, 1, 20, func(s *scenario) *int { return &first(s).Ranged.MaxBid }},
		{`ranged: dice`, 1, 10, func(s *scenario) *int { return &first(s).Ranged.Dice }},
		{"block 1: the width, to stay on the table,", 1, 990, func(s *scenario) *int { return &s.Terrain[0].Width }},
		{"block 1: the depth, to stay on the table,", 1, 780, func(s *scenario) *int { return &s.Terrain[0].Depth }},
		{"block 1: the height", 1, 10_000, func(s *scenario) *int { return &s.Terrain[0].Height }},
		{"block 1: x", 0, 999, func(s *scenario) *int { s.Terrain[0].Width = 1; return &s.Terrain[0].At.X }},
		{"block 1: y", 0, 799, func(s *scenario) *int { s.Terrain[0].Depth = 1; return &s.Terrain[0].At.Y }},
		{`objective 1 ("flag 1"): x`, 1, 999, func(s *scenario) *int { return &s.Objectives[0].At.X }},
		{`objective 1 ("flag 1"): y`, 1, 799, func(s *scenario) *int { return &s.Objectives[0].At.Y }},
	} {
		for _, n := range []int{math.MinInt, c.lo - 1, c.lo, c.hi, c.hi + 1, math.MaxInt} {
			s := small()
			*c.field(&s) = n
			if c.lo <= n && n <= c.hi {
				testkit.Equal(t, s.Validate(), nil)
			} else {
				testkit.Refused(t, s.Validate(), skirmish.ErrInvalid,
					fmt.Sprintf("%s must be from %d to %d, not %d", c.says, c.lo, c.hi, n))
			}
		}
	}
}

func TestBadScenarios(t *testing.T) {
	for want, spoil := range map[string]func(s *scenario, a, b *model){
		"the scenario's name is missing":        func(s *scenario, _, _ *model) { s.Name = " " },
		"a scenario needs 2 forces, not 1":      func(s *scenario, _, _ *model) { s.Forces = s.Forces[:1] },
		"a scenario needs 2 forces, not 4":      func(s *scenario, _, _ *model) { s.Forces = append(s.Forces, s.Forces...) },
		"width must be from 1 to 10000":         func(s *scenario, _, _ *model) { s.Table.Width = 10_001 },
		"depth must be from 1 to 10000":         func(s *scenario, _, _ *model) { s.Table.Depth = 0 },
		"blocks must be from 0 to 500":          func(s *scenario, _, _ *model) { s.Terrain = make([]skirmish.Block, 501) },
		"objectives must be from 0 to 26":       func(s *scenario, _, _ *model) { s.Objectives = make([]skirmish.Objective, 27) },
		"first force must be from 1 to 100":     func(s *scenario, _, _ *model) { s.Forces[0].Models = nil },
		"second force must be from 1 to 100":    func(s *scenario, _, _ *model) { s.Forces[1].Models = make([]model, 101) },
		"its name has a character that cannot":  func(s *scenario, _, _ *model) { s.Terrain[0].Name = "a\x00" },
		"objective 1: its name is missing":      func(s *scenario, _, _ *model) { s.Objectives[0].Name = "" },
		`force 2 ("RED"): another has the same`: func(s *scenario, _, _ *model) { s.Forces[1].Name = "RED" },
		`model 1 ("a") of "Blue": another has`:  func(_ *scenario, _, b *model) { b.Name = "a" },
		`model 1 of "Red": its name is missing`: func(_ *scenario, a, _ *model) { a.Name = "" },
		`bases of "A" and "B" overlap by 1 mm`:  func(_ *scenario, _, b *model) { b.At = at(124, 100) },
		`bases of "A" and "B" overlap by 25 mm`: func(_ *scenario, a, b *model) { b.At = a.At },
		`"B" at 988,300 is off the table: all of its 25 mm base must be within 1000 by 800`: func(_ *scenario, _, b *model) {
			b.At.X = 988
		},
		"is off the table":                    func(_ *scenario, _, b *model) { b.At = at(math.MinInt, math.MinInt) },
		"base must be from 1 to 500, not 501": func(_ *scenario, _, b *model) { b.Base = 501 },
		"there is no tarot suit 9":            func(_ *scenario, a, _ *model) { a.Suit = 9 },
	} {
		s := small()
		spoil(&s, &s.Forces[0].Models[0], &s.Forces[1].Models[0])
		testkit.Refused(t, s.Validate(), skirmish.ErrInvalid, want)
		g, err := skirmish.Rules{}.Start(testkit.NoRand(t), s)
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
		testkit.Equal(t, g, game{})
	}
	testkit.Refused(t, model{}.Validate(), skirmish.ErrInvalid, "a model's name is missing")
}

func TestS33_HeroesAndTheirGuns(t *testing.T) {
	a := hero("A", 100, 100)
	a.Dice = 2
	testkit.Refused(t, a.Validate(), skirmish.ErrInvalid, "a hero has at least 3 dice, not 2")
	a.Dice = 0
	testkit.Refused(t, a.Validate(), skirmish.ErrInvalid, "dice must be from 1 to 10")
	b := gunner("B", 300, 100)
	b.Ranged.Suit = deck.Cups
	testkit.Refused(t, b.Validate(), skirmish.ErrInvalid, "ranged: only a hero's dice have a suit")

	a.Dice, a.Ranged = 3, skirmish.Ranged{Range: 2, MaxBid: 1, Dice: 2}
	b.Ranged.Suit, b.Dice = 0, 5
	shoot := func() game { return play(start(field(models(a), models(b))), "activate 1; shoot 2") }
	testkit.Equal(t, table(shoot()).Events()[2].String(), "A rolls [1 1] = 2.")
	a.Ranged.Suit = deck.Cups
	testkit.Equal(t, len(shoot().AppendMoves(nil)), 6)
	testkit.Equal(t, table(play(shoot(), "roll")).Events()[0].String(), "A rolls [1 1] = 2 in cups.")
}

func TestBadRules(t *testing.T) {
	for want, rules := range map[string]skirmish.Rules{
		"chips for a turn must be from 1 to 1000": {Chips: -1},
		"size of a hand must be from 1 to 20":     {HandSize: 21},
		"turns must be from 1 to 100":             {Turns: 101},
		"long edge must be from 1 to 1000":        {Ruler: skirmish.Ruler{Long: 1001}},
		"short edge must be from 1 to 60, not 70": {Ruler: skirmish.Ruler{Long: 60}},
	} {
		testkit.Refused(t, rules.Validate(), skirmish.ErrInvalid, want)
		_, err := rules.Deal(testkit.NoRand(t), deck.TarotDeck(), small())
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
	}
	_, short, _ := deck.TarotDeck().DrawOne()
	for want, stock := range map[string]hand{"all 78 tarot cards, not 77": short,
		"The Star is there twice": short.Add(deck.Star)} {
		_, err := skirmish.Rules{}.Deal(testkit.NoRand(t), stock, small())
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
	}
	_, errStart := skirmish.Rules{}.Start(nil, small())
	_, errDeal := skirmish.Rules{}.Deal(nil, deck.TarotDeck(), small())
	_, errApply := start(small()).Apply(nil, skirmish.Activate(1))
	for _, err := range []error{errStart, errDeal, errApply} {
		testkit.Refused(t, err, skirmish.ErrInvalid, "source of chance")
	}
}

func TestABattleKeepsNothingOfTheCallers(t *testing.T) {
	s := small()
	s.Forces[0].Models[0].Name = " A "
	g := start(s)
	testkit.Equal(t, s.Forces[0].Models[0].Name, " A ")
	for _, shared := range []scenario{s, table(g).Scenario()} {
		shared.Terrain[0].Height, shared.Objectives[0].Name, shared.Forces[0].Name, shared.Forces[1].Models[0].Wounds = 1,
			"x", "y", 9
	}
	testkit.Equal(t, table(g).Scenario(), small())
}

// crowd has as much of everything as is allowed, with the longest names to save.
func crowd() scenario {
	name := func(n int) string { return fmt.Sprintf("%s%03d", strings.Repeat("<", 61), n) }
	s := field(nil, nil)
	s.Table = skirmish.Table{Width: maxLength, Depth: maxLength}
	for i := range 2 * maxModels {
		m := hero(name(i), 9900+i%20*2, 9900+i/20*2)
		m.Base, m.MaxBid, m.Ranged = 1, 20, skirmish.Ranged{Range: 100, MaxBid: 20, Dice: 10}
		s.Forces[i/maxModels].Models = append(s.Forces[i/maxModels].Models, m)
	}
	for i := range maxBlocks {
		s.Terrain = append(s.Terrain,
			skirmish.Block{Name: name(i), At: at(9800-i*19, 9700), Width: 10, Depth: 300, Height: 10 + i})
	}
	for i := range maxObjectives {
		s.Objectives = append(s.Objectives, skirmish.Objective{Name: name(i), At: at(9920-i, 9880)})
	}
	return s
}

func TestTheLargestBattleListsFewMovesAndSaves(t *testing.T) {
	g := deal(skirmish.Rules{Chips: 1000, HandSize: 20, BreakAway: true}, crowd(), "")
	for _, step := range []struct {
		moves int
		next  string
	}{{25, "activate 100"}, {25, "fight 200"}, {21, "bid 0; bid 0"}} {
		testkit.Equal(t, len(g.AppendMoves(make([]move, 3))), 3+step.moves)
		g = play(g, step.next)
	}
	moves := g.AppendMoves(nil)
	testkit.Equal(t, join(moves[:13], "; "), "claim A; claim B; claim C; claim D; claim E; "+
		"shoot 120; shoot 119; shoot 140; shoot 118; shoot 139; shoot 138; shoot 160; shoot 117")
	if len(moves) > maxMoves || slices.ContainsFunc(moves, func(m move) bool { return g.View(0).Check(m) != nil }) {
		t.Errorf("too many moves, or an illegal one: %v", moves)
	}
	var loaded game
	if err := json.Unmarshal(testkit.Must(json.MarshalIndent(g, "", "    ")), &loaded); err != nil || !loaded.Equal(g) {
		t.Errorf("the largest battle does not load: %v", err)
	}
}
