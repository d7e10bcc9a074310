package exact

import "github.com/houserules/houserules/dice/notation/internal/syntax"

// selected returns p after a modifier that picks dice with [syntax.Modifier.Selected].
// It lists every way for the values to fall, so it suits only small pools.
func (t *term) selected(p *pool, m modifier) *pool {
	byValue, next := t.rankedDice(p, nil), t.newPool()
	next.kinds = append(next.kinds, byValue.kinds...)
	for _, dice := range byValue.dice {
		t.Charge(float64(dice.size()) * (entryWork + float64(len(dice))))
		var kinds, values []int
		for kind, n := range dice.all() {
			for range n {
				kinds, values = append(kinds, kind), append(values, byValue.kinds[kind].values[0])
			}
		}
		left := dice
		for i, picked := range m.Selected(values) {
			if picked != (m.Kind == syntax.KeepSelected) {
				left = left.with(kinds[i], -1)
			}
		}
		if m.Rerolls() {
			left = left.with(next.kind(t.fresh), dice.size()-left.size())
		}
		next.add(left, byValue.chances[dice])
	}
	t.Release(byValue.bytes)
	return next
}
