package septimus

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/svg"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/morale"
)

// Sizes in the picture, in pixels.
const (
	hexWidth    = 56
	hexSide     = 32
	rowHeight   = hexSide * 3 / 2
	tokenRadius = 19
	margin      = 24
	headHeight  = 64
	panelWidth  = 420
	minWidth    = 640
	entryHeight = 38
)

const (
	inkColour   = "#26221c"
	faintColour = "#8a8172"
	paperColour = "#faf6ec"
)

var (
	sideColours  = [...]string{"#1f5fa8", "#a8321f"}
	stateColours = [...]string{"#2e8b46", "#d1a400", "#e06c00", "#7a1fa2"} // by morale.State
	suitColours  = [...]string{deck.Clubs: "#f07818", deck.Diamonds: "#5c9a28", deck.Hearts: "#1e9be0", deck.Spades: "#9468d8"}
)

// SVG returns a picture of the field, with a list of the figures beside it. It shows
// each figure's wounds and step on the ladder, the clerics' auras, and where the
// figure to move can go. It shows no hand, so any seat's picture can be posted for all.
//
// For a page that maps clicks, each hex has its place in data-hex, as "3,4". Each
// figure, on the field and in the list, has its ID in data-figure. The picture needs
// no script or other file, and names stay text in it. The zero View gives an empty one.
func (v View) SVG() string {
	f := &v.fight
	if !f.started() {
		return svg.Empty
	}
	listed := len(f.roster.where(func(*piece) bool { return true })) + len(f.sides)
	panelX := 2*margin + f.field.Width*hexWidth + hexWidth/2
	width := max(panelX+panelWidth, minWidth)
	height := headHeight + margin + max(f.field.Depth*rowHeight+hexSide/2, listed*entryHeight)
	pic := svg.New(width, height, f.heading(), svg.Fill(inkColour))
	pic.Rect(svg.Box{W: width, H: height}, svg.Fill(paperColour))
	pic.Text(margin, 28, 19, svg.Shorten(f.heading(), 19, width-2*margin), svg.Bold())
	pic.Text(margin, 50, 14, svg.Shorten(f.headline(), 14, width-2*margin))
	pic.Text(margin, height-8, 11, "White hexes can be reached, and a wash of colour is an aura. A bar is wounds left, and a ring is a shaken figure.",
		svg.Fill(faintColour))
	f.drawField(pic, v.Reach(f.mover()))
	f.drawAuras(pic)
	for p := range f.roster.standing {
		f.drawFigure(pic, p)
	}
	f.drawPanel(pic, panelX)
	return pic.String()
}

// centre returns the middle of a hex in the picture.
func (h Hex) centre() (x, y int) {
	return margin + h.X*hexWidth + (1+h.Y%2)*hexWidth/2, headHeight + hexSide + h.Y*rowHeight
}

// outline returns a hex's corners as path data.
func (h Hex) outline() string {
	x, y := h.centre()
	return fmt.Sprintf("M%d %dl%[3]d %[4]dv%[5]dl-%[3]d %[4]dl-%[3]d -%[4]dv-%[5]dz", x, y-hexSide, hexWidth/2, hexSide/2, hexSide)
}

// clickThrough lets a click reach the hex beneath.
func clickThrough() svg.Attr { return svg.Set("pointer-events", "none") }

func (f *Fight) drawField(pic *svg.Picture, reach []Hex) {
	pic.Group(func() {
		for h := range f.field.hexes {
			pic.Path(h.outline(), svg.Set("data-hex", h.String()), svg.Fill(either(slices.Contains(reach, h), "#fffef8", "#e6dcc3")))
		}
	}, svg.Stroke("#bfb49a", 1))
	pic.Group(func() {
		for h := range f.field.hexes {
			x, y := h.centre()
			pic.Text(x, y+3, 9, h.String())
		}
	}, svg.Fill(faintColour), svg.Centred(), clickThrough())
}

// drawAuras tints the hexes within each king's aura.
func (f *Fight) drawAuras(pic *svg.Picture) {
	for i := range f.clerics {
		cl := &f.clerics[i]
		for _, king := range cl.kings() {
			var area strings.Builder
			radius := cl.Magic.Reach(auraCard(king.Suit())).Radius
			for h := range f.field.hexes {
				if h.Distance(f.roster.at(cl.ID).At) <= radius {
					area.WriteString(h.outline())
				}
			}
			pic.Path(area.String(), svg.Set("data-aura", king.Suit().String()), svg.Fill(suitColours[king.Suit()]), svg.Opacity(0.2), clickThrough())
		}
	}
}

// drawFigure draws a disc with the figure's number, a ring if it is shaken, a bar of its wounds
// and its name.
func (f *Fight) drawFigure(pic *svg.Picture, p *piece) {
	x, y := p.At.centre()
	pic.Group(func() {
		pic.Title(p.name() + ": " + f.condition(p))
		if p.ID == f.turn.Active {
			pic.Path(p.At.outline(), svg.Fill("none"), svg.Stroke(inkColour, 3))
		}
		ring := either(p.State.Shaken(), svg.Stroke(stateColours[p.State], 5), svg.Stroke("white", 1.5))
		pic.Circle(x, y, tokenRadius, svg.Fill(sideColours[p.Side]), ring)
		pic.Text(x, y+3, 17, strconv.Itoa(int(p.ID)), svg.Fill("white"), svg.Bold(), svg.Centred())
		bar := svg.Box{X: x - 12, Y: y + 7, W: 24, H: 5}
		pic.Rect(bar, svg.Fill(inkColour))
		bar.W = max(1, bar.W*p.Wounds/p.Figure.fullWounds())
		pic.Rect(bar, svg.Fill("white"))
		const nameSize = 10
		pic.Text(x, y+tokenRadius+nameSize, nameSize, svg.Shorten(p.name(), nameSize, hexWidth+hexWidth/4), svg.Centred(),
			svg.Stroke(paperColour, 3), svg.Set("paint-order", "stroke"), clickThrough())
	}, svg.Int("data-figure", int(p.ID)), svg.Set("data-hex", p.At.String()))
}

// drawPanel lists each side's figures, with their condition and the four steps of the ladder.
func (f *Fight) drawPanel(pic *svg.Picture, x int) {
	const ladderWidth, step = 56, 13
	y, room := headHeight, panelWidth-margin
	for side, name := range f.sides {
		title := name + ", " + text.Count(f.tokens(side), "token", "tokens")
		pic.Text(x, y+22, 16, svg.Shorten(title, 16, room), svg.Bold(), svg.Fill(sideColours[side]))
		y += entryHeight
		for _, p := range f.roster.where(func(p *piece) bool { return p.Side == side }) {
			pic.Group(func() {
				pic.Text(x, y+10, 14, svg.Shorten(fmt.Sprintf("%d  %s", p.ID, p.name()), 14, room-ladderWidth), svg.Bold())
				pic.Text(x, y+25, 11, svg.Shorten(f.condition(p), 11, room))
				for state := morale.InCommunications; state <= morale.OutOfControl; state++ {
					box := svg.Box{X: x + room - ladderWidth + int(state)*(step+1), Y: y, W: step, H: 11}
					pic.Rect(box, svg.Rounded(2), svg.Fill(either(state == p.State, stateColours[state], "#e6dcc3")))
				}
			}, svg.Int("data-figure", int(p.ID)))
			y += entryHeight
		}
	}
}
