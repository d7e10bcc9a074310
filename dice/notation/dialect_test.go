package notation_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// character returns a parser with a small character sheet.
func character(dialect notation.Dialect) notation.Parser {
	return notation.Parser{
		Dialect:   dialect,
		Variables: map[string]int{"str": -1, "dc": 12, "level": 5, "pool-size": 2},
		Formulas: map[string]string{
			"die": "d8", "sword": "1d8+@{str}", "half": "@{level}/2", "nothing": "", "attack": "1d20+5 # to hit", "outer": "@{attack}*2",
			"loop": "1+@{again}", "again": "@{loop}", "huge": "@{big}+@{big}+@{big}", "big": strings.Repeat("1+", 400) + "1",
		},
	}
}

// dialectRolls has texts, the draws to roll them on, and how the result must print. A
// draw is a die's face, except on dice that do not start at 1.
var dialectRolls = map[notation.Dialect][]struct {
	text  string
	draws []int
	want  string
}{
	notation.Standard: {
		{"(1d4)d6", []int{2, 5, 6}, "(1d4 [2])d6 [5 6] = 11"},
		{"2d(1d4+2)!kh1", []int{1, 3, 2, 1}, "2d(1d4 [1] + 2)!kh1 [3! (1) (2)] = 3"},
		{"(@level/2)d8", []int{8, 1}, "2d8 [8 1] = 9"},
		{"ceil(@level/2)d(2*3)", []int{1, 2, 3}, "3d6 [1 2 3] = 6"},
		{"ceil(1d6/2)", []int{1}, "ceil(1d6 [1] / 2) = 1"},
		{"round(1d6/2)+1d6/2", []int{5, 5}, "round(1d6 [5] / 2) + 1d6 [5] / 2 = 5"},
		{"round(-5/2)+floor(1/2+1/2)+ceil(7//2)", nil, "round(-5 / 2) + floor(1 / 2 + 1 / 2) + ceil(7 // 2) = 2"},
		{"max(1,1d4-2,min(0,5))[hurt]+abs(-3)", []int{1}, "max(1, 1d4 [1] - 2, min(0, 5))[hurt] + abs(-3) = 4"},
		{"2*@sword", []int{4}, "2 * (1d8 [4] + -1[str])[sword] = 6"},
		{"1d6r@half", []int{2, 3}, "1d6rr2 [(2) 3] = 3"},
		{"2d10rall1!!", []int{10, 4, 1, 7}, "2d10rall1!! [10!+(1)+7→17 4] = 21"},
		{"1d4!rall1", []int{1, 4, 1, 2}, "1d4rall1! [(1) 4! (1) 2] = 6"},
		{"1d10roall1!!", []int{10, 1, 4}, "1d10roall1!! [10!+(1)+4→14] = 14"},
		{"1d10!roall1", []int{1, 10, 1, 1}, "1d10roall1! [(1) 10! (1) 1] = 11"},
		{"5d10cs>=7cs=10", []int{1, 7, 5, 9, 10}, "5d10cs>=7cs=10 [1 7* 5 9* 10**] = 4"},
		{"3d10>6f1cs10", []int{1, 10, 10}, "3d10cs>=7cs=10f1 [1f 10** 10**] = 3"},
		{"{1d10,1d10}cs<(1d6+3)", []int{6, 7, 4}, "{1d10 [6], 1d10 [7]} cs<(1d6 [4] + 3) = 1"},
		{"3d10kh2cs>(1d6)f<=(1d4)+1", []int{9, 1, 2, 5, 2}, "3d10kh2 [9* (1) 2f] cs>(1d6 [5]) f<=(1d4 [2]) + 1 = 1"},
		{"{2d6,8,1}dl1cs>=(@level+2)cs8", []int{3, 4}, "{2d6 [3 4], 8, (1)}dl1 cs>=7 cs=8 = 3"},
		{"6d10>=8>=2", []int{1, 2, 3, 4, 8, 9}, "6d10>=8 [1 2 3 4 8* 9*] >= 2 = 1"},
		{"2#2d6k1 stats", []int{1, 2, 4, 3}, "{2d6kh1 [(1) 2] = 2, 2d6kh1 [4 (3)] = 4} = 6 # stats"},
		{"6 # 3 goblins", nil, "6 = 6 # 3 goblins"},
		{"+6 # 1d6", nil, "6 = 6 # 1d6"},
		{"Roll20: 2d6>5", []int{5, 4}, "2d6>5 [5* 4] = 1"},
	},
	notation.Roll20: {
		{"/r 1d20cs>19cf<2+6 to hit", []int{19}, "1d20cs>19cf<2 [19↑] + 6 = 25 # to hit"},
		{"1d20cf1cf2", []int{2}, "1d20cf1cf2 [2↓] = 2"},
		{"4d10>7f1sd", []int{1, 7, 6, 9}, "4d10>7f1sd [9* 7* 6 1f] = 1"},
		{"2d8k1!!", []int{8, 7, 3}, "2d8k1!! [8!+3→11 (7)] = 11"},
		{"2d10>9!", []int{10, 2, 9}, "2d10>9! [10!* 9* 2] = 2"},
		{"2d10r1!!", []int{10, 4, 1, 7}, "2d10r1!! [10!+(1)+7→17 4] = 21"},
		{"1d10!ro<2", []int{10, 2, 1}, "1d10!ro<2 [10! (2) 1] = 11"},
		{"1d4rr3", []int{3, 1, 2}, "1d4rr3 [(3) (1) 2] = 2"},
		{"1d8/2+.25", []int{7}, "1d8 [7] / 2 + 0.25 = 3.75"},
		{"-7%3+2**-1+10/3", nil, "-7 % 3 + 2 ** -1 + 10 / 3 = 2.8333333333333335"},
		{"(@{level}/2)@{die}", []int{1, 2, 3}, "3d8 [1 2 3] = 6"},
		{"[[@{pool-size}+1]]d10k[[[[4]]/2]]", []int{1, 2, 3}, "3d10k2 [(1) 2 3] = 5"},
		{"[[1d4 cold]] + [[ 2 feet ]] [far]", []int{3}, "(1d4 [3]) + 2[far] = 5"},
		{"[[1d2[few]]]d4", []int{1, 3}, "(1d2[few] [1])d4 [3] = 3"},
		{"2*@{SWORD}@{nothing} &{tracker}", []int{4}, "2 * 1d8 [4] + -1 = 7"},
		{"1d4 + [Str] @{selected|str} \\ +1 more", []int{4}, "1d4 [4] + -1[Str] = 3 # +1 more"},
		{"?{Dice|1}d4+?{Dice}+?{Weapon|Dagger,2|Axe,5}", []int{3}, "1d4 [3] + 1 + 2 = 6"},
		{"{2d4+1d6+10}k2", []int{1, 4, 3}, "{2d4 [(1) 4] + 1d6 [3]}k2 + 10 = 17"},
		{"{3d8*2-1}>9f<1", []int{5, 4, 1}, "{3d8*2-1}>9f<1 [5* 4 1f] = 0"},
		{"{3d6%2}=0", []int{2, 3, 6}, "{3d6%2}=0 [2* 3 6*] = 2"},
		{"{{1d8,1d6}k1+1d0+1}>4", []int{3, 2, 1}, "{{1d8 [3], (1d6 [2])}k1 + 1d0 [0] + 1}>4 = 1"},
		{"{10-2d6}>6", []int{4, 5}, "{10-2d6}>6 [4* 5] = 1"},
		{"{[[2d6]]+1}>8", []int{4, 3}, "{(2d6 [4 3]) + 1}>8 = 1"},
		{"{1d6/2,1d6,3}d1>3", []int{5, 2}, "{1d6 [5] / 2, (1d6 [2]), 3}d1>3 = 1"},
		{"/roll [[1d6]]/[[1d6]]", []int{3, 2}, "(1d6 [3]) / (1d6 [2]) = 1.5"},
		{"[[1d6]]+[[2*2]]", []int{3}, "(1d6 [3]) + 4 = 7"},
		{"1d6&plus;1e-2+?{A|2&#x2A;3} this&not that", []int{2}, "1d6 [2] + 0.01 + 2 * 3 = 8.01 # this&not that"},
		{"@{attack} with a bow", []int{2}, "1d20 [2] + 5 = 7 # to hit with a bow"},
		{"1d20 goblin-2, crit 19-20 - 2nd swing [1d8]", []int{2}, "1d20 [2] = 2 # goblin-2, crit 19-20 - 2nd swing [1d8]"},
		{"1d0+0d0+2", []int{1}, "1d0 [0] + 0d0 [] + 2 = 2"},
	},
	notation.Foundry: {
		{"1d4r1r1", []int{1, 1, 1}, "1d4r1r1 [(1) (1) 1] = 1"},
		{"3d6r1<3", []int{2, 5, 1, 6}, "3d6r1<3 [(2) 5 1 6] = 12"},
		{"2d6rr3<3", []int{1, 2, 1, 4, 2}, "2d6rr3<3 [(1) (2) (1) 4 2] = 6"},
		{"2d4x2=4", []int{4, 1, 4, 4}, "2d4x2=4 [4! 1 4! 4] = 13"},
		{"3d10cs>7df", []int{8, 7, 1}, "3d10cs>7df [8* 7f 1f] = -1"},
		{"2d10cs>3df>8", []int{5, 9}, "2d10cs>3df>8 [5* 9f] = 0"},
		{"2d6sf<3", []int{2, 6}, "2d6sf<3 [2f 6] = 4"},
		{"2d6cf<3df", []int{2, 6}, "2d6cf<3df [2f 6] = -1"},
		{"3d6odd+1d6even", []int{1, 2, 3, 4}, "3d6odd [1* 2 3*] + 1d6even [4*] = 3"},
		{"2d6min4cs>=4", []int{1, 4}, "2d6min4cs>=4 [1 4*] = 1"},
		{"2d6min4kl0", []int{1, 2}, "2d6min4kl0 [1→4 (2)] = 4"},
		{"2d6ms<9", []int{1, 2}, "(9 - 2d6ms<9 [1 2]) = 6"},
		{"[[/r 1d20advmin10 #sneak]]", []int{3, 12}, "{(1d20min10 [3→10]), 1d20min10 [12]}kh1 = 12 # sneak"},
		{"[[/broll 1d6+1E2]]{spear &amp; shield}", []int{3}, "1d6 [3] + 100 = 103 # spear & shield"},
		{"/pr 2d6cs&gt;3", []int{3, 4}, "2d6cs>3 [3 4*] = 1"},
		{"2d6xkh1", []int{6, 2, 3}, "2d6xkh1 [6! (3) (2)] = 6"},
		{"2d4dis", []int{1, 4, 2, 2}, "{(2d4 [1 4]), 2d4 [2 2]}kl1 = 4"},
		{"2@die[cold @x] + @pool-size # @y", []int{1, 2}, "2d8[cold @x] [1 2] + 2 = 5 # @y"},
		{"(@str)d6 + (1d2-3)d4", []int{5, 1, 1, 2}, "-1d6 [5] + (1d2 [1] - 3)d4 [1 2] = -8"},
		{"ternary(gte(@level,5),2,1)dc + clamp(7,1,3)/pow(2,1)", []int{2, 1}, "2dc [1 0] + clamp(7, 1, 3) / pow(2, 1) = 2.5"},
		{"{1d6/2,2}cs>2", []int{5}, "{1d6 [5] / 2, 2}cs>2 = 1"},
	},
	notation.Avrae: {
		{"!r -1d8/2+0.25 half", []int{7}, "-1d8 [7] / 2 + 0.25 = -3 # half"},
		{"-7//2+-7%3", nil, "-7 // 2 + -7 % 3 = -2"},
		{"2d6>4!=0", []int{3, 2}, "2d6 [3 2] > 4 != 0 = 1"},
		{"2d%kh1", []int{1, 10}, "2d%kh1 [(0) 90] = 90"},
		{"3d6k2k>5", []int{2, 3, 6}, "3d6k2k>5 [2 (3) 6] = 8"},
		{"3d6kl1kh1", []int{2, 3, 6}, "3d6kl1kh1 [2 (3) 6] = 8"},
		{"3d6pl1ph1", []int{4, 4, 4}, "3d6pl1ph1 [(4) 4 4] = 8"},
		{"3d6rol2", []int{2, 5, 1, 1, 3}, "3d6rol2 [(2) 5 (1) 1 3] = 9"},
		{"2d4ra4", []int{4, 4, 4}, "2d4ra4 [4! 4 4] = 12"},
		{"1d6e1e6mi2", []int{1, 6, 3}, "1d6e1e6mi2 [1!→2 6! 3] = 11"},
		{"((3d6kh2)kl1)[x]", []int{1, 2, 3}, "((3d6kh2)kl1 [(1) 2 (3)])[x] = 2"},
		{"(2d6,)kh1+(1,2)p2+()", []int{1, 2}, "(2d6 [1 2])kh1 + (1, (2))p2 + 0 = 4"},
		{"1d20ro1 + 2 adv sneak", []int{1, 1, 9}, "2d20kh1ro1 [(1) 9 (1)] + 2 = 11 # sneak"},
		{"1d20\u00a0adv\u3000sneak", []int{1, 9}, "2d20kh1 [(1) 9] = 9 # sneak"},
		{"1d20\v\u200edis\u200b", []int{1, 9}, "2d20kl1 [1 (9)] = 1"},
		{"2+1d20 dis", []int{5}, "2 + 1d20 [5] = 7"},
		{"1d4 **fire** + 1d6", []int{2}, "1d4 [2] = 2 # **fire** + 1d6"},
	},
}

func TestDialectsRollAsTheirPlatformsDo(t *testing.T) {
	for dialect, cases := range dialectRolls {
		for _, c := range cases {
			e, err := character(dialect).Parse(c.text)
			if err != nil {
				t.Errorf("%v: %v", dialect, err)
				continue
			}
			if result, err := dice.Try(c.draws, e.Roll); err != nil || result.String() != c.want {
				t.Errorf("%v: %s on %v gives %q, %v; want %q", dialect, c.text, c.draws, result, err, c.want)
			}
		}
	}
}

// dialectRefusals has texts, with a ^ where the error must point, and a part of its reason.
var dialectRefusals = map[notation.Dialect]map[string]string{
	notation.Standard: {
		"4d6 ^drop lowest": "4d6dl1", "4d6 ^Keep the highest 3": "4d6kh3", "4d6 ^stats, best three": "4d6kh3", "2d20 ^take higher": "4d6kh3",
		"1d8 ^plus 3": "1d8+3", "1d8 ^fire minus two": "1d8-3", "8d6 ^divided by 2": "1d8/3", "1d20 ^plus str": "1d8+3",
		"2d6 ^reroll 1s": "2d6r1", "2d6 ^(re-roll any ones)": "2d6r1", "3d6 ^explode": "3d6!", "3d6 ^exploding on 6": "3d6!",
		"1d20+1 ^adv": "2d20kh1", "1d20 ^stealth with DISADVANTAGE": "2d20kl1", "4d6k3 ^six times": "6#4d6", "1d4 ^minimum 2": "1d6min2",
		"2d6 ^! Fire damage": "ambiguous", "2d6 ^!! ouch": "ambiguous",
		"4d6^kk": "only one die", "4d6^khkh3": "only one die", "4d6kh3^k": "only one die", "{1,2,3}^kk": "only one die",
		"10d10>=7^=10": "cs=10", "10d10>=7f1^>=9": "(10d10>=7f1)>=9", "1+4d10cs>7^=1": "ambiguous", "2d10cs>1^d6": "cs>(1d6)", "^6 # 4d6kh3": "6#…",
		"{4d6}^cs>3": "only one", "2d6rall1^roall2": "not both", "2d6cs5cs^7": "no die can count",
		"^1d20 # to hit\n1d8 # damage": "whole message", "^hits for [[1d8]]": "whole message",
		"^0#1d6": "1 to 100 times", "^3#@str": "no dice", "^100#101d6": "too many dice", "6#4d6^z": "expected",
		"^(1d4-2)d6": "below zero", "1d^(1d4-1)": "at least 1 side", "^1d(1d4)!": "never end", "^(1d9999+2)d6": "too many dice",
		"1d^(1d1000*1d1001)": "too many sides", "^1d(1d200)kh1": "100 sizes", "^1d2rall1!": "never end",
		"^max(2d20)": "2d20kh1", "@level^#1d6": "plain number", "@{level}^d6": "(@n)d6", "1d^@level": "1d(@n)", "6d10 ^count 8s": "6d10>=8",
		"^sqrt(4)": "use floor, ceil, round, abs, min or max", "^abs(1,2)": "takes 1 number",
		"1+^@loop": `in "loop": the variable "loop" refers to itself`, "^@huge": "with its variables filled in",
		"1d6r^@sword": "with no dice", "^@nothing": `in "nothing": expected a number`,
	},
	notation.Roll20: {
		"1d20+^@{wis}": `no variable "wis"`, "1+^@{loop}": "refers to itself", "^@{huge}": "with its variables filled in",
		"@{level}+^?{Bonus}": "needs an answer", "@{sword}+^)": "expected a number", "1d^%": "write d100",
		"4d6k3^d1": "only one keep or drop", "1d6!5^!6": "only one explosion", "1d6r1^ro2": "only one kind of reroll",
		"^1d6!r6": "both rerolled and exploded", "3d6^f1": "one count of successes", "1d20+5^>15": "{1d20+5}>15",
		"1d20 ^>15": "right after dice", "4d6 ^k3": "with no space", "1d20[hit]^cs>19+5": "right after dice",
		"4d6k^[[1d3]]": "with no dice", "1d100<^[[1d20]]": "with no dice", "-2^**2": "ambiguous", "2^**3**2": "ambiguous", "4^**0.5": "whole number",
		"^{1d20+1d4}>10": "to test the total", "^{4d6*2}k3": "plain sum", "^{3d6!!+1}>2": "at most 101 values", "^{6/(2d6-1)}>2": "tests each die", "^(1,2)": "braces",
		"1d8 slashing ^+ 2d6 fire": "would not be rolled", "^[[1d20]] to hit for [[1d8]]": "whole message",
		"^I hit for [[2d8]]": "whole message", "1+^?{Bonus|two}": "in the answer to this query: expected a number",
		"[[1d20 + 2 STR ^- 3 curse]]": "not be rolled", "[[1d20 STR^-3]]": "not be rolled", "[[2 STR ^* 2]]d6": "not be rolled",
		"/roll 1d8 fire ^+ d6": "not be rolled", "1d8 fire ^- 2": "not be rolled", "1d8 fire^*2": "not be rolled", "1d8 fire ^% (2)": "not be rolled",
		"1d8 fire ^+ [cold] dF": "not be rolled", "1d8 fire ^- floor(2.5)": "not be rolled", "1d8 fire ^1d6 cold": "not be rolled", "1d8 fire ^+ @{str}": "not be rolled",
		"^/roll 1d20 to hit\n/roll 1d8": "whole message", "^/r 1d20\r\n-2": "whole message", "^[[1d20]]/[[1d20]]": "whole message", "^[[1d20]] + [[1d4]]": "whole message",
		"^[[1d100]]/[[@{dc}]]": "whole message", "^&{template:a} {{b=[[1d6]]}}": "whole message", "^/w gm [[1d6]]": "whole message", "^/em waves": "whole message",
		"^@{attack}+100": "swallow", "^@{attack}@{str}": "swallow", "^@{outer}": "swallow", "^@{attack} [[1d4]]": "swallow", "[[3d6 hits ^>4]]": "not be rolled", "^?{A|1d6 \\ fire}kh1": "swallow", "^1e99999": "too many digits",
		"^max(1,2)": "no function", "^(1-2)d6": "below zero",
	},
	notation.Foundry: {
		"1d20+^@level-1": `no variable "level-1"`, "1d^%": "write d100", "3d6^>4": `with "cs"`, "1d20 ^fire": `"#" before a comment`,
		"1d6^!": `with "x"`, "^(@half)d6": "must be whole", "2d6min3^r1": "must come before", "2d6cs>3^x": "must come before",
		"2d6min3^min4": "one min", "2d6min5^max3": "one min", "2d6cs>3^cf<2": "one count", "2d6cs^": "a condition", "2d6df^": "a condition",
		"4d6x^kh3": "lose this", "4d6r^cs>4": "lose this", "4d6kh^r1=1": "lose this", "{1,2,3}dl^kh2": "lose this",
		"2d6^dl2": "drop none", "3d6kh2^dh5": "drop none", "(1d4)d6^d": "drop none", "{1d6,1d8}^dl2": "drop none",
		"2d6cs^==6": "matches nothing", "2d6r^==1": "matches nothing", "2d6kh1^xo": "more than once", "3d6dl1r1^xo6": "more than once",
		"^@attack+100": "swallow", "^[[/r 1d6 # a]] or [[/r 1d8]]": "whole message", "^/r 1d6 # a\n/r 1d8": "whole message",
		"3d6x6^r1<3": "first modifier", "1d20adv^dis": "one adv or dis", "1dc^r": "does not take", "^sqrt(4)": "no function",
	},
	notation.Avrae: {
		"4d6^dl1": "take it as a comment", "2d6^!": "take it as a comment", "1^D20": "small letters", "4d6^KH3": "small letters",
		"1d20^adv": "put a space", "1d20^=5": `"=="`, "4d6^rrl1": "not as highest or lowest", "4d6mi^>2": "plain number", "1d20 adv ^dis": "only one",
		"1d20+^@str": "expected a number", "(1d4)^d6": "take it as a comment", "(1/2,1)^k1": "may be fractions", "^1d1e1": "never end",
	},
}

func TestDialectsRefuseWithAReason(t *testing.T) {
	for dialect, cases := range dialectRefusals {
		for marked, reason := range cases {
			before, after, _ := strings.Cut(marked, "^")
			_, err := character(dialect).Parse(before + after)
			if pe, ok := errors.AsType[*notation.ParseError](err); !ok || pe.Offset != len(before) || !strings.Contains(pe.Reason, reason) {
				t.Errorf("%v: %s gives the error %v, want one at the ^ that says %q", dialect, marked, err, reason)
			}
		}
	}
}

func TestOrdinaryRemarksStayComments(t *testing.T) {
	for _, comment := range []string{
		"keen eye", "keep watch", "drop kick", "reroll", "exploding barrel", "advanced search", "disarm", "half on save", "best guess",
		"take cover", "hit # drop lowest",
	} {
		if e, err := notation.Parse("1d20 " + comment); err != nil || e.Comment() != comment {
			t.Errorf("1d20 %s reads as %q, %v", comment, e, err)
		}
	}
}

func TestAResultHasItsExactTotalAndItsRolls(t *testing.T) {
	half := testkit.Must(dice.Try([]int{1}, notation.MustParse("foundry: (1d6-4)/2").Roll))
	testkit.Equal(t, fmt.Sprint(half.Exact(), half.Total(), half.Totals()), "-3/2 -2 [-2]")
	testkit.Equal(t, rolled("3#1d6+1", 1, 6, 3).Totals(), []int{2, 7, 4})
	testkit.Equal(t, notation.Result{}.Exact().Sign(), 0)
	testkit.Equal(t, rolled("roll20: 2d20cs>19cf1", 1, 19).Terms()[0].Dice,
		[]notation.Die{{Face: 1, Value: 1, Fumble: true}, {Face: 19, Value: 19, Critical: true}})
	testkit.Equal(t, rolled("(1d2)d(1d2+2)", 1, 2, 4).Terms()[3],
		notation.Term{Text: "(1d2)d(1d2+2)", Sides: 4, Dice: []notation.Die{{Face: 4, Value: 4}}, Total: 4})
}

func TestQueriesAreListedAndAnswered(t *testing.T) {
	p := character(notation.Roll20)
	weapon, bonus := notation.Query{Prompt: "Weapon", Default: "Dagger", Options: []string{"Dagger", "Bow"}}, notation.Query{Prompt: "Bonus", Default: "5"}
	formula := "?{Weapon|Dagger,1d4|Bow,?{Arrow&#124;1d6&#125;}+?{Bonus|@{level}}+?{Luck}+?{Bonus|9}"
	testkit.Equal(t, testkit.Must(p.Queries(formula)), []notation.Query{weapon, bonus, {Prompt: "Luck"}})

	p.Answers = map[string]string{"weapon": " BOW ", "Luck": "-1"}
	testkit.Equal(t, testkit.Must(p.Queries(formula))[3], notation.Query{Prompt: "Arrow", Default: "1d6"})
	testkit.Equal(t, testkit.Must(p.Parse(formula)).String(), "roll20: 1d6+5+-1+5")

	p.Answers["weapon"] = "Axe"
	_, err := p.Parse(formula)
	testkit.Refused(t, err, notation.ErrInvalid, `must be "Dagger" or "Bow", not "Axe"`)
	p.Answers = map[string]string{"Me": "?{Me}"}
	_, err = p.Parse("?{Me}")
	testkit.Refused(t, err, notation.ErrTooBig, "nested too deeply")
	testkit.Equal(t, testkit.Must(notation.Parser{}.Queries(formula)), nil)
}

func TestDialectsSave(t *testing.T) {
	var saved []notation.Result
	for dialect, text := range []string{"2#(1d2)d4rall1!+ceil(@level/2)", "{@{level}d6}>5+?{Bonus|1}/2 hits", "2@{die}r1", "1d20 adv"} {
		saved = append(saved, testkit.Must(testkit.Must(character(notation.Dialect(dialect)).Parse(text)).Roll(dice.Seeded(1))))
	}
	testkit.SavedV1(t, "dialects", saved)
	testkit.SavedV1(t, "sheet", notation.Parser{
		Dialect: notation.Foundry, Formulas: map[string]string{"die": "d8"}, Answers: map[string]string{"Bonus": "2"},
	})

	var e notation.Expr // the first release read 6#4d6 as a number and a comment, and saved it so
	testkit.Equal(t, json.Unmarshal([]byte(`"6 # 4d6"`), &e), nil)
	testkit.Equal(t, fmt.Sprint(testkit.Must(e.Roll(nil))), "6 = 6 # 4d6")

	_, err := notation.Parser{Dialect: 9}.Parse("1")
	testkit.Refused(t, err, notation.ErrInvalid, "standard, roll20, foundry or avrae")
}

// These were saved from texts that Parse refuses.
func TestASavedExpressionKeepsItsReading(t *testing.T) {
	for saved, want := range map[string]int{
		"roll20: 1d1 fire + d6": 1, "roll20: [[1d1 STR - 3]]": 1, "roll20: [[4d1]]/[[2d1]]": 2, "roll20: 1d1 a /roll 1d8": 1,
		"roll20: 1d1 a&#43;1": 1, "foundry: 4d1x2=1kh3": 3, "foundry: 4d1rkh3": 3, "foundry: 2d1dl2": 0, "foundry: 2d1cs==1": 2,
		"foundry: 2d1kh1xo": 2, "2d1cs>=1=1": 0, "6 # 4d6kh3": 6,
	} {
		var e notation.Expr
		if err := e.UnmarshalText([]byte(saved)); err != nil {
			t.Errorf("%s does not load: %v", saved, err)
		} else if total := testkit.Must(e.RollTotal(dice.Seeded(1))); total != want {
			t.Errorf("%s comes to %d, want %d", saved, total, want)
		}
	}
}

func TestOddsAreOfTheTotalsThatARollShows(t *testing.T) {
	half := testkit.Must(notation.MustParse("roll20: (7-1d6)/2").FractionOdds(t.Context()))
	var totals []float64
	for total := range half.All() {
		totals = append(totals, total)
	}
	testkit.Equal(t, totals, []float64{0.5, 1, 1.5, 2, 2.5, 3})
	testkit.Equal(t, odds.Mean(half).RatString(), "7/4")
	for text, mean := range map[string]string{"roll20: 1d6/2*2": "7/2", "{1d10,1d10}cs<(1d6+3)": "11/10", "5d10cs>=7cs=10": "5/2"} {
		testkit.Equal(t, odds.Mean(testkit.Must(notation.MustParse(text).Odds(t.Context()))).RatString(), mean)
	}
}

func TestComputedDiceStopAtTheLimit(t *testing.T) {
	e := testkit.Must(notation.Parser{MaxDice: 6}.Parse("(1d4!)d6"))
	_, err := dice.Try([]int{4, 1}, e.Roll)
	testkit.Refused(t, err, notation.ErrTooBig, "too many dice: the limit is 6")
}
