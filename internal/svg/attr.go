package svg

import "strconv"

// An Attr styles an element. The zero Attr does nothing. An element must not be given the same
// attribute twice.
type Attr struct{ markup string }

// Set returns an attribute by its name in SVG, which must not come from a user.
func Set(name, value string) Attr { return Attr{" " + name + `="` + escape(value) + `"`} }

// Int is [Set] for a whole number.
func Int(name string, value int) Attr { return Set(name, strconv.Itoa(value)) }

// Number is [Set] for any number, which it writes to six significant digits.
func Number(name string, value float64) Attr {
	return Set(name, strconv.FormatFloat(value, 'g', 6, 64))
}

// Fill colours the inside of a shape, or a text.
func Fill(colour string) Attr { return Set("fill", colour) }

// Stroke outlines a shape with a line whose width is in pixels.
func Stroke(colour string, width float64) Attr {
	return Attr{Set("stroke", colour).markup + Number("stroke-width", width).markup}
}

// Opacity runs from 0, for invisible, to 1.
func Opacity(opacity float64) Attr { return Number("opacity", opacity) }

// Rounded rounds the corners of a rectangle.
func Rounded(radius int) Attr { return Int("rx", radius) }

// Centred puts the middle of a text at its x.
func Centred() Attr { return Set("text-anchor", "middle") }

// RightAligned puts the end of a text at its x.
func RightAligned() Attr { return Set("text-anchor", "end") }

// Bold makes a text bold.
func Bold() Attr { return Set("font-weight", "bold") }
