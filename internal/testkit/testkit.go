// Package testkit holds the checks that the library's tests share. Only tests
// import it.
package testkit

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// T is what the checks need of a *testing.T or a *rapid.T.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must returns v, and panics on an error, which fails the test with its stack.
func Must[V any](v V, err error) V {
	if err != nil {
		panic(err)
	}
	return v
}

// Equal fails the test unless got equals want. The failure quotes the line that
// made the check, so that it says what was asked, and shows the difference.
func Equal[V any](t T, got, want V) {
	t.Helper()
	if !cmp.Equal(want, got) {
		t.Fatalf("%s\ngot %v, want %v\n(-want +got):\n%s", callingLine(), got, want, cmp.Diff(want, got))
	}
}

// callingLine returns the line of source that called its caller.
func callingLine() string {
	_, file, n, _ := runtime.Caller(2)
	if !filepath.IsAbs(file) { // as under -trimpath; a test starts in its package's directory
		file = filepath.Base(file)
	}
	source, _ := os.ReadFile(file)
	if lines := strings.Split(string(source), "\n"); 0 < n && n < len(lines) {
		return strings.TrimSpace(lines[n-1])
	}
	return file
}

// Refused fails the test unless err matches kind and says each of the phrases.
func Refused(t T, err, kind error, phrases ...string) {
	t.Helper()
	if err == nil || !errors.Is(err, kind) {
		t.Fatalf("got error %v, want one that matches %q", err, kind)
		return
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Fatalf("error %q does not say %q", err, phrase)
		}
	}
}

// RoundTrip fails the test unless v comes back equal from JSON, and returns that JSON.
func RoundTrip[V any](t T, v V) []byte {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatalf("saving %v: %v", v, err)
	}
	var loaded V
	if err := json.Unmarshal(data, &loaded); err != nil {
		t.Fatalf("loading %s: %v", data, err)
	}
	Equal(t, loaded, v)
	return data
}

// Rand returns a source of chance whose draws rapid chooses and shrinks. They are
// not uniform, so it is no use for odds.
func Rand(t *rapid.T) interface{ IntN(n int) int } { return rapidRand{t} }

type rapidRand struct{ t *rapid.T }

func (r rapidRand) IntN(n int) int { return rapid.IntRange(0, n-1).Draw(r.t, "draw") }

// NoRand returns a source of chance that fails the test if it is used.
func NoRand(t T) interface{ IntN(n int) int } { return noRand{t} }

type noRand struct{ t T }

func (r noRand) IntN(n int) int {
	r.t.Helper()
	r.t.Fatalf("IntN(%d) was called where no chance should be used", n)
	return 0
}
