package odds

// A fold is counted by dynamic programming over the faces, as in Liu, "Icepool:
// Efficient Computation of Dice Pool Probabilities" (2022). After each face there is a
// layer of states, grouped by how many dice each hand has left. The next face takes
// every number of those dice in turn, with a binomial weight, and equal states merge.

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/houserules/houserules/internal/meter"
)

// Fold rolls or deals the pools in order, and goes through their faces from the highest down,
// passing a state from one call of step to the next. It returns the last state. In each call,
// counts[i] is how many dice of pool i show that face; [Cards] has a count for each of its hands.
// The slice lasts only for the call.
//
//	// The number of pairs in 12d10.
//	odds.Fold(r, 0, func(pairs, face int, counts []int) int {
//		return pairs + counts[0]/2
//	}, odds.Dice(12, dice.D10))
//
// No number is skipped, even if no die shows it. The faces run from the highest to the lowest that
// [Dice] and [Cards] can show, and that [Rolls] did show, and may span 10,000 numbers.
//
// Under [Of], equal states merge after each face, so the work grows with the number of states and
// not of rolls. Keep in the state only what the answer needs. Step must depend on nothing but its
// arguments, make no draws, and have no side effects.
func Fold[S comparable](r Rand, start S, step func(state S, face int, counts []int) S, pools ...Pool) (S, error) {
	return fold[S]{start: start, step: step}.run(r, pools)
}

// FoldUp is [Fold] from the lowest face up. It makes the same draws.
func FoldUp[S comparable](r Rand, start S, step func(state S, face int, counts []int) S, pools ...Pool) (S, error) {
	return fold[S]{start: start, step: step, up: true}.run(r, pools)
}

type fold[S comparable] struct {
	layout
	start    S
	step     func(S, int, []int) S
	up       bool
	ours     bool // the step is this package's, and needs no checking
	compares bool // == tells whether two states have the same contents
	// shortcut, if there is one, counts the fold in a quicker way, or else returns nil.
	shortcut func(*dealer) *tally[S]
}

func (f fold[S]) run(r Rand, pools []Pool) (S, error) {
	if err := cmp.Or(checkRule(r, f.step != nil), checkPools(pools)); err != nil {
		return f.start, err
	}
	if w := walkerOf(r); w != nil {
		if w.repeating {
			w.Charge(newLayout(pools).setupWork())
		}
		return choose(w, f.helpers(pools), func(site uint64) *tally[S] {
			f.layout = newLayout(pools)
			return f.sealed(&w.Meter).count(w, r, site)
		}), nil
	}
	f.layout = newLayout(pools)
	if p := playerOf(r); p != nil {
		return playFold(p, r, f), nil
	}
	return f.play(r, r)
}

// helpers returns those that call a function of the rule's.
func (f fold[S]) helpers(pools []Pool) (used helpers) {
	if !f.ours {
		used = usesFold
	}
	for _, p := range pools {
		used |= p.helpers
	}
	return used
}

// sealed returns the fold with a step that stops the meter if it changes what its state points to.
func (f fold[S]) sealed(m *meter.Meter[int64]) fold[S] {
	if f.compares = f.ours || !traitsOf[S]().pointers; f.compares {
		return f
	}
	step := f.step
	f.step = func(state S, face int, counts []int) S {
		before := fingerprint(state)
		next := step(state, face, counts)
		if fingerprint(state) != before {
			m.Stop(errChanged)
		}
		return next
	}
	return f
}

// play draws Dice and Cards from dice, and gives r to the rule of any Rolls.
func (f fold[S]) play(dice, r Rand) (S, error) {
	shown, err := f.roll(dice, r)
	if err != nil {
		return f.start, err
	}
	slices.SortFunc(shown, func(a, b die) int { return cmp.Compare(b.face, a.face) })
	faces := f.known
	if len(shown) > 0 {
		faces = faces.with(shown[0].face, shown[len(shown)-1].face)
	}
	if err := faces.check(); err != nil {
		return f.start, err
	}
	if f.up {
		slices.Reverse(shown)
	}
	state, counts := f.start, make([]int, f.width)
	for i := range faces.size() {
		face := faces.nth(i, f.up)
		clear(counts)
		for ; len(shown) > 0 && shown[0].face == face; shown = shown[1:] {
			counts[shown[0].column]++
		}
		state = f.step(state, face, counts)
	}
	return state, nil
}

func (f fold[S]) count(w *walker, r Rand, site uint64) *tally[S] {
	w.facts.note(mix(site, foldsPools), f.poolsHash())
	d := newDealer(w, r, site, f.layout)
	advice := adviceFold
	if f.ours {
		advice = adviceFewer
	}
	defer w.advise(advice)()
	defer w.Release(d.bytes)
	if f.shortcut != nil {
		if results := f.shortcut(d); results != nil {
			return results
		}
	}
	empty := newTally[S](nil)
	from, to := layer[S]{empty: empty}, layer[S]{empty: empty}
	from.at(w, d.all).credit(&w.budget, f.start, one)
	counts := make([]int, f.width)
	var weight big.Int
	for n := range d.faces.size() {
		face := d.faces.nth(n, f.up)
		d.turnTo(face)
		// Play knows only the faces that Rolls showed, so it starts at the first die and ends at
		// the last, unless Dice or Cards have faces beyond them.
		pastFirst, beforeLast := f.known.some && face <= f.known.hi, f.known.some && face >= f.known.lo
		if f.up {
			pastFirst, beforeLast = beforeLast, pastFirst
		}
		for i, before := range from.left.outcomes {
			states := from.states[i]
			if states.Len() == 0 {
				continue
			}
			d.deal(before, func(after int64, ways *big.Int) {
				next := to.at(w, after)
				played := (after != d.all || pastFirst) && (before != 0 || beforeLast)
				w.Charge(int64(states.Len()) * (1 + productWork(&states.weights[0], ways)))
				for j, state := range states.outcomes {
					if played {
						copy(counts, d.counts)
						state = f.step(state, face, counts)
					}
					next.credit(&w.budget, state, times(&weight, &states.weights[j], ways))
				}
			})
			states.reset(&w.budget)
		}
		from, to = to, from
	}
	results := from.at(w, 0)
	w.Release(tallyBytes * int64(len(from.states)+len(to.states)))
	results.total = d.total
	return results
}

// tallyBytes is the memory of an empty tally in a layer.
const tallyBytes = 256

// A layer holds the weight of each state, for each number of dice left.
type layer[S comparable] struct {
	left   set[int64] // as a dealer encodes them
	states []*tally[S]
	empty  *tally[S] // to copy
}

func (l *layer[S]) at(w *walker, left int64) *tally[S] {
	i, added := l.left.insert(left)
	if added {
		w.Hold(tallyBytes)
		l.states = append(l.states, new(*l.empty))
	}
	return l.states[i]
}
