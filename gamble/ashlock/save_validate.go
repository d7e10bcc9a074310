package ashlock

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/houserules/houserules/internal/fault"
)

// validate returns an error unless a loaded game keeps the rules. The game is known
// to have its 46 cards.
func (g *Game) validate() error {
	if err := g.validateTable(); err != nil {
		return err
	}
	for seat := range g.sides {
		if err := cmp.Or(g.validateHand(seat), g.validatePlay(seat)); err != nil {
			return fault.Wrap(ErrInvalid, err, "seat %d", seat)
		}
	}
	if !g.readingFits(0) || !g.readingFits(1) {
		return errors.New("what a read told does not fit the cards")
	}
	if !g.lastRoundFits() {
		return errors.New("the last round does not fit the game")
	}
	return nil
}

func (g *Game) validateTable() error {
	a, b := int(g.sides[0].resources), int(g.sides[1].resources)
	if min(a, b) < 0 || a+b != 2*startingResources {
		return fmt.Errorf("the seats must share %d resources, and have %d and %d", 2*startingResources, a, b)
	}
	if _, playing := g.Turn(); playing == g.ends() {
		return errors.New("a game is over when a player has no resources or no cards, and only then")
	}
	// A round discards a card or more of each seat, and at most two armies and their
	// reinforcements.
	rounds, most := g.clock.finished(), 2*maxArmy+allCards.count(ReinforcementsCard)
	discards := (g.shown + g.sides[0].buried + g.sides[1].buried).size()
	return fault.Range(ErrInvalid, "the number of discards by this round", discards, 2*rounds, most*rounds)
}

func (g *Game) validateHand(seat int) error {
	held := g.sides[seat].atRoundStart().size()
	if held > handSize || held < handSize && g.stock.Len() > 0 && !g.bankrupt() {
		return fmt.Errorf("it holds %s, and a full hand is %d", countCards(held), handSize)
	}
	return nil
}

// validatePlay makes the seat's moves of this round again, and must come to the same play.
func (g *Game) validatePlay(seat int) error {
	s := &g.sides[seat]
	again := side{hand: s.atRoundStart(), resources: s.resources}
	for _, made := range g.clock.made() {
		if made.seat == seat {
			m := s.moveIn(made.phase)
			if err := m.validate(); err != nil {
				return err
			}
			if reason := again.checkMove(&g.rules, made.phase, m); reason != nil {
				return fault.Cannot(ErrInvalid, m.String(), reason)
			}
			again.apply(fixedDie(s.lore.die), &g.rules, seat, m)
		}
	}
	// The modifiers have been spent, so the bonuses that they gave are taken on trust.
	if again.boldDC(&g.rules) > 0 {
		again.boldBonus = min(max(s.boldBonus, -1), 1)
	}
	if again.lore != (loreRoll{}) {
		again.lore.bonus = min(max(s.lore.bonus, -1), 0)
	}
	if again.reads {
		again.readBonus = min(max(s.readBonus, -1), 1)
	}
	if g.clock.bothPlayed(ReadPhase) {
		again.reading, again.misread = s.reading, s.misread
	}
	if again.play != s.play {
		return errors.New("its play is not one that this round's moves could have made")
	}
	return nil
}

// moveIn returns the move of a phase that led to the play.
func (p *play) moveIn(phase Phase) Move {
	switch {
	case phase == DeployPhase:
		return Deploy(p.cards[0])
	case phase == AddPhase:
		added := armyOf(p.cards[1:]...)
		return Add(added.cards()...)
	case phase == ClaimPhase:
		return Claim(p.claim)
	case phase == CommitPhase:
		return Commit(int(p.committed))
	case phase == LorePhase && p.lore != loreRoll{}:
		return Move(p.lore.move)
	case phase == ReadPhase && p.reads:
		return Read
	case phase == StandPhase && p.folds:
		return Fold
	case phase == StandPhase:
		return Stand
	}
	return Pass
}

// A fixedDie always shows its face, or the nearest that the die has.
type fixedDie int

func (d fixedDie) IntN(n int) int { return min(max(int(d), 1), n) - 1 }

// readingFits reports whether some roll gives what the reader was told.
func (g *Game) readingFits(reader int) bool {
	s, target := &g.sides[reader], &g.sides[1-reader]
	if !s.reads {
		return s.reading == reading{} && !target.misread
	}
	if s.reading.hint != 0 && s.reading.named != 0 {
		return false
	}
	fair, misread := s.reading.likelihood(&target.bid, s.unseen(g.shown), &anyGrade[0])
	if target.misread {
		return misread > 0
	}
	return fair > 0
}

// lastRoundFits reports whether the last round leads to these resources and discards.
func (g *Game) lastRoundFits() bool {
	if g.clock.finished() == 0 {
		return g.sides[0].resources == startingResources
	}
	var revealed pile
	for _, f := range g.last {
		if !f.fits(&g.rules, g.last.folded()) {
			return false
		}
		revealed += f.cards.pile() + f.joined.pile()
	}
	for _, c := range &bestFirst {
		if revealed.count(c) > g.shown.count(c) {
			return false
		}
	}
	v := g.last.judge(&g.rules)
	return int(g.last[0].held)+v.gain(0) == int(g.sides[0].resources) && int(g.last[1].held)+v.gain(1) == int(g.sides[1].resources)
}

func (f *force) fits(rules *Rules, folded bool) bool {
	n := f.claim.Len()
	switch {
	case n == 0 || int(f.committed) < n || f.committed > f.held || f.drew < 0 || int(f.drew) > n:
		return false
	case folded:
		return f.cards == army{} && f.joined == army{}
	}
	return f.cards.size() == n && f.mayCommit(rules, f.held) && f.joined.size() <= f.cards.pile().count(ReinforcementsCard)
}
