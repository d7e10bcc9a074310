package chat

import (
	"slices"
	"strings"
)

// hasRoles reports whether members choose whom they play. Each may then hold several seats.
func (t table) hasRoles() bool { return len(t.Players) > 0 && t.Players[0].Role != "" }

// holder returns the player of a role, or the bot if there is no such role.
func (t table) holder(role string) player {
	if i := slices.IndexFunc(t.Players, func(p player) bool { return p.Role == role }); i >= 0 {
		return t.Players[i]
	}
	return botPlayer
}

// padded returns words in lower case, with a space on both sides of each. It drops commas and the
// small words of a phrase such as "as Brand and the referee".
func padded(text string) string {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
	words = slices.DeleteFunc(words, func(w string) bool { return w == "the" || w == "and" || w == "as" })
	return " " + strings.Join(words, " ") + " "
}

func (p player) namedIn(words string) bool {
	return p.Role != "" && strings.Contains(padded(words), padded(p.Role))
}

// take seats the sender in the roles that words name. If they name none, the refusal has a button
// for each open role, which adds it to the command.
func (c *call) take(t table, words, command string) error {
	rest, refusal := padded(words), refuse("Whom will you play?")
	t.offerRoles(&refusal.then, command)
	for i, p := range t.Players {
		rival := func(own player) bool { return own.ID == c.From.ID && own.Side != p.Side }
		switch {
		case !p.namedIn(rest):
		case !p.isOpen():
			return refuse("%s has taken %s.", p.Name, p.Role)
		case slices.ContainsFunc(t.Players, rival):
			return refuse("You cannot play on both sides.")
		default:
			t.Players[i].User, t.Players[i].Awaited = c.From, false
			rest = strings.Replace(rest, padded(p.Role), " ", 1)
		}
	}
	if rest = strings.TrimSpace(rest); rest != "" {
		refusal.reason = "There is no role " + quote(rest) + ". " + refusal.reason
	} else if t.has(c.From) && strings.TrimSpace(padded(words)) != "" {
		return nil
	}
	return refusal
}

func (t table) offerRoles(m *Message, command string) {
	for _, p := range t.Players {
		if p.isOpen() {
			m.offer(p.Role, "%s %s", command, p.Role)
		}
	}
}

// fill gives the bot every seat that is yet to be taken.
func (t table) fill() {
	for i, p := range t.Players {
		if p.Awaited {
			t.Players[i].User, t.Players[i].Awaited = botPlayer.User, false
		}
	}
}

func start(c *call) error {
	t := c.findInvitation(c.args, func(t table) bool { return t.has(c.From) })
	if t.begun() || !t.has(c.From) || t.Players[t.seatOf(c.From)].Awaited {
		return refuse("Only a member who has joined %v can start it, and only once.", t)
	}
	t.fill()
	t.Level = t.rules.usual
	return c.beginOrInvite(t)
}

// leave opens the sender's roles to others or, once play has begun, gives them to the bot.
func (c *call) leave(t table) error {
	begun := t.begun()
	for i, p := range t.Players {
		if p.ID == c.From.ID {
			t.Players[i].User, t.Players[i].Awaited = User{}, true
		}
	}
	c.Public.say("%s leaves %v.", c.From.Name, t)
	if !begun {
		return c.beginOrInvite(t)
	}
	t.fill()
	c.Public.say("I play on in their place.")
	return c.proceed(t, t.Match.Step()+1)
}
