package chat

import (
	"errors"
	"strings"

	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// A fightStep is an act of the referee in a Septimus fight. Args are what follows the command and any #GAME.
type fightStep func(c *call, f septimus.Fight, args string) (septimus.Fight, error)

func fightTopic() topic {
	return topic{
		name: "fight", summary: "what a referee can do between the moves of a Septimus fight",
		lesson: "These are for the channel's referee, or if it has none, for the players of the fight. Give a figure by name " +
			"or number. If the fight is not your own, put its number first: fight wound #7 Brand 1\n" +
			"A new figure's settings, each after a comma: " + figureSettings(&septimus.Figure{}, new(int)).String() + ".",
		commands: []Command{
			{Name: "fight wound", Args: "FIGURE WOUNDS", Example: "Brand 1", Summary: "Deal wounds", run: onFight(byWounds(septimus.Fight.Wound))},
			{Name: "fight heal", Args: "FIGURE WOUNDS", Example: "Brand 1", Summary: "Heal wounds", run: onFight(byWounds(septimus.Fight.Heal))},
			{Name: "fight place", Args: "FIGURE COLUMN,ROW", Example: "Brand 0,0", Summary: "Put a figure in a hex", run: onFight(placeFigure)},
			{
				Name: "fight add", Args: "NAME, SETTINGS", Example: "Ogre, side 2, column 7, row 0, wounds 4",
				Summary: "Bring a figure on", run: onFight(addFigure),
			},
			{Name: "fight remove", Args: "FIGURE", Example: "Ogre", Summary: "Take a figure off", run: onFight(removeFigure)},
			{Name: "fight check", Args: "FIGURE or all, CAUSE", Example: "all, bright light", Summary: "Call for morale", run: onFight(callCheck)},
			{Name: "fight phase", Args: "[#GAME]", Summary: "Start the next phase", run: onFight(nextPhase)},
		},
	}
}

func onFight(apply fightStep) func(*call) error {
	return forReferee(func(c *call) error {
		which, args := string(septimusGame), c.args
		if strings.HasPrefix(args, "#") {
			which, args, _ = strings.Cut(args, " ")
		}
		t, err := c.findTable(which)
		if refusal, ok := errors.AsType[*refusalError](err); ok {
			refusal.then.say("To step into the fight of others, put its number first: fight wound #7 Brand 1")
		}
		if err != nil {
			return err
		}
		referee, err := c.referee()
		switch {
		case err != nil:
			return err
		case t.Game != septimusGame || !t.begun():
			return refuse("%v is no fight that is under way.", t)
		case referee.ID == "" && t.seatOf(c.From) == spectator:
			return refuse("You are not in %v, and this channel has no referee. See: help referee", t)
		}
		d := septimusDriver()
		fight, err := d.load(c, t)
		if err != nil {
			return err
		}
		if fight, err = apply(c, fight, args); err != nil {
			return err
		}
		d.head(&c.Public, t, fight)
		c.Public.say("%s, as referee: %s", c.From.Name, strings.TrimSpace(strings.TrimPrefix(c.command.Name, "fight ")+" "+args))
		d.announce(c, t, fight)
		return d.proceed(c, t, fight)
	})
}

// findFigure has the library read a figure's name or number, as the target of a move.
func findFigure(f septimus.Fight, name string) (septimus.ID, error) {
	move, err := f.View(spectator).ParseMove("attack " + name)
	if err != nil {
		return 0, refuse("There is no figure %s in this fight.", quote(name))
	}
	return move.Target, nil
}

func byWounds(rule func(septimus.Fight, septimus.Rand, septimus.ID, int) (septimus.Fight, error)) fightStep {
	return func(c *call, f septimus.Fight, args string) (septimus.Fight, error) {
		name, wounds, ok := nameAndNumber(args)
		if !ok {
			return f, c.misused()
		}
		id, err := findFigure(f, name)
		if err != nil {
			return f, err
		}
		return rule(f, c.rand, id, wounds)
	}
}

func placeFigure(c *call, f septimus.Fight, args string) (septimus.Fight, error) {
	rest, row, hasRow := nameAndNumber(args)
	name, column, hasColumn := nameAndNumber(rest)
	if !hasRow || !hasColumn {
		return f, c.misused()
	}
	id, err := findFigure(f, name)
	if err != nil {
		return f, err
	}
	return f.Place(c.rand, id, septimus.Hex{X: column, Y: row})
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

func addFigure(c *call, f septimus.Fight, args string) (septimus.Fight, error) {
	name, list := clauses(args)
	fig, side := septimus.Figure{Name: name, At: septimus.Hex{X: -1, Y: -1}}, 0
	if err := figureSettings(&fig, &side).read(list); err != nil {
		return f, err
	}
	if side != 1 && side != 2 || fig.At.X < 0 || fig.At.Y < 0 {
		return f, refuse("Give its side (1 or 2), column and row.\n%v", c.misused())
	}
	return f.Add(c.rand, side-1, fig)
}

func removeFigure(c *call, f septimus.Fight, args string) (septimus.Fight, error) {
	id, err := findFigure(f, args)
	if err != nil {
		return f, err
	}
	return f.Remove(c.rand, id)
}

func callCheck(c *call, f septimus.Fight, args string) (septimus.Fight, error) {
	name, rest := clauses(args)
	if len(rest) != 1 {
		return f, c.misused()
	}
	var cause morale.Cause
	if err := cause.UnmarshalText([]byte(rest[0])); err != nil {
		return f, err
	}
	if strings.EqualFold(name, "all") {
		return f.CallCheck(c.rand, cause)
	}
	id, err := findFigure(f, name)
	if err != nil {
		return f, err
	}
	return f.CallCheck(c.rand, cause, id)
}

func nextPhase(c *call, f septimus.Fight, args string) (septimus.Fight, error) {
	if args != "" {
		return f, c.misused()
	}
	return f.NextPhase(c.rand)
}
