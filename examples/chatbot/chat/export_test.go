package chat

import "context"

// HoldOddsSlots takes slots as hard odds would, until release is called.
func (b *Bot) HoldOddsSlots(n int64) (release func()) {
	_ = b.oddsSlots.Acquire(context.Background(), n) // it fails only with its context
	return func() { b.oddsSlots.Release(n) }
}

// PretendToThink has the bot believe that it is searching for a move against a member.
func (b *Bot) PretendToThink(against User) { b.thinking.Store(against.ID, true) }

// HandleBetween is Handle, but calls between after the transaction and before its slow work.
func (b *Bot) HandleBetween(req Request, between func()) (Reply, error) {
	c := &call{Request: req, bot: b, ctx: context.Background()}
	c.command, c.args = b.lookUp(req.Text)
	if err := b.run(c); err != nil {
		return Reply{}, err
	}
	between()
	err := c.afterCommit()
	return c.Reply, err
}
