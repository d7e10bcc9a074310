package threat

import (
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// An actor is a copy of what a play needs to know about a hero or a foe.
type actor struct {
	isFoe   bool
	index   int // among the heroes, or among the foes
	name    string
	talents []Talent
	tricks  []Trick
	attack  UsualAttack
	effects
	hand    deck.Deck[deck.Card] // for a foe, the referee's
	ratings Ratings
	members int
}

func (a Adventure) heroAt(i int) actor {
	h := &a.heroes[i]
	return actor{index: i, name: h.Name, talents: h.Talents, tricks: h.Tricks, attack: h.Attack, effects: h.effects, hand: h.cards.hand}
}

func (a Adventure) foeAt(i int) actor {
	f := &a.foes[i]
	return actor{
		isFoe: true, index: i, name: f.Name, talents: f.Talents, tricks: f.Tricks, attack: f.Attack, effects: f.effects,
		hand: a.referee.hand, ratings: f.Ratings, members: f.Members(),
	}
}

// names appends those of the heroes, and then those of the foes.
func (a Adventure) names(dst []string) []string {
	for i := range a.heroes {
		dst = append(dst, a.heroes[i].Name)
	}
	for i := range a.foes {
		dst = append(dst, a.foes[i].Name)
	}
	return dst
}

// find returns the hero or foe with this name.
func (a Adventure) find(name string) (actor, error) {
	names := a.names(make([]string, 0, maxHeroes+MaxFoes))
	switch i := indexNamed(names, name, func(name string) string { return name }); {
	case i < 0:
		return actor{}, fault.New(ErrInvalid, "nobody here is named %s: use %s", text.Quote(name), text.List(slices.Clone(names), "or"))
	case i < len(a.heroes):
		return a.heroAt(i), nil
	default:
		return a.foeAt(i - len(a.heroes)), nil
	}
}

// findAlive is like find, but refuses a dead hero or a foe that is down.
func (a Adventure) findAlive(name string) (actor, error) {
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
func (a Adventure) findAble(name string) (actor, error) {
	who, err := a.findAlive(name)
	if err == nil && !who.isFoe && a.heroes[who.index].cards.condition() == Disabled {
		return actor{}, fault.New(ErrIllegal, "%s is disabled, and can only defend", text.Quote(who.name))
	}
	return who, err
}

// findHero is like findAlive, but also refuses a foe.
func (a Adventure) findHero(name string) (actor, error) {
	who, err := a.findAlive(name)
	if who.isFoe {
		return actor{}, fault.New(ErrIllegal, "%s is a foe, not a hero", text.Quote(who.name))
	}
	return who, err
}

func (a Adventure) checkHealable(who actor) error {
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
