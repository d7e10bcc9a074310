package syntax

import (
	"slices"
	"strings"
	"unicode"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file is Foundry's dialect, after its articles on dice. Its modifiers apply as
// written, and all of them look at the face of a die. A clamp or a count changes only
// what the die is worth, so a later reroll or explosion would not see it.

// pasteFoundry decodes HTML entities and pastes the variables.
func (p *parser) pasteFoundry() {
	p.pasteEntities(0)
	p.pasteFoundryVariables()
	for n := 1; p.pasteEntities(n); n++ {
		p.pasteFoundryVariables()
	}
}

// pasteFoundryVariables pastes the variables, except in labels and the comment.
func (p *parser) pasteFoundryVariables() {
	skipTo := 0
	p.pasteVariables(func(at int, rest string) (key string, n int) {
		if at == 0 {
			skipTo = 0
		}
		switch {
		case at < skipTo:
		case rest[0] == '#':
			skipTo = len(p.text)
		case rest[0] == '[':
			label, _, _ := strings.Cut(rest, "]")
			skipTo = at + len(label)
		case strings.HasPrefix(rest, "@{"):
			return braced(rest, "@{")
		case rest[0] == '@':
			after := strings.TrimLeftFunc(rest[1:], func(r rune) bool {
				return unicode.In(r, unicode.L, unicode.M, unicode.Nd) || strings.ContainsRune("._-", r)
			})
			return rest[1 : len(rest)-len(after)], len(rest) - len(after)
		}
		return "", 0
	})
}

func (p *parser) foundryComment() string {
	if p.ch == '#' {
		p.checkPastedComment()
		return oneLine(p.text[p.end:])
	}
	switch {
	case p.ch == endOfText:
	case p.atComparison() && !p.spaced:
		p.fail(ErrInvalid, p.at, `Foundry counts dice with "cs", as in 6d10cs>=8`)
	case p.atAny("!o") && !p.spaced:
		p.fail(ErrInvalid, p.at, `Foundry explodes dice with "x", and rerolls them once with "r"`)
	default:
		p.expected(`an operator, or "#" before a comment`)
	}
	return ""
}

// foundryTest reads a condition, if one comes next. A sign with no number compares with otherwise.
func (p *parser) foundryTest(otherwise int) *Test {
	switch {
	case p.isDigit():
		return &Test{Equal, p.optionalNumber(0)}
	case p.atComparison() && !p.spaced:
		if p.ch == '=' && p.peek().ch == '=' {
			p.doubt(p.at, `in Foundry "==" matches nothing: write "="`)
		}
		op := p.comparisonSign()
		if !p.isDigit() && p.ch != endOfText && !p.atLetter() {
			p.expected("a whole number")
		}
		return &Test{op, p.optionalNumber(otherwise)}
	}
	return nil
}

func (p *parser) neededFoundryTest(word string) *Test {
	if p.spaced || !p.atDigit() && !p.atComparison() {
		p.expected("a face or a condition, as in " + word + "1 or " + word + ">3")
		return new(Test)
	}
	t := p.foundryTest(interval.Inf)
	if t.N == interval.Inf {
		p.expected("a whole number")
		t.N = 0
	}
	return t
}

// foundryWords has each modifier before any that it starts with.
var foundryWords = []string{
	"rr", "r", "xo", "x", "kh", "kl", "k", "dh", "dl", "df", "dis", "d",
	"min", "max", "ms", "cs", "cf", "even", "odd", "sf", "adv",
}

// foundryModifiers reads the modifiers of d, and returns the node for it all.
func (p *parser) foundryModifiers(d *Dice, negative bool) Node {
	var clamps []Modifier
	var margin *Test
	var advantage *Modifier
	start, spelledFrom, bare := p.at, p.at, false
	for p.err == nil {
		at := p.at
		word := p.modifierWord(foundryWords...)
		if word == "" {
			break
		}
		bare = p.checkNumberKept(at, word, d.Faces.Hi, bare)
		_, ranks := rankKinds[word]
		if d.Faces.Lo == 0 || d.Faces.Lo < 0 && !ranks && word[0] != 'r' {
			p.fail(ErrInvalid, at, "this die does not take that modifier")
		}
		switch word {
		case "rr", "r", "xo", "x":
			if clamps != nil || d.Scoring != nil {
				p.fail(ErrInvalid, at, "a reroll or an explosion must come before min, max and any count, which would miss its dice")
			}
			p.foundryRollAgain(d, at, word)
		case "min", "max":
			clamps = p.foundryClamp(d, at, word, clamps)
		case "cs", "cf", "even", "odd", "df", "sf":
			p.foundryScoring(d, at, word, clamps != nil)
			clamps = nil // a count replaces what the dice are worth
		case "ms":
			margin = p.neededFoundryTest(word)
		case "adv", "dis":
			if advantage != nil {
				p.fail(ErrInvalid, at, "dice take one adv or dis")
			}
			advantage = &Modifier{Kind: advantageKinds[word], N: p.optionalNumber(1)}
			d.Platform.after, spelledFrom = p.spelling(spelledFrom, at), p.at // it will show as a group
		default:
			d.Modifiers = append(d.Modifiers, p.foundryRank(word))
			p.checkSomeKept(at, d.Modifiers, d.counts())
		}
	}
	d.Modifiers = append(d.Modifiers, clamps...)
	p.spellAndFinish(d, spelledFrom)
	var n Node = d
	if advantage != nil {
		n = p.foundryAdvantage(d, *advantage)
	}
	if margin != nil && margin.N != 0 && p.err == nil {
		n = p.foundryMargin(start, n, margin)
	}
	if negative {
		return negated(n)
	}
	return n
}

// foundryRank reads the number of a keep or a drop, which means 1 if it is missing or 0.
func (p *parser) foundryRank(word string) Modifier {
	return Modifier{Kind: rankKinds[word], N: max(p.optionalNumber(1), 1)}
}

// foundryRollAgain reads the rest of a reroll or an explosion. A number before the sign,
// as in x3=8, is the most dice that it rolls.
func (p *parser) foundryRollAgain(d *Dice, at int, word string) {
	m := Modifier{Kind: map[string]Kind{"rr": Reroll, "r": RerollOnce, "xo": ExplodeOnce, "x": Explode}[word]}
	usual := 1
	if m.Explodes() {
		usual = d.Faces.Hi
	}
	p.checkExplodesOnce(at, d, m)
	t := p.foundryTest(usual)
	limited := t != nil && t.Op == Equal && p.atComparison() && !p.spaced
	if limited {
		m.Limit, t = t.N, p.foundryTest(usual)
	}
	switch {
	case t != nil:
		m.When = interval.Set{t.values()}
	case m.Explodes():
		m = d.explosion(m.Kind)
	default:
		m.When = interval.Set{interval.Only(1)}
	}
	if limited && m.Rerolls() && d.Modifiers != nil && m.When[0].Intersect(d.Faces).Size() > 1 {
		p.fail(ErrInvalid, at, "a limited reroll of several faces must be the first modifier, since the order of the dice decides it")
	}
	if !limited || m.Limit > 0 {
		d.Modifiers = append(d.Modifiers, m)
	}
}

// foundryClamp reads the rest of a min or a max, and adds it to those so far.
func (p *parser) foundryClamp(d *Dice, at int, word string, clamps []Modifier) []Modifier {
	if !p.isDigit() {
		p.expected("a number, as in min2 or max5")
	}
	m := Modifier{Kind: map[string]Kind{"min": RaiseTo, "max": LowerTo}[word], N: p.optionalNumber(0)}
	clashes := func(other Modifier) bool { return other.Kind == m.Kind || other.Clamp(m.N) != m.N }
	if d.Scoring != nil || slices.ContainsFunc(clamps, clashes) {
		p.fail(ErrInvalid, at, "dice take one min and one max that is not below it, before any count")
	}
	return append(clamps, m)
}

// foundryScoring reads the rest of a count, or of a deduction for failures.
func (p *parser) foundryScoring(d *Dice, at int, word string, clamped bool) {
	deducts := word == "df" || word == "sf"
	if d.Scoring != nil && (!deducts || d.Scoring.penalty != oneLess) || deducts && clamped {
		p.fail(ErrInvalid, at, oneCount, "6d10cs>=8df=1")
		return
	}
	switch word {
	case "cs", "cf":
		d.Scoring = counting(p.neededFoundryTest(word).values())
		d.Scoring.countsFailures = word == "cf"
		return
	case "even", "odd":
		d.Scoring = counting(interval.All)
		d.Scoring.parity = map[string]parity{"even": evenValues, "odd": oddValues}[word]
		return
	}
	if d.Scoring == nil {
		d.Scoring = &Scoring{Success: interval.Empty, sums: true}
	}
	s := d.Scoring
	s.penalty = map[string]penalty{"df": minusOne, "sf": minusValue}[word]
	switch bare := p.spaced || !p.atDigit() && !p.atComparison(); {
	case s.countsFailures && bare:
		s.Success, s.Failure = interval.Empty, s.Success
	case s.countsFailures:
		p.fail(ErrInvalid, p.at, "after cf, %s takes no condition of its own", word)
	case bare && !s.sums:
		s.missFails = true
	default:
		s.Failure = p.neededFoundryTest(word).values()
	}
}

// foundryAdvantage returns the node for dnd5e's adv or dis, which rolls d m.N more
// times and keeps the best or the worst total.
func (p *parser) foundryAdvantage(d *Dice, m Modifier) Node {
	at, times := d.Platform.start, m.N+1
	if d.Computed != nil || m.N < 1 || times > maxRepeats {
		p.fail(ErrInvalid, at, "adv and dis need a fixed count and sides, and from 1 to %d more rolls", maxRepeats-1)
		return d
	}
	p.addDice(at, interval.Mul(d.Count, m.N))
	m.N = 1
	return p.finishGroup(at, &Group{Members: slices.Repeat([]Node{d}, times), Modifiers: []Modifier{m}})
}

// foundryMargin returns the node for "ms": by how much a total passes a target.
func (p *parser) foundryMargin(at int, total Node, margin *Test) Node {
	left, right := total, Node(p.number(at, margin.N))
	if margin.Op == Below || margin.Op == AtMost {
		left, right = right, left
	}
	return p.finishGroup(at, &Group{Members: []Node{p.binary(at, Subtract, left, right)}})
}

// foundryGroup reads a group in braces, whose modifiers work on its members' totals.
func (p *parser) foundryGroup() Node {
	at := p.at
	g := &Group{Members: p.list('}')}
	start, bare := p.at, false
	for p.err == nil {
		at := p.at
		word := p.modifierWord("kh", "kl", "k", "dh", "dl", "d", "cs", "cf")
		bare = p.checkNumberKept(at, word, 0, bare)
		switch {
		case word == "":
			p.spellGroup(g, "{", "}", start)
			return p.finishGroup(at, g)
		case word[0] != 'c':
			g.Modifiers = append(g.Modifiers, p.foundryRank(word))
			p.checkSomeKept(at, g.Modifiers, interval.Only(len(g.Members)))
		case g.Success == nil:
			g.Success = p.neededFoundryTest(word)
		default:
			p.fail(ErrInvalid, at, "a group takes one count")
		}
	}
	return p.finishGroup(at, g)
}
