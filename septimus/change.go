package septimus

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A change is one move under way, with all that follows from it. It works on its own
// copy of the fight. A move is checked before its change begins, so no step should
// fail; err keeps the first that does, and the copy is then thrown away.
type change struct {
	Fight
	r   Rand
	err error
}

// apply runs work on a copy of the fight, and plays on to the next choice.
func (f Fight) apply(r Rand, work func(*change)) (Fight, error) {
	if r == nil {
		return f, fault.NoRand(ErrInvalid)
	}
	c := change{Fight: f, r: r}
	c.roster, c.clerics, c.events = slices.Clone(f.roster), slices.Clone(f.clerics), nil
	c.waiting, c.slides, c.sightings = slices.Clone(f.waiting), slices.Clone(f.slides), slices.Clone(f.sightings)
	c.step++
	work(&c)
	c.advance()
	if c.err != nil {
		return f, c.err
	}
	return c.Fight, nil
}

// keep records an error if it is the first.
func (c *change) keep(err error) {
	if c.err == nil {
		c.err = about(ErrInvalid, "the fight cannot go on", err)
	}
}

// record adds an event, with its sentence and the seat of its figure.
func (c *change) record(e Event, format string, args ...any) {
	c.tell(e, fmt.Sprintf(format, args...))
}

// tell is record for a sentence that is already written.
func (c *change) tell(e Event, sentence string) {
	if e.Figure == 0 {
		c.tellFor(NoSeat, e, sentence)
		return
	}
	p := c.roster.at(e.Figure)
	if p.Summoner != 0 {
		sentence = text.Capital(sentence) // it may start with a name such as "gnome tank"
	}
	c.tellFor(p.Seat, e, sentence)
}

// tellFor adds an event that is about some other seat than its figure's.
func (c *change) tellFor(seat int, e Event, sentence string) {
	e.Seat, e.Text = seat, sentence
	c.events = append(c.events, e)
}

func (c *change) roll(pool dice.Pool) dice.Roll {
	roll, err := pool.Roll(c.r)
	c.keep(err)
	return roll
}

// usualTN returns the TN for a figure against opposition of some tier (D3).
func (p *piece) usualTN(tier int) int {
	tn, _ := dice.UsualTN(p.Figure.Tier, tier) // every figure's tier is valid
	return tn
}

// shown returns the faces of dice that another package has rolled, as a roll.
func shown(faces ...int) dice.Roll {
	faces = slices.DeleteFunc(faces, func(face int) bool { return face == 0 })
	roll, _ := dice.Try(faces, dice.Pool(len(faces)).Roll) // with no faces, it is the zero Roll
	return roll
}

// enrol adds a valid figure to the roster, with no seat yet. If it is a cleric, it takes a hand
// from nextDeck. Pointers to other figures do not outlast the call.
func (c *change) enrol(side int, fig Figure, nextDeck func() deck.Deck[deck.Card]) *piece {
	id := ID(len(c.roster) + 1)
	c.roster = append(c.roster, piece{
		ID: id, Side: side, Figure: &fig,
		At: fig.At, Wounds: fig.fullWounds() - fig.WoundsTaken, Initiative: fig.Initiative,
		Tactics: fig.Tactics, Coins: fig.Coins, Goods: fig.Goods, Agreed: fig.Agreed,
	})
	p := c.roster.at(id)
	p.setKey()
	if fig.isCleric() {
		magic, err := c.rules.Invoke.Deal(nextDeck(), fig.asCleric(p.key))
		c.err = cmp.Or(c.err, about(ErrInvalid, "the hand of "+fig.Name, err))
		c.clerics = append(c.clerics, cleric{ID: id, Magic: magic})
	}
	return p
}

// lowestDice is a source of chance that always draws 0. A rule of another package is
// run on it to learn whether it allows a move, and the outcome is thrown away.
type lowestDice struct{}

func (lowestDice) IntN(int) int { return 0 }
