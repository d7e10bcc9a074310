package morale_test

import (
	"context"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func draw(t *rapid.T, what string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, what) }

func anyMorale(t *rapid.T) morale.Morale {
	return morale.Morale{
		State:    morale.State(draw(t, "state", 0, 3)),
		Doctrine: morale.Doctrine(draw(t, "doctrine", 0, 4)),
		Habitat:  morale.Habitat(draw(t, "habitat", 0, 1)),
		Tier:     draw(t, "tier", 0, 3), Spirit: draw(t, "spirit", 0, 4),
		Cardinal: draw(t, "cardinal", 0, 4), Fixed: draw(t, "fixed", 0, 4), Mutable: draw(t, "mutable", 0, 4),
	}
}

func anyLeader(t *rapid.T) *morale.Leader {
	return &morale.Leader{
		Spirit: draw(t, "leader's spirit", 0, 4), Fire: draw(t, "fire", 0, 7), Rhetoric: draw(t, "rhetoric", 0, 4),
		Cardinal: draw(t, "leader's cardinal", 0, 4), Fixed: draw(t, "leader's fixed", 0, 4),
		Mutable: draw(t, "leader's mutable", 0, 4),
	}
}

// always is a source of chance on which every d6 shows one face.
type always int

func (face always) IntN(int) int { return int(face) - 1 }

// rolled returns the number of dice that a check really rolls.
func rolled(t testkit.T, m morale.Morale, s morale.Situation) int {
	t.Helper()
	rec := dice.NewRecorder(always(1))
	_, result, err := m.Check(rec, s)
	pool, tn, poolErr := m.Pool(s)
	if err != nil || poolErr != nil {
		t.Fatalf("%v, %v", err, poolErr)
	}
	testkit.Equal(t, []int{int(pool), tn}, []int{len(rec.Faces()), result.TN})
	return len(rec.Faces())
}

func checked(m morale.Morale, face always, s morale.Situation) (morale.Morale, morale.Result) {
	next, result, err := m.Check(face, s)
	return testkit.Must(next, err), result
}

func TestM1_CheckIsAtTheThreatsTN(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, threat := anyMorale(t), draw(t, "threat", 0, 5)
		_, result, err := m.Check(testkit.Rand(t), morale.Situation{ThreatTier: threat})
		tn := max(5, 5+threat-m.Tier)
		testkit.Equal(t, testkit.Must(result, err).TN, tn)
		testkit.Equal(t, result.Passed, result.Roll.Value() >= tn)
	})
}

func TestM1_ExactOdds(t *testing.T) {
	for threat, want := range []*big.Rat{big.NewRat(19, 27), big.NewRat(91, 216), big.NewRat(2, 27)} {
		d := testkit.Must(odds.Of(context.Background(), func(r odds.Rand) (morale.State, error) {
			m, _, err := threeDice.Check(r, morale.Situation{ThreatTier: threat})
			return m.State, err
		}))
		testkit.Equal(t, d.P(morale.InCommunications).String(), want.String())
	}
}

func TestM2_PoolStartsWithOneFreeDie(t *testing.T) {
	testkit.Equal(t, rolled(t, morale.Morale{}, morale.Situation{}), 1)
}

func TestM3_LeaderAddsAtLeastOneDie(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, leader := anyMorale(t), anyLeader(t)
		added := rolled(t, m, morale.Situation{Leader: leader, Distance: 1}) - rolled(t, m, morale.Situation{})
		testkit.Equal(t, added, max(1, leader.Spirit))
	})
}

func TestM3_LeaderAddsNothingToOwnCheckOrOnceGone(t *testing.T) {
	b := battleOf(
		morale.Unit{Name: "chief", Leader: "chief", Morale: morale.Morale{Spirit: 2}},
		morale.Unit{Name: "spears", Leader: "chief"},
	)
	size := func(name string) int {
		_, events := played(b.Check(always(6), morale.Referee, name))
		return int(events[0].Result.Roll.Pool())
	}
	testkit.Equal(t, []int{size("chief"), size("spears")}, []int{3, 3})
	b = edit(b, func(u []morale.Unit) { u[0].Gone = true })
	testkit.Equal(t, size("spears"), 1)
}

func TestM4_RadiusIsFireScoreOrFour(t *testing.T) {
	for fire, radius := range []int{4, 1, 2, 3, 4, 5, 6, 7} {
		leader := &morale.Leader{Fire: fire}
		testkit.Equal(t, leader.Radius(), radius)
		testkit.Equal(t, rolled(t, morale.Morale{}, morale.Situation{Leader: leader, Distance: radius}), 2)
		testkit.Equal(t, rolled(t, morale.Morale{}, morale.Situation{Leader: leader, Distance: radius + 1}), 1)
	}
}

func TestM5_SpiritLessDamageButOneDieStays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := morale.Morale{Spirit: draw(t, "spirit", 0, 5), SpiritDamage: draw(t, "damage", 0, 12), Cardinal: 2}
		s := morale.Situation{Leader: &morale.Leader{Spirit: 3}}
		testkit.Equal(t, rolled(t, m, s), max(1, 1+3+2+m.Spirit-m.SpiritDamage))
	})
	testkit.Equal(t, rolled(t, morale.Morale{Spirit: 1}, morale.Situation{}), 2)
}

func TestM6_PhaseAddsItsQuality(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMorale(t)
		added := map[morale.Quality]int{morale.Cardinal: m.Cardinal, morale.Fixed: m.Fixed, morale.Mutable: m.Mutable}
		for phase, dice := range added {
			testkit.Equal(t, rolled(t, m, morale.Situation{Phase: phase}), 1+m.Spirit+dice)
		}
	})
}

func TestM12_StartsInCommunicationsAndObeys(t *testing.T) {
	var m morale.Morale
	testkit.Equal(t, m.State, morale.InCommunications)
	next, conduct, err := m.React(testkit.NoRand(t))
	testkit.Equal(t, testkit.Must(next, err), m)
	testkit.Equal(t, conduct, morale.Conduct{Act: morale.Obey})
	testkit.Equal(t, conduct.Manner(), morale.Manner{
		MayMelee: true, MaySeekMelee: true, MayShoot: true, MayParry: true, MayBrace: true, MayTakeCover: true,
	})
}

var ladder = []morale.State{morale.InCommunications, morale.OutOfCommunications, morale.OutOfCommand, morale.OutOfControl}

func TestM13_EachFailureIsOneStepDown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMorale(t)
		next, result, err := m.Check(testkit.Rand(t), morale.Situation{})
		want := m
		if !result.Passed {
			want.State = ladder[min(slices.Index(ladder, m.State)+1, 3)]
		}
		testkit.Equal(t, testkit.Must(next, err), want)
		testkit.Equal(t, result, morale.Result{Roll: result.Roll, TN: 5, Passed: result.Passed, From: m.State, To: want.State})
		testkit.Equal(t, result.Broke(), m.State == morale.OutOfCommand && !result.Passed)
	})
}

func TestM22_EachHitHealedIsOneStepUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, hits := anyMorale(t), draw(t, "hits", 0, 300)
		want := m
		want.State = ladder[max(slices.Index(ladder, m.State)-hits, 0)]
		testkit.Equal(t, testkit.Must(m.Heal(hits)), want)
	})
}

func TestM23_PlayerMayIgnoreOrAgreeForABonus(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		player, agreed := rapid.Bool().Draw(t, "player"), rapid.Bool().Draw(t, "agreed")
		m, result := checked(morale.Morale{Player: player}, 1, morale.Situation{Agreed: agreed})
		_, conduct, err := m.React(testkit.Rand(t))
		bonus := 0
		if player && agreed {
			bonus = 1
		}
		testkit.Equal(t, m.State, morale.OutOfCommunications)
		testkit.Equal(t, testkit.Must(conduct, err).BonusDice, bonus)
		testkit.Equal(t, []bool{result.Optional, conduct.Optional}, []bool{player && !agreed, player && !agreed})
	})
}

func TestM29_AgreementBindsFromTheFailedRoll(t *testing.T) {
	agreed := morale.Situation{Agreed: true}
	m, _ := checked(morale.Morale{Player: true}, 6, agreed)
	testkit.Equal(t, m.Bound, false)
	m, _ = checked(m, 1, agreed)
	m, _ = checked(m, 1, agreed)
	m, _ = checked(m, 6, morale.Situation{})
	testkit.Equal(t, testkit.Must(m.Heal(1)).Bound, true)
	testkit.Equal(t, testkit.Must(m.Heal(2)).Bound, false)
	m, _ = checked(m, 1, morale.Situation{})
	testkit.Equal(t, m.Bound, false)
	m, _ = checked(m, 1, agreed)
	testkit.Equal(t, m.Bound, false)
}

func TestResultString(t *testing.T) {
	say := func(m morale.Morale, face always) string {
		_, result := checked(m, face, morale.Situation{})
		return result.String()
	}
	testkit.Equal(t, say(morale.Morale{}, 5), "morale: 1 die [5] against TN 5: passes, still in communications")
	testkit.Equal(t, say(morale.Morale{State: morale.OutOfControl}, 4),
		"morale: 1 die [4] against TN 5: fails, still out of control")
	testkit.Equal(t, say(morale.Morale{Player: true}, 4),
		"morale: 1 die [4] against TN 5: fails, now out of communications unless the player ignores it")
}
