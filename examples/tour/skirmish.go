package main

import (
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

// ruin fights for the keep with package skirmish, and tells only the first blows and the end.
func ruin(c *demo.Console, r dice.Rand) error {
	game, err := skirmish.Rules{}.Start(r, skirmish.Ruin())
	if err != nil {
		return err
	}
	c.Println("  With a musketeer and a squire, the party storms the ruin. The garrison is waiting.")
	_, err = game.View(skirmish.NoSeat).CheckMove(1, skirmish.Point{X: 246, Y: 330})
	c.Printf("  The warrior would rush straight in (%v).\n", err)

	const mostTold = 4
	told := 0
	for seat, ok := game.Turn(); ok; seat, ok = game.Turn() {
		if game, err = game.Apply(r, skirmish.Opponent{}.Choose(r, game.View(seat))); err != nil {
			return err
		}
		view := game.View(skirmish.NoSeat)
		for _, e := range view.Events() {
			if (e.Kind == skirmish.Claimed || e.Kind == skirmish.Removed) && told < mostTold {
				c.Println("   ", e)
				told++
			}
		}
	}
	end := game.View(skirmish.NoSeat)
	c.Printf("  The fight goes on to turn %d, and ends with %d of the party's five standing.\n",
		end.Round(), end.Player(0).Models)
	c.Println(" ", end.Prompt())
	c.Printf("  A bot would now post the table as a picture: %d KB of SVG.\n", len(diagram.SVG(end))/1000)
	return nil
}
