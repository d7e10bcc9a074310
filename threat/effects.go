package threat

import (
	"fmt"
	"maps"
)

// effects are what Tricks have left on a hero or a foe.
type effects struct {
	hindered Hindrance
	boon     int            // added to the next play (T41)
	used     map[string]int // the uses of each Trick that has a limit, by name; Adventures share it, so it is never changed
}

// usedUp reports whether the Trick has been used as often as it may be (T44).
func (e effects) usedUp(trick Trick) bool { return trick.Uses > 0 && e.used[trick.Name] >= trick.Uses }

// remark describes the effects on the owner of these Tricks, each after a comma.
func (e effects) remark(tricks []Trick) string {
	remark := e.hindered.remark()
	if e.boon > 0 {
		remark += fmt.Sprintf(", %+d on the next play", e.boon)
	}
	for _, trick := range tricks {
		if used := e.used[trick.Name]; used > 0 {
			remark += fmt.Sprintf(", %s used %d of %d", trick.Name, used, trick.Uses)
		}
	}
	return remark
}

func (c *change) effectsOn(who actor) *effects {
	if who.isFoe {
		return &c.next.foes[who.index].effects
	}
	return &c.next.heroes[who.index].effects
}

// useTrick records and counts one use. The target is "" for a Trick that joins a play.
func (c *change) useTrick(user actor, target string, trick Trick) {
	c.record(Event{Kind: TrickUsed, Who: user.name, Target: target, Trick: trick.Name, Amount: trick.Cost})
	if trick.Uses > 0 {
		used := map[string]int{}
		maps.Copy(used, user.used)
		used[trick.Name]++
		c.effectsOn(user).used = used
	}
}

// benefit gives someone a Trick's healing, then its boon, and then its cards.
func (c *change) benefit(r Rand, who actor, trick Trick) {
	if trick.Heal > 0 {
		c.heal(r, who, trick.Heal)
	}
	if trick.Boon > 0 {
		e := c.effectsOn(who)
		e.boon = max(e.boon, trick.Boon)
		c.record(Event{Kind: BoonGranted, Who: who.name, Amount: e.boon})
	}
	if trick.Draw > 0 {
		c.drawExtra(who, trick.Draw)
	}
}

// drawExtra draws beyond a full hand, as far as the deck and the largest hand allow (T43).
func (c *change) drawExtra(who actor, n int) {
	cards := c.next.pilesOf(who)
	held := cards.hand.Len()
	*cards = cards.drawTo(min(held+n, maxHand))
	c.record(Event{Kind: CardsDrawn, Who: who.name, Amount: cards.hand.Len() - held})
}
