package match_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/match"
)

func reload(m match.Match) match.Match {
	return testkit.Must(match.Load[pig](testkit.Must(json.Marshal(m))))
}

// eventful returns a match with every kind of step but a resignation.
func eventful() match.Match {
	r := dice.Seeded(1)
	m := play(match.New(newPig(3, 9)), r, "d6", "both")
	m = play(testkit.Must(match.Change(m, r, bless)), r, "d1000", "d6", "both")
	return testkit.Must(m.Undo(1, m.Step()))
}

func TestVersion1OpensAndPlaysOn(t *testing.T) {
	m, want := testkit.Must(match.Load[pig](testkit.Must(os.ReadFile("testdata/v1/pig.json")))), eventful()
	for _, m := range []*match.Match{&m, &want} {
		*m = play(*m, testkit.NoRand(t), "both")
		*m = testkit.Must(m.Undo(2, m.Step()))
	}
	for seat := -1; seat < 3; seat++ {
		got, want := m.Frame(seat, 0), want.Frame(seat, 0)
		last := len(want.Events) - 3 // the saved undo, whose wording is that of its day
		want.Events[last].Text = "Seat 1 takes back a move."
		testkit.Equal(t, jsonOf(got), jsonOf(want))
	}
}

func TestLoadSaysWhatIsWrong(t *testing.T) {
	good := jsonOf(eventful())
	load := func(save string) error { return errOf(match.Load[pig]([]byte(save))) }
	for _, save := range []string{"", "null", "{}", "[]", good[:len(good)/2], good + "x"} {
		testkit.Refused(t, load(save), match.ErrInvalid)
	}
	testkit.Refused(t, load(strings.Replace(good, `"version":1`, `"version":2`, 1)), errors.ErrUnsupported, "version 2")
	testkit.Refused(t, load(good+strings.Repeat(" ", 64<<20)), match.ErrInvalid, "limit")
	testkit.Refused(t, load(jsonOf(match.New(testkit.Must(ashlock.Rules{}.Start(dice.Seeded(1)))))), match.ErrInvalid, "this game's")
	testkit.Refused(t, errOf(match.Load[ashlock.Game]([]byte(good))), match.ErrInvalid, "this game's")
	testkit.Refused(t, json.Unmarshal([]byte(good), new(match.Match)), match.ErrInvalid, "match.Load")
	testkit.Refused(t, errOf(json.Marshal(match.New(ashlock.Game{}))), match.ErrInvalid, "never started")
}

// checkLoad checks that a save is refused, or else saves again, shows, plays and takes moves back.
func checkLoad(t *testing.T, load func([]byte) (match.Match, error), save []byte) {
	m, err := load(save)
	if err != nil {
		testkit.Refused(t, err, match.ErrInvalid)
		return
	}
	for seat := match.Referee; seat < min(m.Seats(), 3); seat++ {
		f, all := m.Frame(seat, 0), []match.Match{m}
		if len(f.Moves) > 0 && f.Step < 100_000 {
			all = append(all, testkit.Must(m.Play(dice.Seeded(1), seat, f.Step, f.Moves[0].Text)))
		}
		if back, err := m.Undo(seat, f.Step); err == nil {
			all = append(all, back)
		}
		for _, m := range all {
			again := testkit.Must(json.Marshal(m))
			if loaded, err := load(again); err != nil || !bytes.Equal(testkit.Must(json.Marshal(loaded)), again) {
				t.Fatalf("%s loads, but then saves as %s, which does not come back whole: %v", save, again, err)
			}
			jsonOf(m.Frame(seat, 0))
		}
	}
}

func TestADamagedSaveIsRefusedOrPlaysOn(t *testing.T) {
	for save := range testkit.Damaged([]byte(jsonOf(eventful()))) {
		if !bytes.Contains(save, []byte(`"moves":-`)) { // A pig does not check its own save.
			checkLoad(t, match.Load[pig], save)
		}
	}
}

func FuzzLoad(f *testing.F) {
	r := dice.Seeded(1)
	m := match.New(testkit.Must(ashlock.Rules{}.Start(r)))
	for range 3 {
		seat, _ := m.Turn()
		m = play(m, r, m.Frame(seat, 0).Moves[0].Text)
		f.Add([]byte(jsonOf(m)))
	}
	f.Add([]byte(jsonOf(testkit.Must(m.Undo(0, m.Step())))))
	f.Add([]byte(jsonOf(testkit.Must(m.Resign(1)))))
	f.Fuzz(func(t *testing.T, save []byte) { checkLoad(t, match.Load[ashlock.Game], save) })
}

func TestForgetKeepsOnlyThePresent(t *testing.T) {
	whole := eventful()
	m := reload(whole.Forget())
	for seat := match.Spectator; seat < 3; seat++ {
		testkit.Equal(t, m.Frame(seat, 0), whole.Frame(seat, whole.Step()))
		testkit.Equal(t, m.CanUndo(seat), false)
	}
	testkit.Equal(t, pigOf(play(m, testkit.NoRand(t), "both")), pigOf(play(whole, testkit.NoRand(t), "both")))
	testkit.Equal(t, reload(testkit.Must(m.Resign(0)).Forget()).Frame(0, 0).Scores, []float64{-1, 0.5, 0.5})
}
