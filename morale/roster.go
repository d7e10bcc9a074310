package morale

import (
	"reflect"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

const nobody = -1 // in place of a unit's index

// maxUnits is the most units in a battle.
const maxUnits = 100_000

// A Roster is the units of a [Battle]. It is immutable, so a copy of a battle cannot change the
// original. Read it with [Battle.Units], and change it with [Battle.With]. The zero Roster is empty.
type Roster struct {
	units []Unit

	// The names in the units, resolved to indexes.
	places   map[string]int // by folded name, and by the name as given
	leaders  []int          // of each unit, or nobody
	watchers [][]int        // of each unit: the others of its side that see it, in order
}

// Equal reports whether two rosters have the same units in the same order.
func (ro Roster) Equal(other Roster) bool {
	return slices.EqualFunc(ro.units, other.units, func(a, b Unit) bool { return reflect.DeepEqual(a, b) })
}

// newRoster validates the units and keeps them, in time proportional to their number and what they see.
func newRoster(units []Unit) (Roster, error) {
	if err := fault.Range(ErrInvalid, "the number of units", len(units), 0, maxUnits); err != nil {
		return Roster{}, err
	}
	ro := Roster{
		units:    units,
		places:   make(map[string]int, len(units)),
		leaders:  make([]int, len(units)),
		watchers: make([][]int, len(units)),
	}
	for i, u := range units {
		if err := u.Validate(); err != nil {
			return Roster{}, err
		}
		key := name.Fold(u.Name)
		if _, taken := ro.places[key]; taken {
			return Roster{}, fault.New(ErrInvalid, "two units are named %s", text.Quote(u.Name))
		}
		ro.places[key], ro.places[u.Name] = i, i
	}
	for i, u := range units {
		if err := ro.linkLeader(i); err != nil {
			return Roster{}, u.wrap(err)
		}
		if err := ro.linkSight(i); err != nil {
			return Roster{}, u.wrap(err)
		}
	}
	return ro, nil
}

func (ro Roster) linkLeader(i int) error {
	units := ro.units
	ro.leaders[i] = nobody
	if name.Fold(units[i].Leader) == "" {
		return nil
	}
	leader, err := ro.find(units[i].Leader)
	switch {
	case err != nil:
		return err
	case units[leader].Side != units[i].Side:
		return fault.New(ErrInvalid, "its leader %s is on another side", text.Quote(units[leader].Name))
	case leader != i:
		ro.leaders[i] = leader
	}
	return nil
}

func (ro Roster) linkSight(i int) error {
	units := ro.units
	for _, name := range units[i].Sees {
		seen, err := ro.find(name)
		if err != nil {
			return err
		}
		list := ro.watchers[seen]
		listed := len(list) > 0 && list[len(list)-1] == i
		if !listed && seen != i && units[seen].Side == units[i].Side {
			ro.watchers[seen] = append(list, i)
		}
	}
	return nil
}

func (ro Roster) place(given string) (i int, ok bool) {
	if i, ok = ro.places[given]; !ok {
		i, ok = ro.places[name.Fold(given)]
	}
	return i, ok
}

func (ro Roster) find(given string) (int, error) {
	i, ok := ro.place(given)
	if !ok {
		return nobody, fault.New(ErrInvalid, "there is no unit named %s", text.Quote(given))
	}
	return i, nil
}

// situation returns the situation of unit i, and stores its leader, if any, in *into.
func (ro Roster) situation(i int, phase Quality, into *Leader) Situation {
	leader := ro.leaders[i]
	if leader == nobody || ro.units[leader].Gone {
		return ro.units[i].situation(phase, nil)
	}
	*into = ro.units[leader].asLeader()
	return ro.units[i].situation(phase, into)
}
