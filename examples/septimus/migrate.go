package main

import (
	"embed"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// scenariosV1 has the lair as it was for saves of version 1. It must never change.
//
//go:embed v1
var scenariosV1 embed.FS

// migrate starts a fight under the scenario and the defaults that a version 1 save was made with.
func migrate(g *table.Game[septimus.View], old table.Replay) error {
	data, err := old.Scenario(scenariosV1)
	if err != nil {
		return err
	}
	scenario, err := septimus.ParseScenario(data)
	rules := septimus.Rules{Basic: true, HalfPoint: gamble.DropHalf, Morale: morale.Rules{Doctrine: morale.Generic}}
	g.Start = func(r *dice.Generator) (match.Match, error) {
		fight, err := rules.Start(r, scenario)
		return match.New(fight), err
	}
	return err
}
