package skirmish

import (
	"math"

	"github.com/houserules/houserules/internal/fault"
)

// A Route is the moves that take a model to a [Goal], if the other models stay
// where they are. It has no steps if the model is there already.
type Route struct {
	Model ModelID `json:"model"`
	Steps []Step  `json:"steps,omitempty"`
}

// A Step is one move of a [Route].
type Step struct {
	To         Point `json:"to"`
	Actions    int   `json:"actions"`        // 1, or 2 for a double move
	Activation int   `json:"activation"`     // 1 for the model's present activation, or its next if it is not active
	Fight      bool  `json:"fight,omitzero"` // the move ends in close combat, and so ends the activation
}

// Next returns the move with which the active model follows the route. That is [End]
// if the model has arrived, or if the first step is a double move and one action is left.
func (r Route) Next() Move {
	if len(r.Steps) == 0 || r.Steps[0].Activation > 1 {
		return End()
	}
	return MoveTo(r.Steps[0].To)
}

// Route finds a quick way for any standing model to a goal: round walls and bases,
// up stairs, and by double moves. It keeps out of close combat on the way. With
// [Rules.BreakAway] it may leave one, and goes through one if no other way arrives in time.
//
// The error matches [ErrIllegal] if there is no way, and [ErrInvalid] if the model
// or the goal is at fault or the table is too intricate to search. The [rule page]
// has the method and its limits.
//
// [rule page]: https://github.com/houserules/houserules/blob/main/docs/rules/skirmish.md#routes
func (v View) Route(id ModelID, goal Goal) (Route, error) {
	g := &v.game
	if err := g.checkStanding(id); err != nil {
		return Route{}, fault.Cannot(ErrInvalid, "find a route", err)
	}
	if err := g.checkGoal(id, goal); err != nil {
		return Route{}, fault.Cannot(ErrInvalid, "find a route to "+g.goalName(goal), err)
	}
	j := g.journey(id, goal)
	if !j.breakAway && !j.arrived(j.from) && g.meetsFoe(id, j.from, g.field.ids) {
		return Route{}, illegal("%s is in close combat, and cannot break away", g.model(id).Name)
	}
	p, err := j.quickest(j.firstSpacing(), never)
	if p.done > j.deadline {
		if inTime, ok := j.refine(); ok {
			return inTime.Route, nil
		}
	}
	return p.Route, err
}

// A lattice is a square grid of places at which a search lets a model stop.
// Its value is how many of its squares make one move, so a higher one is finer.
type lattice int

// With the usual card and base, their lines are 54, 32, 10 and 5 mm apart. 3 and 5 are chosen
// so that a slanting move wastes little: 2 by 2 squares is 2.83 long, and 3 by 4 is just 5.
const (
	coarseLattice lattice = 3
	mediumLattice lattice = 5
	fineLattice   lattice = 16
	finestLattice lattice = 32
)

// A journey is a model with a goal. Its times are in actions, counted from the start
// of the model's present or next activation, so that each activation starts at an even time.
type journey struct {
	*Game
	id       ModelID
	goal     Goal
	from, to Base
	pace     int // the length of a level move, rounded down
	stretch  int // millimetres added to every move, to see if a finer search is worthwhile
	now      int // 1 or 2 if the model has used that many actions of its present activation
	deadline int // when the battle ends

	breakAway bool // a route may go on from close combat (S35)
}

// never is later than any time.
const never = math.MaxInt32

// A plan is a route with the time at which it achieves its goal, the claim of an objective
// included.
type plan struct {
	Route
	done int // never if there is no route
}

func (g *Game) journey(id ModelID, goal Goal) *journey {
	j := &journey{
		Game: g, id: id, goal: goal, from: g.figure(id).base, to: g.goalBase(goal), pace: g.moveLength(id),
		deadline: actionsEach * (g.field.rules.Turns - g.turn), breakAway: g.field.rules.BreakAway,
	}
	if id == g.active {
		j.now = actionsEach - g.actions
	}
	if id == g.active || g.figure(id).ready {
		j.deadline += actionsEach
	}
	return j
}

// quickest returns the quickest plan on a lattice that is done by a time. It goes
// through close combat only if that makes a plan, or one that meets the deadline.
func (j *journey) quickest(spacing, by int) (plan, error) {
	peaceful := newSearch(j, spacing, by, false)
	p, err := peaceful.run()
	if p.done <= j.deadline || !peaceful.metFoe {
		return p, err
	}
	if err == nil {
		by = j.deadline
	}
	through, failed := newSearch(j, spacing, by, true).run()
	switch {
	case failed == nil && j.breakAway:
		return through, nil
	case failed == nil && err != nil:
		return p, illegal("%s can reach %s only through close combat, and could not break away", j.model(j.id).Name, j.goalName(j.goal))
	}
	return p, err
}

// refine looks on ever finer lattices for a plan that meets the deadline, when the first has none.
//
// A fine lattice is slow to search, so each is first searched with moves that are longer
// by about what its spacing wastes. If even that has no such plan, no finer one is tried.
func (j *journey) refine() (_ plan, ok bool) {
	for _, l := range [...]lattice{mediumLattice, fineLattice, finestLattice} {
		if !j.affords(l) {
			break
		}
		spacing, hopeful := j.spacing(l), *j
		hopeful.stretch = spacing * 3 / 4 // about the most that the lattice takes off a move
		hopeful.pace += hopeful.stretch
		hopeful.breakAway = j.breakAway || l == mediumLattice // a finer one may slip past a foe
		if l != finestLattice {
			if _, err := hopeful.quickest(spacing, j.deadline); err != nil {
				break
			}
		}
		if spacing == j.firstSpacing() {
			continue // the caller has searched it
		}
		if p, err := j.quickest(spacing, j.deadline); err == nil {
			return p, true
		}
	}
	return plan{}, false
}

// spacing returns the millimetres between a lattice's lines.
func (j *journey) spacing(l lattice) int { return max(1, j.pace/int(l)) }

// firstSpacing returns the spacing of the lattice to try first, which is coarser on a large or
// crowded table.
func (j *journey) firstSpacing() int {
	if j.affords(fineLattice) {
		return j.spacing(mediumLattice)
	}
	return j.spacing(coarseLattice)
}

// affords reports whether the table is small and plain enough to search on a lattice in a
// fraction of a second. The finest lattice is, on a table of 1000 by 800 mm with 100 blocks.
func (j *journey) affords(l lattice) bool {
	t := j.field.scenario.Table
	points := (t.Width / j.spacing(l)) * (t.Depth / j.spacing(l))
	blocks := len(j.field.terrain)
	return blocks <= 200 && points <= 4_000_000/(20+blocks)
}

// stretched returns the model's base, made wider so that it reaches further by the journey's
// stretch.
func (j *journey) stretched(b Base) Base {
	b.Diameter += 2 * j.stretch
	return b
}

// arrived reports whether a base is at the goal.
func (j *journey) arrived(b Base) bool {
	if j.goal.kind == placeGoal {
		return b.At == j.to.At
	}
	return j.field.inContact(j.stretched(b), j.to)
}

// soonest returns a time before which the goal cannot be achieved, from a place at a time.
func (j *journey) soonest(at Point, time int) int {
	distance := at.to(j.to.At).length()
	if j.goal.kind != placeGoal {
		distance -= j.field.rules.Ruler.Short + j.stretch + (j.from.Diameter+j.to.Diameter+1)/2
	}
	if j.goal.kind == objectiveGoal {
		time++ // to claim it
	}
	return time + (max(distance, 0)+j.pace)/(j.pace+1)
}

// nextActivation returns the first time, from this one on, at which an activation starts.
func nextActivation(time int) int { return time + time%actionsEach }
