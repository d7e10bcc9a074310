package guide_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/invoke"
)

func Example_invoke() {
	r := dice.Seeded(1)
	mara := invoke.Cleric{Name: "Mara", Tactics: 5, Ruling: invoke.Moon, Primacies: invoke.Elements{Fire: 2}}
	encounter, err := invoke.Rules{}.Start(r, mara)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(encounter) // Printing or logging it never shows the hand.
	fmt.Println("Hand:", encounter.Hand())

	smite := invoke.Move{Card: deck.Three.Of(deck.Clubs)}
	preview, err := encounter.Preview(smite)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(preview)

	encounter, result, err := encounter.Play(r, smite, invoke.Target{Name: "the ogre"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
	fmt.Println("Left in hand:", encounter.Hand())
	// Output:
	// Phase 1, round 1. Mara has 7 cards and 5 tactics points; the referee has 0 tokens.
	// Hand: 10♥ Q♥ 3♣ 8♦ 3♦ 8♥ 4♦
	// 3C: smite for 1 wound. Cost: 3 dice against TN 3, free 26/27 of the time.
	// The 3♣ smites the ogre for 1 wound. Cost: 3 dice [6 4 1], best 6, against TN 3: free.
	// Left in hand: 10♥ Q♥ 8♦ 3♦ 8♥ 4♦
}
