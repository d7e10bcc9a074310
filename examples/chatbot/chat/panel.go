package chat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/match"
)

const (
	// menuCommand is what a menu's button sends, before the table's ID, the page and the group.
	menuCommand = "moves"
	maxButtons  = 25 // in one chat message
	fewMoves    = 12 // so few that they need no menus
)

// A view is the part of every game's view that a frame lacks.
type view interface {
	fmt.Stringer
	SeatName(seat int) string
}

// head starts an empty message with the game and its players, since a channel may have several.
func (t table) head(m *Message) {
	if !m.Empty() {
		return
	}
	v, _ := match.View[view](t.Match, match.Spectator)
	t.Players = slices.Clone(t.Players)
	for seat := range t.Players {
		t.Players[seat].Role = v.SeatName(seat)
	}
	m.say("%s", t.summary())
}

// A menu is a page of one group of moves. The zero menu is the first page of the top one.
type menu struct {
	group string
	page  int
}

// panel is a member's own view, with buttons for their moves. It is private, since even the
// buttons give a hand away.
func (t table) panel(u User, open menu, withPicture bool) (m Message) {
	f := t.Match.Frame(t.seatOf(u), t.Match.Step()+1)
	t.head(&m)
	if t.rules.picture != nil && (withPicture || len(f.Moves) > 0) {
		if picture, needed := t.rules.picture(t.Match, f.Seat); withPicture || needed {
			m.draw(picture)
		}
	}
	v, _ := match.View[view](t.Match, f.Seat)
	m.say("%v\n%s", v, f.Prompt)
	for _, choice := range t.choices(f, open) {
		m.offer(choice.Label, "%s", strings.TrimSpace(choice.Text))
		if choice.Note != "" {
			m.say("• %s: %s", choice.Label, choice.Note)
		}
	}
	return m
}

// choices returns one page of a menu, each with a command for its Text. The top menu has the moves
// that are in no group, and leads to each group.
func (t table) choices(f match.Frame, open menu) []match.Move {
	if !slices.ContainsFunc(f.Moves, func(m match.Move) bool { return m.Group == open.group }) {
		open.group = "" // the button is from an earlier step
	}
	link := func(label string, to menu) match.Move {
		return match.Move{Label: label, Text: fmt.Sprintf("%s %d %d %s", menuCommand, t.ID, to.page, to.group)}
	}
	var all, groups []match.Move
	for _, move := range f.Moves {
		if move.Group == open.group || len(f.Moves) <= fewMoves {
			move.Text = fmt.Sprintf("%s %d %d %s", pressCommand, t.ID, f.Step, move.Text)
			all = append(all, move)
		} else if group := link(move.Group+"…", menu{group: move.Group}); open.group == "" && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	if all = append(all, groups...); open.group == "" && len(all) <= maxButtons {
		return all
	}
	const perPage = maxButtons - 2
	page := all[min(min(open.page, len(all))*perPage, len(all)):]
	if len(page) > perPage {
		page = append(page[:perPage], link("More…", menu{open.group, open.page + 1}))
	}
	if open != (menu{}) {
		page = append(page, link("Back", menu{}))
	}
	return page
}

// openMenu shows the moves as they are now, so its button does no harm later.
func openMenu(c *call) error {
	id, page, group := c.readButton()
	return c.show(id, menu{group, page})
}

func show(c *call) error { return c.show(c.args, menu{}) }

func (c *call) show(which string, open menu) error {
	switch t := c.findTable(which); {
	case t.Players == nil: // the command is rejected
	case !t.begun():
		t.invite(&c.Private)
	case t.botToMove() && t.has(c.From):
		return c.proceed(t, t.Match.Step()+1)
	default:
		c.Private = t.panel(c.From, open, true)
	}
	return nil
}
