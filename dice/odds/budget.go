package odds

import (
	"context"

	"github.com/houserules/houserules/internal/interrupt"
)

// The budget of one call to [Of], [Then] or [MeanSteps].
const (
	// maxRuns is the most times that a rule is run: enough for eight six-sided dice.
	// The rule of a [Part], and a [Loop]'s step from each state, have as many again.
	maxRuns = 2_000_000
	// maxDraws is the most draws in one run of a rule.
	maxDraws = 1000

	// maxWork bounds the time to a refusal. A unit of work is a draw, a step of a
	// fold, or arithmetic that takes about as long.
	maxWork = 20 * maxRuns
	// maxBytes bounds the memory in use. With what the garbage collector has yet to
	// free, the process grows by about 256 MB.
	maxBytes = 150 << 20
	// pollEvery is the work between two looks at the context.
	pollEvery = 64
)

// A budget holds what a count has used, and stops the count when that is too much.
type budget struct {
	ctx      context.Context
	err      error // why the count was stopped
	work     int64
	nextPoll int64
	bytes    int64
	advice   func() string // says what would help if the current work takes too long
}

// stop interrupts the rule by a panic, which withWalker recovers. A Rand has no other way to do so.
func (b *budget) stop(err error) {
	if b.err == nil {
		b.err = err
	}
	panic(b.err)
}

// check stops the count if err is not nil.
func (b *budget) check(err error) {
	if err != nil {
		b.stop(err)
	}
}

// advise sets the advice, and returns a function that puts the old advice back.
func (b *budget) advise(advice string) (restore func()) {
	old := b.advice
	b.advice = func() string { return advice }
	return func() { b.advice = old }
}

// spend notes work that has been done, and now and then checks the context and the limit.
func (b *budget) spend(work int64) {
	b.work += work
	if b.work >= b.nextPoll {
		b.poll()
	}
}

func (b *budget) poll() {
	b.nextPoll = b.work + pollEvery
	b.check(interrupt.Err(b.ctx))
	b.expect(0)
}

// expect stops the count if there is no room for some work that is yet to be done.
func (b *budget) expect(work int64) {
	if b.work+work > maxWork {
		b.stop(tooBig("the rule takes too long to count", b.advice()))
	}
}

// hold notes memory that has come into use, or if bytes is negative, gone out of use.
func (b *budget) hold(bytes int64) {
	b.bytes += bytes
	if b.bytes > maxBytes {
		b.stop(tooBig("the rule's results take too much memory", adviceMemory))
	}
}
