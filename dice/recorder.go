package dice

import (
	"fmt"
	"log/slog"
	"slices"

	"github.com/houserules/houserules/internal/text"
)

// A Recorder is a [Rand] that notes every draw, so that [Try] can replay a game
// that was played with any source, shuffles included. It is not safe for
// concurrent use. The zero Recorder draws from [Unpredictable].
type Recorder struct {
	source Rand
	faces  []int
}

// NewRecorder returns a recorder that draws from r.
func NewRecorder(r Rand) *Recorder { return &Recorder{source: r} }

// IntN draws from the source and notes the result.
func (rec *Recorder) IntN(n int) int {
	if rec.source == nil {
		rec.source = Unpredictable()
	}
	face := Die(n).roll(rec.source)
	rec.faces = append(rec.faces, face)
	return face - 1
}

// Faces returns the draws so far as faces for [Try], in a new slice.
func (rec *Recorder) Faces() []int { return slices.Clone(rec.faces) }

// String counts the draws and does not list them, since they give away every shuffle.
func (rec Recorder) String() string {
	return "a recorder of " + text.Count(len(rec.faces), "draw", "draws")
}

// Format prints what String returns, whatever the verb.
func (rec Recorder) Format(f fmt.State, verb rune) { text.Format(f, verb, rec.String()) }

// LogValue logs what String returns.
func (rec Recorder) LogValue() slog.Value { return slog.StringValue(rec.String()) }
