package odds

import (
	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
)

// What to try when a rule is too big, by the cause.
const (
	adviceShuffle = "in place of the shuffle, take every card with Deck.Pick or Deck.Counts, the next card too: " +
		"both parts of a Pick keep the deck's order, so a Draw from either is not at random"
	adviceCards   = "use Deck.Counts with fewer kinds, or Fold over Cards"
	advicePool    = "use Fold, or a ready-made one such as Highest or Count, which takes a big pool one face at a time"
	adviceDie     = "use a die with fewer sides"
	adviceDice    = "if the dice's order does not matter, use Sum, Highest, Count, Die.Counts, Unordered or Fold; if it does, take it in steps with Part or Then"
	adviceSteps   = "write what repeats as a Loop, or take it in steps with Part or Then"
	adviceParts   = "keep a running result in a Loop, or take it in steps with Then"
	adviceEndless = "write what repeats as a Loop"
	adviceMemo    = "put each roll in a Part that returns only what is needed, or in a Memo if it recurs"
	adviceMemory  = "return only what is needed from each rule, Part and step, and no new pointers, so that equal results merge"
	adviceFold    = "keep less in the state of the Fold, or put it in a Memo if it recurs"
	adviceFewer   = "use fewer dice or cards, or fewer faces"
	adviceStates  = "keep less in the state, and no new pointers, and cap any total in it; MeanSteps needs no counter of steps"
	adviceCycles  = "keep less in the state of the Loop"
)

func tooBig(problem, advice string) error {
	causes := map[string]counting.Cause{adviceShuffle: counting.Shuffle, adviceDie: counting.BigDie, adviceEndless: counting.Endless}
	return &counting.TooBigError{Cause: causes[advice], Err: fault.New(ErrTooBig, "%s: %s; or estimate it with Sample", problem, advice)}
}

// errTooMany refuses a rule that needs too many runs, with advice that suits its latest.
func (k *walk) errTooMany() error {
	return tooBig("the rule's draws can fall in too many ways", k.adviceOnRuns())
}

// adviceOnWork blames the draws of the rule itself, unless the time ran out inside a helper.
func (w *walker) adviceOnWork() string {
	if w.depth != 1 || len(w.path) == 0 {
		return adviceMemo
	}
	return w.adviceOnRuns()
}

func (k *walk) adviceOnRuns() string {
	if k.shuffles() {
		return adviceShuffle
	}
	// The kind of draw that multiplies the runs most is the one to change.
	branches, most := map[string]float64{}, adviceDice
	for i := range k.path {
		advice := k.path[i].advice()
		branches[advice] = max(branches[advice], 1) * float64(k.path[i].branches)
		if branches[advice] > branches[most] {
			most = advice
		}
	}
	if most == adviceDice && k.uneven {
		return adviceSteps
	}
	return most
}

// shuffles reports whether the path has several draws in a row that each have one side fewer.
func (k *walk) shuffles() bool {
	const several = 4
	inRow := 1
	for i := 1; i < len(k.path) && inRow < several; i++ {
		inRow++
		if sides := k.path[i].sides; sides == 0 || sides != k.path[i-1].sides-1 {
			inRow = 1
		}
	}
	return inRow == several
}

func (d *draw) advice() string {
	m, isMultiset := d.choice.(*multiset)
	switch {
	case isMultiset && m.held == nil:
		return advicePool
	case isMultiset:
		return adviceCards
	case d.choice != nil:
		return adviceParts
	case d.sides > maxRuns:
		return adviceDie
	}
	return adviceDice
}

func errNoRule() error { return fault.New(ErrInvalid, "there is no rule to count") }

// checkRule checks the arguments that every helper takes.
func checkRule(r Rand, hasRule bool) error {
	switch {
	case !hasRule:
		return errNoRule()
	case r == nil:
		return fault.NoRand(ErrInvalid)
	}
	return nil
}
