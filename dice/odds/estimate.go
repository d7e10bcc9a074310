package odds

import (
	"fmt"
	"iter"
	"math/big"

	"github.com/houserules/houserules/internal/stats"
)

// Samples is what a [Sample] saw. It is immutable. Its figures are estimates and never
// fractions, so that it cannot be mistaken for a [Dist]. The zero Samples has no runs.
type Samples[T comparable] struct {
	set[T]
	counts []int64 // of each outcome
	runs   int64
}

// An Estimate is a sampled Mean with its 95% confidence interval, from Low to High: three float64
// fields, and a String method. It is the same type in packages bot and threat.
//
// A chance's interval is Agresti and Coull's, which is right even when an outcome was never seen.
// That of a mean is Student's t interval.
type Estimate = stats.Estimate

// add counts a run, and returns the memory that this took.
func (s *Samples[T]) add(outcome T, size *sizer[T]) (bytes int64) {
	i, added := s.insert(outcome)
	if added {
		s.counts = append(s.counts, 0)
		bytes = size.bytesOf(&s.outcomes[i]) + 8
	}
	s.counts[i]++
	s.runs++
	return bytes
}

// Runs returns the number of runs.
func (s Samples[T]) Runs() int { return int(s.runs) }

// P estimates the chance of an outcome.
func (s Samples[T]) P(outcome T) Estimate {
	if i, ok := s.find(outcome); ok {
		return s.rate(s.counts[i])
	}
	return s.rate(0)
}

// Chance estimates the chance of an outcome for which test is true. A nil test accepts every
// outcome.
func (s Samples[T]) Chance(test func(T) bool) Estimate {
	var count int64
	for i, outcome := range s.outcomes {
		if test == nil || test(outcome) {
			count += s.counts[i]
		}
	}
	return s.rate(count)
}

// All yields each outcome that was seen with its estimated chance, in the order in which they first
// arose.
func (s Samples[T]) All() iter.Seq2[T, Estimate] {
	return func(yield func(T, Estimate) bool) {
		for i, outcome := range s.outcomes {
			if !yield(outcome, s.rate(s.counts[i])) {
				return
			}
		}
	}
}

func (s Samples[T]) rate(count int64) Estimate {
	if s.runs == 0 {
		return Estimate{High: 1}
	}
	return stats.Rate{N: s.runs, Sum: count, Squares: count}.Estimate(1)
}

// Mean estimates the average of a value of the outcome, such as a score. It returns
// the zero Estimate if value is nil or there are fewer than two runs.
func (s Samples[T]) Mean(value func(T) float64) Estimate {
	if value == nil || s.runs < 2 {
		return Estimate{}
	}
	var mean stats.Mean
	for i, outcome := range s.outcomes {
		x := value(outcome)
		for range s.counts[i] {
			mean.Add(x)
		}
	}
	return mean.Estimate()
}

// String draws a bar chart with a line for each of the first 1,000 outcomes of
// [Samples.All], and says that it is an estimate.
func (s Samples[T]) String() string {
	var bars []bar
	for i, outcome := range s.outcomes[:min(len(s.outcomes), maxListed)] {
		e := s.rate(s.counts[i])
		cells := []string{fmt.Sprint(outcome), fmt.Sprintf("%.2f%%", 100*e.Mean), fmt.Sprintf("(%.2f%% to %.2f%%)", 100*e.Low, 100*e.High)}
		bars = append(bars, bar{cells, big.NewInt(s.counts[i])})
	}
	chart := fmt.Sprintf("estimated from %d runs, with 95%% intervals\n%s", s.runs, drawBars(bars, defaultWidth))
	if more := len(s.outcomes) - maxListed; more > 0 {
		chart += fmt.Sprintf("\nand %d more", more)
	}
	return chart
}
