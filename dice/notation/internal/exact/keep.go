package exact

import (
	"math/big"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// keepBest returns the distribution of the score of the k highest, or lowest, of n
// dice. The package comment has an example.
//
// Take each value in turn, from the best, as that of the worst die that is kept. Say that it
// scores s, and that one die has t ways to tie with it and w ways to be worse. Let B(x) be the
// polynomial of the better values: the coefficient of x^i is their ways to score i. With d = n-k
// dice dropped, the value adds this to the polynomial of the total:
//
//	sum over b from 0 to k-1 of  C(n, b) · B(x)^b · tail(n-b) · x^((k-b)·s)
//
// That chooses which b dice are better, and scores them. Of the other n-b, at most d may be worse,
// so that ties fill the k-b places that are left. The ways for that are a binomial tail:
//
//	tail(m) = sum over j from 0 to d of  C(m, j) · w^j · t^(m-j)
//
// One die more ties or is worse, but it may not be worse if d already are. So each tail follows
// from the one before, starting with tail(d) = (t+w)^d:
//
//	tail(m+1) = (t+w) · tail(m) - excess(m),  where  excess(m) = C(m, d) · w^(d+1) · t^(m-d)
//
// Horner's rule adds up the powers of B(x), from b = k-1 down to 0.
func (m *meter) keepBest(die distribution, n, k int, highest bool, s *syntax.Scoring) distribution {
	scores := s.Bounds(die.bounds())
	m.checkFinite(scores.Mul(interval.Only(k)))
	denominator, width := m.power(die.denominator, n), scores.Size()-1
	bits := denominator.BitLen()
	m.Need(float64(3*k-2) * width * entryBytes(bits))
	totals := m.newRow(float64(k)*width+1, bits)
	sums, spare := m.newRow(float64(k-1)*width+1, bits), m.newRow(float64(k-1)*width+1, bits)
	better := m.newRow(width+1, die.bits()) // the coefficients of B(x)
	seen := interval.Empty                  // the scores of the values so far
	choose := m.binomials(n, k)
	tieOrWorse, worse := new(big.Int), die.listed() // t+w and w
	var product, small big.Int
	for step := range m.rounds(len(die.values), growing) {
		i := step
		if highest {
			i = len(die.values) - 1 - step
		}
		tie, score := &die.ways[i], s.Of(die.values[i])
		tieOrWorse.Set(worse)
		worse.Sub(worse, tie)
		seen = seen.Hull(interval.Only(score))
		var changes []change
		if k > 1 {
			changes = m.changesOf(better[seen.Lo-scores.Lo : seen.Hi-scores.Lo+1])
		}
		// After each round, sums[i] is the ways for the dice placed so far to score round·seen.Lo + i.
		tail, excess := m.power(tieOrWorse, n-k), m.power(worse, n-k+1)
		size := 1
		sums[0].SetInt64(0)
		for round := range k {
			m.Charge(4*mulWork(bits, die.bits()) + mulWork(bits, choose[k-1-round].BitLen()))
			others := n - k + 1 + round // m, which is n-b
			tail.Sub(product.Mul(tail, tieOrWorse), excess)
			excess.Mul(product.Mul(excess, tie), small.SetInt64(int64(others)))
			excess.Quo(excess, small.SetInt64(int64(round+1)))
			if round > 0 {
				longer := size + seen.Hi - seen.Lo
				m.convolve(spare[:longer], sums[:size], changes)
				sums, spare, size = spare, sums, longer
			}
			tiedTerm := &sums[round*(score-seen.Lo)] // the coefficient of x^((k-b-1)·s)
			tiedTerm.Add(tiedTerm, product.Mul(tail, &choose[n-others]))
		}
		from := (k-1)*(seen.Lo-scores.Lo) + score - scores.Lo // the place in totals of sums[0] and the worst kept die
		for at := range size {
			totals[from+at].Add(&totals[from+at], &sums[at])
		}
		better[score-scores.Lo].Add(&better[score-scores.Lo], tie)
	}
	return fromRow(k*scores.Lo, totals, denominator)
}

// binomials returns the ways to choose 0 to k-1 of n things.
func (m *meter) binomials(n, k int) []big.Int {
	m.allocate(float64(k), n)
	row := make([]big.Int, k)
	row[0].SetInt64(1)
	for i := 1; i < k; i++ {
		row[i].Quo(row[i].Mul(&row[i-1], bigInt(n-i+1)), bigInt(i))
	}
	return row
}
