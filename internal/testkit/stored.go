package testkit

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
)

// StoredEvents loads the list of events in testdata/v1/name.json, and fails the test unless each
// saves again whole and they tell the story in testdata/stored-name.golden.
func StoredEvents[E fmt.Stringer](t T, name string) {
	t.Helper()
	var events []E
	if err := json.Unmarshal(read(t, filepath.Join("testdata", "v1", name+".json")), &events); err != nil {
		t.Fatalf("%s no longer loads: %v", name, err)
	}
	var story strings.Builder
	for _, e := range events {
		fmt.Fprintf(&story, "%v\n  %s\n", e, RoundTrip(t, e))
	}
	Golden(t, "stored-"+name+".golden", story.String())
}
