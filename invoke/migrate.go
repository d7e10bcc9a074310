package invoke

import (
	"cmp"

	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// retiredOptions lets stored rules name an option that has gone, even for a decoder that refuses
// unknown fields. An UnmarshalJSON method would take over any struct that embeds [Rules].
type retiredOptions struct {
	Retired ignored `json:"primary_element,omitzero"`
}

type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

// savedRules are the rules in an encounter's save, where the retired option still matters.
type savedRules struct {
	Rules
	PrimaryElement bool `json:"primary_element,omitzero"` // only in version 1
}

// migrate upgrades a version 1 save. There, a primary element counted only by an option, and two
// Unicode spellings of one name could be two creatures or two kinds of summons.
func (w *savedEncounter) migrate() {
	w.CostBySuit = w.Cleric.Primary != 0 && !w.Rules.PrimaryElement

	summonses := map[string]string{} // by the form in which version 1 matched a name
	numbered := w.Rules.kindNames()
	for el, kind := range w.Rules.givenKindNames() {
		for role := Striker; role <= Tank && kind != numbered[el]; role++ {
			summonses[text.Fold(kind+" "+role.String())] = numbered[el] + " " + role.String()
		}
	}
	names := make([]*string, len(w.Creatures))
	for i := range w.Creatures {
		c := &w.Creatures[i]
		c.Name, names[i] = cmp.Or(summonses[text.Fold(c.Name)], c.Name), &c.Name
	}
	name.Separate(names...)
}

// maxKindName leaves room in a name of 64 characters for the longest role.
const maxKindName = 64 - len(" specialist")

// kindNames returns the name of each element's summons. Stored rules may give two kinds two Unicode
// spellings of one name, and then the later kind gets a number, as in "ゴブリン (2)".
func (rules Rules) kindNames() [Air + 1]string {
	given := rules.givenKindNames()
	if given == (Rules{}).givenKindNames() {
		return given
	}
	kinds := given
	name.Separate(&kinds[Fire], &kinds[Earth], &kinds[Water], &kinds[Air])
	for el, kind := range kinds {
		if letters := []rune(kind); len(letters) > maxKindName && kind != given[el] {
			const number = len(" (2)")
			kinds[el] = string(letters[:maxKindName-number]) + string(letters[len(letters)-number:])
		}
	}
	return kinds
}
