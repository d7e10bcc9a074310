package ashlock_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

// everything has every option on.
var everything = ashlock.Rules{
	Skills: [2]ashlock.Skills{{Perception: 7, Deception: 2, Lore: 9}, {Perception: -2, Deception: 3, Lore: 8}},
	Costs:  ashlock.Costs{Scout: 1, Infantry: 1, Cavalry: 2, Siege: 3}, BoldClaims: true, MatchToStand: true,
}

func TestConformsWithEveryOptionOnAndOff(t *testing.T) {
	for i := range 8 {
		var rules ashlock.Rules
		if i&4 != 0 {
			rules = everything
		}
		rules.BoldClaims, rules.MatchToStand = i&1 != 0, i&2 != 0
		if err := bottest.Check(rules.Start, bottest.Options{Games: 1, Stride: 3, Seed: uint64(10 * i)}); err != nil {
			t.Fatalf("%+v: %v", rules, err)
		}
	}
}

// The transcripts are a promise: a seed gives these cards and dice for good.
func TestTranscriptsOfSeeds(t *testing.T) {
	var out strings.Builder
	kinds := map[ashlock.EventKind]bool{}
	for seed := range uint64(10) {
		fmt.Fprintf(&out, "== seed %d\n", seed)
		for _, r := range playRounds(everything, seed) {
			for seat := range 2 {
				fmt.Fprintf(&out, "hand %d: %v\n", seat, r.states[0].View(seat).Hand())
			}
			for _, g := range r.states[1:] {
				for _, viewer := range []int{0, 1, ashlock.NoSeat} {
					for _, e := range g.View(viewer).Events() {
						if kinds[e.Kind] = true; e.Secret || viewer == ashlock.NoSeat {
							fmt.Fprintf(&out, "%4d %v\n", g.Step(), e)
						}
					}
				}
			}
		}
	}
	testkit.Equal(t, len(kinds), int(ashlock.Ended))
	testkit.Golden(t, "transcripts.golden", out.String())
}

func TestViewsPrintAndMarshal(t *testing.T) {
	var out strings.Builder
	start := deal(ashlock.Rules{}, "9 2", "3", "")
	over := longGame(1, never)
	for _, v := range []ashlock.View{
		{}, start.View(0), play(start, "deploy 9; add nothing; deploy 3; add nothing; claim scout").View(0),
		play(secondRound(), "deploy 7").View(1), play(secondRound(), "deploy 7").View(0),
		midGame().View(0), midGame().View(1), midGame().View(ashlock.NoSeat), over.View(1),
	} {
		fmt.Fprintf(&out, "%v\n%s\n\n", v, testkit.Must(json.Marshal(v)))
	}
	testkit.Golden(t, "views.golden", out.String())
	cheap := face(ashlock.Rules{}, bid{"1", "", 1}, bid{"1", "", 1})
	testkit.Equal(t, strings.Contains(cheap.String(), "(cost 1) and commits 1."), true)
	testkit.Equal(t, over.String(), over.View(2).String())
	testkit.Equal(t, over.View(0).Equal(over.View(1)), false)
	testkit.Equal(t, over.Equal(start), false)
	testkit.Equal(t, midGame().View(0).Rules(), everything)
}

func TestEveryViewHasTheStep(t *testing.T) {
	for _, g := range []ashlock.Game{{}, midGame(), longGame(1, never)} {
		testkit.Equal(t, []int{g.View(0).Step(), g.View(ashlock.NoSeat).Step()}, []int{g.Step(), g.Step()})
	}
}

func TestAFinishedGameSpeaksOfNoNextCheck(t *testing.T) {
	rattled := 0
	for seed := range uint64(20) {
		rounds := playRounds(everything, seed)
		states := rounds[len(rounds)-1].states
		for seat := range 2 {
			v := states[len(states)-1].View(seat)
			testkit.Equal(t, strings.Contains(v.String(), "your next"), false)
			if v.Rattled() {
				rattled++
			}
		}
	}
	testkit.Equal(t, rattled > 0, true)
}

func TestNothingPanics(t *testing.T) {
	g := midGame()
	testkit.Probe(t,
		g, g.View(0), g.View(ashlock.NoSeat), everything, everything.Costs, everything.Skills[0],
		ashlock.Opponent{}, ashlock.Honest{}, ashlock.Add(9, 8), ashlock.AmbushCard, ashlock.Siege, ashlock.MixOf(ashlock.Siege),
		ashlock.ClaimPhase, ashlock.Hesitant, ashlock.Success, ashlock.Won, ashlock.ByFold,
		ashlock.Check{}, ashlock.Event{Kind: ashlock.Predicted},
		ashlock.Odds[mix]{}, ashlock.Deploy, ashlock.Add, ashlock.Claim, ashlock.Commit, ashlock.MixOf, ashlock.Deck)
}

func TestTheZeroGameWasNeverDealt(t *testing.T) {
	var g ashlock.Game
	_, ok := g.Turn()
	testkit.Equal(t, ok, false)
	testkit.Equal(t, g.Step(), 0)
	testkit.Equal(t, g.Score(0), 0)
	testkit.Equal(t, g.View(0).Events() != nil, false)
	testkit.Equal(t, g.View(0), ashlock.View{})
	testkit.Equal(t, g.View(0).Sample(testkit.NoRand(t)), g)
	testkit.Equal(t, string(testkit.RoundTrip(t, g)), "null")
}

func TestBadRulesAndDecksAreRefused(t *testing.T) {
	for why, rules := range map[string]ashlock.Rules{
		"Perception must be from -50 to 50, not 51":        {Skills: [2]ashlock.Skills{{Perception: 51}}},
		"Deception must be from -50 to 50, not -51":        {Skills: [2]ashlock.Skills{1: {Deception: -51}}},
		"Games Lore must be from -50 to 50, not 256":       {Skills: [2]ashlock.Skills{1: {Lore: 256}}},
		"the cost of a scout must be from 0 to 10, not -1": {Costs: ashlock.Costs{Scout: -1}},
		"the cost of infantry":                             {Costs: ashlock.Costs{Infantry: 11}},
		"the cost of cavalry":                              {Costs: ashlock.Costs{Cavalry: 11}},
		"the cost of siege":                                {Costs: ashlock.Costs{Siege: 11}},
	} {
		_, err := rules.Start(testkit.NoRand(t))
		testkit.Refused(t, err, ashlock.ErrInvalid, why)
		_, err = rules.Deal(ashlock.Deck())
		testkit.Refused(t, err, ashlock.ErrInvalid, why)
	}
	var rules ashlock.Rules
	_, err := rules.Start(nil)
	testkit.Refused(t, err, ashlock.ErrInvalid, "source of chance")
	short := testkit.Must(ashlock.Deck().Remove(7))
	_, err = rules.Deal(short)
	testkit.Refused(t, err, ashlock.ErrInvalid, "needs 46 cards, not 45")
	_, err = rules.Deal(short.Add(200))
	testkit.Refused(t, err, ashlock.ErrInvalid, "needs 4 of cavalry 7, not 3")
}

func TestListingAndMakingMovesAllocatesNothing(t *testing.T) {
	r, moves := dice.Seeded(1), make([]move, 0, 22)
	start := testkit.Must(everything.Start(r))
	testkit.Equal(t, testing.AllocsPerRun(10, func() {
		for range 50 {
			g := start
			for seat, ok := g.Turn(); ok; seat, ok = g.Turn() {
				moves = g.View(seat).AppendMoves(g.AppendMoves(moves[:0])[:0])
				g, _ = g.Apply(r, moves[r.IntN(len(moves))])
			}
		}
	}), 0)
}

func TestValuesCanBeShared(t *testing.T) {
	g := midGame()
	v := g.View(1)
	var wg sync.WaitGroup
	var ends [4]ashlock.Game
	for i := range ends {
		wg.Go(func() {
			r := dice.Seeded(1)
			ends[i] = testkit.Must(v.Sample(r).Apply(r, ashlock.Opponent{}.Choose(r, v)))
		})
	}
	wg.Wait()
	testkit.Equal(t, ends, [4]ashlock.Game{ends[0], ends[0], ends[0], ends[0]})
	testkit.Equal(t, g, midGame())
}

func TestAGamePrintsAndLogsNoSecrets(t *testing.T) { testkit.Discreet(t, midGame()) }
