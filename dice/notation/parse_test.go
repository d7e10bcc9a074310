package notation_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/internal/testkit"
)

var sheet = notation.Parser{Variables: map[string]int{
	"str": 3, "Dex": -1, "@tn": 8, "a.b_2": 4, "ac": 1, "AC": 2, "é": 5, "बुद्धि": 6, "HP": 7, "hp": 7,
}}

func TestPrintsHowItWasRead(t *testing.T) {
	for printed, spellings := range map[string][]string{
		"1d20": {"d20", "D20", " 1 d 20 ", "+d20", "--1d20", "01d020", "1d20#", "1d20[ ]",
			"\ufeff1d2\u200b0", "\t\r1d20\n", "١d٢٠"},
		"1d100":   {"d%", "1D％"},
		"4dF+0d6": {"4df+0d6"},
		"1d6-1":   {"1d6 − 1", "1d6–1", "1d6—1", "1d6\u00a0‑\u202f1", "１Ｄ６－１", "1d6ー1", "1d6\u3000➖ 1", "𝟣d𝟨-𝟣"},
		"3d6*10":  {"3d6×10", "3d6 ✖️ 10", "3d6·10", "3d6＊10"},
		"1d6/2":   {"1d6//2", "1d6÷2", "1d6 ∕ 2"},
		"1d20+-5": {"1d20 + -5", "1d20➕+-5"},
		"-1":      {"−1", "---1"},
		"-(1d4)":  {"-{d4}"},

		"4d6kh3":    {"4d6k3", "4D6KH3", "4d6 kh 3", "4d6 k3"},
		"2d20kh1":   {"2d20kh", "2d20 kh", "2d20k"},
		"2d20kl1":   {"2d20kl"},
		"4d6dl1":    {"4d6d1", "4d6pl1", "4d6dl", "4d6 d1", "4d6pl"},
		"8d6dl3":    {"8d6 d3"},
		"8d6dl4":    {"8d6d4", "8d6 dl4"},
		"4d6dh1":    {"4d6ph1", "4d6dh", "4d6ph"},
		"4d6kh1dl1": {"4d6 khdl"},

		"4d6rr1":         {"4d6r1", "4d6r=1", "4d6rr==1", "4d6r+1"},
		"4d6rr1rr2":      {"4d6r1r2", "4d6r2rr1"},
		"4d6rr<=1rr<=2":  {"4d6r<3r<2"},
		"4d6rr2ro1rr1":   {"4d6r2ro1r1"},
		"4d6ro<=2":       {"4d6ro<3", "4d6ro≤2", "4d6ro ⩽ 2"},
		"1d2ro1ro2":      {"1d2ro2ro1"},
		"4dFrr=-1":       {"4dFr-1"},
		"4dFrr0":         {"4dFr=0"},
		"3d6!":           {"3d6x", "3d6e6", "3d6!6", "3d6x=6", "3d6！", "3d6 !", "3d6 x"},
		"3d6!>=5":        {"3d6x>=5", "3d6!>4", "3d6! ≥ 5", "3d6e≧5"},
		"3d6!10":         {"3d6!10"},
		"1d1xo":          {"d1xo1"},
		"3d6xo4":         {"3d6xo4"},
		"3d6!!":          {"3d6‼️", "3d6!!6", "3d6 ‼"},
		"3d6!p":          {"3d6!P6"},
		"3d6!dl1":        {"3d6!pl1"},
		"3d6!dh1":        {"3d6!ph1"},
		"3d6!p # low":    {"3d6!p low"},
		"3d6!6!":         {"3d6! !", "3d6xx"},
		"1d6!-1":         {"1d6! - 1", "1d6 x-1"},
		"1d6!-1d4":       {"1d6 x-d4"},
		"8d6min2max5":    {"8d6mi2ma5", "8D6 MIN 2 MAX 5"},
		"4dFmin-1max0":   {"4dFmi-1ma+0"},
		"6d10>=8":        {"6d10>7", "6d10cs>=8", "6d10 ≥ 8", "6d10>=@tn", "6d10>=+8"},
		"6d10=10":        {"6d10cs10", "6d10==10"},
		"6d10<=10":       {"6d10cs<11", "6d10<=10"},
		"6d10cs<=11":     {"6d10cs<=11"},
		"1d20<=25":       {"1d20<=25"},
		"2d20kh1>=15":    {"2d20kh>14"},
		"4dF>=-1":        {"4dF>-2"},
		"6d10>=8f1":      {"6d10>7f=1", "6d10cs>7 f1"},
		"6d10>=8f<=2":    {"6d10>7f<3"},
		"6d10kh3>=8":     {"6d10>=8kh3"},
		"6d10dl1>=8":     {"6d10>=8dl1"},
		"6d10!cs>=8":     {"6d10!10>=8", "6d10>=8!"},
		"6d10!>=8":       {"6d10!>=8"},
		"2d6!!cs>=7":     {"2d6!!cs>6"},
		"6d10cs>=8+2":    {"6d10>=8+2"},
		"2+6d10cs>=8":    {"2+6d10cs>7"},
		"2+(6d10>=8)":    {"2+(6d10>7)"},
		"-6d10cs>=8":     {"-6d10cs>7"},
		"6d10cs>=8>=3":   {"6d10>=8>=3"},
		"6d10>=8[a]":     {"6d10[a]>=8"},
		"6d10>=8 # dfor": {"6d10>=8 dfor"},

		"1d20+5>=15":    {"1d20 + 5 ≥ 15"},
		"1d20+1d4>=15":  {"d20+d4>=15"},
		"1+1d6!6>5":     {"1+d6!6>5"},
		"1+1d6!6<5":     {"1+d6!6<5"},
		"1+1d6!6=5":     {"1+d6!6==5"},
		"1+1d6![a]<=5":  {"1+d6![a]≤5"},
		"(2d6)>=7":      {"{2d6}>=7", "+2d6>=7"},
		"(1d20)>1d20":   {"d20>d20", "1d20>1d20"},
		"(1d20)>-1d100": {"d20>-1d%"},
		"(1d20)>2dF":    {"d20>2df"},
		"(2d6)>=(7)":    {"2d6>=(7)"},

		"{1d8!,1d6!}kh1":       {"(d8!, d6!)k", "｛d8!、d6!｝ kh1"},
		"{1,2,3}dh1dl1[a]":     {"(1,2,3)ph[a]d1"},
		"{6d10>=8,2d6=6}":      {"(6d10>7,2d6=6)"},
		"{1,2} # dex":          {"{1,2} dex"},
		"1d20+3[str]":          {"1d20+@str", "1d20+@{str}"},
		"1d20+3[STR]":          {"1d20+@STR"},
		"1d20--1[dex]":         {"1d20-@dex"},
		"4[a.b_2]+2[AC]":       {"@a.b_2+@AC"},
		"5[É]+6[बुद्धि]+7[Hp]": {"@É+@बुद्धि+@Hp"},
		"1[dex]":               {"-@dex"},
		"3[might]":             {"@str[might]"},
		"3[str] # _ .":         {"@str _ ."},
		"2d6[Fire]+1d4[ｘ]":     {"2d6 [ Fire ] + 1d4【ｘ】"},
		"1d6kh1[fire holy]":    {"1d6[fire]kh [holy]", "1d6kh[fire\n][holy]"},
	} {
		for _, text := range append(spellings, printed) {
			if e, err := sheet.Parse(text); err != nil || e.String() != printed {
				t.Errorf("%q reads as %q, %v; want %q", text, e, err, printed)
			}
		}
	}
}

func TestFreeTextIsAComment(t *testing.T) {
	for _, comment := range []string{
		"perception", "damage", "fire", "Dex save", "red dragon", "xp", "ki", "mind", "def", "for 3 rounds", "x-ray", "d'Arc", "d&d",
		"e.g. this", "(stealth)", `"hello"`, "🎲", ":)", "~", "Ловкость", "攻撃", "dc15", "a", "\ufffd",
	} {
		for _, start := range []string{"1d20", "1d20+4", "2d6!", "2d20kh1", "(1d4)", "6d10>=8", "2d6[a]"} {
			for _, gap := range []string{" ", " \u200b", " # ", "#", "\n", "\u00a0＃"} {
				e, err := notation.Parse(start + gap + comment + " ")
				if err != nil || e.Comment() != comment || e.String() != start+" # "+comment {
					t.Errorf("%q reads as %q, %v", start+gap+comment, e, err)
				}
			}
		}
	}
}

func TestSlipIsNeverAComment(t *testing.T) {
	for _, tail := range []string{
		"+", "- fire", "* 2x", "/", "5", "2nd try", "1d4", "d4", "d%", "dF", "df", "d", "kh", "KH1", "kh1adv", "khdl",
		"r", "max damage", "x", "!", "‼", "< x", "= x", "> x", "%", "^ x", "@str", "(1d4)", "(+2)",
		": 2", "½", "± x", ", a", ") a", "] a", "} a", "x- ray", "x -ray", "kh-prof", "k+prof",
	} {
		if e, err := notation.Parse("1d20+4 " + tail); err == nil && e.Comment() != "" {
			t.Errorf("%q was swallowed: %v", tail, e)
		}
	}
}

// Each text has a ^ where the error should point.
func TestErrorsSayWhereAndWhy(t *testing.T) {
	tooBig := fmt.Sprint("numbers get too big: the limit is ±", largestInt)
	half := fmt.Sprint(math.MaxInt/2 + 1)
	for marked, reason := range map[string]string{
		"^":              "expected a number or dice such as 2d6",
		"1d20 + ^":       "expected a number or dice",
		"1d20+^dex save": `not "dex"`,
		"1d20+^)a":       `not ")"`,
		"１ｄ^ｘ":           `expected the number of sides, "%" or "F", not "ｘ"`,
		"^kh3":           "expected a number or dice",
		"4d6kh^low":      `not "low"`,
		"1d^0":           "at least 1 side",
		"1d20^f1":        "one count of successes and then one of failures",
		"1d20^fire":      `expected an operator, or "#" before a comment, not "fire"`,
		"1d20^damage":    `not "damage"`,
		"1d20^attack":    `expected an operator, or "#" before a comment, not "attack"`,
		"1d20+1^fire":    `not "fire"`,
		"1 ^2":           `not "2"`,
		"1d6*1^.5":       "numbers are whole",
		"1d6 ^.5":        `a comment, not "."`,
		"(1d6^":          `a closing ")"`,
		"{1d6,2^)":       `a closing "}"`,
		"(1d6 ^fire)":    `a closing ")"`,
		"1d6[fire^":      `a "]" to close the label`,
		"1+1<2^<3":       "expected an operator",
		"1d6 # a^\x1b":   "cannot be printed",
		"1d6 # a^\x7f":   "cannot be printed",
		"1d6[^\xff]":     "cannot be printed",

		"1d6r^":           "expected a face or a condition, as in r1 or r<3",
		"1d6e^":           "as in e1",
		"1d6cs^":          "as in cs1",
		"1d6>3f^":         "as in f1",
		"1d6ro^":          "as in ro1",
		"1d6r<^":          "expected a number",
		"1d6min^":         "as in min2",
		"4d6d^":           "the number of dice to drop",
		"6d6>3f1^f2":      "one count of successes",
		"1d20+5^kh":       "a modifier goes right after its dice",
		"1d20+5^kh1":      "a modifier goes right after its dice",
		"{1d6,1d6} ^!":    "a modifier goes right after its dice",
		"{4d6}^kh3":       "this has only one",
		"{1d4}^d6":        "as in (1d4)d6",
		"3d6^x10":         "write *10 to multiply, or !10 to explode",
		"1d10^x10":        "write *10 to multiply, or !10 to explode",
		"3d6 ^X 10":       "ambiguous",
		"(2d6+3)^x10":     `write "*" to multiply`,
		"1d20 ^d4":        "write +d4 to add a die, or dl4",
		"2d6^>=7":         "no die can count: to compare the total, write (2d6)>=7",
		"4d6kh3[a]^>6":    "write (4d6kh3)>6",
		"2d6cs^<1":        "no die can count",
		"2d6r6^=6":        "no die can count",
		"2d6max4^>4":      "no die can count",
		"2d6!cs^>6":       "no die can count",
		"2d6^<7":          "every die would count: to compare the total, write (2d6)<7",
		"^d1!":            "never end",
		"1+^d1!!":         "never end",
		"^d6!p<7":         "never end",
		"^d2r1r2":         "never end",
		"^d6r>3r<3r3":     "never end",
		"^4dFr<0r0r1":     "never end",
		"^d1000000x>0":    "never end",
		"1d6^/0":          "cannot divide by zero",
		"1d6^/(2-2*1d1)":  "cannot divide by zero",
		"1d6^/0d6":        "cannot divide by zero",
		"1d6^/(1d4+1>9)":  "cannot divide by zero",
		"1+^@wis":         `there is no variable "wis"`,
		"1+^@Ac":          "several variables",
		"1+@ ^str":        `a name right after "@"`,
		"1+@{str^":        `a closing "}"`,
		"^10001d6":        "too many dice: the limit is 10000",
		"9999d6+^2d6":     "too many dice",
		"^9999999d999999": "too many dice",
		"1d^1000001":      "too many sides: the limit is 1000000",

		"^9999999d999999999":                "too many dice",
		"1d^99999999999999999999999":        "too many sides",
		"^99999999999999999999999d6":        "too many dice",
		"^18446744073709551617":             tooBig,
		"^" + fmt.Sprint(math.MaxInt):       tooBig,
		fmt.Sprintf("^%d9", math.MaxInt/10): tooBig,
		"4d6^kh99999999999999999999":        tooBig,
		"4d6min^-99999999999999999999":      tooBig,
		"d6r^>" + fmt.Sprint(largestInt):    tooBig,
		"^2d6min" + half:                    tooBig,
		"^1d2xomin" + half:                  tooBig,
		"^2d6xomax-" + half:                 tooBig,
		half + "^*1d2":                      tooBig,
		half + "^*-1d2":                     tooBig,
		half + "^*(1d2!+1)":                 tooBig,
		half + "^*-(1d2!+1)":                tooBig,
		half + "^+" + half:                  tooBig,
		"-" + half + "^-" + half:            tooBig,
		"^{" + half + ",1d2*" + fmt.Sprint(math.MaxInt/4+1) + "}": tooBig,

		strings.Repeat("(", 32) + "^(1" + strings.Repeat(")", 33):        "nested too deeply: the limit is 32",
		strings.Repeat("(", 32) + "d6^>d6" + strings.Repeat(")", 32):     "nested too deeply",
		"1 #" + strings.Repeat("é", 1997) + "^" + strings.Repeat("1", 9): "too long: the limit is 2000 characters",
	} {
		before, after, _ := strings.Cut(marked, "^")
		_, err := sheet.Parse(before + after)
		kind := notation.ErrInvalid
		if strings.Contains(reason, "too ") {
			kind = notation.ErrTooBig
		}
		place := fmt.Sprintf("character %d: ", utf8.RuneCountInString(before)+1)
		pe, ok := errors.AsType[*notation.ParseError](err)
		if !ok || !errors.Is(err, kind) || pe.Offset != len(before) || pe.Text != before+after ||
			!strings.Contains(pe.Reason, reason) || !strings.HasSuffix(err.Error(), place+pe.Reason) {
			t.Errorf("%.60q: got %v, want %s%s", marked, err, place, reason)
		}
	}
}

const largestInt = math.MaxInt - 1

func TestErrorAtTheEndQuotesNothing(t *testing.T) {
	_, err := notation.Parse("2d6+")
	testkit.Equal(t, err.Error(), `notation: "2d6+", character 5: expected a number or dice such as 2d6`)
}

func TestHintShortensLongDice(t *testing.T) {
	_, err := notation.Parse("2d6" + strings.Repeat("min1", 400) + ">7")
	testkit.Refused(t, err, notation.ErrInvalid, "write (2d6min1min1min1min1min1min1min1min1min1m…)>7")
}

func TestCaret(t *testing.T) {
	long := strings.Repeat("1+", 18)
	for text, want := range map[string]string{
		"1[➘ꝏ🬀]?":           "1[➘ꝏ🬀]?\n      ^",
		"1d20+":             "1d20+\n     ^",
		"1\t+\u200b\n?\x00": "1 + ? \n     ^",
		"１[火e\u0301한🌀🎲、ヿ]➕1➗?":      "１[火e\u0301한🌀🎲、ヿ]➕1➗?\n" + strings.Repeat(" ", 22) + "^",
		long + "?" + long[1:]:       long + "?" + long[1:] + "\n" + strings.Repeat(" ", 36) + "^",
		"1" + long + "?" + long[0:]: "…" + long + "?" + long[:35] + "…\n" + strings.Repeat(" ", 37) + "^",
	} {
		_, err := notation.Parse(text)
		pe, _ := errors.AsType[*notation.ParseError](err)
		testkit.Equal(t, pe.Caret(), want)
	}
	testkit.Equal(t, (&notation.ParseError{Text: "ab", Offset: -1}).Caret(), "ab\n^")
}

// These belong to the platforms' dialects.
func TestForeignNotationIsRefused(t *testing.T) {
	for _, text := range []string{
		"{4d6+3d8}kh1", "sqrt(4)", "7%2", "2**3", "1d20cf<3", "5d10x10", "0.5", "1+1!=2", "4d6p1", "1d6ra1",
	} {
		_, err := notation.Parse(text)
		testkit.Refused(t, err, notation.ErrInvalid)
	}
}
