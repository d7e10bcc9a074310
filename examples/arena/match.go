package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/files"
)

// A match is what the command line asks for.
type match struct {
	*demo.Console
	game, agents     string
	version, changed version // the second is zero, unless two are to be compared
	options          bot.TournamentOptions
	league           bool
	budget           bot.Budget // of search and expert
}

// A version is a game's options and scenario, as they were typed.
type version struct{ rules, scenario string }

// A setup is a version that is ready to play.
type setup[S any] struct {
	title string
	start func(bot.Rand) (S, error)
}

// readRules sets the options that a version names.
func readRules[R interface{ Validate() error }](v version, rules *R) error {
	if err := files.DecodeJSON([]byte(v.rules), rules); err != nil {
		return fmt.Errorf("the rules %s: %w", v.rules, err)
	}
	return (*rules).Validate()
}

// hold runs the tournament, league or comparison, at a game with this number of seats. The first of
// its own players is the default; every game also has random and search.
func hold[S bot.State[S, V, M], V bot.View[S, M], M comparable](
	ctx context.Context, m match, seats int, setUp func(version) (setup[S], error), own ...bot.Agent[V, M],
) error {
	if m.options.Games == 0 {
		return errors.New("-games must be above 0")
	}
	game, err := setUp(m.version)
	if err != nil {
		return err
	}
	if m.changed != (version{}) {
		return compare(ctx, m, seats, game, setUp, append(own, bot.Random[V]()))
	}
	agents, err := enter(m, seats, append(own, bot.Random[V]()))
	if err != nil {
		return err
	}
	show, erase := m.Progress("games")
	m.options.Progress = show
	var table fmt.Stringer
	var standings []bot.Standing
	if m.league {
		var result bot.LeagueResult
		result, err = bot.League(ctx, game.start, m.options, agents...)
		table, standings = result, result.Standings
	} else {
		var result bot.Result
		result, err = bot.Tournament(ctx, game.start, m.options, agents...)
		table, standings = result, result.Standings
	}
	erase()
	if len(standings) > 0 && standings[0].Overall.Games > 0 {
		m.Printf("%s\n\n%v\n", game.title, table)
	}
	return err
}

// enter returns the agents that -agents names. Without that flag, a league takes
// all that are listed, and a tournament the first of them against random play.
func enter[S bot.State[S, V, M], V bot.View[S, M], M comparable](
	m match, seats int, listed []bot.Agent[V, M],
) ([]bot.Agent[V, M], error) {
	names := strings.Split(cmp.Or(m.agents, listed[0].Name()+strings.Repeat(",random", seats-1)), ",")
	switch {
	case m.league && seats == 1:
		return nil, fmt.Errorf("%s is a game for one, so it has no league: run each agent with the same -seed", m.game)
	case m.league && m.agents == "":
		return listed, nil
	case !m.league && len(names) != seats:
		return nil, fmt.Errorf("without -league, -agents needs a name for each seat: %s has %d, and you gave %d", m.game, seats, len(names))
	}
	var agents []bot.Agent[V, M]
	for _, name := range names {
		agent, err := find(m, tidy(name), listed)
		if err != nil {
			return nil, err
		}
		agents = append(agents, agent)
	}
	return agents, nil
}

func find[S bot.State[S, V, M], V bot.View[S, M], M comparable](
	m match, name string, listed []bot.Agent[V, M],
) (bot.Agent[V, M], error) {
	budget, isSearch := strings.CutPrefix(name, "search-")
	if n, err := strconv.Atoi(budget); isSearch && err == nil && n != 0 {
		m.budget.Playouts, name = n, "search"
	}
	if name == "search" {
		return bot.Search[V](bot.SearchOptions{Budget: m.budget}), m.budget.Validate()
	}
	var known []string
	for _, agent := range listed {
		if agent.Name() == name {
			return agent, nil
		}
		known = append(known, agent.Name())
	}
	return nil, fmt.Errorf("%s has no agent %q: choose from %s, search, search-N", m.game, name, strings.Join(known, ", "))
}
