package match

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/text"
)

// A position is a state that the match has been in, and how it got there from the one before. Those
// that were taken back are dropped, so the list from Match.now is the line of play.
//
// A save holds few of the earlier states. In a loaded match the rest have neither game nor saved,
// and are found by making the moves again when an undo or an agent's memory needs them.
type position struct {
	before *position
	depth  int // how many positions come before it
	step   int
	seat   int    // who moved: a seat, Referee, or Spectator for the first position
	move   string // if it was loaded; otherwise game has the move
	draws  draws
	game   game
	saved  json.RawMessage
}

// CanUndo reports whether a seat, or the [Referee], has a move to take back.
func (m Match) CanUndo(seat int) bool { return m.lastBy(seat) != nil }

// lastBy returns the position that a seat's last move led to, if it can be taken back.
func (m Match) lastBy(seat int) *position {
	if m.resigned != nil {
		return nil
	}
	for p := m.now; p != nil && p.before != nil; p = p.before {
		if p.seat == seat {
			return p
		}
	}
	return nil
}

// Undo takes back a seat's last move, or the [Referee]'s last change, and all that anyone has done
// since. As for [Match.Play], step is the present one, so that a repeated request is stale. The log
// keeps what happened and gains an event that says what was taken back.
//
// The same move then gets the same dice and cards, whatever Rand is given. But a player cannot
// forget what they have seen, so a host decides whether to offer Undo, and whom to ask first.
//
// The error matches [ErrNoUndo] if there is no such move, or if it was saved under rules that have
// since changed so that the game would have gone another way.
func (m Match) Undo(seat, step int) (Match, error) {
	if err := m.checkStep(step); err != nil {
		return m, err
	}
	last := m.lastBy(seat)
	switch {
	case m.resigned != nil:
		return m, fault.New(ErrNoUndo, "a resignation is final")
	case last == nil:
		return m, fault.New(ErrNoUndo, "there is no move to take back")
	}
	line := m.now.line()
	games, err := m.replay(line, last.before.depth)
	if err != nil {
		return m, fault.New(ErrNoUndo, "that move cannot be taken back, since the saved moves do not lead to this game under today's rules")
	}
	var spare draws
	for _, p := range line[last.depth:] {
		spare = append(spare, p.draws...)
	}
	m.spare = append(spare, m.spare...)

	sentence := "The referee took back a change."
	if seat != Referee {
		sentence = text.Capital(seatName(m.now.game, seat)) + " took back a move."
	}
	back := *last.before
	m.log = m.log.announce(sentence, notice{Kind: "undone", Seat: &seat, To: &back.step})
	back.move = back.moveText()
	back.step, back.game = m.log.step, games[len(games)-1]
	m.now = &back
	return m, nil
}

// line returns the positions up to p, indexed by depth.
func (p *position) line() []*position {
	line := make([]*position, p.depth+1)
	for ; p != nil; p = p.before {
		line[p.depth] = p
	}
	return line
}

func (p *position) known() bool { return p.game != nil || p.saved != nil }

// replay returns the states of a line of play up to the one at depth, from the last known one that
// is not after it. To find one that is not known it makes the moves again, and checks that they go
// on to reach the next known state.
func (m Match) replay(line []*position, depth int) ([]game, error) {
	from := depth
	for !line[from].known() {
		from--
	}
	g, err := m.open(line[from])
	if err != nil || from == depth {
		return []game{g}, err
	}
	games := []game{g}
	for _, p := range line[from+1:] {
		// The source is needed only if the rules have changed, which the check below then shows.
		if g, err = g.play(&tape{source: dice.Seeded(0), spare: p.draws}, p.moveText()); err != nil {
			return nil, err
		}
		games = append(games, g)
		if !p.known() {
			continue
		}
		if want, err := m.open(p); err != nil || !g.equal(want) {
			return nil, errors.Join(err, errors.New("the moves lead to another state"))
		}
		break
	}
	return games[:depth-from+1], nil
}

// open returns the state of a known position.
func (m Match) open(p *position) (game, error) {
	if p.game != nil {
		return p.game, nil
	}
	g, err := m.now.game.load(p.saved)
	if err == nil && countSeats(g) != m.seats {
		return nil, errors.New("it has another number of seats")
	}
	return g, err
}

func (p *position) moveText() string {
	if p.move != "" || p.game == nil || p.seat < 0 {
		return p.move
	}
	return p.game.lastMove()
}

// past returns the states of the line of play, oldest first. If the rules have changed since the
// match was saved, it starts at the earliest state that can still be found.
func (m Match) past() []game {
	var past []game
	line := m.now.line()
	for depth := m.now.depth; depth >= 0; {
		games, err := m.replay(line, depth)
		if err != nil {
			break
		}
		slices.Reverse(games)
		past = append(past, games...)
		depth -= len(games)
	}
	slices.Reverse(past)
	return past
}
