package chat

import (
	"context"
	"errors"
	"time"

	"github.com/houserules/houserules/dice/notation"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/examples/chatbot/store"
)

// An oddsLimit is the most work and memory for one chart.
type oddsLimit struct{ millis, megabytes int }

var (
	quickOdds = oddsLimit{millis: 5, megabytes: 1}    // so little that it need not queue
	slowOdds  = oddsLimit{millis: 500, megabytes: 64} // for a chart that holds one of the bot's slots
)

const (
	oddsSlots    = 2 // a member holds at most one, so one member cannot fill them
	oddsPatience = 10 * time.Second
)

// chart draws easy odds at once. Hard ones wait for a slot, and hold it until they are drawn.
func chart(c *call) error {
	if check, ok := parseCheck(c.args); ok {
		return check.odds(c)
	}
	var parser notation.Parser
	if err := c.bot.store.View(func(tx *store.Tx) error {
		parser = c.parser(tx)
		return nil
	}); err != nil {
		return err
	}
	expr, err := quickOdds.parse(parser, c.args)
	if err != nil {
		return err
	}
	if err := c.checkComment(c.args, expr); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(c.ctx, oddsPatience)
	defer cancel()
	if err = c.drawOdds(ctx, expr); errors.Is(err, notation.ErrTooBig) {
		err = c.drawSlowOdds(ctx, parser)
	}
	if err != nil && ctx.Err() != nil {
		return refuse("I am too busy to count that now. Try again in a moment.")
	}
	return err
}

func (limit oddsLimit) parse(parser notation.Parser, text string) (notation.Expr, error) {
	parser.MaxOddsMillis, parser.MaxOddsMegabytes = limit.millis, limit.megabytes
	expr, err := parser.Parse(text)
	return expr, withCaret(err)
}

func (c *call) drawSlowOdds(ctx context.Context, parser notation.Parser) error {
	finish, ok := c.beginSlowWork(counting)
	if !ok {
		return refuse("I am still counting your last odds. Ask again when you have those.")
	}
	defer finish()
	if err := c.bot.oddsSlots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.bot.oddsSlots.Release(1)
	expr, err := slowOdds.parse(parser, c.args)
	if err != nil {
		return err
	}
	return c.drawOdds(ctx, expr)
}

func (c *call) drawOdds(ctx context.Context, expr notation.Expr) error {
	dist, err := expr.FractionOdds(ctx)
	if err != nil {
		return err
	}
	picture, err := odds.Chart(dist, odds.ChartOptions{Width: 16, MaxRows: 21})
	if err != nil {
		return err
	}
	c.Public.say("The odds of %v:", expr)
	c.Public.draw(picture)
	return nil
}
