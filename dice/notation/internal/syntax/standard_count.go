package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file is how the standard dialect counts dice, or the members of a group:
//
//	count  = ["cs"] target {"cs" target} ["f" target]
//	target = condition | [sign] "(" comparison ")"

// maxConditions is the most conditions in one count.
const maxConditions = 10

// count reads the rest of a "cs" or an "f" that stood at at, and adds it to the conditions so far.
func (p *parser) count(conditions []condition, word *keyword, at int) []condition {
	fails := word.Kind == countFailures
	switch {
	case fails && (conditions == nil || slices.ContainsFunc(conditions, condition.isFailure)):
		p.fail(ErrInvalid, at, oneCount, "6d10cs>=8f1")
	case len(conditions) == maxConditions:
		p.fail(ErrTooBig, at, "that is too many conditions: the limit is %d", maxConditions)
	}
	c := p.target(word.text)
	c.fails = fails
	return append(conditions, c)
}

// target reads the condition of a count, whose number may be rolled.
func (p *parser) target(word string) condition {
	c, after := condition{op: Equal, at: p.at}, p.scanner
	if after.atComparison() {
		c.op = after.comparisonSign()
	}
	if after.ch != '(' {
		return p.condition(word)
	}
	p.scanner = after
	dice, exact := p.dice, p.exact
	p.exact = false
	g := p.finishGroup(after.at, &Group{Members: p.list(')')})
	p.exact = exact
	if value, ok := constant(g); ok && p.dice == dice {
		c.n = value.Floor()
		p.checkSize(c.at, c.values(), false)
	} else {
		c.rolled = g
	}
	return c
}

func (c condition) isFailure() bool { return c.fails }
func (c condition) isRolled() bool  { return c.rolled != nil }

// tally returns the node that counts a pool.
func (p *parser) tally(pool Node, conditions []condition) Node {
	if p.err != nil {
		return pool
	}
	t, scores := &Tally{Pool: pool}, interval.Only(0) // of one value
	for _, c := range conditions {
		target := c.rolled
		if target == nil {
			target = &Number{Value: fraction.Whole(c.n)}
		}
		t.Conditions = append(t.Conditions, Condition{c.op, target, c.fails})
		if c.fails {
			scores.Lo--
		} else {
			scores.Hi++
		}
	}
	t.bounds = scores.Mul(interval.New(0, poolSize(pool)))
	return t
}
