package skirmish

// A route is found by Dijkstra's algorithm over a roadmap (route_roadmap.go). The nodes
// are waypoints, two are joined if the rules allow the move between them, and the
// cost is time in actions. Times are small whole numbers, so the queue is a list of
// waypoints for each time, as in Dial's version of the algorithm.
//
// A visibility graph would find the shortest line, but a move costs an action however
// short it is, so the quickest route often swings wide of a corner to save a stop.
//
// Apart from a straight line to the goal, the waypoints do not depend on where the
// model stands. So a model that searches again after each step finds the rest of its
// route again, or a better one, and cannot go round in circles.

import "slices"

// maxWork stops a search on a table that is too intricate, after a second or so. A unit is one test
// of a waypoint or a block.
const maxWork = 500_000_000

// A search looks for the quickest plan that is done by some time.
type search struct {
	roadmap
	by     int
	fights bool          // whether a route may go on from close combat
	metFoe bool          // whether it has reached a waypoint that is in close combat
	queue  [][]*waypoint // by the time of arrival
	walls  terrain       // those that could stop a move from the waypoint being expanded
}

func newSearch(j *journey, spacing, by int, fights bool) *search {
	return &search{roadmap: newRoadmap(j, spacing), by: by, fights: fights}
}

func (s *search) run() (plan, error) {
	s.reach(s.start(), s.now)
	for time := s.now; time < len(s.queue); time++ {
		if end := s.bestEnd(s.queue[time]); end != nil {
			return s.planTo(end), nil
		}
		for _, w := range s.queue[time] {
			if s.work > maxWork {
				return plan{done: never}, invalid("the table is too intricate to search for a route")
			}
			if w.time == time && s.mayLeave(w) {
				s.expand(w)
			}
		}
	}
	return plan{done: never}, illegal("there is no way for %s to reach %s", s.model(s.id).Name, s.goalName(s.goal))
}

func (s *search) reach(w *waypoint, time int) {
	w.time, s.metFoe = time, s.metFoe || w.fight
	for len(s.queue) <= time {
		s.queue = append(s.queue, nil)
	}
	s.queue[time] = append(s.queue[time], w)
}

// mayLeave reports whether a route could go on from a waypoint that has been reached.
func (s *search) mayLeave(w *waypoint) bool {
	return (s.fights || !w.fight) && s.soonest(w.At, w.free()) <= s.by
}

// expand tries the move from a waypoint to each one nearby that it might reach sooner.
func (s *search) expand(from *waypoint) {
	soonest, highest, tooFar := from.time+1, s.field.rules.Ruler.Long, square(s.pace+1) // bounds, to save asking the rules
	s.walls = s.walls[:0]
	for _, b := range from.cell.blocks {
		if b.Height > from.Height && from.At.to(b.nearest(from.At, 0)).squared() < tooFar {
			s.walls = append(s.walls, b)
		}
	}
	for _, c := range s.around(from.cell) {
		if len(c.open) == 0 || from.At.to(c.area.nearest(from.At, 0)).squared() >= tooFar {
			continue
		}
		s.work += len(c.open)
		kept := 0
		for _, to := range c.open {
			if to.time > soonest && abs(to.Height-from.Height) <= highest && from.At.to(to.At).squared() < tooFar {
				if time := s.arrival(from, to); time < to.time && s.unobstructed(from, to, s.walls) {
					s.reach(to, time)
				}
			}
			if to.time > soonest {
				c.open[kept] = to
				kept++
			}
		}
		c.open = c.open[:kept]
	}
}

// arrival returns when a move between two waypoints would end, or never if the card does not reach.
func (s *search) arrival(from, to *waypoint) int {
	switch actions := s.field.rules.Ruler.actions(s.stretched(from.Base), to.Base); actions {
	case 0:
		return never
	case actionsEach:
		return nextActivation(from.time) + actions
	default:
		return from.free() + actions
	}
}

// unobstructed reports whether no model and none of some blocks is in the way of a move.
func (s *search) unobstructed(from, to *waypoint, blocks terrain) bool {
	s.work += len(blocks) + len(from.cell.models)
	if !blocks.clear(from.Base, to.Base) {
		return false
	}
	why, _ := s.modelInTheWay(s.id, from.Base, to.Base, from.cell.models)
	return why == noProblem && from.At != to.At
}

// done returns when the goal is achieved by a route that ends at a waypoint.
func (s *search) done(end *waypoint) int {
	if s.goal.kind == objectiveGoal {
		return end.free() + 1
	}
	return end.time
}

// bestEnd returns the best of some waypoints at which to end a route, or nil if none is at the
// goal.
func (s *search) bestEnd(reached []*waypoint) *waypoint {
	return s.best(reached, s.to.At, func(w *waypoint) bool {
		peaceful := !w.fight || s.goal.kind != objectiveGoal
		return (peaceful || s.fights) && s.done(w) <= s.by && s.arrived(w.Base)
	})
}

// best returns the waypoint that is nearest to a point, of those that pass a test. It
// prefers one that is out of close combat, and one where the base is clear of walls.
func (s *search) best(among []*waypoint, near Point, passes func(*waypoint) bool) (best *waypoint) {
	least := never
	for _, w := range among {
		if !passes(w) {
			continue
		}
		cost := w.At.to(near).length()
		if w.fight {
			cost += 2 * s.pace
		}
		if w.cell.blocks.crowds(w.Base) {
			cost += s.pace / 2
		}
		if cost < least {
			best, least = w, cost
		}
	}
	return best
}

// planTo walks back from the end to the start. Of the waypoints that could come before
// each it takes the nearest, so that the route is straight and its early moves are long.
func (s *search) planTo(end *waypoint) plan {
	p := plan{Route{Model: s.id}, s.done(end)}
	for to := end; to.time > s.now; {
		var nearby []*waypoint
		for _, c := range s.around(to.cell) {
			nearby = append(nearby, c.waypoints...)
		}
		from := s.best(nearby, to.At, func(w *waypoint) bool {
			return w.time < to.time && s.mayLeave(w) && s.arrival(w, to) <= to.time && s.unobstructed(w, to, w.cell.blocks)
		})
		p.Steps = append(p.Steps, Step{
			To: to.At, Actions: s.field.rules.Ruler.actions(from.Base, to.Base),
			Activation: nextActivation(to.time) / actionsEach, Fight: to.fight,
		})
		to = from
	}
	slices.Reverse(p.Steps)
	return p
}
