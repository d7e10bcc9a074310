package diagram

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/internal/svg"
	"github.com/houserules/houserules/skirmish"
)

const (
	markerRadius = 15
	labelSize    = 13
	largeSize    = 30  // of a label that can be read when the picture is a phone's width
	labelWidth   = 150 // at most, for a name at labelSize
)

// A token is a standing model, with the disc that stands for its base.
type token struct {
	skirmish.Piece
	disc
}

// tokens places the standing models. The rules let a base's rim overlap a wall, which
// looks as if it had sunk in. Such a base is drawn up to its radius aside, if that clears the wall.
func (c *canvas) tokens(v skirmish.View, terrain []skirmish.Block) (tokens []token) {
	for _, p := range v.Pieces() {
		if p.Wounds == 0 {
			continue
		}
		const leastRadius = 9 // for its number, however large the table
		exact := c.disc(p.Base.At, max(c.length(p.Base.Diameter)/2, leastRadius))
		var walls []svg.Box
		for _, b := range terrain {
			if b.Height > p.Base.Height {
				walls = append(walls, c.block(b))
			}
		}
		tokens = append(tokens, token{p, exact.clearOf(walls)})
	}
	return tokens
}

// clearOf returns the disc moved as little as it takes to overlap no wall, or unmoved if its radius
// is not enough.
func (d disc) clearOf(walls []svg.Box) disc {
	const steps = 4 // to a radius
	best, least := d, int64(math.MaxInt64)
	for row := -steps; row <= steps; row++ {
		for column := -steps; column <= steps; column++ {
			moved := disc{d.x + column*d.radius/steps, d.y + row*d.radius/steps, d.radius}
			if shift := squared(column, row); shift < least && !slices.ContainsFunc(walls, moved.overlaps) {
				best, least = moved, shift
			}
		}
	}
	return best
}

// reserve keeps labels and captions off the objectives and the models, fallen or not.
func (c *canvas) reserve(v skirmish.View, tokens []token) {
	for _, m := range v.Markers() {
		c.taken = append(c.taken, c.disc(m.Base.At, markerRadius).bounds())
	}
	for _, t := range tokens {
		c.taken = append(c.taken, disc{t.x, t.y, t.radius + 2}.bounds())
	}
	for _, p := range v.Pieces() {
		if p.Wounds == 0 {
			c.taken = append(c.taken, c.disc(p.Base.At, crossRadius+2).bounds())
		}
	}
}

// labels names the models and the objectives. Each call places them afresh, clear of what was
// taken before it.
func (c *canvas) labels(v skirmish.View, tokens []token, size int, taken []svg.Box) {
	c.taken = slices.Clone(taken)
	for _, t := range tokens {
		c.Group(func() { c.modelLabel(t, size) }, svg.Int("data-model", int(t.ID)))
	}
	for _, m := range v.Markers() {
		c.Group(func() { c.markerLabel(m, size) }, svg.Set("data-objective", m.ID.String()))
	}
}

// figures draws the objectives and the models. It follows their labels, which so never hide them.
func (c *canvas) figures(v skirmish.View, tokens []token) {
	for _, m := range v.Markers() {
		c.Group(func() { c.marker(m) }, svg.Set("data-objective", m.ID.String()))
	}
	active, _ := v.Active()
	for _, t := range tokens {
		c.Group(func() { c.model(t, t.ID == active, t.Ready || v.Phase() == skirmish.Over) }, svg.Int("data-model", int(t.ID)))
	}
}

func (c *canvas) marker(m skirmish.Marker) {
	x, y := c.point(m.Base.At)
	face, letter := paper, ink
	if m.Holder != skirmish.NoSeat {
		face, letter = sides[m.Holder].strong, white
	}
	c.Circle(x, y, markerRadius+8, svg.Fill(gold), svg.Opacity(.45))
	c.Path(diamond(x, y, markerRadius), svg.Fill(face), svg.Stroke(ink, 2), svg.Set("stroke-linejoin", "round"))
	c.Text(x, y+5, 14, m.ID.String(), svg.Centred(), svg.Bold(), svg.Fill(letter))
}

func diamond(x, y, radius int) string {
	return fmt.Sprintf("M%d %dl%d %[3]dl-%[3]d %[3]dl-%[3]d-%[3]dz", x, y-radius, radius)
}

// markerLabel has the holder's colour too, since a model may stand on the objective and hide it.
func (c *canvas) markerLabel(m skirmish.Marker, size int) {
	name, face := svg.Shorten(m.Name, size, labelWidth*size/labelSize), paper
	if m.Holder != skirmish.NoSeat {
		face = sides[m.Holder].light
	}
	b := c.placeLabel(c.disc(m.Base.At, markerRadius), svg.TextWidth(name, size)+12, size+6)
	c.Rect(b, svg.Rounded(9), svg.Fill(face), svg.Opacity(.85))
	c.Text(b.X+b.W/2, b.Y+size*7/8+3, size, name, svg.Centred(), svg.Set("font-style", "italic"), svg.Fill(ink))
}

func (c *canvas) model(t token, active, fresh bool) {
	x, y, r, side := t.x, t.y, t.radius, sides[t.Seat]
	face, number, rim := side.strong, white, white
	if !fresh && !active {
		face, number = side.light, ink
	}
	if t.Model.Hero() {
		rim = gold
	}
	c.Title(t.Model.Name + " at " + t.Base.At.String())
	if active {
		c.Circle(x, y, r+8, svg.Fill(white), svg.Opacity(.85))
	}
	c.Circle(x+2, y+3, r+1, svg.Fill(black), svg.Opacity(.3))
	c.Circle(x, y, r+1, svg.Fill(ink))
	c.Circle(x, y, r-1, svg.Fill(face), svg.Stroke(rim, 2.5))
	size := min(r, 18)
	c.Text(x, y+size*3/8, size, strconv.Itoa(int(t.ID)), svg.Centred(), svg.Bold(), svg.Fill(number))
}

// modelLabel shows a name and wounds, over a bar of the wounds left. A large one has no room for
// the wounds in figures.
func (c *canvas) modelLabel(t token, size int) {
	const pad = 7
	name, wounds := svg.Shorten(t.Model.Name, size, labelWidth*size/labelSize), ""
	if size == labelSize {
		wounds = fmt.Sprintf("%d/%d", t.Wounds, t.Model.Wounds)
	}
	baseline, thickness := size*7/8+4, size/4
	b := c.placeLabel(t.disc, svg.TextWidth(strings.TrimSpace(name+"  "+wounds), size)+2*pad, baseline+thickness+7)
	light := svg.Fill(sides[t.Seat].light)
	c.Rect(b, svg.Rounded(5), svg.Fill(ink), svg.Opacity(.88))
	c.Text(b.X+pad, b.Y+baseline, size, name, svg.Fill(white))
	if wounds != "" {
		c.Text(b.X+b.W-pad, b.Y+baseline, size, wounds, svg.RightAligned(), light)
	}
	bar := svg.Box{X: b.X + pad, Y: b.Y + baseline + 4, W: b.W - 2*pad, H: thickness}
	c.Rect(bar, svg.Fill(white), svg.Opacity(.25))
	bar.W = divideUp(bar.W*t.Wounds, t.Model.Wounds)
	c.Rect(bar, light)
}
