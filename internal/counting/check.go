package counting

import "context"

type uncheckedKey struct{}

// Unchecked returns a context under which package odds does not check a count against play. It is
// for a caller that makes very many small counts, and checks its rules in its own way.
func Unchecked(ctx context.Context) context.Context {
	return context.WithValue(ctx, uncheckedKey{}, true)
}

// Checked reports whether a count under ctx is to be checked.
func Checked(ctx context.Context) bool { return ctx.Value(uncheckedKey{}) == nil }
