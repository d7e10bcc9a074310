package guide_test

import (
	"context"
	"fmt"
	"log"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

// under returns the function that starts a round under some rules, with 20 points a side.
func under(rules gamble.Klondike) func(bot.Rand) (gamble.KlondikeRound, error) {
	return func(r bot.Rand) (gamble.KlondikeRound, error) { return rules.Start(r, 20, 20) }
}

func Example_houserules() {
	usual, ours := gamble.Klondike{}, gamble.Klondike{BetSize: 3}
	player := bot.Func("player", strategy.KlondikePlayer{}.Choose)
	options := bot.TournamentOptions{Games: 10000, Seed: 1, FixedSeats: true}
	change, err := bot.Compare(context.Background(), under(usual), under(ours), options, player, player)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(change)
	// Output:
	// seat  games  score before (95%)         score after (95%)          difference (95%)
	// 0     10000  -0.148 (-0.226 to -0.070)  -0.307 (-0.447 to -0.166)  -0.158 (-0.257 to -0.060)
	// 1     10000  +0.148 (+0.070 to +0.226)  +0.307 (+0.166 to +0.447)  +0.158 (+0.060 to +0.257)
}
