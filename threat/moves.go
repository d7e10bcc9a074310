package threat

import (
	"slices"

	"github.com/houserules/houserules/deck"
)

// What the referee's listed moves offer. Any other number can be typed.
var listedTNs = [...]int{6, 10}

const listedPoints = 5

// AppendMoves appends moves for the seat whose turn it is, with the plays cheapest first (T37).
// They are enough to play a file to its end. Others can be typed, such as a Trick paid for with
// other cards, a hero's "ask" for a ruling, or a task with any target number.
func (g Game) AppendMoves(dst []Move) []Move {
	switch g.phase() {
	case over:
		return dst
	case between:
		return g.appendRulings(dst)
	case ruling:
		return g.appendRulings(append(dst, Move{verb: passVerb}))
	case defending:
		return g.appendPlays(dst, nil, 0)
	case attempting, contesting:
		return append(g.appendPlays(dst, nil, 0), Move{verb: passVerb})
	}
	who := g.table.actor(g.acting)
	allies, enemies := g.table.sides(nil, who.isFoe)
	for i := range enemies {
		dst = g.appendPlays(dst, enemies, i)
	}
	for _, trick := range who.tricks {
		targets := allies
		if hindrances(trick) > 0 {
			targets = enemies
		}
		for _, target := range targets {
			if g.table.canUseAlone(who, g.table.actor(target.number), trick) {
				dst = append(dst, g.playMove(Play{Trick: trick.Name}, target.number))
			}
		}
	}
	dst = append(dst, Move{verb: passVerb})
	if who.isFoe {
		return g.appendRulings(dst)
	}
	return dst
}

// appendPlays appends the plays that answer the game's question. On a turn in a fight they attack
// one of the enemies, and a Trick that strikes several takes those who come next too.
func (g *Game) appendPlays(dst []Move, enemies []figure, first int) []Move {
	targets := []int{0}
	if len(enemies) > 0 {
		targets = nil
		for _, f := range slices.Concat(enemies[first:], enemies[:first]) {
			targets = append(targets, f.number)
		}
	}
	q := g.question(targets[0])
	for _, choice := range q.menu() {
		trick, _ := q.who.trick(choice.Play.Trick) // it is on the menu
		if len(targets) == 1 && trick.onlyAddsTargets() {
			continue
		}
		m := g.playMove(choice.Play, targets[:min(max(trick.Targets, 1), len(targets))]...)
		for len(m.targets) > 1 && !m.fitsButton() {
			m.targets = m.targets[:len(m.targets)-1]
		}
		if m.fitsButton() {
			dst = append(dst, m)
		}
	}
	return dst
}

// onlyAddsTargets reports whether a Trick would be wasted on a lone target.
func (t Trick) onlyAddsTargets() bool {
	return t.Targets > 1 && t.Bonus == 0 && t.Damage == 0 && len(t.effectPhrases()) == 1
}

func (m Move) fitsButton() bool {
	const surelyFit = 4 // cards and targets
	return m.cards.Len()+len(m.targets) <= surelyFit || len(m.String()) <= maxMoveText
}

// appendRulings appends a selection of the referee's own moves, starting with what moves the
// Adventure on.
func (g *Game) appendRulings(dst []Move) []Move {
	a := &g.table
	if g.round == 0 && !g.lost && g.begun < len(g.plan.encounters) {
		dst = append(dst, Move{verb: beginVerb})
	}
	if g.round == 0 && !g.won() && a.heroesAble() > 0 {
		dst = append(dst, Move{verb: fightVerb})
	}
	if !g.endsEarly() {
		dst = append(dst, Move{verb: endVerb})
	}
	heroes, foes := a.sides(nil, false)
	for _, h := range heroes {
		if !h.disabled {
			dst = appendTests(dst, h.number, foes)
		}
	}
	for _, f := range slices.Concat(heroes, foes) {
		who := packTargets(f.number)
		dst = append(dst, Move{verb: hurtVerb, targets: who, amount: listedPoints})
		if f.healable > 0 {
			dst = append(dst, Move{verb: healVerb, targets: who, amount: listedPoints})
		}
		if f.healable > 0 && f.number <= len(a.heroes) {
			dst = append(dst, Move{verb: restoreVerb, targets: who})
		}
		if g.round > 0 {
			dst = append(dst, Move{verb: hinderVerb, targets: who})
		}
	}
	for i, f := range g.plan.foes[:min(len(g.plan.foes), MaxFoes)] {
		if !f.Down() && len(foes) < MaxFoes {
			dst = append(dst, Move{verb: bringVerb, amount: i + 1})
		}
	}
	for _, f := range foes {
		dst = append(dst, Move{verb: dismissVerb, targets: packTargets(f.number)})
	}
	dst = append(dst, Move{verb: rewardVerb})
	for _, h := range heroes {
		dst = append(dst, Move{verb: rewardVerb, targets: packTargets(h.number)})
	}
	if g.endsEarly() {
		dst = append(dst, Move{verb: endVerb})
	}
	return dst
}

// appendTests appends some tasks for a hero in each suit, and a contest with the first foe.
func appendTests(dst []Move, hero int, foes []figure) []Move {
	for suit := deck.Clubs; suit <= deck.Spades; suit++ {
		task := Move{verb: taskVerb, targets: packTargets(hero), suit: suit}
		for _, task.amount = range listedTNs {
			dst = append(dst, task)
		}
		task.amount, task.difficulty = listedTNs[0], 1
		dst = append(dst, task)
		if len(foes) > 0 {
			dst = append(dst, Move{verb: contestVerb, targets: packTargets(hero, foes[0].number), suit: suit, defenceSuit: suit})
		}
	}
	return dst
}
