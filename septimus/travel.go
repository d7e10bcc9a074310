package septimus

import (
	"sync"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/sheet"
)

// speed returns how many hexes a figure can go in one move. Too great a load halves that (F36).
func (f *Fight) speed(p *piece) int {
	hexes := p.Figure.Speed + f.status(p).Speed
	return either(f.overloaded(p), (hexes+1)/2, hexes)
}

func (f *Fight) overloaded(p *piece) bool {
	return p.Goods.Load() > 0 && p.Goods.Load() > f.loadLimit(p)
}

// A pathMemo holds the answer of travelPaths for one position. A fight, its views and its next move
// all ask for it, but many positions never need it.
type pathMemo struct {
	once  sync.Once
	paths []*path
}

// travelPaths returns the paths that the active figure may take now. The caller must not change
// them.
func (f *Fight) travelPaths() []*path {
	f.memo.once.Do(func() { f.memo.paths = f.findTravelPaths() })
	return f.memo.paths
}

func (f *Fight) findTravelPaths() []*path {
	p := f.active()
	switch {
	case f.turn.spent():
		return nil
	case p.free():
		return f.paths(p, f.speed(p))
	}
	return f.dictatedPaths(p)
}

// pathFor returns the path that a move or a leaving takes among those allowed, or nil.
func (f *Fight) pathFor(m Move, allowed []*path) *path {
	var best *path
	for _, p := range allowed {
		fits := m.Kind == TravelMove && p.to == m.To || m.Kind == LeaveMove && !f.field.contains(p.to)
		if fits && (best == nil || p.risk < best.risk) {
			best = p
		}
	}
	return best
}

func (f *Fight) checkTravel(m Move) error {
	p := f.active()
	if m.Kind == TravelMove {
		if err := f.checkEmpty(m.To); err != nil {
			return err
		}
	}
	switch {
	case f.pathFor(m, f.travelPaths()) != nil:
		return nil
	case f.turn.spent():
		return illegal("%s no move left in this turn", p.does("has"))
	case f.pathFor(m, f.paths(p, f.speed(p))) != nil:
		return f.forbidden("go that way")
	case m.Kind == LeaveMove:
		return illegal("%s cannot get off the field in a move of %s", p.name(), countHexes(f.speed(p)))
	}
	return errOutOfReach(p, m.To, f.speed(p))
}

func errOutOfReach(p *piece, to Hex, steps int) error {
	if distance := p.At.Distance(to); distance > steps {
		return illegal("%v is %s from %s, who can go %d", to, countHexes(distance), p.name(), steps)
	}
	return illegal("foes block every way of %s from %s to %v", countHexes(steps), p.name(), to)
}

// checkEmpty returns an error unless a figure could stand in the hex.
func (f *Fight) checkEmpty(h Hex) error {
	if !f.field.contains(h) {
		return illegal("%v is off the field: %s", h, f.field.extent())
	}
	if p := f.roster.occupant(h); p != nil {
		return illegal("%s at %v", p.does("is"), h)
	}
	return nil
}

// travel moves the active figure hex by hex, unless an opportunity attack fells it on the way.
func (c *change) travel(m Move) {
	p, hexes := c.active(), c.pathFor(m, c.travelPaths()).hexes()
	c.turn.Acted = c.turn.Acted || c.turn.Moved // a second move is the action (F6)
	c.turn.Moved = true
	c.turn.Charging = (p.Figure.Mounted || !c.rules.Basic) && c.attackers(p) == 0
	if m.Kind == TravelMove {
		c.record(Event{Kind: Moved, Figure: p.ID, To: m.To}, "%s to %v.", p.does("moves"), m.To)
	}
	for _, p.At = range hexes[:len(hexes)-1] {
		c.provoke(p)
		if !p.standing() {
			return
		}
	}
	if m.Kind == LeaveMove {
		c.remove(Departed, p)
		return
	}
	p.At = m.To
}

// provoke gives each foe next to a figure its opportunity attack, as the figure leaves its hex (F10).
func (c *change) provoke(mover *piece) {
	for foe := range c.roster.standing {
		if mover.standing() && c.provokes(mover, mover.At, foe) {
			foe.Struck = true
			c.strike(foe, mover, blow{opportunity: true})
		}
	}
}

// provokes reports whether the active figure gives a foe an opportunity attack by leaving a hex.
func (f *Fight) provokes(mover *piece, from Hex, foe *piece) bool {
	ready := foe.Side != mover.Side && foe.At.Distance(from) == 1 && !foe.Struck && foe.Conduct.Manner().MayMelee
	return ready && !f.turn.Evading && !mover.Conduct.Manner().Disengages
}

// evasion returns the dice and the TN with which a figure evades (F10, F22).
func (f *Fight) evasion(p *piece) (pool dice.Pool, tn int) {
	return sheet.Pool(p.Figure.Primacies.Mutable + f.status(p).EvasionDice + p.boost()), p.usualTN(f.roster.worstThreat(p.Side))
}

func (f *Fight) checkEvade() error {
	switch p := f.active(); {
	case !p.free():
		return f.forbidden("evade")
	case f.turn.Moved:
		return illegal("%s must evade before moving", p.name())
	}
	return nil
}

func (c *change) evade() {
	p := c.active()
	pool, tn := c.evasion(p)
	e := rolled(Evaded, p, c.roll(pool), tn)
	c.turn.Evading, p.Boosted = e.Passed, false
	c.record(e, "%s to evade: %s.", p.does("tries"), e.verdict())
}
