package solve_test

import (
	"context"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/solve"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.9f, want %.9f within %g", what, got, want, within)
	}
}

func TestKuhnPoker(t *testing.T) {
	plan := testkit.Must(solve.Game(t.Context(), kuhn, solve.Options{}))
	testkit.Equal(t, plan.Infosets(), 12)
	near(t, "the value", plan.Value(), -1.0/18, 1e-5)
	near(t, "the exploitability", plan.Exploitability(), 0, 1e-4)

	// Seat 1 has only one equilibrium, which Kuhn gave. This is how often it makes its last listed move.
	want := map[string]float64{"1 c": 1.0 / 3, "1 r": 0, "2 c": 0, "2 r": 1.0 / 3, "3 c": 1, "3 r": 1}
	for d := range plan.Decisions() {
		if spot := fmt.Sprint(d.View.cards[1], " ", d.View.bids); d.Seat == 1 {
			near(t, "the chance at "+spot, d.Chances[1], want[spot], 0.002)
			delete(want, spot)
		}
	}
	testkit.Equal(t, len(want), 0)
}

// The figures are OpenSpiel's. The golden file holds every platform to the same rounding.
func TestLeducPoker(t *testing.T) {
	plan := testkit.Must(solve.Game(t.Context(), leduc, solve.Options{}))
	testkit.Equal(t, plan.Infosets(), 936)
	near(t, "the value", plan.Value(), -0.0856, 2e-5)
	near(t, "the exploitability", plan.Exploitability(), 0, 1e-4)
	testkit.Golden(t, "leduc.golden", fmt.Sprintln(plan)+fmt.Sprintln(plan.Value(), plan.Exploitability()))
}

func quickKlondike(rules gamble.Klondike) func(bot.Rand) (gamble.KlondikeRound, error) {
	rules.Quick = true
	return func(r bot.Rand) (gamble.KlondikeRound, error) { return rules.Start(r, 20, 20) }
}

// Each seat decides after every rising list of claims of the right length, with each face.
func TestViewsMayForgetAndHoldSlicesAndPointers(t *testing.T) {
	start := liarsDice(4)
	plan := testkit.Must(solve.Game(t.Context(), start, solve.Options{}))
	testkit.Equal(t, plan.Infosets(), 4<<8)
	near(t, "the value", plan.Value(), 1.0/16, 1e-4)
	near(t, "its agent's exploitability",
		testkit.Must(solve.Exploitability(t.Context(), start, solve.Options{}, plan.Agent())), plan.Exploitability(), 1e-8)
}

func TestTheDefaultGoalSuitsAnyScale(t *testing.T) {
	for _, stake := range []float64{0, 1e-9, 1, 1000} {
		plan := testkit.Must(solve.Game(t.Context(), plainGuess("", stake).start, solve.Options{}))
		testkit.Equal(t, plan.Infosets(), 2)
		near(t, "the value", plan.Value(), stake/3, stake*1e-4)
	}
}

func TestAViewsEqualMethodSaysWhatItsSeatKnows(t *testing.T) {
	plan := testkit.Must(solve.Game(t.Context(), discreetGuess.start, solve.Options{}))
	testkit.Equal(t, plan.Infosets(), 2)
	near(t, "the value", plan.Value(), 1.0/3, 1e-4)
	testkit.Must(bot.Tournament(t.Context(), discreetGuess.start, bot.TournamentOptions{Games: 40}, plan.Agent(), plan.Agent()))
}

// Its view never shows the first number, so it can name another only by memory.
func TestAGameForOneIsPlayedFromMemory(t *testing.T) {
	start := plainGuess("for one", 1).start
	plan := testkit.Must(solve.Game(t.Context(), start, solve.Options{}))
	testkit.Equal(t, plan.Infosets(), 4)
	near(t, "the value", plan.Value(), 1, 1e-4)
	result := testkit.Must(bot.Tournament(t.Context(), start, bot.TournamentOptions{Games: 100}, plan.Agent()))
	testkit.Equal(t, result.Standings[0].Overall.Wins, 100)
	near(t, "the shortfall of random play",
		testkit.Must(solve.Exploitability(t.Context(), start, solve.Options{}, bot.Random[guessView]())), 2.0/3, 1e-12)
}

func TestProgressEndsAtTheGoalOrTheLastIteration(t *testing.T) {
	var reports []solve.Progress
	opts := solve.Options{Goal: 0.01, Progress: func(p solve.Progress) { reports = append(reports, p) }}
	plan := testkit.Must(solve.Game(t.Context(), leduc, opts))
	testkit.Equal(t, reports[0], solve.Progress{States: 9300, Infosets: 936})
	testkit.Equal(t, reports[len(reports)-1].Exploitability, plan.Exploitability())
	testkit.Equal(t, plan.Exploitability() <= 0.01 && reports[len(reports)-2].Exploitability > 0.01, true)

	opts.MaxIterations = 7
	plan = testkit.Must(solve.Game(t.Context(), leduc, opts))
	testkit.Equal(t, reports[len(reports)-1], solve.Progress{States: 9300, Infosets: 936, Iterations: 7, Exploitability: plan.Exploitability()})
}

func TestAStoppedSolverReturnsThePlanSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	plan, err := solve.Game(ctx, leduc, solve.Options{Progress: func(p solve.Progress) {
		if p.Iterations == 40 {
			stop()
		}
	}})
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, plan.Value(), testkit.Must(solve.Game(t.Context(), leduc, solve.Options{MaxIterations: 41})).Value())

	plan, err = solve.Game(ctx, kuhn, solve.Options{})
	testkit.Refused(t, err, context.Canceled)
	testkit.Equal(t, plan == nil, true)
}

func TestADeadlineStopsTheWalk(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer stop()
	plan, err := solve.Game(ctx, liarsDice(6), solve.Options{})
	testkit.Refused(t, err, context.DeadlineExceeded)
	testkit.Equal(t, plan == nil, true)
}

func TestAGameBeyondTheBudgetIsRefusedWithItsSize(t *testing.T) {
	testkit.Must(solve.Game(t.Context(), kuhn, solve.Options{MaxStates: 54}))
	_, err := solve.Game(t.Context(), kuhn, solve.Options{MaxStates: 53})
	testkit.Refused(t, err, solve.ErrTooBig, "budget of 53: stopped after 54 states and 12 information sets")
	_, err = solve.Game(t.Context(), kuhn, solve.Options{MaxStates: 5})
	testkit.Refused(t, err, solve.ErrTooBig, "cannot count the deals", "budget of 5 states")

	texas := func(r bot.Rand) (gamble.KlondikeRound, error) { return gamble.Klondike{}.Start(r, 20, 20) }
	_, err = solve.Game(t.Context(), texas, solve.Options{})
	testkit.Refused(t, err, solve.ErrTooBig, "far more states than the budget of 2000000", "stopped after 200")
	// Most random games of this are short, but most of its billion states are in long ones.
	_, err = solve.Game(t.Context(), liarsDice(11), solve.Options{})
	testkit.Refused(t, err, solve.ErrTooBig, "far more states than the budget")
	_, err = solve.Game(t.Context(), ashlock.Rules{}.Start, solve.Options{})
	testkit.Refused(t, err, solve.ErrTooBig, "cannot count the deals: a shuffle has too many orders")

	for flaw, phrase := range map[string]string{"endless": "may never end", "rolls a huge die": `results of the move "0": a die has too many sides`} {
		_, err = solve.Game(t.Context(), plainGuess(flaw, 1).start, solve.Options{})
		testkit.Refused(t, err, solve.ErrTooBig, phrase)
	}
}

func TestAGameJustBeyondTheBudgetIsCountedAndNotWalked(t *testing.T) {
	const states = 25 * (1<<11 - 1) // of Liar's Dice with five faces
	walked := 0
	opts := solve.Options{MaxStates: states / 2, MaxIterations: 1, Progress: func(p solve.Progress) { walked = p.States }}
	_, err := solve.Game(t.Context(), liarsDice(5), opts)
	testkit.Refused(t, err, solve.ErrTooBig, "budget of 25587: stopped after counting 25588")
	opts.MaxStates = states
	testkit.Must(solve.Game(t.Context(), liarsDice(5), opts))
	testkit.Equal(t, walked, states)
}

func TestChanceFromElsewhereIsRefused(t *testing.T) {
	own := dice.Seeded(1)
	_, err := solve.Game(t.Context(), func(bot.Rand) (*liar, error) { return liarsDice(2)(own) }, solve.Options{})
	testkit.Refused(t, err, solve.ErrInvalid, "the function that starts the game has different results for the same draws")

	agent := bot.Pure("own dice", func(v liarView) claim {
		moves := v.AppendMoves(nil)
		return moves[own.IntN(len(moves))]
	})
	_, err = solve.Exploitability(t.Context(), liarsDice(2), solve.Options{}, agent)
	testkit.Refused(t, err, solve.ErrInvalid, `agent "own dice" in seat 0: its choice has different results`)
}

func TestABrokenGameIsRefused(t *testing.T) {
	for flaw, phrase := range map[string]string{
		"three seats":           "this one has 3",
		"turn for seat 2":       "has a turn for seat 2",
		"no moves":              "lists no moves",
		"refuses":               `lists the move "0", yet refuses it: guess: no`,
		"moves tell":            "seat 1 has the moves [0 1 2] in one state and [2] in another",
		"NaN":                   "a score of NaN",
		"both win":              "sum to zero, but are 1 and 1",
		"view holds the number": "holds something that the seat cannot see",
		"appends in place":      "an old view has changed",
		"rolls its own die":     `the move "0" has different results for the same draws`,
		"rolls in place":        "an old state has changed",
	} {
		_, err := solve.Game(t.Context(), plainGuess(flaw, 1).start, solve.Options{})
		testkit.Refused(t, err, solve.ErrInvalid, phrase)
	}
	_, err := solve.Game(t.Context(), quickKlondike(gamble.Klondike{Blind: 9}), solve.Options{})
	testkit.Refused(t, err, solve.ErrInvalid)
	testkit.Refused(t, err, gamble.ErrInvalid, "blind")
}

func TestBadOptionsAreRefused(t *testing.T) {
	for phrase, opts := range map[string]solve.Options{
		"above zero, not -1":             {Goal: -1},
		"above zero, not NaN":            {Goal: math.NaN()},
		"above zero, not +Inf":           {Goal: math.Inf(1)},
		"iterations must be from 1 to 1": {MaxIterations: -1},
		"states must be from 1 to 2":     {MaxStates: math.MaxInt32},
	} {
		_, err := solve.Game(t.Context(), kuhn, opts)
		testkit.Refused(t, err, solve.ErrInvalid, phrase)
	}
	_, err := solve.Game[poker](t.Context(), nil, solve.Options{})
	testkit.Refused(t, err, solve.ErrInvalid, "starts the game is nil")
}

func TestANilOrZeroPlanCoversNoGame(t *testing.T) {
	for _, plan := range []*solve.Plan[poker, bid]{nil, {}} {
		testkit.Equal(t, fmt.Sprint(plan, plan.Infosets(), plan.Value(), plan.Exploitability()), "no plan 0 0 0")
		for range plan.Decisions() {
			t.Error("it has a decision")
		}
		_, err := plan.Agent().Choose(t.Context(), dice.Seeded(1), poker{})
		testkit.Refused(t, err, solve.ErrInvalid, "has no move here")
		_, _, err = bot.Play(t.Context(), kuhn, 1, nil, plan.Agent(), plan.Agent())
		testkit.Refused(t, err, solve.ErrInvalid, "has no move here")
	}
}
