package diagram_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

// battle lets the shipped opponent play both seats until stop, or the end.
func battle(s skirmish.Scenario, seed uint64, stop func(skirmish.View) bool) skirmish.Game {
	r := dice.Seeded(seed)
	g := testkit.Must(skirmish.Rules{}.Start(r, s))
	for seat, ok := g.Turn(); ok && !stop(g.View(seat)); seat, ok = g.Turn() {
		g = testkit.Must(g.Apply(r, skirmish.Opponent{}.Choose(r, g.View(seat))))
	}
	return g
}

func atOnce(skirmish.View) bool { return true }
func never(skirmish.View) bool  { return false }

// UPDATE_GOLDEN=1 go test ./skirmish/diagram draws it afresh.
func TestThePictureInTheDocsIsCurrent(t *testing.T) {
	// The moment shows a bit of everything: a gun, a climb, a fallen model, an objective each and a route.
	telling := func(v skirmish.View) bool {
		id, actions := v.Active()
		p, _ := v.Piece(id)
		a, b := v.Player(0), v.Player(1)
		return v.Phase() == skirmish.Acting && actions == 2 && p.Model.Name == "Musketeer" &&
			a.Objectives*b.Objectives > 0 && a.Models+b.Models < 10
	}
	g := battle(skirmish.Ruin(), 1, telling)
	if !telling(g.View(0)) {
		t.Fatal("this seed's battle has no such moment: pick another")
	}
	v := g.View(skirmish.NoSeat)
	route := testkit.Must(v.Route(4, skirmish.ToPlace(skirmish.Point{X: 790, Y: 550})))
	testkit.Golden(t, "../../../docs/skirmish.svg", diagram.Overlay{Route: route}.SVG(v))
}

func model(name string, x, y int) skirmish.Model {
	return skirmish.Model{Name: name, At: skirmish.Point{X: x, Y: y}, Wounds: 3, MaxBid: 2, Dice: 2}
}

func table(width, depth int, a, b []skirmish.Model) skirmish.Scenario {
	return skirmish.Scenario{
		Name: "Test", Table: skirmish.Table{Width: width, Depth: depth},
		Forces: []skirmish.Force{{Name: "Red", Models: a}, {Name: "Blue", Models: b}},
	}
}

// crowd is a long, thin table with a scrum at one end, thin walls, a spire and long names.
func crowd() skirmish.Scenario {
	var forces [2][]skirmish.Model
	for i := range 12 {
		forces[i%2] = append(forces[i%2], model(fmt.Sprint("Wim 武", i), 1487-i%3*26, 2987-i/3*26))
	}
	forces[0][0].Name = strings.Repeat("Long ", 12)
	s := table(1500, 3000, forces[0], forces[1])
	s.Name, s.Forces[1].Name = strings.Repeat("W", 64), strings.Repeat("m", 64)
	s.Objectives = []skirmish.Objective{{Name: strings.Repeat("far ", 15), At: skirmish.Point{X: 1, Y: 1}}}
	s.Terrain = []skirmish.Block{
		{At: skirmish.Point{X: 300, Y: 300}, Width: 400, Depth: 400, Height: 240},
		{Name: "wall", At: skirmish.Point{X: 100, Y: 1000}, Width: 1000, Depth: 1, Height: 71},
		{Name: "pole", At: skirmish.Point{X: 1499, Y: 500}, Width: 1, Depth: 1, Height: 70},
	}
	return s
}

// cluttered is a table of some odd shape, with long names, overlapping blocks and models close together.
func cluttered(r dice.Rand) skirmish.Scenario {
	name := func(n int) string {
		return fmt.Sprint("N", n, "-", strings.Repeat(string("aiWm"[r.IntN(4)]), r.IntN(61)))
	}
	s := table(300+r.IntN(1500), 300+r.IntN(1500), nil, nil)
	s.Name, s.Forces[0].Name, s.Forces[1].Name = name(20), name(21), name(22)
	x, y := r.IntN(2)*(s.Table.Width-250), r.IntN(2)*(s.Table.Depth-250)
	for i := range 10 {
		m := model(name(i), x+15+i%4*50+r.IntN(25), y+15+i/4*50+r.IntN(25))
		s.Forces[i%2].Models = append(s.Forces[i%2].Models, m)
		s.Terrain = append(s.Terrain, skirmish.Block{
			At:    skirmish.Point{X: r.IntN(150), Y: r.IntN(150)},
			Width: 10 + r.IntN(140), Depth: 10 + r.IntN(140), Height: 1 + r.IntN(150),
		})
	}
	s.Objectives = []skirmish.Objective{{Name: name(23), At: skirmish.Point{X: x + 1 + r.IntN(200), Y: y + 1 + r.IntN(200)}}}
	return s
}

// moments returns named views of the shipped battles and of cluttered tables.
func moments() map[string]skirmish.View {
	views := map[string]skirmish.View{
		"a charge":   battle(skirmish.Duel(), 1, inPhase(skirmish.Bidding)).View(0),
		"ruin's end": battle(skirmish.Ruin(), 1, never).View(0),
		"a crowd":    battle(crowd(), 1, atOnce).View(0),
	}
	for seed := range 30 {
		stop := func(v skirmish.View) bool { return v.Step() == seed%3 }
		views[fmt.Sprint("cluttered table ", seed)] = battle(cluttered(dice.Seeded(uint64(seed))), 1, stop).View(0)
	}
	return views
}

func inPhase(p skirmish.Phase) func(skirmish.View) bool {
	return func(v skirmish.View) bool { return v.Phase() == p }
}

func TestTheMapShowsEachMarkOnceAndNearItsPlace(t *testing.T) {
	for name, v := range moments() {
		text := diagram.Text(v)
		grid, key, _ := strings.Cut(text, "\n(n) ")
		_, noRoom, _ := strings.Cut(key, "no room for")
		lines := strings.Split(grid, "\n")
		step := testkit.Must(strconv.Atoi(strings.Fields(lines[0])[1])) / 10 // the scale has a number every ten columns
		places := map[string]skirmish.Point{}
		for _, m := range v.Markers() {
			places[fmt.Sprintf("<%v>", m.ID)] = m.Base.At
		}
		for _, p := range v.Pieces() {
			mark := fmt.Sprintf([]string{"(%d)", "[%d]"}[p.Seat], p.ID)
			if p.Wounds > 0 {
				places[mark] = p.Base.At
			} else if strings.Contains(text, mark) {
				t.Errorf("%s: %s has fallen, but is on the map:\n%s", name, mark, text)
			}
		}
		for mark, at := range places {
			if n := strings.Count(grid+noRoom, mark); n != 1 {
				t.Errorf("%s: %s is shown %d times, want once:\n%s", name, mark, n, text)
			}
			for y, line := range lines[1:] {
				x := strings.Index(line[6:], mark)
				if x >= 0 && (abs(x+len(mark)/2-at.X/step) > 4 || abs(y-at.Y/(2*step)) > 1) {
					t.Errorf("%s: %s is at column %d of row %d, far from %v:\n%s", name, mark, x, y, at, text)
				}
			}
		}
	}
}

func TestTheMapShadesABlockByTheClimb(t *testing.T) {
	for height, shade := range map[int]string{1: ":", 70: ":", 71: "+", 120: "+", 121: "#"} {
		s := table(340, 100, []skirmish.Model{model("A", 20, 80)}, []skirmish.Model{model("B", 320, 80)})
		s.Terrain = []skirmish.Block{{At: skirmish.Point{X: 10}, Width: 20, Depth: 1, Height: height}}
		text := diagram.Text(battle(s, 1, atOnce).View(0))
		if want := "\n    0 .." + strings.Repeat(shade, 4) + "."; !strings.Contains(text, want) {
			t.Errorf("a thin wall %d mm high is not drawn as %q:\n%s", height, want, text)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	names := []string{"<script>", `a"b'c`, "R&D %d", "]]><!--", "Zoë</text>", "<g>", "&amp;"}
	s := table(600, 400, []skirmish.Model{model(names[0], 50, 50)}, []skirmish.Model{model(names[1], 500, 300)})
	s.Name, s.Forces[0].Name, s.Forces[1].Name = names[2], names[3], names[4]
	s.Objectives = []skirmish.Objective{{Name: names[5], At: skirmish.Point{X: 300, Y: 200}}}
	s.Terrain = []skirmish.Block{{Name: names[6], Width: 200, Depth: 100, Height: 5}}
	found := parse(t, diagram.SVG(battle(s, 1, atOnce).View(0)))
	for _, name := range append(names[:6], "&amp;, 5 mm") {
		if !found.has(func(e element) bool { return e.text == name }) {
			t.Errorf("%q is not in the picture as text", name)
		}
	}
	parse(t, diagram.SVG(battle(s, 1, never).View(0)))
}

func TestNoDrawingShowsAHand(t *testing.T) {
	g := battle(skirmish.Duel(), 2, inPhase(skirmish.Leading))
	for seat := range 2 {
		testkit.Equal(t, diagram.SVG(g.View(seat)), diagram.SVG(g.View(skirmish.NoSeat)))
		testkit.Equal(t, diagram.Text(g.View(seat)), diagram.Text(g.View(skirmish.NoSeat)))
	}
}

func widest(text string) (columns int) {
	for line := range strings.SplitSeq(text, "\n") {
		columns = max(columns, utf8.RuneCountInString(line))
	}
	return columns
}

func TestTheKeyWrapsAtEightyColumns(t *testing.T) {
	s := table(100, 100, []skirmish.Model{model("A", 20, 20)}, []skirmish.Model{model("B", 80, 80)})
	for length, gap := range map[int]string{5: "   ", 6: "\n"} {
		red, blue := strings.Repeat("é", 64), strings.Repeat("b", length)
		s.Forces[0].Name, s.Forces[1].Name = red, blue
		if text := diagram.Text(battle(s, 1, atOnce).View(0)); !strings.HasSuffix(text, "\n(n) "+red+gap+"[n] "+blue) {
			t.Errorf("the key is wrong:\n%s", text)
		}
	}
	s = table(100, 10_000, nil, nil)
	for i := range 200 {
		s.Forces[i%2].Models = append(s.Forces[i%2].Models, model(fmt.Sprint("M", i), 20, 20+30*i))
	}
	if text := diagram.Text(battle(s, 1, atOnce).View(0)); widest(text) > 80 || !strings.Contains(text, "[200]") {
		t.Errorf("the models with no room do not fit:\n%s", text)
	}
}

func TestAnyShapeOfTableIsDrawn(t *testing.T) {
	for _, size := range [][2]int{{4, 2}, {2, 10_000}, {10_000, 2}, {10_000, 10_000}, {340, 340}, {341, 100}, {100, 341}} {
		a, b := model("A", 1, 1), model("B", size[0]-1, size[1]-1)
		a.Base, b.Base, a.Ranged = 1, 1, skirmish.Ranged{Range: 100, MaxBid: 1, Dice: 1}
		s := table(size[0], size[1], []skirmish.Model{a}, []skirmish.Model{b})
		s.Terrain = []skirmish.Block{{At: b.At, Width: 1, Depth: 1, Height: 10_000}}
		g := testkit.Must(skirmish.Rules{Ruler: skirmish.Ruler{Long: 1000}}.Deal(dice.Seeded(2), deck.TarotDeck(), s))
		v := testkit.Must(g.Apply(dice.Seeded(1), g.AppendMoves(nil)[0])).View(0)
		parse(t, diagram.SVG(v))
		text := diagram.Text(v)
		if strings.Count(text, "\n") > 37 || widest(text) > 80 || size[1] > 2 && strings.Contains(text, "no room") {
			t.Errorf("%v does not fit a terminal, or lacks a model:\n%s", size, text)
		}
	}
	parse(t, diagram.SVG(skirmish.View{}))
	testkit.Equal(t, diagram.Text(skirmish.View{}), "")
	testkit.Probe(t, diagram.SVG, diagram.Text, diagram.Overlay{})
}
