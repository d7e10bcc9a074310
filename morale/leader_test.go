package morale_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func anyShaken(t *rapid.T) (morale.Morale, morale.Situation) {
	m := anyMorale(t)
	m.State, m.SpiritDamage = ladder[draw(t, "step", 1, 3)], draw(t, "damage", 0, 2)
	s := morale.Situation{ThreatTier: draw(t, "threat", 0, 4), Phase: morale.Quality(draw(t, "phase", 0, 2)), Leader: anyLeader(t)}
	s.Distance = draw(t, "distance", 0, s.Leader.Radius())
	return m, s
}

func TestM19_DirectRollsTheOrdersQualityPlusSpirit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, s := anyShaken(t)
		s.Leader.Rhetoric = 0
		order := morale.Reaction(draw(t, "order", 1, 3))
		quality := map[morale.Reaction]int{
			morale.Fight: s.Leader.Cardinal, morale.Freeze: s.Leader.Fixed, morale.Flee: s.Leader.Mutable,
		}
		next, result, err := m.Direct(testkit.Rand(t), s, order)
		want := m
		if result.Roll.Value() >= 5+max(0, s.ThreatTier-m.Tier) {
			want.Order = order
		}
		testkit.Equal(t, testkit.Must(next, err), want)
		testkit.Equal(t, int(result.Roll.Pool()), 1+quality[order]+s.Leader.Spirit)
		testkit.Equal(t, result.Order, want.Order)
		testkit.Equal(t, result.To, m.State)
	})
}

func TestM20_RallyRollsMutablePlusSpirit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, s := anyShaken(t)
		s.Leader.Rhetoric = 0
		next, result, err := m.Rally(testkit.Rand(t), s)
		want := m
		if result.Roll.Value() >= 5+max(0, s.ThreatTier-m.Tier) {
			want.State--
		}
		testkit.Equal(t, testkit.Must(next, err), want)
		testkit.Equal(t, int(result.Roll.Pool()), 1+s.Leader.Mutable+s.Leader.Spirit)
		testkit.Equal(t, []morale.State{result.From, result.To}, []morale.State{m.State, want.State})
	})
}

func TestM21_RhetoricAddsItsDice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, s := anyShaken(t)
		_, rally, _ := m.Rally(always(1), s)
		_, direct, _ := m.Direct(always(1), s, morale.Fight)
		testkit.Equal(t, int(rally.Roll.Pool()), 1+s.Leader.Mutable+s.Leader.Spirit+s.Leader.Rhetoric)
		testkit.Equal(t, int(direct.Roll.Pool()), 1+s.Leader.Cardinal+s.Leader.Spirit+s.Leader.Rhetoric)
	})
}

func TestM27_OnlyAShakenUnitInRadiusCanBeSteadied(t *testing.T) {
	shaken := morale.Morale{State: morale.OutOfCommand}
	for phrase, c := range map[string]struct {
		m morale.Morale
		s morale.Situation
	}{
		"it has no leader": {m: shaken},
		"it is not shaken": {s: morale.Situation{Leader: &morale.Leader{}}},
		"it is 5 hexes from its leader, whose command radius is 4 hexes": {
			shaken, morale.Situation{Leader: &morale.Leader{}, Distance: 5},
		},
	} {
		next, _, err := c.m.Rally(testkit.NoRand(t), c.s)
		testkit.Refused(t, err, morale.ErrIllegal, "morale: cannot rally the unit: "+phrase)
		testkit.Equal(t, next, c.m)
		next, _, err = c.m.Direct(testkit.NoRand(t), c.s, morale.Flee)
		testkit.Refused(t, err, morale.ErrIllegal, "morale: cannot direct the unit: "+phrase)
		testkit.Equal(t, next, c.m)
	}
}

func TestM27_LeaderOutOfControlSteadiesNobody(t *testing.T) {
	b := battleOf(
		morale.Unit{Name: "chief", Morale: morale.Morale{State: morale.OutOfControl, Spirit: 2, SpiritDamage: 2}},
		morale.Unit{Name: "spears", Leader: "chief", Morale: morale.Morale{State: morale.OutOfCommand}},
	)
	_, _, err := b.Rally(testkit.NoRand(t), "spears")
	testkit.Refused(t, err, morale.ErrIllegal, `"chief" is out of control`)
	testkit.Equal(t, rolled(t, b.Units()[1].Morale, testkit.Must(b.Situation("spears"))), 3)

	b = edit(b, func(u []morale.Unit) { u[0].Morale.Player = true })
	next, _ := played(b.Rally(always(6), "spears"))
	testkit.Equal(t, next.Units()[1].Morale.State, morale.OutOfCommunications)

	b = edit(b, func(u []morale.Unit) { u[0].Morale.Player, u[0].Gone = false, true })
	_, _, err = b.Direct(testkit.NoRand(t), "spears", morale.Fight)
	testkit.Refused(t, err, morale.ErrIllegal, `the leader "chief" has fallen or left`)
	b = edit(b, func(u []morale.Unit) { u[1].Leader = "" })
	_, _, err = b.Rally(testkit.NoRand(t), "spears")
	testkit.Refused(t, err, morale.ErrIllegal, "no leader")
}

func TestM28_OrderReplacesOneReaction(t *testing.T) {
	m := morale.Morale{State: morale.OutOfCommunications}
	ordered, result, err := m.Direct(always(6), morale.Situation{Leader: &morale.Leader{}}, morale.Freeze)
	testkit.Equal(t, testkit.Must(result, err).String(), "morale: 1 die [6] against TN 5: passes, will freeze this round")
	next, conduct, err := ordered.React(testkit.NoRand(t))
	testkit.Equal(t, testkit.Must(conduct, err), morale.Conduct{Reaction: morale.Freeze, Act: morale.Hold})
	testkit.Equal(t, next, m)
	testkit.Equal(t, testkit.Must(ordered.Heal(1)), morale.Morale{})
	testkit.Equal(t, testkit.Must(ordered.Heal(0)), ordered)
}

func TestM24_CommandIsFourFiguresPlusAModifier(t *testing.T) {
	testkit.Equal(t, testkit.Must(morale.Command{Weak: 16}.Batch()), []int{4, 4, 4, 4})
	testkit.Equal(t, testkit.Must(morale.Command{Important: 3}.Batch()), []int{1, 1, 1})
	testkit.Equal(t, testkit.Must(morale.Command{Modifier: 3, Weak: 16, Important: 3}.Batch()), []int{4, 4, 4, 4, 1, 1, 1})
	for modifier := -3; modifier <= 3; modifier++ {
		testkit.Equal(t, len(testkit.Must(morale.Command{Modifier: modifier, Weak: 99}.Batch())), 4+modifier)
	}
}

func TestM32_WeakTroopsAreSpreadEvenly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := morale.Command{
			Modifier: draw(t, "modifier", -3, 3), Weak: draw(t, "weak", 0, 40), Important: draw(t, "important", 0, 8),
		}
		got, err := c.Batch()
		free := 4 + c.Modifier - c.Important
		if free < 0 || free == 0 && c.Weak > 0 {
			testkit.Refused(t, err, morale.ErrIllegal, "cannot batch")
			return
		}
		want := []int{}
		for troop := range c.Weak { // deal them out like cards
			if troop < free {
				want = append(want, 0)
			}
			want[troop%free]++
		}
		for range c.Important {
			want = append(want, 1)
		}
		testkit.Equal(t, testkit.Must(got, err), want)
	})
}
