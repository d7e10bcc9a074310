package gamble_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func TestG9_AcesCountWhicheverIsBest(t *testing.T) {
	hand := func(s gamble.BlackjackRound) string { return bjHands(s)[0] }
	testkit.Equal(t, hand(bjRound(bjBig, bjAmple, "5 9 A 9 A 5", bjHit, bjHit)), "5♠ A♠ A♥ 5♥ (12)")
	testkit.Equal(t, hand(bjRound(bjBig, bjAmple, "A 9 A 9 A 6", bjHit, bjHit)), "A♠ A♥ A♦ 6♠ (soft 19)")

	rapid.Check(t, func(t *rapid.T) {
		cards := rapid.SliceOfN(bjAnyCard, 8, 8).Draw(t, "cards")
		dealer := deck.MustParse("9S 9H")
		shoe := deck.Of(slices.Insert(slices.Insert(slices.Clone(cards), 1, dealer.Cards()[0]), 3, dealer.Cards()[1])...)
		s, err := bjBig.Deal(shoe, bjAmple)
		if err != nil {
			t.Skip("too many copies of a card")
		}
		for n := 2; ; n++ {
			v := s.View(gamble.RogueSeat)
			total, soft := slowTotal(cards[:n])
			h := v.Hands()[0]
			testkit.Equal(t, []any{h.Total, h.Soft, h.Bust}, []any{total, soft, total > 21})
			testkit.Equal(t, bjOver(s), total >= 21)
			if total > 21 {
				testkit.Equal(t, s.Score(gamble.RogueSeat), -2)
			}
			if total >= 21 || n == len(cards) {
				return
			}
			gotTotal, gotSoft := v.Total()
			testkit.Equal(t, []any{gotTotal, gotSoft, slices.Collect(v.Cards())}, []any{total, soft, cards[:n]})
			s = bjApply(s, bjHit)
		}
	})
}

func TestG9_TheLongestHand(t *testing.T) {
	s := bjRound(bjBig, bjAmple, "A 9 A 9 A A A A A A A A 2 A A A A A A A A A", slices.Repeat([]gamble.BlackjackMove{bjHit}, 18)...)
	h := s.View(gamble.RogueSeat).Hands()[0]
	testkit.Equal(t, []int{len(h.Cards), h.Total, s.Step()}, []int{20, 21, 18})
	testkit.RoundTrip(t, s)
}

func TestG10_TheDealAndThePeek(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := rapid.OneOf(bjAnyCard, rapid.SampledFrom(bjCards("A K").Cards()))
		c := rapid.SliceOfN(card, 4, 4).Draw(t, "cards")
		s := testkit.Must(bjBig.Deal(deck.Of(c...), bjAmple))
		v := s.View(gamble.RogueSeat)
		over := slowPoints([]deck.Card{c[0], c[2]}) == 21 || slowPoints([]deck.Card{c[1], c[3]}) == 21
		testkit.Equal(t, v.Hands()[0].Cards, []deck.Card{c[0], c[2]})
		testkit.Equal(t, v.UpCard(), c[1])
		testkit.Equal(t, bjOver(s), over)
		if over {
			testkit.Equal(t, v.Dealer().Cards, []deck.Card{c[1], c[3]})
		} else {
			testkit.Equal(t, v.Dealer().Cards, []deck.Card{c[1]})
		}
		peeked := slices.ContainsFunc(v.Events(), func(e gamble.BlackjackEvent) bool { return e.Kind == gamble.BlackjackDealerPeeked })
		testkit.Equal(t, peeked, !over && (slowValue(c[1]) == 1 || slowValue(c[1]) == 10))
	})
}

func TestG11_TwentyOneStandsByItself(t *testing.T) {
	s := bjRound(bjBig, bjAmple, "T 9 4 9 6 A", bjHit)
	testkit.Equal(t, s.AppendMoves(nil), []gamble.BlackjackMove{bjHit, bjStand})
	testkit.Equal(t, bjHands(bjApply(s, bjStand)), []string{"10♠ 4♠ 6♠ (20)", "9♠ 9♥ (18)"})
	s = bjApply(s, bjHit)
	testkit.Equal(t, s.Score(gamble.RogueSeat), 2)
	_ = bjRefused(t, s, bjHit, "gamble: cannot hit: the round is over")
	testkit.Equal(t, bjOver(bjRound(bjBig, bjAmple, "A 9 4 9 6", bjHit)), true)
	for _, word := range []string{"insurance", "surrender"} {
		testkit.Refused(t, new(gamble.BlackjackMove).UnmarshalText([]byte(word)), gamble.ErrInvalid, "hit, stand, double or split")
	}
}

func TestG12_DoubleTakesOneCardForASecondStake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, bet := rapid.SliceOfN(bjAnyCard, 3, 3).Draw(t, "cards"), bjBets.Draw(t, "bet")
		s := testkit.Must(bjBig.Deal(deck.Of(c[0], deck.Nine.Of(deck.Clubs), c[1], deck.Nine.Of(deck.Hearts), c[2]), bet))
		after, err := s.Apply(nil, bjDouble)
		switch {
		case slowPoints(c[:2]) == 21:
			testkit.Refused(t, err, gamble.ErrIllegal, "over")
		case bet.Reserve < bet.Ante:
			testkit.Refused(t, err, gamble.ErrTooFewPoints)
		default:
			v := after.View(gamble.RogueSeat)
			testkit.Equal(t, bjOver(after), true)
			testkit.Equal(t, v.Hands()[0].Cards, c)
			testkit.Equal(t, []int{v.Hands()[0].Stake, v.Reserve()}, []int{2 * bet.Ante, bet.Reserve - bet.Ante})
		}
	})
	_ = bjRefused(t, bjRound(bjBig, bjAmple, "2 9 3 9 4 5", bjHit), bjDouble,
		"gamble: cannot double: that is only for a hand's first two cards")
}

func TestG12_DoubleAfterASplitIsAnOption(t *testing.T) {
	const cards = "8 9 8 9 3 T 2 5"
	_ = bjRefused(t, bjRound(bjBig, bjAmple, cards, bjSplit), bjDouble,
		"gamble: cannot double: this table allows no double after a split")
	s := bjRound(gamble.Blackjack{DoubleAfterSplit: true}, bjAmple, cards, bjSplit, bjDouble, bjDouble)
	testkit.Equal(t, testkit.Must(s.Outcome()), gamble.Outcome{Staked: 8, Lost: 4, Won: 4})
}

func TestG13_SplitNeedsTwoCardsOfEqualValue(t *testing.T) {
	for first := deck.Ace; first <= deck.King; first++ {
		for second := deck.Ace; second <= deck.King; second++ {
			a, b := first.Of(deck.Spades), second.Of(deck.Hearts)
			s := testkit.Must(bjBig.Deal(deck.Of(a, deck.Nine.Of(deck.Clubs), b, deck.Nine.Of(deck.Clubs)), bjAmple))
			testkit.Equal(t, s.View(gamble.RogueSeat).Allows(bjSplit), slowValue(a) == slowValue(b))
		}
	}
	_ = bjRefused(t, bjRound(bjBig, bjAmple, "9 7 T 7"), bjSplit, "gamble: cannot split: 9♠ and 10♠ are not of equal value")
	_ = bjRefused(t, bjRound(bjBig, bjAmple, "4 7 4 7 4", bjHit), bjSplit,
		"gamble: cannot split: that is only for a hand's first two cards")
}

func TestG13_EachHandIsPlayedOutBeforeTheNext(t *testing.T) {
	s := bjRound(bjBig, bjAmple, "8 9 8 9 2 7 K", bjSplit)
	testkit.Equal(t, bjHands(s), []string{"8♠ 2♠ (10)", "8♥ (8)", "9♠ (9)"})
	s = bjApply(s, bjHit, bjStand)
	testkit.Equal(t, bjHands(s), []string{"8♠ 2♠ 7♠ (17)", "8♥ K♠ (18)", "9♠ (9)"})
	testkit.Equal(t, testkit.Must(bjApply(s, bjStand).Outcome()), gamble.Outcome{Staked: 4, Lost: 2})
}

func TestG13_TwentyOneAfterASplitIsNoBlackjack(t *testing.T) {
	s := bjRound(bjBig, bjAmple, "K 9 Q 9 A A", bjSplit)
	testkit.Equal(t, bjHands(s), []string{"K♠ A♠ (soft 21)", "Q♠ A♥ (soft 21)", "9♠ 9♥ (18)"})
	testkit.Equal(t, s.Score(gamble.RogueSeat), 4)
	testkit.Equal(t, bjRound(bjBig, bjAmple, "A 9 A 5 K Q 7", bjSplit).Score(gamble.RogueSeat), 0)
}

func TestG13_SplitAcesTakeOneCardEach(t *testing.T) {
	s := bjRound(gamble.Blackjack{Resplits: 2, DoubleAfterSplit: true}, bjAmple, "A 9 A 9 A 2", bjSplit)
	testkit.Equal(t, bjHands(s), []string{"A♠ A♦ (soft 12)", "A♥ 2♠ (soft 13)", "9♠ 9♥ (18)"})
	testkit.Equal(t, bjOver(s), true)
}

func TestG13_ResplitsAreAnOption(t *testing.T) {
	for resplits, want := range []string{"2", "3", "4"} {
		splits := slices.Repeat([]gamble.BlackjackMove{bjSplit}, 1+resplits)
		s := bjRound(gamble.Blackjack{Decks: 2, Resplits: resplits}, bjAmple, "8 9 8 9 8 8 8 8", splits...)
		_ = bjRefused(t, s, bjSplit, "gamble: cannot split: this table allows at most "+want+" hands")
	}
}

func TestG14_TheDealerDrawsToSeventeen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := gamble.Blackjack{Decks: 8, StandOnSoft17: rapid.Bool().Draw(t, "stand")}
		cards := testkit.Must(deck.Shoe(2)).Shuffle(bjSeeded(t)).Cards()
		rogue := bjCards("T T").Cards()
		s := testkit.Must(table.Deal(deck.Of(rogue[0], cards[0], rogue[1]).Add(cards[1:]...), bjAmple))
		n := 2
		for ; ; n++ {
			if total, soft := slowTotal(cards[:n]); total > 17 || total == 17 && (!soft || table.StandOnSoft17) {
				break
			}
		}
		testkit.Equal(t, testkit.Must(s.Finish(nil, bjAlwaysStand)).View(0).Dealer().Cards, cards[:n])
	})
}

func TestG14_ASoftSeventeen(t *testing.T) {
	const cards = "T 6 8 A 4"
	testkit.Equal(t, bjRound(gamble.Blackjack{}, bjAmple, cards, bjStand).Score(gamble.RogueSeat), -2)
	testkit.Equal(t, bjRound(gamble.Blackjack{StandOnSoft17: true}, bjAmple, cards, bjStand).Score(gamble.RogueSeat), 2)
	testkit.Equal(t, bjHands(bjRound(bjBig, bjAmple, "T A 8 A 5 T 9", bjStand))[1], "A♠ A♥ 5♠ 10♥ (17)")
}

func TestG14_NothingIsDrawnIfEveryHandHasBust(t *testing.T) {
	s := bjRound(bjBig, bjAmple, "8 6 8 T 7 K 6 Q 9", bjSplit, bjHit)
	testkit.Equal(t, bjHands(bjApply(s, bjHit))[2], "6♠ 10♠ (16)")
	s = bjApply(s, bjStand)
	testkit.Equal(t, bjHands(s), []string{"8♠ 7♠ K♠ (25, bust)", "8♥ 6♥ (14)", "6♠ 10♠ Q♠ (26, bust)"})
	testkit.Equal(t, testkit.Must(s.Outcome()), gamble.Outcome{Staked: 4, Lost: 2, Won: 2})
}

func TestG15_TheHigherTotalWinsAndBlackjackPaysThreeToTwo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ante := rapid.IntRange(1, gamble.MaxStake).Draw(t, "ante")
		for _, c := range []struct {
			cards  string
			want   gamble.Outcome
			antes  float64
			result gamble.BlackjackResult
		}{
			{"T T 9 8", gamble.Outcome{Won: ante}, 1, gamble.BlackjackWon},
			{"T T 8 8", gamble.Outcome{}, 0, gamble.BlackjackTied},
			{"T T 7 8", gamble.Outcome{Lost: ante}, -1, gamble.BlackjackLost},
			{"2 T 2 6 6", gamble.Outcome{Won: ante}, 1, gamble.BlackjackWon},
			{"A 5 K 6 K", gamble.Outcome{Won: ante + ante/2, HalfPoint: ante%2 == 1}, 1.5, gamble.BlackjackWon},
			{"A A K K", gamble.Outcome{}, 0, gamble.BlackjackTied},
			{"T K T A", gamble.Outcome{Lost: ante}, -1, gamble.BlackjackLost},
		} {
			s := testkit.Must(bjRound(bjBig, gamble.Bet{Ante: ante}, c.cards).Finish(nil, bjAlwaysStand))
			c.want.Staked = ante
			net := c.antes * float64(ante)
			testkit.Equal(t, testkit.Must(s.Outcome()), c.want)
			testkit.Equal(t, []float64{s.Score(0), s.Score(1), s.Score(2), s.Score(-1)}, []float64{net, -net, 0, 0})
			testkit.Equal(t, s.View(0).Hands()[0].Result, c.result)
		}
	})
}

func TestG16_ThePairBet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, pair := bjAnyCard.Draw(t, "first"), rapid.IntRange(1, gamble.MaxStake).Draw(t, "pair")
		for second := range deck.Standard().All() {
			// The hand itself loses or ties, to the dealer's blackjack.
			shoe := deck.Of(first, deck.Ace.Of(deck.Spades), second, deck.King.Of(deck.Spades))
			without := testkit.Must(testkit.Must(bjBig.Deal(shoe, gamble.Bet{Ante: 1})).Outcome())
			want := gamble.Outcome{Staked: 1 + pair, Lost: without.Lost}
			switch {
			case first.Rank() != second.Rank():
				want.Lost += pair
			case first.Suit() != second.Suit():
				want.Won = 10 * pair
			default:
				want.Won = 15 * pair
			}
			testkit.Equal(t, testkit.Must(testkit.Must(bjBig.Deal(shoe, gamble.Bet{Ante: 1, Pair: pair})).Outcome()), want)
		}
	})
	_, err := gamble.Blackjack{}.Deal(deck.MustParse("8S 2H 8S 3H"), bjAmple)
	testkit.Refused(t, err, gamble.ErrInvalid, "a shoe of 1 deck cannot hold 2 copies of 8♠")
}

func TestG16_ThePairBetIsOnTheCardsOfTheDeal(t *testing.T) {
	table, bet := gamble.Blackjack{Resplits: 2}, gamble.Bet{Ante: 1, Pair: 1, Reserve: 9}
	firstResplit := []gamble.BlackjackMove{bjSplit, bjSplit, bjStand, bjStand, bjStand}
	secondResplit := []gamble.BlackjackMove{bjSplit, bjStand, bjSplit, bjStand, bjStand}
	for _, c := range []struct {
		cards string
		moves []gamble.BlackjackMove
		want  float64
	}{
		{"K 9 Q 9 K 8 8 8", firstResplit, -1}, {"K 9 K 9 Q 8 8 8", firstResplit, 10},
		{"K 9 Q 9 8 K 8 8", secondResplit, -1}, {"K 9 K 9 8 Q 8 8", secondResplit, 10},
	} {
		testkit.Equal(t, bjRound(table, bet, c.cards, c.moves...).Score(gamble.RogueSeat), c.want)
	}
}

func TestG28_AResplitHandIsPlayedNext(t *testing.T) {
	s := bjRound(gamble.Blackjack{Resplits: 2}, bjAmple, "K 9 Q 9 J 2 T 3", bjSplit, bjSplit, bjStand, bjSplit)
	testkit.Equal(t, bjHands(s), []string{"K♠ 2♠ (12)", "J♠ 3♠ (13)", "10♠ (10)", "Q♠ (10)", "9♠ (9)"})
}
