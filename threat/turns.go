package threat

import "math/bits"

// maxRounds is when a fight that is going nowhere is given up (T47).
const maxRounds = 100

// advance finds who is next to play after a move, and ends any round or fight that is over.
func (g *Game) advance(c *change, r Rand) {
	for g.phase() == acting {
		goesOn := g.table.foesStanding() > 0 && g.table.heroesAble() > 0
		switch {
		case goesOn && g.acting > 0 && g.table.condition(g.acting) == Able:
			return
		case goesOn && g.yetToGo != 0:
			g.drawTurn(r)
		default:
			g.table.liftHindrances()
			g.nextRound(c)
		}
	}
	g.lost = g.lost && !g.won()
}

// drawTurn gives the turn to one of those who have not had it in this round (T46).
func (g *Game) drawTurn(r Rand) {
	rest := g.yetToGo
	for range r.IntN(bits.OnesCount64(rest)) {
		rest &= rest - 1
	}
	g.acting = bits.TrailingZeros64(rest)
	g.yetToGo &^= 1 << g.acting
}

func (g *Game) beginRound(c *change) {
	g.round++
	g.callReserves(c)
	g.yetToGo = 1<<(g.table.headcount()+1) - 2 // bits 1 to the headcount
	c.record(Event{Kind: RoundBegan, Amount: g.round})
}

// nextRound begins a round, or else ends the fight (T47).
func (g *Game) nextRound(c *change) {
	g.acting, g.yetToGo = 0, 0
	won, able := g.won(), g.table.heroesAble()
	if !won && able > 0 && g.round < maxRounds {
		g.beginRound(c)
		return
	}
	c.record(Event{Kind: FightEnded, Success: won, Amount: g.round, Left: able})
	g.round, g.lost = 0, !won
}

// won reports whether no foe stands or waits to join.
func (g *Game) won() bool { return g.table.foesStanding() == 0 && len(g.reserves()) == 0 }

// reserves returns the foes of the last encounter that have yet to join it.
func (g *Game) reserves() []Foe {
	if g.begun == 0 {
		return nil
	}
	return g.plan.lineups[g.begun-1][g.joined:]
}

// callReserves brings in as many of the reserves as there is room for (T49). Their names differ
// from the heroes' and each other's, but a foe that is standing may have taken one.
func (g *Game) callReserves(c *change) {
	reserves, standing := g.reserves(), g.table.foesStanding()
	for _, f := range reserves[:min(len(reserves), MaxFoes-standing)] {
		if standing > 0 {
			c.removeFoes(foe.Down)
			f.Name = g.table.freeName(f.Name, g.plan.encounters[g.begun-1].Foes[g.joined])
		}
		c.meet(f)
		g.joined++
	}
}

// keepTurns renumbers the turns after foes have come or gone, given everyone's names before that.
func (g *Game) keepTurns(names []string) {
	was := g.course
	g.acting, g.yetToGo = 0, 0
	for i, name := range names {
		number := g.table.numberOf(name)
		if was.acting == i+1 {
			g.acting = number
		}
		if number > 0 && was.yetToGo&(1<<(i+1)) != 0 {
			g.yetToGo |= 1 << number
		}
	}
}

func (a *Adventure) heroesAble() (able int) {
	for i := range a.heroes {
		if a.heroes[i].cards.condition() == Able {
			able++
		}
	}
	return able
}

func (a *Adventure) foesStanding() (standing int) {
	for i := range a.foes {
		if !a.foes[i].Down() {
			standing++
		}
	}
	return standing
}
