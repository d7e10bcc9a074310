package roller

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// diceTotal rolls some dice.
func (r *Roller) diceTotal(d *syntax.Dice) int {
	if d.Computed != nil {
		return r.computed(d)
	}
	if d.Modifiers == nil && d.Redraw == nil && r.outcome == nil { // then no die needs to be kept
		total, sides := 0, d.Sides()
		for range d.Count {
			total += d.Scoring.Of(d.Face(r.draw(sides)))
		}
		return total
	}
	dice := r.modified(make([]Die, 0, 2*syntax.UsualDice), d)
	total := r.score(dice, d.Scoring)
	if r.outcome != nil {
		r.outcome.note(d, dice)
	}
	return total
}

// computed rolls the count and the sides of some dice, and then the dice.
func (r *Roller) computed(d *syntax.Dice) int {
	count, sides, sign := d.Count, d.Sides(), 1
	if d.Computed.Count != nil {
		count = r.roll(d.Computed.Count).Floor()
		if count < 0 {
			count, sign = -count, -1
		}
		r.addDice(count)
	}
	if d.Computed.Sides != nil {
		sides = r.roll(d.Computed.Sides).Floor()
	}
	if r.err != nil {
		return 0
	}
	return sign * r.diceTotal(d.Resolve(count, sides))
}

// draw returns a number from 0 to sides-1.
func (r *Roller) draw(sides int) int {
	n := r.Source.IntN(sides)
	if r.KeepDraws {
		r.Draws = append(r.Draws, n+1)
	}
	return n
}

// addDice counts dice that the parser could not foresee against the limit.
func (r *Roller) addDice(n int) {
	r.dice = interval.Add(r.dice, n)
	if r.dice > r.Limits.Dice && r.err == nil {
		r.err = syntax.TooManyDice(r.Limits.Dice)
	}
}

// modified rolls some dice and applies each modifier in turn. It uses buffer if that has room.
func (r *Roller) modified(buffer []Die, d *syntax.Dice) []Die {
	half := cap(buffer) / 2
	dice, spare := slices.Grow(buffer[:0:half], d.Count), buffer[half:half]
	for sides := d.Sides(); len(dice) < d.Count && r.err == nil; {
		face := d.Face(r.draw(sides))
		dice = append(dice, Die{Face: face, Value: face})
	}
	if d.Redraw != nil {
		plain := *d
		plain.Redraw = nil
		dice, spare = r.rollAgain(spare[:0], dice, &plain, d.Redraw), dice
	}
	for rest := d.Modifiers; len(rest) > 0 && r.err == nil; {
		m, taken := &rest[0], 1
		switch {
		case m.Ranks() || m.Selects():
			ranks, _ := syntax.LeadingRanks(rest)
			taken = max(len(ranks), 1)
			drop(dice, rest[:taken])
		case m.Clamps():
			for i, die := range dice {
				if die.Fate == Kept {
					dice[i].Value = m.Clamp(die.Value)
				}
			}
		case m.NeedsAllDice():
			dice = r.rollAgainInTurn(dice, d, m)
		default:
			dice, spare = r.rollAgain(spare[:0], dice, d, m), dice
		}
		rest = rest[taken:]
	}
	return dice
}

// rollAgain appends dice to dst, each followed by those that m rolls because of it.
func (r *Roller) rollAgain(dst, dice []Die, d *syntax.Dice, m *syntax.Modifier) []Die {
	for len(dice) > 0 {
		first, size := len(dst), CompoundLen(dice)
		dst, dice = append(dst, dice[:size]...), dice[size:]
		cause, again := first, dst[first].Fate == Kept && m.When.Contains(dst[first].Value)
		for again {
			dst = r.rollFor(dst, cause, d, m)
			if r.err != nil {
				return dst
			}
			cause = len(dst) - 1
			if m.Kind == syntax.Compound {
				dst[cause].Fate = Compounded
				dst[first].Value = interval.Add(dst[first].Value, dst[cause].Face)
			}
			again = m.Repeats() && m.When.Contains(dst[cause].Face)
		}
	}
	return dst
}

// rollAgainInTurn is rollAgain for a modifier that has a limit, or that selects the highest
// or lowest dice. As on the platforms, each new die goes to the end and waits for its turn.
func (r *Roller) rollAgainInTurn(dice []Die, d *syntax.Dice, m *syntax.Modifier) []Die {
	var waiting, values []int
	for i, die := range dice {
		if die.Fate == Kept {
			waiting, values = append(waiting, i), append(values, die.Value)
		}
	}
	selected, left := m.Selected(values), cmp.Or(m.Limit, interval.Inf)
	for turn := 0; turn < len(waiting) && left > 0 && r.err == nil; turn++ {
		if !selected[turn] {
			continue
		}
		dice, left = r.rollFor(dice, waiting[turn], d, m), left-1
		if last := len(dice) - 1; m.Repeats() {
			waiting, selected = append(waiting, last), append(selected, m.When.Contains(dice[last].Face))
		}
	}
	return dice
}

// rollFor appends the die that m rolls because of dice[cause], after any that are redrawn.
func (r *Roller) rollFor(dice []Die, cause int, d *syntax.Dice, m *syntax.Modifier) []Die {
	if m.Rerolls() {
		dice[cause].Fate = Rerolled
	} else {
		dice[cause].Exploded = true
	}
	for mayRedraw := d.Redraw != nil; ; mayRedraw = d.Redraw.Repeats() {
		r.addDice(1)
		if r.err != nil {
			return dice
		}
		face := d.Face(r.draw(d.Sides()))
		added := Die{Face: face, Value: face - m.Penalty(), Added: true, Part: m.Kind == syntax.Compound}
		if !mayRedraw || !d.Redraw.When.Contains(face) {
			return append(dice, added)
		}
		added.Fate = Rerolled
		dice = append(dice, added)
	}
}

// drop marks the dice that some keeps and drops do not leave.
func drop(dice []Die, modifiers []syntax.Modifier) {
	values, gone := slices.Grow(make([]int, 0, syntax.UsualDice), len(dice)), slices.Grow(make([]bool, 0, syntax.UsualDice), len(dice))
	for i := range dice {
		values, gone = append(values, dice[i].Value), append(gone, dice[i].Fate != Kept)
	}
	syntax.Drop(modifiers, values, gone)
	for i := range dice {
		if gone[i] && dice[i].Fate == Kept {
			dice[i].Fate = Dropped
		}
	}
}

// score totals the kept dice, and marks those that are counted.
func (r *Roller) score(dice []Die, s *syntax.Scoring) int {
	total := 0
	for i := range dice {
		d := &dice[i]
		if d.Fate != Kept {
			continue
		}
		total = interval.Add(total, s.Of(d.Value))
		if s != nil {
			d.Success, d.Failure = s.Marks(d.Value)
			d.Extra = uint8(s.ExtraSuccesses(d.Value))
		}
	}
	if !interval.Finite(total) {
		r.err = cmp.Or(r.err, syntax.Overflow())
	}
	return total
}
