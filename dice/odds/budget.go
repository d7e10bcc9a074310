package odds

import (
	"context"

	"github.com/houserules/houserules/internal/meter"
)

// The budget of one call to [Of], [Then] or [MeanSteps].
const (
	// maxRuns is the most times that a rule is run: enough for eight six-sided dice.
	// The rule of a [Part], and a [Loop]'s step from each state, have as many again.
	maxRuns = 2_000_000
	// maxDraws is the most draws in one run of a rule.
	maxDraws = 1000

	// maxWork bounds the time to a refusal. A unit of work is a draw, a step of a
	// fold, or arithmetic that takes about as long. The count's checks come on top.
	maxWork = 20*maxRuns + 20*maxRuns/checkShare + repeatWork + recountWork
	// maxBytes bounds the memory in use, and has room for every roll of eight dice. With what
	// the garbage collector has yet to free, the process can grow by up to 400 MB.
	maxBytes = 150 << 20
	// pollEvery is the work between two looks at the context.
	pollEvery = 64
)

// A budget is the meter of a count, with advice for when it runs out.
type budget struct {
	meter.Meter[int64]
	advice func() string // says what would help if the current work takes too long
}

func (b *budget) begin(ctx context.Context, advice func() string) {
	b.advice = advice
	b.Meter = meter.New(ctx, meter.Limits[int64]{
		MaxWork: maxWork, MaxBytes: maxBytes, PollEvery: pollEvery,
		TooLong:  func() error { return tooBig("the rule takes too long to count", b.advice()) },
		TooLarge: b.errTooLarge,
	})
}

func (b *budget) errTooLarge() error {
	advice := b.advice()
	if advice != adviceFewer { // the state of a ready-made fold is not the rule's to change
		advice = adviceMemory
	}
	return tooBig("the rule's results take too much memory", advice)
}

// advise sets the advice, and returns a function that puts the old advice back.
func (b *budget) advise(advice string) (restore func()) {
	old := b.advice
	b.advice = func() string { return advice }
	return func() { b.advice = old }
}
