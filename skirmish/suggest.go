package skirmish

import (
	"cmp"
	"slices"
)

// How many moves of each sort AppendMoves lists for an active model. With End and
// one move away from the nearest foe, they add up to maxMoves.
const (
	listedClaims     = 5
	listedShots      = 8
	listedObjectives = 3
	listedFoes       = 3
	listedHeights    = 2
	listedCovers     = 2
)

// A purpose is why a place is suggested.
type purpose uint8

const (
	toObjective purpose = iota + 1
	toFoe
	toHeight
	toCover
	fromFoe
)

// A suggestion is a legal move, with what it heads for or away from.
type suggestion struct {
	end     Base
	actions int
	purpose purpose
	subject int // an objective's or a model's ID, or a block's index
	toGo    int // roughly how many actions it is from there to the objective or the foe
}

// A heading is how suggestions make for something that has terrain in the way.
type heading bool

const (
	straight heading = false // as the crow flies, with a swerve if need be
	byRoute  heading = true
)

func (g *Game) appendActions(dst []Move, how heading) []Move {
	at := g.figure(g.active).base
	claims := make([]candidate, 0, maxObjectives)
	for i, goal := range g.field.goals {
		if int(g.holders[i]) != g.seat && g.field.inContact(at, goal) {
			claims = append(claims, candidate{i + 1, at.At.to(goal.At)})
		}
	}
	for _, c := range nearest(claims, listedClaims) {
		dst = append(dst, Claim(ObjectiveID(c.id)))
	}
	shots := make([]candidate, 0, maxModels)
	for id, foe := range g.standing(1 - g.seat) {
		if g.canPayForShot() && g.field.inSight(at, foe.base, g.model(g.active).Ranged.Range) {
			shots = append(shots, candidate{int(id), at.At.to(foe.base.At)})
		}
	}
	for _, c := range nearest(shots, listedShots) {
		dst = append(dst, Shoot(ModelID(c.id)))
	}
	s := g.suggest(how)
	first := len(dst)
	for _, place := range s.found[:s.n] {
		if m := MoveTo(place.end.At); !slices.Contains(dst[first:], m) {
			dst = append(dst, m)
		}
	}
	return append(dst, End())
}

// suggestions collects the places that the active model might want to go, in found[:n].
// One place may be there with several purposes.
type suggestions struct {
	at      Base
	how     heading
	lengths [3]int // from centre to centre, for each way of laying the card
	found   [listedObjectives + listedFoes + listedHeights + listedCovers + 1]suggestion
	n       int
}

func (g *Game) suggest(how heading) suggestions {
	at, card := g.figure(g.active).base, g.field.rules.Ruler
	s := suggestions{at: at, how: how}
	for i, rise := range [...]int{0, card.Short, card.Long} {
		s.lengths[i] = root(card.stride(rise).gapSquared) + at.Diameter
	}
	radius := (at.Diameter + 1) / 2

	goals := make([]candidate, 0, maxObjectives)
	for i, goal := range g.field.goals {
		goals = append(goals, candidate{i + 1, at.At.to(goal.At)})
	}
	for _, c := range nearest(goals, listedObjectives) {
		s.approach(g, g.field.goals[c.id-1], radius+card.Short/3, toObjective, c.id, true)
	}

	foes := make([]candidate, 0, maxModels)
	for id, foe := range g.standing(1 - g.seat) {
		foes = append(foes, candidate{int(id), at.At.to(foe.base.At)})
	}
	for i, c := range nearest(foes, listedFoes) {
		foe := g.figure(ModelID(c.id)).base
		s.approach(g, foe, radius+foe.Diameter/2+card.Short/3, toFoe, c.id, i == 0) // each route to a foe costs a survey
	}

	closest := nearest(foes, 1)[0].id
	threat := g.figure(ModelID(closest)).base.At
	heights, covers := make([]candidate, 0, maxBlocks), make([]candidate, 0, maxBlocks)
	for i := range g.field.terrain {
		b := &g.field.terrain[i]
		if rise := b.Height - at.Height; rise > 0 {
			way := at.At.to(b.nearest(at.At, 0))
			covers = append(covers, candidate{i, way})
			if card.stride(rise).actions > 0 {
				heights = append(heights, candidate{i, way})
			}
		}
	}
	for _, c := range nearest(heights, listedHeights) {
		top := g.field.place(at, g.field.terrain[c.id].nearest(at.At, radius))
		if how == straight || g.field.terrain.clear(at, top) {
			s.head(g, at.At.to(top.At), 0, toHeight, c.id)
		}
	}
	for _, c := range nearest(covers, listedCovers) {
		s.head(g, at.At.to(behind(&g.field.terrain[c.id], threat, radius)), 0, toCover, c.id)
	}
	s.head(g, threat.to(at.At).scaled(maxLength, threat.to(at.At).length()), 0, fromFoe, closest)
	return s
}

// behind returns a place just beyond a block, as seen from a threat.
func behind(b *Block, threat Point, radius int) Point {
	return b.nearest(b.middle().plus(threat.to(b.middle())), -radius)
}

// approach suggests a move toward an objective or a foe, which stops a distance short of its
// centre. It goes straight if that leaves an open way, and otherwise follows a route, if it may.
func (s *suggestions) approach(g *Game, target Base, short int, why purpose, subject int, mayRoute bool) {
	n := s.n
	s.head(g, s.at.At.to(target.At), short, why, subject)
	if s.how == straight {
		return
	}
	if g.field.inContact(s.at, target) {
		s.n = n // it is there already
		return
	}
	if move := &s.found[n]; s.n > n && g.leadsOn(move, target) {
		if !g.field.inContact(move.end, target) {
			gap := move.end.At.to(target.At).length() - (s.at.Diameter+target.Diameter)/2 - g.field.rules.Ruler.Short
			move.toGo = 1 + max(gap, 0)/s.lengths[0]
		}
		return
	}
	if !mayRoute {
		s.n = n
		return
	}
	landmark := target
	if why == toFoe {
		landmark = g.landmark(target)
	}
	next, known := g.nextSignpost(target, landmark)
	if known {
		s.n = n // the straight move stays only as a guess
	}
	if 0 < next.actions && next.actions <= g.actions {
		next.purpose, next.subject = why, subject
		s.add(next)
	}
}

// leadsOn reports whether a straight move reaches its target, or ends on the ground with nothing
// higher than a step between. On the way to an objective it must not start a fight.
func (g *Game) leadsOn(move *suggestion, target Base) bool {
	if move.purpose == toObjective && g.meetsFoe(g.active, move.end, g.field.ids) {
		return false
	}
	level := move.end.Height == 0 && target.Height <= g.field.rules.Ruler.Short
	return level && g.field.terrain.clear(move.end, target) || g.field.inContact(move.end, target)
}

// suggested returns a legal move of the active model, with its first purpose if AppendMoves lists
// it.
func (g *Game) suggested(m Move) (_ suggestion, listed bool) {
	s := g.suggest(byRoute)
	for _, place := range s.found[:s.n] {
		if place.end.At == m.to {
			return place, true
		}
	}
	move, _ := g.measure(g.active, m.to, g.actions)
	return suggestion{end: move.end, actions: move.actions}, false
}

// swerves are the turns to try when the straight way is barred, as a cosine and
// a sine in thousandths: none, then about 22, 45 and 70 degrees to either side.
var swerves = [...]vector{{1000, 0}, {927, 374}, {927, -374}, {707, 707}, {707, -707}, {342, 939}, {342, -939}}

// head suggests the first legal move that goes along way, but stops a distance
// short of its end. It tries the longest and straightest first.
func (s *suggestions) head(g *Game, way vector, short int, why purpose, subject int) {
	whole := way.length() + 1 // rounded up, so that no move comes out too long
	wanted := whole - short
	if wanted <= 1 {
		return
	}
	for _, turn := range swerves {
		turned := vector{way.x*turn.x - way.y*turn.y, way.x*turn.y + way.y*turn.x}
		tried := 0
		for _, length := range s.lengths {
			length = min(length, wanted)
			if length == tried {
				continue
			}
			tried = length
			move, stopped := g.measure(g.active, s.at.At.plus(turned.scaled(length, 1000*whole)), g.actions)
			if stopped == noProblem {
				s.add(suggestion{end: move.end, actions: move.actions, purpose: why, subject: subject})
				return
			}
		}
	}
}

func (v vector) scaled(times, over int) vector {
	return vector{v.x * int64(times) / int64(over), v.y * int64(times) / int64(over)}
}

func (s *suggestions) add(place suggestion) {
	s.found[s.n] = place
	s.n++
}

// A candidate is something that the active model might head for, claim or shoot.
// Lists of them have a constant capacity, so that listing moves allocates nothing.
type candidate struct {
	id  int    // an objective's or a model's ID, or a block's index
	way vector // from the model to it
}

// nearest sorts the candidates, nearest first, and returns at most n.
func nearest(candidates []candidate, n int) []candidate {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.way.squared(), b.way.squared()) })
	return candidates[:min(n, len(candidates))]
}
