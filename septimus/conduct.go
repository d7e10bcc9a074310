package septimus

import (
	"math"
	"slices"

	"github.com/houserules/houserules/morale"
)

// This file finds on the map the targets and routes that a morale.Conduct names (F16, F23).

// free reports whether the figure does as its player likes.
func (p *piece) free() bool { return p.Conduct.Act == morale.Obey }

// keepsHead reports whether the figure can still spend points and play cards.
func (p *piece) keepsHead() bool {
	return p.free() || slices.Contains([]morale.Act{morale.Attack, morale.Hold, morale.FallBack}, p.Conduct.Act)
}

// forbidden returns the error for something that the active figure's conduct does not allow.
func (f *Fight) forbidden(action string) error {
	p := f.active()
	return illegal("%s cannot %s, and must %s", p.name(), action, f.duty(p, p.Conduct.Act))
}

// mustAct reports whether the active figure's conduct demands an attack or a move
// before its turn ends. One that may spend its action on defence need do neither.
func (f *Fight) mustAct() bool {
	return !f.active().Conduct.Manner().MayParry && (len(f.attackable()) > 0 || len(f.travelPaths()) > 0)
}

// targets returns whom a figure may attack, in reach or not: the first kind of target
// that its conduct names and the field has. With none, one that may shoot picks any foe.
func (f *Fight) targets(p *piece) []*piece {
	for _, kind := range p.Conduct.Targets() {
		if found := f.targetsOfKind(p, kind); len(found) > 0 {
			return found
		}
	}
	if p.Conduct.Manner().MayShoot {
		return f.roster.foes(p)
	}
	return nil
}

func (f *Fight) targetsOfKind(p *piece, kind morale.Target) []*piece {
	hated := func(foe *piece) bool { return foe.name() == p.Figure.Hates }
	switch kind {
	case morale.EngagedFoe:
		return f.roster.where(func(foe *piece) bool { return foe.Side != p.Side && p.distance(foe) == 1 })
	case morale.HatedFoeWithinCharge:
		return f.roster.where(func(foe *piece) bool { return hated(foe) && p.distance(foe) <= f.speed(p)+1 })
	case morale.HatedFoe:
		return f.roster.where(hated)
	case morale.NearestCreature:
		return nearest(f.roster.where(func(other *piece) bool { return other != p }), p.At)
	default:
		return nearest(f.roster.foes(p), p.At)
	}
}

// dictatedPaths returns the paths that go furthest along the first of a conduct's
// routes that leads anywhere, or along any of them if it may pick. A reckless figure
// takes the first such path, and one that falls back moves only once.
func (f *Fight) dictatedPaths(p *piece) []*path {
	manner, routes := p.Conduct.Manner(), p.Conduct.Routes()
	if len(routes) == 0 || manner.Disengages && f.turn.Moved {
		return nil
	}
	var all, allowed []*path
	for _, route := range routes {
		remaining := f.remaining(p, route)
		if route == morale.TowardFoe && remaining(p.At) == p.reach() {
			continue // it is there already, which spares the search
		}
		if all == nil {
			all = f.paths(p, f.speed(p))
		}
		best := least(all, func(way *path) int { return remaining(way.to) })
		if len(best) == 0 || remaining(best[0].to) >= remaining(p.At) {
			continue
		}
		if manner.Reckless {
			return best[:1]
		}
		allowed = append(allowed, best...)
		if !manner.MayPickRoute {
			break
		}
	}
	return slices.DeleteFunc(all, func(way *path) bool { return !slices.Contains(allowed, way) })
}

// remaining returns a measure of how far a hex is from the end of a route. Less is better.
func (f *Fight) remaining(p *piece, route morale.Route) func(Hex) int {
	field := f.field // so that the measure does not keep the whole fight
	toward := func(goals []*piece, reach int) func(Hex) int {
		return func(h Hex) int {
			if len(goals) == 0 || !field.contains(h) {
				return math.MaxInt
			}
			return max(gap(h, goals), reach)
		}
	}
	away := func(foes []*piece) func(Hex) int { return func(h Hex) int { return -gap(h, foes) } }

	switch leader := f.roster.leader(p); {
	case route == morale.TowardFoe:
		return toward(f.targets(p), p.reach())
	case route == morale.AwayFromNearestFoe:
		return away(nearest(f.roster.foes(p), p.At))
	case route == morale.ClearOfWorstFoes:
		return away(least(f.roster.foes(p), func(foe *piece) int { return -foe.Figure.Tier }))
	case route == morale.ToLeaderInSight:
		return toward(nearest(f.leadersInSight(p), p.At), 1)
	case route == morale.ToOwnLeader && leader != nil:
		return toward([]*piece{leader}, 1)
	default: // safety, which is also where a figure with no leader to run to goes
		return field.stepsToLeave
	}
}

func (f *Fight) leadersInSight(p *piece) []*piece {
	return f.roster.where(func(friend *piece) bool {
		return friend != p && friend.Side == p.Side && p.distance(friend) <= f.rules.sight() && f.roster.leads(friend)
	})
}

// attackers counts the foes next to a figure.
func (f *Fight) attackers(p *piece) (count int) {
	for foe := range f.roster.standing {
		if foe.Side != p.Side && p.distance(foe) == 1 {
			count++
		}
	}
	return count
}
