package threat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// A Hero is what lasts of a player's character from one Adventure to the next.
// It needs only a name. Its cards are kept by the [Adventure].
type Hero struct {
	Name    string      `json:"name"`
	XP      XP          `json:"xp,omitzero"`
	Talents []Talent    `json:"talents,omitempty"` // no more than [TalentsAt] its level
	Tricks  []Trick     `json:"tricks,omitempty"`
	Attack  UsualAttack `json:"attack,omitzero"` // how the hero attacks, unless an [Attack] says otherwise
}

// Validate returns an error unless the hero can start an Adventure.
func (h Hero) Validate() error {
	_, err := h.clean()
	return err
}

// clean returns a valid copy with tidy names that shares nothing with h.
func (h Hero) clean() (Hero, error) {
	var err error
	if h.Name, err = name.Clean(ErrInvalid, "a hero's name", h.Name); err != nil {
		return Hero{}, err
	}
	level := h.XP.Level()
	h.Talents, h.Tricks, err = cleanAbilities(h.Talents, h.Tricks)
	if err == nil && len(h.Talents) > TalentsAt(level) {
		err = fault.New(ErrInvalid, "a hero of level %d has up to %d Talents, not %d", level, TalentsAt(level), len(h.Talents))
	}
	var attackErr error
	h.Attack, attackErr = h.Attack.clean()
	if err = cmp.Or(fault.Range(ErrInvalid, "XP", int(h.XP), 0, int(maxXP)), err, attackErr); err != nil {
		return Hero{}, fault.Wrap(ErrInvalid, err, "%s", text.Quote(h.Name))
	}
	return h, nil
}

func (h Hero) clone() Hero {
	h.Talents, h.Tricks = slices.Clone(h.Talents), slices.Clone(h.Tricks)
	return h
}

// String returns text such as "Mira (level 2, 7 XP)".
func (h Hero) String() string { return fmt.Sprintf("%s (level %d, %d XP)", h.Name, h.XP.Level(), h.XP) }

// A Condition is how a hero's cards are holding out (T10).
type Condition uint8

// The conditions, from best to worst.
const (
	Able     Condition = iota // has a deck
	Disabled                  // has only a hand, and can only defend
	Dead                      // has neither
)

var conditions = text.Enum[Condition]{
	Kind: ErrInvalid, Noun: "condition",
	Words: []string{Able: "able", Disabled: "disabled", Dead: "dead"},
}

// String returns the condition's name, such as "disabled".
func (c Condition) String() string { return conditions.String(c) }

// MarshalText returns the condition's name.
func (c Condition) MarshalText() ([]byte, error) { return conditions.Marshal(c) }

// UnmarshalText reads a condition's name in any case.
func (c *Condition) UnmarshalText(word []byte) error { return conditions.Unmarshal(c, word) }
