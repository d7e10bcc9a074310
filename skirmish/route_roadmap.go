package skirmish

import "slices"

// A roadmap is the places at which a search lets a model stop:
//
//   - the points of a lattice;
//   - points along each block's edge and just outside it, corners included, so that
//     no ledge or passage is too narrow to be found;
//   - the goal, and full moves in a straight line toward it.
//
// It is cut into square cells no wider than a move, which are filled as the search reaches them.
type roadmap struct {
	*journey
	spacing int
	side    int // of a cell
	cells   map[Point]*cell
	rows    map[int]terrain   // the blocks within a move of each row of cells
	beeline map[Point][]Point // the stops on the straight line to the goal, by cell
	buffer  []Base            // for places to reuse
	work    int               // done so far; see maxWork
}

// A cell is a square of the table.
type cell struct {
	area      Block
	waypoints []*waypoint
	open      []*waypoint // those that the search may yet reach sooner
	blocks    terrain     // all that a move from the cell could meet
	models    []ModelID   // likewise
	around    []*cell     // those in which a move from it could end; nil until needed
}

// A waypoint is a place where the model could stand.
type waypoint struct {
	Base
	time  int  // of the earliest arrival found so far
	fight bool // whether a move that ends here starts close combat
	cell  *cell
}

// free returns when the model could next act. Close combat ends its activation (S20).
func (w *waypoint) free() int {
	if w.fight {
		return nextActivation(w.time)
	}
	return w.time
}

// waypointWork is roughly the cost of making a waypoint, in the units of maxWork. It also bounds a
// search's memory.
const waypointWork = 1000

func newRoadmap(j *journey, spacing int) roadmap {
	m := roadmap{
		journey: j, spacing: spacing, side: min(j.pace+1, 8*spacing),
		cells: map[Point]*cell{}, rows: map[int]terrain{}, beeline: map[Point][]Point{},
	}
	for at := j.from.At; at != j.to.At; {
		way := at.to(j.to.At)
		next := at.plus(way.scaled(j.pace, way.length()+1))
		if way.length() < j.pace || next == at {
			next = j.to.At
		}
		at = next
		m.beeline[m.indexOf(at)] = append(m.beeline[m.indexOf(at)], at)
	}
	return m
}

func (m *roadmap) indexOf(p Point) Point { return Point{p.X / m.side, p.Y / m.side} }

// start adds the place where the model stands. Any close combat there is not the route's doing.
func (m *roadmap) start() *waypoint {
	c := m.cell(m.indexOf(m.from.At))
	w := &waypoint{Base: m.from, cell: c}
	c.waypoints = append(c.waypoints, w)
	return w
}

// around returns the cells in which a move from a cell could end.
func (m *roadmap) around(c *cell) []*cell {
	if c.around == nil {
		t := m.field.scenario.Table
		reach, table := c.area.grown(m.pace+1), Block{Width: t.Width, Depth: t.Depth}
		first, last := m.indexOf(table.nearest(reach.At, 0)), m.indexOf(table.nearest(reach.southEast(), 0))
		c.around = make([]*cell, 0, (last.X-first.X+1)*(last.Y-first.Y+1))
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				c.around = append(c.around, m.cell(Point{x, y}))
			}
		}
	}
	return c.around
}

func (m *roadmap) cell(index Point) *cell {
	if m.cells[index] == nil {
		m.cells[index] = m.newCell(index)
	}
	return m.cells[index]
}

func (m *roadmap) row(y int) terrain {
	if _, ok := m.rows[y]; !ok {
		row := Block{At: Point{0, y * m.side}, Width: maxLength, Depth: m.side}
		m.rows[y] = m.field.terrain.meeting(row.grown(m.pace + 1))
	}
	return m.rows[y]
}

func (m *roadmap) newCell(index Point) *cell {
	c := &cell{area: Block{At: Point{index.X * m.side, index.Y * m.side}, Width: m.side - 1, Depth: m.side - 1}}
	reach := c.area.grown(m.pace + 1)
	c.blocks = m.row(index.Y).meeting(reach)
	for _, id := range m.field.ids {
		b := m.figure(id).base
		if near := reach.grown((b.Diameter + m.from.Diameter) / 2); near.meets(b.At, b.At) {
			c.models = append(c.models, id)
		}
	}
	places := m.places(c)
	waypoints := make([]waypoint, len(places))
	c.waypoints = make([]*waypoint, len(places))
	for i, b := range places {
		waypoints[i] = waypoint{Base: b, time: never, fight: m.meetsFoe(m.id, b, c.models), cell: c}
		c.waypoints[i] = &waypoints[i]
	}
	c.open = slices.Clone(c.waypoints)
	m.work += waypointWork * (1 + len(places))
	return c
}

// places returns the model's base at each of a cell's waypoints, until it is next called.
func (m *roadmap) places(c *cell) []Base {
	area := c.area
	t, radius := m.field.scenario.Table, (m.from.Diameter+1)/2
	room := Block{Width: t.Width, Depth: t.Depth}.grown(-radius) // the lattice's outer lines put the base against the table's edges
	places := m.buffer[:0]
	// add keeps a point if it is in the cell, the base is on the table, and the ground there is
	// from low to high.
	add := func(p Point, low, high int) {
		if area.meets(p, p) && t.overhang(Base{At: p, Diameter: m.from.Diameter}) == 0 {
			if height := c.blocks.heightAt(p); low <= height && height <= high {
				places = append(places, Base{p, height, m.from.Diameter})
			}
		}
	}
	for _, p := range m.beeline[m.indexOf(area.At)] {
		add(p, 0, maxLength)
	}
	room.eachCrossing(area, m.spacing, func(p Point) { add(p, 0, maxLength) })
	for _, b := range c.blocks {
		outside := b.grown(1)
		if !outside.meets(area.At, area.southEast()) {
			continue
		}
		b.eachCrossing(area, 2*m.spacing, func(p Point) {
			if b.onEdge(p) {
				add(p, b.Height, b.Height)
			}
		})
		outside.eachCrossing(area, 2*m.spacing, func(p Point) {
			if outside.onEdge(p) {
				add(p, 0, b.Height-1)
			}
		})
	}
	m.buffer = places
	return places
}

// eachCrossing visits the crossings, within an area, of the block's edges and the lattice's lines
// between them.
func (b Block) eachCrossing(area Block, spacing int, visit func(Point)) {
	// line returns the first line at or after n, between the edges first and last.
	line := func(n, first, last int) int {
		if n <= first || n > last {
			return max(n, first)
		}
		return min((n+spacing-1)/spacing*spacing, last)
	}
	end, limit := b.southEast(), area.southEast()
	for y := line(area.At.Y, b.At.Y, end.Y); y <= min(end.Y, limit.Y); y = line(y+1, b.At.Y, end.Y) {
		for x := line(area.At.X, b.At.X, end.X); x <= min(end.X, limit.X); x = line(x+1, b.At.X, end.X) {
			visit(Point{x, y})
		}
	}
}

// onEdge reports whether a point of the block is on its edge.
func (b Block) onEdge(p Point) bool {
	end := b.southEast()
	return p.X == b.At.X || p.X == end.X || p.Y == b.At.Y || p.Y == end.Y
}
