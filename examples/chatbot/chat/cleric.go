package chat

import (
	"cmp"
	"regexp"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/invoke"
)

const startingTactics = 5

func clericTopic() topic {
	return topic{
		name: "cleric", summary: "a cleric's hand of magic cards",
		lesson: "You hold a hidden hand of boons. Play one a round, for a tactics point: it always works, but may give " +
			"the referee a token. Name each target after a comma. Split an effect with: Brand for 2, Mira for 1. " +
			"Give a distance in hexes with: ogre at 3.\n" +
			"Your sheet's settings: " + clericSettings(&invoke.Cleric{}).String() + ". An element alone sets its primacy.\n" + ownClock,
		commands: []Command{
			command("cleric start", "[SETTINGS]", "name Mara, tactics 5, primary water, water 1", "Open an encounter with a new hand", startEncounter),
			command("cleric hand", "", "", "See your hand, and what each card would do", onEncounter(showHand)),
			command("cleric play", "CARD, TARGETS", "7C, ogre", "Play a card", onEncounter(playBoon)),
			command("cleric save", "NAME, SETTINGS", "ogre, tier 1, spirit 1", "End a creature's turn, so that it can save against an order", onEncounter(endTurn)),
			command("cleric dispel", "SUMMONS, TARGET, ORDER", "salamander striker, ogre", "Give up a summons", onEncounter(dispel)),
			command("cleric slay", "NAME", "ogre", "A creature dies", onEncounter(slay)),
			command("cleric round", "", "", "End the round", onEncounter(passTime(invoke.Encounter.EndRound))),
			command("cleric phase", "", "", "End the phase", onEncounter(passTime(invoke.Encounter.EndPhase))),
			command("cleric set", "SETTINGS", "tokens 0", "Change your sheet", onEncounter(changeSheet)),
		},
	}
}

func clericSettings(sheet *invoke.Cleric) settings {
	p, s := &sheet.Primacies, &sheet.Scores
	return settings{
		"name": setText(&sheet.Name), "tier": setNumber(&sheet.Tier),
		"tactics": setNumber(&sheet.Tactics), "tokens": setNumber(&sheet.Tokens),
		"fire": setNumber(&p.Fire), "earth": setNumber(&p.Earth), "water": setNumber(&p.Water), "air": setNumber(&p.Air),
		"fire score": setPositive(&s.Fire), "earth score": setPositive(&s.Earth),
		"water score": setPositive(&s.Water), "air score": setPositive(&s.Air),
		"primary": setWord(&sheet.Primary), "ruling": setWord(&sheet.Ruling), "archetypal": setWord(&sheet.Archetypal),
	}
}

func (c *call) readSheet(sheet invoke.Cleric) (invoke.Cleric, error) {
	_, list := clauses("," + c.args)
	err := clericSettings(&sheet).read(list)
	return sheet, err
}

func startEncounter(c *call) error {
	key, sheet := c.key("cleric", c.From.ID), invoke.Cleric{Name: c.From.Name, Tactics: startingTactics}
	if last, ok := store.Get[invoke.Encounter](c.tx, key); ok {
		sheet = last.Cleric()
	}
	sheet, err := c.readSheet(sheet)
	if err != nil {
		return err
	}
	e, err := invoke.Rules{}.Start(c.rand, sheet)
	if err != nil {
		return err
	}
	c.Public.say("%s opens an encounter with a new hand. %v", c.From.Name, e)
	if _, _, err := showHand(c, e); err != nil {
		return err
	}
	return store.Put(c.tx, key, e)
}

// An encounterStep has the shape of the library's own methods.
type encounterStep func(*call, invoke.Encounter) (invoke.Encounter, []invoke.Event, error)

func onEncounter(apply encounterStep) func(*call) error {
	return func(c *call) error {
		key := c.key("cleric", c.From.ID)
		e, ok := store.Get[invoke.Encounter](c.tx, key)
		if !ok {
			return refuse("You have no hand yet. Draw one with: cleric start")
		}
		e, events, err := apply(c, e)
		if err != nil {
			return err
		}
		tell(&c.Public, events)
		return store.Put(c.tx, key, e)
	}
}

func showHand(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	c.Private.say("%v\nHand: %v", e, e.Hand())
	if err := e.Ready(); err != nil {
		c.Private.say("%s", houserules.Reason(err))
	}
	for _, move := range e.Moves() {
		preview, err := e.Preview(move)
		if err != nil {
			return e, nil, err
		}
		c.Private.say("• %v", preview)
	}
	return e, nil, nil
}

var targetPattern = regexp.MustCompile(`(?i)^(.*?)(?: for (\S+))?(?: at (-?\d+))?$`)

func readTarget(clause string) (target invoke.Target, err error) {
	found := targetPattern.FindStringSubmatch(clause) // it matches any line
	target.Name = found[1]
	if found[2] != "" {
		err = setPositive(&target.Share)(found[2])
	}
	return target, cmp.Or(err, setNumber(&target.Distance)(cmp.Or(found[3], "0")))
}

func playBoon(c *call, e invoke.Encounter) (_ invoke.Encounter, _ []invoke.Event, err error) {
	card, list := clauses(c.args)
	var move invoke.Move
	if err := move.UnmarshalText([]byte(card)); err != nil {
		return e, nil, err
	}
	targets := make([]invoke.Target, len(list))
	for i, clause := range list {
		if targets[i], err = readTarget(clause); err != nil {
			return e, nil, err
		}
	}
	e, result, err := e.Play(c.rand, move, targets...)
	if err != nil {
		return e, nil, err
	}
	c.Public.say("%v\n%v", result, e)
	c.Private.say("Hand: %v\nWhen the round is over, type: cleric round", e.Hand())
	return e, nil, nil
}

func endTurn(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	name, list := clauses(c.args)
	who := invoke.Creature{Name: name}
	known := settings{"tier": setNumber(&who.Tier), "spirit": setNumber(&who.Spirit), "fixed": setNumber(&who.Fixed)}
	if err := known.read(list); err != nil {
		return e, nil, err
	}
	c.Public.say("The turn of %s ends.", name)
	return e.EndTurn(c.rand, who)
}

func dispel(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	summons, rest := clauses(c.args)
	if len(rest) < 1 || len(rest) > 2 {
		return e, nil, c.misused()
	}
	var order invoke.Order
	if len(rest) == 2 {
		if err := order.UnmarshalText([]byte(rest[1])); err != nil {
			return e, nil, err
		}
	}
	return e.Dispel(summons, order, invoke.Target{Name: rest[0]})
}

func slay(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	c.Public.say("%s is slain.", c.args)
	return e.Slay(c.args)
}

func passTime(rule func(invoke.Encounter) (invoke.Encounter, []invoke.Event, error)) encounterStep {
	return func(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
		e, events, err := rule(e)
		c.Public.say("For %s it is now phase %d, round %d.", e.Cleric().Name, e.Phase(), e.Round())
		return e, events, err
	}
}

func changeSheet(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	sheet, err := c.readSheet(e.Cleric())
	if err != nil {
		return e, nil, err
	}
	e, err = e.SetCleric(sheet)
	c.Public.say("%s changes the sheet (%s). %v", c.From.Name, c.args, e)
	return e, nil, err
}
