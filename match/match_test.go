package match_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/match"
)

// play makes moves for whichever seats are to move.
func play(m match.Match, r match.Rand, moves ...string) match.Match {
	for _, move := range moves {
		seat, _ := m.Turn()
		m = testkit.Must(m.Play(r, seat, m.Step(), move))
	}
	return m
}

func pigOf(m match.Match) pig {
	p, _ := match.State[pig](m)
	return p
}

func errOf[T any](_ T, err error) error { return err }

func jsonOf[T any](v T) string { return string(testkit.Must(json.Marshal(v))) }

func TestAFrameHasOneForm(t *testing.T) {
	m := play(match.New(newPig(3, 4)), dice.Seeded(1), "d6", "d6", "d6")
	first := pigOf(m).Totals[0]
	testkit.Equal(t, jsonOf(m.Frame(0, 3)), fmt.Sprintf(`{"step":3,"seat":0,"to_move":0,"scores":null,"prompt":"It is your move.",`+
		`"moves":[{"text":"d6","label":"d6","group":"","note":""},{"text":"d1000","label":"d1000","group":"","note":""},`+
		`{"text":"both","label":"both","group":"","note":""}],"events":[{"step":3,"text":"rolled 0","data":{"face":0}}],`+
		`"view":{"seat":0,"known":{"totals":[%d,0,0],"moves":3,"length":4,"face":0,"bonus":0}}}`, first))

	m = play(m, dice.Seeded(1), "both")
	testkit.Equal(t, jsonOf(m.Frame(7, 5)), `{"step":4,"seat":-1,"to_move":null,"scores":[1,0,0],"prompt":"The game is over.",`+
		`"moves":[],"events":[],"view":{"seat":-1,"known":{"totals":[0,0,0],"moves":4,"length":4,"face":0,"bonus":0}}}`)
}

func TestAFrameSharesNothingWithItsMatch(t *testing.T) {
	m := reload(play(match.New(newPig(2, 4)), dice.Seeded(1), "d6"))
	want := jsonOf(m.Frame(0, 0))
	f := m.Frame(0, 0)
	clear(f.Events[0].Data)
	*f.ToMove = 9
	testkit.Equal(t, jsonOf(m.Frame(0, 0)), want)
}

func TestPlayChecksTheStepAndThenTheSeat(t *testing.T) {
	m := play(match.New(newPig(3, 2)), dice.Seeded(1), "d6")
	r := testkit.NoRand(t)
	testkit.Refused(t, errOf(m.Play(r, 0, 0, "nonsense")), match.ErrStale, "step 0", "step 1")
	testkit.Refused(t, errOf(m.Play(r, 1, 2, "d6")), match.ErrStale)
	testkit.Refused(t, errOf(m.Play(r, 0, 1, "nonsense")), match.ErrNotYourTurn, "Seat 1")
	testkit.Refused(t, errOf(m.Play(r, 3, 1, "d6")), match.ErrNotYourTurn, "no seat")
	testkit.Refused(t, errOf(m.Play(r, 1, 1, "nonsense")), errNoDie)
	testkit.Refused(t, errOf(m.Play(r, 1, 1, strings.Repeat("d", 1001))), match.ErrInvalid, "1000 bytes")
	testkit.Refused(t, errOf(m.Play(nil, 1, 1, "d6")), match.ErrInvalid, "chance")
	testkit.Refused(t, m.Check(1, "nonsense"), errNoDie)
	testkit.Equal(t, m.Check(1, "d6"), nil)

	over := errOf(play(m, dice.Seeded(1), "d6").Play(r, 2, 2, "d6"))
	testkit.Refused(t, over, match.ErrOver)
	testkit.Refused(t, over, match.ErrNotYourTurn)
}

func TestAMatchStopsAtItsLimitOfSteps(t *testing.T) {
	p := newPig(2, 200_000)
	p.Moves = 99_999
	m := play(match.New(p), dice.Seeded(1), "d6")
	testkit.Refused(t, m.Check(0, "d6"), match.ErrInvalid, "100000 steps")
	testkit.Equal(t, reload(testkit.Must(m.Resign(0))).Step(), 100_001)
}

func TestResigningEndsTheMatchForGood(t *testing.T) {
	m := play(match.New(newPig(3, 9)), dice.Seeded(1), "d6")
	testkit.Refused(t, errOf(m.Resign(match.Spectator)), match.ErrNotYourTurn)
	m = reload(testkit.Must(m.Resign(2)))
	f := m.Frame(1, 2)
	testkit.Equal(t, f.Scores, []float64{0.5, 0.5, -1})
	testkit.Equal(t, jsonOf(f.Events), `[{"step":2,"text":"Seat 2 resigned.","data":{"kind":"resigned","seat":2}}]`)
	testkit.Equal(t, f.ToMove == nil && len(f.Moves) == 0 && !m.CanUndo(0), true)
	testkit.Refused(t, m.Check(1, "d6"), match.ErrOver)
	testkit.Refused(t, errOf(m.Resign(1)), match.ErrOver)
	testkit.Refused(t, errOf(m.Undo(0, 2)), match.ErrNoUndo, "final")
	testkit.Refused(t, errOf(match.Change(m, dice.Seeded(1), bless)), match.ErrOver)
}

// bless is a referee's change that draws, and that the game itself does not count as a step.
func bless(r match.Rand, p pig) (pig, error) {
	p.Bonus += 1 + r.IntN(1000)
	return p, nil
}

func TestARefereesChangeIsAStep(t *testing.T) {
	r := dice.Unpredictable()
	before := play(match.New(newPig(2, 9)), r, "d6")
	changed := testkit.Must(match.Change(before, r, bless))
	testkit.Equal(t, jsonOf(changed.Frame(0, 2).Events), `[{"step":2,"text":"The referee changes the game.","data":{"kind":"changed"}}]`)
	testkit.Refused(t, errOf(changed.Play(r, 1, 1, "d6")), match.ErrStale)

	m := reload(play(changed, r, "d6", "d6"))
	testkit.Equal(t, m.CanUndo(match.Spectator), false)
	m = reload(testkit.Must(m.Undo(match.Referee, m.Step())))
	testkit.Equal(t, pigOf(m), pigOf(before))
	testkit.Equal(t, pigOf(testkit.Must(match.Change(m, r, bless))), pigOf(changed))
}

func TestABadChangeIsRefused(t *testing.T) {
	m, r, failed := match.New(newPig(2, 9)), dice.Seeded(1), errors.New("failed")
	testkit.Refused(t, errOf(match.Change(m, r, func(match.Rand, pig) (pig, error) { return pig{}, failed })), failed)
	testkit.Refused(t, errOf(match.Change(m, r, func(match.Rand, pig) (pig, error) { return newPig(3, 9), nil })), match.ErrInvalid, "2 seats")
	testkit.Refused(t, errOf(match.Change(m, r, func(_ match.Rand, n int) (int, error) { return n, nil })), match.ErrInvalid, "pig")
	testkit.Refused(t, errOf(match.Change(m, r, func(match.Rand, any) (any, error) { return 1, nil })), match.ErrInvalid, "same game")
	testkit.Refused(t, errOf(match.Change[pig](m, r, nil)), match.ErrInvalid)
	testkit.Refused(t, errOf(match.Change(m, nil, bless)), match.ErrInvalid)
}

func TestOneMapHoldsAnyGames(t *testing.T) {
	first := testkit.Must(ashlock.Rules{}.Start(dice.Seeded(1)))
	tables := map[string]match.Match{"ashlock": match.New(first), "pig": match.New(newPig(20, 9))}
	v, ok := match.View[ashlock.View](tables["ashlock"], 1)
	testkit.Equal(t, ok && v.Equal(first.View(1)), true)
	_, ok = match.View[ashlock.View](tables["pig"], 1)
	testkit.Equal(t, ok, false)
	testkit.Equal(t, tables["pig"].Seats(), 20)
	testkit.Discreet(t, tables["ashlock"])
	testkit.Equal(t, tables["ashlock"].String(), first.View(ashlock.NoSeat).String())
}

func TestTheZeroMatchRefusesEverything(t *testing.T) {
	var m match.Match
	r := dice.Seeded(1)
	for _, err := range []error{
		errOf(m.Play(r, 0, 0, "d6")), errOf(m.Resign(0)), errOf(m.Undo(0, 0)),
		errOf(match.Change(m, r, bless)), errOf(m.Choose(t.Context(), r, randomPig)),
	} {
		testkit.Refused(t, err, match.ErrInvalid, "no game")
	}
	testkit.Equal(t, len(m.Frame(0, 0).Moves), 0)
	testkit.Equal(t, jsonOf(m), "null")
	testkit.Discreet(t, m)
}
