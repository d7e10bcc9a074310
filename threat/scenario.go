package threat

import (
	"cmp"
	_ "embed" // for the sample
	"fmt"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/jsonfile"
	"github.com/houserules/houserules/internal/text"
)

const (
	// maxEncounters is more than the foes that fit in an adventure file, each of which is an encounter.
	maxEncounters = 20_000
	// maxName is the most characters that [name.Clean] allows.
	maxName = 64
)

//go:embed sample.json
var sampleFile string

// SampleFile returns a small adventure file for [ParseScenario], to start from.
func SampleFile() []byte { return []byte(sampleFile) }

// SampleScenario returns the Scenario in [SampleFile].
func SampleScenario() Scenario {
	s, _ := ParseScenario(SampleFile()) // a test holds it valid
	return s
}

// A Scenario is the plan of an Adventure: a party, the foes, and the order in which they meet.
// [Scenario.Start] begins a [Game] of it, and [Scenario.Pace] measures how hard it is.
type Scenario struct {
	Rules      Rules       `json:"rules,omitzero"`
	Length     Length      `json:"length,omitzero"` // decides the award for finishing; zero means [Short]
	Party      []Hero      `json:"party,omitempty"` // it may be left out until the Scenario is played
	Foes       []Foe       `json:"foes"`
	Encounters []Encounter `json:"encounters,omitempty"` // if there are none, each standing foe is met alone, in order
}

// An Encounter is one fight of a [Scenario].
type Encounter struct {
	Name string   `json:"name,omitzero"` // by default, the names of its foes
	Foes []string `json:"foes"`          // any number of names of the Scenario's foes; repeat a name for several of a kind
}

// ParseScenario reads an adventure file: JSON of up to 1 MiB that a referee wrote by hand, such as
// [SampleFile]. Only its "foes" are needed. The Scenario comes back with its length, its encounters
// and their names filled in. An error gives its line or names the part at fault. See the
// [file format].
//
// [file format]: https://github.com/houserules/houserules/blob/main/docs/guide/threat.md#the-adventure-file
func ParseScenario(data []byte) (Scenario, error) {
	s, err := jsonfile.Parse[Scenario](ErrInvalid, data)
	if err == nil {
		s, _, err = s.clean()
	}
	if err != nil {
		return Scenario{}, fault.Wrap(ErrInvalid, err, "cannot read the adventure")
	}
	return s, nil
}

// Validate returns an error unless every hero, foe and encounter can be played.
func (s Scenario) Validate() error {
	_, _, err := s.clean()
	return err
}

// Lineups returns the foes of each encounter, for a host that keeps its own turns in an
// [Adventure]. Where a name is repeated they are numbered: "Wolf", "Wolf 2", "Wolf 3".
func (s Scenario) Lineups() ([][]Foe, error) {
	_, lineups, err := s.clean()
	for _, lineup := range lineups {
		for i, f := range lineup {
			lineup[i] = f.clone()
		}
	}
	return lineups, err
}

// clean returns a valid copy with tidy names and its defaults filled in, and the foes
// of each encounter.
func (s Scenario) clean() (Scenario, [][]Foe, error) {
	s = s.separated()
	s.Length = cmp.Or(s.Length, Short)
	party, partyErr := cleanParty(s.Party)
	foes, foesErr := cleanFoes(s.Foes)
	tooMany := fault.Range(ErrInvalid, "the number of encounters", cmp.Or(len(s.Encounters), len(s.Foes)), 0, maxEncounters)
	if err := cmp.Or(s.Rules.Validate(), lengths.Check(s.Length), partyErr, foesErr, tooMany); err != nil {
		return Scenario{}, nil, err
	}
	given := s.Encounters
	if len(given) == 0 {
		for _, f := range foes {
			if !f.Down() {
				given = append(given, Encounter{Foes: []string{f.Name}})
			}
		}
	}
	s.Party, s.Foes, s.Encounters = party, foes, nil
	var lineups [][]Foe
	cast := newCast(party, foes)
	for i, e := range given {
		cleaned, lineup, err := cast.lineUp(e)
		if err != nil {
			return Scenario{}, nil, fault.Wrap(ErrInvalid, err, "%s", e.place(i))
		}
		s.Encounters, lineups = append(s.Encounters, cleaned), append(lineups, lineup)
	}
	return s, lineups, nil
}

// cleanFoes returns valid copies of a file's foes. The list may be empty, but not missing.
func cleanFoes(given []Foe) ([]Foe, error) {
	if given == nil {
		return nil, fault.New(ErrInvalid, `it has no list of "foes"`)
	}
	foes := make([]Foe, len(given))
	for i, f := range given {
		var err error
		foes[i], err = f.clean()
		if err != nil {
			return nil, fault.Wrap(ErrInvalid, err, "foe %d", i+1)
		}
	}
	return foes, checkDistinct("foes", foes, func(f Foe) string { return f.Name })
}

func cleanParty(given []Hero) ([]Hero, error) {
	if err := fault.Range(ErrInvalid, "the number of heroes", len(given), 0, maxHeroes); err != nil {
		return nil, err
	}
	var party []Hero
	for i, h := range given {
		h, err := h.clean()
		if err != nil {
			return nil, fault.Wrap(ErrInvalid, err, "hero %d", i+1)
		}
		party = append(party, h)
	}
	return party, checkDistinct("heroes", party, func(h Hero) string { return h.Name })
}

// place names the encounter at index i, for an error.
func (e Encounter) place(i int) string {
	if e.Name == "" {
		return fmt.Sprint("encounter ", i+1)
	}
	return fmt.Sprintf("encounter %d, %s", i+1, text.Quote(e.Name))
}
