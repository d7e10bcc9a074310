package chat

import (
	"strings"

	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// A fightStep is an act of the referee in a fight. Any #GAME is gone from the call's arguments.
type fightStep func(*call, match.Rand, septimus.Fight) (septimus.Fight, error)

func fightTopic() topic {
	return topic{
		name: "fight", summary: "what a referee can do between the moves of a Septimus fight",
		lesson: "These are for the channel's referee, or if it has none, for the players of the fight. Give a figure by name " +
			"or number. If the fight is not your own, put its number first: fight wound #7 Brand 1\n" +
			"A new figure's settings, each after a comma: " + figureSettings(&septimus.Figure{}, new(int)).String() + ".",
		commands: []Command{
			command("fight wound", "FIGURE WOUNDS", "Brand 1", "Deal wounds", onFight(withWounds(septimus.Fight.Wound))),
			command("fight heal", "FIGURE WOUNDS", "Brand 1", "Heal wounds", onFight(withWounds(septimus.Fight.Heal))),
			command("fight place", "FIGURE COLUMN,ROW", "Brand 0,0", "Put a figure in a hex", onFight(placeFigure)),
			command("fight add", "NAME, SETTINGS", "Ogre, side 2, column 7, row 0, wounds 4", "Bring a figure on", onFight(addFigure)),
			command("fight remove", "FIGURE", "Ogre", "Take a figure off", onFight(removeFigure)),
			command("fight check", "FIGURE or all, CAUSE", "all, bright light", "Call for morale", onFight(callCheck)),
			command("fight phase", "[#GAME]", "", "Start the next phase", onFight(nextPhase)),
		},
	}
}

func onFight(apply fightStep) func(*call) error {
	return forReferee(func(c *call) (err error) {
		which := string(septimusGame)
		if strings.HasPrefix(c.args, "#") {
			which, c.args, _ = strings.Cut(c.args, " ")
		} else if c.ownTables(which) == nil {
			return refuse("You are in no fight here. To step into that of others, put its number first: fight wound #7 Brand 1")
		}
		t := c.findTable(which)
		switch {
		case t.Game != septimusGame || !t.begun():
			return refuse("%v is no fight that is under way.", t)
		case c.referee().ID == "" && !t.has(c.From):
			return refuse("You are not in %v, and this channel has no referee. See: help referee", t)
		}
		t.Match, err = match.Change(t.Match, c.rand, func(r match.Rand, f septimus.Fight) (septimus.Fight, error) {
			return apply(c, r, f)
		})
		if err != nil {
			return err
		}
		t.head(&c.Public)
		c.Public.say("%s, as referee: %s", c.From.Name, strings.TrimSpace(strings.TrimPrefix(c.command.Name, "fight ")+" "+c.args))
		return c.proceed(t, t.Match.Step())
	})
}

// figure reads a figure's name or number.
func (c *call) figure(f septimus.Fight, name string) septimus.ID {
	id, err := f.View(match.Spectator).Find(name)
	c.reject(err)
	return id
}

func withWounds(rule func(septimus.Fight, match.Rand, septimus.ID, int) (septimus.Fight, error)) fightStep {
	return func(c *call, r match.Rand, f septimus.Fight) (septimus.Fight, error) {
		name, wounds := c.nameAndNumber(c.args)
		return rule(f, r, c.figure(f, name), wounds)
	}
}

func placeFigure(c *call, r match.Rand, f septimus.Fight) (septimus.Fight, error) {
	rest, row := c.nameAndNumber(c.args)
	name, column := c.nameAndNumber(rest)
	return f.Place(r, c.figure(f, name), septimus.Hex{X: column, Y: row})
}

func removeFigure(c *call, r match.Rand, f septimus.Fight) (septimus.Fight, error) {
	return f.Remove(r, c.figure(f, c.args))
}

func figureSettings(fig *septimus.Figure, side *int) settings {
	p := &fig.Primacies
	return settings{
		"side": setNumber(side), "column": setNumber(&fig.At.X), "row": setNumber(&fig.At.Y),
		"named": setSwitch(&fig.Named), "leader": setText(&fig.Leader), "troops": setPositive(&fig.Troops),
		"tier": setNumber(&fig.Tier), "wounds": setPositive(&fig.Wounds), "dodge": setPositive(&fig.Dodge),
		"soak": setNumber(&fig.Soak), "damage": setPositive(&fig.Damage), "speed": setPositive(&fig.Speed),
		"range": setNumber(&fig.Range), "initiative": setNumber(&fig.Initiative), "spirit": setNumber(&p.Spirit),
		"cardinal": setNumber(&p.Cardinal), "fixed": setNumber(&p.Fixed), "mutable": setNumber(&p.Mutable),
	}
}

func addFigure(c *call, r match.Rand, f septimus.Fight) (septimus.Fight, error) {
	name, list := clauses(c.args)
	fig, side := septimus.Figure{Name: name, At: septimus.Hex{X: -1, Y: -1}}, 0
	c.read(figureSettings(&fig, &side), list)
	if side != 1 && side != 2 || fig.At.X < 0 || fig.At.Y < 0 {
		return f, refuse("Give its side (1 or 2), column and row.\n%v", c.misused())
	}
	return f.Add(r, side-1, fig)
}

func callCheck(c *call, r match.Rand, f septimus.Fight) (septimus.Fight, error) {
	var cause morale.Cause
	name := c.nameAndWord(c.args, &cause, true)
	if strings.EqualFold(name, "all") {
		return f.CallCheck(r, cause)
	}
	return f.CallCheck(r, cause, c.figure(f, name))
}

func nextPhase(c *call, r match.Rand, f septimus.Fight) (septimus.Fight, error) {
	c.need(c.args == "")
	return f.NextPhase(r)
}
