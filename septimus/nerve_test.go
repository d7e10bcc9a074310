package septimus_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

func TestF16_ConductLimitsATurn(t *testing.T) {
	// Bob, some steps down the ladder, begins his turn with these dice.
	react := func(steps int, faces ...int) table {
		tb := begin(t, "", side(ann, figure{Name: "Eve", At: at(17, 10), Wounds: 9}), side(with(bob, func(f *figure) { f.Hates = "Eve" }), dan))
		return tb.shake(3, steps).do("end").do("end", faces...)
	}
	attack := react(1, 1, 5)
	testkit.Equal(t, []any{attack.one(septimus.Reacted).Act, attack.one(septimus.Attacked).Target, attack.actor()}, []any{morale.Attack, id(1), id(4)})

	hold := react(1, 3)
	testkit.Equal(t, hold.menu(), "[attack 1 parry brace end]")
	hold.refuses("move 12,10", "stand fast")

	fallBack := react(1, 5)
	fallBack.refuses("end", "fall back")
	fallBack.refuses("attack 1", "fall back")

	charge := react(2, 1) // at his hated foe, twice the length of a move away
	testkit.Equal(t, []any{charge.piece(3).At.Distance(at(17, 10)), charge.all(septimus.Attacked)[0].Figure}, []any{1, id(1)})
	testkit.Equal(t, react(2, 3, 5).piece(3).At, bob.At)      // he dithers
	testkit.Equal(t, react(3, 3).piece(3).At, bob.At)         // he is paralysed
	testkit.Equal(t, len(react(3, 5).all(septimus.Moved)), 2) // he is routed, at full speed

	berserk := begin(t, "", side(with(dan, func(f *figure) { f.Initiative = 1 })), side(ann, bob)).shake(2, 3).do("end", 1, 5)
	testkit.Equal(t, berserk.one(septimus.Attacked).Target, 3)

	// A cleric's order takes the place of a reaction, and stops a leader from rallying.
	follower := figure{Name: "Cy", At: at(12, 10), Leader: "Bob"}
	tb := begin(t, "7S", side(mara), side(bob, follower))
	tb = tb.then(tb.CallCheck(rolls(1), morale.Referee, 3))
	testkit.Equal(t, tb.do("end").do("rally 3").piece(3).State, morale.InCommunications)
	testkit.Equal(t, strings.Contains(tb.do("end").menu(), "rally 3 direct 3 fight direct 3 freeze direct 3 flee"), true)
	testkit.Equal(t, tb.do("end").do("direct 3 freeze").do("end", 1).one(septimus.Reacted).Act, morale.Hold)
	for _, order := range []string{"flee", "freeze"} {
		tb.do("play 7S "+order+" 2").do("end").refuses("rally 3", "cannot direct or rally")
	}
	tb.then(tb.CallCheck(rolls(1), morale.Referee, 2)).do("end", 3).refuses("direct 3 fight", "cannot direct or rally")
}

func TestF17_AFigureChecksOnceForAFriendOutOfControl(t *testing.T) {
	near, far := figure{Name: "Near", At: at(24, 10)}, figure{Name: "Far", At: at(15, 10)}
	tb := begin(t, "", side(ann), side(dan, near, far)).shake(2, 3)
	testkit.Equal(t, tb.checked(morale.Panic), []id{3})

	// Dan stays paralysed on a 3. Far comes into sight, and checks as the round ends.
	tb = tb.until(4, 3).do("move 19,10")
	testkit.Equal(t, tb.checked(morale.Panic), nil)
	tb = tb.do("end")
	testkit.Equal(t, tb.checked(morale.Panic), []id{4})
	testkit.Equal(t, tb.until(4, 3).do("end").checked(morale.Panic), nil)

	// Once he has recovered, a new break is a new cause.
	tb = tb.then(tb.Wound(rolls(5), 2, 1))
	testkit.Equal(t, tb.then(tb.Heal(rolls(5), 2, 1)).shake(2, 1).checked(morale.Panic), []id{3, 4})

	// That holds too for a friend who saw the first break, and comes back into sight after the second.
	tb = tb.then(tb.Place(rolls(5), 4, far.At))
	tb = tb.then(tb.Heal(rolls(5), 2, 1)).shake(2, 1)
	testkit.Equal(t, tb.until(4, 3).do("move 19,10").do("end").checked(morale.Panic), []id{4})
}

func TestF23_ConductOnTheMap(t *testing.T) {
	// Safety lies off the nearest edge, and so does a leader who is not there.
	edge := with(dan, func(f *figure) { f.At = at(23, 10) })
	for _, face := range []int{3, 5} {
		tb := begin(t, "", side(ann), side(edge, bob)).shake(2, 2).do("end", 5, face)
		testkit.Equal(t, tb.piece(2).Fate, septimus.Departed)
	}

	// A paralysed figure makes no opportunity attack, until it is back in communications.
	tb := begin(t, "", side(ann), side(bob)).shake(2, 3).do("end", 3)
	testkit.Equal(t, tb.do("move 6,10").piece(1).Wounds, 9)
	tb = tb.then(tb.Wound(rolls(5), 2, 3))
	testkit.Equal(t, tb.then(tb.Heal(rolls(5), 2, 3)).do("move 6,10").piece(1).Wounds, 8)

	// A player character is free, unless it agreed to follow its morale, which earns a die.
	player := with(bob, func(f *figure) { f.Player = true })
	testkit.Equal(t, begin(t, "", side(ann), side(player)).shake(2, 3).do("end", 3).do("attack 1").pool(septimus.Attacked), 1)
	player.Agreed = true
	testkit.Equal(t, begin(t, "", side(ann), side(player)).shake(2, 1).do("end", 1).do("attack 1").pool(septimus.Attacked), 2)

	// One that ignores its step obeys an order as if in communications, and is free once it saves.
	player.Agreed = false
	tb = begin(t, "7S", side(mara), side(player)).shake(2, 3).do("play 7S freeze 2").do("end")
	testkit.Equal(t, tb.one(septimus.Reacted).Act, morale.Hold)
	testkit.Equal(t, []any{tb.do("end", 6).piece(2).Conduct, tb.piece(2).State}, []any{morale.Conduct{}, morale.OutOfControl})

	// When nobody has a choice, the fight still stops now and then.
	tb = beginWith(t, septimus.Rules{Rounds: 200}, "", side(ann), side(dan)).shake(1, 3).shake(2, 3).do("end", 3)
	testkit.Equal(t, []any{tb.menu(), len(tb.seen().Events()) < 250}, []any{"[end]", true})
}

func TestF23_AChargeReachesSpeedPlusOne(t *testing.T) {
	// Bob must attack. Ann is two hexes west of him, and Eve, whom he hates, is to the east.
	react := func(eve hex) table {
		party := side(with(ann, func(f *figure) { f.At = at(9, 10) }), figure{Name: "Eve", At: eve, Wounds: 9})
		return begin(t, "", party, side(with(bob, func(f *figure) { f.Hates = "Eve" }), dan)).shake(3, 1).do("end").do("end", 1, 5)
	}
	testkit.Equal(t, react(at(16, 10)).one(septimus.Attacked).Target, 2)
	testkit.Equal(t, react(at(17, 10)).do("move 10,10").one(septimus.Attacked).Target, 1)
}

func TestF23_AFigureFallsBackFromTheWorstFoesOrToALeaderInSight(t *testing.T) {
	for leader, want := range map[hex][]hex{at(21, 10): {at(11, 10), at(19, 10)}, at(22, 10): {at(11, 10)}} {
		weak, strong := figure{Name: "Imp", At: at(9, 10)}, figure{Name: "Ogre", At: at(25, 10), Tier: 1}
		tb := begin(t, "", side(weak, strong), side(figure{Name: "Bob", At: at(15, 10), Leader: "Cy"}, figure{Name: "Cy", At: leader}))
		tb = tb.then(tb.CallCheck(rolls(1), morale.Referee, 3)).do("end").do("end", 5)
		inRow := slices.DeleteFunc(tb.seen().Reach(3), func(h hex) bool { return h.Y != 10 })
		slices.SortFunc(inRow, func(a, b hex) int { return a.X - b.X })
		testkit.Equal(t, inRow, want)
	}
}

func TestF23_SafetyIsOffTheNearestEdge(t *testing.T) {
	run := func(from hex) septimus.Piece { // two moves of four hexes
		return begin(t, "", side(ann), side(figure{Name: "Cy", At: from, Wounds: 9}, dan)).shake(2, 2).do("end", 5).piece(2)
	}
	for _, from := range []hex{at(7, 10), at(22, 9), at(15, 7), at(15, 13)} {
		if p := run(from); p.Fate != septimus.Departed {
			t.Errorf("from %v, eight hexes from safety, the figure ran only to %v", from, p.At)
		}
	}
	testkit.Equal(t, run(at(10, 9)).At.Y, 1) // the top edge is one hex nearer than the left
}

func TestF16_AFigureWithNoDoctrineReactsByItsStrongestQuality(t *testing.T) {
	knight := with(dan, func(f *figure) { f.Primacies.Cardinal = 3 })
	for usual, want := range map[morale.Doctrine]morale.Reaction{0: morale.Fight, morale.Generic: morale.Freeze} {
		tb := beginWith(t, septimus.Rules{Morale: morale.Rules{Doctrine: usual}}, "", side(ann), side(knight))
		tb = tb.then(tb.CallCheck(rolls(1), morale.Referee, 2))
		testkit.Equal(t, tb.do("end", 3).one(septimus.Reacted).Order, want)
	}
}
