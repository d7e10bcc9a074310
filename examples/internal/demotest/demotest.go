// Package demotest runs the example programs in their tests.
package demotest

import (
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/internal/testkit"
)

// Run runs an example with the given input and arguments, and returns its output.
func Run(run func(*demo.Console) error, input string, args ...string) (string, error) {
	var out strings.Builder
	err := run(demo.New("example", args, strings.NewReader(input), &out, io.Discard))
	return out.String(), err
}

// Golden fails the test unless the example succeeds and prints testdata/name.golden.
func Golden(t *testing.T, name string, run func(*demo.Console) error, input string, args ...string) {
	t.Helper()
	out, err := Run(run, input, args...)
	if err != nil {
		t.Fatalf("%v, after:\n%s", err, out)
	}
	testkit.Golden(t, name+".golden", out)
}

// AnySeed fails the test unless the example succeeds on each of the first n
// seeds, since a user who gives none may get any.
func AnySeed(t *testing.T, n int, run func(*demo.Console) error, args ...string) {
	t.Helper()
	for seed := range n {
		if out, err := Run(run, "", append([]string{"-seed", strconv.Itoa(seed)}, args...)...); err != nil {
			t.Fatalf("-seed %d: %v, after:\n%s", seed, err, out)
		}
	}
}
