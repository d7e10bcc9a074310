package skirmish

import (
	"cmp"
	"sort"
)

// A Base is what the card measures from and to: a disc that lies at some height.
// With no diameter it is a point, such as an objective or the end of a tape measure.
type Base struct {
	At       Point `json:"at"` // the centre
	Height   int   `json:"height,omitzero"`
	Diameter int   `json:"diameter,omitzero"`
}

// Validate returns an error unless the base fits the limits of a table.
func (b Base) Validate() error {
	return cmp.Or(
		inRange("x", b.At.X, 0, maxLength),
		inRange("y", b.At.Y, 0, maxLength),
		inRange("a height", b.Height, 0, maxLength),
		inRange("a base's diameter", b.Diameter, 0, maxBase),
	)
}

// gapWithin reports whether the level gap between two bases' edges is at most
// the root of limitSquared.
func (b Base) gapWithin(other Base, limitSquared int64) bool {
	// In half millimetres, so that radii are whole: √centres ≤ radii + √limit, squared twice.
	centres, radii, limit := 4*b.At.to(other.At).squared(), square(b.Diameter+other.Diameter), 4*limitSquared
	excess := centres - radii - limit
	return excess <= 0 || excess*excess <= 4*radii*limit
}

// within reports whether two bases' edges are at most limit apart, heights included.
func (b Base) within(other Base, limit int) bool {
	rise := abs(b.Height - other.Height)
	return rise <= limit && b.gapWithin(other, square(limit)-square(rise))
}

// overlaps reports whether two bases overlap as seen from above. They may touch.
func (b Base) overlaps(other Base) bool {
	return 4*b.At.to(other.At).squared() < square(b.Diameter+other.Diameter)
}

// crossedBy reports whether a line whose ends are outside the base passes inside it.
// It may touch the rim.
func (b Base) crossedBy(from, to Point) bool {
	line, centre := from.to(to), from.to(b.At)
	if along := line.dot(centre); along < 0 || along > line.squared() {
		return false
	}
	aside := line.cross(centre)
	return 4*aside*aside < square(b.Diameter)*line.squared()
}

// The distances below are for error messages. Each is found by a binary search on
// an exact test above, and rounded up, so that it never contradicts a refusal.

func (b Base) gap(other Base) int {
	return least(func(n int) bool { return b.gapWithin(other, square(n)) })
}

func (b Base) distance(other Base) int {
	return least(func(n int) bool { return b.within(other, n) })
}

// intrusion returns by how much the base's radius must shrink for clash to be false.
func (b Base) intrusion(clash func(Base) bool) int {
	return sort.Search((b.Diameter+1)/2, func(n int) bool { return !clash(Base{At: b.At, Diameter: b.Diameter - 2*n}) })
}

func (b Base) overlap(other Base) int {
	return Base{At: b.At, Diameter: b.Diameter + other.Diameter}.intrusion(Base{At: other.At}.overlaps)
}

func least(enough func(millimetres int) bool) int { return sort.Search(2*maxLength, enough) }
