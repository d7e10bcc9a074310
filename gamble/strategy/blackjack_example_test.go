package strategy_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

func ExampleBlackjack() {
	table := gamble.Blackjack{}
	plan, err := strategy.Blackjack(table)
	if err != nil {
		log.Fatal(err)
	}
	round, err := table.Play(dice.Seeded(2), gamble.Bet{Ante: 2, Reserve: 6}, plan.Choose)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("house edge %.3f%%, pair bet %v\n", 100*plan.HouseEdge(), plan.PairBetEdge())
	fmt.Println(round)
	// Output:
	// house edge 0.169%, pair bet 6/17
	// dealer: K♠ 8♣ (18)
	// rogue: 8♥ 6♣ 7♦ (21), stake 2, won
}

func ExampleBlackjackPlan_Values() {
	plan, err := strategy.Blackjack(gamble.Blackjack{})
	if err != nil {
		log.Fatal(err)
	}
	values, err := plan.Values(deck.MustParse("8S 8H"), deck.King.Of(deck.Clubs))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(values)
	// Output:
	// split -0.462, hit -0.512, stand -0.518, double -1.024
}

func ExampleBlackjackPlan_HouseEdgeAt() {
	plan, err := strategy.Blackjack(gamble.Blackjack{})
	if err != nil {
		log.Fatal(err)
	}
	for _, bet := range []gamble.Bet{{Ante: 2, Reserve: 2}, {Ante: 2}, {Ante: 1, Reserve: 1}, {Ante: 1}} {
		edge, err := plan.HouseEdgeAt(bet, gamble.RollHalf)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("ante %d, reserve %d: %.3f%%\n", bet.Ante, bet.Reserve, 100*edge)
	}
	// Output:
	// ante 2, reserve 2: 0.169%
	// ante 2, reserve 0: 2.131%
	// ante 1, reserve 1: 0.169%
	// ante 1, reserve 0: 2.131%
}
