package septimus

// A path is the way that a figure would take to one hex.
type path struct {
	to    Hex
	steps int
	risk  int   // over all the hexes that it leaves, the foes next to each
	from  *path // nil for the path that goes nowhere
}

// hexes returns the path's hexes in order, with both its ends.
func (p *path) hexes() []Hex {
	hexes := make([]Hex, p.steps+1)
	for ; p != nil; p = p.from {
		hexes[p.steps] = p.to
	}
	return hexes
}

// A cell is what a search knows of one hex.
type cell struct {
	path        int16 // the place in the queue of the best path to it, from 1; zero if none is known
	foe, friend bool  // who stands in it
	nearbyFoes  int8
}

// paths returns a path to every empty hex that a figure can reach in a number of steps,
// through friends but not foes (F6), nearest first. That includes the hexes just
// beyond the edge. Of the shortest paths to a hex, it is the one with the least risk (F22).
//
// It is a breadth-first search on a square of cells centred on the figure.
func (f *Fight) paths(mover *piece, steps int) []*path {
	side := 2*steps + 1
	cells := make([]cell, side*side)
	cellAt := func(h Hex) *cell { return &cells[(h.Y-mover.At.Y+steps)*side+h.X-mover.At.X+steps] }
	inSquare := func(h Hex) bool { return h.Distance(mover.At) <= steps }
	for p := range f.roster.standing {
		if p.distance(mover) > steps+1 {
			continue
		}
		if inSquare(p.At) {
			cellAt(p.At).foe, cellAt(p.At).friend = p.Seat != mover.Seat, p.Seat == mover.Seat
		}
		for _, h := range p.At.neighbours() {
			if p.Seat != mover.Seat && inSquare(h) {
				cellAt(h).nearbyFoes++
			}
		}
	}

	hexes := 1 + 3*steps*(steps+1)  // within that many steps
	queue := make([]path, 1, hexes) // never grows past this, so pointers into it hold
	queue[0].to, cellAt(mover.At).path = mover.At, 1
	found := make([]*path, 0, hexes)
	for i := 0; i < len(queue); i++ {
		here := &queue[i]
		if !cellAt(here.to).friend {
			found = append(found, here)
		}
		if here.steps == steps || !f.field.contains(here.to) {
			continue
		}
		onward := path{steps: here.steps + 1, risk: here.risk + int(cellAt(here.to).nearbyFoes), from: here}
		for _, onward.to = range here.to.neighbours() {
			switch next := cellAt(onward.to); {
			case next.foe:
			case next.path == 0:
				queue = append(queue, onward)
				next.path = int16(len(queue))
			case queue[next.path-1].steps == onward.steps && queue[next.path-1].risk > onward.risk:
				queue[next.path-1] = onward
			}
		}
	}
	return found
}

// ends returns where the paths lead, less any hex beyond the edge.
func (fd Field) ends(paths []*path) []Hex {
	hexes := make([]Hex, 0, len(paths))
	for _, p := range paths {
		if fd.contains(p.to) {
			hexes = append(hexes, p.to)
		}
	}
	return hexes
}
