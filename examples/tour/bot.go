package main

import (
	"context"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

// tournament measures three ways to play Quick Klondike with package bot.
func tournament(c *demo.Console, r dice.Rand) error {
	start := func(r bot.Rand) (gamble.KlondikeRound, error) {
		return gamble.Klondike{Quick: true}.Start(r, 10, 10)
	}
	options := bot.TournamentOptions{Games: 200, Seed: uint64(r.IntN(1_000_000))}
	warrior := bot.Random[gamble.KlondikeView]()
	c.Println("  By the campfire the rogue practises for the den. The warrior bids at random.")
	c.Printf("  They play %d deals of Quick Klondike from both seats, and the same deals for each method.\n", options.Games/2)
	for _, method := range []struct {
		story string
		rogue bot.Agent[gamble.KlondikeView, gamble.KlondikeMove]
	}{
		{"He takes the first move on offer", bot.Pure("idle", func(v gamble.KlondikeView) gamble.KlondikeMove {
			return v.AppendMoves(nil)[0]
		})},
		{"He works out the odds", bot.Func("player", strategy.KlondikePlayer{}.Choose)},
		{"He imagines 30 endings before each move", bot.Search[gamble.KlondikeView](bot.SearchOptions{Budget: bot.Budget{Playouts: 30}})},
	} {
		result, err := bot.Tournament(context.Background(), start, options, method.rogue, warrior)
		if err != nil {
			return err
		}
		tally := result.Standings[0].Overall
		c.Printf("  %s: won %d, drew %d, lost %d.\n", method.story, tally.Wins, tally.Draws, tally.Losses)
		c.Printf("    That is %+.2f points a game (95%% interval %+.2f to %+.2f).\n", tally.Score.Mean, tally.Score.Low, tally.Score.High)
	}
	return nil
}
