package septimus

import (
	"slices"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/morale"
)

// This file has the opponent's choices of talents, defence and nerve.

// inDanger reports whether the figure has lost half its wounds or more.
func (p *piece) inDanger() bool { return 2*p.Wounds <= p.Figure.fullWounds() }

// chooseAgreement has a sound player character that tends to fight when shaken follow its morale,
// for the bonus die. One that is in danger, or a step from recklessness, withdraws.
func (f *Fight) chooseAgreement() Move {
	p := f.active()
	sound := !p.State.Shaken() && !p.inDanger()
	if f.mayChoose() && p.Agreed != (sound && (p.Agreed || p.Figure.Doctrine == morale.Offensive)) {
		return p.otherChoice()
	}
	return Move{}
}

// chooseWind takes a second wind when in danger, unless one hit could fell a foe instead.
func (f *Fight) chooseWind() Move {
	if f.mayTakeWind() && f.active().inDanger() && !f.canFell() {
		return Move{Kind: SecondWindMove}
	}
	return Move{}
}

func (f *Fight) canFell() bool {
	return slices.ContainsFunc(f.attackable(), func(foe *piece) bool { return foe.Wounds <= f.damage(f.active(), foe, blow{}) })
}

// chooseSpell casts at the foe that would lose the most wounds. Of those, it prefers one that hits
// hard and has few wounds left.
func (f *Fight) chooseSpell() Move {
	worst := least(f.spellTargets(), func(foe *piece) int { return -min(foe.Wounds, f.active().spellWounds()) })
	if len(worst) == 0 {
		return Move{}
	}
	foe := least(worst, func(foe *piece) int { return foe.Wounds - foe.Figure.Damage })[0]
	return Move{Kind: SpellMove, Target: foe.ID}
}

// choosePilfer robs a foe that cannot fight back of the lightest thing that it has.
func (f *Fight) choosePilfer() Move {
	rogue := f.active()
	if !rogue.Figure.Rogue || f.turn.Acted {
		return Move{}
	}
	for _, foe := range f.targetsOfKind(rogue, morale.EngagedFoe) {
		w := Wager{Technique: gamble.PickGoods, Stake: int(min(foe.Goods.lightest(), maxStake))}
		if !foe.Conduct.Manner().MayMelee && w.Stake > 0 && f.checkGamble(foe, w) == nil {
			return Move{Kind: GambleMove, Target: foe.ID, Wager: w}
		}
	}
	return Move{}
}

// chooseParry has a named figure in danger defend itself against three foes or more, while its
// friends fight on.
func (f *Fight) chooseParry() Move {
	p := f.active()
	if f.turn.Acted || !p.Figure.Named || !p.inDanger() || !f.mayGuard(ParryMove) || f.attackers(p) < 3 || f.canFell() {
		return Move{}
	}
	if f.roster.first(func(friend *piece) bool { return friend.Side == p.Side && friend != p }) == nil {
		return Move{}
	}
	return Move{Kind: ParryMove}
}

// chooseBrace spends an action that is left over on bracing, if a foe could charge the figure.
func (f *Fight) chooseBrace() Move {
	p := f.active()
	charger := func(foe *piece) bool {
		return foe.Side != p.Side && foe.Figure.Range == 0 && p.distance(foe) <= foe.Figure.Speed+1
	}
	if !f.turn.Acted && f.mayGuard(BraceMove) && f.roster.first(charger) != nil {
		return Move{Kind: BraceMove}
	}
	return Move{}
}
