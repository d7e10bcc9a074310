package chat

import (
	"slices"
	"strings"

	"github.com/houserules/houserules/threat"
)

// maxFigures is the most foes, or units, in a channel. It keeps a list readable.
const maxFigures = 30

func foeTopic() topic {
	return topic{
		name: "foe", summary: "foes of the CARDS game, and their damage",
		lesson: "A foe has a threat level (fodder, minor, moderate, major or extreme), which says how much damage " +
			"brings it down, and a rating in each suit. For a gang, put its size before the level, as in: 6 fodder. " +
			"Keep their damage here, or have heroes meet them in a game with: cards foes",
		commands: []Command{
			command("foe add", "NAME, LEVEL, RATINGS", "Ogre, moderate, 5C 2D 4H 3S", "Add a foe", forReferee(onRecord("foes", addFoe))),
			command("foe hurt", "NAME POINTS", "Ogre 3", "Deal damage", forReferee(onRecord("foes", changeFoe(threat.Foe.Hurt)))),
			command("foe heal", "NAME POINTS", "Ogre 1", "Heal damage", forReferee(onRecord("foes", changeFoe(threat.Foe.Heal)))),
			command("foe list", "", "", "List the foes", onRecord("foes", listFoes)),
			command("foe remove", "NAME", "Ogre", "Forget a foe", forReferee(onRecord("foes", removeFoe))),
		},
	}
}

func addFoe(c *call, b *bestiary) (err error) {
	name, rest := clauses(c.args)
	if len(rest) < 2 {
		return c.misused()
	}
	if len(b.Foes) >= maxFigures {
		return refuse("A channel has room for %d foes. Make some with: foe remove", maxFigures)
	}
	foe, level := threat.Foe{Name: name}, rest[0]
	if size, word, ok := strings.Cut(level, " "); ok && strings.ContainsAny(size, "0123456789") {
		c.reject(setPositive(&foe.Gang)(size))
		level = word
	}
	c.reject(foe.Level.UnmarshalText([]byte(level)))
	foe.Ratings, err = threat.ParseRatings(strings.Join(rest[1:], " "))
	c.reject(err)
	b.Foes = append(b.Foes, foe)
	c.Public.say("%v", foe)
	if advice := foe.Advice().Ratings; advice != "" {
		c.Private.say("Just so you know: %s.", advice)
	}
	return b.Validate()
}

func changeFoe(rule func(threat.Foe, int) (threat.Foe, error)) func(*call, *bestiary) error {
	return func(c *call, b *bestiary) error {
		name, points := c.nameAndNumber(c.args)
		foe, err := b.Find(name)
		if i := slices.IndexFunc(b.Foes, func(f threat.Foe) bool { return f.Name == foe.Name }); err == nil {
			b.Foes[i], err = rule(foe, points)
			c.Public.say("%v", b.Foes[i])
		}
		return err
	}
}

func listFoes(c *call, b *bestiary) error {
	if len(b.Foes) == 0 {
		return refuse("There are no foes here. Try: help foe")
	}
	tell(&c.Public, b.Foes)
	return nil
}

func removeFoe(c *call, b *bestiary) error {
	foe, err := b.Find(c.args)
	b.Foes = slices.DeleteFunc(b.Foes, func(f threat.Foe) bool { return f.Name == foe.Name })
	c.Public.say("%s is removed.", foe.Name)
	return err
}
