package main

import (
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/testkit"
)

func TestPlan(t *testing.T) { demotest.Golden(t, "plan", run, "", "-seed", "1") }

func TestChart(t *testing.T) {
	demotest.Golden(t, "chart", run, "", "-seed", "2", "-chart", "-ante", "1", "-pair", "1")
}

func TestPlay(t *testing.T) {
	input := strings.Join([]string{"hint", "split", "fold", "9", " Hit me ", "stay", "hint", "2", "quit"}, "\n")
	demotest.Golden(t, "play", run, input, "-seed", "1", "-play")
}

func TestBadFlags(t *testing.T) {
	_, err := demotest.Run(run, "", "-decks", "9")
	testkit.Refused(t, err, gamble.ErrInvalid, "the number of decks")
	_, err = demotest.Run(run, "", "-ante", "9")
	testkit.Refused(t, err, gamble.ErrTooFewPoints)
}

// Each run analyses the table, so there are only a few.
func TestAnySeed(t *testing.T) { demotest.AnySeed(t, 8, run) }

func TestReleaseSaves(t *testing.T) { demotest.ReleaseSaves[gamble.BlackjackRound](t, run) }
