package threat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/name"
	"github.com/houserules/houserules/internal/text"
)

// A cast holds a Scenario's heroes and foes by their folded names.
type cast struct {
	heroes map[string]bool
	foes   map[string]Foe
}

func newCast(party []Hero, foes []Foe) cast {
	c := cast{map[string]bool{}, map[string]Foe{}}
	for _, h := range party {
		c.heroes[name.Fold(h.Name)] = true
	}
	for _, f := range foes {
		c.foes[name.Fold(f.Name)] = f
	}
	return c
}

// lineUp returns a tidy copy of the encounter, and its foes. Those of one kind share
// their lists of Talents and Tricks.
func (c cast) lineUp(e Encounter) (Encounter, []Foe, error) {
	if len(e.Foes) == 0 {
		return Encounter{}, nil, fault.New(ErrInvalid, `it has no "foes"`)
	}
	lastNumber, taken := map[string]int{}, map[string]bool{}
	var names []string
	var lineup []Foe
	for _, given := range e.Foes {
		f, err := c.find(given)
		if err != nil {
			return Encounter{}, nil, err
		}
		names = append(names, f.Name)
		kind := f.Name
		f.Name, lastNumber[kind] = c.nextName(kind, lastNumber[kind], taken)
		taken[name.Fold(f.Name)] = true
		lineup = append(lineup, f)
	}
	title, err := name.Clean(ErrInvalid, "its name", cmp.Or(e.Name, defaultName(names)))
	return Encounter{title, names}, lineup, err
}

// defaultName names an encounter after its foes: "Ogre and Wolf ×2".
func defaultName(foes []string) string {
	counts := map[string]int{}
	var distinct []string
	for _, foe := range foes {
		if counts[foe] == 0 {
			distinct = append(distinct, foe)
		}
		counts[foe]++
	}
	for i, foe := range distinct {
		if counts[foe] > 1 {
			distinct[i] = fmt.Sprintf("%s ×%d", foe, counts[foe])
		}
	}
	return text.Shorten(text.List(distinct, "and"), maxName-1)
}

func (c cast) find(given string) (Foe, error) {
	folded := name.Fold(given)
	f, ok := c.foes[folded]
	switch {
	case !ok && strings.ContainsAny(given, "0123456789"):
		return Foe{}, fault.New(ErrInvalid, `there is no %s among the file's "foes": for several of a kind, repeat the name`, text.Quote(given))
	case !ok:
		return Foe{}, fault.New(ErrInvalid, `there is no %s among the file's "foes"`, text.Quote(given))
	case c.heroes[folded]:
		return Foe{}, fault.New(ErrInvalid, "a hero and a foe are both named %s", text.Quote(f.Name))
	}
	return f, f.checkStanding()
}

// nextName names the foe that follows number last of its kind, and returns its number.
// The first keeps the plain name. A later one skips any number that would give it a name
// from the file, or one of the folded names that are taken.
func (c cast) nextName(plain string, last int, taken map[string]bool) (string, int) {
	if last == 0 {
		return plain, 1
	}
	for n := last + 1; ; n++ {
		numbered := withNumber(plain, n)
		folded := name.Fold(numbered)
		if _, isFoe := c.foes[folded]; !isFoe && !c.heroes[folded] && !taken[folded] {
			return numbered, n
		}
	}
}

// withNumber returns a name such as "Wolf 2", shortened if it would be too long.
func withNumber(plain string, n int) string {
	number := fmt.Sprint(" ", n)
	return text.Shorten(plain, maxName-len(number)-1) + number
}

// freeName returns the wanted name if nobody at the table has it, or else the plain name with the
// lowest number that is free.
func (a *Adventure) freeName(wanted, plain string) string {
	taken := a.names(nil)
	for i := range taken {
		taken[i] = name.Fold(taken[i])
	}
	for n := 2; slices.Contains(taken, name.Fold(wanted)); n++ {
		wanted = withNumber(plain, n)
	}
	return wanted
}
