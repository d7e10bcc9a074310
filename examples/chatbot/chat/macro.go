package chat

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/threat"
)

const (
	maxWhispers     = 10 // that a referee can look back on
	blindCommands   = `br|broll|blindroll`
	privateCommands = blindCommands + `|w|whisper|gm|gr|gmr|gmroll|sr|sroll|selfroll|talktomyself`
	chatCommand     = `/(?:` + privateCommands + `|r|roll|pr|publicroll|e|em|me|emas|as|desc|ooc)\s`
)

var (
	// pasted matches text from a virtual tabletop: a template, an inline roll or a chat command.
	pasted = regexp.MustCompile(`(?i)&\{template:|\[\[|(^|\s)` + chatCommand)
	// laterCommand matches a chat command or a call to a Roll20 script, such as !ammo, in the
	// middle of a line, unless it opens an inline roll.
	laterCommand = regexp.MustCompile(`(?i)([^\[]) (` + chatCommand + `|![a-z]{3})`)
	// strayWhisper matches a private command anywhere, even where notation takes it for words.
	strayWhisper = regexp.MustCompile(`(?i)/(` + privateCommands + `)\s`)
	blindRoll    = regexp.MustCompile(`(?i)/(` + blindCommands + `)\b`)
	// roll20Only matches an attribute or a call to a script.
	roll20Only = regexp.MustCompile(`(?im)@\{|^![a-z]{3}`)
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

// isBlind reports whether a text, or a variable in it, asks for a roll that its roller may not see.
func isBlind(parser notation.Parser, text string) bool {
	used, _ := parser.VariablesIn(text) // it has been parsed
	for _, v := range used {
		text += "\n" + parser.Formulas[v.Name]
	}
	return blindRoll.MatchString(text)
}

// gm returns the channel's referee, or else that of the sender's CARDS game, or the zero User.
func (c *call) gm() User {
	if own := c.ownTables(string(cardsGame)); c.referee().ID == "" && len(own) > 0 {
		return own[0].Players[threat.RefereeSeat].User
	}
	return c.referee()
}

// whisper tells of a private roll. A reply can go only to its sender, so a whisper to the GM is
// kept for them to read. No other is passed on, since any member can take another's name.
func (c *call) whisper(m notation.Message, told Part, blind bool) error {
	to, _ := m.Whisper()
	gm := c.gm()
	delivered := gm.ID != "" && strings.EqualFold(strings.Join(to, ","), "gm")
	if blind && !delivered {
		return refuse("A blind roll is for the referee alone, and nobody could read this one. See: help referee")
	}
	if blind {
		c.Private.say("You roll blind, so I do not show you the result.")
	} else {
		c.Private.Parts = append(c.Private.Parts, Part{Text: c.From.Name + " rolls:"}, told)
	}
	if !delivered {
		c.Private.say("Only you see this: it was not sent to anyone. I cannot pass a whisper to a member by name, " +
			"only to gm when there is a referee (see: help referee).")
		return nil
	}
	c.Private.say("The channel sees nothing. The referee, %s, can read this by typing: whispers", gm.Name)
	key := c.key("whispers", gm.ID)
	kept := append(store.GetOr(c.tx, key, []string{}), c.From.Name+" rolls: "+told.Text)
	return store.Put(c.tx, key, kept[max(len(kept)-maxWhispers, 0):])
}

func readWhispers(c *call) error {
	kept := store.GetOr(c.tx, c.key("whispers", c.From.ID), []string{"Nobody has whispered to you here."})
	c.Private.say("%s", strings.Join(kept, "\n"))
	return nil
}
