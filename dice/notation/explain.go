package notation

import (
	"strconv"
	"strings"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/roller"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/text"
)

const ellipsis = "…"

// String shows every die and the total on one line of plain text:
//
//	4d6kh3 [6 5 (1) 3] + 2 = 16 # strength
//
// Parentheses mark what was dropped or rerolled, ! an explosion, * each success,
// f a failure, ↑ and ↓ a critical and a fumble, and → a die whose value is not its face.
func (r Result) String() string {
	if r.expr.tree.Root == nil {
		return ""
	}
	body, tail := r.explain(r.outcome(), &plainText, interval.Inf)
	return string(body.text) + tail
}

// marks stand before and after a piece of text.
type marks struct{ before, after string }

func (m marks) around(s string) string { return m.before + s + m.after }

// A style is how a roll is written: as plain text, or as Markdown.
type style struct {
	dice, label, dropped, success, failure, total marks
	comma, comment                                string
	extra                                         string            // after a success, for each more that the die counts as
	signs                                         *strings.Replacer // for those that the style would misread
	escape                                        func(string) string
	nests                                         bool // whether a die can be marked as dropped inside a dropped member
}

var plainText = style{
	dice: marks{" [", "]"}, label: marks{"[", "]"}, dropped: marks{"(", ")"},
	success: marks{"", "*"}, failure: marks{"", "f"},
	extra: "*", comma: " ", signs: strings.NewReplacer(), comment: " # ",
	escape: func(s string) string { return s },
	nests:  true,
}

// An explainer writes an expression with its dice.
type explainer struct {
	*style
	detail int // the most dice to show for a term; it also limits labels and the comment
	text   []byte
	breaks []int // the lengths to which text can be cut with no mark left open
	struck bool  // whether a dropped member is being written
}

// explain returns the expression with its dice, and the total with the comment.
func (r Result) explain(o *roller.Outcome, s *style, detail int) (body *explainer, tail string) {
	body = &explainer{style: s, detail: detail}
	body.outcome(o)
	return body, " = " + s.total.around(r.total.String()) + body.commentOf(r)
}

// commentOf returns the comment of a roll after its mark, or "".
func (e *explainer) commentOf(r Result) string {
	if r.expr.tree.Comment == "" {
		return ""
	}
	return e.comment + e.freeText(r.expr.tree.Comment)
}

func (e *explainer) write(s string) { e.text = append(e.text, s...) }

func (e *explainer) mayBreak() {
	if !e.struck {
		e.breaks = append(e.breaks, len(e.text))
	}
}

// freeText gives a player's text about the room that the dice get.
func (e *explainer) freeText(s string) string {
	const least, perDie = 12, 4
	return e.escape(text.Shorten(s, interval.Add(least, interval.Mul(perDie, e.detail))))
}

func (e *explainer) writeLabel(label string) {
	if label != "" {
		e.write(e.label.around(e.freeText(label)))
	}
}

func (e *explainer) outcome(o *roller.Outcome) {
	switch n := o.Node.(type) {
	case *syntax.Number:
		e.write(n.Value.String())
		e.writeLabel(n.Label)
	case *syntax.Dice:
		e.term(n, o)
	case *syntax.Negation:
		e.write("-")
		e.outcome(o.Parts[0])
	case *syntax.Binary:
		e.outcome(o.Parts[0])
		e.notation(" " + n.Op.String() + " ")
		e.mayBreak()
		e.outcome(o.Parts[1])
	case *syntax.Call:
		if n.Implied {
			e.outcome(o.Parts[0])
			return
		}
		e.list(n.Name+"(", o.Parts, ", ", ")", e.outcome)
		e.writeLabel(n.Label)
	case *syntax.Group:
		opener, closer := n.Brackets()
		switch {
		case n.Repeated:
			e.list(opener, o.Parts, ", ", closer, e.withTotal)
		case n.OfDice:
			e.list(opener, o.Parts, " + ", closer, e.outcome)
		default:
			e.list(opener, o.Parts, ", ", closer, e.member)
		}
		e.writeLabel(n.Label)
	case *syntax.Tally:
		e.outcome(o.Parts[0])
		for i, c := range n.Conditions {
			e.notation(" " + c.Word())
			e.outcome(o.Parts[1+i])
		}
	}
}

// notation writes a part of an expression that holds no words of the player's.
func (e *explainer) notation(s string) { e.write(e.signs.Replace(s)) }

func (e *explainer) list(opener string, parts []*roller.Outcome, separator, closer string, write func(*roller.Outcome)) {
	for _, part := range parts {
		e.notation(opener)
		opener = separator
		e.mayBreak()
		write(part)
	}
	e.notation(closer)
}

// withTotal writes one of several rolls of an expression.
func (e *explainer) withTotal(o *roller.Outcome) {
	e.outcome(o)
	e.write(" = " + e.total.around(o.Total.String()))
}

// term writes dice with their faces, and with the rolls that gave their count or their sides.
func (e *explainer) term(d *syntax.Dice, o *roller.Outcome) {
	before, sides, after := d.Spelling()
	e.notation(before)
	if d.Computed != nil && d.Computed.Count != nil {
		e.outcome(o.Parts[0])
	} else {
		e.write(strconv.Itoa(d.Count))
	}
	e.write("d")
	if d.Computed != nil && d.Computed.Sides != nil {
		e.outcome(o.Parts[len(o.Parts)-1])
	} else {
		e.write(sides)
	}
	e.notation(after)
	e.writeLabel(d.Label)
	e.writeDice(o.Dice)
}

// member writes a member of a group, and strikes it out if it was dropped.
func (e *explainer) member(o *roller.Outcome) {
	if e.struck || !o.Dropped {
		e.outcome(o)
		return
	}
	e.struck = true
	e.write(e.dropped.before)
	e.outcome(o)
	e.write(e.dropped.after)
	e.struck = false
}

func (e *explainer) writeDice(dice []roller.Die) {
	e.write(e.dice.before)
	for i := 0; i < len(dice); {
		if i > 0 {
			e.write(e.comma)
		}
		size := roller.CompoundLen(dice[i:])
		if i+size > e.detail {
			e.write(ellipsis)
			break
		}
		e.write(e.die(dice[i : i+size]))
		i += size
	}
	e.write(e.dice.after)
}

// die returns the text of a die and those that were compounded into it.
func (e *explainer) die(parts []roller.Die) string {
	var faces []string
	for i, part := range parts {
		face := strconv.Itoa(part.Face)
		if part.Exploded {
			face += "!"
		}
		if part.Critical {
			face += "↑"
		}
		if part.Fumble {
			face += "↓"
		}
		if i > 0 && part.Fate == roller.Rerolled {
			face = "(" + face + ")"
		}
		faces = append(faces, face)
	}
	d, s := parts[0], strings.Join(faces, "+")
	if d.Value != d.Face {
		s += "→" + strconv.Itoa(d.Value)
	}
	if d.Failure {
		s = e.failure.around(s)
	}
	if d.Success {
		s = e.success.around(s) + strings.Repeat(e.extra, int(d.Extra))
	}
	if d.Fate != roller.Kept && (!e.struck || e.nests) {
		s = e.dropped.around(s)
	}
	return s
}
