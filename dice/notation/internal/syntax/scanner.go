package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/internal/text"
)

const endOfText = -1

// A scanner steps through a text, past spaces and invisible marks, and shows each
// character in its plain form. To look ahead, copy it.
type scanner struct {
	text    string
	at, end int  // where ch starts and ends
	ch      rune // in lower case, and ASCII if it has such a form
	spaced  bool // whether a space stands before ch
}

// next steps to the next character that is not a space or an invisible mark.
func (s *scanner) next() {
	s.spaced = false
	for at := s.end; at < len(s.text); at = s.end {
		ch, size := rune(s.text[at]), 1
		switch {
		case ch >= utf8.RuneSelf:
			ch, size = utf8.DecodeRuneInString(s.text[at:])
			ch = plain(ch)
		case 'A' <= ch && ch <= 'Z':
			ch += 'a' - 'A'
		case '\t' <= ch && ch <= '\r':
			ch = ' '
		}
		s.end = at + size
		if ch != ' ' && ch != invisible {
			s.at, s.ch = at, ch
			return
		}
		s.spaced = s.spaced || ch == ' '
	}
	s.at, s.ch = s.end, endOfText
}

// take steps past ch if that comes next.
func (s *scanner) take(ch rune) bool {
	if s.ch != ch {
		return false
	}
	s.next()
	return true
}

// takeWord steps past word if that comes next, with no spaces inside it.
func (s *scanner) takeWord(word string) bool {
	start := *s
	for i, ch := range word {
		if s.ch != ch || i > 0 && s.spaced {
			*s = start
			return false
		}
		s.next()
	}
	return true
}

// peek returns a scanner that is one character further on.
func (s scanner) peek() scanner {
	s.next()
	return s
}

func (s *scanner) atDigit() bool  { return '0' <= s.ch && s.ch <= '9' }
func (s *scanner) atLetter() bool { return unicode.IsLetter(s.ch) }
func (s *scanner) atComparison() bool {
	return '<' <= s.ch && s.ch <= '>' || s.ch == '≤' || s.ch == '≥'
}

// atAny reports whether one of the characters comes next.
func (s *scanner) atAny(chars string) bool { return strings.ContainsRune(chars, s.ch) }

// inWord reports whether a letter or digit comes next, with no space before it.
func (s *scanner) inWord() bool { return !s.spaced && (s.atLetter() || s.atDigit()) }

// atDie reports whether text such as d6, d%, dF or d(2*3) comes next.
func (s *scanner) atDie() bool {
	if s.ch != 'd' {
		return false
	}
	after := s.peek()
	return after.atDigit() || after.atAny("%f(")
}

// digits reads a whole number, which must come next. If it is too big, it is infinite.
func (s *scanner) digits() int {
	n := 0
	for more := true; more; more = s.atDigit() && !s.spaced {
		if digit := int(s.ch - '0'); n < interval.Inf/10 {
			n = n*10 + digit
		} else {
			n = interval.Add(interval.Mul(n, 10), digit)
		}
		s.next()
	}
	return n
}

// comparisonSign reads the sign of a comparison, which must come next.
func (s *scanner) comparisonSign() Operator {
	first := s.ch
	s.next()
	orEqual := s.take('=')
	switch {
	case first == '≤', first == '<' && orEqual:
		return AtMost
	case first == '≥', first == '>' && orEqual:
		return AtLeast
	case first == '<':
		return Below
	case first == '>':
		return Above
	}
	return Equal
}

// invisible stands for every invisible mark.
const invisible = '\u200b'

// lookalikes gives the signs that other keyboards and typesetters use.
var lookalikes = []struct {
	plain  rune
	others string
}{
	{'-', "−➖ー˗⁃"}, // and every dash
	{'+', "➕﹢"},
	{'*', "×✕✖⨯∗⋅∙·﹡"},
	{'/', "÷∕⁄➗"},
	{'<', "﹤"},
	{'>', "﹥"},
	{'=', "﹦"},
	{'≤', "≦⩽"},
	{'≥', "≧⩾"},
	{'!', "❗"},
	{'%', "٪﹪"},
	{',', "、،"},
	{'[', "【"},
	{']', "】"},
}

// plain returns the form in which the parser knows a character outside ASCII.
func plain(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case text.Invisible(r):
		return invisible
	case unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.IsDigit(r): // every script has its digits in a row, from zero
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	for _, l := range lookalikes {
		if strings.ContainsRune(l.others, r) {
			return l.plain
		}
	}
	return unicode.ToLower(text.Narrow(r))
}
