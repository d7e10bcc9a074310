package ashlock_test

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
)

func hintOf(g ashlock.Game, seat int) ashlock.Hint {
	hint, _ := g.View(seat).Reading()
	return hint
}

// slowGrade grades a check a step at a time (A8).
func slowGrade(die, modifier, dc int) ashlock.Grade {
	g := ashlock.Failure
	if die+modifier >= dc {
		g = ashlock.Success
	}
	if die+modifier >= dc+10 {
		g = ashlock.CriticalSuccess
	}
	if die+modifier <= dc-10 {
		g = ashlock.CriticalFailure
	}
	if die == 20 && g != ashlock.CriticalSuccess {
		g++
	}
	if die == 1 && g != ashlock.CriticalFailure {
		g--
	}
	return g
}

// reads are the moves in which one seat alone reads the other.
var reads = [2]string{"pass; read; pass; pass", "pass; pass; pass; read"}

// readOdds returns the chance of each thing that a read can tell, marking misreads.
func readOdds(t *testing.T, g ashlock.Game, reader int) map[string]string {
	d := testkit.Must(odds.Of(t.Context(), func(r odds.Rand) (string, error) {
		g, err := apply(r, g, reads[reader])
		switch hint, named := g.View(reader).Reading(); {
		case g.View(1 - reader).Misread():
			return "misread as " + hint.String(), err
		case hint != 0:
			return hint.String(), err
		case named != 0:
			return named.String(), err
		}
		return "nothing", err
	}))
	chances := map[string]string{}
	for outcome, p := range d.All() {
		chances[outcome] = p.RatString()
	}
	return chances
}

func TestA8_AReadIsPerceptionAgainstTenPlusDeception(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, reader := anyRules(t), rapid.IntRange(0, 1).Draw(t, "reader")
		rules.Costs = ashlock.Costs{}
		g := face(rules, bid{"7", "", 2}, bid{"7", "", 2})
		for die := 1; die <= 20; die++ {
			want, faces := slowGrade(die, rules.Skills[reader].Perception, 10+rules.Skills[1-reader].Deception), []int{die}
			if want == ashlock.CriticalSuccess {
				faces = append(faces, 1)
			}
			after := play(g, reads[reader], faces...)
			hint, named := after.View(reader).Reading()
			got := map[ashlock.Hint]ashlock.Grade{
				0: ashlock.Failure, ashlock.Confident: ashlock.Success, ashlock.Hesitant: ashlock.CriticalFailure,
			}[hint]
			if named == ashlock.Cavalry {
				got = ashlock.CriticalSuccess
			}
			testkit.Equal(t, got, want)
			testkit.Equal(t, after.View(1-reader).Misread(), want == ashlock.CriticalFailure)
			testkit.Equal(t, hintOf(after, 1-reader), 0)
		}
	})
}

func TestA9_WhatAReadTells(t *testing.T) {
	g := face(ashlock.Rules{}, bid{"9 10 ambush", "", 5}, bid{"1", "siege", 2})
	testkit.Equal(t, readOdds(t, g, 0),
		map[string]string{"misread as confident": "1/20", "nothing": "2/5", "hesitant": "1/2", "scout": "1/20"})
	testkit.Equal(t, readOdds(t, g, 1),
		map[string]string{"misread as hesitant": "1/20", "nothing": "2/5", "confident": "1/2", "siege": "1/30", "ambush": "1/60"})

	// Nothing is told, or even rolled, until both have chosen.
	waiting := play(g, "pass; read; pass")
	testkit.Equal(t, hintOf(waiting, 0), 0)
	testkit.Equal(t, waiting.View(1), play(g, "pass; pass; pass").View(1))
	testkit.Equal(t, told(play(waiting, "pass", 1).View(1).Events()), "Blue can tell that Red has misread them.")
}

func TestA9_AWrongHintLooksLikeARightOne(t *testing.T) {
	against := func(cards string) ashlock.Game {
		return bidding(deal(ashlock.Rules{}, "9 8 7 6 5 4 3", cards, ""), bid{"9", "", 2}, bid{cards, "siege", 2})
	}
	right, wrong := play(against("10"), reads[0], 15), play(against("1"), reads[0], 1)
	testkit.Equal(t, hintOf(wrong, 0), ashlock.Confident)
	testkit.Equal(t, wrong.View(0), right.View(0))
	testkit.Equal(t, wrong.View(ashlock.NoSeat), right.View(ashlock.NoSeat))
}

func TestA19_FalseIntelligence(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		played := map[ashlock.Type]bool{}
		for _, c := range r.cards[seat] {
			played[c.Type()] = true
		}
		hint, named := r.states[12].View(1 - seat).Reading()
		wrong := played[ashlock.FalseIntelligence] || r.states[12].View(seat).Misread()
		if hint != 0 {
			testkit.Equal(t, (hint == ashlock.Hesitant) != r.bluffs(seat), wrong)
		}
		if named != 0 {
			testkit.Equal(t, !played[named], wrong)
		}
	})
	chances := readOdds(t, face(ashlock.Rules{}, bid{"1", "", 1}, bid{"false intelligence", "", 1}), 0)
	testkit.Equal(t, [3]string{chances["hesitant"], chances["misread as hesitant"], chances["confident"]}, [3]string{"1/2", "1/20", ""})
}

func TestA28_ADecoyIsACardThatTheReaderHasNotSeen(t *testing.T) {
	a, b := bid{"1", "", 1}, bid{"false intelligence, 9, 4", "", 4}
	g := bidding(deal(ashlock.Rules{}, "ambush ambush reinforcements 1 1 2 6", b.cards, ""), a, b)
	// Unseen and unplayed are 5 scouts, 11 cavalry and 1 Reinforcements.
	testkit.Equal(t, readOdds(t, g, 0), map[string]string{
		"misread as hesitant": "1/20", "nothing": "2/5", "hesitant": "1/2",
		"scout": "1/68", "cavalry": "11/340", "reinforcements": "1/340",
	})

	// When the reader has seen all of the other types, any of them will do.
	g = longTie(ashlock.Rules{}, "false intel, false intel")
	testkit.Equal(t, g.View(0).Unseen(), parse[cards]("false intelligence"))
	chances := readOdds(t, bidding(g, bid{"false intelligence", "", 1}, bid{"false intelligence", "", 1}), 0)
	testkit.Equal(t, [3]string{chances["ambush"], chances["siege"], chances["false intelligence"]},
		[3]string{"1/440", "1/110", ""})
}

func TestA20_BoldClaims(t *testing.T) {
	everyRound(t, func(t *rapid.T, r round, seat int) {
		best := ashlock.Type(0)
		for _, c := range r.cards[seat] {
			if c.Value() > 0 {
				best = max(best, c.Type())
			}
		}
		want := 0
		if steps := int(r.claim[seat].Types()[0]) - int(best); r.rules.BoldClaims && steps > 0 {
			want = min(10+5*steps, 25)
		}
		testkit.Equal(t, find(r.states[5+2*seat].View(seat).Events(), ashlock.Dared, seat).Amount, want)
	})

	rules := ashlock.Rules{BoldClaims: true, Skills: [2]ashlock.Skills{1: {Deception: 6}}}
	for _, c := range []struct {
		bold  bid
		needs int // on the die
	}{{bid{"3", "cavalry", 2}, 9}, {bid{"1", "cavalry", 2}, 14}, {bid{"1", "siege", 2}, 19}, {bid{"ambush", "siege", 2}, 19}} {
		g := face(rules, bid{"5", "", 1}, c.bold)
		testkit.Equal(t, hintOf(play(g, reads[0], c.needs, 10), 0), 0)
		slipped := play(g, reads[0], c.needs-1, 1)
		testkit.Equal(t, hintOf(slipped, 0), ashlock.Hesitant)
		testkit.Equal(t, slipped, play(g, reads[0], c.needs, 16)) // like any other success, even in a save
		_, named := play(g, reads[0], c.needs-1, 20, 1).View(0).Reading()
		testkit.Equal(t, named, parse[ashlock.Card](c.bold.cards).Type())
	}

	// The slip, at 2/5, lifts all 15 failures in 20.
	hesitant := big.NewRat(2*19+3*4, 5*20).RatString()
	testkit.Equal(t, readOdds(t, face(rules, bid{"5", "", 1}, bid{"3", "cavalry", 2}), 0)["hesitant"], hesitant)
}

func TestA29_ABoldClaimSpendsModifiersAtOnceAndIsRolledWithTheRead(t *testing.T) {
	g := deal(ashlock.Rules{BoldClaims: true}, "3 3 ambush", "3 3", "")
	g = play(bidding(g, bid{"3", "", 1}, bid{"3", "", 1}), "recall; pass; pass; pass; stand; stand", 15)
	testkit.Equal(t, bidding(g, bid{"3", "scout", 1}, bid{"3", "", 1}).View(0).Inspired(), true)
	testkit.Equal(t, bidding(g, bid{"ambush", "scout", 1}, bid{"3", "", 1}).View(0).Inspired(), false)

	g = bidding(g, bid{"3", "cavalry", 2}, bid{"3", "", 1})
	testkit.Equal(t, g.View(0).Inspired(), false)
	testkit.Equal(t, hintOf(play(g, reads[1], 14, 5), 1), 0)
	testkit.Equal(t, hintOf(play(g, reads[1], 13, 5), 1), ashlock.Hesitant)
	testkit.Must(apply(testkit.NoRand(t), g, noChecks))

	// Seat 0's read is rolled first: a d20 and a pick. Then come its Deception and seat 1's read.
	recorder := dice.NewRecorder(dice.Seeded(1))
	testkit.Must(apply(recorder, g, "pass; read; pass"))
	testkit.Equal(t, len(recorder.Faces()), 0)
	both := play(g, "pass; read; pass; read", 20, 1, 20, 1)
	testkit.Equal(t, told(both.View(0).Events()),
		"Red reads Blue, and senses a card of this type: infantry.\nRed can tell that Blue has misread them.")
}

func TestA27_ChecksAndModifiersAreAPlayersOwnBusiness(t *testing.T) {
	// Seat 0 is rattled, and then has many ways to spend that or not.
	g := deal(ashlock.Rules{BoldClaims: true}, "1 9 3 4 5", "7 8 8 8 6 6 6", "10 10")
	g = play(bidding(g, bid{"1", "", 1}, bid{"7", "infantry", 2}), bothStand)
	testkit.Equal(t, g.View(0).Rattled(), true)
	plain := play(bidding(g, bid{"9", "siege", 2}, bid{"8", "", 2}), noChecks)
	for _, c := range []struct {
		cards, script string
		faces         []int
	}{
		{"3", noChecks, nil},
		{"9", "recall; pass; pass; pass", []int{20}},
		{"9", "predict; read; pass; pass", []int{20, 12}},
		{"4", "count; read; pass; pass", []int{3, 20, 1}},
	} {
		other := play(bidding(g, bid{c.cards, "siege", 2}, bid{"8", "", 2}), c.script, c.faces...)
		for _, viewer := range []int{1, ashlock.NoSeat} {
			testkit.Equal(t, other.View(viewer), plain.View(viewer))
		}
		testkit.Equal(t, other.String(), plain.String())
	}
}

func TestHiddenMovesLookAlikeToEveryoneElse(t *testing.T) {
	shown := map[int]bool{3: true, 7: true, 11: true, 13: true}
	for seed := range uint64(10) {
		r := dice.Seeded(seed)
		for _, round := range playRounds(ashlock.Rules{BoldClaims: true}, seed) {
			for i, g := range round.states[:14] {
				mover, _ := g.Turn()
				for _, m := range g.AppendMoves(nil) {
					next := testkit.Must(g.Apply(r, m))
					for _, viewer := range []int{1 - mover, ashlock.NoSeat} {
						if v := next.View(viewer); !shown[i] && (v != round.states[i+1].View(viewer) || v.Events() != nil) {
							t.Fatalf("seed %d: %v shows through to seat %d:\n%v", seed, m, viewer, v)
						}
					}
				}
			}
		}
	}
}
