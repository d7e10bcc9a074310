package exact

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// A ranking applies keeps and drops to a pool. It goes through the values from one
// end, and at each chooses how many of the dice that are left show it. So it meets
// the dice in sorted order, and knows which of them fall in the window that is kept.
// Rolls in the same state are merged, and one that has filled its window is finished.
//
// This is the dynamic programming of Liu, "Icepool: Efficient Computation of Dice
// Pool Probabilities" (2022).
type ranking struct {
	*pool
	ranks    []syntax.Modifier
	downward bool
	// score gives what a kept die of some value adds to the sum. If it is nil, the
	// ranking notes the kept dice themselves.
	score func(value int) distribution

	values   []int      // of all the kinds, in the order in which they are met
	later    []*big.Int // for each kind, the ways of the values that are still to come
	open     *states
	finished *states
}

// A state is how far a roll has got.
type state struct {
	left       multiset // the dice that have no value yet
	kept       multiset // by the index of their value, if the ranking notes them
	skip, take int      // how many dice come before the window, and how many it still needs
}

// states holds, for each state, the ways of each sum of the dice kept so far.
type states struct {
	*meter
	order []state // that of their making, so that the work is repeatable
	sums  map[state]*builder
	bytes float64 // held on the meter
}

func (m *meter) newStates() *states { return &states{meter: m, sums: map[state]*builder{}} }

// put starts a state off with these sums.
func (t *states) put(s state, sums *builder) {
	t.Charge(entryWork/2 + float64(len(s.left)+len(s.kept)))
	t.grow(300 + float64(len(s.left)+len(s.kept)) + sums.bytes)
	t.order, t.sums[s] = append(t.order, s), sums
}

// add credits a state with some sums, each n times.
func (t *states) add(s state, sums distribution, n *big.Int) {
	t.Charge(entryWork + 2*float64(len(s.left)+len(s.kept)))
	if t.sums[s] == nil {
		t.put(s, t.newBuilder())
	}
	b := t.sums[s]
	before := b.bytes
	b.addAll(sums, n)
	t.grow(b.bytes - before)
}

func (t *states) grow(bytes float64) {
	t.Hold(bytes)
	t.bytes += bytes
}

// rankedSum returns the distribution of the total score of the dice that ranks keep.
func (m *meter) rankedSum(p *pool, ranks []syntax.Modifier, score func(value int) distribution) distribution {
	r := ranking{pool: p, ranks: ranks, score: score}
	denominator := r.run()
	return r.finished.sums[state{}].distribution(denominator)
}

// rankedDice returns the pool of the dice that ranks keep, with a kind for each value.
func (m *meter) rankedDice(p *pool, ranks []syntax.Modifier) *pool {
	for _, dice := range p.dice { // refuse at once if the dice of one kind can be kept in too many ways
		dropped := dice.size() - syntax.Kept(ranks, dice.size())
		for kind, n := range dice.all() {
			m.Expect(multisets(p.kinds[kind].size(), float64(n-dropped)) * fractionWork)
		}
	}
	r := ranking{pool: p, ranks: ranks}
	denominator, next := new(big.Rat).SetFrac(bigInt(1), r.run()), m.newPool()
	for _, value := range r.values {
		next.kinds = append(next.kinds, certain(value))
	}
	for _, s := range r.finished.order {
		next.add(s.kept, m.times(new(big.Rat).SetInt(r.finished.sums[s].distribution(nil).listed()), denominator))
	}
	m.Release(r.finished.bytes)
	return next
}

// run fills r.finished, and returns the denominator of its ways.
func (r *ranking) run() *big.Int {
	most := 0
	for _, dice := range r.dice {
		most = max(most, dice.size())
	}
	from, to := syntax.Window(r.ranks, most)
	r.downward = most-from <= to // start from the end that is nearer to the window

	faces := r.faces()
	scores, scale := r.scores()
	denominator := r.start(scale)
	at := 0 // the index of the face's value
	met, limit := make([]int, len(r.kinds)), r.MaxWork
	widest := slices.MaxFunc(scores, func(a, b distribution) int { return cmp.Compare(a.size(), b.size()) })
	for i := range r.rounds(len(faces), uneven*widest.size()) {
		f := faces[i]
		if f.value != r.values[at] {
			at++
		}
		// A state lasts until the last face of its kind, and costs at least as much at each.
		met[f.kind]++
		if r.Work()+r.leastWork(f.kind)*float64(len(r.kinds[f.kind].values)-met[f.kind]) > limit {
			r.Stop(r.TooLong())
		}
		r.later[f.kind].Sub(r.later[f.kind], f.ways)
		before := r.open
		r.open = r.newStates()
		// Rolls with no die of this kind go first, so that they can keep their builders.
		for _, s := range before.order {
			if s.left.count(f.kind) == 0 {
				r.open.put(s, before.sums[s])
			}
		}
		for _, s := range before.order {
			if s.left.count(f.kind) > 0 {
				r.advance(s, before.sums[s].distribution(bigInt(1)), f, at, scores[at])
			}
		}
		r.Release(before.bytes)
	}
	r.Release(r.open.bytes)
	return denominator
}

// leastWork returns no more than the work of advancing the open states past a face of one kind.
func (r *ranking) leastWork(kind int) (work float64) {
	for _, s := range r.open.order {
		moves := min(s.left.count(kind), s.skip+s.take)
		work += float64(moves) * (2*entryWork + r.open.sums[s].leastWork())
	}
	return work
}

// A face is one value of one kind of die.
type face struct {
	value, kind int
	ways        *big.Int
}

// faces returns the faces of all the kinds in order, and sets r.values and r.later.
func (r *ranking) faces() (faces []face) {
	for kind, die := range r.kinds {
		r.allocate(2*die.size(), 0)
		r.later = append(r.later, die.listed())
		for i, value := range die.values {
			faces = append(faces, face{value, kind, &die.ways[i]})
		}
	}
	slices.SortFunc(faces, func(a, b face) int { return cmp.Or(cmp.Compare(a.value, b.value), cmp.Compare(a.kind, b.kind)) })
	if r.downward {
		slices.Reverse(faces)
	}
	for _, f := range faces {
		r.values = append(r.values, f.value)
	}
	r.values = slices.Compact(r.values)
	return faces
}

// scores returns the score of each value, in whole ways out of scale.
func (r *ranking) scores() (scores []distribution, scale *big.Int) {
	scores, scale = make([]distribution, len(r.values)), bigInt(1)
	for i, value := range r.values {
		r.Charge(callWork)
		scores[i] = certain(0)
		if r.score != nil {
			scores[i] = r.score(value)
		}
		r.grow(scores[i].bytes())
		scale = lcm(scale, scores[i].denominator)
	}
	for i, d := range scores {
		scores[i] = r.scaled(d, new(big.Int).Quo(scale, d.denominator), bigInt(1))
		scores[i].denominator = bigInt(1)
	}
	return scores, scale
}

// start puts each multiset of the pool in its first state, and returns a denominator over
// which all the ways of the ranking are whole numbers.
func (r *ranking) start(scale *big.Int) *big.Int {
	starts, shares, denominator := make([]state, len(r.dice)), make([]*big.Rat, len(r.dice)), bigInt(1)
	for i := range r.rounds(len(r.dice), uneven) {
		dice := r.dice[i]
		from, to := syntax.Window(r.ranks, dice.size())
		starts[i] = state{left: dice, skip: from, take: to - from}
		if r.downward {
			starts[i].skip = dice.size() - to
		}
		ways := r.power(scale, to-from)
		for kind, n := range dice.all() {
			ways.Mul(ways, r.power(r.kinds[kind].denominator, n))
		}
		shares[i] = r.times(r.chances[dice], new(big.Rat).SetFrac(bigInt(1), ways))
		r.Charge(fractionWork + 4*mulWork(denominator.BitLen(), denominator.BitLen()))
		denominator = lcm(denominator, shares[i].Denom())
	}
	r.open, r.finished = r.newStates(), r.newStates()
	for i, s := range starts {
		ways := new(big.Int).Quo(denominator, shares[i].Denom())
		ways.Mul(ways, shares[i].Num())
		if s.take == 0 {
			r.finished.add(state{}, certain(0), ways.Mul(ways, r.anyLater(s.left)))
		} else {
			r.open.add(s, certain(0), ways)
		}
	}
	return denominator
}

// anyLater returns the ways for dice to show any of the values that are still to come.
func (r *ranking) anyLater(dice multiset) *big.Int {
	ways := bigInt(1)
	for kind, n := range dice.all() {
		ways.Mul(ways, r.power(r.later[kind], n))
	}
	return ways
}

// advance moves a roll on by each number of its dice that could show a face. The
// face's value has the index at, and this score.
func (r *ranking) advance(s state, sums distribution, f face, at int, score distribution) {
	dice, later := s.left.count(f.kind), r.later[f.kind]
	filling := r.power(new(big.Int).Add(f.ways, later), dice) // the ways for enough to show it to fill the window
	showing := bigInt(1)                                      // the ways for exactly n to show it
	for n := 0; s.take > 0; n++ {
		if later.Sign() > 0 || n == dice {
			r.open.add(s, sums, showing)
			if dice-n >= s.skip+s.take {
				filling.Sub(filling, new(big.Int).Mul(showing, r.power(later, dice-n)))
			}
		}
		if n == dice {
			return
		}
		r.Charge(entryWork + 3*mulWork(showing.BitLen(), f.ways.BitLen()))
		showing.Quo(showing.Mul(showing.Mul(showing, f.ways), bigInt(dice-n)), bigInt(n+1))
		s.left = s.left.with(f.kind, -1)
		switch {
		case s.skip > 0:
			s.skip--
		case r.score == nil:
			s.take, s.kept = s.take-1, s.kept.with(at, 1)
		default:
			s.take, sums = s.take-1, r.sum(sums, score)
		}
	}
	others := s.left.with(f.kind, -s.left.count(f.kind))
	r.finished.add(state{kept: s.kept}, sums, filling.Mul(filling, r.anyLater(others)))
}
