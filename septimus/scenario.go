package septimus

import (
	_ "embed" // for the shipped scenario
	"iter"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/sheet"
	"github.com/houserules/houserules/internal/text"
)

// A Scenario is a field and the two sides that meet on it. Write one in Go, or in
// JSON for [ParseScenario].
type Scenario struct {
	Name  string `json:"name"`
	Field Field  `json:"field"`
	Sides []Side `json:"sides"` // exactly two, numbered 0 and 1
}

// A Side is the figures that fight together, and what they bring from earlier fights.
type Side struct {
	Name    string   `json:"name"`
	Figures []Figure `json:"figures"`

	// Tokens are those that the side begins with, to spend as tactics points (F12).
	Tokens int `json:"tokens,omitzero"`
	// FoeTokens are those that its clerics' failed cards have earned for whoever opposes it. The
	// other side begins with these or its own Tokens, whichever are more (F27).
	FoeTokens int `json:"foe_tokens,omitzero"`
	// Fallen names up to 200 figures that it has lost, so that [Scenario.With] leaves them out.
	Fallen []string `json:"fallen,omitempty"`
}

// tidy validates all of a side but its figures, and returns a copy with its names cleaned.
func (side Side) tidy() (Side, error) {
	l := sheet.Limits{Kind: ErrInvalid}
	side.Name, l.Err = name.Clean(ErrInvalid, "a side's name", side.Name)
	of := " of " + text.Quote(side.Name)
	l.Range("the tokens"+of, side.Tokens, 0, maxHoard)
	l.Range("the foe's tokens"+of, side.FoeTokens, 0, maxHoard)
	l.Range("the number of the fallen"+of, len(side.Fallen), 0, maxFallen)
	side.Figures, side.Fallen = slices.Clone(side.Figures), slices.Clone(side.Fallen)
	for i, given := range side.Fallen {
		clean, err := name.Clean(ErrInvalid, "a name among the fallen"+of, given)
		side.Fallen[i] = clean
		l.Add(err)
	}
	return side, l.Err
}

//go:embed scenarios/lair.json
var lairJSON string

// Lair returns a new copy of the shipped scenario. In seat 0 are a cleric, a rogue
// and a warrior with two followers. In seat 1 are sixteen goblins, in four figures
// under a lieutenant, and three worg riders.
func Lair() Scenario {
	s, _ := ParseScenario([]byte(lairJSON)) // the tests play it
	return s
}

// Validate returns an error for the first thing that would stop the scenario from
// being played: a number past its limit, a name that is missing, repeated or
// unknown, or a figure that is off the field or in another's hex.
func (s Scenario) Validate() error {
	_, err := s.tidy()
	return err
}

// figures yields each figure with the number of its side.
func (s Scenario) figures() iter.Seq2[int, *Figure] {
	return func(yield func(int, *Figure) bool) {
		for number, side := range s.Sides {
			for i := range side.Figures {
				if !yield(number, &side.Figures[i]) {
					return
				}
			}
		}
	}
}

// tidy validates the scenario, and returns a copy with its names cleaned and its defaults filled in.
func (s Scenario) tidy() (Scenario, error) {
	if len(s.Sides) != 2 {
		return Scenario{}, invalid("a scenario needs 2 sides, not %d", len(s.Sides))
	}
	l := sheet.Limits{Kind: ErrInvalid}
	s.Name, l.Err = name.Clean(ErrInvalid, "the scenario's name", s.Name)
	l.Add(s.Field.validate())
	s.Sides = slices.Clone(s.Sides)
	for i := range s.Sides {
		side, err := s.Sides[i].tidy()
		l.Add(err)
		l.Range("the number of figures in "+text.Quote(side.Name), len(side.Figures), 1, maxFigures-1)
		s.Sides[i] = side
	}
	l.Range("the number of figures", len(s.Sides[0].Figures)+len(s.Sides[1].Figures), 2, maxFigures)
	if name.Fold(s.Sides[0].Name) == name.Fold(s.Sides[1].Name) {
		l.Add(invalid("both sides are named %s", text.Quote(s.Sides[0].Name)))
	}
	if l.Err != nil {
		return Scenario{}, l.Err
	}
	var ro roster
	for side, fig := range s.figures() {
		ro = append(ro, piece{Side: side, Figure: fig, At: fig.At})
	}
	if err := ro.tidy(s.Field); err != nil {
		return Scenario{}, err
	}
	for _, fig := range s.figures() {
		*fig, ro = *ro[0].Figure, ro[1:]
		if slices.ContainsFunc(s.Sides, func(side Side) bool { return name.Fold(side.Name) == name.Fold(fig.PlayedBy) }) {
			return Scenario{}, invalid("%s is played by %s, which is the name of a side: leave that out for the side's own seat",
				text.Quote(fig.Name), text.Quote(fig.PlayedBy))
		}
	}
	return s, nil
}

// tidy validates each figure, its place and the names that it refers to, puts them in
// standard form, and gives it its seat.
func (ro roster) tidy(field Field) error {
	byName := make(map[string]*piece, len(ro))
	clerics := 0
	for i := range ro {
		p := &ro[i]
		fig, err := p.Figure.tidy()
		if err != nil {
			return err
		}
		p.Figure = &fig // a copy, since other fights may share the old one
		key := nameKey(p.name())
		if other := byName[key]; other != nil {
			return invalid("two figures are named alike, and a move could not tell them apart: %s and %s",
				text.Quote(other.name()), text.Quote(p.name()))
		}
		byName[key] = p
		if p.Figure.isCleric() {
			clerics++
		}
		switch other := ro[:i].occupant(p.At); {
		case !field.contains(p.At):
			return invalid("%s is off the field at %v: %s", text.Quote(p.name()), p.At, field.extent())
		case p.standing() && other != nil:
			return invalid("%s and %s are both at %v", text.Quote(other.name()), text.Quote(p.name()), p.At)
		}
	}
	for i := range ro {
		if err := ro[i].resolveNames(byName); err != nil {
			return about(ErrInvalid, "figure "+text.Quote(ro[i].name()), err)
		}
	}
	if err := ro.tidyPlayers(); err != nil {
		return err
	}
	ro.assignSeats()
	return fault.Range(ErrInvalid, "the number of clerics", clerics, 0, maxClerics)
}

// resolveNames spells the figure's leader and hated foe as those figures do.
func (p *piece) resolveNames(byName map[string]*piece) error {
	fig := p.Figure
	if fig.Leader != "" {
		leader := byName[nameKey(fig.Leader)]
		switch {
		case leader == nil:
			return invalid("its leader is %s, but no figure has that name", text.Quote(fig.Leader))
		case leader == p || leader.Side != p.Side:
			return invalid("its leader must be another figure of its side, not %s", text.Quote(fig.Leader))
		case leader.Summoner != 0:
			return invalid("its leader cannot be a summons, as %s is", text.Quote(fig.Leader))
		}
		fig.Leader = leader.name()
	}
	if fig.Hates != "" {
		foe := byName[nameKey(fig.Hates)]
		if foe == nil || foe.Side == p.Side {
			return invalid("it hates %s, who is no figure of the other side", text.Quote(fig.Hates))
		}
		fig.Hates = foe.name()
	}
	return nil
}
