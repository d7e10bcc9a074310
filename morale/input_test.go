package morale_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func TestEveryNumberHasItsLimits(t *testing.T) {
	var m morale.Morale
	var s morale.Situation
	var ld morale.Leader
	for what, c := range map[string]struct {
		field *int
		top   int
	}{
		"the tier": {&m.Tier, 1000}, "the Spirit primacy": {&m.Spirit, 100}, "the Spirit damage": {&m.SpiritDamage, 100},
		"the Cardinal": {&m.Cardinal, 100}, "the Fixed": {&m.Fixed, 100}, "the Mutable": {&m.Mutable, 100},
		"the threat's tier": {&s.ThreatTier, 1000}, "the distance": {&s.Distance, 1_000_000},
		"the leader's Spirit": {&ld.Spirit, 100}, "the leader's Cardinal": {&ld.Cardinal, 100},
		"the leader's Fixed": {&ld.Fixed, 100}, "the leader's Mutable": {&ld.Mutable, 100},
		"the leader's Fire": {&ld.Fire, 1000}, "the leader's Rhetoric": {&ld.Rhetoric, 100},
	} {
		m, s, ld = morale.Morale{}, morale.Situation{Leader: &ld}, morale.Leader{}
		*c.field = c.top
		checked(m, 1, s)
		for _, *c.field = range []int{-1, c.top + 1, math.MinInt, math.MaxInt} {
			next, result, err := m.Check(testkit.NoRand(t), s)
			testkit.Refused(t, err, morale.ErrInvalid, "morale: "+what, fmt.Sprintf("to %d, not %d", c.top, *c.field))
			testkit.Equal(t, next, m)
			testkit.Equal(t, result, morale.Result{})
		}
	}
}

func TestInvalidMoraleIsRefusedByEveryRule(t *testing.T) {
	r, s := testkit.NoRand(t), morale.Situation{Leader: &morale.Leader{}}
	for phrase, m := range map[string]morale.Morale{
		"no state 4": {State: 4}, "no doctrine 5": {Doctrine: 5}, "no habitat 2": {Habitat: 2},
		"no reaction 4": {Order: 4}, "only a player character": {Bound: true},
	} {
		var errs [6]error
		_, _, errs[0] = m.Check(r, s)
		_, _, errs[1] = m.Pool(s)
		_, _, errs[2] = m.React(r)
		_, _, errs[3] = m.Rally(r, s)
		_, _, errs[4] = m.Direct(r, s, morale.Fight)
		_, errs[5] = m.Heal(1)
		for _, err := range errs {
			testkit.Refused(t, err, morale.ErrInvalid, phrase)
		}
	}
}

func TestBadArguments(t *testing.T) {
	r, m := testkit.NoRand(t), morale.Morale{State: morale.OutOfCommand}
	_, _, err := m.Check(r, morale.Situation{Phase: 3})
	testkit.Refused(t, err, morale.ErrInvalid, "no quality 3")
	_, err = m.Heal(-1)
	testkit.Refused(t, err, morale.ErrInvalid, "0 or more, not -1")
	for _, order := range []morale.Reaction{0, 4} {
		_, _, err = m.Direct(r, morale.Situation{}, order)
		testkit.Refused(t, err, morale.ErrInvalid, "fight, freeze or flee")
	}
	for c, phrase := range map[morale.Command]string{
		{Modifier: 4}: "from -3 to 3", {Weak: -1}: "weak troops must be from 0 to 1000000", {Important: -1}: "from 0 to 1000000",
	} {
		_, err = c.Batch()
		testkit.Refused(t, err, morale.ErrInvalid, phrase)
	}
}

func TestNilRand(t *testing.T) {
	m := morale.Morale{State: morale.OutOfCommand}
	ordered := morale.Morale{State: morale.OutOfCommand, Order: morale.Flee}
	var errs [4]error
	_, _, errs[0] = m.Check(nil, morale.Situation{})
	_, _, errs[1] = m.React(nil)
	_, _, errs[2] = morale.Clock{}.Fall(nil)
	next, _, err := ordered.React(nil)
	errs[3] = err
	for _, err := range errs {
		testkit.Refused(t, err, morale.ErrInvalid, "source of chance")
	}
	testkit.Equal(t, next, ordered)
}

func TestWords(t *testing.T) {
	testkit.Words(t, morale.InCommunications, morale.ErrInvalid,
		"in communications, out of communications, out of command, out of control")
	testkit.Words(t, morale.Cardinal, morale.ErrInvalid, "Cardinal, Fixed, Mutable")
	testkit.Words(t, morale.Fight-1, morale.ErrInvalid, "none, fight, freeze, flee")
	testkit.Words(t, morale.Generic-1, morale.ErrInvalid, "none, generic, offensive, defensive, flexible")
	testkit.Words(t, morale.Surface, morale.ErrInvalid, "surface, underground")
	testkit.Words(t, morale.Referee, morale.ErrInvalid,
		"referee, new phase, leader lost, frightening attack, critical hit, panic, darkness, bright light")
	testkit.Words(t, morale.Checked, morale.ErrInvalid, "checked, phase began, fell, left, phase rolled, directed, rallied, healed")
	testkit.Words(t, morale.EngagedFoe, morale.ErrInvalid,
		"engaged foe, hated foe within a charge, hated foe, nearest foe, nearest creature")
	testkit.Words(t, morale.TowardFoe, morale.ErrInvalid,
		"toward the foe, away from the nearest foe, clear of the worst foes, to a leader in sight, to its leader, to safety")
	testkit.Words(t, morale.Obey, morale.ErrInvalid, "obey, attack, hold, fall back, charge, brace, shoot, dither, "+
		"run from foe, run to leader, run to safety, berserk, paralysed, rout")
}

func TestNothingPanics(t *testing.T) {
	testkit.Probe(t, morale.Morale{State: morale.OutOfCommand}, morale.Situation{}, morale.Leader{}, morale.Result{},
		morale.Conduct{}, morale.Clock{}, morale.PhaseRoll{}, morale.Rules{}, morale.Command{}, morale.Unit{Name: "a"},
		battleOf(morale.Unit{Name: "a", Named: true}), morale.Event{}, morale.Roster{},
		morale.OutOfControl, morale.Fixed, morale.Flee, morale.Flexible, morale.Surface, morale.Panic, morale.Fell,
		morale.NearestFoe, morale.ToSafety, morale.Rout)
}
