package match_test

import (
	"fmt"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/threat"
)

// BenchmarkMove sets a move through a match beside the game's own Apply and View.
func BenchmarkMove(b *testing.B) {
	b.Run("blackjack", moves(startBlackjack))
	b.Run("klondike", moves(startKlondike))
	b.Run("ashlock", moves(ashlock.Rules{}.Start))
	b.Run("skirmish", moves(startSkirmish))
	b.Run("septimus", moves(startSeptimus))
	b.Run("cards", moves(threat.SampleScenario().Start))
}

// moves returns a benchmark over 500 positions from random games, each with one of its moves.
func moves[S bottest.State[S, V, M], V bottest.View[S, V, M, E], M bottest.Move, E fmt.Stringer, P movePointer[M]](
	start func(bot.Rand) (S, error),
) func(*testing.B) {
	type sample struct {
		state S
		match match.Match
		seat  int
		move  M
		text  string
	}
	return func(b *testing.B) {
		var samples []sample
		r := dice.Seeded(1)
		for len(samples) < 500 {
			s := testkit.Must(start(r))
			for seat, ok := s.Turn(); ok && len(samples) < 500; seat, ok = s.Turn() {
				listed := s.AppendMoves(nil)
				move := listed[r.IntN(len(listed))]
				samples = append(samples, sample{s, match.New[S, V, M, E, P](s), seat, move, move.String()})
				s = testkit.Must(s.Apply(r, move))
			}
		}
		b.Run("own", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				x := &samples[i%len(samples)]
				testkit.Must(x.state.Apply(r, x.move)).View(x.seat)
			}
		})
		b.Run("match", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				x := &samples[i%len(samples)]
				testkit.Must(x.match.Play(r, x.seat, x.match.Step(), x.text))
			}
		})
	}
}

// BenchmarkLongMatch shows that a move and a frame cost the same late in a match as early.
func BenchmarkLongMatch(b *testing.B) {
	r, m := dice.Seeded(1), match.New(newPig(2, 3000))
	for _, step := range []int{200, 2000} {
		for m.Step() < step {
			m = play(m, r, "d6")
		}
		b.Run(fmt.Sprint("move/", step), func(b *testing.B) {
			for b.Loop() {
				testkit.Must(m.Play(r, 0, step, "d6"))
			}
		})
		b.Run(fmt.Sprint("frame/", step), func(b *testing.B) {
			for b.Loop() {
				m.Frame(0, step)
			}
		})
	}
}
