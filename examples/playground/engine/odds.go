package engine

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
)

const (
	maxCharted = 6       // the most that odds.SVG takes
	maxExact   = 1 << 53 // from here up, a float64 cannot hold every whole number
)

type (
	dist   = odds.Dist[float64]
	series = odds.Series[float64]
)

type oddsRequest struct {
	expressions
	AtLeast bool     `json:"atLeast"`
	Target  *float64 `json:"target"` // a total whose chances are wanted
	Width   int      `json:"width"`  // of the chart, in pixels
	Height  int      `json:"height"`
}

type oddsReply struct {
	Fields    []field   `json:"fields"`
	Summaries []summary `json:"summaries"`       // one for each text
	Chart     string    `json:"chart,omitempty"` // SVG, if any text has odds
	Table     table     `json:"table"`
}

// A summary has the figures of a text's rolls, or its problem, or neither if it is blank.
type summary struct {
	Read    string    `json:"read,omitempty"` // how the text was read
	Rolls   []figures `json:"rolls,omitempty"`
	Problem *problem  `json:"problem,omitempty"`
}

type figures struct {
	Name      string   `json:"name"`
	Series    *int     `json:"series"` // its place in the chart and the table; nil if they are full
	Mean      float64  `json:"mean"`
	Deviation float64  `json:"deviation"`
	Range     string   `json:"range,omitempty"`
	Repeats   int      `json:"repeats,omitempty"` // how many rolls it is the sum of, as in 6#4d6kh3
	Target    *chances `json:"target,omitempty"`
}

// odds counts each text's rolls, and charts those that have no problem.
func (e *Engine) odds(ctx context.Context, req oddsRequest) (oddsReply, error) {
	if err := req.validate(); err != nil {
		return oddsReply{}, err
	}
	rep := oddsReply{Summaries: make([]summary, len(req.Texts))}
	parser, counted := req.parser(), map[string][]series{}
	var charted []series
	for i, text := range req.Texts {
		if strings.TrimSpace(text) == "" {
			continue
		}
		rep.Fields = addFields(rep.Fields, fieldsIn(parser, text))
		sum := &rep.Summaries[i]
		message, trouble := read(parser, text)
		if sum.Read, sum.Problem = message.String(), trouble; trouble != nil {
			continue
		}
		rolls, err := e.count(ctx, message)
		if err != nil {
			sum.Problem = newProblem(err)
			continue
		}
		counted[sum.Read] = rolls
		for _, s := range rolls {
			f := newFigures(s, message, req.Target)
			if len(charted) < maxCharted {
				f.Series, charted = new(len(charted)), append(charted, s)
			}
			sum.Rolls = append(sum.Rolls, f)
		}
	}
	e.counted = counted
	if len(charted) == 0 {
		return rep, nil
	}

	var err error
	rep.Chart, err = odds.SVG(odds.SVGOptions{AtLeast: req.AtLeast, Width: req.Width, Height: req.Height}, charted...)
	if err != nil {
		return oddsReply{}, err
	}
	rep.Table, err = newTable(charted, req.AtLeast)
	return rep, err
}

func (e *Engine) count(ctx context.Context, m notation.Message) ([]series, error) {
	if rolls, ok := e.counted[m.String()]; ok {
		return rolls, nil
	}
	rolls, err := m.Odds(ctx)
	if slices.ContainsFunc(rolls, func(s series) bool {
		least, greatest := ends(s.Dist)
		return max(-least, greatest) >= maxExact
	}) {
		return nil, errors.New("its totals are too large to chart exactly")
	}
	return rolls, err
}

func newFigures(s series, m notation.Message, target *float64) figures {
	mean, _ := odds.Mean(s.Dist).Float64()
	variance, _ := odds.Variance(s.Dist).Float64()
	f := figures{Name: s.Name, Mean: mean, Deviation: math.Sqrt(variance), Range: describeRange(s.Dist, m.Exprs())}
	if isFormula(m) {
		// Only a result tells of repeats, and any one will do.
		if result, err := m.Exprs()[0].Roll(dice.Seeded(1)); err == nil && len(result.Totals()) > 1 {
			f.Repeats = len(result.Totals())
		}
	}
	if target != nil {
		f.Target = newChances(s.Dist, *target)
	}
	return f
}

// describeRange returns text such as "3 to 18". If the count was cut short, only the expression can
// say which end is open, so one roll of several then gets "".
func describeRange(d dist, exprs []notation.Expr) string {
	least, greatest := ends(d)
	from, to := number(least), number(greatest)
	if !isExact(d) {
		if len(exprs) > 1 {
			return ""
		}
		if _, bounded := exprs[0].Min(); !bounded {
			from = "−∞"
		}
		if _, bounded := exprs[0].Max(); !bounded {
			to = "∞"
		}
	}
	return from + " to " + to
}

func ends(d dist) (least, greatest float64) {
	least, greatest = math.Inf(1), math.Inf(-1)
	for total := range d.Floats() {
		least, greatest = min(least, total), max(greatest, total)
	}
	return least, greatest
}

// isExact reports whether a count is complete. That of an exploding die is cut short.
func isExact(d dist) bool { return d.Remainder().Sign() == 0 }
