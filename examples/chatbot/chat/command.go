package chat

import "strings"

// A Command is something that a user can ask for. The one list of them gives the
// dispatch, the help and a service's menu.
type Command struct {
	Name    string // one word, or a group's and its own: "deck draw"
	Args    string // how to write what follows; in brackets if all of it is optional
	Example string // of what follows
	Summary string
	Member  string // what to call another member that it can name, such as "opponent"

	run func(*call) error
}

func command(name, args, example, summary string, run func(*call) error) Command {
	return Command{Name: name, Args: args, Example: example, Summary: summary, run: run}
}

// NeedsArgs reports whether something must follow the name.
func (cmd Command) NeedsArgs() bool { return cmd.Args != "" && cmd.Args[0] != '[' }

func (cmd Command) usage() string   { return strings.TrimSpace(cmd.Name + " " + cmd.Args) }
func (cmd Command) example() string { return strings.TrimSpace(cmd.Name + " " + cmd.Example) }

// Commands returns every command that a user can type.
func Commands() []Command {
	all := []Command{command("help", "[TOPIC]", "dice", "Learn what I can do", help)}
	for _, t := range topics() {
		all = append(all, t.commands...)
	}
	return all
}

// buttonCommands are sent by buttons, and so are in no help or menu.
func buttonCommands() []Command {
	return []Command{
		command(pressCommand, "GAME STEP MOVE", "1 0 hit", "", press),
		command(menuCommand, "GAME PAGE MENU", "1 0 Bluff", "", openMenu),
		command("accept", "[GAME]", "", "", join), // as a challenge's button says
	}
}

// lookUp splits a line into a command and the rest. A line that is no command may be a move, such
// as "hit", or something pasted from a virtual tabletop.
func (b *Bot) lookUp(typed string) (cmd Command, args string) {
	line := strings.TrimPrefix(typed, "/")
	first, _, _ := strings.Cut(line, " ")
	inGroup := line == ""
	for _, cmd := range b.commands {
		if args, ok := cutWords(line, cmd.Name); ok {
			if args == "" && cmd.NeedsArgs() || args != "" && cmd.Args == "" {
				cmd.run = moveOr(line, (*call).misused)
			}
			return cmd, args
		}
		_, ok := cutWords(cmd.Name, first)
		inGroup = inGroup || ok
	}
	switch {
	case inGroup:
		return Command{run: moveOr(line, help)}, first
	case pasted.MatchString(typed):
		return Command{run: roll}, typed
	}
	return Command{run: typedMove}, line
}

func (c *call) misused() error {
	if c.command.Args == "" {
		return refuse("Nothing goes after %q.", c.command.Name)
	}
	return refuse("Write it like this: %s\nFor example: %s", c.command.usage(), c.command.example())
}
