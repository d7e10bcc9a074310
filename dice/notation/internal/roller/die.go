package roller

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// A Die is one die that was rolled. Package notation says what its fields mean.
type Die struct {
	Face, Value      int
	Fate             Fate
	Added, Exploded  bool
	Success, Failure bool
	Critical, Fumble bool
	Extra            uint8
	// Part is set if a compound explosion rolled the die, even if it was then rerolled.
	Part bool
}

// A Fate is what became of a [Die].
type Fate uint8

// The fates of a die, numbered as in package notation.
const (
	Kept Fate = iota
	Dropped
	Rerolled
	Compounded
)

// CompoundLen counts the first die and the parts that were compounded into it.
func CompoundLen(dice []Die) int {
	n := 1
	for n < len(dice) && dice[n].Part {
		n++
	}
	return n
}

// note records a copy of the dice, marked and sorted as a platform shows them.
func (o *Outcome) note(d *syntax.Dice, dice []Die) {
	o.Sides, o.Dice = d.Sides(), append([]Die(nil), dice...)
	if d.Platform == nil {
		return
	}
	for i, die := range o.Dice {
		o.Dice[i].Critical, o.Dice[i].Fumble = d.Platform.Critical.Contains(die.Face), d.Platform.Fumble.Contains(die.Face)
	}
	var compounds [][]Die
	for rest := o.Dice; len(rest) > 0; rest = rest[CompoundLen(rest):] {
		compounds = append(compounds, rest[:CompoundLen(rest)])
	}
	slices.SortStableFunc(compounds, func(a, b []Die) int { return d.Platform.Order * cmp.Compare(a[0].Value, b[0].Value) })
	o.Dice = slices.Concat(compounds...)
}
