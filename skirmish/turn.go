package skirmish

import (
	"iter"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
)

const actionsEach = 2

// beginTurn refills chips and hands, and rolls for who goes first (S17, S18, S30).
func (g *Game) beginTurn(r Rand) {
	g.turn++
	g.phase = Activating
	for i := range g.figures {
		g.figures[i].ready = g.figures[i].wounds > 0
	}
	roll, _ := dice.Pool(1).Roll(r) // r has been checked
	g.seat = 0
	if roll.Sum() > dieSides/2 {
		g.seat = 1
	}
	g.log(Event{Kind: TurnBegan, Seat: g.seat, Turn: g.turn, Roll: roll})
	for seat := range g.players {
		p := &g.players[seat]
		drawn := g.draw(r, seat, g.field.rules.HandSize-p.hand.Len())
		*p = playerState{chips: g.field.rules.Chips + p.bonus, hand: p.hand.Concat(drawn).Sort()}
		g.log(Event{Kind: Refilled, Seat: seat, Chips: p.chips, Cards: drawn.Len()})
	}
}

// draw takes n cards, reshuffling the discards if need be. Two full hands never empty the deck.
func (g *Game) draw(r Rand, seat, n int) (drawn deck.Deck[deck.Tarot]) {
	if n > g.stock.Len() {
		g.log(Event{Kind: Reshuffled, Seat: seat, Cards: g.played.Len()})
		g.stock, g.played = g.stock.Concat(g.played.Shuffle(r)), deck.Deck[deck.Tarot]{}
	}
	drawn, g.stock, _ = g.stock.Draw(n)
	return drawn
}

func (g *Game) activate(r Rand, id ModelID) {
	g.active, g.actions, g.phase = id, actionsEach, Acting
	g.figure(id).ready = false
	g.log(Event{Kind: Activated, Model: id})
	if n, foe := g.contacts(g.figure(id).base); n > 0 {
		if !g.field.rules.BreakAway {
			g.actions = 0 // close combat ends the activation (S20, S35)
		}
		g.engage(r, n, foe)
	}
}

func (g *Game) travel(r Rand, to Point) {
	f := g.figure(g.active)
	from := f.base
	f.base = g.field.place(from, to)
	g.actions -= g.field.rules.Ruler.actions(from, f.base)
	g.log(Event{Kind: Moved, Model: g.active, From: from.At, To: to, Rise: f.base.Height - from.Height})
	if n, foe := g.contacts(f.base); n > 0 {
		g.actions = 0
		g.engage(r, n, foe)
	} else {
		g.afterAction(r)
	}
}

func (g *Game) claim(r Rand, id ObjectiveID) {
	g.holders[id-1] = int8(g.seat)
	g.actions--
	g.log(Event{Kind: Claimed, Model: g.active, Objective: id})
	g.afterAction(r)
}

// foesInContact yields the foes that a model would have to fight from a place (S20).
func (g *Game) foesInContact(id ModelID, at Base) iter.Seq[ModelID] {
	return func(yield func(ModelID) bool) {
		first, last := g.field.force(1 - g.field.seatOf(id))
		for foe := first; foe <= last; foe++ {
			if g.meets(at, foe) && !yield(foe) {
				return
			}
		}
	}
}

// meets reports whether a foe is standing, and near enough to a base for close combat (S20).
func (g *Game) meets(at Base, foe ModelID) bool {
	f := g.figure(foe)
	return f.wounds > 0 && g.field.inContact(at, f.base)
}

// meetsFoe reports whether a model at a place would be in close combat with any of some models.
func (g *Game) meetsFoe(id ModelID, at Base, models []ModelID) bool {
	return slices.ContainsFunc(models, func(other ModelID) bool {
		return g.field.seatOf(other) != g.field.seatOf(id) && g.meets(at, other)
	})
}

// contacts returns how many foes the active model would be in contact with at a place, and one of
// them.
func (g *Game) contacts(at Base) (n int, foe ModelID) {
	for id := range g.foesInContact(g.active, at) {
		n, foe = n+1, id
	}
	return n, foe
}

// engage starts close combat with the only foe in contact, or asks which of n to fight (S20).
func (g *Game) engage(r Rand, n int, foe ModelID) {
	g.phase = Engaging
	if n == 1 {
		g.attack(r, foe, false)
	}
}

func (g *Game) attack(r Rand, target ModelID, shot bool) {
	kind := Engaged
	if shot {
		kind = Fired
	}
	g.log(Event{Kind: kind, Model: g.active, Target: target})
	g.combat, g.phase = Combat{Attacker: g.active, Defender: target, Shot: shot}, Bidding
	b := g.bout()
	g.runBout(r, &b)
}

// applyInCombat makes a bid, rolls, or plays a card.
func (g *Game) applyInCombat(r Rand, m Move) {
	if m.Chips() > 0 && !g.combat.Shot {
		g.actions = 0 // too late to break away
	}
	b := g.bout()
	b.apply(r, m)
	g.runBout(r, &b)
}

// bout returns a copy of the combat under way, with its two fighters.
func (g *Game) bout() bout { return g.boutOf(g.combat, g.phase) }

func (g *Game) boutOf(c Combat, phase Phase) bout {
	b := bout{Combat: c, phase: phase, hidesLead: g.field.rules.FaceDownLead, events: g.events}
	for role, id := range [...]ModelID{c.Attacker, c.Defender} {
		m, p := g.model(id), &g.players[g.field.seatOf(id)]
		b.fighters[role] = Fighter{*m, m.Wounds - g.figure(id).wounds, p.chips, p.bonus, p.hand}
	}
	if c.Shot {
		b.fighters[Attacker].Model = b.fighters[Attacker].Model.shooting()
	}
	return b
}

// runBout runs a bout to its next choice or its end, and copies the result into the game.
func (g *Game) runBout(r Rand, b *bout) {
	b.playForced(r)
	for role, id := range [...]ModelID{b.Attacker, b.Defender} {
		fighter, f := &b.fighters[role], g.figure(id)
		g.players[g.field.seatOf(id)] = playerState{fighter.Chips, fighter.Bonus, fighter.Hand}
		f.wounds = fighter.WoundsLeft()
		f.ready = f.ready && f.wounds > 0
	}
	for _, e := range b.events[len(g.events):] {
		if e.Play.Card != 0 {
			g.played = g.played.Add(e.Play.Card)
		}
	}
	g.combat, g.phase, g.events = b.Combat, b.phase, b.events
	if b.phase == Over {
		g.combat = Combat{}
		g.afterAction(r)
	}
}

// afterAction decides what follows an action or a combat: another action, another model or the end.
func (g *Game) afterAction(r Rand) {
	switch {
	case g.wipedOut():
		g.endBattle()
	case g.actions > 0:
		g.phase = Acting
	default:
		g.endActivation(r)
	}
}

// endActivation passes to the other player, if they have a model left to activate (S18).
func (g *Game) endActivation(r Rand) {
	g.active, g.actions, g.phase = 0, 0, Activating
	switch {
	case g.anyReady(1 - g.seat):
		g.seat = 1 - g.seat
	case g.anyReady(g.seat):
	case g.turn < g.field.rules.Turns:
		g.beginTurn(r)
	default:
		g.endBattle()
	}
}

func (g *Game) endBattle() {
	g.progress = progress{step: g.step, turn: g.turn}
	g.log(Event{Kind: BattleEnded})
}

func (g *Game) anyReady(seat int) bool {
	first, last := g.field.force(seat)
	return slices.ContainsFunc(g.figures[first-1:last], func(f figure) bool { return f.ready }) // a removed model never is
}

func (g *Game) wipedOut() bool { return g.models(0) == 0 || g.models(1) == 0 }

func (g *Game) models(seat int) (n int) {
	for range g.standing(seat) {
		n++
	}
	return n
}
