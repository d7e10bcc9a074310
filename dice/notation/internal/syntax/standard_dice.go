package syntax

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file is the dice of the standard dialect:
//
//	dice      = [number | call | "(" comparison ")"] "d" sides {modifier | count | label}
//	sides     = number | "%" | "F" | "(" comparison ")"
//	modifier  = keyword [number | condition]
//	condition = [sign] value

// A keyword is one way to write a kind of modifier.
type keyword struct {
	text string
	Kind
	alone bool // whether it may stand with nothing after it
}

// keywords has each word before any that it starts with.
var keywords = []keyword{
	{"kh", KeepHighest, true}, {"kl", KeepLowest, true}, {"k", KeepHighest, true},
	{"dh", DropHighest, true}, {"dl", DropLowest, true}, {"d", DropLowest, false},
	{"ph", DropHighest, true}, {"pl", DropLowest, true},
	{"rall", rerollAll, false}, {"roall", rerollAllOnce, false},
	{"ro", RerollOnce, false}, {"rr", Reroll, false}, {"r", Reroll, false},
	{"!!", Compound, true}, {"‼", Compound, true}, {"!p", Penetrate, true}, {"!", Explode, true},
	{"xo", ExplodeOnce, true}, {"x", Explode, true}, {"e", Explode, false},
	{"min", RaiseTo, false}, {"mi", RaiseTo, false}, {"max", LowerTo, false}, {"ma", LowerTo, false},
	{"cs", countSuccesses, false}, {"f", countFailures, false},
}

// keyword reads a modifier's word. It returns nil if none comes next, or a comment does.
func (s *scanner) keyword() *keyword {
	if s.ch < 'a' && s.ch != '!' || s.atComment() { // the first test only saves time: no keyword starts so
		return nil
	}
	start := *s
	word := s.anyKeyword()
	if word != nil && s.cutsWord(word) {
		*s = start
		return nil
	}
	return word
}

// anyKeyword reads a modifier's word, even if it is the start of an ordinary word.
func (s *scanner) anyKeyword() *keyword {
	for i := range keywords {
		word := &keywords[i]
		if first, _ := utf8.DecodeRuneInString(word.text); s.ch != first {
			continue
		}
		after := *s
		found := after.takeWord(word.text)
		startsDrop := word.Kind == Penetrate && !after.spaced && after.atAny("lh") // in !pl1 the p belongs to the drop
		if found && !startsDrop {
			*s = after
			return word
		}
	}
	return nil
}

// cutsWord reports whether word, which has just been read, is only the start of an
// ordinary word, like the f of "fire": it needs a number, and a letter follows.
func (s *scanner) cutsWord(word *keyword) bool { return !word.alone && !s.spaced && s.atLetter() }

// standardDice reads dice that start at at, from their "d" on. d has its count.
func (p *parser) standardDice(at int, d *Dice) Node {
	p.next()
	p.standardSides(d)
	conditions := p.modifiers(d, at == p.comparisonAt)
	if slices.ContainsFunc(conditions, condition.isRolled) {
		p.finishDice(at, d)
		return p.tally(d, conditions)
	}
	for _, c := range conditions {
		d.Scoring = d.Scoring.with(c.values(), c.fails)
	}
	p.finishDice(at, d)
	for _, c := range conditions {
		if !c.fails && p.err == nil {
			p.checkScoring(d, c)
		}
	}
	return d
}

func (p *parser) standardSides(d *Dice) {
	switch at := p.at; {
	case p.atDigit():
		d.Faces = p.die(at, p.digits())
	case p.ch == '%':
		p.next()
		d.Faces = p.die(at, 100)
	case p.ch == '(':
		p.setSides(d, at, p.finishGroup(at, &Group{Members: p.list(')')}))
	case p.ch == '@':
		p.fail(ErrInvalid, at, "sides from a variable go in parentheses, as in 1d(@n)")
	default:
		p.expect('f', `the number of sides, "%" or "F"`)
		d.Faces = interval.New(-1, 1)
	}
}

// A condition is a comparison with a number, as it was written.
type condition struct {
	op Operator
	n  int
	at int

	// These are for a count.
	bare   bool // whether it has no "cs"
	fails  bool // whether it follows "f"
	rolled Node // if not nil, it stands in place of n
}

func (c condition) String() string { return c.op.String() + strconv.Itoa(c.n) }

// values returns the numbers that meet the condition.
func (c condition) values() interval.Interval { return c.op.against(c.n) }

// modifiers reads all that follows the sides of d, and returns the conditions of
// its count. Dice that start a comparison can count with no "cs".
func (p *parser) modifiers(d *Dice, startComparison bool) (conditions []condition) {
	for {
		d.Label = p.labels(d.Label)
		if startComparison && conditions == nil && p.atComparison() && p.atScoring() {
			conditions = []condition{p.condition("")}
			conditions[0].bare = true
			continue
		}
		start := p.scanner
		word := p.keyword()
		switch {
		case word == nil:
			return conditions
		case word.Ranks():
			d.Modifiers = append(d.Modifiers, p.rank(word, start, d.Count, d.Modifiers, conditions != nil))
		case word.Clamps():
			d.Modifiers = append(d.Modifiers, Modifier{Kind: word.Kind, N: p.value("a number, as in min2 or max5")})
		case word.Kind == rerollAll, word.Kind == rerollAllOnce:
			p.redraw(d, word, start.at)
		case word.Kind == countSuccesses, word.Kind == countFailures:
			conditions = p.count(conditions, word, start.at)
		case word.text == "x" && p.atDigit():
			p.fail(ErrInvalid, start.at, "x%[1]d is ambiguous: write *%[1]d to multiply, or !%[1]d to explode on %[1]d", p.digits())
		case start.spaced && start.atAny("!‼") && p.ch != '#' && p.ch != endOfText && p.atComment():
			p.fail(ErrInvalid, start.at, `this is ambiguous: write "%s" right after the dice to explode them, or "#" before a comment`, word.Kind)
		default:
			p.rollAgain(d, word)
		}
	}
}

// redraw reads the rest of a reroll that reaches every die. Its word stood at at.
func (p *parser) redraw(d *Dice, word *keyword, at int) {
	kind := Reroll
	if word.Kind == rerollAllOnce {
		kind = RerollOnce
	}
	if d.Redraw == nil {
		d.Redraw = &Modifier{Kind: kind}
	}
	if d.Redraw.Kind != kind {
		p.fail(ErrInvalid, at, "dice take rall or roall, but not both")
	}
	d.Redraw.When = append(d.Redraw.When, p.condition(word.text).values())
}

// rank reads the rest of a keep or a drop, whose word stood at start. It picks among a number of
// dice that have the earlier modifiers, and perhaps a count.
func (p *parser) rank(word *keyword, start scanner, dice int, earlier []Modifier, counted bool) Modifier {
	n := 1
	if p.atDigit() {
		n = p.digits()
		p.checkSize(start.at, interval.Only(n), true)
	} else if !word.alone {
		p.expected("the number of dice to drop")
	} else {
		p.checkBareKeep(word, start.at, earlier)
	}
	const smallestUsualDie = 4
	switch mayBeDie := word.text == "d" && n >= min(smallestUsualDie, dice); {
	case mayBeDie && start.spaced: // a "+" may be missing
		p.fail(ErrInvalid, start.at, "d%[1]d is ambiguous here: write +d%[1]d to add a die, or dl%[1]d to drop the lowest", n)
	case mayBeDie && counted:
		p.fail(ErrInvalid, start.at, "d%[1]d is ambiguous here: write cs>(1d%[1]d) to roll a target, or dl%[1]d to drop the lowest", n)
	}
	return Modifier{Kind: word.Kind, N: n}
}

// rollAgain reads the rest of a reroll or an explosion.
func (p *parser) rollAgain(d *Dice, word *keyword) {
	if word.alone && !p.atComparison() && !p.atDigit() {
		d.Modifiers = append(d.Modifiers, d.explosion(word.Kind))
		return
	}
	c := p.condition(word.text)
	if word.Explodes() {
		p.checkExplosion(d, word.Kind, c)
	}
	if last := len(d.Modifiers) - 1; word.Rerolls() && last >= 0 && d.Modifiers[last].Kind == word.Kind {
		d.Modifiers[last].When = append(d.Modifiers[last].When, c.values()) // r1r2 is one reroll of two faces
		return
	}
	d.Modifiers = append(d.Modifiers, Modifier{Kind: word.Kind, When: interval.Set{c.values()}})
}

// atScoring reports whether a plain number follows the next sign. Before anything
// else, as in 1d20>1d20, the sign compares totals.
func (s scanner) atScoring() bool {
	s.comparisonSign()
	if s.atAny("+-") {
		s.next()
	}
	if !s.atDigit() {
		return s.ch == '@'
	}
	s.digits()
	return !s.atDie() || s.atComment()
}

// condition reads the condition that follows a word.
func (p *parser) condition(word string) condition {
	c := condition{op: Equal, at: p.at}
	if p.atComparison() {
		c.op = p.comparisonSign()
	} else if !p.atDigit() && !p.atAny("+-@") {
		p.expected(fmt.Sprintf("a face or a condition, as in %[1]s1 or %[1]s<3", word))
	}
	c.n = p.value("a number")
	p.checkSize(c.at, c.values(), false)
	return c
}

// value reads a number or a variable, with a sign if it has one.
func (p *parser) value(what string) int {
	at, sign, n := p.at, 1, 0
	if p.ch == '-' {
		sign = -1
	}
	if p.atAny("+-") {
		p.next()
	}
	switch {
	case p.atDigit():
		n = p.digits()
	case p.ch == '@' && p.dialect == Standard:
		n = p.variableValue()
	default:
		p.expected(what)
	}
	p.checkSize(at, interval.Only(n), true)
	if p.err != nil {
		return 0
	}
	return sign * n
}
