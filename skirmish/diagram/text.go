package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/houserules/houserules/skirmish"
)

// The sizes of a map, in characters. With its frame and key, it fits a terminal.
const (
	lineWidth  = 80
	maxColumns = 68
	maxRows    = 34
	widestMark = len("[200]")
)

const ground = "."

// Text returns a map for a terminal or a code block, in ASCII but for the names
// in its key, which are not escaped. Models are shown by number and objectives by
// letter, as in moves. The zero View gives "".
func Text(v skirmish.View) string {
	s := v.Scenario()
	if s.Table.Width == 0 {
		return ""
	}
	g, card := newGrid(s.Table), v.Rules().Ruler
	for _, b := range lowestFirst(s.Terrain) {
		g.fill(b, shade(card, b.Height))
	}
	for _, p := range v.Pieces() {
		if p.Wounds > 0 {
			g.put(p.Base.At, fmt.Sprintf([]string{"(%d)", "[%d]"}[p.Seat], p.ID))
		}
	}
	for _, m := range v.Markers() {
		g.put(m.Base.At, fmt.Sprintf("<%v>", m.ID))
	}
	key := []string{"(n) " + v.Player(0).Name, "[n] " + v.Player(1).Name}
	if len(s.Objectives) > 0 {
		key = append(key, "<A> objective")
	}
	out := g.String() + wrap(key, "   ")
	if len(s.Terrain) > 0 {
		out += fmt.Sprintf("\n::: up to %d mm high   +++ up to %d   ### higher", card.Short, card.Long)
	}
	if len(g.leftOut) > 0 {
		out += "\n" + wrap(append([]string{"no room for"}, g.leftOut...), " ")
	}
	return out
}

// wrap joins items, and starts a new line where one would not fit.
func wrap(items []string, gap string) string {
	lines := []string{items[0]}
	for _, item := range items[1:] {
		if last := &lines[len(lines)-1]; utf8.RuneCountInString(*last+gap+item) <= lineWidth {
			*last += gap + item
		} else {
			lines = append(lines, item)
		}
	}
	return strings.Join(lines, "\n")
}

// shade returns ':' for a height that one action climbs, '+' for two, and '#' for one out of reach.
func shade(card skirmish.Ruler, height int) byte {
	actions, _ := card.CheckMove(skirmish.Base{}, skirmish.Base{Height: height})
	return "#:+"[actions]
}

func lowestFirst(blocks []skirmish.Block) []skirmish.Block {
	return slices.SortedStableFunc(slices.Values(blocks), func(a, b skirmish.Block) int { return cmp.Compare(a.Height, b.Height) })
}

// A grid is the table in characters, each twice as tall as it is wide.
type grid struct {
	step    int // millimetres across a character
	rows    [][]byte
	leftOut []string // the marks that there was no room for
}

func newGrid(t skirmish.Table) grid {
	step := 5 * max(divideUp(t.Width, 5*maxColumns), divideUp(t.Depth, 10*maxRows))
	g := grid{step: step, rows: make([][]byte, divideUp(t.Depth, 2*step))}
	row := strings.Repeat(ground, divideUp(t.Width, step))
	for y := range g.rows {
		g.rows[y] = fmt.Appendf(nil, "%-*s", widestMark, row) // a mark may overhang a narrow table
	}
	return g
}

func divideUp(n, by int) int { return (n + by - 1) / by }

func (g grid) fill(b skirmish.Block, shade byte) {
	top, bottom := cells(b.At.Y, b.Depth, 2*g.step)
	left, right := cells(b.At.X, b.Width, g.step)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			g.rows[y][x] = shade
		}
	}
}

// cells returns the rows or columns that a length mostly covers, and at least one, so that a thin
// wall shows.
func cells(start, length, step int) (from, to int) {
	from, to = (start+step/2)/step, (start+length+step/2)/step
	if from == to {
		from = (start + length/2) / step
		to = from + 1
	}
	return from, to
}

// nudges are the places to try for a mark, in columns and rows from its own.
var nudges = [...][2]int{{0, 0}, {1, 0}, {-1, 0}, {2, 0}, {-2, 0}, {0, 1}, {0, -1}, {3, 0}, {-3, 0}, {4, 0}, {-4, 0}}

// put writes a mark at or beside a point, or adds it to leftOut.
func (g *grid) put(at skirmish.Point, mark string) {
	for _, nudge := range nudges {
		y := min(max(at.Y/(2*g.step)+nudge[1], 0), len(g.rows)-1)
		x := min(max(at.X/g.step-len(mark)/2+nudge[0], 0), len(g.rows[y])-len(mark))
		if strings.Trim(string(g.rows[y][x:x+len(mark)]), " .:+#") == "" {
			copy(g.rows[y][x:], mark)
			return
		}
	}
	g.leftOut = append(g.leftOut, mark)
}

// String frames the grid with millimetres.
func (g grid) String() string {
	const tick = 10 // columns
	var b strings.Builder
	scale := "      "
	for x := 0; x < len(g.rows[0]); x += tick {
		scale += fmt.Sprintf("%-*d", tick, x*g.step)
	}
	fmt.Fprintln(&b, strings.TrimRight(scale, " "))
	for y, row := range g.rows {
		depth := ""
		if 2*y%tick == 0 {
			depth = strconv.Itoa(2 * y * g.step)
		}
		fmt.Fprintf(&b, "%5s %s\n", depth, strings.TrimRight(string(row), " "))
	}
	return b.String()
}
