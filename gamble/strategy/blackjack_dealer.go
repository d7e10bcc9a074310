package strategy

import (
	"slices"

	"github.com/houserules/houserules/internal/blackjack"
)

const (
	// maxDealerDraws is more cards than the dealer can take, the hidden one included.
	maxDealerDraws = 16
	// maxDealerTotals is the most totals, short of bust, that the dealer can end on.
	maxDealerTotals = 5
)

// A dealer works out how the dealer's hand ends under one up card, from any shoe.
//
// The chance of drawing some cards in a given order does not depend on the order.
// So the rules are run once, to list the bags that the dealer can end with and count
// the orders that reach each. After that, a shoe costs a multiplication or two a bag.
// Aces are left to the last, so that shoes which differ only in them share the work.
type dealer struct {
	up      blackjack.Value
	shoe    bag // all the cards but the up card
	totals  []blackjack.Total
	bust    blackjack.Total
	endings []ending
	parts   []part
	bags    []endingBag
	deepest [perValue]int // the most cards of each value in any bag

	partWays []float64 // scratch
	*dealerCache
}

// An ending is all the bags of one size, with as many aces, that leave the dealer
// on one total.
type ending struct {
	total      uint8 // an index in totals
	size, aces uint8
}

// A part is a bag with no aces, as a smaller part and all its cards of one more
// value. Part 0 is the empty bag.
type part struct {
	rest  uint16
	cards uint8 // value*maxDealerDraws + how many, so three 5s are 0x53
}

// An endingBag is a part that makes an ending once the aces are added.
type endingBag struct {
	part, ending uint16
	orders       float64
}

// dealerOdds are the chances of each total, and of a bust. With the chance of a
// blackjack they sum to 1.
type dealerOdds struct {
	total [maxDealerTotals]float64
	bust  float64
}

func newDealer(rules blackjack.Rules, full bag, up blackjack.Value, cache *dealerCache) *dealer {
	cache.reset()
	d := &dealer{up: up, shoe: full - bagOf(up), parts: make([]part, 1), dealerCache: cache}
	parts, endings := map[bag]uint16{0: 0}, map[ending]uint16{}
	for drawing := []dealerHand{{total: blackjack.Total{}.Add(up), orders: 1}}; len(drawing) > 0; {
		hands := d.drawOne(drawing)
		drawing = nil
		for _, h := range hands {
			if rules.DealerDraws(h.total) {
				drawing = append(drawing, h)
			} else {
				d.bags = append(d.bags, endingBag{d.partOf(h.cards.withoutAces(), parts), d.endingOf(h, endings), h.orders})
			}
		}
	}
	d.partWays = make([]float64, len(d.parts))
	return d
}

// A dealerHand is the cards after the up card, and how many orders reach them.
type dealerHand struct {
	cards  bag
	total  blackjack.Total
	orders float64
}

// drawOne returns the hands that one more card makes, leaving out busts and a blackjack.
func (d *dealer) drawOne(hands []dealerHand) (bigger []dealerHand) {
	index := map[bag]int{}
	for _, h := range hands {
		for v := range (d.shoe - h.cards).draws() {
			total := h.total.Add(v)
			if total.Bust() {
				d.bust = total
			}
			if total.Bust() || h.cards == 0 && blackjack.Natural(d.up, v) {
				continue
			}
			cards := h.cards + bagOf(v)
			if _, ok := index[cards]; !ok {
				index[cards] = len(bigger)
				bigger = append(bigger, dealerHand{cards: cards, total: total})
			}
			bigger[index[cards]].orders += h.orders
		}
	}
	return bigger
}

// endingOf finds or adds the ending of a hand that the dealer stands on.
func (d *dealer) endingOf(h dealerHand, ids map[ending]uint16) uint16 {
	t := slices.IndexFunc(d.totals, func(t blackjack.Total) bool { return t.Points() == h.total.Points() })
	if t < 0 {
		t, d.totals = len(d.totals), append(d.totals, h.total)
	}
	e := ending{total: uint8(t), size: uint8(h.cards.size()), aces: uint8(h.cards.count(blackjack.Ace))}
	if _, ok := ids[e]; !ok {
		ids[e], d.endings = uint16(len(d.endings)), append(d.endings, e)
	}
	return ids[e]
}

// partOf finds or adds a part, after the smaller parts that it is made from.
func (d *dealer) partOf(cards bag, ids map[bag]uint16) uint16 {
	if id, ok := ids[cards]; ok {
		return id
	}
	v := blackjack.Ten
	for cards.count(v) == 0 {
		v--
	}
	n := cards.count(v)
	d.deepest[v] = max(d.deepest[v], n)
	p := part{rest: d.partOf(cards-bag(n)*bagOf(v), ids), cards: uint8(int(v)*maxDealerDraws + n)}
	ids[cards], d.parts = uint16(len(d.parts)), append(d.parts, p)
	return ids[cards]
}

// ways returns, for each ending, the ways to draw its cards other than the aces.
func (d *dealer) ways(shoe bag) []float64 {
	if ways, ok := d.knownWays[shoe]; ok {
		return ways
	}
	var picks [256]float64 // by a part's cards
	for v, deepest := range d.deepest {
		if deepest > 0 {
			fillPicks(picks[v*maxDealerDraws:][:deepest+1], shoe.count(blackjack.Value(v)))
		}
	}
	parts, ways := d.partWays, d.newWays(shoe, len(d.endings))
	parts[0] = 1
	for i, p := range d.parts[1:] {
		parts[i+1] = parts[p.rest] * picks[p.cards]
	}
	for _, b := range d.bags {
		ways[b.ending] += float64(b.orders * parts[b.part])
	}
	return ways
}

// odds returns the dealer's chances from a shoe.
func (d *dealer) odds(shoe bag) dealerOdds {
	odds, ok := d.knownOdds[shoe]
	if ok {
		return odds
	}
	var aces, oneOrder [maxDealerDraws]float64    // at n: the ways to draw n aces; the chance of one order of n cards
	sizes := d.endings[len(d.endings)-1].size + 1 // the last is the biggest
	fillPicks(aces[:sizes], shoe.count(blackjack.Ace))
	fillPicks(oneOrder[:sizes], shoe.size())
	for size, orders := range oneOrder[:sizes] {
		oneOrder[size] = 1 / orders
	}
	ways := d.ways(shoe.withoutAces())
	for i, e := range d.endings {
		odds.total[e.total] += float64(ways[i] * aces[e.aces] * oneOrder[e.size])
	}
	odds.bust = noBlackjack(d.up, shoe)
	for _, chance := range odds.total {
		odds.bust -= chance
	}
	d.knownOdds[shoe] = odds
	return odds
}

// fillPicks sets picks[k] to the number of ways to draw k of n cards in order.
func fillPicks(picks []float64, n int) {
	ways := 1.0
	for k := range picks {
		picks[k] = ways
		ways *= float64(n - k)
	}
}

// noBlackjack returns the chance that a card from s is no blackjack with up.
func noBlackjack(up blackjack.Value, s bag) float64 {
	for _, hole := range [...]blackjack.Value{blackjack.Ace, blackjack.Ten} {
		if blackjack.Natural(up, hole) {
			return 1 - float64(s.count(hole))/float64(s.size())
		}
	}
	return 1
}

// stand returns the EV of standing on a total, or of busting, when the cards in
// out, that hand's among them, have left the shoe.
func (d *dealer) stand(total blackjack.Total, out bag) float64 {
	if total.Bust() {
		return blackjack.Showdown(total, d.bust).Stakes() * noBlackjack(d.up, d.shoe-out)
	}
	odds := d.odds(d.shoe - out)
	sum := float64(odds.bust * blackjack.Showdown(total, d.bust).Stakes())
	for i, t := range d.totals {
		sum += float64(odds.total[i] * blackjack.Showdown(total, t).Stakes())
	}
	return sum
}
