package games

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/houserules/houserules/dice"
)

const recordVersion = 2

// A record is a stored game: a match, and what the page keeps beside it.
type record struct {
	Version  int             `json:"version"`
	Revision int             `json:"revision"` // counts the changes, across games too
	Setup    Setup           `json:"setup"`
	Seed     uint64          `json:"seed,string"`
	Chance   dice.Generator  `json:"chance"`            // the seed's, as far as the game has drawn on it
	Played   []played        `json:"played"`            // the person's moves
	Earlier  Tally           `json:"earlier"`           // the games before this one
	Replaced string          `json:"replaced,omitzero"` // the record of a game that was left unfinished for this one
	Match    json.RawMessage `json:"match"`
}

// played says when one of the person's moves was made, and from which seat.
type played struct {
	Step int `json:"step"`
	Seat int `json:"seat"`
}

// open reads a stored game. If there is none, or on an error, the session has no match yet.
func (g *game) open(ctx context.Context, stored string) (session, error) {
	none := session{game: g, record: record{Setup: Setup{Name: g.about.Variants[0]}}}
	if stored == "" {
		return none, nil
	}
	s := session{game: g}
	err := json.Unmarshal([]byte(stored), &s.record)
	switch {
	case s.Version > recordVersion:
		err = fmt.Errorf("it is of version %d, from a newer playground", s.Version)
	case err != nil:
		err = fmt.Errorf("it is damaged (%w)", err)
	case s.Version < 1:
		err = errors.New("it has no version")
	case s.Version == 1:
		err = s.migrateV1(ctx, stored)
	default:
		s.match, err = g.load(s.Match)
	}
	if err != nil {
		return none, err
	}
	return s, nil
}

// text returns the session as it is stored.
func (s *session) text() (_ string, err error) {
	rec := s.record
	rec.Version = recordVersion
	if rec.Match, err = s.match.MarshalJSON(); err != nil {
		return "", err
	}
	data, err := json.Marshal(rec)
	return string(data), err
}
