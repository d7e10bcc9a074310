package skirmish

import (
	"cmp"
	"slices"
)

// This file has the part of the opponent that uses routes. It picks a goal for the
// active model, and then judges places by the route to that goal.

// An errand is a goal that the active model might take on.
type errand struct {
	*journey
	plan
	penalty int  // in actions, for a goal at which the model is less needed
	guard   bool // the goal is an objective that is already held
}

// guardPenalty returns the penalty for an objective that is held. It is small
// if a foe is within two moves of the objective, with no wall between.
func (e *evaluator) guardPenalty(goal Base) int {
	for id, foe := range e.standing(1 - e.me) {
		near := foe.base.At.to(goal.At).length() <= actionsEach*e.moveLength(id)+e.field.rules.Ruler.Short
		if near && e.field.terrain.clear(foe.base, goal) {
			return 2
		}
	}
	return 7
}

// errands returns the objectives, or the foes if there are none, the most promising first.
// Each friend that is nearer to an objective adds 1 to its penalty.
func (e *evaluator) errands() (errands []errand) {
	for i, goal := range e.field.goals {
		r := errand{journey: e.journey(e.active, ToObjective(ObjectiveID(i+1))), penalty: e.friendsNearer(e.active, goal)}
		if r.guard = int(e.holders[i]) == e.me; r.guard {
			r.penalty += e.guardPenalty(goal)
		}
		errands = append(errands, r)
	}
	if len(errands) == 0 {
		for id := range e.standing(1 - e.me) {
			errands = append(errands, errand{journey: e.journey(e.active, ToFoe(id))})
		}
	}
	promise := func(r errand) int { return r.soonest(r.from.At, r.now) + r.penalty }
	slices.SortStableFunc(errands, func(a, b errand) int { return cmp.Compare(promise(a), promise(b)) })
	return errands
}

// mayMove reports whether the active model is the chooser's, and can move now or by breaking away.
func (e *evaluator) mayMove() bool {
	return e.actions > 0 && (e.phase == Acting || e.phase == Bidding && !e.combat.Shot)
}

// pickErrand returns the best errand that can be done before the battle ends, or nil.
// Without BreakAway, its last resort is a way that is open only if it wins a fight.
func (e *evaluator) pickErrand() *errand {
	errands := e.errands()
	if best := bestErrand(errands); best != nil || e.field.rules.BreakAway {
		return best
	}
	for _, r := range errands {
		r.breakAway = true
	}
	return bestErrand(errands)
}

// bestErrand plans some errands and returns the best, or nil. However far it is,
// an objective that no friend is nearer to beats one that is held.
func bestErrand(errands []errand) (best *errand) {
	for _, r := range errands {
		by := r.deadline
		if best != nil && (!best.guard || r.guard || r.penalty > 0) {
			by = min(by, best.done+best.penalty-r.penalty-1)
		}
		if p, err := r.quickest(r.firstSpacing(), by); err == nil {
			r.plan = p
			best = &r
		}
	}
	if best != nil && !best.guard {
		return best
	}
	for _, r := range errands {
		if r.guard || r.penalty > 0 {
			continue
		}
		if p, ok := r.refine(); ok {
			r.plan = p
			return &r
		}
	}
	return best
}

// urgent reports whether the errand would fail if the model lost an activation.
func (r *errand) urgent() bool { return !r.guard && r.done+actionsEach > r.deadline }

// shunsCombat reports whether the active model is after an objective, and no foe has left its
// starting place. Such a foe contests nothing, so a fight could only put the objective at risk.
func (e *evaluator) shunsCombat() bool {
	if e.errand == nil || e.errand.guard || e.errand.goal.kind != objectiveGoal {
		return false
	}
	first, last := e.field.force(1 - e.me)
	for foe := first; foe <= last; foe++ {
		if e.figure(foe).base.At != e.model(foe).At {
			return false
		}
	}
	return true
}

// easy reports whether the goal is straight ahead on level ground, with time to spare.
// The listed moves then serve as well as the route.
func (r *errand) easy() bool {
	return !r.urgent() && r.from.Height == r.to.Height && r.field.terrain.clear(r.from, r.to)
}

// judgeOnErrand judges being at a place with the given actions left: by the distance
// to go if the errand is easy, and otherwise by the time lost on the route.
func (e *evaluator) judgeOnErrand(at Base, actions int) utility {
	r := e.errand
	if r.easy() {
		return -moveUtility * utility(e.toGo(at, r.to, actions, r.pace)) / utility(r.pace)
	}
	moved, next := at.At != r.from.At, r.Next()
	switch {
	case next == MoveTo(at.At), moved && r.arrived(at), !moved && next == End():
		return 0
	case r.urgent():
		return -objectiveUtility
	}
	lost := e.actions - actions
	if moved {
		lost++ // for all that it knows, the move leads away
	}
	return -moveUtility * utility(lost)
}
