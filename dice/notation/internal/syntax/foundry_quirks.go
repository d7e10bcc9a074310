package syntax

import (
	"slices"

	"github.com/houserules/houserules/dice/notation/internal/interval"
)

// This file refuses formulas for which Foundry V11 gives another total than its articles say.

// checkNumberKept refuses the 3 of 4d6xkh3: after a modifier with no number, Foundry drops that of
// the next. A word has just been read from at on, and top is the die's top face. It reports
// whether that word has no number in its turn.
func (p *parser) checkNumberKept(at int, word string, top int, afterBare bool) (bare bool) {
	if p.spaced || !p.atDigit() && !p.atComparison() {
		return afterBare || word != "adv" && word != "dis" // dnd5e takes out its adv and dis beforehand
	}
	if !afterBare {
		return false
	}
	usual, hasUsual := map[string]int{"r": 1, "rr": 1, "x": top, "xo": top}[word]
	if _, ranks := rankKinds[word]; ranks {
		usual, hasUsual = 1, true
	}
	after := p.scanner
	after.take('=')
	if !hasUsual || !after.atDigit() || after.digits() != usual || after.atComparison() {
		p.doubt(at, "Foundry would lose this modifier's number, since the one before it has none: write both, as in 4d6x6kh3")
	}
	return false
}

// checkSomeKept refuses a last modifier that could drop every die that is left of some number of
// them. Foundry would drop none.
func (p *parser) checkSomeKept(at int, modifiers []Modifier, dice interval.Interval) {
	last := len(modifiers) - 1
	if modifiers[last].Keeps() || dice.Hi == 0 {
		return
	}
	fewest := max(dice.Lo, 1)
	for i, m := range modifiers {
		if m.Ranks() {
			fewest = Kept(modifiers[i:i+1], fewest)
		}
	}
	if fewest == 0 {
		p.doubt(at, "this could drop every die, and Foundry would then drop none")
	}
}

// checkExplodesOnce refuses an "xo" after a keep or a drop. Foundry's goes on exploding if the
// last die was dropped.
func (p *parser) checkExplodesOnce(at int, d *Dice, m Modifier) {
	drops := func(rank Modifier) bool {
		return rank.Ranks() && (!rank.Keeps() || rank.N < d.Count || slices.ContainsFunc(d.Modifiers, Modifier.AddsDice))
	}
	if m.Kind == ExplodeOnce && slices.ContainsFunc(d.Modifiers, drops) {
		p.doubt(at, "after a keep or a drop, Foundry's xo may explode more than once: write it first, as in 2d6xo6kh1")
	}
}
