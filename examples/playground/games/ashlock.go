package games

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules/bot"
	"github.com/houserules/houserules/bot/expert"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/gamble/ashlock"
	"github.com/houserules/houserules/match"
)

const boldClaims = "With bold claims"

var ashlockGame = game{
	about: About{
		Title:    "Ashlock",
		Summary:  "You are Blue. Deploy an army in secret, and bluff about it.",
		Variants: []string{"The usual rules", boldClaims},
		Rules:    "docs/rules/ashlock.html",
		Terms: []Term{
			term("What both players stake. Each starts with 10, and the richer wins when one runs out of them or of cards.", "Resource"),
			term("Both armies are turned over, which happens only if neither player folds.", "Reveal"),
			term("Shown at a reveal to have committed less than your real cards cost. You lose the round whatever the totals, and pay twice that cost.", "Caught", "catch"),
			term("A false claim. It may scare the other player into folding, but if you lose the reveal you pay double.", "Bluff", "bluffing"),
			term("The number that a roll of a twenty-sided die (d20) must reach.", "DC"),
			term("A secret roll for a clue. Confident means that the claim seems true, and hesitant that it seems a bluff. A clue can be wrong.", "Read", "confident", "hesitant"),
		},
		HowToPlay: []string{
			"A card's number is its strength, and its cost is under it. Specials have no strength, and count as scouts in a claim.",
			"Scouts are worth 1 or 2, infantry 3 to 5, cavalry 6 to 8, and siege 9 or 10.",
			"In each round, put one to three cards face down, claim what they are, and commit resources.",
			"You may then make a Lore check and try to read Red, before you stand or fold.",
			"The higher army keeps its own stake and takes the loser's. A liar who loses pays double, and so does anyone caught committing less than their cards cost.",
			"When resources or cards run out, the richer player wins.",
			"With bold claims, a claim above the truth needs a Deception check.",
		},
	},
	start: func(r dice.Rand, setup Setup) (match.Match, error) {
		first, err := ashlock.Rules{Names: [2]string{"Blue", "Red"}, BoldClaims: setup.Name == boldClaims}.Start(r)
		return match.New(first), err
	},
	load:     match.Load[ashlock.Game],
	opponent: seeded(ashlock.Opponent{}.Choose),
	look:     viewed[ashlock.View]{table: ashlockTable, hint: ashlockHint},
}

func ashlockHint(ctx context.Context, r dice.Rand, v ashlock.View) (Offer, error) {
	m, err := expert.Ashlock(bot.Budget{Playouts: 300}).Choose(ctx, r, v)
	return Offer{Text: "The library's expert would play:", Moves: buttons(v, m)}, err
}

func ashlockTable(v ashlock.View, _ history) Table {
	me, foe := v.Seat(), 1-v.Seat()
	theirs := Row{Title: v.SeatName(foe), Note: claimed(v, foe), Cards: faceDown(v.DeploymentSize(foe)), Counters: []Counter{
		{"resources", v.Resources(foe)}, {"in hand", v.HandSize(foe)},
	}}
	ours := Row{Title: "Your army", Note: claimed(v, me), Beside: true, Cards: ashlockCards(v, v.Deployment().Cards())}
	hint, named := v.Reading()
	if hint != 0 {
		theirs.Note += "; seems " + hint.String()
	}
	if named != 0 {
		theirs.Note += "; you sense " + named.String()
	}
	if army := v.Deployment().Cards(); len(army) > 0 {
		ours.Counters = []Counter{{"to pay", v.Cost(army...)}}
	}
	t := Table{Clock: fmt.Sprint("Round ", v.Round()), Selections: map[string][]string{}}
	if result, ok := v.RoundResult(); ok && len(ours.Cards) == 0 {
		t.Remark = "The round before: " + result.String()
		theirs.Cards, theirs.Note = lastArmy(v, foe)
		ours.Cards, ours.Note = lastArmy(v, me)
	}
	hand := Row{
		Title:    "Your hand",
		Counters: []Counter{{"resources", v.Resources(me)}, {"in the deck", v.DeckSize()}},
		Cards:    ashlockCards(v, v.Hand().Cards()),
	}
	for i, c := range v.Hand().Cards() {
		if deploy := ashlock.Deploy(c); v.Check(deploy) == nil {
			hand.Cards[i].Moves = []string{deploy.String()}
		}
	}
	for _, m := range v.AppendMoves(nil) {
		if v.Caught(m) {
			t.Risky = append(t.Risky, m.String())
		}
		if v.Phase() == ashlock.AddPhase {
			for card := range m.Cards().All() {
				t.Selections[m.String()] = append(t.Selections[m.String()], card.String())
			}
		}
	}
	t.Rows = []Row{theirs, ours, hand}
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

// lastArmy returns the cards that a seat showed in the last round.
func lastArmy(v ashlock.View, seat int) (cards []Card, note string) {
	note = "in the round before"
	for _, e := range v.LastRound() {
		switch {
		case e.Seat != seat:
		case e.Kind == ashlock.Revealed, e.Kind == ashlock.Reinforced:
			cards = append(cards, ashlockCards(v, e.Cards)...)
		case e.Kind == ashlock.Folded:
			note = "folded in the round before"
		}
	}
	return cards, note
}

func ashlockCards(v ashlock.View, cards []ashlock.Card) []Card {
	return faces(cards, func(c ashlock.Card) Card {
		card := Card{Name: c.String(), Symbol: "special", Caption: c.Type().String(), Tag: fmt.Sprint("costs ", v.Cost(c))}
		if c.Type().IsUnit() {
			card.Corner, card.Symbol = strconv.Itoa(c.Value()), c.Type().String()
		} else {
			card.Note = v.CardNote(c)
		}
		return card
	})
}
