package odds

// A fold is counted by dynamic programming over the faces, as in Liu, "Icepool:
// Efficient Computation of Dice Pool Probabilities" (2022). After each face there is a
// layer of states, grouped by how many dice each hand has left. The next face takes
// every number of those dice in turn, with a binomial weight, and equal states merge.

import "math/big"

// Fold rolls or deals the pools in order, and goes through their faces from the highest
// down, passing a state from one call of step to the next. It returns the last state.
// In each call, counts[i] is how many dice of pool i show that face; [Cards] has a
// count for each of its hands. The slice lasts only for the call.
//
//	// The size of the largest set of equal faces in 100d10.
//	odds.Fold(r, 0, func(widest, face int, counts []int) int {
//		return max(widest, counts[0])
//	}, odds.Dice(100, dice.D10))
//
// No number is skipped, even if no die shows it. The faces run from the highest to the
// lowest that [Dice] and [Cards] can show, and that [Rolls] did show, and may span
// 10,000 numbers. To go from the lowest up, negate the faces of Rolls or Cards.
//
// Under [Of], equal states merge after each face, so the work grows with the number
// of states and not of rolls. Keep in the state only what the answer needs. Step
// must depend on nothing but its arguments, make no draws, and have no side effects.
func Fold[S comparable](r Rand, start S, step func(state S, face int, counts []int) S, pools ...Pool) (S, error) {
	if err := checkRule(r, step != nil); err != nil {
		return start, err
	}
	if err := checkPools(pools); err != nil {
		return start, err
	}
	w := walkerOf(r)
	if w == nil {
		return playFold(r, start, step, newLayout(pools))
	}
	return choose(w, func() *tally[S] { return countFold(w, r, start, step, newLayout(pools)) }), nil
}

func playFold[S comparable](r Rand, start S, step func(S, int, []int) S, l layout) (S, error) {
	faces, columns := l.known, l.columns
	shown := map[int][]int{} // the column of each die that shows a face
	for _, s := range l.sources {
		hands, err := s.roll(r)
		if err != nil {
			return start, err
		}
		for i, hand := range hands {
			faces = faces.with(hand...)
			for _, face := range hand {
				shown[face] = append(shown[face], columns[i])
			}
		}
		columns = columns[len(hands):]
	}
	if err := faces.check(); err != nil {
		return start, err
	}
	state, counts := start, make([]int, l.width)
	for face := range faces.descending {
		clear(counts)
		for _, column := range shown[face] {
			counts[column]++
		}
		state = step(state, face, counts)
	}
	return state, nil
}

func countFold[S comparable](w *walker, r Rand, start S, step func(S, int, []int) S, l layout) *tally[S] {
	d := newDealer(w, r, l)
	defer w.advise(adviceFold)()
	var from, to layer[S]
	from.at(w, d.all).credit(&w.budget, start, one)
	counts := make([]int, l.width)
	var weight big.Int
	for face := range d.faces.descending {
		d.turnTo(face)
		for i, before := range from.left.outcomes {
			states := from.states[i]
			if states.Len() == 0 {
				continue
			}
			d.deal(before, func(after int64, ways *big.Int) {
				next := to.at(w, after)
				// Play knows only the faces that Rolls showed, so it starts at the highest die
				// and ends at the lowest, unless Dice or Cards have faces beyond them.
				started := after != d.all || l.known.some && face <= l.known.hi
				unfinished := before != 0 || l.known.some && face >= l.known.lo
				for j, state := range states.outcomes {
					if started && unfinished {
						copy(counts, d.counts)
						state = step(state, face, counts)
					}
					w.Charge(1 + productWork(&states.weights[j], ways))
					next.credit(&w.budget, state, weight.Mul(&states.weights[j], ways))
				}
			})
			states.reset(&w.budget)
		}
		from, to = to, from
	}
	results := from.at(w, 0)
	w.Release(d.bytes + tallyBytes*int64(len(from.states)+len(to.states)))
	results.total = d.total
	return results
}

// tallyBytes is the memory of an empty tally in a layer.
const tallyBytes = 192

// A layer holds the weight of each state, for each number of dice left.
type layer[S comparable] struct {
	left   set[int64] // as a dealer encodes them
	states []*tally[S]
}

func (l *layer[S]) at(w *walker, left int64) *tally[S] {
	i, added := l.left.insert(left)
	if added {
		w.Hold(tallyBytes)
		l.states = append(l.states, new(tally[S]))
	}
	return l.states[i]
}
