package ashlock

import (
	"cmp"
	"fmt"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

const (
	maxModifier = 50
	maxCost     = startingResources
)

// Rules are the players' names and skills, and the options. The zero Rules is the default
// game, between players whose modifiers are all 0.
type Rules struct {
	Names        [2]string `json:"names,omitzero"`          // by seat; "" means "Red" for seat 0 and "Blue" for seat 1
	Skills       [2]Skills `json:"skills,omitzero"`         // by seat
	Costs        Costs     `json:"costs,omitzero"`          // of each type of unit (A3)
	BoldClaims   bool      `json:"bold_claims,omitzero"`    // claiming above the truth needs a Deception check (A20)
	MatchToStand bool      `json:"match_to_stand,omitzero"` // standing means matching a larger commitment (A25)
}

// Skills are what a player adds to a d20, each from -50 to 50.
type Skills struct {
	Perception int `json:"perception,omitzero"` // reads the other player
	Deception  int `json:"deception,omitzero"`  // resists a read, and carries off a bold claim
	Lore       int `json:"lore,omitzero"`       // Games Lore
}

// Costs are what each type of unit costs, up to 10. Zero means the usual:
// 1 for a scout or infantry, and 2 for cavalry or siege.
type Costs struct {
	Scout    int `json:"scout,omitzero"`
	Infantry int `json:"infantry,omitzero"`
	Cavalry  int `json:"cavalry,omitzero"`
	Siege    int `json:"siege,omitzero"`
}

// usualCosts gives what each type costs unless Rules.Costs says otherwise (A3).
var usualCosts = [typeLimit]int{Scout: 1, Infantry: 1, Cavalry: 2, Siege: 2, Ambush: 1, FalseIntelligence: 1, Reinforcements: 1}

// Validate returns an error if a modifier or a cost is out of range, if a name is blank, too long
// or not printable, or if the two names are the same.
func (rules Rules) Validate() error {
	_, err := rules.tidy()
	return err
}

// tidy validates the rules, and returns them with the names cleaned.
func (rules Rules) tidy() (Rules, error) {
	if err := cmp.Or(rules.Skills[0].Validate(), rules.Skills[1].Validate(), rules.Costs.Validate()); err != nil {
		return rules, err
	}
	if rules.Names == [2]string{} {
		return rules, nil
	}
	for seat, given := range rules.Names {
		if given == "" {
			continue
		}
		clean, err := name.Clean(ErrInvalid, fmt.Sprintf("the name of seat %d", seat), given)
		if err != nil {
			return rules, err
		}
		rules.Names[seat] = clean
	}
	if names := namesOr(rules.Names); name.Fold(names[0]) == name.Fold(names[1]) {
		return rules, fault.New(ErrInvalid, "both players are named %s: give one another name", text.Quote(names[0]))
	}
	return rules, nil
}

// namesOr returns the names with the defaults filled in.
func namesOr(names [2]string) [2]string {
	return [2]string{cmp.Or(names[0], "Red"), cmp.Or(names[1], "Blue")}
}

// Validate returns an error if a modifier is out of range.
func (s Skills) Validate() error {
	check := func(what string, n int) error { return fault.Range(ErrInvalid, what, n, -maxModifier, maxModifier) }
	return cmp.Or(check("Perception", s.Perception), check("Deception", s.Deception), check("Games Lore", s.Lore))
}

// Validate returns an error if a cost is out of range.
func (c Costs) Validate() error {
	check := func(what string, n int) error { return fault.Range(ErrInvalid, what, n, 0, maxCost) }
	return cmp.Or(
		check("the cost of a scout", c.Scout), check("the cost of infantry", c.Infantry),
		check("the cost of cavalry", c.Cavalry), check("the cost of siege", c.Siege),
	)
}

// cost returns what a card of one type costs, or 0 for the zero Type.
func (rules *Rules) cost(t Type) int {
	c := &rules.Costs
	given := [typeLimit]int{Scout: c.Scout, Infantry: c.Infantry, Cavalry: c.Cavalry, Siege: c.Siege}
	return cmp.Or(given[t], usualCosts[t])
}

func (rules *Rules) armyCost(a army) int {
	return rules.cost(a[0].Type()) + rules.cost(a[1].Type()) + rules.cost(a[2].Type())
}

func (rules *Rules) claimCost(claim Mix) int {
	total := 0
	for unit := Scout; unit <= Siege; unit++ {
		total += claim.count(unit) * rules.cost(unit)
	}
	return total
}
