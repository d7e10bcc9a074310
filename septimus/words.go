package septimus

import (
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/sheet"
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

// it is like does with a pronoun in place of the name, such as "it has" or "they have".
func (p *piece) it(verb string) string { return either(p.plural(), "they ", "it ") + p.verb(verb) }

// its returns "its" or "their".
func (p *piece) its() string { return either(p.plural(), "their", "its") }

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
	singularEndings = []string{"ss", "us", "'s", "’s", "chaos"}
)

// verdict tells an event's roll against its TN, such as "1 die [3] against TN 5: fails".
func (e *Event) verdict() string {
	return sheet.Against(e.Roll, "TN", e.TN) + either(e.Passed, ": passes", ": fails")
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
