package morale_test

import (
	"cmp"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func TestM7_ThreePhasesAndTheLastGoesOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := morale.Rules{PhaseRounds: draw(t, "option", 0, 7)}
		length, clock := cmp.Or(rules.PhaseRounds, 5), morale.Clock{Rules: rules}
		for ended := 1; ended <= 30; ended++ {
			next, newPhase, err := clock.EndRound()
			clock = testkit.Must(next, err)
			phase := min(ended/length, 2)
			testkit.Equal(t, clock.Phase, []morale.Quality{morale.Cardinal, morale.Fixed, morale.Mutable}[phase])
			testkit.Equal(t, clock.Round(), ended-phase*length+1)
			testkit.Equal(t, newPhase, ended == length || ended == 2*length)
		}
	})
}

func TestM8_FallBeginsAPhaseOnADieUpToTheRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		round, face := draw(t, "round", 1, 8), draw(t, "face", 1, 6)
		clock := morale.Clock{Rules: morale.Rules{PhaseRounds: 8}, Phase: morale.Quality(draw(t, "phase", 0, 1)), Elapsed: round - 1}
		next, roll, err := clock.Fall(always(face))
		want := clock
		if face <= round {
			want.Phase, want.Elapsed = clock.Phase+1, 0
		}
		testkit.Equal(t, testkit.Must(next, err), want)
		testkit.Equal(t, roll, morale.PhaseRoll{Face: face, Round: round, NewPhase: face <= round})
	})
}

func TestM8_NoRollInTheThirdPhase(t *testing.T) {
	clock := morale.Clock{Phase: morale.Mutable, Elapsed: 9}
	next, roll, err := clock.Fall(testkit.NoRand(t))
	testkit.Equal(t, testkit.Must(next, err), clock)
	testkit.Equal(t, roll.String(), "no roll: the phase goes on")

	b := testkit.Must(morale.Battle{Clock: clock}.With(morale.Unit{Name: "chief", Named: true}))
	_, events := played(b.Fall(testkit.NoRand(t), "chief"))
	testkit.Equal(t, events, []morale.Event{{Kind: morale.Fell, Unit: "chief", Phase: morale.Mutable}})
}

func TestM8_HostMayStartAPhase(t *testing.T) {
	clock := testkit.Must(morale.Clock{Elapsed: 2}.NextPhase())
	testkit.Equal(t, clock.String(), "round 1 of the Fixed phase")
	clock = testkit.Must(clock.NextPhase())
	same, err := clock.NextPhase()
	testkit.Refused(t, err, morale.ErrIllegal, "Mutable phase lasts to the end")
	testkit.Equal(t, same, clock)
}

func TestClockLimits(t *testing.T) {
	for clock, phrase := range map[morale.Clock]string{
		{Elapsed: 5}:                           "from 0 to 4, not 5",
		{Elapsed: -1}:                          "not -1",
		{Phase: 3}:                             "no quality 3",
		{Phase: morale.Mutable, Elapsed: 1e6}:  "from 0 to 999999",
		{Rules: morale.Rules{PhaseRounds: -1}}: "rounds in a phase must be from 1 to 1000000",
	} {
		a, _, errRound := clock.EndRound()
		b, errPhase := clock.NextPhase()
		c, _, errFall := clock.Fall(testkit.NoRand(t))
		for _, err := range []error{errRound, errPhase, errFall, morale.Battle{Clock: clock}.Validate()} {
			testkit.Refused(t, err, morale.ErrInvalid, phrase)
		}
		testkit.Equal(t, []morale.Clock{a, b, c}, []morale.Clock{clock, clock, clock})
	}
	last := morale.Battle{Clock: morale.Clock{Phase: morale.Mutable, Elapsed: 999_999}}
	_, _, err := last.EndRound(testkit.NoRand(t))
	testkit.Refused(t, err, morale.ErrIllegal, "at most 1000000 rounds")
}
