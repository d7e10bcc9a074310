package chat

import (
	"cmp"
	"slices"
	"strings"
)

// maxListed is the most games in a list, each of which has a button.
const maxListed = 20

func gamesTopic() topic {
	return topic{
		name: "games", summary: "making moves, joining, coming back to a game, giving up, and your purse",
		lesson: "Move by pressing a button, or type the move. Only you see your hand, your buttons and your slips. " +
			"A channel can have many games, and you can be in one of each kind. They keep for as long as you are away.\n" +
			"GAME is a number or a kind, such as 7 or ashlock. Leave it out if you are in only one.",
		commands: []Command{
			command("games", "", "", "List this channel's games", listGames),
			command("join", "[GAME]", "", "Accept a challenge, or take an open seat", join),
			command("decline", "[GAME]", "", "Turn down a challenge, or withdraw your own", decline),
			command("show", "[GAME]", "", "See your hand and your moves again, or watch a game", show),
			command("do", "MOVE", "stand", "Make a move; put the GAME first if two could take it", typedMove),
			command("resign", "[GAME]", "", "Give up a game", resign),
			command("purse", "", "", "Count your points", showPurse),
			command("rest", "", "", "Refill an empty purse", rest),
		},
	}
}

// open is the game's own command. It sets a table, at which play begins or a seat is offered.
func (g game) open(c *call) (err error) {
	t := table{Game: g.name, Setup: c.args, Players: []player{{User: c.From}, botPlayer}, rules: g}
	if g.settle == nil {
		if t.Setup, t.Players[1], t.Level, err = g.readChallenge(c); err != nil {
			return err
		}
	}
	if err := c.checkNotPlaying(g); err != nil {
		return err
	}
	t.ID = c.tx.NewID()
	if t.begun() {
		return cmp.Or(c.indexInvitations(), c.begin(t))
	}
	t.invite(&c.Public)
	c.Public.Notify = c.Mentioned
	return cmp.Or(c.indexInvitations(t.ID), c.saveTable(t))
}

// readChallenge reads what may follow a game's name: one of its setups, and a member or the words
// for a level of the bot.
func (g game) readChallenge(c *call) (setup string, other player, l level, err error) {
	levels := map[string]level{"easy": easy, "expert": expertLevel}
	other, chosen := player{User: c.Mentioned, Awaited: true}, g.usual
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(c.args, ",", " "))) {
		named, isLevel := levels[word]
		switch _, offered := g.agents[named]; {
		case word == "bot" && c.Mentioned.ID == "":
			other, l = botPlayer, chosen
		case isLevel && offered && c.Mentioned.ID == "":
			other, l, chosen = botPlayer, named, named
		case slices.Contains(g.setups, word) && setup == "":
			setup = word
		default:
			err = refuse("%v\nTo challenge a member, give them as the opponent: %s @Bob", c.misused(), g.name)
		}
	}
	if c.Mentioned.ID == c.From.ID {
		err = refuse("You cannot challenge yourself. Try: %s bot", g.name)
	}
	return setup, other, l, err
}

func (c *call) checkNotPlaying(g game) error {
	if tables := c.ownTables(func(other game) bool { return other.name == g.name }); len(tables) > 0 {
		return tables[0].inTheWay("You are already in %v.")
	}
	return nil
}

func (t table) summary() string {
	var seated, invited, clauses []string
	for _, p := range t.Players {
		if !p.Awaited {
			seated = append(seated, p.Name)
		} else if p.ID != "" {
			invited = append(invited, p.Name)
		}
	}
	if len(invited) > 0 {
		clauses = append(clauses, " challenges "+strings.Join(invited, ", "))
	}
	if slices.Contains(t.Players, openSeat) {
		clauses = append(clauses, " has a seat open for anyone")
	}
	return t.String() + ": " + versus(seated) + strings.Join(clauses, " and")
}

func resign(c *call) error {
	t, err := c.findTable(c.args)
	if err != nil {
		return err
	}
	if t.begun() && t.has(c.From) {
		return c.giveUp(t)
	}
	return c.callOff(t)
}

func listGames(c *call) error {
	ids := c.tableIDs()
	for _, id := range ids[max(len(ids)-maxListed, 0):] {
		t, _ := c.loadTable(id)
		c.Private.say("%s.", t.summary())
		c.Private.offer(t.String(), "show %d", t.ID)
	}
	if len(ids) > maxListed {
		c.Private.say("There are more, which are older. To find your own, try: show")
	}
	if len(ids) == 0 {
		c.Private.say("Nothing is being played here. Try: blackjack 2, klondike, ashlock, skirmish or septimus")
	}
	return nil
}
