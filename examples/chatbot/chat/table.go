package chat

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/match"
)

// A table is the record of one game, from its invitation to its last move. A member has at most
// one table of each game in a channel.
type table struct {
	ID      uint64      `json:"-"` // from its key; never used again, so an old button cannot reach a new game
	Game    gameName    `json:"game"`
	Setup   string      `json:"setup,omitzero"` // what followed the game's name
	Players []player    `json:"players"`        // by seat
	Level   level       `json:"level,omitzero"` // of the bot, if it plays
	Match   match.Match `json:"match,omitzero"` // once every seat is taken

	Survivors survivors `json:"survivors,omitzero"` // of an earlier game, until this one begins

	rules game
}

// A player holds a seat. The bot has no ID, so no member can pass for it.
type player struct {
	User
	// Awaited marks a seat that is yet to be taken: by the User, or by anyone if that has no ID.
	Awaited bool `json:"awaited,omitzero"`
	// Role is a figure, side or hero, at a table where members choose whom they play.
	Role string `json:"role,omitzero"`
	Side int    `json:"side,omitzero"` // of the role
}

var botPlayer = player{User: User{Name: "Bot"}}

func (p player) isMember() bool   { return !p.Awaited && p.ID != "" }
func (p player) is(q player) bool { return p.ID == q.ID }
func (p player) isOpen() bool     { return p.Awaited && p.ID == "" }

func (t table) String() string { return fmt.Sprintf("%s #%d", t.Game, t.ID) }

func (t table) begun() bool {
	return !slices.ContainsFunc(t.Players, func(p player) bool { return p.Awaited })
}

// members returns those who have taken a seat, each once.
func (t table) members() (members []player) {
	for _, p := range t.Players {
		if p.isMember() && !slices.ContainsFunc(members, p.is) {
			members = append(members, p)
		}
	}
	return members
}

// seatOf returns the seat that a member holds or is invited to, or [match.Spectator]. Of several,
// it returns the one that is to move, or else the first.
func (t table) seatOf(u User) int {
	if seat, playing := t.Match.Turn(); playing && t.Players[seat].ID == u.ID {
		return seat
	}
	return slices.IndexFunc(t.Players, func(p player) bool { return p.ID == u.ID })
}

func (t table) has(u User) bool { return t.seatOf(u) != match.Spectator }

// inTheWay refuses something for the sake of this table, which fills the format.
func (t table) inTheWay(format string) error {
	refusal := refuse(format, t)
	refusal.then.offer("Show it", "show %d", t.ID)
	refusal.then.offer("Give it up", "resign %d", t.ID)
	return refusal
}

func (c *call) tableKey(id uint64) store.Key { return c.key("game", strconv.FormatUint(id, 10)) }

// seatKey names the record that holds the ID of a member's table. It saves a search, so a command
// costs the same however many games are stored. That table may have ended, or lost the member.
func (c *call) seatKey(u User, name gameName) store.Key { return c.key("seat", u.ID, string(name)) }

func (c *call) loadTable(id uint64) (t table, ok bool) {
	t, ok = store.Get[table](c.tx, c.tableKey(id))
	t.ID = id
	return t, ok
}

// UnmarshalJSON has the table's game load its match, and checks that the two fit.
func (t *table) UnmarshalJSON(data []byte) error {
	type fields table
	stored := struct {
		*fields
		Match json.RawMessage `json:"match"`
		State json.RawMessage `json:"state"` // in its place, up to version 2 of the file
	}{fields: (*fields)(t)}
	err := store.Decode(data, &stored)
	t.rules = gameNamed(string(t.Game))
	switch {
	case err != nil:
		return err
	case t.rules.name == "" || len(t.members()) == 0 || !t.hasRoles() && len(t.Players) != 2:
		return errors.New("its game is unknown, or it lacks a player")
	case stored.Match != nil:
		t.Match, err = t.rules.load(stored.Match)
	case t.begun():
		err = t.upgrade(stored.State)
	}
	_, playing := t.Match.Turn()
	switch _, known := t.rules.agents[t.Level]; {
	case err != nil:
		return err
	case !known && t.Level != easy:
		return errors.New("it has an unknown opponent")
	case playing != t.begun() || playing && t.Match.Seats() != len(t.Players):
		return errors.New("its game is over, or does not fit its players")
	}
	return nil
}

// latestIDs returns those of up to n of the channel's tables, oldest first. It reads no record.
func (c *call) latestIDs(n int) (ids []uint64) {
	for _, key := range c.tx.Keys(c.key("game", "")) {
		if id, err := strconv.ParseUint(path.Base(string(key)), 10, 64); err == nil {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids[max(len(ids)-n, 0):]
}

// saveTable drops the match's log, which the channel has, so that a long game stays quick.
func (c *call) saveTable(t table) error {
	t.Match = t.Match.Forget()
	err := store.Put(c.tx, c.tableKey(t.ID), t)
	for _, p := range t.members() {
		err = cmp.Or(err, store.Put(c.tx, c.seatKey(p.User, t.Game), t.ID))
	}
	return err
}

// ownTables returns the sender's table of the game with a name, or with no name, all of theirs.
func (c *call) ownTables(name string) (tables []table) {
	for _, g := range slices.DeleteFunc(games(), func(g game) bool { return !g.called(name) }) {
		id := store.GetOr(c.tx, c.seatKey(c.From, g.name), uint64(0)) // no table has that ID
		if t, _ := c.loadTable(id); t.has(c.From) {
			tables = append(tables, t)
		}
	}
	return tables
}

// called reports whether a word, which may be left out, is the game's name.
func (g game) called(word string) bool { return word == "" || strings.EqualFold(word, string(g.name)) }

// namesGame reports whether a word is a game's name or a table's number.
func namesGame(word string) bool {
	_, err := strconv.Atoi(strings.TrimPrefix(word, "#"))
	return err == nil || gameNamed(word).name != ""
}

// findTable takes any table's number, or the name of one of the sender's games, or nothing if the
// sender has just one. Failing that, it rejects the command and returns a table with no players.
func (c *call) findTable(words string) table {
	id, err := strconv.ParseUint(words[strings.LastIndexAny(words, "# ")+1:], 10, 64)
	if err != nil {
		return c.onlyTable(c.ownTables(words), "You are in no such game here.")
	}
	t, ok := c.loadTable(id)
	if !ok {
		c.reject(refuse("Game #%d is over, or is not in this channel.", id))
	}
	return t
}

// onlyTable returns the one table in a list, or else rejects the command and asks which is meant.
func (c *call) onlyTable(tables []table, ifNone string) table {
	if len(tables) == 1 {
		return tables[0]
	}
	refusal := refuse("Which game?")
	if len(tables) == 0 {
		refusal = refuse("%s To see what is being played, try: games", ifNone)
	}
	for _, t := range tables[max(len(tables)-maxListed, 0):] {
		t.list(&refusal.then, c.command.Name)
	}
	c.reject(refusal)
	return table{}
}

// list describes a table, with a button that sends a command for it.
func (t table) list(m *Message, command string) {
	m.say("%s.", t.summary())
	m.offer(t.String(), "%s %d", command, t.ID)
}
