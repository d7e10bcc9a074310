package septimus_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/septimus"
)

// The shipped opponent plays both sides of the lair.
func Example() {
	r := dice.Seeded(1)
	fight, err := septimus.Rules{}.Start(r, septimus.Lair())
	if err != nil {
		log.Fatal(err)
	}
	for seat, ok := fight.Turn(); ok; seat, ok = fight.Turn() {
		move := septimus.Opponent{}.Choose(r, fight.View(seat))
		if fight, err = fight.Apply(r, move); err != nil {
			log.Fatal(err)
		}
	}
	end := fight.View(septimus.NoSeat)
	result, _ := end.Result()
	fmt.Printf("Round %d: %v\n", end.Round(), result)
	// Output:
	// Round 12: Victory goes to the Party. Of the Goblins, every figure fell.
}

// A host with combat rules of its own reports a wound, and the fight works out what follows.
func ExampleFight_Wound() {
	r := dice.Seeded(1)
	fight, err := septimus.Rules{}.Start(r, septimus.Lair())
	if err != nil {
		log.Fatal(err)
	}
	const grukk = 6 // the goblins' lieutenant
	if fight, err = fight.Wound(r, grukk, 6); err != nil {
		log.Fatal(err)
	}
	for _, event := range fight.View(septimus.NoSeat).Events()[:4] {
		fmt.Println(event)
	}
	// Output:
	// Grukk takes 6 wounds, and has 0 left.
	// Grukk falls.
	// Check for Spear band (leader lost: Grukk): 2 dice [6 4], best 6, against TN 6: passes, still in communications.
	// Check for Club band (leader lost: Grukk): 2 dice [5 3], best 5, against TN 6: fails, now out of communications.
}

func ExampleView_ParseMove() {
	fight, err := septimus.Rules{}.Start(dice.Seeded(1), septimus.Lair())
	if err != nil {
		log.Fatal(err)
	}
	view := fight.View(0)
	move, err := view.ParseMove("attack spear band")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(view.Prompt())
	fmt.Printf("%v: %s\n", move, view.Label(move))
	fmt.Println(view.Check(move))
	// Output:
	// Finch (2) is to move and act. It may go up to 5 hexes, and attacks a foe in the next hex. Clear the field of foes to win.
	// attack 7: Attack Spear band
	// septimus: Spear band is 9 hexes from Finch, who can reach 1
}
