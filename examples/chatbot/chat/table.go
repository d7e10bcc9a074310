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

	rules game
}

// A player holds a seat. The bot has no ID, so no member can pass for it.
type player struct {
	User
	// Awaited marks a seat that is yet to be taken: by the User, or by anyone if that has no ID.
	Awaited bool `json:"awaited,omitzero"`
}

var (
	botPlayer = player{User: User{Name: "Bot"}}
	openSeat  = player{Awaited: true}
)

func (p player) isMember() bool { return !p.Awaited && p.ID != "" }

func (t table) String() string { return fmt.Sprintf("%s #%d", t.Game, t.ID) }

func (t table) begun() bool {
	return !slices.ContainsFunc(t.Players, func(p player) bool { return p.Awaited })
}

// seatOf returns the seat that a member holds or is invited to, or [match.Spectator].
func (t table) seatOf(u User) int {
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
// costs the same however many games are stored.
func (c *call) seatKey(u User, name gameName) store.Key { return c.key("seat", u.ID, string(name)) }

func (c *call) loadTable(id uint64) (_ table, ok bool) {
	stored, ok := store.Get[storedTable](c.tx, c.tableKey(id))
	if !ok {
		return table{}, false
	}
	t, err := stored.open(c.bot.games)
	if err != nil {
		c.tx.Reject(c.tableKey(id), err)
		return table{}, false
	}
	t.ID = id
	return t, true
}

// A storedTable is a table whose match is still JSON, since only its game can load that.
type storedTable struct {
	table
	Match json.RawMessage `json:"match"`
	State json.RawMessage `json:"state"` // in its place, up to version 2 of the file
}

func (s storedTable) open(games []game) (t table, err error) {
	i := slices.IndexFunc(games, func(g game) bool { return g.name == s.Game })
	if i < 0 || !slices.ContainsFunc(s.Players, player.isMember) {
		return t, errors.New("it has no game or no player")
	}
	t = s.table
	t.rules = games[i]
	if s.Match != nil {
		t.Match, err = t.rules.load(s.Match)
	} else if t.begun() {
		t, err = upgradeTable(t, s.State)
	}
	_, playing := t.Match.Turn()
	switch _, known := t.rules.agents[t.Level]; {
	case err != nil:
		return t, err
	case !known && t.Level != easy:
		return t, errors.New("it has an unknown opponent")
	case playing != t.begun() || playing && t.Match.Seats() != len(t.Players):
		return t, errors.New("its game is over, or does not fit its players")
	}
	return t, nil
}

// tableIDs returns the IDs of all the channel's tables, oldest first. It reads no record.
func (c *call) tableIDs() []uint64 {
	var ids []uint64
	for _, key := range c.tx.Keys(c.key("game", "")) {
		if id, err := strconv.ParseUint(path.Base(string(key)), 10, 64); err == nil {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

func (c *call) saveTable(t table) error {
	err := store.Put(c.tx, c.tableKey(t.ID), t)
	for _, p := range t.Players {
		if p.isMember() {
			err = cmp.Or(err, store.Put(c.tx, c.seatKey(p.User, t.Game), t.ID))
		}
	}
	return err
}

func (c *call) clearTable(t table) error {
	err := c.tx.Delete(c.tableKey(t.ID))
	for _, p := range t.Players {
		if p.isMember() {
			err = cmp.Or(err, c.tx.Delete(c.seatKey(p.User, t.Game)))
		}
	}
	return err
}

// ownTables returns the sender's tables of the games that are wanted.
func (c *call) ownTables(wanted func(game) bool) (tables []table) {
	for _, g := range c.bot.games {
		if !wanted(g) {
			continue
		}
		id := store.GetOr(c.tx, c.seatKey(c.From, g.name), uint64(0)) // no table has that ID
		if t, _ := c.loadTable(id); t.has(c.From) {
			tables = append(tables, t)
		}
	}
	return tables
}

// called reports whether a word, which may be left out, is the game's name.
func (g game) called(word string) bool { return word == "" || strings.EqualFold(word, string(g.name)) }

// findTable takes any table's number, or the name of one of the sender's games, or nothing if the
// sender has just one.
func (c *call) findTable(words string) (table, error) {
	if id, err := strconv.ParseUint(words[strings.LastIndexAny(words, "# ")+1:], 10, 64); err == nil {
		if t, ok := c.loadTable(id); ok {
			return t, nil
		}
		return table{}, refuse("Game #%d is over, or is not in this channel.", id)
	}
	tables := c.ownTables(func(g game) bool { return g.called(words) })
	return c.onlyTable(tables, "You are in no such game here.")
}

// onlyTable returns the one table in a list, or else asks which is meant.
func (c *call) onlyTable(tables []table, ifNone string) (table, error) {
	switch len(tables) {
	case 0:
		return table{}, refuse("%s To see what is being played, try: games", ifNone)
	case 1:
		return tables[0], nil
	}
	refusal := refuse("Which game?")
	for _, t := range tables[max(len(tables)-maxListed, 0):] {
		refusal.then.say("%s.", t.summary())
		refusal.then.offer(t.String(), "%s %d", c.command.Name, t.ID)
	}
	return table{}, refusal
}
