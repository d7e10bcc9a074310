package septimus

import (
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// AppendMoves appends legal moves to dst: actions first, then magic, points, the end
// of the turn, and last the hexes to go to.
//
// It lists every move but some of a cleric's and a rogue's. A card is listed at each
// single target, and an area at the friends or the foes; a wager is listed at small
// stakes. [Fight.Apply] also takes any other split, choice of targets or stake.
func (f Fight) AppendMoves(dst []Move) []Move {
	if !f.playing() {
		return dst
	}
	return f.appendMoves(dst)
}

func (f *Fight) appendMoves(dst []Move) []Move {
	switch {
	case f.table.open():
		return f.table.appendBids(dst)
	case len(f.slides) > 0:
		return appendSlides(dst, f.slides[0].Figure, f.slidePlaces(f.slides[0]))
	}
	if !f.turn.Acted {
		dst = f.appendActions(dst)
	}
	if cl := f.activeCleric(); cl != nil {
		dst = f.appendFreeMagic(f.appendPlays(dst, cl), cl)
	}
	if f.active().mayBoost() {
		dst = append(dst, Move{Kind: BoostMove})
	}
	if f.mayTakeToken() {
		dst = append(dst, Move{Kind: TokenMove})
	}
	if f.mayChoose() {
		dst = append(dst, f.active().otherChoice())
	}
	if !f.mustAct() {
		dst = append(dst, Move{Kind: EndMove})
	}
	paths := f.travelPaths()
	if leave := (Move{Kind: LeaveMove}); f.pathFor(leave, paths) != nil {
		dst = append(dst, leave)
	}
	dst = slices.Grow(dst, len(paths))
	for _, h := range f.field.ends(paths) {
		dst = append(dst, Move{Kind: TravelMove, To: h})
	}
	return dst
}

func (f *Fight) appendActions(dst []Move) []Move {
	dst = appendAimed(dst, AttackMove, f.attackable())
	dst = appendAimed(dst, CrushMove, f.crushable())
	dst = appendAimed(dst, SpellMove, f.spellTargets())
	for _, follower := range f.steadiable() {
		dst = append(dst, Move{Kind: RallyMove, Target: follower.ID})
		for order := morale.Fight; order <= morale.Flee; order++ {
			dst = append(dst, Move{Kind: DirectMove, Target: follower.ID, Order: order})
		}
	}
	if f.active().Figure.Rogue {
		dst = f.appendWagers(dst)
	}
	if f.active().free() && f.checkEvade() == nil {
		dst = append(dst, Move{Kind: EvadeMove})
	}
	for _, kind := range []MoveKind{ParryMove, BraceMove} {
		if f.mayGuard(kind) {
			dst = append(dst, Move{Kind: kind})
		}
	}
	if f.mayTakeWind() {
		dst = append(dst, Move{Kind: SecondWindMove})
	}
	return dst
}

func appendAimed(dst []Move, kind MoveKind, targets []*piece) []Move {
	for _, target := range targets {
		dst = append(dst, Move{Kind: kind, Target: target.ID})
	}
	return dst
}

// appendWagers lists the usual wagers against each foe in the next hex, and one for quicksilver against every foe.
func (f *Fight) appendWagers(dst []Move) []Move {
	rogue := f.active()
	for _, foe := range f.roster.foes(rogue) {
		var wagers []Wager
		for _, technique := range []gamble.Technique{gamble.Backstab, gamble.PickCoins, gamble.PickGoods} {
			if rogue.distance(foe) == 1 && foe.asFoe().Points(technique) > 0 {
				wagers = append(wagers,
					Wager{Technique: technique, Stake: 1}, Wager{Technique: technique, Stake: 2},
					Wager{Technique: technique, Game: TexasKlondike, Stake: 1}, Wager{Technique: technique, Game: QuickKlondike, Stake: 1})
			}
		}
		for _, w := range append(wagers, Wager{Technique: gamble.Quicksilver, Stake: 1}) {
			if f.checkGamble(foe, w) == nil {
				dst = append(dst, Move{Kind: GambleMove, Target: foe.ID, Wager: w})
			}
		}
	}
	return dst
}

func (t *table) appendBids(dst []Move) []Move {
	for _, m := range t.Blackjack.AppendMoves(nil) {
		dst = append(dst, Move{Kind: BlackjackMove, Blackjack: m})
	}
	for _, m := range t.Klondike.AppendMoves(nil) {
		dst = append(dst, Move{Kind: KlondikeMove, Klondike: m})
	}
	return dst
}

func (f *Fight) appendPlays(dst []Move, cl *cleric) []Move {
	for _, card := range f.readyMagic(cl).Moves() {
		m := Move{Kind: PlayMove, Card: card}
		switch reach := cl.Magic.Reach(card); {
		case reach.Radius > 0:
			dst = appendGroups(dst, m)
		case reach.MaxTargets > 0:
			dst = f.appendTargets(dst, m)
		case card.Form != invoke.AsSummons || len(f.summonsPlaces(f.active())) > 0:
			dst = append(dst, m)
		}
	}
	return dst
}

// appendTargets lists a card at each figure: the foes first for a smite, and else the friends.
func (f *Fight) appendTargets(dst []Move, m Move) []Move {
	smites, side := m.Card.Card.Suit() == deck.Clubs, f.active().Side
	for _, foes := range [...]bool{smites, !smites} {
		for p := range f.roster.standing {
			if (p.Side != side) == foes {
				m.Target = p.ID
				dst = append(dst, m)
			}
		}
	}
	return dst
}

func appendGroups(dst []Move, m Move) []Move {
	for _, m.Group = range []Group{Friends, Foes} {
		dst = append(dst, m)
	}
	return dst
}

// appendFreeMagic lists what a cleric can do without a card: choose for an aura, slide by one, and dispel.
func (f *Fight) appendFreeMagic(dst []Move, cl *cleric) []Move {
	for _, king := range cl.kings() {
		if !f.turn.Auras.Contains(king) {
			dst = appendGroups(dst, Move{Kind: AuraMove, Suit: king.Suit()})
		}
	}
	for p := range f.roster.standing {
		if hexes := f.statusFrom(cl, p).Slide; hexes > 0 {
			dst = appendSlides(dst, p.ID, f.slidePlaces(slide{Figure: p.ID, Hexes: hexes})[1:])
		}
	}
	for _, summons := range f.roster.where(func(p *piece) bool { return p.Summoner == cl.ID }) {
		s, _ := cl.Magic.Summons(summons.SummonedAs)
		lastOrder := either(s.Element == invoke.Air, morale.Flee, 0)
		for _, target := range f.roster.where(func(p *piece) bool { return p != summons }) {
			for order := range lastOrder + 1 {
				dst = append(dst, Move{Kind: DispelMove, Summons: summons.ID, Target: target.ID, Order: order})
			}
		}
	}
	return dst
}

// kings returns the cards whose auras the cleric has in force.
func (cl *cleric) kings() []deck.Card {
	return slices.DeleteFunc(cl.Magic.Aspects().Cards(), func(card deck.Card) bool { return card.Rank() != deck.King })
}

func appendSlides(dst []Move, id ID, places []Hex) []Move {
	for _, h := range places {
		dst = append(dst, Move{Kind: SlideMove, Target: id, To: h})
	}
	return dst
}
