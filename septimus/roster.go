package septimus

import (
	"math"
	"slices"
)

// A roster is every figure that a fight has had, in order of ID. Fights share it,
// so only a change, which has its own copy, may write through its pointers.
type roster []piece

func (ro roster) has(id ID) bool { return 1 <= id && int(id) <= len(ro) }

func (ro roster) at(id ID) *piece { return &ro[id-1] }

// standing yields the figures on the field.
func (ro roster) standing(yield func(*piece) bool) {
	for i := range ro {
		if ro[i].standing() && !yield(&ro[i]) {
			return
		}
	}
}

// where returns the figures on the field that pass a test.
func (ro roster) where(test func(*piece) bool) []*piece {
	var found []*piece
	for p := range ro.standing {
		if !test(p) {
			continue
		}
		if found == nil {
			found = make([]*piece, 0, len(ro))
		}
		found = append(found, p)
	}
	return found
}

// first returns the first figure on the field that passes a test, or nil.
func (ro roster) first(test func(*piece) bool) *piece {
	for p := range ro.standing {
		if test(p) {
			return p
		}
	}
	return nil
}

func (ro roster) foes(of *piece) []*piece {
	return ro.where(func(p *piece) bool { return p.Side != of.Side })
}

func (ro roster) occupant(h Hex) *piece { return ro.first(func(p *piece) bool { return p.At == h }) }

// leader returns a figure's leader, or nil if it has none on the field.
func (ro roster) leader(of *piece) *piece {
	return ro.first(func(p *piece) bool { return p.name() == of.Figure.Leader })
}

func (ro roster) leads(leader *piece) bool {
	return ro.first(func(p *piece) bool { return p.Figure.Leader == leader.name() }) != nil
}

func (ro roster) holdsField(side int) bool {
	return ro.first(func(p *piece) bool { return p.Side == side }) != nil
}

// worstThreat returns the highest tier among a side's foes (F3).
func (ro roster) worstThreat(side int) int {
	tier := 0
	for p := range ro.standing {
		if p.Side != side {
			tier = max(tier, p.Figure.Tier)
		}
	}
	return tier
}

// named returns the figure with this very name, on the field or not, or nil.
func (ro roster) named(exact string) *piece {
	for i := range ro {
		if ro[i].name() == exact {
			return &ro[i]
		}
	}
	return nil
}

// nameTaken reports whether a figure has this name, or one that a move would read as it.
func (ro roster) nameTaken(given string) bool {
	key := nameKey(given)
	return slices.ContainsFunc(ro, func(p piece) bool { return nameKey(p.name()) == key })
}

// checkStanding returns an error unless the figure is on the field.
func (ro roster) checkStanding(id ID) error {
	switch {
	case !ro.has(id):
		return illegal("there is no figure %d", id)
	case !ro.at(id).standing():
		return illegal("%s no longer on the field", ro.at(id).does("is"))
	}
	return nil
}

// nearest returns those of the figures that are nearest to a hex.
func nearest(pieces []*piece, to Hex) []*piece {
	return least(pieces, func(p *piece) int { return p.At.Distance(to) })
}

// gap returns the distance from a hex to the nearest of the figures, of which there must be one.
func gap(from Hex, pieces []*piece) int {
	steps := math.MaxInt
	for _, p := range pieces {
		steps = min(steps, from.Distance(p.At))
	}
	return steps
}

// least returns all the items that tie for the lowest cost, in order.
func least[T any](items []T, cost func(T) int) []T {
	var best []T
	lowest := math.MaxInt
	for _, item := range items {
		switch c := cost(item); {
		case c < lowest:
			best, lowest = append(best[:0], item), c
		case c == lowest:
			best = append(best, item)
		}
	}
	return best
}
