package threat

import (
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A Bestiary is a referee's collection of foes, each with a name of its own. As a file it is an
// adventure with no party, which [ParseScenario] reads.
type Bestiary struct {
	Foes []Foe `json:"foes"`
}

// Validate returns an error unless every foe is valid and no two share a name.
func (b Bestiary) Validate() error {
	_, err := cleanFoes(Scenario{Foes: append([]Foe{}, b.Foes...)}.separated().Foes)
	return err
}

// Find returns a copy of the foe with this name, whatever its case and spacing.
func (b Bestiary) Find(name string) (Foe, error) {
	i := indexNamed(b.Foes, name, func(f Foe) string { return f.Name })
	if i < 0 {
		return Foe{}, fault.New(ErrInvalid, "the bestiary has no foe named %s", text.Quote(name))
	}
	return b.Foes[i].clone(), nil
}
