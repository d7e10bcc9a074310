package threat

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// rule carries out one of the referee's own moves, none of which uses up a foe's turn (T50).
func (g *Game) rule(c *change, r Rand, m Move) error {
	who := g.table.nameOf(m.target(0))
	switch m.verb {
	case beginVerb:
		return g.beginEncounter(c)
	case fightVerb:
		return g.beginFight(c)
	case taskVerb:
		return g.setTask(c, Task{By: who, Suit: m.suit, TN: m.amount, Difficulty: m.difficulty, Tag: m.tag})
	case contestVerb:
		return g.setContest(c, Attack{
			By: who, Target: g.table.nameOf(m.target(1)), Suit: m.suit, DefenceSuit: m.defenceSuit,
			Difficulty: m.difficulty, Tag: m.tag, Harmless: true,
		})
	case hinderVerb:
		target, err := g.table.findAlive(who)
		if err == nil {
			c.hinder(target, Trick{HinderAttacks: m.kind.covers(Attacks), HinderDefences: m.kind.covers(Defences)})
		}
		return err
	case bringVerb:
		return g.bring(c, m.amount)
	case dismissVerb:
		defer g.keepTurns(g.table.names(nil))
		return c.dismiss(who)
	case hurtVerb:
		return c.hurtNamed(who, m.amount)
	case healVerb:
		return c.healNamed(r, who, m.amount)
	case restoreVerb:
		return c.restore(r, who)
	case rewardVerb:
		return c.awardDeed(g.targetNames(m, 0))
	}
	g.course = course{begun: g.begun, joined: g.joined, ending: g.endingNow()}
	if g.ending != finished {
		return c.end(Unfinished)
	}
	return c.end(cmp.Or(g.plan.length, Short))
}

var errFighting = fault.New(ErrIllegal, "a fight is under way")

func (g *Game) beginEncounter(c *change) error {
	switch {
	case g.round > 0:
		return errFighting
	case g.lost:
		return fault.New(ErrIllegal, `the last fight was not won: "fight" on, "dismiss" its foes or "end" the Adventure`)
	case g.begun == len(g.plan.encounters):
		return fault.New(ErrIllegal, `no encounter is left: "end" the Adventure, or "bring" on a foe and "fight"`)
	}
	c.record(Event{Kind: FightBegan, Title: g.plan.encounters[g.begun].Name})
	g.begun, g.joined, g.extra = g.begun+1, 0, false
	g.nextRound(c)
	return nil
}

// beginFight starts a fight with the foes that are there, or takes up one that was not won.
func (g *Game) beginFight(c *change) error {
	switch {
	case g.round > 0:
		return errFighting
	case g.won():
		return fault.New(ErrIllegal, "no foe is standing")
	case g.table.heroesAble() == 0:
		return fault.New(ErrIllegal, "no hero is able: each is disabled or dead")
	}
	c.record(Event{Kind: FightBegan})
	g.extra, g.lost = g.extra || !g.lost, false
	g.nextRound(c)
	return nil
}

func (g *Game) setTask(c *change, t Task) error {
	tagErr := g.table.matchTag(&t.Tag)
	call, err := g.table.taskCall(t)
	if err = cmp.Or(err, tagErr); err == nil {
		g.task = t
		c.record(Event{Kind: TaskSet, Who: t.By, Suit: t.Suit, Against: t.TN, Amount: call.effort.needs(t.Suit)})
	}
	return err
}

func (g *Game) setContest(c *change, at Attack) error {
	tagErr := g.table.matchTag(&at.Tag)
	x, err := g.table.openExchange(at)
	if err = cmp.Or(err, tagErr); err == nil {
		g.contest = x.attack
		c.record(Event{Kind: ContestSet, Who: at.By, Target: at.Target, Suit: at.Suit, Amount: x.attackCall().effort.needs(at.Suit)})
	}
	return err
}

// matchTag spells a typed tag as a Talent at the table does. It refuses one that no Talent has,
// which would count for nothing and may be a slip.
func (a *Adventure) matchTag(typed *string) error {
	if *typed == "" {
		return nil
	}
	for number := 1; number <= a.headcount(); number++ {
		for _, talent := range a.actor(number).talents {
			if slices.Equal(wordsOf(talent.Tag), wordsOf(*typed)) {
				*typed = talent.Tag
				return nil
			}
		}
	}
	return fault.New(ErrInvalid, "no Talent at the table has the tag %s: mend it or leave it out", text.Quote(*typed))
}

// bring puts a new foe on the table: the one at this place in the file's list, counting from 1.
func (g *Game) bring(c *change, place int) error {
	if place > len(g.plan.foes) {
		return fault.New(ErrInvalid, "the file has %s", text.Count(len(g.plan.foes), "foe", "foes"))
	}
	f := g.plan.foes[place-1]
	if err := f.checkStanding(); err != nil {
		return err
	}
	if g.table.foesStanding() == MaxFoes {
		return fault.New(ErrIllegal, "%d foes are standing, and there is room for no more", MaxFoes)
	}
	defer g.keepTurns(g.table.names(nil))
	f.Name = g.table.freeName(f.Name, f.Name)
	c.meet(f)
	return nil
}
