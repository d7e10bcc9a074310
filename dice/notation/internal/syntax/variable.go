package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// A definition is what a variable stands for: a number, or else a formula.
type definition struct {
	number    int
	formula   string
	isFormula bool
}

// String returns the text that a platform pastes in.
func (d definition) String() string {
	if d.isFormula {
		return d.formula
	}
	return strconv.Itoa(d.number)
}

// lookUp returns the definition of a variable that stands at at.
func (p *parser) lookUp(at int, key string) definition {
	found := p.definitions(key)
	if p.listing {
		p.listVariable(key, found != nil)
	}
	switch {
	case len(found) == 0 && p.listing:
	case len(found) == 0:
		p.fail(ErrInvalid, at, "there is no variable %s", text.Quote(key))
	case len(slices.Compact(slices.Clone(found))) > 1:
		p.fail(ErrInvalid, at, "several variables are spelled like %s: match the capitals of one", text.Quote(key))
	case !interval.Finite(found[0].number):
		p.fail(ErrTooBig, at, numberTooBig, interval.Max)
	default:
		return found[0]
	}
	return definition{}
}

// definitions returns all that a name could mean.
func (p *parser) definitions(key string) (found []definition) {
	if number, ok := p.Variables[key]; ok {
		found = append(found, definition{number: number})
	}
	if formula, ok := p.Formulas[key]; ok {
		found = append(found, definition{formula: formula, isFormula: true})
	}
	if found != nil {
		return found
	}
	if p.folded == nil {
		p.folded = map[string][]definition{}
		add := func(key string, d definition) {
			key = name.Fold(strings.TrimPrefix(key, "@"))
			p.folded[key] = append(p.folded[key], d)
		}
		for key, number := range p.Variables {
			add(key, definition{number: number})
		}
		for key, formula := range p.Formulas {
			add(key, definition{formula: formula, isFormula: true})
		}
	}
	return p.folded[name.Fold(key)]
}

// variable reads the standard dialect's @name or @{name}, and labels it with that name
// unless a label follows.
func (p *parser) variable() Node {
	at := p.at
	key := p.variableName()
	d := p.lookUp(at, key)
	label := cmp.Or(p.labels(""), key)
	if !d.isFormula {
		return &Number{fraction.Whole(d.number), label}
	}
	return p.finishGroup(at, &Group{Members: []Node{p.formula(at, key, d.formula)}, Label: label})
}

// variableValue reads a variable where only a number can stand.
func (p *parser) variableValue() int {
	at := p.at
	key := p.variableName()
	d := p.lookUp(at, key)
	if !d.isFormula {
		return d.number
	}
	value, ok := constant(p.formula(at, key, d.formula))
	if !ok || !value.IsWhole() {
		p.fail(ErrInvalid, at, "%s must be a whole number here, with no dice", text.Quote(key))
	}
	return value.Floor()
}

func (p *parser) variableName() string {
	p.next()
	braced := p.take('{')
	start, stop := p.at, p.at
	for p.inWord() || !p.spaced && (p.atAny("_.") || unicode.IsMark(p.ch)) {
		stop = p.end
		p.next()
	}
	if start == stop {
		p.expected(`a name right after "@"`)
	}
	if braced {
		p.expect('}', `a closing "}"`)
	}
	return p.text[start:stop]
}

// formula reads the text of a variable as if it stood in parentheses at at.
func (p *parser) formula(at int, key, source string) Node {
	var n Node = &Number{}
	p.inFormula(at, key, source, func() {
		if p.atRepetition() {
			p.fail(ErrInvalid, p.at, "a variable is one roll: to repeat it, write 6#@%s", key)
		}
		n = p.comparison()
		p.checkCommentLines()
		p.comment()
	})
	return n
}

// inFormula calls read at the start of the text of a variable that stands at at.
func (p *parser) inFormula(at int, key, source string, read func()) {
	if slices.Contains(p.expanding, source) {
		p.fail(ErrInvalid, at, selfReference, text.Quote(key))
	}
	p.checkNesting(at)
	if p.err != nil {
		return
	}
	outer, comparisonAt, outermost := p.scanner, p.comparisonAt, p.expanding == nil
	p.scanner, p.expanding = scanner{text: source}, append(p.expanding, source)
	p.nesting++
	p.start()
	read()
	p.nesting--
	p.scanner, p.comparisonAt, p.expanding = outer, comparisonAt, p.expanding[:len(p.expanding)-1]
	if outermost {
		p.expanding = nil
	}
	if err := p.err; err != nil { // point at the variable, since the formula is not in the user's text
		p.err = nil
		if outermost {
			err.Reason = "in " + text.Quote(key) + ": " + err.Reason
		}
		p.fail(err.Kind, at, "%s", err.Reason)
	}
}
