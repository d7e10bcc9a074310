package games

import (
	"fmt"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
)

var septimusGame = game{
	about: About{
		Title:    "Septimus",
		Summary:  "You lead the blue side, in a fight of morale, magic and wagers.",
		Variants: []string{"The lair"},
		Example:  "attack 7",
		HowToPlay: []string{
			"Figures take turns by initiative, and the one to move has a dark outline. It may move and act, in either order.",
			"Point at a pale hex to see the route, and click to go there; a tinted hex is in an aura. Click a figure for all that you can do to it, or point at one to see its reach.",
			"Click a cleric's card for the ways to play it. A rogue can wager against a foe at blackjack or Klondike.",
			"Figures check their morale as the fight turns, and shaken ones, which have a ring, may not do as they are told. Clear the field of foes to win.",
		},
	},
	start: func(r dice.Rand, setup Setup) (match.Match, error) {
		return startSeptimus(r, septimus.Rules{}, setup)
	},
	startV1:  startSeptimusV1,
	load:     match.Load[septimus.Fight],
	opponent: seeded(septimus.Opponent{}.Choose),
	headings: []string{septimus.RoundBegan.String(), septimus.PhaseBegan.String()},
	look:     viewed[septimus.View]{table: septimusTable, hint: opponentsHint(septimus.Opponent{}.Choose), point: septimusPoint},
}

func startSeptimus(r dice.Rand, rules septimus.Rules, setup Setup) (_ match.Match, err error) {
	scenario := septimus.Lair()
	if setup.File != nil {
		if scenario, err = septimus.ParseScenario(setup.File); err != nil {
			return match.Match{}, err
		}
	}
	first, err := rules.Start(r, scenario)
	return match.New(first), err
}

func septimusTable(v septimus.View, _ []match.Event) Table {
	t := Table{Map: v.SVG(), Sides: septimusSides(v)}
	t.Clock = fmt.Sprintf("Round %d, in the %v phase", v.Round(), v.Clock().Phase)
	onCard := map[deck.Card][]string{}
	for _, m := range v.AppendMoves(nil) {
		if m.Kind == septimus.PlayMove {
			onCard[m.Card.Card] = append(onCard[m.Card.Card], m.String())
		}
	}
	if g, ok := v.Gamble(); ok {
		t.Rows = gambleRows(g)
		return t
	}
	for _, p := range v.Pieces() {
		cards, _ := v.Cards(p.ID)
		face := func(c deck.Card) Card {
			card := playingCard(c)
			if p.ID == v.Actor() {
				card.Moves = onCard[c]
			}
			return card
		}
		row := Row{Title: p.Figure.Name, Counters: []Counter{{"tactics", p.Tactics}}}
		row.Cards = faces(append(cards.Hand.Cards(), cards.Aces.Cards()...), face)
		if cards.Aspects.Len() > 0 {
			row.Note = "in force: " + cards.Aspects.String()
		}
		if p.Seat == v.Seat() && p.Fate == septimus.Standing && len(row.Cards) > 0 {
			t.Rows = append(t.Rows, row)
		}
	}
	return t
}

// gambleRows lays out a wager as the page of its own game does.
func gambleRows(g septimus.Gamble) []Row {
	if _, playing := g.Blackjack.Turn(); playing {
		return blackjackRows(g.Blackjack)
	}
	return klondikeRows(g.Klondike)
}
