package bot

// This file spends a budget by sequential halving (Karnin, Koren and Somekh, 2013).
// The budget is split evenly into stages. In a stage every choice gets the same
// number of playouts, and then the worse half is dropped, until one is left.
//
// The first choice, the favourite, is never dropped. The others are its rivals,
// and each is measured by how much more it scores in the same sample.

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A choice is a move, or two in a row, with what its playouts have gained over the favourite's.
type choice[M comparable] struct {
	first, second M
	paired        bool    // whether there is a second move
	gain, squares float64 // sums over the samples
}

// A halving is the state of sequential halving.
type halving[M comparable] struct {
	choices []choice[M] // those that are left, the favourite first
	samples int         // in which every choice that is left has been played
	margin  float64
	budget  allowance
}

// run calls play, which scores each choice in one new sample, until the budget is
// spent or play fails. The scores of a call that fails are not counted.
func (h *halving[M]) run(play func(choices []choice[M], scores []float64) error) error {
	h.choices = h.choices[:min(len(h.choices), h.budget.playouts)]
	scores := make([]float64, len(h.choices))
	for stages := bits.Len(uint(len(h.choices) - 1)); stages > 0; stages-- {
		// A stage plays at least one sample, even if that is more than its share.
		n, share := len(h.choices), h.budget.share(stages)
		for more := h.budget.allows(n); more; more = share.allows(n) {
			if err := play(h.choices, scores); err != nil {
				return err
			}
			h.add(scores)
			h.budget.playouts -= n
			share.playouts -= n
		}
		h.choices = h.choices[:1+(len(h.rankRivals())+1)/2]
	}
	return nil
}

// add counts one sample. Here and in leads, converting a product forbids a fused
// multiply-add, which only some platforms would use.
func (h *halving[M]) add(scores []float64) {
	h.samples++
	for i := range h.choices {
		gain := scores[i] - scores[0]
		h.choices[i].gain += gain
		h.choices[i].squares += float64(gain * gain)
	}
}

// rankRivals sorts the choices after the favourite, best first, and returns them.
func (h *halving[M]) rankRivals() []choice[M] {
	rivals := h.choices[1:]
	slices.SortStableFunc(rivals, func(a, b choice[M]) int { return cmp.Compare(b.gain, a.gain) })
	return rivals
}

// best returns the move of the best rival that leads the favourite by the margin,
// or else the favourite's.
func (h *halving[M]) best() M {
	for _, rival := range h.rankRivals() {
		if h.leads(rival) {
			return rival.first
		}
	}
	return h.choices[0].first
}

// leads reports whether a rival's mean gain is more than the margin, in standard errors.
func (h *halving[M]) leads(rival choice[M]) bool {
	if h.samples < 2 { // too few for a standard error
		return h.margin == 0 && rival.gain > 0
	}
	n := float64(h.samples)
	mean := rival.gain / n
	variance := max(rival.squares-float64(rival.gain*mean), 0) / (n - 1)
	return mean > h.margin*math.Sqrt(variance/n)
}
