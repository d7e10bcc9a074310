package chat

import "strings"

// A Command is something that a user can ask for. The one list of them gives the
// dispatch, the help and a service's menu.
type Command struct {
	Name      string // one word, or a group's and its own: "deck draw"
	Args      string // how to write what follows; in brackets if all of it is optional
	Example   string // of what follows
	Summary   string
	Challenge bool // it can name another member as an opponent
	Mentions  bool // it can name another member for some other purpose

	stateless bool // it changes no record and needs no chance, so it holds up nobody
	run       func(*call) error
}

func command(name, args, example, summary string, run func(*call) error) Command {
	return Command{Name: name, Args: args, Example: example, Summary: summary, run: run}
}

// NeedsArgs reports whether something must follow the name.
func (cmd Command) NeedsArgs() bool { return cmd.Args != "" && cmd.Args[0] != '[' }

func (cmd Command) usage() string   { return strings.TrimSpace(cmd.Name + " " + cmd.Args) }
func (cmd Command) example() string { return strings.TrimSpace(cmd.Name + " " + cmd.Example) }

// A topic is a page of the help.
type topic struct {
	name, summary, lesson string
	commands              []Command
}

func topics() []topic {
	all := []topic{diceTopic(), variablesTopic(), deckTopic(), moraleTopic(), clericTopic(), foeTopic(), refereeTopic()}
	for _, g := range games() {
		all = append(all, g.topic())
	}
	return append(all, fightTopic(), gamesTopic())
}

// Commands returns every command that a user can type.
func Commands() []Command {
	all := []Command{{Name: "help", Args: "[TOPIC]", Example: "dice", Summary: "Learn what I can do", stateless: true, run: help}}
	for _, t := range topics() {
		all = append(all, t.commands...)
	}
	return all
}

// lookUp splits a line into a command and the rest. A line that is no command
// may be a move, such as "hit".
func (b *Bot) lookUp(line string) (cmd Command, args string) {
	line = strings.TrimPrefix(line, "/")
	if args, ok := cutWords(line, pressCommand); ok {
		return command(pressCommand, "GAME STEP MOVE", "1 0 hit", "", press), args
	}
	if args, ok := cutWords(line, menuCommand); ok {
		return command(menuCommand, "GAME PAGE MENU", "1 0 Bluff", "", openMenu), args
	}
	if args, ok := cutWords(line, "accept"); ok { // as a challenge's button says
		line = strings.TrimSpace("join " + args)
	}
	first, _, _ := strings.Cut(line, " ")
	inGroup := false
	for _, cmd := range b.commands {
		if args, ok := cutWords(line, cmd.Name); ok {
			if args == "" && cmd.NeedsArgs() {
				cmd.run, cmd.stateless = moveOrUsage, false
			} else if args != "" && cmd.Args == "" {
				cmd.run = (*call).misused
			}
			return cmd, args
		}
		_, ok := cutWords(cmd.Name, first)
		inGroup = inGroup || ok
	}
	if inGroup || line == "" {
		return Command{stateless: true, run: help}, first
	}
	return Command{run: bareMove}, line
}

func (c *call) misused() error {
	if c.command.Args == "" {
		return refuse("Nothing goes after %q.", c.command.Name)
	}
	return refuse("Write it like this: %s\nFor example: %s", c.command.usage(), c.command.example())
}
