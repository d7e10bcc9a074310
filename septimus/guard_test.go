package septimus_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// rider is three hexes from bob, and next to him after "move 10,10".
var rider = figure{Name: "Rider", At: at(8, 10), Wounds: 9, Mounted: true}

func TestF28_ACavalryChargeMakesItsTargetCheck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mounted, face := rapid.Bool().Draw(t, "mounted"), draw(t, "face", 1, 6)
		tb := begin(t, "", side(with(rider, func(f *figure) { f.Mounted = mounted })), side(bob, dan))
		tb = tb.do("move 10,10").do("attack 2", face, 6)
		testkit.Equal(t, tb.one(septimus.Attacked).Charge, true)
		testkit.Equal(t, tb.checked(morale.FrighteningAttack), either(mounted, []id{2}, nil))
		testkit.Equal(t, tb.until(1).do("attack 2").checked(morale.FrighteningAttack), nil) // it stands still
	})
	engaged := begin(t, "", side(with(rider, func(f *figure) { f.At = ann.At })), side(bob)).do("move 10,9").do("attack 2")
	testkit.Equal(t, engaged.one(septimus.Attacked).Charge, false)
	archer := begin(t, "", side(with(rider, func(f *figure) { f.Range = 5 })), side(bob)).do("move 9,10").do("attack 2")
	testkit.Equal(t, archer.checked(morale.FrighteningAttack), nil)
}

func TestF29_GunfireMakesItsTargetCheck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gunner := figure{Name: "Gunner", At: at(draw(t, "x", 6, 10), 10), Range: 5, Firearm: rapid.Bool().Draw(t, "firearm")}
		tb := begin(t, "", side(gunner), side(bob)).do("attack 2", draw(t, "face", 1, 6), 1)
		testkit.Equal(t, tb.checked(morale.FrighteningAttack), either(gunner.Firearm, []id{2}, nil))
		testkit.Equal(t, tb.piece(2).State.Shaken(), gunner.Firearm)
	})
	testkit.Refused(t, scenario(side(with(ann, func(f *figure) { f.Firearm = true })), side(bob)).Validate(), septimus.ErrInvalid, "needs a range")
}

func TestF30_AParryAddsToDodgeAgainstBlowsUntilTheNextTurn(t *testing.T) {
	archer := with(dan, func(f *figure) { f.Range = 20 })
	tb := begin(t, "", side(ann), side(bob, archer)).do("parry")
	tb.refuses("attack 2", "already taken")
	testkit.Equal(t, tb.do("move 8,10").one(septimus.Attacked).TN, 5)
	tb = tb.until(2)
	testkit.Equal(t, tb.do("attack 1").one(septimus.Attacked).TN, 5)
	testkit.Equal(t, tb.until(3).do("attack 1").one(septimus.Attacked).TN, 4)
	testkit.Equal(t, tb.until(2).do("attack 1").one(septimus.Attacked).TN, 4)

	begin(t, "", side(ann), side(bob)).shake(2, 1).do("end", 5).refuses("parry", "fall back")
}

func TestF31_ABracedFigureStrikesFirstAtOneCharge(t *testing.T) {
	waiting := begin(t, "", side(rider), side(bob, dan))
	chose := waiting.until(2).do("brace")
	testkit.Equal(t, chose.actor(), 3) // it moves no further
	dithered := waiting.shake(2, 2).do("end", 3, 1)
	for _, braced := range []table{chose, dithered} {
		tb := braced.until(1).do("move 10,10").do("attack 2", 5)
		blows := tb.all(septimus.Attacked)
		testkit.Equal(t, []any{blows[0].Figure, blows[0].FirstStrike, blows[1].Figure, tb.all(septimus.Wounded)[0].Figure}, []any{id(2), true, id(1), id(1)})
	}
	testkit.Equal(t, chose.until(2).piece(2).Braced, false)

	pair := begin(t, "", side(rider, figure{Name: "Page", At: at(14, 10)}), side(bob)).until(3).do("brace")
	pair = pair.do("move 10,10").do("attack 3").do("move 12,10").do("attack 3")
	testkit.Equal(t, pair.one(septimus.Attacked).Figure, 2)

	frail := begin(t, "", side(with(rider, func(f *figure) { f.Wounds = 1 })), side(bob)).until(2).do("brace")
	frail = frail.do("move 10,10").do("attack 2", 5)
	testkit.Equal(t, []any{frail.piece(1).Fate, frail.piece(2).Wounds}, []any{septimus.Fallen, 9})
}

func TestF32_APlayerChoosesWhetherToFollowTheNextChecks(t *testing.T) {
	tb := begin(t, "", side(with(ann, func(f *figure) { f.Player = true })), side(bob))
	tb.refuses("ignore", "already chosen")
	tb.until(2).refuses("agree", "no player character")
	paralysed := func(tb table) bool { return tb.until(1, 3).piece(1).Conduct.Act == morale.Paralysed }
	testkit.Equal(t, paralysed(tb.shake(1, 3)), false)
	testkit.Equal(t, paralysed(tb.shake(1, 3).do("agree")), false) // the checks came first

	tb = tb.do("agree")
	tb.refuses("ignore", "in this turn")
	testkit.Equal(t, tb.Survivors(0).Figures[0].Agreed, true)
	testkit.Equal(t, paralysed(tb.shake(1, 3)), true)

	// A bound figure's turn waits for its player, who can withdraw from the next check but not the
	// last.
	tb = tb.shake(1, 2).until(1, 3, 5)
	testkit.Equal(t, tb.menu(), "[ignore end]")
	tb = tb.do("ignore")
	testkit.Equal(t, []any{tb.actor(), tb.until(1, 3, 5).piece(1).Conduct.Act}, []any{id(2), morale.Dither})
	testkit.Equal(t, paralysed(tb.shake(1, 1)), false)

	// The choice does not hold up the end of a turn.
	testkit.Equal(t, begin(t, "", side(with(ann, func(f *figure) { f.Player = true })), side(dan)).do("move 9,10").do("move 8,10").actor(), 2)
}

func TestTheBasicRulesHaveNoDefenceSecondWindOrChangeOfMind(t *testing.T) {
	hero := with(ann, func(f *figure) { f.Player, f.Tactics, f.WoundsTaken = true, 1, 5 })
	tb := beginWith(t, septimus.Rules{Basic: true}, "", side(hero), side(bob))
	for _, typed := range []string{"parry", "brace", "second wind", "agree"} {
		tb.refuses(typed, "basic rules")
	}
	tb = tb.shake(2, 2).do("end", 3, 1)
	testkit.Equal(t, tb.piece(2).Braced, false)
	says(t, tb.one(septimus.Reacted).Text, "do nothing")
}
