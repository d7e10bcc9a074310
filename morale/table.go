package morale

import (
	"cmp"

	"github.com/houserules/houserules/internal/fault"
)

// A Table gives a shaken unit's reaction, by its doctrine and the face of a d6 (M14). A zero column
// is the designer's, so a house rule need set only those that it changes.
type Table struct {
	Generic   Column `json:"generic,omitzero"`
	Offensive Column `json:"offensive,omitzero"`
	Defensive Column `json:"defensive,omitzero"`
	Flexible  Column `json:"flexible,omitzero"`
}

// A Column says how many faces of a d6 give each reaction, and so its numbers must add up to six.
// The lowest faces fight and the highest flee: Column{3, 2, 1} fights on 1 to 3, and flees on a 6.
type Column struct {
	Fight  int `json:"fight"`
	Freeze int `json:"freeze"`
	Flee   int `json:"flee"`
}

// column returns the column for a doctrine, which must not be zero.
func (t *Table) column(d Doctrine) Column {
	switch d {
	case Offensive:
		return cmp.Or(t.Offensive, Column{Fight: 3, Freeze: 2, Flee: 1})
	case Defensive:
		return cmp.Or(t.Defensive, Column{Fight: 1, Freeze: 4, Flee: 1})
	case Flexible:
		return cmp.Or(t.Flexible, Column{Fight: 1, Freeze: 2, Flee: 3})
	}
	return cmp.Or(t.Generic, Column{Fight: 2, Freeze: 2, Flee: 2})
}

func (t *Table) validate() error {
	if *t == (Table{}) {
		return nil
	}
	for d := Generic; d <= Flexible; d++ {
		c := t.column(d)
		if min(c.Fight, c.Freeze, c.Flee) < 0 || max(c.Fight, c.Freeze, c.Flee) > 6 || c.Fight+c.Freeze+c.Flee != 6 {
			return fault.New(ErrInvalid, "the %v column of reactions must cover the six faces of a die, but has %d to fight, %d to freeze and %d to flee",
				d, c.Fight, c.Freeze, c.Flee)
		}
	}
	return nil
}

func (c Column) reaction(face int) Reaction {
	switch {
	case face <= c.Fight:
		return Fight
	case face <= c.Fight+c.Freeze:
		return Freeze
	}
	return Flee
}
