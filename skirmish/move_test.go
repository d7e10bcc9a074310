package skirmish_test

import (
	"encoding"
	"fmt"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func TestMovesPrintReadAndTakeApart(t *testing.T) {
	for _, c := range []struct {
		m           move
		text, parts string
		typed       []string
	}{
		{skirmish.Activate(3), "activate 3", "activate 3 0,0 0 0 0", []string{" ACTIVATE  #3 ", "ａｃｔｉｖａｔｅ ３"}},
		{skirmish.MoveTo(at(310, 420)), "move 310,420", "move 0 310,420 0 0 0", []string{"Move to (310, 420)", "go 310 420"}},
		{skirmish.MoveTo(at(-99_999, 99_999)), "move -99999,99999", "move 0 -99999,99999 0 0 0", nil},
		{skirmish.Shoot(7), "shoot 7", "shoot 7 0,0 0 0 0", []string{"shoot at 7"}},
		{skirmish.Claim(1), "claim A", "claim 0 0,0 1 0 0", []string{"claim a"}},
		{skirmish.Claim(26), "claim Z", "claim 0 0,0 26 0 0", nil},
		{skirmish.End(), "end", "end 0 0,0 0 0 0", []string{"Done\r\n"}},
		{skirmish.Fight(1), "fight 1", "fight 1 0,0 0 0 0", []string{"attack 1"}},
		{skirmish.Bid(2), "bid 2", "bid 0 0,0 0 2 0", []string{"bid 2 chips", "bid 2 chip"}},
		{skirmish.Bid(0), "bid 0", "bid 0 0,0 0 0 0", []string{"bid nothing"}},
		{skirmish.PlayCard(deck.Star), "play The Star", "play 0 0,0 0 0 17", []string{"star", "lead the star"}},
		{skirmish.Roll(), "roll", "roll 0 0,0 0 0 0", []string{"\ufeffRoll"}},
	} {
		m := c.m
		testkit.Equal(t, string(testkit.RoundTrip(t, m)), `"`+c.text+`"`)
		testkit.Equal(t, fmt.Sprintf("%v %d %v %d %d %d", m.Kind(), m.Model(), m.To(), m.Objective(), m.Chips(), m.Card()),
			c.parts)
		for _, typed := range c.typed {
			testkit.Equal(t, parse(typed), m)
		}
	}
	testkit.Equal(t, skirmish.Bid(1).Equal(skirmish.Bid(2)), false)
}

func TestBadMoveTextSaysHowToWriteIt(t *testing.T) {
	for typed, want := range map[string]string{
		"":                        "unknown move",
		"dance":                   `unknown move "dance": use activate, move, shoot, claim, end, fight, bid, play or roll`,
		"activate Grub":           `cannot read "activate Grub": write it like "activate 3", with the model's number`,
		"activate 0":              "a model's number must be from 1 to 99999",
		"shoot 1 2":               `"shoot 7"`,
		"shoot nothing":           `"shoot 7"`,
		"fight":                   `"fight 7"`,
		"move 310":                `"move 310,420", in whole millimetres`,
		"move 1.5,2":              "whole millimetres",
		"move 1,x":                "whole millimetres",
		"move 1,2,3":              "whole millimetres",
		"move 100000,1":           "x must be from -99999 to 99999",
		"move 1,100000":           "y must be from -99999 to 99999",
		"claim 1":                 "the objective's letter",
		"claim ab":                "the objective's letter",
		"claim {":                 "the objective's letter",
		"claim `":                 "the objective's letter",
		"bid -1":                  "a bid must be from 0 to 99999",
		"roll 2":                  `write it like "roll"`,
		"end to":                  `write it like "end"`,
		"play the star (trump 3)": `unknown tarot card "the star (trump 3)"`,
		"play moose":              `cannot read the card: unknown tarot card "moose"`,
	} {
		m := skirmish.Bid(5)
		testkit.Refused(t, m.UnmarshalText([]byte(typed)), skirmish.ErrInvalid, want)
		testkit.Equal(t, m, skirmish.Bid(5))
	}
}

func TestAViewReadsBackItsLabels(t *testing.T) {
	r := dice.Seeded(1)
	for _, s := range []scenario{skirmish.Duel(), skirmish.Ruin()} {
		finish(r, testkit.Must(skirmish.Rules{Turns: 3}.Start(r, s)), opponents, func(g game, _ move, _ game) {
			v := g.View(toMove(g))
			for _, m := range g.AppendMoves(nil) {
				testkit.Equal(t, testkit.Must(v.ParseMove(v.Label(m))), m)
				testkit.Equal(t, testkit.Must(v.ParseMove(m.String())), m)
			}
		})
	}
}

func TestAViewReadsNames(t *testing.T) {
	s := withObjectives(field(
		models(hero("Old Zoë", 100, 100), hero("At Arms", 100, 200), hero("Arms", 100, 300), hero("1", 100, 400)),
		models(hero("the Rat", 900, 100), hero("Rat", 900, 200), hero("The Hag", 900, 300)),
	), at(500, 100), at(500, 200))
	s.Objectives[1].Name = "the well"
	v := table(start(s))
	for typed, want := range map[string]string{
		" ACTIVATE old  zoe\u0308": "activate 1", "activate at arms": "activate 2", "shoot at Old Zoë": "shoot 1",
		"fight the arms": "fight 3", "activate 1": "activate 1", "shoot at the rat": "shoot 5", "attack rat": "fight 6",
		"shoot at hag": "shoot 7", "claim well": "claim B", "claim flag 1": "claim A", "The Star (trump 17)": "play The Star",
	} {
		testkit.Equal(t, testkit.Must(v.ParseMove(typed)).String(), want)
	}
	for typed, want := range map[string]string{
		"shoot Old":  `no model is called "old": use its whole name, or write it like "shoot 7", with the model's number`,
		"claim rat":  `no objective is called "rat"`,
		"fight well": `no model is called "well"`,
		"shoot":      `cannot read "shoot"`,
		"bid rat":    `write it like "bid 2"`,
		"hug rat":    `unknown move "hug"`,
	} {
		m, err := v.ParseMove(typed)
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
		testkit.Equal(t, m, move{})
	}
}

func TestMalformedMovesAreRefused(t *testing.T) {
	g := walker()
	for want, m := range map[string]move{
		"the move is empty": {}, "from 1 to 26, not 27": skirmish.Claim(27), "no tarot card 0": skirmish.PlayCard(0),
		"not -1": skirmish.Shoot(-1),
	} {
		_, err := m.MarshalText()
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
		_, err = g.Apply(testkit.NoRand(t), m)
		testkit.Refused(t, err, skirmish.ErrIllegal, want)
	}
	testkit.Equal(t, fmt.Sprint(move{}, " ", skirmish.Claim(27)), "no move claim objective(27)")
	_, err := skirmish.ObjectiveID(0).MarshalText()
	testkit.Refused(t, err, skirmish.ErrInvalid, "there is no objective 0")
	for _, text := range []string{"fight 2", "bid 1", "roll", "star"} {
		refuse(t, g, text, "it is time to move")
	}
}

func checkWords[T interface {
	~uint8
	fmt.Stringer
	encoding.TextMarshaler
}](t *testing.T, want string, values ...T) {
	t.Helper()
	testkit.Equal(t, join(values, ", "), want)
	testkit.RoundTrip(t, [1]T{values[0]})
	_, err := (values[len(values)-1] + 1).MarshalText()
	testkit.Refused(t, err, skirmish.ErrInvalid)
}

func TestEnumsHaveTheirWords(t *testing.T) {
	checkWords(t, "over, activating, acting, engaging, bidding, counterbidding, leading, answering", skirmish.Over,
		skirmish.Activating, skirmish.Acting, skirmish.Engaging, skirmish.Bidding, skirmish.Counterbidding,
		skirmish.Leading, skirmish.Answering)
	checkWords(t, "last standing, more objectives, more wounds, drawn",
		skirmish.LastStanding, skirmish.MoreObjectives, skirmish.MoreWounds, skirmish.Drawn)
	checkWords(t, "activate, move, roll", skirmish.ActivateMove, skirmish.TravelMove, skirmish.RollMove)
	checkWords(t, "turn began, battle ended, led face down", skirmish.TurnBegan, skirmish.BattleEnded, skirmish.LedFaceDown)
	testkit.Equal(t, skirmish.Event{}.String(), "Nothing happens.")
	testkit.Equal(t, skirmish.Event{Kind: skirmish.Removed, TargetName: "A"}.String(), "A is removed.")
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"move to (310, 420)", "play the star", "claim b", "shoot at hexer", "move toward the bell",
		scenarioFile("duel"), scenarioFile("ruin")} {
		f.Add([]byte(seed))
	}
	v := table(play(start(skirmish.Ruin()), "activate 1"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := v.ParseMove(string(data)); err == nil && (len(m.String()) > 40 || parse(m.String()) != m) {
			t.Fatalf("%q is too long, or does not read back", m)
		}
		s, err := skirmish.ParseScenario(data)
		if err != nil {
			testkit.Refused(t, err, skirmish.ErrInvalid)
			return
		}
		playOn(t, deal(skirmish.Rules{Turns: 2}, s, ""))
	})
}
