package syntax

import "strings"

// A Dialect is a way of reading notation. Package notation numbers them alike.
type Dialect uint8

// The dialects.
const (
	Standard Dialect = iota
	Roll20
	Foundry
	Avrae
)

// DialectNames has the name of each dialect.
var DialectNames = []string{"standard", "roll20", "foundry", "avrae"}

// dialectPrefix reads text such as "roll20:", which chooses the dialect for one text.
func (p *parser) dialectPrefix() (found bool) {
	if !p.atLetter() {
		return false
	}
	for d, name := range DialectNames {
		if p.takeWord(name + ":") {
			p.dialect = Dialect(d)
			return true
		}
	}
	return false
}

// keepFormula drops what stands around a platform's formula: a command such as "/roll", and the
// brackets and the label of Foundry's inline roll.
func (p *parser) keepFormula() {
	if p.dialect == Foundry && p.atInline() {
		if in, closed := p.inlineAt(p.at); closed && scan(p.text, in.end, len(p.text)).ch == endOfText {
			p.scanner, p.label = scan(p.text, in.from, in.to), in.label
		}
	}
	_, p.commanded = p.rollCommand()
	p.keepRest()
}

// platformText reads all the text of a platform's formula.
func (p *parser) platformText() (tree Tree) {
	p.exact = true
	switch p.dialect {
	case Roll20:
		p.pasteRoll20()
	case Foundry:
		p.pasteFoundry()
	}
	if p.err != nil {
		return tree
	}
	source := p.text
	if p.dialect == Avrae {
		p.findAdvantage()
		tree.Root = rounded(truncate, p.avraeComparison())
	} else {
		tree.Root = p.sum()
	}
	p.checkCommentLines()
	switch p.dialect {
	case Roll20:
		tree.Comment = p.roll20Comment()
		if p.rest != nil {
			source = strings.TrimSuffix(source, p.rest.text)
		}
		if scan(source, 0, len(source)).joinsInlineRolls() {
			source = "/roll " + source
		}
	case Foundry:
		hasMark := p.ch == '#'
		tree.Comment = p.foundryComment()
		if label := oneLine(readable(p.label)); label != "" && label != tree.Comment {
			if !hasMark {
				source += " #"
			}
			source, tree.Comment = source+" "+label, oneLine(tree.Comment+" "+label)
		}
	default:
		tree.Comment = p.avraeComment()
	}
	tree.Source = new(DialectNames[p.dialect] + ": " + oneLine(source))
	return tree
}

// explained returns the error, if any. It adds where the fault lies if that is in what was
// pasted into the typed text.
func (p *parser) explained(typed string) *Error {
	if p.err == nil || !p.err.inPaste {
		return p.err
	}
	switch rest := typed[p.err.Offset:]; {
	case strings.HasPrefix(rest, "?{"):
		p.err.Reason = "in the answer to this query: " + p.err.Reason
	case strings.HasPrefix(rest, "@"):
		p.err.Reason = "in the value of this variable: " + p.err.Reason
	}
	return p.err
}

// spelling returns a part of the text in plain characters, without spaces or labels.
func (p *parser) spelling(from, to int) string {
	var b strings.Builder
	s, inLabel := scanner{text: p.text[:max(from, to)], end: from}, false
	for s.next(); s.ch != endOfText; s.next() {
		inLabel = inLabel || s.ch == '['
		if !inLabel {
			b.WriteRune(s.ch)
		}
		inLabel = inLabel && s.ch != ']'
	}
	return b.String()
}
