package odds

import (
	"strings"

	"github.com/houserules/houserules/internal/fault"
)

// The errors for a rule that breaks what a count assumes. Each gives the cause and the cure.
var (
	errNotRepeated = fault.New(ErrInvalid, "the rule did not repeat itself on the same draws: "+
		"it may range over a map, roll on a generator other than its r, or change a variable that outlives the run; "+
		"range over sorted keys, take all chance from r, and depend on nothing else that changes")
	errChanged = fault.New(ErrInvalid, "a result or a state holds a pointer, and what it points to was changed afterwards: "+
		"many runs share each one, so pass a value, such as hero in place of *hero and an array in place of a slice, or change a copy")
	errNotComparable = fault.New(ErrInvalid, "a result or a state holds a slice, a map or a function in an interface, "+
		"so it cannot be compared: use an array, a string or a struct of them")
)

// A mismatch is a failed check whose cause has yet to be diagnosed. No caller sees one.
type mismatch uint8

const (
	errDiffers     mismatch = iota // any but those below
	errMemoDiffers                 // a Memo did something else for the same argument
	errReadsOrder                  // a result changed with the order of an Unordered pool
)

func (mismatch) Error() string { return "odds: the count failed its check" }

func isMismatch(err error) bool {
	_, ok := err.(mismatch) //nolint:errorlint // It is never wrapped.
	return ok
}

// explain returns the error for a rule that repeats itself in play, and yet failed a check.
func (m mismatch) explain(used helpers) error {
	switch m {
	case errReadsOrder:
		return fault.New(ErrInvalid, "the rule's result depends on the order of the dice in an Unordered pool, "+
			"and there are too many orders to count: roll any die that has its own role by itself, and return only what you need of the pool")
	case errMemoDiffers:
		return fault.New(ErrInvalid, "a Memo gave different odds for the same argument, so it reads a variable outside it: "+
			"pass all that it depends on in its argument, or use Part")
	}
	return fault.New(ErrInvalid, "the count disagrees with play, so a function given to %v probably changes a variable outside it: "+
		"a count does not call it as play does, so keep all that changes in its result or its state", used)
}

// Helpers are a set of those that a rule has called.
type helpers uint8

const (
	usesPart helpers = 1 << iota
	usesMemo
	usesFold
	usesLoop
	usesCount
	usesRolls
)

func (h helpers) String() string {
	var names []string
	for i, name := range []string{"Part", "Memo", "Fold", "Loop", "Count", "Rolls"} {
		if h&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// sealed returns a step that fails if it changes what its state points to.
func sealed[S, T any](step func(Rand, S) (T, error)) func(Rand, S) (T, error) {
	if !traitsOf[S]().pointers {
		return step
	}
	return func(r Rand, state S) (T, error) {
		before := fingerprint(state)
		next, err := step(r, state)
		if fingerprint(state) != before {
			err = errChanged
		}
		return next, err
	}
}
