package morale_test

import (
	"strconv"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

// threeDice is the free die, Spirit and the phase's quality.
var threeDice = morale.Morale{Spirit: 1, Cardinal: 1}

func BenchmarkCheck(b *testing.B) {
	r := dice.Seeded(1)
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := threeDice.Check(r, morale.Situation{ThreatTier: 1}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestCheckAllocatesNothing(t *testing.T) {
	r := dice.Seeded(1)
	testkit.Equal(t, testing.AllocsPerRun(100, func() {
		s := morale.Situation{Leader: &morale.Leader{Spirit: 17}}
		if _, result, err := threeDice.Check(r, s); err != nil || result.Roll.Pool() != 20 {
			t.Fatal(result, err)
		}
	}), 0)
}

// brittleRing is n units that each see their ten neighbours and cannot pass a
// check, so that the break of the first brings exactly 10n checks.
func brittleRing(n int) morale.Battle {
	units := make([]morale.Unit, n)
	for i := range units {
		units[i] = morale.Unit{Name: strconv.Itoa(i), ThreatTier: 2, Morale: morale.Morale{State: morale.OutOfCommand}}
	}
	for i := range units {
		for d := 1; d <= 5; d++ {
			units[i].Sees = append(units[i].Sees, units[(i+d)%n].Name, units[(i+n-d)%n].Name)
		}
	}
	units[0].Morale.State = morale.OutOfControl
	return battleOf(units...)
}

func BenchmarkPanic(b *testing.B) {
	for _, n := range []int{1000, 10000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			battle, r := brittleRing(n), dice.Seeded(1)
			b.ReportAllocs()
			for b.Loop() {
				if _, events, err := battle.Spread(r, "0"); err != nil || len(events) != 10*n {
					b.Fatal(len(events), err)
				}
			}
		})
	}
}

func BenchmarkReactAll(b *testing.B) {
	for _, n := range []int{300, 3000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			battle, r := brittleRing(n), dice.Seeded(1)
			for b.Loop() {
				if _, _, err := battle.ReactAll(r); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
