package threat

import "cmp"

// Apply returns the game after a move by the seat whose turn it is. A move that is refused draws
// nothing from r: the same game comes back, with an error that matches [ErrIllegal].
func (g Game) Apply(r Rand, m Move) (Game, error) {
	next := g
	next.table, next.events = g.table.clone(), make([]Event, 0, usualEvents)
	if err := next.apply(r, m); err != nil {
		return g, err
	}
	return next, nil
}

// apply makes a move in place, in a game that nobody else holds. After an error that game is of no
// further use.
func (g *Game) apply(r Rand, m Move) error {
	c := g.table.begin(g.events[:0])
	err := cmp.Or(g.checkMove(m), checkRand(r))
	switch {
	case err != nil:
	case m.verb == askVerb:
		g.asking = true
		c.record(Event{Kind: RulingAsked, Who: g.table.nameOf(g.acting)})
	case m.verb == passVerb && g.asking:
		g.asking = false
		c.record(Event{Kind: RulingDeclined})
	case m.verb.isReferees():
		g.asking = false
		err = g.rule(&c, r, m)
	default:
		err = g.play(&c, r, m)
	}
	if err != nil {
		return refusal(m.verb.action(), err)
	}
	c.recordConditions()
	g.advance(&c, r)
	g.events = c.result.Events
	return nil
}

// play carries out the move of a hero or a foe.
func (g *Game) play(c *change, r Rand, m Move) error {
	who, now := g.table.actor(g.asked()), g.phase()
	p, err := m.playBy(&who)
	if err != nil {
		return err
	}
	if m.cards.Len() == 0 && !who.isFoe && (m.verb == attackVerb || m.verb == tryVerb) {
		return g.errNoCards(m, p)
	}
	task, contest := g.task, g.contest
	g.task, g.contest = Task{}, Attack{}
	if now == acting {
		g.acting = 0
	}
	switch {
	case m.verb == passVerb:
		c.record(Event{Kind: Passed, Who: who.name})
		return nil
	case now == defending && g.round == 0:
		defer g.table.liftHindrances() // outside a fight, a contest is a round of its own (T51)
		return c.defend(r, who.name, p)
	case now == defending:
		return c.defend(r, who.name, p)
	case now == attempting:
		return c.attempt(r, task, p)
	case now == contesting:
		return c.attack(r, contest, p, nil)
	case m.verb == useVerb:
		return c.useAlone(r, who.name, g.table.nameOf(m.target(0)), p)
	}
	return c.attack(r, Attack{By: who.name, Target: g.table.nameOf(m.target(0))}, p, g.targetNames(m, 1))
}

// targetNames returns the names of those whom a move names, from one place on.
func (g *Game) targetNames(m Move, from int) (names []string) {
	for i := from; i < len(m.targets); i++ {
		names = append(names, g.table.nameOf(m.target(i)))
	}
	return names
}
