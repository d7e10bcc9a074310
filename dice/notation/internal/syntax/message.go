package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserules/houserules/internal/text"
)

// A Message is a text with any number of rolls in it. Nothing changes it after [ParseMessage].
type Message struct {
	Lines      [][]Part
	Rolls      []Roll
	Reuses     []*Reuse // those whose roll is known
	Recipients []string // of its whispers, each once
	Dice       int      // how many are sure to be rolled
}

// A Part is some text of a line, or else the place of the message's next roll.
type Part struct {
	Text   string
	IsRoll bool
	Reuse  *Reuse // if the text is such as $[[0]]
}

func (p Part) isTotal() bool { return p.IsRoll || p.Reuse != nil }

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
	ofRoll     *Options // the parser's own have the limit on the length of a whole message
	reuses     []*Reuse // of the line so far
	line       []Part
	words      strings.Builder // the line's text since its last part
	recipients map[string]bool
	// hasChat is set once there is more than a formula: a chat command, a template or prose.
	hasChat bool
}

// readMessage reads a message. If listing is set, it only finds the variables and the queries.
func readMessage(source string, o *Options, listing bool) *messageReader {
	whole, limits := *o, *o.Limits
	whole.Limits, limits.Length = &limits, limits.MessageLength
	m := &messageReader{parser: newParser(source, &whole), ofRoll: o, recipients: map[string]bool{}}
	m.listing = listing
	m.start()
	if !m.dialectPrefix() && m.dialect == Standard && hasTemplate(source) {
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

func hasTemplate(source string) bool {
	return strings.Contains(source, "&{template:") || strings.Contains(source, "&amp;{template:")
}

// read reads the text as one formula if it is one, and else line by line.
func (m *messageReader) read() {
	marked := m.template || slices.ContainsFunc(strings.FieldsFunc(m.text, isLineBreak), startsWithCommand)
	hasInline := strings.Contains(m.text, "[[")
	mayBeFormula := !hasInline || m.leadsWithDice() || m.ch == '{' || m.atFunction()
	if m.dialect != Roll20 && m.atInline() { // only Roll20 has inline rolls within a formula
		mayBeFormula = false
	}
	if !marked && mayBeFormula && m.tryFormula(hasInline) {
		return
	}
	for at := 0; at < len(m.text) && m.err == nil; at++ {
		line := scan(m.text, at, len(m.text))
		line.text = m.text[:lineEnd(m.text, line.at)]
		// A chat bot has often taken the first line's "/roll" for itself.
		mayBeBare := !m.template && (!marked || at == 0)
		at = m.readLine(line, mayBeBare && line.isFormulaLine() || !marked && !hasInline && !line.isProse())
		m.endLine()
	}
}

// tryFormula reads the whole text as one formula, and reports whether that settles it.
func (m *messageReader) tryFormula(hasInline bool) bool {
	if m.listing && (!hasInline || m.hasLaterLine()) {
		return false
	}
	p := m.part(0, len(m.text))
	tree := p.formulaText()
	if m.listing && m.dialect != Roll20 { // its words may yet be prose, whose inline rolls have variables
		m.pasting = p.pasting
		return false
	}
	if p.err != nil && m.ch != endOfText && (hasInline || m.hasLaterLine() || m.isProse()) {
		return false
	}
	if hasInline && m.dialect == Roll20 && !strings.HasSuffix(oneLine(m.text), tree.Comment) { // as in "D20 roll vs [[15]]"
		return false
	}
	m.addRoll(p, Roll{Tree: tree, Label: tree.Comment})
	m.endLine()
	return true
}

// isProse reports whether the rest of the text starts with a word and has no dice.
func (s scanner) isProse() bool { return s.atLetter() && !s.atCall() && !s.mentionsDice() }

// readLine reads the line at which s stands, and returns where it ends. If bare is set, a line
// with no command is a formula.
func (m *messageReader) readLine(s scanner, bare bool) (end int) {
	if s.ch == endOfText {
		return len(m.text)
	}
	c, commanded := s.command()
	switch {
	case commanded:
	case s.atCommand('/'):
		m.unknownCommand(s, "/roll, /em or /w")
		return len(m.text)
	case s.atCommand('!') && m.dialect == Roll20: // Roll20 gives the line to a script, and shows it to nobody
		c.to, bare = "self", false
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
	if c.rolls || bare && !commanded {
		m.formula(min(s.at, len(s.text)), len(s.text))
		return len(s.text)
	}
	m.numbered, m.reuses = nil, nil
	if end = m.prose(min(s.at, len(s.text))); m.err == nil && m.reuses != nil {
		m.resolveReuses()
	}
	return end
}

func (m *messageReader) unknownCommand(s scanner, known string) {
	name := s.peek()
	m.fail(ErrInvalid, s.at, "there is no command %s: use %s", text.Quote("/"+name.word()), known)
}

// recipient reads the name after "/w": a word, or more in quotes or square brackets.
func (m *messageReader) recipient(s *scanner) string {
	rest := s.text[s.at:]
	name, after, closed := "", "", false
	opener, size := utf8.DecodeRuneInString(rest)
	if closer, ok := map[rune]string{'"': `"`, '“': "”", '[': "]"}[opener]; ok && !s.atInline() {
		name, after, closed = strings.Cut(rest[size:], closer)
	}
	if !closed {
		end := strings.IndexFunc(rest+" ", func(r rune) bool { return unicode.IsSpace(r) || r == '{' || r == '[' })
		name, after = rest[:end], rest[end:]
	}
	if name = oneLine(name); name == "" || strings.Contains(name, "[[") {
		m.fail(ErrInvalid, s.at, "a whisper starts with who gets it, as in /w gm")
	}
	*s = scan(s.text, len(s.text)-len(after), len(s.text))
	if strings.EqualFold(name, "gm") {
		return "gm"
	}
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
	if p.commanded = true; m.dialect == Roll20 {
		p.rest = new(span)
	}
	tree := p.formulaText()
	m.addRoll(p, Roll{Tree: tree, Label: tree.Comment})
	if p.rest != nil && p.rest.text != "" && m.err == nil { // trailing words with inline rolls of their own
		whole, origins := m.scanner, m.origins
		m.scanner, m.origins = scanner{text: p.rest.text}, p.rest.origins
		m.words.WriteByte(' ')
		m.prose(0)
		m.scanner, m.origins = whole, origins
	}
}

// part returns a parser for the formula in text[from:to].
func (m *messageReader) part(from, to int) *parser {
	p := &parser{Options: m.ofRoll, dialect: m.dialect, pasting: m.pasting, inMessage: true, origins: m.origins[from : to+1]}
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
	m.addPart(Part{IsRoll: true})
	m.Rolls = append(m.Rolls, roll)
}

// addPart adds a roll or a reuse to the line, after the words so far.
func (m *messageReader) addPart(part Part) {
	if m.endWords(); len(m.line) > 0 && m.line[len(m.line)-1].isTotal() { // two totals must not read as one
		m.line = append(m.line, Part{Text: " "})
	}
	m.line = append(m.line, part)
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
