package threat

import "cmp"

// Defend answers the waiting attack for its target, who must be named, and deals any
// damage. The result's Success says whether the defence held.
func (a Adventure) Defend(r Rand, by string, p Play) (Adventure, Result, error) {
	return a.take("defend", func(c *change) error { return c.defend(r, by, p) })
}

func (c *change) defend(r Rand, by string, p Play) error {
	a := c.next
	x, err := a.waitingExchange(by)
	if err = cmp.Or(err, checkRand(r)); err != nil {
		return err
	}
	call := x.defenceCall()
	ans, err := call.answer(p)
	if err != nil {
		return err
	}
	outcome := a.settle(&x, a.waiting.worth, ans.worth, ans.worth.Cards.Len()+ans.trick.Cost+ans.trick.Draw)
	c.next.waiting, c.result.Success = a.waiting.afterDefence(), !outcome.Hit
	c.play(r, x.defender, ans, Event{
		Kind: Defended, Who: x.defender.name, Target: x.attacker.name,
		Worth: ans.worth, Against: outcome.Attack.Value, Success: !outcome.Hit,
	})
	if x.attack.Harmless {
		winner, loser := x.defender.name, x.attacker.name
		if outcome.Hit {
			winner, loser = loser, winner
		}
		c.record(Event{Kind: ContestWon, Who: winner, Target: loser})
	}
	c.hinder(x.attacker, ans.trick)
	c.benefit(r, x.defender, ans.trick)
	if outcome.Damage > 0 {
		c.hurt(x.defender, outcome.Damage)
	}
	return nil
}
