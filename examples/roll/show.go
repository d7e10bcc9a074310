package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/examples/internal/demo"
)

type roller struct {
	*demo.Console
	parser     notation.Parser
	source     dice.Rand
	note       string // names the seed, until the first roll has printed it
	times      int
	odds, json bool
}

// show rolls a formula or a whole message, or shows its odds.
func (r *roller) show(text string) error {
	m, err := r.parse(text)
	if err != nil {
		return err
	}
	if r.odds {
		return r.showOdds(m)
	}
	_, _ = fmt.Fprint(r.Err, r.note) // apart from the results, which a program may be reading
	r.note = ""
	for i := 0; i < r.times && err == nil; i++ {
		err = r.showRoll(m)
	}
	return err
}

func (r *roller) parse(text string) (notation.Message, error) {
	m, err := r.parser.ParseMessage(text)
	if slip, ok := errors.AsType[*notation.ParseError](err); ok {
		return m, fmt.Errorf("%w\n%s%s", err, slip.Caret(), r.missing(text))
	}
	if err == nil && len(m.Exprs()) == 0 {
		err = errors.New("there is nothing to roll: write dice such as 2d6, or [[2d6]] among words")
	}
	return m, err
}

// missing returns a line with the flags that would give the text all its variables, or "".
func (r *roller) missing(text string) string {
	variables, _ := r.parser.VariablesIn(text) // any error is the one that is being reported
	flags := ""
	for _, v := range variables {
		if !v.Defined {
			flags += fmt.Sprintf(" -var %q", v.Name+"=…")
		}
	}
	if flags == "" {
		return ""
	}
	return "\nit needs" + flags
}

func (r *roller) showRoll(m notation.Message) error {
	result, err := m.Roll(r.source)
	if err != nil {
		return err
	}
	if !r.json {
		r.Println(result)
		return nil
	}
	to, _ := m.Whisper()
	for _, roll := range result.Rolls() {
		e := roll.Result.Expr()
		err = cmp.Or(err, r.encode(struct {
			Expr    notation.Expr   `json:"expr"`
			Label   string          `json:"label,omitzero"`
			Comment string          `json:"comment,omitzero"`
			Whisper []string        `json:"whisper,omitzero"`
			Total   float64         `json:"total"`
			Terms   []notation.Term `json:"terms"`
		}{e, roll.Label, e.Comment(), to, roll.Result.Float64(), roll.Result.Terms()}))
	}
	return err
}

func (r *roller) showOdds(m notation.Message) error {
	all, err := m.Odds(context.Background())
	write := r.drawOdds
	if r.json {
		write = r.encodeOdds
	}
	for _, series := range all {
		err = cmp.Or(err, write(series.Name, series.Dist))
	}
	return err
}

func (r *roller) drawOdds(name string, d odds.Dist[float64]) error {
	chart, err := odds.Chart(d, odds.ChartOptions{})
	if err != nil {
		return err
	}
	r.Printf("%s\n%s\n", name, chart)
	return nil
}

func (r *roller) encodeOdds(name string, d odds.Dist[float64]) error {
	type row struct {
		Total  float64  `json:"total"`
		Chance *big.Rat `json:"chance"`
	}
	var rows []row
	for total, chance := range d.All() {
		rows = append(rows, row{total, chance})
	}
	mean, _ := odds.Mean(d).Float64()
	return r.encode(struct {
		Name      string   `json:"name"`
		Mean      float64  `json:"mean"`
		Remainder *big.Rat `json:"remainder"`
		Odds      []row    `json:"odds"`
	}{name, mean, d.Remainder(), rows})
}

func (r *roller) encode(v any) error {
	out := json.NewEncoder(r.Out)
	out.SetEscapeHTML(false)
	return out.Encode(v)
}
