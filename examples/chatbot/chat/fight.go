package chat

import (
	"errors"
	"slices"
	"strings"

	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/morale"
	"github.com/houserules/houserules/septimus"
)

// A fightStep is an act of the referee in a fight. Args are what follows the command and any #GAME.
type fightStep func(c *call, r match.Rand, f septimus.Fight, args string) (septimus.Fight, error)

func fightTopic() topic {
	return topic{
		name: "fight", summary: "what a referee can do between the moves of a Septimus fight",
		lesson: "These are for the channel's referee, or if it has none, for the players of the fight. Give a figure by name " +
			"or number. If the fight is not your own, put its number first: fight wound #7 Brand 1\n" +
			"A new figure's settings, each after a comma: " + figureSettings(&septimus.Figure{}, new(int)).String() + ".",
		commands: []Command{
			command("fight wound", "FIGURE WOUNDS", "Brand 1", "Deal wounds", onFight(onFigure(1, woundFigure))),
			command("fight heal", "FIGURE WOUNDS", "Brand 1", "Heal wounds", onFight(onFigure(1, healFigure))),
			command("fight place", "FIGURE COLUMN,ROW", "Brand 0,0", "Put a figure in a hex", onFight(onFigure(2, placeFigure))),
			command("fight add", "NAME, SETTINGS", "Ogre, side 2, column 7, row 0, wounds 4", "Bring a figure on", onFight(addFigure)),
			command("fight remove", "FIGURE", "Ogre", "Take a figure off", onFight(onFigure(0, removeFigure))),
			command("fight check", "FIGURE or all, CAUSE", "all, bright light", "Call for morale", onFight(callCheck)),
			command("fight phase", "[#GAME]", "", "Start the next phase", onFight(nextPhase)),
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
		switch {
		case err != nil:
			return err
		case t.Game != septimusGame || !t.begun():
			return refuse("%v is no fight that is under way.", t)
		case c.referee().ID == "" && !t.has(c.From):
			return refuse("You are not in %v, and this channel has no referee. See: help referee", t)
		}
		t.Match, err = match.Change(t.Match, c.rand, func(r match.Rand, f septimus.Fight) (septimus.Fight, error) {
			return apply(c, r, f, args)
		})
		if err != nil {
			return err
		}
		t.head(&c.Public)
		c.Public.say("%s, as referee: %s", c.From.Name, strings.TrimSpace(strings.TrimPrefix(c.command.Name, "fight ")+" "+args))
		return c.proceed(t, t.Match.Step())
	})
}

// onFigure makes a step that reads a figure's name or number, and then as many numbers as it needs.
func onFigure(numbers int, rule func(septimus.Fight, match.Rand, septimus.ID, []int) (septimus.Fight, error)) fightStep {
	return func(c *call, r match.Rand, f septimus.Fight, name string) (septimus.Fight, error) {
		n := make([]int, numbers)
		for i := range slices.Backward(n) {
			var ok bool
			if name, n[i], ok = nameAndNumber(name); !ok {
				return f, c.misused()
			}
		}
		id, err := f.View(match.Spectator).Find(name)
		if err != nil {
			return f, err
		}
		return rule(f, r, id, n)
	}
}

func woundFigure(f septimus.Fight, r match.Rand, id septimus.ID, n []int) (septimus.Fight, error) {
	return f.Wound(r, id, n[0])
}

func healFigure(f septimus.Fight, r match.Rand, id septimus.ID, n []int) (septimus.Fight, error) {
	return f.Heal(r, id, n[0])
}

func placeFigure(f septimus.Fight, r match.Rand, id septimus.ID, n []int) (septimus.Fight, error) {
	return f.Place(r, id, septimus.Hex{X: n[0], Y: n[1]})
}

func removeFigure(f septimus.Fight, r match.Rand, id septimus.ID, _ []int) (septimus.Fight, error) {
	return f.Remove(r, id)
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

func addFigure(c *call, r match.Rand, f septimus.Fight, args string) (septimus.Fight, error) {
	name, list := clauses(args)
	fig, side := septimus.Figure{Name: name, At: septimus.Hex{X: -1, Y: -1}}, 0
	if err := figureSettings(&fig, &side).read(list); err != nil {
		return f, err
	}
	if side != 1 && side != 2 || fig.At.X < 0 || fig.At.Y < 0 {
		return f, refuse("Give its side (1 or 2), column and row.\n%v", c.misused())
	}
	return f.Add(r, side-1, fig)
}

func callCheck(c *call, r match.Rand, f septimus.Fight, args string) (septimus.Fight, error) {
	name, rest := clauses(args)
	if len(rest) != 1 {
		return f, c.misused()
	}
	var cause morale.Cause
	if err := cause.UnmarshalText([]byte(rest[0])); err != nil {
		return f, err
	}
	if strings.EqualFold(name, "all") {
		return f.CallCheck(r, cause)
	}
	id, err := f.View(match.Spectator).Find(name)
	if err != nil {
		return f, err
	}
	return f.CallCheck(r, cause, id)
}

func nextPhase(c *call, r match.Rand, f septimus.Fight, args string) (septimus.Fight, error) {
	if args != "" {
		return f, c.misused()
	}
	return f.NextPhase(r)
}
