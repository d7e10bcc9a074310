package diagram

import (
	"fmt"
	"strconv"

	"github.com/houserules/houserules/internal/svg"
	"github.com/houserules/houserules/skirmish"
)

// ground draws the table, with a grid to read places from.
func (c *canvas) ground(t skirmish.Table) {
	c.Element("defs", c.definitions)
	c.Rect(c.table, svg.Rounded(6), svg.Fill("url(#skirmish-turf)"),
		svg.Set("data-table", ""), svg.Int("data-width", t.Width), svg.Int("data-depth", t.Depth))
	step := 100
	for c.length(step) < 60 {
		step *= 2
	}
	faint := []svg.Attr{svg.Stroke("#4a5a2e", 1), svg.Opacity(.14)}
	for mm := step; mm < t.Width; mm += step {
		x := c.table.X + c.length(mm)
		c.Line(x, c.table.Y, x, c.table.Y+c.table.H, faint...)
		c.Text(x, c.table.Y-7, 12, strconv.Itoa(mm), svg.Centred(), svg.Fill(muted))
	}
	for mm := step; mm < t.Depth; mm += step {
		y := c.table.Y + c.length(mm)
		c.Line(c.table.X, y, c.table.X+c.table.W, y, faint...)
		c.Text(c.table.X-8, y+4, 12, strconv.Itoa(mm), svg.RightAligned(), svg.Fill(muted))
	}
}

// definitions writes the turf, the stonework and the table's outline, for other elements to refer
// to.
func (c *canvas) definitions() {
	c.Element("radialGradient", func() {
		c.Element("stop", nil, svg.Set("stop-color", "#d9dfb4"))
		c.Element("stop", nil, svg.Int("offset", 1), svg.Set("stop-color", "#b3c28f"))
	}, svg.Set("id", "skirmish-turf"), svg.Number("r", .75))
	c.Element("pattern", func() {
		c.Path("M0 .5H36M0 12.5H36M.5 0V12M18.5 12V24", svg.Stroke(black, 1), svg.Opacity(.09))
	}, svg.Set("id", "skirmish-stones"), svg.Int("width", 36), svg.Int("height", 24), svg.Set("patternUnits", "userSpaceOnUse"))
	c.Element("clipPath", func() { c.Rect(c.table, svg.Rounded(6)) }, svg.Set("id", c.clipID()))
}

// clipID differs between tables of different shapes, since a page may hold several pictures.
func (c *canvas) clipID() string { return fmt.Sprintf("skirmish-table-%d-%d", c.table.W, c.table.H) }

// clipped cuts off whatever draw puts beyond the table's edges.
func (c *canvas) clipped(draw func()) { c.Group(draw, svg.Set("clip-path", "url(#"+c.clipID()+")")) }

// terrain draws the blocks from the lowest up, each with a shadow as long as it is high.
func (c *canvas) terrain(blocks []skirmish.Block, card skirmish.Ruler) {
	top := card.Long
	for _, b := range blocks {
		top = max(top, b.Height)
	}
	for _, b := range lowestFirst(blocks) {
		at := c.block(b)
		c.Path(fmt.Sprintf("M%d %dl%d %[3]dv%dh-%dl-%[3]d-%[3]dz", at.X+at.W, at.Y, 2+12*b.Height/top, at.H, at.W),
			svg.Fill("#2b3318"), svg.Opacity(.3))
		c.Rect(at, svg.Fill(stone(b.Height, top)), svg.Stroke("#453e36", 1.5))
		c.Rect(at, svg.Fill("url(#skirmish-stones)"))
		c.caption(b, at, 2*b.Height > top)
	}
}

// stone returns a shade from pale for the lowest terrain to dark for the highest.
func stone(height, top int) string {
	mix := func(low, high int) int { return low + (high-low)*height/top }
	return fmt.Sprintf("#%02x%02x%02x", mix(0xf3, 0x62), mix(0xe9, 0x59), mix(0xd2, 0x50))
}

const (
	captionSize    = 12
	captionLeading = 15
)

// caption writes a block's height, and its name if that fits, in its clearest corner.
// On a block that is long from north to south, the words run downward.
func (c *canvas) caption(b skirmish.Block, at svg.Box, dark bool) {
	colour := svg.Fill("#4d453b")
	if dark {
		colour = svg.Fill(paper)
	}
	height := fmt.Sprint(b.Height, " mm")
	choices := [][]string{{height}}
	if b.Name != "" {
		choices = [][]string{{b.Name + ", " + height}, {b.Name, height}, {height}}
	}
	downward := at.H > 2*at.W
	for _, lines := range choices {
		w, h := max(svg.TextWidth(lines[0], captionSize), svg.TextWidth(height, captionSize)), len(lines)*captionLeading
		if downward {
			w, h = h, w
		}
		room, ok := c.clearestCorner(at, w, h)
		if !ok {
			continue
		}
		c.taken = append(c.taken, room)
		x, turn := room.X, svg.Attr{}
		if downward {
			x = room.X + room.W
			turn = svg.Set("transform", fmt.Sprintf("rotate(90 %d %d)", x, room.Y))
		}
		for i, line := range lines {
			c.Text(x, room.Y+captionSize+i*captionLeading, captionSize, line, colour, turn)
		}
		return
	}
}

// clearestCorner returns the corner of a box where something of this size hides least; ok is false
// if it does not fit.
func (c *canvas) clearestCorner(in svg.Box, w, h int) (best svg.Box, ok bool) {
	const inset = 5
	if w > in.W || h > in.H {
		return best, false
	}
	dx, dy := min(inset, (in.W-w)/2), min(inset, (in.H-h)/2)
	for _, x := range [...]int{in.X + dx, in.X + in.W - w - dx} {
		for _, y := range [...]int{in.Y + dy, in.Y + in.H - h - dy} {
			if corner := (svg.Box{X: x, Y: y, W: w, H: h}); !ok || c.hiddenBy(corner) < c.hiddenBy(best) {
				best, ok = corner, true
			}
		}
	}
	return best, true
}
