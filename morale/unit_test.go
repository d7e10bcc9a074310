package morale_test

import (
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func orderedWarband() morale.Battle {
	b := warband()
	b = edit(b, func(u []morale.Unit) { u[1].Morale.State, u[1].Morale.Order = morale.OutOfCommand, morale.Flee })
	b = edit(b, func(u []morale.Unit) { u[2].Gone = true })
	return b
}

func TestBattlePrintsItsUnits(t *testing.T) {
	testkit.Equal(t, orderedWarband().String(), `It is round 1 of the Cardinal phase.
chief: in communications
spears, led by chief: out of command, and ordered to flee
archers, led by chief: gone
knight: in communications`)
}

func TestM28_ReactingInABattleUsesUpTheOrder(t *testing.T) {
	before, want := orderedWarband(), orderedWarband()
	_, wantConduct, err := want.Units()[1].Morale.React(dice.Seeded(1))
	testkit.Equal(t, testkit.Must(wantConduct, err).Reaction, morale.Flee)
	want = edit(want, func(u []morale.Unit) { u[1].Morale.Order = 0 })

	after, conduct, err := before.React(dice.Seeded(1), " SPEARS ")
	testkit.Equal(t, testkit.Must(conduct, err), wantConduct)
	testkit.Equal(t, after, want)
	testkit.Equal(t, before, orderedWarband())
}

func TestOnlyAUnitOnTheFieldReacts(t *testing.T) {
	b, _, err := orderedWarband().React(testkit.NoRand(t), "archers")
	testkit.Refused(t, err, morale.ErrIllegal, "fallen or left")
	testkit.Equal(t, b, orderedWarband())
	_, _, err = b.React(testkit.NoRand(t), "ogre")
	testkit.Refused(t, err, morale.ErrInvalid, "ogre")
}
