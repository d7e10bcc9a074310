package games

import (
	"fmt"
	"strconv"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

const (
	ruin      = "The ruin"
	duel      = "The duel"
	tollTower = "The toll tower"
)

var skirmishGame = game{
	about: About{
		Title:    "Skirmish",
		Summary:  "You command the blue models, in a battle fought with tarot cards.",
		Variants: []string{ruin, duel, tollTower},
		Example:  "move toward A",
		Rules:    "docs/rules/skirmish.html",
		MapKey: "Diamonds are objectives, and darker terrain is higher. A hero has a gold rim, a pale model has acted, and a cross has fallen. " +
			"Dots are one move away and small rings two. A dashed ring is the range of a shot.",
		Terms: []Term{
			term("One model's two actions. The sides take turns to activate a model, and each model is activated once in a turn.", "Activation", "activate"),
			term("A place to claim, with an action, from next to it. Whoever holds more after the last turn wins.", "Objective"),
			term("Your whole force's effort for this turn. Each chip that you bid is a wound if you win the trick, and is spent either way.", "Chip"),
			term("One card or roll, the lead, against another, the answer. An answer in another suit loses, unless it is a trump.", "Trick", "lead", "answer"),
			term("A dark card with a star. It beats every suit and every roll, and loses only to a higher trump.", "Trump"),
			term("The winning card or roll must be above this number to wound.", "Armour"),
			term("A model whose dice have a suit. It may play a card from your hand in place of a roll.", "Hero", "heroes"),
			term("The long edge of a tarot card, with which this game measures.", "Card length"),
		},
		HowToPlay: []string{
			"Click one of your models to activate it. It has two actions, with which to move, shoot or claim an objective.",
			"Point at a place or an objective to see the route, and click to set out. Click a foe for what you can do to it. On a touch screen, tap and then confirm.",
			"Models that meet fight. Bid chips, then play a card or roll the model's dice. Whoever wins the trick can wound.",
			"Each turn refills your hand and replaces your chips, so unspent chips are lost.",
			"Remove every foe to win, or hold more objectives after the last turn. If those are equal, whoever dealt more wounds wins.",
		},
	},
	start: func(r dice.Rand, setup Setup) (match.Match, error) {
		return startSkirmish(r, skirmish.Rules{}, setup)
	},
	startV1:  startSkirmishV1,
	load:     match.Load[skirmish.Game],
	opponent: seeded(skirmish.Opponent{}.Choose),
	headings: []string{skirmish.TurnBegan.String()},
	look:     viewed[skirmish.View]{table: skirmishTable, hint: opponentsHint(skirmish.Opponent{}.Choose), point: skirmishPoint},
}

func startSkirmish(r dice.Rand, rules skirmish.Rules, setup Setup) (match.Match, error) {
	var scenario skirmish.Scenario
	switch {
	case setup.File != nil:
		var err error
		if scenario, err = skirmish.ParseScenario(setup.File); err != nil {
			return match.Match{}, err
		}
	case setup.Name == duel:
		scenario = skirmish.Duel()
	case setup.Name == tollTower:
		scenario = skirmish.TollTower()
	default:
		scenario = skirmish.Ruin()
	}
	first, err := rules.Start(r, scenario)
	return match.New(first), err
}

func skirmishTable(v skirmish.View, past history) Table {
	hand := Row{Title: "Your hand", Counters: []Counter{{"chips", v.Player(v.Seat()).Chips}}}
	hand.Cards = faces(v.Hand().Cards(), func(c deck.Tarot) Card {
		card := skirmishCard(c)
		if play := skirmish.PlayCard(c); v.Check(play) == nil {
			card.Moves = []string{play.String()}
		}
		return card
	})
	return Table{
		Clock: fmt.Sprintf("Turn %d of %d", v.Round(), v.Rules().Turns),
		Map:   diagram.Overlay{LargeLabels: true}.SVG(v), Sides: skirmishSides(v), Rows: trickRows(past), Hands: []Row{hand},
	}
}

// trickRows shows the latest trick since the person's move, with why it was won, or its lead if
// that awaits an answer.
func trickRows(past history) (rows []Row) {
	played := skirmish.Played.String()
	last, ok := past.lastRecent(played)
	if !ok {
		return nil
	}
	first := last
	if last > 0 && kind(past.events[last-1]) == played {
		first--
	}
	for _, event := range past.events[first : last+1] {
		e := facts[struct {
			Name  string
			Cards []deck.Tarot
			Dice  []int
			Value int
			Suit  deck.TarotSuit
		}](event)
		row := Row{Title: e.Name, Cards: faces(e.Cards, skirmishCard), Dice: e.Dice}
		if len(e.Cards) == 0 {
			row.Note = skirmish.Play{Total: e.Value, Suit: e.Suit}.String()
		}
		rows = append(rows, row)
	}
	if last+1 < len(past.events) {
		rows = append(rows, Row{Title: "The last trick", Text: past.events[last+1].Text})
	}
	return oneLine(rows)
}

func skirmishCard(c deck.Tarot) Card {
	card := Card{Name: c.String(), Corner: strconv.Itoa(skirmish.Play{Card: c}.Value()), Symbol: "trump", Caption: c.String()}
	if c.Suit().Valid() {
		card.Symbol = c.Suit().String()
	}
	return card
}
