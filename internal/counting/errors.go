package counting

// A Cause is why a rule is too big to count.
type Cause uint8

// The causes.
const (
	ManyWays Cause = iota // any but those below
	Shuffle
	BigDie
	Endless
)

// A TooBigError is package odds' error for a rule that is too big to count. Its advice is for a
// caller of that package, so a package that counts for its own callers gives other advice by the
// Cause.
type TooBigError struct {
	Cause Cause
	Err   error
}

func (r *TooBigError) Error() string { return r.Err.Error() }
func (r *TooBigError) Unwrap() error { return r.Err }
