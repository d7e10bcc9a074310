package gamble_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func mentions(t testkit.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%q does not mention %q", text, phrase)
		}
	}
}

type face[M any] interface {
	Seat() int
	Turn() (int, bool)
	SeatName(int) string
	ParseMove(string) (M, error)
	Check(M) error
	Label(M) string
	Note(M) string
}

// checkFace checks a view against the error that Apply gave for a move.
func checkFace[M fmt.Stringer](t *rapid.T, v face[M], m M, applied error) {
	if turn, playing := v.Turn(); playing && turn != v.Seat() {
		testkit.Refused(t, v.Check(m), gamble.ErrIllegal, v.SeatName(turn)+"'s turn")
	} else {
		testkit.Equal(t, fmt.Sprint(v.Check(m)), fmt.Sprint(applied))
	}
	testkit.Equal(t, v.Note(m) != "", v.Check(m) == nil)
	if applied == nil {
		testkit.Equal(t, testkit.Must(v.ParseMove(m.String())), m)
		testkit.Equal(t, testkit.Must(v.ParseMove(v.Label(m))), m)
	}
}

// bjAnyState returns a round at some point of bold play.
func bjAnyState(t *rapid.T) gamble.BlackjackRound {
	bet := gamble.Bet{Ante: 3, Pair: rapid.IntRange(0, 2).Draw(t, "pair"), Reserve: rapid.IntRange(0, 12).Draw(t, "reserve")}
	s := testkit.Must(gamble.Blackjack{Decks: 2, Resplits: 2}.Start(bjSeeded(t), bet))
	for n := rapid.IntRange(0, 4).Draw(t, "moves"); n > 0 && !bjOver(s); n-- {
		s = bjApply(s, bjBold(s.View(gamble.RogueSeat)))
	}
	return s
}

func TestViewsCheckAndExplainTheMovesThatApplyTakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, k := bjAnyState(t), rapid.SampledFrom(klondikeAnyRound(t).states).Draw(t, "state")
		for seat := gamble.NoSeat; seat <= gamble.FoeSeat; seat++ {
			for m := range gamble.BlackjackSplit + 2 {
				_, err := b.Apply(nil, m)
				checkFace(t, b.View(seat), m, err)
			}
			for m := range gamble.KlondikeFold + 2 {
				_, err := k.Apply(dice.Seeded(1), m)
				checkFace(t, k.View(seat), m, err)
			}
		}
	})
}

func TestG33_ResigningLosesEveryStakeThatIsStillOpen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := bjAnyState(t)
		stood := testkit.Must(b.Finish(nil, bjAlwaysStand))
		for seat := range 2 {
			scores := b.ResignScores(seat)
			testkit.Equal(t, scores[0]+scores[1], 0)
			if scores[seat] > stood.Score(seat) || bjOver(b) && scores[seat] != b.Score(seat) {
				t.Fatalf("seat %d scores %v by resigning, and %v by playing on:\n%v", seat, scores[seat], stood.Score(seat), b)
			}
		}
	})
	// The pair bet has won 10, and the first of two hands is bust.
	split := bjRound(bjBig, gamble.Bet{Ante: 2, Pair: 1, Reserve: 2}, "8 9 8 9 7 K 2", bjSplit, bjHit)
	pair, _ := split.View(0).PairBet()
	testkit.Equal(t, split.ResignScores(gamble.RogueSeat)[0], pair.Points-4)
	testkit.Equal(t, split.ResignScores(gamble.FoeSeat)[0], pair.Points)

	raised := klondikePlay(gamble.Klondike{}, 9, 9, "bet raise", 1, 2, 3, 4)
	testkit.Equal(t, raised.ResignScores(gamble.RogueSeat), []float64{-2, 2})
	testkit.Equal(t, raised.ResignScores(gamble.FoeSeat), []float64{3, -3})
	testkit.Equal(t, testkit.Must(raised.Apply(nil, gamble.KlondikeFold)).ResignScores(gamble.FoeSeat), []float64{-2, 2})
	testkit.Equal(t, slices.Concat(raised.ResignScores(2), split.ResignScores(gamble.NoSeat)), nil)
}

func TestBlackjackExplainsEachBet(t *testing.T) {
	s := bjRound(gamble.Blackjack{}, gamble.Bet{Ante: 2, Pair: 1}, "K 9 6 7 Q")
	mentions(t, s.View(0).Prompt(), "You have 16", "9♠")
	mentions(t, s.View(0).Note(bjHit), "29 of the 49") // the 32 cards from 6 up, less the three that are shown
	mentions(t, bjApply(s, bjStand).View(0).Prompt(), "wins 2 points", "26 is over 21", "pair bet loses 1 point", "In all, the rogue wins 1")
}

func TestKlondikeSaysWhoFolded(t *testing.T) {
	v := klondikePlay(gamble.Klondike{}, 9, 9, "bet fold", 1, 2, 3, 4).View(gamble.RogueSeat)
	mentions(t, v.Prompt(), "The rogue takes the pot", "the foe folded")
	testkit.Equal(t, []bool{v.Folded(gamble.RogueSeat), v.Folded(gamble.FoeSeat)}, []bool{false, true})
}

func TestKlondikeReadsABidWithItsSize(t *testing.T) {
	v := klondikePlay(gamble.Klondike{BetSize: 2}, 4, 9, "bet", 1, 2, 3, 4).View(gamble.FoeSeat)
	testkit.Equal(t, testkit.Must(v.ParseMove(" CALL 2 points")), gamble.KlondikeCall)
	testkit.Equal(t, testkit.Must(v.ParseMove("raise 1")), gamble.KlondikeRaise) // all that the rogue can cover
	for typed, why := range map[string]string{"raise by 2": "a raise here is 1 point, not 2", "fold 1": "unknown move", "": "unknown move"} {
		_, err := v.ParseMove(typed)
		testkit.Refused(t, err, gamble.ErrInvalid, why)
	}
}

func TestRoundsPrintAndLogNoSecrets(t *testing.T) {
	testkit.Discreet(t, bjRound(bjBig, bjAmple, "T 6 5 2 K"))
	testkit.Discreet(t, klondikePlay(gamble.Klondike{}, 9, 9, "bet", 1, 2, 3, 4))
}
