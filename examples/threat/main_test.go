package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/threat"
)

func TestOutput(t *testing.T) { demotest.Golden(t, "seed1", run, "", "-seed", "1") }

func TestPacing(t *testing.T) { demotest.Golden(t, "runs", run, "", "-seed", "1", "-runs", "40") }

func TestAnAdventureFileIsPaced(t *testing.T) {
	demotest.Golden(t, "major", run, "", "-seed", "1", "-runs", "40", "-adventure", "major.json", "-heroes", "all-out")
}

func TestABestiaryPlaysWithTheSamplesParty(t *testing.T) {
	story := testkit.Must(demotest.Run(run, "", "-seed", "1", "-referee", "gentle", "-adventure", "bestiary.json"))
	testkit.Equal(t, strings.Contains(story, "Skörn the Dragon went down."), true)
}

func TestAPersonPlaysAHero(t *testing.T) {
	demotest.Golden(t, "hero", run, "defend 9H\ndefend qh\nattack\nattack goblins 3C\nquit\n", "-seed", "1", "-play")
}

func TestAPersonReferees(t *testing.T) {
	input := "task wren spades 6\nreward wren\nbegin\nend\n"
	demotest.Golden(t, "referee", run, input, "-seed", "1", "-seats", "referee")
}

func TestASavedGameResumesWithoutItsFile(t *testing.T) {
	file := bestiaryFile(t, `{"party": [{"name": "Ann"}], "foes": [{"name": "Troll", "level": "major", "ratings": "2C 2D 2H 2S"}]}`)
	save := filepath.Join(t.TempDir(), "game.json")
	testkit.Must(demotest.Run(run, "save "+save+"\nquit\n", "-seed", "1", "-play", "-adventure", file))
	testkit.Equal(t, os.Remove(file), nil)
	if out := testkit.Must(demotest.Run(run, "quit\n", "-resume", save)); !strings.Contains(out, "#2 Troll") || !strings.Contains(out, "Attacks by Ann") {
		t.Fatalf("Ann should face the troll:\n%s", out)
	}
}

func TestAnySeed(t *testing.T) { demotest.AnySeed(t, 8, run) }

func bestiaryFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "foes.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALostFightEndsTheAdventure(t *testing.T) {
	path := bestiaryFile(t, `{"foes": [
		{"name": "God", "level": "extreme", "ratings": "AC AD AH AS", "talents": [{"name": "Wrath", "bonus": 20}]},
		{"name": "Rat", "level": "fodder", "ratings": "1C 1D 1H 1S"}]}`)
	story := testkit.Must(demotest.Run(run, "", "-seed", "1", "-adventure", path))
	if strings.Contains(story, "Rat appeared") || !strings.Contains(story, "The Adventure ended.") {
		t.Fatalf("the party should stop at the god:\n%s", story)
	}
	demotest.Golden(t, "lost", run, "", "-seed", "1", "-runs", "3", "-adventure", path)
}

func TestAMisspeltBestiaryIsRefused(t *testing.T) {
	_, err := demotest.Run(run, "", "-adventure", bestiaryFile(t, `{"foes": [{"name": "Rat", "level": "foder"}]}`))
	testkit.Refused(t, err, threat.ErrInvalid, `"Rat"`, `"foder"`)
}
