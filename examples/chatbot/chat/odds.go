package chat

import (
	"context"
	"errors"
	"time"

	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
)

const (
	oddsSlots    = 2 // a member holds at most one, so one member cannot fill them
	maxCharts    = 12
	oddsPatience = 10 * time.Second
)

// chart counts once the transaction is over, so that it holds up nobody.
func chart(c *call) error {
	if check, ok := c.check(); ok {
		c.afterCommit = func() error { return check.odds(c) }
		return nil
	}
	c.args = withLines(c.args)
	parser := c.parser(c.args)
	parser.MaxOddsMillis, parser.MaxOddsMegabytes = 5, 1 // so little that it need not queue
	c.afterCommit = func() error {
		ctx, cancel := context.WithTimeout(c.ctx, oddsPatience)
		defer cancel()
		err := c.drawOdds(ctx, parser)
		if errors.Is(err, notation.ErrTooBig) {
			err = c.drawSlowOdds(ctx, parser)
		}
		if err != nil && ctx.Err() != nil {
			return refuse("I am too busy to count that now. Try again in a moment.")
		}
		return err
	}
	return nil
}

// drawSlowOdds waits for a slot, and holds it until the odds are drawn.
func (c *call) drawSlowOdds(ctx context.Context, parser notation.Parser) error {
	if _, busy := c.bot.counting.LoadOrStore(c.From.ID, true); busy {
		return refuse("I am still counting your last odds. Ask again when you have those.")
	}
	defer c.bot.counting.Delete(c.From.ID)
	if err := c.bot.oddsSlots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.bot.oddsSlots.Release(1)
	parser.MaxOddsMillis, parser.MaxOddsMegabytes = 500, 64
	return c.drawOdds(ctx, parser)
}

// drawOdds charts each roll of the message, with the defaults of any queries.
func (c *call) drawOdds(ctx context.Context, parser notation.Parser) error {
	m, err := parse(parser, c.args)
	if err != nil {
		return err
	}
	if n := len(m.Exprs()); n == 0 || n > maxCharts {
		return refuse("I chart from 1 to %d rolls at a time, and that has %d. Try: odds 2d6", maxCharts, n)
	}
	rolls, err := m.Odds(ctx)
	if err != nil {
		return err
	}
	audience := c.audience(m)
	for _, roll := range rolls {
		picture, err := odds.Chart(roll.Dist, odds.ChartOptions{Width: 16, MaxRows: 21})
		if err != nil {
			return err
		}
		audience.say("The odds of %s:", roll.Name)
		audience.draw(picture)
	}
	return c.checkWords(c.args, m)
}
