package morale_test

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

// generic returns the battle with the Generic doctrine for each unit that has none.
func generic(b morale.Battle) morale.Battle {
	return edit(b, func(u []morale.Unit) {
		for i := range u {
			u[i].Morale.Doctrine = cmp.Or(u[i].Morale.Doctrine, morale.Generic)
		}
	})
}

func TestVersion1SavesPlayOnInTheGenericColumn(t *testing.T) {
	b := testkit.SavedV1(t, "battle", generic(midBattle()))
	testkit.Golden(t, "resumed.golden", fightOn(t, dice.Seeded(2), b))
	testkit.RoundTrip(t, b)

	m := testkit.SavedV1(t, "morale", midBattle().Units()[1].Morale)
	testkit.Equal(t, react(m).Act, morale.Attack)
	clock := testkit.SavedV1(t, "clock", midBattle().Clock)
	testkit.Equal(t, testkit.Must(clock.NextPhase()).Phase, morale.Mutable)
}

func TestVersion1SaveWithASpellAndBonusDicePlaysOn(t *testing.T) {
	b := edit(generic(midBattle()), func(u []morale.Unit) { u[1].BonusDice, u[1].Morale.Compelled = 2, morale.Flee })
	fightOn(t, dice.Seeded(2), testkit.SavedV1(t, "compelled", b))
}

func TestVersion1SaveWithTwoSpellingsOfANameOpensWhole(t *testing.T) {
	saved := strings.NewReplacer("WHOLE", "Zoé", "APART", "Zoe\u0301", "LOUD", "ZOE\u0301").Replace(`{"units": [
		{"name": "WHOLE", "morale": {}, "sees": ["LOUD"]},
		{"name": "APART", "morale": {}, "leader": "WHOLE"},
		{"name": "Odo", "morale": {}, "leader": "LOUD"}]}`)
	var b morale.Battle
	testkit.Equal(t, json.Unmarshal([]byte(saved), &b), nil)
	testkit.Equal(t, b, generic(battleOf(
		morale.Unit{Name: "Zoé", Sees: []string{"Zoé (2)"}},
		morale.Unit{Name: "Zoé (2)", Leader: "Zoé"},
		morale.Unit{Name: "Odo", Leader: "Zoé (2)"},
	)))
}
