package main

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/houserules/houserules/examples/internal/files"
	"github.com/houserules/houserules/match"
)

// A room is a match and its seats. It is kept in a file, which has the exported fields.
type room struct {
	Version int             `json:"version"`
	Game    string          `json:"game"`
	Tokens  []string        `json:"tokens"` // by seat; "" for an agent's
	Saved   json.RawMessage `json:"match"`

	file    string
	mu      sync.Mutex
	match   match.Match
	changed chan struct{} // closed and replaced when the match changes
}

// load reads the room's file.
func (r *room) load() error {
	data, err := files.Read(r.file, 65) // a match saves in at most 64 MiB
	if err != nil {
		return err
	}
	if err := files.DecodeJSON(data, r); err != nil {
		return err
	}
	g, known := games[r.Game]
	if r.Version != 1 || !known {
		return fmt.Errorf("cannot read version %d of the game %q", r.Version, r.Game)
	}
	if r.match, err = g.load(r.Saved); err == nil && len(r.Tokens) != r.match.Seats() {
		err = errors.New("it needs a token for each seat")
	}
	return err
}

// seat returns the seat whose token a request bears. A GET with no token is a spectator's.
func (r *room) seat(req *http.Request) (seat int, ok bool) {
	scheme, given, _ := strings.Cut(req.Header.Get("Authorization"), " ")
	for seat, token := range r.Tokens {
		if token != "" && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare([]byte(given), []byte(token)) == 1 {
			return seat, true
		}
	}
	return match.Spectator, scheme == "" && req.Method != http.MethodPost
}

// now returns the match, and a channel that is closed when it next changes.
func (r *room) now() (match.Match, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.match, r.changed
}

// commit lets the agents answer a new match, saves it and tells the streams. If any of that fails,
// nothing changes. The caller holds the lock of a room that others can reach.
func (r *room) commit(ctx context.Context, dice match.Rand, m match.Match) (err error) {
	agents := map[int]match.Agent{}
	for seat, token := range r.Tokens {
		if token == "" {
			agents[seat] = games[r.Game].agent
		}
	}
	if m, err = m.Advance(ctx, dice, agents); err != nil {
		return err
	}
	if r.Saved, err = json.Marshal(m); err != nil {
		return err
	}
	if err := files.ReplaceJSON(r.file, r); err != nil {
		return err
	}
	close(r.changed)
	r.match, r.changed = m, make(chan struct{})
	return nil
}
