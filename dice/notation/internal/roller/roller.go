// Package roller rolls the tree of an expression.
//
// Dice are rolled from left to right: first the dice of a term itself, and then
// those that each modifier adds, in the order of the dice that caused them. That
// order is a promise, since it decides what a seed gives.
package roller

import (
	"cmp"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// Rand is a source of chance.
type Rand = interface{ IntN(n int) int }

// A Roller makes one roll. After its first error it draws nothing more.
type Roller struct {
	Source Rand
	Limits *syntax.Limits
	// OtherDice is how many dice of the limit the other rolls of a message take.
	OtherDice int

	// If KeepDraws is set, Draws gains each draw of Source, plus one.
	KeepDraws bool
	Draws     []int

	dice    int
	outcome *Outcome // of the node that is being rolled, if outcomes are wanted
	err     error
}

// An Outcome is what a node came to in a roll.
type Outcome struct {
	Node    syntax.Node
	Total   fraction.Fraction
	Dice    []Die      // if the node is dice
	Sides   int        // of those dice
	Parts   []*Outcome // of the nodes within it, from left to right
	Dropped bool       // whether its group dropped it
}

// Total rolls a tree.
func (r *Roller) Total(tree *syntax.Tree) (fraction.Fraction, error) {
	r.dice = r.OtherDice + tree.Dice
	total := r.roll(tree.Root)
	if r.err != nil {
		return fraction.Fraction{}, r.err
	}
	return total, nil
}

// Dice returns how many dice the roll took, with OtherDice.
func (r *Roller) Dice() int { return r.dice }

// Explain rolls a tree as [Roller.Total] does, and tells what became of every die.
func (r *Roller) Explain(tree *syntax.Tree) (*Outcome, error) {
	r.outcome = new(Outcome)
	if _, err := r.Total(tree); err != nil {
		return nil, err
	}
	return r.outcome.Parts[0], nil
}

// roll returns the total of n, and notes its outcome if those are wanted.
func (r *Roller) roll(n syntax.Node) fraction.Fraction {
	outer := r.outcome
	if outer == nil {
		return r.total(n)
	}
	inner := &Outcome{Node: n}
	r.outcome = inner
	inner.Total = r.total(n)
	r.outcome, outer.Parts = outer, append(outer.Parts, inner)
	return inner.Total
}

func (r *Roller) total(n syntax.Node) (total fraction.Fraction) {
	if r.err != nil {
		return total
	}
	switch n := n.(type) {
	case *syntax.Dice:
		total = fraction.Whole(r.diceTotal(n))
	case *syntax.Number:
		total = n.Value
	case *syntax.Negation:
		total = r.roll(n.Of).Neg()
	case *syntax.Binary:
		left, right := r.roll(n.Left), r.roll(n.Right)
		if r.err == nil {
			total, r.err = n.Op.Apply(left, right)
		}
	case *syntax.Call:
		args := make([]fraction.Fraction, len(n.Args))
		for i, arg := range n.Args {
			args[i] = r.roll(arg)
		}
		if r.err == nil {
			total, r.err = n.Apply(args)
		}
	case *syntax.Group:
		if n.OfDice {
			return fraction.Whole(r.groupOfDice(n))
		}
		total = r.group(n)
	case *syntax.Tally:
		total = r.tally(n)
	}
	return total
}

func (r *Roller) group(g *syntax.Group) fraction.Fraction {
	members := make([]fraction.Fraction, 0, syntax.UsualDice)
	for _, member := range g.Members {
		members = append(members, r.roll(member))
	}
	dropped := append(make([]bool, 0, syntax.UsualDice), make([]bool, len(members))...)
	total, err := g.Total(members, dropped)
	r.err = cmp.Or(r.err, err)
	if r.outcome != nil {
		for i, part := range r.outcome.Parts {
			part.Dropped = dropped[i]
		}
	}
	return total
}

// groupOfDice keeps and drops among the single dice of all the members.
func (r *Roller) groupOfDice(g *syntax.Group) int {
	var all []Die
	ends := []int{0}
	for _, member := range g.Members {
		all = append(all, r.modified(nil, member.(*syntax.Dice))...)
		ends = append(ends, len(all))
	}
	drop(all, g.Modifiers)
	for i, member := range g.Members {
		if d := member.(*syntax.Dice); r.outcome != nil {
			part, dice := &Outcome{Node: d}, all[ends[i]:ends[i+1]]
			part.Total = fraction.Whole(r.score(dice, nil))
			part.note(d, dice)
			r.outcome.Parts = append(r.outcome.Parts, part)
		}
	}
	return r.score(all, nil)
}

// tally rolls a pool and then the targets, and counts what the pool came to.
func (r *Roller) tally(t *syntax.Tally) (total fraction.Fraction) {
	if r.outcome == nil { // the pool's outcome is needed in any case
		r.outcome = new(Outcome)
		defer func() { r.outcome = nil }()
	}
	r.roll(t.Pool)
	pool, targets := r.outcome.Parts[0], make([]int, len(t.Conditions))
	for i, c := range t.Conditions {
		targets[i] = r.roll(c.Target).Floor()
	}
	if r.err != nil {
		return total
	}
	switch counted := t.Against(targets).(type) {
	case *syntax.Dice:
		total = fraction.Whole(r.score(pool.Dice, counted.Scoring))
	case *syntax.Group:
		for _, member := range pool.Parts {
			if !member.Dropped {
				total = total.Add(counted.Score(member.Total))
			}
		}
	}
	pool.Total = total
	return total
}
