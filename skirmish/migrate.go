package skirmish

import "github.com/houserules/houserules/internal/name"

// retiredRules lets a strict decoder read stored Rules that ask, by its old name, for what is the
// default. Rules has no UnmarshalJSON to do that, since users may embed it.
type retiredRules struct {
	V1NoBreakAway bool `json:"no_break_away,omitzero"`
}

// upgrade brings a saved battle and its events up to the present version. In version 1 a model
// could break away unless the rules said otherwise.
func (s *savedGame) upgrade(events []Event) {
	if s.Version == 1 {
		s.Rules.BreakAway = !s.Rules.V1NoBreakAway
	}
	separateNames(&s.Scenario, events) // first, since it needs the spellings as saved
	composeNames(events)
}

// composeNames puts the names in saved events in Unicode's composed form, as loading
// does to the models' own names. A version 1 save may hold them decomposed.
func composeNames(events []Event) {
	for i := range events {
		e := &events[i]
		e.Name, e.TargetName, e.Result.Name = name.Compose(e.Name), name.Compose(e.TargetName), name.Compose(e.Result.Name)
	}
}

// separated returns a copy of a scenario in which no name has two Unicode spellings. A user may
// have stored one as a plain struct, which has no version, when those were different names.
func (s Scenario) separated() Scenario {
	s = s.clone()
	separateNames(&s, nil)
	return s
}

// separateNames renames the objectives, forces and models whose names a version 1
// save told apart only by Unicode composition. The events follow the new names.
func separateNames(s *Scenario, events []Event) {
	var objectives, forces, models []*string
	for i := range s.Objectives {
		objectives = append(objectives, &s.Objectives[i].Name)
	}
	for seat := range s.Forces {
		f := &s.Forces[seat]
		forces = append(forces, &f.Name)
		for i := range f.Models {
			models = append(models, &f.Models[i].Name)
		}
	}
	newObjectives, newForces, newModels := name.Separate(objectives...), name.Separate(forces...), name.Separate(models...)
	for i := range events {
		e := &events[i]
		actors, targets := newForces, newObjectives
		if e.Model != 0 {
			actors = newModels
		}
		if e.Target != 0 {
			targets = newModels
		}
		actors.Apply(&e.Name)
		targets.Apply(&e.TargetName)
		newForces.Apply(&e.Result.Name)
	}
}
