package odds

// Part runs rule. Under [Of], its equal results are merged before the count goes on: an attack
// that can fall in 720 ways but does one of 12 amounts of damage multiplies the runs of what
// follows by 12.
//
// Under Of, rule is not called on every run. So it must give all that it has to give as its result
// and change no variable outside it, and its error ends the whole count.
func Part[T comparable](r Rand, rule func(Rand) (T, error)) (T, error) {
	if err := checkRule(r, rule != nil); err != nil {
		var none T
		return none, err
	}
	run := func() (T, error) { return rule(r) }
	if w := walkerOf(r); w != nil {
		if w.inPlace {
			w.Charge(1) // so that parts with no draws cannot go on without limit
			return rule(r)
		}
		return choose(w, usesPart, func(site uint64) *tally[T] { return count(w, site, run) }), nil
	}
	if p := playerOf(r); p != nil {
		return playHelper(p, func(site uint64) (T, uint64) { return playRun(p, site, run) }), nil
	}
	return rule(r)
}
