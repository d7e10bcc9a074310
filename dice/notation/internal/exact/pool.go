package exact

import (
	"math/big"
	"slices"
)

// A pool is the odds of some dice before their values are looked at. Each die is of
// some kind, such as "did not explode", and the pool has the chance of each multiset
// of kinds. Given the multiset, the dice are independent.
type pool struct {
	*meter
	kinds   []distribution // of the value of a die of each kind
	dice    []multiset     // in the order of their making, so that the work is repeatable
	chances map[multiset]*big.Rat
	bytes   float64 // held on the meter
}

func one() *big.Rat { return big.NewRat(1, 1) }

func (m *meter) newPool() *pool { return &pool{meter: m, chances: map[multiset]*big.Rat{}} }

// poolOf returns the pool that has one die with each of these distributions.
func (m *meter) poolOf(dice []distribution) *pool {
	p, all := m.newPool(), multiset("")
	for _, die := range dice {
		all = all.with(p.kind(die), 1)
	}
	p.add(all, one())
	return p
}

// kind returns the number of the kind with this distribution, adding it if it is new.
func (p *pool) kind(d distribution) int {
	p.Charge(10 * (float64(len(p.kinds)) + d.size()))
	same := func(a, b big.Int) bool { return a.Cmp(&b) == 0 }
	i := slices.IndexFunc(p.kinds, func(k distribution) bool {
		return slices.Equal(k.values, d.values) && k.denominator.Cmp(d.denominator) == 0 && slices.EqualFunc(k.ways, d.ways, same)
	})
	if i < 0 {
		p.grow(d.bytes())
		i, p.kinds = len(p.kinds), append(p.kinds, d)
	}
	return i
}

// add adds to the chance of a multiset.
func (p *pool) add(dice multiset, chance *big.Rat) {
	p.Charge(entryWork + 2*float64(len(dice)))
	if before, ok := p.chances[dice]; ok {
		p.chances[dice] = p.plus(before, chance)
	} else if chance.Sign() > 0 {
		p.grow(float64(len(dice)) + 3*entryBytes(chance.Denom().BitLen()))
		p.dice, p.chances[dice] = append(p.dice, dice), chance
	}
}

func (p *pool) grow(bytes float64) {
	p.Hold(bytes)
	p.bytes += bytes
}

// joined returns the pool that has the dice of p and those of q.
func (p *pool) joined(q *pool) *pool {
	both := p.newPool()
	both.kinds = slices.Concat(p.kinds, q.kinds)
	p.Expect(float64(len(p.dice)) * float64(len(q.dice)) * fractionWork)
	for _, ours := range p.dice {
		for _, theirs := range q.dice {
			dice := ours
			for kind, n := range theirs.all() {
				dice = dice.with(len(p.kinds)+kind, n)
			}
			both.add(dice, p.times(p.chances[ours], q.chances[theirs]))
		}
	}
	return both
}

// changed returns the pool after each die has been through f.
func (p *pool) changed(f func(distribution) distribution) *pool {
	next := p.newPool()
	kinds := make([]int, len(p.kinds))
	for i := range p.rounds(len(kinds), uneven) {
		kinds[i] = next.kind(f(p.kinds[i]))
	}
	for _, dice := range p.dice {
		var moved multiset
		for kind, n := range dice.all() {
			moved = moved.with(kinds[kind], n)
		}
		next.add(moved, p.chances[dice])
	}
	return next
}
