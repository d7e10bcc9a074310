package skirmish

import "fmt"

// A Goal is where a [Route] leads. Goals are comparable, and [View.ParseMove] reads their text
// after "move toward". The zero Goal is none.
type Goal struct {
	kind goalKind
	id   int // of the objective or the foe
	at   Point
}

type goalKind uint8

const (
	placeGoal goalKind = iota + 1
	objectiveGoal
	foeGoal
)

// ToPlace is the goal of standing with the base's centre on a point.
func ToPlace(p Point) Goal { return Goal{kind: placeGoal, at: p} }

// ToObjective is the goal of standing near enough to claim an objective.
func ToObjective(id ObjectiveID) Goal { return Goal{kind: objectiveGoal, id: int(id)} }

// ToFoe is the goal of coming into close combat with a foe.
func ToFoe(id ModelID) Goal { return Goal{kind: foeGoal, id: int(id)} }

// String returns text such as "310,420", "objective B" or "model 7".
func (goal Goal) String() string {
	switch goal.kind {
	case placeGoal:
		return goal.at.String()
	case objectiveGoal:
		return fmt.Sprint("objective ", ObjectiveID(goal.id))
	case foeGoal:
		return fmt.Sprint("model ", goal.id)
	}
	return "no goal"
}

// Equal reports whether goal == other, for cmp.Diff.
func (goal Goal) Equal(other Goal) bool { return goal == other }

// checkGoal returns an error unless a model could have the goal.
func (g *Game) checkGoal(id ModelID, goal Goal) error {
	switch goal.kind {
	case placeGoal:
		p := g.piece(id)
		p.Base.At = goal.at
		var others []Piece
		for _, other := range g.field.ids {
			if other != id && g.figure(other).wounds > 0 {
				others = append(others, g.piece(other))
			}
		}
		return g.field.scenario.Table.checkPlace(p, others)
	case objectiveGoal:
		if !g.hasObjective(ObjectiveID(goal.id)) {
			return invalid("this battle has no such objective")
		}
		return nil
	case foeGoal:
		return g.checkFoeOf(g.field.seatOf(id), ModelID(goal.id))
	}
	return invalid("the goal is empty")
}

// goalBase returns what a route to a checked goal is measured to.
func (g *Game) goalBase(goal Goal) Base {
	switch goal.kind {
	case objectiveGoal:
		return g.field.goals[goal.id-1]
	case foeGoal:
		return g.figure(ModelID(goal.id)).base
	}
	return Base{At: goal.at}
}

// goalName returns a goal's name, or its text if it has none.
func (g *Game) goalName(goal Goal) string {
	switch {
	case goal.kind == objectiveGoal && g.hasObjective(ObjectiveID(goal.id)):
		return g.objectiveName(ObjectiveID(goal.id))
	case goal.kind == foeGoal && g.has(ModelID(goal.id)):
		return g.model(ModelID(goal.id)).Name
	}
	return goal.String()
}
