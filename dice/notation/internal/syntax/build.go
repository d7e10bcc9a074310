package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file makes the nodes that any dialect has read, and checks them.

// checkSize refuses totals that may not fit an int. If they are not bounded, as
// with explosions, only a roll can tell.
func (p *parser) checkSize(at int, totals interval.Interval, bounded bool) {
	if bounded && !totals.IsFinite() || totals.Lo == interval.Inf || totals.Hi == -interval.Inf {
		p.fail(ErrTooBig, at, numberTooBig, interval.Max)
	}
}

// binary returns the node for an operator that stands at at.
func (p *parser) binary(at int, op Operator, left, right Node) Node {
	a, b := left.Bounds(), right.Bounds()
	n := &Binary{Op: op, Left: left, Right: right}
	n.totals = totals{n.BoundsGiven(a, b), !op.isWhole(left, right)}
	if op.divides() && b == interval.Only(0) {
		p.fail(ErrInvalid, at, divisionByZero)
	}
	if op == Power {
		p.checkExponent(at, right)
	}
	p.checkSize(at, n.bounds, a.IsFinite() && b.IsFinite() && op != Power && (!op.divides() || right.IsWhole()))
	return n
}

func (p *parser) checkExponent(at int, exponent Node) {
	if value, ok := constant(exponent); !exponent.IsWhole() && (!ok || !value.IsWhole()) {
		p.fail(ErrInvalid, at, fractionalPower)
	}
}

// negated returns the node for a minus sign before n.
func negated(n Node) Node {
	if number, ok := n.(*Number); ok {
		return &Number{number.Value.Neg(), number.Label}
	}
	return &Negation{totals{n.Bounds().Neg(), !n.IsWhole()}, n}
}

// finishGroup checks a group whose modifiers have all been read, and sets its totals.
func (p *parser) finishGroup(at int, g *Group) *Group {
	members := BoundsOf(g.Members)
	g.totals = totals{g.BoundsGiven(members), g.Success == nil && anyFractional(g.Members)}
	p.checkSize(at, g.bounds, !g.OfDice && !slices.ContainsFunc(members, func(m interval.Interval) bool { return !m.IsFinite() }))
	return g
}

// addLabel adds to the label of a node.
func addLabel(n Node, label string) {
	if label == "" {
		return
	}
	switch n := n.(type) {
	case *Number:
		n.Label = oneLine(n.Label + " " + label)
	case *Dice:
		n.Label = oneLine(n.Label + " " + label)
	case *Call:
		n.Label = oneLine(n.Label + " " + label)
	case *Group:
		n.Label = oneLine(n.Label + " " + label)
	case *Negation:
		addLabel(n.Of, label)
	case *Binary:
		addLabel(n.Left, label)
	}
}

// madeWhole returns a count or a number of sides as the dialect rounds it.
func (p *parser) madeWhole(at int, n Node) Node {
	if value, ok := constant(n); ok {
		n = &Number{Value: value}
	}
	switch {
	case n.IsWhole():
		return n
	case p.dialect == Roll20:
		n = rounded(round, n)
	case p.dialect == Standard:
		n = Floored(n)
	default:
		p.fail(ErrInvalid, at, "the number of dice and of sides must be whole: use floor() or ceil()")
	}
	if value, ok := constant(n); ok {
		return &Number{Value: value}
	}
	return n
}

// setCount gives d the count that n comes to, and reports whether that is a negative
// constant. Only Foundry allows a negative count.
func (p *parser) setCount(d *Dice, at int, n Node) (negative bool) {
	n = p.madeWhole(at, n)
	counts := n.Bounds()
	if counts.Lo < 0 && p.dialect != Foundry {
		p.fail(ErrInvalid, at, "the number of dice could be below zero")
	}
	d.Count = counts.Abs().Hi
	if counts.Lo == counts.Hi {
		p.addDice(at, d.Count)
		return counts.Lo < 0
	}
	d.Computed = &Computed{Count: n}
	if counts.IsFinite() { // refuse what could pass the limit, but leave the counting to the roll
		before := p.dice
		p.addDice(at, d.Count)
		p.dice = before
	}
	return false
}

// setSides gives d the number of sides that n comes to.
func (p *parser) setSides(d *Dice, at int, n Node) {
	n = p.madeWhole(at, n)
	sides := n.Bounds()
	p.die(at, sides.Lo)
	d.Faces = p.die(at, sides.Hi)
	if sides.Lo < sides.Hi {
		if d.Computed == nil {
			d.Computed = new(Computed)
		}
		d.Computed.Sides = n
	}
}

// die returns the faces of a die with this number of sides.
func (p *parser) die(at, sides int) interval.Interval {
	switch {
	case sides < 1:
		p.fail(ErrInvalid, at, "a die needs at least 1 side")
	case sides > p.Limits.Sides:
		p.fail(ErrTooBig, at, "that is too many sides: the limit is %d", p.Limits.Sides)
	}
	return interval.New(1, sides)
}

// maxRolledSizes is how many sizes a die with modifiers may have, since each is checked.
const maxRolledSizes = 100

// finishDice checks dice whose modifiers have all been read, and sets their bounds.
func (p *parser) finishDice(at int, d *Dice) {
	plain := d.Modifiers == nil && d.Scoring == nil && d.Redraw == nil
	switch {
	case p.err != nil:
		return
	case plain || d.Computed == nil || d.Computed.Sides == nil:
		d.bounds = p.checkedBounds(at, d)
	case d.Computed.Sides.Bounds().Size() > maxRolledSizes:
		p.fail(ErrTooBig, at, "dice with modifiers can be of at most %d sizes", maxRolledSizes)
	default:
		d.bounds = interval.Empty
		for sides := d.Computed.Sides.Bounds().Lo; sides <= d.Faces.Hi; sides++ {
			d.bounds = d.bounds.Hull(p.checkedBounds(at, d.withSides(sides)))
		}
	}
	if d.Computed != nil && d.Computed.Count != nil && d.Computed.Count.Bounds().Lo < 0 {
		d.bounds = d.bounds.Hull(d.bounds.Neg())
	}
}

// checkedBounds returns the bounds of dice of one size.
func (p *parser) checkedBounds(at int, d *Dice) interval.Interval {
	bounded, rollsAgain := interval.Finite(d.Count), d.Redraw != nil
	for i := range d.Modifiers {
		m := &d.Modifiers[i]
		m.When.Sort()
		bounded, rollsAgain = bounded && (m.Rerolls() || !m.isEndless()), rollsAgain || m.When != nil
	}
	if d.Redraw != nil {
		d.Redraw.When.Sort()
	}
	if rollsAgain && d.neverEnds() {
		p.fail(ErrInvalid, at, NeverEnds)
		return interval.Only(0)
	}
	totals := d.ranges().totals
	p.checkSize(at, totals, bounded)
	return totals
}

// number returns the node for a whole number that was written at at.
func (p *parser) number(at, n int) *Number {
	p.checkSize(at, interval.Only(n), true)
	return &Number{Value: fraction.Whole(n)}
}
