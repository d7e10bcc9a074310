package gamble_test

import (
	"fmt"
	"log"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
)

// A rogue backstabs a foe at Quick Klondike, from the terms to the settlement.
func Example() {
	r := dice.Seeded(1)
	terms := gamble.Terms{Technique: gamble.Backstab}
	purse, foe := gamble.Purse{Tactics: 3, HitPoints: 8}, gamble.Foe{HitPoints: 9}

	round, err := gamble.Klondike{Quick: true}.Start(r, purse.Points(), foe.Points(terms.Technique))
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range []gamble.KlondikeMove{gamble.KlondikeBet, gamble.KlondikeCall} {
		if round, err = round.Apply(r, move); err != nil {
			log.Fatal(err)
		}
		for _, event := range round.View(gamble.NoSeat).Events() {
			fmt.Println(event)
		}
	}

	outcome, err := round.Outcome()
	if err != nil {
		log.Fatal(err)
	}
	purse, foe, settlement, err := terms.Settle(r, purse, foe, outcome)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(settlement)
	fmt.Println(purse.Tactics, foe.HitPoints)
	// Output:
	// The rogue bets 1 point.
	// The foe calls, putting in 1 point.
	// The rogue shows [5 5 1 3 2]: one pair, fives, with a three, a two and a one.
	// The foe shows [4 2 2 4 6]: two pairs, fours and twos, with a six.
	// The foe takes the pot and wins 2 points with the better hand.
	// The rogue loses 2 tactics points.
	// 1 9
}

// Real dice go in through dice.Try: the rogue's, and then the foe's.
func ExampleKlondike_Start() {
	round, err := dice.Try([]int{5, 5, 6, 1}, func(r dice.Rand) (gamble.KlondikeRound, error) {
		return gamble.Klondike{Blind: 2}.Start(r, 6, 9)
	})
	if err != nil {
		log.Fatal(err)
	}
	view := round.View(gamble.RogueSeat)
	fmt.Println(view)
	fmt.Printf("%v\n", view.AppendMoves(nil))
	// Output:
	// Texas Klondike, pot 4
	// rogue: staked 2 with 4 left, dice [5 5]
	// foe: staked 2 with 7 left, dice hidden
	// [check bet]
}

func ExampleKlondikeRound_Apply() {
	r := dice.Seeded(1)
	round, _ := gamble.Klondike{}.Start(r, 2, 9)
	round, _ = round.Apply(r, gamble.KlondikeBet)
	round, err := round.Apply(r, gamble.KlondikeRaise)
	fmt.Println(err)
	fmt.Printf("%v\n", round.AppendMoves(nil))
	// Output:
	// gamble: cannot raise: both sides can cover only 2 points, so call or fold
	// [call fold]
}

func ExampleBestKlondikeHand() {
	hand, _ := gamble.BestKlondikeHand(5, 5, 5, 2, 2, 2, 6)
	fmt.Println(hand)

	mine, _ := gamble.BestKlondikeHand(6, 6, 4, 4, 5, 2, 2)
	yours, _ := gamble.BestKlondikeHand(6, 6, 4, 4, 5, 1, 3)
	fmt.Println(mine, mine.Compare(yours))
	// Output:
	// full house, fives over twos
	// two pairs, sixes and fours, with a five 0
}

func ExampleTerms_Settle() {
	purse := gamble.Purse{Tactics: 2, HitPoints: 8}
	foe := gamble.Foe{
		HitPoints: 9, Coins: 12, Coin: gamble.Silver,
		Goods: []gamble.Item{{Name: "an anvil", Load: 7 * gamble.Stone}, {Name: "a dagger", Load: 2 * gamble.Sixth}},
	}
	for _, technique := range []gamble.Technique{gamble.Backstab, gamble.PickCoins, gamble.PickGoods, gamble.Quicksilver} {
		terms := gamble.Terms{Technique: technique}
		_, _, settlement, _ := terms.Settle(dice.Seeded(1), purse, foe, gamble.Outcome{Staked: 2, Won: 2})
		fmt.Println(settlement)
	}
	// Output:
	// The rogue keeps 2 points and backstabs the foe for 2 hit points.
	// The rogue keeps 2 points and lifts 2 silver coins.
	// The rogue keeps 2 points and lifts a dagger (1/3 stone).
	// The rogue keeps 2 points and shifts the initiative, -2 to the foe and +2 to the rogue.
}

func ExamplePurse_Bet() {
	purse := gamble.Purse{Tactics: 2, HitPoints: 4, Offered: 4}
	bet, _ := purse.Bet(2, 0)
	fmt.Println(purse.Points(), bet.Reserve)
	_, err := purse.Bet(6, 0)
	fmt.Println(err)
	// Output:
	// 5 3
	// gamble: cannot bet: that stakes 6 points and the rogue can stake 5
}

func ExamplePounds() {
	load, _ := gamble.Pounds(100)
	limit, _ := gamble.LoadLimit(7)
	fmt.Println(load, load > limit)
	// Output: 7 1/6 stone true
}
