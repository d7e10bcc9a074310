package games

import (
	"encoding/json"
	"slices"
	"sort"

	"github.com/houserules/houserules/match"
)

// A Screen is all that the page shows of a game. It is built from the person's frame and view and
// never from a state, so that it cannot show a hidden card.
type Screen struct {
	Table
	Prompt   string       `json:"prompt"`
	Moves    []match.Move `json:"moves"`
	Revision int          `json:"revision"`
	Setup    string       `json:"setup"` // the name of the variant or the file
	FromFile bool         `json:"fromFile"`
	Outcome  Outcome      `json:"outcome,omitempty"`
	Tally    Tally        `json:"tally"`
	CanUndo  bool         `json:"canUndo"`
	Log      []Entry      `json:"log"`
	Recent   int          `json:"recent"` // where in Log the person's last move begins
}

func (s *session) screen() *Screen {
	frame := s.match.Frame(s.game.seat, 0)
	screen := &Screen{
		Prompt: frame.Prompt, Moves: frame.Moves, Revision: s.Revision,
		Setup: s.Setup.Name, FromFile: s.Setup.File != nil,
		Outcome: s.outcome(), Tally: s.tally(), CanUndo: len(s.Played) > 0 || s.Replaced != "",
	}
	var events []match.Event
	events, screen.Log = s.game.log(frame.Events)
	if len(s.Played) > 0 {
		screen.Recent = countUpTo(events, s.Played[len(s.Played)-1])
	}
	screen.Table = s.game.look.drawTable(s.match, s.game.seat, events[screen.Recent:])
	return screen
}

// log returns the events that have not been taken back, and an entry for each.
func (g *game) log(all []match.Event) (events []match.Event, entries []Entry) {
	entries = []Entry{}
	for _, e := range all {
		data := facts[struct {
			Kind string
			Dice []int
		}](e)
		if data.Kind == "undone" {
			kept := countUpTo(events, facts[struct{ To int }](e).To)
			events, entries = events[:kept], entries[:kept]
			continue
		}
		events = append(events, e)
		entries = append(entries, Entry{Text: e.Text, Dice: data.Dice, Heading: slices.Contains(g.headings, data.Kind)})
	}
	return events, entries
}

// countUpTo returns how many of the events had happened by a step.
func countUpTo(events []match.Event, step int) int {
	return sort.Search(len(events), func(i int) bool { return events[i].Step > step })
}

// facts returns those of an event's facts that fit a T. The others are left zero.
func facts[T any](e match.Event) (data T) {
	_ = json.Unmarshal(e.Data, &data)
	return data
}

// An Outcome is how a game ended for the player. It is empty until then.
type Outcome string

// The outcomes.
const (
	Won   Outcome = "won"
	Drawn Outcome = "drawn"
	Lost  Outcome = "lost"
)

// A Tally counts the finished games by outcome.
type Tally map[Outcome]int

// A Table is the part of a screen that each game lays out for itself.
type Table struct {
	Clock  string `json:"clock,omitempty"`  // the round, if the map does not show it
	Remark string `json:"remark,omitempty"` // a result that still matters, such as the last round's
	Map    string `json:"map,omitempty"`    // SVG
	Sides  []Side `json:"sides,omitempty"`  // who is on the map, by seat
	Rows   []Row  `json:"rows,omitempty"`
	// Selections names the cards of the last row that make each move that can take several.
	Selections map[string][]string `json:"selections,omitempty"`
}

// A Side lists one seat's pieces.
type Side struct {
	Title  string  `json:"title"`
	Pieces []Piece `json:"pieces,omitempty"`
}

// A Piece is a model or a figure that is standing on the map.
type Piece struct {
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Note   string `json:"note"`
	Active bool   `json:"active,omitempty"`
}

// A Row is some cards or dice under a title, such as one hand.
type Row struct {
	Title    string    `json:"title"`
	Note     string    `json:"note,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
	Cards    []Card    `json:"cards,omitempty"`
	Dice     []int     `json:"dice,omitempty"`   // the faces of six-sided dice; 0 is a hidden one
	Active   bool      `json:"active,omitempty"` // it is the hand being played
	Beside   bool      `json:"beside,omitempty"` // it shares a line with the row before it
}

// A Counter is a number of points or chips.
type Counter struct {
	Label string `json:"label"`
	Count int    `json:"count"`
}

// A Card is the face of any kind of card. The zero Card lies face down.
type Card struct {
	Name    string `json:"name,omitempty"`
	Corner  string `json:"corner,omitempty"`
	Symbol  string `json:"symbol,omitempty"` // the name of a drawing in symbols.svg
	Pips    int    `json:"pips,omitempty"`   // how often the symbol is repeated, if it is
	Court   string `json:"court,omitempty"`  // the drawing of a jack, a queen or a king
	Caption string `json:"caption,omitempty"`
	Note    string `json:"note,omitempty"` // what it costs or does
	// Moves has the texts of the moves that a click on the card offers. A lone one is made at once.
	Moves []string `json:"moves,omitempty"`
}

// An Entry is one event in the log.
type Entry struct {
	Text    string `json:"text"`
	Dice    []int  `json:"dice,omitempty"`
	Heading bool   `json:"heading,omitempty"` // it begins a turn or a round
}

// An Offer is a hint, or what could be done at a spot on the map.
type Offer struct {
	Text   string       `json:"text"`
	Moves  []match.Move `json:"moves,omitempty"`
	AtOnce bool         `json:"atOnce,omitempty"` // a click of the mouse makes its only move without asking
	Map    string       `json:"map,omitempty"`    // SVG with a reach or a route, in place of the table's
	Hexes  []string     `json:"hexes,omitempty"`  // to mark on the map
	Route  []string     `json:"route,omitempty"`  // the hexes to draw a line through
}
