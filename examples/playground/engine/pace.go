package engine

import (
	"context"
	"strconv"

	"github.com/houserules/houserules/threat"
)

type paceRequest struct {
	File   string       `json:"file"` // the text of an adventure file
	Runs   int          `json:"runs"`
	Heroes threat.Style `json:"heroes"`
}

type paceReply struct {
	threat.Pacing
	// Worded has the figures as text, by referee and then by fight, with the whole adventure last.
	Worded [][]wordedFight `json:"worded"`
}

type wordedFight struct {
	Left     worded `json:"left"`
	Cost     worded `json:"cost"`
	Won      worded `json:"won"`
	Disabled worded `json:"disabled"`
	Died     worded `json:"died"`
	Rounds   worded `json:"rounds"`
	XP       worded `json:"xp"`
}

// worded is a [threat.Estimate] as text.
type worded struct {
	Mean string `json:"mean"`
	Low  string `json:"low"`
	High string `json:"high"`
}

// pace plays an adventure many times. The seed is fixed, so that the figures change
// only when the file does.
func pace(ctx context.Context, req paceRequest, progress func(done, total int)) (paceReply, error) {
	scenario, err := threat.ParseScenario([]byte(req.File))
	if err != nil {
		return paceReply{}, err
	}
	pacing, err := scenario.Pace(ctx, threat.PaceOptions{
		Runs: req.Runs, Seed: 1, Heroes: req.Heroes,
		Progress: func(done, total int) {
			if done%max(total/100, 1) == 0 {
				progress(done, total)
			}
		},
	})
	rep := paceReply{Pacing: pacing}
	for _, referee := range pacing.Referees {
		var fights []wordedFight
		for _, f := range referee.Fights {
			fights = append(fights, wordFight(f))
		}
		rep.Worded = append(rep.Worded, append(fights, wordFight(referee.Whole)))
	}
	return rep, err
}

func wordFight(f threat.FightPacing) wordedFight {
	word := func(e threat.Estimate, format func(float64) string) worded {
		return worded{format(e.Mean), format(e.Low), format(e.High)}
	}
	decimal := func(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
	return wordedFight{
		Left: word(f.Left, threat.Percent), Cost: word(f.Cost, threat.Percent), Won: word(f.Won, threat.Percent),
		Disabled: word(f.Disabled, threat.Percent), Died: word(f.Died, threat.Percent),
		Rounds: word(f.Rounds, decimal), XP: word(f.XP, decimal),
	}
}
