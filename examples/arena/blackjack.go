package main

import (
	"context"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

// playBlackjack antes 1 on a fresh shoe, so the mean score is minus the house edge.
func playBlackjack(ctx context.Context, m match) error {
	var rules gamble.Blackjack
	if err := readRules(m.version, &rules); err != nil {
		return err
	}
	plan, err := strategy.Blackjack(rules)
	if err != nil {
		return err
	}
	setUp := func(v version) (setup[gamble.BlackjackRound], error) {
		var rules gamble.Blackjack
		err := readRules(v, &rules)
		return setup[gamble.BlackjackRound]{"Blackjack: " + rules.String(), func(r bot.Rand) (gamble.BlackjackRound, error) {
			return rules.Start(r, gamble.Bet{Ante: 1, Reserve: gamble.MaxStake})
		}}, err
	}
	return hold(ctx, m, 1, setUp,
		bot.Pure("plan", plan.Choose),
	)
}
