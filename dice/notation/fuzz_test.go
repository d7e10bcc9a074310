package notation_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/internal/testkit"
)

func FuzzParse(f *testing.F) {
	for i, text := range []string{
		"4d6kh3+2", "1D20+4 perception", "-1d4", "1d6 − 1", "２ｄ６×３≥７", "3d6kh2dl1", "2d10!>7cs>7", "6d10>=8f1", "4dFr=-1",
		"d1!", "9999999d999999999", "1d6/0", "6/(1d3-2)", "3d6x10", "2d6>=7", "d20 # @everyone", `1d20 abcd\`, "d6[**]", "1000d100",
		"{1d8!,1d6!}kh1>=4", "(1d8,1d6,d%)kl1[a]", "1d20+@str>=@{DC}", "3d4kh2!pro1kl1", "2d3!!min2max9xo4", "1+1d6!6>5",
		"2d2!1!2dh1", "2147483646*2d2!", "9223372036854775806-1d2!", "1d20 dex (save)", "2d20 kh", "((((1))))//-2",
		"1d100<=60/2", "6d10>=8+4d10>=8", "1d6!>=8", "1d8 slashing + 2d6 fire", "6d10 t8", "(2d6*1,000)",
	} {
		f.Add(text, uint64(i))
	}
	fuzzDialect(f, notation.Standard)
}

func FuzzMessage(f *testing.F) {
	for dialect, cases := range messages {
		for _, c := range cases {
			f.Add(c.text, uint8(dialect), uint16(len(c.want)))
		}
	}
	f.Fuzz(func(t *testing.T, text string, dialect uint8, maxLen uint16) {
		p := character(notation.Dialect(dialect % 4))
		p.MaxDice = 500
		variables, _ := p.VariablesIn(text)
		m, err := p.ParseMessage(text)
		if err != nil {
			if pe, ok := errors.AsType[*notation.ParseError](err); !ok || pe.Offset > len(text) || strings.Count(pe.Caret(), "\n") != 1 {
				t.Fatalf("got the error %#v", err)
			}
			return
		}
		for _, e := range m.Exprs() {
			checkPrinting(t, e)
		}
		if result, err := m.Roll(dice.Seeded(1)); err == nil {
			testkit.Equal(t, len(result.Rolls()), len(m.Exprs()))
			checkMessageMarkdown(t, result, int(maxLen))
		}
		if i := slices.IndexFunc(variables, func(v notation.Variable) bool { return !v.Defined }); i >= 0 && p.Dialect == notation.Roll20 && !strings.Contains(text, ":") {
			t.Fatalf("it was read without the variable %q", variables[i].Name)
		}
	})
}

func FuzzRoll20(f *testing.F)  { fuzzDialect(f, notation.Roll20) }
func FuzzFoundry(f *testing.F) { fuzzDialect(f, notation.Foundry) }
func FuzzAvrae(f *testing.F)   { fuzzDialect(f, notation.Avrae) }

// fuzzDialect checks all that is promised of any text. Its seeds are the dialect's other test cases.
func fuzzDialect(f *testing.F, dialect notation.Dialect) {
	for i, c := range dialectRolls[dialect] {
		f.Add(c.text, uint64(i))
	}
	for marked := range dialectRefusals[dialect] {
		f.Add(strings.Replace(marked, "^", "", 1), uint64(0))
	}
	p := character(dialect)
	p.MaxDice, p.MaxOddsMillis, p.MaxOddsMegabytes = 2000, 20, 16
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		var loaded notation.Result
		if err := loaded.UnmarshalJSON([]byte(text)); err != nil && !errors.Is(err, notation.ErrInvalid) {
			t.Fatalf("loading gave %v", err)
		}
		e, err := p.Parse(text)
		if err != nil {
			pe, ok := errors.AsType[*notation.ParseError](err)
			if !ok || pe.Offset > len(text) || len(pe.Error()) > 1000 || strings.Count(pe.Caret(), "\n") != 1 {
				t.Fatalf("got the error %#v", err)
			}
			return
		}
		checkPrinting(t, e)
		checkRolling(t, e, seed)
		shown, err := e.FractionOdds(t.Context())
		if err != nil {
			if !errors.Is(err, notation.ErrTooBig) {
				testkit.Refused(t, err, notation.ErrInvalid)
			}
			return
		}
		if d, err := e.Odds(t.Context()); err == nil {
			checkOdds(t, e, d)
		}
		if total, err := shownTotal(e)(dice.Seeded(seed)); err == nil && shown.P(total).Sign() == 0 && shown.Remainder().Sign() == 0 {
			t.Fatalf("%v came to %v, which has no chance", e, total)
		}
	})
}

var (
	escaped = regexp.MustCompile(`\\[[:punct:]]`)
	ours    = regexp.MustCompile(`\*\*[-\d!+→↑↓()._]+\*\*|_[-\d!+→↑↓()]+_|~~[^~]+~~`)
	mention = regexp.MustCompile("@[^\u200b]|<[@#!]")
)

// checkMarkdown checks that the reply fits, has the total, and has no live marks
// but the package's own.
func checkMarkdown(t testkit.T, result notation.Result, maxLen int) {
	t.Helper()
	reply := result.Markdown(maxLen)
	total := strconv.Itoa(result.Total())
	if exact := result.Exact(); !exact.IsInt() {
		total = strconv.FormatFloat(float(exact), 'f', -1, 64)
	}
	if len(reply) > max(maxLen, len(total)) || !utf8.ValidString(reply) || !strings.Contains(reply, "**"+total+"**") && reply != total {
		t.Fatalf("Markdown(%d) = %q", maxLen, reply)
	}
	rest := ours.ReplaceAllString(escaped.ReplaceAllString(reply, "."), "")
	if strings.ContainsAny(rest, "\\`*_~|[]#\n") || mention.MatchString(reply) {
		t.Fatalf("Markdown(%d) = %q, which has live marks", maxLen, reply)
	}
}

// checkMessageMarkdown checks that a message fits, and mentions nobody.
func checkMessageMarkdown(t testkit.T, result notation.MessageResult, maxLen int) {
	t.Helper()
	const longestTotal = 40 // which a lone formula never cuts
	reply := result.Markdown(maxLen)
	if len(reply) > max(maxLen, longestTotal) || !utf8.ValidString(reply) || mention.MatchString(reply) {
		t.Fatalf("Markdown(%d) = %q", maxLen, reply)
	}
}
