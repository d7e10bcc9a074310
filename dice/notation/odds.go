package notation

import (
	"context"

	"github.com/houserules/houserules/dice/notation/internal/exact"
	"github.com/houserules/houserules/dice/notation/internal/interval"
	"github.com/houserules/houserules/dice/notation/internal/syntax"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/fault"
)

// Odds returns the exact chance of each total, in ascending order. It refuses an expression
// whose total can be a fraction, such as Roll20's 1d6/2: see [Expr.FractionOdds].
//
// A roll with no greatest or no least result is followed until less than one
// chance in 10¹² is left. That is the [odds.Dist.Remainder], and no listed chance
// is short by more. The limit on dice in one roll plays no part.
//
// Past the work or the memory that the [Parser] allows, the error matches [ErrTooBig].
// A divisor that can be zero is an error, and a cancelled context stops the work.
func (e Expr) Odds(ctx context.Context) (odds.Dist[int], error) {
	counted, err := e.count(ctx)
	if err != nil {
		return odds.Dist[int]{}, err
	}
	totals := make([]int, len(counted.Totals))
	for i, total := range counted.Totals {
		if !total.IsWhole() {
			return odds.Dist[int]{}, fault.New(ErrInvalid,
				"the total can be a fraction, such as %v: call FractionOdds, or round it with floor()", total)
		}
		totals[i] = total.Floor()
	}
	return odds.Weighted(totals, counted.Ways, counted.Of)
}

// FractionOdds is [Expr.Odds] for any expression. Its outcomes are the totals as a roll shows
// them, which [Result.Float64] returns: 0.5 to 3 for Roll20's 1d6/2. The chances are still exact.
func (e Expr) FractionOdds(ctx context.Context) (odds.Dist[float64], error) {
	counted, err := e.count(ctx)
	if err != nil {
		return odds.Dist[float64]{}, err
	}
	totals := make([]float64, len(counted.Totals))
	for i, total := range counted.Totals {
		totals[i] = total.Float64()
	}
	return odds.Weighted(totals, counted.Ways, counted.Of)
}

func (e Expr) count(ctx context.Context) (exact.Odds, error) {
	if e.tree.Root == nil {
		return exact.Odds{}, errNoExpr()
	}
	return exact.Count(ctx, e.tree.Root, e.limits.budget)
}

// Min returns the least [Result.Total], or false if there is none, as for -1d6!.
// The terms of [Expr.Max] apply.
func (e Expr) Min() (least int, ok bool) { return finite(e.bounds().Lo) }

// Max returns the greatest [Result.Total], or false if there is none, as for 1d6!.
//
// No roll ever passes it. It can be wider than any roll only where it does not
// follow from the ends of each part, as in 1d6!kl1 or 6/(2*1d4-5), and the exact
// odds would also take more than a few milliseconds or have a remainder.
func (e Expr) Max() (greatest int, ok bool) { return finite(e.bounds().Hi) }

func finite(n int) (int, bool) {
	if !interval.Finite(n) {
		return 0, false
	}
	return n, true
}

// bounds narrows the bounds of the tree by its odds, if those are quick to count.
func (e Expr) bounds() interval.Interval {
	if e.tree.Root == nil {
		return interval.Empty
	}
	counted, err := exact.Count(context.Background(), syntax.Floored(e.tree.Root), exact.Budget{Millis: 10, Megabytes: 8})
	if err != nil {
		return e.tree.Root.Bounds()
	}
	return e.tree.Root.Bounds().Intersect(counted.Bounds)
}
