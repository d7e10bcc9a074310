package gamble_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

// This file is a slow and obvious referee, written from the rule page alone.

func slowValue(c deck.Card) int {
	if c.Rank().IsFace() {
		return 10
	}
	return int(c.Rank())
}

// slowTotal tries every number of aces as 11.
func slowTotal(cards []deck.Card) (total int, soft bool) {
	low, aces := 0, 0
	for _, c := range cards {
		low += slowValue(c)
		if c.Rank() == deck.Ace {
			aces++
		}
	}
	for high := aces; high > 0; high-- {
		if low+10*high <= 21 {
			return low + 10*high, true
		}
	}
	return low, false
}

func slowPoints(cards []deck.Card) int {
	total, _ := slowTotal(cards)
	return total
}

type slowHand struct {
	cards []deck.Card
	stake int
}

type slowBlackjack struct {
	table   gamble.Blackjack
	bet     gamble.Bet
	shoe    []deck.Card
	choose  func(legal []gamble.BlackjackMove) gamble.BlackjackMove
	hands   []slowHand
	dealer  []deck.Card
	opening [2]deck.Card
}

func (g *slowBlackjack) take() deck.Card {
	card := g.shoe[0]
	g.shoe = g.shoe[1:]
	return card
}

func (g *slowBlackjack) play() {
	first, up, second, hole := g.take(), g.take(), g.take(), g.take()
	g.opening, g.dealer = [2]deck.Card{first, second}, []deck.Card{up, hole}
	g.hands = []slowHand{{[]deck.Card{first, second}, g.bet.Ante}}
	if slowPoints(g.dealer) == 21 || slowPoints(g.hands[0].cards) == 21 {
		return
	}
	for i := 0; i < len(g.hands); i++ { //nolint:intrange // Splits add hands on the way.
		g.playHand(i)
	}
	if !slices.ContainsFunc(g.hands, func(h slowHand) bool { return slowPoints(h.cards) <= 21 }) {
		return
	}
	for {
		if total, soft := slowTotal(g.dealer); total > 17 || total == 17 && (!soft || g.table.StandOnSoft17) {
			return
		}
		g.dealer = append(g.dealer, g.take())
	}
}

func (g *slowBlackjack) playHand(i int) {
	for {
		h, wasSplit := &g.hands[i], len(g.hands) > 1
		if len(h.cards) == 1 {
			h.cards = append(h.cards, g.take())
		}
		if slowPoints(h.cards) >= 21 || wasSplit && h.cards[0].Rank() == deck.Ace {
			return
		}
		legal := []gamble.BlackjackMove{bjHit, bjStand}
		if len(h.cards) == 2 && g.bet.Reserve >= g.bet.Ante {
			if !wasSplit || g.table.DoubleAfterSplit {
				legal = append(legal, bjDouble)
			}
			if slowValue(h.cards[0]) == slowValue(h.cards[1]) && len(g.hands)-1 <= g.table.Resplits {
				legal = append(legal, bjSplit)
			}
		}
		switch g.choose(legal) {
		case bjHit:
			h.cards = append(h.cards, g.take())
		case bjStand:
			return
		case bjDouble:
			g.bet.Reserve -= g.bet.Ante
			h.cards, h.stake = append(h.cards, g.take()), 2*h.stake
			return
		case bjSplit:
			g.bet.Reserve -= g.bet.Ante
			moved := slowHand{[]deck.Card{h.cards[1]}, h.stake}
			h.cards = h.cards[:1]
			g.hands = slices.Insert(g.hands, i+1, moved)
		}
	}
}

func (g *slowBlackjack) outcome() gamble.Outcome {
	o := gamble.Outcome{Staked: g.bet.Pair}
	switch a, b := g.opening[0], g.opening[1]; {
	case a.Rank() != b.Rank():
		o.Lost = g.bet.Pair
	case a.Suit() != b.Suit():
		o.Won = 10 * g.bet.Pair
	default:
		o.Won = 15 * g.bet.Pair
	}
	dealer := slowPoints(g.dealer)
	dealerBlackjack := dealer == 21 && len(g.dealer) == 2
	for _, h := range g.hands {
		o.Staked += h.stake
		rogue := slowPoints(h.cards)
		blackjack := rogue == 21 && len(h.cards) == 2 && len(g.hands) == 1
		switch {
		case blackjack && dealerBlackjack:
		case blackjack:
			o.Won, o.HalfPoint = o.Won+h.stake+h.stake/2, h.stake%2 == 1
		case rogue > 21, dealer <= 21 && rogue < dealer:
			o.Lost += h.stake
		case dealer > 21, rogue > dealer:
			o.Won += h.stake
		}
	}
	return o
}

// TestBlackjackAgreesWithASlowReferee also saves and loads at every step, and
// follows each round by its events alone.
func TestBlackjackAgreesWithASlowReferee(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, bet := bjTables.Draw(t, "table"), bjBets.Draw(t, "bet")
		shoe := bjRichShoe(t, table)
		s := testkit.Must(table.Deal(shoe, bet))
		var told []deck.Card
		net, staked := 0.0, float64(bet.Ante+bet.Pair)
		listen := func() {
			testkit.RoundTrip(t, s)
			testkit.Equal(t, s.View(gamble.RogueSeat).Unseen().Concat(bjFaceUp(s)).Sort(), shoe.Sort())
			for _, e := range s.View(gamble.NoSeat).Events() {
				switch e.Kind {
				case gamble.BlackjackDealt:
					told = append(told, e.Hand.Cards...)
				case gamble.BlackjackMoved:
					staked += e.Points
				case gamble.BlackjackPairDecided, gamble.BlackjackHandDecided:
					net += e.Points
				case gamble.BlackjackDealerShowed, gamble.BlackjackDrew, gamble.BlackjackDealerTurned, gamble.BlackjackDealerDrew:
					told = append(told, e.Cards...)
				}
			}
		}
		listen()
		slow := &slowBlackjack{table: table, bet: bet, shoe: shoe.Cards()}
		slow.choose = func(legal []gamble.BlackjackMove) gamble.BlackjackMove {
			testkit.Equal(t, s.AppendMoves(nil), legal)
			testkit.Equal(t, s.View(gamble.RogueSeat).Reserve(), slow.bet.Reserve)
			m := legal[len(legal)-1-rapid.IntRange(0, len(legal)-1).Draw(t, "move")] // splits are the likeliest
			s = testkit.Must(s.Apply(testkit.NoRand(t), m))
			listen()
			return m
		}
		slow.play()

		v, want := s.View(gamble.RogueSeat), slow.outcome()
		testkit.Equal(t, testkit.Must(s.Outcome()), want)
		testkit.Equal(t, want.Validate(), nil)
		testkit.Equal(t, v.Bet(), bet)
		testkit.Equal(t, v.Dealer().Cards, slow.dealer)
		testkit.Equal(t, len(v.Hands()), len(slow.hands))
		for i, h := range v.Hands() {
			testkit.Equal(t, h.Cards, slow.hands[i].cards)
			testkit.Equal(t, h.Stake, slow.hands[i].stake)
		}
		used, _, _ := shoe.Draw(shoe.Len() - len(slow.shoe))
		testkit.Equal(t, deck.Of(told...).Sort(), used.Sort())
		testkit.Equal(t, net, s.Score(gamble.RogueSeat))
		testkit.Equal(t, staked, float64(want.Staked))
	})
}
