package skirmish

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
)

// A field is the battlefield and the rules: the part of a battle that all its states share.
type field struct {
	rules    Rules // with the defaults filled in
	scenario Scenario
	terrain  terrain
	models   []Model   // by ID, from 0
	ids      []ModelID // of all the models
	split    ModelID   // the ID of seat 0's last model
	goals    []Base    // the objectives, by ID, from 0
	atlas    *atlas
}

func newField(rules Rules, s Scenario) (*field, error) {
	s, err := s.separated().tidy()
	if err := cmp.Or(rules.Validate(), err); err != nil {
		return nil, err
	}
	f := &field{
		rules: rules.withDefaults(), scenario: s, terrain: s.Terrain,
		models: slices.Concat(s.Forces[0].Models, s.Forces[1].Models), split: ModelID(len(s.Forces[0].Models)),
	}
	f.atlas = atlasOf(s.Table, f.terrain, f.rules.Ruler)
	for i := range f.models {
		f.ids = append(f.ids, ModelID(i+1))
	}
	for _, o := range s.Objectives {
		f.goals = append(f.goals, f.place(Base{}, o.At))
	}
	return f, nil
}

// place returns a base put down at a point.
func (f *field) place(b Base, at Point) Base {
	b.At, b.Height = at, f.terrain.heightAt(at)
	return b
}

func (f *field) seatOf(id ModelID) int {
	if id <= f.split {
		return 0
	}
	return 1
}

// force returns the IDs of a seat's first and last models.
func (f *field) force(seat int) (first, last ModelID) {
	if seat == 0 {
		return 1, f.split
	}
	return f.split + 1, ModelID(len(f.models))
}

// inContact reports whether a model is near enough to fight or claim something (S20, S22).
func (f *field) inContact(a, b Base) bool {
	return f.rules.Ruler.touches(a, b) && f.terrain.clear(a, b)
}

// inSight reports whether a shot reaches (S21).
func (f *field) inSight(from, to Base, longEdges int) bool {
	return longEdges > 0 && f.rules.Ruler.inRange(from, to, longEdges) && f.terrain.clear(from, to)
}

// setUp returns a battle with the models in their places, before the first turn.
func (f *field) setUp() Game {
	g := Game{field: f, figures: make([]figure, len(f.models))}
	for i, m := range f.models {
		g.figures[i] = figure{base: f.place(Base{Diameter: m.diameter()}, m.At), wounds: m.Wounds}
	}
	for i := range g.holders {
		g.holders[i] = NoSeat
	}
	return g
}

func (f *field) begin(r Rand, stock deck.Deck[deck.Tarot]) Game {
	g := f.setUp()
	g.stock = stock
	g.beginTurn(r)
	fillNames(g.events, g.named)
	return g
}
