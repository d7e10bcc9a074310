package threat_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/threat"
)

// must keeps the examples short. A real program shows the error to the player.
func must(a threat.Adventure, result threat.Result, err error) threat.Adventure {
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
	return a
}

// onTop returns a whole deck that starts with these cards.
func onTop(list string) deck.Deck[deck.Card] {
	top := deck.MustParse(list)
	rest, _ := deck.WithJokers().Remove(top.Cards()...)
	return top.Concat(rest)
}

func Example() {
	r := dice.Seeded(1)
	a, err := threat.Rules{}.Start(r, threat.Hero{Name: "Brand", XP: 3})
	if err != nil {
		log.Fatal(err)
	}
	a = must(a.Meet(threat.Foe{Name: "Ogre", Level: threat.Moderate, Ratings: threat.MustParseRatings("5C 2D 4H 3S")}))
	a = must(a.Attack(r, threat.Attack{By: "Ogre", Target: "Brand"}, threat.Play{}))
	fmt.Println(a.View("Brand").Hand())

	menu, err := a.DefenceMenu("Brand")
	if err != nil {
		log.Fatal(err)
	}
	choice, _ := menu.Cheapest() // if none holds, its Play is no defence
	a = must(a.Defend(r, "Brand", choice.Play))
	a = must(a.End(threat.Short))
	fmt.Println(a.Party())
	// Output:
	// Ogre appeared.
	// Ogre attacked Brand with a rating of 5♣ (worth 5).
	// Q♥ K♥ 3♣ 8♦ 4♦
	// Brand defended with Q♥ (worth 12), and held.
	// The Adventure ended. Each hero earned 2 XP. Brand received 2 XP in all. Brand reached level 2.
	// [Brand (level 2, 5 XP)]
}

// The ogre fight of rule T24, from decks in a known order.
func ExampleRules_Deal() {
	r := dice.Seeded(1)
	warrior := threat.Hero{Name: "Warrior", Tricks: []threat.Trick{{Name: "Trip", HinderDefences: true}}}
	decks := []deck.Deck[deck.Card]{onTop("8♥"), onTop("3♣")}
	a, err := threat.Rules{}.Deal(onTop("5♦ 9♣ 7♣ 5♠ 2♥"), decks, warrior, threat.Hero{Name: "Wizard"})
	if err != nil {
		log.Fatal(err)
	}
	a = must(a.Meet(threat.Foe{Name: "Ogre", Level: threat.Moderate, Ratings: threat.MustParseRatings("5♣ 2♦ 4♥ 3♠")}))
	a = must(a.Attack(r, threat.Attack{By: "Ogre", Target: "Warrior"}, threat.Play{Cards: deck.MustParse("7♣")}))
	a = must(a.Defend(r, "Warrior", threat.Play{Cards: deck.MustParse("8♥")}))
	a = must(a.UseTrick(r, "Warrior", "Ogre", threat.Play{Trick: "Trip"}))
	a = must(a.Attack(r, threat.Attack{By: "Wizard", Target: "Ogre"}, threat.Play{Cards: deck.MustParse("3♣")}))
	must(a.Defend(r, "Ogre", threat.Play{Cards: deck.MustParse("2♥")}))
	// Output:
	// Ogre appeared.
	// Ogre attacked Warrior with 7♣ (worth 7).
	// Warrior defended with 8♥ (worth 8), and held.
	// Warrior used Trip on Ogre. Defences by Ogre became Difficult for the round: each takes one more card.
	// Wizard attacked Ogre with 3♣ (worth 3).
	// Ogre defended with 2♥ and a rating of 4♥ (worth 2), which did not beat 3. Ogre took 1 damage (9 left).
}

func ExampleAdventure_TaskMenu() {
	wren := threat.Hero{Name: "Wren", Talents: []threat.Talent{{Name: "Lockpicks", Tag: "locks", Bonus: 2}}}
	a, err := threat.Rules{}.Deal(deck.WithJokers(), []deck.Deck[deck.Card]{onTop("4♠ 7♠ K♠ 9♥ J♥")}, wren)
	if err != nil {
		log.Fatal(err)
	}
	lock := threat.Task{By: "Wren", Suit: threat.Finesse, TN: 9, Tag: "locks"}
	menu, err := a.TaskMenu(lock)
	if err != nil {
		log.Fatal(err)
	}
	for _, choice := range menu {
		fmt.Println(choice)
	}
	if choice, ok := menu.Cheapest(); ok {
		must(a.Attempt(dice.Seeded(1), lock, choice.Play))
	}
	// Output:
	// 4♠: worth 6
	// 7♠: worth 9
	// K♠: worth 15
	// 9♥ J♥: worth 11
	// Wren played 7♠ +2 (worth 9) to reach 9, and succeeded.
}

// An attack can wait in a save until its target answers.
func ExampleAdventure_MarshalJSON() {
	r := dice.Seeded(1)
	a, err := threat.Rules{}.Start(r, threat.Hero{Name: "Brand"})
	if err != nil {
		log.Fatal(err)
	}
	a = must(a.Meet(threat.Foe{Name: "Rats", Level: threat.Fodder, Gang: 8, Ratings: threat.MustParseRatings("2C 1D 1H 4S")}))
	a = must(a.Attack(r, threat.Attack{By: "Rats", Target: "Brand"}, threat.Play{}))
	saved, err := json.Marshal(a)
	if err != nil {
		log.Fatal(err)
	}

	var later threat.Adventure
	if err := json.Unmarshal(saved, &later); err != nil {
		log.Fatal(err)
	}
	must(later.Defend(r, "Brand", threat.Play{}))
	// Output:
	// Rats appeared.
	// Rats attacked Brand with a rating of 2♣ +3 (worth 5).
	// Brand made no defence. Brand took 5 damage (44 cards left in the deck).
}

func ExampleRules_Oppose() {
	outcome, err := threat.Rules{}.Oppose(
		threat.Effort{Cards: deck.MustParse("6♠ Q♠")}, // off suit, so it takes two cards
		threat.Effort{Ratings: threat.MustParseRatings("5C 2D 4H 3S")},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome)
	// Output:
	// 6♠ and Q♠ (worth 6, or 12 for damage) against a rating of 4♥ (worth 4): a hit for 8 damage
}

func ExampleParseScenario() {
	s, err := threat.ParseScenario([]byte(`{"foes": [
		{"name": "Goblins", "level": "fodder", "gang": 8, "ratings": "3C 2D 3H 4S"}
	]}`))
	if err != nil {
		log.Fatal(err)
	}
	goblins, err := threat.Bestiary{Foes: s.Foes}.Find("goblins")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(goblins)
	fmt.Println(goblins.Hurt(3))

	_, err = threat.ParseScenario([]byte(`{"foes": [{"name": "Ogre", "level": "modrate"}]}`))
	fmt.Println(err)
	// Output:
	// Goblins (fodder, 3♣ 2♦ 3♥ 4♠): 8 of 8 standing, +3 to attacks in clubs
	// Goblins (fodder, 3♣ 2♦ 3♥ 4♠): 5 of 8 standing, +2 to attacks in clubs <nil>
	// threat: cannot read the adventure: line 1, in "Ogre": unknown threat level "modrate": use fodder, minor, moderate, major or extreme
}

func ExampleAdventure_Fight() {
	r := dice.Seeded(1)
	a, err := threat.Rules{}.Start(r, threat.Hero{Name: "Brand"})
	if err != nil {
		log.Fatal(err)
	}
	a = must(a.Meet(threat.Foe{Name: "Wolf", Level: threat.Minor, Ratings: threat.MustParseRatings("4C 2D 3H 5S")}))
	a, fight, err := a.Fight(r, threat.Thrifty, threat.Gentle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fight)
	fmt.Println(a.View("").Heroes()[0])
	// Output:
	// Wolf appeared.
	// A fight began.
	// Round 1 began.
	// Wolf attacked Brand with a rating of 4♣ (worth 4).
	// Brand defended with Q♥ (worth 12), and held.
	// Brand attacked Wolf with 9♥ and K♥ (worth 9, or 13 for damage).
	// Wolf defended with a rating of 3♥ (worth 3), which did not beat 9.
	// Wolf took 10 damage (0 left).
	// Wolf went down.
	// The heroes won the fight in 1 round.
	// Brand (level 1, 0 XP): deck 46, hand 5
}

func ExampleScenario_Pace() {
	pacing, err := threat.SampleScenario().Pace(context.Background(), threat.PaceOptions{Runs: 200, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range pacing.Referees {
		fmt.Printf("%s: the adventure costs %.0f%% of the cards\n", r.Referee, 100*r.Whole.Cost.Mean)
	}
	// Output:
	// gentle: the adventure costs 20% of the cards
	// harsh: the adventure costs 56% of the cards
}

// A bully attacks one hero whenever it can, and otherwise plays in its Style.
type bully struct {
	threat.Style
	victim string
}

func (b bully) Name() string { return "bully" }

func (b bully) Choose(ctx context.Context, r threat.Rand, v threat.View) (threat.Move, error) {
	if choice, ok := v.Menu(b.victim).Cheapest(); ok {
		return v.Move(choice.Play, b.victim)
	}
	return b.Style.Choose(ctx, r, v)
}

func ExamplePlayer() {
	opts := threat.PaceOptions{Runs: 200, Referees: []threat.Player{bully{threat.Harsh, "Isolde"}}}
	pacing, err := threat.SampleScenario().Pace(context.Background(), opts)
	if err != nil {
		log.Fatal(err)
	}
	for i, left := range pacing.Referees[0].Whole.LeftByHero {
		fmt.Printf("%s keeps %.0f%%\n", pacing.Party[i], 100*left.Mean)
	}
	// Output:
	// Brand keeps 85%
	// Wren keeps 67%
	// Isolde keeps 58%
}

func ExampleXP_Level() {
	xp := threat.XP(28)
	fmt.Println("level", xp.Level(), "with", threat.TalentsAt(xp.Level()), "Talents, and", xp.ToNextLevel(), "XP to go")
	// Output:
	// level 5 with 5 Talents, and 7 XP to go
}
