package table

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/dice"
	"github.com/houserules/houserules/examples/internal/demo"
)

// errQuit means that a person typed "quit" or ended their input.
var errQuit = errors.New("quit")

const commands = `Type a key from the menu, or a move in words, or:
  hint         what the computer would do
  map          show the table and the whole menu again
  undo         take back your last move; the dice and cards stay as they were
  save [FILE]  save the game, to go on later with -resume FILE
  quit         stop, without saving`

// ask shows the viewer's frame, and obeys each line that they type until one changes the match.
func (s *session[V]) ask() error {
	frame := s.match.Frame(s.viewer, s.match.Step())
	if drawing := s.draw(nil); drawing != "" && drawing != s.drawn {
		s.section(drawing)
		s.drawn = drawing
	}
	menu := newMenu(frame.Moves)
	s.section(frame.Prompt, menu.String())
	for {
		line, err := s.readLine("your move (or help)> ")
		if err != nil {
			return err
		}
		command := strings.ToLower(line)
		first, rest, _ := strings.Cut(line, " ")
		entry, listed := menu.find(command, s.match.Check(s.viewer, line) != nil)
		switch {
		case command == "":
		case command == "help" || command == "?":
			s.section(s.game.Help)
			s.section(commands)
		case command == "hint":
			s.report(s.hint())
		case command == "map":
			menu = newMenu(frame.Moves)
			s.section(s.draw(s.game.Map))
			s.section(frame.Prompt, menu.String())
		case command == "undo":
			undone, err := s.undo()
			if undone {
				return nil
			}
			s.report("You have made no move to take back.", err)
		case strings.EqualFold(first, "save"):
			s.console.Println(s.save(strings.Trim(rest, ` "'`)))
		case entry.group != nil:
			menu = newMenu(entry.group)
			s.section(entry.Group+` (type "map" to go back):`, menu.String())
		default:
			if listed {
				line = entry.Text
			}
			if err = s.choose(s.viewer, line); err == nil {
				return nil
			}
			if !listed && likeAKey.MatchString(command) {
				err = menu.noSuchKey(command)
			}
			s.report("", err)
		}
	}
}

// hint thinks with dice of its own, so that asking for one changes nothing.
func (s *session[V]) hint() (string, error) {
	if s.game.Hint != nil {
		return s.game.Hint(s.view())
	}
	move, err := s.match.Choose(context.Background(), dice.Seeded(0), s.game.Agent(s.viewer))
	for _, listed := range s.match.Frame(s.viewer, s.match.Step()).Moves {
		if listed.Text == move {
			return strings.TrimSpace(`The computer would type "` + move + `". ` + listed.Note), err
		}
	}
	return `The computer would type "` + move + `".`, err
}

// report prints an answer, or the reason why there is none.
func (s *session[V]) report(answer string, err error) {
	if err != nil {
		answer = houserules.Reason(err)
	}
	s.console.Println(answer)
}

// handOver hides one person's secrets, and waits for the next person to take the keyboard.
func (s *session[V]) handOver(seat int) error {
	if seat == s.viewer {
		return nil
	}
	if demo.IsTerminal(s.console.Out) {
		s.console.Printf("\x1b[H\x1b[2J\x1b[3J") // clear the screen, and then the scrollback
	}
	s.viewer, s.drawn = seat, ""
	_, err := s.readLine("\nPass the keyboard to " + s.view().SeatName(seat) + ", then press Enter. ")
	return err
}

func (s *session[V]) readLine(prompt string) (string, error) {
	s.console.Printf("%s", prompt)
	line, err := s.keyboard.ReadString('\n')
	if errors.Is(err, io.EOF) && line != "" {
		err = nil
	}
	if line = strings.TrimSpace(line); errors.Is(err, io.EOF) || strings.EqualFold(line, "quit") {
		s.console.Println()
		return "", errQuit
	}
	return line, err
}
