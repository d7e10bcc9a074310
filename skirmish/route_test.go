package skirmish_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

// staysPut never moves, bids or plays a card.
func staysPut(_ skirmish.Rand, v skirmish.View) move {
	if v.Phase() == skirmish.Acting {
		return skirmish.End()
	}
	return v.AppendMoves(nil)[0]
}

// claimsWithin reports whether the opponent, in seat 0, claims objective A from a foe that stays put.
func claimsWithin(s scenario, turns int) bool { return claims(s, skirmish.Rules{Turns: turns}) }

func claims(s scenario, rules skirmish.Rules) bool {
	end := finish(dice.Seeded(1), deal(rules, s, ""), [2]chooser{opponents[0], staysPut}, nil)
	return table(end).Markers()[0].Holder == 0
}

// walledTable has a runner in the west, an objective in the east, and a foe that cannot be hurt anywhere.
// Between them are long walls, and blocks of every height.
func walledTable(r skirmish.Rand) scenario {
	runner, foe := henchman("Runner", 30+r.IntN(60), 30+r.IntN(540)), henchman("Statue", 200+r.IntN(670), 30+r.IntN(540))
	runner.Base, foe.Armour = []int{25, 25, 32, 40}[r.IntN(4)], 100
	s := withObjectives(field(models(runner), models(foe)), at(600+r.IntN(290), 10+r.IntN(580)))
	s.Table = skirmish.Table{Width: 900, Depth: 600}
	for range 3 + r.IntN(10) {
		width, depth, height := 1+r.IntN(30), 150+r.IntN(400), []int{130, 200, 400, 100}[r.IntN(4)]
		switch r.IntN(4) {
		case 0:
			width, depth = depth, width
		case 1:
			width, depth, height = 20+r.IntN(200), 20+r.IntN(200), 10+r.IntN(240)
		}
		y := min(max(r.IntN(800-depth)-100, 0), 600-depth) // often against the table's edge
		s.Terrain = append(s.Terrain, block(100+r.IntN(800-width), y, width, depth, height))
	}
	return s
}

var (
	routeTables = flag.Int("route.tables", 12, "how many random tables to search on a grid")
	routeGrid   = flag.Int("route.grid", 20, "the `millimetres` between that grid's lines")
)

func TestTheOpponentIsAsQuickAsASearchOnAGrid(t *testing.T) {
	reachable := 0
	for seed := range *routeTables {
		s := walledTable(dice.Seeded(uint64(seed)))
		actions, ok := gridSearch(table(start(s)), *routeGrid)
		if !ok {
			continue
		}
		reachable++
		if turns := (actions + 1) / 2; !claimsWithin(s, turns) || !claimsWithin(s, turns+2) {
			t.Errorf("table %d: the grid claims the objective in %d turns, and the opponent fails with that many or two more", seed, turns)
		}
	}
	t.Logf("%d objectives could be reached", reachable)
	if 2*reachable < *routeTables {
		t.Error("too few objectives could be reached")
	}
}

// A foe that can be hurt, but not removed, must not tempt a hero with time to spare into fighting until it is too late.
func TestTheOpponentPassesUpAFightWithAFoeThatStaysPut(t *testing.T) {
	for seed := range 20 {
		s := walledTable(dice.Seeded(uint64(seed)))
		runner, foe := &s.Forces[0].Models[0], &s.Forces[1].Models[0]
		*runner, foe.Armour, foe.Wounds = hero(runner.Name, runner.At.X, runner.At.Y), 0, 100
		route, err := table(start(s)).Route(1, skirmish.ToObjective(1))
		if err != nil {
			continue
		}
		if turns := route.Steps[len(route.Steps)-1].Activation + 2; !claimsWithin(s, turns) {
			t.Errorf("table %d: the objective is not claimed in %d turns, by the route %v", seed, turns, route)
		}
	}
}

// course has a runner at 60,400, a foe out of the way, and an objective.
func course(objective point, terrain ...skirmish.Block) scenario {
	return withObjectives(field(models(henchman("Runner", 60, 400)), farFoe(), terrain...), objective)
}

func TestTheOpponentSolvesPuzzles(t *testing.T) {
	const wall = 300
	for name, s := range map[string]scenario{
		"a dead end": course(at(700, 400), block(400, 150, 20, 500, wall), block(30, 150, 370, 20, wall), block(30, 630, 370, 20, wall)),
		"a zigzag":   course(at(900, 100), block(200, 0, 10, 650, wall), block(400, 150, 10, 650, wall), block(600, 0, 10, 650, wall)),
		"a far stair": course(at(450, 400),
			block(350, 250, 300, 300, 260), block(650, 380, 30, 30, 195), block(680, 380, 30, 30, 130), block(710, 380, 30, 30, 65)),
		"a double move": course(at(500, 400), block(400, 300, 200, 200, 120)),
		"a leap":        course(at(700, 400), block(200, 380, 40, 40, 100), block(320, 380, 40, 40, 200), block(500, 300, 300, 200, 260)),
	} {
		actions, ok := gridSearch(table(start(s)), 20)
		if !ok || !claimsWithin(s, (actions+1)/2) {
			t.Errorf("%s: the grid takes %d actions (%v), and the opponent is slower", name, actions, ok)
		}
	}
	slit := course(at(900, 400), block(200, 0, 600, 332, wall), block(200, 334, 600, 466, wall))
	if !claimsWithin(slit, 4) {
		t.Error("the opponent does not find a passage that is 1 mm wide")
	}
}

// guardedGate has one way to the objective, and nobody passes along it without meeting a foe who cannot be hurt.
func guardedGate() scenario {
	s := course(at(900, 400), block(300, 0, 400, 350, 300), block(300, 450, 400, 350, 300))
	guard := &s.Forces[1].Models[0]
	guard.At, guard.Base, guard.Armour = at(500, 360), 120, 100
	return s
}

func TestS20_NoRouteLeavesCloseCombat(t *testing.T) {
	rules, s := skirmish.Rules{}, guardedGate()
	v := table(deal(rules, s, ""))
	_, err := v.Route(1, skirmish.ToObjective(1))
	testkit.Refused(t, err, skirmish.ErrIllegal, "Runner can reach flag 1 only through close combat")
	charge := testkit.Must(v.Route(1, skirmish.ToFoe(2))).Steps
	testkit.Equal(t, charge[len(charge)-1].Fight, true)

	v = table(deal(rules, toeToToe(), ""))
	_, err = v.Route(1, skirmish.ToPlace(at(100, 400)))
	testkit.Refused(t, err, skirmish.ErrIllegal, "A is in close combat, and cannot break away")
	testkit.Equal(t, testkit.Must(v.Route(1, skirmish.ToFoe(2))), skirmish.Route{Model: 1})
}

func TestS20_TheOpponentFightsItsWayThroughTheOnlyGate(t *testing.T) {
	s := guardedGate()
	s.Terrain = append(s.Terrain, block(150, 100, 20, 700, 300))
	s.Forces[0].Models[0] = hero("Runner", 60, 400)
	s.Forces[1].Models[0].Armour = 0
	s.Forces[1].Models = append(s.Forces[1].Models, henchman("Lookout", 960, 40))
	end := finish(dice.Seeded(1), deal(skirmish.Rules{Turns: 12}, s, ""), [2]chooser{opponents[0], staysPut}, nil)
	testkit.Equal(t, table(end).Markers()[0].Holder, 0)
}

func TestS35_TheOpponentBreaksAwayFromAGuardInTheOnlyGate(t *testing.T) {
	s := guardedGate()
	route := testkit.Must(table(startLoose(s)).Route(1, skirmish.ToObjective(1)))
	fights := 0
	for _, step := range route.Steps {
		fights += count(step.Fight)
	}
	if turns := route.Steps[len(route.Steps)-1].Activation + 1; fights == 0 || !claims(s, skirmish.Rules{Turns: turns, BreakAway: true}) {
		t.Errorf("the route is %+v: want a fight in it, and the objective claimed in %d turns", route, turns)
	}
}

func TestTheOpponentGoesOnToEveryObjective(t *testing.T) {
	s := withObjectives(field(models(henchman("Runner", 60, 400)), farFoe(), block(300, 100, 20, 700, 300)), at(60, 300), at(400, 700), at(950, 50))
	end := finish(dice.Seeded(1), deal(skirmish.Rules{Turns: 10}, s, ""), [2]chooser{opponents[0], staysPut}, nil)
	testkit.Equal(t, table(end).Player(0).Objectives, 3)
}

// Every step of a route is played, in the activation that it names.
func TestARouteIsLegalAndArrives(t *testing.T) {
	walked := 0
	for seed := range 60 {
		r := dice.Seeded(uint64(seed))
		s := walledTable(r)
		g, place := play(deal(skirmish.Rules{Turns: 100, BreakAway: seed%2 == 0}, s, ""), "activate 1"), at(30+r.IntN(840), 30+r.IntN(540))
		goal := []skirmish.Goal{skirmish.ToPlace(place), skirmish.ToObjective(1), skirmish.ToFoe(2)}[seed%3]
		route, err := table(g).Route(1, goal)
		if err != nil {
			continue
		}
		walked++
		for _, step := range route.Steps {
			for table(g).Round() < step.Activation || toMove(g) != 0 || table(g).Phase() != skirmish.Acting {
				g = testkit.Must(g.Apply(fixed(1), staysPut(nil, g.View(toMove(g)))))
			}
			testkit.Equal(t, [2]int{table(g).Round(), slowMove(table(g), 1, step.To)}, [2]int{step.Activation, step.Actions})
			g = testkit.Must(g.Apply(fixed(1), skirmish.MoveTo(step.To)))
			_, fighting := table(g).Combat()
			testkit.Equal(t, fighting, step.Fight)
		}
		end, target := piece(g, 1).Base, []skirmish.Base{{}, table(g).Markers()[0].Base, piece(g, 2).Base}[seed%3]
		arrived := end.At == place
		if seed%3 > 0 {
			arrived = slowWithin(end, target, 70) && slowClear(s.Terrain, end.At, target.At)
		}
		if !arrived {
			t.Errorf("table %d: the route to %v ends at %v", seed, goal, end.At)
		}
	}
	if walked < 40 {
		t.Errorf("only %d goals in 60 have a route", walked)
	}
}

func TestARouteOverOpenGroundIsStraight(t *testing.T) {
	route := testkit.Must(table(start(course(at(1, 1)))).Route(1, skirmish.ToPlace(at(500, 400))))
	testkit.Equal(t, fmt.Sprint(route), "{1 [{222,400 1 1 false} {384,400 1 1 false} {500,400 1 2 false}]}")
}

func TestARouteThatCannotBeSaysWhy(t *testing.T) {
	v := table(start(course(at(500, 400), block(400, 300, 200, 200, 121))))
	_, err := v.Route(1, skirmish.ToObjective(1))
	testkit.Refused(t, err, skirmish.ErrIllegal, "there is no way for Runner to reach flag 1")
	for want, goal := range map[string]skirmish.Goal{
		"the goal is empty": {}, "no such objective": skirmish.ToObjective(2), "your own": skirmish.ToFoe(1), "no model 3": skirmish.ToFoe(3),
		"off the table": skirmish.ToPlace(at(5, 400)), "overlap by 15 mm": skirmish.ToPlace(at(970, 780)),
	} {
		_, err := v.Route(1, goal)
		testkit.Refused(t, err, skirmish.ErrInvalid, want)
	}
	_, err = v.Route(0, skirmish.ToObjective(1))
	testkit.Refused(t, err, skirmish.ErrInvalid, "no model 0")

	vast := course(at(9000, 9000))
	vast.Table, vast.Forces[0].Models[0].Base = skirmish.Table{Width: 10_000, Depth: 10_000}, 1
	_, err = table(deal(skirmish.Rules{Ruler: skirmish.Ruler{Short: 1, Long: 1}}, vast, "")).Route(1, skirmish.ToObjective(1))
	testkit.Refused(t, err, skirmish.ErrInvalid, "too intricate")
}

// A player who only ever presses the button for a goal gets there, nearly as soon as by its route.
func TestTheListedMovesFollowRoutes(t *testing.T) {
	walked := 0
	seeds := []int{191, 435, 529} // these have the foe just behind a thin wall
	for seed := range 120 {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		s := walledTable(dice.Seeded(uint64(seed)))
		goal, aim := skirmish.ToFoe(2), "Statue"
		if seed%2 == 0 {
			goal, aim = skirmish.ToObjective(1), "flag 1"
			s.Forces[1].Models[0].At = at(885, 585)
		}
		route, err := table(start(s)).Route(1, goal)
		if err != nil || len(route.Steps) == 0 {
			continue
		}
		walked++
		arrived := false
		press := func(r skirmish.Rand, v skirmish.View) move {
			for _, m := range v.AppendMoves(nil) {
				note := v.Note(m)
				ends := strings.Contains(note, "claims "+aim) || strings.Contains(note, "combat with "+aim)
				if arrived = arrived || ends; ends || strings.Contains(note, "Reaching "+aim) {
					return m
				}
			}
			return staysPut(r, v)
		}
		turns := route.Steps[len(route.Steps)-1].Activation + 2
		if finish(dice.Seeded(1), deal(skirmish.Rules{Turns: turns}, s, ""), [2]chooser{press, staysPut}, nil); !arrived {
			t.Errorf("table %d: the listed moves do not reach %s in %d turns", seed, aim, turns)
		}
	}
	if walked < 80 {
		t.Errorf("only %d goals in %d have a route", walked, len(seeds))
	}
}

func TestNoListedMoveHeadsForAGoalWithNoWay(t *testing.T) {
	g := play(start(course(at(500, 400), block(400, 300, 200, 200, 121))), "activate 1")
	testkit.Equal(t, slices.Contains(menu(g), "Head for flag 1"), false)
}
