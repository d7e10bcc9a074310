package threat

import (
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// An actor is a copy of what a play needs to know about a hero or a foe.
type actor struct {
	isFoe   bool
	index   int // among the heroes, or among the foes
	number  int // at the table, from 1: the heroes and then the foes
	name    string
	talents []Talent
	tricks  []Trick
	attack  UsualAttack
	effects
	hand    deck.Deck[deck.Card] // for a foe, the referee's
	ratings Ratings
	members int
}

func (a *Adventure) heroAt(i int) actor {
	h := &a.heroes[i]
	return actor{
		index: i, number: i + 1, name: h.Name, talents: h.Talents, tricks: h.Tricks, attack: h.Attack,
		effects: h.effects, hand: h.cards.hand,
	}
}

func (a *Adventure) foeAt(i int) actor {
	f := &a.foes[i]
	return actor{
		isFoe: true, index: i, number: len(a.heroes) + i + 1, name: f.Name, talents: f.Talents, tricks: f.Tricks,
		attack: f.Attack, effects: f.effects, hand: a.referee.hand, ratings: f.Ratings, members: f.Members(),
	}
}

// names appends those of the heroes, and then those of the foes.
func (a *Adventure) names(dst []string) []string {
	for i := range a.heroes {
		dst = append(dst, a.heroes[i].Name)
	}
	for i := range a.foes {
		dst = append(dst, a.foes[i].Name)
	}
	return dst
}

// headcount returns how many heroes and foes are at the table, the fallen included.
func (a *Adventure) headcount() int { return len(a.heroes) + len(a.foes) }

// actor returns the hero or foe with this number, which must be at the table.
func (a *Adventure) actor(number int) actor {
	if number <= len(a.heroes) {
		return a.heroAt(number - 1)
	}
	return a.foeAt(number - 1 - len(a.heroes))
}

// nameOf returns the name of the hero or foe with this number, or else text such as "#40".
func (a *Adventure) nameOf(number int) string {
	switch {
	case number < 1 || number > a.headcount():
		return fmt.Sprint("#", number)
	case number <= len(a.heroes):
		return a.heroes[number-1].Name
	}
	return a.foes[number-1-len(a.heroes)].Name
}

// numberOf returns the number of the hero or foe with exactly this name, or 0.
func (a *Adventure) numberOf(name string) int {
	for number := 1; number <= a.headcount(); number++ {
		if a.nameOf(number) == name {
			return number
		}
	}
	return 0
}

// condition returns how the hero or foe with this number is doing. A foe is able until it is down.
func (a *Adventure) condition(number int) Condition {
	switch {
	case number <= len(a.heroes):
		return a.heroes[number-1].cards.condition()
	case a.foes[number-1-len(a.heroes)].Down():
		return Dead
	}
	return Able
}

// find returns the hero or foe with this name, whatever its case and spacing.
func (a *Adventure) find(name string) (actor, error) {
	if number := a.numberOf(name); number > 0 {
		return a.actor(number), nil
	}
	names := a.names(nil)
	i := indexNamed(names, name, func(name string) string { return name })
	if i < 0 {
		return actor{}, fault.New(ErrInvalid, "nobody here is named %s: use %s", text.Quote(name), text.List(names, "or"))
	}
	return a.actor(i + 1), nil
}

// findAlive is like find, but refuses a dead hero or a foe that is down.
func (a *Adventure) findAlive(name string) (actor, error) {
	who, err := a.find(name)
	switch {
	case err != nil:
		return actor{}, err
	case who.isFoe:
		return who, a.foes[who.index].checkStanding()
	case a.heroes[who.index].cards.condition() == Dead:
		return actor{}, fault.New(ErrIllegal, "%s is dead", text.Quote(who.name))
	}
	return who, nil
}

// findAble is like findAlive, but also refuses a disabled hero, who can only defend (T10).
func (a *Adventure) findAble(name string) (actor, error) {
	who, err := a.findAlive(name)
	if err == nil && !who.isFoe && a.heroes[who.index].cards.condition() == Disabled {
		return actor{}, fault.New(ErrIllegal, "%s is disabled, and can only defend", text.Quote(who.name))
	}
	return who, err
}

// findHero is like findAlive, but also refuses a foe.
func (a *Adventure) findHero(name string) (actor, error) {
	who, err := a.findAlive(name)
	if who.isFoe {
		return actor{}, fault.New(ErrIllegal, "%s is a foe, not a hero", text.Quote(who.name))
	}
	return who, err
}

func (a *Adventure) checkHealable(who actor) error {
	if who.isFoe {
		return a.foes[who.index].checkHealable()
	}
	return nil
}

// holder names whoever holds the actor's hand, for an error.
func (who actor) holder() string {
	if who.isFoe {
		return "the referee"
	}
	return text.Quote(who.name)
}

// trick returns the actor's Trick of this name; no name is the zero Trick.
func (who actor) trick(name string) (Trick, error) {
	if name == "" {
		return Trick{}, nil
	}
	i := indexNamed(who.tricks, name, func(t Trick) string { return t.Name })
	if i < 0 {
		return Trick{}, fault.New(ErrInvalid, "%s has no Trick named %s", text.Quote(who.name), text.Quote(name))
	}
	return who.tricks[i], nil
}

// pilesOf returns a hero's cards, or for a foe the referee's.
func (a *Adventure) pilesOf(who actor) *piles { return a.pilesAt(who.seat()) }

// pilesAt returns the cards of a seat.
func (a *Adventure) pilesAt(seat int) *piles {
	if seat == RefereeSeat {
		return &a.referee
	}
	return &a.heroes[seat-1].cards
}

// seat returns the seat that plays for the actor.
func (who actor) seat() int {
	if who.isFoe {
		return RefereeSeat
	}
	return who.number
}
