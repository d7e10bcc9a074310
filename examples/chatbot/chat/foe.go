package chat

import (
	"slices"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/threat"
)

// maxFigures is the most foes, or units, in a channel. It keeps a list readable.
const maxFigures = 30

func foeTopic() topic {
	return topic{
		name: "foe", summary: "foes of the CARDS game, and their damage",
		lesson: "A foe has a threat level (fodder, minor, moderate, major or extreme), which says how much damage " +
			"brings it down, and a rating in each suit. For a gang, put its size before the level, as in: 6 fodder",
		commands: []Command{
			command("foe add", "NAME, LEVEL, RATINGS", "Ogre, moderate, 5C 2D 4H 3S", "Add a foe", forReferee(onFoes(addFoe))),
			command("foe hurt", "NAME POINTS", "Ogre 3", "Deal damage", forReferee(onFoes(changeFoe(threat.Foe.Hurt)))),
			command("foe heal", "NAME POINTS", "Ogre 1", "Heal damage", forReferee(onFoes(changeFoe(threat.Foe.Heal)))),
			command("foe list", "", "", "List the foes", onFoes(listFoes)),
			command("foe remove", "NAME", "Ogre", "Forget a foe", forReferee(onFoes(removeFoe))),
		},
	}
}

func onFoes(apply func(*call, *threat.Bestiary) error) func(*call) error {
	return func(c *call) error {
		foes := store.GetOr(c.tx, c.key("foes"), foeList{})
		if err := apply(c, (*threat.Bestiary)(&foes)); err != nil {
			return err
		}
		return store.Put(c.tx, c.key("foes"), foes)
	}
}

func addFoe(c *call, b *threat.Bestiary) (err error) {
	name, rest := clauses(c.args)
	if len(rest) < 2 {
		return c.misused()
	}
	if len(b.Foes) >= maxFigures {
		return refuse("A channel has room for %d foes. Make some with: foe remove", maxFigures)
	}
	foe, level := threat.Foe{Name: name}, rest[0]
	if size, word, ok := strings.Cut(level, " "); ok && strings.ContainsAny(size, "0123456789") {
		if err := setPositive(&foe.Gang)(size); err != nil {
			return err
		}
		level = word
	}
	if err := foe.Level.UnmarshalText([]byte(level)); err != nil {
		return err
	}
	if foe.Ratings, err = threat.ParseRatings(strings.Join(rest[1:], " ")); err != nil {
		return err
	}
	b.Foes = append(b.Foes, foe)
	c.Public.say("%v", foe)
	if advice := foe.Advice().Ratings; advice != "" {
		c.Private.say("Just so you know: %s.", advice)
	}
	return b.Validate()
}

func findFoe(b *threat.Bestiary, name string) (int, error) {
	found, err := b.Find(name)
	return slices.IndexFunc(b.Foes, func(f threat.Foe) bool { return f.Name == found.Name }), err
}

func changeFoe(rule func(threat.Foe, int) (threat.Foe, error)) func(*call, *threat.Bestiary) error {
	return func(c *call, b *threat.Bestiary) error {
		name, points, ok := nameAndNumber(c.args)
		if !ok {
			return c.misused()
		}
		i, err := findFoe(b, name)
		if err != nil {
			return err
		}
		if b.Foes[i], err = rule(b.Foes[i], points); err != nil {
			return err
		}
		c.Public.say("%v", b.Foes[i])
		return nil
	}
}

func listFoes(c *call, b *threat.Bestiary) error {
	if len(b.Foes) == 0 {
		return refuse("There are no foes here. Try: help foe")
	}
	tell(&c.Public, b.Foes)
	return nil
}

func removeFoe(c *call, b *threat.Bestiary) error {
	i, err := findFoe(b, c.args)
	if err != nil {
		return err
	}
	c.Public.say("%s is removed.", b.Foes[i].Name)
	b.Foes = slices.Delete(b.Foes, i, i+1)
	return nil
}
