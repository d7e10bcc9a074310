package syntax

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/houserules/houserules/internal/text"
)

// A Message is a text with any number of rolls in it. Nothing changes it after [ParseMessage].
type Message struct {
	Lines      [][]Part
	Rolls      []Roll
	Recipients []string // of its whispers, each once
	Dice       int      // how many are sure to be rolled
}

// A Part is some text of a line, or else the place of the message's next roll.
type Part struct {
	Text   string
	IsRoll bool
}

// A Roll is one of the outermost rolls of a message.
type Roll struct {
	Tree   Tree
	Label  string
	Inline bool
}

// ParseMessage reads a message.
func ParseMessage(source string, o *Options) (Message, *Error) {
	m := readMessage(source, o, false)
	if m.err != nil {
		return Message{}, m.explained(source)
	}
	return m.Message, nil
}

// A messageReader divides a text into lines, fields and rolls. Each roll gets a parser of its own.
type messageReader struct {
	parser
	Message
	line       []Part
	words      strings.Builder // the line's text since its last part
	recipients map[string]bool
	// hasChat is set once there is more than a formula: a chat command, a template or prose.
	hasChat bool
}

// readMessage reads a message. If listing is set, it only finds the variables and the queries.
func readMessage(source string, o *Options, listing bool) *messageReader {
	m := &messageReader{parser: newParser(source, o), recipients: map[string]bool{}}
	m.inMessage, m.listing = true, listing
	m.start()
	if !m.dialectPrefix() && m.dialect == Standard && strings.Contains(source, "&{template:") {
		m.dialect = Roll20
	}
	m.keepRest()
	if m.dialect == Roll20 {
		m.pasteQueries()
	}
	if m.hasChat = m.template; m.err == nil {
		m.read()
	}
	return m
}

func (m *messageReader) read() {
	marked := m.template || m.hasCommand()
	hasInline := strings.Contains(m.text, "[[")
	if !marked && (!hasInline || m.leadsWithDice() || m.ch == '{' || m.atFunction()) && m.tryFormula(hasInline) {
		return
	}
	for at := 0; at < len(m.text) && m.err == nil; at++ {
		at = m.readLine(at, !marked && !hasInline)
		m.endLine()
	}
}

// hasCommand reports whether any line starts with a command.
func (m *messageReader) hasCommand() bool {
	for line := range strings.FieldsFuncSeq(m.text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		s := scan(line, 0, len(line))
		if _, found := s.command(); found {
			return true
		}
	}
	return false
}

// tryFormula reads the whole text as one formula, and reports whether that settles it.
func (m *messageReader) tryFormula(hasInline bool) bool {
	if m.listing {
		if hasInline && !m.hasLaterLine() {
			p := m.part(0, len(m.text))
			m.addRoll(p, Roll{Tree: p.formulaText()})
			return true
		}
		return false
	}
	p := m.part(0, len(m.text))
	tree := p.formulaText()
	if p.err != nil && m.ch != endOfText && (hasInline || m.hasLaterLine() || m.isProse()) {
		return false
	}
	m.addRoll(p, Roll{Tree: tree, Label: tree.Comment})
	m.endLine()
	return true
}

// isProse reports whether the rest of the text starts with a word and has no dice.
func (s scanner) isProse() bool { return s.atLetter() && !s.atCall() && !s.mentionsDice() }

// readLine reads the line that starts at from, and returns where it ends. If bare is set, a
// formula needs no command.
func (m *messageReader) readLine(from int, bare bool) (end int) {
	s := scan(m.text, from, len(m.text))
	if s.ch == endOfText {
		return len(m.text)
	}
	s.text = m.text[:lineEnd(m.text, s.at)]
	c, commanded := s.command()
	if after := s.peek(); !commanded && s.ch == '/' && after.atLetter() && !after.spaced {
		m.fail(ErrInvalid, s.at, "there is no command %s: use /roll, /em or /w", text.Quote("/"+after.word()))
		return len(m.text)
	}
	m.hasChat = m.hasChat || commanded && !c.rolls
	if c.whisper {
		c.to = m.recipient(&s)
		inner, _ := s.rollCommand()
		c.rolls = inner.rolls
	}
	if m.whisper(c.to); c.to != "" {
		m.words.WriteString("(To " + c.to + ") ")
	}
	if c.rolls || bare && !s.isProse() {
		m.formula(min(s.at, len(s.text)), len(s.text))
		return len(s.text)
	}
	return m.prose(min(s.at, len(s.text)))
}

// recipient reads the name after "/w": a word, or more in quotes or square brackets.
func (m *messageReader) recipient(s *scanner) string {
	rest := s.text[s.at:]
	name, after, closed := "", "", false
	switch {
	case strings.HasPrefix(rest, `"`):
		name, after, closed = strings.Cut(rest[1:], `"`)
	case strings.HasPrefix(rest, "[") && !s.atInline():
		name, after, closed = strings.Cut(rest[1:], "]")
	}
	if !closed {
		end := strings.IndexFunc(rest+" ", func(r rune) bool { return unicode.IsSpace(r) || r == '{' || r == '[' })
		name, after = rest[:end], rest[end:]
	}
	if name = oneLine(name); name == "" || strings.Contains(name, "[[") {
		m.fail(ErrInvalid, s.at, "a whisper starts with who gets it, as in /w gm")
	}
	*s = scan(s.text, len(s.text)-len(after), len(s.text))
	return name
}

func (m *messageReader) whisper(to string) {
	if to != "" && !m.recipients[to] {
		m.recipients[to], m.Recipients = true, append(m.Recipients, to)
	}
}

// formula reads a roll that fills the rest of a line.
func (m *messageReader) formula(from, to int) {
	p := m.part(from, to)
	p.commanded, p.rest = true, new(span)
	tree := p.formulaText()
	m.addRoll(p, Roll{Tree: tree, Label: tree.Comment})
	if p.rest.text != "" && m.err == nil { // trailing words with inline rolls of their own
		whole, origins := m.scanner, m.origins
		m.scanner, m.origins = scanner{text: p.rest.text}, p.rest.origins
		m.words.WriteByte(' ')
		m.prose(0)
		m.scanner, m.origins = whole, origins
	}
}

// prose reads text and inline rolls to the end of a line, and returns that place. Each field of
// a template becomes a line, and may itself run over several.
func (m *messageReader) prose(at int) int {
	var f *field // nil outside one
	for at < len(m.text) && m.err == nil {
		rest := m.text[at:]
		key, translated := braced(rest, "^{")
		switch {
		case m.dialect == Roll20 && (strings.HasPrefix(rest, "$[[") || strings.HasPrefix(rest, "%{")):
			m.fail(ErrInvalid, at, "abilities such as %%{Bob|attack} and reused rolls such as $[[0]] are not read: paste the roll itself")
		case strings.HasPrefix(rest, "[[") && !m.bracketsInline(at):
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
		case rest[0] != '\n' && rest[0] != '\r':
			m.words.WriteByte(rest[0])
			m.hasChat = m.hasChat || rest[0] > ' '
			at++
		case f == nil:
			return at
		default:
			m.endLine()
			at++
		}
	}
	return at
}

// bracketsInline reports whether the bracket at at is text around an inline roll, as in [[[1d6]]].
func (m *messageReader) bracketsInline(at int) bool {
	if rest := m.text[at:]; !strings.HasPrefix(rest, "[[[") || strings.HasPrefix(rest, "[[[[") {
		return false
	}
	end, _ := bracketEnd(m.text, at+2)
	return strings.HasPrefix(m.text[end:], "]")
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
	m.whisper(c.to)
	p := m.part(min(s.at, in.to), in.to)
	p.commanded, p.inline = true, true
	roll := Roll{Tree: p.formulaText(), Inline: true}
	if in.label != "" {
		m.words.WriteString(in.label + ": ")
	}
	if roll.Label = cmp.Or(oneLine(readable(in.label)), roll.Tree.Comment); f != nil && f.key != "" {
		roll.Label = f.key
	}
	m.addRoll(p, roll)
	return in.end
}

// part returns a parser for the formula in text[from:to].
func (m *messageReader) part(from, to int) *parser {
	p := &parser{Options: m.Options, dialect: m.dialect, pasting: m.pasting, inMessage: true, origins: m.origins[from : to+1]}
	p.restart(m.text[from:to])
	p.typed = p.length
	return p
}

// addRoll adds what p has read, and holds the whole message to the limits.
func (m *messageReader) addRoll(p *parser, roll Roll) {
	m.pasting, m.length, m.Dice = p.pasting, m.length+p.length-p.typed, m.Dice+roll.Tree.Dice
	at := p.origins[0].at
	switch {
	case m.err != nil:
	case p.err != nil:
		m.err = p.err
	case m.length > m.Limits.Length:
		m.err = &Error{Offset: at, Reason: m.lengthReason(), Kind: ErrTooBig}
	case m.Dice > m.Limits.Dice:
		m.err = &Error{Offset: at, Reason: m.diceReason(), Kind: ErrTooBig}
	}
	if m.endWords(); len(m.line) > 0 && m.line[len(m.line)-1].IsRoll { // two totals must not read as one
		m.line = append(m.line, Part{Text: " "})
	}
	m.line, m.Rolls = append(m.line, Part{IsRoll: true}), append(m.Rolls, roll)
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

// isWholeMessage reports whether a text that is no formula has the look of a message.
func isWholeMessage(source string, o *Options) bool {
	m := readMessage(source, o, true)
	first := scan(m.text, 0, len(m.text))
	_, commanded := first.command()
	switch {
	case m.template, len(m.Lines) > 1 && len(m.Rolls) > 0:
		return true
	case commanded:
		return m.hasChat
	}
	return (first.atLetter() && !first.atFunction() || first.atInline()) && (m.hasChat && len(m.Rolls) > 0 || len(m.Rolls) > 1)
}
