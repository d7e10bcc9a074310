package odds_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
)

func ExampleOf() {
	// A house rule: a d20 hits on 15 or more, and a hit does a d6 of damage.
	attack := func(r odds.Rand) (int, error) {
		if face, err := dice.D20.Roll(r); err != nil || face < 15 {
			return 0, err
		}
		return dice.D6.Roll(r)
	}
	damage, err := odds.Of(context.Background(), attack)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(damage.P(0), odds.AtLeast(damage, 4), odds.Mean(damage))
	// Output: 7/10 3/20 21/20
}

func ExampleThen() {
	// Thirty dice fall in 6^30 ways, but have only 151 sums.
	sums := odds.Certain(0)
	for range 30 {
		var err error
		sums, err = odds.Then(context.Background(), sums, func(r odds.Rand, sum int) (int, error) {
			face, err := dice.D6.Roll(r)
			return sum + face, err
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(sums.Len(), sums.P(30), odds.Mean(sums))
	// Output: 151 1/221073919720733357899776 105/1
}

func ExampleMap() {
	rolls, _ := odds.Of(context.Background(), dice.Pool(2).Roll)
	fmt.Println(odds.Map(rolls, func(r dice.Roll) bool { return r.Passes(5) }))
	// Output:
	// false  44.44%  ████████████████████████
	//  true  55.56%  ██████████████████████████████
}

func ExampleChart() {
	rolls, _ := odds.Of(context.Background(), dice.Pool(2).Roll)
	chart, _ := odds.Chart(odds.Map(rolls, dice.Roll.Value), odds.ChartOptions{Width: 10})
	fmt.Println(chart)
	// Output:
	// result  chance  at least
	//      1   2.78%   100.00%  █
	//      2   8.33%    97.22%  ███
	//      3  13.89%    88.89%  █████
	//      4  19.44%    75.00%  ███████
	//      5  25.00%    55.56%  █████████
	//      6  27.78%    30.56%  ██████████
	//      7   2.78%     2.78%  █
	// mean 4.5
}

func ExamplePart() {
	// Three volleys of four arrows fall in 6^12 ways. Each volley has only five results.
	volley := func(r odds.Rand) (hits int, err error) {
		for range 4 {
			if r.IntN(6)+1 >= 5 {
				hits++
			}
		}
		return hits, nil
	}
	hits, err := odds.Of(context.Background(), func(r odds.Rand) (total int, err error) {
		for range 3 {
			hits, err := odds.Part(r, volley)
			if err != nil {
				return 0, err
			}
			total += hits
		}
		return total, nil
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds.Mean(hits), hits.P(0))
	// Output: 4/1 4096/531441
}

func ExampleLoop() {
	// Stake 1 on red at roulette, from 10 chips, until you have none or 20.
	done := func(chips int) bool { return chips == 0 || chips == 20 }
	spin := func(r odds.Rand, chips int) (int, error) {
		if r.IntN(37) < 18 {
			return chips + 1, nil
		}
		return chips - 1, nil
	}
	ends, err := odds.Of(context.Background(), func(r odds.Rand) (int, error) { return odds.Loop(r, 10, done, spin) })
	if err != nil {
		log.Fatal(err)
	}
	spins, err := odds.MeanSteps(context.Background(), 10, done, spin)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ends.P(20).FloatString(4), spins.FloatString(1))
	// Output: 0.3680 97.7
}

func ExampleCards() {
	// Who has more aces, in two hands of 13 from one deck?
	hands := odds.Cards(deck.Standard().Cards(), func(c deck.Card) int { return int(c.Rank()) }, 13, 13)
	lead, err := odds.Of(context.Background(), func(r odds.Rand) (int, error) {
		return odds.Fold(r, 0, func(lead, rank int, counts []int) int {
			if rank == int(deck.Ace) {
				return counts[0] - counts[1]
			}
			return lead
		}, hands)
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(lead.P(4))
	// Output: 11/4165
}

func ExampleDist_Given() {
	// Draw two cards. If one is an ace, how often are both?
	aces, err := odds.Of(context.Background(), func(r odds.Rand) (aces int, err error) {
		hand, _, err := deck.Standard().Pick(r, 2)
		for card := range hand.All() {
			if card.Rank() == deck.Ace {
				aces++
			}
		}
		return aces, err
	})
	if err != nil {
		log.Fatal(err)
	}
	given, err := aces.Given(func(n int) bool { return n > 0 })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(given.P(2))
	// Output: 1/33
}

func ExampleLowest() {
	lowest, err := odds.Of(context.Background(), func(r odds.Rand) (int, error) {
		return odds.Lowest(r, 3, odds.Dice(30, dice.D6))
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds.Mean(lowest))
	// Output: 4281235430486442977339/1364653825436625666048
}

func ExampleCount() {
	// Shadowrun: each 5 or 6 of twelve dice is a hit.
	hits, err := odds.Of(context.Background(), func(r odds.Rand) (int, error) {
		return odds.Count(r, func(face int) bool { return face >= 5 }, odds.Dice(12, dice.D6))
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds.Mean(hits), hits.P(0))
	// Output: 4/1 4096/531441
}

func ExampleLoop_explodingDie() {
	// Savage Worlds: a d8 that is rolled again on an 8 and added. Totals from 20 up are one result.
	type roll struct {
		total   int
		stopped bool
	}
	done := func(s roll) bool { return s.stopped || s.total == 20 }
	totals, err := odds.Of(context.Background(), func(r odds.Rand) (int, error) {
		end, err := odds.Loop(r, roll{}, done, func(r odds.Rand, s roll) (roll, error) {
			face, err := dice.D8.Roll(r)
			return roll{min(s.total+face, 20), face < 8}, err
		})
		return end.total, err
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds.AtLeast(totals, 12), totals.P(20))
	// Output: 5/64 5/512
}

func ExampleLoop_cardByCard() {
	// A blackjack dealer draws from one deck until 17 or more. How often is that over 21?
	type hand [10]int // how many aces, twos and so on; tens and faces are alike
	total := func(h hand) (sum int) {
		for i, n := range h {
			sum += (i + 1) * n
		}
		if h[0] > 0 && sum <= 11 {
			return sum + 10 // an ace as 11
		}
		return sum
	}
	draw := func(r odds.Rand, h hand) (hand, error) {
		var left []int
		for i, n := range (hand{4, 4, 4, 4, 4, 4, 4, 4, 4, 16}) {
			left = append(left, slices.Repeat([]int{i}, n-h[i])...)
		}
		h[left[r.IntN(len(left))]]++
		return h, nil
	}
	busts, err := odds.Of(context.Background(), func(r odds.Rand) (bool, error) {
		h, err := odds.Loop(r, hand{}, func(h hand) bool { return total(h) >= 17 }, draw)
		return total(h) > 21, err
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(busts.P(true))
	// Output: 2039239971/7190920100
}

func ExampleSVG() {
	d12, _ := odds.Of(context.Background(), dice.D12.Roll)
	rolls, _ := odds.Of(context.Background(), dice.Pool(2).Roll)
	picture, err := odds.SVG(odds.SVGOptions{Title: "Axe or sword?", AtLeast: true},
		odds.Series[int]{Name: "1d12", Dist: d12},
		odds.Series[int]{Name: "2d6", Dist: odds.Map(rolls, dice.Roll.Sum)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture[:4])
	// Output: <svg
}
