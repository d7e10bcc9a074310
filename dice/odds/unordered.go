package odds

import "github.com/houserules/houserules/internal/counting"

// Unordered returns a Rand for a rule that ignores the order of the dice within each pool. In play
// it is r itself, so no seed's rolls change. Under [Of], each dice.Pool that is rolled with it, and
// each handful of Klondike dice, comes up in ascending order, weighted by the number of orders that
// it stands for. Twenty dice then take 53,130 runs. Use it for morale checks, cost checks and such:
//
//	_, result, err := unit.Check(odds.Unordered(r), situation)
//
// If the rule turns out to read the order, as it does by returning the roll itself, every order is
// counted after all, or if they are too many, the error matches [ErrInvalid]. Single dice and
// shuffles are not affected.
func Unordered(r Rand) Rand {
	if w := walkerOf(r); w != nil && w.order != asRolled {
		w.sorts = true
		return &w.unordered
	}
	if p := playerOf(r); p != nil && p.order != asRolled {
		p.sorts = true
		return &p.unordered
	}
	return r
}

// behind returns the Rand that r is the unordered form of, or else r.
func behind(r Rand) Rand {
	if u, ok := r.(*counting.Unordered); ok {
		return u.Counter
	}
	return r
}
