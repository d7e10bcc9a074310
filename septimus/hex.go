package septimus

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/houserules/houserules/internal/fault"
)

// A Hex is a place on the field: X is its column and Y its row, both from 0 at the
// top left. The hexes stand on their points, and odd rows lie half a hex to the right.
type Hex struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// String returns the place as moves write it, such as "3,4".
func (h Hex) String() string { return strconv.Itoa(h.X) + "," + strconv.Itoa(h.Y) }

// Distance returns the number of steps from h to other.
func (h Hex) Distance(other Hex) int {
	// Taking half the row from each column gives axial coordinates, in which a step
	// changes two of dx, dy and dx+dy by one.
	dx, dy := (h.X-h.Y>>1)-(other.X-other.Y>>1), h.Y-other.Y
	return max(dx, -dx, dy, -dy, dx+dy, -dx-dy)
}

// gap returns the distance to the nearest of some hexes, or the largest int if there are none.
func (h Hex) gap(others []Hex) int {
	steps := math.MaxInt
	for _, other := range others {
		steps = min(steps, h.Distance(other))
	}
	return steps
}

func (h Hex) neighbours() [6]Hex {
	right := h.X + h.Y&1 // the column of the right-hand neighbours in the rows above and below
	return [6]Hex{
		{h.X + 1, h.Y}, {h.X - 1, h.Y},
		{right, h.Y - 1}, {right - 1, h.Y - 1},
		{right, h.Y + 1}, {right - 1, h.Y + 1},
	}
}

// A Field is a rectangle of open hexes, at most 50 each way.
type Field struct {
	Width int `json:"width"` // the number of columns
	Depth int `json:"depth"` // the number of rows
}

func (fd Field) validate() error {
	return cmp.Or(
		fault.Range(ErrInvalid, "the field's width", fd.Width, 1, maxLength),
		fault.Range(ErrInvalid, "the field's depth", fd.Depth, 1, maxLength),
	)
}

func (fd Field) contains(h Hex) bool { return 0 <= h.X && h.X < fd.Width && 0 <= h.Y && h.Y < fd.Depth }

// hexes yields every hex of the field, row by row.
func (fd Field) hexes(yield func(Hex) bool) {
	for i := range fd.Width * fd.Depth {
		if !yield(Hex{i % fd.Width, i / fd.Width}) {
			return
		}
	}
}

// stepsToLeave returns the steps from a hex to the nearest one beyond the edge.
func (fd Field) stepsToLeave(h Hex) int { return min(h.X+1, fd.Width-h.X, h.Y+1, fd.Depth-h.Y) }

// extent says which hexes there are, for an error.
func (fd Field) extent() string {
	return fmt.Sprintf("its hexes run from 0,0 to %v", Hex{fd.Width - 1, fd.Depth - 1})
}
