package notation_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/internal/testkit"
)

func TestTextAtEachLimitIsAccepted(t *testing.T) {
	for _, text := range []string{
		"10000d6", "9999d6+d6", "d1000000", "1 #" + strings.Repeat("é", 1997), strings.Repeat("d6+", 666) + "d6",
		strings.Repeat("(", 32) + "1" + strings.Repeat(")", 32), strings.Repeat("(1)+", 40) + "1",
		fmt.Sprint(largestInt), fmt.Sprint(-largestInt), fmt.Sprint(largestInt-1, "+1"), fmt.Sprint(1-largestInt, "-1"),
		fmt.Sprint(largestInt/2, "*1d2"), fmt.Sprint("0*", largestInt),
		fmt.Sprint("{", largestInt, ",1d6!}kl1"),
	} {
		e := testkit.Must(notation.Parse(text))
		testkit.RoundTrip(t, testkit.Must(e.Roll(dice.Seeded(1))))
	}
}

func TestCallerChangesLimits(t *testing.T) {
	for _, c := range []struct {
		parser     notation.Parser
		fits, over string
	}{
		{notation.Parser{MaxLength: 3}, "2d6", "2d10"},
		{notation.Parser{MaxNesting: 1}, "(1)", "((1))"},
		{notation.Parser{MaxSides: 99}, "d99", "d%"},
		{notation.Parser{MaxSides: 1e9}, "d1000000000", "d1000000001"},
		{notation.Parser{MaxDice: 20_000}, "20000d2", "20001d2"},
	} {
		testkit.Must(testkit.Must(c.parser.Parse(c.fits)).Roll(dice.Seeded(1)))
		_, err := c.parser.Parse(c.over)
		testkit.Refused(t, err, notation.ErrTooBig, "the limit is")
	}
}

func TestLimitsHaveRanges(t *testing.T) {
	var p notation.Parser
	for _, c := range []struct {
		name  string
		field *int
		most  int
	}{
		{"MaxLength", &p.MaxLength, 100_000}, {"MaxNesting", &p.MaxNesting, 1000},
		{"MaxSides", &p.MaxSides, 1e9}, {"MaxDice", &p.MaxDice, 1e6},
		{"MaxOddsMillis", &p.MaxOddsMillis, 3_600_000}, {"MaxOddsMegabytes", &p.MaxOddsMegabytes, 16_384},
	} {
		for _, *c.field = range []int{-1, c.most + 1} {
			_, err := p.Parse("1")
			testkit.Refused(t, err, notation.ErrInvalid, c.name)
		}
		*c.field = c.most
		testkit.Equal(t, p.Validate(), nil)
	}
	p.Variables = map[string]int{"str": 3}
	testkit.SavedV1(t, "parser", p)
}

func TestVariablesAreCopiedAndChecked(t *testing.T) {
	p := notation.Parser{Variables: map[string]int{"a": 1, "huge": math.MinInt}}
	e := testkit.Must(p.Parse("@a"))
	p.Variables["a"] = 2
	testkit.Equal(t, testkit.Must(e.RollTotal(nil)), 1)
	for _, text := range []string{"@huge", "d6r@huge"} {
		_, err := p.Parse(text)
		testkit.Refused(t, err, notation.ErrTooBig, fmt.Sprint(largestInt))
	}
}

func TestMustParsePanicsWithTheError(t *testing.T) {
	defer func() { testkit.Refused(t, recover().(error), notation.ErrInvalid, "never end") }()
	notation.MustParse("d1!")
}

func TestExprSaves(t *testing.T) {
	e := testkit.SavedV1(t, "expr", testkit.Must(sheet.Parse("{4d6r1k3[a], 2d10!>7cs>7f1}kl + @dex to hit")))
	testkit.Equal(t, testkit.Must(dice.Try([]int{2, 3, 4, 5, 7, 1}, e.RollTotal)), -2)
	testkit.Equal(t, string(testkit.RoundTrip(t, notation.Expr{})), `""`)
	testkit.Equal(t, e.Equal(notation.MustParse("1")), false)

	before := e
	testkit.Refused(t, json.Unmarshal([]byte(`"2d"`), &e), notation.ErrInvalid, "sides")
	testkit.Refused(t, e.UnmarshalText([]byte(strings.Repeat(" ", 1_000_000)+"1")), notation.ErrTooBig, "1000000 characters")
	testkit.Equal(t, e, before)
	testkit.Equal(t, e.UnmarshalText(nil), nil)
	testkit.Equal(t, e, notation.Expr{})
}

func TestWhateverSavesLoads(t *testing.T) {
	highest := notation.Parser{
		MaxLength: 100_000, MaxNesting: 1000, MaxSides: 1e9, MaxDice: 1e6, Variables: map[string]int{"a": -1000},
	}
	for _, text := range []string{
		"20000d6", "9000d6!", "1d1000000000", "200000d1000000kh1", "roll20: 20000d6>4", "foundry: 1d2000000", "avrae: 1d2000000",
		strings.Repeat("(1+", 999) + "-@a" + strings.Repeat(")", 999),
		strings.Repeat("@a+", 33_000) + "d6",
		"d6 # " + strings.Repeat("<", 99_000),
	} {
		e, err := highest.Parse(text)
		if err != nil {
			t.Errorf("%.30s: %v", text, err)
			continue
		}
		testkit.RoundTrip(t, e)
		testkit.RoundTrip(t, testkit.Must(e.Roll(dice.Seeded(1))))
	}
}

func TestALoadedExprKeepsToTheDefaultLimitsIfItsTextDoes(t *testing.T) {
	var e notation.Expr
	testkit.Equal(t, e.UnmarshalText([]byte("9000d6!")), nil)
	_, err := e.Roll(dice.Seeded(1))
	testkit.Refused(t, err, notation.ErrTooBig, "10000")
}

func TestResultSaves(t *testing.T) {
	want := rolled("3d6!kh2[fire]+2dF # ouch", 6, 1, 3, 2, 1, 3)
	result := testkit.SavedV1(t, "result", want)
	testkit.Equal(t, result.String(), "3d6!kh2[fire] [6! (2) (1) 3] + 2dF [-1 1] = 9 # ouch")
	testkit.Equal(t, string(testkit.RoundTrip(t, notation.Result{})), "null")
	for damaged := range testkit.Damaged(testkit.RoundTrip(t, want)) {
		loaded := want
		if err := json.Unmarshal(damaged, &loaded); err != nil {
			testkit.Refused(t, err, notation.ErrInvalid)
			testkit.Equal(t, loaded, want)
		}
		testkit.Equal(t, loaded.Total(), loaded.Terms()[0].Total+loaded.Terms()[1].Total)
	}
	for save, reason := range map[string]string{
		`{"version":1,"expr":"d6","faces":[2],"total":3}`: "the faces come to 2, not 3",
		`{"version":1,"expr":"d6","faces":[7],"total":7}`: "cannot show 7",
		`{"version":1,"expr":"d","faces":[1],"total":1}`:  "sides",
	} {
		testkit.Refused(t, json.Unmarshal([]byte(save), &result), notation.ErrInvalid, reason)
	}
	testkit.Equal(t, rolled("2d6", 1, 2).Equal(rolled("2d6", 2, 1)), false)
	testkit.Equal(t, rolled("2d6", 1, 2).Equal(rolled("2d8", 1, 2)), false)
}

func TestZeroValues(t *testing.T) {
	var e notation.Expr
	_, err := e.Roll(testkit.NoRand(t))
	testkit.Refused(t, err, notation.ErrInvalid, "no expression")
	_, err = e.Odds(t.Context())
	testkit.Refused(t, err, notation.ErrInvalid, "no expression")
	testkit.Equal(t, ends(e), [2]any{})
	var result notation.Result
	testkit.Equal(t, e.String()+result.String()+result.Markdown(10), "")
	testkit.Equal(t, result.Terms(), nil)
	total, err := notation.MustParse("d6").RollTotal(nil)
	testkit.Refused(t, err, notation.ErrInvalid, "source of chance")
	testkit.Equal(t, total, 0)
}

func TestNothingPanics(t *testing.T) {
	e := notation.MustParse("{2d4!kh1[a],3}kl1 # b")
	testkit.Probe(t, notation.Parse, sheet, e, testkit.Must(e.Roll(dice.Seeded(1))))
	testkit.Probe(t, notation.Kept, notation.ParseError{Text: "é", Offset: 1})
}

func TestValuesCanBeShared(t *testing.T) {
	e := notation.MustParse("3d4!kh2ro1+2d4!")
	result, d := testkit.Must(e.Roll(dice.Seeded(1))), testkit.Must(e.Odds(t.Context()))
	text := result.Markdown(100)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			result.Terms()[0].Dice[0].Value = 99
			testkit.Must(sheet.Parse("@STR"))
			again := testkit.Must(e.Roll(dice.Seeded(1)))
			if !again.Equal(result) || result.Markdown(100) != text || !testkit.Must(e.Odds(t.Context())).Equal(d) {
				t.Error("a shared value changed")
			}
		})
	}
	group.Wait()
}
