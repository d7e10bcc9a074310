package skirmish_test

import (
	"math"

	"github.com/houserules/houserules/skirmish"
)

// gridSearch returns the fewest actions in which model 1 can claim objective A, if it
// stops only at the points of a grid and never in close combat. ok is false if it cannot.
// It tries every move between two points, and shares no code with the routes but the ruler.
func gridSearch(v skirmish.View, grid int) (actions int, ok bool) {
	s, card, me := v.Scenario(), v.Rules().Ruler, v.Pieces()[0]
	touches := func(a, b skirmish.Base) bool {
		return apart(a.At, b.At) < 200 && card.CheckContact(a, b) == nil && v.Clear(a.At, b.At)
	}
	places := []skirmish.Base{me.Base}
	for y := 0; y <= s.Table.Depth; y += grid {
		for x := 0; x <= s.Table.Width; x += grid {
			b := base(x, y, slowHeight(s.Terrain, at(x, y)), me.Base.Diameter)
			free := 2*min(x, y, s.Table.Width-x, s.Table.Depth-y) >= b.Diameter
			for _, other := range v.Pieces()[1:] {
				free = free && 2*apart(b.At, other.Base.At) >= float64(b.Diameter+other.Base.Diameter) &&
					(other.Seat == me.Seat || !touches(b, other.Base))
			}
			if free {
				places = append(places, b)
			}
		}
	}
	farthest := float64(card.Diagonal() + 1 + me.Base.Diameter)
	reached, last := map[int][]skirmish.Base{0: {me.Base}}, 0
	times := make([]int, len(places))
	for time := 0; time <= last; time++ {
		for _, from := range reached[time] {
			if touches(from, v.Markers()[0].Base) {
				return time + 1, true
			}
			for i, to := range places {
				if times[i] != 0 && times[i] <= time+1 || apart(from.At, to.At) > farthest {
					continue
				}
				cost := gridMove(v, card, from, to)
				arrival := time + cost
				if cost == 2 {
					arrival += time % 2 // a double move waits for a new activation
				}
				if cost > 0 && (times[i] == 0 || arrival < times[i]) {
					times[i], reached[arrival], last = arrival, append(reached[arrival], to), max(last, arrival)
				}
			}
		}
	}
	return 0, false
}

func apart(a, b point) float64 { return math.Sqrt(float64((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y))) }

// gridMove returns the actions that a move of model 1 takes, or zero if it is illegal.
func gridMove(v skirmish.View, card skirmish.Ruler, from, to skirmish.Base) (actions int) {
	gap, rise := apart(from.At, to.At)-float64(from.Diameter), max(from.Height-to.Height, to.Height-from.Height)
	switch {
	case rise == 0 && gap <= math.Hypot(float64(card.Short), float64(card.Long)), rise <= card.Short && gap <= float64(card.Long):
		actions = 1
	case rise <= card.Long && gap <= float64(card.Short):
		actions = 2
	}
	if actions == 0 || from == to || !v.Clear(from.At, to.At) {
		return 0
	}
	for _, foe := range v.Pieces() {
		if foe.Seat == 1 && apart(from.At, foe.Base.At) < 250 && slowPassesInside(foe.Base, from.At, to.At) {
			return 0
		}
	}
	return actions
}
