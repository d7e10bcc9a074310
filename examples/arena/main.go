// Arena pits agents against each other at any of the library's games, and prints
// a table of results, or of what a house rule changes. Each game is a small file that
// lists its players: add yours there. Ctrl-C stops early, with the results so far.
//
//	go run ./examples/arena -game klondike -agents search,random -games 2000
//	go run ./examples/arena -game ashlock -rules '{"match_to_stand": true}'
//	go run ./examples/arena -game skirmish -agents expert,opponent -games 20
//	go run ./examples/arena -game quick-klondike -league
//	go run ./examples/arena -game klondike -new-rules '{"blind": 2}'
package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/houserules/houserules/examples/internal/demo"
)

var games = map[string]func(context.Context, match) error{
	"ashlock":        playAshlock,
	"blackjack":      playBlackjack,
	"klondike":       playKlondike,
	"quick-klondike": playQuickKlondike,
	"septimus":       playSeptimus,
	"skirmish":       playSkirmish,
}

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	m := match{Console: c}
	known := strings.Join(slices.Sorted(maps.Keys(games)), ", ")
	c.Flags.StringVar(&m.game, "game", "quick-klondike", "the `name` of the game: "+known)
	c.Flags.StringVar(&m.agents, "agents", "",
		"`names` with commas, one for each seat or any number for a league: random, search, search-N or a game's own\n"+
			"(default: the game's own player, against random)")
	c.Flags.IntVar(&m.options.Games, "games", 1000, "how many games to play, or in a league, how many in each match")
	c.Flags.IntVar(&m.budget.Playouts, "playouts", 0, "the budget of search and expert, for each move (default: each one's own)")
	c.Flags.DurationVar(&m.budget.Time, "time", 0, "their budget of time for each move, such as 50ms; a seed then does not repeat")
	c.Flags.BoolVar(&m.league, "league", false, "play a round robin among any number of agents, and rank them\n"+
		"(default agents: the game's own, and random)")
	c.Flags.BoolVar(&m.options.FixedSeats, "fixed-seats", false, "keep the first agent in seat 0, and play each deal once")
	c.Flags.IntVar(&m.options.Workers, "workers", 0, "how many games to run at once (default: one for each core)")
	c.Flags.StringVar(&m.version.rules, "rules", "{}", "the game's options as `JSON`, such as '{\"decks\": 6}'")
	c.Flags.StringVar(&m.version.scenario, "scenario", "",
		"a JSON `file` for septimus or the skirmish, which also has duel, ruin and toll-tower (default: the lair, or duel)")
	c.Flags.StringVar(&m.changed.rules, "new-rules", "", "compare the game with one that has this `JSON` in place of -rules\n"+
		"(default agents: the game's own player in every seat)")
	c.Flags.StringVar(&m.changed.scenario, "new-scenario", "", "compare the game with one that has this `scenario` in place of -scenario")

	var err error
	if m.options.Seed, err = c.Start(); err != nil {
		return err
	}
	play, ok := games[tidy(m.game)]
	if !ok {
		return fmt.Errorf("there is no game %q: choose from %s", m.game, known)
	}
	if game := tidy(m.game); m.version.scenario+m.changed.scenario != "" && game != "skirmish" && game != "septimus" {
		return errors.New("a scenario needs -game skirmish or -game septimus")
	}
	if err := m.budget.Validate(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err = play(ctx, m); errors.Is(err, context.Canceled) {
		return errors.New("stopped early")
	}
	return err
}

func tidy(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
