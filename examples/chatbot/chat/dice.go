package chat

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/examples/chatbot/store"
)

const (
	maxDice     = 1000
	maxRollText = 1500 // bytes, which leaves room for a name in one chat message
)

func diceTopic() topic {
	return topic{
		name: "dice", summary: "roll anything, or see its exact odds",
		lesson: "Write dice as you would anywhere: 2d6+1, 4d6kh3 (keep the highest three), 3d6! (sixes explode), " +
			"6d10>=8 (count successes), 6#4d6kh3 (six rolls). A comment goes after #. " +
			"For a Septimus pool against a target number, write: 3d6 tn 5.\n" +
			"You can paste a whole Roll20 button or macro. I ask its queries, and take its attributes from your variables " +
			"(see: help var). A whisper, such as /w gm, is kept from the channel, and a /blindroll from you too.",
		commands: []Command{
			command("roll", "DICE", "4d6kh3+2 # strength", "Roll dice", roll),
			command("odds", "DICE", "2d20kh1+5>=15", "Chart the exact odds", chart),
			command("dialect", "[DIALECT]", "standard", "See or choose how this channel reads dice: standard, roll20, foundry or avrae", chooseDialect),
			command("answer", "ANSWER", "2", "Answer what your Roll20 formula asks", answerQuery),
			command("whispers", "", "", "Read the latest rolls that were whispered to you as the referee", readWhispers),
		},
	}
}

func chooseDialect(c *call) error {
	if c.args == "" {
		dialect := store.GetOr(c.tx, c.key("dialect"), notation.Standard)
		c.Private.say("This channel reads dice in the %v dialect. For one roll in another, name it first, as in: roll avrae: 4d6e6", dialect)
		return nil
	}
	var dialect notation.Dialect
	c.reject(dialect.UnmarshalText([]byte(c.args)))
	c.needReferee()
	c.Public.say("%s has this channel read dice in the %v dialect.", c.From.Name, dialect)
	return store.Put(c.tx, c.key("dialect"), dialect)
}

// parser reads a text in the channel's dialect, with the sender's variables. A macro that only
// Roll20 could have made is read as Roll20's in any channel, since that may make it a whisper.
func (c *call) parser(text string) notation.Parser {
	dialect := store.GetOr(c.tx, c.key("dialect"), notation.Standard)
	if strings.Contains(text, "?{") || pasted.MatchString(text) && roll20Only.MatchString(text) {
		dialect = notation.Roll20
	}
	own := store.GetOr(c.tx, c.variablesKey(), variables{})
	return notation.Parser{Dialect: dialect, Variables: own.Numbers, Formulas: own.Formulas, MaxDice: maxDice, MaxLength: 2 * MaxText}
}

func roll(c *call) error {
	if check, ok := c.check(); ok {
		return check.roll(c)
	}
	return c.rollFormula(formula{Text: withLines(c.args)})
}

// rollFormula rolls, unless it must first ask the sender one of the formula's queries.
func (c *call) rollFormula(f formula) error {
	parser := c.parser(f.Text)
	parser.Answers = f.Answers
	queries, _ := parser.Queries(f.Text) // parse reports any error
	for _, query := range queries {
		if _, answered := f.Answers[query.Prompt]; !answered {
			return c.ask(f, query)
		}
	}
	m, err := parse(parser, f.Text)
	if err != nil {
		return err
	}
	result, err := m.Roll(c.rand)
	if err := cmp.Or(c.checkWords(f.Text, m), err); err != nil {
		return err
	}
	told := Part{Text: result.String(), Markdown: result.Markdown(maxRollText)}
	if c.audience(m) == &c.Private {
		return c.whisper(m, told, isBlind(parser, f.Text))
	}
	c.Public.Parts = []Part{{Text: c.From.Name + " rolls:"}, told}
	return nil
}

// parse reads a formula or a whole message. A refusal lists all the variables that are missing, or
// else has a picture of where the slip is.
func parse(parser notation.Parser, text string) (notation.Message, error) {
	m, err := parser.ParseMessage(text)
	slip, ok := errors.AsType[*notation.ParseError](err)
	if !ok {
		return m, err
	}
	used, _ := parser.VariablesIn(text) // if this fails too, the slip says why
	var missing []string
	for _, v := range used {
		if !v.Defined {
			missing = append(missing, v.Name+" 0")
		}
	}
	if len(missing) > 0 {
		return m, advise(slip, "Give your own values to all that are missing, as in: var set "+strings.Join(missing, "; "))
	}
	refusal := refuse("%s", houserules.Reason(slip))
	refusal.then.draw(slip.Caret())
	return m, refusal
}

const checkHint = "For a Septimus pool against a target number, write it as in: 3d6 tn 5"

var targetWord = regexp.MustCompile(`(?i)\b(tn|target)\b`)

// checkWords looks at typed words that have no # before them. Notation takes them for a comment,
// but the sender may have meant them to count. With no dice at all, as in "7 cards", that is
// certain and the text is refused.
func (c *call) checkWords(text string, m notation.Message) error {
	words, rolls := text, m.Exprs()
	if len(rolls) > 0 {
		words = rolls[0].Comment()
	}
	marked := strings.HasSuffix(strings.TrimSpace(strings.TrimSuffix(text, words)), "#")
	switch {
	case words == "" || marked:
		return nil
	case !slices.ContainsFunc(rolls, hasDice) && !pasted.MatchString(text):
		return refuse("There are no dice in that: %s would be only a comment. Write dice as in 2d6+1. "+
			"I have no odds for cards, but can draw some: deck draw 7\n%s", quote(words), checkHint)
	case len(rolls) > 0 && targetWord.MatchString(words):
		c.Private.say("I took %s for a comment. To compare a total, write it as in: (2d6+1)>=9\n%s", quote(words), checkHint)
	}
	return nil
}

// hasDice makes a trial roll, which uses none of the bot's chance.
func hasDice(expr notation.Expr) bool {
	result, err := expr.Roll(dice.Seeded(0))
	return err != nil || slices.ContainsFunc(result.Terms(), func(t notation.Term) bool { return t.Sides > 0 })
}
