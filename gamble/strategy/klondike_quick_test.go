package strategy_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/internal/testkit"
)

var klondikePlan = sync.OnceValue(func() *strategy.QuickKlondikePlan {
	return testkit.Must(strategy.QuickKlondike(klondikeQuick, gamble.MaxStake, gamble.MaxStake))
})

var (
	klondikeBestDice  = []int{6, 6, 6, 6, 6}
	klondikeWorstDice = []int{1, 2, 3, 4, 5}
)

// klondikeQuickView gives both sides the same dice, and returns the view of the one to bid.
func klondikeQuickView(rules gamble.Klondike, points int, moves string, faces []int) gamble.KlondikeView {
	s := klondikeDeal(rules, points, moves, slices.Concat(faces, faces)...)
	seat, _ := s.Turn()
	return s.View(seat)
}

func klondikeNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.9f, want %.9f within %g", what, got, want, within)
	}
}

func TestQuickKlondikeMatchesTheReference(t *testing.T) {
	values := klondikeReference(t).Values
	plans := map[int]*strategy.QuickKlondikePlan{
		0: testkit.Must(strategy.QuickKlondike(gamble.Klondike{Quick: true, MaxBets: 1}, 9, 9)),
		2: klondikePlan(),
	}
	testkit.Equal(t, len(values), len(plans))
	for _, want := range values {
		plan := plans[want.Raises]
		klondikeNear(t, "the value", plan.Value(gamble.RogueSeat), want.Value, 2e-7)
		klondikeNear(t, "the exploitability", plan.Exploitability(), 0, 1e-5)
		testkit.Equal(t, []float64{plan.Value(gamble.FoeSeat), plan.Value(2)}, []float64{-plan.Value(gamble.RogueSeat), 0})
	}
	// A purse of 2 allows one bet, which is the game with no raises.
	short := testkit.Must(strategy.QuickKlondike(klondikeQuick, 9, 2))
	testkit.Equal(t, short.Value(gamble.RogueSeat), plans[0].Value(gamble.RogueSeat))
	blind := testkit.Must(strategy.QuickKlondike(klondikeQuick, 1, 9))
	klondikeNear(t, "the value with no bidding", blind.Value(gamble.RogueSeat), 0, 1e-12)
	klondikeNear(t, "its exploitability", blind.Exploitability(), 0, 1e-12)
}

// klondikeHolding is one of the 252 hands, with the chance of holding it.
type klondikeHolding struct {
	hand   gamble.KlondikeHand
	faces  []int
	chance float64
}

func klondikeHoldings() (all []klondikeHolding) {
	places := map[gamble.KlondikeHand]int{}
	for n := range 7776 {
		hand := testkit.Must(gamble.BestKlondikeHand(n%6+1, n/6%6+1, n/36%6+1, n/216%6+1, n/1296+1))
		if _, seen := places[hand]; !seen {
			places[hand] = len(all)
			all = append(all, klondikeHolding{hand: hand, faces: hand.Faces()})
		}
		all[places[hand]].chance += 1.0 / 7776
	}
	return all
}

// klondikeBestReply returns what each hand can win against the plan after these
// moves. It shares nothing with the solver: it asks the plan as a user would.
func klondikeBestReply(plan *strategy.QuickKlondikePlan, seat int, moves string, theirs []klondikeHolding) []float64 {
	v, ev := klondikeQuickView(klondikeQuick, 9, moves, klondikeBestDice), make([]float64, len(theirs))
	turn, open := v.Turn()
	if !open {
		for i, my := range theirs {
			for _, their := range theirs {
				sign := my.hand.Compare(their.hand)
				if strings.HasSuffix(moves, "fold") {
					sign = 2*((v.Step()+seat+1)%2) - 1
				}
				ev[i] += their.chance * float64(sign*min(v.Staked(0), v.Staked(1)))
			}
		}
		return ev
	}
	for n, m := range v.AppendMoves(nil) {
		reach := slices.Clone(theirs)
		for i := 0; turn != seat && i < len(reach); i++ {
			chance, _ := plan.Chance(klondikeQuickView(klondikeQuick, 9, moves, reach[i].faces), m)
			reach[i].chance *= chance
		}
		for i, after := range klondikeBestReply(plan, seat, moves+" "+m.String(), reach) {
			if turn != seat || n == 0 {
				ev[i] += after
			} else {
				ev[i] = max(ev[i], after)
			}
		}
	}
	return ev
}

func TestQuickKlondikeExploitabilityIsWhatABestReplyWins(t *testing.T) {
	holdings, won := klondikeHoldings(), 0.0
	for seat := range 2 {
		for i, ev := range klondikeBestReply(klondikePlan(), seat, "", holdings) {
			won += holdings[i].chance * ev
		}
	}
	klondikeNear(t, "a best reply's gain", won, klondikePlan().Exploitability(), 1e-12)
}

// klondikeDraw is a source of chance that always falls this far through its range.
type klondikeDraw float64

func (d klondikeDraw) IntN(n int) int { return min(int(float64(d)*float64(n)), n-1) }

func TestQuickKlondikeChoosesByItsChances(t *testing.T) {
	plan, mixed := klondikePlan(), 0
	for _, moves := range []string{"", "check", "bet", "check bet raise"} {
		for _, holding := range klondikeHoldings() {
			v := klondikeQuickView(klondikeQuick, 9, moves, holding.faces)
			below, likeliest, most := 0.0, gamble.KlondikeMove(0), 0.0
			for m := gamble.KlondikeCheck; m <= gamble.KlondikeFold; m++ {
				chance, ok := plan.Chance(v, m)
				first, last := plan.Choose(klondikeDraw(below+1e-8), v), plan.Choose(klondikeDraw(below+chance-1e-8), v)
				if !ok || chance > 1e-6 && (first != m || last != m) {
					t.Fatalf("the plan does not %v %g of the time from:\n%v", m, chance, v)
				}
				if below += chance; chance > most {
					likeliest, most = m, chance
				}
			}
			klondikeNear(t, "the sum of the chances", below, 1, 1e-12)
			if got := plan.Choose(nil, v); got != likeliest || !slices.Contains(v.AppendMoves(nil), plan.Choose(klondikeDraw(1), v)) {
				t.Fatalf("with no chance the plan plays %v, not %v, or its last draw is illegal, from:\n%v", got, likeliest, v)
			}
			if most < 0.9 {
				mixed++
			}
		}
	}
	testkit.Equal(t, mixed > 0, true)
}

func TestQuickKlondikeAdvisesWhereItWouldNeverGo(t *testing.T) {
	for _, moves := range []string{"bet", "bet raise", "check bet", "check bet raise"} {
		raise, _ := klondikePlan().Chance(klondikeQuickView(klondikeQuick, 9, moves, klondikeBestDice), gamble.KlondikeRaise)
		klondikeNear(t, "the chance to raise with five sixes after "+moves, raise, 1, 0.01)
	}
	for _, moves := range []string{"bet raise raise", "check bet raise raise"} {
		fold, _ := klondikePlan().Chance(klondikeQuickView(klondikeQuick, 9, moves, []int{2, 3, 4, 5, 6}), gamble.KlondikeFold)
		klondikeNear(t, "the chance to fold with nothing after "+moves, fold, 1, 0.01)
	}
}

func TestQuickKlondikeFallsBackAtOtherTables(t *testing.T) {
	var none *strategy.QuickKlondikePlan
	usual := klondikeQuickView(klondikeQuick, 9, "", klondikeBestDice)
	for _, c := range []struct {
		plan *strategy.QuickKlondikePlan
		view gamble.KlondikeView
		want gamble.KlondikeMove
	}{
		{klondikePlan(), klondikeQuickView(klondikeQuick, 2, "bet", klondikeBestDice), gamble.KlondikeCall},
		{klondikePlan(), klondikeQuickView(gamble.Klondike{Quick: true, MaxBets: 4}, 9, "bet", klondikeWorstDice), gamble.KlondikeFold},
		{klondikePlan(), klondikeDeal(klondikeTexas, 9, "", 6, 6, 1, 2).View(0), gamble.KlondikeBet},
		{klondikePlan(), usual.Sample(dice.Seeded(1)).View(gamble.FoeSeat), 0},
		{klondikePlan(), klondikeQuickView(klondikeQuick, 9, "bet fold", klondikeBestDice), 0},
		{none, usual, gamble.KlondikeBet},
		{new(strategy.QuickKlondikePlan), usual, gamble.KlondikeBet},
	} {
		testkit.Equal(t, c.plan.Choose(testkit.NoRand(t), c.view), c.want)
		chance, ok := c.plan.Chance(c.view, c.want)
		testkit.Equal(t, fmt.Sprint(chance, ok), "0 false")
	}
	testkit.Equal(t, fmt.Sprint(none, none.Value(1), none.Exploitability()), "no plan 0 0")
	zero := new(strategy.QuickKlondikePlan)
	testkit.Equal(t, fmt.Sprint(zero, zero.Value(1), zero.Exploitability()), "no plan 0 0")
}

func TestQuickKlondikeOwnsUpWhenItStopsShort(t *testing.T) {
	plan := testkit.Must(strategy.QuickKlondike(gamble.Klondike{Quick: true, MaxBets: 1, BetSize: 900_000}, 999_999, 999_999))
	if got := plan.Exploitability(); got < 1e-5 || got > 0.1 {
		t.Errorf("the exploitability is %g, want a little over the goal", got)
	}
}

func TestQuickKlondikeDrawsOnce(t *testing.T) {
	choose := func(r dice.Rand) (gamble.KlondikeMove, error) {
		return klondikePlan().Choose(r, klondikeQuickView(klondikeQuick, 9, "bet", klondikeBestDice)), nil
	}
	testkit.Equal(t, testkit.Must(dice.Try([]int{1 << 29}, choose)), gamble.KlondikeRaise)
	_, err := dice.Try(nil, choose)
	testkit.Refused(t, err, dice.ErrTooFewFaces, "d1073741824")
}

func TestQuickKlondikeRefusesBadTables(t *testing.T) {
	_, err := strategy.QuickKlondike(klondikeTexas, 9, 9)
	testkit.Refused(t, err, strategy.ErrInvalid, "only Quick Klondike can be solved")
	_, err = strategy.QuickKlondike(gamble.Klondike{Quick: true, MaxBets: 11}, 9, 9)
	testkit.Refused(t, err, strategy.ErrInvalid, "strategy: cannot solve Quick Klondike: the most bets")
	_, err = strategy.QuickKlondike(klondikeQuick, 9, 0)
	testkit.Refused(t, err, gamble.ErrTooFewPoints, "the foe has 0")
}

func TestQuickKlondikeEarnsItsValueInPlay(t *testing.T) {
	plan := bot.Func("plan", klondikePlan().Choose)
	for seat, result := range klondikeMatch(t, klondikeQuick, 40_000, plan, plan) {
		if want := klondikePlan().Value(seat); want < result.Score.Low || want > result.Score.High {
			t.Errorf("seat %d scores %v, and its value is %v", seat, result.Score, want)
		}
	}
}
