package exact

import (
	"math/big"
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// An explosion adds the dice of one modifier to a pool. The modifier may also be a reroll
// with a limit, which is an explosion that takes away the dice that caused it.
type explosion struct {
	*meter
	modifier
	next        *pool
	again, last distribution     // the two branches of an added die
	hit         distribution     // the branch of a fresh die that the modifier applies to
	chains      map[int][]branch // what each number of chains can add
}

// A branch is one way for some dice to fall.
type branch struct {
	dice      multiset
	exploding int // how many of them explode
	chance    *big.Rat
}

// exploded returns p after an explosion that adds dice. If p's dice are fresh, they
// are simply the first of each chain.
func (t *term) exploded(p *pool, m modifier, fresh bool) *pool {
	x := explosion{meter: t.meter, modifier: m, next: t.newPool(), chains: map[int][]branch{}}
	x.again, x.last = t.newDie(m)
	x.hit, _ = t.split(t.fresh, m.When)
	if fresh {
		x.extend(branch{exploding: t.Count, chance: one()})
		return x.next
	}
	hits, misses := make([]outcome, len(p.kinds)), make([]outcome, len(p.kinds))
	for i, die := range p.kinds {
		hit, miss := t.split(die, m.When)
		hits[i], misses[i] = x.outcome(hit), x.outcome(miss)
	}
	for i := range t.rounds(len(p.dice), uneven) {
		branches := []branch{{chance: p.chances[p.dice[i]]}}
		for kind, n := range p.dice[i].all() {
			branches = x.divide(branches, n, hits[kind], misses[kind])
		}
		for _, b := range branches {
			x.extend(b)
		}
	}
	return x.next
}

// An outcome is a die's exploding or not: the chance of that, and the kind of die that it then is.
type outcome struct {
	kind   int
	chance *big.Rat
}

func (x *explosion) outcome(d distribution) outcome {
	if d.isEmpty() {
		return outcome{chance: new(big.Rat)}
	}
	return outcome{x.next.kind(d.given()), new(big.Rat).SetFrac(d.listed(), d.denominator)}
}

// divide adds n dice of one kind to each branch, once for each number of them that could explode.
func (x *explosion) divide(branches []branch, n int, hit, miss outcome) (divided []branch) {
	choose := x.binomials(n, n+1)
	for k := range x.rounds(n+1, uneven) {
		if k > 0 && hit.chance.Sign() == 0 || k < n && miss.chance.Sign() == 0 {
			continue
		}
		share := x.times(new(big.Rat).SetInt(&choose[k]), x.times(x.raised(hit.chance, k), x.raised(miss.chance, n-k)))
		for _, b := range branches {
			dice := b.dice.with(miss.kind, n-k)
			if !x.Rerolls() { // followLimited puts back those that are not rerolled
				dice = dice.with(hit.kind, k)
			}
			divided = append(divided, branch{dice, b.exploding + k, x.times(b.chance, share)})
		}
	}
	return divided
}

// extend adds to the next pool every way for b to go on.
func (x *explosion) extend(b branch) {
	switch {
	case x.chains[b.exploding] != nil:
	case x.Limit > 0:
		x.chains[b.exploding] = x.followLimited(b.exploding)
	default:
		x.chains[b.exploding] = x.follow(b.exploding)
	}
	for _, added := range x.chains[b.exploding] {
		dice := b.dice
		for kind, n := range added.dice.all() {
			dice = dice.with(kind, n)
		}
		x.next.add(dice, x.times(b.chance, added.chance))
	}
}

// follow returns the dice that the chains can add. Each chain has one last die,
// and the number of the others has a negative binomial distribution.
func (x *explosion) follow(chains int) []branch {
	kinds, limit := x.repeating()
	open := []branch{{multiset("").with(x.next.kind(x.last.given()), chains), 0, one()}}
	var full []branch // those with enough dice that more would change nothing
	waysSoFar := x.last.listed()
	for _, die := range kinds {
		// Leaving aside the kinds still to come, dice of this kind can fall into the gap
		// before any die that is already there.
		waysSoFar.Add(waysSoFar, die.listed())
		kind, again := x.next.kind(die.given()), new(big.Rat).SetFrac(die.listed(), waysSoFar)
		ends := new(big.Rat).Sub(one(), again)
		var longer []branch
		for _, b := range open {
			gaps := chains + b.exploding
			chance, rest := x.times(b.chance, x.raised(ends, gaps)), new(big.Rat).Set(b.chance)
			for n := range x.rounds(limit-b.exploding, growing) {
				if chance.Sign() == 0 {
					break
				}
				longer = append(longer, branch{b.dice.with(kind, n), b.exploding + n, chance})
				x.chargeFractions(rest, chance)
				rest.Sub(rest, chance)
				chance = x.times(chance, x.times(again, big.NewRat(int64(gaps+n), int64(n+1))))
			}
			if x.exact {
				full = append(full, branch{b.dice.with(kind, limit-b.exploding), limit, rest})
			}
		}
		open = longer
	}
	return append(full, open...)
}

// followLimited is follow for a modifier with a limit. It adds one die at a time, for as
// long as some die is waiting for one.
func (x *explosion) followLimited(waiting int) (done []branch) {
	again, last := x.outcome(x.again), x.outcome(x.last)
	chances := []*big.Rat{one()} // by how many of the added dice go again
	for added := 0; len(chances) > 0; added++ {
		var next []*big.Rat
		for agains, chance := range chances {
			left := waiting + agains - added
			switch {
			case chance == nil || chance.Sign() == 0:
			case left > 0 && added < x.Limit:
				next = append(next, make([]*big.Rat, agains+2-len(next))...)
				next[agains], next[agains+1] = x.plus(next[agains], x.times(chance, last.chance)), x.times(chance, again.chance)
			case x.Rerolls():
				done = append(done, branch{multiset("").with(last.kind, added-agains).with(x.outcome(x.hit).kind, left), 0, chance})
			default:
				done = append(done, branch{multiset("").with(last.kind, added-agains).with(again.kind, agains), 0, chance})
			}
		}
		chances = next
	}
	return done
}

// repeating returns the kinds of added dice that explode again, and how many of them
// are too many to follow. Before a keep they are taken face by face from the best,
// since once there are enough to fill it, any more would be dropped.
func (x *explosion) repeating() (kinds []distribution, limit int) {
	if !x.exact {
		return []distribution{x.again}, x.repeats + 1
	}
	for i := range x.again.values {
		kinds = append(kinds, distribution{x.again.values[i : i+1], x.again.ways[i : i+1], x.again.denominator})
	}
	if x.keep.Kind == syntax.KeepHighest {
		slices.Reverse(kinds)
	}
	return kinds, x.keep.N
}
