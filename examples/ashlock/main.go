// Ashlock narrates a game of the bluffing card game between two bots, secrets and all. With -play
// you are the rogue, and see only what the rogue may know. With -seats 0,1 two people play.
package main

import (
	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
)

const help = `The higher army wins what was committed. You may lie about yours, but a liar who
loses pays double. Commit less than your cards cost, and a reveal loses you twice their cost.
A scout, infantry or special costs 1, and cavalry or siege 2. To fold loses only what you committed.
Games Lore and reading the other player are free. "Hesitant" suggests a lie, but a read can be wrong.
Moves in words look like this: "deploy 9", "add 8 3", "claim two siege and scout".`

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	skills := ashlock.Skills{Perception: 4, Deception: 2, Lore: 5}
	rules := ashlock.Rules{Names: [2]string{"Rogue", "Captain"}, Skills: [2]ashlock.Skills{skills, skills}}
	c.Flags.BoolVar(&rules.BoldClaims, "bold", false, "a claim above the truth needs a Deception check")
	c.Flags.BoolVar(&rules.MatchToStand, "match", false, "standing means matching a larger commitment")
	t, err := table.Open(c, "ashlock", "play as Rogue yourself")
	if err != nil {
		return err
	}
	game := table.Game[ashlock.View]{
		Start: func(r *dice.Generator) (match.Match, error) {
			first, err := rules.Start(r)
			return match.New(first), err
		},
		Load:  match.Load[ashlock.Game],
		Agent: func(int) match.Agent { return match.NewAgent(bot.Func("opponent", ashlock.Opponent{}.Choose)) },
		Help:  help, SkipForced: true,
		Indent: map[string]string{ashlock.Won.String(): "", ashlock.Tied.String(): "", ashlock.Ended.String(): "\n"},
	}
	if t.Playing() {
		game.Intro = func(ashlock.View) string { return help }
		return table.Play(t, game)
	}
	game.Watch = func(m match.Match) error { // The table tells the rogue's side of the story.
		captain, _ := match.View[ashlock.View](m, 1)
		for _, e := range captain.Events() {
			if e.Secret {
				c.Println(" ", e)
			}
		}
		return nil
	}
	return table.Play(t, game)
}
