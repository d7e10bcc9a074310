package main

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/threat"
)

// ogre plays one round of the CARDS game with package threat.
func ogre(c *demo.Console, r dice.Rand) error {
	a, err := threat.Rules{}.Start(r,
		threat.Hero{Name: "Warrior", Tricks: []threat.Trick{{Name: "Cleave", Cost: 1, Damage: 3}}},
		threat.Hero{Name: "Rogue", Talents: []threat.Talent{{Name: "Quick", Suit: deck.Spades, Bonus: 2}}},
		threat.Hero{Name: "Cleric"},
	)
	if err != nil {
		return err
	}
	foe := threat.Foe{Name: "Ogre", Level: threat.Moderate, Ratings: threat.MustParseRatings("5C 2D 4H 3S")}
	if a, _, err = a.Meet(foe); err != nil {
		return err
	}
	c.Printf("  Something huge blocks the road. %v.\n", foe)
	for _, attack := range []threat.Attack{
		{By: "Ogre", Target: "Warrior"},
		{By: "Cleric", Target: "Ogre", Suit: deck.Diamonds},
		{By: "Rogue", Target: "Ogre", Suit: deck.Spades},
		{By: "Warrior", Target: "Ogre"},
	} {
		if a, err = ogreExchange(c, r, a, attack); err != nil {
			return err
		}
		if status, _ := a.View("").Foe("Ogre"); status.Down() {
			c.Println("  The road is clear.")
			return nil
		}
	}
	c.Println("  The ogre had hoped for easier prey, and lumbers off.")
	return nil
}

// ogreExchange plays the hardest attack in hand, and the cheapest defence that holds.
func ogreExchange(c *demo.Console, r dice.Rand, a threat.Adventure, attack threat.Attack) (threat.Adventure, error) {
	menu, err := a.AttackMenu(attack)
	if err != nil || len(menu) == 0 {
		return a, err
	}
	hardest := slices.MaxFunc(menu, func(x, y threat.Choice) int {
		return cmp.Or(cmp.Compare(x.Worth.Value, y.Worth.Value), cmp.Compare(x.Damage, y.Damage))
	})
	a, blow, err := a.Attack(r, attack, hardest.Play)
	if err != nil {
		return a, err
	}
	if menu, err = a.DefenceMenu(attack.Target); err != nil {
		return a, err
	}
	defence, _ := menu.Cheapest() // if none holds, it plays no cards
	a, answer, err := a.Defend(r, attack.Target, defence.Play)
	c.Printf("  %v\n    %v\n", blow, answer)
	return a, err
}
