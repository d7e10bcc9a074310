package invoke

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// A Role is what a summons is good at.
type Role uint8

// The roles, in the order of the face cards.
const (
	Striker    Role = iota + 1 // a jack's, and Cardinal
	Specialist                 // a queen's, and Mutable
	Tank                       // a king's, and Fixed
)

var roles = text.Enum[Role]{Kind: ErrInvalid, Noun: "role", Words: []string{Striker: "striker", "specialist", "tank"}}

// String returns the role's name.
func (ro Role) String() string { return roles.String(ro) }

// MarshalText returns the role's name.
func (ro Role) MarshalText() ([]byte, error) { return roles.Marshal(ro) }

// UnmarshalText reads a role's name.
func (ro *Role) UnmarshalText(word []byte) error { return roles.Unmarshal(ro, word) }

// Stats is the stat block of a summons: three primacies and the wounds it can take.
type Stats struct {
	Cardinal int `json:"cardinal,omitzero"`
	Fixed    int `json:"fixed,omitzero"`
	Mutable  int `json:"mutable,omitzero"`
	Wounds   int `json:"wounds"`
}

// Validate returns an error if a field is out of range. A summons has at least one wound.
func (s Stats) Validate() error {
	l := sheet.Limits{Kind: ErrInvalid}
	l.Primacy("the Cardinal primacy", s.Cardinal)
	l.Primacy("the Fixed primacy", s.Fixed)
	l.Primacy("the Mutable primacy", s.Mutable)
	l.Range("the number of wounds", s.Wounds, 1, maxPoints)
	return l.Err
}

// stats returns the stat block for a role: the host's own, or else the stock one (I17).
func (rules Rules) stats(role Role) Stats {
	return [...]Stats{
		Striker:    cmp.Or(rules.Striker, Stats{Cardinal: 2, Wounds: 2}),
		Specialist: cmp.Or(rules.Specialist, Stats{Mutable: 2, Wounds: 3}),
		Tank:       cmp.Or(rules.Tank, Stats{Fixed: 2, Wounds: 4}),
	}[role]
}

// kindName names the creature that an element summons, such as a nymph for Water (I18).
func (rules Rules) kindName(el Element) string {
	return rules.kindNames()[el]
}

func (rules Rules) givenKindNames() [Air + 1]string {
	return [...]string{
		Fire:  cmp.Or(rules.Salamander, "salamander"),
		Earth: cmp.Or(rules.Gnome, "gnome"),
		Water: cmp.Or(rules.Nymph, "nymph"),
		Air:   cmp.Or(rules.Sylph, "sylph"),
	}
}

// A Summons is a summoned creature. The host keeps its wounds and its place.
type Summons struct {
	// Name is its kind and its role, such as "salamander striker". Use it to aim at
	// the creature, and to slay or dispel it.
	Name    string    `json:"name"`
	Card    deck.Card `json:"card"`
	Role    Role      `json:"role"`
	Element Element   `json:"element"`
	Stats   Stats     `json:"stats"`
}

// String returns the name and the stat block, such as
// "salamander striker (Fire, Cardinal 2, 2 wounds)".
func (s Summons) String() string {
	parts := []string{s.Element.String()}
	add := func(quality string, primacy int) {
		if primacy != 0 {
			parts = append(parts, fmt.Sprintf("%s %d", quality, primacy))
		}
	}
	add("Cardinal", s.Stats.Cardinal)
	add("Fixed", s.Stats.Fixed)
	add("Mutable", s.Stats.Mutable)
	return fmt.Sprintf("%s (%s, %s)", s.Name, strings.Join(parts, ", "), countWounds(s.Stats.Wounds))
}

func (rules Rules) summons(face deck.Card) Summons {
	role, el := Striker+Role(face.Rank()-deck.Jack), ElementOf(face.Suit())
	id, _ := identify(rules.kindName(el) + " " + role.String()) // Rules.Validate has passed it
	return Summons{Name: id.name, Card: face, Role: role, Element: el, Stats: rules.stats(role)}
}

// Summonses returns the summoned creatures that are present, oldest first, in a new slice.
func (e Encounter) Summonses() []Summons {
	var present []Summons
	for card := range e.summonses.All() {
		present = append(present, e.rules.summons(card))
	}
	return present
}

// Summons returns the summoned creature with this name, if it is present.
func (e Encounter) Summons(given string) (Summons, bool) {
	for _, s := range e.Summonses() {
		if name.Fold(s.Name) == name.Fold(given) {
			return s, true
		}
	}
	return Summons{}, false
}

func (ch *change) summon(face deck.Card) {
	ch.summonses = ch.summonses.Add(face)
	ch.record(Event{Kind: Summoned, Card: face, Target: ch.rules.summons(face).Name})
}

// Dispel gives up the named summons, which sets off an effect of 1 in its suit on
// one target, at any distance. It is free. The order is for a summons of spades,
// and with none that slides the target.
func (e Encounter) Dispel(name string, order Order, target Target) (Encounter, []Event, error) {
	return e.act(func(ch *change) error {
		s, present := e.Summons(name)
		if !present {
			return fault.New(ErrIllegal, "cannot dispel %s: %s", text.Quote(name), e.listSummonses())
		}
		if err := ch.dispel(s, order, target); err != nil {
			return fault.Cannot(ErrIllegal, "dispel the "+s.Name, err)
		}
		return nil
	})
}

func (ch *change) dispel(s Summons, order Order, target Target) error {
	if err := orders.Check(order); err != nil {
		return err
	}
	if order != 0 && s.Element != Air {
		return fault.New(ErrIllegal, "only a summons of spades can give an order")
	}
	recipients, err := ch.checkTargets(effectReach(dispelEffect, order), []Target{target})
	if err != nil {
		return err
	}
	if recipients[0].key == name.Fold(s.Name) {
		return fault.New(ErrIllegal, "it cannot be its own target")
	}
	ch.vanish(s)
	ch.applyBoon(s.Card, order, recipients)
	return ch.checkCreatureLimit()
}

func (e Encounter) listSummonses() string {
	var names []string
	for _, s := range e.Summonses() {
		names = append(names, "the "+s.Name)
	}
	if names == nil {
		return "there is no summons"
	}
	return "name " + text.List(names, "or")
}
