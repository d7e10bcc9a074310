package skirmish

import (
	"cmp"
	"slices"
	"strconv"
)

// A Table is the size of the battlefield, in millimetres.
type Table struct {
	Width int `json:"width"` // west to east
	Depth int `json:"depth"` // north to south
}

// overhang returns how far a base sticks out over the edge, rounded up.
func (t Table) overhang(b Base) int {
	margin := min(b.At.X, b.At.Y, t.Width-b.At.X, t.Depth-b.At.Y)
	return max(0, (b.Diameter+1)/2-margin)
}

// A Block is a rectangular piece of terrain (S28). Its edges are part of it.
// Blocks may overlap.
type Block struct {
	Name   string `json:"name,omitzero"` // optional
	At     Point  `json:"at"`            // the north-west corner
	Width  int    `json:"width"`
	Depth  int    `json:"depth"`
	Height int    `json:"height"` // above the table
}

func (b Block) check(t Table) error {
	return cmp.Or(
		inRange("x", b.At.X, 0, t.Width-1),
		inRange("y", b.At.Y, 0, t.Depth-1),
		inRange("the width, to stay on the table,", b.Width, 1, t.Width-b.At.X),
		inRange("the depth, to stay on the table,", b.Depth, 1, t.Depth-b.At.Y),
		inRange("the height", b.Height, 1, maxLength),
	)
}

func (b *Block) southEast() Point { return Point{b.At.X + b.Width, b.At.Y + b.Depth} }

func (b *Block) middle() Point { return Point{b.At.X + b.Width/2, b.At.Y + b.Depth/2} }

// grown returns the block with each edge moved outward.
func (b Block) grown(by int) Block {
	b.At, b.Width, b.Depth = Point{b.At.X - by, b.At.Y - by}, b.Width+2*by, b.Depth+2*by
	return b
}

// meets reports whether the block touches the rectangle with these corners.
func (b *Block) meets(northWest, southEast Point) bool {
	return b.At.X <= southEast.X && northWest.X <= b.At.X+b.Width && b.At.Y <= southEast.Y && northWest.Y <= b.At.Y+b.Depth
}

// straddles reports whether the block touches the endless line through two points: whether
// its centre is no further from the line than half its extent across the line.
func (b *Block) straddles(from, to Point) bool {
	line, size := from.to(to), vector{int64(b.Width), int64(b.Depth)}
	twiceAside := 2*line.cross(from.to(b.At)) + line.cross(size)
	return abs(twiceAside) <= abs(line.x)*size.y+abs(line.y)*size.x
}

// nearest returns the point nearest to p that is at least inset from the block's
// edges, or as far from them as it can be. A negative inset reaches outside.
func (b *Block) nearest(p Point, inset int) Point {
	dx, dy := min(inset, b.Width/2), min(inset, b.Depth/2)
	return Point{min(max(p.X, b.At.X+dx), b.At.X+b.Width-dx), min(max(p.Y, b.At.Y+dy), b.At.Y+b.Depth-dy)}
}

type terrain []Block

func (t terrain) heightAt(p Point) int {
	height := 0
	for i := range t {
		if t[i].meets(p, p) {
			height = max(height, t[i].Height)
		}
	}
	return height
}

// meeting returns the blocks that touch an area.
func (t terrain) meeting(area Block) (blocks terrain) {
	for i := range t {
		if t[i].meets(area.At, area.southEast()) {
			blocks = append(blocks, t[i])
		}
	}
	return blocks
}

// crowds reports whether a base's rim overlaps a block that is higher than it. The rules allow
// that, but it looks wrong.
func (t terrain) crowds(b Base) bool {
	return slices.ContainsFunc(t, func(block Block) bool {
		return block.Height > b.Height && b.overlaps(Base{At: block.nearest(b.At, 0)})
	})
}

// between returns a block that is on the line between two centres and higher
// than both, which stops moves, shots and close combat alike.
func (t terrain) between(a, b Base) (index int, found bool) {
	top := max(a.Height, b.Height)
	northWest, southEast := Point{min(a.At.X, b.At.X), min(a.At.Y, b.At.Y)}, Point{max(a.At.X, b.At.X), max(a.At.Y, b.At.Y)}
	for i := range t {
		if block := &t[i]; block.meets(northWest, southEast) && block.Height > top && block.straddles(a.At, b.At) {
			return i, true
		}
	}
	return 0, false
}

func (t terrain) clear(a, b Base) bool {
	_, found := t.between(a, b)
	return !found
}

func (t terrain) checkClear(a, b Base) error {
	i, found := t.between(a, b)
	if !found {
		return nil
	}
	return illegal("%s is in the way, %d mm above the higher end", t.name(i), t[i].Height-max(a.Height, b.Height))
}

func (t terrain) name(i int) string { return cmp.Or(t[i].Name, "block "+strconv.Itoa(i+1)) }
