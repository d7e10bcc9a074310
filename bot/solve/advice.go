package solve

import (
	"context"
	"errors"

	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/internal/counting"
	"github.com/houserules/houserules/internal/fault"
)

// An advice says, for each cause, why some draws cannot be counted and what to do instead.
type advice map[counting.Cause]string

const sampleInstead = "state its chances with Mixed, or measure it by playing it against a solved plan in bot.Tournament"

var (
	gameAdvice = advice{
		counting.ManyWays: "the draws can fall in too many ways: roll a handful of dice with Die.Counts, " +
			"or give the view an Unordered method; take cards with Deck.Pick only when they are needed; or use bot.Search",
		counting.Shuffle: "a shuffle has too many orders: take cards with Deck.Pick when they are needed",
		counting.BigDie:  "a die has too many sides: use one with fewer",
		counting.Endless: "the draws may never end: put a limit on rerolls",
	}
	agentAdvice = advice{
		counting.ManyWays: "its draws can fall in too many ways, as a search's do: " + sampleInstead,
		counting.Shuffle:  "its draws can fall in too many ways, as a search's do: " + sampleInstead,
		counting.BigDie:   "it rolls a die with too many sides, as a search by playouts does: " + sampleInstead,
		counting.Endless:  "it makes too many draws for one move, as a search does: " + sampleInstead,
	}
)

// explain returns the error of a count as one of this package's, or the context's own.
func (a advice) explain(ctx context.Context, err error, action string) error {
	refusal, refused := errors.AsType[*counting.TooBigError](err)
	switch {
	case errors.Is(err, ctx.Err()):
		return ctx.Err()
	case refused:
		return fault.New(ErrTooBig, "%s: %s", action, a[refusal.Cause])
	case errors.Is(err, odds.ErrTooBig), errors.Is(err, ErrTooBig):
		return fault.Wrap(ErrTooBig, err, "%s", action)
	}
	return fault.Wrap(ErrInvalid, err, "%s", action)
}
