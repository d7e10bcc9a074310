package gamble_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func TestBlackjackHasTheShapeOfAGame(t *testing.T) {
	bet := gamble.Bet{Ante: 3, Pair: 1, Reserve: 10}
	starts := map[string]func(gamble.Rand) (gamble.BlackjackRound, error){
		"default": func(r gamble.Rand) (gamble.BlackjackRound, error) {
			return gamble.Blackjack{}.Start(r, gamble.Bet{Ante: 1})
		},
		"every option": func(r gamble.Rand) (gamble.BlackjackRound, error) {
			return gamble.Blackjack{Decks: 2, Resplits: 2, StandOnSoft17: true, DoubleAfterSplit: true}.Start(r, bet)
		},
		"deep in a running shoe": func(r gamble.Rand) (gamble.BlackjackRound, error) {
			s := testkit.Must(gamble.Blackjack{Resplits: 1, ReshuffleAt: 90}.Play(r, bet, bjBold))
			for range 7 {
				s = testkit.Must(testkit.Must(s.Next(r, bet)).Finish(r, bjBold))
			}
			return s.Next(r, bet)
		},
	}
	for name, start := range starts {
		if err := bottest.Check(start, bottest.Options{Games: 20, Hidden: bottest.Something}, bot.Pure("bold", bjBold)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestG26_TheHiddenCardIsShownToAllAtTheEndAndToNobodyBefore(t *testing.T) {
	a, b := bjRound(bjBig, bjAmple, "T 6 5 2 K"), bjRound(bjBig, bjAmple, "T 6 5 9 Q")
	for _, seat := range []int{gamble.RogueSeat, gamble.FoeSeat, gamble.NoSeat} {
		testkit.Equal(t, a.View(seat), b.View(seat))
		testkit.Equal(t, bjApply(a, bjHit).View(seat).Dealer().String(), "6♠ 2♠ (8)")
	}
	testkit.Equal(t, a.String(), b.String())
	testkit.Equal(t, a.View(gamble.FoeSeat).String(), a.View(gamble.NoSeat).String())
	testkit.Equal(t, a.View(gamble.FoeSeat).Allows(bjHit), false)
	testkit.Equal(t, []bool{a.Equal(b), a.View(0).Equal(a.View(1))}, []bool{false, false})
}

func TestBlackjackUnseenIsTheDecksLessWhatWasShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, r := gamble.Blackjack{Decks: rapid.IntRange(2, 8).Draw(t, "decks")}, bjSeeded(t)
		want := testkit.Must(table.Shoe()).Sort()
		s := testkit.Must(table.Start(r, bjAmple))
		for i := range 3 {
			if i < 2 {
				s = testkit.Must(s.Finish(r, bjBold))
			}
			want = testkit.Must(want.Remove(bjFaceUp(s).Cards()...))
			testkit.Equal(t, s.View(gamble.NoSeat).Unseen(), want)
			s, _ = s.Next(r, bjAmple)
		}
	})
}

func TestBlackjackSampleRespectsThePeek(t *testing.T) {
	r := dice.Seeded(1)
	for up, barred := range map[string]int{"A": 10, "K": 1, "9": 0} {
		// Only seven real cards have been given, but samples have the whole deck.
		s := bjRound(gamble.Blackjack{}, bjAmple, "2 "+up+" 3 5 4 6 7", bjHit)
		v, holes := s.View(gamble.RogueSeat), map[deck.Card]bool{}
		for range 600 {
			hole := bjApply(v.Sample(r), bjStand).View(0).Dealer().Cards[1]
			holes[hole] = true
		}
		for card := range deck.Standard().All() {
			testkit.Equal(t, holes[card], v.Unseen().Contains(card) && slowValue(card) != barred)
		}
		testkit.Equal(t, v.Sample(nil), gamble.BlackjackRound{})
	}
}

func TestBlackjackViewAccessors(t *testing.T) {
	table, bet := gamble.Blackjack{Resplits: 1, DoubleAfterSplit: true}, gamble.Bet{Ante: 2, Pair: 1, Reserve: 7}
	s := bjRound(table, bet, "8 9 8 9 3 T A 2", bjSplit, bjDouble)
	v := s.View(gamble.RogueSeat)
	active, ok := v.Active()
	total, soft := v.Total()
	testkit.Equal(t, []any{active, ok, total, soft, v.Step(), v.Reserve(), v.Bet()}, []any{1, true, 19, true, 2, 3, bet})
	testkit.Equal(t, v.Rules(), gamble.Blackjack{Decks: 1, Resplits: 1, DoubleAfterSplit: true, ReshuffleAt: 75})
	testkit.Equal(t, s.Score(gamble.RogueSeat), 0)
	testkit.Equal(t, v.String(), `dealer: 9♠ and a hidden card
hand 1: 8♠ 3♠ 10♠ (21), stake 4
hand 2: 8♥ A♠ (soft 19), stake 2, to play
pair bet: stake 1, won 10
reserve: 3 points`)
	testkit.Golden(t, "blackjack-view.golden", string(testkit.Must(json.MarshalIndent(v, "", "  ")))+"\n")

	v = bjRound(gamble.Blackjack{Resplits: 2}, bet, "K 9 K 9 K K A A A A", bjSplit, bjSplit, bjSplit).View(gamble.RogueSeat)
	active, ok = v.Active()
	total, soft = v.Total()
	seat, _ := v.Turn()
	testkit.Equal(t, []any{active, ok, total, soft, seat}, []any{0, false, 0, false, gamble.NoSeat})
	testkit.Equal(t, slices.Collect(v.Cards()), nil)
	testkit.Equal(t, strings.Contains(string(testkit.Must(json.Marshal(v))), "active"), false)
}

func TestBlackjackCardsStopWhenAsked(t *testing.T) {
	v := bjRound(bjBig, bjAmple, "2 9 3 9 4 5", bjHit, bjHit).View(gamble.RogueSeat)
	for n := 1; n <= 4; n++ {
		var got []deck.Card
		for card := range v.Cards() {
			if got = append(got, card); len(got) == n {
				break
			}
		}
		testkit.Equal(t, got, bjCards("2 3 4 5").Cards()[:n])
	}
}

func TestBlackjackEventsHaveTheirFields(t *testing.T) {
	var out strings.Builder
	s := bjRound(gamble.Blackjack{}, gamble.Bet{Ante: 1, Pair: 1, Reserve: 1}, "8 K 8 4 T 5 9 2 A")
	rounds := []gamble.BlackjackRound{
		s, bjApply(s, bjSplit), bjApply(s, bjSplit, bjStand), bjApply(s, bjSplit, bjStand, bjHit),
		bjRound(bjBig, gamble.Bet{Ante: 1}, "A 5 K 5"), bjRound(bjBig, gamble.Bet{Ante: 1}, "9 A 9 K"),
	}
	for _, round := range rounds {
		for _, e := range round.View(gamble.NoSeat).Events() {
			fmt.Fprintf(&out, "%v\n  %s\n", e, testkit.RoundTrip(t, e))
		}
	}
	testkit.Golden(t, "blackjack-events.golden", out.String())
}

// TestBlackjackTranscript pins the cards that a seed gives, for good.
func TestBlackjackTranscript(t *testing.T) {
	var out strings.Builder
	r, bet := dice.Seeded(7), gamble.Bet{Ante: 3, Pair: 1, Reserve: 12}
	s := testkit.Must(gamble.Blackjack{Resplits: 2, DoubleAfterSplit: true}.Start(r, bet))
	for rounds := 0; rounds < 12; {
		for _, e := range s.View(gamble.NoSeat).Events() {
			fmt.Fprintln(&out, e)
		}
		fmt.Fprintf(&out, "  %s\n", strings.ReplaceAll(s.String(), "\n", "\n  "))
		if bjOver(s) {
			fmt.Fprintf(&out, "score %v\n\n", s.Score(gamble.RogueSeat))
			s, rounds = testkit.Must(s.Next(r, bet)), rounds+1
		} else {
			s = testkit.Must(s.Apply(r, bjBold(s.View(gamble.RogueSeat))))
		}
	}
	testkit.Golden(t, "blackjack-transcript.golden", out.String())
}

func TestBlackjackStepsAllocateNothing(t *testing.T) {
	start, moves := bjRound(bjBig, bjAmple, "8 6 8 T 3 K 6 Q 9"), make([]gamble.BlackjackMove, 0, 4)
	testkit.Equal(t, testing.AllocsPerRun(10, func() {
		for s := start; !bjOver(s); {
			v := s.View(gamble.RogueSeat)
			moves = v.AppendMoves(moves[:0])
			for range v.Cards() {
				_ = v.UpCard()
			}
			s = testkit.Must(s.Apply(nil, bjBold(v)))
		}
	}), 0)
}

func TestBlackjackRoundsCanBeShared(t *testing.T) {
	s, _ := bjNearlyDry()
	want := testkit.Must(s.Finish(dice.Seeded(1), bjBold))
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			s.View(0).Sample(dice.Seeded(2))
			if got, err := s.Finish(dice.Seeded(1), bjBold); got != want {
				t.Errorf("got %v and %v, want %v", got, err, want)
			}
		})
	}
	wg.Wait()
}

func TestABlackjackViewKnowsItsSeat(t *testing.T) {
	round := testkit.Must(gamble.Blackjack{}.Start(dice.Seeded(1), gamble.Bet{Ante: 1}))
	for seat, want := range map[int]int{0: gamble.RogueSeat, 1: gamble.FoeSeat, -1: gamble.NoSeat, 2: gamble.NoSeat} {
		if got := round.View(seat).Seat(); got != want {
			t.Errorf("View(%d).Seat() = %d, want %d", seat, got, want)
		}
	}
}
