package guide_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

const alley = `{
  "name": "The Alley",
  "table": {"width": 300, "depth": 80},
  "terrain": [{"name": "a cart", "at": {"x": 130, "y": 0}, "width": 40, "depth": 20, "height": 40}],
  "objectives": [{"name": "the purse", "at": {"x": 150, "y": 50}}],
  "forces": [
    {"name": "the Watch", "models": [
      {"name": "Ana", "at": {"x": 20, "y": 40}, "wounds": 3, "armour": 6, "max_bid": 3, "dice": 3, "suit": "swords"}
    ]},
    {"name": "the Guild", "models": [
      {"name": "Bo", "at": {"x": 280, "y": 40}, "wounds": 2, "armour": 4, "max_bid": 2, "dice": 2}
    ]}
  ]
}`

func Example_skirmish() {
	scenario, err := skirmish.ParseScenario([]byte(alley))
	if err != nil {
		log.Fatal(err)
	}
	r := dice.Seeded(1)
	game, err := skirmish.Rules{}.Start(r, scenario)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scenario.Name)
	fmt.Println(diagram.Text(game.View(skirmish.NoSeat)))

	// A spectator's view holds no secrets. Its events are those since the last move.
	narrate := func() {
		for _, event := range game.View(skirmish.NoSeat).Events() {
			fmt.Println(event)
		}
	}
	narrate()
	for seat, ok := game.Turn(); ok; seat, ok = game.Turn() {
		move := skirmish.Opponent{}.Choose(r, game.View(seat))
		if game, err = game.Apply(r, move); err != nil {
			log.Fatal(err)
		}
		narrate()
	}
	// Output:
	// The Alley
	//       0         50        100       150       200       250
	//     0 ..........................::::::::..........................
	//       ..........................::::::::..........................
	//       ............................................................
	//       ............................................................
	//       ...(1).................................................[2]..
	//    50 .............................<A>............................
	//       ............................................................
	//       ............................................................
	// (n) the Watch   [n] the Guild   <A> objective
	// ::: up to 70 mm high   +++ up to 120   ### higher
	// Turn 1 begins: a roll of 2 gives the first activation to the Watch.
	// The new turn brings 10 chips and 5 cards to the Watch.
	// The new turn brings 10 chips and 5 cards to the Guild.
	// Ana is activated.
	// Ana moves from 20,40 to 114,47.
	// Ana claims the purse.
	// Bo is activated.
	// Bo stops.
	// Turn 2 begins: a roll of 5 gives the first activation to the Guild.
	// The new turn brings 10 chips to the Watch.
	// The new turn brings 10 chips to the Guild.
	// Bo is activated.
	// Bo stops.
	// Ana is activated.
	// Ana moves from 114,47 to 232,43.
	// Ana faces Bo in close combat.
	// Ana bids 2 chips.
	// Bo bids 2 chips.
	// Ana rolls [6 1 3] = 10 in swords.
	// Bo rolls [2 1] = 3.
	// Ana wins the trick (10 beats 3), and deals 2 wounds to Bo.
	// Bo is removed, and Ana wins 1 chip for the next turn.
	// Victory goes to the Watch, with no foe left standing.
}
