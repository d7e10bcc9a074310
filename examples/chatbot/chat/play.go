package chat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/match"
)

// maxEvents keeps the bot from flooding a channel when no member has a figure left to move.
const maxEvents = 100

// beginOrInvite starts the game if every seat is taken, and otherwise offers those that are not.
func (c *call) beginOrInvite(t table) (err error) {
	if !t.begun() {
		t.invite(&c.Public)
		return c.saveTable(t)
	}
	if t.Match, err = t.rules.start(c, &t); err != nil {
		return err
	}
	t.Survivors = survivors{}
	t.head(&c.Public)
	return c.proceed(t, 0)
}

// play makes the sender's move, which was chosen at the given step.
func (c *call) play(t table, step int, text string) error {
	switch {
	case !t.has(c.From):
		return refuse("You are not in %v.", t)
	case !t.begun():
		return refuse("Play has not begun in %v.", t)
	case t.botToMove(): // it was stopped as it thought, or is thinking still
		return c.proceed(t, t.Match.Step()+1)
	}
	next, err := t.Match.Play(c.rand, t.seatOf(c.From), step, text)
	if errors.Is(err, match.ErrStale) {
		return &refusalError{"That button is out of date. Here is the game as it stands.", t.panel(c.From, menu{}, false)}
	} else if err != nil {
		return err
	}
	t.Match = next
	return c.proceed(t, next.Step())
}

// proceed has the bot make any moves that are due, and tells the channel what has happened from a
// step on. Then it saves the game and prompts its players, or ends it.
func (c *call) proceed(t table, since int) (err error) {
	if t.Level != expertLevel {
		if t.Match, err = t.botMoves(c.ctx, c.rand); err != nil {
			return err
		}
	}
	seen := t.Match.Frame(match.Spectator, since)
	if skipped := len(seen.Events) - maxEvents; skipped > 0 {
		seen.Events = seen.Events[skipped:]
		seen.Events[0].Text = fmt.Sprintf("I leave out %s, and tell the latest.", count(skipped+1, "event"))
	}
	for _, event := range seen.Events {
		t.head(&c.Public)
		c.Public.say("%s", event.Text)
	}
	switch {
	case seen.ToMove == nil:
		return cmp.Or(c.finish(t, seen.Scores), c.tx.Delete(c.tableKey(t.ID)))
	case t.botToMove():
		c.thinkLater(t)
		return c.saveTable(t)
	}
	if next := t.Players[*seen.ToMove]; next.ID != c.From.ID {
		t.head(&c.Public)
		c.Public.say("It is for %s to move.", next.Name)
		c.Public.offer("Show my hand", "show %d", t.ID)
		c.Public.Notify = next.User
	}
	c.Private = t.panel(c.From, menu{}, false)
	return c.saveTable(t)
}

func (c *call) finish(t table, scores []float64) error {
	if t.rules.settle != nil {
		again := strings.TrimSpace(string(t.Game) + " " + t.Setup)
		c.Public.offer("Play again: "+again, "%s", again) // anyone can press it, so it names the stake
		return t.rules.settle(c, t.Match)
	}
	for _, p := range t.members() {
		if scores[t.seatOf(p.User)] > 0 {
			c.Public.say("Well played, %s: you win %v.", p.Name, t)
		}
	}
	c.Private.say("That was the last move of %v.", t)
	if t.rules.roles != nil {
		return c.keepSurvivors(t)
	}
	return nil
}

// giveUp ends a game early. A round with stakes is played out, so that walking away from a bad
// hand saves nothing.
func (c *call) giveUp(t table) (err error) {
	seat, since := t.seatOf(c.From), t.Match.Step()+1
	if t.rules.settle == nil {
		t.Match, err = t.Match.Resign(seat)
		return cmp.Or(err, c.proceed(t, since))
	}
	t.head(&c.Public)
	c.Public.say("%s walks away, and the round is played out with no further stake.", c.From.Name)
	legal := func(move string) bool { return t.Match.Check(seat, move) == nil }
	for i := slices.IndexFunc(t.rules.passive, legal); i >= 0; i = slices.IndexFunc(t.rules.passive, legal) {
		if t.Match, err = t.Match.Play(c.rand, seat, t.Match.Step(), t.rules.passive[i]); err != nil {
			return err
		}
		if t.Match, err = t.botMoves(c.ctx, c.rand); err != nil {
			return err
		}
	}
	return c.proceed(t, since)
}
