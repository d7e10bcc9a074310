// Morale shows a goblin warband that wavers, panics and is rallied, and the exact
// chance of that.
package main

import (
	"context"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/morale"
)

func main() { demo.Main(run) }

const ogreTier = 1

// warband is two figures of goblins that can see each other, and their chief, in these states.
func warband(states [3]morale.State) (morale.Battle, error) {
	goblins := morale.Morale{Doctrine: morale.Flexible, Habitat: morale.Underground}
	chief := morale.Morale{Spirit: 1, Mutable: 1}
	units := []morale.Unit{
		{Name: "Spears", Morale: goblins, ThreatTier: ogreTier, Leader: "Grik", Distance: 2, Sees: []string{"Archers"}},
		{Name: "Archers", Morale: goblins, ThreatTier: ogreTier, Leader: "Grik", Distance: 6, Sees: []string{"Spears"}},
		{Name: "Grik", Morale: chief, Fire: 5, Rhetoric: 1},
	}
	for i, state := range states {
		units[i].Morale.State = state
	}
	return morale.Battle{}.With(units...)
}

// A beat is one thing that happens to the warband.
type beat struct {
	story string
	play  func(morale.Battle, dice.Rand) (morale.Battle, []morale.Event, error)
}

var beats = []beat{
	{"An ogre bursts in on Grik's goblins.", check(morale.FrighteningAttack, "Spears", "Archers")},
	{"It tears off the roof, and daylight floods the den.", check(morale.BrightLight, "Spears", "Archers")},
	{"It hurls a beam into the archers.", check(morale.CriticalHit, "Archers")},
	{"Grik bellows at the spears, who are near enough to hear.", rally},
}

func check(cause morale.Cause, names ...string) func(morale.Battle, dice.Rand) (morale.Battle, []morale.Event, error) {
	return func(b morale.Battle, r dice.Rand) (morale.Battle, []morale.Event, error) {
		return b.Check(r, cause, names...)
	}
}

func rally(b morale.Battle, r dice.Rand) (morale.Battle, []morale.Event, error) {
	if !b.Units()[0].Morale.State.Shaken() {
		return b, nil, nil
	}
	return b.Rally(r, "Spears")
}

func run(c *demo.Console) error {
	seed, err := c.Start()
	if err != nil {
		return err
	}
	r := dice.Seeded(seed)
	battle, err := warband([3]morale.State{})
	if err != nil {
		return err
	}
	for _, beat := range beats {
		c.Println(beat.story)
		var events []morale.Event
		if battle, events, err = beat.play(battle, r); err != nil {
			return err
		}
		for _, e := range events {
			c.Println(" ", e)
		}
	}
	c.Println("So, this round:")
	battle, conducts, err := battle.ReactAll(r)
	if err != nil {
		return err
	}
	for i, u := range battle.Units() {
		c.Printf("  %s (%v): %v.\n", u.Name, u.Morale.State, conducts[i])
	}
	return printOdds(c)
}

// A tale is all that matters about the story so far. Equal tales merge.
type tale struct {
	states            [3]morale.State
	panicked, rallied bool
}

// after plays a beat on from a tale.
func (t tale) after(r dice.Rand, b beat) (tale, error) {
	battle, err := warband(t.states)
	if err != nil {
		return t, err
	}
	battle, events, err := b.play(battle, r)
	for i, u := range battle.Units() {
		t.states[i] = u.Morale.State
	}
	t.panicked = t.panicked || slices.ContainsFunc(events, func(e morale.Event) bool { return e.Cause == morale.Panic })
	t.rallied = slices.ContainsFunc(events, func(e morale.Event) bool { return e.Kind == morale.Rallied && e.Result.Passed })
	return t, err
}

// printOdds plays the same beats for every way that the dice can fall.
func printOdds(c *demo.Console) (err error) {
	tales := odds.Certain(tale{})
	for _, b := range beats {
		tales, err = odds.Then(context.Background(), tales, func(r odds.Rand, t tale) (tale, error) { return t.after(r, b) })
		if err != nil {
			return err
		}
	}
	p := tales.Chance(func(t tale) bool { return t.panicked && t.rallied })
	c.Printf("The chance that panic spreads and Grik then rallies the spears is exactly %v, or about %s.\n", p, p.FloatString(3))
	return nil
}
