package odds

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/svg"
)

// maxSeries is the most distributions in one [SVG] chart.
const maxSeries = 6

// A Series is a distribution in an [SVG] chart, with its name for the legend.
type Series[T Number] struct {
	Name string
	Dist Dist[T]
}

// SVGOptions sets up an [SVG] chart. The zero value shows the chance of each result, untitled.
type SVGOptions struct {
	Title   string
	AtLeast bool // show the chance of at least each result, and not of exactly it
	Width   int  // in pixels, from 320 to 10,000; zero means 720
	Height  int  // likewise; zero means 420
}

// The colours are mid-tones and the background is clear, so a chart suits light and dark pages.
var seriesColours = [maxSeries]string{"#3d86e0", "#e0762b", "#1fa384", "#c55cb4", "#a8921c", "#8577e6"}

const (
	ink          = "#757c87"
	margin       = 16
	titleSize    = 17
	textSize     = 13
	lineHeight   = 21
	leastBarRoom = 8 // in pixels; with less for each bar, a chart has lines instead
)

// SVG draws one to six distributions side by side, as bars if there is room and
// otherwise as lines. The legend gives the mean and the standard deviation of each,
// and any [Dist.Remainder].
// The rarest results of a long distribution are left off, and if more than 240
// columns remain they are grouped, so the picture is small whatever it shows.
// Names are escaped, and the background is clear, to suit a light or a dark page.
func SVG[T Number](opts SVGOptions, series ...Series[T]) (string, error) {
	width, height := cmp.Or(opts.Width, 720), cmp.Or(opts.Height, 420)
	if err := cmp.Or(
		fault.Range(ErrInvalid, "the number of series in a chart", len(series), 1, maxSeries),
		fault.Range(ErrInvalid, "a chart's Width", width, 320, maxChartSize),
		fault.Range(ErrInvalid, "a chart's Height", height, 320, maxChartSize),
	); err != nil {
		return "", err
	}
	p, err := newPlot(series, opts.AtLeast)
	if err != nil {
		return "", err
	}
	c := canvas{Picture: svg.New(width, height, cmp.Or(opts.Title, p.caption()), svg.Fill(ink)), plot: p}
	y := margin
	if opts.Title != "" {
		c.Text(margin, y+titleSize-2, titleSize, svg.Shorten(opts.Title, titleSize, width-3*margin), svg.Bold())
		y += titleSize + 12
	}
	y = c.drawLegend(y, width)
	c.Text(margin, y+lineHeight, textSize-1, p.caption(), svg.Set("font-style", "italic"))
	c.drawAxes(svg.Box{X: margin, Y: y + lineHeight + margin, W: width - 2*margin, H: height - y - lineHeight - 2*margin})
	if c.area.W >= leastBarRoom*p.columns*len(series) {
		c.drawBars()
	} else {
		c.drawLines()
	}
	c.drawTooltips()
	return c.String(), nil
}

// A canvas draws a plot.
type canvas struct {
	*svg.Picture
	plot
	area svg.Box // inside the axes
	top  float64 // the chance at the top of the area
}

// drawLegend flows the entries into lines from y down, and returns where they end.
func (c *canvas) drawLegend(y, width int) int {
	const swatch, gap = 12, 6
	x := margin
	for i, s := range c.curves {
		figures := fmt.Sprintf("mean %s, SD %s", brief(s.mean), brief(s.deviation))
		if s.remainder != "" {
			figures += ", " + s.remainder + " left out"
		}
		fixed := swatch + 2*gap + svg.TextWidth(figures, textSize)
		name := svg.Shorten(s.name, textSize, width-2*margin-fixed)
		nameWidth := svg.TextWidth(name, textSize) + gap/2 // bold is a little wider
		if x > margin && x+fixed+nameWidth > width-margin {
			x, y = margin, y+lineHeight
		}
		c.Rect(svg.Box{X: x, Y: y + 2, W: swatch, H: swatch}, svg.Fill(seriesColours[i]), svg.Rounded(3))
		c.Text(x+swatch+gap, y+textSize, textSize, name, svg.Bold(), svg.Fill(seriesColours[i]))
		c.Text(x+swatch+2*gap+nameWidth, y+textSize, textSize, figures)
		x += fixed + nameWidth + margin
	}
	return y + lineHeight
}

// drawAxes draws the grid and its labels inside a box, and sets the area that is left.
func (c *canvas) drawAxes(box svg.Box) {
	const gap = 8
	step := roundUp(c.highest() / 5)
	lines := int(math.Ceil(c.highest()/step - tolerance))
	c.top = step * float64(lines)
	left := gap + max(svg.TextWidth(percentLabel(step), textSize), svg.TextWidth(percentLabel(c.top), textSize))
	c.area = svg.Box{X: box.X + left, Y: box.Y, W: box.W - left, H: box.H - lineHeight}
	for i := range lines + 1 {
		y, opacity := c.y(float64(i)*step), 0.25
		if i == 0 {
			opacity = 1
		}
		c.Line(c.area.X, y, c.area.X+c.area.W, y, svg.Stroke(ink, 1), svg.Opacity(opacity))
		c.Text(c.area.X-gap, y+4, textSize-1, percentLabel(float64(i)*step), svg.RightAligned())
	}
	first, last := c.value(0), c.value(c.columns-1)
	room := 2*gap + max(svg.TextWidth(c.label(first), textSize), svg.TextWidth(c.label(last), textSize))
	for _, value := range c.ticks(max(c.area.W/room, 2)) {
		x, label := c.x((value-first)/c.step+0.5), c.label(value)
		c.Line(x, c.y(0), x, c.y(0)+4, svg.Stroke(ink, 1))
		c.Text(min(x, box.X+box.W+gap-svg.TextWidth(label, textSize)/2), c.y(0)+lineHeight-2, textSize-1, label, svg.Centred())
	}
}

// x returns the place of the left edge of a column, which may be a fraction.
func (c *canvas) x(column float64) int {
	return c.area.X + int(math.Round(column*float64(c.area.W)/float64(c.columns)))
}

func (c *canvas) y(chance float64) int {
	return c.area.Y + c.area.H - int(math.Round(chance/c.top*float64(c.area.H)))
}

func (c *canvas) drawBars() {
	const widest = 64
	width := min(c.area.W*5/(6*c.columns*len(c.curves)), widest)
	for i, s := range c.curves {
		c.Group(func() {
			for column, chance := range s.chances {
				if chance > 0 {
					x, y := c.x(float64(column)+0.5)-width*len(c.curves)/2+i*width, min(c.y(chance), c.y(0)-1)
					c.Rect(svg.Box{X: x, Y: y, W: width - 1, H: c.y(0) - y}, svg.Rounded(1))
				}
			}
		}, svg.Fill(seriesColours[i]))
	}
}

func (c *canvas) drawLines() {
	for i, s := range c.curves {
		columns := c.joined(s)
		var points []string
		for _, column := range columns {
			points = append(points, fmt.Sprint(c.x(float64(column)+0.5), c.y(s.chances[column])))
		}
		line, colour := "M"+strings.Join(points, "L"), seriesColours[i]
		c.Path(fmt.Sprintf("%sV%dH%dZ", line, c.y(0), c.x(float64(columns[0])+0.5)), svg.Fill(colour), svg.Opacity(0.3/float64(1+len(c.curves))))
		c.Path(line, svg.Fill("none"), svg.Stroke(colour, 2), svg.Set("stroke-linejoin", "round"))
		if c.area.W >= leastBarRoom*c.columns || len(columns) == 1 {
			for _, column := range columns {
				c.Circle(c.x(float64(column)+0.5), c.y(s.chances[column]), 3, svg.Fill(colour))
			}
		}
	}
}

// drawTooltips covers each column with a clear box that gives its figures to a pointer.
func (c *canvas) drawTooltips() {
	const nameWidth = 200
	for column := range c.columns {
		lines := []string{c.heading(column)}
		for _, s := range c.curves {
			lines = append(lines, strings.TrimSpace(svg.Shorten(s.name, textSize, nameWidth)+" "+percentLabel(s.chances[column])))
		}
		x := c.x(float64(column))
		c.Group(func() {
			c.Title(strings.Join(lines, "\n"))
			c.Rect(svg.Box{X: x, Y: c.area.Y, W: c.x(float64(column+1)) - x, H: c.area.H}, svg.Opacity(0))
		})
	}
}

func percentLabel(chance float64) string { return significant(100*chance, 4) + "%" }

// brief writes a mean or a deviation to two decimal places, or to three digits if it is small.
func brief(x float64) string {
	if math.Abs(x) < 1 {
		return significant(x, 3)
	}
	return significant(math.Round(100*x)/100, 12)
}

// significant rounds x to this number of digits, and writes it with an exponent only if it is extreme.
func significant(x float64, digits int) string {
	short := strconv.FormatFloat(x, 'g', digits, 64)
	if size := math.Abs(x); size != 0 && (size < 1e-6 || size >= 1e15) {
		return short
	}
	rounded, _ := strconv.ParseFloat(short, 64)
	return strconv.FormatFloat(rounded+0, 'f', -1, 64) // adding zero drops the sign of -0
}
