package jsonfile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserules/houserules/internal/text"
)

var (
	// token matches text in quotes, which may lack its closing quote (group 1), a mark or a word.
	token = regexp.MustCompile(`"(?:[^"\\]|\\.?)*(")?|[{}\[\],:]|[^\s"{}\[\],:]+`)
	// word matches the start of a number or of a word that has no quotes.
	word = regexp.MustCompile(`^[^\s"{}\[\],:]*`)
)

// A slip is the place where a file stops being JSON, with what comes before it.
type slip struct {
	source   string
	at       int
	open     []int  // where each bracket stands that is still to be closed
	last     string // the token before the slip
	lastEnd  int
	inQuotes bool
	inValue  bool // whether the latest field has had its colon
}

// syntaxError names, in a player's words, the slip at an offset that encoding/json has found.
func syntaxError(source string, at int) error {
	s := slip{source: source, at: at}
	for _, m := range token.FindAllStringSubmatchIndex(source[:at], -1) {
		s.last, s.lastEnd = source[m[0]:m[1]], m[1]
		s.inQuotes = s.last[0] == '"' && m[2] < 0
		switch s.last {
		case "{", "[":
			s.open, s.inValue = append(s.open, m[0]), false
		case "}", "]":
			s.open, s.inValue = s.open[:len(s.open)-1], true
		case ",", ":":
			s.inValue = s.last == ":"
		}
	}
	r, _ := utf8.DecodeRuneInString(source[at:])
	problem := s.explain(r)
	if problem == "" { // The comma belongs on the line of the value before it.
		at, problem = s.lastEnd, fmt.Sprintf("a comma is missing after %.40s", s.last)
	}
	return fmt.Errorf("line %d: %s", lineAt(source, at), problem)
}

// explain says why r cannot come next, or returns "" if all that it lacks is a comma.
func (s slip) explain(r rune) string {
	switch {
	case s.at == len(s.source) && len(s.open) == 0:
		return "the file ends too soon"
	case s.at == len(s.source):
		return "the file ends too soon: " + s.unclosed()
	case s.inQuotes && r == '\n':
		return `the closing quote (") is missing: text must end on the line where it starts`
	case s.inQuotes && unicode.IsControl(r):
		return "text in quotes cannot hold a tab or other control character: use a space"
	case s.inQuotes:
		return `a backslash in text must be doubled (\\)`
	case len(s.open) == 0 && s.last != "" && !s.afterWord():
		return "there is more text after the last bracket has closed: look for a } or ] too many"
	}
	if problem := explainCharacter(r); problem != "" {
		return problem
	}
	if len(s.open) == 0 {
		return "the file must be JSON, which starts with {"
	}
	return s.explainInBrackets(r)
}

// explainCharacter explains a character that JSON has no use for outside quotes.
func explainCharacter(r rune) string {
	switch {
	case r == '/' || r == '#':
		return `JSON allows no comments: use "notes"`
	case r == '\'':
		return `JSON needs straight double quotes ("), not single ones`
	case r == ';':
		return "JSON needs a comma, not a semicolon"
	case r < utf8.RuneSelf || unicode.IsLetter(r):
		return ""
	case unicode.Is(unicode.Quotation_Mark, r):
		return fmt.Sprintf(`JSON needs straight double quotes ("), not the curly quote %c`, r)
	case unicode.Is(unicode.Dash, r):
		return fmt.Sprintf("JSON needs a plain minus sign (-), not the dash %c", r)
	case unicode.IsSpace(r):
		return fmt.Sprintf("JSON needs a plain space, not a no-break or other special space (%U)", r)
	}
	return fmt.Sprintf("the character %#U does not belong here", r)
}

func (s slip) explainInBrackets(r rune) string {
	inList := s.source[s.open[len(s.open)-1]] == '['
	wantsName := !inList && !s.inValue
	afterMark := strings.Contains("{[,:", s.last)
	next := word.FindString(s.source[s.at:])
	switch {
	case s.last == "," && (r == ']' || r == '}'):
		return fmt.Sprintf("JSON allows no comma before %c", r)
	case s.last == ":" && next == "":
		return "a value is missing after the colon"
	case afterMark && r == ',':
		return "there is a comma too many"
	case wantsName && !afterMark && (next == "" || r == '=' || s.lastEnd < s.at):
		return fmt.Sprintf("a colon (:) is missing after %.40s", s.last)
	case inList && (r == '}' || r == ':'), !inList && r == ']', wantsName && s.last == "," && r == '{':
		return s.unclosed()
	case wantsName && s.last == "," && unicode.IsDigit(r):
		return "a number cannot have a comma in it, and several values need [ ] round them"
	case wantsName && afterMark:
		return `a field must start with its name in double quotes, such as "name":`
	case afterMark:
		return explainWord(next)
	case s.afterWord() && (next != "" || !isValue(s.last)):
		return explainWord(s.last + next)
	case r == ':' || s.last[0] == '"' && s.lastEnd == s.at && next != "":
		return `a quote (") or a comma is missing, or a quote inside text needs a backslash (\")`
	}
	return ""
}

// afterWord reports whether the slip is in or just after a number or a word that has no quotes.
func (s slip) afterWord() bool { return s.lastEnd == s.at && word.FindString(s.last) != "" }

func (s slip) unclosed() string {
	at := s.open[len(s.open)-1]
	closing := map[byte]string{'{': "}", '[': "]"}[s.source[at]]
	return fmt.Sprintf("the %c on line %d has no %s to close it", s.source[at], lineAt(s.source, at), closing)
}

func explainWord(w string) string {
	if strings.Trim(w, "+-.0123456789") == "" {
		return "cannot read the number " + text.Quote(w) + ": write it plainly, such as 7 or -2"
	}
	return "put " + text.Quote(w) + " in double quotes if it is text; true and false take small letters and no quotes"
}
