// Package meter holds a count of exact odds to a budget of work and memory.
//
// Work is measured by what a count does and never by a clock, so one question always gets one
// answer. A count that does not fit is stopped by a panic, which [Meter.Recover] turns into an
// error. That is the only way for a Rand to stop a rule, and it spares the algorithms from
// passing errors up.
package meter

import (
	"context"

	"github.com/houserules/houserules/internal/interrupt"
)

// Limits is the budget of one count. The unit of work is the caller's own.
type Limits[N int64 | float64] struct {
	MaxWork   N
	MaxBytes  N
	PollEvery N // the work between two looks at the context

	TooLong  func() error // the refusal past MaxWork
	TooLarge func() error // the refusal past MaxBytes
}

// A Meter is what a count has used. Its limits may be changed as the count goes on.
type Meter[N int64 | float64] struct {
	Limits[N]
	ctx      context.Context
	err      error
	work     N
	nextPoll N
	held     N
}

// New returns a meter that also stops the count when ctx ends.
func New[N int64 | float64](ctx context.Context, limits Limits[N]) Meter[N] {
	return Meter[N]{Limits: limits, ctx: ctx}
}

// Work returns the work so far.
func (m *Meter[N]) Work() N { return m.work }

// Held returns the memory in use, in bytes.
func (m *Meter[N]) Held() N { return m.held }

// Charge pays for some work, and now and then looks at the context.
func (m *Meter[N]) Charge(work N) {
	m.work += work
	if m.work >= m.nextPoll || m.work > m.MaxWork {
		m.poll()
	}
}

func (m *Meter[N]) poll() {
	m.nextPoll = m.work + m.PollEvery
	m.Expect(0)
	m.Check(interrupt.Err(m.ctx))
}

// Expect stops the count unless this much more work would fit.
func (m *Meter[N]) Expect(work N) {
	if m.work+work > m.MaxWork {
		m.Stop(m.TooLong())
	}
}

// Need stops the count unless this much more memory would fit.
func (m *Meter[N]) Need(bytes N) {
	if m.held+bytes > m.MaxBytes {
		m.Stop(m.TooLarge())
	}
}

// Hold is [Meter.Need] for memory that stays in use until it is released.
func (m *Meter[N]) Hold(bytes N) {
	m.Need(bytes)
	m.held += bytes
}

// Release gives back memory that was held.
func (m *Meter[N]) Release(bytes N) { m.held -= bytes }

// Stop ends the count with err, or with the error that has already ended it.
func (m *Meter[N]) Stop(err error) {
	if m.err == nil {
		m.err = err
	}
	panic(m.err)
}

// Check stops the count if err is not nil.
func (m *Meter[N]) Check(err error) {
	if err != nil {
		m.Stop(err)
	}
}

// Err returns the error that stopped the count, if any has.
func (m *Meter[N]) Err() error { return m.err }

// Recover must be deferred round the count. It sets *err if the count was stopped, and lets any
// other panic pass.
func (m *Meter[N]) Recover(err *error) {
	if m.err != nil {
		_ = recover()
		*err = m.err
	}
}
