package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/stats"
)

// Compare says whom a house rule helps, and by how much. It plays the same [Tournament] at two
// versions of a game, and measures each seat's gain deal by deal. Both versions get the same seeds,
// so their shared luck cancels out, and a game compared with itself gives exactly zero.
//
// The options' Games is the number for each version. If one agent has every seat, set FixedSeats,
// since changing seats would only repeat each game.
//
// It stops as a tournament does, with the result of the deals that both versions finished.
func Compare[S State[S, V, M], V any, M comparable](
	ctx context.Context, before, after func(Rand) (S, error), opts TournamentOptions, agents ...Agent[V, M],
) (Comparison, error) {
	if err := cmp.Or(checkTable(before, agents), checkTable(after, agents), opts.Validate()); err != nil {
		return Comparison{}, err
	}
	c, err := newContest(opts, agents, everyone(before, len(agents)), everyone(after, len(agents)))
	if err != nil {
		return Comparison{}, err
	}
	sums := make([]struct{ before, after, gain stats.Mean }, len(agents))
	var old []seatScores // the games of a deal that only the first version has finished
	err = c.run(ctx, func(m int, games []seatScores) {
		if m == 0 {
			old = games
			return
		}
		for seat := range sums {
			was, is := meanScore(old, seat), meanScore(games, seat)
			sums[seat].before.Add(was)
			sums[seat].after.Add(is)
			sums[seat].gain.Add(is - was)
		}
		old = nil
	})
	var result Comparison
	if deals := sums[0].gain.Len(); deals >= 2 {
		result.Games = deals * c.gamesPerDeal
		for _, s := range sums {
			result.Seats = append(result.Seats, Change{s.before.Estimate(), s.after.Estimate(), s.gain.Estimate()})
		}
	}
	switch {
	case err == nil, errors.Is(err, ctx.Err()):
		return result, err
	case old == nil:
		return result, fault.Wrap(errCause, err, "before the change")
	}
	return result, fault.Wrap(errCause, err, "after the change")
}

func meanScore(games []seatScores, seat int) float64 {
	sum := 0.0
	for i := range games {
		sum += games[i][seat]
	}
	return sum / float64(len(games))
}

// A Comparison is what [Compare] found.
type Comparison struct {
	Games int      `json:"games"` // of each version
	Seats []Change `json:"seats"` // in order; a game for one has only seat 0
}

// A Change is one seat's mean score in each version of a game.
type Change struct {
	Before Estimate `json:"before"`
	After  Estimate `json:"after"`
	// Difference is After less Before. The change helps the seat if this interval is above zero,
	// even where the other two overlap.
	Difference Estimate `json:"difference"`
}

// String returns a table with a row for each seat.
func (c Comparison) String() string {
	rows := []string{"seat\tgames\tscore before (95%)\tscore after (95%)\tdifference (95%)"}
	for seat, s := range c.Seats {
		rows = append(rows, fmt.Sprintf("%d\t%d\t%s\t%s\t%s", seat, c.Games, scoreText(s.Before), scoreText(s.After), scoreText(s.Difference)))
	}
	return align(rows)
}
