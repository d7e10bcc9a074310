package syntax

import (
	"strings"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/internal/text"
)

// This file refuses text that the standard grammar could read, but probably not as
// it was meant. An error costs the player one more try; a wrong total goes unnoticed.

// checkScoring refuses a count that may have been meant as a comparison of the total.
func (p *parser) checkScoring(d *Dice, c condition) {
	values := d.ranges().values
	switch {
	case c.values().Intersect(values).IsEmpty():
		p.fail(ErrInvalid, c.at, "no die can count: to compare the total, write (%s)%v", d.hint(), c)
	case !c.bare:
	case d.onlyTotalReaches(c.n):
		p.fail(ErrInvalid, c.at, "every die would count: to compare the total, write (%s)%v", d.hint(), c)
	case d.bounds.Hi == 1 && d.Scoring.Failure.IsEmpty() && p.atArithmetic(): // as in 1d100<=60/2
		p.fail(ErrInvalid, c.at, "this is ambiguous: write (%[1]s)%[2]s to compare with all the rest, or %[1]scs%[2]s to count first",
			d.hint(), c.String()+string(p.ch)+"…")
	}
}

// onlyTotalReaches reports whether n is above any one of several dice, as in 3d6<=10.
func (d *Dice) onlyTotalReaches(n int) bool {
	return d.Count > 1 && n > d.ranges().values.Hi
}

// hint returns the dice and modifiers read so far, short enough for an error.
func (d *Dice) hint() string {
	summed := *d
	summed.Scoring = nil
	return text.Shorten(summed.String(), 40)
}

// checkExplosion refuses text such as 1d6!>=8, where a target for the total or for
// a count has become the condition of an explosion that can never happen.
func (p *parser) checkExplosion(d *Dice, kind Kind, c condition) {
	if when := c.values(); when.Hi != interval.Inf || when.Lo <= d.Faces.Hi {
		return
	}
	if _, rest := LeadingRanks(d.Modifiers); len(rest) == 0 { // the others can raise a die past its top face
		p.fail(ErrInvalid, c.at, "no die can explode on that: to compare the total, write (%s%v)%v", d.hint(), kind, c)
	}
}

// checkComparison refuses the second sign of 6d10>=8+4d10>=8, which would compare
// a sum of successes and faces.
func (p *parser) checkComparison(at int, left Node) {
	if d, ok := lastOperand(left).(*Dice); ok && d.Scoring == nil && hasScoring(left) {
		p.fail(ErrInvalid, at, `this is ambiguous: write "cs" before the sign to count these dice too, `+
			"or put brackets around the total to compare it")
	}
}

// checkSecondCondition refuses the "=10" of 10d10>=7=10, which could be about the faces as well as
// about the number of successes. The ">=3" of 10d10>=7>=3 is plainly about that number.
func (p *parser) checkSecondCondition(at int, op Operator, left, right Node) {
	for b, ok := right.(*Binary); ok; b, ok = right.(*Binary) {
		right = b.Left
	}
	d, _ := lastOperand(left).(*Dice)
	number, _ := right.(*Number)
	if d == nil || d.Scoring == nil || number == nil || left != Node(d) && op != Equal {
		return
	}
	c := condition{op: op, n: number.Value.Floor()}
	faces := c.values().Intersect(d.ranges().values)
	if !faces.IsEmpty() && (op != Above && op != AtLeast || d.Scoring.Success.Intersect(faces) == faces) {
		p.doubt(at, "this is ambiguous: write cs%[1]v for one more success on those faces, or (%[2]s)%[1]v to compare the number of successes",
			c, text.Shorten(d.String(), 40))
	}
}

// checkBareKeep refuses a doubled keep, as in 4d6kk or 4d6kh3k, which would leave one die. Its word
// stood at at, and has no number.
func (p *parser) checkBareKeep(word *keyword, at int, earlier []Modifier) {
	after := p.scanner
	next := after.keyword()
	repeats := len(earlier) > 0 && earlier[len(earlier)-1].Kind == word.Kind
	if word.Keeps() && (repeats || next != nil && next.Keeps()) {
		p.fail(ErrInvalid, at, "this would keep only one die: write one keep with its number, as in 4d6kh3")
	}
}

func lastOperand(n Node) Node {
	switch n := n.(type) {
	case *Binary:
		return lastOperand(n.Right)
	case *Negation:
		return n.Of
	}
	return n
}

// hasScoring reports whether n counts dice outside any brackets.
func hasScoring(n Node) bool {
	switch n := n.(type) {
	case *Binary:
		return hasScoring(n.Right) || hasScoring(n.Left)
	case *Negation:
		return hasScoring(n.Of)
	case *Dice:
		return n.Scoring != nil
	case *Tally:
		return true
	}
	return false
}

// checkThousands refuses the comma of 1,000 or 1,050 in a group.
func (p *parser) checkThousands() {
	first := p.peek()
	second := first.peek()
	if p.ch == ',' && first.ch == '0' && !first.spaced && second.atDigit() && !second.spaced {
		p.fail(ErrInvalid, p.at, "a comma would start another total: write numbers without one, as in 1000")
	}
}

// checkFreeText refuses a comment with no "#" that seems to hold a part of the
// roll, as in "1d8 slashing + 2d6 fire".
func (p *parser) checkFreeText() {
	if p.atForeignModifier() {
		p.expected(`a modifier such as kh1, or "#" before a comment`)
	}
	p.checkInstructions()
	end := p.scanner
	for end.ch != endOfText && end.ch != '#' {
		end.next()
	}
	p.checkWords(scan(p.text, p.at, end.at), p.inline)
}

// atForeignModifier reports whether one or two letters and a condition come next,
// as in another roller's cf1 or a mistyped kg1. A target such as dc15 is not one.
func (s scanner) atForeignModifier() bool {
	var letters strings.Builder
	for letters.Len() < 2 && 'a' <= s.ch && s.ch <= 'z' {
		letters.WriteRune(s.ch)
		s.next()
		if s.spaced {
			return false
		}
	}
	word := letters.String()
	return word != "" && word != "dc" && word != "ac" && (s.atDigit() || s.atComparison())
}

func (s *scanner) atArithmetic() bool { return s.atAny("+-*/") }
