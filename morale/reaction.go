package morale

import (
	"cmp"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// A Reaction is what a shaken unit does in a round. The zero Reaction is none.
// An order of package invoke converts to it: morale.Reaction(order).
type Reaction uint8

// The reactions.
const (
	Fight  Reaction = sheet.Fight
	Freeze Reaction = sheet.Freeze
	Flee   Reaction = sheet.Flee
)

var reactions = text.Enum[Reaction]{Kind: ErrInvalid, Noun: "reaction", Words: sheet.ReactionWords()}

// String returns the reaction's name.
func (re Reaction) String() string { return reactions.String(re) }

// MarshalText returns the reaction's name.
func (re Reaction) MarshalText() ([]byte, error) { return reactions.Marshal(re) }

// UnmarshalText reads a reaction's name.
func (re *Reaction) UnmarshalText(word []byte) error { return reactions.Unmarshal(re, word) }

// A Doctrine is a unit's column in the table of reactions. The zero Doctrine is none: the unit's
// one strongest quality picks the column, which is Generic if two or three are level (M14).
type Doctrine uint8

// The doctrines.
const (
	Generic   Doctrine = iota + 1 // as likely to fight as to freeze or flee
	Offensive                     // or led by Cardinal: tends to fight
	Defensive                     // or led by Fixed: tends to freeze
	Flexible                      // or led by Mutable: tends to flee
)

var doctrines = text.Enum[Doctrine]{
	Kind: ErrInvalid, Noun: "doctrine",
	Words:   []string{"none", "generic", "offensive", "defensive", "flexible"},
	Aliases: map[string]Doctrine{"cardinal": Offensive, "fixed": Defensive, "mutable": Flexible},
}

// String returns the doctrine's name.
func (d Doctrine) String() string { return doctrines.String(d) }

// MarshalText returns the doctrine's name.
func (d Doctrine) MarshalText() ([]byte, error) { return doctrines.Marshal(d) }

// UnmarshalText reads a doctrine's name, or that of its quality.
func (d *Doctrine) UnmarshalText(word []byte) error { return doctrines.Unmarshal(d, word) }

// actTable gives the act for a state and a reaction (M15 to M17). Of three acts, a further d6 picks one.
var actTable = [...][Flee + 1][]Act{
	OutOfCommunications: {Fight: {Attack}, Freeze: {Hold}, Flee: {FallBack}},
	OutOfCommand:        {Fight: {Charge}, Freeze: {Brace, Shoot, Dither}, Flee: {RunFromFoe, RunToLeader, RunToSafety}},
	OutOfControl:        {Fight: {Berserk}, Freeze: {Paralysed}, Flee: {Rout}},
}

// agreedBonus is the dice that a bound player character adds (M23).
const agreedBonus = 1

// React returns the unit's conduct for one round. A unit in communications obeys,
// and nothing is rolled. A shaken unit follows its [Morale.Order], which that uses
// up, or else rolls in its [Doctrine]'s column. A unit that is [Morale.Compelled] does that
// instead, whatever its state.
func (m Morale) React(r Rand) (Morale, Conduct, error) { return Rules{}.React(r, m) }

// React is [Morale.React] with these rules' doctrine and table of reactions.
func (rules Rules) React(r Rand, m Morale) (Morale, Conduct, error) {
	if err := cmp.Or(m.Validate(), rules.Validate()); err != nil {
		return m, Conduct{}, err
	}
	next := m
	next.Order = 0
	if !m.State.Shaken() && m.Compelled == 0 {
		return next, Conduct{}, nil
	}
	reaction, face := cmp.Or(m.Compelled, m.Order), 0
	if reaction == 0 {
		var err error
		if face, err = d6(r); err != nil {
			return m, Conduct{}, err
		}
		reaction = rules.Reactions.column(cmp.Or(m.Doctrine, rules.Doctrine, m.leaning())).reaction(face)
	}
	// A compelled unit that is in communications acts as on the step below (M31).
	c, err := conduct(r, max(m.State, OutOfCommunications), reaction)
	if err != nil {
		return m, Conduct{}, err
	}
	if m.Compelled == 0 {
		c.Face, c.Optional = face, m.mayIgnore()
		if m.Bound {
			c.BonusDice = agreedBonus
		}
	}
	return next, c, nil
}

// leaning returns the column of the unit's one strongest quality, or else Generic (M14).
func (m Morale) leaning() Doctrine {
	switch {
	case m.Cardinal > max(m.Fixed, m.Mutable):
		return Offensive
	case m.Fixed > max(m.Cardinal, m.Mutable):
		return Defensive
	case m.Mutable > max(m.Cardinal, m.Fixed):
		return Flexible
	}
	return Generic
}

func conduct(r Rand, state State, reaction Reaction) (Conduct, error) {
	choices := actTable[state][reaction]
	if len(choices) == 1 {
		return Conduct{Reaction: reaction, Act: choices[0]}, nil
	}
	face, err := d6(r)
	if err != nil {
		return Conduct{}, err
	}
	return Conduct{Reaction: reaction, Act: choices[(face-1)/2], ActFace: face}, nil
}

func (re Reaction) checkOrder() error {
	if re < Fight || re > Flee {
		return fault.Cannot(ErrIllegal, "do that", fault.New(ErrInvalid, "an order must be fight, freeze or flee, not %v", re))
	}
	return nil
}
