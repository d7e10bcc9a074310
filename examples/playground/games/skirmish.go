package games

import (
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

const (
	ruin      = "The ruin"
	duel      = "The duel"
	tollTower = "The toll tower"
)

type skirmishGame = driver[skirmish.Game, skirmish.View, skirmish.Move, skirmish.Event]

func skirmishDriver() *skirmishGame {
	choose := skirmish.Opponent{}.Choose
	return &skirmishGame{
		about: About{
			Title:    "Skirmish",
			Summary:  "You command the blue models, in a battle fought with tarot cards.",
			Variants: []string{ruin, duel, tollTower},
			Example:  "move toward A",
			HowToPlay: []string{
				"Click one of your models to activate it. It has two actions, with which to move, shoot or claim an objective.",
				"Point at a place, a foe or an objective to see the route, and click to set out. On a touch screen, tap and then confirm.",
				"Models that meet fight. Bid chips, then play a card or roll the model's dice. Whoever wins the trick can wound.",
				"Hold more objectives after the last turn to win.",
			},
		},
		start:  startSkirmish,
		parse:  skirmish.View.ParseMove,
		choose: choose,
		hint: func(r dice.Rand, v skirmish.View) (Offer, error) {
			return Offer{Text: opponentsHint, Buttons: []Button{skirmishButton(v, choose(r, v))}}, nil
		},
		table: skirmishTable,
		entry: func(e skirmish.Event) Entry {
			return Entry{Text: e.String(), Dice: e.Roll.Faces(), Heading: e.Kind == skirmish.TurnBegan}
		},
		point: skirmishPoint,
	}
}

func startSkirmish(r dice.Rand, setup Setup) (skirmish.Game, error) {
	var scenario skirmish.Scenario
	switch {
	case setup.File != nil:
		var err error
		if scenario, err = skirmish.ParseScenario(setup.File); err != nil {
			return skirmish.Game{}, err
		}
	case setup.Name == duel:
		scenario = skirmish.Duel()
	case setup.Name == tollTower:
		scenario = skirmish.TollTower()
	default:
		scenario = skirmish.Ruin()
	}
	return skirmish.Rules{BreakAway: true}.Start(r, scenario)
}

func skirmishTable(v skirmish.View, recent []skirmish.Event) Table {
	t := Table{Prompt: v.Prompt(), Map: diagram.SVG(v), Rows: append(lastPlays(recent), skirmishHand(v))}
	t.Sides = skirmishSides(v)
	for _, m := range v.AppendMoves(nil) {
		if m.Kind() != skirmish.CardMove {
			t.Buttons = append(t.Buttons, skirmishButton(v, m))
		}
	}
	return t
}

// lastPlays shows the cards and dice of the latest trick, or its lead if that awaits an answer.
func lastPlays(recent []skirmish.Event) []Row {
	var rows []Row
	over := false // whether the trick in rows has had all its plays
	for _, e := range recent {
		if e.Kind != skirmish.Played {
			over = true
			continue
		}
		if over {
			rows, over = nil, false
		}
		row := Row{Title: e.Name, Dice: e.Roll.Faces(), Beside: len(rows) > 0}
		if e.Play.Card.Valid() {
			row.Cards = []Card{skirmishCard(e.Play.Card)}
		} else {
			row.Note = e.Play.String()
		}
		rows = append(rows, row)
	}
	return rows
}

func skirmishHand(v skirmish.View) Row {
	moves := v.AppendMoves(nil)
	return Row{
		Title:    "Your hand",
		Counters: []Counter{{"chips", v.Player(player).Chips}},
		Cards: faces(v.Hand(), func(c deck.Tarot) Card {
			card := skirmishCard(c)
			if play := skirmish.PlayCard(c); slices.Contains(moves, play) {
				card.Buttons = []Button{skirmishButton(v, play)}
			}
			return card
		}),
	}
}

func skirmishCard(c deck.Tarot) Card { return tarotCard(c, skirmish.Play{Card: c}.Value()) }

func skirmishButton(v skirmish.View, m skirmish.Move) Button {
	b := Button{Move: m.String(), Label: capitalise(v.Label(m))}
	switch m.Kind() {
	case skirmish.TravelMove:
		b.Menu = "Places to go"
	case skirmish.EndMove:
		b.Label = "End the activation"
	}
	return b
}
