package skirmish

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
)

// The listed moves follow routes, but a search for each would make listing a thousand times
// slower. So the search runs once, outward from the goal over the bare terrain, and notes how far
// each waypoint is. A listed move then goes to the best of those signposts that it can reach.

const (
	signpostWork = 20_000_000 // stops such a search, as maxWork does, at 20,000 waypoints or fewer
	maxSignposts = 500_000    // that an atlas keeps, at 32 bytes each
)

// A signpost is a place with the number of actions from there to a goal.
type signpost struct {
	at           Point
	height, toGo int
}

// A survey is the signposts to one goal.
type survey struct {
	signposts []signpost
	complete  bool // the search ran to its end, so there is no way from anywhere else
}

// An atlas remembers the surveys of a table with its terrain. A survey depends on nothing but that
// ground and its key, so what the atlas holds affects only speed.
type atlas struct {
	ground  Game // with no models
	mu      sync.Mutex
	surveys map[surveyKey]survey
	size    int // in signposts
}

// lastAtlas is that of the latest battle to start or load. The next is usually on the same ground,
// as in a tournament, and surveying it anew would be most of the cost of a random battle.
var lastAtlas atomic.Pointer[atlas]

func atlasOf(table Table, blocks terrain, ruler Ruler) *atlas {
	if a := lastAtlas.Load(); a != nil {
		if f := a.ground.field; f.scenario.Table == table && f.rules.Ruler == ruler && slices.Equal(f.terrain, blocks) {
			return a
		}
	}
	a := &atlas{ground: Game{field: &field{rules: Rules{Ruler: ruler}, scenario: Scenario{Table: table}, terrain: blocks}}}
	lastAtlas.Store(a)
	return a
}

type surveyKey struct {
	goal     Base
	onto     bool // the model is to stand on the goal, and not only come into contact
	diameter int  // of the model that is to move
}

// survey returns the signposts that lead the active model onto a goal, or into contact with it.
func (g *Game) survey(goal Base, onto bool) survey {
	a, key := g.field.atlas, surveyKey{goal, onto, g.figure(g.active).base.Diameter}
	a.mu.Lock()
	defer a.mu.Unlock()
	if known, ok := a.surveys[key]; ok {
		return known
	}
	j := &journey{Game: &a.ground, from: Base{goal.At, goal.Height, key.diameter}, to: goal, pace: g.moveLength(g.active)}
	found := newSearch(j, j.spacing(coarseLattice), never, true).flood(onto)
	if a.surveys == nil || a.size > maxSignposts {
		a.surveys, a.size = map[surveyKey]survey{}, 0
	}
	a.surveys[key] = found
	a.size += 1 + len(found.signposts)
	return found
}

// flood searches outward from the goal, or from the waypoints in contact with it. A move can be
// made both ways, so the times to the waypoints serve as the times from them.
func (s *search) flood(onto bool) (found survey) {
	centre := s.start()
	for _, c := range s.around(centre.cell) {
		for _, w := range c.waypoints {
			if !onto && s.field.inContact(w.Base, s.to) && (s.to.Diameter == 0 || !w.overlaps(s.to)) {
				s.reach(w, 0)
			}
		}
	}
	if s.queue == nil {
		s.reach(centre, 0)
	}
	for time := 0; time < len(s.queue); time++ { //nolint:intrange // the queue grows as it is read
		for _, w := range s.queue[time] {
			if s.work > signpostWork {
				return found
			}
			if w.time == time {
				found.signposts = append(found.signposts, signpost{w.At, w.Height, time})
				s.expand(w)
			}
		}
	}
	found.complete = true
	return found
}

// landmark returns a fixed place near a foe and in plain view of it, so that a foe that moves about
// needs only a few surveys. That is the middle of a block, a point of the coarsest grid that has
// one, or else the foe itself.
func (g *Game) landmark(foe Base) Base {
	f, pace := g.field, g.moveLength(g.active)
	serves := func(b Base) bool {
		return b.Height == foe.Height && b.At.to(foe.At).length() <= pace &&
			f.scenario.Table.overhang(b) == 0 && f.terrain.clear(b, foe)
	}
	for i := range f.terrain {
		if b := (Base{At: f.terrain[i].middle(), Height: f.terrain[i].Height}); serves(b) && f.place(b, b.At) == b {
			return b
		}
	}
	for grid := 2 * pace; grid > pace/5; grid /= 2 {
		if b := f.place(Base{}, Point{foe.At.X/grid*grid + grid/2, foe.At.Y/grid*grid + grid/2}); serves(b) {
			return b
		}
	}
	return foe
}

// nextSignpost returns the active model's best move toward a target, by the signposts to a landmark
// near it. The move takes no actions if there is none. known is false if the survey stopped short.
func (g *Game) nextSignpost(target, landmark Base) (best suggestion, known bool) {
	from := g.figure(g.active).base
	onto := landmark != target
	way, tooFar := g.survey(landmark, onto), square(g.moveLength(g.active)+1)
	// A place is judged by the actions in all, then by whether it starts a fight, then by distance.
	const fightCost, actionCost = 2 * maxLength, 4 * maxLength
	least := never
	for _, post := range way.signposts {
		if from.At.to(post.at).squared() >= tooFar {
			continue
		}
		end := Base{post.at, post.height, from.Diameter}
		toGo := post.toGo
		if g.field.inContact(end, target) {
			toGo = 0
		} else if onto {
			toGo++ // from the landmark to the target
		}
		cost := actionCost*(toGo+cmp.Or(g.field.rules.Ruler.actions(from, end), 1)) + end.At.to(target.At).length()
		if cost >= least {
			continue
		}
		move, stopped := g.measure(g.active, end.At, actionsEach)
		if stopped != noProblem {
			continue
		}
		if g.meetsFoe(g.active, end, g.field.ids) {
			cost += fightCost
		}
		if cost < least {
			best, least = suggestion{end: end, actions: move.actions, toGo: toGo}, cost
		}
	}
	return best, way.complete || best.actions > 0
}
