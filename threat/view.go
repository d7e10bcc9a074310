package threat

import (
	"maps"
	"reflect"
	"slices"

	"github.com/houserules/houserules/deck"
)

// A View is the table as one hero, the referee or a spectator sees it (T38). It holds no deck's
// order, and no hand or discards but the viewer's own.
type View struct {
	game Game // with stand-ins for the cards that the seat cannot see
	seat int
}

// View returns the game as a seat sees it. For any other number it is a spectator's.
func (g Game) View(seat int) View {
	if g.table.heroes == nil {
		return View{}
	}
	if seat < 0 || seat >= g.Seats() {
		seat = NoSeat
	}
	g.table, g.events = g.table.clone(), append([]Event(nil), g.events...)
	for owner := range g.Seats() {
		cards := g.table.pilesAt(owner)
		*cards = cards.masked(owner == seat)
	}
	return View{g, seat}
}

// masked returns piles of the same sizes that tell nothing of the deck's order. Unless they are the
// viewer's own, they hold the first cards of a new deck in place of the true ones.
func (p piles) masked(own bool) piles {
	if own {
		p.stock = p.stock.Sort()
		return p
	}
	var rest deck.Deck[deck.Card]
	p.hand, rest = split(deck.WithJokers(), p.hand.Len())
	p.stock, _ = split(rest, p.stock.Len())
	return p
}

// View returns the table as the named hero sees it. For any other name, a foe's too, it is a
// spectator's.
func (a Adventure) View(name string) View {
	if i := indexNamed(a.heroes, name, func(h hero) string { return h.Name }); i >= 0 {
		return Game{table: a}.View(i + 1)
	}
	return Game{table: a}.View(NoSeat)
}

// RefereeView returns the table as the referee sees it.
func (a Adventure) RefereeView() View { return Game{table: a}.View(RefereeSeat) }

// Seat returns whose view this is, or [NoSeat] for a spectator's.
func (v View) Seat() int {
	if v.game.table.heroes == nil {
		return NoSeat
	}
	return v.seat
}

// Rules returns the options that the game is played with.
func (v View) Rules() Rules { return v.game.table.rules }

// Round returns the number of the round in the present fight, from 1, or 0 between fights.
func (v View) Round() int { return v.game.round }

// Step returns the number of steps taken.
func (v View) Step() int { return v.game.Step() }

// Turn returns the seat to move. Once the Adventure has ended, ok is false.
func (v View) Turn() (seat int, ok bool) { return v.game.turn() }

// Who returns the name of the hero or foe that must play, or "" if the referee is to make a ruling
// or to begin a fight.
func (v View) Who() string {
	if number := v.game.asked(); number > 0 {
		return v.game.table.nameOf(number)
	}
	return ""
}

// Events returns what the last move of a [Game] did. Every seat is told the same.
func (v View) Events() []Event { return slices.Clone(v.game.events) }

// Downtime reports whether the Adventure has ended.
func (v View) Downtime() bool { return v.game.table.downtime }

// Hand returns the viewer's hand, in the order drawn.
func (v View) Hand() (hand deck.Deck[deck.Card]) {
	if v.seat == NoSeat {
		return hand
	}
	return v.game.table.pilesAt(v.seat).hand
}

// Discards returns the viewer's discards, in the order of a new deck.
func (v View) Discards() (discards deck.Deck[deck.Card]) {
	if v.seat == NoSeat || v.game.table.heroes == nil {
		return discards
	}
	return v.game.table.pilesAt(v.seat).discards()
}

// Referee returns how many cards the referee has in each pile.
func (v View) Referee() Counts { return v.game.table.referee.counts() }

// Pending returns the attack that waits for its defence; ok is false if none does.
func (v View) Pending() (p Pending, ok bool) {
	if v.game.phase() != defending {
		return Pending{}, false
	}
	waiting, defence := v.game.table.waiting, v.game.question(0).effort
	return Pending{waiting.attack, waiting.worth, defence.needs(defence.Suit), len(waiting.others)}, true
}

// Heroes returns the party in its order, the dead included.
func (v View) Heroes() []HeroStatus {
	heroes := make([]HeroStatus, len(v.game.table.heroes))
	for i, h := range v.game.table.heroes {
		heroes[i] = HeroStatus{h.clone(), h.cards.condition(), h.cards.counts(), h.earned, h.hindered, h.boon, maps.Clone(h.used)}
	}
	return heroes
}

// Foes returns the foes in the order met. One that is down stays until others are met.
func (v View) Foes() []FoeStatus {
	foes := make([]FoeStatus, len(v.game.table.foes))
	for i, f := range v.game.table.foes {
		foes[i] = FoeStatus{f.clone(), f.hindered, f.boon, maps.Clone(f.used)}
	}
	return foes
}

// Hero returns the hero with this name; ok is false if there is none.
func (v View) Hero(name string) (h HeroStatus, ok bool) {
	if who, err := v.game.table.find(name); err == nil && !who.isFoe {
		return v.Heroes()[who.index], true
	}
	return HeroStatus{}, false
}

// Foe returns the foe with this name; ok is false if there is none.
func (v View) Foe(name string) (f FoeStatus, ok bool) {
	if who, err := v.game.table.find(name); err == nil && who.isFoe {
		return v.Foes()[who.index], true
	}
	return FoeStatus{}, false
}

// Equal reports whether two views show the same things.
func (v View) Equal(other View) bool { return reflect.DeepEqual(v, other) }
