package demotest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/internal/testkit"
)

// A position is a game's state S, with the stakes of a game of several rounds.
type position[S any] struct {
	Round      S
	Purse, Foe json.RawMessage
}

// ReleaseSaves fails the test unless each testdata/v1/NAME.save.json opens at NAME.position.json,
// the state that the release which wrote it reached, and opens there again once it is saved anew.
func ReleaseSaves[S any](t *testing.T, run func(*demo.Console) error) {
	names := testkit.Must(filepath.Glob("testdata/v1/*.save.json"))
	if len(names) == 0 {
		t.Fatal("there are no saves in testdata/v1")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			var want position[S]
			data := testkit.Must(os.ReadFile(strings.Replace(name, ".save.", ".position.", 1)))
			if strings.HasPrefix(string(data), `{"foe":`) {
				unmarshal(t, data, &want)
			} else {
				unmarshal(t, data, &want.Round)
			}
			for _, next := range []string{filepath.Join(t.TempDir(), "converted"), filepath.Join(t.TempDir(), "again")} {
				if out, err := Run(run, "save "+next, "-resume", name); err != nil {
					t.Fatalf("%v, after:\n%s", err, out)
				}
				if diff := cmp.Diff(facts(t, want), facts(t, savedPosition[S](t, next))); diff != "" {
					t.Fatalf("%s opens at another position (-want +got):\n%s", name, diff)
				}
				name = next
			}
		})
	}
}

func savedPosition[S any](t *testing.T, name string) position[S] {
	var saved struct {
		Rounds []struct {
			Match struct{ State S }
			Kept  position[int]
		}
	}
	unmarshal(t, testkit.Must(os.ReadFile(name)), &saved)
	last := saved.Rounds[len(saved.Rounds)-1]
	return position[S]{last.Match.State, last.Kept.Purse, last.Kept.Foe}
}

// facts returns a position as plain JSON values, less the seats' names and the last step's events,
// which say more than the release's did.
func facts[S any](t *testing.T, p position[S]) (all map[string]map[string]any) {
	unmarshal(t, testkit.Must(json.Marshal(p)), &all)
	rules, _ := all["Round"]["rules"].(map[string]any)
	delete(rules, "names")
	delete(all["Round"], "events")
	return all
}

func unmarshal(t *testing.T, data []byte, into any) {
	t.Helper()
	if err := json.Unmarshal(data, into); err != nil {
		t.Fatal(err)
	}
}
