package exact

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/internal/fault"
)

// A term counts one [syntax.Dice].
type term struct {
	*meter
	*syntax.Dice
	fresh distribution // one die as it is rolled
	// scoreOf gives what a kept die adds to the total. If it is nil, that is its value.
	scoreOf func(value int) int
	// added has the score of the dice that one explosion adds, by how many modifiers follow it.
	added map[int]distribution
	// A higher value or score takes more dice than are followed, so it is left out.
	maxValue, maxScore int
}

func (c *counter) dice(d *syntax.Dice) result {
	if totals := d.Bounds(); totals.Lo == totals.Hi {
		return result{certain(totals.Lo), nil, interval.Empty}
	}
	t, modifiers := c.newTerm(d)
	return c.withMissing(result{distribution: t.sumOfKept(modifiers)}, missingTotals(d, modifiers, t.maxScore))
}

// newTerm returns the term for some dice, and the modifiers to apply to it.
func (c *counter) newTerm(d *syntax.Dice) (*term, []modifier) {
	t := &term{meter: c.meter, Dice: d, fresh: c.uniform(d), added: map[int]distribution{}, maxValue: interval.Inf, maxScore: interval.Inf}
	if d.Scoring != nil {
		t.scoreOf = d.Scoring.Of
	}
	if d.Redraw != nil {
		t.fresh = t.changed(t.fresh, modifier{Modifier: *d.Redraw})
	}
	modifiers, drawn := c.withCutoffs(t) // with no explosion, nothing is cut off and both maxima stay infinite
	if slices.ContainsFunc(modifiers, modifier.leavesOut) {
		t.maxValue = interval.Mul(drawn, greatestDraw(d))
		t.maxScore = t.maxValue
		if d.Scoring.IsCount() {
			t.maxScore = interval.Mul(drawn, 1+len(d.Scoring.Extra))
		}
	}
	return t, modifiers
}

// sumOfKept chooses among the three methods of the package comment.
func (t *term) sumOfKept(modifiers []modifier) distribution {
	first := slices.IndexFunc(modifiers, modifier.NeedsAllDice)
	if first < 0 {
		return t.repeat(t.score(t.fresh, modifiers), t.Count, t.maxScore)
	}
	ranks, rest := leadingRanks(modifiers[first:])
	from, to := syntax.Window(ranks, t.Count)
	atOneEnd := from == 0 || to == t.Count
	if !atOneEnd || from == to || len(rest) > 0 || slices.ContainsFunc(modifiers[:first], modifier.changesCount) {
		return t.pooled(t.freshPool(), modifiers)
	}
	return t.keepBest(t.changedByAll(t.fresh, modifiers[:first]), t.Count, to-from, to == t.Count, t.Scoring)
}

func (t *term) freshPool() *pool {
	p := t.newPool()
	p.add(multiset("").with(p.kind(t.fresh), t.Count), one())
	return p
}

// pooled follows a pool up to the last modifier that needs all the dice. After that,
// each kept die goes through the other modifiers by itself.
func (t *term) pooled(p *pool, modifiers []modifier) distribution {
	last := len(modifiers)
	for last > 0 && !modifiers[last-1].NeedsAllDice() {
		last--
	}
	for last > 0 && modifiers[last-1].Ranks() { // a final run of these is applied while summing
		last--
	}
	ranks, later := leadingRanks(modifiers[last:])
	return t.rankedSum(t.modified(p, modifiers[:last]), ranks, func(value int) distribution { return t.score(certain(value), later) })
}

// modified returns a pool after some modifiers.
func (t *term) modified(p *pool, modifiers []modifier) *pool {
	for i := range t.rounds(len(modifiers), uneven) {
		before := p
		switch m := modifiers[i]; {
		case m.Ranks() && i > 0 && modifiers[i-1].Ranks(): // it was applied with the one before
			continue
		case m.Ranks():
			ranks, _ := leadingRanks(modifiers[i:])
			p = t.rankedDice(p, ranks)
		case m.Selects() || m.Highest > 0 || m.Lowest > 0:
			p = t.selected(p, m)
		case m.AddsDice() || m.Limit > 0:
			p = t.exploded(p, m, i == 0 && m.Kind == syntax.Explode && m.Limit == 0)
		default:
			p = p.changed(func(die distribution) distribution { return t.changed(die, m) })
		}
		t.Release(before.bytes)
	}
	return p
}

// leadingRanks is [syntax.LeadingRanks] for modifiers with cutoffs.
func leadingRanks(modifiers []modifier) (ranks []syntax.Modifier, rest []modifier) {
	for len(modifiers) > 0 && modifiers[0].Ranks() {
		ranks, modifiers = append(ranks, modifiers[0].Modifier), modifiers[1:]
	}
	return ranks, modifiers
}

// newDie returns the two branches of a die that m rolls: the one that leads to yet
// another die, and the one that is the last.
func (t *term) newDie(m modifier) (again, last distribution) {
	if !m.Repeats() {
		return impossible(), t.fresh
	}
	again, last = t.split(t.fresh, m.When)
	if last.isEmpty() && m.Limit == 0 {
		t.Check(fault.New(syntax.ErrInvalid, syntax.NeverEnds))
	}
	return t.shifted(again, -m.Penalty()), t.shifted(last, -m.Penalty())
}

// changed returns the value of a die after a modifier that leaves it one die.
func (t *term) changed(die distribution, m modifier) distribution {
	if m.Clamps() {
		return t.mapped(die, m.Clamp)
	}
	hit, miss := t.split(die, m.When)
	if hit.isEmpty() {
		return die
	}
	again, last := t.newDie(m)
	if m.Rerolls() {
		return t.either(miss, t.scaled(last.given(), hit.listed(), die.denominator))
	}
	return t.either(miss, t.sum(hit, t.chain(again, last, m.depth, t.maxValue, m.exact)))
}

func (t *term) changedByAll(die distribution, modifiers []modifier) distribution {
	for i := range t.rounds(len(modifiers), uneven) {
		die = t.changed(die, modifiers[i])
	}
	return die
}

// score returns what a die, with all that it sets off, adds to the total. None of
// the modifiers needs all the dice.
func (t *term) score(die distribution, modifiers []modifier) distribution {
	i := slices.IndexFunc(modifiers, modifier.changesCount)
	if i < 0 {
		die = t.changedByAll(die, modifiers)
		if t.scoreOf == nil {
			return die
		}
		return t.mapped(die, t.scoreOf)
	}
	m, later := modifiers[i], modifiers[i+1:]
	hit, miss := t.split(t.changedByAll(die, modifiers[:i]), m.When)
	switch {
	case m.Selects():
		kept, dropped := miss, hit
		if m.Kind == syntax.KeepSelected {
			kept, dropped = hit, miss
		}
		return t.either(t.score(kept, later), t.mapped(dropped, func(int) int { return 0 }))
	case hit.isEmpty():
		return t.score(miss, later)
	}
	added := t.addedBy(m, later)
	return t.either(t.score(miss, later), t.sum(t.score(hit, later), added))
}

// addedBy returns the score of the dice that one explosion adds.
func (t *term) addedBy(m modifier, later []modifier) distribution {
	d, ok := t.added[len(later)]
	if !ok {
		again, last := t.newDie(m)
		d = t.chain(t.score(again, later), t.score(last, later), m.depth, t.maxScore, false)
		t.Hold(d.bytes())
		t.added[len(later)] = d
	}
	return d
}

// chain returns the sum of any number of rolls of again and then one of last, which
// are the two branches of one die. It follows up to depth rolls, and sums of up to
// most. If complete is set, the final roll ends the chain whichever branch it takes.
func (m *meter) chain(again, last distribution, depth, most int, complete bool) distribution {
	switch {
	case again.isEmpty():
		return last
	case again.bounds() == interval.Only(0): // the rolls before the last change nothing, however many they are
		return m.scaled(last, again.denominator, again.unlisted())
	}
	sums := last
	if complete {
		sums = m.either(last, again)
	}
	for range m.rounds(depth-1, growing) {
		sums = m.either(last, m.sum(sums, again).upTo(most))
	}
	return sums
}
