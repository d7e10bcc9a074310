package odds

import (
	"math"
	"math/big"
	"slices"
)

// A dealer lists the ways in which the hands of a fold can show one face.
//
// It encodes the dice left in all the hands as one number in mixed radix: with hands
// of 3 and 5 dice, the places are 1 and 4, so 2 and 5 left is 2*1 + 5*4.
type dealer struct {
	w       *walker
	hands   []hand
	faces   span
	all     int64    // every die left
	total   *big.Int // the ways to roll and deal everything
	counts  []int    // of the deal being yielded
	bytes   int64    // held in the budget
	product big.Int  // scratch
}

// A hand is one pool of dice, or one of the hands from a deck.
type hand struct {
	*supply
	size        int
	column      int     // in the counts
	place       int64   // in the mixed radix
	last        bool    // of the hands from its supply
	ways, spare big.Int // scratch
}

// A supply is what a source has of each face.
type supply struct {
	die   *Dist[int]  // nil for a deck
	cards map[int]int // by face
	// Of the current face:
	powers []*big.Int // of a die's weight, from the 0th; nil if it lacks the face
	held   int        // cards that show it, or for a die 1 if it has the face
	later  int        // cards or faces that are still to come
}

func newDealer(w *walker, r Rand, site uint64, l layout) *dealer {
	d := &dealer{w: w, faces: l.known, total: big.NewInt(1), counts: make([]int, l.width)}
	for n, src := range l.sources {
		s := d.newSupply(r, mix(site, uint64(n)), src)
		undealt := len(src.cards)
		for i, size := range src.hands {
			place := d.all + 1
			if place > math.MaxInt64/int64(size+1) {
				w.Stop(tooBig("the fold has too many pools", "use fewer"))
			}
			d.all += place * int64(size)
			d.hands = append(d.hands, hand{supply: s, size: size, column: l.columns[len(d.hands)], place: place, last: i == len(src.hands)-1})
			if src.isDeck {
				d.total.Mul(d.total, w.binomial(undealt, size))
				undealt -= size
			} else {
				d.total.Mul(d.total, power(s.die.total, size))
			}
		}
	}
	w.Check(d.faces.check())
	return d
}

func (d *dealer) newSupply(r Rand, site uint64, src source) *supply {
	if src.isDeck {
		s := &supply{cards: map[int]int{}, later: len(src.cards)}
		for _, face := range src.cards {
			s.cards[face]++
		}
		return s
	}
	die := newDist[int](big.NewInt(int64(max(src.sides, 1))), src.sides)
	for face := range src.sides {
		die.add(face+1, one)
	}
	if src.rule != nil && src.hands[0] > 0 {
		results := count(d.w, site, func() (int, error) { return src.rule(r) })
		die, d.faces = results.Dist, d.faces.with(results.outcomes...)
		d.bytes += results.bytes
	}
	return &supply{die: &die, later: die.Len()}
}

// turnTo moves on to the next face.
func (d *dealer) turnTo(face int) {
	for i := range d.hands {
		h := &d.hands[i]
		if !h.last {
			continue
		}
		h.held, h.powers = h.cards[face], nil
		if h.die != nil {
			if at, ok := h.die.find(face); ok {
				h.held, h.powers = 1, d.powersOf(&h.die.weights[at], h.size)
			}
		}
		h.later -= h.held
	}
}

func (d *dealer) powersOf(weight *big.Int, most int) []*big.Int {
	powers := slices.Repeat([]*big.Int{one}, most+1)
	if weight.Cmp(one) == 0 {
		return powers
	}
	bytes := int64(most) * int64(most) * int64(weight.BitLen()) / 16
	d.w.Need(bytes)
	for k := range most {
		d.w.Charge(productWork(powers[k], weight))
		powers[k+1] = new(big.Int).Mul(powers[k], weight)
	}
	return powers
}

// deal yields each way for the dice that are left to show the face, with the dice then left.
func (d *dealer) deal(left int64, yield func(left int64, ways *big.Int)) {
	d.dealFrom(0, left, one, 0, 0, yield)
}

// dealFrom deals to the hands from the ith on. Earlier hands from the same deck have
// taken some cards of this face, and still need some of later faces.
func (d *dealer) dealFrom(i int, left int64, ways *big.Int, taken, needed int, yield func(int64, *big.Int)) {
	if i == len(d.hands) {
		yield(left, ways)
		return
	}
	h := &d.hands[i]
	n := int(left / h.place % int64(h.size+1))
	least, most := h.bounds(n, taken, needed)
	for k := least; k <= most; k++ {
		d.w.Charge(1)
		d.counts[h.column] += k
		after, product := left-int64(k)*h.place, d.waysWith(h, ways, n, k, taken)
		if h.last {
			d.dealFrom(i+1, after, product, 0, 0, yield)
		} else {
			d.dealFrom(i+1, after, product, taken+k, needed+n-k, yield)
		}
		d.counts[h.column] -= k
	}
}

// bounds returns how few and how many of a hand's n dice or cards can show the face.
func (h *hand) bounds(n, taken, needed int) (least, most int) {
	if h.die == nil {
		return max(0, n+needed-h.later), min(n, h.held-taken)
	}
	if h.later == 0 {
		least = n
	}
	return least, n * h.held
}

// waysWith multiplies ways by those in which k of a hand's n dice or cards show the face.
func (d *dealer) waysWith(h *hand, ways *big.Int, n, k, taken int) *big.Int {
	switch {
	case k == 0:
		return ways
	case h.die == nil:
		return times(&h.ways, ways, d.w.binomial(h.held-taken, k))
	case h.powers[k] != one:
		d.w.Charge(productWork(ways, h.powers[k]))
		ways = times(&h.spare, ways, h.powers[k])
	}
	return times(&h.ways, ways, d.w.binomial(n, k))
}
