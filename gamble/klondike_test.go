package gamble_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

// klondikeMoves reads a list such as "check bet call".
func klondikeMoves(words string) []gamble.KlondikeMove {
	var moves []gamble.KlondikeMove
	for word := range strings.FieldsSeq(words) {
		var m gamble.KlondikeMove
		if err := m.UnmarshalText([]byte(word)); err != nil {
			panic(err)
		}
		moves = append(moves, m)
	}
	return moves
}

// klondikePlay plays the moves on exactly these dice.
func klondikePlay(rules gamble.Klondike, rogue, foe int, moves string, faces ...int) gamble.KlondikeRound {
	return testkit.Must(dice.Try(faces, func(r dice.Rand) (gamble.KlondikeRound, error) {
		s := testkit.Must(rules.Start(r, rogue, foe))
		for _, m := range klondikeMoves(moves) {
			s = testkit.Must(s.Apply(r, m))
		}
		return s, nil
	}))
}

// klondikeQuick plays Quick Klondike on dice that favour the rogue.
func klondikeQuick(rules gamble.Klondike, rogue, foe int, moves string) gamble.KlondikeRound {
	rules.Quick = true
	return klondikePlay(rules, rogue, foe, moves, 5, 2, 5, 2, 5, 1, 2, 3, 4, 4)
}

// A klondikeTable is a round that rapid chose, with every state that it went through.
type klondikeTable struct {
	blind, maxBets, betSize int
	quick                   bool
	points                  [2]int
	states                  []gamble.KlondikeRound
	moves                   []gamble.KlondikeMove
	faces                   []int // every die, in the order rolled
}

func klondikeAnyRound(t *rapid.T) klondikeTable {
	rules := gamble.Klondike{
		Quick:   rapid.Bool().Draw(t, "quick"),
		MaxBets: rapid.IntRange(0, 10).Draw(t, "max bets"),
		BetSize: rapid.IntRange(0, 3).Draw(t, "bet size"),
	}
	if !rules.Quick {
		rules.Blind = rapid.IntRange(0, 2).Draw(t, "blind")
	}
	g := klondikeTable{quick: rules.Quick, blind: max(rules.Blind, 1), maxBets: rules.MaxBets, betSize: max(rules.BetSize, 1)}
	if g.maxBets == 0 {
		g.maxBets = 3
	}
	for seat := range g.points {
		g.points[seat] = g.blind + rapid.SampledFrom([]int{100, 9, 6, 4, 3, 2, 1, 0}).Draw(t, "points")
	}
	r := dice.NewRecorder(dice.Seeded(rapid.Uint64().Draw(t, "seed")))
	s := testkit.Must(rules.Start(r, g.points[0], g.points[1]))
	for moves := s.AppendMoves(nil); moves != nil; moves = s.AppendMoves(nil) {
		m := rapid.SampledFrom(moves).Draw(t, "move")
		g.states, g.moves = append(g.states, s), append(g.moves, m)
		s = testkit.Must(s.Apply(r, m))
	}
	g.states, g.faces = append(g.states, s), r.Faces()
	return g
}

func (g klondikeTable) last() gamble.KlondikeRound { return g.states[len(g.states)-1] }
func (g klondikeTable) folded() bool               { return slices.Contains(g.moves, gamble.KlondikeFold) }

func TestG20_TexasHasTwoHiddenDiceAndFourRoundsOfBidding(t *testing.T) {
	faces := []int{1, 2, 3, 4, 5, 6, 5, 1, 2}
	for blind := 1; blind <= 2; blind++ {
		for stage, shared := range [][]int{nil, {5, 6, 5}, {5, 6, 5, 1}, {5, 6, 5, 1, 2}} {
			s := klondikePlay(gamble.Klondike{Blind: blind}, 9, 9, strings.Repeat("check check ", stage), faces[:4+len(shared)]...)
			rogue, foe := s.View(gamble.RogueSeat), s.View(gamble.FoeSeat)
			testkit.Equal(t, [][]int{rogue.Dice(0), foe.Dice(1), rogue.Shared()}, [][]int{{1, 2}, {3, 4}, shared})
			testkit.Equal(t, []int{rogue.Staked(0), rogue.Staked(1)}, []int{blind, blind})
			testkit.Equal(t, rogue.AppendMoves(nil), klondikeMoves("check bet"))
		}
		s := klondikePlay(gamble.Klondike{Blind: blind}, 9, 9, strings.Repeat("check check ", 4), faces...)
		testkit.Equal(t, s.Score(gamble.RogueSeat), float64(blind))
	}
	_, err := gamble.Klondike{Blind: 3}.Start(testkit.NoRand(t), 9, 9)
	testkit.Refused(t, err, gamble.ErrInvalid, "the blind must be from 1 to 2, not 3")
}

func TestG22_QuickHasFiveHiddenDiceAndOneRoundOfBidding(t *testing.T) {
	s := klondikeQuick(gamble.Klondike{}, 9, 9, "")
	testkit.Equal(t, s.View(0).Dice(0), []int{5, 2, 5, 2, 5})
	testkit.Equal(t, s.View(1).Dice(1), []int{1, 2, 3, 4, 4})
	testkit.Equal(t, s.View(0).Pot(), 2)
	for moves, score := range map[string]float64{"check check": 1, "bet call": 2, "check bet raise raise call": 4} {
		s := klondikeQuick(gamble.Klondike{}, 9, 9, moves)
		testkit.Equal(t, s.Score(0), score)
		testkit.Equal(t, s.View(0).Shared(), nil)
	}
	testkit.Refused(t, gamble.Klondike{Quick: true, Blind: 2}.Validate(), gamble.ErrInvalid, "Quick Klondike is 1, not 2")
}

func TestG23_BiddingFollowsTheOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := klondikeAnyRound(t)
		limit := min(g.points[0], g.points[1])
		staked, spoken, bets, stage := [2]int{g.blind, g.blind}, 0, 0, 0
		for i, m := range g.moves {
			s, seat := g.states[i], spoken%2
			legal := "check bet"
			if bets > 0 {
				legal = "call raise fold"
			}
			if bets == g.maxBets || staked[1-seat] == limit {
				legal = "call fold"
			}
			turn, ok := s.Turn()
			testkit.Equal(t, []int{turn, s.Step(), len(s.View(0).Shared())}, []int{seat, i, []int{0, 3, 4, 5}[stage]})
			testkit.Equal(t, ok, true)
			testkit.Equal(t, s.AppendMoves(nil), klondikeMoves(legal))
			before := staked[seat]
			switch spoken++; m {
			case gamble.KlondikeBet, gamble.KlondikeRaise:
				staked[seat], bets = min(staked[1-seat]+g.betSize, limit), bets+1
			case gamble.KlondikeCall:
				staked[seat] = staked[1-seat]
			}
			if m == gamble.KlondikeCall || m == gamble.KlondikeCheck && spoken == 2 {
				spoken, bets, stage = 0, 0, stage+1
			}
			after := g.states[i+1].View(gamble.NoSeat)
			testkit.Equal(t, s.View(gamble.NoSeat).Cost(m), staked[seat]-before)
			testkit.Equal(t, [2]int{after.Staked(0), after.Staked(1)}, staked)
		}
		allIn := staked == [2]int{limit, limit}
		testkit.Equal(t, g.folded() || allIn || stage == 4 || g.quick && stage == 1, true)
	})
}

func TestG23_IllegalMovesSayWhyAndChangeNothing(t *testing.T) {
	for _, c := range []struct {
		rules       gamble.Klondike
		moves, move string
		want        string
	}{
		{gamble.Klondike{}, "", "call", "cannot call: there is no bet to answer, so check or bet"},
		{gamble.Klondike{}, "", "fold", "cannot fold: there is no bet to answer, so check or bet"},
		{gamble.Klondike{}, "check", "raise", "cannot raise: there is no bet to answer, so check or bet"},
		{gamble.Klondike{}, "bet", "check", "cannot check: there is a bet to answer, so call, raise or fold"},
		{gamble.Klondike{}, "bet raise raise", "bet", "cannot bet: there is a bet to answer, so call or fold"},
		{gamble.Klondike{}, "bet raise raise", "raise", "cannot raise: a round of bidding allows up to 2 raises, so call or fold"},
		{gamble.Klondike{MaxBets: 1}, "bet", "raise", "cannot raise: a round of bidding allows no raises, so call or fold"},
		{gamble.Klondike{}, "bet fold", "bet", "cannot bet: the round is over"},
		{gamble.Klondike{}, "bet call", "check", "cannot check: the round is over"},
	} {
		s, m := klondikeQuick(c.rules, 9, 9, c.moves), klondikeMoves(c.move)[0]
		after, err := s.Apply(testkit.NoRand(t), m)
		testkit.Refused(t, err, gamble.ErrIllegal, "gamble: "+c.want)
		testkit.Equal(t, after, s)
		testkit.Equal(t, s.View(0).Cost(m), 0)
	}
	for _, m := range []gamble.KlondikeMove{0, gamble.KlondikeFold + 1} {
		_, err := klondikeQuick(gamble.Klondike{}, 9, 9, "bet").Apply(nil, m)
		testkit.Refused(t, err, gamble.ErrIllegal, "use check, bet, call, raise or fold")
		testkit.Refused(t, err, gamble.ErrInvalid)
	}
}

func TestG23_LongestRound(t *testing.T) {
	moves := strings.Repeat("check bet "+strings.Repeat("raise ", 9)+"call ", 4)
	s := klondikePlay(gamble.Klondike{MaxBets: 10, BetSize: 5}, 999, 999, moves, 6, 6, 1, 2, 6, 6, 3, 4, 5)
	testkit.Equal(t, s.Step(), 48)
	testkit.Equal(t, s.Score(0), 201)
	testkit.RoundTrip(t, s)
}

func TestG24_NobodyBetsMoreThanBothCanCover(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := klondikeAnyRound(t)
		limit := min(g.points[0], g.points[1])
		for _, s := range g.states {
			v := s.View(gamble.NoSeat)
			_, open := s.Turn()
			testkit.Equal(t, max(v.Staked(0), v.Staked(1)) <= limit, true)
			testkit.Equal(t, [2]int{v.Staked(0) + v.Reserve(0), v.Staked(1) + v.Reserve(1)}, g.points)
			testkit.Equal(t, open && v.Pot() == 2*limit, false)
		}
	})
	for _, points := range [][2]int{{2, 9}, {9, 2}} {
		_, err := klondikeQuick(gamble.Klondike{}, points[0], points[1], "bet").Apply(nil, gamble.KlondikeRaise)
		testkit.Refused(t, err, gamble.ErrTooFewPoints, "cannot raise: both sides can cover only 2 points, so call or fold")
		testkit.Refused(t, err, gamble.ErrIllegal)
	}
}

func TestG24_AllInAtEachStageRollsOutTheDice(t *testing.T) {
	faces := []int{6, 6, 1, 2, 6, 3, 3, 4, 5}
	for short := 1; short <= 5; short++ {
		for _, points := range [][2]int{{short, 20}, {20, short}} {
			s := klondikePlay(gamble.Klondike{}, points[0], points[1], strings.Repeat("bet call ", short-1), faces...)
			v := s.View(gamble.NoSeat)
			testkit.Equal(t, slices.Concat(v.Dice(0), v.Dice(1), v.Shared()), faces)
			testkit.Equal(t, testkit.Must(s.Outcome()), gamble.Outcome{Staked: short, Won: short})
		}
	}
}

func TestG29_ABetShrinksToWhatBothCanCover(t *testing.T) {
	rules := gamble.Klondike{BetSize: 3}
	testkit.Equal(t, klondikeQuick(rules, 20, 3, "").View(0).Cost(gamble.KlondikeBet), 2)
	testkit.Equal(t, klondikeQuick(rules, 5, 20, "bet").View(1).Cost(gamble.KlondikeRaise), 3+1)
	testkit.Equal(t, klondikeQuick(rules, 5, 20, "bet raise call").Score(0), 5)
}

func TestG25_BetterHandOrLastSideInTakesThePot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := klondikeAnyRound(t)
		s, hidden := g.last(), 2
		if g.quick {
			hidden = 5
		}
		rogue, foe, shared := g.faces[:hidden], g.faces[hidden:2*hidden], g.faces[2*hidden:]
		var verdict int
		if g.folded() {
			folder, _ := g.states[len(g.moves)-1].Turn()
			verdict, rogue, foe = 2*folder-1, nil, nil
		} else {
			verdict = slices.Compare(klondikeSlowBest(slices.Concat(rogue, shared)), klondikeSlowBest(slices.Concat(foe, shared)))
		}
		testkit.Equal(t, [][]int{s.View(1).Dice(0), s.View(0).Dice(1)}, [][]int{rogue, foe})
		v := s.View(gamble.NoSeat)
		want := gamble.Outcome{Staked: v.Staked(0)}
		if verdict > 0 {
			want.Won = v.Staked(1)
		} else if verdict < 0 {
			want.Lost = v.Staked(0)
		}
		testkit.Equal(t, testkit.Must(s.Outcome()), want)
		net := float64(want.Won - want.Lost)
		testkit.Equal(t, []float64{s.Score(0), s.Score(1), s.Score(2), s.Score(-1)}, []float64{net, -net, 0, 0})
		for _, open := range g.states[:len(g.moves)] {
			_, err := open.Outcome()
			testkit.Refused(t, err, gamble.ErrIllegal, "not over")
			testkit.Equal(t, open.Score(0), 0)
		}
	})
}

func TestG25_SplitPotAndUncalledBet(t *testing.T) {
	tie := klondikePlay(gamble.Klondike{}, 9, 9, strings.Repeat("bet call ", 4), 2, 2, 1, 3, 6, 6, 4, 4, 5)
	testkit.Equal(t, testkit.Must(tie.Outcome()), gamble.Outcome{Staked: 5})
	testkit.Equal(t, testkit.Must(klondikeQuick(gamble.Klondike{}, 9, 9, "bet fold").Outcome()), gamble.Outcome{Staked: 2, Won: 1})
	testkit.Equal(t, testkit.Must(klondikeQuick(gamble.Klondike{}, 9, 9, "bet raise fold").Outcome()), gamble.Outcome{Staked: 2, Lost: 2})
}

func TestKlondikeStartRefusesBadTablesAndStakes(t *testing.T) {
	const over = gamble.MaxStake + 1
	for _, c := range []struct {
		rules      gamble.Klondike
		rogue, foe int
		kind       error
		want       string
	}{
		{gamble.Klondike{Blind: -1}, 9, 9, gamble.ErrInvalid, "the blind must be from 1 to 2, not -1"},
		{gamble.Klondike{MaxBets: -1}, 9, 9, gamble.ErrInvalid, "from 1 to 10, not -1"},
		{gamble.Klondike{MaxBets: 11}, 9, 9, gamble.ErrInvalid, "from 1 to 10, not 11"},
		{gamble.Klondike{BetSize: -1}, 9, 9, gamble.ErrInvalid, "the size of a bet must be from 1 to 1000000"},
		{gamble.Klondike{BetSize: over}, 9, 9, gamble.ErrInvalid, "the size of a bet"},
		{gamble.Klondike{}, -1, 9, gamble.ErrInvalid, "the rogue's points must be from 0 to 1000000"},
		{gamble.Klondike{}, over, 9, gamble.ErrInvalid, "the rogue's points"},
		{gamble.Klondike{}, 9, -1, gamble.ErrInvalid, "the foe's points must be from 0 to 1000000"},
		{gamble.Klondike{}, 9, over, gamble.ErrInvalid, "the foe's points"},
		{gamble.Klondike{}, 0, 9, gamble.ErrTooFewPoints, "cannot put up the blind: that needs 1 point and the rogue has 0"},
		{gamble.Klondike{Blind: 2}, 9, 1, gamble.ErrIllegal, "that needs 2 points and the foe has 1"},
	} {
		s, err := c.rules.Start(testkit.NoRand(t), c.rogue, c.foe)
		testkit.Refused(t, err, c.kind, c.want)
		testkit.Equal(t, s, gamble.KlondikeRound{})
	}
	const most = gamble.MaxStake
	testkit.Equal(t, klondikeQuick(gamble.Klondike{BetSize: most}, most, most, "bet call").Score(0), most)
}

func TestKlondikeNeedsChanceOnlyToRoll(t *testing.T) {
	_, err := gamble.Klondike{}.Start(nil, 9, 9)
	testkit.Refused(t, err, gamble.ErrInvalid, "source of chance")
	s := testkit.Must(klondikePlay(gamble.Klondike{}, 9, 9, "", 1, 2, 3, 4).Apply(nil, gamble.KlondikeBet))
	after, err := s.Apply(nil, gamble.KlondikeCall)
	testkit.Refused(t, err, gamble.ErrInvalid, "source of chance")
	testkit.Equal(t, after, s)
	testkit.Equal(t, s.View(0).Sample(nil), gamble.KlondikeRound{})
}

func TestKlondikeZeroRound(t *testing.T) {
	var s gamble.KlondikeRound
	seat, ok := s.Turn()
	testkit.Equal(t, seat, gamble.NoSeat)
	testkit.Equal(t, ok, false)
	_, err := s.Apply(nil, gamble.KlondikeCheck)
	testkit.Refused(t, err, gamble.ErrIllegal, "no round has started")
	_, err = s.Outcome()
	testkit.Refused(t, err, gamble.ErrIllegal, "no round has started")
	testkit.Equal(t, s.String(), "No round of Klondike has started.")
	testkit.Equal(t, s.View(0).History(), nil)
	testkit.Equal(t, s.View(0).Sample(testkit.NoRand(t)), s)
	testkit.Equal(t, string(testkit.RoundTrip(t, s)), "null")
	testkit.Equal(t, string(testkit.Must(s.View(0).MarshalJSON())), "null")
}

func TestKlondikeRulesPrint(t *testing.T) {
	testkit.Equal(t, gamble.Klondike{}.String(), "Texas Klondike, blind 1, bets of 1, up to 2 raises")
	testkit.Equal(t, gamble.Klondike{Quick: true, MaxBets: 1, BetSize: 4}.String(), "Quick Klondike, blind 1, bets of 4, no raises")
	testkit.Equal(t, string(testkit.RoundTrip(t, gamble.Klondike{})), "{}")
}
