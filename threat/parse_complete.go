package threat

import (
	"cmp"

	"github.com/houserules/houserules/internal/fault"
)

// complete fills in what goes without saying for the seat to move: the only enemy as the target,
// the user as the target of a helpful Trick, and the play that a Trick is part of, with its cards.
func (p *parser) complete() {
	g, m := &p.view.game, &p.move
	if p.view.checkTurn() != nil || g.asked() == 0 || m.verb.isReferees() {
		return
	}
	who := g.table.actor(g.asked())
	var trick Trick
	if 0 < m.trick && m.trick <= len(who.tricks) {
		trick = who.tricks[m.trick-1]
	}
	switch {
	case m.verb == useVerb && !trick.alone() && (g.phase() != acting || trick.joins(Attacks)):
		m.verb = g.playVerb()
	case m.verb == passVerb && g.phase() == defending:
		m.verb = defendVerb
	}
	_, enemies := g.table.sides(nil, who.isFoe)
	switch {
	case m.targets != "" || m.verb != attackVerb && m.verb != useVerb:
	case m.verb == useVerb && hindrances(trick) == 0:
		m.targets = packTargets(who.number)
	case len(enemies) == 1:
		m.targets = packTargets(enemies[0].number)
	}
	// A hero who names a Trick and no cards means the strongest attack that it can join. A foe
	// plays its rating.
	if m.verb == attackVerb && g.phase() == acting && !who.isFoe && trick.Name != "" && m.cards.Len()+m.pay.Len() == 0 {
		q := g.question(m.target(0))
		if menu := q.menu().with(trick.Name); len(menu) > 0 {
			m.cards = sortedCards(menu.strongest().Play.Cards)
		}
	}
}

// checkComplete returns an error if the move lacks a part, or has one too many.
func (p *parser) checkComplete() error {
	m := p.move
	switch {
	case m.verb == useVerb && m.trick == 0:
		return p.errUsage("say which Trick")
	case m.verb == useVerb && len(m.targets) > 1:
		return p.errUsage("that Trick has only one target")
	case m.targets != "" && (m.verb == defendVerb || m.verb == tryVerb):
		return p.errUsage("that play has no target")
	case m.targets == "" && m.verb != rewardVerb && p.wantsTarget(), m.verb == contestVerb && len(m.targets) < 2:
		return p.errUsage("say whom")
	case m.suit == 0 && m.verb.isTest():
		return p.errUsage("say which suit")
	case m.amount == 0 && m.verb == bringVerb:
		return p.errUsage("say which of the file's foes")
	case m.amount == 0 && p.endsInNumber():
		return p.errUsage(either(m.verb == taskVerb, "give a target number", "give the number of points"))
	}
	return nil
}

func (p *parser) errUsage(problem string) error {
	if p.move.tag != "" {
		problem += ` before "tag"`
	}
	usage := cmp.Or(usages[p.move.verb], verbs.String(p.move.verb))
	return fault.New(ErrInvalid, "%s: write the move like %q", problem, usage)
}

// usages show how each move that takes more than its verb is typed.
var usages = map[verb]string{
	attackVerb: "attack ogre 7C", defendVerb: "defend 8H", useVerb: "use Mend on Brand", tryVerb: "try 9S",
	taskVerb: "task Wren spades 9", contestVerb: "contest Wren ogre diamonds", hinderVerb: "difficult Wren attacks",
	bringVerb: "bring wolf", dismissVerb: "dismiss wolf", hurtVerb: "hurt Wren 5", healVerb: "heal Wren 5",
	restoreVerb: "restore Wren", rewardVerb: "reward Wren",
}
