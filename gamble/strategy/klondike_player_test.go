package strategy_test

import (
	"iter"
	"strings"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/testkit"
)

type klondikeAgent = bot.Agent[gamble.KlondikeView, gamble.KlondikeMove]

var klondikePlayer = bot.Func("player", strategy.KlondikePlayer{}.Choose)

// klondikeAgents yields each game with the agent that is meant for it.
func klondikeAgents() iter.Seq2[gamble.Klondike, klondikeAgent] {
	return func(yield func(gamble.Klondike, klondikeAgent) bool) {
		_ = yield(klondikeTexas, klondikePlayer) && yield(klondikeQuick, bot.Func("plan", klondikePlan().Choose))
	}
}

func klondikeStart(rules gamble.Klondike) func(gamble.Rand) (gamble.KlondikeRound, error) {
	return func(r gamble.Rand) (gamble.KlondikeRound, error) { return rules.Start(r, 100, 100) }
}

// klondikeMatch returns how a does from each seat. Its workers share both agents.
func klondikeMatch(t *testing.T, rules gamble.Klondike, games int, a, b klondikeAgent) [2]bot.Tally {
	t.Helper()
	options := bot.TournamentOptions{Games: games, Seed: 1, Workers: 2}
	standing := testkit.Must(bot.Tournament(t.Context(), klondikeStart(rules), options, a, b)).Standings[0]
	return [2]bot.Tally{standing.Seat(0), standing.Seat(1)}
}

func TestKlondikePlayerBeatsSimpleOnesFromBothSeats(t *testing.T) {
	for _, rules := range []gamble.Klondike{klondikeTexas, klondikeQuick} {
		for _, simple := range []klondikeAgent{
			bot.Random[gamble.KlondikeView](), bot.Pure("always-call", klondikeCaller), bot.Pure("always-raise", klondikeRaiser),
		} {
			for seat, result := range klondikeMatch(t, rules, 4000, klondikePlayer, simple) {
				t.Logf("%v: seat %d against %s: %v", rules, seat, simple.Name(), result.Score)
				if result.Score.Low <= 0 {
					t.Errorf("%v: seat %d scores %v against %s, which is no clear win", rules, seat, result.Score, simple.Name())
				}
			}
		}
	}
}

func TestKlondikePlayersAreLegalWithShortPurses(t *testing.T) {
	for rules, agent := range klondikeAgents() {
		start := func(r gamble.Rand) (gamble.KlondikeRound, error) { return rules.Start(r, 1+r.IntN(5), 3) }
		testkit.Must(bot.Tournament(t.Context(), start, bot.TournamentOptions{Games: 200}, agent, bot.Random[gamble.KlondikeView]()))
	}
}

// The player's rule, stated again in floating point, on every hand of Quick Klondike.
func TestKlondikePlayerWeighsChancesAgainstThePot(t *testing.T) {
	rules := gamble.Klondike{Quick: true, BetSize: 2}
	for moves, theirBets := range map[string]float64{"": 0, "check": 0, "bet": 1, "check bet raise": 1, "bet raise raise": 2} {
		for _, holding := range klondikeHoldings() {
			v := klondikeQuickView(rules, 9, moves, holding.faces)
			c := testkit.Must(strategy.KlondikeChances(v))
			share := (float64(c.Win) + float64(c.Tie)/2) / (float64(c.Rolls()) + theirBets*float64(c.Lose)/2)
			want, bluffs := gamble.KlondikeFold, "0/1"
			switch {
			case theirBets == 0 && share >= 0.5:
				want, bluffs = gamble.KlondikeBet, "1/1"
			case theirBets == 0 && share < 0.3:
				want, bluffs = gamble.KlondikeCheck, "2/3" // the two bets would be 4 of a pot of 6
			case theirBets == 0:
				want = gamble.KlondikeCheck
			case theirBets == 1 && share >= 0.6:
				want = gamble.KlondikeRaise
			case share >= 2/float64(v.Pot()+2):
				want = gamble.KlondikeCall
			}
			// Checking each of these many counts against play would take seconds.
			d := testkit.Must(odds.Of(counting.Unchecked(t.Context()), func(r odds.Rand) (gamble.KlondikeMove, error) {
				return strategy.KlondikePlayer{}.Choose(r, v), nil
			}))
			if got := (strategy.KlondikePlayer{}).Choose(nil, v); got != want || d.P(gamble.KlondikeBet).String() != bluffs {
				t.Fatalf("plays %v and bets %v of the time, want %v and %s, from:\n%v", got, d.P(gamble.KlondikeBet), want, bluffs, v)
			}
		}
	}
}

// With all the dice out there are only 36 cases, so a share can be just on a threshold.
func TestKlondikePlayerOnItsThresholds(t *testing.T) {
	for _, c := range []struct {
		moves   string
		faces   []int
		chances strategy.Chances
		want    gamble.KlondikeMove
	}{
		{ // 27/45 after three bets: just enough to raise
			"check bet call check bet call check check check bet", []int{1, 2, 6, 6, 1, 1, 1, 4, 4},
			strategy.Chances{Win: 24, Tie: 6, Lose: 6}, gamble.KlondikeRaise,
		},
		{ // 6/48 after one bet: just enough to risk 1 for a pot of 8
			"bet call bet call check check check bet", []int{3, 4, 6, 6, 1, 1, 1, 2, 2},
			strategy.Chances{Tie: 12, Lose: 24}, gamble.KlondikeCall,
		},
		{ // 22.5/75 after six bets: just too good to bluff
			strings.Repeat("check bet raise raise call ", 3), []int{6, 6, 6, 6, 1, 1, 1, 2, 3},
			strategy.Chances{Win: 22, Tie: 1, Lose: 13}, gamble.KlondikeCheck,
		},
	} {
		v := klondikeDeal(klondikeTexas, 99, c.moves, c.faces...).View(gamble.RogueSeat)
		testkit.Equal(t, testkit.Must(strategy.KlondikeChances(v)), c.chances)
		testkit.Equal(t, strategy.KlondikePlayer{}.Choose(testkit.NoRand(t), v), c.want)
	}
}

func TestKlondikePlayerKeepsAShareOfTheBoard(t *testing.T) {
	// Five sixes on the table tie every hand, so no number of bets should scare it off.
	const threeBets = "check bet call check bet call check bet call"
	s := klondikeDeal(klondikeTexas, 99, threeBets, 1, 2, 3, 4, 6, 6, 6, 6, 6)
	testkit.Equal(t, strategy.KlondikePlayer{}.Choose(nil, s.View(gamble.RogueSeat)), gamble.KlondikeBet)
	s = klondikeDeal(klondikeTexas, 99, threeBets+" check bet", 1, 2, 3, 4, 6, 6, 6, 6, 6)
	testkit.Equal(t, strategy.KlondikePlayer{}.Choose(nil, s.View(gamble.RogueSeat)), gamble.KlondikeCall)
	testkit.Equal(t, strategy.KlondikePlayer{}.Choose(nil, s.View(gamble.FoeSeat)), 0)
}

func TestKlondikeStrategyNeverPanics(t *testing.T) {
	testkit.Probe(t, strategy.KlondikePlayer{}, klondikePlan(), strategy.Chances{Win: 1}, strategy.KlondikeChances)
	testkit.Probe(t, func(rules gamble.Klondike, points int) {
		rules.Quick = true
		_, _ = strategy.QuickKlondike(rules, points, 1) // one point leaves no bidding to solve
	})
}
