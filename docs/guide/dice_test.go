package guide_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
)

func Example_dice() {
	const climber, tn = dice.Pool(3), 5 // three dice, of which the highest must reach 5

	chance, err := climber.Chance(tn)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("The chance to climb the wall is", chance)

	r := dice.Seeded(2) // Use dice.Unpredictable() for live play.
	for range 3 {
		roll, err := climber.Roll(r)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%v, passes: %v\n", roll, roll.Passes(tn))
	}
	// Output:
	// The chance to climb the wall is 19/27
	// 3 dice [4 6 1], best 6, passes: true
	// 3 dice [1 2 2], best 2, passes: false
	// 3 dice [3 6 1], best 6, passes: true
}
