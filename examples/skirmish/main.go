// Skirmish narrates a battle of the tarot miniatures game between two copies of the shipped
// opponent, or lets you command the first force.
//
//	go run ./examples/skirmish -seed 1 -svg battle
//	go run ./examples/skirmish -scenario duel -play
//	go run ./examples/skirmish -scenario my-battle.json
package main

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/files"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/skirmish"
)

const help = `Activate a model, and give it two actions: move, shoot, or claim an objective that it is near.
Moving near a foe starts a close combat, in which you bid chips and play cards.
Move straight, as in "move 310,420", or by a route: "move toward the bell", "move toward 7".`

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	var rules skirmish.Rules
	var pictures table.Pictures
	name := c.Flags.String("scenario", "ruin", "ruin, duel, toll-tower, or a JSON `file`")
	c.Flags.StringVar(&pictures.Dir, "svg", "", "write a picture of each turn, and of the end, into this `directory`")
	c.Flags.BoolVar(&rules.BreakAway, "break-away", false, "a model activated in contact goes on acting after two bids of nothing")
	c.Flags.BoolVar(&rules.FaceDownLead, "face-down", false, "a led card is hidden until it is answered")
	t, err := table.Open(c, "skirmish", "command the first force yourself", "svg")
	if err != nil {
		return err
	}
	intro := drawAll
	if t.Playing() { // The map comes with their first move.
		intro = skirmish.View.String
	}
	return table.Play(t, table.Game[skirmish.View]{
		Start: func(r *dice.Generator) (match.Match, error) {
			scenario, err := load(*name)
			if err != nil {
				return match.Match{}, err
			}
			first, err := rules.Start(r, scenario)
			return match.New(first), err
		},
		Load:  match.Load[skirmish.Game],
		Agent: func(int) match.Agent { return match.NewAgent(bot.Func("opponent", skirmish.Opponent{}.Choose)) },
		Help:  help, Intro: intro, Draw: draw, Map: drawAll, Migrate: migrate,
		Indent: map[string]string{skirmish.TurnBegan.String(): "\n", skirmish.Activated.String(): "", skirmish.BattleEnded.String(): "\n"},
		Watch:  func(m match.Match) error { return picture(&pictures, m) },
	})
}

func load(name string) (skirmish.Scenario, error) {
	switch strings.ToLower(name) {
	case "ruin":
		return skirmish.Ruin(), nil
	case "duel":
		return skirmish.Duel(), nil
	case "toll-tower":
		return skirmish.TollTower(), nil
	}
	data, err := files.Read(name, 2)
	if err != nil {
		return skirmish.Scenario{}, fmt.Errorf("-scenario is ruin, duel, toll-tower or a file: %w", err)
	}
	return skirmish.ParseScenario(data)
}
