package main

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/houserules/houserules/match"
)

type server struct {
	dir  string
	dice match.Rand // safe to share

	mu    sync.Mutex
	rooms map[string]*room // by ID, those that have been opened
}

func newServer(dir string, dice match.Rand) http.Handler {
	s, mux := &server{dir: dir, dice: dice, rooms: map[string]*room{}}, http.NewServeMux()
	mux.Handle("POST /matches", handler(s.create))
	mux.Handle("GET /matches/{id}", s.seated(s.frame))
	mux.Handle("GET /matches/{id}/events", s.seated(s.stream))
	mux.Handle("POST /matches/{id}/moves", s.seated(s.move))
	mux.Handle("POST /matches/{id}/resign", s.seated(s.resign))
	return http.NewCrossOriginProtection().Handler(mux)
}

func (s *server) create(w http.ResponseWriter, req *http.Request) error {
	var body struct {
		Game   string
		Agents []int // their seats
	}
	if err := decode(w, req, &body); err != nil {
		return err
	}
	g, ok := games[body.Game]
	if !ok {
		return refuse(http.StatusBadRequest, "the game must be one of %v", slices.Sorted(maps.Keys(games)))
	}
	m, err := g.start(s.dice)
	if err != nil {
		return err
	}
	id := rand.Text()
	r := &room{Version: 1, Game: body.Game, file: s.file(id), changed: make(chan struct{})}
	for range m.Seats() {
		r.Tokens = append(r.Tokens, rand.Text())
	}
	for _, seat := range body.Agents {
		if seat < 0 || seat >= m.Seats() {
			return refuse(http.StatusBadRequest, "an agent's seat must be from 0 to %d, not %d", m.Seats()-1, seat)
		}
		r.Tokens[seat] = ""
	}
	if _, err := r.update(req.Context(), s.dice, func(match.Match) (match.Match, error) { return m, nil }); err != nil {
		return err
	}
	reply(w, http.StatusCreated, struct {
		ID     string   `json:"id"`
		Tokens []string `json:"tokens"`
	}{id, r.Tokens})
	return nil
}

func (s *server) file(id string) string { return filepath.Join(s.dir, id+".json") }

var validID = regexp.MustCompile(`^[A-Z2-7]{1,64}$`) // as rand.Text makes them

func (s *server) room(id string) (*room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r, ok := s.rooms[id]; ok {
		return r, nil
	}
	if !validID.MatchString(id) {
		return nil, errNoMatch
	}
	r, err := openRoom(s.file(id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoMatch
	} else if err != nil {
		log.Printf("%s: %v", s.file(id), err) // The reason could name a hidden card.
		return nil, errDamaged
	}
	s.rooms[id] = r
	return r, nil
}

// seated finds a request's room and seat.
func (s *server) seated(next func(w http.ResponseWriter, req *http.Request, r *room, seat int) error) handler {
	return func(w http.ResponseWriter, req *http.Request) error {
		r, err := s.room(req.PathValue("id"))
		if err != nil {
			return err
		}
		seat, err := r.seat(req)
		if err != nil || seat == match.Spectator && req.Method == http.MethodPost {
			w.Header().Set("WWW-Authenticate", "Bearer")
			return errToken
		}
		return next(w, req, r, seat)
	}
}

func (s *server) frame(w http.ResponseWriter, req *http.Request, r *room, seat int) error {
	since, err := firstStep(req)
	if err == nil {
		m, _ := r.now()
		reply(w, http.StatusOK, m.Frame(seat, since))
	}
	return err
}

// stream sends a frame at once and after each change, until the match ends or the client leaves.
func (s *server) stream(w http.ResponseWriter, req *http.Request, r *room, seat int) error {
	since, err := firstStep(req)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		m, changed := r.now()
		frame := m.Frame(seat, since)
		data, err := json.Marshal(frame)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(w, "id: %d\ndata: %s\n\n", frame.Step, data)
		if err != nil || http.NewResponseController(w).Flush() != nil || frame.ToMove == nil {
			return nil
		}
		select {
		case <-changed:
			since = frame.Step + 1
		case <-req.Context().Done():
			return nil
		}
	}
}

// firstStep returns the step from which a request wants the events.
func firstStep(req *http.Request) (int, error) {
	if last, err := strconv.Atoi(req.Header.Get("Last-Event-ID")); err == nil {
		return last + 1, nil
	}
	since, err := strconv.Atoi(cmp.Or(req.FormValue("since"), "0"))
	if err != nil {
		return 0, refuse(http.StatusBadRequest, "since must be the number of a step")
	}
	return since, nil
}

func (s *server) move(w http.ResponseWriter, req *http.Request, r *room, seat int) error {
	var body struct {
		Step *int
		Move string
	}
	if err := decode(w, req, &body); err != nil {
		return err
	}
	if body.Step == nil {
		return refuse(http.StatusBadRequest, "a move needs the step of the frame that it was chosen from")
	}
	m, err := r.update(req.Context(), s.dice, func(m match.Match) (match.Match, error) {
		return m.Play(s.dice, seat, *body.Step, body.Move)
	})
	if err == nil {
		reply(w, http.StatusOK, m.Frame(seat, *body.Step+1))
	}
	return err
}

func (s *server) resign(w http.ResponseWriter, req *http.Request, r *room, seat int) error {
	m, err := r.update(req.Context(), s.dice, func(m match.Match) (match.Match, error) { return m.Resign(seat) })
	if err == nil {
		reply(w, http.StatusOK, m.Frame(seat, m.Step()))
	}
	return err
}
