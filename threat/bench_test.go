package threat_test

import (
	"fmt"
	"testing"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

// after returns a table at which this many foes have been met and defeated, each with a card
// of the referee's spent. A gang then faces Ann, who holds the 9♣.
func after(t testkit.T, fights, members int) *table {
	tb := setup{hand: "9C", ann: threat.Hero{Talents: []threat.Talent{{Name: "Arm", Suit: deck.Clubs, Damage: 1}}}}.deal(t)
	for range fights {
		tb.burn(1)
		tb.do(tb.Hurt("Ogre", 10))
		tb.do(tb.Meet(ogre()))
	}
	tb.do(tb.Dismiss("Ogre"))
	tb.do(tb.Meet(gang(members)))
	return tb
}

// exchanger returns a function that plays one attack and its defence from the table.
func exchanger(tb *table) func() {
	attack, nine := threat.Attack{By: "Ann", Target: "Goblins"}, play("9C")
	return func() {
		a, _, err := tb.Attack(tb.r, attack, nine)
		if err == nil {
			_, _, err = a.Defend(tb.r, "Goblins", none)
		}
		if err != nil {
			tb.t.Fatalf("%v", err)
		}
	}
}

func BenchmarkExchange(b *testing.B) {
	for _, c := range []struct{ fights, gang int }{{0, 10}, {100, 10}, {10_000, 10}, {0, 1000}, {0, 1_000_000}} {
		b.Run(fmt.Sprintf("fights=%d/gang=%d", c.fights, c.gang), func(b *testing.B) {
			exchange := exchanger(after(b, c.fights, c.gang))
			b.ReportAllocs()
			for b.Loop() {
				exchange()
			}
		})
	}
}

func BenchmarkAttackMenu(b *testing.B) {
	tb := setup{hand: "9C 4C 6S 7S 2H", ann: knowing(cleave)}.deal(b)
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(tb.AttackMenu(annAttacks))
	}
}

// BenchmarkPace plays the sample's three fights 10,000 times on one core: 5,000 with each referee.
func BenchmarkPace(b *testing.B) {
	s := testkit.Must(threat.ParseScenario(threat.SampleFile()))
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(s.Pace(b.Context(), threat.PaceOptions{Runs: 5000, Workers: 1}))
	}
}

func TestAnExchangeAllocatesLittleAndNoMoreLater(t *testing.T) {
	first := testing.AllocsPerRun(10, exchanger(after(t, 0, 10)))
	testkit.Equal(t, testing.AllocsPerRun(10, exchanger(after(t, 100, 1_000_000))), first)
	if first > 12 {
		t.Errorf("an exchange allocates %v times", first)
	}
}

func TestAnOpposedPlayAllocatesNothing(t *testing.T) {
	attack, defence := threat.Effort{Cards: cards("5S 9S")}, threat.Effort{Ratings: ogre().Ratings}
	testkit.Equal(t, testing.AllocsPerRun(10, func() { oppose(attack, defence) }), 0)
}
