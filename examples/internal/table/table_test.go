package table_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/internal/testkit"
)

// play types each word of input as a line, with _ for a space.
func play(input string, args ...string) string {
	return testkit.Must(demotest.Run(run, strings.NewReplacer(" ", "\n", "_", " ").Replace(input), args...))
}

func ending(t *testing.T, input string, args ...string) string {
	t.Helper()
	end := regexp.MustCompile("ends on.*").FindString(play(input, args...))
	if end == "" {
		t.Fatalf("the game did not end after %q", input)
	}
	return end
}

func write(t *testing.T, name, text string) {
	t.Helper()
	testkit.Equal(t, os.WriteFile(name, []byte(text), 0o600), nil)
}

func TestTheCommands(t *testing.T) {
	input := "undo help hint 1 b 2 Map\r 3 Bid_high 9 undo undo bid_12 bid_1 A) 2 2"
	testkit.Golden(t, "commands.golden", play(input, "-seed", "1", "-play"))
}

func TestPeopleShareTheKeyboardAndNoSecrets(t *testing.T) {
	testkit.Golden(t, "shared.golden", play("2  3  2  quit", "-seed", "1", "-seats", "ann, Count"))
	_, err := demotest.Run(run, "", "-seats", "0,3")
	if err == nil || !strings.Contains(err.Error(), "2 (the Count)") {
		t.Errorf("a seat that the game lacks gave %v, and not a list of seats", err)
	}
}

func TestAPickedSeedIsToldLast(t *testing.T) {
	for _, input := range []string{"2 3 3 2", "2 quit", "2"} {
		out := play(input, "-play")
		story, seed, _ := strings.Cut(out, "(-seed ")
		testkit.Equal(t, play(input, "-play", "-seed", strings.TrimSuffix(seed, " repeats this run)\n")), story)
	}
}

func TestUndoGivesTheSameDiceEvenAcrossRounds(t *testing.T) {
	want := ending(t, "2 3 3 2", "-play", "-seed", "7")
	testkit.Equal(t, ending(t, "3 undo 2 3 3 undo undo undo 2 3 3 2", "-play", "-seed", "7"), want)
}

func TestAResumedGameEndsAsAnUnbrokenOneDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	flags := []string{"-seed", "7", "-sides", "99", "-seats", "1"}
	want := ending(t, "2 3 3 2", flags...)
	play("save 2 a save_'my_game'", flags...)
	testkit.Equal(t, ending(t, "2 3 3 2", "-resume", "auction-save.json"), want)
	play("undo 3 save", "-resume", "my game", "-seed", "7")
	testkit.Equal(t, ending(t, "3 2", "-resume", "my game"), want)
}

func TestSaveOverwritesNothingButASave(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "notes.json", "{}")
	testkit.Equal(t, strings.Count(play("save_notes.json save_missing/x", "-play"), "Not saved"), 2)
	testkit.Equal(t, string(testkit.Must(os.ReadFile("notes.json"))), "{}")
}

func TestSaveOverwritesAnotherGameOnlyIfItIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = "auction-save.json"
	play("save 2 3 save", "-play", "-seed", "1")
	testkit.Equal(t, strings.Count(play("save", "-play", "-seed", "2"), "Not saved: "+name+" holds another game"), 1)
	testkit.Equal(t, ending(t, "3 3", "-resume", name), ending(t, "2 3 3 3", "-play", "-seed", "1"))
	play("2 save_"+name, "-play", "-seed", "2")
	testkit.Equal(t, ending(t, "3 3 3", "-resume", name), ending(t, "2 3 3 3", "-play", "-seed", "2"))
}

const goodV1 = `{"version":1,"game":"auction","flags":{"seed":"1","sides":"1000"},"moves":["bid 2"]}`

// goodV2 returns a save from the second round.
func goodV2(dir string) string {
	testkit.Must(demotest.Run(run, "2\n3\n2\nsave "+dir+"/good", "-play", "-seed", "1"))
	return string(testkit.Must(os.ReadFile(dir + "/good")))
}

// A save is refused, or else it can be saved again and resumes at the same point.
func FuzzResume(f *testing.F) {
	f.Add(goodV1)
	f.Add(goodV2(f.TempDir()))
	f.Fuzz(func(t *testing.T, saved string) {
		t.Chdir(t.TempDir())
		write(t, "first", saved)
		out, err := demotest.Run(run, "save second\n", "-resume", "first")
		if err != nil || !strings.Contains(out, "Saved.") {
			return // refused, or the game is over
		}
		testkit.Equal(t, play("map", "-resume", "second"), play("map", "-resume", "first"))
	})
}

func TestABadSaveIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	v2 := goodV2(".")
	for _, c := range []struct{ good, old, new, want string }{
		{goodV1, "]}", "", "is not a saved game"},
		{goodV1, `"moves"`, `"mvoes"`, `unknown field "mvoes"`},
		{goodV1, `["bid 2"]`, "null", "the game is missing"},
		{goodV1, "sides", "resume", "cannot set -resume"},
		{goodV1, "bid 2", "bid 12", "too much"},
		{goodV1, `"bid 2"`, `"pass","pass","pass","pass","pass"`, "over after 4 of the 5"},
		{v2, "auction", "whist", `is a game of "whist"`},
		{v2, ":2,", ":3,", "of version 3"},
		{v2, `"1000"`, `"8"`, "another -sides"},
		{v2, "sides", "edges", "cannot set -edges"},
		{v2, `"rounds":1`, `"rounds":-1`, "too few rounds"},
		{v2, `"Steps"`, `"Stops"`, "does not load"},
	} {
		write(t, "bad", strings.ReplaceAll(c.good, c.old, c.new))
		if _, err := demotest.Run(run, "", "-resume", "bad", "-sides", "1000"); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s for %s: got %v, want %q", c.new, c.old, err, c.want)
		}
	}
}
