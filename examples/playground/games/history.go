package games

import (
	"encoding/json"
	"slices"
	"sort"

	"github.com/houserules/houserules/match"
)

// A history is the events that the person has seen and not taken back.
type history struct {
	events []match.Event
	recent int // where the person's last move begins
}

// newHistory takes a frame's events, and the person's moves.
func newHistory(all []match.Event, moves []played) history {
	var h history
	for _, e := range all {
		if kind(e) == "undone" {
			h.events = h.events[:h.countUpTo(facts[struct{ To int }](e).To)]
		} else {
			h.events = append(h.events, e)
		}
	}
	if len(moves) > 0 {
		h.recent = h.countUpTo(moves[len(moves)-1].Step)
	}
	return h
}

// countUpTo returns how many of the events had happened by a step.
func (h history) countUpTo(step int) int {
	return sort.Search(len(h.events), func(i int) bool { return h.events[i].Step > step })
}

// lastRecent returns the index of the last event of a kind since the person's move, if there is one.
func (h history) lastRecent(of string) (i int, ok bool) {
	for i := len(h.events) - 1; i >= h.recent; i-- {
		if kind(h.events[i]) == of {
			return i, true
		}
	}
	return 0, false
}

// An Entry is one event in the log.
type Entry struct {
	Text    string `json:"text"`
	Heading bool   `json:"heading,omitempty"` // it begins a turn or a round
}

// entries returns the log. Events of the given kinds are its headings.
func (h history) entries(headings []string) []Entry {
	entries := make([]Entry, len(h.events))
	for i, e := range h.events {
		entries[i] = Entry{Text: e.Text, Heading: slices.Contains(headings, kind(e))}
	}
	return entries
}

func kind(e match.Event) string { return facts[struct{ Kind string }](e).Kind }

// facts returns those of an event's facts that fit a T. The others are left zero.
func facts[T any](e match.Event) (data T) {
	_ = json.Unmarshal(e.Data, &data)
	return data
}
