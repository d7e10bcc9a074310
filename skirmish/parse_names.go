package skirmish

import (
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// ParseMove reads what [Move.UnmarshalText] does, names such as "shoot Grub" and "claim the well",
// and the [View.Label] of a listed move. A name that is a number, or an objective's that is one
// letter, is taken for that number or letter. Whether the move is legal is for [View.Check] to say.
//
// It reads "move toward" and an objective, a foe or a place as the active model's [Route.Next]. The
// error matches [ErrIllegal] if no model is free to move, if there is no way, or if the model is
// there already.
func (v View) ParseMove(typed string) (Move, error) {
	m, err := v.parseTyped(typed)
	if err == nil {
		return m, nil
	}
	given := name.Fold(typed)
	for _, listed := range v.AppendMoves(nil) {
		if name.Fold(v.Label(listed)) == given {
			return listed, nil
		}
	}
	return m, err
}

func (v View) parseTyped(typed string) (Move, error) {
	var m Move
	err := m.UnmarshalText([]byte(typed))
	if err == nil {
		return m, nil
	}
	kind, given, _ := cutVerb(typed) // UnmarshalText has reported a bad verb
	if given == "" {
		return m, err
	}
	switch kind {
	case ActivateMove, ShootMove, FightMove:
		return v.parseNamed(kind, given, "model", v.modelNames())
	case ClaimMove:
		return v.parseNamed(kind, given, "objective", v.objectiveNames())
	case TravelMove:
		switch word, goal, _ := strings.Cut(given, " "); {
		case word == "toward" || word == "towards":
			return v.parseToward(goal)
		case word == "to" && v.isName(goal):
			return v.parseToward(goal)
		}
	}
	return m, err
}

func (v View) parseNamed(kind MoveKind, given, noun string, names []string) (Move, error) {
	for i := range names {
		if m := (Move{kind: kind, n: i + 1}); name.Fold(v.game.numbered(m)) == kind.String()+" "+given {
			return m, nil
		}
	}
	if id := lookUp(names, given); id > 0 {
		return Move{kind: kind, n: id}, nil
	}
	return Move{}, invalid("no %s is called %s: use its whole name, or write it like %s", noun, text.Quote(given), moveForms[kind])
}

func (v View) parseToward(given string) (Move, error) {
	g := &v.game
	goal, err := v.parseGoal(given)
	if err != nil {
		return Move{}, err
	}
	switch {
	case g.phase == Over:
		return Move{}, illegal("cannot move: the fighting is over")
	case g.phase != Acting:
		return Move{}, illegal("cannot move: it is time to %s", tasks[g.phase].words)
	}
	route, err := v.Route(g.active, goal)
	if err != nil {
		return Move{}, err
	}
	if len(route.Steps) == 0 {
		return Move{}, illegal("%s has reached %s already", g.model(g.active).Name, g.goalName(goal))
	}
	return route.Next(), nil
}

// parseGoal reads an objective's name or letter, a model's name or number, or a place:
// "the bell", "B", "Hexer", "7", "310,420". Words that could mean two things are an
// error. The text of a [Goal], such as "objective B" or "model 7", always means that goal.
func (v View) parseGoal(typed string) (Goal, error) {
	given := name.Fold(typed)
	var goals []Goal // all that the words could mean
	add := func(goal Goal, exists bool) {
		if exists && !slices.Contains(goals, goal) {
			goals = append(goals, goal)
		}
	}
	var m Move
	if m.UnmarshalText([]byte("move "+given)) == nil {
		add(ToPlace(m.To()), true)
	}
	if m.UnmarshalText([]byte("claim "+strings.TrimPrefix(given, "objective "))) == nil {
		add(ToObjective(m.Objective()), int(m.Objective()) <= len(v.Markers()))
	}
	if m.UnmarshalText([]byte("fight "+strings.TrimPrefix(given, "model "))) == nil {
		add(ToFoe(m.Model()), v.game.has(m.Model()))
	}
	if len(goals) == 1 && name.Fold(goals[0].String()) == given {
		return goals[0], nil
	}
	objective, model := lookUp(v.objectiveNames(), given), lookUp(v.modelNames(), given)
	add(ToObjective(ObjectiveID(objective)), objective > 0)
	add(ToFoe(ModelID(model)), model > 0)
	switch len(goals) {
	case 0:
		return Goal{}, invalid(`no objective or model is called %s: use its whole name, its letter or number, or a place such as "310,420"`,
			text.Quote(given))
	case 1:
		return goals[0], nil
	}
	return Goal{}, invalid(`%s could mean two things: write "%v" or "%v"`, text.Quote(given), goals[0], goals[1])
}

func (v View) isName(given string) bool {
	return lookUp(v.objectiveNames(), given) > 0 || lookUp(v.modelNames(), given) > 0
}

// lookUp returns the ID of one of some folded names, or zero. A leading "the" or "at" is optional.
func lookUp(names []string, given string) (id int) {
	bare := strings.TrimPrefix(strings.TrimPrefix(given, "at "), "the ")
	for _, spelling := range [...]string{given, strings.TrimPrefix(given, "at "), bare, "the " + bare} {
		if i := slices.Index(names, spelling); i >= 0 {
			return i + 1
		}
	}
	return 0
}

func (v View) modelNames() (folded []string) {
	for _, p := range v.Pieces() {
		folded = append(folded, name.Fold(p.Model.Name))
	}
	return folded
}

func (v View) objectiveNames() (folded []string) {
	for _, m := range v.Markers() {
		folded = append(folded, name.Fold(m.Name))
	}
	return folded
}
