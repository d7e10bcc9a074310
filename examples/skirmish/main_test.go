package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func TestNarration(t *testing.T) {
	demotest.Golden(t, "ruin", run, "", "-seed", "1")
	demotest.AnySeed(t, 3, run, "-scenario", "toll-tower", "-face-down", "-break-away")
}

func TestPlay(t *testing.T) {
	input := "activate Bob\nactivate Zoltán\n1\nmove 400,200\nhint\nMove to (200, 200)\nmove 330,250\nbid 9\n2\nb\nquit\n"
	demotest.Golden(t, "play", run, input, "-seed", "2", "-scenario", "duel", "-play")
}

func TestAPersonCanPlayToTheEnd(t *testing.T) {
	out, err := demotest.Run(run, strings.Repeat("1\n2\n0\na\n", 500), "-seed", "1", "-scenario", "duel", "-play")
	if err != nil || !strings.Contains(out, "Victory goes to") {
		t.Fatalf("%v, after:\n%s", err, out)
	}
}

func TestAPersonIsLedRoundTheWall(t *testing.T) {
	input := "3\nhint\nmove toward the bell\nundo\nmap\nmove toward Jarl\nmove toward the moon\nhelp\nquit\n"
	demotest.Golden(t, "toll-tower", run, input, "-seed", "2", "-scenario", "toll-tower", "-play")
}

func TestASavedGameResumes(t *testing.T) {
	whole := testkit.Must(demotest.Run(run, "1\nmove 200,200\nmove 330,250\n2\nroll\n", "-seed", "2", "-scenario", "duel", "-play"))
	resumed := testkit.Must(demotest.Run(run, "roll\n", "-resume", "testdata/v1/save.json"))
	if _, after, ok := strings.Cut(resumed, "Séverine rolls"); !ok || !strings.HasSuffix(whole, after) {
		t.Errorf("the resumed game:\n%s\nis not the end of the whole one:\n%s", resumed, whole)
	}
}

func TestScenarioFiles(t *testing.T) {
	fromFile := testkit.Must(demotest.Run(run, "", "-seed", "1", "-scenario", "../../skirmish/scenarios/duel.json"))
	testkit.Equal(t, fromFile, testkit.Must(demotest.Run(run, "", "-seed", "1", "-scenario", "Duel")))
	_, err := demotest.Run(run, "", "-scenario", "missing.json")
	testkit.Refused(t, err, os.ErrNotExist, "-scenario is ruin, duel, toll-tower or a file")
	_, err = demotest.Run(run, "", "-scenario", "main.go")
	testkit.Refused(t, err, skirmish.ErrInvalid, "line 1")
}

func TestAPictureATurn(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	testkit.Must(demotest.Run(run, "", "-seed", "1", "-svg", dir))
	var names []string
	for _, file := range testkit.Must(os.ReadDir(dir)) {
		names = append(names, file.Name())
	}
	testkit.Equal(t, strings.Join(names, " "), "end.svg turn-1.svg turn-2.svg turn-3.svg turn-4.svg turn-5.svg turn-6.svg")
	if picture := testkit.Must(os.ReadFile(filepath.Join(dir, "turn-3.svg"))); !strings.Contains(string(picture), "Turn 3 of 6") {
		t.Errorf("turn-3.svg is not of turn 3:\n%s", picture)
	}
}

func TestReleaseSaves(t *testing.T) { demotest.ReleaseSaves[skirmish.Game](t, run) }
