// Package stats estimates means and rates from samples, with 95% confidence intervals.
// It keeps running sums, so its memory does not grow with the samples.
package stats

import (
	"fmt"
	"math"
)

// Every product here that feeds a sum is converted first. That forbids a fused
// multiply-add, so the figures are the same on every platform.

// z is the number of standard errors either side of a 95% interval.
const z = 1.959963984540054

// An Estimate is a measured mean with its 95% confidence interval. Each public package that
// measures something has an alias for it.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// String returns text such as "0.25 (0.2108 to 0.2892)".
func (e Estimate) String() string { return fmt.Sprintf("%.4g (%.4g to %.4g)", e.Mean, e.Low, e.High) }

// A Mean averages observations. The zero Mean has none.
type Mean struct {
	n                       int
	mean, squaredDeviations float64
}

// Add counts an observation by Welford's method, which loses no precision when the
// mean is far larger than the variance.
func (m *Mean) Add(x float64) {
	m.n++
	delta := x - m.mean
	m.mean += delta / float64(m.n)
	m.squaredDeviations += float64(delta * (x - m.mean))
}

// Len returns the number of observations.
func (m Mean) Len() int { return m.n }

// Estimate returns the mean with Student's interval. It needs two observations.
func (m Mean) Estimate() Estimate {
	n := float64(m.n)
	margin := float64(student(m.n-1) * math.Sqrt(m.squaredDeviations/(n-1)/n))
	return Estimate{m.mean, m.mean - margin, m.mean + margin}
}

// A Rate sums observations that are small whole numbers, such as 1 for a win and 0
// for a loss. The zero Rate has none.
type Rate struct{ N, Sum, Squares int64 }

// Add counts an observation.
func (r *Rate) Add(x int) {
	r.N++
	r.Sum += int64(x)
	r.Squares += int64(x * x)
}

// Estimate returns the mean as a fraction of the most that an observation can be. The
// interval is Agresti and Coull's, which adds z*z imagined observations, half at each extreme.
func (r Rate) Estimate(most int) Estimate {
	const imagined = z * z
	sum, squares := float64(r.Sum)/float64(most), float64(r.Squares)/float64(most*most)
	n := float64(r.N) + imagined
	centre := (sum + imagined/2) / n
	variance := (squares+imagined/2)/n - float64(centre*centre)
	margin := float64(z * math.Sqrt(variance/n))
	return Estimate{sum / float64(r.N), max(centre-margin, 0), min(centre+margin, 1)}
}

// student returns the 97.5% point of Student's t distribution, to three decimals.
// It takes the place of z when the variance is itself an estimate.
func student(freedom int) float64 {
	if few := [...]float64{12.7062, 4.3027, 3.1824, 2.7764, 2.5706}; freedom <= len(few) {
		return few[freedom-1]
	}
	// Fisher's expansion in powers of 1/freedom.
	const z2 = z * z
	const (
		g1 = z * (z2 + 1) / 4
		g2 = z * ((5*z2+16)*z2 + 3) / 96
		g3 = z * (((3*z2+19)*z2+17)*z2 - 15) / 384
		g4 = z * ((((79*z2+776)*z2+1482)*z2-1920)*z2 - 945) / 92160
	)
	n := float64(freedom)
	return z + (g1+(g2+(g3+g4/n)/n)/n)/n
}
