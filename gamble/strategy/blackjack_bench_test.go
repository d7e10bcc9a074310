package strategy_test

import (
	"runtime"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/internal/testkit"
)

var (
	ampleBet = gamble.Bet{Ante: 2, Reserve: gamble.MaxStake}
	sixDecks = gamble.Blackjack{Decks: 6, Resplits: 2, DoubleAfterSplit: true}
)

// BenchmarkBlackjackRound deals, plays and scores rounds from a running shoe.
func BenchmarkBlackjackRound(b *testing.B) {
	table, r := gamble.Blackjack{Decks: 8}, dice.Seeded(1)
	choose := planFor(table).Choose
	round, err := table.Play(r, ampleBet, choose)
	net := 0.0
	b.ReportAllocs()
	for b.Loop() {
		if err != nil {
			b.Fatal(err)
		}
		if round, err = round.Next(r, ampleBet); err == nil {
			round, err = round.Finish(r, choose)
		}
		net += round.Score(gamble.RogueSeat)
	}
}

func BenchmarkEdgeDefault(b *testing.B)  { benchmarkEdge(b, gamble.Blackjack{}) }
func BenchmarkEdgeSixDecks(b *testing.B) { benchmarkEdge(b, sixDecks) }

func benchmarkEdge(b *testing.B, table gamble.Blackjack) {
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(strategy.Blackjack(table)).HouseEdge()
	}
}

// BenchmarkEdgeShortReserve is the slowest kind of bet to analyse.
func BenchmarkEdgeShortReserve(b *testing.B) {
	plan := planFor(sixDecks)
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(plan.HouseEdgeAt(gamble.Bet{Ante: 1, Reserve: 4}, gamble.DropHalf))
	}
}

func TestBlackjackRoundAllocatesOnlyToShuffle(t *testing.T) {
	table, r := gamble.Blackjack{Decks: 8, Resplits: 2, DoubleAfterSplit: true}, dice.Seeded(1)
	choose := planFor(table).Choose
	rounds := 0
	allocs := testing.AllocsPerRun(20, func() {
		for round := testkit.Must(table.Play(r, ampleBet, choose)); !round.ShuffleDue(); rounds++ {
			round = testkit.Must(testkit.Must(round.Next(r, ampleBet)).Finish(r, choose))
			testkit.Must(round.Outcome())
		}
	})
	testkit.Equal(t, allocs, 1)
	testkit.Equal(t, rounds > 1000, true)
}

func TestBlackjackAnalysisFitsIn100MB(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	testkit.Must(strategy.Blackjack(gamble.Blackjack{Decks: 8, Resplits: 2, DoubleAfterSplit: true}))
	runtime.ReadMemStats(&after)
	if total := after.TotalAlloc - before.TotalAlloc; total > 100e6 {
		t.Fatalf("the largest table allocates %d bytes in all", total)
	}
}
