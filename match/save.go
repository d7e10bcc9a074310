package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/houserules/houserules/internal/fault"
	"github.com/houserules/houserules/internal/save"
)

const (
	saveVersion = 1
	maxSave     = 64 << 20
	// keepEvery is how many moves apart a save holds earlier states. An undo makes no more moves
	// than this again, and a change of rules blocks undo only in the stretches that it affects.
	keepEvery = 64
)

type savedMatch struct {
	Version  int             `json:"version"`
	State    json.RawMessage `json:"state"`
	Resigned *int            `json:"resigned,omitempty"`
	Log      []telling       `json:"log"`
	History  []savedPosition `json:"history"` // the line of play; its last state is State
	Spare    draws           `json:"spare,omitempty"`
}

type savedPosition struct {
	Step  int             `json:"step"`
	Seat  int             `json:"seat"`
	Move  string          `json:"move,omitempty"`
	Draws draws           `json:"draws,omitempty"`
	State json.RawMessage `json:"state,omitempty"`
}

// MarshalJSON saves the present state itself, every seat's log, and what undo needs. The save holds
// every secret, and has at most 64 MiB. The zero Match saves as null.
func (m Match) MarshalJSON() ([]byte, error) {
	if m.now == nil {
		return []byte("null"), nil
	}
	data, err := m.save()
	if err != nil {
		return nil, fault.Wrap(ErrInvalid, err, "cannot save")
	}
	return data, nil
}

func (m Match) save() (_ []byte, err error) {
	s := savedMatch{Version: saveVersion, Resigned: m.resigned, Spare: m.spare}
	if s.State, err = m.now.game.MarshalJSON(); err != nil {
		return nil, err
	}
	if string(s.State) == "null" {
		return nil, errors.New("the game was never started")
	}
	for e := m.log; e != nil; e = e.before {
		s.Log = append(s.Log, e.tell(m.seats))
	}
	slices.Reverse(s.Log)
	line := m.now.line()
	for depth, p := range line {
		saved := savedPosition{Step: p.step, Seat: p.seat, Move: p.moveText(), Draws: p.draws}
		// A change cannot be made again, so the states on both sides of it are kept.
		if p != m.now && (depth%keepEvery == 0 || p.seat == Referee || line[depth+1].seat == Referee) {
			if saved.State = p.saved; p.game != nil {
				if saved.State, err = p.game.MarshalJSON(); err != nil {
					return nil, err
				}
			}
		}
		s.History = append(s.History, saved)
	}
	data, err := json.Marshal(s)
	if len(data) > maxSave {
		return nil, save.TooBig(maxSave)
	}
	return data, err
}

// UnmarshalJSON returns an error, since a save does not say which Go type its game is. Keep the
// save in a [json.RawMessage], and give it to [Load].
func (m *Match) UnmarshalJSON([]byte) error {
	return fault.New(ErrInvalid, "a match must be opened with match.Load, which is told the type of its game")
}

// Load opens a save from [json.Marshal]. Give it the type of the state, and Go infers the rest:
//
//	m, err := match.Load[ashlock.Game](data)
//
// It makes no move again, so a save opens even after a rule or an opponent has changed. Errors
// match [ErrInvalid], and that of a save from a newer release also matches [errors.ErrUnsupported].
func Load[S gameState[S, V, M], V gameView[M, E], M gameMove, E fmt.Stringer, P movePointer[M]](data []byte) (Match, error) {
	return load(new(typed[S, V, M, E, P]), data)
}

// load opens a save of the same game as g.
func load(g game, data []byte) (m Match, err error) {
	format := save.Format{Kind: ErrInvalid, Version: saveVersion, Limit: maxSave}
	err = save.Load(format, &m, data, func(s savedMatch) (Match, error) { return s.restore(g) })
	if err == nil && m.now == nil {
		err = fault.New(ErrInvalid, "the save is null, and so holds no match")
	}
	return m, err
}

func (s savedMatch) restore(g game) (m Match, err error) {
	if g, err = g.load(s.State); err != nil {
		return m, fmt.Errorf("its state does not load as this game's: %w", err)
	}
	m = Match{spare: s.Spare, seats: countSeats(g), resigned: s.Resigned}
	if _, playing := g.turn(); s.Resigned != nil && (!playing || !m.seated(*s.Resigned)) {
		return m, fmt.Errorf("seat %d cannot have resigned", *s.Resigned)
	}
	if err := errors.Join(s.Spare.validate(), m.restoreLog(s.Log)); err != nil {
		return m, err
	}
	if err := m.restoreHistory(s.History); err != nil {
		return m, err
	}
	m.now.game, m.now.saved = g, nil
	return m, nil
}

func (m *Match) restoreLog(log []telling) error {
	if len(log) == 0 {
		return errors.New("it has no log")
	}
	for _, t := range log {
		if t.Step < 0 || t.Step > maxSteps+1 || m.log != nil && t.Step != m.log.step+1 {
			return fmt.Errorf("step %d is out of place in its log", t.Step)
		}
		for seat := range t.Seats {
			if !m.seated(seat) {
				return fmt.Errorf("its log has events for seat %d, which the game lacks", seat)
			}
		}
		m.log = m.log.add(t)
	}
	return nil
}

func (m *Match) restoreHistory(history []savedPosition) error {
	if len(history) == 0 {
		return errors.New("it has no history")
	}
	for depth, s := range history {
		p := &position{before: m.now, depth: depth, step: s.Step, seat: s.Seat, move: s.Move, draws: s.Draws, saved: s.State}
		known := p.known() || depth == len(history)-1
		var fits bool
		switch {
		case depth == 0:
			fits = s.Seat == Spectator && known && s.Step >= 0
		case s.Seat == Referee:
			fits = known && m.now.known()
		default:
			fits = m.seated(s.Seat) && s.Move != "" && len(s.Move) <= maxMoveText && (known || depth%keepEvery != 0)
		}
		if !fits || s.Step > m.log.step || depth > 0 && s.Step <= m.now.step {
			return fmt.Errorf("entry %d of its history does not follow from the one before", depth+1)
		}
		if err := s.Draws.validate(); err != nil {
			return err
		}
		m.now = p
	}
	return nil
}
