// Package syntax parses dice notation into a tree, and prints a tree as text.
//
// "4d6kh3+2" becomes
//
//	Binary{Op: Add,
//		Left:  Dice{Count: 4, Faces: 1 to 6, Modifiers: [{KeepHighest, N: 3}]},
//		Right: Number{2}}
//
// Every dialect gives the same kinds of node. They share the grammar of arithmetic
// (arithmetic.go), and each has a file for its dice and groups.
//
// The package also says what each operator and modifier means for single numbers.
// Package roller and package exact both build on that, so a roll and its odds agree.
package syntax

import (
	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// A Tree is a parsed text. Nothing changes it after [Parse].
type Tree struct {
	Root    Node
	Comment string // on one line
	Dice    int    // how many are sure to be rolled
	// Source is nil in the standard dialect. A platform's tree does not print: it keeps
	// its text, with the name of the dialect in front and all variables pasted in.
	Source *string
}

// A Node is a part of an expression: a *Number, *Dice, *Negation, *Binary, *Call, *Group
// or *Tally.
type Node interface {
	// Bounds holds every total that the node can have.
	Bounds() interval.Interval
	// IsWhole reports whether every total is sure to be a whole number.
	IsWhole() bool
}

// totals is what the parser has worked out about the totals of a node.
type totals struct {
	bounds     interval.Interval
	fractional bool
}

// Bounds implements [Node].
func (t *totals) Bounds() interval.Interval { return t.bounds }

// IsWhole implements [Node].
func (t *totals) IsWhole() bool { return !t.fractional }

// A Number is a constant, or the value of a variable.
type Number struct {
	Value fraction.Fraction
	Label string
}

// Bounds implements [Node].
func (n *Number) Bounds() interval.Interval { return n.Value.Bounds() }

// IsWhole implements [Node].
func (n *Number) IsWhole() bool { return n.Value.IsWhole() }

// A Negation is a minus sign before a node.
type Negation struct {
	totals
	Of Node
}

// A Binary is an operator between two nodes.
type Binary struct {
	totals
	Op          Operator
	Left, Right Node
}

// A Call is a function with its arguments, such as max(1d6,3).
type Call struct {
	totals
	*Function
	Args  []Node
	Label string
	// Implied is set if the function is not written, as when a platform rounds a total.
	Implied bool
}
