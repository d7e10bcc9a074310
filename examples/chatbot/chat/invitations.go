package chat

import (
	"cmp"
	"slices"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
)

// invitations returns the channel's tables that wait for a player, oldest first.
// A record lists their IDs, so that finding them costs the same however many games are
// being played. A channel of a version 1 file has no such record, and is searched.
func (c *call) invitations() (waiting []table) {
	ids, indexed := store.Get[[]uint64](c.tx, c.key("invitations"))
	if !indexed {
		ids = c.tableIDs()
	}
	for _, id := range ids {
		if t, ok := c.loadTable(id); ok && !t.begun() {
			waiting = append(waiting, t)
		}
	}
	return waiting
}

// indexInvitations writes that record, with any new IDs and without those that no longer wait.
func (c *call) indexInvitations(added ...uint64) error {
	ids := []uint64{}
	for _, t := range c.invitations() {
		ids = append(ids, t.ID)
	}
	return store.Put(c.tx, c.key("invitations"), append(ids, added...))
}

// findInvitation is findTable for a sender who may have no seat yet. Given no number,
// it looks among the invitations that suit, and prefers one that names the sender.
func (c *call) findInvitation(words string, suits func(table) bool) (table, error) {
	if strings.ContainsAny(words, "0123456789") {
		return c.findTable(words)
	}
	tables := slices.DeleteFunc(c.invitations(), func(t table) bool { return !suits(t) || !t.rules.called(words) })
	if slices.ContainsFunc(tables, func(t table) bool { return t.has(c.From) }) {
		tables = slices.DeleteFunc(tables, func(t table) bool { return !t.has(c.From) })
	}
	return c.onlyTable(tables, "I see no seat that you can "+c.command.Name+".")
}

// invite offers no "resign": its buttons stay in the channel, and must do nothing during play.
func (t table) invite(m *Message) {
	m.say("%s.", t.summary())
	if slices.Contains(t.Players, openSeat) {
		m.offer("Take the seat", "join %d", t.ID)
		m.offer("Withdraw", "decline %d", t.ID)
	} else {
		m.offer("Accept", "join %d", t.ID)
		m.offer("Decline", "decline %d", t.ID)
	}
}

// seatFor returns the seat that a member can take: the one kept for them, or else an open one.
func (t table) seatFor(u User) (int, error) {
	own, open := t.seatOf(u), slices.Index(t.Players, openSeat)
	switch {
	case t.begun():
		return 0, refuse("Every seat of %v is taken.", t)
	case t.has(u) && t.Players[own].Awaited:
		return own, nil
	case t.has(u):
		return 0, refuse("You cannot play yourself. Wait for another player, or resign and try: %s bot", t.Game)
	case open < 0:
		return 0, refuse("No seat is open to you in %s.", t.summary())
	}
	return open, nil
}

func join(c *call) error {
	t, err := c.findInvitation(c.args, func(t table) bool {
		_, err := t.seatFor(c.From)
		return err == nil
	})
	if err != nil {
		return err
	}
	seat, err := t.seatFor(c.From)
	if err := cmp.Or(err, c.checkNotPlaying(t.rules)); err != nil {
		return err
	}
	if t.Players[seat] = (player{User: c.From}); t.begun() {
		return c.begin(t)
	}
	t.invite(&c.Public)
	return c.saveTable(t)
}

func decline(c *call) error {
	t, err := c.findInvitation(c.args, func(t table) bool { return t.has(c.From) })
	if err != nil {
		return err
	}
	return c.callOff(t)
}

// callOff ends an invitation, for any member that it names.
func (c *call) callOff(t table) error {
	switch {
	case !t.has(c.From):
		return refuse("You are not in %v.", t)
	case t.begun():
		return t.inTheWay("It is too late for that: play has begun in %v.")
	case t.Players[t.seatOf(c.From)].Awaited:
		c.Public.say("%s declines %v.", c.From.Name, t)
	default:
		c.Public.say("%s withdraws %v.", c.From.Name, t)
	}
	return c.clearTable(t)
}
