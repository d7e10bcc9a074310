package threat

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/internal/stats"
	"github.com/houserules/houserules/internal/text"
)

// Pacing is what [Scenario.Pace] measured. It is plain data, which marshals as JSON
// and holds no NaN.
type Pacing struct {
	Runs     int             `json:"runs"`   // the adventures that were played with each referee
	Party    []string        `json:"party"`  // the heroes' names
	Heroes   string          `json:"heroes"` // the name of their player
	Referees []RefereePacing `json:"referees"`
}

// RefereePacing is how an adventure went with one referee.
type RefereePacing struct {
	Referee string        `json:"referee"` // the name of the player
	Fights  []FightPacing `json:"fights"`  // one for each encounter
	Whole   FightPacing   `json:"whole"`   // all the fights together; its XP includes the award for finishing
}

// FightPacing is how one fight went. Shares and chances are from 0 to 1, and a share of
// the party's cards is out of 54 for each hero.
type FightPacing struct {
	Name string `json:"name"`

	// Fought is how many runs got this far. The figures down to XP are of those runs
	// alone, and are zero if there were none.
	Fought     int      `json:"fought"`
	Cost       Estimate `json:"cost"` // the share of the party's cards that it takes; below 0 if healing gives back more
	CostSpread Spread   `json:"cost_spread"`
	Won        Estimate `json:"won"`
	Disabled   Estimate `json:"disabled"` // the chance that some hero becomes disabled, or dies
	Died       Estimate `json:"died"`     // the chance that some hero dies
	Rounds     Estimate `json:"rounds"`
	XP         Estimate `json:"xp"` // earned by the average hero

	// Left is the share of the party's cards that is in decks and hands after the fight.
	// It is of every run: one that ended earlier counts with the cards that it ended
	// with. So a chart of the decks starts at 1, and goes through Left of each fight.
	Left       Estimate   `json:"left"`
	LeftSpread Spread     `json:"left_spread"`
	LeftByHero []Estimate `json:"left_by_hero"` // the share of each hero's own cards, in the party's order
}

// An Estimate is a measured Mean with its 95% confidence interval, from Low to High: three float64
// fields, and a String method. It is the same type in packages bot and odds.
//
// The interval narrows with more runs. A cost, or a number of rounds or of XP, has none from one
// fight alone: Low and High are then the Mean.
type Estimate = stats.Estimate

// A Spread holds the middle 80% of the runs. It shows how much is up to luck, and does
// not narrow with more runs.
type Spread struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// pacingRows are the lines that [Pacing.String] gives to each fight.
var pacingRows = [...]struct {
	label string
	cell  func(FightPacing) string
}{
	{"cost", func(f FightPacing) string { return estimateCell(f.Cost, 100, "%") }},
	{"  in 8 of 10", func(f FightPacing) string {
		return fmt.Sprintf("%5.0f%% to %.0f%%", 100*f.CostSpread.Low, 100*f.CostSpread.High)
	}},
	{"won", func(f FightPacing) string { return estimateCell(f.Won, 100, "%") }},
	{"a hero disabled", func(f FightPacing) string { return estimateCell(f.Disabled, 100, "%") }},
	{"a hero dead", func(f FightPacing) string { return estimateCell(f.Died, 100, "%") }},
	{"rounds", func(f FightPacing) string { return estimateCell(f.Rounds, 1, " ") }},
	{"XP each", func(f FightPacing) string { return estimateCell(f.XP, 1, " ") }},
}

func estimateCell(e Estimate, scale float64, unit string) string {
	return fmt.Sprintf("%5.1f%s (%.1f to %.1f)", scale*e.Mean, unit, scale*e.Low, scale*e.High)
}

// String returns a table for each fight and for the whole adventure, with the referees
// side by side.
func (p Pacing) String() string {
	if p.Runs <= 0 || len(p.Referees) == 0 {
		return "no adventures"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s with each referee, and %s heroes.\nCost is the share of the party's %d cards. In brackets are 95%% intervals.\n",
		text.Count(p.Runs, "adventure", "adventures"), p.Heroes, len(p.Party)*deckSize)
	for i, f := range p.Referees[0].Fights {
		p.writeFight(&out, fmt.Sprintf("%d. %s", i+1, f.Name), func(r RefereePacing) FightPacing {
			if i >= len(r.Fights) {
				return FightPacing{}
			}
			return r.Fights[i]
		})
	}
	p.writeFight(&out, p.Referees[0].Whole.Name, func(r RefereePacing) FightPacing { return r.Whole })
	return strings.TrimSuffix(out.String(), "\n")
}

// writeFight writes the lines of one fight, which it picks from each referee's results.
// The title has a line to itself, so that a name in any script leaves the columns straight.
func (p Pacing) writeFight(out *strings.Builder, title string, pick func(RefereePacing) FightPacing) {
	line := func(label string, cell func(RefereePacing) string) {
		row := fmt.Sprintf("  %-18s", label)
		for _, r := range p.Referees {
			row += fmt.Sprintf("%-25s ", cell(r))
		}
		fmt.Fprintln(out, strings.TrimRight(row, " "))
	}
	fmt.Fprintf(out, "\n%s\n", title)
	line("referee", func(r RefereePacing) string { return r.Referee })
	line("fought", func(r RefereePacing) string { return fmt.Sprintf("%5d", pick(r).Fought) })
	for _, row := range pacingRows {
		line(row.label, func(r RefereePacing) string {
			if pick(r).Fought == 0 {
				return "    -"
			}
			return row.cell(pick(r))
		})
	}
}
