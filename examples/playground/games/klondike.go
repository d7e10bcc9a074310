package games

import (
	"context"
	"fmt"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/match"
)

const quickKlondike = "Quick Klondike"

var klondikeTerms = []Term{
	term("What both sides put in the pot before they see their dice.", "Blind"),
	term("All that both sides have staked. The better hand takes it, or whoever is left after a fold.", "Pot"),
	term("Three dice of one number and two of another. It beats three of a kind, and loses to four.", "Full house"),
	term("Dice in the middle of the table, which both sides may count in their best five.", "Shared dice", "shared die", "shared roll"),
}

var klondikeGame = game{
	about: About{
		Title:    "Klondike",
		Summary:  "You are the rogue. Play poker with dice against the foe.",
		Variants: []string{"Texas Klondike", quickKlondike},
		Rules:    "docs/rules/gamble.html#klondike",
		Terms:    klondikeTerms,
		HowToPlay: []string{
			"Make the best five dice from your two hidden dice and the five shared ones, which come out between rounds of bidding.",
			"From best to worst: five of a kind, four, a full house, three, two pairs, a pair. There are no straights.",
			"Between hands of one kind, the higher set wins, then the second set, and then the spare dice. Six is high.",
			"Check or bet; then call, raise or fold. The better hand takes the pot, unless its owner has folded.",
			"The quick game has five hidden dice each, and one round of bidding.",
		},
	},
	start: func(r dice.Rand, setup Setup) (match.Match, error) {
		const points = 20
		round, err := gamble.Klondike{Quick: setup.Name == quickKlondike}.Start(r, points, points)
		return match.New(round), err
	},
	load:     match.Load[gamble.KlondikeRound],
	opponent: seeded(strategy.KlondikePlayer{}.Choose),
	look:     viewed[gamble.KlondikeView]{table: klondikeTable, hint: klondikeHint},
}

func klondikeHint(_ context.Context, r dice.Rand, v gamble.KlondikeView) (Offer, error) {
	chances, err := strategy.KlondikeChances(v)
	return Offer{
		Text:  fmt.Sprintf("By the dice alone, your chances are: %v.", chances),
		Moves: buttons(v, strategy.KlondikePlayer{}.Choose(r, v)),
	}, err
}

func klondikeTable(v gamble.KlondikeView, _ history) Table {
	return Table{Rows: klondikeRows(v, seatTitles(v.SeatName))}
}

// klondikeRows takes a title for each seat.
func klondikeRows(v gamble.KlondikeView, titles [2]string) []Row {
	side := func(seat int) Row {
		row := Row{Title: titles[seat], Dice: v.Dice(seat), Counters: []Counter{{"staked", v.Staked(seat)}, {"left", v.Reserve(seat)}}}
		if row.Dice == nil {
			row.Dice = make([]int, len(v.Dice(v.Seat())))
		}
		if v.Folded(seat) {
			row.Note = "folded"
		} else if hand, ok := v.Hand(seat); ok {
			row.Note = hand.String()
		}
		return row
	}
	middle := Row{Title: "The table", Dice: v.Shared(), Counters: []Counter{{"in the pot", v.Pot()}}}
	if !v.Rules().Quick && len(middle.Dice) == 0 {
		middle.Note = "no shared dice yet"
	}
	return []Row{side(1 - v.Seat()), middle, side(v.Seat())}
}
