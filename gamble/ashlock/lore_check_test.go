package ashlock_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

// consult makes a seat's Lore check of the round with the given die.
func consult(r round, seat int, check string, die int) ashlock.Event {
	return play(r.states[8+2*seat], check, die).View(seat).Events()[0]
}

func TestA21_RecallingStratagems(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, seat := anyRules(t), rapid.IntRange(0, 1).Draw(t, "seat")
		r, modifier := playRounds(rules, 1)[0], rules.Skills[seat].Lore
		for die := 1; die <= 20; die++ {
			v, want := play(r.states[8+2*seat], "recall", die).View(seat), slowGrade(die, modifier, 15)
			testkit.Equal(t, v.Events()[0].Check == ashlock.Check{Die: die, Modifier: modifier, DC: 15, Grade: want}, true)
			testkit.Equal(t, v.Inspired(), want >= ashlock.Success)
		}
	})

	// Recalled twice, the bonus is still +1, is not for Lore, and is used once.
	g, low := deal(ashlock.Rules{}, "3 3", "3 3", ""), bid{"3", "", 1}
	g = play(bidding(g, low, low), "recall; pass; pass; pass; stand; stand", 15)
	testkit.Equal(t, play(bidding(g, low, low), "recall", 2).View(0).Inspired(), true)
	g = play(bidding(g, low, low), "recall", 15)
	testkit.Equal(t, g.View(0).Events()[0].Check.Modifier, 0)
	testkit.Equal(t, hintOf(play(g, "read; pass; pass", 8), 0), 0)
	testkit.Equal(t, hintOf(play(g, "read; pass; pass", 9), 0), ashlock.Confident)
	testkit.Equal(t, play(g, "read").View(0).Inspired(), false)
}

// scholars never fail a Lore check on a 20.
func scholars(t *rapid.T) ashlock.Rules {
	rules := anyRules(t)
	rules.Skills[0].Lore, rules.Skills[1].Lore = 5, 5
	return rules
}

func anyRound(t *rapid.T) (r round, seat int) {
	rounds := playRounds(scholars(t), rapid.Uint64().Draw(t, "seed"))
	return rounds[len(rounds)-1], rapid.IntRange(0, 1).Draw(t, "seat")
}

func TestA22_PredictingTheDeployment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, seat := anyRound(t)
		costs := map[ashlock.Type]int{}
		for unit := ashlock.Scout; unit <= ashlock.Reinforcements; unit++ {
			costs[unit] = costOf(r.rules, unit)
		}
		want, total := map[mix]int64{}, int64(0)
		var try func(unseen, army []ashlock.Type, cost int)
		try = func(unseen, army []ashlock.Type, cost int) {
			if len(army) < len(r.cards[1-seat]) {
				for i, unit := range unseen {
					try(unseen[i+1:], append(army, unit), cost+costs[unit])
				}
			} else if cost <= r.commit[1-seat] {
				want[ashlock.MixOf(army...)]++
				total++
			}
		}
		try(typesOf(r.states[8].View(seat).Unseen().Cards()), make([]ashlock.Type, 0, 3), 0)

		got, mixes := map[mix]int64{}, consult(r, seat, "predict", 20).Mixes
		for i, odds := range mixes {
			got[odds.Outcome] = odds.Ways
			testkit.Equal(t, odds.Of, total)
			testkit.Equal(t, odds.Ways <= mixes[max(i-1, 0)].Ways, true)
		}
		testkit.Equal(t, got, want)
	})

	g := face(ashlock.Rules{}, bid{"1", "", 1}, bid{"9", "scout", 1})
	testkit.Equal(t, told(play(g, "predict", 18).View(0).Events()),
		"Red reckons what Blue could have paid for: infantry 53%; scout 47% (d20 [18] +0 = 18 against DC 18: success).")
	testkit.Equal(t, play(g, "predict", 17).View(0).Events()[0].Mixes, nil)

	g = face(ashlock.Rules{}, bid{"1", "", 1}, bid{"9 4", "scout siege", 3})
	testkit.Equal(t, strings.Contains(told(play(g, "predict", 18).View(0).Events()), "%; 2 more (d20"), true) // of 7 mixes

	steep := ashlock.Rules{Costs: ashlock.Costs{Scout: 2, Infantry: 2}}
	hand := "ambush, ambush, reinforcements, reinforcements, false intel, false intel"
	g = bidding(deal(steep, hand, "9", ""), bid{"ambush", "siege", 1}, bid{"9", "scout", 1})
	testkit.Equal(t, told(play(g, "predict", 20).View(0).Events()),
		"Red reckons that Blue has paid too little for any cards (d20 [20] +0 = 20 against DC 18: critical success).")
}

func TestA23_CountingTheDeck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, seat := anyRound(t)
		v, types := r.states[8].View(seat), consult(r, seat, "count", 20).Types
		unseen := typesOf(v.Unseen().Cards())
		testkit.Equal(t, len(types), 7)
		for i, odds := range types {
			// Draw the deck from the unseen cards, missing the type every time.
			others := slices.DeleteFunc(slices.Clone(unseen), func(t ashlock.Type) bool { return t == ashlock.Type(i+1) })
			missed := big.NewRat(1, 1)
			for drawn := range v.DeckSize() {
				missed.Mul(missed, big.NewRat(int64(len(others)-drawn), int64(len(unseen)-drawn)))
			}
			testkit.Equal(t, odds.Outcome, ashlock.Type(i+1))
			testkit.Equal(t, big.NewRat(odds.Of-odds.Ways, odds.Of).String(), missed.String())
		}
	})

	g := face(ashlock.Rules{Skills: [2]ashlock.Skills{{Lore: 2}}}, bid{"ambush ambush", "", 2}, bid{"9", "", 2})
	testkit.Equal(t, play(g, "count", 17).View(0).Events()[0].Types, nil)
	testkit.Equal(t, told(play(g, "count", 18).View(0).Events()), "Red reckons the odds that the deck still holds "+
		"scout >99%, infantry 100%, cavalry 100%, siege 100%, ambush 0%, false intelligence 97%, reinforcements 97% "+
		"(d20 [18] +2 = 20 against DC 20: success).")
}

func TestA24_OneLoreCheckARound(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		for i, g := range r.states[:14] {
			for _, check := range []move{ashlock.RecallStratagems, ashlock.PredictDeployment, ashlock.CountDeck} {
				testkit.Equal(t, slices.Contains(g.View(seat).AppendMoves(nil), check), i == 8+2*seat)
			}
		}
	})
}

func TestA30_LoreKnowsOnlyWhatTheSeatHasSeen(t *testing.T) {
	// Seat 1 folds one card unseen, and then has another face down.
	lore := func(folded, deployed, check string) []ashlock.Event {
		g := deal(ashlock.Rules{}, "3 3 4 4 5 5 6", folded+", "+deployed, "7")
		g = play(bidding(g, bid{"3", "", 1}, bid{folded, "siege", 2}), noChecks+"; stand; fold")
		return play(bidding(g, bid{"3", "", 1}, bid{deployed, "siege", 2}), check, 20).View(0).Events()
	}
	for _, check := range []string{"predict", "count"} {
		testkit.Equal(t, lore("ambush", "false intelligence", check), lore("10", "9", check))
	}
}

func TestOddsAreNeverRoundedToCertainty(t *testing.T) {
	for ways, want := range map[int64]string{0: "0%", 1: "<1%", 10: "1%", 456: "46%", 990: "99%", 999: ">99%", 1000: "100%"} {
		testkit.Equal(t, ashlock.Odds[ashlock.Type]{Outcome: ashlock.Siege, Ways: ways, Of: 1000}.String(), "siege "+want)
	}
	testkit.Equal(t, ashlock.Odds[mix]{}.String(), "nothing 0%")
}
