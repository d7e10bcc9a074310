package threat

import (
	"cmp"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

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
