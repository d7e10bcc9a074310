package games

import (
	"fmt"

	"github.com/houserules/houserules/septimus"
)

func septimusSides(v septimus.View) []Side {
	sides := make([]Side, 2)
	for seat := range sides {
		name, tokens := v.Side(seat)
		sides[seat].Title = name + " · " + count(tokens, "token")
	}
	for _, p := range v.Pieces() {
		if p.Fate == septimus.Standing {
			piece := Piece{ID: int(p.ID), Name: p.Figure.Name, Note: v.Condition(p.ID), Active: p.ID == v.Actor()}
			sides[p.Side].Pieces = append(sides[p.Side].Pieces, piece)
		}
	}
	return sides
}

// septimusPoint says what a click on a figure or a hex would do.
func septimusPoint(v septimus.View, spot Spot) Offer {
	if piece, ok := v.Piece(septimus.ID(spot.Piece)); ok {
		return pointAtFigure(v, piece)
	}
	hex := septimus.Hex{X: spot.X, Y: spot.Y}
	offer := Offer{AtOnce: true}
	for _, m := range v.AppendMoves(nil) {
		if (m.Kind == septimus.TravelMove || m.Kind == septimus.SlideMove) && m.To == hex {
			offer.Moves = append(offer.Moves, buttons(v, m)...)
			offer.Hexes, offer.Route = []string{hex.String()}, hexNames(v.Route(hex))
		}
	}
	if err := v.Check(septimus.Move{Kind: septimus.TravelMove, To: hex}); err != nil && offer.Moves == nil {
		offer.Text = refusal(err)
	}
	return offer
}

func pointAtFigure(v septimus.View, p septimus.Piece) Offer {
	offer := Offer{Text: fmt.Sprintf("%v. It has %s.", p.Figure, v.Condition(p.ID)), Hexes: hexNames(v.Reach(p.ID))}
	for _, m := range v.AppendMoves(nil) {
		if m.Target == p.ID && m.Kind != septimus.SlideMove {
			offer.Moves = append(offer.Moves, buttons(v, m)...)
		}
	}
	if p.Side == personsSide {
		return offer
	}
	if err := v.Check(septimus.Move{Kind: septimus.AttackMove, Target: p.ID}); err != nil {
		offer.Text += " " + refusal(err)
	}
	if m, ok := v.Approach(p.ID); ok {
		offer.Moves, offer.Route = append(offer.Moves, buttons(v, m)...), hexNames(v.Route(m.To))
	}
	return offer
}

func hexNames(hexes []septimus.Hex) []string {
	var names []string
	for _, hex := range hexes {
		names = append(names, hex.String())
	}
	return names
}
