package chat

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/examples/chatbot/store"
)

// A formula is dice notation, with the answers so far to its Roll20 queries, such as ?{Bonus|0}.
type formula struct {
	Text    string            `json:"text"`
	Answers map[string]string `json:"answers,omitzero"` // by prompt
}

func (f formula) unanswered(q notation.Query) bool {
	_, answered := f.Answers[q.Prompt]
	return !answered
}

// A question is the record of a roll that waits for an answer. A member has at most one.
type question struct {
	ID      uint64  `json:"id"` // so that an old button cannot answer a new question
	Formula formula `json:"formula"`
	Prompt  string  `json:"prompt"`
}

func (c *call) questionKey() store.Key { return c.key("question", c.From.ID) }

func (c *call) ask(f formula, query notation.Query) error {
	id := c.tx.NewID()
	choices := query.Options
	if len(choices) == 0 && query.Default != "" {
		choices = []string{query.Default}
	}
	c.Private.say("Your formula asks: %s\nReply with: answer ANSWER", query.Prompt)
	for _, choice := range choices {
		c.Private.offer(cmp.Or(choice, "(nothing)"), "answer #%d %s", id, choice)
	}
	return store.Put(c.tx, c.questionKey(), question{ID: id, Formula: f, Prompt: query.Prompt})
}

func answerQuery(c *call) error {
	q, asked := store.Get[question](c.tx, c.questionKey())
	answer, byItsButton := cutWords(c.args, fmt.Sprint("#", q.ID))
	if !asked || !byItsButton && strings.HasPrefix(c.args, "#") {
		return refuse("No roll of yours is waiting for that answer.")
	}
	if !byItsButton {
		answer = c.args
	}
	if err := c.tx.Delete(c.questionKey()); err != nil {
		return err
	}
	answers := map[string]string{q.Prompt: answer}
	maps.Copy(answers, q.Formula.Answers)
	return c.rollFormula(formula{Text: q.Formula.Text, Answers: answers})
}
