package odds

// These are the checks that are made during a count. They reach what plays would rarely find.

// An allowance is the work that one kind of check may use, on top of its share of the count's.
type allowance int64

// repeatEvery is how often an ordinary run is repeated. It is prime, so as to meet every face of a
// die.
const repeatEvery = 127

// countWork returns the work so far, without that of checks.
func (w *walker) countWork() int64 { return w.Work() - w.checkWork }

// runsWork returns countWork with that of starting each run, which a count is not charged for.
func (w *walker) runsWork() int64 { return w.countWork() + runWork*int64(w.runsMade) }

// spare returns the work that may still be taken from an allowance.
func (w *walker) spare(a *allowance) int64 {
	if w.facts == nil || w.rechecking {
		return 0
	}
	return int64(*a) + w.countWork()/(2*checkShare)
}

// recheck calls a check, and takes its work from an allowance. No other check is made within it.
// A check runs only what has run before, so if the rule panics this time, that is a mismatch too.
func (w *walker) recheck(a *allowance, cause mismatch, check func() (passed bool)) {
	defer func() {
		if recover() != nil {
			w.Stop(cause) // which keeps any earlier error
		}
	}()
	before := w.Work()
	w.rechecking = true
	if !check() {
		w.Stop(cause)
	}
	w.rechecking = false
	w.checkWork += w.Work() - before
	*a -= allowance(w.Work() - before)
}

// checksOrder reports whether the latest run should be repeated with its dice in other orders. The
// result of a helper may depend on the order, as long as that of the whole rule does not.
func (w *walker) checksOrder() bool { return w.sorts && w.depth == 1 && w.order == ascending }

// checkRun makes the latest run again, by calling same, which says whether its outcome is as
// before.
//
// A run in which a helper was counted is repeated once. The helper's functions are not called this
// time, and that shows what they changed. A run with a new outcome is repeated many times, so that
// a rare outcome is checked as well as a common one: a small map keeps its order seven times in
// eight.
func (w *walker) checkRun(isNew bool, same func() bool) {
	const most, reserve = 200, 64 // the reserve is kept for runs of the first kind
	k := w.walk
	repeat := func() bool {
		k.at, k.repeating = 0, true
		w.Charge(runWork)
		passed := same()
		k.repeating = false
		return passed
	}
	if spare := w.spare(&w.repeats); k.built && spare > 0 || (isNew || w.runsMade%repeatEvery == 0) && spare > reserve {
		until := w.Work() + (spare-reserve)/4
		w.recheck(&w.repeats, errDiffers, func() bool {
			passed := repeat()
			for n := 1; passed && isNew && n < most && w.Work() < until; n++ {
				passed = repeat()
			}
			return passed
		})
	}
	if w.checksOrder() && w.spare(&w.recounts) > 0 {
		w.recheck(&w.recounts, errReadsOrder, func() bool {
			w.reordering, w.unordered.Order = true, descending{}
			passed := repeat()
			w.unordered.Order = shuffled(k.key())
			passed = passed && repeat()
			w.reordering, w.unordered.Order = false, nil
			return passed
		})
	}
}

// recount counts a Memo again at a later call, if there is work to spare, and stops the count
// unless its odds are as before.
func recount[T comparable](w *walker, m memo, rule func() (T, error)) {
	spare := w.spare(&w.recounts)
	if w.depth > 1 { // plays soon reach the calls in a loop, so these may not use it all
		spare -= recountWork * 2 / 3
	}
	if m.work > spare/2 {
		return
	}
	w.built = true
	w.recheck(&w.recounts, errMemoDiffers, func() bool {
		before, now := m.results.(*tally[T]), count(w, m.site, rule)
		w.Release(now.bytes)
		same := before.Len() == now.Len() && before.total.Cmp(now.total) == 0
		for i := 0; same && i < now.Len(); i++ {
			same = alike(before.outcomes[i], now.outcomes[i], !now.pointers) && before.weights[i].Cmp(&now.weights[i]) == 0
		}
		return same
	})
}
