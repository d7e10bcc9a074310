package exact

import (
	"math/big"

	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
)

// keepBest returns the distribution of the score of the k highest, or lowest, of n
// dice. The package comment has an example.
//
// It takes each value in turn, from the best, as that of the worst die that is kept.
// Then from 0 to k-1 dice are better. Those are rolls of a die that has only the
// better values, so their sum is a power of that die's polynomial, and Horner's rule
// adds up all the powers.
func (m *meter) keepBest(die distribution, n, k int, highest bool, s *syntax.Scoring) distribution {
	scores := s.Bounds(die.bounds())
	m.checkFinite(scores.Mul(interval.Only(k)))
	denominator, width := m.power(die.denominator, n), scores.Size()-1
	bits := denominator.BitLen()
	m.Need(float64(3*k-2) * width * entryBytes(bits))
	totals := m.newRow(float64(k)*width+1, bits)
	sums, spare := m.newRow(float64(k-1)*width+1, bits), m.newRow(float64(k-1)*width+1, bits)
	better := m.newRow(width+1, die.bits()) // the ways of each score among the values so far
	seen := interval.Empty                  // the scores of those values
	choose := m.binomials(n, k)
	notBetter, worse := new(big.Int), die.listed()
	var product, small big.Int
	for step := range m.rounds(len(die.values), growing) {
		i := step
		if highest {
			i = len(die.values) - 1 - step
		}
		ways, score := &die.ways[i], s.Of(die.values[i])
		notBetter.Set(worse)
		worse.Sub(worse, ways)
		seen = seen.Hull(interval.Only(score))
		var changes []change
		if k > 1 {
			changes = m.changesOf(better[seen.Lo-scores.Lo : seen.Hi-scores.Lo+1])
		}
		// Each round has one better die fewer, and so one more of the others. After it:
		//   - fitting is the ways for the others to have at most n-k that are worse than this
		//     value, since only that many are dropped;
		//   - spoilt is the ways for one die more to bring that to n-k+1, which is
		//     C(others, n-k)·worse^(n-k+1)·ways^(round+1);
		//   - sums[i] is the ways for the dice placed so far to score round·seen.Lo + i.
		fitting, spoilt := m.power(notBetter, n-k), m.power(worse, n-k+1)
		size := 1
		sums[0].SetInt64(0)
		for round := range k {
			m.Charge(4*mulWork(bits, die.bits()) + mulWork(bits, choose[k-1-round].BitLen()))
			others := n - k + 1 + round // how many dice are not better
			fitting.Sub(product.Mul(fitting, notBetter), spoilt)
			spoilt.Mul(product.Mul(spoilt, ways), small.SetInt64(int64(others)))
			spoilt.Quo(spoilt, small.SetInt64(int64(round+1)))
			if round > 0 {
				longer := size + seen.Hi - seen.Lo
				m.convolve(spare[:longer], sums[:size], changes)
				sums, spare, size = spare, sums, longer
			}
			allAlike := &sums[round*(score-seen.Lo)] // the kept dice that are not better all have this score
			allAlike.Add(allAlike, product.Mul(fitting, &choose[n-others]))
		}
		from := (k-1)*(seen.Lo-scores.Lo) + score - scores.Lo // the place in totals of sums[0] and the worst kept die
		for at := range size {
			totals[from+at].Add(&totals[from+at], &sums[at])
		}
		better[score-scores.Lo].Add(&better[score-scores.Lo], ways)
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
