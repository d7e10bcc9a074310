package main

import (
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/gamble"
)

func TestTexas(t *testing.T) { demotest.Golden(t, "texas", run, "", "-seed", "1") }

func TestQuick(t *testing.T) { demotest.Golden(t, "quick", run, "", "-seed", "1", "-quick") }

func TestPlay(t *testing.T) {
	input := strings.Join([]string{"hint", "call", "shout", "7", " BET ", "hint", "a", "a", "a", "quit"}, "\n")
	demotest.Golden(t, "play", run, input, "-seed", "1", "-play")
}

func TestAnySeed(t *testing.T) { demotest.AnySeed(t, 100, run) }

func TestReleaseSaves(t *testing.T) { demotest.ReleaseSaves[gamble.KlondikeRound](t, run) }
