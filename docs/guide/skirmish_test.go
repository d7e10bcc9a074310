package guide_test

import (
	"context"
	"fmt"
	"log"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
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

	opponent := match.NewAgent(bot.Func("opponent", skirmish.Opponent{}.Choose))
	m, err := match.New(game).Advance(context.Background(), r, map[int]match.Agent{0: opponent, 1: opponent})
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range m.Frame(match.Spectator, m.Step()-4).Events { // the last five moves
		fmt.Println(event.Text)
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
