package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// A Group is what stands in brackets. It adds up the members that its modifiers
// keep. Plain parentheses are a group of one.
type Group struct {
	totals
	Members   []Node
	Modifiers []Modifier // keeps and drops only
	// If Success is set, the group counts the kept members that pass it, less any that pass Failure.
	Success, Failure *Test
	extra            []Test // each adds a success of its own
	Label            string

	// OfDice is set if the members are all *Dice, and the modifiers keep and drop
	// their single dice, as in Roll20's {4d6+3d8}k4.
	OfDice bool
	// Repeated is set if the members are separate rolls of one expression, as in 6#4d6.
	Repeated bool

	opener, closer string // as a platform spells them, modifiers included
	inline         bool   // whether it is Roll20's [[inline roll]]
	isSet          bool   // whether it is Avrae's set, even of one member
}

// A Test compares a total with a number.
type Test struct {
	Op Operator
	N  int
}

// Score returns what a kept member with this total adds to the group's.
func (g *Group) Score(total fraction.Fraction) fraction.Fraction {
	if g.Success == nil {
		return total
	}
	score := g.Success.count(total) - g.Failure.count(total)
	for _, t := range g.extra {
		score += t.count(total)
	}
	return fraction.Whole(score)
}

// count returns 1 if there is a test and total passes it, or else 0.
func (t *Test) count(total fraction.Fraction) int {
	if t != nil && t.Op.passes(total, fraction.Whole(t.N)) {
		return 1
	}
	return 0
}

// Separator returns what stands between the members when they are printed.
func (g *Group) Separator() string {
	if g.OfDice {
		return "+"
	}
	return ","
}

// isPlain reports whether g is only a pair of brackets around one node.
func (g *Group) isPlain() bool { return len(g.Members) == 1 && g.Modifiers == nil && g.Success == nil }

// Unwrap returns the node within any plain brackets around n.
func Unwrap(n Node) Node {
	if g, ok := n.(*Group); ok && g.isPlain() {
		return Unwrap(g.Members[0])
	}
	return n
}

// Total returns what the group comes to if its members have these totals, and marks
// those that it drops. It is not for a group of dice.
func (g *Group) Total(members []fraction.Fraction, dropped []bool) (total fraction.Fraction, err error) {
	if g.Modifiers != nil {
		scale, values := fraction.CommonDenominator(members), make([]int, 0, UsualDice)
		for _, member := range members {
			value := member.Mul(scale)
			if !value.IsFinite() {
				return total, Overflow()
			}
			values = append(values, value.Floor())
		}
		Drop(g.Modifiers, values, dropped)
	}
	for i, member := range members {
		if !dropped[i] {
			total = total.Add(g.Score(member))
		}
	}
	return total, checkFinite(total)
}

// BoundsGiven holds the group's total if its members lie in these intervals.
func (g *Group) BoundsGiven(members []interval.Interval) interval.Interval {
	ranks, selections := LeadingRanks(g.Modifiers)
	from, to := Window(ranks, len(members))
	switch {
	case g.OfDice:
		return g.diceBounds()
	case g.Failure != nil:
		return interval.New(from-to, (to-from)*(1+len(g.extra)))
	case g.Success != nil:
		return interval.New(0, (to-from)*(1+len(g.extra)))
	}
	lows, highs := make([]int, len(members)), make([]int, len(members))
	for i, member := range members {
		lows[i], highs[i] = member.Lo, member.Hi
	}
	slices.Sort(lows)
	slices.Sort(highs)
	sum := interval.Only(0)
	for i := from; i < to; i++ {
		member := interval.New(lows[i], highs[i])
		if len(selections) > 0 { // which could drop it
			member = member.Hull(interval.Only(0))
		}
		sum = sum.Add(member)
	}
	return sum
}

// diceBounds holds the total of a group of dice.
func (g *Group) diceBounds() interval.Interval {
	dice, values := interval.Only(0), interval.Empty
	for _, member := range g.Members {
		r := member.(*Dice).ranges()
		dice, values = dice.Add(r.dice), values.Hull(r.values)
	}
	return interval.New(Kept(g.Modifiers, dice.Lo), Kept(g.Modifiers, dice.Hi)).Mul(values)
}

// BoundsOf returns the bounds of each node, in a new slice.
func BoundsOf(nodes []Node) []interval.Interval {
	bounds := make([]interval.Interval, len(nodes))
	for i, n := range nodes {
		bounds[i] = n.Bounds()
	}
	return bounds
}

func anyFractional(nodes []Node) bool {
	return slices.ContainsFunc(nodes, func(n Node) bool { return !n.IsWhole() })
}
