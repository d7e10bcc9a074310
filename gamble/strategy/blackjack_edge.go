package strategy

import (
	"context"
	"math"
	"math/big"

	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/blackjack"
	"github.com/houserules/houserules/internal/fault"
)

// HouseEdge returns what a rogue who follows the plan loses on average, as a share
// of the ante: 0.01 is 1%. It is for a fresh shoe, ample points and exact halves
// (G18). For the zero plan it is NaN.
func (p *BlackjackPlan) HouseEdge() float64 {
	if !p.ready() {
		return math.NaN()
	}
	return p.edge
}

// HouseEdgeAt is [BlackjackPlan.HouseEdge] for one real bet, as a share of its ante
// and pair bet together. The reserve may not stretch to every double and split, and a
// house rule may drop an odd ante's half point. Either can cost a rogue more than the table does.
//
// A reserve of two to six antes may need a further analysis of the splits.
func (p *BlackjackPlan) HouseEdgeAt(bet gamble.Bet, half gamble.Rounding) (float64, error) {
	if !p.ready() {
		return 0, errNoPlan()
	}
	if err := bet.Validate(); err != nil {
		return 0, fault.Wrap(ErrInvalid, err, "cannot analyse this bet")
	}
	halfPaid, err := meanPaidForHalf(half)
	if err != nil {
		return 0, fault.Wrap(ErrInvalid, err, "cannot analyse this bet")
	}
	ante, pair := float64(bet.Ante), float64(bet.Pair)
	points, odd := blackjack.ThreeToTwo.Times(bet.Ante)
	natural := float64(points)
	if odd {
		natural += halfPaid
	}
	pairEdge, _ := p.PairBetEdge().Float64()
	mean := p.mean(min(bet.Reserve/bet.Ante, ample), natural/ante)
	return (float64(pair*pairEdge) - float64(ante*mean)) / (ante + pair), nil
}

// meanPaidForHalf settles half a point in every way that the dice can fall.
func meanPaidForHalf(half gamble.Rounding) (float64, error) {
	paid, err := odds.Of(context.Background(), func(r odds.Rand) (int, error) {
		purse, foe, won := gamble.Purse{Tactics: 1}, gamble.Foe{HitPoints: 1}, gamble.Outcome{Staked: 1, HalfPoint: true}
		_, _, settled, err := gamble.Terms{HalfPoint: half}.Settle(r, purse, foe, won)
		return settled.Paid, err
	})
	if err != nil {
		return 0, err
	}
	mean, _ := odds.Mean(paid).Float64()
	return mean, nil
}

// PairBetEdge returns the exact share of a pair bet that the house keeps, from a
// fresh shoe (G16, G18). For the zero plan it is nil.
func (p *BlackjackPlan) PairBetEdge() *big.Rat {
	if !p.ready() {
		return nil
	}
	cards, _ := p.table.Shoe() // the plan's table is valid
	net := 0
	for first := range cards.All() {
		for second := range cards.All() {
			net += blackjack.PairBet(first, second)
		}
		net -= blackjack.PairBet(first, first) // no card is dealt twice
	}
	return big.NewRat(int64(-net), int64(cards.Len()*(cards.Len()-1)))
}

// An opening is the rogue's first two cards against some up card.
type opening struct {
	id          handID
	chance      float64 // given the up card
	noBlackjack float64 // the chance that the dealer has none
}

func (p *BlackjackPlan) opening(up, low, high blackjack.Value) opening {
	s := p.shoe - bagOf(up)
	ways := 2 * s.count(low) * s.count(high)
	if low == high {
		ways = s.count(low) * (s.count(low) - 1)
	}
	left := s - bagOf(low) - bagOf(high)
	return opening{
		id:     twoCards(p.hands, low, high),
		chance: float64(ways) / float64(s.size()*(s.size()-1)), noBlackjack: noBlackjack(up, left),
	}
}

// mean returns the mean winnings of a round in antes, for a rogue who has that many
// more in reserve and is paid natural for a blackjack.
func (p *BlackjackPlan) mean(antes int, natural float64) (mean float64) {
	var cache dealerCache
	for up, upChance := range p.shoe.draws() {
		c := &p.columns[up]
		var d *dealer // only if the plan has no figure for a split
		for low, high := range valuePairs() {
			o := p.opening(up, low, high)
			split := c.splitEV(p.hands[o.id].pair, antes == 1)
			move, ev := c.ev[o.id].best(split, func(gamble.BlackjackMove) bool { return antes > 0 })
			if move == gamble.BlackjackSplit && 1 < antes && antes < ample {
				if d == nil {
					d = newDealer(p.rules, p.shoe, up, &cache)
				}
				ev = p.splitter(d, low).ev(antes)
			}
			isNatural := blackjack.Natural(low, high)
			if isNatural {
				ev = float64(o.noBlackjack * natural)
			}
			ev += float64((1 - o.noBlackjack) * blackjack.Naturals(isNatural, true).Stakes())
			mean += float64(upChance * o.chance * ev)
		}
	}
	return mean
}
