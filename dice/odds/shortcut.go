package odds

// A sum of dice that are all alike needs no hash tables: the weights fit in rows, indexed by how
// far the sum is from the best that it could be. These shortcuts return nil for any other pool, and
// for a die whose faces are so far apart that most of a row would be empty.

import "math/big"

// A uniform is a pool of dice that are all alike.
type uniform struct {
	*dealer
	n     int
	faces []big.Int // the weight of each, from the best
	best  int
	sign  int // of a step from the best face
}

func (d *dealer) uniform(up bool) (u uniform, ok bool) {
	const sparse = 4
	h := &d.hands[0]
	if len(d.hands) > 1 || h.die == nil || h.size == 0 || h.die.Len() == 0 || d.faces.size() > sparse*h.die.Len() {
		return u, false
	}
	u = uniform{dealer: d, n: h.size, faces: make([]big.Int, d.faces.size()), best: d.faces.nth(0, up), sign: -1}
	if up {
		u.sign = 1
	}
	for i, face := range h.die.outcomes {
		u.faces[(face-u.best)*u.sign] = h.die.weights[i]
	}
	return u, true
}

// countSum adds the dice one at a time.
func (d *dealer) countSum() *tally[int] {
	u, ok := d.uniform(true)
	if !ok {
		return nil
	}
	size := u.n*(len(u.faces)-1) + 1
	d.w.Need(2 * int64(size) * intBytes(d.total))
	d.w.Expect(int64(u.n) * int64(size) * int64(len(u.faces)) / (2 * rowSpeed))
	sums, next := make([]big.Int, size), make([]big.Int, size)
	sums[0].SetInt64(1)
	for rolled := range u.n {
		from := sums[:rolled*(len(u.faces)-1)+1]
		for i := range u.faces {
			u.addTimes(next[i:], from, &u.faces[i])
		}
		for i := range from {
			from[i].SetInt64(0)
		}
		sums, next = next, sums
	}
	return fromRow(u, sums, func(i int) int { return u.n*u.best + i })
}

// countKept is the fold of Highest or Lowest, which ends each roll as soon as k dice are kept.
func (d *dealer) countKept(k int, up bool) *tally[kept] {
	u, ok := d.uniform(up)
	if k = min(k, u.n); !ok || k == 0 {
		return nil
	}
	width := len(u.faces) - 1
	d.w.Need((int64(k)*int64(k+1)/2*int64(width) + int64(k+1)) * intBytes(d.total))
	// rows[t][i] is the ways for just t dice to show the faces so far, with a sum that is i from
	// the best.
	rows := make([][]big.Int, k+1)
	for t := range rows {
		rows[t] = make([]big.Int, t*width+1)
	}
	rows[0][0].SetInt64(1)
	var rest, enough, ways, product big.Int
	for i := range u.faces {
		rest.Add(&rest, &u.faces[i])
	}
	notBetter := d.powersOf(&rest, u.n)
	for i := range u.faces {
		if u.faces[i].Sign() == 0 {
			continue
		}
		alike, worse := d.powersOf(&u.faces[i], k), d.powersOf(rest.Sub(&rest, &u.faces[i]), u.n)
		for t := k - 1; t >= 0; t-- {
			from, left := rows[t][:t*max(i-1, 0)+1], u.n-t
			enough.Set(notBetter[left]) // the ways for at least k-t of the dice left to show this face
			for c := range k - t {
				ways.Mul(d.w.binomial(left, c), alike[c])
				enough.Sub(&enough, product.Mul(&ways, worse[left-c]))
				if c > 0 {
					u.addTimes(rows[t+c][c*i:], from, &ways)
				}
			}
			u.addTimes(rows[k][(k-t)*i:], from, &enough)
		}
		notBetter = worse
	}
	return fromRow(u, rows[k], func(i int) kept { return kept{k, k*u.best + i*u.sign} })
}

// rowSpeed is how many entries of a row take a unit of work.
const rowSpeed = 3

// addTimes adds each entry of from, times a factor, to the entry of to in the same place.
func (u uniform) addTimes(to, from []big.Int, factor *big.Int) {
	u.w.Charge(2 + int64(len(from))*(1+rowSpeed*productWork(&from[len(from)/2], factor))/rowSpeed)
	for i := range from {
		addTo(&to[i], times(&u.product, &from[i], factor))
	}
}

func fromRow[T comparable](u uniform, row []big.Int, outcome func(i int) T) *tally[T] {
	u.w.Charge(4 * int64(len(row)))
	results := newTally[T](u.total)
	for i := range row {
		if row[i].Sign() > 0 {
			results.credit(&u.w.budget, outcome(i), &row[i])
		}
	}
	return results
}
