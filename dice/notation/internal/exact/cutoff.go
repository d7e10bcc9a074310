package exact

import (
	"math"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/fault"
)

// A modifier is a [syntax.Modifier] with how far its explosions are followed. A chain
// is the dice that one explosion adds, each of which but the last exploded again.
type modifier struct {
	syntax.Modifier
	depth   int             // the most dice in one chain
	repeats int             // the most dice that explode again, in all the chains together
	exact   bool            // whether longer chains could change nothing, so that no roll is left out
	keep    syntax.Modifier // the keep that makes it so, if the explosion adds dice
}

func (m modifier) leavesOut() bool { return !m.exact }

// changesCount reports whether m can make one die into none or several.
func (m modifier) changesCount() bool { return m.AddsDice() || m.Selects() }

// withoutCutoffs is for modifiers that have no explosion among them.
func withoutCutoffs(plain []syntax.Modifier) (modifiers []modifier) {
	for _, m := range plain {
		modifiers = append(modifiers, modifier{Modifier: m, exact: true})
	}
	return modifiers
}

const (
	// negligible is the chance that the first cutoff leaves out. The nth leaves out
	// 1/n² of it, so that any number of cutoffs stay far below one in 10¹².
	negligible = 1e-14
	// tooDeep is a number of explosions that no budget could follow.
	tooDeep = 1 << 17
	// maxExactCases bounds the cases that are told apart to leave nothing out.
	maxExactCases = 300
)

// withCutoffs returns the modifiers of t in a simpler form that has the same odds,
// and the most dice that are then added up.
func (c *counter) withCutoffs(t *term) (modifiers []modifier, drawn int) {
	d := t.Dice
	simple := simplified(d)
	dice, drawn := d.Count, d.Count
	for i := range simple {
		m := modifier{Modifier: simple[i], exact: true}
		switch {
		case m.Ranks():
			dice = syntax.Kept(simple[i:i+1], dice)
		case m.Explodes() && m.Limit > 0:
			dice, drawn = dice+min(m.Limit, tooDeep), drawn+min(m.Limit, tooDeep)
		case m.Explodes():
			c.setCutoff(&m, t, dice, simple[i+1:])
			added := dice + m.repeats
			if i == 0 && m.Repeats() && m.Kind != syntax.Penetrate {
				added = m.repeats // the term's own dice are then the first of each chain
			}
			drawn += added
			if m.AddsDice() {
				dice += added
			}
			if max(m.depth, drawn-d.Count) >= tooDeep {
				c.Stop(c.TooLong())
			}
		}
		modifiers = append(modifiers, m)
	}
	return modifiers, drawn
}

// simplified leaves out the keeps and drops that drop nothing, and moves clamps ahead
// of the others, whose choice they do not disturb.
func simplified(d *syntax.Dice) []syntax.Modifier {
	var modifiers, ranks []syntax.Modifier
	dice := d.Count
	for i, m := range d.Modifiers {
		switch left := syntax.Kept(d.Modifiers[i:i+1], dice); {
		case m.Clamps():
			modifiers = append(modifiers, m)
		case !m.Ranks():
			modifiers, ranks = append(append(modifiers, ranks...), m), nil
			if m.AddsDice() {
				dice = interval.Inf
			}
		case left < dice || dice == interval.Inf:
			ranks, dice = append(ranks, m), left
		}
	}
	return append(modifiers, ranks...)
}

// cappedForComparison returns the left side of n, or dice that compare the same and
// are quicker to count. In (10d10!!kh5)>=40 a die above 40 settles the comparison
// whatever its value, so it can be clamped, and its explosion need not be followed.
func cappedForComparison(n *syntax.Binary) syntax.Node {
	d, _ := syntax.Unwrap(n.Left).(*syntax.Dice)
	target := n.Right.Bounds().Hi
	if !n.Op.Compares() || d == nil || d.Scoring != nil || canBeNegative(d) || target < 0 || target >= interval.Max {
		return n.Left
	}
	if slices.ContainsFunc(d.Modifiers, syntax.Modifier.AddsDice) { // a clamp would not end such explosions
		return n.Left
	}
	capped := *d
	capped.Modifiers = append(slices.Clip(d.Modifiers), syntax.Modifier{Kind: syntax.LowerTo, N: target + 1})
	return &capped
}

// setCutoff decides how far to follow the explosions of a number of dice.
func (c *counter) setCutoff(m *modifier, t *term, dice int, later []syntax.Modifier) {
	d := t.Dice
	again, _ := m.NewDice(d.Faces)
	if again.IsEmpty() {
		return
	}
	c.cutoffs++
	c.Charge(t.fresh.size() * smallMulWork)
	chance := t.fresh.chanceOf(m.When)
	if chance == 1 {
		c.Check(fault.New(syntax.ErrInvalid, syntax.NeverEnds))
	}
	limit := negligible / float64(c.cutoffs) / float64(c.cutoffs)
	m.depth, m.repeats = 1+mostRepeats(1, chance, limit/float64(max(dice, 1))), mostRepeats(dice, chance, limit)
	m.exact = false
	if m.Kind == syntax.Compound {
		for depth := 1; depth <= m.depth && !canBeNegative(d); depth++ {
			if scoreAlikeFrom(interval.Mul(depth, again.Lo), later, d.Scoring) {
				m.depth, m.exact = depth, true
			}
		}
		return
	}
	if next := slices.IndexFunc(later, func(m syntax.Modifier) bool { return !m.Clamps() }); next >= 0 {
		m.keep = later[next]
		m.exact = m.keep.Keeps() && multisets(again.Size()+1, float64(m.keep.N)) <= maxExactCases
	}
}

// mostRepeats returns a number of repeats that the chains pass with a chance
// below limit. It uses no function whose last digit depends on the platform.
func mostRepeats(chains int, chance, limit float64) int {
	n := float64(chains)
	m := math.Ceil(n * chance / (1 - chance))
	// From the mean on, weight is at least the chance of exactly m repeats.
	for weight := 1.0; m < tooDeep; m++ {
		ratio := float64(chance*(n+m)) / (m + 1)
		weight *= ratio
		if weight/(1-ratio) < limit {
			break
		}
	}
	return int(min(m, tooDeep))
}

// scoreAlikeFrom reports whether all values of n or more end with the same score.
func scoreAlikeFrom(n int, later []syntax.Modifier, s *syntax.Scoring) bool {
	divides := func(values interval.Interval) bool { return values.Divides(interval.AtLeast(n)) }
	for _, m := range later {
		if m.Kind == syntax.LowerTo && m.N <= n {
			return true
		}
		if m.Kind == syntax.LowerTo || slices.ContainsFunc(m.When, divides) {
			return false
		}
	}
	return s.IsAlikeFrom(n)
}

// canBeNegative reports whether any of the dice could have a value below zero.
func canBeNegative(d *syntax.Dice) bool {
	return d.Faces.Lo < 0 || slices.ContainsFunc(d.Modifiers, func(m syntax.Modifier) bool { return m.Kind == syntax.LowerTo && m.N < 0 })
}

// greatestDraw returns the most that one draw can add to a sum.
func greatestDraw(d *syntax.Dice) int {
	greatest := d.Faces.Hi
	for _, m := range d.Modifiers {
		if m.Kind == syntax.RaiseTo {
			greatest = max(greatest, m.N)
		}
	}
	return greatest
}

// missingTotals holds the total of any roll with an explosion that is not followed.
// It is narrow only where one long chain must make a high total.
func missingTotals(d *syntax.Dice, modifiers []modifier, most int) interval.Interval {
	i := slices.IndexFunc(modifiers, modifier.leavesOut)
	if i < 0 {
		return interval.Empty
	}
	m, later := modifiers[i], modifiers[i+1:]
	again, _ := m.NewDice(d.Faces)
	switch {
	case canBeNegative(d), d.Scoring != nil && m.Kind == syntax.Compound, d.Scoring.HasFailures():
	case len(later) == 0, m.Kind == syntax.Compound && len(later) == 1 && later[0].Kind == syntax.KeepHighest:
		return d.Bounds().Intersect(interval.AtLeast(min(interval.Mul(m.depth, d.Scoring.Bounds(again).Lo), most)))
	}
	return d.Bounds()
}
