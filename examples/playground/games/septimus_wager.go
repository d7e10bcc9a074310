package games

import (
	"fmt"
	"slices"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/septimus"
)

// gambleRows lays out a wager as the page of its own game does, on one line.
func gambleRows(g septimus.Gamble) []Row {
	if g.Wager.Game == septimus.Blackjack {
		return oneLine(blackjackRows(g.Blackjack))
	}
	return oneLine(klondikeRows(g.Klondike))
}

// settledRows lays out the last wager that was settled since the person's move, if there is one.
// The view does not keep it, so the cards and dice come from its events.
func settledRows(past history) []Row {
	isSettlement := func(i int) bool { return kind(past.events[i]) == septimus.Settled.String() }
	end := len(past.events) - 1
	for end >= past.recent && !isSettlement(end) {
		end--
	}
	if end < past.recent {
		return nil
	}
	start := end
	for start > 0 && !isSettlement(start-1) {
		start--
	}

	var rows []Row
	row := func(title string) *Row {
		i := slices.IndexFunc(rows, func(r Row) bool { return r.Title == title })
		if i < 0 {
			i, rows = len(rows), append(rows, Row{Title: title})
		}
		return &rows[i]
	}
	var rogue int // its seat
	for _, event := range past.events[start:end] {
		if kind(event) != septimus.Gambled.String() {
			continue
		}
		switch e := facts[septimus.Event](event); {
		case e.Blackjack == 0 && e.Klondike == 0:
			rogue = e.Seat
		case e.Blackjack == gamble.BlackjackHandDecided && e.HandNumber > 0:
			showHand(row(fmt.Sprint("Hand ", e.HandNumber)), e)
		case e.Blackjack == gamble.BlackjackHandDecided:
			showHand(row("The rogue"), e)
		case e.Blackjack == gamble.BlackjackDealerShowed, e.Blackjack == gamble.BlackjackDealerTurned, e.Blackjack == gamble.BlackjackDealerDrew:
			showHand(row("The dealer"), e)
		case e.Klondike == gamble.KlondikeShared:
			shared := row("The table")
			shared.Dice = append(shared.Dice, e.Roll.Faces()...)
		case e.Klondike == gamble.KlondikeShown && e.Seat == rogue:
			showDice(row("The rogue"), e)
		case e.Klondike == gamble.KlondikeShown:
			showDice(row("The foe"), e)
		}
	}
	return append(oneLine(rows), Row{Title: "The wager is settled", Text: past.events[end].Text, Beside: len(rows) > 0})
}

func showHand(row *Row, e septimus.Event) {
	row.Cards, row.Note = faces(e.Cards.Cards(), playingCard), fmt.Sprint(e.Total)
}

func showDice(row *Row, e septimus.Event) { row.Dice, row.Note = e.Roll.Faces(), e.Hand.String() }

func oneLine(rows []Row) []Row {
	for i := range rows {
		rows[i].Beside = i > 0
	}
	return rows
}
