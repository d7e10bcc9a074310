package main

import (
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/gamble/ashlock"
)

// cardsForTheMap plays a game of package gamble/ashlock, and tells it as the rogue saw it.
func cardsForTheMap(c *demo.Console, r dice.Rand) error {
	const rogue, fence = 0, 1
	rules := ashlock.Rules{
		Names:  [2]string{rogue: "Rogue", fence: "Fence"},
		Skills: [2]ashlock.Skills{rogue: {Perception: 5, Deception: 4, Lore: 2}, fence: {Deception: 1}},
	}
	players := [2]func(ashlock.Rand, ashlock.View) ashlock.Move{rogue: ashlock.Opponent{}.Choose, fence: ashlock.Honest{}.Choose}
	game, err := rules.Start(r)
	if err != nil {
		return err
	}
	c.Println("  Fence, the den's one honest thief, stakes a map of the keep on a game of Ashlock.")
	for seat, ok := game.Turn(); ok; seat, ok = game.Turn() {
		firstRound := game.View(rogue).Round() == 1
		if game, err = game.Apply(r, players[seat](r, game.View(seat))); err != nil {
			return err
		}
		for _, e := range game.View(rogue).Events() {
			switch e.Kind {
			case ashlock.Claimed, ashlock.Sensed, ashlock.Folded, ashlock.Revealed, ashlock.Reinforced, ashlock.Ambushed,
				ashlock.Won, ashlock.Tied:
				if firstRound {
					c.Println("   ", e)
				}
			case ashlock.Ended:
				c.Printf("  After round %d: %v\n", game.View(rogue).Round(), e)
			}
		}
	}
	if game.Score(rogue) > 0 {
		c.Println("  The rogue pockets the map.")
	} else {
		c.Println("  The map stays in the den, but the cleric has had a long look at it.")
	}
	return nil
}
