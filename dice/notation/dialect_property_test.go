package notation_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

// A grammar gives the texts that each symbol may stand for. A symbol is a capital letter,
// and its first choice leads to an end. M is a modifier that rolls few dice, and X one that may
// roll any number.
type grammar map[rune][]string

var grammars = map[notation.Dialect]grammar{
	notation.Standard: {
		'E': {"T", "T", "E+T", "E-T", "E*T", "T/N", "(E)>N"},
		'T': {"D", "D", "N", "-D", "floor(E/N)", "ceil(E/N)", "round(E/2-N/3)", "abs(E)", "min(E,E)", "max(E,N,D)", "{E,E}kh1", "ceil({D/2,E/3}kl1)",
			"{E,D}C", "{D,D,N}dl1C", "floor({D/2,D}C)"},
		'D': {"NdS", "NdSM", "NdSMM", "(1d2)dS", "(1d3-1)dSM", "Nd(1d2+1)M", "NdSMcs>Nf1", "NdSrall1X",
			"NdSroall1M", "NdSMC", "(1d2)d(1d2+1)MC"},
		'C': {"cs>1cs=3", "cs>=Ncs>2f<=N", "cs<(1d3+1)", "cs>(D)f=(1d2)", "cs>=(1d2)cs=3"},
		'M': {"kh1", "dl1", "ro1", "xo", "min2", "X"},
		'X': {"!", "!!", "!p", "r2"},
	},
	notation.Roll20: {
		'E': {"T", "T", "E+T", "E-T", "E*T", "E/N", "T%N", "T**N", "N/D"},
		'T': {"D", "D", "N", "0.5", "(E)", "-T", "[[E]]", "floor(E)", "round(E)", "abs(E)", "{E,E}k1", "{E,E}>N", "{E,E,N}d1<Nf>N",
			"{D+D}kN", "{D+N}d1", "{D*N-N}>Nf<N", "{N-D/2}<N", "{D}=N", "{D%2}=0"},
		'D': {"NdS", "NdSM", "NdSMM", "NdSM>Nf1", "(1d3/2)dSM", "[[N]]d[[1d2+1]]M", "Ndf"},
		'M': {"kN", "dl1", "ro<N", "cs>2", "sd", "X"},
		'X': {"!", "!!", "!p", "r", "!>3"},
	},
	notation.Foundry: {
		'E': {"T", "T", "E+T", "E-T", "E*T", "E/N", "T%N"},
		'T': {"D", "D", "N", "1.5", "(E)", "clamp(E,N,3)", "ternary(gt(E,N),D,N)", "pow(T,N-2)", "sign(E)", "trunc(E)", "{E,E}kl", "{E,E,E}dhcs>N", "NdSMadv"},
		'D': {"NdS", "NdSM", "NdSMM", "NdSMW", "NdSW", "(1d3-2)dSM", "Ndc"},
		'M': {"kh", "d", "rN", "r1<3", "rr2<N", "r1=1", "xo", "xo1>1", "x2>N", "X"},
		'W': {"cs>N", "cs>Ndf", "cs>1df=N", "cf<Ndf", "sf<N", "dfN", "even", "odd", "min2", "min2kl", "ms<N", "ms>N"},
		'X': {"x", "rr"},
	},
	notation.Avrae: {
		'E': {"T", "T", "E+T", "E-T", "E*T", "E/N", "E//N", "T%N", "T%-N", "E!=T", "E >=T"},
		'T': {"D", "D", "N", "0.5", "(E)", "-T", "(E,E)K", "(E,N,D)KK", "(D)K", "(E,)K"},
		'D': {"NdS", "NdSM", "NdSMM", "NdSMMM", "d%M"},
		'M': {"K", "K", "roN", "rol1", "rohNro1", "ra>N", "ral1", "mi2", "ma2", "X"},
		'K': {"kN", "k>N", "khN", "kl1", "pN", "p<N", "ph1", "plN"},
		'X': {"e3", "rr1", "e1e3"},
	},
}

// texts draws from the grammar. Unless endless is set, no modifier can roll without end.
func (g grammar) texts(endless bool) *rapid.Generator[string] {
	var expand func(t *rapid.T, symbol rune, depth int) string
	expand = func(t *rapid.T, symbol rune, depth int) string {
		choices := g[symbol]
		switch {
		case symbol == 'N':
			choices = []string{"2", "1", "3"}
		case symbol == 'S':
			choices = []string{"3", "4"}
		case choices == nil:
			return string(symbol)
		case symbol == 'X' && !endless:
			return ""
		case depth > 3 && strings.ContainsRune("ET", symbol):
			choices = choices[:1]
		}
		var text strings.Builder
		for _, part := range rapid.SampledFrom(choices).Draw(t, string(symbol)) {
			text.WriteString(expand(t, part, depth+1))
		}
		return text.String()
	}
	return rapid.Custom(func(t *rapid.T) string { return expand(t, rapid.SampledFrom([]rune("EDT")).Draw(t, "start"), 0) })
}

// shownTotal returns the rule that gives the total as a roll shows it.
func shownTotal(e notation.Expr) func(dice.Rand) (float64, error) {
	return func(r dice.Rand) (float64, error) {
		result, err := e.Roll(r)
		return result.Float64(), err
	}
}

func floored(d odds.Dist[float64]) odds.Dist[int] {
	return odds.Map(d, func(total float64) int { return int(math.Floor(total)) })
}

// checkWholeOdds checks that Odds has these totals if all are whole, and otherwise refuses.
func checkWholeOdds(t *rapid.T, e notation.Expr, shown odds.Dist[float64]) {
	whole, err := e.Odds(t.Context())
	if shown.Chance(func(total float64) bool { return total != math.Floor(total) }).Sign() > 0 {
		testkit.Refused(t, err, notation.ErrInvalid, "FractionOdds", "floor")
		return
	}
	testkit.Equal(t, testkit.Must(whole, err), floored(shown))
}

func TestEveryDialectHasTheOddsOfItsRoll(t *testing.T) {
	for dialect, g := range grammars {
		t.Run(dialect.String(), rapid.MakeCheck(func(t *rapid.T) {
			e := parsed(t, notation.Parser{Dialect: dialect, MaxDice: 6}, g.texts(false))
			want, wantErr := odds.Of(t.Context(), shownTotal(e))
			if errors.Is(wantErr, notation.ErrTooBig) || errors.Is(wantErr, odds.ErrTooBig) {
				t.Skip(wantErr)
			}
			for _, e := range []notation.Expr{e, notation.MustParse(e.String())} {
				got, err := e.FractionOdds(t.Context())
				if (err == nil) != (wantErr == nil) || !got.Equal(want) {
					t.Fatalf("the odds of %v are\n%v %v\nbut its rolls give\n%v %v", e, got, err, want, wantErr)
				}
			}
			if wantErr == nil {
				totals := outcomes(floored(want))
				testkit.Equal(t, ends(e), [2]any{slices.Min(totals), slices.Max(totals)})
				checkWholeOdds(t, e, want)
			}
		}))
	}
}

// Rolls with no end cannot all be listed, so this follows them to a few dice. What it
// finds is then the least that each chance can be.
func TestEveryDialectKeepsItsPromisesWithEndlessDice(t *testing.T) {
	for dialect, g := range grammars {
		t.Run(dialect.String(), rapid.MakeCheck(func(t *rapid.T) {
			e := parsed(t, notation.Parser{Dialect: dialect, MaxDice: 6, MaxOddsMillis: 20}, g.texts(true))
			checkPrinting(t, e)
			checkRolling(t, e, rapid.Uint64().Draw(t, "seed"))
			got, err := e.FractionOdds(t.Context())
			if err != nil {
				t.Skip(err)
			}
			checkOdds(t, e, floored(got))
			const cutShort = -math.MaxFloat64
			least, err := odds.Of(t.Context(), func(r dice.Rand) (float64, error) {
				if total, err := shownTotal(e)(r); err == nil {
					return total, nil
				}
				return cutShort, nil
			})
			if err != nil {
				t.Skip(err)
			}
			for total, chance := range least.All() {
				if total != cutShort && float(got.P(total)) < float(chance)-2e-12 {
					t.Fatalf("%v: the chance of %v is %v, but is at least %v", e, total, got.P(total), chance)
				}
			}
		}))
	}
}

func BenchmarkDialectGrowth(b *testing.B) {
	for dialect, part := range []string{"+(@level/2)d6", "+[[@{level}]]d6>?{A|4}", "+(@level)d6r1", "+(1d6,2)kh1"} {
		for _, n := range []int{8, 80} {
			p, text := character(notation.Dialect(dialect)), strings.Repeat(part, n)
			b.Run(fmt.Sprintf("%v/terms=%d", p.Dialect, n), func(b *testing.B) {
				r := dice.Seeded(1)
				for b.Loop() {
					testkit.Must(testkit.Must(p.Parse(text)).Roll(r))
				}
			})
		}
	}
}
