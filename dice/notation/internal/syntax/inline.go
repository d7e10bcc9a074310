package syntax

import "strings"

// This file finds inline rolls and lines in a text, without reading their formulas.

// scan returns a scanner at the first character of text[from:to]. Its places are those of text.
func scan(text string, from, to int) scanner {
	s := scanner{text: text[:to], end: from}
	s.next()
	return s
}

func (s *scanner) atInline() bool { return strings.HasPrefix(s.text[s.at:], "[[") }

// bracketEnd returns the place after the "]" that closes the "[" at text[at]. If there is none,
// it returns the end of the text.
func bracketEnd(text string, at int) (end int, closed bool) {
	depth := 0
	for i := at; i < len(text); i++ {
		switch text[i] {
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth == 0 {
			return i + 1, true
		}
	}
	return len(text), false
}

// opensInline reports whether some words start with an inline roll. The first bracket of [[[1d6]]]
// is not its own, but text around it.
func opensInline(words string) bool {
	if !strings.HasPrefix(words, "[[[") || strings.HasPrefix(words, "[[[[") {
		return strings.HasPrefix(words, "[[")
	}
	end, _ := bracketEnd(words, len("[["))
	return !strings.HasPrefix(words[end:], "]")
}

// skipBrackets steps past the label or the inline roll that comes next.
func (s *scanner) skipBrackets() {
	s.end, _ = bracketEnd(s.text, s.at)
	s.next()
}

// An inline is where the parts of an inline roll stand, as in [[/r 1d6]]{spear}.
type inline struct {
	from, to int // the formula, with any command
	label    string
	end      int
}

// inlineAt returns the inline roll that starts at at. Only Foundry's has a label.
func (p *parser) inlineAt(at int) (in inline, closed bool) {
	end, closed := bracketEnd(p.text, at)
	if !closed || p.text[end-2] != ']' {
		return in, false
	}
	in = inline{from: at + len("[["), to: end - len("]]"), end: end}
	if label, n := braced(p.text[end:], "{"); n > 0 && p.dialect == Foundry {
		in.label, in.end = oneLine(label), end+n
	}
	return in, true
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

// lineEnd returns where the line that holds at ends. An inline roll may run over several.
func lineEnd(text string, at int) int {
	for at < len(text) && !isLineBreak(rune(text[at])) {
		if opensInline(text[at:]) {
			at, _ = bracketEnd(text, at)
		} else {
			at++
		}
	}
	return at
}

// laterLines returns a scanner at whatever stands after the line of the next character.
func (s *scanner) laterLines() scanner { return scan(s.text, lineEnd(s.text, s.at), len(s.text)) }

func (s *scanner) hasLaterLine() bool { return s.laterLines().ch != endOfText }

// leadsWithDice reports whether dice stand outside any inline roll and before any word, as
// in [[1+1]]d6 but not in "hits for 2d6".
func (s scanner) leadsWithDice() bool {
	for s.ch != endOfText {
		switch {
		case s.ch == '[':
			s.skipBrackets()
		case s.atWholeDie():
			return true
		case s.atFunction():
			s.word()
		case s.atLetter():
			return false
		default:
			s.next()
		}
	}
	return false
}

// isFormulaLine reports whether the rest of the text leads with dice, and has either no inline
// roll or one as a term, as in 1d20+[[2]] or [[2]]d6. In "2d6: [[2d6]]" the dice are a caption.
func (s scanner) isFormulaLine() bool {
	if !s.leadsWithDice() {
		return false
	}
	at := strings.Index(s.text[s.at:], "[[")
	if at < 0 {
		return true
	}
	before, after := strings.TrimRight(s.text[s.at:s.at+at], " ("), scan(s.text, s.at+at, len(s.text))
	after.skipBrackets()
	if before == "" {
		return after.atWholeDie() && !after.spaced || after.atAny("+-*")
	}
	isDash := strings.HasSuffix(s.text[:s.at+at], " - ") && scan(s.text, s.at+at, after.at).mentionsDice()
	return !isDash && strings.ContainsAny(before[len(before)-1:], "+-*/")
}

// atWholeDie reports whether text such as d6, dF or d[[2*3]] comes next, and not a word such as "dfoo".
func (s scanner) atWholeDie() bool {
	sides := s.peek()
	if s.ch != 'd' || sides.spaced {
		return false
	}
	after := sides.peek()
	return sides.atDigit() || sides.atAny("%(") || sides.atInline() || sides.ch == 'f' && (after.spaced || !after.atLetter())
}

// joinsInlineRolls reports whether the rest of the text is inline rolls with signs between them,
// as in [[1d20]]/[[1d20]] or [[1d100]]/[[60]]. Without "/roll", Roll20 shows each by itself.
func (s scanner) joinsInlineRolls() bool {
	if !s.atInline() || s.leadsWithDice() {
		return false
	}
	withDice, afterSlash := 0, false
	for s.ch != endOfText && s.ch != '\\' && s.ch != '#' {
		if !s.atInline() {
			afterSlash = s.ch == '/'
			s.next()
			continue
		}
		start := s.at
		s.skipBrackets()
		if scan(s.text, start, s.at).mentionsDice() {
			withDice++
		}
		if withDice > 1 || withDice == 1 && afterSlash {
			return true
		}
	}
	return false
}

// mentionsDice reports whether dice stand anywhere in the rest of the text, outside a longer word.
func (s scanner) mentionsDice() bool {
	for afterLetter := false; s.ch != endOfText; s.next() {
		if (s.spaced || !afterLetter) && s.atWholeDie() {
			return true
		}
		afterLetter = s.atLetter()
	}
	return false
}
