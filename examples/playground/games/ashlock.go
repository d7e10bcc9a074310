package games

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
)

const boldClaims = "With bold claims"

// ashlockNames are what the log calls the seats.
var ashlockNames = [...]string{player: "Blue", opponent: "Red"}

var ashlockPrompts = map[ashlock.Phase]string{
	ashlock.DeployPhase: "Click a card to put it face down.",
	ashlock.AddPhase:    "Select up to two more cards, or add nothing.",
	ashlock.ClaimPhase:  "Say what you have deployed, truly or not.",
	ashlock.CommitPhase: "Commit resources to the round.",
	ashlock.LorePhase:   "Make a Lore check, or pass.",
	ashlock.ReadPhase:   "Try to read Red, or pass.",
	ashlock.StandPhase:  "Stand for the reveal, or fold.",
}

var ashlockNotes = map[ashlock.Move]string{
	ashlock.RecallStratagems:  "help your next check",
	ashlock.PredictDeployment: "what could Red pay for?",
	ashlock.CountDeck:         "what is left to draw?",
	ashlock.Read:              "is Red bluffing?",
}

type ashlockGame = driver[ashlock.Game, ashlock.View, ashlock.Move, ashlock.Event]

func ashlockDriver() *ashlockGame {
	return &ashlockGame{
		about: About{
			Title:    "Ashlock",
			Summary:  "You are Blue. Deploy an army in secret, and bluff about it.",
			Variants: []string{"The usual rules", boldClaims},
			HowToPlay: []string{
				"In each round, put one to three cards face down, claim what they are, and commit resources.",
				"You may then make a Lore check and try to read Red, before you stand or fold.",
				"The higher army wins what was committed. A liar who loses pays double, and so does anyone caught committing less than their cards cost.",
				"When resources or cards run out, the richer player wins.",
				"With bold claims, a claim above the truth needs a Deception check.",
			},
		},
		start: func(r dice.Rand, setup Setup) (ashlock.Game, error) {
			return ashlock.Rules{BoldClaims: setup.Name == boldClaims}.Start(r)
		},
		parse:  byText[ashlock.View, ashlock.Move],
		choose: ashlock.Opponent{}.Choose,
		hint:   ashlockHint,
		table:  ashlockTable,
		entry:  func(e ashlock.Event) Entry { return Entry{Text: narrate(e)} },
	}
}

func narrate(e ashlock.Event) string { return e.Narrate(ashlockNames[0], ashlockNames[1]) }

func ashlockHint(r dice.Rand, v ashlock.View) (Offer, error) {
	m, err := expert.Ashlock(bot.Budget{Playouts: 300}).Choose(context.Background(), r, v)
	return Offer{Text: "The library's expert would play:", Buttons: []Button{ashlockButton(v, m)}}, err
}

func ashlockTable(v ashlock.View, recent []ashlock.Event) Table {
	theirs := Row{Title: "Red", Cards: faceDown(v.DeploymentSize(opponent)), Counters: []Counter{
		{"resources", v.Resources(opponent)}, {"in hand", v.HandSize(opponent)},
	}}
	ours := Row{Title: "Your army", Beside: true, Cards: faces(v.Deployment(), ashlockCard)}
	theirs.Note, ours.Note = claimed(v, opponent), claimed(v, player)
	hint, named := v.Reading()
	if hint != 0 {
		theirs.Note += "; seems " + hint.String()
	}
	if named != 0 {
		theirs.Note += "; you sense " + named.String()
	}
	if len(ours.Cards) == 0 {
		theirs.Cards, theirs.Note = lastArmy(v, opponent)
		ours.Cards, ours.Note = lastArmy(v, player)
	}
	t := Table{
		Prompt: fmt.Sprintf("Round %d. %s", v.Round(), ashlockPrompts[v.Phase()]),
		Rows:   []Row{theirs, ours, ashlockHand(v)},
	}
	if v.Phase() != ashlock.DeployPhase { // those moves are on the cards
		for _, m := range v.AppendMoves(nil) {
			t.Buttons = append(t.Buttons, ashlockButton(v, m))
		}
	}
	if v.Phase() == ashlock.GameOver {
		t.Prompt = narrate(recent[len(recent)-1])
	}
	return t
}

func claimed(v ashlock.View, seat int) string {
	var said []string
	if claim := v.Claim(seat); claim.Len() > 0 {
		said = append(said, "claimed "+claim.String())
	}
	if amount := v.Commitment(seat); amount > 0 {
		said = append(said, fmt.Sprint("committed ", amount))
	}
	return strings.Join(said, "; ")
}

// lastArmy returns the cards that a seat showed in the last round, and how it fared.
func lastArmy(v ashlock.View, seat int) (cards []Card, note string) {
	for _, e := range v.LastRound() {
		switch {
		case e.Kind == ashlock.Tied:
			note = "tied the last round"
		case e.Kind == ashlock.Won && e.Seat != seat && note == "":
			note = "lost the last round"
		case e.Seat != seat:
		case e.Kind == ashlock.Revealed, e.Kind == ashlock.Reinforced:
			cards = append(cards, faces(deck.Of(e.Cards...), ashlockCard)...)
		case e.Kind == ashlock.Folded:
			note = "folded in the last round"
		case e.Kind == ashlock.Won:
			note = fmt.Sprintf("won %d in the last round", e.Amount)
		}
	}
	return cards, note
}

func ashlockHand(v ashlock.View) Row {
	moves := v.AppendMoves(nil)
	return Row{
		Title:    "Your hand",
		Counters: []Counter{{"resources", v.Resources(player)}, {"in the deck", v.DeckSize()}},
		Cards: faces(v.Hand(), func(c ashlock.Card) Card {
			card := ashlockCard(c)
			card.Selectable = slices.Contains(moves, ashlock.Add(c))
			if deploy := ashlock.Deploy(c); slices.Contains(moves, deploy) {
				card.Buttons = []Button{plainButton(deploy)}
			}
			return card
		}),
	}
}

func ashlockButton(v ashlock.View, m ashlock.Move) Button {
	b := plainButton(m)
	b.Note = ashlockNotes[m]
	switch v.Phase() {
	case ashlock.AddPhase:
		for card := range m.Cards().All() {
			b.Cards = append(b.Cards, card.String())
		}
	case ashlock.ClaimPhase:
		b.Label = capitalise(m.Mix().String())
		if m.Mix() == v.Truth() {
			b.Note = "the truth"
		} else {
			b.Menu = "Bluff"
		}
	case ashlock.CommitPhase:
		if v.Cost(v.Deployment().Cards()...) == m.Amount() {
			b.Note = "your army's cost"
		}
	}
	return b
}

func ashlockCard(c ashlock.Card) Card {
	card := Card{Name: c.String(), Symbol: "special", Caption: c.Type().String()}
	if c.Type().IsUnit() {
		card.Corner, card.Symbol = strconv.Itoa(c.Value()), c.Type().String()
	}
	return card
}
