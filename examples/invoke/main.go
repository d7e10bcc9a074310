// Invoke has a cleric fight an ogre through three phases, with a small host that
// keeps the wounds and the distances.
package main

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/invoke"
)

func main() { demo.Main(run) }

// A play is a move as a player would type it, and its targets.
type play struct {
	move    string
	targets []invoke.Target
}

// The hand is fixed, so that every run shows each kind of card; the seed rolls the dice.
var (
	hand   = deck.MustParse("5D 8C 6H 3S JC KC QH")
	phases = [][]play{
		{
			{"5D", []invoke.Target{{Name: "Mara", Share: 1}, {Name: "Bran", Share: 1}}},
			{"JC summons", nil},
		},
		{
			{"KC aspect", []invoke.Target{{Name: "Bran", Distance: 2}}},
			{"3S flee", []invoke.Target{{Name: "the ogre"}}},
			{"8C", []invoke.Target{{Name: "the ogre"}}},
		},
		{
			{"QH aspect", nil},
			{"6H", []invoke.Target{{Name: "Bran"}}},
		},
	}
)

// A figure is what the host knows of a creature.
type figure struct {
	invoke.Creature
	wounds, distance int
}

// A host owns the figures, and leaves all that lasts to the encounter.
type host struct {
	*demo.Console
	r       dice.Rand
	magic   invoke.Encounter
	figures []figure
}

func run(c *demo.Console) error {
	seed, err := c.Start()
	if err != nil {
		return err
	}
	h := host{Console: c, r: dice.Seeded(seed), figures: []figure{
		{Creature: invoke.Creature{Name: "Mara", Tier: 1}, wounds: 2},
		{Creature: invoke.Creature{Name: "Bran", Tier: 1}, wounds: 3, distance: 2},
		{Creature: invoke.Creature{Name: "the ogre", Tier: 1, Fixed: 1}, distance: 3},
	}}
	h.magic, err = invoke.Rules{}.Deal(hand, invoke.Cleric{
		Name: "Mara", Tier: 1, Tactics: 7, Ruling: invoke.Mars, Archetypal: invoke.Moon,
		Scores: invoke.Elements{Fire: 5, Water: 3}, Primacies: invoke.Elements{Fire: 2, Earth: 1},
	})
	if err != nil {
		return err
	}
	for _, rounds := range phases {
		c.Printf("%v\nHand: %v\n", h.magic, h.magic.Hand())
		for _, p := range rounds {
			if err := h.round(p); err != nil {
				return err
			}
		}
		c.Println("The phase ends.")
		if err := h.apply(h.magic.EndPhase()); err != nil {
			return err
		}
		c.Println()
	}
	c.Printf("The referee's tokens, for the next encounter: %d.\n", h.magic.Cleric().Tokens)
	return nil
}

func (h *host) round(p play) error {
	if err := h.play(p); err != nil {
		return err
	}
	for _, f := range h.figures {
		if err := h.apply(h.magic.EndTurn(h.r, f.Creature)); err != nil {
			return err
		}
	}
	if err := h.apply(h.magic.EndRound()); err != nil {
		return err
	}
	for _, f := range h.figures {
		status, err := h.magic.Status(f.Name, f.distance)
		if err != nil {
			return err
		}
		h.Printf("    %-8s  wounds: %d, %v\n", f.Name, f.wounds, status)
	}
	return nil
}

func (h *host) play(p play) error {
	var move invoke.Move
	if err := move.UnmarshalText([]byte(p.move)); err != nil {
		return err
	}
	preview, err := h.magic.Preview(move)
	if err != nil {
		return err
	}
	h.Printf("Round %d. %v\n", h.magic.Round(), preview)
	next, result, err := h.magic.Play(h.r, move, p.targets...)
	if err != nil {
		return err
	}
	h.Println(" ", result)
	h.magic = next
	h.update(result.Events)
	return nil
}

// apply takes what an action returns, tells it and acts on it.
func (h *host) apply(next invoke.Encounter, events []invoke.Event, err error) error {
	for _, e := range events {
		h.Println(" ", e)
	}
	h.magic = next
	h.update(events)
	return err
}

// update is all of the rules that this host needs: the instant effects.
func (h *host) update(events []invoke.Event) {
	for _, e := range events {
		for i, f := range h.figures {
			if f.Name != e.Target {
				continue
			}
			switch e.Kind {
			case invoke.Smitten:
				h.figures[i].wounds += e.Amount
			case invoke.Healed:
				h.figures[i].wounds = max(0, f.wounds-e.Amount)
			case invoke.Slid:
				h.figures[i].distance += e.Amount
			}
		}
	}
}
