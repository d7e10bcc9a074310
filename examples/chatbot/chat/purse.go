package chat

import (
	"cmp"
	"errors"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/match"
)

// freshPurse is the points that a player starts with, and gets back by resting.
const freshPurse = 20

func (c *call) purse() gamble.Purse {
	return store.GetOr(c.tx, c.key("purse", c.From.ID), gamble.Purse{Tactics: freshPurse})
}

func (c *call) stakedTables() []table {
	return append(c.ownTables(string(blackjack)), c.ownTables(string(klondike))...)
}

// stake returns the purse for a new round, and rejects the command if it is empty or in another.
// A round may come to stake all of it, and takes nothing out until it is settled.
func (c *call) stake() gamble.Purse {
	for _, t := range c.stakedTables() {
		c.reject(t.inTheWay("Your purse is on the table in %v. Finish that first."))
	}
	purse := c.purse()
	if purse.Points() == 0 {
		refusal := refuse("Your purse is empty. Rest to fill it.")
		refusal.then.offer("Rest", "rest")
		c.reject(refusal)
	}
	return purse
}

// house is the foe of every round. It has as many coins as the purse has room for.
func house(purse gamble.Purse) gamble.Foe { return gamble.Foe{Coins: gamble.MaxStake - purse.Tactics} }

var terms = gamble.Terms{Technique: gamble.PickCoins}

// settle pays out a finished round of either game. Winnings are the host's to
// record, and this host changes each coin for a point.
func settle[S interface {
	Outcome() (gamble.Outcome, error)
}](c *call, m match.Match) error {
	round, _ := match.State[S](m)
	outcome, unfinished := round.Outcome()
	purse := c.purse()
	purse, _, settlement, err := terms.Settle(c.rand, purse, house(purse), outcome)
	if errors.Is(err, gamble.ErrTooFewPoints) { // the purse was damaged in mid-round, and replaced
		c.Public.say("The purse does not cover the stakes, so the round is void.")
		return nil
	}
	if err := cmp.Or(unfinished, err); err != nil {
		return err
	}
	purse.Tactics += settlement.Paid
	c.Public.say("Settling up. %v %s now has %s.", settlement, c.From.Name, count(purse.Points(), "point"))
	return store.Put(c.tx, c.key("purse", c.From.ID), purse)
}

func showPurse(c *call) error {
	c.Public.say("%s has %s.", c.From.Name, count(c.purse().Points(), "point"))
	for _, t := range c.stakedTables() {
		c.Public.say("The purse is on the table in %v.", t)
	}
	return nil
}

func rest(c *call) error {
	if purse := c.purse(); purse.Points() > 0 {
		return refuse("Only an empty purse is refilled, and you have %s.", count(purse.Points(), "point"))
	}
	c.Public.say("%s rests, and has %d points again.", c.From.Name, freshPurse)
	return store.Put(c.tx, c.key("purse", c.From.ID), gamble.Purse{Tactics: freshPurse})
}
