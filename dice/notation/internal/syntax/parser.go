package syntax

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/houserules/houserules/internal/text"
)

// Limits are the most that a text may ask for.
type Limits struct{ Length, MessageLength, Nesting, Sides, Dice int }

// Options say how a text is read. Package notation says what they mean.
type Options struct {
	Dialect           Dialect
	Variables         map[string]int
	Formulas, Answers map[string]string
	Limits            *Limits
	// Saved is set for the printed form of an expression, which keeps the meaning that it was
	// saved with even if it would be refused as typed text.
	Saved bool
}

// Parse reads a text.
func Parse(source string, o *Options) (Tree, *Error) {
	if o.Dialect == Standard {
		if tree, ok := parseUsual(source, o.Limits); ok {
			return tree, nil
		}
	}
	p := newParser(source, o)
	p.start()
	p.dialectPrefix()
	if p.dialect != Standard {
		p.keepFormula()
	}
	tree := p.formulaText()
	if p.err != nil && errors.Is(p.err.Kind, ErrInvalid) && !o.Saved && isWholeMessage(source, o) {
		return tree, &Error{Reason: isMessage, Kind: ErrInvalid}
	}
	return tree, p.explained(source)
}

func newParser(source string, o *Options) parser {
	return parser{scanner: scanner{text: source}, Options: o, dialect: o.Dialect}
}

// formulaText reads the rest of the text as one formula.
func (p *parser) formulaText() (tree Tree) {
	switch {
	case p.listing:
		p.listVariables()
	case p.dialect == Standard:
		tree.Root = p.repetition()
		p.checkCommentLines()
		tree.Comment = p.comment()
	default:
		tree = p.platformText()
	}
	tree.Dice = p.dice
	return tree
}

// A parser builds a tree by recursive descent. This file has its errors and limits.
//
// After its first error a parser sees only the end of the text, so every method
// returns soon without checking for one.
type parser struct {
	scanner
	*Options
	dialect Dialect
	err     *Error

	length, nesting, dice int  // so far, as the limits count them
	exact                 bool // whether "/" gives a fraction
	comparisonAt          int  // where the innermost comparison starts

	pasting
	expanding []string  // the formulas that are being read, from the outermost
	origins   []origin  // after pasting: one for each byte of the text, and one for its end
	advantage *Modifier // Avrae's, until the first operand is read

	// These say where the formula stands.
	commanded bool   // after a command such as "/roll", or wherever else only a formula can
	inline    bool   // in double brackets
	label     string // Foundry's, after those brackets
	inMessage bool
	typed     int   // its length in a message, before anything was pasted
	rest      *span // if not nil, it takes trailing words that hold inline rolls
}

// pasting is what the formulas of a message share.
type pasting struct {
	listing   bool                    // whether only the variables and the queries are wanted
	folded    map[string][]definition // the variables by folded name, made when first needed
	variables []Variable              // as they were met, if listing
	listed    map[string]bool         // their folded names
	queries   []Query                 // Roll20's, as they were met
	answers   map[string]string       // what is pasted for each prompt so far
	byPrompt  map[string]string       // the caller's answers by folded prompt, made when first needed
	template  bool                    // whether Roll20's &{template:name} was met
	numbered  []numberedRoll          // the inline rolls of the line so far
}

// doubt refuses typed text that has a reading, but probably not the one that was meant.
// A saved expression keeps that reading.
func (p *parser) doubt(at int, format string, args ...any) {
	if !p.Saved {
		p.fail(ErrInvalid, at, format, args...)
	}
}

func (p *parser) fail(kind error, at int, format string, args ...any) {
	from := origin{at: at}
	if p.origins != nil {
		from = p.origins[min(at, len(p.origins)-1)]
	}
	if p.err == nil {
		p.err = &Error{Offset: from.at, Reason: fmt.Sprintf(format, args...), Kind: kind, inPaste: from.pasted}
	}
	p.end = len(p.text)
	p.next()
}

// expected fails at the next character, and quotes the word that stands there.
func (p *parser) expected(what string) {
	switch after := p.peek(); {
	case p.ch == endOfText:
		p.fail(ErrInvalid, p.at, "expected %s", what)
	case p.ch == '.' && after.atDigit() && p.dialect == Standard:
		p.fail(ErrInvalid, p.at, `expected %s, not ".": numbers are whole, so write /2 for a half`, what)
	default:
		end := p.end
		for ; p.atLetter() && after.inWord(); after.next() {
			end = after.end
		}
		p.fail(ErrInvalid, p.at, "expected %s, not %s", what, text.Quote(p.text[p.at:end]))
	}
}

// expect steps past ch, or fails if something else comes next.
func (p *parser) expect(ch rune, what string) {
	if p.ch != ch {
		p.expected(what)
	}
	p.next()
}

// start checks the text as a whole, and steps to its first character.
func (p *parser) start() {
	for at, ch := range p.text {
		p.length++
		if p.length > p.Limits.Length {
			p.tooLong(at)
			return
		}
		if ch < ' ' || ch > '~' {
			_, size := utf8.DecodeRuneInString(p.text[at:])
			if ch == utf8.RuneError && size == 1 || unicode.IsControl(ch) && !unicode.IsSpace(ch) {
				p.fail(ErrInvalid, at, "this character cannot be printed")
				return
			}
		}
	}
	p.next()
}

func (p *parser) tooLong(at int) { p.fail(ErrTooBig, at, "%s", p.lengthReason()) }

func (p *parser) lengthReason() string {
	what := "the text is too long"
	if p.inMessage {
		what = "this roll is too long"
	}
	if p.origins != nil || p.expanding != nil {
		what += " with its variables filled in"
	}
	return fmt.Sprintf("%s: the limit is %d characters", what, p.Limits.Length)
}

func (p *parser) diceReason() string {
	return fmt.Sprintf("that is too many dice: the limit is %d", p.Limits.Dice)
}

// checkNesting refuses one more pair of brackets if that would pass the limit.
func (p *parser) checkNesting(at int) {
	if p.nesting >= p.Limits.Nesting {
		p.fail(ErrTooBig, at, "the brackets are nested too deeply: the limit is %d", p.Limits.Nesting)
	}
}

// addDice adds to the dice of the expression, unless they would pass the limit.
func (p *parser) addDice(at, count int) {
	if count > p.Limits.Dice-p.dice {
		p.fail(ErrTooBig, at, "%s", p.diceReason())
		return
	}
	p.dice += count
}

// atLabel reports whether a label comes next. In Roll20, "[[" starts an inline roll.
func (p *parser) atLabel() bool {
	return p.ch == '[' && (p.dialect != Roll20 || p.peek().ch != '[')
}

// labels reads any labels that come next, and joins them to the one so far.
func (p *parser) labels(label string) string {
	if !p.atLabel() {
		return label
	}
	words := []string{label}
	for p.atLabel() {
		start := p.end
		for p.ch != ']' && p.ch != endOfText {
			p.next()
		}
		words = append(words, p.text[start:p.at])
		p.expect(']', `a "]" to close the label`)
	}
	return oneLine(strings.Join(words, " "))
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
