package guide_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
)

func Example_ashlock() {
	r := dice.Seeded(3)
	game, err := ashlock.Rules{}.Start(r)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Red holds", game.View(0).Hand())

	for seat, ok := game.Turn(); ok && game.View(seat).Round() == 1; seat, ok = game.Turn() {
		move := ashlock.Opponent{}.Choose(r, game.View(seat))
		if game, err = game.Apply(r, move); err != nil {
			log.Fatal(err)
		}
		// A spectator's view holds no secrets, so its events can go to everyone.
		for _, event := range game.View(ashlock.NoSeat).Events() {
			fmt.Println(event)
		}
	}
	// Output:
	// Red holds siege 9, cavalry 8, cavalry 7, infantry 4, infantry 4, infantry 3, false intelligence
	// Red deploys 1 card.
	// Blue deploys 1 card.
	// Red claims infantry and commits 1.
	// Blue claims infantry and commits 1.
	// Red reveals infantry 4.
	// Blue reveals infantry 5.
	// Red totals 4, and Blue totals 5.
	// Blue wins 1 resource with the higher army, 5 to 4. Blue has 11, and Red has 9.
	// Red draws 1 card.
	// Blue draws 1 card.
}
