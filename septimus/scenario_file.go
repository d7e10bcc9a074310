package septimus

import (
	"cmp"
	"reflect"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/internal/jsonfile"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
	"github.com/houserules/houserules/invoke"
)

// ParseScenario reads and validates a scenario's JSON, of at most 1 MiB, however an
// editor saved it. A field that is unknown or repeated is an error, and so is a
// figure with no place, or a 0 for a number that is at least 1. An error gives its
// line, or names what is at fault. The figures come back with their defaults filled in.
// See the [file format].
//
// [file format]: https://github.com/houserules/houserules/blob/main/docs/rules/septimus.md#scenarios
func ParseScenario(data []byte) (Scenario, error) {
	file, err := jsonfile.Parse[scenarioFile](ErrInvalid, data, reflect.TypeFor[Hex]())
	if err != nil {
		return Scenario{}, about(ErrInvalid, "cannot read the scenario", err)
	}
	s := Scenario{Name: file.Name, Field: file.Field}
	for _, written := range file.Sides {
		side, err := written.side()
		if err != nil {
			return Scenario{}, err
		}
		s.Sides = append(s.Sides, side)
	}
	return s.tidy()
}

// ParseSide reads one side as [ParseScenario] does, such as the JSON of [Fight.Survivors] that was
// kept from another evening. Its figures need no places, since [Scenario.With] finds those, and also
// checks the names that they refer to.
func ParseSide(data []byte) (Side, error) {
	file, err := jsonfile.Parse[sideEntry](ErrInvalid, data, reflect.TypeFor[Hex]())
	if err != nil {
		return Side{}, about(ErrInvalid, "cannot read the side", err)
	}
	for i := range file.Figures {
		file.Figures[i].At = cmp.Or(file.Figures[i].At, new(Hex))
	}
	side, err := file.side()
	if err != nil {
		return Side{}, err
	}
	for i, fig := range side.Figures {
		if side.Figures[i], err = fig.tidy(); err != nil {
			return Side{}, err
		}
	}
	if side, err = side.tidy(); err != nil {
		return Side{}, err
	}
	return side, nil
}

type scenarioFile struct {
	Name  string      `json:"name"`
	Field Field       `json:"field"`
	Sides []sideEntry `json:"sides"`
}

// A sideEntry is a Side in a file.
type sideEntry struct {
	Side
	Figures []figureEntry `json:"figures"`
}

func (e sideEntry) side() (Side, error) {
	side := e.Side
	side.Figures = make([]Figure, len(e.Figures))
	for i, entry := range e.Figures {
		var err error
		if side.Figures[i], err = entry.figure(); err != nil {
			return Side{}, about(ErrInvalid, "figure "+text.Quote(entry.Name), err)
		}
	}
	return side, nil
}

// A figureEntry is a Figure in a file. Its pointers tell a field that is left out
// from one written as zero, so that a Speed of 0 is not silently read as 4.
type figureEntry struct {
	Figure
	At     *Hex          `json:"at"`
	Troops *int          `json:"troops"`
	Wounds *int          `json:"wounds"`
	Dodge  *int          `json:"dodge"`
	Damage *int          `json:"damage"`
	Speed  *int          `json:"speed"`
	Cleric *Cleric       `json:"cleric"`
	Goods  []gamble.Item `json:"goods"`
	Scores struct {
		Fire  *int `json:"fire"`
		Earth *int `json:"earth"`
		Water *int `json:"water"`
		Air   *int `json:"air"`
	} `json:"scores"`
}

func (e figureEntry) figure() (Figure, error) {
	fig := e.Figure
	if e.At == nil {
		return fig, invalid(`it needs a place, such as "at": {"x": 2, "y": 3}`)
	}
	fig.At = *e.At
	if e.Cleric != nil {
		if fig.Cleric = *e.Cleric; !fig.isCleric() {
			return fig, invalid("a cleric needs a ruling planet")
		}
	}
	l := sheet.Limits{Kind: ErrInvalid}
	fig.Goods, l.Err = GoodsOf(e.Goods...)
	positive := func(field string, written *int) int {
		if written == nil {
			return 0
		}
		if *written == 0 {
			l.Add(invalid("%q must be at least 1: leave it out for the default", field))
		}
		return *written
	}
	fig.Troops, fig.Wounds, fig.Dodge = positive("troops", e.Troops), positive("wounds", e.Wounds), positive("dodge", e.Dodge)
	fig.Damage, fig.Speed = positive("damage", e.Damage), positive("speed", e.Speed)
	fig.Scores = invoke.Elements{
		Fire: positive("scores.fire", e.Scores.Fire), Earth: positive("scores.earth", e.Scores.Earth),
		Water: positive("scores.water", e.Scores.Water), Air: positive("scores.air", e.Scores.Air),
	}
	return fig, l.Err
}
