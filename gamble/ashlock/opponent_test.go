package ashlock_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

var (
	opponent = bot.Func("opponent", ashlock.Opponent{}.Choose)
	honest   = bot.Func("honest", ashlock.Honest{}.Choose)
)

func TestPlayersMakeLegalMovesAndOnlyInTurn(t *testing.T) {
	players := []func(ashlock.Rand, ashlock.View) move{
		ashlock.Opponent{}.Choose, ashlock.Opponent{Truthful: true}.Choose, ashlock.Honest{}.Choose,
	}
	rapid.Check(t, func(t *rapid.T) {
		rounds, r := playRounds(anyRules(t), rapid.Uint64().Draw(t, "seed")), dice.Seeded(1)
		g := rounds[len(rounds)-1].states[rapid.IntRange(0, 13).Draw(t, "move")]
		seat, _ := g.Turn()
		v := g.View(seat)
		for i, choose := range players {
			m := choose(r, v)
			testkit.Must(g.Apply(r, m))
			testkit.Equal(t, i > 0 && v.Phase() == ashlock.ClaimPhase && m.Mix() != v.Truth(), false)
			testkit.Equal(t, choose(r, g.View(1-seat))+choose(r, g.View(ashlock.NoSeat)), 0)
		}
		testkit.Equal(t, ashlock.Opponent{}.Choose(nil, v), ashlock.Honest{}.Choose(nil, v))
	})
}

func TestHonestPlaysTheBestCardsThatItCanPayFor(t *testing.T) {
	for costs, want := range map[ashlock.Costs]string{
		{}:                      "siege 10, siege 9, cavalry 7",
		{Siege: 4}:              "siege 10, siege 9, cavalry 7",
		{Siege: 4, Cavalry: 3}:  "siege 10, siege 9, infantry 4",
		{Siege: 5}:              "siege 10, siege 9",
		{Siege: 9, Infantry: 2}: "siege 10, ambush",
	} {
		v := honestly(deal(ashlock.Rules{Costs: costs}, "ambush 3 3 4 7 9 10", "", ""), 13).View(0)
		testkit.Equal(t, v.Deployment().String(), want)
		testkit.Equal(t, v.Claim(0), v.Truth())
		testkit.Equal(t, strings.Contains(v.String(), "read"), false) // it made no checks
	}
	testkit.Equal(t, honestly(deal(ashlock.Rules{}, "", "", ""), 14).View(0).Events()[0].Kind, ashlock.Revealed)
}

func TestOpponentMakesSensibleChoices(t *testing.T) {
	choose := func(g ashlock.Game) move { return ashlock.Opponent{}.Choose(dice.Seeded(1), g.View(0)) }
	var rules ashlock.Rules
	match, giants := ashlock.Rules{MatchToStand: true}, bid{"10 9 8", "", 6}

	testkit.Equal(t, choose(play(deal(rules, "10 10 9", "", ""), "deploy 10")), ashlock.Add(10, 9))
	testkit.Equal(t, choose(play(deal(rules, "1 2 3 4 5 6 9", "", ""), "deploy 1")), ashlock.Add())
	testkit.Equal(t, choose(play(face(rules, bid{"9 8 7", "", 6}, giants), noChecks)), ashlock.Stand) // that costs no more
	testkit.Equal(t, choose(play(face(match, bid{"1", "", 1}, giants), noChecks)), ashlock.Fold)
	testkit.Equal(t, choose(play(face(rules, bid{"1", "siege", 2}, giants), noChecks)), ashlock.Fold)
	testkit.Equal(t, choose(play(face(match, giants, bid{"1", "", 1}), noChecks)), ashlock.Stand)

	// With a sure win it lies, for the rattle, and under A25 to raise the stakes.
	sure := play(deal(match, "10 10 9", "1", ""), "deploy 10; add 10 9; deploy 1; add nothing")
	claim := choose(sure)
	testkit.Equal(t, claim.Mix() != sure.View(0).Truth(), true)
	testkit.Equal(t, choose(play(sure, claim.String())).Amount() > 6, true)
}

// The tournaments of docs/rules/ashlock.md are far longer; this one is a tripwire.
func TestOpponentBeatsHonest(t *testing.T) {
	opts := bot.TournamentOptions{Games: 30, Seed: 1}
	result := testkit.Must(bot.Tournament(t.Context(), ashlock.Rules{}.Start, opts, opponent, honest))
	if share := result.Standings[0].Overall.Share; share.Low <= 0.5 {
		t.Fatalf("the opponent scores %v", share)
	}
}

func TestOpponentBeatsAPlayerWhoLeadsOneGoodCard(t *testing.T) {
	miser := bot.Func("miser", func(r ashlock.Rand, v ashlock.View) move {
		if v.Phase() == ashlock.AddPhase {
			return ashlock.Add()
		}
		return ashlock.Honest{}.Choose(r, v)
	})
	opts := bot.TournamentOptions{Games: 12, Seed: 1}
	result := testkit.Must(bot.Tournament(t.Context(), ashlock.Rules{}.Start, opts, opponent, miser))
	if share := result.Standings[0].Overall.Share; share.Mean < 0.7 {
		t.Fatalf("the opponent scores %v", share)
	}
}
