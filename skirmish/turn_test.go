package skirmish_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func TestS17_ChipsAndHandsAreRefilled(t *testing.T) {
	s := field(models(hero("A", 100, 100)), models(hero("B", 150, 100)))
	testkit.Equal(t, table(start(s)).Rules(),
		skirmish.Rules{Chips: 10, HandSize: 5, Turns: 6, Ruler: skirmish.Ruler{Short: 70, Long: 120}})
	rapid.Check(t, func(t *rapid.T) {
		rules := skirmish.Rules{Chips: rapid.IntRange(3, 1000).Draw(t, "chips"), HandSize: rapid.IntRange(1, 20).Draw(t, "hand")}
		g := play(deal(rules, s, "fool"), "activate 1; bid 2; bid 1; fool; bid 0; bid 0")
		kept := g.View(0).Hand()
		testkit.Equal(t, [2]int{table(g).Player(0).Chips, kept.Len()}, [2]int{rules.Chips - 2, rules.HandSize - 1})
		g = play(g, "activate 2; bid 0; bid 0")
		for seat := range 2 {
			testkit.Equal(t, [2]int{table(g).Player(seat).Chips, g.View(seat).Hand().Len()}, [2]int{rules.Chips, rules.HandSize})
		}
		testkit.Equal(t, testkit.Must(g.View(0).Hand().Remove(kept.Cards()...)).Len(), 1)
	})
}

func TestS17_DiscardsAreReshuffledOnlyWhenTheDeckRunsOut(t *testing.T) {
	a, b := hero("A", 100, 100), henchman("B", 150, 100)
	a.Armour, b.Armour = 100, 100
	g := deal(skirmish.Rules{HandSize: 20, Chips: 100, BreakAway: true}, field(models(a), models(b)), "")
	spend := func(n int) {
		g = play(g, "activate 1")
		for range n {
			g = play(g, "bid 1; bid 0; "+g.View(0).Hand().Cards()[0].String())
		}
		g = play(g, "bid 0; bid 0; activate 2; bid 0; bid 0")
	}
	spend(20)
	g = play(g, "end")
	spend(17)
	g = roll(g, "end", 1) // 38 cards were left, and now one is
	spend(1)
	exact := roll(g, "end", 1)
	testkit.Equal(t, table(exact).Discards().Len(), 38)

	g = exact
	spend(2)
	discards := table(g).Discards()
	kept := g.View(0).Hand()
	r := dice.Seeded(1)
	g = testkit.Must(g.Apply(r, skirmish.End()))
	r = dice.Seeded(1)
	r.IntN(6)
	drawn, _, _ := discards.Shuffle(r).Draw(2)
	testkit.Equal(t, g.View(0).Hand(), kept.Concat(drawn).Sort())
	testkit.Equal(t, table(g).Discards().Len(), 0)
	testkit.Equal(t, table(g).Events()[2].String(), "The deck runs out, and 40 discards are reshuffled.")
	testkit.RoundTrip(t, g)
}

func TestS18_PlayersAlternateAndEachModelActsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		left := [2]int{rapid.IntRange(1, 4).Draw(t, "red"), rapid.IntRange(1, 4).Draw(t, "blue")}
		var forces [2][]model
		for seat, n := range left {
			for i := range n {
				forces[seat] = append(forces[seat], henchman(fmt.Sprint(seat, i), 100+50*i, 100+500*seat))
			}
		}
		g := testkit.Must(skirmish.Rules{}.Start(testkit.Rand(t), field(forces[0], forces[1])))
		for seat := toMove(g); left != [2]int{}; seat = 1 - seat {
			if left[seat] == 0 {
				continue
			}
			moves := g.AppendMoves(nil)
			testkit.Equal(t, [3]int{table(g).Round(), toMove(g), len(moves)}, [3]int{1, seat, left[seat]})
			g = play(g, rapid.SampledFrom(moves).Draw(t, "move").String()+"; end")
			left[seat]--
		}
		testkit.Equal(t, table(g).Round(), 2)
	})
	g := start(field(models(henchman("A", 100, 100), henchman("B", 200, 100)), farFoe()))
	refuse(t, g, "activate 3", "cannot activate Far: that model is not yours")
	refuse(t, g, "activate 4", "cannot activate 4: there is no model 4 among the 3")
	refuse(t, g, "end", "cannot end: it is time to activate a model")
	refuse(t, play(g, "activate 1; end; activate 3; end"), "activate 1", "has been activated in this turn")
}

func TestS30_OneDieSaysWhoGoesFirst(t *testing.T) {
	s := field(models(henchman("A", 100, 100)), farFoe())
	for face, want := range map[int]int{1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 1} {
		g := testkit.Must(dice.Try([]int{face}, func(r dice.Rand) (game, error) {
			return skirmish.Rules{}.Deal(r, deck.TarotDeck(), s)
		}))
		testkit.Equal(t, toMove(g), want)
		g = play(g, fmt.Sprintf("activate %d; end; activate %d", want+1, 2-want))
		testkit.Equal(t, toMove(roll(g, "end", 7-face)), 1-want)
	}
	g := deal(skirmish.Rules{HandSize: 2}, s, "sun, moon, star, ace of cups")
	testkit.Equal(t, [2]hand{g.View(0).Hand(), g.View(1).Hand()}, [2]hand{cards("moon, sun"), cards("star, ace of cups")})
}

func TestS19_TwoActionsInAnyMix(t *testing.T) {
	foe := henchman("B", 300, 100)
	foe.Wounds = 9
	s := withObjectives(field(models(gunner("A", 100, 100)), models(foe)), at(100, 150), at(100, 50))
	actions := [][2]string{{"move 100,110", "move 100,90"}, {"shoot 2; bid 1", "shoot 2; bid 2"}, {"claim A", "claim B"}}
	for _, first := range actions {
		g := play(start(s), "activate 1")
		testkit.Equal(t, actionsLeft(g), 2)
		g = play(g, first[0])
		testkit.Equal(t, [2]int{toMove(g), actionsLeft(g)}, [2]int{0, 1})
		refuse(t, g, "activate 1", "it is time to move, shoot, claim or end the activation")
		for _, second := range append(actions, [2]string{1: "end"}) {
			after := play(g, second[1])
			testkit.Equal(t, fmt.Sprint(toMove(after), table(after).Phase(), actionsLeft(after)), "1 activating 0")
		}
	}
}

func TestS20_CloseCombatStartsWithinTheShortEdge(t *testing.T) {
	opens := func(foe model, terrain ...skirmish.Block) bool {
		_, fighting := table(play(start(field(models(hero("A", 100, 100)), models(foe), terrain...)), "activate 1")).Combat()
		return fighting
	}
	for name, c := range map[string]struct{ got, want bool }{
		"70 mm":                  {opens(henchman("B", 195, 100)), true},
		"71 mm":                  {opens(henchman("B", 196, 100)), false},
		"70 mm on the slant":     {opens(henchman("B", 157, 176)), true},
		"just more on the slant": {opens(henchman("B", 195, 101)), false},
		"56 across and 42 up":    {opens(henchman("B", 181, 100), block(170, 90, 20, 20, 42)), true},
		"56 across and 43 up":    {opens(henchman("B", 181, 100), block(170, 90, 20, 20, 43)), false},
		"touching and 70 up":     {opens(henchman("B", 125, 100), block(120, 90, 20, 20, 70)), true},
		"touching and 71 up":     {opens(henchman("B", 125, 100), block(120, 90, 20, 20, 71)), false},
		"through a wall":         {opens(henchman("B", 150, 100), block(120, 90, 5, 20, 1)), false},
		"over a wall":            {opens(henchman("B", 150, 100), block(120, 90, 5, 20, 9), block(140, 90, 20, 20, 9)), true},
	} {
		if c.got != c.want {
			t.Errorf("%s: close combat is %v", name, c.got)
		}
	}
}

func TestS20_CloseCombatEndsTheActivation(t *testing.T) {
	apart := play(start(field(models(hero("A", 100, 100)), models(hero("B", 300, 100)))), "activate 1")
	testkit.Equal(t, table(play(apart, "move 204,100")).Phase(), skirmish.Acting)
	g := play(apart, "move 205,100")
	testkit.Equal(t, told(g), "A moves from 100,100 to 205,100. A faces B in close combat.")
	g = play(g, "bid 0; bid 0")
	testkit.Equal(t, fmt.Sprint(toMove(g), table(g).Phase()), "1 activating")

	g = play(g, "activate 2")
	c, _ := table(g).Combat()
	testkit.Equal(t, fmt.Sprint(toMove(g), c.Attacker, c.Defender, toMove(play(g, "bid 0"))), "1 2 1 0")
	testkit.Equal(t, table(play(g, "bid 0; bid 0")).Round(), 2)
	for _, bids := range []string{"bid 1; bid 0", "bid 0; bid 1"} {
		testkit.Equal(t, table(play(g, bids+"; roll; roll; bid 0; bid 0")).Round(), 2)
	}
}

func TestS20_TheActivePlayerPicksAFoe(t *testing.T) {
	foes := models(henchman("B", 150, 100), henchman("C", 100, 150), henchman("D", 196, 100), henchman("E", 50, 100))
	g := play(start(field(models(hero("A", 100, 100), hero("Friend", 100, 50)), foes, block(70, 90, 2, 20, 5))), "activate 1")
	testkit.Equal(t, listed(g), "fight 3; fight 4")
	mentions(t, g.View(0).Prompt(), "pick a foe to fight")
	refuse(t, g, "fight 5", "cannot fight D: that is 71 mm and the card's short edge reaches 70")
	refuse(t, g, "fight 6", "cannot fight E: block 1 is in the way, 5 mm above the higher end")
	refuse(t, g, "fight 2", "cannot fight Friend: that model is your own")
	refuse(t, g, "end", "it is time to pick a foe to fight")
	testkit.RoundTrip(t, g)
	g = play(g, "fight 4")
	testkit.Equal(t, told(g), "A faces C in close combat.")
}

func TestS21_ShotsNeedRangeAndALine(t *testing.T) {
	aim := func(x int, terrain ...skirmish.Block) game {
		return play(start(field(models(gunner("A", 100, 100), hero("Friend", 900, 700)), models(hero("B", x, 100)),
			terrain...)), "activate 1")
	}
	perch := block(90, 90, 20, 20, 30)
	for _, g := range []game{aim(365), aim(300, perch, block(200, 50, 5, 100, 30)), aim(300, block(200, 101, 5, 100, 99))} {
		testkit.Equal(t, g.AppendMoves(nil)[0], skirmish.Shoot(3))
		testkit.Equal(t, told(play(g, "shoot 3")), "A shoots at B.")
	}
	for reason, g := range map[string]game{
		"cannot shoot B: that is 241 mm and the shot reaches 240": aim(366),
		"block 2 is in the way, 1 mm above the higher end":        aim(300, perch, block(200, 50, 5, 100, 31)),
		"block 1 is in the way, 99 mm above":                      aim(300, block(200, 100, 5, 100, 99)),
	} {
		refuse(t, g, "shoot 3", reason)
		testkit.Equal(t, g.AppendMoves(nil)[0].Kind(), skirmish.TravelMove)
	}
	refuse(t, aim(300), "shoot 2", "that model is your own")
	refuse(t, aim(300), "shoot 9", "there is no model 9")
	refuse(t, play(start(field(farFoe(), models(gunner("B", 100, 100)))), "activate 1; end; activate 2"), "shoot 3",
		"there is no model 3")
	refuse(t, play(aim(300), "end; activate 3"), "shoot 1", "cannot shoot A: B has no ranged attack")
}

func TestS21_AShotIsOneExchangeThatCannotHurtTheShooter(t *testing.T) {
	s := field(models(gunner("A", 100, 100)), models(hero("B", 300, 100)))
	g := play(deal(skirmish.Rules{Chips: 4}, s, ""), "activate 1; shoot 2")
	testkit.Equal(t, listed(g), "bid 1; bid 2; bid 3")
	refuse(t, g, "bid 0", "a shot needs a bid of at least 1")
	g = roll(g, "bid 3", 2, 2, 2, 2)
	testkit.Equal(t, table(g).Prompt(), "Waiting for Blue. The shot has 3 chips on it. B is to answer A, who led a roll of 8.")
	testkit.Equal(t, [2]int{toMove(g), len(g.AppendMoves(nil))}, [2]int{1, 6})
	testkit.Equal(t, piece(roll(g, "roll", 1, 1, 5), 2).Wounds, 2)

	g = play(g, "wheel of fortune")
	testkit.Equal(t, told(g), "B plays Wheel of Fortune, trump 10. B wins the trick (a trump beats any roll), but bid nothing, so nobody is hurt.")
	testkit.Equal(t, [4]int{piece(g, 1).Wounds, table(g).Player(0).Chips, table(g).Player(1).Chips, actionsLeft(g)},
		[4]int{2, 1, 4, 1})
	testkit.Equal(t, told(play(g, "shoot 2")), "A shoots at B. A bids 1 chip. A rolls [1 1 1 1] = 4.")

	broke := play(deal(skirmish.Rules{Chips: 3}, s, ""), "activate 1; shoot 2; bid 3; roll")
	refuse(t, broke, "shoot 2", "you have no chips left")
	refuse(t, broke, "shoot 1", "that model is your own")
	testkit.Equal(t, broke.AppendMoves(nil)[0].Kind(), skirmish.TravelMove)
}

func TestS21_OnlyARangedAttackShoots(t *testing.T) {
	a := henchman("A", 100, 100)
	first := func() move {
		return play(startLoose(field(models(a), models(hero("B", 125, 100)))), "activate 1; bid 0; bid 0").AppendMoves(nil)[0]
	}
	testkit.Equal(t, first().Kind(), skirmish.TravelMove)
	a.Ranged = skirmish.Ranged{Range: 1, MaxBid: 1, Dice: 1}
	testkit.Equal(t, first(), skirmish.Shoot(2))
}

func TestS22_ObjectivesAreClaimedAndTakenBack(t *testing.T) {
	red, blue := henchman("A", 100, 100), henchman("B", 260, 100)
	red.Base, blue.Base = 20, 20
	g := play(start(withObjectives(field(models(red), models(blue)), at(180, 100), at(100, 181))), "activate 1")
	holders := func() [2]int { return [2]int{table(g).Markers()[0].Holder, table(g).Markers()[1].Holder} }
	testkit.Equal(t, holders(), [2]int{nobody, nobody})
	refuse(t, g, "claim B", "cannot claim flag 2: that is 71 mm and the card's short edge reaches 70")
	refuse(t, g, "claim C", "cannot claim C: this battle has no such objective")
	g = play(g, "claim A")
	testkit.Equal(t, told(g), "A claims flag 1.")
	testkit.Equal(t, holders(), [2]int{0, nobody})
	g = play(g, "end; activate 2; claim A")
	testkit.Equal(t, holders(), [2]int{1, nobody})
}

func TestS23_WhoWins(t *testing.T) {
	tough := henchman("B", 300, 100)
	tough.Wounds = 4
	s := withObjectives(field(models(gunner("A", 100, 100)), models(tough, gunner("C", 100, 300))), at(100, 50), at(350, 100))
	g := play(deal(skirmish.Rules{Turns: 1}, s, ""), "activate 1")
	hit := func(g game, target, bid int, faces ...int) game {
		return roll(play(g, fmt.Sprint("shoot ", target)), fmt.Sprint("bid ", bid), append([]int{6, 6, 6, 6, 1, 1}, faces...)...)
	}
	const rest = "end; activate 2; end; activate 3; end"
	for _, c := range []struct {
		end   game
		want  skirmish.Result
		words string
	}{
		{play(g, rest), skirmish.Result{Winner: nobody, Reason: skirmish.Drawn}, "The battle is a tie."},
		{play(g, "claim A; "+rest), skirmish.Result{Name: "Red", Reason: skirmish.MoreObjectives, Tally: [2]int{1, 0}},
			"Victory goes to Red, with 1 objective to 0."},
		{play(hit(g, 2, 3), "end; activate 2; claim B; end; activate 3; end"),
			skirmish.Result{Winner: 1, Name: "Blue", Reason: skirmish.MoreObjectives, Tally: [2]int{0, 1}},
			"Victory goes to Blue, with 1 objective to 0."},
		{play(hit(g, 3, 3), "claim A; activate 2; claim B; end"), // three wounds on a model that has two
			skirmish.Result{Name: "Red", Reason: skirmish.MoreWounds, Tally: [2]int{2, 0}},
			"Victory goes to Red, with 2 wounds dealt to 0."},
		{hit(play(g, "claim A; end; activate 3"), 1, 2),
			skirmish.Result{Winner: 1, Name: "Blue", Reason: skirmish.LastStanding, Tally: [2]int{0, 2}},
			"Victory goes to Blue, with no foe left standing."},
	} {
		result, over := table(c.end).Result()
		events := table(c.end).Events()
		testkit.Equal(t, result, c.want)
		testkit.Equal(t, events[len(events)-1],
			skirmish.Event{Kind: skirmish.BattleEnded, Seat: result.Winner, Name: result.Name, Result: result})
		testkit.Equal(t, fmt.Sprint(over, " ", result), "true "+c.words)
		want := map[int][3]float64{0: {1, -1, 0}, 1: {-1, 1, 0}}[c.want.Winner]
		testkit.Equal(t, [3]float64{c.end.Score(0), c.end.Score(1), c.end.Score(2)}, want)
		refuse(t, c.end, "end", "the fighting is over")
		testkit.RoundTrip(t, c.end)
	}
	result, over := table(play(g, "claim A")).Result()
	testkit.Equal(t, fmt.Sprint(over, play(g, "claim A").Score(0), result.Winner, result), "false 0 -1 The battle is not decided.")
}

func TestS23_TheBattleLastsSoManyTurns(t *testing.T) {
	for option, want := range map[int]int{0: 6, 1: 1, 100: 100} {
		g, turns := deal(skirmish.Rules{Turns: option}, field(models(henchman("A", 100, 100)), farFoe()), ""), 0
		for ; table(g).Phase() != skirmish.Over; turns++ {
			g = play(g, "activate 1; end; activate 2; end")
		}
		testkit.Equal(t, [3]int{turns, table(g).Round(), g.Step()}, [3]int{want, want, 4 * want})
	}
}

func TestS31_ShotsAndClaimsAreMeasuredLikeCloseCombat(t *testing.T) {
	red := gunner("A", 100, 100)
	red.Base = 20
	ready := func(height int, more ...skirmish.Block) game {
		foe := henchman("B", 100, 312) // 192 mm between the bases, and 144 up, make 240
		foe.Base = 20
		terrain := append(more, block(160, 90, 20, 20, height), block(90, 300, 20, 20, height+102))
		return play(start(withObjectives(field(models(red), models(foe), terrain...), at(166, 100))), "activate 1")
	}
	testkit.Equal(t, ready(42).AppendMoves(nil)[:2], []move{skirmish.Claim(1), skirmish.Shoot(2)})
	testkit.Equal(t, table(ready(42)).Markers(),
		[]skirmish.Marker{{ID: 1, Name: "flag 1", Base: base(166, 100, 42, 0), Holder: nobody}})
	refuse(t, ready(43), "claim A", "that is 71 mm")
	refuse(t, ready(43), "shoot 2", "that is 241 mm")
	refuse(t, ready(42, block(130, 90, 2, 20, 43)), "claim A", "block 1 is in the way")
	claimed := play(ready(42), "claim A")
	refuse(t, claimed, "claim A", "you hold it already")
	testkit.Equal(t, claimed.AppendMoves(nil)[0], skirmish.Shoot(2))
}

func TestS34_ModelsDoNotStopShots(t *testing.T) {
	s := field(models(gunner("A", 100, 100), henchman("Friend", 250, 100)),
		models(henchman("B", 150, 100), henchman("C", 300, 100)))
	g := play(startLoose(withObjectives(s, at(100, 150))), "activate 1; bid 0; bid 0")
	testkit.Equal(t, g.AppendMoves(nil)[:3], []move{skirmish.Claim(1), skirmish.Shoot(3), skirmish.Shoot(4)})
	testkit.Equal(t, actionsLeft(play(g, "shoot 4; bid 1")), 1)
	testkit.Equal(t, table(play(g, "move 100,101")).Phase(), skirmish.Bidding)
}
