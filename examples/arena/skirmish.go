package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/examples/internal/files"
	"github.com/houserules/houserules/skirmish"
)

func playSkirmish(ctx context.Context, m match) error {
	setUp := func(v version) (setup[skirmish.Game], error) {
		var rules skirmish.Rules
		scenario, err := loadScenario(cmp.Or(v.scenario, "duel"))
		err = cmp.Or(readRules(v, &rules), err)
		title := fmt.Sprintf("The skirmish %q, with the options %s", scenario.Name, v.rules)
		return setup[skirmish.Game]{title, func(r bot.Rand) (skirmish.Game, error) { return rules.Start(r, scenario) }}, err
	}
	return hold(ctx, m, 2, setUp,
		bot.Func("opponent", skirmish.Opponent{}.Choose),
		bot.Func("never-bids", skirmish.Opponent{NeverBids: true}.Choose),
		expert.Skirmish(m.budget),
	)
}

func loadScenario(name string) (skirmish.Scenario, error) {
	switch tidy(name) {
	case "duel":
		return skirmish.Duel(), nil
	case "ruin":
		return skirmish.Ruin(), nil
	case "toll-tower":
		return skirmish.TollTower(), nil
	}
	data, err := files.Read(name, 2)
	if err != nil {
		return skirmish.Scenario{}, fmt.Errorf("a scenario must be duel, ruin, toll-tower or a file: %w", err)
	}
	return skirmish.ParseScenario(data)
}
