package threat

import "fmt"

// SeatName returns "the referee" or a hero's name, and "" for any other number.
func (v View) SeatName(seat int) string {
	switch {
	case seat == RefereeSeat:
		return "the referee"
	case seat < 0 || seat >= v.game.Seats():
		return ""
	}
	return v.game.table.nameOf(seat)
}

// whoIs names a seat in the middle of a sentence.
func (g *Game) whoIs(seat int) string {
	return either(seat == RefereeSeat, "the referee", g.table.nameOf(seat))
}

// Prompt says what this seat is asked, whom it waits for, or how the Adventure ended.
func (v View) Prompt() string {
	g := &v.game
	seat, playing := g.turn()
	switch {
	case !playing:
		return g.endingSentence()
	case seat != v.seat:
		return "Waiting for " + g.whoIs(seat) + g.doing(seat) + "."
	case g.phase() == between:
		return g.refereePrompt()
	case g.phase() == ruling:
		name := g.table.nameOf(g.acting)
		return fmt.Sprintf(`Make one ruling for %s, such as "task %[1]s spades 9", or pass.`, name)
	}
	who := g.table.actor(g.asked())
	call := g.question(0).call
	var asks string
	switch g.phase() {
	case defending:
		at := g.table.waiting
		need := at.worth.Value + 1
		if g.table.rules.HeroWinsTies && !who.isFoe && g.table.numberOf(at.attack.By) > len(g.table.heroes) {
			need--
		}
		asks = fmt.Sprintf("Defend %s against %s: a play worth %d or more holds.", who.name, at.attack.By, need)
	case attempting:
		asks = fmt.Sprintf("Try the task for %s, or pass: a play worth %d or more succeeds.", who.name, g.task.TN)
	case contesting:
		asks = fmt.Sprintf("Try the contest for %s, or pass: %s must then beat the play.", who.name, g.contest.Target)
	default:
		_, enemies := g.table.sides(nil, who.isFoe)
		call = g.question(enemies[0].number).call
		asks = fmt.Sprintf("Take a turn for %s: attack%s or pass.", who.name, either(len(who.tricks) > 0, ", use a Trick", ""))
	}
	return asks + " " + call.howToPlay()
}

// doing returns what a seat must do, to follow "Waiting for" and its name.
func (g *Game) doing(seat int) string {
	does := map[phase]string{
		acting: " to take a turn", defending: " to defend", attempting: " to try a task", contesting: " to try a contest",
	}[g.phase()]
	if seat == RefereeSeat && does != "" {
		does += " for " + g.table.nameOf(g.asked())
	}
	return does
}

// howToPlay says which cards answer the call.
func (c *call) howToPlay() string {
	suit := c.effort.Suit
	how := "Play " + c.cardsNeeded() + "; the lowest counts."
	if c.who.isFoe {
		how += fmt.Sprintf(" Its rating, %d%s, can stand in for a card.", c.who.ratings.In(suit), suit.Symbol())
	}
	return how
}

// cardsNeeded returns text such as "1 card in clubs, or 2 of one other suit".
func (c *call) cardsNeeded() string {
	n := c.effort.needs(c.effort.Suit)
	return fmt.Sprintf("%s in %v, or %d of one other suit", countCards(n), c.effort.Suit, n+1)
}

func (g *Game) refereePrompt() string {
	const others = ` You can also type a move such as "task %s spades 9", "hurt", "heal", "bring" or "reward".`
	next := "Every encounter is won: end the Adventure to hand out its experience."
	switch {
	case g.lost:
		next = "The fight was not won: end the Adventure, or help the party and fight on."
	case g.begun < len(g.plan.encounters):
		next = fmt.Sprintf("Begin encounter %d of %d, %s.", g.begun+1, len(g.plan.encounters), g.plan.encounters[g.begun].Name)
	}
	return next + fmt.Sprintf(others, g.table.nameOf(1))
}

func (g *Game) endingSentence() string {
	switch g.ending {
	case finished:
		return "The heroes won every encounter, and finished the Adventure."
	case defeated:
		return "The heroes were beaten, and the Adventure is over."
	case abandoned:
		return "The referee ended the Adventure before its last encounter was won."
	}
	return either(g.table.downtime, "The Adventure is over.", "The game has not begun.")
}
