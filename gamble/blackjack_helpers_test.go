package gamble_test

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

const (
	bjHit    = gamble.BlackjackHit
	bjStand  = gamble.BlackjackStand
	bjDouble = gamble.BlackjackDouble
	bjSplit  = gamble.BlackjackSplit
)

var (
	bjAmple = gamble.Bet{Ante: 2, Reserve: 100}
	// bjBig has the cards for any round that a test spells out.
	bjBig = gamble.Blackjack{Decks: 8}

	bjTables = rapid.Custom(func(t *rapid.T) gamble.Blackjack {
		return gamble.Blackjack{
			Decks: rapid.IntRange(0, 8).Draw(t, "decks"), Resplits: rapid.IntRange(0, 2).Draw(t, "resplits"),
			StandOnSoft17: rapid.Bool().Draw(t, "stand"), DoubleAfterSplit: rapid.Bool().Draw(t, "double"),
		}
	})
	bjBets = rapid.Custom(func(t *rapid.T) gamble.Bet {
		return gamble.Bet{
			Ante: rapid.IntRange(1, 5).Draw(t, "ante"), Pair: rapid.IntRange(0, 3).Draw(t, "pair"),
			Reserve: 20 - rapid.IntRange(0, 20).Draw(t, "reserve"),
		}
	})
	bjAnyCard = rapid.SampledFrom(deck.Standard().Cards())
)

// bjRichShoe shuffles the table's cards and brings those of one value nearer the
// top, so that splits and resplits are common.
func bjRichShoe(t *rapid.T, table gamble.Blackjack) deck.Deck[deck.Card] {
	value, r := rapid.IntRange(1, 10).Draw(t, "value"), bjSeeded(t)
	var rich, others, top []deck.Card
	for card := range testkit.Must(table.Shoe()).Shuffle(r).All() {
		if slowValue(card) == value {
			rich = append(rich, card)
		} else {
			others = append(others, card)
		}
	}
	for len(rich) > 0 && len(others) > 0 {
		from := &others
		if r.IntN(3) > 0 {
			from = &rich
		}
		top, *from = append(top, (*from)[0]), (*from)[1:]
	}
	return deck.Of(slices.Concat(top, rich, others)...)
}

// bjCards makes cards of ranks such as "A T 5", taking the suits in turn.
func bjCards(ranks string) deck.Deck[deck.Card] {
	var cards []deck.Card
	copies := map[string]int{}
	for rank := range strings.FieldsSeq(ranks) {
		cards = append(cards, testkit.Must(deck.ParseCard(rank+string("SHDC"[copies[rank]%4]))))
		copies[rank]++
	}
	return deck.Of(cards...)
}

// bjRound deals ranks in the order rogue, up card, rogue, hidden card, and makes the moves.
func bjRound(table gamble.Blackjack, bet gamble.Bet, ranks string, moves ...gamble.BlackjackMove) gamble.BlackjackRound {
	return bjApply(testkit.Must(table.Deal(bjCards(ranks), bet)), moves...)
}

func bjApply(s gamble.BlackjackRound, moves ...gamble.BlackjackMove) gamble.BlackjackRound {
	for _, m := range moves {
		s = testkit.Must(s.Apply(nil, m))
	}
	return s
}

func bjSeeded(t *rapid.T) gamble.Rand { return dice.Seeded(rapid.Uint64().Draw(t, "seed")) }

func bjOver(s gamble.BlackjackRound) bool {
	_, ok := s.Turn()
	return !ok
}

func bjAlwaysStand(gamble.BlackjackView) gamble.BlackjackMove { return bjStand }

// bjBold splits and doubles when it can, and otherwise draws to 17.
func bjBold(v gamble.BlackjackView) gamble.BlackjackMove {
	switch total, _ := v.Total(); {
	case v.Allows(bjSplit):
		return bjSplit
	case total <= 11 && v.Allows(bjDouble):
		return bjDouble
	case total < 17:
		return bjHit
	}
	return bjStand
}

// bjRefused checks that a move is refused, with no chance used and nothing changed.
func bjRefused(t testkit.T, s gamble.BlackjackRound, m gamble.BlackjackMove, want string) error {
	t.Helper()
	after, err := s.Apply(testkit.NoRand(t), m)
	testkit.Refused(t, err, gamble.ErrIllegal)
	testkit.Equal(t, err.Error(), want)
	testkit.Equal(t, after, s)
	return err
}

// bjHands prints the rogue's hands and then the dealer's.
func bjHands(s gamble.BlackjackRound) (hands []string) {
	v := s.View(gamble.RogueSeat)
	for _, h := range append(v.Hands(), v.Dealer()) {
		hands = append(hands, h.String())
	}
	return hands
}

// bjFaceUp returns all the cards in the hands.
func bjFaceUp(s gamble.BlackjackRound) deck.Deck[deck.Card] {
	v := s.View(gamble.NoSeat)
	cards := deck.Of(v.Dealer().Cards...)
	for _, h := range v.Hands() {
		cards = cards.Add(h.Cards...)
	}
	return cards
}
