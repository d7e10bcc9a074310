package expert_test

import (
	"context"
	"slices"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

var (
	ashlockOpponent  = bot.Func("opponent", ashlock.Opponent{}.Choose)
	skirmishOpponent = bot.Func("opponent", skirmish.Opponent{}.Choose)
)

func battle(rules skirmish.Rules, s skirmish.Scenario) func(bot.Rand) (skirmish.Game, error) {
	return func(r bot.Rand) (skirmish.Game, error) { return rules.Start(r, s) }
}

func TestAshlockExpertFoldsOnlyIfStandingCouldCostMore(t *testing.T) {
	agent, honest := expert.Ashlock(bot.Budget{Playouts: 50}), bot.Func("honest", ashlock.Honest{}.Choose)
	for _, rules := range []ashlock.Rules{{}, {MatchToStand: true}} {
		folded := false
		for seed := range uint64(5) {
			_, record, err := bot.Play(t.Context(), rules.Start, seed, nil, agent, honest)
			if err != nil {
				t.Fatal(err)
			}
			folded = folded || slices.Contains(record.Moves, ashlock.Fold)
		}
		if folded != rules.MatchToStand {
			t.Errorf("with MatchToStand %v, whether the expert ever folded is %v", rules.MatchToStand, folded)
		}
	}
}

// hurried is an agent whose deadline has always passed.
type hurried[V any, M comparable] struct{ bot.Agent[V, M] }

func (h hurried[V, M]) Choose(ctx context.Context, r bot.Rand, v V) (M, error) {
	ctx, cancel := context.WithTimeout(ctx, 0)
	defer cancel()
	return h.Agent.Choose(ctx, r, v)
}

// beats checks that an agent wins at least a share of a short tournament.
func beats[S bot.State[S, V, M], V any, M comparable](
	t *testing.T, start func(bot.Rand) (S, error), games int, share float64, agent, other bot.Agent[V, M],
) {
	t.Helper()
	result, err := bot.Tournament(t.Context(), start, bot.TournamentOptions{Games: games, Seed: 1}, agent, other)
	if err != nil {
		t.Fatal(err)
	}
	if result.Standings[0].Overall.Share.Mean < share {
		t.Errorf("want a share of at least %v, got\n%v", share, result)
	}
}

func TestWithNoTimeAnExpertStillPlaysSensibly(t *testing.T) {
	beats(t, ashlock.Rules{}.Start, 20, 0.9,
		hurried[ashlock.View, ashlock.Move]{expert.Ashlock(bot.Budget{})}, bot.Random[ashlock.View]())
	beats(t, battle(skirmish.Rules{}, skirmish.Ruin()), 10, 0.9,
		hurried[skirmish.View, skirmish.Move]{expert.Skirmish(bot.Budget{})}, bot.Random[skirmish.View]())
}

// Random play leads the experts into positions that they would not reach themselves.
func TestExpertsPlayLegallyUnderOtherRules(t *testing.T) {
	for _, rules := range []ashlock.Rules{
		{MatchToStand: true, BoldClaims: true, Skills: [2]ashlock.Skills{{Perception: 9}, {Deception: -9}}},
		{Costs: ashlock.Costs{Scout: 4, Infantry: 6, Cavalry: 9, Siege: 10}},
	} {
		beats(t, rules.Start, 4, 0.5, expert.Ashlock(bot.Budget{Playouts: 200}), bot.Random[ashlock.View]())
	}
	noObjectives := skirmish.Ruin()
	noObjectives.Objectives = nil
	beats(t, battle(skirmish.Rules{Turns: 3, Chips: 3, HandSize: 20}, noObjectives), 4, 0.5,
		expert.Skirmish(bot.Budget{Playouts: 4}), bot.Random[skirmish.View]())
}

func TestSkirmishExpertGoesRoundALongWall(t *testing.T) {
	s := testkit.Must(skirmish.ParseScenario([]byte(`{
		"name": "The Long Wall", "table": {"width": 900, "depth": 700},
		"terrain": [{"at": {"x": 200, "y": 0}, "width": 20, "depth": 560, "height": 200}],
		"objectives": [{"name": "the well", "at": {"x": 330, "y": 80}}],
		"forces": [
			{"name": "West", "models": [{"name": "Walker", "at": {"x": 100, "y": 80}, "wounds": 2, "max_bid": 1, "dice": 2}]},
			{"name": "East", "models": [{"name": "Idler", "at": {"x": 870, "y": 30}, "wounds": 2, "max_bid": 1, "dice": 2}]}
		]}`)))
	idle := bot.Pure("idle", func(v skirmish.View) skirmish.Move {
		moves := v.AppendMoves(nil)
		return moves[len(moves)-1]
	})
	claimed := func(agent bot.Agent[skirmish.View, skirmish.Move]) int {
		end, _, err := bot.Play(t.Context(), battle(skirmish.Rules{}, s), 1, nil, agent, idle)
		if err != nil {
			t.Fatal(err)
		}
		return end.View(0).Player(0).Objectives
	}
	testkit.Equal(t, claimed(skirmishOpponent), 1)
	testkit.Equal(t, claimed(expert.Skirmish(bot.Budget{})), 1)
}

func TestExpertsRefuseWhatTheyCannotPlay(t *testing.T) {
	r := dice.Seeded(1)
	_, err := expert.Ashlock(bot.Budget{}).Choose(t.Context(), r, ashlock.View{})
	testkit.Refused(t, err, bot.ErrIllegal, "no moves")
	_, err = expert.Skirmish(bot.Budget{}).Choose(t.Context(), r, testkit.Must(skirmish.Rules{}.Start(r, skirmish.Duel())).View(skirmish.NoSeat))
	testkit.Refused(t, err, bot.ErrIllegal, "no moves")
	_, err = expert.Ashlock(bot.Budget{Playouts: -1}).Choose(t.Context(), r, testkit.Must(ashlock.Rules{}.Start(r)).View(0))
	testkit.Refused(t, err, bot.ErrInvalid, "playouts")
}

// benchmarkMove times a move of the agent, with any replies, in one game after
// another. Its moves differ greatly in cost, so time a thousand or more.
func benchmarkMove[S bot.State[S, V, M], V any, M comparable](
	b *testing.B, start func(bot.Rand) (S, error), agent, other bot.Agent[V, M],
) {
	b.Helper()
	r := dice.Seeded(1)
	s, own := testkit.Must(start(r)), 0
	for b.Loop() {
		for moved := false; !moved; {
			seat, ok := s.Turn()
			if !ok {
				s, own = testkit.Must(start(r)), 1-own
				continue
			}
			mover := other
			if seat == own {
				mover, moved = agent, true
			}
			s = testkit.Must(s.Apply(r, testkit.Must(mover.Choose(b.Context(), r, s.View(seat)))))
		}
	}
}

func BenchmarkAshlockMove(b *testing.B) {
	benchmarkMove(b, ashlock.Rules{}.Start, expert.Ashlock(bot.Budget{}), ashlockOpponent)
}

func BenchmarkDuelMove(b *testing.B) {
	benchmarkMove(b, battle(skirmish.Rules{}, skirmish.Duel()), expert.Skirmish(bot.Budget{}), skirmishOpponent)
}

func BenchmarkRuinMove(b *testing.B) {
	benchmarkMove(b, battle(skirmish.Rules{}, skirmish.Ruin()), expert.Skirmish(bot.Budget{}), skirmishOpponent)
}
