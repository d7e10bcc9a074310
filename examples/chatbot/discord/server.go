// Package discord connects a bot to Discord's HTTP interactions: slash commands,
// buttons and ephemeral replies. It needs no gateway connection.
package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/houserules/houserules/examples/chatbot/chat"
)

const (
	// MaxBody is the most bytes in a request.
	MaxBody = 256 << 10
	// MaxAge is how far a request's signed time may be from the clock. It is well
	// within the store's memory of requests, so none can be played twice.
	MaxAge = 5 * time.Minute
)

// A Bot answers requests, as [chat.Bot] does.
type Bot interface {
	Handle(context.Context, chat.Request) chat.Reply
}

// Options are what a [Server] needs besides its bot.
type Options struct {
	PublicKey string       // the application's, in hexadecimal
	Client    *http.Client // for calls to Discord
	Log       *slog.Logger
	// Patience is how long the bot may take before Discord, which allows three
	// seconds in all, is told to wait. Zero means a second and a half.
	Patience time.Duration
	// Pause is the wait before a failed call to Discord is tried again. Each further
	// wait is four times as long. Zero means a tenth of a second.
	Pause time.Duration
}

// A Server is the handler for an application's interactions endpoint.
type Server struct {
	bot     Bot
	key     ed25519.PublicKey
	opts    Options
	pending sync.WaitGroup
}

// NewServer returns a server, or an error if the key is not one.
func NewServer(bot Bot, opts Options) (*Server, error) {
	key, err := hex.DecodeString(opts.PublicKey)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return nil, errors.New("the public key must be 64 hexadecimal digits")
	}
	opts.Patience = cmp.Or(opts.Patience, 1500*time.Millisecond)
	opts.Pause = cmp.Or(opts.Pause, 100*time.Millisecond)
	return &Server{bot: bot, key: key, opts: opts}, nil
}

// Wait returns once every reply has been delivered or given up. Call it after
// the last request has been served.
func (s *Server) Wait() { s.pending.Wait() }

// ServeHTTP answers one interaction.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	in, status := s.receive(w, r)
	if status != http.StatusOK {
		http.Error(w, http.StatusText(status), status)
		return
	}
	if in.Type == discordgo.InteractionPing {
		s.respond(w, discordgo.InteractionResponsePong, nil)
		return
	}
	req, ok := request(in)
	if !ok {
		http.Error(w, "not a command or a button", http.StatusBadRequest)
		return
	}
	// A command that has begun is finished, even if Discord hangs up.
	ctx := context.WithoutCancel(r.Context())
	done := make(chan []post, 1)
	s.pending.Go(func() { done <- posts(in, s.bot.Handle(ctx, req)) })
	select {
	case all := <-done:
		kind := discordgo.InteractionResponseChannelMessageWithSource
		if replacesPanel(in, all) {
			kind = discordgo.InteractionResponseUpdateMessage
		}
		s.respond(w, kind, all[0].responseData())
		s.pending.Go(func() { s.webhook(in).followUp(ctx, all[1:]) })
	case <-time.After(s.opts.Patience):
		// Whether a reply is private cannot be changed later, so the placeholder is.
		placeholder := &discordgo.InteractionResponseData{Flags: private}
		s.respond(w, discordgo.InteractionResponseDeferredChannelMessageWithSource, placeholder)
		s.pending.Go(func() { s.webhook(in).answerLate(ctx, <-done) })
	}
}

// receive returns a request's interaction, or the status with which to refuse it.
func (s *Server) receive(w http.ResponseWriter, r *http.Request) (*discordgo.Interaction, int) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return nil, http.StatusMethodNotAllowed
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxBody))
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return nil, http.StatusRequestEntityTooLarge
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	if err != nil || !discordgo.VerifyInteraction(r, s.key) {
		return nil, http.StatusUnauthorized
	}
	signed, err := strconv.ParseInt(r.Header.Get("X-Signature-Timestamp"), 10, 64)
	if err != nil || time.Since(time.Unix(signed, 0)).Abs() > MaxAge {
		s.opts.Log.Warn("refused a signed request for its time: is this machine's clock right?")
		return nil, http.StatusUnauthorized
	}
	in, err := interaction(body)
	if err != nil {
		return nil, http.StatusBadRequest
	}
	return in, http.StatusOK
}

// respond sends the whole response now, since Discord takes no follow-up before it.
func (s *Server) respond(w http.ResponseWriter, kind discordgo.InteractionResponseType, data *discordgo.InteractionResponseData) {
	body, err := json.Marshal(discordgo.InteractionResponse{Type: kind, Data: data})
	if err == nil {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		_, err = w.Write(body)
	}
	if err = cmp.Or(err, http.NewResponseController(w).Flush()); err != nil {
		s.opts.Log.Warn("cannot respond", "error", err)
	}
}
