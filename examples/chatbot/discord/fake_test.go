package discord_test

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/discord"
	"github.com/houserules/houserules/examples/chatbot/store"
)

// The wire format is written out here from Discord's documentation, so that the
// tests do not take it on trust from the client library.

type object = map[string]any

type button struct {
	Type, Style int
	Label       string
	CustomID    string `json:"custom_id"`
}

type message struct {
	Via        string // "response N", "PATCH" or "POST"
	Content    string
	Flags      int
	Components []struct {
		Type       int
		Components []button
	}
	Mentions *struct{ Parse, Users []string } `json:"allowed_mentions"`
}

func (m message) private() bool { return m.Flags&64 != 0 || m.Via == "PATCH" } // the placeholder is checked apart

// messages are all that one interaction brought, in order.
type messages []message

func (ms messages) text(private bool) (text string) {
	for _, m := range ms {
		if m.private() == private {
			text += m.Content + "\n"
		}
	}
	return text
}

func (ms messages) buttons(private bool) (all []button) {
	for _, m := range ms {
		for _, row := range m.Components {
			if m.private() == private {
				all = append(all, row.Components...)
			}
		}
	}
	return all
}

func size(s string) int { return len(utf16.Encode([]rune(s))) }

// fault returns the first of Discord's limits that a message breaks.
func (m message) fault() string {
	ids := map[string]bool{}
	for _, row := range m.Components {
		if row.Type != 1 || len(row.Components) < 1 || len(row.Components) > 5 {
			return "a bad row"
		}
		for _, b := range row.Components {
			if b.Type != 2 || b.Label == "" || size(b.Label) > 38 || b.CustomID == "" || size(b.CustomID) > 100 || ids[b.CustomID] {
				return "a bad button"
			}
			ids[b.CustomID] = true
		}
	}
	switch {
	case strings.TrimSpace(m.Content) == "" || size(m.Content) > 2000:
		return "bad content"
	case strings.Count(m.Content, "```")%2 != 0:
		return "an open code block"
	case len(m.Components) > 5:
		return "too many rows"
	case m.Mentions == nil || m.Mentions.Parse == nil || len(m.Mentions.Parse) > 0:
		return "mentions left on"
	}
	return ""
}

// toLoopback sends every request to one test server, whatever its URL says.
type toLoopback struct{ server *httptest.Server }

func (l toLoopback) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host = "http", l.server.Listener.Addr().String()
	return l.server.Client().Transport.RoundTrip(r)
}

func loopback(t *testing.T, api http.HandlerFunc) *http.Client {
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	return &http.Client{Transport: toLoopback{server}}
}

// A fake plays Discord's part on loopback: it signs interactions and takes follow-ups.
type fake struct {
	*testing.T
	key      ed25519.PrivateKey
	endpoint *httptest.Server
	lastID   atomic.Int64
	faults   func(method string) int // if set, the status with which a call fails, or 0
	header   http.Header             // of each answer to a call
	settled  sync.Map                // by token, a channel that is closed once all its messages are in

	mu    sync.Mutex
	later map[string]messages // by token
}

func newBot(t *testing.T) (*chat.Bot, *store.Store) {
	s, err := store.Open(filepath.Join(t.TempDir(), "bot.db"), new(uint64(1)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return chat.New(s, slog.New(slog.NewTextHandler(t.Output(), nil))), s
}

func newFake(t *testing.T, bot discord.Bot, patience time.Duration) *fake {
	f := &fake{T: t, key: ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), later: map[string]messages{}}
	opts := discord.Options{
		PublicKey: hex.EncodeToString(f.key[ed25519.SeedSize:]), Client: loopback(t, f.serveAPI),
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Patience: patience, Pause: time.Microsecond,
	}
	f.endpoint = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A server for each request lets a test wait for just its own follow-ups.
		server, err := discord.NewServer(bot, opts)
		if err != nil {
			t.Error(err)
			return
		}
		server.ServeHTTP(w, r)
		if settled, ok := f.settled.Load(r.URL.RawQuery); ok {
			go func() {
				server.Wait()
				close(settled.(chan struct{}))
			}()
		}
	}))
	t.Cleanup(f.endpoint.Close)
	return f
}

func (f *fake) serveAPI(w http.ResponseWriter, r *http.Request) {
	_, rest, _ := strings.Cut(r.URL.Path, "/webhooks/42/")
	token, rest, _ := strings.Cut(rest, "/")
	f.mu.Lock()
	defer f.mu.Unlock()
	maps.Copy(w.Header(), f.header)
	if f.faults != nil {
		if status := f.faults(r.Method); status != 0 {
			http.Error(w, `{"message":"No"}`, status)
			return
		}
	}
	m := message{Via: r.Method}
	route := r.Method + " " + rest
	if err := json.NewDecoder(r.Body).Decode(&m); err != nil || route != "POST " && route != "PATCH messages/@original" {
		f.Errorf("%s %s: %v", r.Method, r.URL, err)
	}
	f.later[token] = append(f.later[token], m)
	_, _ = io.WriteString(w, "{}")
}

func (f *fake) signed(query string, body []byte, at time.Time) *http.Request {
	r, _ := http.NewRequest(http.MethodPost, f.endpoint.URL+"?"+query, bytes.NewReader(body))
	stamp := fmt.Sprint(at.Unix())
	r.Header.Set("X-Signature-Timestamp", stamp)
	r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(f.key, append([]byte(stamp), body...))))
	return r
}

func (f *fake) do(r *http.Request) (status int, body []byte) {
	response, err := f.endpoint.Client().Do(r)
	if err != nil {
		f.Error(err)
		return 0, nil
	}
	body, err = io.ReadAll(response.Body)
	if err = cmp.Or(err, response.Body.Close()); err != nil {
		f.Error(err)
	}
	if kind := response.Header.Get("Content-Type"); response.StatusCode == http.StatusOK && kind != "application/json" {
		f.Errorf("the content type is %q", kind)
	}
	return response.StatusCode, body
}

// send delivers an interaction from a member, calls any hooks once it has been
// responded to, and returns its messages, each checked against the limits.
func (f *fake) send(who string, in object, hooks ...func()) messages {
	token := fmt.Sprint(f.lastID.Add(1))
	full := object{
		"id": token, "token": token, "application_id": "42", "channel_id": "7", "app_permissions": "0",
		"member": object{"user": object{"id": who, "username": who}},
	}
	for field, value := range in {
		full[field] = value
	}
	body, _ := json.Marshal(full)
	settled := make(chan struct{})
	f.settled.Store(token, settled)
	status, body := f.do(f.signed(token, body, time.Now()))
	var response struct {
		Type int
		Data message
	}
	if err := json.Unmarshal(body, &response); status != http.StatusOK || err != nil {
		f.Errorf("got %d %s", status, body)
		return nil
	}
	for _, hook := range hooks {
		hook()
	}
	<-settled
	response.Data.Via = fmt.Sprint("response ", response.Type)
	f.mu.Lock()
	defer f.mu.Unlock()
	all := slices.Concat(messages{response.Data}, f.later[token])
	if response.Type == 5 && len(all) > 1 && all[1].Via == "POST" {
		all[1].Flags = response.Data.Flags // it fills the placeholder, and its own flags are ignored
	}
	for _, m := range all {
		if fault := m.fault(); fault != "" && m.Via != "response 5" {
			f.Errorf("%s in %+v", fault, m)
		}
	}
	return all
}

// command makes a slash command, or a subcommand if its name has two words.
func command(name, text string) object {
	options := []object{}
	if text != "" {
		options = []object{{"type": 3, "name": "text", "value": text}}
	}
	name, sub, nested := strings.Cut(name, " ")
	if nested {
		options = []object{{"type": 1, "name": sub, "options": options}}
	}
	return object{"type": 2, "data": object{"name": name, "type": 1, "options": options}}
}

func challenge(game string, opponent object) object {
	id := opponent["id"].(string)
	return object{"type": 2, "data": object{
		"name": game, "options": []object{{"type": 6, "name": "opponent", "value": id}},
		"resolved": object{"users": object{id: opponent}, "members": object{id: object{"nick": nil}}},
	}}
}

// press makes the press of a button, on a private message or a public one.
func press(b button, private bool) object {
	on := object{"id": "1", "flags": 0}
	if private {
		on["flags"] = 64
	}
	return object{"type": 3, "message": on, "data": object{"component_type": 2, "custom_id": b.CustomID}}
}

func (f *fake) has(text string, phrases ...string) {
	f.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			f.Errorf("want %q in:\n%s", phrase, text)
		}
	}
}

// route checks how each message came, and whom it is for.
func (f *fake) route(ms messages, want string) {
	f.Helper()
	var got []string
	for _, m := range ms {
		got = append(got, m.Via+map[bool]string{true: " private", false: " public"}[m.private()])
	}
	if strings.Join(got, ", ") != want {
		f.Errorf("got %q, want %q", got, want)
	}
}
