package main

import (
	"context"
	"math"
	"os"
	"os/signal"
	"strings"

	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/threat"
)

// barWidth is the length of a chart's bar for whole decks.
const barWidth = 40

// pace plays many adventures, and prints the table and the chart. After Ctrl-C it
// prints those of the adventures so far.
func pace(c *demo.Console, scenario threat.Scenario, opts threat.PaceOptions) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	show, erase := c.Progress("runs")
	opts.Progress = show
	pacing, err := scenario.Pace(ctx, opts)
	erase()
	if pacing.Runs > 0 {
		c.Println(pacing)
		chart(c, pacing)
	}
	return err
}

// chart draws the party's cards after each fight, as a bar for each referee.
func chart(c *demo.Console, pacing threat.Pacing) {
	c.Println("\nThe party's cards left after each fight, on average:")
	for _, referee := range pacing.Referees {
		c.Println()
		bar := func(label string, share float64, name string) {
			full := int(math.Round(share * barWidth))
			c.Printf("  %-7s%s%s %6s  %s\n", label, strings.Repeat("█", full), strings.Repeat("·", barWidth-full), threat.Percent(share), name)
		}
		bar(referee.Referee, 1, "At the start")
		for _, fight := range referee.Fights {
			bar("", fight.Left.Mean, fight.Name)
		}
	}
}
