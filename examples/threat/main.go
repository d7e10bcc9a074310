// Threat runs a CARDS adventure: a party meets each encounter of an adventure file in
// turn, and levels up in Downtime. With -runs it plays many, and reports what each
// fight costs with a gentle referee and with a harsh one.
package main

import (
	"errors"
	"os"

	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/threat"
)

func main() { demo.Main(run) }

func run(c *demo.Console) error {
	adventure := c.Flags.String("adventure", "", "read the party, foes and encounters from this JSON `file` (default: the sample)")
	runs := c.Flags.Int("runs", 0, "play this `many` adventures with each referee, and report what each fight costs")
	var heroes, referee threat.Style
	c.Flags.TextVar(&heroes, "heroes", threat.Thrifty, "play the heroes in this `style`: thrifty, all-out or cautious")
	c.Flags.TextVar(&referee, "referee", threat.Harsh, "without -runs, play the foes in this `style`: gentle or harsh")
	seed, err := c.Start()
	switch {
	case err != nil:
		return err
	case *runs < 0:
		return errors.New("-runs must not be negative")
	}
	scenario, err := load(c, *adventure)
	if err != nil {
		return err
	}
	for _, note := range scenario.Advice() {
		c.Printf("A note on %s.\n", note)
	}
	if *runs > 0 {
		return pace(c, scenario, threat.PaceOptions{Runs: *runs, Seed: seed, Heroes: heroes})
	}
	return narrate(c, scenario, seed, heroes, referee)
}

// load reads an adventure file, or the sample if there is no path. A file with no party,
// such as a bestiary, gets the sample's.
func load(c *demo.Console, path string) (threat.Scenario, error) {
	sample, err := threat.ParseScenario(threat.SampleFile())
	if err != nil || path == "" {
		return sample, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return threat.Scenario{}, err
	}
	scenario, err := threat.ParseScenario(data)
	if err == nil && len(scenario.Party) == 0 {
		c.Println("The file has no party, so the sample's plays it.")
		scenario.Party = sample.Party
	}
	return scenario, err
}
