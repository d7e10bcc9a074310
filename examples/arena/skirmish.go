package main

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/skirmish"
)

func playSkirmish(ctx context.Context, m match) error {
	var rules skirmish.Rules
	if err := readRules(m, &rules); err != nil {
		return err
	}
	scenario, err := loadScenario(cmp.Or(m.scenario, "duel"))
	if err != nil {
		return err
	}
	start := func(r bot.Rand) (skirmish.Game, error) { return rules.Start(r, scenario) }
	return hold(ctx, m, fmt.Sprintf("The skirmish %q, with the options %s", scenario.Name, m.rules), 2, start,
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
	data, err := os.ReadFile(name)
	if err != nil {
		return skirmish.Scenario{}, fmt.Errorf("-scenario must be duel, ruin, toll-tower or a file: %w", err)
	}
	return skirmish.ParseScenario(data)
}
