package match_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/match"
)

func TestUndoNeverGivesFreshDice(t *testing.T) {
	moves := rapid.SliceOfN(rapid.SampledFrom([]string{"d6", "d1000", "both"}), 1, 5)
	rapid.Check(t, func(t *rapid.T) {
		r, m := dice.Unpredictable(), match.New(newPig(5, 9))
		line := moves.Draw(t, "line")
		m = play(m, r, line...)
		want := pigOf(m)
		for _, detour := range rapid.SliceOfN(moves, 0, 3).Draw(t, "detours") {
			m = play(reload(testkit.Must(m.Undo(0, m.Step()))), r, detour...)
		}
		m = reload(testkit.Must(m.Undo(0, m.Step())))
		testkit.Equal(t, pigOf(play(m, testkit.NoRand(t), line...)), want)
	})
}

func TestUndoIsAStepAndLeavesTheLog(t *testing.T) {
	m := play(match.New(newPig(2, 9)), dice.Seeded(1), "d6", "d6", "d6", "d6")
	testkit.Refused(t, errOf(m.Undo(0, 3)), match.ErrStale)
	back := testkit.Must(m.Undo(0, 4))
	testkit.Equal(t, pigOf(back).Moves, 2)
	testkit.Equal(t, back.Frame(1, 0).Events[:4], m.Frame(1, 0).Events)
	testkit.Equal(t, jsonOf(back.Frame(1, 5).Events), `[{"step":5,"text":"Seat 0 took back a move.","data":{"kind":"undone","seat":0,"to":2}}]`)
	testkit.Refused(t, errOf(back.Play(dice.Seeded(1), 0, 2, "d6")), match.ErrStale)

	back = testkit.Must(back.Undo(0, 5))
	testkit.Equal(t, back.CanUndo(0), false)
	testkit.Refused(t, errOf(back.Undo(0, 6)), match.ErrNoUndo)
}

func TestUndoGoesBackToTheStartOfALongSavedMatch(t *testing.T) {
	m, states := match.New(newPig(2, 200)), []pig{}
	for range 140 {
		states = append(states, pigOf(m))
		m = play(m, dice.Unpredictable(), "both")
	}
	for depth := 138; depth >= 0; depth -= 2 {
		m = testkit.Must(reload(m).Undo(0, m.Step()))
		testkit.Equal(t, pigOf(m), states[depth])
	}
}

// Editing the first saved state has the effect of a change of rules: the moves lead somewhere else.
func TestAChangeOfRulesBlocksOnlyTheUndoThatItAffects(t *testing.T) {
	m := match.New(newPig(2, 200))
	for range 68 {
		m = play(m, dice.Unpredictable(), "d6")
	}
	head, history, _ := bytes.Cut(testkit.Must(json.Marshal(m)), []byte(`"history"`))
	history = bytes.Replace(history, []byte(`"bonus":0`), []byte(`"bonus":1`), 1)
	loaded := testkit.Must(match.Load[pig](bytes.Join([][]byte{head, history}, []byte(`"history"`))))
	testkit.Equal(t, loaded.Frame(0, 0), m.Frame(0, 0))

	for range 2 {
		loaded = testkit.Must(loaded.Undo(0, loaded.Step()))
	}
	stuck, err := loaded.Undo(0, loaded.Step())
	testkit.Refused(t, err, match.ErrNoUndo, "rules")
	testkit.Equal(t, pigOf(play(stuck, dice.Seeded(1), "d6")).Moves, 65)
}
