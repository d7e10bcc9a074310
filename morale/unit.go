package morale

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// A Unit is a figure in a [Battle]. The host keeps ThreatTier, Distance and Sees
// up to date from its map, by [Battle.With]. Names match whatever their case and spacing.
type Unit struct {
	Name   string `json:"name"`          // unique in the battle, and at most 64 characters
	Side   int    `json:"side,omitzero"` // any number; panic stays within a side
	Morale Morale `json:"morale"`

	// Leader is the name of the unit of its side that leads it, if any does.
	Leader string `json:"leader,omitzero"`
	// Sees names the nearby units that it can see. Sight need not be mutual.
	Sees []string `json:"sees,omitzero"`

	ThreatTier int  `json:"threat_tier,omitzero"` // as in [Situation]
	Distance   int  `json:"distance,omitzero"`    // as in [Situation]
	Agreed     bool `json:"agreed,omitzero"`      // as in [Situation]

	// BonusDice are added to the unit's next roll, which uses them up: its own check,
	// or its attempt to direct or rally a unit that it leads.
	BonusDice int `json:"bonus_dice,omitzero"`

	Fire     int `json:"fire,omitzero"`     // as in [Leader], for a unit that leads others
	Rhetoric int `json:"rhetoric,omitzero"` // as in [Leader]

	// Named marks a named figure, whose fall may begin a new phase.
	Named bool `json:"named,omitzero"`
	// Gone marks a unit that has fallen or left. It neither checks nor leads.
	Gone bool `json:"gone,omitzero"`
}

// Validate returns an error if the name is not valid or a number is out of range.
// [Battle.With] also checks the names that the unit refers to.
func (u Unit) Validate() error {
	if _, err := name.Clean(ErrInvalid, "a unit's name", u.Name); err != nil {
		return err
	}
	return u.wrap(cmp.Or(u.Morale.Validate(), u.situation(Cardinal, new(u.asLeader())).Validate()))
}

// String says how the unit stands, such as "Spears, led by Chief: out of command".
func (u Unit) String() string {
	who := u.Name
	if u.Leader != "" {
		who += ", led by " + u.Leader
	}
	switch m := u.Morale; {
	case u.Gone:
		return who + ": gone"
	case m.Compelled != 0:
		return fmt.Sprintf("%s: %v, and compelled to %v", who, m.State, m.Compelled)
	case m.Order != 0:
		return fmt.Sprintf("%s: %v, and ordered to %v", who, m.State, m.Order)
	default:
		return fmt.Sprintf("%s: %v", who, m.State)
	}
}

// wrap puts the unit's name before an error, if there is one.
func (u Unit) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fault.Wrap(ErrInvalid, err, "unit %s", text.Quote(u.Name))
}

func (u Unit) asLeader() Leader {
	m := u.Morale
	return Leader{Spirit: m.Spirit, Cardinal: m.Cardinal, Fixed: m.Fixed, Mutable: m.Mutable, Fire: u.Fire, Rhetoric: u.Rhetoric}
}

func (u Unit) situation(phase Quality, leader *Leader) Situation {
	return Situation{
		ThreatTier: u.ThreatTier, Phase: phase, Leader: leader, Distance: u.Distance, Agreed: u.Agreed, BonusDice: u.BonusDice,
	}
}

// clone returns a copy that shares no slice with the unit.
func (u Unit) clone() Unit {
	u.Sees = append([]string(nil), u.Sees...)
	return u
}
