package chat

import (
	"cmp"
	"slices"

	"github.com/houserules/houserules/examples/chatbot/store"
	"github.com/houserules/houserules/match"
	"github.com/houserules/houserules/septimus"
	"github.com/houserules/houserules/threat"
)

// survivors are the party that one game hands to the next. The zero value means a new party.
type survivors struct {
	Side   septimus.Side `json:"side,omitzero"`
	Heroes []threat.Hero `json:"heroes,omitempty"`
}

func (s survivors) count() int { return len(s.Side.Figures) + len(s.Heroes) }

func survivorsOf(m match.Match) survivors {
	if f, ok := match.State[septimus.Fight](m); ok {
		return survivors{Side: f.Survivors(0)}
	}
	g, _ := match.State[threat.Game](m)
	return survivors{Heroes: g.Party()}
}

// septimusRoles are each side, which plays the figures that nobody else does, and each figure.
func septimusRoles(s survivors) (roles []player) {
	lair, _ := septimus.Lair().With(0, s.Side) // startSeptimus reports any error
	for number, side := range lair.Sides {
		roles = append(roles, player{Awaited: true, Role: side.Name, Side: number})
		for _, fig := range side.Figures {
			roles = append(roles, player{Awaited: true, Role: fig.Name, Side: number})
		}
	}
	return roles
}

// startSeptimus turns any roles into the fight's seats, which have their members' names.
func startSeptimus(c *call, t *table) (match.Match, error) {
	first, members, err := t.startLair(c.rand, func(p player) string { return p.Name })
	if err != nil || first.Seats() != 2+len(members) { // two members have one name, or a side's
		first, members, err = t.startLair(c.rand, func(p player) string { return p.Role })
	}
	if v := first.View(match.Spectator); t.hasRoles() {
		t.Players = append([]player{t.holder(v.SeatName(0)), t.holder(v.SeatName(1))}, members...)
	}
	return match.New(first), err
}

// startLair returns the fight, and the members who took figures, whose seats follow the two sides'.
func (t table) startLair(r match.Rand, seatName func(player) string) (septimus.Fight, []player, error) {
	lair, badParty := septimus.Lair().With(0, t.Survivors.Side)
	var members []player
	for _, side := range lair.Sides {
		for i, fig := range side.Figures {
			side.Figures[i].PlayedBy = ""
			if p := t.holder(fig.Name); p.isMember() {
				if !slices.ContainsFunc(members, p.is) {
					members = append(members, p)
				}
				side.Figures[i].PlayedBy = seatName(members[slices.IndexFunc(members, p.is)])
			}
		}
	}
	first, err := septimus.Rules{}.Start(r, lair)
	return first, members, cmp.Or(badParty, err)
}

func adventure(s survivors) threat.Scenario {
	scenario := threat.SampleScenario()
	if len(s.Heroes) > 0 {
		scenario.Party = s.Heroes
	}
	return scenario
}

// cardsRoles are in the order of the game's seats.
func cardsRoles(s survivors) []player {
	roles := []player{{Awaited: true, Role: threat.View{}.SeatName(threat.RefereeSeat), Side: 1}}
	for _, hero := range adventure(s).Party {
		roles = append(roles, player{Awaited: true, Role: hero.Name})
	}
	return roles
}

func startCards(c *call, t *table) (m match.Match, err error) {
	scenario := adventure(t.Survivors)
	if t.Setup == "foes" {
		scenario.Foes, scenario.Encounters = store.GetOr(c.tx, c.key("foes"), bestiary{}).Foes, nil
		if !slices.ContainsFunc(scenario.Foes, func(f threat.Foe) bool { return !f.Down() }) {
			return m, refuse("This channel has no foe to meet. See: help foe")
		}
	}
	first, err := scenario.Start(c.rand)
	return match.New(first), err
}

func (c *call) survivorsKey(u User, name gameName) store.Key {
	return c.key("survivors", u.ID, string(name))
}

// keepSurvivors saves the party of a finished game, for any of its members to lead on.
func (c *call) keepSurvivors(t table) (err error) {
	party := survivorsOf(t.Match)
	if party.count() > 0 {
		c.Public.offer("Go on with "+count(party.count(), "survivor"), "%s next", t.Game)
	}
	for _, p := range t.members() {
		err = cmp.Or(err, store.Put(c.tx, c.survivorsKey(p.User, t.Game), party))
	}
	return err
}
