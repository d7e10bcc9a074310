package threat

import (
	"cmp"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
)

// AppendMoves appends what [Game.AppendMoves] does on this seat's turn, and otherwise nothing.
func (v View) AppendMoves(dst []Move) []Move {
	if !v.isToMove() {
		return dst
	}
	return v.game.AppendMoves(dst)
}

func (v *View) isToMove() bool {
	seat, ok := v.game.turn()
	return ok && seat == v.seat
}

func (v *View) checkTurn() error {
	switch seat, ok := v.game.turn(); {
	case !ok:
		return v.game.errOver()
	case seat != v.seat:
		return fault.New(ErrIllegal, "it is the turn of %s", v.game.whoIs(seat))
	}
	return nil
}

// Check returns nil if this seat can make the move now, and otherwise the reason why not.
func (v View) Check(m Move) error {
	if err := v.checkTurn(); err != nil {
		return refusal(m.verb.action(), err)
	}
	_, err := v.game.Apply(noChance{}, m)
	return err
}

// noChance stands in for chance where only a move's legality matters.
type noChance struct{}

func (noChance) IntN(int) int { return 0 }

// Menu lists the plays that this seat can make now, for a [Player] to choose from. On a turn in a
// fight they are the attacks on the named target. For a defence, a task or a contest, give "".
func (v View) Menu(target string) Menu {
	if !v.isToMove() || (v.game.phase() == acting) == (target == "") {
		return nil
	}
	who, _ := v.game.table.find(target) // for nobody, the question has no answers
	q := v.game.question(who.number)
	return q.menu()
}

// Move returns the move that makes a play now, or the reason why it cannot be made. On a turn in a
// fight it attacks the targets, or uses a Trick that stands alone on one. Other plays have none.
func (v View) Move(p Play, targets ...string) (Move, error) {
	g := &v.game
	err := cmp.Or(v.checkTurn(), p.Validate())
	switch {
	case err != nil:
		return Move{}, refusal("play", err)
	case g.asked() == 0 || (g.phase() == acting) == (len(targets) == 0):
		return Move{}, refusal("play", fault.New(ErrIllegal, "%s", g.waitsFor()))
	}
	trick, err := g.table.actor(g.asked()).trick(p.Trick)
	if err == nil && trick.alone() && len(targets) > 1 {
		err = fault.New(ErrIllegal, "that play has only one target")
	}
	numbers := make([]int, len(targets))
	for i, name := range targets {
		who, findErr := g.table.find(name)
		numbers[i], err = who.number, cmp.Or(err, findErr)
	}
	if err != nil {
		return Move{}, refusal("play", err)
	}
	m := g.playMove(p, numbers...)
	if err := v.Check(m); err != nil {
		return Move{}, err
	}
	return m, nil
}

// tricks returns the Tricks that this seat could name: its hero's, or those of the foe that must
// play.
func (v *View) tricks() []Trick {
	if who, ok := v.own(); ok {
		return who.tricks
	}
	return nil
}

// own returns the viewer's hero, or for the referee the foe that must play.
func (v *View) own() (who actor, ok bool) {
	number := v.seat
	if v.seat == RefereeSeat && v.isToMove() {
		number = v.game.asked()
	}
	if number <= 0 {
		return actor{}, false
	}
	return v.game.table.actor(number), true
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
