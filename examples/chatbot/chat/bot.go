// Package chat is the bot itself: it turns a [Request] into a [Reply], and knows
// no chat service.
//
// Every command has the same four steps: load, apply, save, narrate. The rules are all the
// library's. Read bot.go for the transaction, foe.go for a small command, args.go for how one is
// read, and play.go for how package match hosts every game.
package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/sync/semaphore"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/chatbot/store"
)

// MaxText is the most characters in a command, which is room for a button of a Roll20 sheet.
const MaxText = 2000

// errBug marks a fault in the bot or the library. Its text may name hidden cards.
var errBug = errors.New("a bug")

// A Bot answers commands. It keeps nothing between them but what is in its store,
// and is safe for concurrent use.
type Bot struct {
	// ThinkingTime is the most that an expert takes for all its moves in one reply. When it
	// is up, the expert plays its best so far. Zero means no limit, so that a seed gives
	// the same game on any machine. Set it before the first command.
	ThinkingTime time.Duration

	store     *store.Store
	log       *slog.Logger
	commands  []Command
	oddsSlots *semaphore.Weighted

	// These have the IDs of the members for whom the bot is counting hard odds, or thinking as an
	// expert. Each gets one of a kind at a time: to queue more would let them keep others waiting.
	counting, thinking sync.Map
}

// New returns a bot that keeps its records in s, and logs what is no user's fault.
// Its ThinkingTime is a second, since Discord allows three for a reply.
func New(s *store.Store, log *slog.Logger) *Bot {
	return &Bot{
		ThinkingTime: time.Second, store: s, log: log,
		commands: append(Commands(), buttonCommands()...), oddsSlots: semaphore.NewWeighted(oddsSlots),
	}
}

// A call is one command under way.
type call struct {
	Request
	Reply
	bot     *Bot
	ctx     context.Context
	command Command
	args    string // the text after the command's name
	tx      *store.Tx
	rand    dice.Rand
	refusal error // the first reason to refuse it; see reject

	afterCommit func() error // slow work that adds to the reply, if there is any
}

// key names a record of this channel. Channels share nothing.
func (c *call) key(path ...string) store.Key {
	return store.Key(c.Channel + "/" + strings.Join(path, "/"))
}

// Handle runs a command as one transaction, which is on disk before Handle
// returns. A command that fails changes nothing, and only its sender is told why.
// An expert's answer to a move is a second transaction.
func (b *Bot) Handle(ctx context.Context, req Request) (reply Reply) {
	defer func() {
		if p := recover(); p != nil {
			reply = b.explain(fmt.Errorf("%w: panic: %v\n%s", errBug, p, debug.Stack()))
		}
	}()
	if utf8.RuneCountInString(req.Text) > MaxText {
		return b.explain(refuse("That is too long: a command has at most %d characters.", MaxText))
	}
	req.From.Name, req.Mentioned.Name = tidy(req.From.Name), tidy(req.Mentioned.Name)
	c := &call{Request: req, bot: b, ctx: ctx}
	c.command, c.args = b.lookUp(tidy(req.Text))
	err := b.run(c)
	if err == nil && c.afterCommit != nil {
		err = c.afterCommit()
	}
	if err != nil {
		return b.explain(err)
	}
	return c.Reply
}

func (b *Bot) run(c *call) error {
	return c.update(func() error {
		if c.ID != "" && !c.tx.FirstSight(c.ID, time.Now()) {
			return refuse("I have already answered that.")
		}
		err := c.command.run(c)
		return cmp.Or(c.refusal, err)
	})
}

// onRecord makes a command that changes one of the channel's records, which is zero at first.
func onRecord[T any](name string, apply func(*call, *T) error) func(*call) error {
	return func(c *call) error {
		record, _ := store.Get[T](c.tx, c.key(name))
		c.reject(apply(c, &record))
		return store.Put(c.tx, c.key(name), record)
	}
}

// update runs work as one transaction, which the call holds meanwhile.
func (c *call) update(work func() error) error {
	return c.bot.store.Update(func(tx *store.Tx, r dice.Rand) error {
		c.tx, c.rand = tx, r
		return work()
	})
}

// explain answers an error. The library's errors are written for players, so
// they go out as they are. One from a damaged save may name hidden cards.
func (b *Bot) explain(err error) Reply {
	if unread, ok := errors.AsType[*store.LoadError](err); ok {
		b.log.Warn("cannot use a record", "error", err, "set_aside", !unread.Newer())
		_, name, _ := strings.Cut(string(unread.Key), "/")
		if unread.Newer() {
			err = refuse("A newer version of me saved the record %q. It is safe: ask whoever runs me to upgrade.", name)
		} else {
			err = refuse("The saved record %q was damaged, so I have set it aside. Try again to carry on without it.", name)
		}
	} else if errors.Is(err, store.ErrFailed) {
		b.log.Error("cannot save", "error", err)
		err = refuse("I cannot use my storage just now, so that did not happen. Try again later.")
	} else if errors.Is(err, errBug) {
		b.log.Error("cannot finish a command", "error", err)
		err = refuse("That went wrong on my side, and what I had not finished is undone.")
	}
	m := Message{Parts: []Part{{Text: houserules.Reason(err)}}}
	if refusal, ok := errors.AsType[*refusalError](err); ok {
		m.Parts, m.Buttons = append(m.Parts, refusal.then.Parts...), refusal.then.Buttons
	}
	return Reply{Private: m}
}
