package threat

import (
	"slices"

	"github.com/houserules/houserules/internal/name"
)

// migrate brings a version 1 save up to date. An Adventure that is under way keeps that version's
// rule that a foe's added damage has no limit (T10).
func (s *savedAdventure) migrate() {
	if s.Version == 1 {
		s.FellingBlows = !s.Downtime
		s.separateNames()
	}
}

// separateNames renames the heroes, foes, Talents and Tricks whose names a version 1
// save told apart only by Unicode composition. A waiting attack follows the new names.
func (s *savedAdventure) separateNames() {
	var actors []*string
	tricksOf := map[string]name.Renames{}
	for i := range s.Heroes {
		h := &s.Heroes[i]
		actors = append(actors, &h.Name)
		tricksOf[h.Name] = separateAbilities(h.Talents, h.Tricks)
	}
	for i := range s.Foes {
		f := &s.Foes[i]
		actors = append(actors, &f.Name)
		tricksOf[f.Name] = separateAbilities(f.Talents, f.Tricks)
	}
	renames := name.Separate(actors...)
	if p := s.Pending; p != nil {
		tricksOf[p.Attack.By].Apply(&p.Trick)
		renames.Apply(&p.Attack.By)
		renames.Apply(&p.Attack.Target)
	}
}

// separated returns a copy of the Scenario in which no hero's or foe's name has two Unicode
// spellings. A user may have stored them as plain structs, which have no version, when those were
// different names. The encounters follow the new names.
func (s Scenario) separated() Scenario {
	s.Party, s.Foes, s.Encounters = slices.Clone(s.Party), slices.Clone(s.Foes), slices.Clone(s.Encounters)
	var actors []*string
	for i := range s.Party {
		actors = append(actors, &s.Party[i].Name)
	}
	for i := range s.Foes {
		actors = append(actors, &s.Foes[i].Name)
	}
	renames := name.Separate(actors...)
	for i := range s.Encounters {
		foes := slices.Clone(s.Encounters[i].Foes)
		for j := range foes {
			renames.Apply(&foes[j])
		}
		s.Encounters[i].Foes = foes
	}
	return s
}

// separateAbilities renames one actor's Talents and Tricks, and returns the Tricks' new names.
func separateAbilities(talents []Talent, tricks []Trick) name.Renames {
	var talentNames, trickNames []*string
	for i := range talents {
		talentNames = append(talentNames, &talents[i].Name)
	}
	for i := range tricks {
		trickNames = append(trickNames, &tricks[i].Name)
	}
	name.Separate(talentNames...)
	return name.Separate(trickNames...)
}
