package threat

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

const (
	// maxGang is the most members in a gang.
	maxGang = 1_000_000
	// maxDamage is the most damage that is dealt or healed at once.
	maxDamage = 1_000_000
)

// A Foe is one of the referee's creatures, or a whole gang of them. It needs a
// name, a level and ratings.
type Foe struct {
	Name    string      `json:"name"`
	Level   Level       `json:"level,omitzero"`
	Ratings Ratings     `json:"ratings,omitzero"`
	Gang    int         `json:"gang,omitzero"` // how many fodder it starts with (T16); 0 or 1 for a lone foe
	Talents []Talent    `json:"talents,omitempty"`
	Tricks  []Trick     `json:"tricks,omitempty"`
	Damage  int         `json:"damage_taken,omitzero"` // taken so far; for a gang, the members killed
	Attack  UsualAttack `json:"attack,omitzero"`       // how the foe attacks, unless an [Attack] says otherwise
}

// GangBonus returns what a gang with this many living members adds to its attacks
// in clubs (T17): 1 for two, and 1 more at each doubling.
func GangBonus(members int) int { return bits.Len(uint(max(members, 1))) - 1 }

// Validate returns an error unless the foe can be played. A foe that only departs
// from the advice for its level is valid: see [Foe.Advice].
func (f Foe) Validate() error {
	_, err := f.clean()
	return err
}

// clean returns a valid copy with tidy names that shares nothing with f.
func (f Foe) clean() (Foe, error) {
	var err error
	if f.Name, err = name.Clean(ErrInvalid, "a foe's name", f.Name); err != nil {
		return Foe{}, err
	}
	f.Talents, f.Tricks, err = cleanAbilities(f.Talents, f.Tricks)
	var attackErr error
	f.Attack, attackErr = f.Attack.clean()
	if err := cmp.Or(err, attackErr, f.checkStats()); err != nil {
		return Foe{}, fault.Wrap(ErrInvalid, err, "%s", text.Quote(f.Name))
	}
	return f, nil
}

func (f Foe) checkStats() error {
	switch {
	case f.Level == 0:
		return fault.New(ErrInvalid, `a foe needs a level, such as "minor"`)
	case f.Ratings.IsZero():
		return fault.New(ErrInvalid, `a foe needs ratings, such as "5C 2D 4H 3S"`)
	case f.isGang() && f.Level != Fodder:
		return fault.New(ErrInvalid, "only fodder comes in gangs, and its level is %v", f.Level)
	}
	return cmp.Or(
		levels.Check(f.Level),
		fault.Range(ErrInvalid, "the size of a gang", f.Gang, 0, maxGang),
		fault.Range(ErrInvalid, "the damage taken", f.Damage, 0, f.DownAt()),
	)
}

func (f Foe) clone() Foe {
	f.Talents, f.Tricks = slices.Clone(f.Talents), slices.Clone(f.Tricks)
	return f
}

func (f Foe) isGang() bool { return f.Gang > 1 }

// DownAt returns the damage at which the foe goes down: its level's figure (T15),
// or the size of its gang (T16).
func (f Foe) DownAt() int {
	if f.isGang() {
		return f.Gang
	}
	return f.Level.DownAt()
}

// Left returns how much more damage would bring the foe down.
func (f Foe) Left() int { return max(f.DownAt()-f.Damage, 0) }

// Down reports whether the foe is defeated.
func (f Foe) Down() bool { return f.Left() == 0 }

// Members returns how many of a gang are alive. A lone foe counts 1 until it is down.
func (f Foe) Members() int {
	if f.isGang() {
		return f.Left()
	}
	return min(f.Left(), 1)
}

// Hurt returns the foe after it takes 0 to 1,000,000 points. Damage beyond what
// brings it down is lost. A foe that is already down is refused with [ErrIllegal].
func (f Foe) Hurt(points int) (Foe, error) {
	if err := cmp.Or(f.Validate(), checkPoints(points), f.checkStanding()); err != nil {
		return f, err
	}
	return f.clone().hurt(points), nil
}

// Heal returns the foe with up to that many points of its damage gone. The fallen
// stay down, so a foe that is down, or a gang, is refused with [ErrIllegal] (T34).
func (f Foe) Heal(points int) (Foe, error) {
	if err := cmp.Or(f.Validate(), checkPoints(points), f.checkStanding(), f.checkHealable()); err != nil {
		return f, err
	}
	return f.clone().heal(points), nil
}

func (f Foe) hurt(points int) Foe {
	f.Damage += min(points, f.Left())
	return f
}

func (f Foe) heal(points int) Foe {
	if !f.isGang() {
		f.Damage -= min(points, f.Damage)
	}
	return f
}

func checkPoints(points int) error {
	return fault.Range(ErrInvalid, "the number of points", points, 0, maxDamage)
}

func (f Foe) checkStanding() error {
	if f.Down() {
		return fault.New(ErrIllegal, "%s is down", text.Quote(f.Name))
	}
	return nil
}

func (f Foe) checkHealable() error {
	if f.isGang() {
		return fault.New(ErrIllegal, "%s is a gang, whose dead stay dead", text.Quote(f.Name))
	}
	return nil
}

// String describes the foe and its damage: "Ogre (moderate, 5♣ 2♦ 4♥ 3♠): 1 of 10 damage".
func (f Foe) String() string {
	var state string
	switch bonus := GangBonus(f.Members()); {
	case f.Down():
		state = "down"
	case bonus > 0:
		state = fmt.Sprintf("%d of %d standing, +%d to attacks in clubs", f.Members(), f.Gang, bonus)
	case f.isGang():
		state = fmt.Sprintf("1 of %d standing", f.Gang)
	default:
		state = fmt.Sprintf("%d of %d damage", f.Damage, f.DownAt())
	}
	return fmt.Sprintf("%s (%v, %v): %s", f.Name, f.Level, f.Ratings, state)
}
