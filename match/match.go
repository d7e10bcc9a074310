package match

import (
	"fmt"
	"log/slog"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/seats"
	"github.com/houserules/houserules/internal/text"
)

// Rand is a source of chance, such as dice.Unpredictable().
type Rand = interface{ IntN(n int) int }

// Two numbers that are no player's seat.
const (
	// Spectator is the seat in the frame of anyone who has none. The games call it NoSeat.
	Spectator = seats.None
	// Referee stands for whoever calls [Change], for [Match.Undo] to take a change back. It is
	// not a referee who has a seat and makes moves, as in package threat.
	Referee = -2
)

const (
	maxSteps    = seats.MaxSteps
	maxMoveText = 1000 // bytes
)

// A Match is a game in play, with its log and the moves that led to it. It is an immutable value
// that goroutines can share. It holds every secret, so give players its frames; it prints and logs
// only what a spectator sees. The zero Match has no game.
//
// A match can take 100,000 steps, and a typed move can have 1,000 bytes.
type Match struct {
	now      *position // whose game is never nil
	log      *entry    // the last one
	spare    draws     // those of the moves that were taken back
	seats    int
	resigned *int // the seat that did, if any has
}

// New returns a match that starts from a state of any game. Go infers the type arguments.
func New[S gameState[S, V, M], V gameView[M, E], M gameMove, E fmt.Stringer, P movePointer[M]](first S) Match {
	g := &typed[S, V, M, E, P]{s: first}
	return Match{
		now:   &position{step: g.step(), seat: Spectator, game: g},
		log:   &entry{step: g.step(), game: g},
		seats: countSeats(g),
	}
}

// Step returns the number that a move must come with. It starts at the first state's step, and
// each move, change, undo and resignation adds one, so it never repeats.
func (m Match) Step() int {
	if m.log == nil {
		return 0
	}
	return m.log.step
}

// Seats returns the number of seats, which are numbered from 0.
func (m Match) Seats() int { return m.seats }

// Turn returns the seat to move. Once the match is over, it returns [Spectator] and false.
func (m Match) Turn() (seat int, ok bool) {
	if m.now != nil && m.resigned == nil {
		if seat, ok := m.now.game.turn(); ok {
			return seat, true
		}
	}
	return Spectator, false
}

// Play makes a seat's move, which it chose from the frame of the given step. The error matches
// [ErrStale] if the match is at another step, or else [ErrNotYourTurn] if the seat is not to move.
// Otherwise it is the game's own refusal. A refused move draws nothing from r.
func (m Match) Play(r Rand, seat, step int, move string) (Match, error) {
	if err := m.checkStep(step); err != nil {
		return m, err
	}
	return m.play(&tape{source: r, spare: m.spare}, seat, move)
}

// Check returns the error that [Match.Play] would give a seat's move at the present step.
func (m Match) Check(seat int, move string) error {
	_, err := m.Play(dice.Seeded(0), seat, m.Step(), move)
	return err
}

func (m Match) play(t *tape, seat int, move string) (Match, error) {
	switch turn, playing := m.Turn(); {
	case !playing:
		return m, ErrOver
	case !m.seated(seat):
		return m, errNoSeat()
	case seat != turn:
		return m, fault.New(ErrNotYourTurn, "it is not your turn: the game is waiting for %s", seatName(m.now.game, turn))
	case len(move) > maxMoveText:
		return m, fault.New(ErrInvalid, "a move can have at most %d bytes, and this has %d", maxMoveText, len(move))
	case t.source == nil:
		return m, fault.NoRand(ErrInvalid)
	}
	next, err := m.now.game.play(t, move)
	if err != nil {
		return m, err
	}
	return m.reach(next, seat, t), nil
}

// reach returns the match after a seat's move or the referee's change, which drew on t and led to
// the next state.
func (m Match) reach(next game, seat int, t *tape) Match {
	step := m.log.step + 1
	both := &struct { // one allocation, since those are most of what a move in a small game costs
		entry
		position
	}{
		entry{before: m.log, step: step, game: next},
		position{before: m.now, depth: m.now.depth + 1, step: step, seat: seat, draws: t.drawn, game: next},
	}
	m.log, m.now, m.spare = &both.entry, &both.position, t.spare
	return m
}

// Change records a referee's change to the state, such as a wound from a trap, as a step. S must
// be the type of the match's state. If change fails, its error comes back with the old match.
//
// The log gets the new state's events if the change added to the state's own Step, as those of the
// library's games do. Otherwise it says only that the referee changed the game.
func Change[S any](m Match, r Rand, change func(r Rand, s S) (S, error)) (Match, error) {
	if err := m.checkStep(m.Step()); err != nil {
		return m, err
	}
	s, ok := State[S](m)
	switch {
	case !ok:
		return m, fault.New(ErrInvalid, "the change is for a %T, and this match holds a %T", s, m.now.game.state())
	case change == nil:
		return m, fault.New(ErrInvalid, "the change is nil")
	case r == nil:
		return m, fault.NoRand(ErrInvalid)
	case m.resigned != nil:
		return m, ErrOver
	}
	t := &tape{source: r, spare: m.spare}
	s, err := change(t, s)
	if err != nil {
		return m, err
	}
	next, ok := m.now.game.with(s)
	if !ok || countSeats(next) != m.seats {
		return m, fault.New(ErrInvalid, "a change must return a state of the same game, with its %d seats", m.seats)
	}
	after := m.reach(next, Referee, t)
	if next.step() <= m.now.game.step() { // so its events are those of the last move
		after.log = m.log.announce("The referee changes the game.", notice{Kind: "changed"})
	}
	return after, nil
}

// Resign ends the match, whoever is to move, and cannot be undone. The seat scores -1 and the
// others share 1, unless the state has a ResignScores method. To let the others play on, give the
// seat to an agent instead.
func (m Match) Resign(seat int) (Match, error) {
	switch _, playing := m.Turn(); {
	case m.now == nil:
		return m, errNotStarted
	case !playing:
		return m, ErrOver
	case !m.seated(seat):
		return m, errNoSeat()
	}
	m.resigned = &seat
	m.log = m.log.announce(m.resignation(), notice{Kind: "resigned", Seat: &seat})
	return m, nil
}

func (m Match) resignation() string {
	return text.Capital(seatName(m.now.game, *m.resigned)) + " resigned."
}

// checkStep returns an error unless the match is at this step and can take another.
func (m Match) checkStep(step int) error {
	switch {
	case m.now == nil:
		return errNotStarted
	case step != m.Step():
		return fault.New(ErrStale, "that was meant for step %d, and the game is at step %d", step, m.Step())
	case step >= maxSteps:
		return fault.New(ErrInvalid, "the match has reached its limit of %d steps", maxSteps)
	}
	return nil
}

func (m Match) seated(seat int) bool { return 0 <= seat && seat < m.seats }

func errNoSeat() error { return fault.New(ErrNotYourTurn, "you have no seat at this game") }

// State returns the match's present state, if it is an S. It holds every secret.
func State[S any](m Match) (s S, ok bool) {
	if m.now != nil {
		s, ok = m.now.game.state().(S)
	}
	return s, ok
}

// View returns a seat's view, to draw it, if it is a V. Every game's view is a [fmt.Stringer].
func View[V any](m Match, seat int) (v V, ok bool) {
	if m.now != nil {
		v, ok = m.now.game.view(m.viewer(seat)).(V)
	}
	return v, ok
}

// viewer returns a seat, or Spectator for any other number.
func (m Match) viewer(seat int) int {
	if m.seated(seat) {
		return seat
	}
	return Spectator
}

// String returns the table as a spectator sees it.
func (m Match) String() string {
	if m.now == nil {
		return "no game"
	}
	return m.now.game.view(Spectator).String()
}

// Format prints [Match.String] for every verb, so that none shows a secret.
func (m Match) Format(f fmt.State, verb rune) { text.Format(f, verb, m.String()) }

// LogValue has package slog log [Match.String], and not the save.
func (m Match) LogValue() slog.Value { return slog.StringValue(m.String()) }
