package chat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
)

// findInvitation is findTable for a sender who may have no seat yet. Given no number, it looks
// among the invitations that suit, and prefers those with a role that is named, or with the sender.
func (c *call) findInvitation(words string, suits func(table) bool) table {
	if strings.ContainsAny(words, "0123456789") {
		return c.findTable(words)
	}
	var tables []table
	for _, id := range c.latestIDs(maxSearched) {
		if fields, _ := store.Get[map[string]json.RawMessage](c.tx, c.tableKey(id)); fields["match"] != nil {
			continue // it has begun, and would be slow to load
		}
		if t, _ := c.loadTable(id); !t.begun() && suits(t) && t.rules.called(words) {
			tables = append(tables, t)
		}
	}
	named, sender := func(p player) bool { return p.namedIn(c.args) }, player{User: c.From}
	for _, wanted := range []func(player) bool{named, sender.is} {
		lacks := func(t table) bool { return !slices.ContainsFunc(t.Players, wanted) }
		if preferred := slices.DeleteFunc(slices.Clone(tables), lacks); len(preferred) > 0 {
			tables = preferred
		}
	}
	return c.onlyTable(tables, "I see no seat for that in a game that has yet to begin.")
}

// invite offers no "resign": its buttons stay in the channel, and must do nothing during play.
func (t table) invite(m *Message) {
	m.say("%s.", t.summary())
	switch {
	case t.hasRoles():
		m.say("Take a role, or several. When a player presses Start, I play whoever is left.")
		t.offerRoles(m, fmt.Sprint("join ", t.ID))
		m.offer("Start", "start %d", t.ID)
		m.offer("Leave", "decline %d", t.ID)
	case slices.ContainsFunc(t.Players, player.isOpen):
		m.offer("Take the seat", "join %d", t.ID)
		m.offer("Withdraw", "decline %d", t.ID)
	default:
		m.offer("Accept", "join %d", t.ID)
		m.offer("Decline", "decline %d", t.ID)
	}
}

// checkRoom returns an error unless a seat is kept for a member, or is open to them.
func (t table) checkRoom(u User) error {
	switch {
	case t.begun():
		return refuse("Every seat of %v is taken.", t)
	case t.has(u) && t.Players[t.seatOf(u)].Awaited:
		return nil
	case t.has(u) && !t.hasRoles():
		return refuse("You cannot play yourself. Wait for another player, or to play me, type: start")
	case !slices.ContainsFunc(t.Players, player.isOpen):
		return refuse("No seat is open to you in %s.", t.summary())
	}
	return nil
}

func join(c *call) error {
	words, n := strings.Fields(c.args), 0
	for n < len(words) && namesGame(words[n]) {
		n++
	}
	which, roles := strings.Join(words[:n], " "), strings.Join(words[n:], " ")
	t := c.findInvitation(which, func(t table) bool { return t.checkRoom(c.From) == nil && (roles == "" || t.hasRoles()) })
	if err := cmp.Or(t.checkRoom(c.From), c.checkNotPlaying(t)); err != nil {
		return err
	}
	if t.hasRoles() {
		c.reject(c.take(t, roles, fmt.Sprint("join ", t.ID)))
	} else {
		c.need(roles == "")
		t.Players[1] = player{User: c.From} // the first is whoever set the table
	}
	return c.beginOrInvite(t)
}

func decline(c *call) error {
	t := c.findInvitation(c.args, func(t table) bool { return t.has(c.From) })
	if t.begun() && t.has(c.From) {
		return t.inTheWay("It is too late for that: play has begun in %v.")
	}
	return c.quit(t)
}

func resign(c *call) error { return c.quit(c.findTable(c.args)) }

// quit takes the sender away from a table. A group goes on without them, and any other game ends.
func (c *call) quit(t table) error {
	switch {
	case !t.has(c.From):
		return refuse("You are not in %v.", t)
	case t.hasRoles() && len(t.members()) > 1:
		return c.leave(t)
	case t.begun():
		return c.giveUp(t)
	case t.Players[t.seatOf(c.From)].Awaited:
		c.Public.say("%s declines %v.", c.From.Name, t)
	default:
		c.Public.say("%s withdraws %v.", c.From.Name, t)
	}
	return c.tx.Delete(c.tableKey(t.ID))
}
