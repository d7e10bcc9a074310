package games

import "github.com/houserules/houserules/match"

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
	frame := s.match.Frame(s.seat(), 0)
	screen := &Screen{
		Prompt: frame.Prompt, Moves: frame.Moves, Revision: s.Revision,
		Setup: s.Setup.Name, FromFile: s.Setup.File != nil,
		Outcome: s.outcome(), Tally: s.tally(), CanUndo: len(s.Played) > 0 || s.Replaced != "",
	}
	past := newHistory(frame.Events, s.Played)
	screen.Log, screen.Recent = past.entries(s.game.headings), past.recent
	screen.Table = s.game.look.drawTable(s.match, s.seat(), past)
	return screen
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
	Clock  string `json:"clock,omitempty"`  // the round or the turn
	Remark string `json:"remark,omitempty"` // a result that still matters, such as the last round's
	Map    string `json:"map,omitempty"`    // SVG
	Sides  []Side `json:"sides,omitempty"`  // who is in the game
	Rows   []Row  `json:"rows,omitempty"`
	Hands  []Row  `json:"hands,omitempty"` // the player's cards, in a game with a map
	// Risky has the texts of the moves that need a warning mark. Their notes say why.
	Risky []string `json:"risky,omitempty"`
	// Selections names the cards of the last row that make each move that can take several.
	Selections map[string][]string `json:"selections,omitempty"`
}

// A Side lists the pieces of the person's side, which comes first, or of the other.
type Side struct {
	Title  string  `json:"title"`
	Pieces []Piece `json:"pieces,omitempty"`
}

// A Piece is a model, a figure, a hero or a foe that is in the game.
type Piece struct {
	ID     int      `json:"id"`
	Name   string   `json:"name"`
	Note   string   `json:"note"`
	Active bool     `json:"active,omitempty"`
	Health *float64 `json:"health,omitempty"` // from 0 to 1, for a bar, if there is no map to show it
}

// A Row is some cards or dice under a title, such as one hand.
type Row struct {
	Title    string    `json:"title"`
	Note     string    `json:"note,omitempty"`
	Text     string    `json:"text,omitempty"` // a sentence about it
	Key      []string  `json:"key,omitempty"`  // sentences that explain it, to go under the cards
	Counters []Counter `json:"counters,omitempty"`
	Cards    []Card    `json:"cards,omitempty"`
	Dice     []int     `json:"dice,omitempty"`   // the faces of six-sided dice; 0 is a hidden one
	Active   bool      `json:"active,omitempty"` // it is the hand being played
	Beside   bool      `json:"beside,omitempty"` // it shares a line with the row before it
}

// oneLine puts rows side by side.
func oneLine(rows []Row) []Row {
	for i := range rows {
		rows[i].Beside = i > 0
	}
	return rows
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
	Tag     string `json:"tag,omitempty"`  // a word or two to go under it, such as its cost
	Note    string `json:"note,omitempty"` // what it does, if its face does not say
	// Moves has the texts of the moves that a click on the card offers. The mouse makes a lone one at once.
	Moves []string `json:"moves,omitempty"`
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
