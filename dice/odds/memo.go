package odds

import "github.com/houserules/houserules/internal/counting"

// Memo returns a rule that plays as rule does. Under [Of] it is a [Part] whose odds are kept for
// each argument, however often it is called. That suits a roll that recurs, such as the attack in
// each round of a [Loop].
//
// The rule must depend on nothing but its argument and its draws. Call Memo once, outside the rule
// that is counted. Its result is safe for concurrent use if rule is.
func Memo[A, T comparable](rule func(Rand, A) (T, error)) func(Rand, A) (T, error) {
	guarded, traits := sealed(rule), traitsOf[A]()
	return func(r Rand, arg A) (T, error) {
		var none T
		if err := checkRule(r, rule != nil); err != nil {
			return none, err
		}
		w := walkerOf(r)
		if w != nil && w.at < len(w.path) && !w.inPlace {
			return chosen[T](w), nil // as choose would, without the cost of making its arguments
		}
		p := playerOf(r)
		switch {
		case w == nil && p == nil:
			return rule(r, arg)
		case w != nil && w.inPlace, traits.interfaces && !canCompare(arg):
			return Part(r, func(r Rand) (T, error) { return guarded(r, arg) })
		}
		_, unordered := r.(*counting.Unordered)
		key, run := memoKey[A, T]{rule: &rule, unordered: unordered, arg: arg}, func() (T, error) { return guarded(r, arg) }
		if traits.pointers {
			key.contents = fingerprint(arg)
		}
		if p != nil {
			return playMemo(p, key, run), nil
		}
		return choose(w, usesMemo, func(site uint64) *tally[T] { return countMemo(w, key, site, run) }), nil
	}
}

type memoKey[A, T comparable] struct {
	rule      *func(Rand, A) (T, error)
	unordered bool
	arg       A
	contents  uint64 // of what arg points to, which may change between calls
}

// A memo is the count of a Memo for one argument.
type memo struct {
	results any    // a tally
	site    uint64 // where it was first called
	work    int64  // that the count took
}

func countMemo[A, T comparable](w *walker, key memoKey[A, T], site uint64, rule func() (T, error)) *tally[T] {
	if m, ok := w.memos[key]; ok {
		recount(w, m, rule)
		return m.results.(*tally[T])
	}
	const entryBytes = 384
	before := w.countWork()
	results := count(w, site, rule)
	results.bytes = 0 // they stay held until the whole count ends
	w.Hold(entryBytes)
	if w.memos == nil {
		w.memos = map[any]memo{}
	}
	w.memos[key], w.built = memo{results, site, w.countWork() - before}, true
	return results
}

// A memoPlay is a play of a Memo for one argument, on the draws of one style.
type memoPlay struct {
	key   any
	style int
}

// playMemo compares a Memo with what the count saw of it, wherever that was. It also takes its
// draws from a short list, so that the same draws come up in different places and their results can
// be compared. That is sharper, and works for a fold too.
func playMemo[A, T comparable](p *player, key memoKey[A, T], rule func() (T, error)) T {
	return playHelper(p, func(site uint64) (T, uint64) {
		if p.memoResults == nil {
			p.trail = mix(p.trail, fingerprint(key.arg))
			return playRun(p, site, rule)
		}
		dice, facts, cause := p.dice, p.facts, p.cause
		play := memoPlay{key: key, style: int(mix(dice.seed, p.memoCalls) % (4 + dice.seed/8))}
		m, known := p.memos[play.key]
		if !known { // It is made inside the rule, so only its calls in this play can be compared.
			play.style, p.facts = int(dice.seed+p.memoCalls/4), nil
		}
		calls := p.memoCalls + 1
		p.memoCalls = 0 // so that any Memo within this one gets the same draws too
		p.dice.start(memoStyle(play.style))
		p.cause = errMemoDiffers
		p.Charge(runWork)
		result, hash := playRun(p, m.site, rule)
		if p.unordered.Order == nil {
			if before, ok := p.memoResults[play]; ok && before != hash {
				p.Stop(errMemoDiffers)
			}
			p.memoResults[play] = hash
		}
		p.dice, p.facts, p.cause, p.memoCalls = dice, facts, cause, calls
		return result, hash
	})
}
