package chat

import (
	"cmp"
	"slices"
	"strings"

	"github.com/houserules/houserules/examples/chatbot/store"
)

const (
	maxListed   = 20  // games in a list, each of which has a button
	maxSearched = 100 // of a channel's latest games, for an invitation; an older one needs its number
)

func gamesTopic() topic {
	return topic{
		name: "games", summary: "making moves, joining, coming back to a game, giving up, and your purse",
		lesson: "Move by pressing a button, or type the move. Only you see your hand, your buttons and your slips. " +
			"A channel can have many games, and you can be in one of each kind. They keep for as long as you are away.\n" +
			"GAME is a number or a kind, such as 7 or ashlock. Leave it out if you are in only one.",
		commands: []Command{
			command("games", "", "", "List this channel's games", listGames),
			command("join", "[GAME ROLES]", "", "Accept a challenge, or take an open seat or roles such as Wren", join),
			command("start", "[GAME]", "", "Begin now, with me in the seats that are left", start),
			command("decline", "[GAME]", "", "Turn down a challenge, or withdraw your own", decline),
			command("show", "[GAME]", "", "See your hand and your moves again, or watch a game", show),
			command("do", "MOVE", "stand", "Make a move; put the GAME first if two could take it", typedMove),
			command("resign", "[GAME]", "", "Give up a game, or leave your roles to me", resign),
			command("purse", "", "", "Count your points", showPurse),
			command("rest", "", "", "Refill an empty purse", rest),
		},
	}
}

// open is the game's own command. It sets a table, at which play begins or seats are offered.
func (g game) open(c *call) (err error) {
	t := table{Game: g.name, Setup: c.args, Players: []player{{User: c.From}, botPlayer}, rules: g}
	if g.settle == nil {
		t, err = g.readChallenge(c)
	}
	if err := cmp.Or(err, c.checkNotPlaying(t)); err != nil {
		return err
	}
	t.ID, c.Public.Notify = c.tx.NewID(), c.Mentioned
	return c.beginOrInvite(t)
}

// readChallenge reads what may follow a game's name: one of its setups, a member or the words for
// a level of the bot, and in a game for a group, "next" and the sender's roles.
func (g game) readChallenge(c *call) (t table, err error) {
	t = table{Game: g.name, Players: []player{{User: c.From}, {User: c.Mentioned, Awaited: true}}, rules: g}
	levels := map[string]level{"easy": easy, "expert": expertLevel}
	chosen, withBot, next := g.usual, false, false
	var known, roles []string
	for word := range strings.FieldsSeq(padded(c.args)) {
		named, isLevel := levels[word]
		switch _, offered := g.agents[named]; {
		case word == "bot" && c.Mentioned.ID == "":
			withBot = true
		case isLevel && offered && c.Mentioned.ID == "":
			withBot, chosen = true, named
		case slices.Contains(g.setups, word) && t.Setup == "":
			t.Setup = word
		case g.roles == nil:
			return t, refuse("%v\nTo challenge a member, give them as the opponent: %s @Bob", c.misused(), g.name)
		case word == "next":
			next = true
		default:
			roles = append(roles, word)
			continue
		}
		known = append(known, word)
	}
	if c.Mentioned.ID == c.From.ID {
		return t, refuse("You cannot challenge yourself. Try: %s bot", g.name)
	}
	if next {
		if t.Survivors, _ = store.Get[survivors](c.tx, c.survivorsKey(c.From, g.name)); t.Survivors.count() == 0 {
			return t, refuse("You have no survivors of a game of %s here.", g.name)
		}
	}
	if next || len(roles) > 0 || g.name == cardsGame {
		t.Players = g.roles(t.Survivors)
		err = c.take(t, strings.Join(roles, " "), tidy(string(g.name)+" "+strings.Join(known, " ")))
	}
	if withBot {
		t.Level = chosen
		t.fill()
	}
	return t, err
}

// checkNotPlaying returns an error if the sender is at another table of this one's game.
func (c *call) checkNotPlaying(t table) error {
	if own := c.ownTables(string(t.Game)); len(own) > 0 && own[0].ID != t.ID {
		return own[0].inTheWay("You are already in %v.")
	}
	return nil
}

func (t table) summary() string {
	var seated []string
	waiting := ""
	for _, p := range t.Players {
		switch {
		case p.isOpen():
			waiting = ", with a seat open for anyone"
		case p.Awaited:
			waiting = " challenges " + p.Name
		case p.Role == "" || p.Role == p.Name:
			seated = append(seated, p.Name)
		default:
			seated = append(seated, p.Name+" ("+p.Role+")")
		}
	}
	if len(t.Players) == 2 {
		return t.String() + ": " + strings.Join(seated, " against ") + waiting
	}
	return t.String() + ": " + strings.Join(seated, ", ") + waiting
}

func listGames(c *call) error {
	ids := c.latestIDs(maxListed)
	for _, id := range ids {
		t, _ := c.loadTable(id)
		t.list(&c.Private, "show")
	}
	switch len(ids) {
	case maxListed:
		c.Private.say("There may be more, which are older. To find your own, try: show")
	case 0:
		c.Private.say("Nothing is being played here. Try: blackjack 2, klondike, ashlock, skirmish, septimus or cards")
	}
	return nil
}
