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

func openRoom(file string) (*room, error) {
	data, err := files.Read(file, 65) // a match saves in at most 64 MiB
	if err != nil {
		return nil, err
	}
	r := &room{file: file, changed: make(chan struct{})}
	if err := json.Unmarshal(data, r); err != nil {
		return nil, err
	}
	g, known := games[r.Game]
	if r.Version != 1 || !known {
		return nil, fmt.Errorf("cannot read version %d of the game %q", r.Version, r.Game)
	}
	if r.match, err = g.load(r.Saved); err == nil && len(r.Tokens) != r.match.Seats() {
		err = errors.New("it needs a token for each seat")
	}
	return r, err
}

// seat returns the seat whose token a request bears. With no token, it is a spectator's.
func (r *room) seat(req *http.Request) (int, error) {
	header := req.Header.Get("Authorization")
	if header == "" {
		return match.Spectator, nil
	}
	scheme, given, _ := strings.Cut(header, " ")
	for seat, token := range r.Tokens {
		if token != "" && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare([]byte(given), []byte(token)) == 1 {
			return seat, nil
		}
	}
	return 0, errToken
}

// now returns the match, and a channel that is closed when it next changes.
func (r *room) now() (match.Match, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.match, r.changed
}

// update changes the match, lets the agents answer, and saves. If any of that fails, nothing changes.
func (r *room) update(ctx context.Context, dice match.Rand, change func(match.Match) (match.Match, error)) (match.Match, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	m, err := change(r.match)
	if errors.Is(err, match.ErrStale) || errors.Is(err, match.ErrNotYourTurn) {
		return m, refusalError{http.StatusConflict, err}
	} else if err != nil {
		return m, refusalError{http.StatusUnprocessableEntity, err}
	}
	agents := map[int]match.Agent{}
	for seat, token := range r.Tokens {
		if token == "" {
			agents[seat] = games[r.Game].agent
		}
	}
	if m, err = m.Advance(ctx, dice, agents); err != nil {
		return m, err
	}
	if r.Saved, err = json.Marshal(m); err != nil {
		return m, err
	}
	data, err := json.Marshal(r)
	if err == nil {
		err = files.Replace(r.file, data)
	}
	if err == nil {
		close(r.changed)
		r.match, r.changed = m, make(chan struct{})
	}
	return m, err
}
