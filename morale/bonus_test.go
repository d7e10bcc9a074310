package morale_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func TestM4_ARaisedScoreCountsInFull(t *testing.T) {
	for distance, want := range map[int]dice.Pool{8: 2, 9: 1} {
		b := battleOf(morale.Unit{Name: "follower", Leader: "cleric", Distance: distance}, morale.Unit{Name: "cleric", Fire: 8})
		b.Clock.Elapsed = 4
		_, events := played(b.EndRound(always(6)))
		testkit.Equal(t, events[1].Result.Roll.Pool(), want)
	}
}

func TestM31_ABattleHoldsACompulsion(t *testing.T) {
	for order, act := range map[morale.Reaction]morale.Act{
		morale.Fight: morale.Attack, morale.Freeze: morale.Hold, morale.Flee: morale.FallBack,
	} {
		b := warband()
		b = edit(b, func(u []morale.Unit) { u[0].Morale.Compelled, u[1].Morale.State = order, morale.OutOfCommand })
		b, conduct, err := b.React(testkit.NoRand(t), "chief")
		testkit.Equal(t, testkit.Must(conduct, err), morale.Conduct{Reaction: order, Act: act})
		testkit.Equal(t, b.Units()[0].String(), "chief: in communications, and compelled to "+order.String())

		_, _, errRally := b.Rally(always(6), "spears")
		_, _, errDirect := b.Direct(always(6), "spears", morale.Fight)
		for _, err := range []error{errRally, errDirect} {
			if order == morale.Fight {
				testkit.Equal(t, err, nil)
			} else {
				testkit.Refused(t, err, morale.ErrIllegal, "must "+order.String())
			}
		}
	}
}

func TestM33_BonusDiceGoOnOneRoll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bonus := draw(t, "bonus", 1, 5)
		pool, _, err := morale.Morale{SpiritDamage: 9}.Pool(morale.Situation{BonusDice: bonus})
		testkit.Equal(t, testkit.Must(pool, err), dice.Pool(1+bonus))

		plain := warband()
		plain = edit(plain, func(u []morale.Unit) { u[1].Morale.State = morale.OutOfControl })
		for _, c := range []struct {
			roller, other int
			roll          func(morale.Battle) (morale.Battle, []morale.Event, error)
		}{
			{1, 0, func(b morale.Battle) (morale.Battle, []morale.Event, error) {
				return b.Check(always(1), morale.Referee, "spears")
			}},
			{0, 1, func(b morale.Battle) (morale.Battle, []morale.Event, error) { return b.Rally(always(1), "spears") }},
			{0, 1, func(b morale.Battle) (morale.Battle, []morale.Event, error) {
				return b.Direct(always(1), "spears", morale.Flee)
			}},
		} {
			b, without := played(c.roll(plain))
			b = edit(b, func(u []morale.Unit) { u[c.roller].BonusDice, u[c.other].BonusDice = bonus, 7 })
			b, with := played(c.roll(b))
			testkit.Equal(t, with[0].Result.Roll.Pool(), without[0].Result.Roll.Pool()+dice.Pool(bonus))
			testkit.Equal(t, [2]int{b.Units()[c.roller].BonusDice, b.Units()[c.other].BonusDice}, [2]int{0, 7})
		}
	})
}
