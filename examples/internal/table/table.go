// Package table is the terminal front end of the examples that play. It draws a match's frames and
// takes moves from any people at the keyboard, while agents fill the other seats. It knows no
// rules.
package table

import (
	"bufio"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
	"github.com/houserules/houserules/match"
)

// A View is what the table needs of a game's view, beside what a frame holds.
type View interface {
	fmt.Stringer
	SeatName(seat int) string
}

// Stakes are what an example carries from round to round. Validate checks those from a save.
type Stakes interface{ Validate() error }

// A Game is what an example tells the table. Start, Load and Agent are required.
type Game[V View] struct {
	Start func(r *dice.Generator) (match.Match, error)
	Load  func(save []byte) (match.Match, error) // match.Load, for the game's state
	Agent func(seat int) match.Agent             // plays a seat that no person has, and gives hints

	// Own returns the seats that -play stands for. By default that is seat 0 alone.
	Own func(match.Match) []int

	// Next is for a game of several rounds, each a match. It settles the round that is over, and
	// deals the next if there is one. Kept points to the stakes, which are saved as JSON and put
	// back by undo.
	Next func(r *dice.Generator, over match.Match) (next match.Match, more bool, err error)
	Kept Stakes

	Help       string                  // how to play
	Intro      func(V) string          // shown when a round begins or is resumed
	Draw       func(V) string          // shown before a move if it has changed; by default, String
	Map        func(V) string          // answers "map"; by default, Draw
	Hint       func(V) (string, error) // answers "hint"; by default, the agent's move
	Indent     map[string]string       // what to print before each kind of event, if not two spaces
	Watch      func(match.Match) error // called as the match moves on
	SkipForced bool                    // make a person's move for them if only one is listed

	// Migrate changes a copy of the game into the one that a version 1 save was made with.
	Migrate func(g *Game[V], old Replay) error
}

// A Table is a console with the flags that every game has.
type Table struct {
	console *demo.Console
	name    string   // the game's
	unsaved []string // the flags that a save leaves out
	play    bool
	seats   string
	resume  string
	saved   savedGame // what -resume names
}

// Open adds -play, -seats and -resume to an example's flags and parses them all. With -resume it
// sets them as they were saved. A save holds every flag but the unsaved ones, which must not affect
// the game.
func Open(c *demo.Console, game, playUsage string, unsaved ...string) (*Table, error) {
	t := &Table{console: c, name: game, unsaved: append([]string{"play", "resume"}, unsaved...)}
	c.Flags.BoolVar(&t.play, "play", false, playUsage)
	c.Flags.StringVar(&t.seats, "seats", "", "people play this `list` of seats, by name or number, such as 0,1")
	c.Flags.StringVar(&t.resume, "resume", "", "go on with the game that \"save\" wrote to this `file`")
	if err := c.Parse(); err != nil {
		return nil, err
	}
	if t.resume != "" {
		if err := t.restoreFlags(); err != nil {
			return nil, fmt.Errorf("cannot resume: %w", err)
		}
	}
	if !t.Playing() {
		c.PrintSeed()
	}
	return t, nil
}

// Playing reports whether any person has a seat.
func (t *Table) Playing() bool { return t.play || t.seats != "" || t.resume != "" }

// Play runs a game until it ends or a person quits. The seed gives away every card, so people are
// told it last.
func Play[V View](t *Table, g Game[V]) error {
	s := &session[V]{Table: t, game: g, keyboard: bufio.NewReader(t.console.In)}
	if t.resume == "" {
		if err := s.start(); err != nil {
			return err
		}
	} else if err := s.restore(); err != nil {
		return fmt.Errorf("cannot resume: %w", err)
	}
	if t.Playing() {
		if err := s.seatPeople(); err != nil {
			return err
		}
		defer t.console.PrintSeed()
	}
	if err := s.run(); !errors.Is(err, errQuit) {
		return err
	}
	return nil
}

// seatPeople reads -seats. Without it, people have the seats of -play.
func (s *session[V]) seatPeople() error {
	if s.seats == "" {
		s.people = []int{0}
		if s.game.Own != nil {
			s.people = s.game.Own(s.match)
		}
		return nil
	}
	seats, known := map[string]int{}, []string{}
	for seat := range s.match.Seats() {
		name := s.view().SeatName(seat)
		seats[strconv.Itoa(seat)], seats[seatKey(name)] = seat, seat
		known = append(known, fmt.Sprintf("%d (%s)", seat, name))
	}
	for name := range strings.SplitSeq(s.seats, ",") {
		seat, ok := seats[seatKey(name)]
		if !ok {
			return fmt.Errorf("-seats: there is no seat %q: the seats are %s", name, strings.Join(known, ", "))
		}
		s.people = append(s.people, seat)
	}
	s.viewer = s.people[0]
	return nil
}

// seatKey lets "rogue" find "The Rogue".
func seatKey(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "the ")
}
