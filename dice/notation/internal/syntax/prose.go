package syntax

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// This file reads the words of a message, with their inline rolls and the fields of a template.

// prose reads text and inline rolls to the end of a line, and returns that place. Each field of
// a template becomes a line, and may itself run over several.
func (m *messageReader) prose(at int) int {
	var f *field // nil outside one
	for at < len(m.text) && m.err == nil {
		rest := m.text[at:]
		key, translated := braced(rest, "^{")
		switch {
		case m.dialect == Roll20 && strings.HasPrefix(rest, "%{"):
			m.fail(ErrInvalid, at, "abilities such as %%{Bob|attack} are not read: paste the roll itself")
		case m.dialect == Roll20 && strings.HasPrefix(rest, "$[["):
			at = m.reuse(at, f)
		case opensInline(rest):
			at = m.inlineRoll(at, f)
		case m.dialect == Roll20 && translated > 0:
			m.words.WriteString(key)
			at += translated
		case m.template && f == nil && strings.HasPrefix(rest, "{{"):
			m.endLine()
			f, at = &field{rolls: len(m.Rolls)}, at+len("{{")
		case f != nil && strings.HasPrefix(rest, "}}"):
			m.endField(f)
			f, at = nil, at+len("}}")
		case f != nil && !f.hasKey && rest[0] == '=':
			m.endKey(f)
			at++
		case !isLineBreak(rune(rest[0])):
			m.words.WriteByte(rest[0])
			m.hasChat = m.hasChat || rest[0] > ' '
			at++
		case f == nil, startsWithCommand(rest[1:lineEnd(rest, 1)]): // a field that was left open must not swallow a whisper
			return at
		default:
			m.endLine()
			at++
		}
	}
	return at
}

// A field is a template's {{key=value}}, while it is being read.
type field struct {
	key    string
	hasKey bool
	rolls  int // how many the message had before it
}

func (m *messageReader) endKey(f *field) {
	f.key, f.hasKey = strings.TrimRight(oneLine(readable(m.words.String())), ": "), true
	key := strings.TrimRight(m.words.String(), ": ")
	m.words.Reset()
	if key != "" || m.line != nil {
		m.words.WriteString(key + ": ")
	}
}

// endField ends the line of a field. Like Roll20, it leaves out one with no value.
func (m *messageReader) endField(f *field) {
	if f.hasKey && f.rolls == len(m.Rolls) && oneLine(readable(m.words.String())) == f.key+":" {
		m.words.Reset()
	}
	m.endLine()
}

// inlineRoll reads the inline roll that starts at at, and returns where it ends.
func (m *messageReader) inlineRoll(at int, f *field) (end int) {
	in, closed := m.inlineAt(at)
	if !closed {
		m.fail(ErrInvalid, at, `this inline roll needs a closing "]]"`)
		return len(m.text)
	}
	s := scan(m.text, in.from, in.to)
	c, _ := s.rollCommand()
	if s.atCommand('/') {
		m.unknownCommand(s, "/roll or /gmroll")
		return len(m.text)
	}
	m.whisper(c.to)
	if m.dialect == Roll20 {
		m.numberRolls(at, in.end)
	}
	p := m.part(min(s.at, in.to), in.to)
	p.commanded, p.inline = true, true
	roll := Roll{Tree: p.formulaText(), Inline: true}
	if in.label != "" {
		m.words.WriteString(in.label + ": ")
	}
	if roll.Label = cmp.Or(oneLine(readable(in.label)), roll.Tree.Comment); f != nil && f.key != "" {
		roll.Label = f.key
	}
	m.noteRoll(at, roll.Tree.Root)
	m.addRoll(p, roll)
	return in.end
}

func (m *messageReader) endWords() {
	words := readable(m.words.String())
	m.words.Reset()
	if m.line == nil {
		words = strings.TrimLeft(words, " ")
	}
	if words != "" {
		m.line = append(m.line, Part{Text: words})
	}
}

func (m *messageReader) endLine() {
	m.endWords()
	if last := len(m.line) - 1; last >= 0 {
		m.line[last].Text = strings.TrimRight(m.line[last].Text, " ")
		m.Lines = append(m.Lines, slices.DeleteFunc(m.line, func(p Part) bool { return p == Part{} }))
	}
	m.line = nil
}

// readable decodes the HTML entities of some words, and makes each run of spaces or control
// characters one space.
func readable(words string) string {
	words = decodeEntities(words)
	afterSpace := false
	return strings.Map(func(r rune) rune {
		repeated := afterSpace
		switch afterSpace = unicode.IsSpace(r) || unicode.IsControl(r); {
		case !afterSpace:
			return r
		case repeated:
			return -1
		}
		return ' '
	}, words)
}
