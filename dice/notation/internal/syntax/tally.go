package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// A Tally counts the dice, or the members of a group, that meet some conditions, as in
// {1d10,1d10}cs<(1d6+3). Each target is rolled once, after the pool. Dice whose targets are all
// plain numbers have a [Scoring] instead.
type Tally struct {
	totals
	Pool       Node // *Dice or *Group
	Conditions []Condition
}

// A Condition adds one to a [Tally] for each value that meets it, or takes one off if Fails is set.
// The first never fails, and at most one does.
type Condition struct {
	Op     Operator
	Target Node // a whole number
	Fails  bool
}

// Word returns what stands before the target.
func (c Condition) Word() string {
	if c.Fails {
		return countFailures.String() + c.Op.String()
	}
	return countSuccesses.String() + c.Op.String()
}

// Targets returns the target of each condition.
func (t *Tally) Targets() (targets []Node) {
	for _, c := range t.Conditions {
		targets = append(targets, c.Target)
	}
	return targets
}

// Against returns the pool as it counts once the targets are known.
func (t *Tally) Against(targets []int) Node {
	if g, ok := t.Pool.(*Group); ok {
		counted := *g
		counted.totals = t.totals
		for i, c := range t.Conditions {
			switch test := (Test{c.Op, targets[i]}); {
			case i == 0:
				counted.Success = &test
			case c.Fails:
				counted.Failure = &test
			default:
				counted.extra = append(counted.extra, test)
			}
		}
		return &counted
	}
	counted := *t.Pool.(*Dice)
	for i, c := range t.Conditions {
		counted.Scoring = counted.Scoring.with(c.Op.against(targets[i]), c.Fails)
	}
	counted.bounds = t.bounds
	if counted.Computed == nil {
		counted.bounds = counted.ranges().totals
	}
	return &counted
}

// poolSize returns the most values that the pool of a [Tally] can have.
func poolSize(pool Node) int {
	if g, ok := pool.(*Group); ok {
		return Kept(g.Modifiers, len(g.Members))
	}
	d := pool.(*Dice)
	if d.Computed != nil && slices.ContainsFunc(d.Modifiers, Modifier.AddsDice) { // any of its sizes may explode
		return interval.Inf
	}
	return d.ranges().dice.Hi
}
