package invoke

import (
	"cmp"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/sheet"
)

// maxPoints is the most tactics points, tokens or wounds.
const maxPoints = 1_000_000

// A Cleric is a character sheet, with the counts that carry from one encounter to
// the next. The zero Cleric is an average one with no tactics points.
type Cleric struct {
	// Name is what the cleric is called as a target. Empty means "Cleric".
	Name string `json:"name,omitzero"`
	// Tier, from 0 to 1,000, sets the TN of saves against the cleric's orders.
	Tier int `json:"tier,omitzero"`
	// Scores run from 1 to 7, and zero means 4. They set the size of areas and auras.
	Scores Elements `json:"scores,omitzero"`
	// Primacies are the element dice of a cost check.
	Primacies Elements `json:"primacies,omitzero"`
	// Primary is the element whose primacy counts in the cost of every card. With none, each card
	// uses the element of its suit.
	Primary Element `json:"primary,omitzero"`

	Ruling     Planet `json:"ruling,omitzero"`
	Archetypal Planet `json:"archetypal,omitzero"`

	Tactics int `json:"tactics"` // points left; each play costs one
	Tokens  int `json:"tokens"`  // what the referee has gained from failed cost checks, and not spent

	// BonusDice are added to the next cost check, which uses them up. To buy one with a
	// tactics point, change both fields with [Encounter.SetCleric].
	BonusDice int `json:"bonus_dice,omitzero"`
}

// Validate returns an error if the name is not valid or a field is out of range.
func (c Cleric) Validate() error {
	_, err := c.tidy()
	return err
}

// tidy validates the cleric, and returns it with its name tidied.
func (c Cleric) tidy() (Cleric, error) {
	l := sheet.Limits{Kind: ErrInvalid}
	c.Name, l.Err = name.Clean(ErrInvalid, "the cleric's name", cmp.Or(c.Name, "Cleric"))
	l.Tier("the cleric's tier", c.Tier)
	for el := Fire; el <= Air; el++ {
		l.Score("the "+el.String()+" score", c.Scores.Of(el))
		l.Primacy("the "+el.String()+" primacy", c.Primacies.Of(el))
	}
	l.Add(elements.Check(c.Primary))
	l.Add(planets.Check(c.Ruling))
	l.Add(planets.Check(c.Archetypal))
	l.Range("the number of tactics points", c.Tactics, 0, maxPoints)
	l.Range("the number of tokens", c.Tokens, 0, maxPoints)
	l.Primacy("the number of bonus dice", c.BonusDice)
	return c, l.Err
}
