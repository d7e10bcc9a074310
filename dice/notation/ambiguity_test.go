package notation_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/internal/testkit"
)

// Each text has a ^ where the error should point.
func TestWhatMayBeMisreadIsRefused(t *testing.T) {
	for reason, texts := range map[string][]string{
		"write (1d100)<=60/… to compare with all the rest, or 1d100cs<=60/… to count first": {"1d100^<=60/2", "d% ^≤ 60 ÷ 2"},

		"to compare with all the rest": {"1d20^>=8+@str", "1d100^<=60-20", "d100^<=@tn*5", "2d20kh1^>10+5", "(d20^>=10[dc]+1d4)"},
		"to count these dice too":      {"6d10>=8 + 4d10^>=8", "1+6d10cs>7-2*4d10^>7", "-6d10cs>7+-4d10^>7"},
		"write (1d6!)>=7":              {"1d6!^>=7", "d6x^>=7"},
		"write (2d6kh1!!)>6":           {"2d6kh1!!^>6"},
		"write +d2 to add a die":       {"1d8 ^d2", "2d6 ^d2", "{d6,d8} ^d2"},
		"write numbers without one":    {"(2d6*1^,000)+5", "{1d6,1^,050}"},
		"a modifier such as kh1":       {"6d10>=8 ^cf1", "1d20 ^cf<3", "2d20 ^kg1", "2d20 ^h1", "4d6 ^z3", "1d6 ^ra6", "6d10 ^T8"},
		"this would not be rolled": {
			"1d8 slashing ^+ 2d6 fire", "2d6 fire^+3", "1d20 attack ^−1", "8d6 fire ^/ 2", "2d6 crit ^×2", "1d20 hit ^+@str",
			"2d6 and ^1d4", "1d8 fire ^+ (2)", "1d8 fire^*2", "1d8 fire ^- max(1,2)", "1d8 and ^4dF", "1d8 or ^d%", "4d6 stats ^kh3",
			"1d20+5 to hit, ^d8 damage", "1d20 (bless:^1D4)",
		},
	} {
		for _, marked := range texts {
			before, after, _ := strings.Cut(marked, "^")
			_, err := sheet.Parse(before + after)
			testkit.Refused(t, err, notation.ErrInvalid, reason)
			if pe, ok := errors.AsType[*notation.ParseError](err); !ok || pe.Offset != len(before) {
				t.Errorf("%q: got %v", marked, err)
			}
		}
	}
}

func TestWhatIsBeyondDoubtIsRead(t *testing.T) {
	for text, printed := range map[string]string{
		"(1d100)<=60/2":       "(1d100)<=60/2",
		"1d100<=(60/2)":       "(1d100)<=(60/2)",
		"1d10cs>=8+1":         "1d10cs>=8+1",
		"2d10>=8+1":           "2d10cs>=8+1",
		"1d10>=8f1+1":         "1d10cs>=8f1+1",
		"6d10>=8+4d10cs>=8":   "6d10cs>=8+4d10cs>=8",
		"6d10>=8+d4cs>2>=3":   "6d10cs>=8+1d4cs>=3>=3",
		"6d10>=8+2>=3":        "6d10cs>=8+2>=3",
		"(6d10>=8+1d4)>=3":    "(6d10cs>=8+1d4)>=3",
		"3d6 d2":              "3d6dl2",
		"2d6d2":               "2d6dl2",
		"1d6!>=6":             "1d6!>=6",
		"1d6r>=7":             "1d6rr>=7",
		"1d6!!xo>=7":          "1d6!!xo>=7",
		"{1d6,0,10, 05,0d6}":  "{1d6,0,10,5,0d6}",
		"1d20 # attack +5 d8": "1d20 # attack +5 d8",
		"1d20 hit # or 1d8":   "1d20 # hit # or 1d8",
	} {
		testkit.Equal(t, testkit.Must(notation.Parse(text)).String(), printed)
	}
	for _, comment := range []string{
		"AC15", "vs 15", "a 2", "orc2", "round2", "goblin-2", "ray 1/day", "fire + cold", "plan d 2", "攻撃2",
	} {
		testkit.Equal(t, testkit.Must(notation.Parse("1d20 "+comment)).Comment(), comment)
	}
}

func TestOnlyADecimalPointIsCalledOne(t *testing.T) {
	_, err := notation.Parse("1d20+5.")
	testkit.Equal(t, err.Error(), `notation: "1d20+5.", character 7: expected an operator, or "#" before a comment, not "."`)
}
