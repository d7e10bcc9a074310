package skirmish_test

import (
	"fmt"
	"sort"
	"testing"

	"pgregory.net/rapid"

	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/skirmish"
)

func base(x, y, height, diameter int) skirmish.Base {
	return skirmish.Base{At: at(x, y), Height: height, Diameter: diameter}
}

// walker returns a battle in which model 1, at 100,100, has just been activated.
func walker(terrain ...skirmish.Block) game {
	return play(start(field(models(hero("A", 100, 100)), farFoe(), terrain...)), "activate 1")
}

func TestS4_BasesAre25mmUnlessGiven(t *testing.T) {
	big := gunner("B", 300, 300)
	big.Base = 60
	g := start(field(models(hero("A", 100, 100), big), farFoe()))
	testkit.Equal(t, [2]int{piece(g, 1).Base.Diameter, piece(g, 2).Base.Diameter}, [2]int{25, 60})
	g = play(g, "activate 2")
	refuse(t, g, "move 499,300", "that is 139 mm")
	g = play(g, "move 498,300; end; activate 3; move 850,700; move 750,580; activate 1; end; activate 2; move 600,400; shoot 3")
	testkit.Equal(t, listed(g), "bid 1; bid 2; bid 3") // the ranged attack's largest bid and dice, not the model's
	testkit.Equal(t, table(play(g, "bid 1")).Events()[1].Roll.Faces(), []int{1, 1, 1, 1})
}

func TestS24_TheCardIsTheRuler(t *testing.T) {
	testkit.Equal(t, skirmish.Ruler{}.Diagonal(), 138)
	testkit.Equal(t, skirmish.Ruler{Long: 240}.Diagonal(), 250)
	testkit.Equal(t, skirmish.Ruler{Short: 121}.Diagonal(), 0)
	s := field(models(gunner("A", 100, 100)), models(henchman("B", 100, 206), henchman("C", 156, 100)))
	g := play(deal(skirmish.Rules{Ruler: skirmish.Ruler{Short: 30, Long: 40}}, s, ""), "activate 1")
	refuse(t, g, "move 24,100", "that is 51 mm and the card reaches 50")
	refuse(t, g, "shoot 2", "that is 81 mm and the shot reaches 80")
	testkit.Equal(t, actionsLeft(play(g, "move 25,100")), 1)
	testkit.Equal(t, table(play(g, "move 101,100")).Phase(), skirmish.Bidding)
}

func TestS25_ALevelMoveReachesTheDiagonalUnrounded(t *testing.T) {
	// The centres may be 25 + √19300 = 163.92 mm apart.
	testkit.Equal(t, piece(play(walker(), "move 263,100"), 1).Base, base(263, 100, 0, 25))
	testkit.Equal(t, actionsLeft(play(walker(), "move 263,117")), 1) // 163.88
	refuse(t, walker(), "move 263,118", "that is 139 mm")            // 163.99
	refuse(t, walker(), "move 264,100", "that is 139 mm")
	_, err := walker().Apply(fixed(1), skirmish.MoveTo(at(276, 100)))
	testkit.Equal(t, err.Error(), "skirmish: cannot move to 276,100: that is 151 mm and the card reaches 138")
	testkit.Equal(t, piece(play(walker(), "move 263,100; move 426,100"), 1).Base.At, at(426, 100))
}

func TestS26_OneMoveClimbsTheShortEdgeOverTheLong(t *testing.T) {
	for _, height := range []int{1, 70} {
		g := walker(block(200, 50, 100, 100, height))
		refuse(t, g, "move 246,100", fmt.Sprint("that is 121 mm and the card reaches 120 when the height changes by ", height))
		g = play(g, "move 245,100")
		testkit.Equal(t, told(g), fmt.Sprintf("A climbs %d mm from 100,100 to 245,100.", height))
		testkit.Equal(t, [2]int{actionsLeft(g), piece(g, 1).Base.Height}, [2]int{1, height})
	}
}

func TestS27_ADoubleMoveClimbsTheLongEdgeOverTheShort(t *testing.T) {
	for _, height := range []int{71, 120} {
		g := walker(block(150, 50, 100, 100, height))
		refuse(t, g, "move 196,100", "that is 71 mm and the card reaches 70 when")
		up := play(g, "move 195,100")
		testkit.Equal(t, [2]int{toMove(up), piece(up, 1).Base.Height}, [2]int{1, height})
		refuse(t, play(g, "move 130,100"), "move 160,100",
			fmt.Sprintf("that changes height by %d mm, and with one action left the card reaches 70", height))
	}
	refuse(t, walker(block(150, 50, 100, 100, 121)), "move 150,100", "that changes height by 121 mm and the card reaches 120")
}

func TestS28_TerrainAndOtherModels(t *testing.T) {
	stacked := walker(block(50, 50, 100, 100, 30), block(90, 90, 20, 20, 130), block(80, 80, 40, 40, 60))
	testkit.Equal(t, piece(stacked, 1).Base.Height, 130)
	testkit.Equal(t, told(play(stacked, "move 115,100")), "A drops 70 mm from 100,100 to 115,100.")
	testkit.Equal(t, toMove(play(stacked, "move 130,100")), 1)
	refuse(t, play(stacked, "move 101,100"), "move 130,100", "changes height by 100 mm, and with one action left")
	refuse(t, walker(block(50, 50, 250, 100, 30)), "move 264,100", "that is 139 mm and the card reaches 138")
	refuse(t, stacked, "move 160,100", "changes height by 130 mm")

	wall, step := block(140, 50, 5, 100, 41), block(180, 50, 50, 100, 40)
	wall.Name = "the wall"
	refuse(t, walker(wall, step), "move 200,100", "cannot move to 200,100: the wall is in the way, 1 mm above the higher end")
	wall.Height = 40
	testkit.Equal(t, actionsLeft(play(walker(wall, step), "move 200,100")), 1)

	g := play(start(field(models(hero("A", 100, 100), hero("Friend", 100, 150)), models(hero("Foe", 200, 100)))), "activate 1")
	refuse(t, g, "move 250,100", "the way passes 13 mm inside the base of Foe")
	refuse(t, g, "move 250,110", "the way passes 6 mm inside the base of Foe")
	refuse(t, g, "move 100,140", "the base would overlap that of Friend by 15 mm")
	refuse(t, g, "move 176,100", "the base would overlap that of Foe by 1 mm")
	testkit.Equal(t, actionsLeft(play(g, "move 100,200")), 1) // through a friend
	refuse(t, g, "move 100,-20", "the base would be 33 mm over the edge of the table")
}

func TestS28_TheFallenTakeNoRoom(t *testing.T) {
	s := field(models(gunner("A", 100, 100)), append(farFoe(), henchman("B", 200, 100)))
	g := roll(play(start(s), "activate 1; shoot 3"), "bid 2", 6, 6, 6, 6, 1, 1)
	refuse(t, g, "shoot 3", "that model has been removed")
	g = play(g, "move 200,100")
	testkit.Equal(t, fmt.Sprint(listed(g), piece(g, 3).Ready), "activate 2false")
	testkit.RoundTrip(t, g)
}

func TestS32_EdgesAndRims(t *testing.T) {
	v := table(walker(block(200, 300, 40, 20, 9)))
	for p, want := range map[point]int{
		at(200, 300): 9, at(240, 320): 9, at(199, 300): 0, at(200, 299): 0, at(241, 320): 0, at(240, 321): 0,
	} {
		testkit.Equal(t, table(start(field(models(hero("A", p.X, p.Y)), farFoe(), v.Scenario().Terrain...))).Pieces()[0].Base.Height, want)
	}
	testkit.Equal(t, [2]bool{v.Clear(at(190, 310), at(210, 290)), v.Clear(at(189, 310), at(209, 290))}, [2]bool{false, true})
	testkit.Equal(t, [2]bool{v.Clear(at(0, 0), at(1000, 0)), v.Clear(at(0, 800), at(0, 0))}, [2]bool{true, true})
	testkit.Equal(t, [2]bool{v.Clear(at(-1, 0), at(1, 1)), v.Clear(at(1, 1), at(1001, 0))}, [2]bool{false, false})

	foe := hero("Foe", 200, 110)
	foe.Base = 20
	g := play(start(field(models(hero("A", 100, 100), hero("Friend", 100, 200)), models(foe))), "activate 1")
	corner := play(start(field(models(hero("A", 950, 750)), models(hero("Foe", 100, 100)))), "activate 1")
	for _, c := range []struct {
		g                 game
		fits, not, reason string
	}{
		{g, "250,100", "250,101", "passes 1 mm inside"},
		{g, "100,175", "100,176", "overlap that of Friend by 1 mm"},
		{g, "13,100", "12,100", "1 mm over the edge"},
		{g, "100,13", "100,12", "1 mm over the edge"},
		{corner, "987,750", "988,750", "1 mm over the edge"},
		{corner, "950,787", "950,788", "1 mm over the edge"},
		{g, "100,101", "100,100", "A is there already"},
	} {
		testkit.Equal(t, piece(play(c.g, "move "+c.fits), 1).Base.At.String(), c.fits)
		refuse(t, c.g, "move "+c.not, c.reason)
	}
}

func TestRulerAloneAtItsLimits(t *testing.T) {
	var card skirmish.Ruler
	zero := skirmish.Base{}
	for _, c := range []struct{ gap, rise, want int }{
		{138, 0, 1}, {139, 0, 0}, {120, 70, 1}, {121, 70, 0}, {121, 1, 0}, {70, 71, 2}, {71, 71, 0}, {70, 120, 2}, {0, 121, 0},
	} {
		for _, ends := range [][2]skirmish.Base{{zero, base(c.gap, 0, c.rise, 0)}, {base(0, c.gap, c.rise, 0), zero}} {
			actions, err := card.CheckMove(ends[0], ends[1])
			testkit.Equal(t, actions, c.want)
			testkit.Equal(t, err == nil, c.want > 0)
		}
	}
	far := base(10_000, 10_000, 10_000, 500)
	testkit.Refused(t, card.CheckContact(zero, far), skirmish.ErrIllegal, "skirmish: that is 17117 mm and the card's short edge")
	testkit.Equal(t, skirmish.Ruler{Long: 1000}.CheckRange(zero, far, 100), nil)
	testkit.Refused(t, card.CheckRange(zero, zero, 0), skirmish.ErrInvalid, "the range must be from 1 to 100, not 0")
	for want, bad := range map[string]skirmish.Base{
		"x must be from 0 to 10000, not -1": base(-1, 0, 0, 0), "y must be from 0 to 10000": base(0, 10_001, 0, 0),
		"a height must be from 0 to 10000": base(0, 0, -1, 0), "diameter must be from 0 to 500": base(0, 0, 0, 501),
	} {
		for _, ends := range [][2]skirmish.Base{{bad, zero}, {zero, bad}} {
			actions, err := card.CheckMove(ends[0], ends[1])
			testkit.Equal(t, actions, 0)
			for _, err := range []error{err, card.CheckContact(ends[0], ends[1]), card.CheckRange(ends[0], ends[1], 1)} {
				testkit.Refused(t, err, skirmish.ErrInvalid, want)
			}
		}
	}
}

func TestRulerAgreesWithTheSlowOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := skirmish.Ruler{Long: rapid.IntRange(1, 1000).Draw(t, "long")}
		card.Short = rapid.IntRange(1, card.Long).Draw(t, "short")
		edges, size := rapid.IntRange(1, 4).Draw(t, "edges"), rapid.IntRange(0, 500)
		from := base(0, 0, rapid.IntRange(0, card.Long+1).Draw(t, "height"), size.Draw(t, "size"))
		to := base(0, rapid.IntRange(0, card.Long).Draw(t, "y"), 0, size.Draw(t, "size"))
		// Each answer changes once as x grows, so look on both sides of that millimetre.
		for name, both := range map[string]func() (fast, slow int){
			"move": func() (int, int) {
				actions, _ := card.CheckMove(from, to)
				return actions, slowActions(card, from, to)
			},
			"contact": func() (int, int) {
				return count(card.CheckContact(from, to) == nil), count(slowWithin(from, to, card.Short))
			},
			"range": func() (int, int) {
				return count(card.CheckRange(from, to, edges) == nil), count(slowWithin(from, to, edges*card.Long))
			},
		} {
			limit := sort.Search(5000, func(x int) bool {
				to.At.X = x
				_, slow := both()
				return slow == 0
			})
			for to.At.X = max(limit-1, 0); to.At.X <= limit; to.At.X++ {
				if fast, slow := both(); fast != slow {
					t.Fatalf("%s to %v: got %d, want %d", name, to, fast, slow)
				}
			}
		}
	})
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// The tables are tiny, so that rims and corners are often met exactly, and are then scaled up to the limits.
func TestMovesAgreeWithTheSlowReferee(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.SampledFrom([]int{1, 1, 7, 120}).Draw(t, "scale")
		n := func(lo, hi int) int { return scale * rapid.IntRange(lo, hi).Draw(t, "n") }
		s := field(nil, nil)
		s.Table = skirmish.Table{Width: 24 * scale, Depth: 24 * scale}
		for range rapid.IntRange(0, 4).Draw(t, "blocks") {
			s.Terrain = append(s.Terrain, block(n(0, 17), n(0, 17), n(1, 7), n(1, 7), n(1, 9)))
		}
		for i, corner := range []point{at(8, 8), at(8, 14), at(14, 8), at(14, 14)} {
			m := henchman(fmt.Sprint(i), corner.X*scale+n(0, 2), corner.Y*scale+n(0, 2))
			m.Base = n(1, 4)
			s.Forces[i/2].Models = append(s.Forces[i/2].Models, m)
		}
		v := table(deal(skirmish.Rules{Ruler: skirmish.Ruler{Short: n(3, 6), Long: n(6, 8)}}, s, ""))
		for range 20 {
			id, to := skirmish.ModelID(rapid.IntRange(1, 4).Draw(t, "model")), at(12*scale+n(-13, 13), 12*scale+n(-13, 13))
			if got, err := v.CheckMove(id, to); got != slowMove(v, id, to) || (err == nil) != (got > 0) {
				t.Fatalf("model %d to %v: got %d (%v), want %d", id, to, got, err, slowMove(v, id, to))
			}
			a, b := at(n(0, 24), n(0, 24)), at(n(0, 24), n(0, 24))
			testkit.Equal(t, v.Clear(a, b), slowClear(s.Terrain, a, b))
		}
	})
}
