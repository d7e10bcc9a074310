package threat

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// Meet brings foes to the table, and clears away those that are down. No two there
// may share a name, so for a second ogre change the copy's Name.
func (a Adventure) Meet(foes ...Foe) (Adventure, Result, error) {
	return a.take("meet foes", func(c *change) error {
		if err := a.checkFree(); err != nil {
			return err
		}
		if len(foes) == 0 {
			return fault.New(ErrInvalid, "none were given")
		}
		cleaned, err := cleanStanding(foes)
		if err != nil {
			return err
		}
		c.meet(cleaned...)
		return c.next.checkTable()
	})
}

// cleanStanding returns valid copies of foes, or an error if one is down.
func cleanStanding(foes []Foe) ([]Foe, error) {
	cleaned := make([]Foe, len(foes))
	for i, f := range foes {
		f, err := f.clean()
		if err = cmp.Or(err, f.checkStanding()); err != nil {
			return nil, err
		}
		cleaned[i] = f
	}
	return cleaned, nil
}

// meet seats foes that are known to be valid, in place of those that are down.
func (c *change) meet(foes ...Foe) {
	c.removeFoes(foe.Down)
	for _, f := range foes {
		c.next.foes = append(c.next.foes, foe{Foe: f})
		c.record(Event{Kind: FoeMet, Who: f.Name})
	}
}

func (a *Adventure) checkTable() error {
	if err := fault.Range(ErrInvalid, "the number of foes", len(a.foes), 0, MaxFoes); err != nil {
		return err
	}
	return checkDistinct("at the table", a.names(nil), func(name string) string { return name })
}

// Dismiss takes away a foe that has fled or been left behind, which earns nothing.
func (a Adventure) Dismiss(name string) (Adventure, Result, error) {
	return a.take("dismiss a foe", func(c *change) error { return c.dismiss(name) })
}

func (c *change) dismiss(name string) error {
	a := c.next
	who, err := a.find(name)
	if err == nil && !who.isFoe {
		err = fault.New(ErrIllegal, "%s is a hero", text.Quote(who.name))
	}
	if err = cmp.Or(a.checkFree(), err); err != nil {
		return err
	}
	c.removeFoes(func(f foe) bool { return f.Name == who.name })
	c.record(Event{Kind: FoeDismissed, Who: who.name})
	return nil
}

func (c *change) removeFoes(gone func(foe) bool) {
	c.next.foes = slices.DeleteFunc(c.next.foes, gone)
	if len(c.next.foes) == 0 {
		c.next.foes = nil // Equal would tell an empty list from nil.
	}
}
