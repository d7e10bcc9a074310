package morale_test

import (
	"errors"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func TestWhichSentinelsAnErrorMatches(t *testing.T) {
	type matches struct{ illegal, invalid bool }
	malformed, disallowed, badInput := matches{true, true}, matches{illegal: true}, matches{invalid: true}
	b, r, m := warband(), testkit.NoRand(t), morale.Morale{State: morale.OutOfCommand}
	for what, c := range map[string]struct {
		err  error
		want matches
	}{
		"rallying an unknown unit": {errorOf(b.Rally(r, "orcs")), malformed},
		"checking a unit twice":    {errorOf(b.Check(r, morale.Referee, "spears", "spears")), malformed},
		"checking for no cause":    {errorOf(b.CheckAll(r, 8)), malformed},
		"healing -1 hits":          {errorOf(b.Heal("spears", -1)), malformed},
		"directing with no order":  {errorOf(b.Direct(r, "spears", 0)), malformed},
		"rallying a steady unit":   {errorOf(b.Rally(r, "spears")), disallowed},
		"rallying with no leader":  {errorOf(m.Rally(r, morale.Situation{})), disallowed},
		"a nil Rand":               {errorOf(b.EndRound(nil)), badInput},
		"a bad option":             {errorOf(morale.Rules{PhaseRounds: -1}.Start(r)), badInput},
		"finding an unknown unit":  {errorOf(b.Unit("orcs")), badInput},
	} {
		if got := (matches{errors.Is(c.err, morale.ErrIllegal), errors.Is(c.err, morale.ErrInvalid)}); got != c.want {
			t.Errorf("%s: the error %q matches %+v, want %+v", what, c.err, got, c.want)
		}
	}
}

// errorOf returns the error that ends a call's results.
func errorOf(results ...any) error {
	err, _ := results[len(results)-1].(error)
	return err
}
