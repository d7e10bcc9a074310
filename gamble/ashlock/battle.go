package ashlock

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/seats"
)

// A battle is both bids at the end of a round. It is all public: after a fold it has no cards.
type battle [2]force

// A force is one seat's part of a battle.
type force struct {
	bid
	held   int8 // resources before the round was settled
	joined army // the cards that its Reinforcements drew (A17)
	drew   int8 // how many cards it drew afterwards (A15)
}

// A verdict is the result of a battle. Its arrays are by seat.
type verdict struct {
	winner   int     // or NoSeat
	paid     int     // by the other seat
	rattles  bool    // whether the winner was bluffing, which rattles the loser (A14)
	topUp    [2]int  // resources added to match the other's commitment (A25)
	ambushed [2]army // units that count for nothing (A18)
	totals   [2]int  // the values of the armies
	caught   [2]bool // whether it committed less than its cards cost (A12)
}

func (b *battle) folded() bool { return b[0].folds || b[1].folds }

// reinforce draws a card for each Reinforcements played, while the deck lasts
// (A17). It returns the rest of the deck.
func (b *battle) reinforce(stock deck.Deck[Card], first int) deck.Deck[Card] {
	for _, seat := range [...]int{first, 1 - first} {
		for range b[seat].cards.pile().count(ReinforcementsCard) {
			if card, rest, err := stock.DrawOne(); err == nil {
				b[seat].joined.add(card)
				stock = rest
			}
		}
	}
	return stock
}

// judge decides who wins and what the loser pays (A10 to A14). It changes nothing,
// so a view can call it again to list the events.
func (b *battle) judge(rules *Rules) verdict {
	v := verdict{winner: NoSeat}
	if b.folded() {
		for seat := range b {
			if !b[seat].folds {
				v.winner, v.paid = seat, int(b[1-seat].committed)
			}
		}
		return v
	}
	for seat := range b {
		f, enemy := &b[seat], &b[1-seat]
		v.topUp[seat] = f.topUp(rules, enemy.committed)
		v.ambushed[seat] = f.bestUnits(enemy.cards.pile().count(AmbushCard))
		v.totals[seat] = f.cards.value() + f.joined.value() - v.ambushed[seat].value()
		v.caught[seat] = f.caught(rules)
	}
	loser := v.loser()
	if loser == NoSeat {
		return v
	}
	v.winner = 1 - loser
	v.paid = b[loser].loss(rules, b[v.winner].committed)
	v.rattles = b[v.winner].bluffs()
	return v
}

// loser returns the seat that alone was caught, or else the one with the lower total.
func (v *verdict) loser() int {
	switch {
	case v.caught[0] && v.caught[1]:
		return NoSeat
	case v.caught[0]:
		return 0
	case v.caught[1]:
		return 1
	}
	return seats.Leader(-v.totals[0], -v.totals[1])
}

// gain returns the change in a seat's resources.
func (v *verdict) gain(seat int) int {
	if v.winner == seat {
		return v.paid
	}
	return -v.paid
}

// caught reports whether the bid commits less than its cards cost (A12).
func (b *bid) caught(rules *Rules) bool { return int(b.committed) < rules.armyCost(b.cards) }

// topUp returns what the force adds to stand against the enemy's commitment (A25).
func (f *force) topUp(rules *Rules, against int8) int {
	if !rules.MatchToStand {
		return 0
	}
	return int(max(min(against, f.held)-f.committed, 0))
}

// loss returns what the force pays if it loses a reveal against that commitment (A11 to A13).
func (f *force) loss(rules *Rules, against int8) int {
	owed := int(f.committed)
	switch {
	case f.caught(rules):
		owed = 2 * rules.armyCost(f.cards)
	case f.bluffs():
		owed *= 2
	}
	return min(owed+f.topUp(rules, against), int(f.held))
}

// bestUnits returns the n highest units, which are those that n Ambushes remove (A18).
func (f *force) bestUnits(n int) army {
	var best army
	if n == 0 {
		return best
	}
	for _, c := range (f.cards.pile() + f.joined.pile()).appendCards(make([]Card, 0, 2*maxArmy)) {
		if c.Type().IsUnit() && best.size() < n {
			best.add(c)
		}
	}
	return best
}
