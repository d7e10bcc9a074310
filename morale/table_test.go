package morale_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func TestM14_AHostsColumnReplacesOnlyItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		faces := slices.Sorted(slices.Values(rapid.SliceOfN(rapid.SampledFrom([]morale.Reaction{morale.Fight, morale.Freeze, morale.Flee}), 6, 6).Draw(t, "faces")))
		count := map[morale.Reaction]int{}
		for _, reaction := range faces {
			count[reaction]++
		}
		var rules morale.Rules
		columns := map[morale.Doctrine]*morale.Column{
			morale.Generic: &rules.Reactions.Generic, morale.Offensive: &rules.Reactions.Offensive,
			morale.Defensive: &rules.Reactions.Defensive, morale.Flexible: &rules.Reactions.Flexible,
		}
		changed := morale.Doctrine(rapid.IntRange(int(morale.Generic), int(morale.Flexible)).Draw(t, "doctrine"))
		*columns[changed] = morale.Column{Fight: count[morale.Fight], Freeze: count[morale.Freeze], Flee: count[morale.Flee]}
		testkit.RoundTrip(t, rules)
		for doctrine := range columns {
			m := morale.Morale{State: morale.OutOfCommunications, Doctrine: doctrine}
			b := battleOf(morale.Unit{Name: "a", Morale: m})
			b.Clock.Rules = rules
			for i, want := range faces {
				if doctrine != changed {
					want = react(m, i+1).Reaction
				}
				_, conduct, err := b.React(always(i+1), "a")
				testkit.Equal(t, testkit.Must(conduct, err).Reaction, want)
			}
		}
	})
}

func TestM14_AColumnMustCoverTheSixFaces(t *testing.T) {
	for _, c := range []morale.Column{{Fight: 2, Flee: 3}, {Fight: 4, Flee: 3}, {Fight: -1, Freeze: 1, Flee: 6}, {Fight: math.MaxInt, Freeze: math.MaxInt, Flee: 8}} {
		_, _, err := morale.Rules{Reactions: morale.Table{Defensive: c}}.React(testkit.NoRand(t), morale.Morale{State: morale.OutOfCommand})
		testkit.Refused(t, err, morale.ErrInvalid, "defensive", "six faces")
	}
}
