package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/examples/internal/files"
	"github.com/houserules/houserules/septimus"
)

func playSeptimus(ctx context.Context, m match) error {
	setUp := func(v version) (setup[septimus.Fight], error) {
		var rules septimus.Rules
		scenario, err := loadFight(v.scenario)
		err = cmp.Or(readRules(v, &rules), err)
		title := fmt.Sprintf("The fight %q, with the options %s", scenario.Name, v.rules)
		return setup[septimus.Fight]{title, func(r bot.Rand) (septimus.Fight, error) { return rules.Start(r, scenario) }}, err
	}
	return hold(ctx, m, 2, setUp,
		bot.Func("opponent", septimus.Opponent{}.Choose),
	)
}

func loadFight(name string) (septimus.Scenario, error) {
	if name == "" || tidy(name) == "lair" {
		return septimus.Lair(), nil
	}
	data, err := files.Read(name, 2)
	if err != nil {
		return septimus.Scenario{}, fmt.Errorf("a scenario must be lair or a file: %w", err)
	}
	scenario, err := septimus.ParseScenario(data)
	for _, side := range scenario.Sides {
		for i := range side.Figures {
			side.Figures[i].PlayedBy = "" // an agent plays a whole side
		}
	}
	return scenario, err
}
