package match

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync/atomic"
)

// An entry is one step of the log. The log is a linked list that only grows, so a move costs the
// same however long the match is, and copies of a match share it.
//
// A step's events are put into words only when a frame or a save needs them. A save keeps the
// words, so a loaded entry has those and no game.
type entry struct {
	before *entry
	step   int
	game   game
	words  atomic.Pointer[telling]
}

// A telling is the events of one step, as each viewer saw them.
type telling struct {
	Step   int            `json:"step"`
	Public []told         `json:"events,omitempty"` // a spectator's
	Seats  map[int][]told `json:"seats,omitempty"`  // those of each seat that saw something else
}

// A told is an [Event] without its step.
type told struct {
	Text string          `json:"text"`
	Data json.RawMessage `json:"data"`
}

func (t told) equal(other told) bool { return t.Text == other.Text && bytes.Equal(t.Data, other.Data) }

// A notice is the data of an event that is the match's own, and not the game's.
type notice struct {
	Kind string `json:"kind"`
	Seat *int   `json:"seat,omitempty"`
	To   *int   `json:"to,omitempty"`
}

// announce returns the log with one more step, whose only event is the same for everyone.
func (e *entry) announce(sentence string, facts notice) *entry {
	data, _ := json.Marshal(facts) // words and numbers always marshal
	return e.add(telling{Step: e.step + 1, Public: []told{{sentence, data}}})
}

// add returns the log with one more step, which is already in words.
func (e *entry) add(t telling) *entry {
	next := &entry{before: e, step: t.Step}
	next.words.Store(&t)
	return next
}

// since returns a viewer's events from a step on, oldest first.
func (e *entry) since(seat, step int) []Event {
	events := []Event{}
	for ; e != nil && e.step >= step; e = e.before {
		for _, t := range slices.Backward(e.seenBy(seat)) {
			events = append(events, Event{e.step, t.Text, slices.Clone(t.Data)})
		}
	}
	slices.Reverse(events)
	return events
}

func (e *entry) seenBy(seat int) []told {
	t := e.words.Load()
	if t == nil {
		return e.game.events(seat)
	}
	if own, ok := t.Seats[seat]; ok {
		return own
	}
	return t.Public
}

// tell returns the step's events for every viewer. It keeps them, since a host that saves after
// each move would otherwise put the whole log into words each time.
func (e *entry) tell(seats int) telling {
	if t := e.words.Load(); t != nil {
		return *t
	}
	t := telling{Step: e.step, Public: e.game.events(Spectator), Seats: map[int][]told{}}
	for seat := range seats {
		if own := e.game.events(seat); !slices.EqualFunc(own, t.Public, told.equal) {
			t.Seats[seat] = own
		}
	}
	e.words.Store(&t)
	return t
}
