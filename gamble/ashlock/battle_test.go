package ashlock_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

// fight returns the resources after a first round in which both stand.
func fight(rules ashlock.Rules, a, b bid) [2]int {
	return resources(play(face(rules, a, b), bothStand))
}

func TestA10_AFoldLosesOnlyTheCommitment(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		if !r.folds[seat] {
			return
		}
		if r.folds[1-seat] {
			testkit.Equal(t, r.gain(seat), 0)
		} else {
			testkit.Equal(t, r.gain(seat), -r.commit[seat])
		}
		for _, e := range r.end().View(seat).Events() {
			testkit.Equal(t, len(e.Cards), 0)
		}
		testkit.Equal(t, find(r.events(), ashlock.Folded, seat).Kind, ashlock.Folded)
	})
}

func TestA11_TheHigherTotalWins(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		if r.outfought(seat) && !r.bluffs(seat) {
			testkit.Equal(t, r.gain(1-seat), r.commit[seat]+r.topUp(seat))
		}
	})
	var rules ashlock.Rules
	testkit.Equal(t, fight(rules, bid{"9 2", "", 3}, bid{"5 5", "", 2}), [2]int{12, 8})
	testkit.Equal(t, fight(rules, bid{"8 1", "", 3}, bid{"5 5", "", 2}), [2]int{7, 13})
	testkit.Equal(t, fight(rules, bid{"9 1", "two siege", 4}, bid{"5 5", "", 2}), [2]int{10, 10})
}

func TestA12_WhoPaysTooLittleIsCaught(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		caught := r.revealed() && r.caught(seat)
		testkit.Equal(t, find(r.events(), ashlock.Caught, seat).Amount == r.cost(seat), caught)
		switch {
		case caught && r.caught(1-seat):
			testkit.Equal(t, r.gain(seat), 0)
		case caught:
			testkit.Equal(t, r.gain(seat), -min(2*r.cost(seat)+r.topUp(seat), r.held[seat]))
		}
	})
	var rules ashlock.Rules
	testkit.Equal(t, fight(rules, bid{"10 9", "two scouts", 3}, bid{"1", "", 1}), [2]int{2, 18})
	testkit.Equal(t, fight(rules, bid{"1", "", 1}, bid{"10 9 8", "three scouts", 3}), [2]int{20, 0})
	testkit.Equal(t, fight(rules, bid{"10 9", "two scouts", 2}, bid{"6", "scout", 1}), [2]int{10, 10})
}

func TestA13_ABlufferWhoLosesPaysDouble(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		if r.outfought(seat) && r.bluffs(seat) {
			testkit.Equal(t, r.gain(seat), -min(2*r.commit[seat]+r.topUp(seat), r.held[seat]))
		}
	})
	testkit.Equal(t, fight(ashlock.Rules{}, bid{"1 2", "cavalry and infantry", 3}, bid{"4", "", 1}), [2]int{4, 16})
}

func TestA14_ABlufferWhoWinsRattles(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		rattles := r.revealed() && r.bluffs(seat) && r.gain(seat) > 0
		_, playing := r.end().Turn()
		testkit.Equal(t, find(r.events(), ashlock.Rattled, 1-seat).Kind != 0, rattles && playing)
		testkit.Equal(t, r.end().View(1-seat).Rattled(), rattles || r.states[13].View(1-seat).Rattled())
	})

	// Rattled twice, seat 1 has -1 on one check only.
	g := deal(ashlock.Rules{}, "9 9 9", "1 1 1", "")
	for range 2 {
		g = play(bidding(g, bid{"9", "cavalry", 2}, bid{"1", "", 1}), bothStand)
	}
	g = play(bidding(g, bid{"9", "", 2}, bid{"1", "", 1}), "pass; pass")
	check := play(g, "recall", 15).View(1).Events()[0].Check
	testkit.Equal(t, check, ashlock.Check{Die: 15, Modifier: -1, DC: 15, Grade: ashlock.Failure})
	testkit.Equal(t, hintOf(play(g, "recall; read", 2, 10), 1), ashlock.Confident)
	testkit.Equal(t, hintOf(play(g, "pass; read", 10), 1), 0)
	testkit.Equal(t, hintOf(play(g, "pass; read", 11), 1), ashlock.Confident)
	testkit.Equal(t, play(g, "pass; read", 11).View(1).Rattled(), false)
}

func TestA15_BothDrawBackToSevenInTurn(t *testing.T) {
	check := func(t testkit.T, r round) {
		rest := stock(r.states[0]).Cards()
		var hands [2]cards
		for seat := range hands {
			hands[seat] = testkit.Must(r.states[0].View(seat).Hand().Remove(r.cards[seat]...))
			rest = rest[len(find(r.events(), ashlock.Reinforced, seat).Cards):]
		}
		first := (r.states[0].View(0).Round() - 1) % 2
		for turn := first; turn < first+6 && !slices.Contains([]int{0, 20}, resources(r.end())[0]); turn++ {
			if hand := &hands[turn%2]; hand.Len() < 7 && len(rest) > 0 {
				*hand, rest = hand.Add(rest[0]), rest[1:]
			}
		}
		for seat, want := range hands {
			testkit.Equal(t, r.end().View(seat).Hand().Sort(), want.Sort())
		}
	}
	everyRound(t, func(t *rapid.T, r round, seat int) {
		if seat == 0 {
			check(t, r)
		}
	})

	// The last two cards are not enough for seat 1, which draws first in round 16.
	g := longGame(1, func(g ashlock.Game) bool { return g.View(0).DeckSize() == 2 })
	g = play(honestly(g, 12), "fold; fold")
	testkit.Equal(t, told(g.View(0).Events()[3:]), "Red draws 1 card.\nBlue draws 1 card.")
	testkit.Equal(t, [3]int{g.View(0).HandSize(0), g.View(0).HandSize(1), g.View(0).DeckSize()}, [3]int{5, 5, 0})
	testkit.Equal(t, find(honestly(g, 14).View(0).Events(), ashlock.Drew, 0).Kind, 0)
}

// honestly has Honest make n moves.
func honestly(g ashlock.Game, n int) ashlock.Game {
	for range n {
		seat, _ := g.Turn()
		g = play(g, ashlock.Honest{}.Choose(nil, g.View(seat)).String())
	}
	return g
}

func TestA16_TheEndOfTheGame(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		v, held := r.end().View(seat), resources(r.end())
		testkit.Equal(t, held[0]+held[1], 20)
		over := min(held[0], held[1], v.HandSize(0), v.HandSize(1)) == 0
		turn, ok := r.end().Turn()
		testkit.Equal(t, [3]bool{!ok, turn == ashlock.NoSeat, r.end().AppendMoves(nil) == nil}, [3]bool{over, over, over})
		want := 0.0
		if over {
			want = float64(min(max(held[seat]-10, -1), 1))
		}
		testkit.Equal(t, r.end().Score(seat), want)
		testkit.Equal(t, [2]float64{r.end().Score(2), r.end().Score(ashlock.NoSeat)}, [2]float64{})
		testkit.Equal(t, find(r.events(), ashlock.Ended, seat).Kind != 0, want == 1)
	})

	drawn := longGame(1, never)
	testkit.Equal(t, [2]float64{drawn.Score(0), drawn.Score(1)}, [2]float64{})
	testkit.Equal(t, drawn.Step(), 23*14)
	testkit.Equal(t, find(drawn.View(0).Events(), ashlock.Ended, ashlock.NoSeat).String(), "The cards have run out, and the game is tied, 10 to 10.")

	// Either seat's running out of cards is enough.
	for seat := range 2 {
		g := longGame(1, func(g ashlock.Game) bool { return g.Step() == 21*14 })
		for mover := range 2 {
			hand, more := g.View(mover).Hand().Cards(), "nothing"
			if mover == seat {
				more = hand[1].String()
			}
			g = play(g, "deploy "+hand[0].String()+"; add "+more)
		}
		g = honestly(g, 8)
		g = play(g, []string{"stand; fold", "fold; stand"}[seat])
		testkit.Equal(t, [2]int{g.View(0).HandSize(seat), g.View(0).HandSize(1 - seat)}, [2]int{0, 1})
		testkit.Equal(t, g.Score(seat), 1)
	}
}

func TestA17_Reinforcements(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		count := func(seat int) int { return deck.Of(r.cards[seat]...).Count(ashlock.ReinforcementsCard) }
		var want []ashlock.Card
		if r.revealed() && count(seat) > 0 {
			want = stock(r.states[0]).Cards()
			if first := (r.states[0].View(0).Round() - 1) % 2; first != seat {
				want = want[min(count(first), len(want)):]
			}
			want = want[:min(count(seat), len(want))]
		}
		testkit.Equal(t, find(r.events(), ashlock.Reinforced, seat).Cards, append([]ashlock.Card(nil), want...))
	})

	a, b := bid{"reinforcements 3", "", 2}, bid{"reinforcements 4", "", 2}
	g := deal(ashlock.Rules{}, a.cards, b.cards, "10 ambush 9 8")
	testkit.Equal(t, totals(play(bidding(g, a, b), bothStand)), [2]int{13, 4}) // the drawn Ambush does nothing
	g = play(bidding(g, bid{"1", "", 1}, bid{"1", "", 1}), bothStand)
	testkit.Equal(t, totals(play(bidding(g, a, b), bothStand)), [2]int{11, 13}) // seat 1 draws first in round 2

	a = bid{"reinforcements reinforcements", "", 2}
	g = play(bidding(deal(ashlock.Rules{}, a.cards, "5", "10 9"), a, bid{"5", "", 1}), bothStand)
	testkit.Equal(t, resources(g), [2]int{11, 9}) // the two siege are free

	g = longGame(1, func(g ashlock.Game) bool { return g.View(0).DeckSize() == 0 })
	seat := slices.IndexFunc([]int{0, 1}, func(s int) bool { return g.View(s).Hand().Contains(ashlock.ReinforcementsCard) })
	bids := [2]bid{{g.View(0).Hand().Cards()[0].String(), "siege", 2}, {g.View(1).Hand().Cards()[0].String(), "siege", 2}}
	bids[seat].cards = "reinforcements"
	testkit.Equal(t, find(play(bidding(g, bids[:]...), bothStand).View(0).Events(), ashlock.Reinforced, seat).Kind, 0)
}

func totals(g ashlock.Game) [2]int {
	return [2]int(find(g.View(0).Events(), ashlock.Compared, ashlock.NoSeat).Totals)
}

func TestA18_Ambush(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		if !r.revealed() {
			return
		}
		var values []int
		for c := range deck.Of(find(r.events(), ashlock.Reinforced, seat).Cards...).Add(r.cards[seat]...).All() {
			values = append(values, c.Value())
		}
		slices.Sort(values)
		ambushes, want := deck.Of(r.cards[1-seat]...).Count(ashlock.AmbushCard), 0
		for _, value := range values[:max(len(values)-ambushes, 0)] {
			want += value
		}
		testkit.Equal(t, r.totals()[seat], want)
	})

	var rules ashlock.Rules
	testkit.Equal(t, totals(play(face(rules, bid{"ambush ambush 4", "", 3}, bid{"3 9 9", "", 5}), bothStand)), [2]int{4, 3})
	a, b := bid{"ambush", "", 1}, bid{"reinforcements ambush 5", "", 3}
	events := play(bidding(deal(rules, a.cards, b.cards, "10"), a, b), bothStand).View(0).Events()
	testkit.Equal(t, find(events, ashlock.Ambushed, 1).Cards, []ashlock.Card{10})
	testkit.Equal(t, find(events, ashlock.Ambushed, 0).Kind, 0)
}

func TestA25_MatchToStand(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		want := 0
		if r.rules.MatchToStand && r.revealed() && r.commit[1-seat] > r.commit[seat] {
			want = min(r.commit[1-seat], r.held[seat]) - r.commit[seat]
		}
		testkit.Equal(t, r.topUp(seat), want)
	})

	match, big := ashlock.Rules{MatchToStand: true}, bid{"9 8 3", "", 5}
	testkit.Equal(t, fight(match, bid{"4", "", 1}, big), [2]int{5, 15})
	testkit.Equal(t, fight(match, bid{"4", "siege", 2}, big), [2]int{3, 17})                // twice 2, and 3 more
	testkit.Equal(t, fight(match, bid{"10", "scout", 1}, bid{"1 1", "", 2}), [2]int{5, 15}) // still caught: twice 2, and 1 more
	testkit.Equal(t, resources(play(face(match, bid{"4", "", 1}, big), noChecks+"; fold; stand")), [2]int{9, 11})
}

func TestA31_NobodyDrawsOnceAPlayerHasNoResources(t *testing.T) {
	v := play(face(ashlock.Rules{}, bid{"1", "", 1}, bid{"10 9 8", "three scouts", 3}), bothStand).View(0)
	testkit.Equal(t, [4]int{v.Resources(1), v.HandSize(0), v.HandSize(1), v.DeckSize()}, [4]int{0, 6, 4, 32})
}
