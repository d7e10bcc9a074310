package ashlock_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
)

// Players get views, and the table hears a spectator's events.
func Example() {
	r := dice.Seeded(2)
	game, err := ashlock.Rules{}.Start(r)
	if err != nil {
		log.Fatal(err)
	}
	for seat, ok := game.Turn(); ok; seat, ok = game.Turn() {
		move := ashlock.Opponent{}.Choose(r, game.View(seat))
		if game, err = game.Apply(r, move); err != nil {
			log.Fatal(err)
		}
		for _, e := range game.View(ashlock.NoSeat).Events() {
			if e.Kind == ashlock.Ended {
				fmt.Println(e)
			}
		}
	}
	// Output:
	// The cards have run out, and Blue wins the game with more resources, 15 to 5.
}

// The rules' worked example: "cavalry and infantry" over two scouts.
func ExampleGame_Apply() {
	game, err := ashlock.Rules{}.Deal(ashlock.Deck())
	if err != nil {
		log.Fatal(err)
	}
	r := dice.Seeded(1)
	for _, move := range []ashlock.Move{
		ashlock.Deploy(1), ashlock.Add(2), // seat 0
		ashlock.Deploy(4), ashlock.Add(), // seat 1
		ashlock.Claim(ashlock.MixOf(ashlock.Cavalry, ashlock.Infantry)), ashlock.Commit(3),
		ashlock.Claim(ashlock.MixOf(ashlock.Infantry)), ashlock.Commit(1),
		ashlock.Pass, ashlock.Pass,
		ashlock.Pass, ashlock.Read,
		ashlock.Stand,
		ashlock.Stand,
	} {
		if game, err = game.Apply(r, move); err != nil {
			log.Fatal(err)
		}
		for _, e := range game.View(1).Events() {
			fmt.Println(e)
		}
	}
	// Output:
	// Blue puts infantry 4 face down.
	// Red deploys 2 cards.
	// Blue deploys 1 card.
	// Red claims cavalry and infantry and commits 3.
	// Blue claims infantry and commits 1.
	// Blue reads Red, who seems hesitant.
	// Red reveals scout 1 and scout 2.
	// Blue reveals infantry 4.
	// Red totals 3, and Blue totals 4.
	// Red was bluffing about cavalry and infantry.
	// Blue wins 6 resources with the higher army, 4 to 3, and Red owes double for bluffing. Blue has 16, and Red has 4.
	// Red draws 2 cards.
	// Blue draws 1 card.
}

func ExampleGame_View() {
	game, err := ashlock.Rules{}.Start(dice.Seeded(1))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.View(0))
	fmt.Println(game.View(0).Prompt())
	// Output:
	// Round 1, with 32 cards in the deck.
	// Red (you): 10 resources, 7 cards in hand.
	// Blue: 10 resources, 7 cards in hand.
	// Your hand: cavalry 8, cavalry 7, infantry 5, infantry 4, scout 2, scout 1, reinforcements.
	// A card is worth its number. A scout costs 1, infantry 1, cavalry 2, and siege 2.
	// Reinforcements: Worth 0, and costs 1. At the reveal, the top card of the deck, if any, joins your army free.
	// Put a card face down to start your army. The higher army wins the round, but you must stake what its cards cost.
}

func ExampleMove_UnmarshalText() {
	game, err := ashlock.Rules{}.Deal(ashlock.Deck())
	if err != nil {
		log.Fatal(err)
	}
	var move ashlock.Move
	if err := move.UnmarshalText([]byte("Deploy 9")); err != nil {
		log.Fatal(err)
	}
	_, err = game.Apply(nil, move)
	fmt.Println(errors.Is(err, ashlock.ErrIllegal), err)
	// Output:
	// true ashlock: cannot deploy siege 9: you hold no siege 9
}

func ExampleView_Sample() {
	r := dice.Seeded(1)
	game, err := ashlock.Rules{}.Start(r)
	if err != nil {
		log.Fatal(err)
	}
	view := game.View(0)
	guess := view.Sample(r)
	fmt.Println(guess.View(0) == view, guess.View(1) == game.View(1))
	// Output:
	// true false
}
