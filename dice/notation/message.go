package notation

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/houserules/houserules/dice/notation/internal/roller"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/dice/odds"
)

// A Message is a text with any number of rolls in it, such as a button of a Roll20 sheet. It is
// immutable. The zero Message has no text and no rolls.
type Message struct {
	_      [0]func() // == would compare pointers
	parsed syntax.Message
	limits *limits
}

// ParseMessage reads whatever a player types or pastes into a chat:
//
//	1d20+5                                          one formula
//	/em swings: [[1d20+5]] for [[1d8]]              prose around inline rolls
//	/w gm &{template:default} {{Stealth=[[1d20]]}}  a whisper, and a Roll20 template
//	takes [[/r 1d6]]{spear}                         Foundry's inline roll with a label
//
// It may have several lines, each with a command of its own such as /roll. Words with no dice
// are a message with no rolls. A query is asked once for the whole message, and the limits on
// length and dice cover all of it. In the standard dialect, a text with a template is read as
// Roll20's. If the fault is in the text, the error is a [*ParseError].
func (p Parser) ParseMessage(text string) (Message, error) {
	if err := p.Validate(); err != nil {
		return Message{}, err
	}
	l := p.limits()
	parsed, err := syntax.ParseMessage(text, p.options(l))
	if err != nil {
		return Message{}, newParseError(text, err)
	}
	return Message{parsed: parsed, limits: l}, nil
}

// Exprs returns the outermost rolls, in order. An inline roll with no dice is one too.
func (m Message) Exprs() []Expr {
	var exprs []Expr
	for _, roll := range m.parsed.Rolls {
		exprs = append(exprs, Expr{tree: roll.Tree, limits: m.limits})
	}
	return exprs
}

// Whisper returns who alone may see the message, such as "gm" after /w gm or /gmroll, or "self"
// after /selfroll. If any line or roll is private, ok is true: do not post the message in public.
func (m Message) Whisper() (to []string, ok bool) {
	return slices.Clone(m.parsed.Recipients), m.parsed.Recipients != nil
}

// String shows how the message was read, with each roll as its [Expr.String]. It is for people,
// so to keep a message, store the text that was parsed.
func (m Message) String() string {
	return strings.Join(m.pieces(func(part syntax.Part, _ bool) string { return part.Text }, func(i int) string {
		roll := &m.parsed.Rolls[i]
		if roll.Inline {
			return "[[" + roll.Tree.String() + "]]"
		}
		return roll.Tree.String()
	}), "")
}

// pieces returns the parts of the message in order, as words and roll write them. Each line after
// the first starts with a line break.
func (m Message) pieces(words func(part syntax.Part, startsLine bool) string, roll func(i int) string) (pieces []string) {
	rolls, lineBreak := 0, ""
	for _, line := range m.parsed.Lines {
		for i, part := range line {
			if part.IsRoll {
				pieces = append(pieces, lineBreak+roll(rolls))
				rolls++
			} else {
				pieces = append(pieces, lineBreak+words(part, i == 0))
			}
			lineBreak = ""
		}
		lineBreak = "\n"
	}
	return pieces
}

// Roll rolls each of [Message.Exprs] in turn. It fails as [Expr.Roll] does, and the limit on
// dice covers all the rolls together.
func (m Message) Roll(r Rand) (MessageResult, error) {
	exprs := m.Exprs()
	for i := range exprs {
		if err := exprs[i].checkRoll(r); err != nil {
			return MessageResult{}, err
		}
	}
	result, dice := MessageResult{message: m}, m.parsed.Dice
	for _, e := range exprs {
		ro := roller.Roller{Source: r, OtherDice: dice - e.tree.Dice}
		rolled, err := e.roll(&ro)
		if err != nil {
			return MessageResult{}, err
		}
		result.results, dice = append(result.results, rolled), ro.Dice()
	}
	result.reused = result.reusedTotals()
	return result, nil
}

// Odds returns the [Expr.FractionOdds] of the rolls, ready for [odds.SVG] or one by one for
// [odds.Chart]. Each is named by its label and its formula. Rolls with no dice are left out,
// unless there are no others. The rolls share the limit on work evenly.
func (m Message) Odds(ctx context.Context) ([]odds.Series[float64], error) {
	rolls := m.parsed.Rolls
	if m.parsed.Dice > 0 {
		rolls = slices.DeleteFunc(slices.Clone(rolls), func(r syntax.Roll) bool { return r.Tree.Dice == 0 })
	}
	var all []odds.Series[float64]
	for _, roll := range rolls {
		share := *m.limits
		share.budget.Millis = cmp.Or(share.budget.Millis/len(rolls), 1)
		share.budget.Megabytes = cmp.Or(share.budget.Megabytes/len(rolls), 1)
		e := Expr{tree: roll.Tree, limits: &share}
		d, err := e.FractionOdds(ctx)
		if err != nil {
			return nil, err
		}
		name := e.String()
		if roll.Label != e.Comment() {
			name = roll.Label + ": " + syntax.Format(roll.Tree.Root)
		}
		all = append(all, odds.Series[float64]{Name: name, Dist: d})
	}
	return all, nil
}
