package threat

import (
	"fmt"
	"math"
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
	Advice   []string        `json:"advice"` // from [Scenario.Advice], on what may be a mistake in the file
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
	// alone, and are zero if there were none. Show Reached beside them.
	Fought     int      `json:"fought"`
	Reached    string   `json:"reached"` // Fought in words, such as "8 of 200 runs, too few to rely on"
	Few        bool     `json:"few"`     // Fought is under 30
	Cost       Estimate `json:"cost"`    // the share of the party's cards that it takes; below 0 if healing gives back more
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

// fewRuns is how many runs a fight needs before its figures are worth reading. With fewer, the
// interval of an even chance spans more than a third of the scale.
const fewRuns = 30

// reached words how many of the runs got to a fight.
func reached(fought, runs int) string {
	words := fmt.Sprintf("%d of %s", fought, text.Count(runs, "run", "runs"))
	return words + either(0 < fought && fought < fewRuns, ", too few to rely on", "")
}

// Percent writes a share or a chance as [Pacing.String] does, such as "0.2%". What is not quite
// none or all is "<0.1%" or ">99.9%", and never "0.0%" or "100.0%".
func Percent(share float64) string { return figureOf(share, 100) + "%" }

// figureOf writes x times a scale with one decimal, and rounds nothing to none or, for a
// percentage, to all.
func figureOf(x, scale float64) string {
	const noise = 1e-12 // from floating point, and less than one in the most runs
	figure := fmt.Sprintf("%.1f", scale*x)
	switch {
	case math.Abs(x) < noise:
		return "0.0"
	case figure == "0.0":
		return "<0.1"
	case figure == "-0.0":
		return ">-0.1"
	case figure == "100.0" && scale == 100 && x < 1-noise:
		return ">99.9"
	}
	return figure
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
		return fmt.Sprintf("%6s to %s", Percent(f.CostSpread.Low), Percent(f.CostSpread.High))
	}},
	{"won", func(f FightPacing) string { return estimateCell(f.Won, 100, "%") }},
	{"a hero disabled", func(f FightPacing) string { return estimateCell(f.Disabled, 100, "%") }},
	{"a hero dead", func(f FightPacing) string { return estimateCell(f.Died, 100, "%") }},
	{"rounds", func(f FightPacing) string { return estimateCell(f.Rounds, 1, " ") }},
	{"XP each", func(f FightPacing) string { return estimateCell(f.XP, 1, " ") }},
}

func estimateCell(e Estimate, scale float64, unit string) string {
	return fmt.Sprintf("%5s%s (%s to %s)", figureOf(e.Mean, scale), unit, figureOf(e.Low, scale), figureOf(e.High, scale))
}

// String returns a table for each fight and for the whole adventure, with the referees
// side by side, and then any advice.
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
	if len(p.Advice) > 0 {
		fmt.Fprintf(&out, "\nAdvice on the file\n  %s.\n", strings.Join(p.Advice, ".\n  "))
	}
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
	line("reached in", func(r RefereePacing) string {
		f := pick(r)
		return fmt.Sprintf("%5d of %d%s", f.Fought, p.Runs, either(f.Few && f.Fought > 0, " (too few)", ""))
	})
	for _, row := range pacingRows {
		line(row.label, func(r RefereePacing) string {
			if pick(r).Fought == 0 {
				return "    -"
			}
			return row.cell(pick(r))
		})
	}
}
