package chat

import (
	"cmp"
	"regexp"
	"strings"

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

func (c *call) readSheet(sheet invoke.Cleric) invoke.Cleric {
	_, list := clauses("," + c.args)
	c.read(clericSettings(&sheet), list)
	return sheet
}

func startEncounter(c *call) error {
	key, sheet := c.key("cleric", c.From.ID), invoke.Cleric{Name: c.From.Name, Tactics: startingTactics}
	if last, ok := store.Get[invoke.Encounter](c.tx, key); ok {
		sheet = last.Cleric()
	}
	e, err := invoke.Rules{}.Start(c.rand, c.readSheet(sheet))
	if err != nil {
		return err
	}
	c.Public.say("%s opens an encounter with a new hand. %v", c.From.Name, e)
	return cmp.Or(store.Put(c.tx, key, e), onEncounter(showHand)(c))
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

func (c *call) target(clause string) invoke.Target {
	found := targetPattern.FindStringSubmatch(clause) // it matches any line
	target := invoke.Target{Name: found[1], Distance: c.number(cmp.Or(found[3], "0"))}
	if found[2] != "" {
		c.reject(setPositive(&target.Share)(found[2]))
	}
	return target
}

func playBoon(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	card, list := clauses(c.args)
	var move invoke.Move
	c.reject(move.UnmarshalText([]byte(card)))
	var targets []invoke.Target
	for _, clause := range list {
		targets = append(targets, c.target(clause))
	}
	e, result, err := e.Play(c.rand, move, targets...)
	c.Public.say("%v\n%v", result, e)
	c.Private.say("Hand: %v\nWhen the round is over, type: cleric round", e.Hand())
	return e, nil, err
}

func endTurn(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	name, list := clauses(c.args)
	who := invoke.Creature{Name: name}
	c.read(settings{"tier": setNumber(&who.Tier), "spirit": setNumber(&who.Spirit), "fixed": setNumber(&who.Fixed)}, list)
	c.Public.say("The turn of %s ends.", name)
	return e.EndTurn(c.rand, who)
}

func dispel(c *call, e invoke.Encounter) (invoke.Encounter, []invoke.Event, error) {
	summons, rest, _ := strings.Cut(c.args, ",")
	var order invoke.Order
	target := c.nameAndWord(rest, &order, false)
	c.need(target != "")
	return e.Dispel(strings.TrimSpace(summons), order, invoke.Target{Name: target})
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
	e, err := e.SetCleric(c.readSheet(e.Cleric()))
	c.Public.say("%s changes the sheet (%s). %v", c.From.Name, c.args, e)
	return e, nil, err
}
