package notation

import "github.com/houserules/houserules/dice/notation/internal/syntax"

// A Variable is one that a text uses, such as @str or @{str}.
type Variable struct {
	Name    string `json:"name"`    // its key in Parser.Variables or Parser.Formulas
	Defined bool   `json:"defined"` // whether the parser has a value for it
}

// VariablesIn returns the variables of a formula or a message, each once, so that a program can
// ask for those that are missing. A value or an answer can bring up more: call it again with the
// values so far.
func (p Parser) VariablesIn(text string) ([]Variable, error) {
	found, _, err := p.needs(text)
	var variables []Variable
	for _, v := range found {
		variables = append(variables, Variable(v))
	}
	return variables, err
}

// A Query is a question that a Roll20 formula asks, such as ?{Bonus|0} or
// ?{Weapon|Dagger,1d4|Sword,1d8}.
type Query struct {
	Prompt  string   `json:"prompt"`           // the key of its answer in Parser.Answers
	Default string   `json:"default,omitzero"` // the answer if none is given; for a list, its first label
	Options []string `json:"options,omitzero"` // the labels to choose from, if it is a list
}

// Queries returns the questions in a Roll20 formula or message, each once and in order, so that a
// bot can ask them before it parses the text. An answer can bring up more: call it again with the
// Answers so far. A variable with no value counts as 0 here. The other dialects have no queries.
func (p Parser) Queries(text string) ([]Query, error) {
	_, found, err := p.needs(text)
	var queries []Query
	for _, q := range found {
		query := Query{Prompt: q.Prompt, Default: q.Default}
		for _, option := range q.Options {
			query.Options = append(query.Options, option.Label)
			query.Default = query.Options[0]
		}
		queries = append(queries, query)
	}
	return queries, err
}

func (p Parser) needs(text string) ([]syntax.Variable, []syntax.Query, error) {
	if err := p.Validate(); err != nil {
		return nil, nil, err
	}
	variables, queries, err := syntax.Needs(text, p.options(p.limits()))
	if err != nil {
		return nil, nil, newParseError(text, err)
	}
	return variables, queries, nil
}
