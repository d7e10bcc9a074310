package solve_test

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/solve"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
)

func TestAPlanWinsItsValueInPlay(t *testing.T) {
	plan := testkit.Must(solve.Game(t.Context(), kuhn, solve.Options{}))
	agent := plan.Agent()
	result := testkit.Must(bot.Tournament(t.Context(), kuhn, bot.TournamentOptions{Games: 20_000, FixedSeats: true}, agent, agent))
	if score := result.Standings[0].Overall.Score; score.Low > plan.Value() || score.High < plan.Value() {
		t.Errorf("it scores %v in seat 0, but its value is %v", score, plan.Value())
	}
}

func TestAPlansAgentNeedsNoMemoryIfViewsShowAll(t *testing.T) {
	plan := testkit.Must(solve.Game(t.Context(), kuhn, solve.Options{}))
	agent := plan.Agent()
	for d := range plan.Decisions() {
		moves := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (bid, error) { return agent.Choose(t.Context(), r, d.View) }))
		for i, move := range d.Moves {
			chance, _ := moves.P(move).Float64()
			near(t, "the chance of a move", chance, d.Chances[i], 1e-9)
		}
		_, err := agent.Choose(t.Context(), nil, d.View)
		testkit.Refused(t, err, solve.ErrInvalid)
	}
}

func TestAPlansAgentRefusesToGuess(t *testing.T) {
	plan := testkit.Must(solve.Game(t.Context(), liarsDice(2), solve.Options{}))
	state := testkit.Must(liarsDice(2)(dice.Seeded(1)))
	state.claims = []claim{0, 1, 3} // which looks to seat 1 like an opening claim of 3
	_, err := plan.Agent().Choose(t.Context(), dice.Seeded(1), state.View(1))
	testkit.Refused(t, err, solve.ErrInvalid, "needs memory")

	_, _, err = bot.Play(t.Context(), liarsDice(3), 1, nil, plan.Agent(), plan.Agent())
	testkit.Refused(t, err, solve.ErrInvalid, "not the game that was solved")

	state.claims = nil
	for _, seat := range []int{-1, 1, 2} {
		player := plan.Agent().(bot.MemoryAgent[liarView, claim]).NewPlayer(seat)
		player.Observe(state.View(1))
		_, err = player.Choose(t.Context(), dice.Seeded(1), state.View(1))
		testkit.Refused(t, err, solve.ErrInvalid, "not this seat's turn")
	}
}

func TestADecisionHasItsHistory(t *testing.T) {
	found := 0
	for d := range testkit.Must(solve.Game(t.Context(), kuhn, solve.Options{})).Decisions() {
		if d.View.bids == "cr" {
			found++
			testkit.Equal(t, []string{d.Seen[0].bids, d.Seen[1].bids}, []string{"", "c"})
			testkit.Equal(t, [][]bid{d.Made, d.Moves}, [][]bid{{call}, {fold, call}})
		}
	}
	testkit.Equal(t, found, 3)
}

func exploitability(t *testing.T, start func(bot.Rand) (poker, error), agent bot.Agent[poker, bid]) float64 {
	t.Helper()
	return testkit.Must(solve.Exploitability(t.Context(), start, solve.Options{}, agent))
}

// The figures are OpenSpiel's, whose unit is half of ours.
func TestTheExploitabilityOfRandomPlay(t *testing.T) {
	near(t, "at Kuhn poker it", exploitability(t, kuhn, bot.Random[poker]())/2, 11.0/24, 1e-12)
	near(t, "at Leduc poker it", exploitability(t, leduc, bot.Random[poker]())/2, 2.373611, 1e-6)
}

func TestKuhnsOwnEquilibriumCannotBeExploited(t *testing.T) {
	bold := map[string][4]float64{"": {1: 0.2, 3: 0.6}, "c": {1: 1.0 / 3, 3: 1}, "r": {2: 1.0 / 3, 3: 1}, "cr": {2: 0.2 + 1.0/3, 3: 1}}
	agent := solve.Mixed("Kuhn", func(p poker, m bid) float64 {
		chance := bold[p.bids][p.cards[p.viewer]]
		if m == p.AppendMoves(nil)[0] {
			return 1 - chance
		}
		return chance
	})
	near(t, "the exploitability", exploitability(t, kuhn, agent), 0, 1e-8)
}

// A moody player tosses one coin in each game, and then always makes its first listed move or its last.
type moody struct {
	tossed bool
	mood   int
}

func (*moody) Observe(poker) {}

func (m *moody) Choose(_ context.Context, r bot.Rand, p poker) (bid, error) {
	if !m.tossed {
		m.tossed, m.mood = true, r.IntN(2)
	}
	return p.AppendMoves(nil)[m.mood], nil
}

// At Kuhn poker that comes to random play, but for always folding after a check.
func TestAPlayersEarlierDrawsAreCountedWithItsLaterOnes(t *testing.T) {
	alike := solve.Mixed("alike", func(p poker, m bid) float64 {
		if p.bids == "cr" && m == call {
			return 0
		}
		return 1
	})
	got := exploitability(t, kuhn, bot.WithMemory("moody", func(int) bot.Player[poker, bid] { return &moody{} }))
	near(t, "the exploitability", got, exploitability(t, kuhn, alike), 1e-12)
	testkit.Equal(t, got > exploitability(t, kuhn, bot.Random[poker]())+0.1, true)
}

func TestAnAgentThatCannotBeCountedIsRefused(t *testing.T) {
	weighing := func(weight float64) bot.Agent[poker, bid] {
		return solve.Mixed("odd", func(poker, bid) float64 { return weight })
	}
	for phrase, agent := range map[string]bot.Agent[poker, bid]{
		"the agent is nil":          nil,
		"where the game lists":      bot.Pure("wild", func(poker) bid { return fold }),
		"its new player is nil":     bot.WithMemory[poker, bid]("absent", nil),
		`of agent "unset" is nil`:   solve.Mixed[poker]("unset", (func(poker, bid) float64)(nil)),
		"the negative weight -1":    weighing(-1),
		"listed moves add up to 0":  weighing(0),
		"listed moves add up to Na": weighing(math.NaN()),
	} {
		_, err := solve.Exploitability(t.Context(), kuhn, solve.Options{}, agent)
		testkit.Refused(t, err, solve.ErrInvalid, phrase)
	}
	for _, search := range []bot.Agent[poker, bid]{
		bot.Search[poker](bot.SearchOptions{}),
		bot.Search[poker](bot.SearchOptions{Budget: bot.Budget{Playouts: 30}}),
		bot.PlayoutSearch(bot.PlayoutOptions[poker, poker, bid]{}),
	} {
		_, err := solve.Exploitability(t.Context(), kuhn, solve.Options{}, search)
		testkit.Refused(t, err, solve.ErrTooBig, "cannot count the moves of agent", search.Name(), "Mixed", "bot.Tournament")
		if said := err.Error(); strings.Contains(said, "Deck.Pick") || strings.Contains(said, "Sample") {
			t.Errorf("the advice for an agent is that for a rule: %s", said)
		}
	}
}
