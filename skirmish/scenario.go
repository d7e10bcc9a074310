package skirmish

import (
	"cmp"
	_ "embed" // for the shipped scenarios
	"fmt"
	"reflect"
	"slices"

	"github.com/houserules/houserules/internal/jsonfile"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// A Scenario is a table, what stands on it, and the two forces. Write one in Go,
// or in JSON for [ParseScenario].
type Scenario struct {
	Name       string      `json:"name"`
	Table      Table       `json:"table"`
	Terrain    []Block     `json:"terrain,omitempty"`
	Objectives []Objective `json:"objectives,omitempty"`
	Forces     []Force     `json:"forces"` // exactly two: seat 0's, then seat 1's
}

// A Force is one player's models.
type Force struct {
	Name   string  `json:"name"`
	Models []Model `json:"models"`
}

var (
	//go:embed scenarios/duel.json
	duelJSON string
	//go:embed scenarios/ruin.json
	ruinJSON string
	//go:embed scenarios/toll-tower.json
	tollTowerJSON string
)

// Duel returns a new copy of a small scenario: two heroes and their seconds on
// open ground, with one objective.
func Duel() Scenario { return shipped(duelJSON) }

// Ruin returns a new copy of a scenario with walls, heights, guns, three
// objectives and five models a side.
func Ruin() Scenario { return shipped(ruinJSON) }

// TollTower returns a new copy of a scenario in which two long walls stand between
// the forces and three objectives, one of them up a tower. It needs routes.
func TollTower() Scenario { return shipped(tollTowerJSON) }

func shipped(file string) Scenario {
	s, _ := ParseScenario([]byte(file)) // the tests play every file
	return s
}

// ParseScenario reads and validates a scenario's JSON, of at most 1 MiB, however
// an editor saved it. A field that is unknown or repeated is an error, and so is a
// place with only one of x and y. An error gives its line, or names what is at fault.
// See the [file format].
//
// [file format]: https://github.com/houserules/houserules/blob/main/docs/rules/skirmish.md#scenarios
func ParseScenario(data []byte) (Scenario, error) {
	s, err := jsonfile.Parse[Scenario](ErrInvalid, data, reflect.TypeFor[Point]())
	if err != nil {
		return Scenario{}, about("cannot read the scenario", err)
	}
	return s.tidy()
}

// Validate returns an error for the first thing that would stop the scenario from
// being played: a size past its limit, a missing or repeated name, something off
// the table, or bases that overlap.
func (s Scenario) Validate() error {
	_, err := s.separated().tidy()
	return err
}

// tidy validates the scenario and returns a copy with its names in standard form.
func (s Scenario) tidy() (Scenario, error) {
	if err := s.checkSizes(); err != nil {
		return Scenario{}, err
	}
	s = s.clone()
	var err error
	s.Name, err = name.Clean(ErrInvalid, "the scenario's name", s.Name)
	if err := cmp.Or(err, s.tidyTerrain(), s.tidyObjectives(), s.tidyForces()); err != nil {
		return Scenario{}, err
	}
	return s, nil
}

func (s Scenario) checkSizes() error {
	if len(s.Forces) != 2 {
		return invalid("a scenario needs 2 forces, not %d", len(s.Forces))
	}
	return cmp.Or(
		inRange("the table's width", s.Table.Width, 1, maxLength),
		inRange("the table's depth", s.Table.Depth, 1, maxLength),
		inRange("the number of blocks", len(s.Terrain), 0, maxBlocks),
		inRange("the number of objectives", len(s.Objectives), 0, maxObjectives),
		inRange("the number of models in the first force", len(s.Forces[0].Models), 1, maxModels),
		inRange("the number of models in the second force", len(s.Forces[1].Models), 1, maxModels),
	)
}

// clone also makes empty lists nil, so that a scenario equals itself once saved.
func (s Scenario) clone() Scenario {
	s.Terrain = append([]Block(nil), s.Terrain...)
	s.Objectives = append([]Objective(nil), s.Objectives...)
	s.Forces = slices.Clone(s.Forces)
	for i := range s.Forces {
		s.Forces[i].Models = slices.Clone(s.Forces[i].Models)
	}
	return s
}

func (s Scenario) equal(other Scenario) bool {
	return s.Name == other.Name && s.Table == other.Table &&
		slices.Equal(s.Terrain, other.Terrain) && slices.Equal(s.Objectives, other.Objectives) &&
		slices.EqualFunc(s.Forces, other.Forces, func(a, b Force) bool {
			return a.Name == b.Name && slices.Equal(a.Models, b.Models)
		})
}

func (s Scenario) tidyTerrain() error {
	for i := range s.Terrain {
		b := &s.Terrain[i]
		var err error
		if b.Name != "" {
			b.Name, err = name.Clean(ErrInvalid, "its name", b.Name)
		}
		if err := cmp.Or(err, b.check(s.Table)); err != nil {
			return about(entry("block", i, b.Name), err)
		}
	}
	return nil
}

func (s Scenario) tidyObjectives() error {
	taken := names{}
	for i := range s.Objectives {
		o := &s.Objectives[i]
		// The very edge is left out, so that a forgotten place is not taken for the corner.
		err := cmp.Or(taken.add(&o.Name), inRange("x", o.At.X, 1, s.Table.Width-1), inRange("y", o.At.Y, 1, s.Table.Depth-1))
		if err != nil {
			return about(entry("objective", i, o.Name), err)
		}
	}
	return nil
}

func (s Scenario) tidyForces() error {
	forces, models := names{}, names{}
	var placed []Piece
	for seat := range s.Forces {
		f := &s.Forces[seat]
		if err := forces.add(&f.Name); err != nil {
			return about(entry("force", seat, f.Name), err)
		}
		for i := range f.Models {
			m := &f.Models[i]
			if err := models.add(&m.Name); err != nil {
				return about(entry("model", i, m.Name)+" of "+text.Quote(f.Name), err)
			}
			piece := Piece{Model: *m, Base: Base{At: m.At, Diameter: m.diameter()}}
			if err := cmp.Or(m.Validate(), s.Table.checkPlace(piece, placed)); err != nil {
				return err
			}
			placed = append(placed, piece)
		}
	}
	return nil
}

// checkPlace returns an error unless a model can be put down among others.
func (t Table) checkPlace(p Piece, others []Piece) error {
	if p.Base.Validate() != nil || t.overhang(p.Base) > 0 {
		return invalid("model %s at %v is off the table: all of its %d mm base must be within %d by %d",
			text.Quote(p.Model.Name), p.Base.At, p.Base.Diameter, t.Width, t.Depth)
	}
	for i := range others {
		if o := &others[i]; p.Base.overlaps(o.Base) {
			return invalid("the bases of %s and %s overlap by %d mm",
				text.Quote(o.Model.Name), text.Quote(p.Model.Name), p.Base.overlap(o.Base))
		}
	}
	return nil
}

// entry names a member of a list by its place, and its name if it has one.
func entry(noun string, index int, name string) string {
	if name == "" {
		return fmt.Sprint(noun, " ", index+1)
	}
	return fmt.Sprintf("%s %d (%s)", noun, index+1, text.Quote(name))
}

// names is a set of names that must all differ.
type names map[string]bool

// add tidies a name in place, and refuses one that is bad or taken.
func (taken names) add(given *string) error {
	clean, err := name.Clean(ErrInvalid, "its name", *given)
	if err != nil {
		return err
	}
	key := name.Fold(clean)
	if taken[key] {
		return invalid("another has the same name")
	}
	*given, taken[key] = clean, true
	return nil
}
