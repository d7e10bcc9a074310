package septimus

import (
	"math"
	"slices"
	"sync"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/morale"
)

// An Opponent plays either side by rules of thumb. It closes with the foe and gangs
// up on the weakest, rallies shaken followers, plays the card that does the most
// good, backstabs at blackjack with best play, and spends its points and tokens on
// spells and attacks, or on a second wind when in danger. It braces while it waits for a
// foe, and never leaves the field by choice. The zero value is ready to use and safe to share.
type Opponent struct{}

// blackjackPlan is best play at the default table, which is sound at any other.
// Working it out takes some tens of milliseconds, once, at the first blackjack.
var blackjackPlan = sync.OnceValue(func() *strategy.BlackjackPlan {
	plan, _ := strategy.Blackjack(gamble.Blackjack{}) // the default table is valid
	return plan
})

// Choose returns a legal move, or the zero Move if it is not that seat's turn. It
// uses r only to bluff at Klondike, so r may be nil.
func (Opponent) Choose(r Rand, v View) Move {
	f := &v.fight
	switch g, gambling := v.Gamble(); {
	case !v.myTurn():
		return Move{}
	case gambling && g.Wager.Game == Blackjack:
		return Move{Kind: BlackjackMove, Blackjack: blackjackPlan().Choose(g.Blackjack)}
	case gambling:
		return Move{Kind: KlondikeMove, Klondike: strategy.KlondikePlayer{}.Choose(r, g.Klondike)}
	case len(f.slides) > 0:
		return f.chooseSlide()
	}
	for _, choose := range []func(*Fight) Move{
		(*Fight).chooseAgreement, (*Fight).chooseCard, (*Fight).chooseWind, (*Fight).chooseRally, (*Fight).chooseSpell,
		(*Fight).choosePilfer, (*Fight).chooseBackstab, (*Fight).chooseParry, (*Fight).chooseAttack, (*Fight).chooseTravel, (*Fight).chooseBrace,
	} {
		if m := choose(f); m.Kind != 0 {
			return m
		}
	}
	return Move{Kind: EndMove}
}

// chooseRally steadies the most shaken follower. A leader with a foe in reach does
// so only for one that is out of command or worse.
func (f *Fight) chooseRally() Move {
	followers := slices.DeleteFunc(f.steadiable(), (*piece).ignoresMorale)
	worst := least(followers, func(p *piece) int { return -int(p.State) })
	if len(worst) == 0 || worst[0].State == morale.OutOfCommunications && len(f.attackable()) > 0 {
		return Move{}
	}
	return Move{Kind: RallyMove, Target: worst[0].ID}
}

// chooseBackstab gambles against the foe in the next hex with the most wounds, if one
// attack could not fell it. The stake leaves as much again for a double or a split.
func (f *Fight) chooseBackstab() Move {
	rogue := f.active()
	if !rogue.Figure.Rogue || rogue.Tactics < 2 {
		return Move{}
	}
	near := slices.DeleteFunc(f.attackable(), func(foe *piece) bool { return rogue.distance(foe) > 1 })
	for _, foe := range least(near, func(foe *piece) int { return -foe.Wounds }) {
		w := Wager{Technique: gamble.Backstab, Stake: min(foe.Wounds, max(2, rogue.Tactics/2), maxStake)}
		if foe.Wounds > rogue.Figure.Damage && f.checkGamble(foe, w) == nil {
			return Move{Kind: GambleMove, Target: foe.ID, Wager: w}
		}
	}
	return Move{}
}

// toughness ranks targets: the lower, the sooner an attack on it pays.
func (f *Fight) toughness(target *piece) int {
	if target.Side == f.active().Side {
		return math.MaxInt32 / 2 // a berserk figure's friend
	}
	guard := either(target.Parrying, parryDodge, 0) + either(target.Braced, 2, 0)
	return target.Wounds + target.Figure.Dodge + target.Figure.Soak + int(target.State) + guard
}

// chooseAttack attacks the weakest target in reach, after buying a die if it can.
// A cleric keeps its points for cards, a rogue for stakes, and a warrior for crushing blows.
func (f *Fight) chooseAttack() Move {
	p, targets := f.active(), least(f.attackable(), f.toughness)
	saving := p.Figure.isCleric() || p.Figure.Warrior || p.Figure.Rogue && p.Tactics > 1
	switch {
	case len(targets) == 0:
		return Move{}
	case slices.Contains(f.crushable(), targets[0]) && targets[0].Wounds > f.damage(p, targets[0], blow{}):
		return Move{Kind: CrushMove, Target: targets[0].ID}
	case p.mayBoost() && !saving:
		return Move{Kind: BoostMove}
	case p.Tactics == 0 && !p.Boosted && f.mayTakeToken():
		return Move{Kind: TokenMove}
	}
	return Move{Kind: AttackMove, Target: targets[0].ID}
}

// chooseTravel goes where the weakest foe is in reach, or else toward the nearest.
// A figure that must flee stays on the field if it may: near its leader, who can
// rally it, or else far from the foe.
func (f *Fight) chooseTravel() Move {
	p := f.active()
	foes, leader := f.roster.foes(p), f.roster.leader(p)
	short := gap(p.At, foes) - f.standoff()
	// A second move into contact would only give the foe the first blow.
	waits := f.turn.Moved && short <= f.speed(p)
	if p.free() && (short <= 0 || waits) {
		return Move{}
	}
	cost := func(way *path) int {
		switch {
		case !f.field.contains(way.to):
			return math.MaxInt32
		case p.Conduct.Reaction == morale.Flee && leader != nil:
			return way.to.Distance(leader.At)
		case p.Conduct.Reaction == morale.Flee:
			return -gap(way.to, foes)
		}
		return f.approach(way, foes)
	}
	best := least(f.travelPaths(), cost)
	switch {
	case len(best) == 0, p.free() && cost(best[0]) >= cost(&path{to: p.At}):
		return Move{}
	case !f.field.contains(best[0].to):
		return Move{Kind: LeaveMove}
	}
	return Move{Kind: TravelMove, To: best[0].to}
}

// standoff returns how far from a foe the active figure can harm it, by an attack or a spell.
func (f *Fight) standoff() int {
	p := f.active()
	return max(p.reach(), either(p.Figure.Wizard && p.canSpend(), f.rules.sight(), 0))
}

// approach rates a path for a figure that means to attack. Less is better.
func (f *Fight) approach(way *path, foes []*piece) int {
	const perHexShort, perRisk = 1_000_000, 3 // to be in reach comes before all else
	reach, best := f.standoff(), math.MaxInt
	for _, foe := range foes {
		// Within reach, the farther the better, which keeps an archer out of the melee.
		distance := way.to.Distance(foe.At)
		best = min(best, perHexShort*max(0, distance-reach)+f.toughness(foe)-min(distance, reach))
	}
	return best + perRisk*way.risk
}

// chooseSlide puts a figure as far from its own foes as it can go.
func (f *Fight) chooseSlide() Move {
	s := f.slides[0]
	foes := f.roster.foes(f.roster.at(s.Figure))
	return Move{Kind: SlideMove, Target: s.Figure, To: least(f.slidePlaces(s), func(h Hex) int { return -gap(h, foes) })[0]}
}
