package guide_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/morale"
)

func Example_morale() {
	r := dice.Seeded(1)
	goblins := morale.Morale{Cardinal: 1}   // one extra die in the first phase of a battle
	ogre := morale.Situation{ThreatTier: 1} // a foe one tier above them, so the TN is 6

	for round := 1; round <= 3; round++ {
		checked, result, err := goblins.Check(r, ogre)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("Round %d: %v\n", round, result)

		var conduct morale.Conduct
		goblins, conduct, err = checked.React(r)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(" ", conduct)
	}
	// Output:
	// Round 1: morale: 2 dice [5 5], best 5, against TN 6: fails, now out of communications
	//   fight [1]: it attacks a foe it is engaged with, else a hated foe within a charge, else the nearest, or advances
	// Round 2: morale: 2 dice [3 2], best 3, against TN 6: fails, now out of command
	//   freeze [4] [2]: it dithers, and braces against a charge
	// Round 3: morale: 2 dice [2 4], best 4, against TN 6: fails, now out of control
	//   flee [6]: it is routed, straight away from the nearest foe, then to a leader in sight, then to safety
}
