package skirmish_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

// misnamed is a battle whose names look like numbers, letters and each other's descriptions.
func misnamed() skirmish.View {
	s := withObjectives(field(nil, nil), at(500, 100), at(500, 200), at(500, 300), at(500, 400))
	for i, name := range []string{"#3", "1", "at 1", "1 (#3)", "(2)", "model 1", "B", "well"} {
		s.Forces[i%2].Models = append(s.Forces[i%2].Models, hero(name, 100+800*(i%2), 50+60*i))
	}
	for i, name := range []string{"B", "to a", "A (B)", "the well"} {
		s.Objectives[i].Name = name
	}
	return table(start(s))
}

func TestALabelReadsBackWhateverTheNames(t *testing.T) {
	v := misnamed()
	var moves []move
	for _, p := range v.Pieces() {
		moves = append(moves, skirmish.Activate(p.ID), skirmish.Shoot(p.ID), skirmish.Fight(p.ID))
	}
	for _, m := range v.Markers() {
		moves = append(moves, skirmish.Claim(m.ID))
	}
	for _, m := range moves {
		testkit.Equal(t, testkit.Must(v.ParseMove(v.Label(m))), m)
	}
	testkit.Equal(t, v.Label(skirmish.Claim(1)), "Claim A (B)")
	testkit.Equal(t, v.Label(skirmish.Shoot(1)), "Shoot 1 (#3)")
}

func TestMoveTowardReadsAnyGoal(t *testing.T) {
	v := play(start(skirmish.Ruin()), "activate 1").View(0)
	for typed, goal := range map[string]skirmish.Goal{
		"the bell": skirmish.ToObjective(1), " ALTAR ": skirmish.ToObjective(2), "c": skirmish.ToObjective(3),
		"Hexer": skirmish.ToFoe(8), "#7": skirmish.ToFoe(7), "(310, 420)": skirmish.ToPlace(at(310, 420)),
	} {
		route, want := v.Route(1, goal)
		for _, words := range []string{typed, goal.String()} {
			m, err := v.ParseMove("move toward " + words)
			testkit.Equal(t, fmt.Sprint(err), fmt.Sprint(want))
			testkit.Equal(t, m.To(), route.Next().To())
		}
	}
	for _, typed := range []string{"", "d", "11", "Hex", "objective 1"} {
		_, err := v.ParseMove("move toward " + typed)
		testkit.Refused(t, err, skirmish.ErrInvalid, "no objective or model is called")
	}
	for _, typed := range []string{"B", "#3", "well"} {
		_, err := misnamed().ParseMove("move toward " + typed)
		testkit.Refused(t, err, skirmish.ErrInvalid, "could mean two things")
	}
}

func TestMoveTowardIsTheNextStepOfARoute(t *testing.T) {
	g := play(start(skirmish.TollTower()), "activate 3")
	for typed, goal := range map[string]skirmish.Goal{
		"move toward the bell": skirmish.ToObjective(1), "Go towards JARL": skirmish.ToFoe(7),
		"move to the well": skirmish.ToObjective(2), "move toward 800,500": skirmish.ToPlace(at(800, 500)),
	} {
		m := testkit.Must(g.View(0).ParseMove(typed))
		testkit.Equal(t, m, skirmish.MoveTo(testkit.Must(g.View(0).Route(3, goal)).Steps[0].To))
		testkit.Equal(t, g.View(0).Check(m), nil)
	}
	_, err := g.View(0).ParseMove("move toward Captain")
	testkit.Refused(t, err, skirmish.ErrInvalid, "route to Captain: that model is your own")
	_, err = g.View(0).ParseMove("move toward 60,100")
	testkit.Refused(t, err, skirmish.ErrIllegal, "Pike 1 has reached 60,100 already")
	_, err = start(skirmish.TollTower()).View(0).ParseMove("move toward the bell")
	testkit.Refused(t, err, skirmish.ErrIllegal, "it is time to activate a model")

	atTheFoot := play(start(course(at(300, 400), block(200, 300, 200, 200, 120))), "activate 1; move 180,400").View(0)
	testkit.Equal(t, atTheFoot.Check(testkit.Must(atTheFoot.ParseMove("move toward A"))), nil) // though the climb must wait
	testkit.Equal(t, skirmish.Route{Steps: []skirmish.Step{{To: at(200, 400), Actions: 2, Activation: 2}}}.Next(), skirmish.End())
}

func TestALabelIsShortAndNamesTheFoe(t *testing.T) {
	charges := 0
	for _, suffix := range []string{"", " of the Very Long Náme That Will Not Fit"} {
		s := skirmish.Ruin()
		for _, force := range s.Forces {
			for i := range force.Models {
				force.Models[i].Name += suffix
			}
		}
		r := dice.Seeded(1)
		finish(r, testkit.Must(skirmish.Rules{Turns: 2}.Start(r, s)), opponents, func(g game, _ move, _ game) {
			for _, m := range g.AppendMoves(nil) {
				label := table(g).Label(m)
				if read, _ := g.View(toMove(g)).ParseMove(label); read != m || utf8.RuneCountInString(label) > 38 {
					t.Errorf("%q is too long, or reads as %v and not %v", label, read, m)
				}
				for _, e := range table(testkit.Must(g.Apply(fixed(1), m))).Events() {
					if e.Kind == skirmish.Fired || e.Kind == skirmish.Engaged && m.Kind() != skirmish.ActivateMove {
						charges++
						if !strings.Contains(label, strings.TrimSuffix(e.TargetName, suffix)) {
							t.Errorf("%q does not name %s", label, e.TargetName)
						}
					}
				}
			}
		})
	}
	if charges == 0 {
		t.Error("no listed move attacks")
	}
	v := table(play(start(field(models(hero("A", 300, 300)), models(hero("B", 500, 350), hero("C", 500, 250)))), "activate 1"))
	testkit.Equal(t, v.Label(skirmish.MoveTo(at(462, 300))), "Charge C +1 at 462,300")
	testkit.Equal(t, v.Label(skirmish.MoveTo(at(300, 310))), "Move to 300,310")
}
