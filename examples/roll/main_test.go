package main

import (
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/examples/internal/demotest"
	"github.com/houserules/houserules/internal/testkit"
)

var run = command{}.run

// output runs the command, and returns what it wrote to each stream.
func output(cmd command, in io.Reader, args ...string) (out, errOut string, err error) {
	var stdout, stderr strings.Builder
	err = cmd.run(demo.New("roll", args, in, &stdout, &stderr))
	return stdout.String(), stderr.String(), err
}

func TestGolden(t *testing.T) {
	demotest.Golden(t, "samples", run, "", "-seed", "1")
	demotest.Golden(t, "stats", run, "", "-n", "6", "4d6kh3", "-seed", "1")
	demotest.Golden(t, "odds", run, "-1d4\n\n# a note\n1d4!", "-odds")
	demotest.Golden(t, "json", run, "", "-json", "--seed=1", "-var", "str=3", "2d20kh1", "+", "@str", "to", "hit")
	demotest.Golden(t, "json-odds", run, "", "1d4>=4", "-json", "-odds")
	demotest.Golden(t, "dialect", run, "@{sword}/2+?{Bonus|0} slash\n3d6>4", "-seed", "1", "-dialect", "Roll20", "-var", "sword=1d8+3", "-answer", "bonus=2")
	const button = "/w gm &{template:default} {{name=Axe}} {{Attack=[[1d4+@{str}/100]]}} {{Notes=one\ntwo [[1d2]]}}\n1d1"
	demotest.Golden(t, "button", run, button, "-seed", "1", "-var", "str=1")
	demotest.Golden(t, "button-json", run, button, "-seed", "1", "-var", "str=1", "-json")
	demotest.Golden(t, "button-odds", run, button, "-var", "str=1", "-odds")
	demotest.AnySeed(t, 20, run)
}

func TestExpressionMayLookLikeAFlag(t *testing.T) {
	for _, args := range [][]string{{"-1d1"}, {"-d1"}, {"--", "-1d1"}, {"-n=1", "-", "1d1"}} {
		testkit.Equal(t, testkit.Must(demotest.Run(run, "", args...)), "-1d1 [1] = -1\n")
	}
	testkit.Equal(t, testkit.Must(demotest.Run(run, "", "1", "json", "seed")), "1 = 1 # json seed\n")
}

func TestSeedIsPrintedApartAndRepeatsTheRun(t *testing.T) {
	out, note, err := output(command{}, strings.NewReader("9d100\n9d100"), "-json")
	testkit.Equal(t, err, nil)
	for line := range strings.Lines(out) {
		testkit.Equal(t, json.Valid([]byte(line)), true)
	}
	testkit.Equal(t, strings.Count(note, "\n"), 1)
	testkit.Equal(t, testkit.Must(demotest.Run(run, "9d100\n9d100", "-json", "-seed", strings.Fields(note)[1])), out)
}

func TestBadLineDoesNotStopTheRest(t *testing.T) {
	out, errOut, err := output(command{keyboard: true}, strings.NewReader("1\n2d6+\n3\n"), "-", "-seed", "1")
	testkit.Equal(t, out, "1 = 1\n3 = 3\n")
	testkit.Equal(t, errOut, `line 2: notation: "2d6+", character 5: expected a number or dice such as 2d6`+"\n2d6+\n    ^\n")
	testkit.Equal(t, err.Error(), "1 of the lines failed")
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for _, file := range []string{"\ufeff# loot\r\n1\r\n2", "1\r2\r", "# café\n1\n\ufeff2", "\xff\xfe1\x00\n\x002\x00"} {
		testkit.Equal(t, testkit.Must(demotest.Run(run, file)), "1 = 1\n2 = 2\n")
	}
}

func TestALineThatIsTooLongIsNamed(t *testing.T) {
	out, errOut, err := output(command{}, strings.NewReader("1\n"+strings.Repeat("1", 1<<17)), "-seed", "1")
	testkit.Equal(t, out, "1 = 1\n")
	testkit.Equal(t, errOut, "line 2: it is longer than 64 KiB, so the rest of the input was not read\n")
	testkit.Equal(t, err.Error(), "1 of the lines failed")
}

func TestErrors(t *testing.T) {
	for want, args := range map[string][]string{
		"3d6x10\n   ^":          {"3d6x10"},
		"-n must be from 1":     {"-n", "0", "d6"},
		"as in str=3":           {"-var", "str", "d6"},
		"needs an argument":     {"d6", "-n"},
		"nothing to roll":       {"fireball"},
		`-var "a=…" -var "b=…"`: {"@a+@b"},
		"divide by zero":        {"1/(1d2-1)", "-n", "200"},
		"would take too":        {"-odds", "1000d1000kh500"},
	} {
		if _, err := demotest.Run(run, "", args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", args, err, want)
		}
	}
}

func TestSilentInputGetsTheSamples(t *testing.T) {
	want := testkit.Must(demotest.Run(run, "", "-seed", "1"))
	synctest.Test(t, func(t *testing.T) {
		for _, cmd := range []command{{keyboard: true}, {keyboard: false}} {
			silent, writer := io.Pipe()
			out, _, err := output(cmd, silent, "-seed", "1")
			testkit.Equal(t, testkit.Must(out, err), want)
			testkit.Equal(t, writer.Close(), nil)
		}
	})
	file := testkit.Must(os.Open("main.go"))
	testkit.Equal(t, isKeyboard(file), false)
	testkit.Equal(t, file.Close(), nil)
}
