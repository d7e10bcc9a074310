package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/gamble/ashlock"
)

func TestBotsPlay(t *testing.T) { demotest.Golden(t, "bots", run, "", "-seed", "3", "-bold", "-match") }

func TestAnySeed(t *testing.T) { demotest.AnySeed(t, 10, run) }

func TestAPersonPlaysWithSlips(t *testing.T) {
	input := "deploy 9 8\ndeploy 10\n9\na\nhint\nadd 8 7\nclaim three siege\ncommit 99\ncommit 6\npredict\nread\nstand\nquit\n"
	demotest.Golden(t, "play", run, input, "-seed", "3", "-play")
}

func TestAPersonFinishesAndSeesNoSecretOfTheBot(t *testing.T) {
	out, err := demotest.Run(run, strings.Repeat("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\na\n", 200), "-seed", "1", "-play")
	if err != nil || !regexp.MustCompile("wins the game|game is tied").MatchString(out) || strings.Contains(out, "[Captain") || strings.Contains(out, "Seat") {
		t.Fatalf("%v, after:\n%s", err, out)
	}
}

func TestReleaseSaves(t *testing.T) { demotest.ReleaseSaves[ashlock.Game](t, run) }
