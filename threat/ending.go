package threat

// An ending is how a Game ended. It is empty until then.
type ending string

const (
	finished  ending = "finished"  // every encounter was won
	defeated  ending = "defeated"  // a fight was not won, or no hero was left able
	abandoned ending = "abandoned" // the referee ended it early
)

// endingNow returns what ending the Adventure at once would come to (T53).
func (g *Game) endingNow() ending {
	switch {
	case g.begun == len(g.plan.encounters) && g.round == 0 && !g.lost:
		return finished
	case g.lost || g.table.heroesAble() == 0:
		return defeated
	}
	return abandoned
}

// endsEarly reports whether to end the Adventure now would cut it short.
func (g *Game) endsEarly() bool { return g.endingNow() == abandoned }

// Score returns a seat's result once the Adventure has ended. Every hero has 1 if the party won
// each encounter, -1 if it was beaten, and 0 if the referee ended it early (T53). The referee has
// the opposite.
func (g Game) Score(seat int) float64 { return g.scoreOf(g.ending, seat) }

// ResignScores returns each seat's score if a seat resigns now, or nil for any other number. A
// hero resigns for the whole party. Once the Adventure has ended they are its scores.
func (g Game) ResignScores(seat int) []float64 {
	end := defeated
	switch {
	case seat < 0 || seat >= g.Seats():
		return nil
	case g.phase() == over:
		end = g.ending
	case seat == RefereeSeat:
		end = finished
	}
	scores := make([]float64, g.Seats())
	for i := range scores {
		scores[i] = g.scoreOf(end, i)
	}
	return scores
}

func (g *Game) scoreOf(end ending, seat int) float64 {
	switch {
	case seat < 0 || seat > len(g.table.heroes) || end != finished && end != defeated:
		return 0
	case (end == finished) == (seat == RefereeSeat):
		return -1
	}
	return 1
}
