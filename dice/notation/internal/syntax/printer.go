package syntax

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// String returns the text of the whole tree, which reads back as the same tree.
func (t *Tree) String() string {
	switch {
	case t.Source != nil:
		return *t.Source
	case t.Comment == "":
		return Format(t.Root)
	}
	s := scanner{text: Format(t.Root) + " # " + t.Comment}
	s.next()
	if g, _ := t.Root.(*Group); s.atRepetition() && (g == nil || !g.Repeated) { // "6 # 4d6" would be refused
		return "+" + s.text
	}
	return s.text
}

// Format returns the one spelling of a node that reads back as the same node.
func Format(n Node) string {
	var p printer
	p.node(n, true)
	return string(p.text)
}

// String returns the notation of the dice, without their label.
func (d *Dice) String() string {
	var p printer
	p.dice(d, true)
	return string(p.text)
}

// Brackets returns what stands before and after a group's members.
func (g *Group) Brackets() (opener, closer string) {
	switch {
	case g.opener != "":
		return g.opener, g.closer
	case len(g.Members) == 1:
		return "(", ")"
	}
	text := []byte("}")
	for _, m := range g.Modifiers {
		text = fmt.Appendf(text, "%v%d", m.Kind, m.N)
	}
	return "{", string(text)
}

// Spelling returns what stands before the count of d, after its "d" unless the sides
// are rolled, and after the sides.
func (d *Dice) Spelling() (before, sides, after string) {
	if d.Platform != nil {
		return d.Platform.before, d.Platform.sides, d.Platform.after
	}
	var p printer
	p.modifiers(d, true)
	return "", d.standardSides(), string(p.text)
}

func (d *Dice) standardSides() string {
	if d.Faces.Lo < 0 {
		return "F"
	}
	return strconv.Itoa(d.Faces.Hi)
}

type printer struct {
	text []byte
	// An explosion on the top face leaves its condition out, until it turns out
	// that what follows would be taken for one.
	omitted   string
	omittedAt int
}

func (p *printer) write(s string) {
	if p.omittedAt == len(p.text) && strings.IndexAny(s, "!<=>") == 0 {
		p.text = append(p.text, p.omitted...)
	}
	p.text = append(p.text, s...)
}

func (p *printer) number(n int) { p.write(strconv.Itoa(n)) }

// node writes n, which is alone if it fills the text or its place in a group.
func (p *printer) node(n Node, alone bool) {
	switch n := n.(type) {
	case *Number:
		p.write(n.Value.String())
		p.label(n.Label)
	case *Dice:
		p.dice(n, alone)
		p.label(n.Label)
	case *Negation:
		p.write("-")
		p.node(n.Of, false)
	case *Binary:
		p.node(n.Left, false)
		p.write(n.Op.String())
		p.node(n.Right, false)
	case *Call:
		if n.Implied {
			p.node(n.Args[0], alone)
			return
		}
		p.list(n.Name+"(", n.Args, ",", ")")
		p.label(n.Label)
	case *Group:
		if n.Repeated {
			p.list(strconv.Itoa(len(n.Members))+"#", n.Members[:1], "", "")
			return
		}
		opener, closer := n.Brackets()
		p.list(opener, n.Members, n.Separator(), closer)
		p.label(n.Label)
	case *Tally:
		p.node(n.Pool, false)
		for _, c := range n.Conditions {
			p.write(c.Word())
			p.node(c.Target, false)
		}
	}
}

func (p *printer) list(opener string, members []Node, separator, closer string) {
	for _, member := range members {
		p.write(opener)
		p.node(member, true)
		opener = separator
	}
	p.write(closer)
}

func (p *printer) label(label string) {
	if label != "" {
		p.write("[" + label + "]")
	}
}

func (p *printer) dice(d *Dice, alone bool) {
	before, sides, after := "", d.standardSides(), ""
	if d.Platform != nil {
		before, sides, after = d.Spelling()
	}
	var rolled Computed
	if d.Computed != nil {
		rolled = *d.Computed
	}
	p.write(before)
	p.nodeOr(rolled.Count, strconv.Itoa(d.Count))
	p.write("d")
	p.nodeOr(rolled.Sides, sides)
	p.write(after)
	if d.Platform == nil {
		p.modifiers(d, alone)
	}
}

// nodeOr writes n, or else text if n is nil.
func (p *printer) nodeOr(n Node, text string) {
	if n == nil {
		p.write(text)
	} else {
		p.node(n, false)
	}
}

func (p *printer) modifiers(d *Dice, alone bool) {
	if d.Redraw != nil {
		word := rerollAll
		if d.Redraw.Kind == RerollOnce {
			word = rerollAllOnce
		}
		for _, values := range d.Redraw.When {
			p.write(word.String())
			p.condition(values, false)
		}
	}
	rolledSides := d.Computed != nil && d.Computed.Sides != nil
	for _, m := range d.Modifiers {
		if m.When == nil {
			p.write(m.String())
			p.number(m.N)
		}
		for _, values := range m.When {
			p.write(m.String())
			switch {
			case rolledSides && m.onTopFace:
				p.omitted, p.omittedAt = "[]", len(p.text) // the face has no number, so an empty label ends the explosion
			case !rolledSides && m.Explodes() && values == interval.Only(d.Faces.Hi):
				p.omitted, p.omittedAt = strconv.Itoa(d.Faces.Hi), len(p.text)
			default:
				p.condition(values, false)
			}
		}
	}
	if d.Scoring != nil {
		p.scoring(d, alone)
	}
}

// scoring writes a count, with "cs" unless the parser would take it without.
func (p *printer) scoring(d *Dice, alone bool) {
	success, last := d.Scoring.Success, len(d.Modifiers)-1
	if !alone || d.Scoring.Extra != nil || last >= 0 && d.Modifiers[last].Explodes() || interval.Finite(success.Hi) && d.onlyTotalReaches(success.Hi) {
		p.write(countSuccesses.String())
	}
	p.condition(success, true)
	for _, values := range d.Scoring.Extra {
		p.write(countSuccesses.String())
		p.condition(values, true)
	}
	if !d.Scoring.Failure.IsEmpty() {
		p.write(countFailures.String())
		p.condition(d.Scoring.Failure, false)
	}
}

// condition writes the comparison that values pass. For a single face it leaves the
// "=" out, unless signed is set.
func (p *printer) condition(values interval.Interval, signed bool) {
	n := values.Lo
	switch {
	case values.Lo == -interval.Inf:
		p.write(AtMost.String())
		n = values.Hi
	case values.Hi == interval.Inf:
		p.write(AtLeast.String())
	case signed || n < 0:
		p.write(Equal.String())
	}
	p.number(n)
}
