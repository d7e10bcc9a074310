package skirmish_test

import (
	"fmt"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

// BenchmarkRandomBattle plays the ruin from set-up to the end, listing the moves at every step.
func BenchmarkRandomBattle(b *testing.B) {
	ruin, r := skirmish.Ruin(), dice.Seeded(1)
	var moves []skirmish.Move
	b.ReportAllocs()
	for b.Loop() {
		g := testkit.Must(skirmish.Rules{}.Start(r, ruin))
		for _, ok := g.Turn(); ok; _, ok = g.Turn() {
			moves = g.AppendMoves(moves[:0])
			g = testkit.Must(g.Apply(r, moves[r.IntN(len(moves))]))
		}
	}
}

// ruins lays n copies of the ruin side by side.
func ruins(n int) skirmish.Scenario {
	ruin, s := skirmish.Ruin(), skirmish.Ruin()
	s.Table.Width *= n
	for i := 1; i < n; i++ {
		for _, block := range ruin.Terrain {
			block.At.X += i * ruin.Table.Width
			s.Terrain = append(s.Terrain, block)
		}
		for seat, force := range ruin.Forces {
			for _, m := range force.Models {
				m.Name, m.At.X = fmt.Sprint(m.Name, " ", i), m.At.X+i*ruin.Table.Width
				s.Forces[seat].Models = append(s.Forces[seat].Models, m)
			}
		}
	}
	return s
}

// BenchmarkCheckMove checks a legal move, which has to pass every block and model.
func BenchmarkCheckMove(b *testing.B) {
	for _, n := range []int{1, 10} {
		b.Run(fmt.Sprint(n, "x"), func(b *testing.B) {
			g := testkit.Must(skirmish.Rules{}.Start(fixed(1), ruins(n)))
			v := testkit.Must(g.Apply(fixed(1), skirmish.Activate(1))).View(0)
			move := skirmish.MoveTo(skirmish.Point{X: 200, Y: 360})
			b.ReportAllocs()
			for b.Loop() {
				if err := v.Check(move); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkOpponentBattle plays the ruin with the shipped opponent in both seats.
func BenchmarkOpponentBattle(b *testing.B) {
	ruin, r := skirmish.Ruin(), dice.Seeded(1)
	for b.Loop() {
		g := testkit.Must(skirmish.Rules{}.Start(r, ruin))
		for seat, ok := g.Turn(); ok; seat, ok = g.Turn() {
			g = testkit.Must(g.Apply(r, skirmish.Opponent{}.Choose(r, g.View(seat))))
		}
	}
}

// city is a square table with 500 blocks of all heights, and a model and an objective in opposite corners.
func city(side int) skirmish.Scenario {
	s := withObjectives(field(models(hero("A", 30, 30)), models(hero("B", side-30, 30))), at(side-30, side-30))
	s.Table = skirmish.Table{Width: side, Depth: side}
	for r := dice.Seeded(1); len(s.Terrain) < maxBlocks; {
		width, depth := 10+r.IntN(side/25), 10+r.IntN(side/25)
		s.Terrain = append(s.Terrain, block(60+r.IntN(side-120-width), 60+r.IntN(side-120-depth), width, depth, 20+r.IntN(280)))
	}
	return s
}

// BenchmarkRoute finds a route from corner to corner of a table with 500 blocks.
func BenchmarkRoute(b *testing.B) {
	for _, side := range []int{1200, 3000, 10_000} {
		b.Run(fmt.Sprint(side, "mm"), func(b *testing.B) {
			v := table(start(city(side)))
			b.ReportAllocs()
			for b.Loop() {
				testkit.Must(v.Route(1, skirmish.ToObjective(1)))
			}
		})
	}
}

// BenchmarkTollTowerBattle plays the toll tower with the opponent in both seats.
func BenchmarkTollTowerBattle(b *testing.B) {
	tower, r := skirmish.TollTower(), dice.Seeded(1)
	for b.Loop() {
		finish(r, testkit.Must(skirmish.Rules{}.Start(r, tower)), opponents, nil)
	}
}

// BenchmarkParseMove reads a move's own text, as a host does for every move.
func BenchmarkParseMove(b *testing.B) {
	v := play(start(skirmish.Ruin()), "activate 1").View(0)
	for _, text := range []string{"move 200,360", "bid 2", "play Page of Cups"} {
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				testkit.Must(v.ParseMove(text))
			}
		})
	}
}
