package chat

import (
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/morale"
)

// ownClock ends the lessons of the books that keep time by themselves.
const ownClock = "This keeps rounds of its own. For a fight in which morale and a cleric share one clock, see: help septimus"

func moraleTopic() topic {
	return topic{
		name: "morale", summary: "when named units lose their nerve, and what they do then",
		lesson: "Add units, then tell me what happens to them. Each failed check moves a unit a step down the ladder, " +
			"and a unit that breaks frightens those that see it. Add a leader before those that it leads.\n" +
			"The settings, each after a comma: " + unitSettings(&morale.Unit{}).String() + ".\n" +
			"For example: morale add Archers, leader Chief, distance 2, sees Goblins + Chief\n" + ownClock,
		commands: []Command{
			command("morale add", "NAME, SETTINGS", "Goblins, spirit 1, threat 1", "Add a unit, or change one", onBattle(addUnit)),
			command("morale check", "[NAME or all, CAUSE]", "Goblins, critical hit", "Make a check", onBattle(checkUnits)),
			command("morale react", "NAME", "Goblins", "See what a unit does this round", onBattle(react)),
			command("morale rally", "NAME", "Goblins", "Have its leader rally a unit", onBattle(onUnit(morale.Battle.Rally))),
			command("morale direct", "NAME, ORDER", "Goblins, fight", "Have its leader order a unit to fight, freeze or flee", onBattle(directUnit)),
			command("morale heal", "NAME HITS", "Goblins 1", "A unit is healed", onBattle(healUnit)),
			command("morale round", "", "", "End the round", onBattle(endBattleRound)),
			command("morale fall", "NAME", "Goblins", "A unit goes down", onBattle(onUnit(morale.Battle.Fall))),
			command("morale list", "", "", "List the units", listUnits),
			command("morale clear", "", "", "End the battle, and forget its units", onBattle(clearBattle)),
		},
	}
}

// A battleStep has the shape of the library's own methods.
type battleStep func(*call, morale.Battle) (morale.Battle, []morale.Event, error)

// onBattle makes a command that changes the units, and so is for the referee.
func onBattle(apply battleStep) func(*call) error {
	return forReferee(onRecord("battle", func(c *call, battle *morale.Battle) (err error) {
		var events []morale.Event
		*battle, events, err = apply(c, *battle)
		if tell(&c.Public, events); c.Public.Empty() {
			c.Public.say("No unit has to check.")
		}
		return err
	}))
}

func onUnit(rule func(morale.Battle, morale.Rand, string) (morale.Battle, []morale.Event, error)) battleStep {
	return func(c *call, b morale.Battle) (morale.Battle, []morale.Event, error) { return rule(b, c.rand, c.args) }
}

func unitSettings(u *morale.Unit) settings {
	m := &u.Morale
	return settings{
		"tier": setNumber(&m.Tier), "spirit": setNumber(&m.Spirit), "damage": setNumber(&m.SpiritDamage),
		"cardinal": setNumber(&m.Cardinal), "fixed": setNumber(&m.Fixed), "mutable": setNumber(&m.Mutable),
		"state": setWord(&m.State), "doctrine": setWord(&m.Doctrine), "habitat": setWord(&m.Habitat),
		"side": setNumber(&u.Side), "threat": setNumber(&u.ThreatTier), "named": setSwitch(&u.Named),
		"leader": setText(&u.Leader), "distance": setNumber(&u.Distance),
		"fire": setNumber(&u.Fire), "rhetoric": setNumber(&u.Rhetoric),
		"sees": func(names string) error {
			u.Sees = strings.FieldsFunc(names, func(r rune) bool { return r == '+' })
			return nil
		},
	}
}

func addUnit(c *call, b morale.Battle) (morale.Battle, []morale.Event, error) {
	name, list := clauses(c.args)
	unit, err := b.Unit(name)
	if err != nil {
		if len(b.Units()) >= maxFigures {
			return b, nil, refuse("A channel has room for %d units. Start afresh with: morale clear", maxFigures)
		}
		unit = morale.Unit{Name: name}
	}
	c.read(unitSettings(&unit), list)
	c.Public.say("%v", unit)
	b, err = b.With(unit)
	return b, nil, err
}

func checkUnits(c *call, b morale.Battle) (morale.Battle, []morale.Event, error) {
	var cause morale.Cause
	name := c.nameAndWord(c.args, &cause, false)
	if name == "" || strings.EqualFold(name, "all") {
		return b.CheckAll(c.rand, cause)
	}
	return b.Check(c.rand, cause, name)
}

func react(c *call, b morale.Battle) (morale.Battle, []morale.Event, error) {
	b, conduct, err := b.React(c.rand, c.args)
	c.Public.say("%s: %v.", c.args, conduct)
	return b, nil, err
}

func directUnit(c *call, b morale.Battle) (morale.Battle, []morale.Event, error) {
	var order morale.Reaction
	name := c.nameAndWord(c.args, &order, true)
	return b.Direct(c.rand, name, order)
}

func healUnit(c *call, b morale.Battle) (morale.Battle, []morale.Event, error) {
	return b.Heal(c.nameAndNumber(c.args))
}

func endBattleRound(c *call, b morale.Battle) (morale.Battle, []morale.Event, error) {
	b, events, err := b.EndRound(c.rand)
	c.Public.say("It is now %v.", b.Clock)
	return b, events, err
}

func listUnits(c *call) error {
	c.Public.say("%v", store.GetOr(c.tx, c.key("battle"), morale.Battle{}))
	return nil
}

func clearBattle(c *call, _ morale.Battle) (morale.Battle, []morale.Event, error) {
	c.Public.say("%s ends the battle.", c.From.Name)
	return morale.Battle{}, nil, nil
}
