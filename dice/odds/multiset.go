package odds

import (
	"math/big"
	"slices"

	"github.com/houserules/houserules/internal/counting"
)

// A multiset is a choice of how many of n dice show each face, or of how many of n
// cards are of each kind. Its branches go from all of the first kind to all of the
// last: two dice of three sides go 200, 110, 101, 020, 011, 002.
type multiset struct {
	w       *walker
	n       int
	held    []int // the cards of each kind in the deck; nil for dice
	counts  []int
	product [2]big.Int // scratch
}

var _ counting.Counter = (*walker)(nil)

// RollCounts is part of [counting.Counter].
func (w *walker) RollCounts(n, sides int) []int { return w.drawMultiset(n, sides, nil) }

// PickCounts is part of [counting.Counter].
func (w *walker) PickCounts(n int, held []int) []int {
	if len(held) == 0 {
		return nil
	}
	return w.drawMultiset(n, len(held), held)
}

func (w *walker) drawMultiset(n, kinds int, held []int) []int {
	if w.at == len(w.path) {
		m := &multiset{w: w, n: n, held: slices.Clone(held), counts: make([]int, kinds)}
		m.fill(0, n)
		w.facts.note(w.key(), multisetFact(n, kinds, held))
		d := w.push(0, m.branches(), m)
		d.bytes = 16 * int64(kinds)
		w.Hold(d.bytes)
		w.weigh(d, m.allWays())
	}
	m := replay[*multiset](w)
	if m.n != n || len(m.counts) != kinds || !slices.Equal(m.held, held) {
		w.Stop(errDiffers)
	}
	w.Charge(int64(kinds) / 8)
	if w.rechecking {
		w.Charge(multisetWork(kinds, held))
	}
	if w.order == scrambled {
		w.unordered.Order = shuffled(w.key())
	}
	return m.counts
}

// multisetFact describes the draw of a multiset.
func multisetFact(n, kinds int, held []int) uint64 {
	return mixAll(mix(mix(drawsMultiset, uint64(n)), uint64(kinds)), held)
}

func (m *multiset) fingerprint() uint64 { return mixAll(0, m.counts) }

// most returns the greatest count that a kind can have.
func (m *multiset) most(kind int) int {
	if m.held == nil {
		return m.n
	}
	return m.held[kind]
}

// fill shares n among the kinds from first on, as early as they can take it.
func (m *multiset) fill(first, n int) {
	for kind := first; kind < len(m.counts); kind++ {
		m.counts[kind] = min(n, m.most(kind))
		n -= m.counts[kind]
	}
}

// next takes one from the last kind that has room for it further on.
func (m *multiset) next() {
	later, room := 0, false
	for kind, count := range slices.Backward(m.counts) {
		if count > 0 && room {
			m.counts[kind]--
			m.fill(kind+1, later+1)
			return
		}
		later += count
		room = room || count < m.most(kind)
	}
}

// ways returns the multinomial coefficient for dice, and the hypergeometric one for cards.
func (m *multiset) ways() *big.Int {
	ways, spare := m.product[0].SetInt64(1), &m.product[1]
	left := m.n
	for kind, count := range m.counts {
		from := left
		if m.held != nil {
			from = m.held[kind]
		}
		if 0 < count && count < from {
			ways, spare = times(spare, ways, m.w.binomial(from, count)), ways // the binomial is above one
		}
		left -= count
	}
	return ways
}

// allWays returns the sum of the ways of all branches.
func (m *multiset) allWays() *big.Int {
	if m.held == nil {
		return power(big.NewInt(int64(len(m.counts))), m.n)
	}
	return m.w.binomial(sum(m.held), m.n)
}

// branches returns the number of multisets, or maxRuns+1 if that is less.
func (m *multiset) branches() int {
	if m.held == nil {
		// This is n+sides-1 choose n.
		branches := int64(1)
		for i := 1; i <= m.n && branches <= maxRuns; i++ {
			branches = branches * int64(len(m.counts)-1+i) / int64(i)
		}
		return int(min(branches, maxRuns+1))
	}
	// hands[i] is the number of multisets of least+i cards from the kinds so far,
	// among those that the other kinds can complete.
	hands, least, left := []int{1}, 0, sum(m.held)
	var next []int
	for _, held := range m.held {
		left -= held
		lo, hi := max(least, m.n-left), min(m.n, least+len(hands)-1+held)
		next = append(next[:0], make([]int, hi-lo+1)...)
		all := 0
		for i, ways := range hands {
			for size := max(lo, least+i); size <= min(hi, least+i+held); size++ {
				next[size-lo] += ways
				all += ways
				if all > maxRuns {
					return maxRuns + 1
				}
			}
		}
		hands, next, least = next, hands, lo
	}
	return hands[0]
}

// binomial returns n choose k, which the caller must not change. k must be from 0 to n.
func (w *walker) binomial(n, k int) *big.Int {
	k = min(k, n-k)
	if n >= len(w.binomials) {
		w.binomials = append(w.binomials, make([][]*big.Int, n+1-len(w.binomials))...)
	}
	for i := len(w.binomials[n]); i <= k; i++ {
		c := big.NewInt(1)
		if i > 0 {
			c.Mul(w.binomials[n][i-1], big.NewInt(int64(n-i+1))).Quo(c, big.NewInt(int64(i)))
		}
		w.Hold(intBytes(c))
		w.binomials[n] = append(w.binomials[n], c)
	}
	return w.binomials[n][k]
}

func power(base *big.Int, n int) *big.Int { return new(big.Int).Exp(base, big.NewInt(int64(n)), nil) }

func sum(counts []int) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	return total
}
