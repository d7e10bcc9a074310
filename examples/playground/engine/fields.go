package engine

import (
	"slices"

	"github.com/houserules/houserules/dice/notation"
)

// A field is a variable or a query, for which the page has a box or a list.
type field struct {
	Name    string   `json:"name"`
	Query   bool     `json:"query"`
	Default string   `json:"default,omitempty"`
	Options []string `json:"options,omitempty"`
	Needed  bool     `json:"needed"` // it has neither a value nor a default
}

// fieldsIn returns a text's variables and queries, as far as the parser's values bring them up.
// A mistake in the text is left for the parser to report.
func fieldsIn(p notation.Parser, text string) (fields []field) {
	variables, _ := p.VariablesIn(text)
	for _, v := range variables {
		fields = append(fields, field{Name: v.Name, Needed: !v.Defined})
	}
	queries, _ := p.Queries(text)
	for _, q := range queries {
		fields = append(fields, field{q.Prompt, true, q.Default, q.Options, q.Default == "" && p.Answers[q.Prompt] == ""})
	}
	return fields
}

// addFields appends those of some fields that are not in the list, so that expressions share them.
func addFields(list, more []field) []field {
	for _, f := range more {
		if !slices.ContainsFunc(list, func(g field) bool { return g.Name == f.Name && g.Query == f.Query }) {
			list = append(list, f)
		}
	}
	return list
}

// likelierDialect returns the name of a dialect that finds more fields in a text than the parser's
// does, as Roll20's does in "1d20+?{Bonus|0}", or else "".
func likelierDialect(p notation.Parser, text string) string {
	found := len(fieldsIn(p, text))
	for _, p.Dialect = range []notation.Dialect{notation.Roll20, notation.Foundry} {
		if len(fieldsIn(p, text)) > found {
			return p.Dialect.String()
		}
	}
	return ""
}

// isRoll20Button reports whether Roll20's dialect reads a text as rolls among words.
func isRoll20Button(p notation.Parser, text string) bool {
	p.Dialect = notation.Roll20
	message, err := p.ParseMessage(text)
	return err == nil && len(message.Exprs()) > 0 && !isFormula(message)
}
