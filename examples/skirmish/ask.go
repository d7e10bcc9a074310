package main

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

const help = `Activate a model, and give it two actions: move, shoot, or claim an objective that it is near.
Moving near a foe starts a close combat, in which you bid chips and play cards.
Move straight, as in "move 310,420", or by a route: "move toward the bell", "move toward 7".
In the menu, "the bell (turn 3)" means that the route gets there in turn 3.`

func ask(c *demo.Console, v skirmish.View) (skirmish.Move, error) {
	q := demo.Question[skirmish.Move]{
		Moves: v.AppendMoves(nil), Check: v.Check, Describe: v.Label, Parse: v.ParseMove, Help: help,
		Map: diagram.Text(v), Details: v.String(), Prompt: v.Prompt(),
		Hint: func() string { return "The opponent would choose: " + v.Label(opponent.Choose(nil, v)) + "." },
	}
	if v.Phase() != skirmish.Activating { // within an activation, the map comes only when it is asked for
		q.Map, q.Details = "", q.Map+"\n"+q.Details
	}
	if _, ok := v.Combat(); ok {
		q.Prompt += fmt.Sprintf(" Your chips: %d. Your hand: %s.", v.Player(v.Seat()).Chips, hand(v))
	}
	return demo.Ask(c, q)
}

func hand(v skirmish.View) string {
	var cards []string
	for card := range v.Hand().All() {
		cards = append(cards, fmt.Sprintf("%v (%d)", card, skirmish.Play{Card: card}.Value()))
	}
	return strings.Join(cards, ", ")
}
