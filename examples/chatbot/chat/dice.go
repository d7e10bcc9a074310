package chat

import (
	"errors"
	"fmt"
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
			"For a Septimus pool against a target number, write: 3d6 tn 5. See also: help var",
		commands: []Command{
			command("roll", "DICE", "4d6kh3+2 # strength", "Roll dice", roll),
			{Name: "odds", Args: "DICE", Example: "2d20kh1+5>=15", Summary: "Chart the exact odds", stateless: true, run: chart},
			command("dialect", "[DIALECT]", "standard", "See or choose how this channel reads dice: standard, roll20, foundry or avrae", chooseDialect),
			command("answer", "ANSWER", "2", "Answer what your Roll20 formula asks", answerQuery),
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
	if err := dialect.UnmarshalText([]byte(c.args)); err != nil {
		return err
	}
	if err := c.checkReferee(); err != nil {
		return err
	}
	c.Public.say("%s has this channel read dice in the %v dialect.", c.From.Name, dialect)
	return store.Put(c.tx, c.key("dialect"), dialect)
}

// parser reads dice in the channel's dialect, with the sender's variables.
func (c *call) parser(tx *store.Tx) notation.Parser {
	dialect := store.GetOr(tx, c.key("dialect"), notation.Standard)
	own := store.GetOr(tx, c.variablesKey(), variables{})
	return notation.Parser{Dialect: dialect, Variables: own.Numbers, Formulas: own.Formulas, MaxDice: maxDice}
}

// withCaret adds to an error in notation a picture of where it is.
func withCaret(err error) error {
	slip, ok := errors.AsType[*notation.ParseError](err)
	if !ok {
		return err
	}
	refusal := refuse("%s", houserules.Reason(slip))
	refusal.then.draw(slip.Caret())
	return refusal
}

func roll(c *call) error {
	if check, ok := parseCheck(c.args); ok {
		return check.roll(c)
	}
	return c.rollFormula(formula{Text: c.args})
}

// rollFormula rolls, unless it must first ask the sender one of the formula's queries.
func (c *call) rollFormula(f formula) error {
	parser := c.parser(c.tx)
	parser.Answers = f.Answers
	queries, err := parser.Queries(f.Text)
	if err != nil {
		return withCaret(err)
	}
	if i := slices.IndexFunc(queries, f.unanswered); i >= 0 {
		return c.ask(f, queries[i])
	}
	expr, err := parser.Parse(f.Text)
	if err != nil {
		return withCaret(err)
	}
	if err := c.checkComment(f.Text, expr); err != nil {
		return err
	}
	result, err := expr.Roll(c.rand)
	if err != nil {
		return err
	}
	part := Part{Text: result.String(), Markdown: result.Markdown(maxRollText)}
	if len(part.Text) > maxRollText {
		part.Text = fmt.Sprintf("%v: too many dice to list, for a total of %s", expr, result.Exact().RatString())
		if totals := result.Totals(); len(totals) > 1 {
			part.Text += fmt.Sprint(" from ", totals)
		}
	}
	c.Public.say("%s rolls:", c.From.Name)
	c.Public.Parts = append(c.Public.Parts, part)
	return nil
}

const checkHint = "For a Septimus pool against a target number, write it as in: 3d6 tn 5"

var targetWord = regexp.MustCompile(`(?i)\b(tn|target)\b`)

// checkComment looks at words after the dice that have no # before them. Notation takes
// them for a comment, but the sender may have meant them to count. With no dice at all,
// as in "7 cards", that is certain and the text is refused.
func (c *call) checkComment(text string, expr notation.Expr) error {
	comment := expr.Comment()
	marked := strings.HasSuffix(strings.TrimSpace(strings.TrimSuffix(text, comment)), "#")
	switch {
	case comment == "" || marked:
		return nil
	case !hasDice(expr):
		return refuse("There are no dice in that: %s would be only a comment. Write dice as in 2d6+1. "+
			"I have no odds for cards, but can draw some: deck draw 7\n%s", quote(comment), checkHint)
	case targetWord.MatchString(comment):
		c.Private.say("I took %s for a comment. To compare a total, write it as in: (2d6+1)>=9\n%s", quote(comment), checkHint)
	}
	return nil
}

// hasDice makes a trial roll, which uses none of the bot's chance.
func hasDice(expr notation.Expr) bool {
	result, err := expr.Roll(dice.Seeded(0))
	return err != nil || slices.ContainsFunc(result.Terms(), func(t notation.Term) bool { return t.Sides > 0 })
}
