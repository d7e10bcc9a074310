package expert

import (
	"math"

	"github.com/houserules/houserules/skirmish"
)

// quickAction picks one of the listed moves for the active model. It claims if it can, charges a
// foe that it is likely to beat, shoots with its last action, and otherwise makes for its goal.
func quickAction(v skirmish.View, moves []skirmish.Move) skirmish.Move {
	if moves[0].Kind() == skirmish.ClaimMove { // claims are listed first, and then shots
		return moves[0]
	}
	id, actions := v.Active()
	pieces, reach := v.Pieces(), v.Rules().Ruler.Short
	me := pieces[id-1]
	goal := destination(v, me, pieces)
	best, least := skirmish.End(), distance(me.Base.At, goal)-reach/2
	for _, m := range moves {
		if m.Kind() != skirmish.TravelMove {
			continue
		}
		foe, meets := foeNear(m.To(), me, pieces, reach)
		switch left := distance(m.To(), goal); {
		case meets && me.Model.Hero() && me.Model.Dice >= foe.Model.Dice && v.Player(me.Seat).Chips > 0:
			return m
		case left < least && (!meets || me.Model.Dice >= foe.Model.Dice):
			best, least = m, left
		}
	}
	if moves[0].Kind() == skirmish.ShootMove && (actions == 1 || best == skirmish.End()) {
		return moves[0]
	}
	return best
}

// destination returns the nearest objective, counting one that is held as further off, or the
// nearest foe if there are no objectives.
func destination(v skirmish.View, me skirmish.Piece, pieces []skirmish.Piece) (goal skirmish.Point) {
	least := math.MaxInt
	consider := func(at skirmish.Point, extra int) {
		if far := distance(me.Base.At, at) + extra; far < least {
			goal, least = at, far
		}
	}
	markers := v.Markers()
	for _, m := range markers {
		if m.Holder == me.Seat {
			consider(m.Base.At, heldPenalty*v.Rules().Ruler.Long)
		} else {
			consider(m.Base.At, 0)
		}
	}
	for _, p := range pieces {
		if len(markers) == 0 && p.Seat != me.Seat && p.Wounds > 0 {
			consider(p.Base.At, 0)
		}
	}
	return goal
}

// heldPenalty is how much further off a held objective counts, in long edges of the card.
const heldPenalty = 4

// foeNear guesses whom a model would have to fight at a place. It ignores the terrain.
func foeNear(at skirmish.Point, me skirmish.Piece, pieces []skirmish.Piece, reach int) (_ skirmish.Piece, ok bool) {
	for _, p := range pieces {
		if p.Seat != me.Seat && p.Wounds > 0 && distance(at, p.Base.At) <= reach+(me.Base.Diameter+p.Base.Diameter)/2 {
			return p, true
		}
	}
	return skirmish.Piece{}, false
}

func distance(a, b skirmish.Point) int {
	return int(math.Sqrt(float64((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y))))
}
