package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice/notation"
)

const (
	maxExpressions = 4
	maxLength      = 10_000 // characters; the button of a character sheet can pass the parser's default
)

// expressions are what is typed on the dice page: formulas or whole messages, and the values that
// they need. Whatever is empty is skipped. A value of only spaces stands for an empty one, which
// character sheets often have.
type expressions struct {
	Dialect notation.Dialect  `json:"dialect"`
	Texts   []string          `json:"texts"`
	Values  map[string]string `json:"values"`  // of variables: numbers or notation
	Answers map[string]string `json:"answers"` // to queries
}

func (x expressions) validate() error {
	if len(x.Texts) > maxExpressions {
		return fmt.Errorf("there are %d expressions, and the most is %d", len(x.Texts), maxExpressions)
	}
	return nil
}

func (x expressions) parser() notation.Parser {
	p := notation.Parser{
		Dialect: x.Dialect, MaxLength: maxLength,
		Variables: map[string]int{}, Formulas: map[string]string{}, Answers: map[string]string{},
	}
	for name, value := range x.Values {
		// "+0" stays text, since Roll20 needs its sign in "1d10 @{bonus}".
		typed := strings.TrimSpace(value)
		if n, err := strconv.Atoi(typed); err == nil && strconv.Itoa(n) == typed {
			p.Variables[name] = n
		} else if value != "" {
			p.Formulas[name] = typed
		}
	}
	for prompt, answer := range x.Answers {
		if strings.TrimSpace(answer) != "" {
			p.Answers[prompt] = answer
		}
	}
	return p
}

// read parses a text that has a roll in it, or else says what is wrong or missing.
func read(p notation.Parser, text string) (notation.Message, *problem) {
	message, err := p.ParseMessage(text)
	switch {
	case err == nil && len(message.Exprs()) == 0:
		return notation.Message{}, &problem{Reason: "there is no roll in it, such as 2d6+3 or [[1d20]]"}
	case err == nil:
		return message, nil
	}
	trouble := newProblem(err)
	if trouble.Dialect = likelierDialect(p, text); trouble.Dialect != "" {
		return message, trouble
	}
	var needs []string
	for _, f := range fieldsIn(p, text) {
		if f.Needed {
			needs = append(needs, f.Name)
		}
	}
	if needs != nil {
		return message, &problem{Needs: needs}
	}
	if strings.HasPrefix(trouble.At+trouble.After, "?{") && p.Dialect != notation.Roll20 {
		trouble.Reason = "only Roll20 has queries, and it writes a variable in braces, such as @{dex}"
		trouble.Dialect = notation.Roll20.String()
	} else if isRoll20Button(p, text) {
		trouble.Dialect = notation.Roll20.String()
	}
	return message, trouble
}

// isFormula reports whether a message is one roll, with no words around it.
func isFormula(m notation.Message) bool {
	exprs := m.Exprs()
	return len(exprs) == 1 && m.String() == exprs[0].String()
}

// A problem says why an expression was refused. If it has a place, the text comes in
// three parts, since JavaScript does not count in bytes.
type problem struct {
	Needs   []string `json:"needs,omitempty"`   // the fields to fill in first; the rest is then empty
	Dialect string   `json:"dialect,omitempty"` // one in which the text might be read
	Reason  string   `json:"reason,omitempty"`
	Before  string   `json:"before,omitempty"`
	At      string   `json:"at,omitempty"` // one character, or a space for the end of the text
	After   string   `json:"after,omitempty"`
}

func newProblem(err error) *problem {
	mistake, ok := errors.AsType[*notation.ParseError](err)
	if !ok {
		return &problem{Reason: houserules.Reason(err)}
	}
	before, rest := mistake.Text[:mistake.Offset], mistake.Text[mistake.Offset:]
	if rest == "" {
		rest = " "
	}
	_, size := utf8.DecodeRuneInString(rest)
	return &problem{Reason: mistake.Reason, Before: before, At: rest[:size], After: rest[size:]}
}
