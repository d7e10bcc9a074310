package chat

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/examples/chatbot/store"
)

const (
	maxWhispers     = 10 // that a referee can look back on
	privateCommands = `w|whisper|gm|gr|gmr|gmroll|br|broll|blindroll|sr|sroll|selfroll`
	chatCommand     = `/(?:` + privateCommands + `|r|roll|e|em|me|emas|as|desc|ooc)\s`
)

var (
	// pasted matches text from a virtual tabletop: a template, an inline roll or a chat command.
	pasted = regexp.MustCompile(`(?i)&\{template:|\[\[|(^|\s)` + chatCommand)
	// laterCommand matches a chat command in the middle of a line, unless it opens an inline roll.
	laterCommand = regexp.MustCompile(`(?i)([^\[]) (` + chatCommand + `)`)
	// strayWhisper matches one that a variable or an answer has put in the middle of a line.
	strayWhisper = regexp.MustCompile(`(?i)/(` + privateCommands + `)\s`)
)

// withLines puts back the line breaks of a macro, which a slash command's box turns into spaces.
// Otherwise a whisper on its second line would be read as public words.
func withLines(text string) string { return laterCommand.ReplaceAllString(text, "$1\n$2") }

// A formula is a text to roll, with the answers so far to its queries, such as ?{Bonus|0}.
type formula struct {
	Text    string            `json:"text"`
	Answers map[string]string `json:"answers,omitzero"` // by prompt
}

// A question is the record of a roll that waits for an answer. A member has at most one.
type question struct {
	ID      uint64  `json:"id"` // so that an old button cannot answer a new question
	Formula formula `json:"formula"`
	Prompt  string  `json:"prompt"`
}

func (c *call) ask(f formula, query notation.Query) error {
	id, choices := c.tx.NewID(), query.Options
	if len(choices) == 0 && query.Default != "" {
		choices = []string{query.Default}
	}
	c.Private.say("Your formula asks: %s\nReply with: answer ANSWER", query.Prompt)
	for _, choice := range choices {
		c.Private.offer(cmp.Or(choice, "(nothing)"), "answer #%d %s", id, choice)
	}
	return store.Put(c.tx, c.key("question", c.From.ID), question{id, f, query.Prompt})
}

func answerQuery(c *call) error {
	key := c.key("question", c.From.ID)
	q, asked := store.Get[question](c.tx, key)
	answer, current := c.args, true
	if strings.HasPrefix(answer, "#") { // a button names its question
		answer, current = cutWords(answer, fmt.Sprint("#", q.ID))
	}
	if !asked || !current {
		return refuse("No roll of yours is waiting for that answer.")
	}
	answers := map[string]string{q.Prompt: answer}
	maps.Copy(answers, q.Formula.Answers)
	return cmp.Or(c.tx.Delete(key), c.rollFormula(formula{q.Formula.Text, answers}))
}

// audience returns the part of the reply that may tell of a message.
func (c *call) audience(m notation.Message) *Message {
	if _, private := m.Whisper(); private || strayWhisper.MatchString(m.String()) {
		return &c.Private
	}
	return &c.Public
}

// passOn keeps a whisper to the GM for the member who is the referee now, since a reply cannot go
// to anyone but its sender. No other whisper is passed on: any member can take another's name.
func (c *call) passOn(m notation.Message, told Part) error {
	to, _ := m.Whisper()
	referee := c.referee()
	if referee.ID == "" || !strings.EqualFold(strings.Join(to, ","), "gm") {
		c.Private.say("Only you see this. I pass on only a whisper to gm, in a channel that has a referee.")
		return nil
	}
	c.Private.say("The channel sees nothing. The referee, %s, can read this by typing: whispers", referee.Name)
	key := c.key("whispers", referee.ID)
	kept := append(store.GetOr(c.tx, key, []string{}), c.From.Name+" rolls: "+told.Text)
	return store.Put(c.tx, key, kept[max(len(kept)-maxWhispers, 0):])
}

func readWhispers(c *call) error {
	kept := store.GetOr(c.tx, c.key("whispers", c.From.ID), []string{"Nobody has whispered to you here."})
	c.Private.say("%s", strings.Join(kept, "\n"))
	return nil
}
