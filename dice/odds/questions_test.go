package odds_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

type question struct {
	Name, Question string
	Answer         answer
}

type answer struct {
	Table                                      map[string]string
	Probability, Mean, Variance, Q10, Q50, Q90 string
}

// A solution counts a rule, and plays it.
type solution struct {
	count func(context.Context) answer
	play  func(*testing.T)
}

func solve[T comparable](rule func(odds.Rand) (T, error), read func(odds.Dist[T]) answer) solution {
	return solution{
		count: func(ctx context.Context) answer { return read(testkit.Must(odds.Of(ctx, rule))) },
		play: func(t *testing.T) {
			recorder := dice.NewRecorder(dice.Seeded(1))
			played := testkit.Must(rule(recorder))
			testkit.Equal(t, testkit.Must(dice.Try(recorder.Faces(), rule)), played)
		},
	}
}

func with[T any](rule func(odds.Rand, int) (T, error), n int) func(odds.Rand) (T, error) {
	return func(r odds.Rand) (T, error) { return rule(r, n) }
}

func asTable[T comparable](d odds.Dist[T]) answer {
	table := map[string]string{}
	for outcome, p := range d.All() {
		table[fmt.Sprint(outcome)] = p.String()
	}
	return answer{Table: table}
}

func asShapes(d odds.Dist[[4]int]) answer {
	return asTable(odds.Map(d, func(s [4]int) string { return fmt.Sprintf("%d-%d-%d-%d", s[0], s[1], s[2], s[3]) }))
}

func asChance(d odds.Dist[bool]) answer { return answer{Probability: d.P(true).String()} }

func asMean(d odds.Dist[int]) answer { return answer{Mean: odds.Mean(d).String()} }

func asSpread(d odds.Dist[int]) answer {
	percentile := func(k int) string { return fmt.Sprint(testkit.Must(odds.Quantile(d, k, 100))) }
	return answer{Variance: odds.Variance(d).String(), Q10: percentile(10), Q50: percentile(50), Q90: percentile(90)}
}

var solutions = map[string]solution{
	"yahtzee-one-roll":  solve(yahtzee, asTable),
	"ore-10d10":         solve(with(widestSet, 10), asTable),
	"pairs-12d10":       solve(pairs, asTable),
	"widest-100d10":     solve(with(widestSet, 100), asMean),
	"cthulhutech-10d10": solve(cthulhuTech, asMean),
	"cortex":            solve(cortex, asMean),
	"blades-4":          solve(blades, asTable),
	"neon-11v11":        solve(neonCity, asTable),
	"l5r-10k5":          solve(rollAndKeep, asChance),
	"arrays-dominate":   solve(dominates, asChance),
	"poker-5":           solve(with(poker, 5), asTable),
	"poker-7":           solve(with(poker, 7), asTable),
	"bridge-shape":      solve(with(shape, 13), asShapes),
	"magic-opening":     solve(goodOpening, asChance),
	"craps":             solve(craps, asChance),
	"death-saves":       solve(deathSaves, asTable),
	"duel-30hp":         solve(duel, asChance),
	"risk-30v30":        solve(risk, asChance),
	"spread-20d20kh10":  solve(bestTenOfTwenty, asSpread),
	"totals-compared":   solve(totalAtLeast, asChance),
	"rolls-to-yahtzee": {
		count: func(ctx context.Context) answer {
			return answer{Mean: testkit.Must(odds.MeanSteps(ctx, 0, allFiveMatch, rerollTheRest)).String()}
		},
		play: func(t *testing.T) {
			testkit.Equal(t, testkit.Must(odds.Loop(dice.Seeded(1), 0, allFiveMatch, rerollTheRest)), 5)
		},
	},
}

func questions() []question {
	var file struct{ Questions []question }
	if err := json.Unmarshal(testkit.Must(os.ReadFile("testdata/questions.json")), &file); err != nil {
		panic(err)
	}
	return file.Questions
}

func TestQuestionsMatchIcepool(t *testing.T) {
	testkit.Equal(t, len(questions()), len(solutions))
	for _, q := range questions() {
		t.Run(q.Name, func(t *testing.T) {
			t.Log(q.Question)
			testkit.Equal(t, solutions[q.Name].count(t.Context()), q.Answer)
			solutions[q.Name].play(t)
		})
	}
}

func BenchmarkQuestions(b *testing.B) {
	for _, q := range questions() {
		b.Run(q.Name, func(b *testing.B) {
			for b.Loop() {
				solutions[q.Name].count(b.Context())
			}
		})
	}
}
