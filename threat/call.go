package threat

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A call is what a task, an attack or a defence asks of an actor.
type call struct {
	who    actor
	kind   Kind
	effort Effort                    // with no cards yet
	bySuit [deck.Spades + 1]modifier // what the actor's Talents, boon and gang add to a play in each suit

	harmless bool // it is part of a contest, in which damage and armour count for nothing
}

func (who actor) call(kind Kind, suit deck.Suit, difficulty int, tag string) call {
	c := call{who: who, kind: kind, effort: Effort{Suit: suit, Difficulty: min(difficulty, maxDifficulty), Ratings: who.ratings}}
	c.add(0, modifier{bonus: who.boon})
	if kind == Attacks {
		c.add(deck.Clubs, modifier{bonus: GangBonus(who.members)})
	}
	for _, talent := range who.talents {
		if talent.fits(kind, tag) {
			c.add(talent.Suit, modifier{talent.Bonus, talent.Damage, talent.Armour})
		}
	}
	return c
}

// add adds a modifier to the plays in one suit, or in all of them if the suit is zero.
func (c *call) add(only deck.Suit, m modifier) {
	for suit := deck.Clubs; suit <= deck.Spades; suit++ {
		if only == 0 || only == suit {
			c.bySuit[suit] = c.bySuit[suit].plus(m)
		}
	}
}

// with returns the effort of answering with these cards.
func (c *call) with(cards deck.Deck[deck.Card]) Effort {
	e := c.effort
	e.Cards = cards
	return e
}

// modified returns the Worth of some cards with the actor's modifiers and the Trick's.
func (c *call) modified(plain Worth, trick Trick) Worth {
	w := plain.modified(c.kind, c.bySuit[plain.Suit].plus(modifier{trick.Bonus, trick.Damage, trick.Armour}))
	if c.harmless {
		w.High, w.Damage, w.Armour = min(w.High, w.Value), 0, 0
	}
	return w
}

// gainsBy reports whether the actor can add the Trick to an answer, and it would do something.
func (c *call) gainsBy(trick Trick) bool {
	idle := c.harmless && trick.Bonus == 0 && len(trick.effectPhrases()) == 0
	return trick.joins(c.kind) && !c.who.usedUp(trick) && !idle
}

// checkTrick returns an error if the Trick cannot be part of an answer.
func (c *call) checkTrick(trick Trick) error {
	if trick.Name != "" && !trick.joins(c.kind) {
		return fault.New(ErrIllegal, "%s adds nothing to %v", text.Quote(trick.Name), c.kind)
	}
	return nil
}

// worth returns what the cards and the Trick come to, or says why they cannot be played.
func (c *call) worth(cards deck.Deck[deck.Card], trick Trick) (Worth, error) {
	if err := c.checkTrick(trick); err != nil {
		return Worth{}, err
	}
	plain, ok := c.with(cards).weigh(c.kind)
	if !ok {
		return Worth{}, c.with(cards).refusal()
	}
	return c.modified(plain, trick), nil
}

// answer checks that the play is a legal answer to the call.
func (c *call) answer(p Play) (answer, error) {
	p, trick, err := c.who.afford(p)
	if err != nil {
		return answer{}, err
	}
	w, err := c.worth(p.Cards, trick)
	return answer{p, trick, w}, err
}
