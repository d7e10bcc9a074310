// Skirmish narrates a battle of the tarot miniatures game between two copies of
// the routing opponent, or lets you command the first force.
//
//	go run ./examples/skirmish -seed 1 -svg battle
//	go run ./examples/skirmish -scenario duel -play
//	go run ./examples/skirmish -scenario my-battle.json
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

var opponent = skirmish.Opponent{}

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	name := c.Flags.String("scenario", "ruin", "ruin, duel, toll-tower, or a JSON `file`")
	dir := c.Flags.String("svg", "", "write a picture of each turn, and of the end, into this `directory`")
	play := c.PlayFlag("skirmish", "command the first force yourself", "svg")
	var rules skirmish.Rules
	noBreakAway := c.Flags.Bool("no-break-away", false, "two bids of nothing always end the activation")
	c.Flags.BoolVar(&rules.FaceDownLead, "face-down", false, "a led card is hidden until it is answered")
	seed, err := c.Start()
	if err != nil {
		return err
	}
	scenario, err := load(c, *name)
	if err != nil {
		return err
	}
	rules.BreakAway = !*noBreakAway
	r := dice.Seeded(seed)
	game, err := rules.Start(r, scenario)
	if err != nil {
		return err
	}
	if !*play {
		c.Println(diagram.Text(game.View(skirmish.NoSeat)))
	}
	c.Println(game)
	for drawn := 0; ; {
		table := game.View(skirmish.NoSeat)
		narrate(c, table.Events())
		seat, ok := game.Turn()
		if !ok {
			c.Printf("\n%s\n%v\n", diagram.Text(table), table)
			return draw(*dir, "end.svg", table)
		}
		if table.TurnNumber() > drawn && table.Phase() != skirmish.Activating {
			drawn = table.TurnNumber()
			if err := draw(*dir, fmt.Sprintf("turn-%d.svg", drawn), table); err != nil {
				return err
			}
		}
		var move skirmish.Move
		if *play && seat == 0 {
			move, err = ask(c, game.View(seat))
		} else {
			move = opponent.Choose(r, game.View(seat))
		}
		if err != nil {
			return err
		}
		if game, err = game.Apply(r, move); err != nil {
			return err
		}
	}
}

func load(c *demo.Console, name string) (skirmish.Scenario, error) {
	switch strings.ToLower(name) {
	case "ruin":
		return skirmish.Ruin(), nil
	case "duel":
		return skirmish.Duel(), nil
	case "toll-tower":
		return skirmish.TollTower(), nil
	}
	data, err := c.ReadFile(name)
	if err != nil {
		return skirmish.Scenario{}, fmt.Errorf("-scenario is ruin, duel, toll-tower or a file: %w", err)
	}
	return skirmish.ParseScenario(data)
}

func narrate(c *demo.Console, events []skirmish.Event) {
	for _, e := range events {
		switch e.Kind {
		case skirmish.TurnBegan, skirmish.BattleEnded:
			c.Printf("\n%v\n", e)
		case skirmish.Activated, skirmish.Refilled, skirmish.Reshuffled:
			c.Println(" ", e)
		default:
			c.Println("   ", e)
		}
	}
}

func draw(dir, name string, v skirmish.View) error {
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), []byte(diagram.Overlay{Route: shortestRoute(v)}.SVG(v)), 0o644)
}
