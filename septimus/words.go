package septimus

import (
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/text"
)

// This file has the grammar that the fight's sentences share.

// does returns the figure's name and a verb that agrees with it, such as "Brand takes" or
// "Skeletons take". The verb is given in the singular.
func (p *piece) does(verb string) string { return p.name() + " " + p.verb(verb) }

var irregularVerbs = map[string]string{"is": "are", "has": "have", "does": "do", "tries": "try", "carries": "carry", "parries": "parry"}

// verb returns a singular verb, such as "takes", in the form that agrees with the figure's name.
func (p *piece) verb(singular string) string {
	switch {
	case !p.plural():
		return singular
	case irregularVerbs[singular] != "":
		return irregularVerbs[singular]
	}
	return strings.TrimSuffix(singular, "s")
}

// plural reports whether the figure is several troops with a plural name, such as "Skeletons",
// "Spearmen B" or "Men of Dale", and not a name such as "Bow band" or "Pack of wolves".
func (p *piece) plural() bool {
	if p.Figure.Troops < 2 {
		return false
	}
	phrase, _, _ := strings.Cut(strings.ToLower(p.name()), " of ")
	for word := range strings.FieldsSeq(phrase) {
		ends := func(ending string) bool { return strings.HasSuffix(word, ending) }
		if slices.ContainsFunc(pluralEndings, ends) && !slices.ContainsFunc(singularEndings, ends) {
			return true
		}
	}
	return false
}

var (
	pluralEndings   = []string{"s", "men", "folk", "people", "children", "dead", "mice", "geese", "oxen"}
	singularEndings = []string{"ss", "us", "'s", "’s"}
)

// tellRoll returns a roll and what it had to reach, such as "3 dice [5 2 1], best 5, against TN 4".
func tellRoll(roll dice.Roll, target string, number int) string {
	faces := roll.Faces()
	s := append([]byte(roll.Pool().String()), " ["...)
	for _, face := range faces {
		s = append(strconv.AppendInt(s, int64(face), 10), ' ')
	}
	var best string
	switch extra := roll.Value() - int(dice.D6); {
	case extra > 0:
		best = ", best 6, plus " + strconv.Itoa(extra) + " for the extra " + either(extra == 1, "six,", "sixes,")
	case len(faces) > 1:
		best = ", best " + strconv.Itoa(roll.Value()) + ","
	}
	return string(s[:len(s)-1]) + "]" + best + " against " + target + " " + strconv.Itoa(number)
}

// verdict tells an event's roll against its TN, such as "1 die [3] against TN 5: fails".
func (e *Event) verdict() string {
	return tellRoll(e.Roll, "TN", e.TN) + either(e.Passed, ": passes", ": fails")
}

func countWounds(n int) string  { return text.Count(n, "wound", "wounds") }
func countTactics(n int) string { return text.Count(n, "tactics point", "tactics points") }
func countHexes(n int) string   { return text.Count(n, "hex", "hexes") }

func listNames(pieces []*piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = p.name()
	}
	return text.List(names, "and")
}
