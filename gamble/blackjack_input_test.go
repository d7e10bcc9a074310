package gamble_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func TestBlackjackRefusesBadRules(t *testing.T) {
	for table, want := range map[gamble.Blackjack]string{
		{Decks: -1}:          "the number of decks must be from 1 to 8, not -1",
		{Decks: 9}:           "the number of decks must be from 1 to 8, not 9",
		{Decks: 257}:         "not 257",
		{Resplits: -1}:       "the number of resplits must be from 0 to 2, not -1",
		{Resplits: 3}:        "not 3",
		{ReshuffleAt: -1}:    "the percentage dealt before a reshuffle must be from 1 to 90, not -1",
		{ReshuffleAt: 91}:    "not 91",
		{Decks: math.MinInt}: "the number of decks",
	} {
		_, startErr := table.Start(testkit.NoRand(t), bjAmple)
		_, playErr := table.Play(testkit.NoRand(t), bjAmple, bjBold)
		_, dealErr := table.Deal(deck.Standard(), bjAmple)
		_, shoeErr := table.Shoe()
		for _, err := range []error{table.Validate(), startErr, playErr, dealErr, shoeErr} {
			testkit.Refused(t, err, gamble.ErrInvalid, want)
		}
	}
}

func TestBlackjackRefusesBadStakes(t *testing.T) {
	over := bjRound(gamble.Blackjack{ReshuffleAt: 1}, bjAmple, "A 9 K 9")
	for bet, want := range map[gamble.Bet]string{
		{}:                                      "the ante must be from 1 to 1000000, not 0",
		{Ante: -1}:                              "the ante",
		{Ante: gamble.MaxStake + 1}:             "the ante",
		{Ante: math.MaxInt}:                     "the ante",
		{Ante: math.MinInt}:                     "the ante",
		{Ante: 1, Pair: -1}:                     "the pair bet must be from 0 to 1000000, not -1",
		{Ante: 1, Pair: math.MaxInt}:            "the pair bet",
		{Ante: 1, Reserve: -1}:                  "the reserve must be from 0 to 1000000, not -1",
		{Ante: 1, Reserve: gamble.MaxStake + 1}: "the reserve",
	} {
		_, startErr := bjBig.Start(testkit.NoRand(t), bet)
		_, dealErr := bjBig.Deal(deck.Standard(), bet)
		same, nextErr := over.Next(testkit.NoRand(t), bet)
		testkit.Equal(t, same, over)
		for _, err := range []error{bet.Validate(), startErr, dealErr, nextErr} {
			testkit.Refused(t, err, gamble.ErrInvalid, want)
		}
	}
}

func TestBlackjackPaysTheLargestBet(t *testing.T) {
	bet := gamble.Bet{Ante: gamble.MaxStake, Pair: gamble.MaxStake, Reserve: gamble.MaxStake}
	s := bjApply(testkit.Must(bjBig.Deal(deck.MustParse("5S 9H 5S 9H KD"), bet)), bjDouble)
	outcome := testkit.Must(s.Outcome())
	testkit.Equal(t, outcome, gamble.Outcome{Staked: 3_000_000, Won: 17_000_000})
	testkit.Equal(t, outcome.Validate(), nil)
	testkit.Equal(t, s.Score(gamble.FoeSeat), -17e6)
	testkit.RoundTrip(t, s)
}

func TestBlackjackDoubleOrSplitWithTooFewPoints(t *testing.T) {
	s := bjRound(bjBig, gamble.Bet{Ante: 2, Reserve: 1}, "8 9 8 9 2")
	testkit.Equal(t, s.AppendMoves(nil), []gamble.BlackjackMove{bjHit, bjStand})
	for _, m := range []gamble.BlackjackMove{bjDouble, bjSplit} {
		err := bjRefused(t, s, m, "gamble: cannot "+m.String()+": that needs 2 more points and you have 1")
		testkit.Refused(t, err, gamble.ErrTooFewPoints)
	}
	s = bjRound(gamble.Blackjack{Resplits: 1}, gamble.Bet{Ante: 1, Reserve: 1}, "8 9 8 9 8 2", bjSplit)
	_ = bjRefused(t, s, bjSplit, "gamble: cannot split: that needs 1 more point and you have 0")
}

func TestBlackjackRefusesWhatIsOutOfTurn(t *testing.T) {
	s := bjRound(bjBig, bjAmple, "8 9 8 9 2 3 4 5")
	_, err := s.Outcome()
	testkit.Refused(t, err, gamble.ErrIllegal, "gamble: cannot settle: this round is not over")
	same, err := s.Next(testkit.NoRand(t), bjAmple)
	testkit.Refused(t, err, gamble.ErrIllegal, "gamble: cannot deal the next round: this round is not over")
	testkit.Equal(t, same, s)
	err = bjRefused(t, s, 0, "gamble: cannot move: there is no move 0: use hit, stand, double or split")
	testkit.Refused(t, err, gamble.ErrInvalid)
	_ = bjRefused(t, s, 5, "gamble: cannot move: there is no move 5: use hit, stand, double or split")
}

func TestBlackjackRefusesNil(t *testing.T) {
	_, err := bjBig.Start(nil, bjAmple)
	testkit.Refused(t, err, gamble.ErrInvalid, "source of chance")
	_, err = bjBig.Play(testkit.NoRand(t), bjAmple, nil)
	testkit.Refused(t, err, gamble.ErrInvalid, "a function that chooses")
	_, err = bjRound(bjBig, bjAmple, "8 9 8 9").Finish(nil, nil)
	testkit.Refused(t, err, gamble.ErrInvalid, "a function that chooses")
}

func TestBlackjackZeroValues(t *testing.T) {
	var s gamble.BlackjackRound
	_, outcomeErr := s.Outcome()
	_, nextErr := s.Next(testkit.NoRand(t), bjAmple)
	_, finishErr := s.Finish(testkit.NoRand(t), bjBold)
	_, addErr := s.AddCards(deck.Ace.Of(deck.Spades))
	_, applyErr := s.Apply(testkit.NoRand(t), bjHit)
	for _, err := range []error{outcomeErr, nextErr, finishErr, addErr, applyErr} {
		testkit.Refused(t, err, gamble.ErrIllegal, "no round has been dealt")
	}
	v := s.View(gamble.RogueSeat)
	testkit.Equal(t, []any{bjOver(s), s.ShuffleDue(), s.Score(0), s.String()}, []any{true, false, 0.0, "no round has been dealt"})
	testkit.Equal(t, []any{len(v.Events()), v.Bet(), v.Dealer().String()}, []any{0, gamble.Bet{}, "no cards"})
	testkit.Equal(t, v.Sample(testkit.NoRand(t)), s)
	testkit.Equal(t, string(testkit.RoundTrip(t, s)), "null")
	testkit.Equal(t, string(testkit.Must(json.Marshal(v))), "null")
	testkit.Equal(t, gamble.BlackjackEvent{}.String(), "Nothing happens.")
}

func TestBlackjackNeverPanics(t *testing.T) {
	s := bjMidRound()
	over := testkit.Must(s.Finish(nil, bjBold))
	testkit.Probe(t, bjBig, bjAmple, s, over, s.View(0), over.View(0), s.View(0).Hands()[0], s.View(0).Events()[0],
		bjHit, gamble.BlackjackWon, gamble.BlackjackDrew)
}

func TestBlackjackWords(t *testing.T) {
	for want, words := range map[gamble.BlackjackMove][]string{
		bjHit: {"hit", " HIT ", "Hit me", "h", "twist"}, bjStand: {"stand", "stay", "stick", "S"},
		bjDouble: {"double", "double down", "Double-Down", "d"}, bjSplit: {"split", "P"},
	} {
		testkit.Equal(t, string(testkit.RoundTrip(t, want)), `"`+words[0]+`"`)
		for _, word := range words {
			var m gamble.BlackjackMove
			testkit.Equal(t, m.UnmarshalText([]byte(word)), nil)
			testkit.Equal(t, m, want)
		}
	}
	testkit.Equal(t, gamble.BlackjackDealerDrew.String(), "dealer drew")
	testkit.Equal(t, gamble.BlackjackResult(0).String(), "undecided")
	testkit.Equal(t, gamble.Blackjack{}.String(), "1 deck, dealer hits soft 17, split to 2 hands, no double after a split")
	testkit.Equal(t, gamble.Blackjack{Decks: 6, Resplits: 2, StandOnSoft17: true, DoubleAfterSplit: true}.String(),
		"6 decks, dealer stands on soft 17, split to 4 hands, double after a split")
}

// bjMidRound is the second round from its shoe, with one split hand doubled and the other hit.
func bjMidRound() gamble.BlackjackRound {
	top := bjCards("A 9 K 9  8 6 8 T 3 Q 2 4")
	rest := testkit.Must(deck.Standard().Remove(top.Cards()...))
	table := gamble.Blackjack{Resplits: 1, DoubleAfterSplit: true, StandOnSoft17: true, ReshuffleAt: 50}
	s := testkit.Must(table.Deal(top.Concat(rest), bjAmple))
	return bjApply(testkit.Must(s.Next(nil, gamble.Bet{Ante: 3, Pair: 1, Reserve: 10})), bjSplit, bjDouble, bjHit)
}

func TestBlackjackSavedV1(t *testing.T) {
	s := testkit.SavedV1(t, "blackjack-round", bjMidRound())
	testkit.Equal(t, testkit.Must(bjApply(s, bjStand).Outcome()), gamble.Outcome{Staked: 10, Lost: 3, Won: 16})
}

// bjPlaysOn checks a save: it is refused and changes nothing, or it can be played out.
func bjPlaysOn(t testkit.T, old gamble.BlackjackRound, data []byte) {
	s := old
	if err := s.UnmarshalJSON(data); err != nil {
		testkit.Refused(t, err, gamble.ErrInvalid)
		testkit.Equal(t, s, old)
		return
	}
	testkit.RoundTrip(t, s)
	r := dice.Seeded(1)
	testkit.Must(json.Marshal(s.View(0)))
	testkit.Must(s.View(0).Sample(r).Finish(r, bjBold))
	if _, err := s.Finish(r, bjBold); err != nil {
		testkit.Refused(t, err, deck.ErrTooFewCards)
	}
}

func TestBlackjackDamagedSaves(t *testing.T) {
	s := bjMidRound()
	good := string(testkit.RoundTrip(t, s))
	for data := range testkit.Damaged([]byte(good)) {
		bjPlaysOn(t, s, data)
	}
	for _, c := range []struct{ old, damaged, want string }{
		{`"shoe":"`, `"shoe":"AS `, "2 copies of A♠"},
		{`"reserve":10`, `"reserve":-1`, "the reserve"},
		{`"reserve":10`, `"reserve":5`, "cannot double: that needs 3 more points"},
		{`,"hit"]`, `]`, "its moves take 7 cards, but 8 were dealt"},
		{`"hit"]`, `"hit","hit"]`, "its moves take 9 cards, but 8 were dealt"},
		{good[strings.Index(good, `"dealt"`):], `"dealt":"8S"}`, "that needs 4 cards and the shoe has 1"},
		{`"reshuffle_at":50`, `"reshuffle_at":7`, "after 4 discards the shoe would have been shuffled"},
	} {
		err := json.Unmarshal([]byte(strings.Replace(good, c.old, c.damaged, 1)), &s)
		testkit.Refused(t, err, gamble.ErrInvalid, "gamble: damaged save: ", c.want)
	}
	err := json.Unmarshal([]byte(strings.Replace(good, `"version":1`, `"version":2`, 1)), &s)
	testkit.Refused(t, err, errors.ErrUnsupported)
}

func FuzzBlackjackLoad(f *testing.F) {
	old := bjMidRound()
	dry, _ := bjNearlyDry()
	for _, s := range []gamble.BlackjackRound{old, dry, bjRound(bjBig, bjAmple, "A 9 A 9 2 3", bjSplit)} {
		f.Add(testkit.Must(json.Marshal(s)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		bjPlaysOn(t, old, data)
		var m gamble.BlackjackMove
		if m.UnmarshalText(data) == nil {
			testkit.RoundTrip(t, m)
		}
	})
}
