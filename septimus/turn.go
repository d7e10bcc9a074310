package septimus

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/deck"
	"github.com/houserules/houserules/invoke"
	"github.com/houserules/houserules/morale"
)

// A turn is what the active figure has done so far. Its fields are exported for the save.
type turn struct {
	Active   ID                   `json:"active,omitzero"` // zero between turns, and once the fight is over
	Moved    bool                 `json:"moved,omitzero"`
	Acted    bool                 `json:"acted,omitzero"`
	Evading  bool                 `json:"evading,omitzero"`
	Charging bool                 `json:"charging,omitzero"` // it began its move with no foe in the next hex
	Chose    bool                 `json:"chose,omitzero"`    // its player has changed whether it follows morale
	Auras    deck.Deck[deck.Card] `json:"auras,omitzero"`    // the kings whose creatures it has chosen afresh
}

func (t turn) spent() bool { return t.Moved && t.Acted }

// maxUnasked is the number of events after which a figure with no choice waits for
// its one move to be made. It keeps the events of one move, and so a save, small (F23).
const maxUnasked = 200

// advance plays on until a player has a choice or the fight is over.
func (c *change) advance() {
	for c.err == nil && !c.over {
		c.releaseConducts()
		switch {
		case c.decided():
			c.finish()
		case c.turn.Active == 0 && len(c.waiting) == 0:
			c.endRound()
		case c.turn.Active == 0:
			c.beginTurn()
		case !c.active().standing():
			c.turn = turn{}
		default:
			c.memo = new(pathMemo)
			m, forced := c.onlyMove()
			if !forced || len(c.events) > maxUnasked {
				return
			}
			c.do(m)
		}
	}
}

// onlyMove returns the move of a figure that has no choice (F16). A player's choice of whether to
// follow morale holds up the start of a turn, but not the rest of it (F32).
func (f *Fight) onlyMove() (m Move, ok bool) {
	begun := f.turn.Moved || f.turn.Acted
	if f.active().free() && !f.turn.spent() || f.mayChoose() && !begun {
		return Move{}, false
	}
	moves := slices.DeleteFunc(f.appendMoves(make([]Move, 0, 8)), func(m Move) bool { return m.Kind == AgreeMove || m.Kind == IgnoreMove })
	return moves[0], len(moves) == 1
}

func (c *change) beginRound(newPhase bool) {
	c.round++
	c.record(Event{Kind: RoundBegan, Amount: c.round}, "Round %d.", c.round)
	if newPhase {
		c.beginPhase()
	}
	c.waiting = c.roster.turnOrder()
}

// turnOrder returns the figures on the field from the highest initiative down (F4),
// with each summons right after its cleric (F14).
func (ro roster) turnOrder() []ID {
	pieces := ro.where(func(*piece) bool { return true })
	rank := func(p *piece) *piece { return ro.at(cmp.Or(p.Summoner, p.ID)) }
	slices.SortStableFunc(pieces, func(a, b *piece) int {
		return cmp.Or(cmp.Compare(rank(b).Initiative, rank(a).Initiative), cmp.Compare(rank(a).ID, rank(b).ID))
	})
	order := make([]ID, len(pieces))
	for i, p := range pieces {
		order[i] = p.ID
	}
	return order
}

func (c *change) beginTurn() {
	p := c.roster.at(c.waiting[0])
	c.waiting = c.waiting[1:]
	if p.standing() {
		c.turn, p.Parrying, p.Braced = turn{Active: p.ID}, false, false
		c.react(p)
	}
}

func (c *change) endTurn() {
	c.saveAgainstOrders(c.active())
	c.turn = turn{}
}

func (c *change) endRound() {
	c.eachCleric(invoke.Encounter.EndRound)
	c.noticeBroken()
	if c.round == c.rules.rounds() {
		c.finish()
		return
	}
	for i := range c.roster {
		c.roster[i].Struck = false
	}
	clock, newPhase, err := c.clock.EndRound()
	c.keep(err)
	c.clock = clock
	c.beginRound(newPhase)
}

// beginPhase follows the clock into a phase. The last phase's magic ends first, so
// that none of it counts in the checks (F5, F24).
func (c *change) beginPhase() {
	began := Event{Kind: PhaseBegan, Phase: c.clock.Phase}
	if began.Phase == morale.Cardinal {
		c.record(began, "The %v phase begins, and everyone checks morale. A roll's best die must reach its target number (TN). "+
			"A figure that fails is shaken, and may fight, freeze or flee on its own.", began.Phase)
	} else {
		c.record(began, "The %v phase begins: the last phase's magic ends, and everyone checks morale.", began.Phase)
		c.eachCleric(invoke.Encounter.EndPhase)
	}
	if !c.decided() {
		c.follow(c.battle().CheckAll(c.r, morale.NewPhase))
	}
}

func (c *change) finish() {
	c.over, c.turn, c.waiting, c.slides = true, turn{}, nil, nil
	res := c.result()
	c.tellFor(res.Winner, Event{Kind: FightEnded, Result: res}, res.String())
}
