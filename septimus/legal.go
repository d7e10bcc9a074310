package septimus

import "github.com/houserules/houserules/internal/fault"

func (f *Fight) checkPlaying() error {
	switch {
	case !f.started():
		return illegal("this fight has not started: use Rules.Start")
	case f.over:
		return illegal("the fight is over")
	}
	return nil
}

// check returns nil if a move is legal now, and otherwise why not. It rolls nothing.
func (f *Fight) check(m Move) error {
	if err := m.validate(); err != nil {
		return fault.Cannot(ErrIllegal, "make that move", err)
	}
	if err := f.checkPlaying(); err != nil {
		return err
	}
	switch p := f.active(); {
	case f.table.open():
		_, err := f.table.bid(lowestDice{}, m)
		return err
	case len(f.slides) > 0 && (m.Kind != SlideMove || m.Target != f.slides[0].Figure):
		return illegal("cannot %v: %s must first say where %s", m, p.name(), f.roster.at(f.slides[0].Figure).does("slides"))
	case len(f.slides) > 0:
		return f.checkSlide(f.slides[0], m.To)
	case m.Kind.isAction() && f.turn.Acted:
		return illegal("%s already taken this turn's action", p.does("has"))
	}
	for _, id := range m.targets() {
		if err := f.roster.checkStanding(id); err != nil {
			return err
		}
	}
	return f.checkKind(m)
}

func (f *Fight) checkKind(m Move) error {
	switch m.Kind {
	case TravelMove, LeaveMove:
		return f.checkTravel(m)
	case AttackMove:
		return f.checkAttack(f.roster.at(m.Target))
	case CrushMove:
		return f.checkCrush(f.roster.at(m.Target))
	case SpellMove:
		return f.checkSpell(f.roster.at(m.Target))
	case SecondWindMove:
		return f.checkWind()
	case ParryMove, BraceMove:
		return f.checkGuard(m.Kind)
	case AgreeMove, IgnoreMove:
		return f.checkChoice(m)
	case EvadeMove:
		return f.checkEvade()
	case DirectMove, RallyMove:
		return f.checkSteady(m)
	case GambleMove:
		return f.checkGamble(f.roster.at(m.Target), m.Wager)
	case BoostMove:
		return f.checkBoost()
	case TokenMove:
		return f.checkToken()
	case PlayMove, AuraMove, DispelMove, SlideMove:
		return f.checkMagic(m)
	case BlackjackMove, KlondikeMove:
		return illegal("cannot %v: no gamble is under way", m)
	}
	if f.mustAct() {
		return f.forbidden("end the turn yet")
	}
	return nil
}

// do makes a legal move.
func (c *change) do(m Move) {
	c.turn.Acted = c.turn.Acted || m.Kind.isAction()
	if len(c.slides) > 0 {
		c.slide(m.To)
		return
	}
	switch m.Kind {
	case TravelMove, LeaveMove:
		c.travel(m)
	case AttackMove, CrushMove:
		c.attack(m)
	case SpellMove:
		c.castSpell(c.roster.at(m.Target))
	case SecondWindMove:
		c.takeWind()
	case ParryMove:
		c.parry()
	case BraceMove:
		c.brace()
	case AgreeMove, IgnoreMove:
		c.choose()
	case EvadeMove:
		c.evade()
	case DirectMove, RallyMove:
		c.follow(c.steady(c.r, m))
	case GambleMove:
		c.gamble(c.roster.at(m.Target), m.Wager)
	case BlackjackMove, KlondikeMove:
		c.bid(m)
	case BoostMove:
		c.boost()
	case TokenMove:
		c.takeToken()
	case PlayMove, AuraMove, DispelMove, SlideMove:
		c.useMagic(m)
	case EndMove:
		c.endTurn()
	}
}
