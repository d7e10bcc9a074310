package games

import (
	"fmt"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
)

var septimusTerms = []Term{
	term("Outside a wager, only the highest die of a roll counts, and each 6 after the first adds 1. So [2 6 6] is 7.", "Pool", "dice", "die"),
	term("The target number, which a roll must reach.", "TN"),
	term("The number that a roll must reach to hit this figure.", "Dodge"),
	term("Armour, which comes off the damage of each hit.", "Soak"),
	term("A roll to take one wound less, or to shake off a cleric's order.", "Save"),
	term("Each failed check is a step down: in communications, out of communications, out of command, out of control. Below the first, a figure is shaken.",
		"Morale", "communications", "out of command", "out of control"),
	term("A shaken figure rolls each round to fight, freeze or flee, and must do that, though a player character may ignore it. Out of command, a second die says how it freezes or flees. A leader can rally it, and healing helps too.", "Shaken", "reaction", "rally"),
	term("A point to spend on an extra die, a cleric's card or a rogue's stake.", "Tactics point"),
	term("A card always works, but if the roll for its cost fails, the other side gains a token. Any of its figures can take that as a tactics point.", "Token", "cost"),
	term("A rogue stakes tactics points on blackjack or Klondike. Each point won is a wound (backstab), a coin (pickpocket) or initiative (quicksilver).", "Wager"),
	term("An attack at the end of a move. A rider's charge makes its target check morale, and a figure that has braced strikes first.", "Charge", "brace", "braced", "mounted"),
	term("A free attack on a foe that moves away.", "Opportunity attack", "free attack"),
	term("A fight passes through three: Cardinal, Fixed and Mutable. Some figures roll more dice in one of them, and everyone checks morale as each begins.", "Phase"),
}

var septimusGame = game{
	about: About{
		Title:    "Septimus",
		Summary:  "You lead the blue side, in a fight of morale, magic and wagers.",
		Variants: []string{"The lair"},
		Example:  "attack 7",
		Rules:    "docs/rules/septimus.html",
		MapKey: "The figure to move has a dark outline, and can reach the pale hexes. A bar is wounds left, " +
			"a coloured ring is a shaken figure, and a tinted hex is in an aura.",
		Terms: septimusTerms,
		HowToPlay: []string{
			"Clear the field of foes to win. Figures take turns by initiative, and each may move and act, in either order.",
			"Click a pale hex to go there, or a figure for its numbers and all that you can do to it. On a touch screen, tap and then confirm.",
			"A cleric works magic by playing cards, and a rogue can wager against a foe at blackjack or Klondike.",
			"Figures check their morale as the fight turns, and shaken ones may not do as they are told.",
		},
	},
	start: func(r dice.Rand, setup Setup) (match.Match, error) {
		return startSeptimus(r, septimus.Rules{}, setup)
	},
	seats:    septimusSeats,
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

// personsSide is the side that the person leads.
const personsSide = 0

// septimusSeats returns that side's own seat, and those of its players if a scenario names any.
func septimusSeats(m match.Match, _ Setup) []int {
	seats := []int{personsSide}
	v, _ := match.View[septimus.View](m, match.Spectator)
	for _, p := range v.Pieces() {
		if p.Side == personsSide && !slices.Contains(seats, p.Seat) {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}

func septimusTable(v septimus.View, past history) Table {
	t := Table{Map: v.SVG(), Sides: septimusSides(v)}
	t.Clock = fmt.Sprintf("Round %d, in the %v phase", v.Round(), v.Clock().Phase)
	onCard := map[deck.Card][]string{}
	for _, m := range v.AppendMoves(nil) {
		if m.Kind == septimus.PlayMove {
			onCard[m.Card.Card] = append(onCard[m.Card.Card], m.String())
		}
		if m.Kind == septimus.LeaveMove {
			t.Risky = append(t.Risky, m.String())
		}
	}
	if g, ok := v.Gamble(); ok {
		t.Rows = gambleRows(v, g)
		return t
	}
	t.Rows = settledRows(v, past)
	for _, p := range v.Pieces() {
		cards, _ := v.Cards(p.ID)
		face := func(c deck.Card) Card {
			card := playingCard(c)
			card.Note = v.CardNote(p.ID, c)
			if p.ID == v.Actor() {
				card.Moves = onCard[c]
			}
			return card
		}
		row := Row{Title: p.Figure.Name + "’s cards", Counters: []Counter{{"tactics points", p.Tactics}}}
		row.Cards = faces(append(cards.Hand.Cards(), cards.Aces.Cards()...), face)
		if cards.Aspects.Len() > 0 {
			row.Note = "in force: " + cards.Aspects.String()
		}
		if p.Side == personsSide && p.Fate == septimus.Standing && len(row.Cards) > 0 {
			t.Hands = append(t.Hands, row)
		}
	}
	return t
}
