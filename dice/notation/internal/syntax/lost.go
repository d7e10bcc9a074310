package syntax

import (
	"slices"
	"strings"
)

// This file refuses a comment that would swallow a part of the roll.

const isMessage = "this is a whole message and not one formula: read it with ParseMessage"

// checkWords refuses more of the roll among the trailing words from s on, as in
// "1d8 slashing + 2d6 fire". An inline roll there is one more roll of a message.
func (p *parser) checkWords(s scanner, strict bool) {
	mark := '#'
	if p.dialect == Roll20 {
		mark = '\\'
	}
	if at, found := s.lostTerm(strict); found {
		p.doubt(at, `this would not be rolled: put words in square brackets, as in 1d8[cold]+2, or "%c" before a comment`, mark)
	}
	if at := strings.Index(s.text[s.at:], "[["); at >= 0 && p.rest == nil {
		p.doubt(s.at+at, isMessage)
	}
}

// lostTerm finds dice, a keep or a drop, or an operator with a term after it, in the rest of the
// text. It passes over labels and inline rolls. If strict is set, as within an inline roll,
// "goblin-2" is a subtraction too, and "DC>15" a condition.
func (s scanner) lostTerm(strict bool) (at int, found bool) {
	operator := -1 // the place of one that waits for its term
	lastCloser := strings.LastIndexByte(s.text, ']')
	for before := (scanner{}); s.ch != endOfText; {
		touches := !s.spaced && (before.atLetter() || before.atDigit())
		inRange := touches && before.atDigit() && s.atAny("-/%") // as in "19-20" and "1/2"
		switch {
		case operator >= 0 && s.atTerm():
			return operator, true
		case !touches && (s.atUsualDice() || s.atRank()):
			return s.at, true
		case s.ch == '[' && s.at < lastCloser:
			before = scanner{}
			s.skipBrackets()
			continue
		case inRange, touches && s.ch == '-' && !strict && !s.peek().spaced && s.peek().isDigit():
		case s.atAny("+-*/%"), strict && s.atComparison():
			if operator < 0 {
				operator = s.at
			}
		case !s.atAny("({."):
			operator = -1
		}
		before = s
		s.next()
	}
	return 0, false
}

// atTerm reports whether a number, dice, a variable, a function or an inline roll comes next.
// "2nd" is a word.
func (s scanner) atTerm() bool {
	if !s.atDigit() {
		return s.ch == '@' || s.atWholeDie() || s.atInline() || s.atFunction()
	}
	s.digits()
	return s.spaced || !slices.Contains([]string{"st", "nd", "rd", "th"}, s.word())
}

// atUsualDice reports whether text such as d6, 2d6, d% or 4dF comes next.
func (s scanner) atUsualDice() bool {
	if s.atDigit() {
		s.digits()
		return s.atWholeDie()
	}
	sides := s.peek()
	return s.atWholeDie() && (sides.atDigit() || sides.ch == '%')
}

// atRank reports whether text such as kh3 or dl1 comes next.
func (s scanner) atRank() bool {
	return s.atAny("kd") && slices.Contains([]string{"kh", "kl", "dh", "dl"}, s.word()) && s.isDigit()
}

// atFunction reports whether a function of any dialect comes next, with its opening parenthesis.
func (s scanner) atFunction() bool {
	name := s.word()
	return s.ch == '(' && slices.ContainsFunc(foundryFunctions, func(f *Function) bool { return f.Name == name })
}

// checkPastedComment refuses the "+100" of "@{attack}+100" if the variable ends in a comment,
// whose mark comes next.
func (p *parser) checkPastedComment() {
	length := slices.IndexFunc(p.origins[p.at:], func(o origin) bool { return o.endsComment })
	if !p.origins[p.at].pasted || length < 0 {
		return
	}
	after := scan(p.text, p.at+length+1, len(p.text))
	if after.ch == endOfText || after.atAny(`#\`) {
		return
	}
	_, lost := after.lostTerm(false)
	if lost = lost || p.rest == nil && strings.Contains(p.text[after.at:], "[["); lost || after.ch != '[' && !after.atComment() {
		p.fail(ErrInvalid, p.at, "its comment would swallow what follows it: make the comment a label, as in 1d20+5[to hit]")
	}
}

// checkCommentLines refuses a comment, from here on, with another roll on a later line.
func (p *parser) checkCommentLines() {
	for at := lineEnd(p.text, p.commentFrom()); at < len(p.text) && p.err == nil; {
		end := lineEnd(p.text, at+1)
		line := scan(p.text, at+1, end)
		_, commanded := line.command()
		if commanded || line.mentionsDice() && (p.dialect != Avrae || p.inMessage) { // Avrae's comments may hold dice
			p.doubt(line.at, isMessage)
		}
		at = end
	}
}

// commentFrom returns the place after the last character that was read.
func (p *parser) commentFrom() int { return len(strings.TrimRight(p.text[:p.at], " \t\r\n")) }
