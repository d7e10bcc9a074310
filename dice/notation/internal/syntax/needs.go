package syntax

import "github.com/houserules/houserules/internal/name"

// A Variable is one that a text uses.
type Variable struct {
	Name    string
	Defined bool
}

// Needs returns the variables and the queries of a formula or a message, each once and in the
// order in which they are filled in. A variable with no value is no error.
func Needs(source string, o *Options) ([]Variable, []Query, *Error) {
	m := readMessage(source, o, true)
	return m.variables, m.queries, m.err
}

// listVariables looks up the variables of a formula, without reading the rest of it.
func (p *parser) listVariables() {
	switch p.dialect {
	case Roll20:
		p.pasteDecoded()
	case Foundry:
		p.pasteFoundry()
	case Standard:
		p.listStandardVariables()
	}
}

func (p *parser) listStandardVariables() {
	if p.atRepetition() {
		p.digits()
		p.next()
	}
	for p.ch != endOfText && p.ch != '#' && (!p.atLetter() || !p.atComment() || p.atCall()) {
		switch at := p.at; p.ch {
		case '[':
			p.labels("")
		case '@':
			key, known := p.variableName(), len(p.variables)
			if d := p.lookUp(at, key); d.isFormula && len(p.variables) > known {
				p.inFormula(at, key, d.formula, p.listStandardVariables)
			}
		default:
			p.next()
		}
	}
}

// listVariable notes a variable, unless it was met before.
func (p *parser) listVariable(key string, defined bool) {
	if p.listed == nil {
		p.listed = map[string]bool{}
	}
	if folded := name.Fold(key); !p.listed[folded] {
		p.listed[folded], p.variables = true, append(p.variables, Variable{key, defined})
	}
}
