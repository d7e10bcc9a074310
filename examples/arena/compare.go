package main

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/houserules/houserules/bot"
)

// compare prints what -new-rules and -new-scenario change. Without -agents, the first of the listed
// agents has every seat.
func compare[S bot.State[S, V, M], V bot.View[S, M], M comparable](
	ctx context.Context, m match, seats int, before setup[S], setUp func(version) (setup[S], error), listed []bot.Agent[V, M],
) error {
	if m.league {
		return errors.New("a league has one version of its game: leave out -league to compare two")
	}
	after, err := setUp(version{cmp.Or(m.changed.rules, m.version.rules), cmp.Or(m.changed.scenario, m.version.scenario)})
	if err != nil {
		return err
	}
	if m.agents == "" {
		m.agents = listed[0].Name() + strings.Repeat(","+listed[0].Name(), seats-1)
		m.options.FixedSeats = true // Changing seats would only repeat each game.
	}
	agents, err := enter(m, seats, listed)
	if err != nil {
		return err
	}
	show, erase := m.Progress("games")
	m.options.Progress = show
	comparison, err := bot.Compare(ctx, before.start, after.start, m.options, agents...)
	erase()
	if comparison.Games > 0 {
		m.Printf("Before: %s\nAfter:  %s\nAgents: %s\n\n%v\n", before.title, after.title, m.agents, comparison)
	}
	return err
}
