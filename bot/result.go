package bot

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/houserules/houserules/internal/stats"
)

// A Result is what a [Tournament] found.
type Result struct {
	Standings []Standing `json:"standings"` // in the order of the agents
}

// A Tally sums up some games of one agent. A win is a score above zero, and a
// tie, which the fields call a draw, is a score of zero.
type Tally struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`

	Score    Estimate `json:"score"` // the mean score of a game
	Share    Estimate `json:"share"` // the same if a win is 1, a tie a half and a loss 0
	WinRate  Estimate `json:"win_rate"`
	DrawRate Estimate `json:"draw_rate"`
	LossRate Estimate `json:"loss_rate"`
}

// An Estimate is a measured Mean with its 95% confidence interval, from Low to High: three float64
// fields, and a String method. It is the same type in packages odds and threat.
//
// The games of one deal are not independent, so they count as one observation. A score's interval
// is Student's, which has no width if every deal scored alike. That of a share or a rate is Agresti
// and Coull's, which is right even when one agent wins every game.
type Estimate = stats.Estimate

// String returns a table with a row for each agent, and under it a row for each
// seat if the agent had several.
func (r Result) String() string {
	rows := []string{"agent\tseat\t" + tallyHeadings}
	row := func(name, seat string, t Tally) { rows = append(rows, name+"\t"+seat+"\t"+t.cells()) }
	for _, s := range r.Standings {
		switch had := s.seatsHad(); len(had) {
		case 0:
			row(cell(s.Name), "0", s.Overall)
		case 1:
			row(cell(s.Name), strconv.Itoa(had[0]), s.Overall)
		default:
			all := "all"
			if len(had) == 2 {
				all = "both"
			}
			row(cell(s.Name), all, s.Overall)
			for _, seat := range had {
				row("", strconv.Itoa(seat), s.Seat(seat))
			}
		}
	}
	return align(rows)
}

const tallyHeadings = "games\twins\tdraws\tlosses\tscore (95%)\tshare (95%)"

// cells returns the figures that go under tallyHeadings.
func (t Tally) cells() string {
	return fmt.Sprintf("%d\t%d\t%d\t%d\t%s\t%.1f%% (%.1f to %.1f)",
		t.Games, t.Wins, t.Draws, t.Losses, scoreText(t.Score), 100*t.Share.Mean, 100*t.Share.Low, 100*t.Share.High)
}

// cell returns a name without the tabs or new lines that would break a table.
func cell(name string) string { return strings.Join(strings.Fields(name), " ") }

// align lines up rows whose cells are separated by tabs.
func align(rows []string) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprint(w, strings.Join(rows, "\n")) // a Builder takes anything
	_ = w.Flush()
	return out.String()
}

// scoreText gives three decimals, or as many more as it takes to show the interval.
func scoreText(e Estimate) string {
	if e.Low == e.High {
		return fmt.Sprintf("%+.4g in every deal", e.Mean) // an interval of no width would claim certainty
	}
	places := 3
	for width := e.High - e.Low; width < 0.01 && places < 9; width *= 10 {
		places++
	}
	return fmt.Sprintf("%+.*f (%+.*f to %+.*f)", places, e.Mean, places, e.Low, places, e.High)
}
