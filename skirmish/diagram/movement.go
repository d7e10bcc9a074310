package diagram

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules/internal/svg"
	"github.com/houserules/houserules/skirmish"
)

const (
	crossRadius = 7 // of the mark where a model fell
	stopRadius  = 9 // of a stop on a route
)

func roundEnds() svg.Attr { return svg.Set("stroke-linecap", "round") }

func (c *canvas) line(from, to skirmish.Point, attrs ...svg.Attr) {
	x1, y1 := c.point(from)
	x2, y2 := c.point(to)
	c.Line(x1, y1, x2, y2, attrs...)
}

// reach dots the places that a model can move to with the given actions, by asking the
// rules about each, and rings the range of its shot.
func (c *canvas) reach(v skirmish.View, p skirmish.Piece, actions int) {
	card, colour := v.Rules().Ruler, sides[p.Seat].strong
	far := card.Diagonal() + p.Base.Diameter
	x, y := c.point(p.Base.At)
	c.Circle(x, y, c.length(far), svg.Fill(colour), svg.Number("fill-opacity", .13), svg.Stroke(colour, 1.5), svg.Opacity(.6))
	if p.Model.Ranged.Range > 0 {
		c.Circle(x, y, c.length(p.Model.Ranged.Range*card.Long+p.Base.Diameter/2),
			svg.Fill("none"), svg.Stroke(colour, 2), svg.Opacity(.7), svg.Set("stroke-dasharray", "9 7"))
	}
	const dots = 12              // from the centre to the rim
	var marks [3]strings.Builder // by the actions that it takes
	for row := -dots; row <= dots; row++ {
		for column := -dots; column <= dots; column++ {
			to := skirmish.Point{X: p.Base.At.X + column*far/dots, Y: p.Base.At.Y + row*far/dots}
			if cost, err := v.CheckMove(p.ID, to); err == nil && cost <= actions {
				x, y := c.point(to)
				fmt.Fprintf(&marks[cost], "M%d %dh0", x, y)
			}
		}
	}
	c.Path(marks[1].String(), svg.Stroke(colour, 4), roundEnds(), svg.Opacity(.6))
	c.Path(marks[2].String(), svg.Stroke(colour, 8), roundEnds())
	c.Path(marks[2].String(), svg.Stroke(paper, 5), roundEnds())
}

// route draws the line of a model's route, and on each stop the activation that reaches it.
func (c *canvas) route(p skirmish.Piece, steps []skirmish.Step) {
	colour, from := sides[p.Seat].strong, p.Base.At
	for _, step := range steps {
		c.line(from, step.To, svg.Stroke(white, 7), roundEnds(), svg.Opacity(.8))
		c.line(from, step.To, svg.Stroke(colour, 3.5), roundEnds())
		from = step.To
	}
	for _, step := range steps {
		x, y := c.point(step.To)
		c.stop(x, y, step.Activation, colour)
	}
}

func (c *canvas) stop(x, y, activation int, colour string) {
	c.Rect(disc{x, y, stopRadius}.bounds(), svg.Rounded(4), svg.Fill(white), svg.Stroke(colour, 2))
	c.Text(x, y+4, 11, strconv.Itoa(activation), svg.Centred(), svg.Bold(), svg.Fill(colour))
}

// traces draws the last move's path, the combat under way, and where models fell.
func (c *canvas) traces(v skirmish.View) {
	for _, e := range v.Events() {
		if e.Kind == skirmish.Moved {
			c.line(e.From, e.To, svg.Stroke(sides[e.Seat].strong, 7), roundEnds(), svg.Opacity(.35))
		}
	}
	if combat, ok := v.Combat(); ok {
		attacker, _ := v.Piece(combat.Attacker)
		defender, _ := v.Piece(combat.Defender)
		c.line(attacker.Base.At, defender.Base.At, svg.Stroke(ink, 6), roundEnds())
		c.line(attacker.Base.At, defender.Base.At, svg.Stroke(gold, 3), roundEnds())
	}
	for _, p := range v.Pieces() {
		if b := c.disc(p.Base.At, crossRadius).bounds(); p.Wounds == 0 {
			c.Group(func() {
				c.Title(p.Model.Name + " fell here")
				c.Line(b.X, b.Y, b.X+b.W, b.Y+b.H)
				c.Line(b.X+b.W, b.Y, b.X, b.Y+b.H)
			}, svg.Stroke(sides[p.Seat].strong, 4), roundEnds(), svg.Opacity(.55))
		}
	}
}
