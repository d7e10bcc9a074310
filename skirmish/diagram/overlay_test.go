package diagram_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

func TestARouteIsDrawnWithItsActivations(t *testing.T) {
	v := battle(skirmish.TollTower(), 1, atOnce).View(0)
	route := testkit.Must(v.Route(3, skirmish.ToObjective(2)))
	p, from := parse(t, diagram.Overlay{Route: route}.SVG(v)), v.Pieces()[2].Base.At
	for _, step := range route.Steps {
		a, b := p.pixel(v, from), p.pixel(v, step.To)
		joined := p.has(func(e element) bool {
			var start, end image.Point
			_, err := fmt.Sscanf(e.attr["d"], "M%d %dL%d %d", &start.X, &start.Y, &end.X, &end.Y)
			return err == nil && near(start, a, 1) && near(end, b, 1)
		})
		if _, numbered := p.under(fmt.Sprint(step.Activation), b); !joined || !numbered {
			t.Errorf("the step %+v: has a line is %v, has its number is %v", step, joined, numbered)
		}
		from = step.To
	}
	for _, bad := range []skirmish.Route{{Model: 99, Steps: route.Steps}, {Model: 1, Steps: []skirmish.Step{{To: skirmish.Point{X: math.MaxInt}}}}} {
		testkit.Equal(t, diagram.Overlay{Reach: 99, Route: bad}.SVG(v), diagram.SVG(v))
	}
}

func TestNoLabelMakesWayForARoute(t *testing.T) {
	v := battle(skirmish.Ruin(), 1, atOnce).View(0)
	plain := parse(t, diagram.SVG(v))
	for _, foe := range v.Pieces()[5:] {
		routed := parse(t, diagram.Overlay{Route: testkit.Must(v.Route(1, skirmish.ToFoe(foe.ID)))}.SVG(v))
		for _, p := range v.Pieces() {
			want, _ := plain.label(p.Model.Name)
			if got, _ := routed.label(p.Model.Name); got != want {
				t.Errorf("a route to %s moves the name of %s from %v to %v", foe.Model.Name, p.Model.Name, want, got)
			}
		}
	}
}

func TestAnyModelsReachCanBeShown(t *testing.T) {
	waiting, acting := battle(steps(), 1, atOnce).View(0), battle(steps(), 1, inPhase(skirmish.Acting)).View(0)
	dots := func(svg string) picture {
		return slices.DeleteFunc(parse(t, svg), func(e element) bool { return !strings.HasSuffix(e.attr["d"], "h0") })
	}
	id, _ := acting.Active()
	want := fmt.Sprint(dots(diagram.SVG(acting)))
	testkit.Equal(t, fmt.Sprint(dots(diagram.Overlay{Reach: id}.SVG(waiting))), want)
	if other := dots(diagram.Overlay{Reach: 3 - id}.SVG(acting)); len(other) == 0 || fmt.Sprint(other) == want {
		t.Errorf("the other model's reach is drawn as %v", other)
	}
}

func TestAPageCanTellWhatWasClicked(t *testing.T) {
	v := battle(skirmish.Ruin(), 1, atOnce).View(0)
	p := parse(t, diagram.SVG(v))
	table := p[slices.IndexFunc(p, func(e element) bool { _, ok := e.attr["data-table"]; return ok })]
	testkit.Equal(t, table.rect(), p.table())
	testkit.Equal(t, skirmish.Table{Width: table.number("data-width"), Depth: table.number("data-depth")}, v.Scenario().Table)
	var group element
	for _, e := range p {
		if e.tag == "g" {
			group = e
		}
		for _, piece := range v.Pieces() {
			if strings.HasPrefix(e.text, piece.Model.Name) {
				testkit.Equal(t, group.number("data-model"), int(piece.ID))
			}
		}
		for _, m := range v.Markers() {
			if e.text == m.Name {
				testkit.Equal(t, group.attr["data-objective"], m.ID.String())
			}
		}
	}
}

func TestBesideAWallABaseIsClearOfItAndNoNameCoversItsCaption(t *testing.T) {
	s := table(1100, 600, []skirmish.Model{model("Annabel", 499, 130)}, []skirmish.Model{model("Bartholomew", 526, 440)})
	s.Terrain = []skirmish.Block{{Name: "the long wall", At: skirmish.Point{X: 500, Y: 100}, Width: 24, Depth: 400, Height: 130}}
	v := battle(s, 1, atOnce).View(0)
	p := parse(t, diagram.SVG(v))
	wall := image.Rect(500, 100, 524, 500).Add(p.table().Min)
	top := p[slices.IndexFunc(p, func(e element) bool { return e.text == "the long wall, 130 mm" })].at().Y - 12
	caption := image.Rect(wall.Min.X+5, top, wall.Max.X-5, top+120)
	for _, piece := range v.Pieces() {
		base, _ := p.under(fmt.Sprint(piece.ID), p.pixel(v, piece.Base.At))
		drawn := image.Rectangle{Min: base.at(), Max: base.at()}.Inset(-base.number("r"))
		if label, _ := p.label(piece.Model.Name); base.tag != "circle" || drawn.Overlaps(wall) || label.Overlaps(caption) {
			t.Errorf("%s is drawn at %v and named at %v, by the wall %v with a caption at %v", piece.Model.Name, drawn, label, wall, caption)
		}
	}
}
