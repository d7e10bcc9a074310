package main

import (
	"embed"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/skirmish"
)

// scenariosV1 has the built-in scenarios as they were for saves of version 1. They must never
// change.
//
//go:embed v1
var scenariosV1 embed.FS

// migrate starts a battle under the scenario and the rules that a version 1 save was made with.
func migrate(g *table.Game[skirmish.View], old table.Replay) error {
	data, err := old.Scenario(scenariosV1)
	if err != nil {
		return err
	}
	scenario, err := skirmish.ParseScenario(data)
	rules := skirmish.Rules{BreakAway: old.Flags["no-break-away"] != "true", FaceDownLead: old.Flags["face-down"] == "true"}
	g.Start = func(r *dice.Generator) (match.Match, error) {
		first, err := rules.Start(r, scenario)
		return match.New(first), err
	}
	return err
}
