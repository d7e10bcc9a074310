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
	mux.Handle("GET /matches/{id}", s.seated(framed(poll)))
	mux.Handle("GET /matches/{id}/events", s.seated(stream))
	mux.Handle("POST /matches/{id}/moves", s.seated(framed(s.move)))
	mux.Handle("POST /matches/{id}/resign", s.seated(framed(s.resign)))
	return http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(mux, maxBody))
}

func (s *server) create(w http.ResponseWriter, req *http.Request) error {
	var body struct {
		Game   string `json:"game"`
		Agents []int  `json:"agents"` // their seats
	}
	if err := decode(req, &body); err != nil {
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
	r := s.newRoom(id)
	r.Version, r.Game = 1, body.Game
	for range m.Seats() {
		r.Tokens = append(r.Tokens, rand.Text())
	}
	for _, seat := range body.Agents {
		if seat < 0 || seat >= m.Seats() {
			return refuse(http.StatusBadRequest, "an agent's seat must be from 0 to %d, not %d", m.Seats()-1, seat)
		}
		r.Tokens[seat] = ""
	}
	if err := r.commit(req.Context(), s.dice, m); err != nil {
		return err
	}
	reply(w, http.StatusCreated, map[string]any{"id": id, "tokens": r.Tokens})
	return nil
}

func (s *server) newRoom(id string) *room {
	return &room{file: filepath.Join(s.dir, id+".json"), changed: make(chan struct{})}
}

var validID = regexp.MustCompile(`^[A-Z2-7]{1,64}$`) // as rand.Text makes them

// room returns a room, which it loads the first time.
func (s *server) room(id string) (*room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r, ok := s.rooms[id]; ok {
		return r, nil
	}
	r, err := s.newRoom(id), fs.ErrNotExist
	if validID.MatchString(id) {
		err = r.load()
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, refuse(http.StatusNotFound, "there is no such match")
	} else if err != nil {
		log.Printf("%s: %v", r.file, err) // The reason could name a hidden card.
		return nil, refuse(http.StatusInternalServerError, "this match's file cannot be read, and was left as it is: see the server's log")
	}
	s.rooms[id] = r
	return r, nil
}

// A visit is a request to a room from a seat or a spectator.
type visit struct {
	*http.Request
	room  *room
	seat  int
	since int // the step from which it wants the events
}

func (s *server) seated(next func(http.ResponseWriter, visit) error) handler {
	return func(w http.ResponseWriter, req *http.Request) error {
		r, err := s.room(req.PathValue("id"))
		if err != nil {
			return err
		}
		seat, ok := r.seat(req)
		if !ok {
			w.Header().Set("WWW-Authenticate", "Bearer")
			return refuse(http.StatusUnauthorized, `this needs a seat's token, as "Authorization: Bearer TOKEN"`)
		}
		since, err := strconv.Atoi(cmp.Or(req.URL.Query().Get("since"), "0"))
		if err != nil {
			return refuse(http.StatusBadRequest, "since must be the number of a step")
		}
		return next(w, visit{req, r, seat, since})
	}
}

// framed answers a visit with one frame.
func framed(next func(visit) (match.Frame, error)) func(http.ResponseWriter, visit) error {
	return func(w http.ResponseWriter, v visit) error {
		frame, err := next(v)
		if err == nil {
			reply(w, http.StatusOK, frame)
		}
		return err
	}
}

func poll(v visit) (match.Frame, error) {
	m, _ := v.room.now()
	return m.Frame(v.seat, v.since), nil
}

// stream sends a frame at once and after each change, until the match ends or the client leaves.
func stream(w http.ResponseWriter, v visit) error {
	if last, err := strconv.Atoi(v.Header.Get("Last-Event-ID")); err == nil {
		v.since = last + 1
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		m, changed := v.room.now()
		frame := m.Frame(v.seat, v.since)
		if frame.ToMove == nil && v.since > frame.Step {
			w.WriteHeader(http.StatusNoContent) // or a browser would connect again and again
			return nil
		}
		data, _ := json.Marshal(frame) // Only a score that is not a number could fail.
		_, err := fmt.Fprintf(w, "id: %d\ndata: %s\n\n", frame.Step, data)
		if err != nil || http.NewResponseController(w).Flush() != nil || frame.ToMove == nil {
			return nil
		}
		select {
		case <-changed:
			v.since = frame.Step + 1
		case <-v.Context().Done():
			return nil
		}
	}
}

func (s *server) move(v visit) (none match.Frame, _ error) {
	var body struct {
		Step *int   `json:"step"`
		Move string `json:"move"`
	}
	if err := decode(v.Request, &body); err != nil {
		return none, err
	}
	if body.Step == nil {
		return none, refuse(http.StatusBadRequest, "a move needs the step of the frame that it was chosen from")
	}
	return s.act(v, func(m match.Match) (match.Match, error) { return m.Play(s.dice, v.seat, *body.Step, body.Move) })
}

func (s *server) resign(v visit) (match.Frame, error) {
	return s.act(v, func(m match.Match) (match.Match, error) { return m.Resign(v.seat) })
}

// act makes a seat's change to the match, and returns its frame of all that followed.
func (s *server) act(v visit, change func(match.Match) (match.Match, error)) (none match.Frame, _ error) {
	v.room.mu.Lock()
	defer v.room.mu.Unlock()
	m, err := change(v.room.match)
	switch {
	case errors.Is(err, match.ErrStale), errors.Is(err, match.ErrNotYourTurn):
		return none, refusalError{http.StatusConflict, err}
	case err != nil:
		return none, refusalError{http.StatusUnprocessableEntity, err}
	}
	err = v.room.commit(v.Context(), s.dice, m)
	return v.room.match.Frame(v.seat, m.Step()), err
}
