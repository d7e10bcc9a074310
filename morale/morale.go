package morale

import (
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
)

// Rand is a source of chance, such as [dice.Seeded] or [dice.Unpredictable].
type Rand = interface{ IntN(n int) int }

// Morale is a unit's nerve: its place on the ladder and the dice that keep it
// there. The zero Morale is that of common troops, in communications.
type Morale struct {
	State    State    `json:"state"`
	Doctrine Doctrine `json:"doctrine,omitzero"`
	Habitat  Habitat  `json:"habitat,omitzero"`

	// Player marks a player character, whose player may ignore a result.
	Player bool `json:"player,omitzero"`
	// Bound is set by [Morale.Check] when a player character goes down a step by a
	// roll that the player agreed to follow. It lasts while the unit is shaken.
	Bound bool `json:"bound,omitzero"`
	// Order is what a shaken unit's next [Morale.React] does instead of rolling.
	// [Morale.Direct] sets it.
	Order Reaction `json:"order,omitzero"`
	// Compelled is what a spell, such as a cleric's order, makes the unit do at every
	// [Morale.React], shaken or not. The host sets it, and clears it when the spell ends.
	Compelled Reaction `json:"compelled,omitzero"`

	Tier         int `json:"tier,omitzero"`          // 0 to [dice.MaxTier]
	Spirit       int `json:"spirit,omitzero"`        // a primacy: 1 for elite troops that have no full statistics
	SpiritDamage int `json:"spirit_damage,omitzero"` // each point costs a die
	Cardinal     int `json:"cardinal,omitzero"`      // the primacy for the first phase
	Fixed        int `json:"fixed,omitzero"`         // for the second
	Mutable      int `json:"mutable,omitzero"`       // for the third
}

// Validate returns an error if a field is out of range.
func (m Morale) Validate() error { return m.validate() }

func (m *Morale) validate() error {
	l := sheet.Limits{Kind: ErrInvalid}
	l.Add(states.Check(m.State))
	l.Add(doctrines.Check(m.Doctrine))
	l.Add(habitats.Check(m.Habitat))
	l.Add(reactions.Check(m.Order))
	l.Add(reactions.Check(m.Compelled))
	l.Tier("the tier", m.Tier)
	l.Primacy("the Spirit primacy", m.Spirit)
	l.Primacy("the Spirit damage", m.SpiritDamage)
	l.Primacy("the Cardinal primacy", m.Cardinal)
	l.Primacy("the Fixed primacy", m.Fixed)
	l.Primacy("the Mutable primacy", m.Mutable)
	if m.Bound && !m.Player {
		l.Add(fault.New(ErrInvalid, "only a player character can be bound by an agreement"))
	}
	return l.Err
}

// A Situation is what surrounds a unit. The zero Situation is the first phase,
// with no leader and a threat of tier 0.
type Situation struct {
	// ThreatTier is the tier of the worst threat that the unit faces.
	ThreatTier int     `json:"threat_tier,omitzero"`
	Phase      Quality `json:"phase"`
	// Leader is nil if there is none, if the leader has fallen or fled, and in a
	// leader's own check. It is only read.
	Leader *Leader `json:"leader,omitzero"`
	// Distance is the number of hexes to the leader.
	Distance int `json:"distance,omitzero"`
	// Agreed says that a player character's player agrees, before the roll, to
	// follow its result. It means nothing to other units.
	Agreed bool `json:"agreed,omitzero"`
	// BonusDice are added to this one roll, such as a die bought with a tactics point.
	// They count in the unit's check, and in its leader's attempt to direct or rally it.
	BonusDice int `json:"bonus_dice,omitzero"`
}

// Validate returns an error if a field is out of range.
func (s Situation) Validate() error { return s.validate() }

func (s *Situation) validate() error {
	l := sheet.Limits{Kind: ErrInvalid}
	l.Tier("the threat's tier", s.ThreatTier)
	l.Add(qualities.Check(s.Phase))
	l.Distance("the distance to the leader", s.Distance)
	l.Primacy("the number of bonus dice", s.BonusDice)
	if s.Leader != nil {
		l.Add(s.Leader.Validate())
	}
	return l.Err
}

// led reports whether the unit is within a leader's command radius.
func (s *Situation) led() bool { return s.Leader != nil && s.Distance <= s.Leader.Radius() }
