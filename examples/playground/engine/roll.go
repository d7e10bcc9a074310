package engine

import (
	"strconv"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
)

// A rolledText is one text with each of its rolls, or its problem.
type rolledText struct {
	Text    string   `json:"text"`
	Message string   `json:"message,omitempty"` // the whole of it with its totals, if it is more than a formula
	Rolls   []rolled `json:"rolls,omitempty"`
	Problem *problem `json:"problem,omitempty"`
}

// A rolled is one roll with every die.
type rolled struct {
	Name   string          `json:"name"`
	Total  string          `json:"total"`            // a string, since JavaScript would round a big number
	Totals []int           `json:"totals,omitempty"` // of each repeat, as in 6#4d6kh3
	Terms  []notation.Term `json:"terms"`
}

func roll(r dice.Rand, x expressions) ([]rolledText, error) {
	if err := x.validate(); err != nil {
		return nil, err
	}
	texts, parser := []rolledText{}, x.parser()
	for _, text := range x.Texts {
		if strings.TrimSpace(text) != "" {
			texts = append(texts, rollText(r, parser, text))
		}
	}
	return texts, nil
}

func rollText(r dice.Rand, p notation.Parser, text string) rolledText {
	message, trouble := read(p, text)
	if trouble != nil {
		return rolledText{Text: text, Problem: trouble}
	}
	result, err := message.Roll(r)
	if err != nil {
		return rolledText{Text: text, Problem: newProblem(err)}
	}
	out := rolledText{Text: text}
	if !isFormula(message) {
		out.Message = result.String()
	}
	for _, each := range result.Rolls() {
		out.Rolls = append(out.Rolls, newRolled(each))
	}
	return out
}

func newRolled(r notation.LabeledResult) rolled {
	out := rolled{Name: r.Result.Expr().String(), Total: number(r.Result.Float64()), Terms: r.Result.Terms()}
	if r.Label != r.Result.Expr().Comment() {
		out.Name = r.Label
	}
	if r.Result.Exact().IsInt() {
		out.Total = strconv.Itoa(r.Result.Total())
	}
	if totals := r.Result.Totals(); len(totals) > 1 {
		out.Totals = totals
	}
	return out
}
