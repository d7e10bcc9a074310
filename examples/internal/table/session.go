package table

import (
	"bufio"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/match"
)

// A session is a game in play at a table.
type session[V View] struct {
	*Table
	game     Game[V]
	keyboard *bufio.Reader
	people   []int // their seats
	viewer   int   // the seat whose frames are on the screen

	match   match.Match
	dice    dice.Generator
	earlier []savedRound // for undo
	since   int          // the first step that followed a person's last move

	told  []int  // by seat, the first step whose events it has not been shown
	drawn string // the last drawing
}

func (s *session[V]) start() (err error) {
	s.dice = *dice.Seeded(s.console.Seed)
	s.match, err = s.game.Start(&s.dice)
	return err
}

func (s *session[V]) run() error {
	s.introduce()
	for {
		seat, playing, err := s.advance(len(s.people) > 0)
		if err != nil || !playing {
			return err
		}
		if err := s.handOver(seat); err != nil {
			return err
		}
		s.tell()
		if err := s.ask(); err != nil {
			return err
		}
	}
}

// advance plays on until a person must choose a move, or the game is over.
func (s *session[V]) advance(undoable bool) (seat int, playing bool, err error) {
	for err == nil {
		if s.game.Watch != nil {
			if err := s.game.Watch(s.match); err != nil {
				return seat, false, err
			}
		}
		if !s.shared() {
			s.tell()
		}
		switch seat, playing = s.match.Turn(); {
		case !playing:
			if more, err := s.nextRound(); !more || err != nil {
				return seat, false, err
			}
		case !slices.Contains(s.people, seat):
			err = s.moveAgent(seat, undoable)
		case s.forced(s.match, seat):
			move := s.match.Frame(seat, s.match.Step()).Moves[0].Text
			s.console.Println("\nYour only move:", move)
			err = s.play(seat, move)
		default:
			return seat, true, nil
		}
	}
	return seat, false, err
}

// moveAgent has an agent move. Advance has it choose the same again after an undo. If there can be
// no undo it makes one move at a time, so that Watch sees every step.
func (s *session[V]) moveAgent(seat int, undoable bool) (err error) {
	ctx, agent := context.Background(), s.game.Agent(seat)
	if undoable {
		s.match, err = s.match.Advance(ctx, &s.dice, map[int]match.Agent{seat: agent})
		return err
	}
	move, err := s.match.Choose(ctx, &s.dice, agent)
	if err != nil {
		return err
	}
	return s.play(seat, move)
}

func (s *session[V]) play(seat int, move string) (err error) {
	s.match, err = s.match.Play(&s.dice, seat, s.match.Step(), move)
	return err
}

// choose makes the move that a person chose.
func (s *session[V]) choose(seat int, move string) error {
	err := s.play(seat, move)
	if err == nil {
		s.since = s.match.Step()
	}
	return err
}

// forced reports whether to make a person's only move for them. Among people, haste would be a
// tell.
func (s *session[V]) forced(m match.Match, seat int) bool {
	return s.game.SkipForced && !s.shared() && len(m.Frame(seat, m.Step()).Moves) == 1
}

// shared reports whether several people take turns at the keyboard.
func (s *session[V]) shared() bool {
	return slices.ContainsFunc(s.people, func(seat int) bool { return seat != s.viewer })
}

// nextRound ends a round, and reports whether another has begun.
func (s *session[V]) nextRound() (more bool, err error) {
	s.tell()
	if s.game.Next == nil {
		s.section(s.draw(s.game.Map), s.match.Frame(s.viewer, s.match.Step()).Prompt)
		return false, nil
	}
	over, err := s.round()
	if err != nil {
		return false, err
	}
	next, more, err := s.game.Next(&s.dice, s.match)
	if more && err == nil && s.shared() { // or the screen may be cleared before it is read
		_, err = s.readLine("\nPress Enter for the next round. ")
	}
	if more && err == nil {
		s.earlier, s.match, s.since = append(s.earlier, over), next, 0
		s.introduce()
	}
	return more, err
}

// undo takes back the viewer's last choice, even in an earlier round, and all that followed it.
func (s *session[V]) undo() (undone bool, err error) {
	m, n := s.match, len(s.earlier)
	for !m.CanUndo(s.viewer) {
		if n--; n < 0 {
			return false, nil
		}
		if m, err = s.game.Load(s.earlier[n].Match); err != nil {
			return false, err
		}
	}
	since := m.Step() + 1
	for again := true; again; again = s.forced(m, s.viewer) && m.CanUndo(s.viewer) {
		if m, err = m.Undo(s.viewer, m.Step()); err != nil {
			return false, err
		}
	}
	if n < len(s.earlier) {
		if err := s.enter(s.earlier[:n+1]); err != nil {
			return false, err
		}
		s.match, s.since = m, since
		s.introduce()
	}
	s.match, s.since, s.drawn = m, since, ""
	return true, nil
}

// introduce starts the story of a round, from the last move that a person chose in it.
func (s *session[V]) introduce() {
	s.told, s.drawn = slices.Repeat([]int{s.since}, s.match.Seats()), ""
	if s.game.Intro != nil {
		s.section(s.game.Intro(s.view()))
	}
}

// tell prints the events that the viewer has not seen.
func (s *session[V]) tell() {
	for _, e := range s.match.Frame(s.viewer, s.told[s.viewer]).Events {
		var data struct{ Kind string }
		_ = json.Unmarshal(e.Data, &data) // An event without a kind gets the usual indent.
		indent, ok := s.game.Indent[data.Kind]
		if !ok {
			indent = "  "
		}
		s.console.Println(indent + e.Text)
	}
	s.told[s.viewer] = s.match.Step() + 1
}

// view returns the viewer's view, or a spectator's if no person is playing.
func (s *session[V]) view() V {
	seat := s.viewer
	if len(s.people) == 0 {
		seat = match.Spectator
	}
	v, _ := match.View[V](s.match, seat)
	return v
}

// draw returns the viewer's table as the given function draws it, or if that is nil, as Draw does.
func (s *session[V]) draw(as func(V) string) string {
	switch {
	case as != nil:
		return as(s.view())
	case s.game.Draw != nil:
		return s.game.Draw(s.view())
	}
	return s.view().String()
}

// section prints the texts that are not empty, after a blank line.
func (s *session[V]) section(texts ...string) {
	if all := strings.Trim(strings.Join(texts, "\n"), "\n"); all != "" {
		s.console.Printf("\n%s\n", all)
	}
}
