package houserules_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/morale"
)

func Example() {
	r := dice.Seeded(1) // For live play, use dice.Unpredictable().
	stand := func(gamble.BlackjackView) gamble.BlackjackMove { return gamble.BlackjackStand }

	hand, _, err1 := deck.Standard().Shuffle(r).Draw(5)
	roll, err2 := dice.Pool(3).Roll(r)
	_, check, err3 := morale.Morale{Spirit: 1}.Check(r, morale.Situation{})
	round, err4 := gamble.Blackjack{}.Play(r, gamble.Bet{Ante: 2}, stand)
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v\n%v\n%v\n%v\n", hand, roll, check, round)
	// Output:
	// 10♥ Q♥ 3♣ 8♦ 3♦
	// 3 dice [6 4 1], best 6
	// morale: 2 dice [1 3], best 3, against TN 5: fails, now out of communications
	// dealer: J♠ 3♣ 10♥ (23, bust)
	// rogue: A♠ 8♦ (soft 19), stake 2, won
}
