package morale_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/morale"
)

func ExampleMorale_Check() {
	goblins := morale.Morale{Cardinal: 1}
	chief := morale.Leader{Spirit: 1, Fire: 5}

	goblins, result, err := goblins.Check(dice.Seeded(1), morale.Situation{ThreatTier: 2, Leader: &chief, Distance: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
	fmt.Println(goblins.State.Shaken())
	// Output:
	// morale: 3 dice [5 5 1], best 5, against TN 7: fails, now out of communications
	// true
}

func ExampleMorale_Pool() {
	pool, tn, err := morale.Morale{Spirit: 1}.Pool(morale.Situation{Leader: &morale.Leader{}})
	if err != nil {
		log.Fatal(err)
	}
	chance, _ := pool.Chance(tn)
	fmt.Println(pool, "at TN", tn, "pass", chance)
	// Output:
	// 3 dice at TN 5 pass 19/27
}

// Knights who failed a check roll 4 and hold, then roll 2 and charge.
func ExampleMorale_React() {
	knights := morale.Morale{State: morale.OutOfCommunications, Doctrine: morale.Offensive}
	for _, face := range []int{4, 2} {
		conduct, err := dice.Try([]int{face}, func(r dice.Rand) (morale.Conduct, error) {
			_, conduct, err := knights.React(r)
			return conduct, err
		})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(conduct)
		fmt.Println("first target:", conduct.Targets()[0], "| may seek melee:", conduct.Manner().MaySeekMelee)
	}
	// Output:
	// freeze [4]: it holds and seeks no melee; it fights on if engaged, and may parry, brace, shoot or take cover
	// first target: engaged foe | may seek melee: false
	// fight [2]: it attacks a foe it is engaged with, else a hated foe within a charge, else the nearest, or advances
	// first target: engaged foe | may seek melee: true
}

func ExampleMorale_Rally() {
	levy := morale.Morale{State: morale.OutOfCommand}
	captain := morale.Leader{Spirit: 1, Mutable: 1, Rhetoric: 2}

	_, _, err := levy.Rally(dice.Seeded(1), morale.Situation{Leader: &captain, Distance: 6})
	fmt.Println(err)
	_, result, _ := levy.Rally(dice.Seeded(1), morale.Situation{Leader: &captain, Distance: 4})
	fmt.Println(result)
	// Output:
	// morale: cannot rally the unit: it is 6 hexes from its leader, whose command radius is 4 hexes
	// morale: 5 dice [5 5 1 3 2], best 5, against TN 5: passes, now out of communications
}

func ExampleBattle_Fall() {
	wavering := morale.Morale{State: morale.OutOfCommand}
	battle, err := morale.Battle{}.With(
		morale.Unit{Name: "Grik", Named: true},
		morale.Unit{Name: "Spears", Morale: wavering, ThreatTier: 2, Leader: "Grik"},
		morale.Unit{Name: "Archers", Sees: []string{"Spears"}},
	)

	if err != nil {
		log.Fatal(err)
	}
	_, events, err := battle.Fall(dice.Seeded(1), "Grik")
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range events {
		fmt.Println(e)
	}
	// Output:
	// Grik went down.
	// Check for Spears (leader lost: Grik): 1 die [5] against TN 7: fails, now out of control.
	// Check for Archers (panic: Spears): 1 die [5] against TN 5: passes, still in communications.
	// Roll for the fall of Grik: d6 [1] in round 1: the phase ends.
	// The Fixed phase begins.
	// Check for Spears (new phase): 1 die [3] against TN 7: fails, still out of control.
	// Check for Archers (new phase): 1 die [2] against TN 5: fails, now out of communications.
}

// A lieutenant leads 16 goblins and 3 worg riders.
func ExampleCommand_Batch() {
	fmt.Println(morale.Command{Modifier: 3, Weak: 16, Important: 3}.Batch())
	// Output:
	// [4 4 4 4 1 1 1] <nil>
}
