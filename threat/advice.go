package threat

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// Advice says how a foe departs from what is usual for its level (T15, T35), and warns
// of a hero's or a foe's Trick that can heal without limit (T45). Each field is a sentence,
// or empty where there is nothing to say, so the zero Advice means that all is well.
type Advice struct {
	Ratings string `json:"ratings,omitzero"`
	Talents string `json:"talents,omitzero"`
	Tricks  string `json:"tricks,omitzero"`
	Healing string `json:"healing,omitzero"`
}

// String joins the sentences; it is empty if there are none.
func (a Advice) String() string {
	return strings.Join(slices.DeleteFunc([]string{a.Ratings, a.Talents, a.Tricks, a.Healing}, func(s string) bool { return s == "" }), "; ")
}

// An advisedRange is the least and the most that is advised, and the table's words for it.
type advisedRange struct {
	least, most int
	words       string
}

const unlimited = math.MaxInt

// advised is the table of what is usual for a foe of each level (T15).
var advised = [...]struct{ bestRating, talents, tricks advisedRange }{
	Fodder: {
		bestRating: advisedRange{0, 6, "none above about 5"},
		talents:    advisedRange{0, 2, "up to 2"},
		tricks:     advisedRange{0, 0, "none, or for a gang one of teamwork"},
	},
	Minor: {
		bestRating: advisedRange{4, 6, "4 to 6 where it matters"},
		talents:    advisedRange{2, 3, "2 or 3"},
		tricks:     advisedRange{0, 2, "up to 2"},
	},
	Moderate: {
		bestRating: advisedRange{6, unlimited, "some above 5"},
		talents:    advisedRange{3, unlimited, "3 or more"},
		tricks:     advisedRange{2, 4, "a few"},
	},
	Major: {
		bestRating: advisedRange{0, unlimited, ""},
		talents:    advisedRange{4, 6, "about 5"},
		tricks:     advisedRange{3, 5, "3 to 5"},
	},
	Extreme: {
		bestRating: advisedRange{10, unlimited, "some of 10 or more"},
		talents:    advisedRange{5, unlimited, "about 6 or more"},
		tricks:     advisedRange{5, unlimited, "about 6 or more, or 3 to 5 mighty ones"},
	},
}

// fewestMighty is how many mighty Tricks are enough for an Extreme foe.
const fewestMighty = 3

// Advice compares the foe with the advice for its level. A foe with no level gets none.
func (f Foe) Advice() Advice {
	if !levels.Valid(f.Level) {
		return Advice{}
	}
	row := advised[f.Level]
	advice := Advice{
		Ratings: row.bestRating.departure(f.Level, "its best rating is", int(slices.Max(f.Ratings.bySuit[:]))),
		Talents: row.talents.departure(f.Level, "its number of Talents is", len(f.Talents)),
		Healing: endlessHealing(f.Tricks),
	}
	if !f.hasExcusedTricks() {
		advice.Tricks = row.tricks.departure(f.Level, "its number of Tricks is", len(f.Tricks))
	}
	return advice
}

// Advice warns of the hero's Tricks that can heal without limit (T45).
func (h Hero) Advice() Advice { return Advice{Healing: endlessHealing(h.Tricks)} }

// Advice returns notes on the heroes and foes, such as "Ogre: its number of Talents is 1, and
// moderate foes usually have 3 or more". Besides the [Advice] of each, it names any Talent
// whose tag is on nobody's [UsualAttack]. That Talent counts in none of the fights, and
// its tag may be misspelt.
func (s Scenario) Advice() []string {
	tags := map[string]bool{"": true}
	for _, h := range s.Party {
		tags[name.Fold(h.Attack.Tag)] = true
	}
	for _, f := range s.Foes {
		tags[name.Fold(f.Attack.Tag)] = true
	}
	var notes []string
	note := func(who string, advice Advice, talents []Talent) {
		if advice != (Advice{}) {
			notes = append(notes, fmt.Sprintf("%s: %v", who, advice))
		}
		for _, t := range talents {
			if t.Kind != Tasks && !tags[name.Fold(t.Tag)] {
				notes = append(notes, fmt.Sprintf(`%s: the Talent %s counts in no fight, since nobody's "attack" has the tag %s`,
					who, text.Quote(t.Name), text.Quote(t.Tag)))
			}
		}
	}
	for _, h := range s.Party {
		note(h.Name, h.Advice(), h.Talents)
	}
	for _, f := range s.Foes {
		note(f.Name, f.Advice(), f.Talents)
	}
	return notes
}

// endlessHealing warns of each Trick that heals more than it costs, and can be repeated at will
// (T45).
func endlessHealing(tricks []Trick) string {
	var warnings []string
	for _, t := range tricks {
		if t.Heal > t.Cost && t.Uses == 0 {
			warnings = append(warnings, fmt.Sprintf(
				"the Trick %s costs %d and heals %d, so repeating it undoes all damage: limit its uses", text.Quote(t.Name), t.Cost, t.Heal))
		}
	}
	return strings.Join(warnings, "; ")
}

// hasExcusedTricks reports whether one of the table's two exceptions applies.
func (f Foe) hasExcusedTricks() bool {
	mighty := 0
	for _, trick := range f.Tricks {
		if trick.Mighty {
			mighty++
		}
	}
	return f.Level == Extreme && mighty >= fewestMighty || f.isGang() && len(f.Tricks) == 1 && f.Tricks[0].Teamwork
}

func (s advisedRange) departure(level Level, what string, n int) string {
	if s.least <= n && n <= s.most {
		return ""
	}
	return fmt.Sprintf("%s %d, and %v foes usually have %s", what, n, level, s.words)
}
