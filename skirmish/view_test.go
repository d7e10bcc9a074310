package skirmish_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func TestAViewPrintsAndMarshals(t *testing.T) {
	g := midBattle()
	end := finish(dice.Seeded(1), g, randomly, nil)
	var b strings.Builder
	for _, v := range []skirmish.View{g.View(1), end.View(7)} {
		fmt.Fprintf(&b, "%v\n%s\n", v, testkit.Must(json.MarshalIndent(v, "", " ")))
	}
	fmt.Fprintln(&b, start(small()), play(start(small()), "activate 1").View(0).Prompt(), game{})
	testkit.Golden(t, "view.golden", b.String())
}

func TestAViewDoesNotLoad(t *testing.T) {
	v := midBattle().View(1)
	testkit.Refused(t, json.Unmarshal(testkit.Must(json.Marshal(v)), &v), skirmish.ErrInvalid, "load the game")
	testkit.Equal(t, v, midBattle().View(1))
}

func TestAViewHidesTheOtherHandAndTheDeck(t *testing.T) {
	rules := skirmish.Rules{HandSize: 1}
	g := deal(rules, small(), "star, moon, sun")
	for top, want := range map[string][3]bool{
		"star, moon, world": {true, true, true}, "star, sun": {true, false, true}, "sun, moon": {false, true, true},
	} {
		other := deal(rules, small(), top)
		testkit.Equal(t, other.Equal(g), false)
		for seat := range want {
			testkit.Equal(t, other.View(seat).Equal(g.View(seat)), want[seat])
		}
	}
	testkit.Equal(t, [3]int{g.View(0).Seat(), g.View(1).Seat(), g.View(2).Seat()}, [3]int{0, 1, nobody})
	testkit.Equal(t, [2]bool{g.View(0).Equal(g.View(1)), g.Equal(game{})}, [2]bool{false, false})
	pair := field(models(hero("A", 100, 100)), models(hero("B", 150, 100)))
	spent := play(deal(rules, pair, "fool"), "activate 1; bid 1; bid 0; fool")
	testkit.Equal(t, spent.View(0).Equal(table(spent)), false) // though neither has a card
	testkit.Equal(t, table(g).Hand(), hand{})
	testkit.Equal(t, g.View(0).Sample(nil), game{})
}

func TestOnlyTheSeatToMoveHasMoves(t *testing.T) {
	g := midBattle()
	testkit.Equal(t, listed(g.View(1)), listed(g))
	testkit.Equal(t, g.View(1).Check(skirmish.Roll()), nil)
	testkit.Refused(t, g.View(1).Check(skirmish.End()), skirmish.ErrIllegal, "it is time to answer")
	for _, v := range []skirmish.View{g.View(0), table(g)} {
		testkit.Equal(t, listed(v), "")
		testkit.Refused(t, v.Check(skirmish.Roll()), skirmish.ErrIllegal, "cannot roll: it is not your turn")
		testkit.Equal(t, skirmish.Opponent{}.Choose(nil, v), move{})
	}
	end := finish(dice.Seeded(1), g, randomly, nil)
	testkit.Equal(t, skirmish.Opponent{}.Choose(nil, table(end)), move{})
	testkit.Refused(t, end.View(1).Check(skirmish.Roll()), skirmish.ErrIllegal, "the fighting is over")
}

func TestViewAccessors(t *testing.T) {
	v := table(midBattle())
	c, fighting := v.Combat()
	testkit.Equal(t, c, skirmish.Combat{Attacker: 1, Defender: 3, Bids: [2]int{3, 1}, Lead: card("page of cups")})
	testkit.Equal(t, fmt.Sprint(fighting, v.Step(), v.Discards()), "true 11 Page of Cups")
	testkit.Equal(t, v.Player(0),
		skirmish.Player{Name: "Red", Chips: 5, Bonus: 1, Cards: 4, Models: 2, Objectives: 1, WoundsDealt: 2})
	testkit.Equal(t, v.Player(2), skirmish.Player{})
	testkit.Equal(t, v.Pieces()[0],
		skirmish.Piece{ID: 1, Model: hero("Séverine", 100, 100), Base: base(220, 100, 30, 25), Wounds: 5})
	for id, want := range []bool{false, true, true, true, true, false} {
		_, ok := v.Piece(skirmish.ModelID(id))
		testkit.Equal(t, ok, want)
	}
	for want, m := range map[string]struct {
		id skirmish.ModelID
		to point
	}{"has been removed": {4, at(300, 310)}, "x must be from": {1, at(1<<30, 1)}, "no model 0": {0, at(1, 1)}} {
		actions, err := v.CheckMove(m.id, m.to)
		testkit.Refused(t, err, skirmish.ErrIllegal, want)
		testkit.Equal(t, actions, 0)
	}
	testkit.Equal(t, v.Clear(at(math.MinInt, 1), at(1, 1)), false)
	zero := game{}.View(1)
	testkit.Equal(t, zero, skirmish.View{})
	testkit.Equal(t, fmt.Sprint(zero.Rules().Chips, zero.Clear(point{}, point{})), "10 false")
}

func menu(g game) []string {
	var words []string
	for _, m := range g.AppendMoves(nil) {
		words = append(words, table(g).Label(m))
	}
	return words
}

func TestSuggestedPlacesHaveAPurpose(t *testing.T) {
	s := field(models(hero("A", 300, 300)), models(hero("B", 480, 300), hero("C", 300, 700)),
		block(200, 280, 50, 40, 100), block(280, 200, 40, 20, 121))
	s.Terrain[0].Name = "the tower"
	g := start(withObjectives(s, at(600, 100)))
	testkit.Equal(t, menu(g), []string{"Activate A"})
	g = play(g, "activate 1")
	testkit.Equal(t, menu(g), []string{
		"Head for flag 1", "Charge B at 432,300", "Close in on C", "Head for the top of the tower", "Seek cover behind the tower",
		"Seek cover behind block 2", "End the activation",
	})
	testkit.Equal(t, table(g).Label(skirmish.MoveTo(at(1, 2))), "Move to 1,2")
	testkit.Equal(t, menu(play(midBattle(), "chariot; bid 1; bid 0"))[:2], []string{"Roll the dice", "Play The Magician (trump 1)"})
	testkit.Equal(t, menu(walker())[1], "Back away from Far")
}

func TestAMoveIntoContactNamesItsFoesAndIsNotListedForAnObjective(t *testing.T) {
	foes := models(hero("B", 500, 350))
	ready := func() game {
		return play(start(withObjectives(field(models(hero("A", 300, 300)), foes), at(900, 300), at(300, 1))), "activate 1")
	}
	testkit.Equal(t, menu(ready())[1], "Head for flag 1")
	testkit.Equal(t, table(ready()).Label(skirmish.MoveTo(at(462, 300))), "Charge B at 462,300")
	foes = append(foes, hero("C", 500, 250))
	mentions(t, note(ready(), "move 462,300"), "with B or C")
	testkit.Equal(t, table(start(small())).Label(skirmish.MoveTo(at(1, 2))), "Move to 1,2")
}

func TestAViewPrintsTheLeastOfEverything(t *testing.T) {
	a := gunner("A", 100, 100)
	a.Ranged.Range = 1
	g := deal(skirmish.Rules{HandSize: 1}, field(models(a), farFoe(), block(0, 0, 200, 200, 1)), "star")
	for _, want := range []string{"at 100,100, 1 mm up", "range 1, 4d6, bid 3", "Your hand: The Star (trump 17)"} {
		if got := g.View(0).String(); !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestNothingPanics(t *testing.T) {
	g := midBattle()
	testkit.Probe(t, g, g.View(1), walker().View(0), midMelee(), skirmish.Rules{}, skirmish.Ruler{}, small(), hero("A", 1, 1),
		skirmish.Fighter{}, card("star"), skirmish.Exchange{}, skirmish.Outcome{}, skirmish.Result{}, skirmish.Event{},
		skirmish.Base{}, point{}, skirmish.Bid(1), skirmish.Opponent{}, skirmish.Over, skirmish.Drawn, skirmish.Tied,
		skirmish.BidMove, skirmish.ObjectiveID(1), skirmish.StartMelee, skirmish.ParseScenario, skirmish.Activate,
		skirmish.MoveTo, skirmish.Shoot, skirmish.Claim, skirmish.Fight, skirmish.Bid, skirmish.PlayCard,
		skirmish.Route{}, skirmish.Goal{}, skirmish.ToPlace, skirmish.ToObjective, skirmish.ToFoe)
}

func TestCheckingAndListingMovesAllocateNothing(t *testing.T) {
	v := play(start(skirmish.Ruin()), "activate 1").View(0)
	moves := make([]move, 0, maxMoves)
	testkit.Equal(t, testing.AllocsPerRun(10, func() {
		if err := v.Check(v.AppendMoves(moves)[0]); err != nil {
			t.Fatal(err)
		}
	}), 0)
}
