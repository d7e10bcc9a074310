package invoke_test

import (
	"strconv"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/invoke"
)

// veteran is an encounter in which a lasting ace has shielded Bran for a number of rounds.
func veteran(rounds int) invoke.Encounter {
	c := mara
	c.Tactics = 1_000_000
	e := round(dealt(invoke.Rules{}, c, card("JD"), card("7D")), "JD aspect", "Bran")
	for range rounds - 1 {
		e = round(e, "AD", "Bran")
	}
	return e
}

func BenchmarkPlay(b *testing.B) {
	for _, rounds := range []int{1, 100, 10000} {
		b.Run("rounds="+strconv.Itoa(rounds), func(b *testing.B) {
			e, r, m, targets := veteran(rounds), dice.Seeded(1), move("7D"), at("Bran")
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := e.Play(r, m, targets...); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAPlayAllocatesNoMoreAfterManyRounds(t *testing.T) {
	r, m, targets := dice.Seeded(1), move("7D"), at("Bran")
	allocs := func(e invoke.Encounter) float64 {
		return testing.AllocsPerRun(20, func() { played(e.Play(r, m, targets...)) })
	}
	testkit.Equal(t, allocs(veteran(1000)), allocs(veteran(1)))
}
