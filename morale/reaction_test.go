package morale_test

import (
	"cmp"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

// react returns a unit's conduct on exactly these dice.
func react(m morale.Morale, faces ...int) morale.Conduct {
	return testkit.Must(dice.Try(faces, func(r dice.Rand) (morale.Conduct, error) {
		_, conduct, err := m.React(r)
		return conduct, err
	}))
}

func TestM14_ReactionTable(t *testing.T) {
	// The highest faces that give fight and freeze.
	for doctrine, top := range map[morale.Doctrine][2]int{
		morale.Generic: {2, 4}, morale.Offensive: {3, 5}, morale.Defensive: {1, 5}, morale.Flexible: {1, 3},
	} {
		for _, state := range ladder[1:] {
			testkit.Equal(t, state.Shaken(), true)
			for face := 1; face <= 6; face++ {
				want := morale.Flee
				if face <= top[0] {
					want = morale.Fight
				} else if face <= top[1] {
					want = morale.Freeze
				}
				_, conduct, err := morale.Morale{State: state, Doctrine: doctrine}.React(always(face))
				testkit.Equal(t, testkit.Must(conduct, err).Reaction, want)
				testkit.Equal(t, conduct.Face, face)
			}
		}
	}
}

func TestM14_TheOneStrongestQualityPicksTheColumn(t *testing.T) {
	column := func(m morale.Morale, usual morale.Doctrine) (reactions []morale.Reaction) {
		m.State = morale.OutOfCommunications
		b := battleOf(morale.Unit{Name: "a", Morale: m})
		b.Clock.Rules.Doctrine = usual
		for face := 1; face <= 6; face++ {
			after, conduct, err := b.React(always(face), "a")
			testkit.Equal(t, testkit.Must(after, err), b)
			if usual == 0 {
				testkit.Equal(t, react(m, face), conduct)
			}
			reactions = append(reactions, conduct.Reaction)
		}
		return reactions
	}
	for m, want := range map[morale.Morale]morale.Doctrine{
		{Cardinal: 3}: morale.Offensive, {Cardinal: 1, Fixed: 2, Mutable: 1}: morale.Defensive, {Fixed: 1, Mutable: 2}: morale.Flexible,
		{}: morale.Generic, {Cardinal: 2, Fixed: 2}: morale.Generic, {Cardinal: 1, Fixed: 2, Mutable: 2}: morale.Generic,
		{Cardinal: 3, Doctrine: morale.Generic}: morale.Generic, {Cardinal: 3, Doctrine: morale.Flexible}: morale.Flexible,
	} {
		testkit.Equal(t, column(m, 0), column(morale.Morale{Doctrine: want}, 0))
		testkit.Equal(t, column(m, morale.Defensive), column(morale.Morale{Doctrine: cmp.Or(m.Doctrine, morale.Defensive)}, 0))
	}
}

func TestM14_CardinalKnights(t *testing.T) {
	var knights morale.Morale
	if err := knights.Doctrine.UnmarshalText([]byte("Cardinal")); err != nil {
		t.Fatal(err)
	}
	knights, _ = checked(knights, 1, morale.Situation{Phase: morale.Fixed})
	testkit.Equal(t, []morale.Act{react(knights, 4).Act, react(knights, 2).Act}, []morale.Act{morale.Hold, morale.Attack})
}

// A plan is all that a program reads from a conduct.
type plan struct {
	Act     morale.Act
	Targets []morale.Target
	Routes  []morale.Route
	Manner  morale.Manner
}

func planOf(state morale.State, faces ...int) plan {
	c := react(morale.Morale{State: state}, faces...)
	return plan{c.Act, c.Targets(), c.Routes(), c.Manner()}
}

// Faces of the Generic column.
const fight, freeze, flee = 1, 3, 5

func TestM15_OutOfCommunicationsKeepsItsHead(t *testing.T) {
	testkit.Equal(t, planOf(morale.OutOfCommunications, fight), plan{
		morale.Attack, []morale.Target{morale.EngagedFoe, morale.HatedFoeWithinCharge, morale.NearestFoe},
		[]morale.Route{morale.TowardFoe}, morale.Manner{MayMelee: true, MaySeekMelee: true, MayShoot: true},
	})
	testkit.Equal(t, planOf(morale.OutOfCommunications, freeze), plan{
		morale.Hold, []morale.Target{morale.EngagedFoe}, nil,
		morale.Manner{MayMelee: true, MayParry: true, MayBrace: true, MayShoot: true, MayTakeCover: true},
	})
	testkit.Equal(t, planOf(morale.OutOfCommunications, flee), plan{
		morale.FallBack, nil, []morale.Route{morale.ToLeaderInSight, morale.ClearOfWorstFoes, morale.ToSafety},
		morale.Manner{Disengages: true, MayPickRoute: true},
	})
}

func TestM16_OutOfCommandIsReckless(t *testing.T) {
	testkit.Equal(t, planOf(morale.OutOfCommand, fight), plan{
		morale.Charge, []morale.Target{morale.HatedFoe, morale.NearestFoe}, []morale.Route{morale.TowardFoe},
		morale.Manner{MayMelee: true, MaySeekMelee: true, Reckless: true},
	})
	brace := plan{Act: morale.Brace, Manner: morale.Manner{MayBrace: true}}
	shoot := plan{morale.Shoot, []morale.Target{morale.NearestFoe}, nil, morale.Manner{MayShoot: true}}
	for i, want := range []plan{brace, brace, shoot, shoot, {Act: morale.Dither}, {Act: morale.Dither}} {
		testkit.Equal(t, planOf(morale.OutOfCommand, freeze, i+1), want)
	}
	run := func(act morale.Act, route morale.Route) plan {
		return plan{act, nil, []morale.Route{route}, morale.Manner{Reckless: true}}
	}
	away, leader := run(morale.RunFromFoe, morale.AwayFromNearestFoe), run(morale.RunToLeader, morale.ToOwnLeader)
	safety := run(morale.RunToSafety, morale.ToSafety)
	for i, want := range []plan{away, away, leader, leader, safety, safety} {
		testkit.Equal(t, planOf(morale.OutOfCommand, flee, i+1), want)
	}
}

func TestM17_OutOfControlIsLost(t *testing.T) {
	testkit.Equal(t, planOf(morale.OutOfControl, fight), plan{
		morale.Berserk, []morale.Target{morale.NearestCreature}, []morale.Route{morale.TowardFoe},
		morale.Manner{MayMelee: true, MaySeekMelee: true, MayHitFriends: true, Reckless: true, ToTheDeath: true},
	})
	testkit.Equal(t, planOf(morale.OutOfControl, freeze), plan{Act: morale.Paralysed})
	testkit.Equal(t, planOf(morale.OutOfControl, flee), plan{
		morale.Rout, nil, []morale.Route{morale.AwayFromNearestFoe, morale.ToLeaderInSight, morale.ToSafety},
		morale.Manner{Reckless: true},
	})
}

func TestM30_BerserkAndDitheringTargets(t *testing.T) {
	testkit.Equal(t, planOf(morale.OutOfControl, fight).Targets, []morale.Target{morale.NearestCreature})
	testkit.Equal(t, planOf(morale.OutOfCommand, freeze, 3).Targets, []morale.Target{morale.NearestFoe})
}

func TestM31_CompelledUnitActsByItsStep(t *testing.T) {
	for i, want := range []morale.Conduct{
		{Act: morale.FallBack}, {Act: morale.FallBack}, {Act: morale.RunToSafety, ActFace: 6}, {Act: morale.Rout},
	} {
		want.Reaction = morale.Flee
		_, conduct, err := morale.Morale{State: ladder[i], Compelled: morale.Flee}.React(always(6))
		testkit.Equal(t, testkit.Must(conduct, err), want)
	}
}

func TestConductHandsOutItsOwnSlices(t *testing.T) {
	c := morale.Conduct{Act: morale.Charge}
	clear(c.Targets())
	clear(c.Routes())
	testkit.Equal(t, c.Targets()[0], morale.HatedFoe)
	testkit.Equal(t, c.Routes()[0], morale.TowardFoe)
}

func TestConductString(t *testing.T) {
	shaken := morale.OutOfCommand
	for want, c := range map[string]morale.Conduct{
		"it does what its leader wants":                       {},
		"it does act(99)":                                     {Act: 99},
		"freeze [3] [6]: it dithers, and does nothing":        react(morale.Morale{State: shaken}, 3, 6),
		"ordered to freeze [4]: it dithers, and shoots":       react(morale.Morale{State: shaken, Order: morale.Freeze}, 4),
		"it dithers, and shoots (the player may ignore this)": {Act: morale.Shoot, Optional: true},
		"it dithers, and shoots (+1 die for agreeing)":        {Act: morale.Shoot, BonusDice: 1},
	} {
		testkit.Equal(t, c.String(), want)
	}
}
