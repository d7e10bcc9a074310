package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// A Query is Roll20's ?{prompt|default}, or ?{prompt|label,value|label,value}.
type Query struct {
	Prompt, Default string
	Options         []Option
}

// An Option is one of the answers that a [Query] offers.
type Option struct{ Label, Value string }

// pasteRoll20 goes through Roll20's stages: attributes, queries, and then inline rolls.
// An inline roll with dice stays, to be read as a pair of brackets.
func (p *parser) pasteRoll20() {
	p.pasteDecoded()
	later := p.laterLines()
	goesOn := later.ch != endOfText && !later.atLetter() // as if the formula did, though a command ends with its line
	if p.commanded && !p.inline && goesOn || !p.commanded && p.joinsInlineRolls() {
		p.doubt(p.at, isMessage)
	}
	for depth, more := 0, true; more && depth < p.Limits.Nesting; depth++ {
		more = p.paste(p.inlineConstant)
	}
}

// pasteDecoded is pasteQueries for a formula, whose HTML entities may spell out more to paste.
func (p *parser) pasteDecoded() {
	p.pasteQueries()
	for n := 0; p.pasteEntities(n); n++ {
		p.pasteQueries()
	}
}

// pasteQueries pastes attributes and queries, and drops options such as &{tracker}.
func (p *parser) pasteQueries() {
	for depth, more := 0, true; more; depth++ { // an answer may hold more of them
		p.pasteVariables(p.attribute)
		more = p.paste(func(at int, rest string) (int, string) {
			if option, n := roll20Option(rest); n > 0 {
				p.template = p.template || strings.HasPrefix(option, "template:")
				return n, ""
			}
			if !strings.HasPrefix(rest, "?{") {
				return 0, ""
			}
			inside, _, closed := strings.Cut(rest[2:], "}")
			if !closed {
				p.fail(ErrInvalid, at, `this query needs a closing "}"`)
			}
			if depth > p.Limits.Nesting {
				p.fail(ErrTooBig, at, "the queries are nested too deeply: the limit is %d", p.Limits.Nesting)
			}
			prompt, answer := p.query(at, inside)
			if answer == "" && !p.listing && !strings.Contains(inside, "|") {
				p.fail(ErrInvalid, at, "the query %s has no default, so it needs an answer", text.Quote(prompt))
			}
			return len("?{}") + len(inside), answer
		})
	}
}

// roll20Option is [braced] for an option such as &{tracker}. A sheet's HTML may write it &amp;{tracker}.
func roll20Option(rest string) (option string, n int) {
	if option, n = braced(rest, "&{"); n > 0 {
		return option, n
	}
	return braced(rest, "&amp;{")
}

// attribute finds @{name}. In @{selected|name}, the name alone will do.
func (p *parser) attribute(_ int, rest string) (key string, n int) {
	key, n = braced(rest, "@{")
	if own, ok := strings.CutPrefix(key, "selected|"); ok && p.definitions(key) == nil {
		key = own
	}
	return key, n
}

// query returns the prompt of the query with this text, and what to paste for it. A prompt is
// asked only once. Entities are how a query within a query writes what would end the outer one.
func (p *parser) query(at int, inside string) (prompt, answer string) {
	parts := strings.Split(inside, "|")
	q := Query{Prompt: strings.TrimSpace(parts[0])}
	if answer, asked := p.answers[q.Prompt]; asked {
		return q.Prompt, answer
	}
	switch choices := parts[1:]; len(choices) {
	case 0:
	case 1:
		q.Default = choiceValue(choices[0])
	default:
		for _, choice := range choices {
			label, value, ok := strings.Cut(choice, ",")
			if !ok {
				value = label
			}
			q.Options = append(q.Options, Option{strings.TrimSpace(label), choiceValue(value)})
		}
		q.Default = q.Options[0].Value
	}
	if p.answers == nil {
		p.answers = map[string]string{}
	}
	p.answers[q.Prompt], p.queries = p.answer(at, q), append(p.queries, q)
	return q.Prompt, p.answers[q.Prompt]
}

// choiceValue returns what to paste for a query's default or option. A command such as "/w gm "
// keeps the space that parts it from the words after the query.
func choiceValue(written string) string {
	value := strings.TrimSpace(written)
	if startsWithCommand(value) && strings.HasSuffix(written, " ") {
		value += " "
	}
	return decodeEntities(value)
}

// answer returns the caller's answer to a query, or else its default.
func (p *parser) answer(at int, q Query) string {
	given, ok := p.Answers[q.Prompt]
	if !ok && len(p.Answers) > 0 {
		if p.byPrompt == nil {
			p.byPrompt = map[string]string{}
			for _, prompt := range slices.Backward(slices.Sorted(maps.Keys(p.Answers))) {
				p.byPrompt[name.Fold(prompt)] = p.Answers[prompt]
			}
		}
		given = p.byPrompt[name.Fold(q.Prompt)]
	}
	given = strings.TrimSpace(given)
	if given == "" {
		return q.Default
	}
	if q.Options == nil {
		return given
	}
	var labels []string
	for _, o := range q.Options {
		if name.Fold(o.Label) == name.Fold(given) {
			return o.Value
		}
		labels = append(labels, text.Quote(o.Label))
	}
	if i := slices.IndexFunc(q.Options, func(o Option) bool { return strings.TrimSpace(o.Value) == given }); i >= 0 {
		return q.Options[i].Value
	}
	p.fail(ErrInvalid, at, "the answer to %s must be %s, not %s",
		text.Quote(q.Prompt), text.Shorten(text.List(labels, "or"), 200), text.Quote(given))
	return given
}

// inlineConstant replaces an innermost [[inline roll]] that needs no dice with its total.
func (p *parser) inlineConstant(at int, rest string) (int, string) {
	if !strings.HasPrefix(rest, "[[") {
		return 0, ""
	}
	inner := parser{scanner: scanner{text: rest}, Options: p.Options, dialect: Roll20, exact: true}
	if nested := strings.Index(rest[2:], "[["); nested >= 0 {
		inner.text = rest[:2+nested]
	}
	inner.next()
	n := inner.inlineRoll()
	if inner.err != nil {
		return 0, ""
	}
	length := strings.LastIndexByte(rest[:inner.at], ']') + 1
	value, ok := constant(n)
	if !ok {
		return 0, ""
	}
	p.noteRoll(at, n)
	if value.IsWhole() {
		return length, value.String()
	}
	return length, "(" + value.Rat().String() + ")"
}
