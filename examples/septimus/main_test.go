package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/septimus"
)

func TestGolden(t *testing.T) {
	demotest.Golden(t, "default", run, "", "-seed", "1")
	demotest.Golden(t, "play", run, "attack Grukk\nhint\nmove 5,7\nend\nquit\n", "-seed", "1", "-play")
}

func TestAnySeed(t *testing.T) { demotest.AnySeed(t, 5, run) }

func TestScenarioAndPictures(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(demotest.Run(run, "", "-seed", "1", "-svg", dir, "-scenario", "../../septimus/scenarios/lair.json"))
	for _, name := range []string{"round-1.svg", "end.svg"} {
		testkit.Equal(t, strings.HasPrefix(string(testkit.Must(os.ReadFile(filepath.Join(dir, name)))), "<svg"), true)
	}
	_, err := demotest.Run(run, "", "-scenario", "main.go")
	testkit.Refused(t, err, septimus.ErrInvalid, "line 1")
}

func TestPlayersThatAScenarioNamesHaveSeats(t *testing.T) {
	scenario, file := septimus.Lair(), filepath.Join(t.TempDir(), "players.json")
	scenario.Sides[0].Figures[1].PlayedBy = "Ben" // Finch, who moves first
	testkit.Equal(t, os.WriteFile(file, testkit.Must(json.Marshal(scenario)), 0o600), nil)
	for _, flag := range []string{"-play", "-seats=ben"} {
		out := testkit.Must(demotest.Run(run, "\nquit\n", "-seed", "1", "-scenario", file, flag))
		if !strings.Contains(out, "Finch (2) is to move") {
			t.Errorf("with %s, nobody is asked to move Finch:\n%s", flag, out)
		}
	}
}

func TestReleaseSaves(t *testing.T) { demotest.ReleaseSaves[septimus.Fight](t, run) }
