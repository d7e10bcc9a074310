package main

import "github.com/houserules/houserules/skirmish"

// shortestRoute returns the active model's route to the nearest objective that its side does not hold, if any.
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
