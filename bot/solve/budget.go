package solve

import (
	"context"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/interrupt"
)

const (
	maxDepth             = 10_000 // moves in one game
	statesBetweenChecks  = 64     // of the context
	statesBetweenReports = 50_000
)

const budgetAdvice = "raise Options.MaxStates, or use bot.Search to play it and bot.Tournament to measure an agent"

// spend takes states from the budget as soon as they are known, which is before they
// are visited. Now and then it reports progress and looks at the context.
func (w *walker[S, V, M]) spend(ctx context.Context, states, depth int) error {
	before := w.states
	w.states += states
	passed := func(every int) bool { return before/every != w.states/every }
	if passed(statesBetweenReports) {
		w.opts.report(w.progress())
	}
	switch {
	case w.states > w.opts.maxStates():
		return fault.New(ErrTooBig, "the game has more states than the budget of %d: stopped after %s; %s",
			w.opts.maxStates(), w.size(), budgetAdvice)
	case depth > maxDepth:
		return w.errTooLong()
	case before < statesBeforeProbes && w.states >= statesBeforeProbes:
		return w.refuseEarly(ctx)
	case passed(statesBetweenChecks):
		return interrupt.Err(ctx)
	}
	return nil
}

func (w *walker[S, V, M]) errTooLong() error {
	return fault.New(ErrTooBig, "the game can last more than %d moves, and may never end: stopped after %s", maxDepth, w.size())
}
