package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// maxRetries is how often a failed call is tried again: for 8.5 seconds, by default.
const maxRetries = 4

// session returns a client of Discord's API. Each interaction gets its own, since a session keeps
// every rate limit that it has ever seen.
func session(client *http.Client, authorization string) *discordgo.Session {
	s, _ := discordgo.New(authorization) // it has no way to fail
	s.Client = cmp.Or(client, s.Client)
	return s
}

// A webhook delivers what follows the response to one interaction, under that interaction's token.
// A failure loses only a message: the command is already saved.
type webhook struct {
	opts  Options
	in    *discordgo.Interaction
	api   *discordgo.Session
	tried bool // it has made a request
	gone  bool // Discord does not know the token, and restricts those who go on using it
}

func (s *Server) webhook(in *discordgo.Interaction) *webhook {
	return &webhook{opts: s.opts, in: in, api: session(s.opts.Client, "")}
}

// followUp sends the posts that come after the response, in order.
func (w *webhook) followUp(ctx context.Context, all []post) {
	for _, p := range all {
		w.send(ctx, p)
	}
}

// answerLate fills in the private placeholder, and then follows up. Until it is filled, Discord
// takes a follow-up as the edit that fills it, and so keeps that private. A public post therefore
// waits until a private one has gone through.
func (w *webhook) answerLate(ctx context.Context, all []post) {
	first := done
	if all[0].flags == private {
		first, all = all[0], all[1:]
	}
	edit := discordgo.WebhookEdit{Content: &first.content, Components: new(first.rows()), AllowedMentions: first.mentions()}
	if call(ctx, w, http.MethodPatch, "/messages/@original", edit) || w.send(ctx, first) {
		w.followUp(ctx, all)
	}
}

func (w *webhook) send(ctx context.Context, p post) (delivered bool) {
	params := discordgo.WebhookParams{Content: p.content, Components: p.rows(), AllowedMentions: p.mentions(), Flags: p.flags}
	return call(ctx, w, http.MethodPost, "?wait=true", params)
}

// call makes a request, and repeats it if that can help. All of a webhook's requests share one
// bucket, so the session waits whenever Discord has said that their rate limit is used up.
func call[B discordgo.WebhookEdit | discordgo.WebhookParams](ctx context.Context, w *webhook, method, path string, body B) (delivered bool) {
	if w.gone {
		return false
	}
	url := discordgo.EndpointWebhookToken(w.in.AppID, w.in.Token)
	for retry, pause := 0, w.opts.Pause; ; retry, pause = retry+1, 4*pause {
		_, err := w.api.RequestWithBucketID(method, url+path, body, url, discordgo.WithContext(ctx))
		if again := w.temporary(err); err == nil {
			return true
		} else if !again || retry == maxRetries {
			w.opts.Log.Error("cannot deliver a message", "interaction", w.in.ID, "error", strings.ReplaceAll(err.Error(), w.in.Token, "TOKEN"))
			return false
		}
		time.Sleep(pause)
	}
}

// temporary notes how a request ended, and reports whether it may work if it is made again. That
// is true of a fault in Discord or on the way there. It is true of 404 only for the first request,
// which may have overtaken the response.
func (w *webhook) temporary(err error) bool {
	first := !w.tried
	w.tried = true
	refused, ok := errors.AsType[*discordgo.RESTError](err)
	if ok && refused.Response.StatusCode == http.StatusNotFound {
		w.gone = !first
		return first
	}
	return !ok || refused.Response.StatusCode >= http.StatusInternalServerError
}
