package main

import (
	"context"
	"slices"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

type klondikeAgent = bot.Agent[gamble.KlondikeView, gamble.KlondikeMove]

// klondikePlayers play both Texas and Quick Klondike.
var klondikePlayers = []klondikeAgent{
	bot.Func("player", strategy.KlondikePlayer{}.Choose),
	bot.Pure("novice", novice),
}

// novice bets on three of a kind or better, and never folds.
func novice(v gamble.KlondikeView) gamble.KlondikeMove {
	moves := v.AppendMoves(nil)
	hand, _ := v.Hand(v.Seat())
	switch {
	case slices.Contains(moves, gamble.KlondikeCall):
		return gamble.KlondikeCall
	case hand.Rank() >= gamble.ThreeOfAKind:
		return gamble.KlondikeBet
	}
	return gamble.KlondikeCheck
}

func playKlondike(ctx context.Context, m match) error {
	return holdKlondike(ctx, m, gamble.Klondike{})
}

func playQuickKlondike(ctx context.Context, m match) error {
	rules := gamble.Klondike{Quick: true}
	if err := readRules(m.version, &rules); err != nil {
		return err
	}
	plan, err := strategy.QuickKlondike(rules, gamble.MaxStake, gamble.MaxStake)
	if err != nil {
		return err
	}
	return holdKlondike(ctx, m, gamble.Klondike{Quick: true}, bot.Func("plan", plan.Choose))
}

// holdKlondike gives both sides ample points. Seat 0 is the rogue.
func holdKlondike(ctx context.Context, m match, usual gamble.Klondike, best ...klondikeAgent) error {
	setUp := func(v version) (setup[gamble.KlondikeRound], error) {
		rules := usual
		err := readRules(v, &rules)
		return setup[gamble.KlondikeRound]{rules.String(), func(r bot.Rand) (gamble.KlondikeRound, error) {
			return rules.Start(r, gamble.MaxStake, gamble.MaxStake)
		}}, err
	}
	return hold(ctx, m, 2, setUp, append(best, klondikePlayers...)...)
}
