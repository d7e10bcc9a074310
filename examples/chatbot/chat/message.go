package chat

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/houserules/houserules"
)

// A User is a member of the chat.
type User struct {
	ID   string `json:"id"` // lasting, and never empty for a person
	Name string `json:"name"`
}

// A Request is one typed command or pressed button.
type Request struct {
	ID        string // if the service may deliver a request twice; otherwise empty
	Channel   string
	From      User
	Text      string // such as "roll 2d6", or a [Button]'s Command
	Mentioned User   // the member whom the command names, if any
	Moderator bool   // the service lets the sender manage the channel
}

// A Reply is the answer to a [Request]. Either part may be empty. There is no way
// to write privately to anyone but the sender, so a hand cannot go astray: the
// other player gets a public button with which to ask for their own.
type Reply struct {
	Public  Message // for the whole channel
	Private Message // for the sender alone
}

// A Message is plain text. It is for the service to escape all of it, so no
// command can forget to.
type Message struct {
	Parts   []Part
	Buttons []Button
	Notify  User // the one member to alert, if any
}

// A Part is one or more whole lines of a [Message].
type Part struct {
	Text  string
	Fixed bool // it needs a fixed-width font
	// Markdown, if set, says the same as Text with formatting, and is already safe.
	Markdown string
}

// A Button sends a command for whoever presses it.
type Button struct {
	Label   string
	Command string
}

// Empty reports whether there is nothing to send.
func (m Message) Empty() bool { return len(m.Parts) == 0 }

// String returns the text, without the buttons.
func (m Message) String() string {
	lines := make([]string, len(m.Parts))
	for i, part := range m.Parts {
		lines[i] = part.Text
	}
	return strings.Join(lines, "\n")
}

func (m *Message) say(format string, args ...any) {
	m.Parts = append(m.Parts, Part{Text: fmt.Sprintf(format, args...)})
}

func (m *Message) draw(picture string) {
	m.Parts = append(m.Parts, Part{Text: strings.TrimRight(picture, "\n"), Fixed: true})
}

func (m *Message) offer(label, command string, args ...any) {
	m.Buttons = append(m.Buttons, Button{label, fmt.Sprintf(command, args...)})
}

func tell[E fmt.Stringer](m *Message, events []E) {
	for _, event := range events {
		m.say("%v", event)
	}
}

func quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// A refusalError is a sentence for the sender, perhaps with a way forward, such as fresh buttons.
type refusalError struct {
	reason string
	then   Message
}

func (r *refusalError) Error() string { return r.reason }

func refuse(format string, args ...any) *refusalError {
	return &refusalError{reason: fmt.Sprintf(format, args...)}
}

// advise refuses with an error's reason, and a line of advice below it.
func advise(err error, advice string) error { return refuse("%s\n%s", houserules.Reason(err), advice) }
