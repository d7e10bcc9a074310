package septimus_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

func TestF1_AFigureHasOneRecord(t *testing.T) {
	tb := begin(t, "7C", side(mara), side(figure{Name: "Bob", At: bob.At}))
	testkit.Equal(t, tb.piece(2).Figure, figure{Name: "Bob", At: bob.At, Troops: 1, Wounds: 1, Dodge: 4, Damage: 1, Speed: 4})

	// A card, a die and a lost stake all come from the same points, and a stake past them from the wounds.
	tb = begin(t, "7C", side(with(mara, func(f *figure) { f.Rogue, f.Tactics = true, 3 })), side(bob))
	tb = tb.do("play 7C 2").do("boost").do("backstab 2 texas 2 offer 5").do("check").do("bet").do("fold")
	testkit.Equal(t, [3]int{tb.piece(1).Tactics, tb.piece(1).Wounds, tb.piece(2).Wounds}, [3]int{0, 8, 6})
}

func TestF2_TroopsShareAFigure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		troops, each := draw(t, "troops", 2, 5), draw(t, "wounds", 1, 3)
		lost := draw(t, "lost", 1, troops*each-1)
		tb := begin(t, "", side(with(ann, func(f *figure) { f.Troops, f.Wounds = troops, each })), side(bob))
		testkit.Equal(t, tb.piece(1).Wounds, troops*each)
		want := 1
		if troops*each-lost > each {
			want = 2
		}
		testkit.Equal(t, tb.then(tb.Wound(rolls(5), 1, lost)).do("attack 2").pool(septimus.Attacked), want)
	})
}

func TestF3_TheFieldIsOpenHexes(t *testing.T) {
	tb := begin(t, "", side(ann), side(dan))
	rings := map[int]int{}
	for _, h := range tb.seen().Reach(1) {
		rings[h.Distance(ann.At)]++
	}
	testkit.Equal(t, rings, map[int]int{1: 6, 2: 12, 3: 18, 4: 24})
	testkit.Equal(t, []int{at(0, 0).Distance(at(0, 1)), at(0, 0).Distance(at(1, 1)), at(1, 0).Distance(at(0, 1))}, []int{1, 2, 1})

	near, far := figure{Name: "Near", At: at(16, 10)}, figure{Name: "Far", At: at(17, 10)}
	for sight, want := range map[int][]id{0: {2}, 7: {2, 3}} {
		tb = beginWith(t, septimus.Rules{Sight: sight}, "", side(ann, near, far), side(dan))
		tb.refuses("move 25,10", "Dan is at 25,10")
		testkit.Equal(t, tb.shake(1, 3).checked(morale.Panic), want)
	}

	tb = begin(t, "", side(with(ann, func(f *figure) { f.Tier = 1 })), side(with(dan, func(f *figure) { f.Tier = 2 }), bob))
	testkit.Equal(t, tb.shake(1, 1).one(septimus.Checked).TN, 6)
	testkit.Equal(t, tb.then(tb.Remove(rolls(5), 2)).shake(1, 1).one(septimus.Checked).TN, 5)
}

func TestF4_TurnsGoByInitiative(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		figures := make([]figure, 5)
		for i := range figures {
			figures[i] = figure{Name: fmt.Sprint("F", i), At: at(i, 0), Initiative: draw(t, "initiative", -1, 1)}
		}
		tb := begin(t, "", figures[:2], figures[2:])
		for initiative := 1; initiative >= -1; initiative-- {
			for i, f := range figures {
				if f.Initiative == initiative {
					testkit.Equal(t, [2]int{int(tb.actor()), tb.seen().Round()}, [2]int{i + 1, 1})
					tb = tb.do("end")
				}
			}
		}
		testkit.Equal(t, tb.seen().Round(), 2)
	})

	// Quicksilver takes Bob's initiative below Dan's, from the next round.
	tb := begin(t, "", side(fox), side(bob, dan)).do("quicksilver 2 quick 1").do("bet").do("fold").do("end")
	testkit.Equal(t, tb.actor(), 2)
	testkit.Equal(t, tb.until(1).do("end").actor(), 3)
}

func TestF5_OneClockEndsPhasesAndCards(t *testing.T) {
	tb := beginWith(t, septimus.Rules{Morale: morale.Rules{PhaseRounds: 2}}, "7D", side(mara), side(dan)).do("play 7D 1")
	tb = tb.until(1)
	testkit.Equal(t, tb.seen().Status(1).Dodge, 3)
	tb = tb.until(1)
	testkit.Equal(t, tb.seen().Clock().Phase, morale.Fixed)
	testkit.Equal(t, tb.checked(morale.NewPhase), []id{1, 2})
	testkit.Equal(t, tb.seen().Status(1), invoke.Status{})

	chief := with(bob, func(f *figure) { f.Named = true })
	tb = begin(t, "7D", side(mara), side(chief, dan)).do("play 7D 1")
	for face, dodge := range map[int]int{1: 0, 2: 3} { // in the first round, only a 1 ends the phase
		testkit.Equal(t, tb.then(tb.Wound(rolls(face, 5), 2, 9)).seen().Status(1).Dodge, dodge)
	}
}

func TestF6_AMoveAndAnActionInEitherOrder(t *testing.T) {
	tb := begin(t, "", side(ann), side(with(bob, func(f *figure) { f.At = at(15, 10) })))
	tb.refuses("move 10,15", "10,15 is 5 hexes from Ann, who can go 4")
	testkit.Equal(t, tb.do("move 14,10").do("attack 2").actor(), 2)
	testkit.Equal(t, tb.do("move 10,14").do("move 10,18").actor(), 2)
	tb = tb.do("move 14,10").until(1).do("attack 2")
	tb.refuses("attack 2", "already taken this turn's action")
	testkit.Equal(t, tb.do("move 10,10").actor(), 2)

	// The only way to 12,10 in two steps is through Bob.
	slow := with(ann, func(f *figure) { f.Speed = 2 })
	testkit.Equal(t, begin(t, "", side(slow, bob), side(dan)).do("move 12,10").piece(1).At, at(12, 10))
	begin(t, "", side(slow), side(bob)).refuses("move 12,10", "foes block")
}

func TestF18_TheEnd(t *testing.T) {
	tb := begin(t, "", side(with(ann, func(f *figure) { f.At = at(3, 10) })), side(dan)).do("leave")
	result, over := tb.seen().Result()
	testkit.Equal(t, []any{result, over, tb.Score(0), tb.piece(1).Fate}, []any{septimus.Result{Winner: 1, Name: "Them", Loser: "Us", Fled: 1}, true, -1.0, septimus.Departed})
	testkit.Equal(t, tb.one(septimus.Left).Figure, 1)
	tb.refuses("end", "the fight is over")
	begin(t, "", side(with(ann, func(f *figure) { f.At = at(4, 10) })), side(dan)).refuses("leave", "cannot get off the field")

	for option, rounds := range map[int]int{0: 30, 2: 2} {
		tb = beginWith(t, septimus.Rules{Rounds: option}, "", side(ann), side(dan))
		for range 2 * rounds {
			tb = tb.do("end")
		}
		result, over = tb.seen().Result()
		testkit.Equal(t, []any{result, over, tb.Score(0)}, []any{septimus.Result{Winner: septimus.NoSeat, OutOfTime: true}, true, 0.0})
	}
}

func TestF19_TheRefereeActsBetweenMoves(t *testing.T) {
	follower := figure{Name: "Imp", At: at(26, 10), Leader: "Dan", Habitat: morale.Underground}
	tb, r := begin(t, "", side(ann), side(dan, follower)), rolls(5)

	hurt := tb.then(tb.Wound(r, 1, 4)).shake(1, 2)
	healed := hurt.then(hurt.Heal(r, 1, 1))
	testkit.Equal(t, []any{healed.piece(1).Wounds, healed.piece(1).State, healed.Step()}, []any{6, morale.OutOfCommunications, 4})
	testkit.Equal(t, tb.then(tb.Wound(r, 2, 99)).checked(morale.LeaderLost), []id{3})
	testkit.Equal(t, tb.then(tb.Remove(r, 2)).checked(morale.LeaderLost), []id{3})
	testkit.Equal(t, tb.then(tb.Remove(r, 1)).Score(1), 1)
	testkit.Equal(t, tb.then(tb.Place(r, 3, at(0, 0))).piece(3).At, at(0, 0))
	testkit.Equal(t, tb.then(tb.CallCheck(r, morale.BrightLight)).checked(morale.BrightLight), []id{3})
	testkit.Equal(t, tb.then(tb.NextPhase(r)).checked(morale.NewPhase), []id{1, 2, 3})

	joined := tb.then(tb.Add(dice.Seeded(1), 1, with(mara, func(f *figure) { f.At, f.Leader, f.Initiative = at(1, 1), "DAN", 9 })))
	cards, _ := joined.View(1).Cards(4)
	testkit.Equal(t, []any{cards.Hand.Len(), joined.piece(4).Figure.Leader, joined.until(4).seen().Round()}, []any{7, "Dan", 2})

	last := tb.then(tb.then(tb.NextPhase(r)).NextPhase(r))
	gambling := begin(t, "", side(fox), side(bob)).do("backstab 2 quick 1")
	none := testkit.NoRand(t)
	errOf := func(_ septimus.Fight, err error) error { return err }
	for why, err := range map[string]error{
		"there is no figure 9":        errOf(tb.Wound(none, 9, 1)),
		"Dan is at 25,10":             errOf(tb.Place(none, 1, dan.At)),
		"off the field":               errOf(tb.Add(none, 0, figure{Name: "Eve", At: at(30, 0)})),
		"named twice":                 errOf(tb.CallCheck(none, morale.Referee, 1, 1)),
		"lasts to the end":            errOf(last.NextPhase(none)),
		"must wait for the gamble":    errOf(gambling.Heal(none, 1, 1)),
		"Imp is no longer on the fie": errOf(tb.then(tb.Remove(r, 3)).Remove(none, 3)),
	} {
		testkit.Refused(t, err, septimus.ErrIllegal, why)
	}
	for why, to := range map[string]hex{"column must be from 0 to 49": at(50, 0), "row must be from 0 to 49": at(0, 50)} {
		testkit.Refused(t, errOf(tb.Apply(none, septimus.Move{Kind: septimus.TravelMove, To: to})), septimus.ErrInvalid, why)
	}
	testkit.Refused(t, errOf(tb.Heal(none, 1, 0)), septimus.ErrInvalid, "number of wounds")
	testkit.Refused(t, errOf(tb.Add(none, 0, figure{Name: "dan"})), septimus.ErrInvalid, "two figures are named")
}

func TestRouteIsTheWayThatAMoveTakes(t *testing.T) {
	// Of the two ways from 10,10 to 11,9, the route is the one that the foe does not watch.
	for watcher, between := range map[hex]hex{at(9, 9): at(11, 10), at(12, 10): at(10, 9)} {
		v := begin(t, "", side(ann), side(with(bob, func(f *figure) { f.At = watcher }))).View(0)
		testkit.Equal(t, v.Route(at(11, 9)), []hex{at(10, 10), between, at(11, 9)})
		for _, barred := range []hex{watcher, at(10, 10), at(0, 0), at(-1, 10)} {
			testkit.Equal(t, v.Route(barred), nil)
		}
	}
	testkit.Equal(t, septimus.View{}.Route(at(1, 1)), nil)
}

func TestF22_AFigureTakesTheSafestOfTheShortestWays(t *testing.T) {
	// Two ways of two steps lead from 10,10 to 11,9. A foe watches one of them.
	for _, watcher := range []hex{at(9, 8), at(12, 10), at(10, 8), at(11, 11)} {
		tb := begin(t, "", side(ann), side(with(bob, func(f *figure) { f.At = watcher })))
		testkit.Equal(t, len(tb.do("move 11,9").all(septimus.Attacked)), 0)
	}
	tb := begin(t, "", side(ann), side(with(bob, func(f *figure) { f.At = at(11, 9) })))
	testkit.Equal(t, len(tb.do("move 12,10").all(septimus.Attacked)), 1)

	// The quickest ways off the field pass Bob, and a longer one does not.
	tb = begin(t, "", side(with(ann, func(f *figure) { f.At = at(2, 10) })), side(with(bob, func(f *figure) { f.At = at(0, 10) })))
	testkit.Equal(t, len(tb.do("leave").all(septimus.Attacked)), 0)
}
