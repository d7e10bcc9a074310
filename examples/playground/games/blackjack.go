package games

import (
	"fmt"
	"strings"
	"sync"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/gamble/strategy"
)

const withPairBet = "With a pair bet"

// blackjackPlan is best play at the default table. It is worked out for the first hint.
var blackjackPlan = sync.OnceValues(func() (*strategy.BlackjackPlan, error) {
	return strategy.Blackjack(gamble.Blackjack{})
})

type blackjackGame = driver[gamble.BlackjackRound, gamble.BlackjackView, gamble.BlackjackMove, gamble.BlackjackEvent]

func blackjackDriver() *blackjackGame {
	return &blackjackGame{
		about: About{
			Title:    "Blackjack",
			Summary:  "You are the rogue. Get nearer to 21 than the dealer.",
			Variants: []string{"Ante only", withPairBet},
			HowToPlay: []string{
				"Hit to take a card, or stand. Over 21, you lose. An ace counts 1 or 11, and a face card 10.",
				"Double stakes another ante for one last card. Split stakes another to make two hands of a pair.",
				"A pair bet is a side bet that your first two cards are of one rank.",
				"The table: " + gamble.Blackjack{}.String() + ".",
			},
		},
		start:  startBlackjack,
		parse:  byText[gamble.BlackjackView, gamble.BlackjackMove],
		hint:   blackjackHint,
		table:  blackjackTable,
		stakes: true,
		entry:  plainEntry[gamble.BlackjackEvent],
	}
}

func startBlackjack(r dice.Rand, setup Setup) (gamble.BlackjackRound, error) {
	bet := gamble.Bet{Ante: 2, Reserve: 8}
	if setup.Name == withPairBet {
		bet.Pair = 1
	}
	return gamble.Blackjack{}.Start(r, bet)
}

func blackjackHint(_ dice.Rand, v gamble.BlackjackView) (Offer, error) {
	plan, err := blackjackPlan()
	if err != nil {
		return Offer{}, err
	}
	values, err := plan.Hint(v)
	if err != nil {
		return Offer{}, err
	}
	return Offer{
		Text:    fmt.Sprintf("What each move wins on average, in antes: %v.", values),
		Buttons: []Button{plainButton(plan.Choose(v))},
	}, nil
}

func blackjackTable(v gamble.BlackjackView, _ []gamble.BlackjackEvent) Table {
	t := Table{Prompt: "Your move.", Rows: blackjackRows(v)}
	for _, m := range v.AppendMoves(nil) {
		t.Buttons = append(t.Buttons, plainButton(m))
	}
	return t
}

func blackjackRows(v gamble.BlackjackView) []Row {
	active, playing := v.Active()
	dealer := blackjackRow("The dealer", v.Dealer())
	if playing {
		dealer.Cards = append(dealer.Cards, faceDown(1)...)
	}
	rows, hands := []Row{dealer}, v.Hands()
	for i, hand := range hands {
		row := blackjackRow("You", hand)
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
	// A hand prints as "A♠ 6♦ (soft 17)", and the note is the part in brackets.
	_, total, _ := strings.Cut(strings.TrimSuffix(hand.String(), ")"), "(")
	return Row{Title: title, Note: total, Cards: faces(deck.Of(hand.Cards...), playingCard)}
}
