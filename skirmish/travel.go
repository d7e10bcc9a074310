package skirmish

// A problem is what stops a model's move. Suggesting moves tries a great many that
// fail, so a problem is a number, which checkTravel words only when a player asks.
type problem uint8

const (
	noProblem problem = iota
	standingStill
	offTheTable
	outOfReach
	tooFewActions
	blockInTheWay
	foeInTheWay
	placeTaken
)

// A straightMove is one move of a model, measured along the line from centre to centre.
type straightMove struct {
	end     Base
	actions int     // that it takes
	other   ModelID // the model that is in the way, if one is
}

// measure returns a model's move to a point, and what stops it if the model has the
// given actions left (S25 to S28). It looks at each block twice at most, and each model once.
func (g *Game) measure(id ModelID, to Point, actions int) (straightMove, problem) {
	f, from := g.field, g.figure(id).base
	m := straightMove{end: Base{At: to, Diameter: from.Diameter}}
	if to == from.At {
		return m, standingStill
	}
	if f.scenario.Table.overhang(m.end) > 0 {
		return m, offTheTable
	}
	m.end = f.place(from, to)
	m.actions = f.rules.Ruler.actions(from, m.end)
	switch {
	case m.actions == 0:
		return m, outOfReach
	case m.actions > actions:
		return m, tooFewActions
	case !f.terrain.clear(from, m.end):
		return m, blockInTheWay
	}
	var why problem
	why, m.other = g.modelInTheWay(id, from, m.end, f.ids)
	return m, why
}

// modelInTheWay returns the first of some models that stops another's move, and how (S28).
func (g *Game) modelInTheWay(id ModelID, from, to Base, models []ModelID) (problem, ModelID) {
	side := g.field.seatOf(id)
	for _, other := range models {
		switch o := g.figure(other); {
		case other == id || o.wounds == 0:
		case o.base.overlaps(to):
			return placeTaken, other
		case g.field.seatOf(other) != side && o.base.crossedBy(from.At, to.At):
			return foeInTheWay, other
		}
	}
	return noProblem, 0
}

// moveLength returns how far a model's centre goes in a level move, rounded down.
func (g *Game) moveLength(id ModelID) int {
	return root(g.field.rules.Ruler.stride(0).gapSquared) + g.figure(id).base.Diameter
}

// checkTravel returns how many actions a move takes, or why it cannot be made.
func (g *Game) checkTravel(id ModelID, to Point, actions int) (int, error) {
	from := g.figure(id).base
	switch m, why := g.measure(id, to, actions); why {
	case standingStill:
		return 0, illegal("%s is there already", g.model(id).Name)
	case offTheTable:
		return 0, illegal("the base would be %d mm over the edge of the table", g.field.scenario.Table.overhang(m.end))
	case outOfReach:
		return 0, g.field.rules.Ruler.whyNoMove(from, m.end)
	case tooFewActions:
		return 0, illegal("that changes height by %d mm, and with one action left the card reaches %d",
			abs(m.end.Height-from.Height), g.field.rules.Ruler.Short)
	case blockInTheWay:
		return 0, g.field.terrain.checkClear(from, m.end)
	case foeInTheWay:
		depth := g.figure(m.other).base.intrusion(func(b Base) bool { return b.crossedBy(from.At, to) })
		return 0, illegal("the way passes %d mm inside the base of %s", depth, g.model(m.other).Name)
	case placeTaken:
		depth := m.end.overlap(g.figure(m.other).base)
		return 0, illegal("the base would overlap that of %s by %d mm", g.model(m.other).Name, depth)
	default:
		return m.actions, nil
	}
}
