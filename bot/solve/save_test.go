package solve_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/solve"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
)

// reloaded saves and loads a plan, and checks that it saves the same again.
func reloaded[V any, M comparable](t *testing.T, plan *solve.Plan[V, M]) *solve.Plan[V, M] {
	t.Helper()
	var loaded solve.Plan[V, M]
	saved := testkit.Must(json.Marshal(plan))
	testkit.Equal(t, json.Unmarshal(saved, &loaded), nil)
	testkit.Equal(t, string(testkit.Must(json.Marshal(loaded))), string(saved))
	testkit.Equal(t, loaded.String(), plan.String())
	return &loaded
}

func TestALoadedPlanPlaysTheSameGames(t *testing.T) {
	plan := testkit.Must(solve.Game(t.Context(), leduc, solve.Options{MaxIterations: 20}))
	loaded := reloaded(t, plan)
	play := func(p *solve.Plan[poker, bid]) bot.Result {
		return testkit.Must(bot.Tournament(t.Context(), leduc, bot.TournamentOptions{}, p.Agent(), bot.Random[poker]()))
	}
	testkit.Equal(t, play(loaded), play(plan))

	got := slices.Collect(loaded.Decisions())
	for i, want := range slices.Collect(plan.Decisions()) {
		testkit.Equal(t, [][]bid{got[i].Made, got[i].Moves}, [][]bid{want.Made, want.Moves})
		testkit.Equal(t, got[i].Chances, want.Chances)
	}
	first := testkit.Must(leduc(dice.Seeded(1))).View(0)
	testkit.Equal(t, testkit.Must(loaded.Agent().Choose(t.Context(), dice.Seeded(1), first)),
		testkit.Must(plan.Agent().Choose(t.Context(), dice.Seeded(1), first)))
	testkit.Equal(t, string(testkit.Must(json.Marshal(solve.Plan[poker, bid]{}))), "null")
}

func storedKuhnPlan(t *testing.T) (*solve.Plan[poker, bid], []byte) {
	t.Helper()
	var plan solve.Plan[poker, bid]
	saved := testkit.Must(os.ReadFile("testdata/v1/kuhn.json"))
	testkit.Equal(t, json.Unmarshal(saved, &plan), nil)
	return &plan, saved
}

func TestAStoredPlanStillCannotBeBeaten(t *testing.T) {
	plan, _ := storedKuhnPlan(t)
	near(t, "the value", plan.Value(), -1.0/18, 1e-4)
	near(t, "the exploitability", exploitability(t, kuhn, plan.Agent()), 0, 1e-4)
}

func TestAPlanThatIsLoadedForAnotherGameRefusesToPlay(t *testing.T) {
	plan, saved := storedKuhnPlan(t)
	_, _, err := bot.Play(t.Context(), leduc, 1, nil, plan.Agent(), plan.Agent())
	testkit.Refused(t, err, solve.ErrInvalid, "not the game that was solved")
	testkit.Refused(t, json.Unmarshal(saved, new(solve.Plan[poker, bool])), solve.ErrInvalid, "moves")
}

func TestADamagedPlanIsRefusedOrPlaysLegally(t *testing.T) {
	good, saved := storedKuhnPlan(t)
	for damaged := range testkit.Damaged(saved) {
		plan := *good
		if err := json.Unmarshal(damaged, &plan); err != nil {
			testkit.Refused(t, err, solve.ErrInvalid)
			testkit.Equal(t, plan.String(), good.String())
			continue
		}
		testkit.Equal(t, len(slices.Collect(plan.Decisions())), plan.Infosets())
		if _, _, err := bot.Play(t.Context(), kuhn, 1, nil, plan.Agent(), plan.Agent()); err != nil {
			testkit.Refused(t, err, solve.ErrInvalid, "the plan has no move here")
		}
	}
}

// A sealed game is Kuhn poker with moves that JSON cannot see into.
type (
	sealed    struct{ poker }
	sealedBid struct{ bid bid }
)

func (s sealed) View(seat int) sealed     { return sealed{s.poker.View(seat)} }
func (s sealed) Sample(r bot.Rand) sealed { return sealed{s.poker.Sample(r)} }

func (s sealed) AppendMoves(dst []sealedBid) []sealedBid {
	for _, m := range s.poker.AppendMoves(nil) {
		dst = append(dst, sealedBid{m})
	}
	return dst
}

func (s sealed) Apply(r bot.Rand, m sealedBid) (sealed, error) {
	next, err := s.poker.Apply(r, m.bid)
	return sealed{next}, err
}

func TestAPlanThatWouldNotLoadIsNotSaved(t *testing.T) {
	start := func(r bot.Rand) (sealed, error) {
		p, err := kuhn(r)
		return sealed{p}, err
	}
	_, err := json.Marshal(testkit.Must(solve.Game(t.Context(), start, solve.Options{})))
	testkit.Refused(t, err, solve.ErrInvalid, "give them MarshalText")
}
