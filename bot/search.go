package bot

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/seats"
)

// stepsBetweenChecks is how often a playout looks at its context.
const stepsBetweenChecks = 8

// SearchOptions set up a [Search]. The zero value is the default.
type SearchOptions struct {
	// Name is the agent's name. Empty means one that gives its budget, such as "search-1000" or
	// "search-50ms".
	Name string
	// Budget is the most to spend on a move.
	Budget Budget
}

// Validate returns an error if an option is out of range.
func (o SearchOptions) Validate() error { return o.Budget.Validate() }

// Search returns an agent that plays by information-set Monte Carlo tree search. Each playout
// samples a state from the view, follows the moves that have done best so far, tries a new one, and
// plays on to the end at random. It needs to know nothing about the game, not even the scale of its
// scores, and takes each seat to play for its own score. Give it the type of the view:
//
//	bot.Search[gamble.KlondikeView](bot.SearchOptions{Budget: bot.Budget{Playouts: 500}})
//
// [Budget] says when it stops. The agent is safe to share, and once warm it allocates only what the
// game does. Its tree stops growing at about a million moves.
func Search[V View[S, M], S State[S, V, M], M comparable](opts SearchOptions) Agent[V, M] {
	return &search[V, S, M]{opts: opts, trees: sync.Pool{New: func() any { return newTree[M]() }}}
}

type search[V View[S, M], S State[S, V, M], M comparable] struct {
	opts  SearchOptions
	trees sync.Pool // of *tree[M]
}

func (a *search[V, S, M]) Name() string {
	switch budget := a.opts.Budget; {
	case a.opts.Name != "":
		return a.opts.Name
	case budget.Playouts == 0 && budget.Time > 0:
		return fmt.Sprint("search-", budget.Time)
	default:
		return fmt.Sprint("search-", budget.playouts())
	}
}

func (a *search[V, S, M]) Choose(ctx context.Context, r Rand, v V) (M, error) {
	var none M
	t := a.trees.Get().(*tree[M])
	defer a.trees.Put(t)
	t.choices = v.AppendMoves(t.choices[:0])
	if err := cmp.Or(a.opts.Validate(), checkChoice(r, len(t.choices))); err != nil {
		return none, err
	}
	if len(t.choices) == 1 {
		return t.choices[0], nil
	}
	seat, _ := v.Turn()
	t.reset(seat)
	ctx, cancel := a.opts.Budget.limit(ctx)
	defer cancel()
	err := interrupt.Err(ctx)
	for left := a.opts.Budget.playouts(); left > 0 && err == nil; left-- {
		err = cmp.Or(a.playout(ctx, r, t, v.Sample(r)), interrupt.Err(ctx))
	}
	return conclude(t.best(), err)
}

// playout plays s to the end, by the tree while that lasts and then at random,
// and adds the result to the tree.
func (a *search[V, S, M]) playout(ctx context.Context, r Rand, t *tree[M], s S) error {
	seatsInGame, err := seatCount(s)
	if err != nil {
		return err
	}
	if t.seat < 0 || t.seat >= seatsInGame {
		return errNoSuchSeat(t.seat, seatsInGame)
	}
	inTree := true
	for step := 1; ; step++ {
		seat, ok := s.Turn()
		switch {
		case !ok:
			return a.addResult(t, s, seatsInGame)
		case step > seats.MaxSteps:
			return errEndless()
		case seat < 0 || seat >= seatsInGame:
			return errNoSuchSeat(seat, seatsInGame)
		case step%stepsBetweenChecks == 0:
			if err := interrupt.Err(ctx); err != nil {
				return err
			}
		}
		t.moves = s.AppendMoves(t.moves[:0])
		if len(t.moves) == 0 {
			return fault.New(ErrInvalid, "the game lists no moves, yet is not over")
		}
		var move M
		if inTree {
			move, inTree = t.descend(r, seat)
		} else {
			move = t.moves[r.IntN(len(t.moves))]
		}
		s, err = s.Apply(r, move)
		if err != nil {
			return fault.Wrap(ErrInvalid, err, "the game lists the move %s, yet refuses it", quote(move))
		}
	}
}

// addResult adds the scores of a finished game to the tree.
func (*search[V, S, M]) addResult(t *tree[M], end S, seatsInGame int) (err error) {
	var scores seatScores
	if seatsInGame == 2 {
		// The other seat loses what the searcher wins, even if it is a house that keeps no score.
		scores[t.seat], err = finalScore(end, t.seat)
		scores[1-t.seat] = -scores[t.seat]
	} else {
		scores, err = finalScores(end, seatsInGame)
	}
	if err == nil {
		t.backPropagate(scores[:seatsInGame])
	}
	return err
}

func errNoSuchSeat(seat, seatsInGame int) error {
	return fault.New(ErrInvalid, "the game has %d seats, yet has a turn for seat %d", seatsInGame, seat)
}
