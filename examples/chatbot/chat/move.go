package chat

import (
	"slices"
	"strings"

	"github.com/houserules/houserules/match"
)

// pressCommand is what a move's button sends, followed by the table's ID, the step and the move.
const pressCommand = "press"

func press(c *call) error {
	id, step, move := c.readButton()
	return c.play(c.findTable(id), step, move)
}

// readButton reads what a move's or a menu's button sends: a table's ID, a number and some text.
func (c *call) readButton() (id string, n int, text string) {
	id, rest, _ := strings.Cut(c.args, " ")
	digits, text, _ := strings.Cut(rest, " ")
	c.need(setNumber(&n)(digits) == nil && n >= 0)
	return id, max(n, 0), text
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

// playing returns the sender's games that are under way, and those that can take a move now.
func (c *call) playing(typed string) (all, legalIn []table) {
	all = slices.DeleteFunc(c.ownTables(""), func(t table) bool { return !t.begun() })
	for _, t := range all {
		if _, legal := t.read(c.From, typed); legal {
			legalIn = append(legalIn, t)
		}
	}
	return all, legalIn
}

// typedMove makes a move in the game that it names, or else in the one that can take it.
func typedMove(c *call) error {
	first, move, _ := strings.Cut(c.args, " ")
	if move != "" && namesGame(first) && !strings.HasPrefix(move, "of ") { // which is a card, such as "7 of cups"
		return c.playTyped(c.findTable(first), move)
	}
	switch all, legalIn := c.playing(c.args); {
	case len(legalIn) == 1:
		return c.playTyped(legalIn[0], c.args)
	case len(legalIn) > 1:
		return refuse("That could be for %v or %v. Say which, as in: do %s %s", legalIn[0], legalIn[1], legalIn[0].Game, c.args)
	case len(all) != 1:
		return refuse("%s is not a command, or a move that you can make now in any of your games. Try: help", quote(c.args))
	case all[0].botToMove():
		return c.playTyped(all[0], c.args)
	default:
		return advise(all[0].Match.Check(all[0].seatOf(c.From), c.args), "To see your game, type: show. If you meant a command, try: help")
	}
}

// moveOr takes a line that starts as a command does but lacks its form, and so may be a move:
// "roll" is one in the skirmish, and "fight" in CARDS.
func moveOr(line string, otherwise func(*call) error) func(*call) error {
	return func(c *call) error {
		if _, legalIn := c.playing(line); len(legalIn) == 1 {
			return c.playTyped(legalIn[0], line)
		}
		return otherwise(c)
	}
}
