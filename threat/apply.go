package threat

import (
	"cmp"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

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

// checkMove returns an error unless this kind of move can be made now, and all whom it names exist.
func (g *Game) checkMove(m Move) error {
	now := g.phase()
	seat, _ := g.turn()
	var fits bool
	switch m.verb {
	case attackVerb, useVerb:
		fits = now == acting
	case defendVerb:
		fits = now == defending
	case tryVerb:
		fits = now == attempting || now == contesting
	case passVerb:
		fits = now != between && now != defending
	case askVerb:
		fits = now == acting && seat != RefereeSeat
	default:
		fits = seat == RefereeSeat && (now == between || now == acting || now == ruling)
	}
	switch {
	case now == over:
		return g.errOver()
	case m.verb == 0:
		return fault.New(ErrInvalid, "the move is empty")
	case m.verb == askVerb && seat == RefereeSeat:
		return fault.New(ErrIllegal, "only a hero asks the referee")
	case m.verb.isReferees() && seat != RefereeSeat:
		return errRefereeOnly
	case !fits:
		return fault.New(ErrIllegal, "%s", g.waitsFor())
	}
	for i := range len(m.targets) {
		if m.target(i) > g.table.headcount() {
			return fault.New(ErrInvalid, "there is no #%d at the table", m.target(i))
		}
	}
	return nil
}

var errRefereeOnly = fault.New(ErrIllegal, `only the referee can do that: on your turn, "ask" for a ruling`)

func (g *Game) errOver() error {
	if g.table.heroes == nil {
		return fault.New(ErrInvalid, "the game has not begun: use Scenario.Start")
	}
	return fault.New(ErrIllegal, "the Adventure has ended")
}

// waitsFor says what the game waits for, as the reason to refuse another kind of move.
func (g *Game) waitsFor() string {
	who := text.Quote(g.table.nameOf(g.asked()))
	switch g.phase() {
	case defending:
		return who + ` must first answer the attack, with "defend" and any cards`
	case attempting, contesting:
		return who + ` must first answer the ` + string(g.phase()) + `, with "try" and any cards, or "pass"`
	case ruling:
		return `the referee must first make a ruling, or "pass"`
	case acting:
		return "it is the turn of " + who + `, who can "attack", "use" a Trick or "pass"`
	}
	return `no fight is under way: "begin" starts the next`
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

// errNoCards refuses a hero's play that has no cards, and suggests the cheapest that would do.
func (g *Game) errNoCards(m Move, p Play) error {
	q := g.question(m.target(0))
	menu := q.menu().with(p.Trick)
	if len(menu) == 0 {
		return g.errNoPlay(m, p)
	}
	choice, ok := menu.Cheapest()
	if !ok {
		choice = menu[0]
	}
	words := appendCards(append([]string{verbs.String(m.verb)}, g.targetNames(m, 0)...), choice.Play.Cards)
	if p.Trick != "" {
		words = append(words, "with", p.Trick)
	}
	return fault.New(ErrIllegal, `a hero must play cards for that, as in "%s"`, strings.Join(words, " "))
}

// errNoPlay says why no cards in the hero's hand would make the move legal.
func (g *Game) errNoPlay(m Move, p Play) error {
	if m.verb == attackVerb {
		if _, err := g.table.openExchange(g.usualAttack(m.target(0))); err != nil {
			return err
		}
	}
	q := g.question(m.target(0))
	_, trick, err := q.who.afford(p)
	return cmp.Or(err, q.checkTrick(trick), fault.New(ErrIllegal, "the hand lacks the cards for that: it takes %s", q.cardsNeeded()))
}

// targetNames returns the names of those whom a move names, from one place on.
func (g *Game) targetNames(m Move, from int) (names []string) {
	for i := from; i < len(m.targets); i++ {
		names = append(names, g.table.nameOf(m.target(i)))
	}
	return names
}

// playMove returns the move that makes a play now, for the hero or foe who is asked. Any Trick must
// be theirs. The targets count only on a turn in a fight.
func (g *Game) playMove(p Play, targets ...int) Move {
	who := g.table.actor(g.asked())
	m := Move{cards: sortedCards(p.Cards), pay: sortedCards(p.Pay)}
	var trick Trick
	if p.Trick != "" {
		m.trick = 1 + indexNamed(who.tricks, p.Trick, func(t Trick) string { return t.Name })
		trick = who.tricks[m.trick-1]
	}
	if m.pay.Len() > 0 && m.pay == sortedCards(who.paying(p.Cards, trick).Pay) {
		m.pay = deck.Deck[deck.Card]{} // the lowest cards go without saying
	}
	switch now := g.phase(); {
	case now == defending:
		m.verb = defendVerb
	case now != acting:
		m.verb = tryVerb
	case m.trick > 0 && trick.alone():
		m.verb, m.targets = useVerb, packTargets(targets...)
	default:
		m.verb, m.targets = attackVerb, packTargets(targets...)
	}
	return m
}
