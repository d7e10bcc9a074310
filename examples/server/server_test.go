package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/internal/testkit"
	"github.com/houserules/houserules/match"
)

// A client plays one match on a server of its own.
type client struct {
	t      *testing.T
	dir    string
	server http.Handler
	ID     string
	Tokens []string
}

func start(t *testing.T, body string) *client {
	log.SetOutput(io.Discard)
	c := &client{t: t, dir: t.TempDir()}
	c.restart()
	w := httptest.NewRecorder()
	c.server.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/matches", strings.NewReader(body)))
	testkit.Equal(t, w.Code, http.StatusCreated)
	testkit.Equal(t, json.Unmarshal(w.Body.Bytes(), c), nil)
	return c
}

func (c *client) restart()     { c.server = newServer(c.dir, dice.Seeded(1)) }
func (c *client) file() string { return filepath.Join(c.dir, c.ID+".json") }

// send makes a request such as "GET /matches/ID".
func (c *client) send(request, token, body string) (status int, answer string) {
	method, path, _ := strings.Cut(strings.Replace(request, "ID", c.ID, 1), " ")
	req, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	c.server.ServeHTTP(w, req)
	return w.Code, w.Body.String()
}

func (c *client) frame(request, token, body string) (f match.Frame) {
	c.t.Helper()
	if status, answer := c.send(request, token, body); status != http.StatusOK || json.Unmarshal([]byte(answer), &f) != nil {
		c.t.Fatalf("%s %s: %d %s", request, body, status, answer)
	}
	return f
}

func firstMove(f match.Frame) string {
	return fmt.Sprintf(`{"step":%d,"move":%q}`, f.Step, f.Moves[0].Text)
}

func TestEveryGamePlaysOnFromFramesAcrossRestarts(t *testing.T) {
	for name := range games {
		c := start(t, fmt.Sprintf(`{"game":%q,"agents":[1]}`, name))
		testkit.Equal(t, c.Tokens[1], "")
		for range 3 {
			f := c.frame("GET /matches/ID", c.Tokens[0], "")
			c.restart()
			testkit.Equal(t, c.frame("GET /matches/ID", c.Tokens[0], ""), f)
			if f.ToMove != nil {
				token := c.Tokens[*f.ToMove]
				next := c.frame("POST /matches/ID/moves", token, firstMove(c.frame("GET /matches/ID", token, "")))
				testkit.Equal(t, next.Events, c.frame(fmt.Sprint("GET /matches/ID?since=", f.Step+1), token, "").Events)
			}
		}
	}
}

func TestARefusalSaysWhyAndLosesNothing(t *testing.T) {
	c := start(t, `{"game":"klondike"}`)
	before, saved := c.frame("GET /matches/ID", c.Tokens[0], ""), testkit.Must(os.ReadFile(c.file()))
	const moves, check = "POST /matches/ID/moves", `{"step":0,"move":"check"}`
	for _, bad := range []struct {
		request, token, body string
		status               int
		reason               string
	}{
		{moves, "", check, 401, "token"},
		{moves, "WRONG", check, 401, "token"},
		{"GET /matches/ID", "WRONG", "", 401, "token"},
		{"POST /matches/ID/resign", "", "", 401, "token"},
		{moves, c.Tokens[1], check, 409, "not your turn"},
		{moves, c.Tokens[0], `{"step":1,"move":"check"}`, 409, "at step 0"},
		{moves, c.Tokens[0], `{"step":0,"move":"call"}`, 422, "no bet"},
		{moves, c.Tokens[0], `{"move":"check"}`, 400, "needs the step"},
		{moves, c.Tokens[0], check + check, 400, "one JSON object"},
		{moves, c.Tokens[0], check + strings.Repeat(" ", maxBody), 413, "at most 4096"},
		{"GET /matches/ID?since=x", "", "", 400, "since"},
		{"GET /matches/NONE", "", "", 404, "no such match"},
		{"GET /matches/.%2FID", "", "", 404, "no such match"},
		{"POST /matches", "", `{"game":"whist"}`, 400, "klondike"},
		{"POST /matches", "", `{"game":"klondike","agent":[1]}`, 400, "agent"},
		{"POST /matches", "", `{"game":"klondike","agents":[2]}`, 400, "from 0 to 1"},
	} {
		if status, answer := c.send(bad.request, bad.token, bad.body); status != bad.status || !strings.Contains(answer, bad.reason) {
			t.Errorf("%s %.40s: got %d %s, want %d and %q", bad.request, bad.body, status, answer, bad.status, bad.reason)
		}
	}
	testkit.Equal(t, c.frame("GET /matches/ID", c.Tokens[0], ""), before)
	testkit.Equal(t, testkit.Must(os.ReadFile(c.file())), saved)
	testkit.Equal(t, len(testkit.Must(os.ReadDir(c.dir))), 1)
	testkit.Equal(t, c.frame("GET /matches/ID", "", "").Seat, match.Spectator)
}

func TestADamagedFileIsLeftToBeMended(t *testing.T) {
	c := start(t, `{"game":"klondike"}`)
	whole := string(testkit.Must(os.ReadFile(c.file())))
	c.restart()
	for _, damaged := range []string{"", whole[:len(whole)/2], strings.Replace(whole, "klondike", "ashlock", 1), strings.Replace(whole, "tokens", "t", 1)} {
		testkit.Equal(t, os.WriteFile(c.file(), []byte(damaged), 0o600), nil)
		_, answer := c.send("POST /matches/ID/resign", c.Tokens[0], "")
		testkit.Equal(t, strings.Contains(answer, "cannot be read"), true)
		testkit.Equal(t, string(testkit.Must(os.ReadFile(c.file()))), damaged)
	}
	testkit.Equal(t, os.WriteFile(c.file(), []byte(whole), 0o600), nil)
	testkit.Equal(t, c.frame("POST /matches/ID/resign", c.Tokens[0], "").Scores[0] < 0, true)
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	c := start(t, `{"game":"klondike"}`)
	f := c.frame("GET /matches/ID", c.Tokens[0], "")
	testkit.Equal(t, os.RemoveAll(c.dir), nil)
	status, _ := c.send("POST /matches/ID/moves", c.Tokens[0], firstMove(f))
	testkit.Equal(t, status, http.StatusInternalServerError)
	testkit.Equal(t, c.frame("GET /matches/ID", c.Tokens[0], ""), f)
}

func TestAMoveSentManyTimesAtOnceIsMadeOnce(t *testing.T) {
	c := start(t, `{"game":"klondike"}`)
	var made atomic.Int32
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if status, _ := c.send("POST /matches/ID/moves", c.Tokens[0], `{"step":0,"move":"check"}`); status == http.StatusOK {
				made.Add(1)
			}
		})
	}
	all.Wait()
	testkit.Equal(t, made.Load(), 1)
}

func TestAStreamHasAFrameForEachChangeUntilTheEnd(t *testing.T) {
	c := start(t, `{"game":"klondike"}`)
	server := httptest.NewServer(c.server)
	defer server.Close()
	req := testkit.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+"/matches/"+c.ID+"/events", nil))
	req.Header.Set("Last-Event-ID", "0")
	answer := testkit.Must(server.Client().Do(req))
	defer func() { _ = answer.Body.Close() }()
	steps := 0
	for lines := bufio.NewScanner(answer.Body); lines.Scan(); {
		data, ok := strings.CutPrefix(lines.Text(), "data: ")
		if !ok {
			continue
		}
		var f match.Frame
		testkit.Equal(t, json.Unmarshal([]byte(data), &f), nil)
		testkit.Equal(t, f, c.frame(fmt.Sprint("GET /matches/ID?since=", max(steps, 1)), "", ""))
		if steps++; f.ToMove != nil {
			c.frame("POST /matches/ID/moves", c.Tokens[*f.ToMove], fmt.Sprintf(`{"step":%d,"move":"check"}`, f.Step))
		}
	}
	testkit.Equal(t, steps, 9) // the start, and two checks in each of four rounds of bidding
}

func TestAStreamThatHasEndedTellsABrowserNotToComeBack(t *testing.T) {
	c := start(t, `{"game":"klondike"}`)
	last := c.frame("POST /matches/ID/resign", c.Tokens[0], "")
	status, _ := c.send(fmt.Sprint("GET /matches/ID/events?since=", last.Step+1), "", "")
	testkit.Equal(t, status, http.StatusNoContent)
}
