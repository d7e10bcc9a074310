package syntax

import (
	"strings"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file is Roll20's dialect, after its Dice Reference. Its "<" and ">" include the
// number. However they are written, rerolls and explosions come first, then one keep
// or drop, and then the count.

func (p *parser) atPower() bool { return p.ch == '*' && p.peek().ch == '*' }

// roll20Power reads "**" and an exponent. The reference does not say how a minus sign
// or a second "**" binds, so those need parentheses.
func (p *parser) roll20Power(base Node, negative bool) Node {
	at := p.at
	p.takeWord("**")
	exponent, _ := p.signedOperand()
	if negative || p.atPower() {
		p.fail(ErrInvalid, at, "this is ambiguous: use parentheses, as in (-2)**2 or 2**(3**2)")
	}
	return p.binary(at, Power, base, exponent)
}

// roll20Test reads a condition, if one comes next: a number, alone or after "=", "<" or ">".
func (p *parser) roll20Test() *Test {
	if p.spaced || !p.atDigit() && !p.atComparison() {
		return nil
	}
	op := Equal
	if p.atComparison() {
		op = p.comparisonSign()
	}
	switch op {
	case Above:
		op = AtLeast
	case Below:
		op = AtMost
	}
	if p.ch == '[' || p.ch == '(' {
		p.fail(ErrInvalid, p.at, "a condition must be a whole number, or an inline roll with no dice such as [[40+5]]")
	}
	return &Test{op, p.value("a number")}
}

// roll20Values reads a condition that must come next, and returns the values that meet it.
func (p *parser) roll20Values(word string) interval.Interval {
	t := p.roll20Test()
	if t == nil {
		p.expected("a face or a condition, as in " + word + "1 or " + word + "<3")
		return interval.Empty
	}
	return t.values()
}

func (t *Test) values() interval.Interval { return t.Op.against(t.N) }

// roll20Modifiers reads the modifiers of d, and puts them in Roll20's order.
func (p *parser) roll20Modifiers(d *Dice) {
	var reroll, explosion, rank *Modifier
	for p.err == nil {
		at := p.at
		if p.atComparison() && !p.spaced && d.Scoring == nil {
			d.Scoring = counting(p.roll20Values(""))
			continue
		}
		word := p.modifierWord("!!", "!p", "!", "ro", "r", "kh", "kl", "k", "dh", "dl", "d", "cs", "cf", "f", "sa", "sd", "s", "m")
		switch word {
		case "":
			p.orderRoll20(d, reroll, explosion, rank)
			return
		case "!!", "!p", "!":
			p.checkOnly(at, explosion == nil, "explosion")
			m := d.explosion(map[string]Kind{"!!": Compound, "!p": Penetrate, "!": Explode}[word])
			if t := p.roll20Test(); t != nil {
				m = Modifier{Kind: m.Kind, When: interval.Set{t.values()}}
			}
			explosion = &m
		case "r", "ro":
			kind, faces := map[string]Kind{"r": Reroll, "ro": RerollOnce}[word], interval.Only(1)
			if t := p.roll20Test(); t != nil {
				faces = t.values()
			}
			if reroll == nil {
				reroll = &Modifier{Kind: kind}
			}
			p.checkOnly(at, reroll.Kind == kind, "kind of reroll")
			reroll.When = append(reroll.When, faces)
		case "cs":
			d.Platform.Critical = append(d.Platform.Critical, p.roll20Values(word))
		case "cf":
			d.Platform.Fumble = append(d.Platform.Fumble, p.roll20Values(word))
		case "f":
			if d.Scoring == nil || d.Scoring.HasFailures() {
				p.fail(ErrInvalid, at, oneCount, "3d6>3f1")
				return
			}
			d.Scoring.Failure = p.roll20Values(word)
		case "m": // it only highlights dice that match, as in m or m3>4
			p.optionalNumber(0)
			p.roll20Test()
		case "s", "sa":
			d.Platform.Order = 1
		case "sd":
			d.Platform.Order = -1
		default:
			p.checkOnly(at, rank == nil, "keep or drop")
			rank = p.roll20Rank(word)
		}
	}
}

func (p *parser) roll20Rank(word string) *Modifier {
	if !p.spaced && (p.ch == '(' || p.ch == '-' || p.ch == '[' && !p.atLabel()) {
		p.fail(ErrInvalid, p.at, "the number to keep or drop must be a whole number, or an inline roll with no dice such as [[1+1]]")
	}
	return &Modifier{Kind: rankKinds[word], N: p.optionalNumber(1)}
}

// checkOnly refuses a second modifier of one sort.
func (p *parser) checkOnly(at int, only bool, what string) {
	if !only {
		p.fail(ErrInvalid, at, "only one %s is read, since Roll20 does not say how two combine", what)
	}
}

// orderRoll20 gives d its modifiers. With an explosion, a reroll applies to every die that is drawn.
func (p *parser) orderRoll20(d *Dice, reroll, explosion, rank *Modifier) {
	if reroll != nil && explosion != nil {
		if both, _ := reroll.When.Split(explosion.When[0].Intersect(d.Faces)); !both.IsEmpty() {
			p.fail(ErrInvalid, d.Platform.start, "a face is both rerolled and exploded, and Roll20 does not say which comes first")
		}
		d.Redraw, reroll = reroll, nil
	}
	for _, m := range []*Modifier{reroll, explosion, rank} {
		if m != nil {
			d.Modifiers = append(d.Modifiers, *m)
		}
	}
}

// inlineRoll reads a sum in double brackets, and passes over any words after it.
func (p *parser) inlineRoll() Node {
	p.checkNesting(p.at)
	p.nesting++
	p.next()
	p.expect('[', `a second "["`)
	n := p.sum()
	if p.atComment() && p.atLetter() {
		words := p.scanner
		for p.ch != ']' && p.ch != '[' && p.ch != endOfText {
			p.next()
		}
		p.checkWords(scan(p.text, words.at, p.at), true)
	}
	p.expect(']', `an operator, or "]]" to close the inline roll`)
	p.expect(']', `a second "]" to close the inline roll`)
	p.nesting--
	return n
}

// roll20Comment reads what is left: words after a space, or anything after a backslash.
func (p *parser) roll20Comment() string {
	switch {
	case p.ch == endOfText:
	case p.ch == '\\', p.ch == '#' && p.spaced:
		p.checkPastedComment()
		return p.trailingWords(p.end)
	case p.atComment() && p.ch != '[' && p.ch != '{':
		p.checkWords(p.scanner, p.inline)
		return p.trailingWords(p.at)
	case p.atComparison() || p.atModifier():
		p.fail(ErrInvalid, p.at, "a modifier or a condition goes right after dice or braces, with no space, as in 3d6>4 or {1d20+5}>15")
	default:
		p.expected("an operator, or a space and words")
	}
	return ""
}

// trailingWords returns the comment that starts at from. In a message, words with an inline
// roll among them are no comment, and are handed back to be read as prose.
func (p *parser) trailingWords(from int) string {
	if p.rest == nil || !strings.Contains(p.text[from:], "[[") {
		return oneLine(p.text[from:])
	}
	*p.rest = span{p.text[from:], p.origins[from:]}
	return ""
}
