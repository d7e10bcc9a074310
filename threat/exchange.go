package threat

import (
	"cmp"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// An exchange is a valid attack with the two who take part in it.
type exchange struct {
	attack             Attack
	attacker, defender actor
}

// openExchange checks an attack that is about to be made.
func (a *Adventure) openExchange(at Attack) (exchange, error) {
	if err := a.checkFree(); err != nil {
		return exchange{}, err
	}
	return a.exchangeOf(at, a.findAble)
}

// waitingExchange returns the attack that the named defender has to answer.
func (a *Adventure) waitingExchange(by string) (exchange, error) {
	if err := a.checkOpen(); err != nil {
		return exchange{}, err
	}
	defender, err := a.find(by)
	if err != nil {
		return exchange{}, err
	}
	if defender.name != a.waiting.attack.Target {
		return exchange{}, fault.New(ErrIllegal, "nobody is attacking %s", text.Quote(defender.name))
	}
	attacker, err := a.find(a.waiting.attack.By)
	return exchange{a.waiting.attack, attacker, defender}, err
}

func (a *Adventure) exchangeOf(at Attack, findAttacker func(string) (actor, error)) (x exchange, err error) {
	if x.attacker, err = findAttacker(at.By); err != nil {
		return exchange{}, err
	}
	if usual := x.attacker.attack; at.Suit == 0 && !at.Harmless {
		at.Suit, at.DefenceSuit, at.Tag = usual.Suit, cmp.Or(at.DefenceSuit, usual.DefenceSuit), cmp.Or(at.Tag, usual.Tag)
	}
	if x.attack, err = at.clean(); err != nil {
		return exchange{}, err
	}
	if x.defender, err = a.findAlive(at.Target); err != nil {
		return exchange{}, err
	}
	x.attack.By, x.attack.Target = x.attacker.name, x.defender.name
	return x, checkOpponents(x.attacker, x.defender)
}

func checkOpponents(attacker, target actor) error {
	if attacker.name == target.name {
		return fault.New(ErrIllegal, "%s is both attacker and target", text.Quote(attacker.name))
	}
	return nil
}

func (x exchange) attackCall() call {
	c := x.attacker.call(Attacks, x.attack.Suit, x.attack.Difficulty+x.attacker.hindered.Attacks, x.attack.Tag)
	c.harmless = x.attack.Harmless
	return c
}

func (x exchange) defenceCall() call {
	c := x.defender.call(Defences, x.attack.DefenceSuit, x.attack.DefenceDifficulty+x.defender.hindered.Defences, x.attack.Tag)
	c.harmless = x.attack.Harmless
	return c
}

// settle decides an exchange, in which the defence takes up to drawn cards from the defender's
// deck.
func (a *Adventure) settle(x *exchange, attack, defence Worth, drawn int) Outcome {
	foeAgainstHero := x.attacker.isFoe && !x.defender.isFoe
	outcome := a.rules.settle(attack, defence, foeAgainstHero)
	if x.attack.Harmless {
		outcome.Damage = 0
	}
	if foeAgainstHero && !a.fellingBlows {
		// No foe fells a hero with a full deck in one blow (T10).
		if cards := a.heroes[x.defender.index].cards; cards.left() == deckSize {
			outcome.Damage = min(outcome.Damage, cards.stock.Len()-drawn-1)
		}
	}
	return outcome
}

// bareDefence returns the Worth of a defence with no cards, against an attack with this Trick.
func (x exchange) bareDefence(against Trick) Worth {
	x.defender.hindered = x.defender.hindered.after(against)
	defence := x.defenceCall()
	w, _ := defence.worth(deck.Deck[deck.Card]{}, Trick{}) // a defence needs no cards
	return w
}
