package septimus

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/morale"
)

// referee makes a change between moves, unless the fight cannot be interrupted or
// check finds a fault (F19).
func (f Fight) referee(r Rand, check error, work func(*change)) (Fight, error) {
	switch err := f.checkPlaying(); {
	case err != nil:
		return f, err
	case f.table.open():
		return f, illegal("the referee must wait for the gamble to be played out")
	case len(f.slides) > 0:
		return f, illegal("the referee must wait for the cleric to slide %s", f.roster.at(f.slides[0].Figure).name())
	case check != nil:
		return f, check
	}
	return f.apply(r, work)
}

func checkWounds(wounds int) error {
	return fault.Range(ErrInvalid, "the number of wounds", wounds, 1, maxTroops*maxNumber)
}

// Wound has the referee deal wounds to a figure, with no Soak and no save.
//
// Like each of the referee's methods it counts as a step, and plays on through all
// that follows to the next choice. The new fight's views have the events. It is
// refused in the middle of a gamble or of a card's slides.
func (f Fight) Wound(r Rand, id ID, wounds int) (Fight, error) {
	return f.referee(r, cmp.Or(f.roster.checkStanding(id), checkWounds(wounds)), func(c *change) {
		c.wound(c.roster.at(id), wounds)
		c.removeFallen()
	})
}

// Heal has the referee heal a figure, up to its full wounds. Each wound
// healed moves it a step up the ladder. If it is unhurt, the event says so.
func (f Fight) Heal(r Rand, id ID, wounds int) (Fight, error) {
	return f.referee(r, cmp.Or(f.roster.checkStanding(id), checkWounds(wounds)), func(c *change) {
		c.heal(c.roster.at(id), wounds)
	})
}

// Place has the referee put a figure in any empty hex. That gives no opportunity attack.
func (f Fight) Place(r Rand, id ID, at Hex) (Fight, error) {
	return f.referee(r, cmp.Or(f.roster.checkStanding(id), f.checkEmpty(at)), func(c *change) {
		p := c.roster.at(id)
		p.At = at
		c.record(Event{Kind: Moved, Figure: id, To: at}, "%s placed at %v.", p.does("is"), at)
	})
}

// Add has the referee bring a figure on for side 0 or 1. It gets the next ID, and takes turns from
// the next round. A cleric is dealt a hand; a fight has at most twelve. Any player that the figure
// names must already have a seat.
func (f Fight) Add(r Rand, side int, fig Figure) (Fight, error) {
	joined := append(slices.Clone(f.roster), piece{Side: side, Figure: &fig, At: fig.At})
	check := cmp.Or(
		fault.Range(ErrInvalid, "the side", side, 0, 1),
		fault.Range(ErrIllegal, "the number of figures", len(joined), 1, maxFigures),
		f.checkEmpty(fig.At), joined.tidy(f.field),
	)
	added := &joined[len(f.roster)]
	if check == nil && added.Seat >= f.Seats() {
		check = illegal("%s has no seat in this fight, and a fight cannot gain one", added.Figure.PlayedBy)
	}
	return f.referee(r, check, func(c *change) {
		p := c.enrol(side, *added.Figure, func() deck.Deck[deck.Card] { return deck.Standard().Shuffle(r) })
		p.Seat = added.Seat
		c.record(Event{Kind: Joined, Figure: p.ID, To: p.At}, "%s %s at %v.", p.does("joins"), c.sides[side], p.At)
	})
}

// Remove has the referee take a figure off the field, as if it had left by the edge.
func (f Fight) Remove(r Rand, id ID) (Fight, error) {
	return f.referee(r, f.roster.checkStanding(id), func(c *change) { c.remove(Departed, c.roster.at(id)) })
}

// CallCheck has figures check morale for a cause, if it troubles them. With no IDs,
// it calls on every figure on the field.
func (f Fight) CallCheck(r Rand, cause morale.Cause, ids ...ID) (Fight, error) {
	var names []string
	for _, id := range ids {
		if err := f.roster.checkStanding(id); err != nil {
			return f, err
		}
		names = append(names, f.roster.at(id).name())
	}
	call := func(r Rand) (morale.Battle, []morale.Event, error) {
		if len(names) == 0 {
			return f.battle().CheckAll(r, cause)
		}
		return f.battle().Check(r, cause, names...)
	}
	_, _, err := call(lowestDice{})
	return f.referee(r, about(ErrIllegal, "the referee", err), func(c *change) { c.follow(call(r)) })
}

// NextPhase has the referee start the next phase outright. The third phase has no next.
func (f Fight) NextPhase(r Rand) (Fight, error) {
	clock, err := f.clock.NextPhase()
	return f.referee(r, about(ErrIllegal, "the referee", err), func(c *change) {
		c.clock = clock
		c.beginPhase()
	})
}
