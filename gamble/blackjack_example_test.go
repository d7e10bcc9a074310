package gamble_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
)

func ExampleBlackjack_Play() {
	toSeventeen := func(v gamble.BlackjackView) gamble.BlackjackMove {
		if total, _ := v.Total(); total < 17 {
			return gamble.BlackjackHit
		}
		return gamble.BlackjackStand
	}
	round, err := gamble.Blackjack{}.Play(dice.Seeded(1), gamble.Bet{Ante: 2}, toSeventeen)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(round)
	fmt.Println(round.Score(gamble.RogueSeat))
	// Output:
	// dealer: Q♥ 8♦ (18)
	// rogue: 10♥ 3♣ 3♦ 8♥ (24, bust), stake 2, lost
	// -2
}

func ExampleBlackjack_Start() {
	r := dice.Seeded(2)
	round, err := gamble.Blackjack{Decks: 6}.Start(r, gamble.Bet{Ante: 2, Reserve: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(round.View(gamble.RogueSeat))
	fmt.Printf("moves: %v\n", round.AppendMoves(nil))

	round, err = round.Apply(r, gamble.BlackjackDouble)
	fmt.Println(err)

	if round, err = round.Apply(r, gamble.BlackjackStand); err != nil {
		log.Fatal(err)
	}
	for _, event := range round.View(gamble.NoSeat).Events() {
		fmt.Println(event)
	}
	// Output:
	// dealer: J♠ and a hidden card
	// rogue: 4♠ J♦ (14), stake 2, to play
	// reserve: 1 point
	// moves: [hit stand]
	// gamble: cannot double: that needs 2 more points and you have 1
	// The rogue stands.
	// The dealer turns over 6♥: J♠ 6♥ (16).
	// The dealer draws A♣: J♠ 6♥ A♣ (17).
	// The rogue loses 2 points: 14 against the dealer's 17.
}

// With real cards, make the move first, and add a card each time that it needs one.
func ExampleBlackjack_Deal() {
	round, err := gamble.Blackjack{}.Deal(deck.MustParse("5S 9H AD 7C"), gamble.Bet{Ante: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, card := range deck.MustParse("AH 5C").Cards() {
		if _, err := round.Apply(nil, gamble.BlackjackHit); errors.Is(err, deck.ErrTooFewCards) {
			fmt.Println(err)
		}
		if round, err = round.AddCards(card); err != nil {
			log.Fatal(err)
		}
		if round, err = round.Apply(nil, gamble.BlackjackHit); err != nil {
			log.Fatal(err)
		}
		fmt.Println(round.View(gamble.RogueSeat).Hands()[0])
	}
	// Output:
	// gamble: cannot hit: the shoe has run dry and needs another card
	// 5♠ A♦ A♥ (soft 17)
	// gamble: cannot hit: the shoe has run dry and needs another card
	// 5♠ A♦ A♥ 5♣ (12)
}

func ExampleBlackjackRound_Next() {
	r, bet := dice.Seeded(1), gamble.Bet{Ante: 1}
	stand := func(gamble.BlackjackView) gamble.BlackjackMove { return gamble.BlackjackStand }
	round, err := gamble.Blackjack{}.Play(r, bet, stand)
	for err == nil && !round.ShuffleDue() {
		fmt.Print(round.View(gamble.RogueSeat).Unseen().Len(), " cards left; ")
		if round, err = round.Next(r, bet); err == nil {
			round, err = round.Finish(r, stand)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("time to shuffle")
	// Output:
	// 48 cards left; 43 cards left; 39 cards left; 32 cards left; 26 cards left; 21 cards left; time to shuffle
}
