package syntax

import (
	"math/big"
	"strconv"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file has what the platforms' dialects share:
//
//	operand = [count] "d" sides {modifier} | number | call | group
//	count   = number | call | "(" sum ")"
//	sides   = number | "(" sum ")" | "F" | "c" | "%"
//
// No space may stand within dice. Each dialect has a file for its modifiers and groups.

func (p *parser) platformOperand() Node {
	at := p.at
	var n Node
	switch {
	case p.atDigit() || p.ch == '.' && p.peek().isDigit():
		n = p.decimal()
	case p.atPlatformDie():
		return p.platformDice(at, &Number{Value: fraction.Whole(1)})
	case p.ch == '(' && p.dialect == Avrae:
		return p.avraeSet()
	case p.ch == '(', p.ch == '[' && p.dialect == Roll20:
		n = p.parenthesized()
	case p.ch == '{' && p.dialect == Roll20:
		return p.roll20Group()
	case p.ch == '{' && p.dialect == Foundry:
		return p.foundryGroup()
	case p.atCall() && p.dialect == Roll20:
		return p.call(roll20Functions)
	case p.atCall() && p.dialect == Foundry:
		n = p.call(foundryFunctions)
	case p.ch == '#' && p.dialect == Roll20:
		p.fail(ErrInvalid, at, "macros such as #bonus are not read: paste the macro's text")
		return &Number{}
	default:
		p.expected("a number or dice such as 2d6")
		return &Number{}
	}
	if p.dialect == Roll20 && p.ch == 't' && !p.spaced && p.peek().ch == '[' {
		p.fail(ErrInvalid, at, "tables such as 1t[loot] are not read, since they are kept in a Roll20 game")
	}
	if p.atPlatformDie() && !p.spaced {
		return p.platformDice(at, n)
	}
	p.advantage = nil
	return n
}

func (s scanner) isDigit() bool { return s.atDigit() && !s.spaced }

// decimal reads a number that may have a fractional part.
func (p *parser) decimal() Node {
	at, n := p.at, 0
	if p.atDigit() {
		n = p.digits()
	}
	number, digits := p.number(at, n), ""
	if p.ch == '.' && !p.spaced && p.peek().isDigit() {
		p.next()
		start := p.at
		p.digits()
		digits = "." + p.spelling(start, p.at)
	}
	if digits += p.exponent(); digits == "" {
		return number
	}
	if r, ok := new(big.Rat).SetString(strconv.Itoa(n) + digits); ok {
		number.Value = fraction.FromRat(r)
	}
	if !number.Value.IsFinite() {
		p.fail(ErrTooBig, at, "this number has too many digits")
	}
	return number
}

// exponent reads the "e-2" of 1e-2, if that comes next. Avrae has none.
func (p *parser) exponent() string {
	if p.ch != 'e' || p.spaced || p.dialect == Avrae {
		return ""
	}
	after, sign := p.peek(), ""
	if after.atAny("+-") && !after.spaced {
		sign = string(after.ch)
		after.next()
	}
	if !after.isDigit() {
		return ""
	}
	p.scanner = after
	const pastAnyInt = 99 // a greater power of ten would only take long to refuse
	return "e" + sign + strconv.Itoa(min(p.digits(), pastAnyInt))
}

// parenthesized reads one sum in parentheses, or in the double brackets of an inline roll.
func (p *parser) parenthesized() *Group {
	at, g := p.at, new(Group)
	if p.ch == '[' {
		g.Members, g.inline = []Node{p.inlineRoll()}, true
		p.noteRoll(at, g)
	} else {
		g.Members = p.list(')')
	}
	if len(g.Members) > 1 {
		p.fail(ErrInvalid, at, "several rolls go in braces, as in {1d8,1d6}kh1")
	}
	return p.finishGroup(at, g)
}

// atPlatformDie reports whether a "d" and the start of some sides come next.
func (p *parser) atPlatformDie() bool {
	if p.ch != 'd' {
		return false
	}
	after := p.peek()
	starts := [...]string{Roll20: "f%([", Foundry: "fc%(", Avrae: "%"}[p.dialect]
	return !after.spaced && (after.atDigit() || after.atAny(starts))
}

// platformDice reads dice that start at at, from their "d" on.
func (p *parser) platformDice(at int, count Node) Node {
	d := &Dice{Platform: &Platform{start: at}}
	negative := p.setCount(d, at, count)
	if p.dialect == Avrae {
		p.checkLowerCase()
	}
	p.next()
	p.platformSides(d)
	var n Node = d
	start := p.at
	switch p.dialect {
	case Roll20:
		p.roll20Modifiers(d)
		p.spellAndFinish(d, start)
	case Foundry:
		n = p.foundryModifiers(d, negative)
	default:
		p.applyAdvantage(d)
		d.Modifiers = append(d.Modifiers, p.avraeOperators(true)...)
		p.spellAndFinish(d, start)
	}
	return n
}

// spellAndFinish ends dice whose modifiers have been read from start on.
func (p *parser) spellAndFinish(d *Dice, start int) {
	d.Platform.after += p.spelling(start, p.at)
	d.Platform.end = p.at
	p.finishDice(d.Platform.start, d)
}

// wrap makes the text from start to here a part of d's own, as the braces and the
// count are in {3d20+5}>21, and finishes d again.
func (p *parser) wrap(d *Dice, start int) *Dice {
	d.Platform.before = p.spelling(start, d.Platform.start) + d.Platform.before
	d.Platform.start = start
	p.spellAndFinish(d, d.Platform.end)
	return d
}

func (p *parser) platformSides(d *Dice) {
	at := p.at
	switch first := p.ch; {
	case p.atDigit():
		p.fixedOrZeroSides(d, at, p.number(at, p.digits()))
	case first == '(' || first == '[':
		p.fixedOrZeroSides(d, at, p.parenthesized())
	case first == '%' && p.dialect != Avrae:
		p.fail(ErrInvalid, at, "write d100, since d%% is not a die on this platform")
	case first == '%':
		p.next()
		d.Faces, d.Platform.sides, d.Platform.Tens = interval.New(0, 90), "%", true
	case first == 'c':
		p.next()
		d.Faces, d.Platform.sides = interval.New(0, 1), "c"
	default:
		p.next()
		d.Faces, d.Platform.sides = interval.New(-1, 1), "F"
	}
}

// fixedOrZeroSides is setSides, but lets Roll20 have its d0, which is always 0.
func (p *parser) fixedOrZeroSides(d *Dice, at int, sides Node) {
	if p.dialect == Roll20 && sides.Bounds() == interval.Only(0) {
		d.Faces = interval.Only(0)
	} else {
		p.setSides(d, at, sides)
	}
	d.Platform.sides = strconv.Itoa(d.Faces.Hi)
}

// modifierWord reads whichever of the words comes next, with no space before it. Each
// word must be listed before any that it starts with.
func (p *parser) modifierWord(words ...string) string {
	for _, word := range words {
		after := p.scanner
		if found := after.takeWord(word); found && !p.spaced {
			p.scanner = after
			return word
		}
	}
	return ""
}

// optionalNumber reads a whole number if one comes next, with no space before it.
func (p *parser) optionalNumber(otherwise int) int {
	if !p.isDigit() {
		return otherwise
	}
	at := p.at
	n := p.digits()
	p.checkSize(at, interval.Only(n), true)
	return min(n, interval.Max)
}

// rankKinds gives the keeps and drops of Roll20 and Foundry.
var rankKinds = map[string]Kind{
	"kh": KeepHighest, "kl": KeepLowest, "k": KeepHighest, "dh": DropHighest, "dl": DropLowest, "d": DropLowest,
}

// advantageKinds gives what "adv" and "dis" keep, in Foundry and Avrae.
var advantageKinds = map[string]Kind{"adv": KeepHighest, "dis": KeepLowest}

// spellGroup notes how a group's braces and modifiers were written, from start on.
func (p *parser) spellGroup(g *Group, opener, closer string, start int) {
	g.opener, g.closer = opener, closer+p.spelling(start, p.at)
}
