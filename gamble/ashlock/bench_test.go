package ashlock_test

import (
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

// BenchmarkStep lists the moves and makes one at random, dealing again as games end.
func BenchmarkStep(b *testing.B) {
	r := dice.Seeded(1)
	var g ashlock.Game
	var moves []ashlock.Move
	b.ReportAllocs()
	for b.Loop() {
		if _, ok := g.Turn(); !ok {
			g = testkit.Must(ashlock.Rules{}.Start(r))
		}
		moves = g.AppendMoves(moves[:0])
		var err error
		if g, err = g.Apply(r, moves[r.IntN(len(moves))]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkSample samples after the reads, when there is most to weigh.
func BenchmarkSample(b *testing.B) {
	r := dice.Seeded(1)
	g := testkit.Must(ashlock.Rules{}.Start(r))
	for g.View(0).Phase() != ashlock.StandPhase {
		seat, _ := g.Turn()
		g = testkit.Must(g.Apply(r, ashlock.Opponent{}.Choose(r, g.View(seat))))
	}
	v := g.View(0)
	b.ReportAllocs()
	for b.Loop() {
		v.Sample(r)
	}
}

// BenchmarkGame plays the opponent against another player, from seed 0 up, and
// reports how long the games are.
func BenchmarkGame(b *testing.B) {
	for name, rules := range map[string]ashlock.Rules{"default": {}, "match": {MatchToStand: true}} {
		for _, other := range []bot.Agent[ashlock.View, move]{opponent, honest} {
			b.Run(name+"/"+other.Name(), func(b *testing.B) {
				games, rounds := uint64(0), 0
				for ; b.Loop(); games++ {
					end, _, err := bot.Play(b.Context(), rules.Start, games, nil, opponent, other)
					if err != nil {
						b.Fatal(err)
					}
					rounds += end.View(0).Round()
				}
				b.ReportMetric(float64(rounds)/float64(games), "rounds/game")
			})
		}
	}
}

// BenchmarkParseMove reads the text of a listed move, as a host does at every step.
func BenchmarkParseMove(b *testing.B) {
	typed := ashlock.Add(7, ashlock.AmbushCard).String()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := (ashlock.View{}).ParseMove(typed); err != nil {
			b.Fatal(err)
		}
	}
}
