package solve

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// A walker visits every state of a game, depth first, and builds its tree.
type walker[S bot.State[S, V, M], V bot.View[S, M], M comparable] struct {
	tree[V, M]
	opts       Options
	chance     *chanceCounter[S, V, M]
	deals      []outcome[S]
	moves      []M   // scratch
	notZeroSum error // which matters only if seat 1 has a turn
}

// A path is how the walk came to a state.
type path struct {
	chance   float64 // of its draws
	depth    int
	places   [2]place
	sequence [2]int
}

func walk[S bot.State[S, V, M], V bot.View[S, M], M comparable](
	ctx context.Context, start func(bot.Rand) (S, error), opts Options,
) (*tree[V, M], error) {
	if start == nil {
		return nil, fault.New(ErrInvalid, "the function that starts the game is nil")
	}
	if err := cmp.Or(opts.Validate(), interrupt.Err(ctx)); err != nil {
		return nil, err
	}
	w := &walker[S, V, M]{opts: opts, chance: newChanceCounter[S, V, M](opts.maxStates())}
	w.sequenceForm = newSequenceForm()
	w.histories = [2]*historyTree[V]{newHistoryTree[V](), newHistoryTree[V]()}
	if err := w.visitDeals(ctx, start); err != nil {
		return nil, err
	}
	if !w.histories[0].intact() || !w.histories[1].intact() {
		return nil, errShared("view")
	}
	w.finish()
	w.opts.report(w.progress())
	found := w.tree // a copy, so that the walker's own memory can be freed
	return &found, nil
}

func (w *walker[S, V, M]) visitDeals(ctx context.Context, start func(bot.Rand) (S, error)) (err error) {
	w.deals, err = w.chance.count(ctx, start)
	if err != nil {
		return gameAdvice.explain(ctx, err, "cannot count the deals")
	}
	if err := checkRepeats("the function that starts the game", start); err != nil {
		return err
	}
	for _, deal := range w.deals {
		if n, _ := seats.Count(ErrInvalid, deal.state); n != 2 {
			return fault.New(ErrInvalid, "only a game with two seats can be solved, and this one has %d", n)
		}
	}
	if err := w.spend(ctx, len(w.deals), 0); err != nil {
		return err
	}
	for _, deal := range w.deals {
		if err := w.visit(ctx, deal.state, path{chance: deal.chance, places: [2]place{outset, outset}}); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker[S, V, M]) visit(ctx context.Context, s S, p path) error {
	mover, ok := s.Turn()
	if !ok {
		return w.addPayoff(s, p)
	}
	if !seats.Valid(mover) {
		return fault.New(ErrInvalid, "the game has 2 seats, yet has a turn for seat %d", mover)
	}
	for seat, histories := range w.histories {
		p.places[seat] = place{histories.add(p.places[seat], s.View(seat)), none}
	}
	set, err := w.infosetOf(s, mover, p)
	if err != nil {
		return err
	}
	p.depth++
	var buffer [1]outcome[S]
	for i, move := range w.choices[mover][set].moves {
		outcomes, err := w.apply(ctx, buffer[:0], s, move)
		if err != nil {
			return err
		}
		if err := w.spend(ctx, len(outcomes), p.depth); err != nil {
			return err
		}
		next := p
		next.places[mover].move = i
		next.sequence[mover] = w.infosets[mover][set].first + i
		for _, o := range outcomes {
			next.chance = p.chance * o.chance
			if err := w.visit(ctx, o.state, next); err != nil {
				return err
			}
		}
	}
	return nil
}

// apply returns the states that a move can lead to. It uses the buffer if there is only one.
func (w *walker[S, V, M]) apply(ctx context.Context, buffer []outcome[S], s S, move M) ([]outcome[S], error) {
	// Most moves draw nothing, and to try one is far cheaper than to count it.
	w.chance.trial.drawn = false
	next, err := s.Apply(&w.chance.trial, move)
	if err != nil {
		return nil, fault.Wrap(ErrInvalid, err, "the game lists the move %s, yet refuses it", quote(move))
	}
	if !w.chance.trial.drawn {
		return append(buffer, outcome[S]{next, 1}), nil
	}
	return w.countMove(ctx, s, move)
}

func (w *walker[S, V, M]) countMove(ctx context.Context, s S, move M) ([]outcome[S], error) {
	outcomes, err := w.chance.count(ctx, func(r bot.Rand) (S, error) { return s.Apply(r, move) })
	if err != nil {
		return nil, gameAdvice.explain(ctx, err, fmt.Sprintf("after %s, cannot count the results of the move %s", w.size(), quote(move)))
	}
	return outcomes, nil
}

// infosetOf returns the mover's information set, which it adds if it is new.
func (w *walker[S, V, M]) infosetOf(s S, mover int, p path) (int, error) {
	w.moves = s.AppendMoves(w.moves[:0])
	if len(w.moves) == 0 {
		return none, fault.New(ErrInvalid, "the game lists no moves, yet is not over")
	}
	h := &w.histories[mover].all[p.places[mover].history]
	if h.infoset == none {
		h.infoset = w.addInfoset(mover, p.sequence[mover], len(w.moves))
		w.choices[mover] = append(w.choices[mover], choice[M]{p.places[mover].history, slices.Clone(w.moves)})
		if h.infoset < infosetsCheckedForSecrets && holdsSecret(h.view, mover) {
			return none, errSecret(mover)
		}
		if h.infoset < infosetsRepeated {
			if err := w.checkMovesRepeat(s); err != nil {
				return none, err
			}
		}
	}
	if known := w.choices[mover][h.infoset].moves; !slices.Equal(known, w.moves) {
		return none, fault.New(ErrInvalid,
			"seat %d has the moves %v in one state and %v in another, yet its views do not tell them apart", mover, known, w.moves)
	}
	return h.infoset, nil
}

func (w *walker[S, V, M]) addPayoff(end S, p path) error {
	score := end.Score(0)
	if math.IsNaN(score) || math.IsInf(score, 0) {
		return fault.New(ErrInvalid, "the game gave seat 0 a score of %v", score)
	}
	if w.notZeroSum == nil {
		w.notZeroSum = seats.CheckZeroSum(ErrInvalid, score, end.Score(1))
	}
	if w.notZeroSum != nil && len(w.infosets[1]) > 0 {
		return w.notZeroSum
	}
	w.addGame(p.sequence, p.chance, score)
	return nil
}

func quote[M comparable](move M) string { return text.Quote(fmt.Sprint(move)) }
