// Threat runs a CARDS adventure: a party meets each encounter of an adventure file in turn, and
// levels up in Downtime. With -play you are the first hero, and -seats names any others, such as
// "referee" or "brand,wren". With -runs it plays many adventures, and reports what each fight costs
// with a gentle referee and with a harsh one.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/files"
	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/threat"
)

const help = `Your deck is your hit points: each card that you play, and each point of damage, takes one from it.
A jack is 11, a queen 12, a king 13, and an ace or a joker 14. A defence must beat the attack,
or it takes the difference as damage. A foe has a rating in each suit, which it plays as a card.
Moves in words look like this: "attack ogre 7C", "defend 8H 9H", "use Mend on Brand", "try 9S", "ask".
The referee also has "begin", "task wren spades 9 difficult", "contest wren ogre diamonds",
"bring wolf", "hurt wren 3", "heal wren 3", "restore wren", "reward wren" and "end".`

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	path := c.Flags.String("adventure", "", "read the party, foes and encounters from this JSON `file` (default: the sample)")
	runs := c.Flags.Int("runs", 0, "play this `many` adventures with each referee, and report what each fight costs")
	var heroes, referee threat.Style
	c.Flags.TextVar(&heroes, "heroes", threat.Thrifty, "play the heroes in this `style`: thrifty, all-out or cautious")
	c.Flags.TextVar(&referee, "referee", threat.Harsh, "without -runs, play the foes in this `style`: gentle, thrifty or harsh")
	t, err := table.Open(c, "threat", "play the first hero yourself", "adventure")
	switch {
	case err != nil:
		return err
	case *runs < 0:
		return errors.New("-runs must not be negative")
	case *runs > 0 && t.Playing():
		return errors.New("-runs plays without people, so leave out -play, -seats and -resume")
	}
	scenario, err := load(c, *path)
	if err != nil {
		return err
	}
	if *runs > 0 {
		return pace(c, scenario, threat.PaceOptions{Runs: *runs, Seed: c.Seed, Heroes: heroes})
	}
	if t.Playing() && c.Flags.Lookup("seats").Value.String() == "" {
		_ = c.Flags.Set("seats", "1") // the first hero; setting a string flag cannot fail
	}
	var last threat.Game
	game := table.Game[threat.View]{
		Start: func(r *dice.Generator) (match.Match, error) {
			first, err := scenario.Start(r)
			return match.New(first), err
		},
		Load: match.Load[threat.Game],
		Agent: func(seat int) match.Agent {
			if seat == threat.RefereeSeat {
				return match.NewAgent(referee)
			}
			return match.NewAgent(heroes)
		},
		Watch: func(m match.Match) error {
			last, _ = match.State[threat.Game](m)
			return nil
		},
		Help:   help,
		Intro:  func(threat.View) string { return help },
		Indent: map[string]string{"fight began": "\n", "round began": "", "fight ended": "", "adventure ended": "\n"},
	}
	if !t.Playing() {
		game.Intro = func(v threat.View) string { return introduce(v) + strings.Join(scenario.Advice(), "\n") }
	}
	if err := table.Play(t, game); err != nil {
		return err
	}
	return printParty(c, last)
}

// load reads an adventure file, or the sample if there is no path. A file with no party, such as a
// bestiary, gets the sample's.
func load(c *demo.Console, path string) (threat.Scenario, error) {
	if path == "" {
		return threat.SampleScenario(), nil
	}
	data, err := files.Read(path, 1)
	if err != nil {
		return threat.Scenario{}, err
	}
	scenario, err := threat.ParseScenario(data)
	if err == nil && len(scenario.Party) == 0 {
		c.Println("The file has no party, so the sample's plays it.")
		scenario.Party = threat.SampleScenario().Party
	}
	return scenario, err
}

// introduce returns each hero with their Talents and Tricks.
func introduce(v threat.View) string {
	var out strings.Builder
	for _, h := range v.Heroes() {
		fmt.Fprintln(&out, h.Hero)
		for _, talent := range h.Talents {
			fmt.Fprintln(&out, " ", talent)
		}
		for _, trick := range h.Tricks {
			fmt.Fprintln(&out, " ", trick)
		}
	}
	return out.String()
}

// printParty prints those who survived a whole game, to paste into the next adventure's file.
func printParty(c *demo.Console, g threat.Game) error {
	if _, playing := g.Turn(); playing || len(g.Party()) == 0 {
		return nil
	}
	c.Println()
	var lines []string
	for _, hero := range g.Party() {
		room := threat.TalentsAt(hero.XP.Level()) - len(hero.Talents)
		c.Printf("%v is %d XP from the next level; new Talents to choose: %d.\n", hero, hero.XP.ToNextLevel(), room)
		line, err := json.Marshal(hero)
		if err != nil {
			return err
		}
		lines = append(lines, string(line))
	}
	c.Printf("\nFor the next adventure's file:\n\"party\": [\n  %s\n]\n", strings.Join(lines, ",\n  "))
	return nil
}
