// Chatbot is a chat bot for dice, a referee's books and six games. It chats on
// the terminal, or serves Discord if DISCORD_PUBLIC_KEY is set. See README.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/houserules/houserules/examples/chatbot/chat"
	"github.com/houserules/houserules/examples/chatbot/discord"
	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/examples/chatbot/terminal"
)

const loopback = "127.0.0.1:8080"

// A world is all that the program touches but its file, so that a test can stand in for it.
type world struct {
	getenv   func(string) string
	in       io.Reader
	out, log io.Writer
	client   *http.Client // for calls to Discord
}

func main() {
	w := world{os.Getenv, os.Stdin, os.Stdout, os.Stderr, &http.Client{Timeout: 10 * time.Second}}
	if err := w.run(context.Background(), os.Args[1:]); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "chatbot:", err)
		os.Exit(1)
	}
}

func (w world) run(ctx context.Context, args []string) (err error) {
	flags := flag.NewFlagSet("chatbot", flag.ContinueOnError)
	flags.SetOutput(w.log)
	path := flags.String("db", "chatbot.db", "keep everything in this `file`")
	address := flags.String("listen", "", "serve Discord at this `address` (default "+loopback+")")
	register := flags.Bool("register", false, "register the slash commands with Discord, and exit")
	backups := flags.String("backups", "", "copy the file into this `folder` at the start, daily, and on SIGHUP")
	damaged := flags.Bool("damaged", false, "print the records that are set aside, and exit")
	restore := flags.String("restore", "", "put back the mended records in this `file`, and exit")
	var seed *uint64
	flags.Func("seed", "draw repeatable dice and cards from this `number` (default: unpredictable)", func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		seed = &n
		return errors.Unwrap(err)
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected %q: type commands once the bot has started", flags.Arg(0))
	}
	if *register {
		return w.register(ctx)
	}

	if _, err := os.Stat(*path); err != nil && (*damaged || *restore != "") {
		return err // Open would start a new file, in which nothing is damaged
	}
	records, err := store.Open(*path, seed)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, records.Close()) }()
	switch {
	case *damaged:
		return records.WriteDamaged(w.out)
	case *restore != "":
		lines, err := os.ReadFile(*restore)
		if err != nil {
			return err
		}
		return records.Restore(lines)
	}
	log := slog.New(slog.NewTextHandler(w.log, nil))
	if *backups != "" {
		stop, err := keepBackups(records, *backups, log)
		if err != nil {
			return err
		}
		defer stop()
	}
	bot := chat.New(records, log)
	if seed != nil {
		bot.ThinkingTime = 0 // a clock would keep a seed from repeating a game
	}
	if w.setting("DISCORD_PUBLIC_KEY") == "" && *address == "" {
		return terminal.Run(ctx, bot, w.in, w.out)
	}
	if seed != nil {
		log.Warn("with -seed, players can work out the dice and cards to come")
	}
	return w.serve(ctx, bot, cmp.Or(*address, loopback), log)
}

func (w world) setting(name string) string { return strings.TrimSpace(w.getenv(name)) }

func (w world) register(ctx context.Context) error {
	app := discord.Application{
		ID: w.setting("DISCORD_APP_ID"), Token: w.setting("DISCORD_BOT_TOKEN"), Guild: w.setting("DISCORD_GUILD_ID"),
	}
	if app.ID == "" || app.Token == "" {
		return errors.New("-register needs DISCORD_APP_ID and DISCORD_BOT_TOKEN")
	}
	if err := discord.Register(ctx, w.client, app, chat.Commands()); err != nil {
		return err
	}
	_, err := fmt.Fprintln(w.out, "The commands are registered.")
	return err
}

// serve answers Discord until it is interrupted, and then finishes what it has begun.
func (w world) serve(ctx context.Context, bot *chat.Bot, address string, log *slog.Logger) error {
	handler, err := discord.NewServer(bot, discord.Options{PublicKey: w.setting("DISCORD_PUBLIC_KEY"), Client: w.client, Log: log})
	if err != nil {
		return fmt.Errorf("DISCORD_PUBLIC_KEY: %w", err)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w.out, "Serving Discord's interactions at http://%v/\n", listener.Addr()); err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{Handler: handler, ReadTimeout: 5 * time.Second, WriteTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	stop() // a second interrupt kills at once
	err = errors.Join(err, server.Shutdown(context.WithoutCancel(ctx)))
	handler.Wait()
	return err
}
