package syntax

import "github.com/houserules/houserules/dice/notation/internal/interval"

// ranges bound how many dice are kept, the value of each, and their total.
type ranges struct{ dice, values, totals interval.Interval }

// counts bounds how many dice are rolled before any modifier.
func (d *Dice) counts() interval.Interval {
	if d.Computed != nil && d.Computed.Count != nil {
		return d.Computed.Count.Bounds().Abs()
	}
	return interval.Only(d.Count)
}

// ranges follows the bounds of the dice through each modifier.
func (d *Dice) ranges() ranges {
	dice, values := d.counts(), d.Faces
	for i := range d.Modifiers {
		m := &d.Modifiers[i]
		hit, miss := m.When.Split(values)
		switch {
		case m.Ranks():
			rank := d.Modifiers[i : i+1]
			dice = interval.New(Kept(rank, dice.Lo), Kept(rank, dice.Hi))
		case m.Selects():
			dice.Lo = 0
		case m.Clamps():
			values = interval.New(m.Clamp(values.Lo), m.Clamp(values.Hi))
		case m.Rerolls() && m.NeedsAllDice():
			values = values.Hull(d.Faces)
		case m.NeedsAllDice():
			values, dice.Hi = values.Hull(d.Faces), interval.Add(dice.Hi, m.Limit)
		case hit.IsEmpty():
		case m.Rerolls():
			_, last := m.NewDice(d.Faces)
			values = miss.Hull(last)
		case m.Kind == Compound:
			values = miss.Hull(hit.Add(m.chainBounds(d.Faces, nil)))
		default:
			before := dice
			again, last := m.NewDice(d.Faces)
			values, dice.Hi = values.Hull(again).Hull(last), interval.Mul(dice.Hi, 2)
			if !again.IsEmpty() {
				dice.Hi = interval.Mul(dice.Hi, interval.Inf)
			}
			if i == len(d.Modifiers)-1 { // then each die and those that it adds stand alone, which gives exact bounds
				each := d.Scoring.Bounds(hit).Add(m.chainBounds(d.Faces, d.Scoring))
				return ranges{dice, values, before.Mul(each.Hull(d.Scoring.Bounds(miss)))}
			}
		}
	}
	return ranges{dice, values, dice.Mul(d.Scoring.Bounds(values))}
}

// NewDice bounds the values of the dice that a reroll or an explosion rolls: those
// that lead to yet another die, and those that are the last.
func (m *Modifier) NewDice(faces interval.Interval) (again, last interval.Interval) {
	if !m.Repeats() {
		return interval.Empty, faces
	}
	again, last = m.When.Split(faces)
	penalty := interval.Only(-m.Penalty())
	return again.Add(penalty), last.Add(penalty)
}

// chainBounds holds the score of all the dice that one explosion adds.
func (m *Modifier) chainBounds(faces interval.Interval, s *Scoring) interval.Interval {
	again, last := m.NewDice(faces)
	return s.Bounds(again).Mul(interval.AtLeast(0)).Hull(interval.Only(0)).Add(s.Bounds(last))
}
