package syntax

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/houserules/houserules/dice/notation/internal/fraction"
)

// This file reads Roll20's $[[0]], which shows the total of an inline roll of its line again.

// A Reuse is a place where the total of an inline roll is shown again.
type Reuse struct {
	node   Node   // the inline roll, once it is known
	number int    // as it was written
	key    string // of the field in which it stands
}

// Total returns the total to show, given that of each node that was rolled.
func (r *Reuse) Total(rolled map[Node]fraction.Fraction) (total fraction.Fraction, ok bool) {
	if total, ok = rolled[r.node]; ok {
		return total, true
	}
	return constant(r.node) // it was pasted in as a number
}

// A numberedRoll is an inline roll at any depth. They are listed in the order in which they close.
type numberedRoll struct {
	roll   int // the outermost roll that holds it
	node   Node
	height int // how many levels of inline rolls it holds
}

// reusePattern matches $[[0]], and $[[0.computed]], whose value only a sheet's script knows.
var reusePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\$\[\[(\d{1,9})(\.computed)?\]\]`)
})

// reuse reads the $[[0]] or the plain dollar sign at at, and returns where it ends.
func (m *messageReader) reuse(at int, f *field) (end int) {
	match := reusePattern().FindStringSubmatch(m.text[at:])
	if match == nil {
		m.words.WriteByte('$')
		return at + 1
	}
	r := new(Reuse)
	r.number, _ = strconv.Atoi(match[1]) // the pattern allows nothing else
	if f != nil {
		r.key = f.key
	}
	if match[2] == "" {
		m.reuses = append(m.reuses, r)
	}
	m.addPart(Part{Text: match[0], Reuse: r})
	return at + len(match[0])
}

// numberRolls lists the inline rolls of text[from:to], which is the message's next roll, and
// marks where each starts.
func (m *messageReader) numberRolls(from, to int) {
	type bracket struct{ at, height int }
	var open []bracket
	inner := bracket{at: -1} // the one that closed last, unless it ended an inline roll
	for at := from; at < to; at++ {
		switch m.text[at] {
		case '[':
			open = append(open, bracket{at: at})
		case ']':
			closed := open[len(open)-1]
			open = open[:len(open)-1]
			isRoll := inner.at == closed.at+1 && m.text[at-1] == ']'
			inner = closed
			if isRoll {
				m.numbered = append(m.numbered, numberedRoll{roll: len(m.Rolls), height: closed.height})
				m.origins[closed.at].inline = int32(len(m.numbered))
				inner.at = -1
				closed.height++
			}
			if last := len(open) - 1; last >= 0 {
				open[last].height = max(open[last].height, closed.height)
			}
		}
	}
}

// noteRoll records what the inline roll that starts at at was read as.
func (p *parser) noteRoll(at int, n Node) {
	if p.origins != nil && p.origins[at].inline > 0 {
		p.numbered[p.origins[at].inline-1].node = n
	}
}

// resolveReuses finds the roll that each reuse of a line means. Roll20 does not document how it
// numbers nested rolls: some sheets count them as they close, and others level by level. A number
// is resolved only if both give the same roll.
func (m *messageReader) resolveReuses() {
	byLevel := slices.Clone(m.numbered)
	slices.SortStableFunc(byLevel, func(a, b numberedRoll) int { return cmp.Compare(a.height, b.height) })
	for _, r := range m.reuses {
		if r.number >= len(byLevel) || byLevel[r.number] != m.numbered[r.number] || byLevel[r.number].node == nil {
			continue
		}
		r.node, m.Reuses = byLevel[r.number].node, append(m.Reuses, r)
		if roll := &m.Rolls[byLevel[r.number].roll]; r.node == roll.Tree.Root {
			roll.Label = cmp.Or(roll.Label, r.key)
		}
	}
}
