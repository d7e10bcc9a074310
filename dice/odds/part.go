package odds

// Part runs rule. Under [Of], its equal results are merged before the count goes on:
// an attack that can fall in 720 ways but does one of 12 amounts of damage
// multiplies the runs of what follows by 12.
//
// Under Of, rule is not called on every run. So it must give all that it has to give
// as its result and change no variable outside it, and its error ends the whole count.
func Part[T comparable](r Rand, rule func(Rand) (T, error)) (T, error) {
	if err := checkRule(r, rule != nil); err != nil {
		var none T
		return none, err
	}
	w := walkerOf(r)
	if w == nil {
		return rule(r)
	}
	return choose(w, func() *tally[T] { return count(w, func() (T, error) { return rule(r) }) }), nil
}

// Memo returns a rule that plays as rule does. Under [Of] it is a [Part] that is
// counted only once for each argument, however often it is called. That suits a roll
// that recurs, such as the attack in each round of a [Loop].
//
// The rule must depend on nothing but its argument and its draws. Call Memo once,
// outside the rule that is counted. Its result is safe for concurrent use if rule is.
func Memo[A, T comparable](rule func(Rand, A) (T, error)) func(Rand, A) (T, error) {
	return func(r Rand, arg A) (T, error) {
		if err := checkRule(r, rule != nil); err != nil {
			var none T
			return none, err
		}
		w := walkerOf(r)
		if w == nil {
			return rule(r, arg)
		}
		return choose(w, func() *tally[T] {
			key := memoKey[A, T]{&rule, r, arg}
			results, ok := w.memos[key].(*tally[T])
			if !ok {
				results = count(w, func() (T, error) { return rule(r, arg) })
				results.bytes = 0 // they stay held until the whole count ends
				w.remember(key, results)
			}
			return results
		}), nil
	}
}

type memoKey[A, T comparable] struct {
	rule *func(Rand, A) (T, error)
	r    Rand // the walker, or its unordered form
	arg  A
}

func (w *walker) remember(key, results any) {
	const entryBytes = 256
	w.Hold(entryBytes)
	if w.memos == nil {
		w.memos = map[any]any{}
	}
	w.memos[key] = results
}
