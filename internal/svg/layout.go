package svg

import (
	"strings"
	"unicode/utf8"
)

// A Box is a rectangle of pixels, by its top left corner, width and height.
type Box struct{ X, Y, W, H int }

// Overlap returns the area that two boxes share.
func (b Box) Overlap(o Box) int {
	return max(0, min(b.X+b.W, o.X+o.W)-max(b.X, o.X)) * max(0, min(b.Y+b.H, o.Y+o.H)-max(b.Y, o.Y))
}

// TextWidth estimates a width in pixels, since the viewer picks the font. East Asian characters
// count as wide.
func TextWidth(words string, size int) int {
	hundredths := 0
	for _, r := range words {
		switch {
		case strings.ContainsRune(" fijlrtI.,:;'/!", r):
			hundredths += 36
		case r >= '\u2e80' || strings.ContainsRune("mwMW", r):
			hundredths += 100
		default:
			hundredths += 64
		}
	}
	return hundredths * size / 100
}

// Shorten cuts words to about a width in pixels, and marks the cut with an ellipsis.
func Shorten(words string, size, width int) string {
	if TextWidth(words, size) <= width {
		return words
	}
	for words != "" && TextWidth(words+"…", size) > width {
		_, last := utf8.DecodeLastRuneInString(words)
		words = words[:len(words)-last]
	}
	return words + "…"
}
