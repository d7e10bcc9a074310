package match

import "encoding/json"

// A Frame is all that one seat or a spectator may see at one step. Its JSON has the same form for
// every game: only View and each event's Data differ.
type Frame struct {
	Step   int             `json:"step"`    // to send back with a move
	Seat   int             `json:"seat"`    // whose frame it is, or Spectator
	ToMove *int            `json:"to_move"` // nil once the match is over
	Scores []float64       `json:"scores"`  // by seat; nil until the match is over
	Prompt string          `json:"prompt"`
	Moves  []Move          `json:"moves"`  // empty unless this seat is to move
	Events []Event         `json:"events"` // oldest first
	View   json.RawMessage `json:"view"`   // the game's own view
}

// A Move is one of the moves that a frame offers. A game may take others too, such as a move to
// any point of a table.
type Move struct {
	Text  string `json:"text"`  // for Match.Play
	Label string `json:"label"` // for a button
	Group string `json:"group"` // the title of the submenu that it belongs in, if any
	Note  string `json:"note"`  // what it costs or risks, if there is anything to say
}

// An Event is one thing that happened, as one seat saw it.
//
// Data holds the facts, as the game's own event marshals them. The match adds three of its own:
//
//	{"kind": "undone", "seat": 0, "to": 9}   all after step 9 was taken back; seat -2 is the referee
//	{"kind": "resigned", "seat": 0}
//	{"kind": "changed"}                      a referee's change that has no events of its own
type Event struct {
	Step int             `json:"step"` // the step that it led to
	Text string          `json:"text"` // a sentence
	Data json.RawMessage `json:"data"`
}

// Frame returns what a seat may see, with the events from step since on. Any number that is not a
// seat gets a spectator's frame. Pass 0 for the whole log, or one more than the last frame's step
// for what is new.
func (m Match) Frame(seat, since int) Frame {
	seat = m.viewer(seat)
	f := Frame{Step: m.Step(), Seat: seat, Moves: []Move{}, Events: m.log.since(seat, since)}
	if m.now == nil {
		return f
	}
	v := m.now.game.view(seat)
	f.View = marshal(v)
	turn, playing := m.Turn()
	if playing {
		f.ToMove = &turn
	} else {
		f.Scores = m.scores()
	}
	if playing && turn == seat {
		f.Moves = m.now.game.moves(seat)
	}
	switch own, ok := v.(interface{ Prompt() string }); {
	case m.resigned != nil:
		f.Prompt = m.resignation()
	case ok:
		f.Prompt = own.Prompt()
	case !playing:
		f.Prompt = "The game is over."
	case turn == seat:
		f.Prompt = "It is your move."
	default:
		f.Prompt = "Waiting for " + seatName(m.now.game, turn) + "."
	}
	return f
}

// scores returns each seat's score in a match that is over.
func (m Match) scores() []float64 {
	if s, ok := m.now.game.state().(interface{ ResignScores(int) []float64 }); ok && m.resigned != nil {
		return s.ResignScores(*m.resigned)
	}
	scores := make([]float64, m.seats)
	for seat := range scores {
		switch {
		case m.resigned == nil:
			scores[seat] = m.now.game.score(seat)
		case seat == *m.resigned:
			scores[seat] = -1
		default:
			scores[seat] = 1 / float64(m.seats-1)
		}
	}
	return scores
}
