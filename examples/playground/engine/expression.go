package engine

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice/notation"
)

const maxExpressions = 4

// expressions are what is typed on the dice page. A blank one is skipped.
type expressions struct {
	Dialect notation.Dialect `json:"dialect"`
	Texts   []string         `json:"texts"`
}

func (x expressions) validate() error {
	if len(x.Texts) > maxExpressions {
		return fmt.Errorf("there are %d expressions, and the most is %d", len(x.Texts), maxExpressions)
	}
	return nil
}

// A problem says why an expression was refused. If it has a place, the text comes in
// three parts, since JavaScript does not count in bytes.
type problem struct {
	Reason string `json:"reason"`
	Before string `json:"before,omitempty"`
	At     string `json:"at,omitempty"` // one character, or a space for the end of the text
	After  string `json:"after,omitempty"`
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
