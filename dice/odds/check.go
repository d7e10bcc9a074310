package odds

// A count assumes that a rule is pure, and Go cannot promise that. So every count is checked in
// three ways. Each compares two things that are equal for any pure rule, and none is statistical.
//
//   - While it counts, the walker repeats some runs and counts some Memos again (repeat.go). It
//     also watches what results and states point to (tally.go).
//   - Afterwards the rule is played (player.go), and at every draw, helper and result the play is
//     compared with what the count saw at that place (facts.go).
//   - One play from before the count is repeated after it, in case the count left a mark.
//
// A rule that calls helpers in a row also has some plays repeated, and one that is small enough is
// counted again in full.

import (
	"cmp"
	"context"
	"errors"

	"github.com/houserules/houserules/internal/counting"
)

// The work that goes into checking a count: fixed amounts, and for a big count a share of its own.
const (
	repeatWork  = 1500
	recountWork = 4500
	playWork    = 4000
	checkShare  = 32 // plays get this fraction, and so do the others together

	// shortPlay and longPlay are the most for one play, which may be in a loop that never ends.
	shortPlay, longPlay = playWork / 16, playWork / 4
	// rowPlays are each made rowRounds times. A small map keeps its order seven times in eight.
	rowPlays, rowRounds = 12, 10
	// againWork is for counting a small rule again, up to mostAgain times.
	againWork, mostAgain = 8000, 8
	// orderWork is enough to count every order of five Unordered dice, and smallWork to count them
	// unordered.
	orderWork, smallWork = 45_000, 400
	// diagnosisPlays are repeated to find out why a check failed. They are a prime number, so that
	// each comes after many others.
	diagnosisPlays, diagnosisWork = 509, 100_000
)

// An order says how the dice of an [Unordered] pool are taken.
type order uint8

const (
	ascending order = iota // and checked against other orders
	trusted                // ascending, without that check
	scrambled              // in one arbitrary order for each roll
	asRolled               // in every order, as if the pool were not Unordered
)

// A job is a count whose answer is an A.
type job[A any] struct {
	count func(*walker) A
	// play plays the rule once, and returns the fingerprint of its result. If the player has
	// facts, the answer is the count's.
	play  func(p *player, answer A) uint64
	equal func(a, b A) bool
}

// run counts and checks.
func (j job[A]) run(ctx context.Context) (A, error) {
	var none A
	if !counting.Checked(ctx) {
		answer, err := j.countOn(newWalker(ctx, trusted, nil))
		if isMismatch(err) {
			err = errNotRepeated
		}
		return answer, err
	}
	first, err := j.playMiddle(ctx)
	if err != nil {
		return none, err
	}
	w := newWalker(ctx, ascending, newFacts())
	answer, err := j.countAndCheck(w, first)
	switch {
	case errors.Is(err, errReadsOrder):
		answer, err = j.countAgainForOrder(ctx, first)
	case err == nil && w.sorts && w.countWork() < smallWork:
		// The rule may be small enough to leave no doubt about its order.
		every := newWalker(ctx, asRolled, nil)
		every.MaxWork = orderWork
		if other, otherErr := j.countOn(every); otherErr == nil && !j.equal(answer, other) {
			answer, err = j.countAgainForOrder(ctx, first)
		}
	}
	if cause, ok := err.(mismatch); ok { //nolint:errorlint // It is never wrapped.
		err = j.diagnose(ctx, cause, w.helpers)
	}
	if err != nil {
		return none, err
	}
	return answer, nil
}

func (j job[A]) countOn(w *walker) (answer A, err error) {
	defer w.Recover(&err)
	w.Charge(0) // looks at the context
	return j.count(w), nil
}

// countAndCheck returns a mismatch if the count fails a check. First is a play from before it.
func (j job[A]) countAndCheck(w *walker, first played) (A, error) {
	answer, err := j.countOn(w)
	if isMismatch(err) && w.reordering {
		err = errReadsOrder
	}
	if err != nil {
		return answer, err
	}
	again, err := j.playMiddle(w.ctx)
	if err != nil {
		return answer, err
	}
	if again != first {
		return answer, errDiffers
	}
	if err := j.compareWithPlays(w, answer); err != nil {
		return answer, err
	}
	if w.helpersInRow {
		// A run takes a helper's result from the path without a call, so it cannot tell if two
		// helpers have changed places, as they do in a range over a map.
		if err := j.repeatPlays(w.ctx, rowPlays, rowRounds, shortPlay, 0); err != nil {
			return answer, err
		}
	}
	return answer, j.countAgain(w, answer)
}

// countAgain repeats the whole count of a small rule, with each Part and Memo run in place as in
// play. That is the cheapest way to try each of its runs several times, and so to meet a fault that
// shows in only one or two of them.
func (j job[A]) countAgain(w *walker, answer A) error {
	if w.merges && !w.helpersInRow && w.helpers&(usesPart|usesMemo) == 0 {
		return nil // a lone fold, loop or hand is left to the plays
	}
	work, cost := int64(againWork), w.runsWork()
	for n := 0; n < mostAgain && cost <= work; n++ {
		inPlace := newWalker(w.ctx, w.order, nil)
		inPlace.inPlace, inPlace.MaxWork = true, work
		other, err := j.countOn(inPlace)
		switch {
		case errors.Is(err, ErrTooBig):
			return nil
		case err != nil && w.ctx.Err() != nil:
			return err
		case err != nil, !j.equal(answer, other):
			return errDiffers
		}
		cost = inPlace.runsWork()
		work -= cost
	}
	return nil
}

// compareWithPlays plays the rule until the work for that is used up.
func (j job[A]) compareWithPlays(w *walker, answer A) error {
	p := newPlayer(w.ctx, w.order)
	p.memos, p.memoResults = w.memos, map[memoPlay]uint64{}
	work := max(playWork, w.countWork()/checkShare)
	limit := max(longPlay, work/4)
	play := func(p *player) uint64 { return j.play(p, answer) }
	for n := 0; work > 0; n++ {
		p.facts, p.unordered.Order = w.facts, nil
		sorted, err := p.play(nthStyle(n), limit, play)
		if err != nil {
			return err
		}
		work -= p.Work()
		if !sorted.ended || !p.sorts || w.order != ascending {
			continue
		}
		p.facts, p.unordered.Order = nil, nthOrder(n)
		other, err := p.play(nthStyle(n), limit, play)
		if isMismatch(err) || err == nil && other.ended && other.result != sorted.result {
			return errReadsOrder
		}
		if err != nil {
			return err
		}
		work -= p.Work()
	}
	return nil
}

// countAgainForOrder is for a rule whose result changed with the order of an Unordered pool. If
// the rule is small enough, every order is counted. If not, its odds may still be right: it may
// only be making its later draws in another order. A second count, in other orders, tells.
func (j job[A]) countAgainForOrder(ctx context.Context, first played) (A, error) {
	answer, err := j.countAndCheck(newWalker(ctx, asRolled, newFacts()), first)
	if !errors.Is(err, ErrTooBig) {
		return answer, err
	}
	if answer, err = j.countAndCheck(newWalker(ctx, trusted, newFacts()), first); err != nil {
		return answer, err
	}
	other, err := j.countOn(newWalker(ctx, scrambled, nil))
	if errors.Is(err, ErrTooBig) || err == nil && !j.equal(answer, other) {
		err = errReadsOrder
	}
	return answer, err
}

// playPlain plays the rule once, and compares it with nothing. A play that fails has not ended.
func (j job[A]) playPlain(p *player, s style, limit int64) (played, error) {
	var none A
	result, err := p.play(s, limit, func(p *player) uint64 { return j.play(p, none) })
	if isMismatch(err) {
		err = nil
	}
	return result, err
}

// playMiddle makes the play in which every die shows its middle face.
func (j job[A]) playMiddle(ctx context.Context) (played, error) {
	return j.playPlain(newPlayer(ctx, asRolled), style{lean: toMiddle}, shortPlay)
}

// repeatPlays makes the same few plays in turn, and returns errNotRepeated if one of them changes.
// It goes on until it has made the least number of rounds and used up the work.
func (j job[A]) repeatPlays(ctx context.Context, plays, rounds int, limit, work int64) error {
	p, seen := newPlayer(ctx, asRolled), make([]played, plays)
	for n := 0; n < rounds*plays || work > 0; n++ {
		i := n % plays
		now, err := j.playPlain(p, nthStyle(i), limit)
		switch {
		case err != nil:
			return err
		case n >= plays && now != seen[i]:
			return errNotRepeated
		}
		seen[i], work = now, work-p.Work()
	}
	return nil
}

// diagnose names the cause of a failed check. A rule that does not repeat itself can fail any of
// them, by chance. So that cause is looked for first, and such a rule always gets the same error.
func (j job[A]) diagnose(ctx context.Context, found mismatch, used helpers) error {
	if used == 0 && found != errReadsOrder {
		return errNotRepeated
	}
	return cmp.Or(j.repeatPlays(ctx, diagnosisPlays, 2, longPlay, diagnosisWork), found.explain(used))
}
