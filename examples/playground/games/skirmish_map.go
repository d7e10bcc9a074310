package games

import (
	"fmt"

	"github.com/houserules/houserules/skirmish"
	"github.com/houserules/houserules/skirmish/diagram"
)

func skirmishSides(v skirmish.View) []Side {
	sides := make([]Side, 2)
	for seat := range sides {
		p := v.Player(seat)
		if seat == v.Seat() {
			p.Name += " (you)"
		}
		sides[seat].Title = fmt.Sprintf("%s · %s · %s · %s dealt",
			p.Name, count(p.Objectives, "objective"), count(p.Chips, "chip"), count(p.WoundsDealt, "wound"))
	}
	active, _ := v.Active()
	for _, p := range v.Pieces() {
		if p.Wounds == 0 {
			continue
		}
		note := fmt.Sprintf("%d/%d wounds", p.Wounds, p.Model.Wounds)
		if !p.Ready && p.ID != active {
			note += ", has acted"
		}
		sides[p.Seat].Pieces = append(sides[p.Seat].Pieces, Piece{ID: int(p.ID), Name: p.Model.Name, Note: note, Active: p.ID == active})
	}
	return sides
}

// skirmishPoint says what a click on a model, an objective or a place would do.
func skirmishPoint(v skirmish.View, spot Spot) Offer {
	if piece, ok := v.Piece(skirmish.ModelID(spot.Piece)); ok {
		return pointAtModel(v, piece)
	}
	if v.Phase() != skirmish.Acting {
		return Offer{}
	}
	for _, marker := range v.Markers() {
		if marker.ID.String() == spot.Objective {
			offer := Offer{Text: capitalise(marker.Name) + ".", Moves: buttons(v, skirmish.Claim(marker.ID)), AtOnce: true}
			return withRoute(offer, v, skirmish.ToObjective(marker.ID))
		}
	}
	return withRoute(Offer{AtOnce: true}, v, skirmish.ToPlace(skirmish.Point{X: spot.X, Y: spot.Y}))
}

func pointAtModel(v skirmish.View, p skirmish.Piece) Offer {
	offer := Offer{
		Text:   p.String() + ".",
		Moves:  buttons(v, skirmish.Activate(p.ID), skirmish.Fight(p.ID), skirmish.Shoot(p.ID)),
		AtOnce: p.Seat == v.Seat(),
	}
	if v.Phase() != skirmish.Acting || p.Seat == v.Seat() {
		offer.Map = diagram.Overlay{Reach: p.ID, LargeLabels: true}.SVG(v)
		return offer
	}
	if err := v.Check(skirmish.Shoot(p.ID)); err != nil {
		offer.Text += " " + refusal(err)
	}
	return withRoute(offer, v, skirmish.ToFoe(p.ID))
}

// withRoute adds to an offer the active model's way to a goal, and its first step.
func withRoute(offer Offer, v skirmish.View, goal skirmish.Goal) Offer {
	active, _ := v.Active()
	route, err := v.Route(active, goal)
	if err != nil {
		offer.Text += " " + refusal(err)
		return offer
	}
	if len(route.Steps) == 0 {
		return offer
	}
	offer.Map = diagram.Overlay{Route: route, LargeLabels: true}.SVG(v)
	last := route.Steps[len(route.Steps)-1]
	offer.Text += fmt.Sprintf(" The way takes %s, in %s.", count(len(route.Steps), "move"), count(last.Activation, "activation"))
	if next := route.Next(); next.Kind() == skirmish.TravelMove {
		for _, step := range buttons(v, next) {
			if len(route.Steps) > 1 { // the move's own label may name another goal that lies that way
				step.Label = "Take the first step"
			}
			offer.Moves = append(offer.Moves, step)
		}
	} else {
		offer.Text += " The first needs two actions."
	}
	return offer
}
