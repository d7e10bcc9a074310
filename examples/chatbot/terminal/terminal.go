// Package terminal chats with a bot through lines of text, as any number of players.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/chat"
)

const greeting = `Type a command, such as "roll 2d6", "blackjack 2" or "help", or a button's number.
You are Ann. Speak once as someone else with "Bob: join", or from now on with "as Bob".
Challenge with "ashlock @Bob". Lines marked | are private. Leave with "quit".
`

const (
	channel = "terminal"
	name    = `(\pL[\pL\pM\pN_-]{0,31})`
	width   = 100
)

var (
	switchTo = regexp.MustCompile(`(?i)^as\s+@?` + name + `$`)
	speakAs  = regexp.MustCompile(`^@?` + name + `:\s*(.*)$`)
	mention  = regexp.MustCompile(`(?i)^(/?\w+\s.*?)@` + name + `(.*)$`)
)

// A session is what a terminal knows that a chat service would: who is speaking,
// and which buttons each player saw last.
type session struct {
	bot     *chat.Bot
	out     *bufio.Writer
	speaker chat.User
	shared  []chat.Button            // the latest public ones
	own     map[string][]chat.Button // by user ID, where those are later
}

// Run answers each line of in, until that ends or says "quit".
func Run(ctx context.Context, bot *chat.Bot, in io.Reader, out io.Writer) error {
	s := session{bot: bot, out: bufio.NewWriter(out), speaker: user("Ann"), own: map[string][]chat.Button{}}
	s.printf("%s", greeting)
	lines := bufio.NewReader(in)
	for {
		s.printf("\n%s> ", s.speaker.Name)
		if err := s.out.Flush(); err != nil {
			return err
		}
		line, err := lines.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		text := strings.Join(strings.Fields(strings.TrimPrefix(line, "\uFEFF")), " ")
		if line == "" || strings.EqualFold(text, "quit") || strings.EqualFold(text, "exit") {
			s.printf("\n")
			return s.out.Flush()
		}
		s.hear(ctx, text)
	}
}

// printf leaves any error for the next Flush to report.
func (s *session) printf(format string, args ...any) { _, _ = fmt.Fprintf(s.out, format, args...) }

func user(name string) chat.User { return chat.User{ID: strings.ToLower(name), Name: name} }

func (s *session) hear(ctx context.Context, line string) {
	req := chat.Request{Channel: channel, From: s.speaker, Text: line}
	if found := switchTo.FindStringSubmatch(line); found != nil {
		s.speaker = user(found[1])
		return
	}
	if found := speakAs.FindStringSubmatch(line); found != nil {
		req.From, req.Text = user(found[1]), found[2]
	}
	if req.Text == "" {
		return
	}
	if n, err := strconv.Atoi(req.Text); err == nil {
		buttons, ok := s.own[req.From.ID]
		if !ok {
			buttons = s.shared
		}
		if n < 1 || n > len(buttons) {
			s.printf("%s has no button %d. To get a game's buttons back, try: show\n", req.From.Name, n)
			return
		}
		req.Text = buttons[n-1].Command
	}
	s.print(req.From, s.bot.Handle(ctx, withMention(req)))
}

// withMention moves the "@Bob" of a challenge, or of "referee @Bob", out of its text.
func withMention(req chat.Request) chat.Request {
	found := mention.FindStringSubmatch(req.Text)
	if found == nil {
		return req
	}
	word := strings.TrimPrefix(strings.Fields(found[1])[0], "/")
	for _, cmd := range chat.Commands() {
		if cmd.Member != "" && strings.EqualFold(cmd.Name, word) {
			req.Text, req.Mentioned = found[1]+found[3], user(found[2])
		}
	}
	if strings.EqualFold(req.Mentioned.Name, "bot") {
		req.Text, req.Mentioned = req.Text+" bot", chat.User{}
	}
	return req
}

func (s *session) print(to chat.User, reply chat.Reply) {
	public, private := reply.Public.Buttons, reply.Private.Buttons
	s.printMessage("", reply.Public, 1)
	if !reply.Private.Empty() && to.ID != s.speaker.ID {
		s.printf("| (to %s)\n", to.Name)
	}
	s.printMessage("| ", reply.Private, 1+len(public))
	if len(public) > 0 {
		s.shared = public
		clear(s.own)
	}
	if len(private) > 0 {
		s.own[to.ID] = slices.Concat(public, private)
	}
}

func (s *session) printMessage(margin string, m chat.Message, firstButton int) {
	for line := range strings.Lines(m.String()) {
		s.printf("%s%s\n", margin, strings.TrimSuffix(line, "\n"))
	}
	row := ""
	for i, button := range m.Buttons {
		cell := fmt.Sprintf("  [%d] %s", firstButton+i, button.Label)
		if row != "" && len(row)+len(cell) > width {
			s.printf("%s%s\n", margin, row)
			row = ""
		}
		row += cell
	}
	if row != "" {
		s.printf("%s%s\n", margin, row)
	}
}
