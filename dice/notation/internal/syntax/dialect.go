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
func (p *parser) dialectPrefix() {
	if !p.atLetter() {
		return
	}
	for d, name := range DialectNames {
		after := p.scanner
		if found := after.takeWord(name + ":"); found {
			p.scanner, p.dialect = after, Dialect(d)
			return
		}
	}
}

// commands are what a platform's users type before a roll.
var commands = []string{"/r", "/roll", "/gr", "/gmr", "/gmroll", "/br", "/blindroll", "/sr", "/selfroll", "!r", "!roll"}

// platformText reads all the text of a platform's dialect.
func (p *parser) platformText() Tree {
	if p.dialect == Foundry {
		p.skipInlineBrackets()
	}
	for _, command := range commands {
		after := p.scanner
		if found := after.takeWord(command); found && after.spaced {
			p.scanner = after
			break
		}
	}
	typed := p.text
	p.keepRest()
	p.exact = true
	switch p.dialect {
	case Roll20:
		p.pasteRoll20()
	case Foundry:
		p.pasteFoundry()
	}
	if p.err != nil {
		return Tree{}
	}
	tree := Tree{Source: p.source()}
	switch p.dialect {
	case Roll20:
		p.checkLeadingWords()
		tree.Root, tree.Comment = p.sum(), p.roll20Comment()
	case Foundry:
		tree.Root, tree.Comment = p.sum(), p.foundryComment()
	default:
		p.findAdvantage()
		tree.Root, tree.Comment = rounded(truncate, p.avraeComparison()), p.avraeComment()
	}
	if p.err != nil && p.dialect != Avrae {
		p.err.Reason = pastedAt(typed[p.err.Offset:]) + p.err.Reason
	}
	return tree
}

// pastedAt returns the start of a reason for an error in what was pasted in place of the
// start of rest, or "" if nothing was.
func pastedAt(rest string) string {
	switch {
	case strings.HasPrefix(rest, "?{"):
		return "in the answer to this query: "
	case strings.HasPrefix(rest, "@"):
		return "in the value of this variable: "
	}
	return ""
}

func (p *parser) source() *string {
	source := DialectNames[p.dialect] + ": " + oneLine(p.text)
	return &source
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
