package skirmish_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/skirmish"
)

func Example() {
	r := dice.Seeded(1)
	game, err := skirmish.Rules{}.Start(r, skirmish.Ruin())
	for seat, ok := game.Turn(); ok && err == nil; seat, ok = game.Turn() {
		game, err = game.Apply(r, skirmish.Opponent{}.Choose(r, game.View(seat)))
	}
	if err != nil {
		log.Fatal(err)
	}
	result, _ := game.View(skirmish.NoSeat).Result()
	fmt.Println(result)
	// Output: Victory goes to the Garrison, with 2 objectives to 1.
}

func ExampleGame_Apply() {
	r := dice.Seeded(1)
	game, _ := skirmish.Rules{}.Deal(r, deck.TarotDeck(), skirmish.Duel())
	game, _ = game.Apply(r, game.AppendMoves(nil)[0])
	seat, _ := game.Turn()
	view := game.View(seat)
	for _, move := range view.AppendMoves(nil) {
		fmt.Printf("%s: %s\n", view.Label(move), view.Note(move))
	}

	// Any place will do, if the card reaches it.
	id, _ := view.Active()
	piece, _ := view.Piece(id)
	_, err := game.Apply(r, skirmish.MoveTo(skirmish.Point{X: piece.Base.At.X, Y: piece.Base.At.Y + 176}))
	fmt.Println(err)
	// Output:
	// Head for the gauntlet: Takes 1 action, and ends at 499,259. Reaching the gauntlet takes about 1 more action. Reaching Séverine takes about 3 more actions.
	// Close in on Old Piet: Takes 1 action, and ends at 498,285. Reaching Old Piet takes about 3 more actions.
	// Back away from Old Piet: Takes 1 action, and ends at 695,368.
	// End the activation: Zoltán gives up 2 actions, and waits for the next turn.
	// skirmish: cannot move to 660,456: that is 151 mm and the card reaches 138
}

func ExampleExchange_Resolve() {
	outcome, err := skirmish.Exchange{
		Attacker: skirmish.Side{Play: skirmish.Play{Card: deck.Star}, Bid: 2, Armour: 6},
		Defender: skirmish.Side{Play: skirmish.Play{Total: 8}, Bid: 0, Armour: 4},
	}.Resolve()
	fmt.Println(outcome, err)
	// Output: The Star meets a roll of 8: the attacker wins and deals 2 wounds <nil>
}

// This is the worked example, S16, with real dice.
func ExampleStartMelee() {
	page := deck.TarotPage.Of(deck.Cups)
	hero := skirmish.Model{Name: "Hero", Wounds: 4, Armour: 6, MaxBid: 3, Dice: 3, Suit: deck.Swords}
	henchman := skirmish.Model{Name: "Henchman", Wounds: 2, Armour: 4, MaxBid: 2, Dice: 2}
	melee, err := skirmish.StartMelee(
		skirmish.Fighter{Model: hero, Chips: 10, Hand: deck.Of(page, deck.Star)},
		skirmish.Fighter{Model: henchman, Chips: 10},
	)
	if err != nil {
		log.Fatal(err)
	}
	play := func(move skirmish.Move, faces ...int) {
		melee, err = dice.Try(faces, func(r dice.Rand) (skirmish.Melee, error) { return melee.Apply(r, move) })
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range melee.Events() {
			fmt.Println(event)
		}
	}
	play(skirmish.Bid(3))
	play(skirmish.Bid(2))
	play(skirmish.PlayCard(page), 5, 6)
	play(skirmish.Bid(2))
	play(skirmish.Bid(0))
	play(skirmish.PlayCard(deck.Star), 4, 4)
	// Output:
	// Hero bids 3 chips.
	// Henchman bids 2 chips.
	// Hero plays the Page of Cups.
	// Henchman rolls [5 6] = 11.
	// The trick is tied (both have 11), and nobody is hurt.
	// Hero bids 2 chips.
	// Henchman bids nothing.
	// Hero plays The Star, trump 17.
	// Henchman rolls [4 4] = 8.
	// Hero wins the trick (a trump beats any roll), and deals 2 wounds to Henchman.
	// Henchman is removed, and Hero wins 1 chip for the next turn.
}

func ExamplePlay_Answers() {
	hand := deck.Of(deck.Fool, deck.Star, deck.TarotAce.Of(deck.Cups), deck.TarotKing.Of(deck.Wands))
	fmt.Println(skirmish.Play{Total: 12, Suit: deck.Cups}.Answers(hand))
	fmt.Println(skirmish.Play{Total: 12, Suit: deck.Swords}.Answers(hand))
	// Output:
	// The Fool, Ace of Cups
	// The Fool, The Star
}

// With no diameters, the distance between two bases is the gap that a tape measure shows.
func ExampleRuler_CheckMove() {
	var card skirmish.Ruler
	fmt.Println(card.CheckMove(skirmish.Base{}, skirmish.Base{At: skirmish.Point{X: 60}, Height: 100}))
	fmt.Println(card.CheckMove(skirmish.Base{}, skirmish.Base{At: skirmish.Point{X: 151}}))
	// Output:
	// 2 <nil>
	// 0 skirmish: that is 151 mm and the card reaches 138
}

func ExampleParseScenario() {
	_, err := skirmish.ParseScenario([]byte(`{
		"name": "The Bridge",
		"table": {"width": 600, "depth": 400},
		"forces": [
			{"name": "the Watch", "models": [{"name": "Ana", "at": {"x": 300, "y": 200}, "wounds": 3, "max_bid": 2, "dice": 2}]},
			{"name": "the Mob", "models": [{"name": "Bo", "at": {"x": 320, "y": 200}, "wounds": 3, "max_bid": 2, "dice": 2}]}
		]
	}`))
	fmt.Println(err)
	// Output: skirmish: the bases of "Ana" and "Bo" overlap by 5 mm
}

func ExampleView_Route() {
	game, err := skirmish.Rules{}.Start(dice.Seeded(1), skirmish.TollTower())
	if err != nil {
		log.Fatal(err)
	}
	const captain, bell = 1, 1
	route, err := game.View(0).Route(captain, skirmish.ToObjective(bell))
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range route.Steps {
		fmt.Printf("turn %d: to %v, actions %d\n", step.Activation, step.To, step.Actions)
	}
	// Output:
	// turn 1: to 192,384, actions 1
	// turn 1: to 320,448, actions 1
	// turn 2: to 384,300, actions 1
	// turn 3: to 450,300, actions 2
}
