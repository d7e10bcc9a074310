package threat

import (
	"cmp"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// UseTrick uses a Trick that stands alone, to hinder or help its target, who may be
// its user. The play names the Trick and perhaps what pays for it, and has no Cards.
func (a Adventure) UseTrick(r Rand, by, target string, p Play) (Adventure, Result, error) {
	return a.take("use a Trick", func(c *change) error { return c.useAlone(r, by, target, p) })
}

func (c *change) useAlone(r Rand, by, target string, p Play) error {
	a := c.next
	user, subject, err := a.trickParties(by, target)
	if err = cmp.Or(err, checkRand(r)); err != nil {
		return err
	}
	p, trick, err := user.afford(p)
	if err = cmp.Or(err, checkAlone(p, trick), a.checkSubject(subject, trick)); err != nil {
		return err
	}
	c.useTrick(user, subject.name, trick)
	c.spend(r, user, p.Pay)
	c.hinder(subject, trick)
	c.benefit(r, subject, trick)
	return nil
}

func (a *Adventure) trickParties(by, target string) (user, subject actor, err error) {
	if err := a.checkFree(); err != nil {
		return actor{}, actor{}, err
	}
	if user, err = a.findAble(by); err != nil {
		return actor{}, actor{}, err
	}
	subject, err = a.findAlive(target)
	return user, subject, err
}

// canUseAlone reports whether the user could use the Trick by itself on the subject.
func (a *Adventure) canUseAlone(user, subject actor, trick Trick) bool {
	return trick.alone() && !user.usedUp(trick) && trick.Cost <= user.hand.Len() && a.checkSubject(subject, trick) == nil
}

// checkSubject refuses a Trick whose only effect is healing that its subject cannot have.
func (a *Adventure) checkSubject(subject actor, trick Trick) error {
	if trick.Heal == 0 || trick.HinderAttacks || trick.HinderDefences || trick.Boon > 0 || trick.Draw > 0 {
		return nil
	}
	return a.checkHealable(subject)
}

func checkAlone(p Play, trick Trick) error {
	switch {
	case trick == Trick{}:
		return fault.New(ErrInvalid, "the play names none")
	case !trick.alone():
		return fault.New(ErrIllegal, "%s adds to %s, so it must be part of one", text.Quote(trick.Name), onePlay[trick.Kind])
	case p.Cards.Len() > 0:
		return fault.New(ErrIllegal, "%s plays no cards, though it may be paid for with them", text.Quote(trick.Name))
	}
	return nil
}
