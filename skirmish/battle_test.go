package skirmish_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func TestShapeOfAGame(t *testing.T) {
	for _, s := range []scenario{skirmish.Duel(), skirmish.Ruin()} {
		begin := func(r bot.Rand) (game, error) { return skirmish.Rules{Turns: 3}.Start(r, s) }
		opts := bottest.Options{Games: 2, Stride: 25, Continuous: true}
		if err := bottest.Check(begin, opts, bot.Func("opponent", skirmish.Opponent{}.Choose)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestShapeOfAGameWithEachOption(t *testing.T) {
	for _, rules := range []skirmish.Rules{{BreakAway: true}, {FaceDownLead: true}, {BreakAway: true, FaceDownLead: true}} {
		rules.Turns = 2
		begin := func(r bot.Rand) (game, error) { return rules.Start(r, toeToToe()) }
		if err := bottest.Check(begin, bottest.Options{Games: 3, Stride: 3, Continuous: true}, bot.Func("opponent", opponents[0])); err != nil {
			t.Errorf("%+v: %v", rules, err)
		}
	}
}

// anyScenario is a cramped table, with any heights, bases and guns.
func anyScenario(r skirmish.Rand) scenario {
	s := field(nil, nil)
	s.Table = skirmish.Table{Width: 500, Depth: 400}
	for range r.IntN(8) {
		s.Terrain = append(s.Terrain, block(r.IntN(380), r.IntN(280), 1+r.IntN(120), 1+r.IntN(120), 1+r.IntN(140)))
	}
	for i := range r.IntN(5) {
		s.Objectives = append(s.Objectives, skirmish.Objective{Name: fmt.Sprint("flag ", i), At: at(1+r.IntN(499), 1+r.IntN(399))})
	}
	for i := range 2 + r.IntN(8) {
		m := []func(string, int, int) model{hero, henchman, gunner}[r.IntN(3)](fmt.Sprint("model ", i), 25+50*i, 25+r.IntN(350))
		m.Base, m.Wounds, m.Armour = 10+r.IntN(40), 1+r.IntN(6), r.IntN(12)
		s.Forces[i%2].Models = append(s.Forces[i%2].Models, m)
	}
	return s
}

// An inventory follows the chips and cards from the events alone.
type inventory struct {
	chips, bonus, hand [2]int
	stock, discards    int
}

func (inv *inventory) follow(t *testing.T, g game) {
	t.Helper()
	v := table(g)
	for _, e := range v.Events() {
		switch {
		case e.Kind == skirmish.Refilled:
			inv.chips[e.Seat], inv.bonus[e.Seat] = v.Rules().Chips+inv.bonus[e.Seat], 0
			inv.hand[e.Seat], inv.stock = inv.hand[e.Seat]+e.Cards, inv.stock-e.Cards
		case e.Kind == skirmish.Reshuffled:
			inv.stock, inv.discards = inv.stock+inv.discards, 0
		case e.Kind == skirmish.Staked:
			inv.chips[e.Seat] -= e.Chips
		case e.Kind == skirmish.Removed:
			inv.bonus[e.Seat] += piece(g, e.Target).Model.Wounds / 2
		case e.Play.Card != 0:
			inv.hand[e.Seat], inv.discards = inv.hand[e.Seat]-1, inv.discards+1
		}
	}
	got := inventory{stock: 78 - v.Discards().Len(), discards: v.Discards().Len()}
	seen := v.Discards()
	for seat := range 2 {
		p, held := v.Player(seat), g.View(seat).Hand()
		got.chips[seat], got.bonus[seat], got.hand[seat], got.stock = p.Chips, p.Bonus, held.Len(), got.stock-held.Len()
		seen = seen.Concat(held)
	}
	for c := range seen.All() {
		if seen.Count(c) > 1 {
			t.Fatalf("%v is in two places", c)
		}
	}
	if got != *inv || min(got.chips[0], got.chips[1]) < 0 {
		t.Fatalf("step %d: the battle has %+v, and its events make %+v", g.Step(), got, *inv)
	}
}

func TestBattlesEndAndConserveChipsAndCards(t *testing.T) {
	for seed := range 60 {
		r := dice.Seeded(uint64(seed))
		rules := skirmish.Rules{Chips: 1 + r.IntN(30), HandSize: 1 + r.IntN(20), Turns: 1 + r.IntN(8), BreakAway: seed%2 == 0}
		g := testkit.Must(rules.Start(r, anyScenario(r)))
		inv := inventory{stock: 78}
		inv.follow(t, g)
		seats := [][2]chooser{randomly, opponents, {anyMove, opponents[1]}}[seed%3]
		end := finish(r, g, seats, func(before game, _ move, after game) {
			inv.follow(t, after)
			moves := before.AppendMoves(nil)
			for _, listed := range moves {
				if err := before.View(toMove(before)).Check(listed); err != nil || len(moves) > 25 || after.Step() > 5000 {
					t.Fatalf("seed %d, step %d, %d moves: %v", seed, after.Step(), len(moves), err)
				}
			}
		})
		testkit.Equal(t, reload(end).Equal(end), true) // loading checks for all 78 cards
	}
}

func TestTranscriptOfASeed(t *testing.T) {
	r := dice.Seeded(1)
	g := testkit.Must(skirmish.Rules{Turns: 4}.Start(r, skirmish.Ruin()))
	var b strings.Builder
	fmt.Fprintln(&b, told(g))
	end := finish(r, g, randomly, func(before game, m move, after game) {
		fmt.Fprintf(&b, "%s > %s\n", table(before).Label(m), told(after))
	})
	testkit.Golden(t, "ruin.golden", b.String()+end.String()+"\n")
}

// Battles on the same ground share what they have found of its routes, and others must not.
func TestABattleListsTheSameMovesWhateverOthersArePlayed(t *testing.T) {
	moved, wide := skirmish.Ruin(), skirmish.Ruin()
	moved.Terrain[0].At.X += 40
	wide.Table.Width += 200
	setUps := []struct {
		rules    skirmish.Rules
		scenario skirmish.Scenario
	}{
		{scenario: skirmish.Ruin()}, {scenario: moved}, {scenario: wide},
		{skirmish.Rules{Ruler: skirmish.Ruler{Long: 90}}, skirmish.Ruin()},
	}
	play := func(i int) game {
		r := dice.Seeded(1)
		return finish(r, testkit.Must(setUps[i].rules.Start(r, setUps[i].scenario)), randomly, nil)
	}
	var wg sync.WaitGroup
	for i := range setUps {
		start(skirmish.Duel())
		alone := play(i)
		play(0)
		testkit.Equal(t, play(i), alone)
		for range 2 {
			wg.Go(func() {
				if !play(i).Equal(alone) {
					t.Errorf("battle %d took another course beside others", i)
				}
			})
		}
	}
	wg.Wait()
}

func TestGoroutinesShareABattle(t *testing.T) {
	g := midBattle()
	var ends [4]game
	var wg sync.WaitGroup
	for i := range ends {
		wg.Go(func() { ends[i] = finish(dice.Seeded(1), g, opponents, nil) })
	}
	wg.Wait()
	for _, end := range ends {
		testkit.Equal(t, end, ends[0])
	}
	testkit.Equal(t, g, midBattle())
}

// The long tournaments are in docs/guide/bot.md. These few games catch a collapse.
func TestOpponentBeatsWeakPlay(t *testing.T) {
	neverBids := func(r skirmish.Rand, v skirmish.View) move {
		m := skirmish.Opponent{NeverBids: true}.Choose(r, v)
		if m.Chips() > 0 || m.Kind() == skirmish.ShootMove {
			t.Fatalf("the copy that never bids chose %v", m)
		}
		return m
	}
	for _, s := range []scenario{skirmish.Duel(), skirmish.Ruin()} {
		for name, weak := range map[string]chooser{"random": anyMove, "never bids": neverBids} {
			wins := 0
			for seed := range 10 {
				r, seats := dice.Seeded(uint64(seed)), opponents
				seats[seed%2] = weak
				wins += count(finish(r, testkit.Must(skirmish.Rules{}.Start(r, s)), seats, nil).Score(seed%2) < 0)
			}
			if wins < 9 {
				t.Errorf("%s, against %s: %d wins in 10", s.Name, name, wins)
			}
		}
	}
}

func TestOpponentPlaysSensibly(t *testing.T) {
	choice := func(g game) string { return skirmish.Opponent{}.Choose(nil, g.View(toMove(g))).String() }
	pair := field(models(hero("A", 100, 100)), models(henchman("B", 150, 100), hero("C", 900, 700)))
	fight := play(deal(skirmish.Rules{HandSize: 3}, pair, "world, king of cups, two of cups"), "activate 1")
	testkit.Equal(t, choice(fight), "bid 2")                                   // no overkill
	testkit.Equal(t, choice(play(fight, "bid 2; bid 2")), "play King of Cups") // the cheaper sure thing
	testkit.Equal(t, choice(play(fight, "bid 2")), "bid 0")                    // the chips are kept for the hero

	pair.Forces[1].Models[0].Armour = 21 // no card can wound it
	testkit.Equal(t, choice(play(start(pair), "activate 1")), "bid 0")
	testkit.Equal(t, choice(play(start(pair), "activate 1; bid 1")), "bid 0")

	flag := play(start(withObjectives(field(models(hero("A", 100, 100)), farFoe()), at(150, 100))), "activate 1")
	testkit.Equal(t, choice(flag), "claim A")
	testkit.Equal(t, choice(play(flag, "claim A")), "end") // and stands guard
}
