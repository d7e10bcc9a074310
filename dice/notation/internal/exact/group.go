package exact

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

func (c *counter) group(g *syntax.Group) result {
	if g.OfDice {
		return c.groupOfDice(g)
	}
	members := c.parts(g.Members...)
	missing := c.missingOf(g.Members, members, g.BoundsGiven)
	ranks, selections := syntax.LeadingRanks(g.Modifiers)
	if len(selections) > 0 || syntax.Kept(ranks, len(members)) < len(members) {
		return c.withMissing(c.keptMembers(g, members), missing)
	}
	var all result
	for i, member := range members {
		if g.Success != nil {
			member = c.combined(true, func(x []fraction.Fraction) (fraction.Fraction, error) { return g.Score(x[0]), nil }, member)
		}
		if i > 0 {
			member = c.apply(syntax.Add, g.IsWhole(), all, member)
		}
		all = member
	}
	return c.withMissing(all, missing)
}

// keptMembers treats the members as a pool of dice. Fractions are first multiplied by
// their common denominator.
func (c *counter) keptMembers(g *syntax.Group, members []result) result {
	var fractions []fraction.Fraction
	for _, member := range members {
		fractions = append(fractions, member.fractions...)
	}
	c.Charge(float64(len(fractions)) * 2 * fractionWork)
	scale := fraction.CommonDenominator(fractions)
	if !scale.IsFinite() {
		c.Check(syntax.Overflow())
	}
	unit := result{certain(scale.Floor()), nil, interval.Empty}
	dice := make([]distribution, len(members))
	for i, member := range members {
		if fractions != nil {
			member = c.pairwise(syntax.Multiply, true, member, unit)
		}
		dice[i] = member.distribution
	}
	t := &term{meter: c.meter}
	if g.Success != nil {
		t.scoreOf = func(value int) int { return g.Score(fraction.Whole(value).Div(scale)).Floor() }
	}
	r := result{distribution: t.pooled(c.poolOf(dice), withoutCutoffs(g.Modifiers))}
	if g.IsWhole() {
		return r
	}
	return c.pairwise(syntax.Divide, false, r, unit)
}

// groupOfDice joins the pools of the members, and keeps or drops among all their dice.
func (c *counter) groupOfDice(g *syntax.Group) result {
	all, missing := c.poolOf(nil), interval.Empty
	for _, member := range g.Members {
		t, modifiers := c.newTerm(member.(*syntax.Dice))
		all = all.joined(t.modified(t.freshPool(), modifiers))
		if slices.ContainsFunc(modifiers, modifier.leavesOut) {
			missing = g.Bounds()
		}
	}
	return c.withMissing(result{distribution: c.rankedSum(all, g.Modifiers, certain)}, missing)
}
