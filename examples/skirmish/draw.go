package main

import (
	"fmt"
	"strings"

	"github.com/houserules/houserules/examples/internal/table"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

func drawAll(v skirmish.View) string { return diagram.Text(v) + "\n" + v.String() }

// draw shows the map between activations, and a player's chips and cards in a close combat.
func draw(v skirmish.View) string {
	if _, ok := v.Combat(); ok {
		var hand []string
		for card := range v.Hand().All() {
			hand = append(hand, fmt.Sprintf("%v (%d)", card, skirmish.Play{Card: card}.Value()))
		}
		return fmt.Sprintf("Your chips: %d. Your hand: %s.", v.Player(v.Seat()).Chips, strings.Join(hand, ", "))
	}
	if v.Phase() == skirmish.Activating {
		return diagram.Text(v)
	}
	return ""
}

// picture draws the first activation of each turn, and the end.
func picture(pictures *table.Pictures, m match.Match) error {
	v, _ := match.View[skirmish.View](m, match.Spectator)
	name := fmt.Sprintf("turn-%d.svg", v.Round())
	if _, playing := m.Turn(); !playing {
		name = "end.svg"
	} else if v.Phase() == skirmish.Activating {
		return nil
	}
	return pictures.Write(name, func() string { return diagram.Overlay{Route: shortestRoute(v)}.SVG(v) })
}

// shortestRoute returns the active model's route to the nearest objective that its side does not
// hold, if there is one.
func shortestRoute(v skirmish.View) (shortest skirmish.Route) {
	active, _ := v.Active()
	p, _ := v.Piece(active)
	for _, marker := range v.Markers() {
		route, err := v.Route(active, skirmish.ToObjective(marker.ID))
		if err == nil && marker.Holder != p.Seat && (shortest.Model == 0 || len(route.Steps) < len(shortest.Steps)) {
			shortest = route
		}
	}
	return shortest
}
