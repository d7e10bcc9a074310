package games

import (
	"fmt"
	"slices"

	"github.com/houserules/houserules/gamble"
	"github.com/houserules/houserules/septimus"
)

// gambleRows lays out a wager as the page of its own game does, on one line.
func gambleRows(v septimus.View, g septimus.Gamble) []Row {
	names := gamblers(v, g.Rogue, g.Foe)
	if g.Wager.Game == septimus.Blackjack {
		return oneLine(blackjackRows(g.Blackjack, names))
	}
	return oneLine(klondikeRows(g.Klondike, names))
}

// gamblers returns the names of a wager's two figures, by their seats in package gamble.
func gamblers(v septimus.View, rogue, foe septimus.ID) (names [2]string) {
	for seat, id := range [...]septimus.ID{gamble.RogueSeat: rogue, gamble.FoeSeat: foe} {
		p, _ := v.Piece(id)
		names[seat] = p.Figure.Name
	}
	return names
}

// settledRows lays out the last wager that was settled since the person's move, if there is one.
// The view does not keep it, so the cards and dice come from its events.
func settledRows(v septimus.View, past history) []Row {
	end, ok := past.lastRecent(septimus.Settled.String())
	if !ok {
		return nil
	}
	start := end
	for start > 0 && kind(past.events[start-1]) != septimus.Settled.String() {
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
	settled := facts[septimus.Event](past.events[end])
	names := gamblers(v, settled.Figure, settled.Target)
	rogue, foe := names[gamble.RogueSeat], names[gamble.FoeSeat]
	for _, event := range past.events[start:end] {
		if kind(event) != septimus.Gambled.String() {
			continue
		}
		switch e := facts[septimus.Event](event); {
		case e.Blackjack == gamble.BlackjackHandDecided && e.HandNumber > 0:
			showHand(row(fmt.Sprint("Hand ", e.HandNumber)), e)
		case e.Blackjack == gamble.BlackjackHandDecided:
			showHand(row(rogue), e)
		case e.Blackjack == gamble.BlackjackDealerShowed, e.Blackjack == gamble.BlackjackDealerTurned, e.Blackjack == gamble.BlackjackDealerDrew:
			showHand(row(foe), e)
		case e.Klondike == gamble.KlondikeShared:
			shared := row("The table")
			shared.Dice = append(shared.Dice, e.Roll.Faces()...)
		case e.Klondike == gamble.KlondikeShown && e.Seat == settled.Seat:
			showDice(row(rogue), e)
		case e.Klondike == gamble.KlondikeShown:
			showDice(row(foe), e)
		}
	}
	return append(oneLine(rows), Row{Title: "The wager is settled", Text: settled.Text, Beside: len(rows) > 0})
}

func showHand(row *Row, e septimus.Event) {
	row.Cards, row.Note = faces(e.Cards.Cards(), playingCard), fmt.Sprint(e.Total)
}

func showDice(row *Row, e septimus.Event) { row.Dice, row.Note = e.Roll.Faces(), e.Hand.String() }
