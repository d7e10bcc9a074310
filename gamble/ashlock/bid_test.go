package ashlock_test

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func TestA1_TenResourcesAndSevenCardsEach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := testkit.Must(anyRules(t).Start(dice.Seeded(rapid.Uint64().Draw(t, "seed"))))
		for seat, own := range map[int]int{0: 7, 1: 7, ashlock.NoSeat: 0, 2: 0} {
			v := g.View(seat)
			testkit.Equal(t,
				[]int{v.Resources(0), v.Resources(1), v.HandSize(0), v.HandSize(1), v.DeckSize(), v.Hand().Len(), v.Unseen().Len()},
				[]int{10, 10, 7, 7, 32, own, 46 - own})
		}
	})
}

func TestA2_ValuesOfTheUnits(t *testing.T) {
	for unit, values := range map[ashlock.Type][]int{
		ashlock.Scout: {1, 2}, ashlock.Infantry: {3, 4, 5}, ashlock.Cavalry: {6, 7, 8}, ashlock.Siege: {9, 10},
	} {
		for _, value := range values {
			testkit.Equal(t, ashlock.Card(value).Type(), unit)
			testkit.Equal(t, ashlock.Card(value).Value(), value)
		}
	}
	for _, notACard := range []ashlock.Card{0, 14, 255} {
		testkit.Equal(t, notACard.Type(), 0)
	}
}

func TestA3_Costs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		c := rules.Costs
		for unit, want := range map[ashlock.Type]int{
			ashlock.Scout: cmp.Or(c.Scout, 1), ashlock.Infantry: cmp.Or(c.Infantry, 1),
			ashlock.Cavalry: cmp.Or(c.Cavalry, 2), ashlock.Siege: cmp.Or(c.Siege, 2),
			ashlock.Ambush: 1, ashlock.FalseIntelligence: 1, ashlock.Reinforcements: 1,
		} {
			testkit.Equal(t, costOf(rules, unit, unit), 2*want)
		}
	})
	for _, special := range []ashlock.Card{ashlock.AmbushCard, ashlock.FalseIntelligenceCard, ashlock.ReinforcementsCard} {
		testkit.Equal(t, special.Value(), 0)
	}
	steep := ashlock.Rules{Costs: ashlock.Costs{Cavalry: 3, Siege: 4}}
	testkit.Equal(t, resources(play(face(steep, bid{"9 8 7", "", 10}, bid{"10 8 7", "", 10}), bothStand)), [2]int{0, 20})
}

func TestA4_TheDeck(t *testing.T) {
	var want cards
	for value := range ashlock.Card(10) {
		want = want.Add(value+1, value+1, value+1, value+1)
	}
	specials := parse[cards]("ambush, ambush, false intelligence, false intelligence, reinforcements, reinforcements")
	testkit.Equal(t, ashlock.Deck(), want.Concat(specials))

	everyRound(t, func(t *rapid.T, r round, seat int) {
		// Cards are conserved: what a seat has not seen only shrinks, by what it draws or is shown.
		before, after := r.states[0].View(seat), r.end().View(seat)
		drawn := testkit.Must(after.Hand().Add(r.cards[seat]...).Remove(before.Hand().Cards()...))
		seen := drawn.Add(find(r.events(), ashlock.Revealed, 1-seat).Cards...)
		for side := range 2 {
			seen = seen.Add(find(r.events(), ashlock.Reinforced, side).Cards...)
		}
		testkit.Equal(t, after.Unseen().Concat(seen).Sort(), before.Unseen().Sort())
		testkit.Must(after.Unseen().Remove(r.end().View(1 - seat).Hand().Cards()...))
	})
}

func TestA5_OneToThreeCardsAndNoMoreThanResources(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		hand := r.states[0].View(seat).Hand().Cards()
		var firsts []move
		for _, c := range slices.Compact(slices.Clone(hand)) {
			firsts = append(firsts, ashlock.Deploy(c))
		}
		testkit.Equal(t, r.states[2*seat].AppendMoves(nil), firsts)

		rest := testkit.Must(deck.Of(hand...).Remove(r.cards[seat][0])).Cards()
		adds := []move{ashlock.Add()}
		for i, a := range rest {
			if r.held[seat] >= 2 {
				adds = append(adds, ashlock.Add(a))
			}
			for _, b := range rest[:i] {
				if r.held[seat] >= 3 {
					adds = append(adds, ashlock.Add(a, b))
				}
			}
		}
		slices.Sort(adds)
		testkit.Equal(t, slices.Sorted(slices.Values(r.states[2*seat+1].AppendMoves(nil))), slices.Compact(adds))

		before, after, n := r.states[3].View(1-seat), r.states[4].View(1-seat), len(r.cards[seat])
		testkit.Equal(t, [2]int{before.DeploymentSize(seat), before.HandSize(seat)}, [2]int{0, len(hand)})
		testkit.Equal(t, [2]int{after.DeploymentSize(seat), after.HandSize(seat)}, [2]int{n, len(hand) - n})
		testkit.Equal(t, r.states[4].View(seat).Deployment(), deck.Of(r.cards[seat]...))
	})
}

func TestA6_AClaimIsOneTypeForEachCard(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		claims := r.states[4+2*seat].AppendMoves(nil)
		testkit.Equal(t, len(claims), []int{1: 4, 2: 10, 3: 20}[len(r.cards[seat])])
		for _, m := range claims {
			testkit.Equal(t, m.Mix().Len(), len(r.cards[seat]))
			testkit.Equal(t, m.Mix() != r.states[4].View(seat).Truth(), isBluff(r.cards[seat], m.Mix()))
		}
		testkit.Equal(t, find(r.events(), ashlock.Bluffed, seat).Mix == r.claim[seat], r.revealed() && r.bluffs(seat))
	})
}

func TestA7_WhatMayBeCommitted(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		cost := costOf(r.rules, r.claim[seat].Types()...)
		g := r.states[5+2*seat]
		var want []move
		for n := range 22 {
			allowed := n == cost || n == r.held[seat] && n < cost || r.bluffs(seat) && n <= cost+2
			if allowed && n >= len(r.cards[seat]) && n <= r.held[seat] {
				want = append(want, ashlock.Commit(n))
			}
			_, err := g.Apply(nil, ashlock.Commit(n))
			testkit.Equal(t, err == nil, slices.Contains(want, ashlock.Commit(n)))
		}
		testkit.Equal(t, g.AppendMoves(nil), want)

		before, after := r.states[7].View(1-seat), r.states[8].View(1-seat)
		testkit.Equal(t, before.Claim(seat).Len()+before.Commitment(seat), 0)
		testkit.Equal(t, after.Claim(seat), r.claim[seat])
		testkit.Equal(t, after.Commitment(seat), r.commit[seat])
	})
}

// downToOne leaves seat 0 with one resource and only cavalry and siege.
func downToOne() ashlock.Game {
	g := deal(ashlock.Rules{}, "10 10 10 9 9 9 8", "1 2", "7 3 7 7 3 6")
	g = play(bidding(g, bid{"10 10 10", "three cavalry", 8}, bid{"1", "", 1}), noChecks+"; fold; stand")
	return play(bidding(g, bid{"9", "scout", 1}, bid{"2", "", 1}), noChecks+"; fold; stand")
}

func TestA7_APlayerWhoCanAffordNoCardStillMoves(t *testing.T) {
	g := downToOne()
	testkit.Equal(t, resources(g), [2]int{1, 19})
	testkit.Equal(t, g.View(0).Hand(), parse[cards]("9 9 8 7 7 7 6"))
	testkit.Equal(t, ashlock.Honest{}.Choose(nil, g.View(0)), ashlock.Deploy(6))
	testkit.Equal(t, play(g, "deploy 9").AppendMoves(nil), []move{ashlock.Add()})
	g = play(bidding(g, bid{"9", "", 1}, bid{"1", "", 1}), bothStand)
	testkit.Equal(t, resources(g), [2]int{0, 20}) // honest, but caught
}

func TestA26_EveryRoundIsTheSameFourteenMoves(t *testing.T) {
	phases := []string{
		"deploy", "add", "deploy", "add", "claim", "commit", "claim", "commit", "lore", "read", "lore", "read", "stand", "stand",
	}
	seats := []int{0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1}
	everyRound(t, func(t *rapid.T, r round, viewer int) {
		for i, g := range r.states[:14] {
			v := g.View(viewer)
			seat, ok := v.Turn()
			testkit.Equal(t, ok, true)
			testkit.Equal(t, seat, seats[i])
			testkit.Equal(t, v.Phase().String(), phases[i])
			testkit.Equal(t, g.Step(), 14*(v.Round()-1)+i)
			testkit.Equal(t, len(v.AppendMoves(nil)) > 0, seat == viewer)
			testkit.Equal(t, len(g.AppendMoves(nil)) <= 22, true)
		}
	})
}

func TestIllegalMovesSayWhyAndChangeNothing(t *testing.T) {
	start := deal(ashlock.Rules{}, "9 8 8 2", "7", "")
	deployed := play(start, "deploy 9; add 2; deploy 7; add nothing")
	lore := play(deployed, "claim siege scout; commit 3; claim cavalry; commit 2")
	for _, c := range []struct {
		game ashlock.Game
		move move
		why  string
	}{
		{start, ashlock.Deploy(10), "ashlock: cannot deploy siege 10: you hold no siege 10"},
		{start, ashlock.Add(9), "it is time to deploy a first card"},
		{start, ashlock.Pass, "it is time to deploy"},
		{start, ashlock.CountDeck, "it is time to deploy"},
		{start, 0, "there is no move 0"},
		{start, ashlock.Deploy(0), "deploy takes one card"},
		{start, ashlock.Deploy(14), "deploy takes one card"},
		{start, ashlock.Deploy(9) + 1<<8, "deploy takes one card"},
		{play(start, "deploy 9"), ashlock.Add(9), "you hold no other siege 9"},
		{play(start, "deploy 9"), ashlock.Add(8, 7), "you hold no cavalry 7"},
		{play(start, "deploy 8"), ashlock.Add(9, 9), "you hold no other siege 9"},
		{play(start, "deploy 9"), ashlock.Add(8, 8, 2), "add takes up to two cards"},
		{play(start, "deploy 9"), ashlock.Add(0), "add takes up to two cards"},
		{play(start, "deploy 9"), ashlock.Add(0, 8), "add takes up to two cards"},
		{play(start, "deploy 9"), ashlock.Add(8, 0), "add takes up to two cards"},
		{play(start, "deploy 9"), ashlock.Add(8, 14), "add takes up to two cards"},
		{play(start, "deploy 9"), ashlock.Add() + 8<<8, "add takes up to two cards"},
		{play(start, "deploy 9"), ashlock.Deploy(8), "it is time to add"},
		{play(downToOne(), "deploy 9"), ashlock.Add(8), "each card needs a resource, and you have 1 resource"},
		{deployed, parse[move]("claim siege"), "one type for each card, and you deployed 2 cards"},
		{deployed, ashlock.Claim(mix{}), "claim takes one to three unit types"},
		{deployed, ashlock.Claim(mix{}) + 0xff, "claim takes one to three unit types"},
		{deployed, ashlock.Commit(3), "it is time to make a claim"},
		{play(deployed, "claim siege scout"), ashlock.Commit(4), "your claim is true, so you must commit 3 resources"},
		{play(deployed, "claim siege scout"), ashlock.Commit(10), "your claim is true"},
		{play(deployed, "claim two siege"), ashlock.Commit(1), "each card needs a resource, and you deployed 2 cards"},
		{play(deployed, "claim two siege"), ashlock.Commit(0), "each card needs a resource"},
		{play(deployed, "claim two siege"), ashlock.Commit(7), "at most two more than the claim, which makes 6 resources"},
		{play(deployed, "claim two siege"), ashlock.Commit(11), "you have only 10 resources"},
		{play(deployed, "claim two siege"), ashlock.Commit(-1), "commit takes a number"},
		{play(deployed, "claim two siege"), ashlock.Commit(1 << 16), "commit takes a number"},
		{play(deployed, "claim two siege"), parse[move]("claim two scouts"), "it is time to commit"},
		{lore, ashlock.Read, "it is time to make a Games Lore check or pass"},
		{play(lore, "pass"), ashlock.Fold, "it is time to read"},
		{longGame(1, never), ashlock.Stand, "the game is over"},
		{ashlock.Game{}, ashlock.Deploy(1), "no game has been dealt"},
	} {
		got, err := c.game.Apply(testkit.NoRand(t), c.move)
		testkit.Refused(t, err, ashlock.ErrIllegal, c.why)
		testkit.Equal(t, got, c.game)
	}
	for _, g := range []ashlock.Game{lore, play(lore, "pass")} {
		got, err := g.Apply(nil, ashlock.Pass)
		testkit.Refused(t, err, ashlock.ErrInvalid, "source of chance")
		testkit.Equal(t, got, g)
	}
}

func TestA32_CardsAreDealtInTurnFromSeat0(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		shuffled := ashlock.Deck().Shuffle(dice.Seeded(seed))
		g := testkit.Must(ashlock.Rules{}.Deal(shuffled))
		testkit.Equal(t, g, testkit.Must(ashlock.Rules{}.Start(dice.Seeded(seed))))
		hands, rest, _ := shuffled.Deal(2, 7)
		testkit.Equal(t, []cards{g.View(0).Hand().Sort(), g.View(1).Hand().Sort(), stock(g)},
			[]cards{hands[0].Sort(), hands[1].Sort(), rest})
	})
}
