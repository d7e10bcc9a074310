package bottest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/houserules/houserules/bot/bottest"
	"github.com/houserules/houserules/internal/testkit"
)

// calls, unless nil, collects what Check asks of the test's game.
var calls []string

func note(call string, args ...any) {
	if calls != nil {
		calls = append(calls, call+" "+fmt.Sprint(args...))
	}
}

func callsOfCheck(t *testing.T, opts bottest.Options) []string {
	t.Helper()
	calls = []string{}
	defer func() { calls = nil }()
	if err := bottest.Check(starter(""), opts); err != nil {
		t.Fatalf("%+v: %v", opts, err)
	}
	return calls
}

func TestASeedRepeatsItsCheck(t *testing.T) {
	first := callsOfCheck(t, bottest.Options{Games: 2, Seed: 1})
	testkit.Equal(t, callsOfCheck(t, bottest.Options{Games: 2, Seed: 1}), first)
	if slices.Equal(callsOfCheck(t, bottest.Options{Games: 2, Seed: 9}), first) {
		t.Error("seeds 1 and 9 made the same calls")
	}
}

func TestGamesAndStrideSetHowMuchIsChecked(t *testing.T) {
	work := func(games, stride int) int {
		return len(callsOfCheck(t, bottest.Options{Games: games, Stride: stride}))
	}
	usual := work(4, 0)
	if fewer := work(1, 0); fewer >= usual {
		t.Errorf("one game made %d calls, and four made only %d", fewer, usual)
	}
	if strided := work(4, 3); strided >= usual {
		t.Errorf("every third position made %d calls, and every position only %d", strided, usual)
	}
}

// Unusual games are not faulty ones.
func TestSoundGamesPass(t *testing.T) {
	few := bottest.Options{Games: 3, Seed: 1}
	partly := bottest.Options{Games: 3, Hidden: bottest.Something}
	for _, c := range []struct {
		oddity string
		opts   bottest.Options
	}{
		{"", bottest.Options{}},
		{"", bottest.Options{Games: 1}},
		{"", bottest.Options{Games: 4, Stride: 3}},
		{"samples lean on what was seen", few},
		{"a text of 40 bytes", few},
		{"a move has two texts", few},
		{"has eight moves", few},
		{"has nine moves", few},
		{"has a terse text", few},
		{"is for one", few},
		{"is over at once", bottest.Options{}},
		{"is long", bottest.Options{}},
		{"uses no chance", few},
		{"draws once, on the first move", few},
		{"shuffles a big shoe", bottest.Options{Games: 1}},
		{"rolls only on a high die", bottest.Options{Games: 12}},
		{"shows hands at the end", few},
		{"is for one, and the house is blind", few},
		{"names any seat at the end", few},
		{"takes any move", bottest.Options{Games: 3, Continuous: true}},
		{"shows all hands", partly},
		{"shows everything to seat 0", partly},
		{"shows everything to seat 1", partly},
		{"hides nothing", bottest.Options{Games: 3, Hidden: bottest.Nothing}},
	} {
		if err := bottest.Check(starter(c.oddity), c.opts); err != nil {
			t.Errorf("%q: %v", c.oddity, err)
		}
	}
}

func TestDuel(t *testing.T) {
	if err := bottest.Check(StartDuel, bottest.Options{}); err != nil {
		t.Fatal(err)
	}
}
