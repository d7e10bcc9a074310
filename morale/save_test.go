package morale_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/morale"
)

func midBattle() morale.Battle {
	b := warband()
	b.Clock.Rules.PhaseRounds = 3
	b, _ = played(b.NextPhase(always(1)))
	b, _ = played(b.EndRound(always(1)))
	b, _ = played(b.Direct(always(6), "spears", morale.Fight))
	b, _ = played(b.Leave(always(1), "archers"))
	return b
}

// fightOn plays every rule on a valid battle, and tells what happened.
func fightOn(t testkit.T, r morale.Rand, b morale.Battle) string {
	var log strings.Builder
	step := func(next morale.Battle, events []morale.Event, err error) {
		if err != nil && !errors.Is(err, morale.ErrIllegal) {
			t.Fatalf("%v in %+v", err, b)
		}
		for _, e := range events {
			fmt.Fprintln(&log, e)
		}
		b = next
	}
	for range 4 {
		step(b.EndRound(r))
		for i, u := range b.Units() {
			step(b.Direct(r, u.Name, morale.Freeze))
			m, conduct, err := b.Units()[i].Morale.React(r)
			fmt.Fprintln(&log, u.Name, testkit.Must(conduct, err))
			b = edit(b, func(u []morale.Unit) { u[i].Morale = m })
			step(b.Rally(r, u.Name))
		}
		step(b.CheckAll(r, morale.BrightLight))
	}
	for i, u := range b.Units() {
		step([]func(morale.Rand, string) (morale.Battle, []morale.Event, error){b.Fall, b.Leave}[i%2](r, u.Name))
	}
	if err := b.Validate(); err != nil {
		t.Fatalf("play reached %+v: %v", b, err)
	}
	return log.String()
}

func TestTranscript(t *testing.T) {
	r := dice.Seeded(1)
	b, events := played(morale.Rules{}.Start(r, warband().Units()...))
	testkit.Golden(t, "battle.golden", fmt.Sprintln(events)+fightOn(t, r, b))
}

func TestVersion2SavePlaysOn(t *testing.T) {
	var b morale.Battle
	testkit.Equal(t, json.Unmarshal(testkit.Must(os.ReadFile("testdata/v2/battle.json")), &b), nil)
	testkit.Equal(t, b, midBattle())
	testkit.Refused(t, json.Unmarshal([]byte(`{"units": {"version": 3}}`), &b), errors.ErrUnsupported, "version 3")
}

func TestABattleCanBeEmbedded(t *testing.T) {
	type record struct {
		morale.Battle
		Channel string
	}
	testkit.RoundTrip(t, record{midBattle(), "tavern"})
	testkit.RoundTrip(t, record{})
}

func TestResultsGoThroughJSON(t *testing.T) {
	_, events := played(warband().Fall(always(1), "chief"))
	testkit.RoundTrip(t, events)
	testkit.RoundTrip(t, react(morale.Morale{State: morale.OutOfCommand}, 6, 6))
	testkit.RoundTrip(t, testkit.Must(warband().Situation("spears")))
	testkit.Equal(t, morale.Event{}.String(), "kind of event(0)")
}

func loadAndFight(t *testing.T, data []byte) {
	var b morale.Battle
	if json.Unmarshal(data, &b) == nil && b.Validate() == nil {
		fightOn(t, dice.Seeded(1), b)
	}
}

func TestDamagedSaves(t *testing.T) {
	for data := range testkit.Damaged(testkit.RoundTrip(t, midBattle())) {
		loadAndFight(t, data)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(testkit.Must(json.Marshal(midBattle())))
	f.Add(testkit.Must(json.Marshal(brittleRing(6))))
	f.Fuzz(loadAndFight)
}

func TestBattleIsSafeToShare(t *testing.T) {
	b := midBattle()
	want := fightOn(t, dice.Seeded(1), b)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if got := fightOn(t, dice.Seeded(1), b); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	wg.Wait()
}
