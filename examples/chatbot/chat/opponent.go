package chat

import (
	"context"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
)

// A level says which of the library's players takes the bot's seats. It is saved with a table, so
// a game keeps the opponent that it began with.
type level string

const (
	easy        level = ""       // the game's own opponent
	expertLevel level = "expert" // a search, which is too slow to run in a transaction
)

func (t table) botToMove() bool {
	seat, playing := t.Match.Turn()
	return playing && !t.Players[seat].isMember()
}

// botMoves returns the match once the bot has made all the moves that are due. Unlike
// [match.Match.Advance] it goes on past a deadline, at which an expert plays its best so far.
func (t table) botMoves(ctx context.Context, r dice.Rand) (match.Match, error) {
	for t.botToMove() {
		seat, _ := t.Match.Turn()
		move, err := t.Match.Choose(ctx, r, t.rules.agents[t.Level])
		if err == nil {
			t.Match, err = t.Match.Play(r, seat, t.Match.Step(), move)
		}
		if err != nil {
			return t.Match, fmt.Errorf("%w: %w", errBug, err)
		}
	}
	return t.Match, nil
}

// thinkLater leaves an expert's search until the transaction is committed, since nobody else's
// command can run during one. If the bot is stopped in between, the player's next command in this
// game comes back here.
func (c *call) thinkLater(t table) {
	// Chance belongs to a transaction, so the search gets a generator of its own.
	r := dice.Seeded(uint64(c.rand.IntN(1<<30))<<30 | uint64(c.rand.IntN(1<<30)))
	c.afterCommit = func() error {
		saved := c.Public
		if err := c.think(t, r); err != nil {
			c.Reply = Reply{Public: saved, Private: c.bot.explain(err).Private}
			c.Private.say("All up to my move in %v is saved.", t)
			c.Private.offer("Carry on", "show %d", t.ID)
		}
		return nil // the player's own move stands
	}
}

// think searches for the bot's moves, and makes them in a transaction of their own.
func (c *call) think(t table, r dice.Rand) (err error) {
	if _, busy := c.bot.thinking.LoadOrStore(c.From.ID, true); busy {
		return refuse("I am still thinking about another move against you.")
	}
	defer c.bot.thinking.Delete(c.From.ID)
	ctx, step := context.WithoutCancel(c.ctx), t.Match.Step()
	if c.bot.ThinkingTime > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.bot.ThinkingTime)
		defer cancel()
	}
	if t.Match, err = t.botMoves(ctx, r); err != nil {
		return err
	}
	return c.update(func() error {
		if now, ok := c.loadTable(t.ID); !ok || now.Match.Step() != step {
			return refuse("While I was thinking, %v moved on or ended.", t)
		}
		return c.proceed(t, step+1)
	})
}
