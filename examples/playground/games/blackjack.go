package games

import (
	"context"
	"fmt"
	"sync"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
	"github.com/houserules/houserules/match"
)

const withPairBet = "With a pair bet"

// blackjackPlan is best play at the default table. It is worked out for the first hint.
var blackjackPlan = sync.OnceValues(func() (*strategy.BlackjackPlan, error) {
	return strategy.Blackjack(gamble.Blackjack{})
})

var blackjackTerms = []Term{
	term("The opening bet.", "Ante"),
	term("A total that counts an ace as 11. The ace drops to 1 if the next card would take the hand over 21.", "Soft"),
	term("Over 21, which loses at once.", "Bust"),
	term("With an ace or a ten showing, the dealer looks at the hidden card. If the two make 21, the round ends there.", "Peek"),
	term("A side bet that your first two cards are of one rank. It is decided as they are dealt.", "Pair bet"),
}

var blackjackGame = game{
	about: About{
		Title:    "Blackjack",
		Summary:  "You are the rogue. Get nearer to 21 than the dealer.",
		Variants: []string{"Ante only", withPairBet},
		Rules:    "docs/rules/gamble.html#blackjack",
		Terms:    blackjackTerms,
		HowToPlay: []string{
			"Hit to take a card, or stand. Over 21, you lose. An ace counts 1 or 11, and a face card 10.",
			"Double stakes another ante for one last card. Split stakes another to make two hands of a pair.",
			"An ace and a card worth 10 as your first two cards are a blackjack, which beats any other 21.",
			"The table: " + gamble.Blackjack{}.String() + ".",
		},
	},
	start: startBlackjack,
	load:  match.Load[gamble.BlackjackRound],
	look:  viewed[gamble.BlackjackView]{table: blackjackTable, hint: blackjackHint},
}

func startBlackjack(r dice.Rand, setup Setup) (match.Match, error) {
	bet := gamble.Bet{Ante: 2, Reserve: 8}
	if setup.Name == withPairBet {
		bet.Pair = 1
	}
	round, err := gamble.Blackjack{}.Start(r, bet)
	return match.New(round), err
}

func blackjackHint(_ context.Context, _ dice.Rand, v gamble.BlackjackView) (Offer, error) {
	plan, err := blackjackPlan()
	if err != nil {
		return Offer{}, err
	}
	values, err := plan.Hint(v)
	if err != nil {
		return Offer{}, err
	}
	return Offer{
		Text:  fmt.Sprintf("What each move wins on average, in antes: %v.", values),
		Moves: buttons(v, plan.Choose(v)),
	}, nil
}

func blackjackTable(v gamble.BlackjackView, _ history) Table {
	t := Table{Rows: blackjackRows(v, seatTitles(v.SeatName))}
	if pair, ok := v.PairBet(); ok {
		t.Rows = append(t.Rows, Row{Title: "The pair bet", Text: pair.String()})
	}
	return t
}

// blackjackRows takes a title for each seat.
func blackjackRows(v gamble.BlackjackView, titles [2]string) []Row {
	active, playing := v.Active()
	dealer := blackjackRow(titles[gamble.FoeSeat], v.Dealer())
	if playing {
		dealer.Cards = append(dealer.Cards, faceDown(1)...)
	}
	rows, hands := []Row{dealer}, v.Hands()
	for i, hand := range hands {
		row := blackjackRow(titles[gamble.RogueSeat], hand)
		row.Counters = []Counter{{"staked", hand.Stake}}
		if len(hands) > 1 {
			row.Title, row.Active, row.Beside = fmt.Sprint("Hand ", i+1), playing && i == active, i > 0
		}
		if !playing {
			row.Note += " · " + hand.Result.String()
		}
		rows = append(rows, row)
	}
	return rows
}

func blackjackRow(title string, hand gamble.BlackjackHand) Row {
	return Row{Title: title, Note: hand.Count(), Cards: faces(hand.Cards, playingCard)}
}
