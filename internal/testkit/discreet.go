package testkit

import (
	"bytes"
	"fmt"
	"log/slog"
)

// Discreet fails the test unless fmt and slog show a state as its String does, whatever the verb
// or the handler.
func Discreet(t T, state fmt.Stringer) {
	t.Helper()
	public := state.String()
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%d"} {
		if got := fmt.Sprintf(verb, state); got != public {
			t.Fatalf("%s of a %T prints %s, want %s", verb, state, got, public)
		}
	}
	if got, want := logged(slog.Any("state", state)), logged(slog.String("state", public)); got != want {
		t.Fatalf("a %T is logged as %s, want %s", state, got, want)
	}
}

// logged returns what slog's two handlers write for an attribute.
func logged(attr slog.Attr) string {
	var out bytes.Buffer
	timeless := &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}
	slog.New(slog.NewJSONHandler(&out, timeless)).Info("", attr)
	slog.New(slog.NewTextHandler(&out, timeless)).Info("", attr)
	return out.String()
}
