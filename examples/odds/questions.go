package main

import (
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/dice/odds"
)

type question struct {
	name, text string
	rules      []rule
}

type rule struct {
	name string
	play func(odds.Rand) (int, error)
}

var questions = []question{
	{"scores", "An ability score, rolled in three ways", []rule{
		{"3d6", bestThree(3, dice.D6.Roll)},
		{"4d6, best three", bestThree(4, dice.D6.Roll)},
		{"4d6, best three, no ones", bestThree(4, rerollOnes)},
	}},
	{"bridge", "High-card points in a hand of bridge", []rule{
		{"one hand", highCardPoints(13)},
		{"a partnership", highCardPoints(26)},
	}},
	{"ranks", "Ranks that two hands from one deck have in common", []rule{
		{"five cards each", sharedRanks(5)},
		{"ten cards each", sharedRanks(10)},
	}},
	{"pig", "A turn of Pig: add up a d6 until you hold, but a one scores nothing", []rule{
		{"hold at 20", pig(20)},
		{"hold at 10", pig(10)},
	}},
	{"morale", "The value of a morale pool", []rule{
		{"20 dice", poolValue(20)},
		{"5 dice", poolValue(5)},
	}},
}

func bestThree(n int, die func(odds.Rand) (int, error)) func(odds.Rand) (int, error) {
	return func(r odds.Rand) (int, error) { return odds.Highest(r, 3, odds.Rolls(n, die)) }
}

func rerollOnes(r odds.Rand) (int, error) {
	return odds.Loop(r, 1, func(face int) bool { return face > 1 }, func(r odds.Rand, _ int) (int, error) { return dice.D6.Roll(r) })
}

func highCardPoints(cards int) func(odds.Rand) (int, error) {
	worth := map[deck.Rank]int{deck.Ace: 4, deck.King: 3, deck.Queen: 2, deck.Jack: 1}
	hand := odds.Cards(deck.Standard().Cards(), func(c deck.Card) int { return worth[c.Rank()] }, cards)
	return func(r odds.Rand) (int, error) { return odds.Sum(r, hand) }
}

func sharedRanks(each int) func(odds.Rand) (int, error) {
	hands := odds.Cards(deck.Standard().Cards(), func(c deck.Card) int { return int(c.Rank()) }, each, each)
	return func(r odds.Rand) (int, error) {
		return odds.Fold(r, 0, func(shared, _ int, counts []int) int { return shared + min(counts[0], counts[1], 1) }, hands)
	}
}

func pig(hold int) func(odds.Rand) (int, error) {
	const bust = -1
	over := func(total int) bool { return total == bust || total >= hold }
	return func(r odds.Rand) (int, error) {
		total, err := odds.Loop(r, 0, over, func(r odds.Rand, total int) (int, error) {
			face, err := dice.D6.Roll(r)
			if face == 1 {
				return bust, err
			}
			return total + face, err
		})
		return max(total, 0), err
	}
}

func poolValue(pool dice.Pool) func(odds.Rand) (int, error) {
	return func(r odds.Rand) (int, error) {
		roll, err := pool.Roll(odds.Unordered(r))
		return roll.Value(), err
	}
}
