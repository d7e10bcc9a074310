package bot

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
	"github.com/houserules/houserules/internal/seats"
)

// PlayoutSearch returns an agent that plays by flat Monte Carlo search. It tries
// each of its moves in states sampled from the view, lets a policy play on for
// every seat, and picks the move that scored best for its own seat. There is no
// tree, so a seat in a playout acts on its own view alone.
//
// Every move meets the same samples and the same dice, and is measured by its gain
// over the favourite, so luck mostly cancels out. The budget is split evenly into
// stages, and after each the worse half of the favourite's rivals is dropped. The
// last rival is played if it leads by [PlayoutOptions.Margin], and else the favourite.
//
// It suits a long game that has a fair player already, to serve as the policy.
// For a short game that has none, use [Search].
//
// [Budget] says when it stops. The agent is safe to share if the options' functions are.
func PlayoutSearch[S State[S, V, M], V View[S, M], M comparable](opts PlayoutOptions[S, V, M]) Agent[V, M] {
	return playoutSearch[S, V, M]{opts}
}

type playoutSearch[S State[S, V, M], V View[S, M], M comparable] struct {
	opts PlayoutOptions[S, V, M]
}

func (a playoutSearch[S, V, M]) Name() string { return cmp.Or(a.opts.Name, "playouts") }

func (a playoutSearch[S, V, M]) Choose(ctx context.Context, r Rand, v V) (M, error) {
	var none M
	if err := cmp.Or(a.opts.Validate(), checkChoice(r, len(v.AppendMoves(nil)))); err != nil {
		return none, err
	}
	budget := a.opts.Budget.start()
	ctx, cancel := a.opts.Budget.limit(ctx)
	defer cancel()
	d := decision[S, V, M]{PlayoutOptions: a.opts, view: v}
	d.seat, _ = v.Turn()
	moves := d.candidates(r, v)
	if len(moves) == 1 {
		return moves[0], nil
	}
	choices, err := d.choices(ctx, r, moves)
	if err != nil {
		return none, err
	}
	h := halving[M]{choices: choices, margin: d.Margin, budget: budget}
	err = h.run(func(choices []choice[M], scores []float64) error { return d.playSample(ctx, r, choices, scores) })
	return conclude(h.best(), err)
}

// A decision is the work on one move of a [PlayoutSearch].
type decision[S State[S, V, M], V View[S, M], M comparable] struct {
	PlayoutOptions[S, V, M]
	view V
	seat int

	// The game and the policy draw apart, so that the policy's draws do not shift the dice.
	chance, policyChance dice.Generator
	listed               []M // memory for the random policy
}

// candidates returns the moves to try in a view, the favourite first.
func (d *decision[S, V, M]) candidates(r Rand, v V) []M {
	if d.Moves != nil {
		if moves := d.Moves(r, v); len(moves) > 0 {
			return moves
		}
	}
	moves := v.AppendMoves(nil)
	if d.Policy == nil {
		return moves
	}
	favourite := d.Policy(r, v)
	return slices.Insert(slices.DeleteFunc(moves, func(m M) bool { return m == favourite }), 0, favourite)
}

// choices makes a choice of each move. With Pairs, a move that keeps the turn in
// one sample makes a choice with each move that could follow it there.
func (d *decision[S, V, M]) choices(ctx context.Context, r Rand, moves []M) ([]choice[M], error) {
	var choices []choice[M]
	for _, first := range moves {
		var seconds []M
		if d.Pairs && interrupt.Err(ctx) == nil {
			next, err := d.apply(r, d.view.Sample(r), first)
			if err != nil {
				return nil, err
			}
			if d.hasTurn(next) {
				seconds = d.candidates(r, next.View(d.seat))
			}
		}
		for _, second := range seconds {
			choices = append(choices, choice[M]{first: first, second: second, paired: true})
		}
		if len(seconds) == 0 {
			choices = append(choices, choice[M]{first: first})
		}
	}
	return choices, nil
}

func (d *decision[S, V, M]) hasTurn(s S) bool {
	seat, ok := s.Turn()
	return ok && seat == d.seat
}

func (d *decision[S, V, M]) apply(r Rand, s S, m M) (S, error) {
	next, err := s.Apply(r, m)
	if err != nil {
		return s, fault.Wrap(ErrIllegal, err, "the game refuses the move %s in a playout", quote(m))
	}
	return next, nil
}

// playSample samples one state, and scores a playout of each choice from it with the same dice.
func (d *decision[S, V, M]) playSample(ctx context.Context, r Rand, choices []choice[M], scores []float64) (err error) {
	sample := d.view.Sample(r)
	const seeds = 1 << 30 // an int on every platform
	chance, policyChance := *dice.Seeded(uint64(r.IntN(seeds))), *dice.Seeded(uint64(r.IntN(seeds)))
	for i, c := range choices {
		d.chance, d.policyChance = chance, policyChance
		if scores[i], err = d.playout(ctx, sample, c); err != nil {
			return err
		}
	}
	return nil
}

// playout makes a choice's moves, plays on to the end or the cut-off, and returns the searcher's
// score.
func (d *decision[S, V, M]) playout(ctx context.Context, s S, c choice[M]) (float64, error) {
	s, err := d.apply(&d.chance, s, c.first)
	if err != nil {
		return 0, err
	}
	if c.paired && d.hasTurn(s) {
		// Chance may have made the second move illegal here. Then the policy moves instead.
		if next, err := s.Apply(&d.chance, c.second); err == nil {
			s = next
		}
	}
	for range seats.MaxSteps {
		if err := interrupt.Err(ctx); err != nil {
			return 0, err
		}
		seat, ok := s.Turn()
		if !ok {
			return finalScore(s, d.seat)
		}
		if score, stop := d.cutoff(s); stop {
			return score, checkEvaluation(score)
		}
		move, err := d.policyMove(s, seat)
		if err != nil {
			return 0, err
		}
		if s, err = d.apply(&d.chance, s, move); err != nil {
			return 0, err
		}
	}
	return 0, errEndless()
}

func (d *decision[S, V, M]) cutoff(s S) (score float64, stop bool) {
	if d.Cutoff == nil {
		return 0, false
	}
	return d.Cutoff(d.view, s)
}

func checkEvaluation(score float64) error {
	if math.IsNaN(score) || math.IsInf(score, 0) {
		return fault.New(ErrInvalid, "the cut-off gave a playout a score of %v", score)
	}
	return nil
}

func (d *decision[S, V, M]) policyMove(s S, seat int) (M, error) {
	if d.Policy != nil {
		return d.Policy(&d.policyChance, s.View(seat)), nil
	}
	d.listed = s.AppendMoves(d.listed[:0])
	if len(d.listed) == 0 {
		var none M
		return none, fault.New(ErrInvalid, "the game lists no moves, yet is not over")
	}
	return d.listed[d.policyChance.IntN(len(d.listed))], nil
}
