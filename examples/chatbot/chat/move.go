package chat

import (
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/match"
)

// pressCommand is what a move's button sends, followed by the table's ID, the step and the move.
const pressCommand = "press"

func press(c *call) error {
	id, rest, _ := strings.Cut(c.args, " ")
	digits, move, _ := strings.Cut(rest, " ")
	step, err := strconv.Atoi(digits)
	if err != nil || step < 0 || move == "" {
		return c.misused()
	}
	t, err := c.findTable(id)
	if err != nil {
		return err
	}
	return c.play(t, step, move)
}

// read returns the move that a member means by what they typed, which may be the label of one
// button, and reports whether they can make it now.
func (t table) read(u User, typed string) (move string, legal bool) {
	if t.Match.Check(t.seatOf(u), typed) == nil {
		return typed, true
	}
	moves := t.Match.Frame(t.seatOf(u), t.Match.Step()+1).Moves
	if moves = slices.DeleteFunc(moves, func(m match.Move) bool { return !strings.EqualFold(m.Label, typed) }); len(moves) == 1 {
		return moves[0].Text, true
	}
	return typed, false
}

func (c *call) playTyped(t table, typed string) error {
	move, _ := t.read(c.From, typed)
	return c.play(t, t.Match.Step(), move)
}

// route makes a typed move in the one game of the sender's that can take it. If none can, the error
// is from otherwise, which is given the games that they are playing.
func (c *call) route(typed string, otherwise func(playing []table) error) error {
	tables := slices.DeleteFunc(c.ownTables(func(game) bool { return true }), func(t table) bool { return !t.begun() })
	fitting := slices.DeleteFunc(slices.Clone(tables), func(t table) bool {
		_, legal := t.read(c.From, typed)
		return !legal
	})
	switch len(fitting) {
	case 0:
		return otherwise(tables)
	case 1:
		return c.playTyped(fitting[0], typed)
	}
	return refuse("That could be for %v or %v. Say which, as in: do %s %s", fitting[0], fitting[1], fitting[0].Game, typed)
}

func typedMove(c *call) error {
	first, move, _ := strings.Cut(c.args, " ")
	_, err := strconv.Atoi(strings.TrimPrefix(first, "#"))
	isNumber := err == nil && !strings.HasPrefix(move, "of ") // and not a card, such as "7 of cups"
	if move != "" && (isNumber || slices.ContainsFunc(c.bot.games, func(g game) bool { return g.called(first) })) {
		t, err := c.findTable(first)
		if err != nil {
			return err
		}
		return c.playTyped(t, move)
	}
	return c.route(c.args, func(playing []table) error {
		switch len(playing) {
		case 0:
			return refuse("You are not playing a game here. Try: help games")
		case 1:
			return c.playTyped(playing[0], c.args)
		}
		return refuse("%s is not a move that you can make now in any of your games. To see your moves, try: show", quote(c.args))
	})
}

// bareMove takes a line that is no command.
func bareMove(c *call) error {
	return c.route(c.args, func(playing []table) error {
		switch {
		case len(playing) != 1:
			return refuse("%s is not a command, or a move that you can make now. Try: help", quote(c.args))
		case playing[0].botToMove():
			return c.playTyped(playing[0], c.args)
		}
		return advise(playing[0].Match.Check(playing[0].seatOf(c.From), c.args), "If you meant a command, try: help")
	})
}

// moveOrUsage takes a command that lacks its arguments: "roll" alone is a move in the skirmish.
func moveOrUsage(c *call) error {
	return c.route(c.command.Name, func([]table) error { return c.misused() })
}
