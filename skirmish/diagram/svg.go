package diagram

import (
	"fmt"
	"slices"

	"github.com/houserules/houserules/internal/svg"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/skirmish"
)

// The page, in pixels.
const (
	pageWidth   = 1200
	margin      = 50
	headHeight  = 140
	footHeight  = 84
	tableHeight = 900 // at most
)

const (
	ink   = "#20242c"
	paper = "#f6f0e1"
	muted = "#a4a9b4"
	gold  = "#f2c14e"
	white = "#ffffff"
	black = "#000000"
)

// sides are the colours of the two seats, which colour-blind eyes can tell apart.
var sides = [2]struct{ strong, light string }{{"#2563b0", "#8fbcf5"}, {"#c2410c", "#fdab7c"}}

// SVG returns a picture of the table, 1200 pixels wide: terrain shaded by height,
// objectives in their holder's colour, models with their names and wounds, and
// where the active model can move and shoot. It needs no script, style sheet or
// other file, and names stay text in it. The zero View gives an empty picture.
//
// A web page can tell what was clicked. A model and its label are in groups with
// data-model="7", and an objective and its label in groups with data-objective="B". The rectangle
// with data-table covers the table exactly, and its data-width and data-depth are in millimetres.
func SVG(v skirmish.View) string { return Overlay{}.SVG(v) }

// An Overlay is what a picture shows of a player's plans. A model that is not standing is ignored.
type Overlay struct {
	Reach skirmish.ModelID // the model whose moves and range are shown; zero means the active one, while it is acting
	Route skirmish.Route   // drawn with the number of the activation on each stop

	// LargeLabels adds names that can be read on a phone, in a hidden group with
	// data-labels="large". A style sheet can show it in place of the one with data-labels="small".
	LargeLabels bool
}

// SVG returns the picture that the function [SVG] does, with the overlay. No label moves to make
// way for it, so a page can swap the pictures under the pointer.
func (o Overlay) SVG(v skirmish.View) string {
	s := v.Scenario()
	if s.Table.Width == 0 {
		return svg.Empty
	}
	c := newCanvas(s.Table, fmt.Sprintf("%s, turn %d", s.Name, v.Round()))
	tokens := c.tokens(v, s.Terrain)
	walker, steps := o.route(v)
	c.head(v, s.Name)
	c.reserve(v, tokens)
	c.ground(s.Table)
	c.clipped(func() {
		c.terrain(s.Terrain, v.Rules().Ruler)
		if p, actions := o.reach(v); p.Wounds > 0 {
			c.reach(v, p, actions)
		}
	})
	c.traces(v)
	c.route(walker, steps)
	taken := c.taken
	c.Group(func() { c.labels(v, tokens, labelSize, taken) }, svg.Set("data-labels", "small"))
	if o.LargeLabels {
		c.Group(func() { c.labels(v, tokens, largeSize, taken) }, svg.Set("data-labels", "large"), svg.Set("display", "none"))
	}
	c.figures(v, tokens)
	c.foot(v, len(steps) > 0)
	return c.String()
}

// reach returns the model whose reach is shown, or the zero Piece, and the actions that it has.
func (o Overlay) reach(v skirmish.View) (skirmish.Piece, int) {
	id, actions := v.Active()
	if v.Phase() != skirmish.Acting || o.Reach != 0 && o.Reach != id {
		id, actions = o.Reach, 2
	}
	p, _ := v.Piece(id)
	return p, actions
}

// route returns the route's model, and the steps up to any that is off the table.
func (o Overlay) route(v skirmish.View) (skirmish.Piece, []skirmish.Step) {
	p, _ := v.Piece(o.Route.Model)
	if p.Wounds == 0 {
		return p, nil
	}
	if i := slices.IndexFunc(o.Route.Steps, func(s skirmish.Step) bool { return !v.Clear(s.To, s.To) }); i >= 0 {
		return p, o.Route.Steps[:i]
	}
	return p, o.Route.Steps
}

// newCanvas starts a page with room for the table.
func newCanvas(t skirmish.Table, title string) *canvas {
	c := &canvas{pixels: pageWidth - 2*margin, millimetre: t.Width}
	if c.length(t.Depth) > tableHeight {
		c.pixels, c.millimetre = tableHeight, t.Depth
	}
	w := c.length(t.Width)
	c.table = svg.Box{X: (pageWidth - w) / 2, Y: headHeight, W: w, H: c.length(t.Depth)}
	page := svg.Box{W: pageWidth, H: headHeight + c.table.H + footHeight}
	c.Picture = svg.New(page.W, page.H, title)
	c.Rect(page, svg.Rounded(14), svg.Fill(ink))
	return c
}

func (c *canvas) head(v skirmish.View, title string) {
	const panel = 420
	c.Text(pageWidth/2, 44, 28, svg.Shorten(title, 28, pageWidth-2*margin),
		svg.Centred(), svg.Set("font-family", "Georgia, Times New Roman, serif"), svg.Fill(paper))
	c.Text(pageWidth/2, 86, 16, fmt.Sprintf("Turn %d of %d", v.Round(), v.Rules().Turns), svg.Centred(), svg.Fill(gold))
	for seat, side := range sides {
		p := v.Player(seat)
		bar, x, anchor := svg.Box{X: margin, Y: 62, W: 5, H: 42}, margin+16, svg.Attr{}
		if seat == 1 {
			bar.X, x, anchor = pageWidth-margin-bar.W, pageWidth-margin-16, svg.RightAligned()
		}
		c.Rect(bar, svg.Rounded(2), svg.Fill(side.light))
		c.Text(x, 79, 19, svg.Shorten(p.Name, 19, panel), anchor, svg.Bold(), svg.Fill(side.light))
		c.Text(x, 101, 14, fmt.Sprintf("%s · %s · %s · %s dealt",
			text.Count(p.Objectives, "objective", "objectives"), text.Count(p.Chips, "chip", "chips"),
			text.Count(p.Cards, "card", "cards"), text.Count(p.WoundsDealt, "wound", "wounds")), anchor, svg.Fill(muted))
	}
}

// caption says what is going on. Unlike the prompt, it is the same for every seat.
func caption(v skirmish.View) string {
	if result, over := v.Result(); over {
		return result.String()
	}
	id, actions := v.Active()
	active, ok := v.Piece(id)
	combat, fighting := v.Combat()
	foe, _ := v.Piece(combat.Defender)
	switch seat, _ := v.Turn(); {
	case !ok:
		return fmt.Sprintf("It is for %s to activate a model.", v.SeatName(seat))
	case combat.Shot:
		return fmt.Sprintf("%s shoots at %s.", active.Model.Name, foe.Model.Name)
	case fighting:
		return fmt.Sprintf("%s fights %s.", active.Model.Name, foe.Model.Name)
	case v.Phase() == skirmish.Engaging:
		return active.Model.Name + " is to pick a foe to fight."
	}
	return fmt.Sprintf("%s has %s left.", active.Model.Name, text.Count(actions, "action", "actions"))
}

// foot writes the caption and the key.
func (c *canvas) foot(v skirmish.View, hasRoute bool) {
	y := c.table.Y + c.table.H + 34
	c.Text(pageWidth/2, y, 17, svg.Shorten(caption(v), 17, pageWidth-2*margin), svg.Centred(), svg.Fill(paper))
	y += 26
	type entry struct {
		meaning string
		draw    func(x int)
	}
	key := []entry{
		{"hero", func(x int) { c.Circle(x, y, 7, svg.Fill("none"), svg.Stroke(gold, 3)) }},
		{"pale: has acted", func(x int) { c.Circle(x, y, 7, svg.Fill(sides[0].light)) }},
		{"objective", func(x int) { c.Path(diamond(x, y, 9), svg.Fill(paper)) }},
		{"terrain, darker if higher", func(x int) { c.Rect(disc{x, y, 8}.bounds(), svg.Fill(stone(1, 2))) }},
		{"one move", func(x int) { c.Circle(x, y, 3, svg.Fill(paper)) }},
		{"a double move", func(x int) { c.Circle(x, y, 4, svg.Fill("none"), svg.Stroke(paper, 1.5)) }},
		{"range", func(x int) { c.Line(x-9, y, x+9, y, svg.Stroke(paper, 2), svg.Set("stroke-dasharray", "7 4")) }},
	}
	if hasRoute {
		key = append(key, entry{"route, by activation", func(x int) { c.stop(x, y, 1, sides[0].strong) }})
	}
	const spacing = 44
	x := pageWidth/2 + spacing/2
	for _, k := range key {
		x -= (svg.TextWidth(k.meaning, 13) + spacing) / 2
	}
	for _, k := range key {
		k.draw(x)
		c.Text(x+15, y+5, 13, k.meaning, svg.Fill(muted))
		x += svg.TextWidth(k.meaning, 13) + spacing
	}
}
