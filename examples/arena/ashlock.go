package main

import (
	"context"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/gamble/ashlock"
)

func playAshlock(ctx context.Context, m match) error {
	setUp := func(v version) (setup[ashlock.Game], error) {
		var rules ashlock.Rules
		err := readRules(v, &rules)
		return setup[ashlock.Game]{"Ashlock, with the options " + v.rules, rules.Start}, err
	}
	return hold(ctx, m, 2, setUp,
		bot.Func("opponent", ashlock.Opponent{}.Choose),
		bot.Func("truthful", ashlock.Opponent{Truthful: true}.Choose),
		bot.Func("honest", ashlock.Honest{}.Choose),
		expert.Ashlock(m.budget),
	)
}
