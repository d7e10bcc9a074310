package septimus

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/invoke"
)

// The opponent rates a card in tenths of a wound.
const (
	woundWorth   = 10
	worthPlaying = 15 // below this it keeps the card and the point for later
)

// chooseCard plays the card that does the most good, if any does enough.
func (f *Fight) chooseCard() Move {
	cl := f.activeCleric()
	if cl == nil || f.active().Tactics == 0 {
		return Move{}
	}
	// A cleric with more points than cards has nothing to save them for.
	var best Move
	most := either(f.active().Tactics > cl.Magic.Hand().Len(), 0, worthPlaying-1)
	for _, card := range f.readyMagic(cl).Moves() {
		if m, worth := f.aim(card, cl.Magic.Reach(card)); worth > most {
			best, most = m, worth
		}
	}
	return best
}

// aim returns the best targets for one way to play a card, and what it is then worth.
func (f *Fight) aim(card invoke.Move, reach invoke.Reach) (m Move, worth int) {
	caster := f.active()
	m = Move{Kind: PlayMove, Card: card}
	switch {
	case card.Form == invoke.AsSummons:
		useful := len(f.summonsPlaces(caster)) > 0 && gap(caster.At, f.roster.foes(caster)) <= f.rules.sight()
		return m, either(useful, 2*woundWorth, 0)
	case reach.MaxTargets == 0: // a queen
		return m, woundWorth * f.attackers(caster)
	case reach.Radius > 0:
		harms := card.Card.Rank() == deck.Jack && card.Card.Suit().IsBlack()
		m.Group = either(harms, Foes, Friends)
		for _, p := range f.group(caster, m.Group, reach.Radius) {
			worth += f.effectWorth(card, p, 1)
		}
		return m, worth
	}

	// An effect goes whole to one target, and orders to as many as can take them.
	targets := f.roster.where(func(p *piece) bool { return f.effectWorth(card, p, reach.Split) > 0 })
	slices.SortStableFunc(targets, func(a, b *piece) int {
		return cmp.Compare(f.effectWorth(card, b, reach.Split), f.effectWorth(card, a, reach.Split))
	})
	var ids []ID
	for _, p := range targets[:min(len(targets), either(reach.Split > 0, 1, reach.MaxTargets))] {
		ids, worth = append(ids, p.ID), worth+f.effectWorth(card, p, reach.Split)
	}
	return m.withTargets(ids), worth
}

// effectWorth rates a card's effect on one figure.
func (f *Fight) effectWorth(card invoke.Move, p *piece, effect int) int {
	friend := p.Side == f.active().Side
	switch suit := card.Card.Suit(); {
	case card.Card.Rank() == deck.King:
		return either(suit == deck.Spades, 0, either(f.attackers(p) > 0, woundWorth*3/4, woundWorth/4))
	case suit == deck.Hearts && friend:
		healed := min(effect, p.hurt())
		return healed*either(p.inDanger(), 3*woundWorth/2, woundWorth/2) + min(healed, int(p.State))*woundWorth/2
	case suit == deck.Diamonds && friend:
		return woundWorth / 2 * min(effect, 2) * f.attackers(p)
	case suit == deck.Clubs && !friend:
		return woundWorth*min(effect, p.Wounds) + either(effect >= p.Wounds, woundWorth/2, 0)
	case card.Order == invoke.Flee && !friend && f.attackers(p) > 0 && f.status(p).Order == 0:
		return woundWorth * p.Figure.Damage
	}
	return 0
}
