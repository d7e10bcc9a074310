package notation_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// messages has texts, the faces to roll them on, how the result must print, and who alone may see it.
var messages = map[notation.Dialect][]struct {
	text     string
	faces    []int
	want, to string
}{
	notation.Standard: {
		{"1d20 + @str # see [[this]]", []int{3}, "1d20 [3] + -1[str] = 2 # see [[this]]", ""},
		{"1d20 to hit\r\n\r\n1d8 damage\nand runs", []int{3, 4}, "1d20 [3] = 3 # to hit\n1d8 [4] = 4 # damage\nand runs", ""},
		{"@bob hits for [[@sword/2]].", []int{8}, "@bob hits for 3 ((1d8 [8] + -1[str])[sword] / 2).", ""},
		{"&{template:default} {{Hits=[[2d6>4]]}}", []int{4, 3}, "Hits: 1 (2d6>4 [4* 3])", ""},
		{"/GR 1d4", []int{2}, "(To gm) 1d4 [2] = 2", "gm"},
		{"nothing to roll", nil, "nothing to roll", ""},
	},
	notation.Roll20: {
		{"[[1+1]]d4 cold", []int{1, 2}, "2d4 [1 2] = 3 # cold", ""},
		{"[[1d20]]/[[1d20]]", []int{3, 4}, "3 (1d20 [3])/4 (1d20 [4])", ""},
		{"[[1d4]][[2]] [[[1d4]]]", []int{3, 4}, "3 (1d4 [3]) 2 [4 (1d4 [4])]", ""},
		{"D20 roll vs [[15]]", nil, "D20 roll vs 15", ""},
		{"1d20 a\n/r 1d8\n2d6 words", []int{3, 4}, "1d20 [3] = 3 # a\n1d8 [4] = 4\n2d6 words", ""},
		{"/w “Old Tom” hi", nil, "(To Old Tom) hi", "Old Tom"},
		{"D20 roll: [[1d20 luck]]", []int{3}, "D20 roll: 3 (1d20 [3] # luck)", ""},
		{"/roll 1d20 to hit\n/roll [[1d4]]/[[1d4]]", []int{3, 4, 2}, "1d20 [3] = 3 # to hit\n(1d4 [4]) / (1d4 [2]) = 2", ""},
		{"/r 1d20 to hit for [[1d8[cold]]] damage", []int{3, 4}, "1d20 [3] = 3 to hit for 4 (1d8[cold] [4]) damage", ""},
		{"/em ^{swings} &#91;&#91;1d4]] [[ [[?{N|2}]]d4 ]] and [[?{N}]]", []int{1, 2}, "swings [[1d4]] 3 (2d4 [1 2]) and 2", ""},
		{
			"/w \"Old Tom\" &{template:a}{{name=Axe}} {{empty=}} {{^{hit}:=[[{1d4,{2}}k1 &{tracker}]]}}{{a=b=c\nd}} {{alone}}", []int{3},
			"(To Old Tom)\nname: Axe\nhit: 3 ({1d4 [3], ({2})}k1)\na: b=c\nd\nalone", "Old Tom",
		},
		{"&amp;{template:a} {{a=[[1d6 &amp;{tracker}]]}}", []int{2}, "a: 2 (1d6 [2])", ""},
		{"$[[1]] [[1d4]] [[1d6]] $[[0]]$[[0]] $[[9]] $[[1d8]]", []int{1, 2, 3}, "2 1 (1d4 [1]) 2 (1d6 [2]) 1 1 $[[9]] $3 (1d8 [3])", ""},
		{"is [[[[1d4]]d6+[[3/2]][a]]]: $[[0]], $[[1]], $[[2]]", []int{1, 5}, "is 6.5 ((1d4 [1])d6 [5] + (3 / 2)[a]): 1, 1.5, 6.5", ""},
		{"a [[[[1d4]]+1]] [[1d6]] $[[0]] $[[1]]\n$[[0]]", []int{1, 5}, "a 2 ((1d4 [1]) + 1) 5 (1d6 [5]) 1 $[[1]]\n$[[0]]", ""},
		{"&{template:a} {{a=open\n/w GM [[1d4]]", []int{2}, "a: open\n(To gm) 2 (1d4 [2])", "gm"},
		{"?{To|GM,/w gm |All,}sneaks [[1d4]]", []int{2}, "(To gm) sneaks 2 (1d4 [2])", "gm"},
		{"&{template:a} ?{How|Well,&#123&#123a=[[1d4]]&#125&#125|Badly,}", []int{2}, "a: 2 (1d4 [2])", ""},
		{"!hide [[1d4]]", []int{2}, "(To self) !hide 2 (1d4 [2])", "self"},
		{"/fx glow\n/r 2d4m", []int{2, 2}, "glow\n2d4m [2 2] = 4", ""},
		{"1d20+[[2]]\n[[1+1]]d4 for [[1d6]]", []int{3, 1, 2, 4}, "1d20 [3] + 2 = 5\n2d4 [1 2] = 3 for 4 (1d6 [4])", ""},
		{"1d20 a\n2d4 - [[2d4]]", []int{3, 1, 2}, "1d20 [3] = 3 # a\n2d4 - 3 (2d4 [1 2])", ""},
		{"looks\n?{Who|GM,/w gm|All,} at [[@{dc}]]", nil, "looks\n(To gm) at 12", "gm"},
		{"/w gm /r 1d4\n/w Al hi", []int{2}, "(To gm) 1d4 [2] = 2\n(To Al) hi", "gm Al"},
	},
	notation.Foundry: {
		{"See @UUID[x]: [[/r 1d6+@str]]{spear} or [[1d4 # fist]]", []int{3, 2}, "See @UUID[x]: spear: 2 (1d6 [3] + -1) or 2 (1d4 [2] # fist)", ""},
		{"[[/sroll 1d6]]", []int{3}, "3 (1d6 [3])", "self"},
		{"/w [Old Tom] [[1d6]]", []int{3}, "(To Old Tom) 3 (1d6 [3])", "Old Tom"},
		{"/r 1d6 # a\n/br 1d8", []int{3, 4}, "1d6 [3] = 3 # a\n(To gm) 1d8 [4] = 4", "gm"},
	},
	notation.Avrae: {
		{"1d20 adv\n1d8 fire", []int{3, 4, 5}, "2d20kh1 [(3) 4] = 4\n1d8 [5] = 5 # fire", ""},
		{"I hit [[1d20+2]]", []int{3}, "I hit 5 (1d20 [3] + 2)", ""},
	},
}

func TestMessagesRoll(t *testing.T) {
	for dialect, cases := range messages {
		for _, c := range cases {
			m, err := character(dialect).ParseMessage(c.text)
			if err != nil {
				t.Errorf("%v: %v", dialect, err)
				continue
			}
			result, err := dice.Try(c.faces, m.Roll)
			to, private := result.Whisper()
			if err != nil || result.String() != c.want || strings.Join(to, " ") != c.to || private != (c.to != "") {
				t.Errorf("%v: %q gives %q to %q, %v; want %q to %q", dialect, c.text, result, to, err, c.want, c.to)
			}
		}
	}
}

func TestMessagesAreRefusedWithAReason(t *testing.T) {
	for marked, reason := range map[string]string{
		"hits [[1d6+^]]": "expected a number", "hits ^[[1d6] x": `closing "]]"`, "hi ^@{nobody}": "no variable", "^/wisper gm [[1d6]]": "no command",
		"/w ^[[1d6]]": "who gets it", "a [[^/act seek]]": "no command",
		"a [[^1t[loot]]]": "tables", "a [[1d6+^#luck]]": "macros", "a ^%{Bob|axe}": "not read", "a [[^@{attack}+1]]": "swallow",
		"a [[1d20 STR^-3]]": "not be rolled", "/r 1d8 fire ^+ [[1d6]]": "not be rolled", "^attack 1d20": "expected a number", "/r^": "expected a number",
		"a [[^?{Bonus}]]": "needs an answer", "^": "expected a number", "1d20+[[1d4]] fire ^+ 2": "not be rolled",
	} {
		before, after, _ := strings.Cut(marked, "^")
		_, err := character(notation.Roll20).ParseMessage(before + after)
		if pe, ok := errors.AsType[*notation.ParseError](err); !ok || pe.Offset != len(before) || !strings.Contains(pe.Reason, reason) {
			t.Errorf("%s gives the error %v, want one at the ^ that says %q", marked, err, reason)
		}
	}
}

func TestAFormulaIsAMessage(t *testing.T) {
	for dialect, cases := range dialectRolls {
		for _, c := range cases {
			if strings.HasPrefix(c.text, "[[") && !strings.Contains(c.text, "]d") { // a message shows such inline rolls one by one
				continue
			}
			e, m := testkit.Must(character(dialect).Parse(c.text)), testkit.Must(character(dialect).ParseMessage(c.text))
			testkit.Equal(t, m.Exprs(), []notation.Expr{e})
			testkit.Equal(t, testkit.Must(dice.Try(c.draws, m.Roll)).Markdown(60), testkit.Must(dice.Try(c.draws, e.Roll)).Markdown(60))
		}
	}
}

func TestRollsHaveLabelsAndOdds(t *testing.T) {
	m := testkit.Must(character(notation.Roll20).ParseMessage("&{template:a} {{ To hit =[[1d4/2]] vs [[3]]}} [[1d6 fire]]"))
	testkit.Equal(t, m.String(), "To hit: [[roll20: 1d4/2]] vs [[roll20: 3]]\n[[roll20: 1d6 fire]]")
	var got []string
	for _, roll := range testkit.Must(dice.Try([]int{3, 5}, m.Roll)).Rolls() {
		got = append(got, fmt.Sprint(roll.Label, "=", roll.Result.Float64()))
	}
	for _, series := range testkit.Must(m.Odds(t.Context())) {
		got = append(got, series.Name+"="+odds.Mean(series.Dist).RatString())
	}
	testkit.Equal(t, got, []string{"To hit=1.5", "To hit=3", "fire=5", "To hit: 1d4/2=5/4", "roll20: 1d6 fire=7/2"})
}

func TestLimitsCoverAWholeMessage(t *testing.T) {
	p := notation.Parser{MaxDice: 4, MaxLength: 30, Formulas: map[string]string{"a": "1+1+1+1+1+1"}}
	for _, p.Dialect = range []notation.Dialect{notation.Standard, notation.Foundry, notation.Roll20} {
		for text, reason := range map[string]string{"[[3d6]] [[2d6]]": "too many dice", "[[@{a}]] [[@{a}]] [[@{a}]]": "too long"} {
			_, err := p.ParseMessage(text)
			testkit.Refused(t, err, notation.ErrTooBig, reason)
		}
	}
	m := testkit.Must(p.ParseMessage("[[1d6!]] [[1d6!]] [[1d6]]"))
	testkit.Must(dice.Try([]int{6, 1, 1, 1}, m.Roll))
	_, err := dice.Try([]int{6, 1, 6}, m.Roll)
	testkit.Refused(t, err, notation.ErrTooBig, "too many dice")

	p = notation.Parser{MaxOddsMillis: 20}
	testkit.Must(testkit.Must(p.ParseMessage("[[600d6]]")).Odds(t.Context()))
	_, err = testkit.Must(p.ParseMessage(strings.Repeat("[[600d6]]", 16))).Odds(t.Context())
	testkit.Refused(t, err, notation.ErrTooBig, "too long")
}

func TestAMessageMayBeLongerThanAFormula(t *testing.T) {
	p := notation.Parser{Formulas: map[string]string{"story": strings.Repeat("and so on ", 900), "sum": strings.Repeat("+1", 1000)}}
	testkit.Must(p.ParseMessage("&{template:a} {{a=@{story}}} {{b=[[1d6]]}}"))
	for text, reason := range map[string]string{"{{a=@{story}@{story}}}": "is 10000", "{{b=[[1d6@{sum}]]}}": "is 2000"} {
		_, err := p.ParseMessage("&{template:a}" + text)
		testkit.Refused(t, err, notation.ErrTooBig, reason)
	}
}

func TestDiceJoinedToAnInlineRollAreNotLeftAsWords(t *testing.T) {
	for _, text := range []string{"1d20+[[1d4]]", "[[1d4]]d6", "[[1d20]] + 1d4", "foundry: 1d20 - [[2]]"} {
		_, err := notation.Parser{}.ParseMessage(text)
		testkit.Refused(t, err, notation.ErrInvalid)
	}
}

func TestAReusedRollTakesItsFieldsKey(t *testing.T) {
	m := testkit.Must(notation.Parser{}.ParseMessage("&{template:a} [[1d6]] {{Hit=$[[0]]}}"))
	result := testkit.Must(dice.Try([]int{4}, m.Roll))
	testkit.Equal(t, result.Rolls()[0].Label, "Hit")
	testkit.Equal(t, result.Markdown(99), "**4** (1d6 (4))\nHit: **4**")
}

func TestAMessagesWordsStayText(t *testing.T) {
	m := testkit.Must(character(notation.Roll20).ParseMessage("- **hi** @everyone <@1> [[2d6k1]]\n1. &lt;b&gt;&#10;# x [[2]]"))
	testkit.Equal(t, testkit.Must(dice.Try([]int{2, 5}, m.Roll)).Markdown(2000),
		"\\- \\*\\*hi\\*\\* @\u200beveryone \\<\u200b@\u200b1\\> **5** (2d6k1 (~~2~~, 5))\n1\\. \\<\u200bb\\> \\# x **2**")
}

func TestALongMessageKeepsItsTotalsLongest(t *testing.T) {
	m := testkit.Must(notation.Parser{}.ParseMessage("The dragon breathes out [[9d1]] and then bites [[2d1]]"))
	result := testkit.Must(m.Roll(dice.Seeded(1)))
	for maxLen, want := range map[int]string{
		86: "The dragon breathes out **9** (9d1 (1, 1, 1, …)) and then bites **2** (2d1 (1, 1))",
		60: "The dragon breathes out **9** and then bites **2**",
		36: "The dragon…**9** and then …**2**",
		20: "The drag…**9**…",
		2:  "",
	} {
		if got := result.Markdown(maxLen); got != want {
			t.Errorf("Markdown(%d) = %q, want %q", maxLen, got, want)
		}
	}
}

func TestVariablesAreListed(t *testing.T) {
	for text, want := range map[string]string{
		"2#1d(@n)!+@sword[@no]+max(1,@N)r@low for @nobody": "[{n false} {sword true} {str true} {low false}]",
		"@a # x\n@b+1d6":                                                "[{a false} {b false}]",
		"@nobody hits [[@loop]]":                                        "[{loop true} {again true}]",
		"foundry: @UUID[x] [[/r @a.b + @die #@c]]":                      "[{a.b false} {die true}]",
		"roll20: /w gm @{selected|name} [[@{half}+?{Bonus}+?{A|@{x}}]]": "[{name false} {half true} {x false} {level true}]",
		"roll20: hits [[&#64;{a}]]":                                     "[{a false}]",
		"foundry: [[/r 1d6+@a]]{1d6}":                                   "[{a false}]",
		"2d6 damage for [[@a]] rounds":                                  "[{a false}]",
		"avrae: 1d20 @bob":                                              "[]",
	} {
		if got, err := character(notation.Standard).VariablesIn(text); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q has the variables %v, %v; want %s", text, got, err, want)
		}
	}
	testkit.Equal(t, testkit.Must(notation.Parser{}.Queries("&{template:a} {{@{b}=[[?{N|1}]] [[?{N}]]}}")), []notation.Query{{Prompt: "N", Default: "1"}})
}

func TestTheZeroMessageIsEmpty(t *testing.T) {
	var m notation.Message
	result := testkit.Must(m.Roll(nil))
	testkit.Equal(t, m.String()+result.String()+result.Markdown(10), "")
	m = testkit.Must(notation.Parser{}.ParseMessage("/w gm a [[1d6]]"))
	testkit.Probe(t, m, testkit.Must(m.Roll(dice.Seeded(1))))
}

// Each term has a number of its own. Parse must roll them all or refuse, and a message must
// roll or show each.
func TestNoTermIsSilentlyLost(t *testing.T) {
	terms := rapid.SampledFrom([]string{"%d", "d%d", "2d%d", "(%d)", "[[%d]]", "[[d%d]]", "[[d%d fire]]", "abs(%d)", "{d%d,1}k1"})
	between := rapid.SampledFrom([]string{
		"+", " - ", "*", " / ", " fire + ", " fire - ", " fire*", " STR +", " a [b] + ", "[b]-", " of 2nd + ", " fire\n+", " fire &#43; ",
	})
	rapid.Check(t, func(t *rapid.T) {
		p := notation.Parser{Dialect: notation.Dialect(rapid.IntRange(0, 2).Draw(t, "dialect"))}
		n, text := rapid.IntRange(2, 4).Draw(t, "terms"), "d101" // with no dice, an inline roll shows only its total
		for i := 1; i < n; i++ {
			text += between.Draw(t, "between") + fmt.Sprintf(terms.Draw(t, "term"), 101+i)
		}
		text = fmt.Sprintf(rapid.SampledFrom([]string{"%s", "/r %s", "[[%s]]", "hits [[%s]]"}).Draw(t, "around"), text)
		shown := map[string]string{}
		if e, err := p.Parse(text); err == nil && (p.Dialect != notation.Standard || !strings.Contains(text, "#")) {
			shown["Parse"], _, _ = strings.Cut(testkit.Must(e.Roll(dice.Seeded(1))).String(), " # ")
		}
		if m, err := p.ParseMessage(text); err == nil {
			shown["ParseMessage"] = testkit.Must(m.Roll(dice.Seeded(1))).String()
		}
		for call, result := range shown {
			for i := range n {
				if !regexp.MustCompile(fmt.Sprintf(`(^|\D)%d(\D|$)`, 101+i)).MatchString(result) {
					t.Fatalf("%s in %v lost term %d of %q: %s", call, p.Dialect, i+1, text, result)
				}
			}
		}
	})
}

func BenchmarkMessageGrowth(b *testing.B) {
	p := character(notation.Roll20)
	p.MaxLength = 100_000
	for _, n := range []int{20, 2000} {
		text := "&{template:a}"
		for i := range n {
			text += fmt.Sprintf("{{a=[[1d20+@{str}+?{Q%d|0}]]}}", i)
		}
		b.Run(fmt.Sprint("fields=", n), func(b *testing.B) {
			r := dice.Seeded(1)
			for b.Loop() {
				testkit.Must(testkit.Must(p.ParseMessage(text)).Roll(r)).Markdown(2000)
			}
		})
	}
}
