package gamble_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func TestKlondikeConforms(t *testing.T) {
	for name, c := range map[string]struct {
		rules      gamble.Klondike
		rogue, foe int
	}{
		"texas":       {gamble.Klondike{}, 20, 20},
		"texas short": {gamble.Klondike{Blind: 2, BetSize: 2}, 9, 5},
		"quick":       {gamble.Klondike{Quick: true}, 20, 20},
	} {
		start := func(r gamble.Rand) (gamble.KlondikeRound, error) { return c.rules.Start(r, c.rogue, c.foe) }
		if err := bottest.Check(start, bottest.Options{Games: 10}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestKlondikeViewHidesTheOtherSidesDice(t *testing.T) {
	s := klondikePlay(gamble.Klondike{}, 9, 8, "bet call check", 1, 2, 3, 4, 1, 1, 5)
	otherFoe := klondikePlay(gamble.Klondike{}, 9, 8, "bet call check", 1, 2, 6, 6, 1, 1, 5)
	otherRogue := klondikePlay(gamble.Klondike{}, 9, 8, "bet call check", 6, 6, 3, 4, 1, 1, 5)
	for seat, want := range map[int][2]bool{0: {true, false}, 1: {false, true}, 2: {true, true}, -7: {true, true}} {
		v := s.View(seat)
		testkit.Equal(t, [2]bool{v.Equal(otherFoe.View(seat)), v.Equal(otherRogue.View(seat))}, want)
	}
	testkit.Equal(t, s.Equal(otherFoe), false)
	testkit.Equal(t, s.String(), otherFoe.String())
	testkit.Equal(t, s.String(), otherRogue.String())
	testkit.Equal(t, []int{s.View(0).Seat(), s.View(1).Seat(), s.View(2).Seat()}, []int{0, 1, gamble.NoSeat})

	v := s.View(gamble.RogueSeat)
	testkit.Equal(t, v.Rules(), gamble.Klondike{Blind: 1, MaxBets: 3, BetSize: 1})
	testkit.Equal(t, []int{v.Staked(2), v.Reserve(2), len(v.Dice(2))}, []int{0, 0, 0})
	for seat, want := range []gamble.KlondikeHand{klondikeHand(1, 1, 1, 5, 2), {}, {}} {
		hand, ok := v.Hand(seat)
		testkit.Equal(t, hand, want)
		testkit.Equal(t, ok, seat == 0)
	}
}

func TestKlondikeHandNeedsOwnDiceAndFiveInAll(t *testing.T) {
	_, ok := klondikePlay(gamble.Klondike{}, 9, 9, "", 1, 2, 3, 4).View(0).Hand(0)
	testkit.Equal(t, ok, false)
	_, ok = klondikePlay(gamble.Klondike{}, 9, 9, strings.Repeat("check ", 6), 1, 2, 3, 4, 5, 6, 1, 2, 3).View(0).Hand(1)
	testkit.Equal(t, ok, false)
}

func TestKlondikeSampleRollsOnlyTheUnseenDice(t *testing.T) {
	deal := func(faces ...int) gamble.KlondikeRound {
		return klondikePlay(gamble.Klondike{}, 9, 9, "bet call", append(faces, 5, 5, 5)...)
	}
	sample := func(seat int, faces ...int) gamble.KlondikeRound {
		return testkit.Must(dice.Try(faces, func(r dice.Rand) (gamble.KlondikeRound, error) {
			return deal(1, 2, 3, 4).View(seat).Sample(r), nil
		}))
	}
	testkit.Equal(t, sample(0, 6, 5), deal(1, 2, 6, 5))
	testkit.Equal(t, sample(1, 6, 5), deal(6, 5, 3, 4))
	testkit.Equal(t, sample(2, 6, 5, 4, 3), deal(6, 5, 4, 3))
}

func TestKlondikeHistoryIsEveryStepsEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := klondikeAnyRound(t)
		seat := rapid.IntRange(-1, 1).Draw(t, "seat")
		var told []gamble.KlondikeEvent
		for _, s := range g.states {
			told = append(told, s.View(seat).Events()...)
		}
		testkit.Equal(t, g.last().View(seat).History(), told)
		testkit.RoundTrip(t, told)
		var shared []int
		for _, e := range told {
			if e.Kind == gamble.KlondikeShared {
				shared = append(shared, e.Dice...)
			}
		}
		testkit.Equal(t, shared, g.last().View(seat).Shared())
	})
}

func TestKlondikeEventsDoNotShareDice(t *testing.T) {
	history := klondikePlay(gamble.Klondike{}, 9, 9, "check check check check", 1, 2, 3, 4, 5, 5, 5, 6).View(0).History()
	_ = append(history[5].Dice, 1)
	testkit.Equal(t, history[8].Dice, []int{6})
}

func TestKlondikeOddEventsPrint(t *testing.T) {
	testkit.Equal(t, gamble.KlondikeEvent{}.String(), "Nothing happens.")
	testkit.Equal(t, gamble.KlondikeEvent{Kind: gamble.KlondikeRolled, Seat: 5}.String(), "Nobody rolls in secret.")
}

// The transcript pins the order of the dice and every word that a player sees.
func TestKlondikeTranscript(t *testing.T) {
	var out strings.Builder
	r := dice.Seeded(1)
	for _, c := range []struct {
		rules gamble.Klondike
		foe   int
		moves string
	}{
		{gamble.Klondike{Blind: 2}, 12, "check check bet raise call check bet call bet call"},
		{gamble.Klondike{}, 12, "bet call check bet fold"},
		{gamble.Klondike{BetSize: 2}, 4, "bet raise call"},
		{gamble.Klondike{}, 1, ""},
		{gamble.Klondike{Quick: true}, 12, "bet raise raise call"},
	} {
		s := testkit.Must(c.rules.Start(r, 10, c.foe))
		fmt.Fprintf(&out, "== %v\n", c.rules)
		for _, m := range append(klondikeMoves(c.moves), 0) {
			for _, e := range s.View(gamble.RogueSeat).Events() {
				fmt.Fprintln(&out, e)
			}
			fmt.Fprintf(&out, "    %s\n", strings.ReplaceAll(s.View(gamble.RogueSeat).String(), "\n", "\n    "))
			fmt.Fprintf(&out, "    %s\n", s.View(gamble.RogueSeat).Prompt())
			s, _ = s.Apply(r, m) // the zero move at the end changes nothing
		}
		fmt.Fprintf(&out, "%s\n\n", testkit.Must(json.Marshal(s)))
	}
	tie := klondikePlay(gamble.Klondike{}, 2, 9, "bet call", 2, 2, 1, 3, 6, 6, 4, 4, 5)
	fmt.Fprintf(&out, "== a split pot\n%v\n%s\n\n", tie, testkit.Must(json.Marshal(tie.View(gamble.NoSeat))))
	fmt.Fprintf(&out, "== the foe's view\n%s\n", testkit.Must(json.Marshal(klondikeQuick(gamble.Klondike{}, 9, 7, "bet").View(1))))
	testkit.Golden(t, "klondike.golden", out.String())
}

// klondikeRandomStep is a step as a search takes it, starting a new round when one ends.
func klondikeRandomStep(r gamble.Rand, s gamble.KlondikeRound, moves []gamble.KlondikeMove) gamble.KlondikeRound {
	if moves = s.AppendMoves(moves); len(moves) == 0 {
		s, _ = gamble.Klondike{}.Start(r, 100, 100)
		moves = s.AppendMoves(moves)
	}
	s, _ = s.Apply(r, moves[r.IntN(len(moves))])
	return s
}

func TestKlondikePlayAllocatesNothing(t *testing.T) {
	var s gamble.KlondikeRound
	r, moves := dice.Seeded(1), make([]gamble.KlondikeMove, 0, 3)
	testkit.Equal(t, testing.AllocsPerRun(1, func() {
		for range 200 {
			s = klondikeRandomStep(r, s, moves).View(gamble.FoeSeat).Sample(r)
			s.Score(gamble.RogueSeat)
		}
	}), 0)
}

func TestKlondikeAndSettlingAreSafeToShare(t *testing.T) {
	s := klondikePlay(gamble.Klondike{}, 9, 9, "bet", 1, 2, 3, 4)
	foe := gamble.Foe{Goods: settleGoods()}
	var results [4]string
	var wg sync.WaitGroup
	for i := range results {
		wg.Go(func() {
			r := dice.Seeded(1)
			next := testkit.Must(s.Apply(r, gamble.KlondikeCall))
			_, _, settled, err := gamble.Terms{Technique: gamble.PickGoods}.Settle(r, settlePurse, foe, gamble.Outcome{Staked: 3, Won: 3})
			results[i] = fmt.Sprint(next, next.View(0).History(), settled, err)
		})
	}
	wg.Wait()
	testkit.Equal(t, results[:], slices.Repeat(results[:1], len(results)))
}

func BenchmarkKlondikeStep(b *testing.B) {
	var s gamble.KlondikeRound
	r, moves := dice.Seeded(1), make([]gamble.KlondikeMove, 0, 3)
	b.ReportAllocs()
	for b.Loop() {
		s = klondikeRandomStep(r, s, moves)
	}
}

func TestAViewDoesNotLoad(t *testing.T) {
	round := testkit.Must(gamble.Klondike{}.Start(dice.Seeded(1), 5, 5))
	view := round.View(gamble.RogueSeat)
	saved := testkit.Must(json.Marshal(view))
	testkit.Refused(t, json.Unmarshal(saved, &view), gamble.ErrInvalid, "a view does not load", "KlondikeRound")
	testkit.Equal(t, view, round.View(gamble.RogueSeat))
	testkit.Refused(t, json.Unmarshal([]byte("{}"), new(gamble.BlackjackView)), gamble.ErrInvalid, "a view does not load", "BlackjackRound")
}

func TestUnorderedSortsEachRollOfAView(t *testing.T) {
	round := testkit.Must(dice.Try([]int{6, 2, 5, 1, 4, 6, 3, 1}, func(r dice.Rand) (gamble.KlondikeRound, error) {
		round := testkit.Must(gamble.Klondike{}.Start(r, 5, 5))
		for range 4 {
			round = testkit.Must(round.Apply(r, gamble.KlondikeCheck))
		}
		return round, nil
	}))
	v := round.View(gamble.RogueSeat).Unordered()
	testkit.Equal(t, [][]int{v.Dice(gamble.RogueSeat), v.Dice(gamble.FoeSeat), v.Shared()}, [][]int{{2, 6}, nil, {3, 4, 6, 1}})

	first := testkit.Must(gamble.Klondike{}.Start(dice.Seeded(1), 5, 5)).View(gamble.NoSeat)
	testkit.Equal(t, first.Unordered(), first)
}
