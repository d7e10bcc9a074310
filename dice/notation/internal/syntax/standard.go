package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file is the standard dialect, but for its dice:
//
//	text       = [number "#"] comparison [comment]
//	comparison = sum [("=" | "<" | "<=" | ">" | ">=") sum]
//	operand    = number | variable | dice | call | group
//	group      = "(" comparison {"," comparison} ")" {keep | drop | count}, or the same in braces

// maxRepeats is the most times that one text rolls its expression.
const maxRepeats = 100

// repetition reads an expression, which a number and "#" may ask to roll several times.
func (p *parser) repetition() Node {
	if !p.atRepetition() {
		return p.comparison()
	}
	start, at := p.scanner, p.at
	times := p.digits()
	if p.spaced { // in a saved expression, this is a number with a comment
		p.scanner = start
		p.doubt(at, "this is ambiguous: write %[1]d#… with no space to roll several times, or +%[1]d # … for a number with a comment", times)
		return p.comparison()
	}
	if times < 1 || times > maxRepeats {
		p.fail(ErrTooBig, at, "an expression can be rolled from 1 to %d times", maxRepeats)
		return &Number{}
	}
	p.next()
	n := p.comparison()
	if p.dice == 0 {
		p.fail(ErrInvalid, at, "there are no dice to roll several times")
	}
	p.addDice(at, interval.Mul(p.dice, times-1))
	return p.finishGroup(at, &Group{Members: slices.Repeat([]Node{n}, times), Repeated: true})
}

// atRepetition reports whether a number, "#" and an expression with dice come next.
func (s scanner) atRepetition() bool {
	if !s.atDigit() {
		return false
	}
	s.digits()
	if s.ch != '#' {
		return false
	}
	s.next()
	if s.atLetter() && !s.atDie() && !s.atCall() {
		return false
	}
	return s.hasDice()
}

// hasDice reports whether dice or a variable stand anywhere in the rest of the text.
func (s scanner) hasDice() bool {
	for ; s.ch != endOfText; s.next() {
		if s.ch == '@' || s.atDie() && !s.peek().spaced {
			return true
		}
	}
	return false
}

func (p *parser) comparison() Node {
	p.comparisonAt = p.at
	left := p.sum()
	if !p.atComparison() {
		return left
	}
	at := p.at
	p.checkComparison(at, left)
	op := p.comparisonSign()
	if d, ok := left.(*Dice); ok && d.Scoring == nil { // in brackets, it will not print like a count
		p.checkNesting(at)
		left = p.finishGroup(at, &Group{Members: []Node{d}})
	}
	right := p.sum()
	p.checkSecondCondition(at, op, left, right)
	return p.binary(at, op, left, right)
}

func (p *parser) operand() Node {
	var n Node
	at := p.at
	switch {
	case p.atDigit():
		value := p.digits()
		if p.ch == 'd' && !p.atComment() {
			p.addDice(at, value)
			return p.standardDice(at, &Dice{Count: value})
		}
		number := p.number(at, value)
		number.Label = p.labels("")
		return number
	case p.ch == 'd' && p.atNotation():
		p.addDice(at, 1)
		return p.standardDice(at, &Dice{Count: 1})
	case p.ch == '@':
		return p.variable()
	case p.ch == '{':
		return p.group('}')
	case p.ch == '(':
		n = p.group(')')
	case p.atCall():
		n = p.call(standardFunctions)
		addLabel(n, p.labels(""))
	default:
		p.expected("a number or dice such as 2d6")
		return &Number{}
	}
	if !p.atDie() || p.spaced {
		return n
	}
	d := new(Dice)
	p.setCount(d, at, n)
	return p.standardDice(at, d)
}

// group reads a group from its opening bracket on.
func (p *parser) group(closer rune) Node {
	at := p.at
	g := &Group{Members: p.list(closer)}
	if closer == ')' && len(g.Members) == 1 && p.atDie() && !p.spaced { // it is a number of dice
		return p.finishGroup(at, g)
	}
	var conditions []condition
	for {
		g.Label = p.labels(g.Label)
		start := p.scanner
		word := p.keyword()
		switch {
		case word != nil && len(g.Members) > 1 && (word.Kind == countSuccesses || word.Kind == countFailures):
			conditions = p.count(conditions, word, start.at)
			continue
		case word != nil && word.Kind == countSuccesses:
			p.fail(ErrInvalid, start.at, "a group counts whole totals, and this has only one: "+
				"put commas between them, as in {1d10,1d10}cs>=7, or count the dice, as in 2d10cs>=7")
		case word == nil || !word.Ranks():
			p.scanner = start
			if p.finishGroup(at, g); conditions != nil {
				return p.tally(g, conditions)
			}
			return g
		case len(g.Members) == 1 && word.text == "d":
			p.fail(ErrInvalid, start.at, `a number of dice goes in parentheses, right before the "d", as in (1d4)d6`)
		case len(g.Members) == 1:
			p.fail(ErrInvalid, start.at, "a group keeps or drops whole totals, and this has only one: "+
				"put commas between them, as in {1d8,1d6}kh1, or pick from the dice, as in 4d6kh3")
		}
		g.Modifiers = append(g.Modifiers, p.rank(word, start, len(g.Members), g.Modifiers, conditions != nil))
	}
}
