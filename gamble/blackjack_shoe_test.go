package gamble_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func TestG17_StartDealsFromAFreshShoe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, seed := bjTables.Draw(t, "table"), rapid.Uint64().Draw(t, "seed")
		shoe := testkit.Must(deck.Shoe(max(table.Decks, 1))).Shuffle(dice.Seeded(seed))
		dealt := testkit.Must(table.Deal(shoe, bjAmple))
		testkit.Equal(t, testkit.Must(table.Start(dice.Seeded(seed), bjAmple)), dealt)
		testkit.Equal(t, testkit.Must(table.Play(dice.Seeded(seed), bjAmple, bjBold)), testkit.Must(dealt.Finish(nil, bjBold)))
	})
}

func TestG17_ARunningShoeIsReshuffledAtThreeQuarters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := gamble.Blackjack{Decks: rapid.IntRange(2, 4).Draw(t, "decks"), ReshuffleAt: rapid.IntRange(0, 75).Draw(t, "at")}
		percent := table.ReshuffleAt
		if percent == 0 {
			percent = 75
		}
		shoe := testkit.Must(table.Shoe()).Shuffle(bjSeeded(t))
		s := testkit.Must(table.Deal(shoe, bjAmple))
		for used := 0; ; s = testkit.Must(s.Next(testkit.NoRand(t), bjAmple)) {
			testkit.Equal(t, s.View(0).Hands()[0].Cards, []deck.Card{shoe.Cards()[used], shoe.Cards()[used+2]})
			s = testkit.Must(s.Finish(nil, bjAlwaysStand))
			used += 2 + len(s.View(0).Dealer().Cards)
			due := 100*used >= percent*shoe.Len()
			if testkit.Equal(t, s.ShuffleDue(), due); due {
				break
			}
		}
		testkit.Equal(t, testkit.Must(s.Next(dice.Seeded(1), bjAmple)), testkit.Must(table.Start(dice.Seeded(1), bjAmple)))
		same, err := s.Next(nil, bjAmple)
		testkit.Refused(t, err, gamble.ErrInvalid, "due for a shuffle", "source of chance")
		testkit.Equal(t, same, s)
	})
}

func TestG17_RealCardsAreGivenAsTheyCome(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := bjTables.Draw(t, "table")
		shoe := bjRichShoe(t, table)
		whole := testkit.Must(table.Deal(shoe, bjAmple))
		first, rest, _ := shoe.Draw(4)
		s := testkit.Must(table.Deal(first, bjAmple))
		for !bjOver(whole) {
			m := bjBold(s.View(gamble.RogueSeat))
			next, err := s.Apply(testkit.NoRand(t), m)
			if err == nil {
				s, whole = next, bjApply(whole, m)
			} else {
				testkit.Refused(t, err, deck.ErrTooFewCards)
				testkit.Equal(t, next, s)
				var card deck.Card
				card, rest, _ = rest.DrawOne()
				s = testkit.Must(s.AddCards(card))
			}
			testkit.Equal(t, s.View(gamble.RogueSeat), whole.View(gamble.RogueSeat))
		}
		testkit.Equal(t, testkit.Must(s.AddCards(rest.Cards()...)), whole)
	})
}

func TestG17_AShoeThatRunsDry(t *testing.T) {
	const dry = ": the shoe has run dry and needs another card"
	s := bjRound(gamble.Blackjack{}, bjAmple, "8 2 8 3")
	for _, m := range s.AppendMoves(nil) {
		testkit.Refused(t, bjRefused(t, s, m, "gamble: cannot "+m.String()+dry), deck.ErrTooFewCards)
	}
	s = testkit.Must(s.AddCards(bjCards("A 4").Cards()...))
	stopped, err := s.Finish(nil, func(gamble.BlackjackView) gamble.BlackjackMove { return bjHit })
	testkit.Refused(t, err, deck.ErrTooFewCards)
	testkit.Equal(t, stopped, bjApply(s, bjHit)) // the second hit made 21, and the dealer had no cards
}

func TestG17_ADealNeedsFourCards(t *testing.T) {
	_, err := bjBig.Deal(bjCards("2 3 4"), bjAmple)
	testkit.Refused(t, err, deck.ErrTooFewCards, "gamble: cannot deal: that needs 4 cards and the shoe has 3")

	s := bjRound(gamble.Blackjack{}, bjAmple, "A 9 K 9 2 3 4")
	same, err := s.Next(testkit.NoRand(t), bjAmple)
	testkit.Refused(t, err, deck.ErrTooFewCards, "the shoe has 3")
	testkit.Refused(t, err, gamble.ErrIllegal)
	testkit.Equal(t, same, s)
	s = testkit.Must(testkit.Must(s.AddCards(deck.Five.Of(deck.Clubs))).Next(nil, gamble.Bet{Ante: 7}))
	testkit.Equal(t, s.String(), "dealer: 3♠ and a hidden card\nrogue: 2♠ 4♠ (6), stake 7, to play\nreserve: 0 points")
}

func TestG17_OnlyTheTablesCardsAreTaken(t *testing.T) {
	s := bjRound(gamble.Blackjack{}, bjAmple, "8 2 7 3")
	for card, want := range map[deck.Card]string{
		deck.RedJoker: "red joker is not one", deck.BlackJoker: "black joker is not one", 0: "card(0) is not one",
		200: "card(200) is not one", deck.Two.Of(deck.Spades): "2 copies of 2♠",
	} {
		same, err := s.AddCards(deck.King.Of(deck.Clubs), card)
		testkit.Refused(t, err, gamble.ErrInvalid, want)
		testkit.Equal(t, same, s)
		_, err = gamble.Blackjack{}.Deal(bjCards("8 2 7 3").Add(card), bjAmple)
		testkit.Refused(t, err, gamble.ErrInvalid, want)
	}
}

// bjNearlyDry returns a round dealt with only four cards of its deck to come, and
// the discards. The rogue holds 2 3 against 2 3, and the last cards are A A A A.
func bjNearlyDry() (gamble.BlackjackRound, deck.Deck[deck.Card]) {
	// Eleven rounds of four cards, in which nobody draws.
	discards := bjCards("4 T 4 T  4 T 4 T  5 J 5 J  5 J 5 J  6 Q 6 Q  6 Q 6 Q  2 K 2 K  3 K 3 K  7 9 7 9  7 9 7 8  8 9 8 8")
	last := deck.MustParse("2D 2C 3D 3C AS AH AD AC")
	s := testkit.Must(gamble.Blackjack{ReshuffleAt: 90}.Deal(discards.Concat(last), bjAmple))
	for range 11 {
		s = testkit.Must(bjApply(s, bjStand).Next(nil, bjAmple))
	}
	return s, discards
}

func TestG27_TheDiscardsAreShuffledWhenTheLastCardIsDealt(t *testing.T) {
	s, discards := bjNearlyDry()
	s = bjApply(s, bjHit, bjHit)
	testkit.Equal(t, s.View(0).Unseen(), deck.MustParse("AC 3C AD"))
	_, err := s.Apply(nil, bjStand)
	testkit.Refused(t, err, deck.ErrTooFewCards)

	shoe := deck.MustParse("2D 2C 3D 3C AS AH AD AC").Concat(discards.Shuffle(dice.Seeded(5)))
	want := bjApply(testkit.Must(gamble.Blackjack{ReshuffleAt: 90}.Deal(shoe, bjAmple)), bjHit, bjHit, bjStand)
	testkit.Equal(t, testkit.Must(s.Apply(dice.Seeded(5), bjStand)), want)
}

func TestG27_RealDiscardsMayComeAgain(t *testing.T) {
	s, _ := bjNearlyDry()
	ten := deck.Ten.Of(deck.Hearts)
	s = bjApply(s, bjHit, bjHit)
	_, err := s.AddCards(deck.Ace.Of(deck.Spades))
	testkit.Refused(t, err, gamble.ErrInvalid, "2 copies of A♠")
	s = bjApply(testkit.Must(s.AddCards(ten)), bjStand)
	testkit.Equal(t, bjHands(s)[1], "2♣ 3♣ A♦ A♣ 10♥ (17)")
	testkit.RoundTrip(t, s)

	// Not while the shoe still has all that a move could need, nor before every card is given.
	for _, shoe := range []deck.Deck[deck.Card]{deck.Standard(), deck.MustParse("AC 2C 3C 4C 5C 6C 7C 8C 9C 10C")} {
		early := testkit.Must(bjApply(testkit.Must(gamble.Blackjack{}.Deal(shoe, bjAmple)), bjStand).Next(nil, bjAmple))
		_, err = early.AddCards(deck.Ace.Of(deck.Clubs))
		testkit.Refused(t, err, gamble.ErrInvalid, "2 copies of A♣")
	}
}

func TestBlackjackRunningShoesNeverFail(t *testing.T) {
	r, recycled := dice.Seeded(1), 0
	table := gamble.Blackjack{ReshuffleAt: 90, Resplits: 2, DoubleAfterSplit: true}
	s := testkit.Must(table.Play(r, bjAmple, bjBold))
	for range 1000 {
		s = testkit.Must(s.Next(r, bjAmple))
		unseen := s.View(0).Unseen().Len()
		if s = testkit.Must(s.Finish(r, bjBold)); s.View(0).Unseen().Len() > unseen {
			testkit.RoundTrip(t, s)
			recycled++
		}
	}
	testkit.Equal(t, recycled > 0, true)
}
